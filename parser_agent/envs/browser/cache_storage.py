"""A page's CacheStorage, which Playwright's storage state leaves out."""

import contextlib
from collections.abc import Iterable

from playwright.async_api import BrowserContext, Error, Page

from parser_agent.envs.browser.storage import Entry, Stored

_READ = """async () => {
  const encoded = blob => new Promise(resolve => {
    const reader = Object.assign(new FileReader(), {onload: () => resolve(reader.result.replace(/.*,/, ''))});
    reader.readAsDataURL(blob);
  });
  const cacheStorage = [];
  for (const name of await caches.keys()) {
    const cache = await caches.open(name), entries = [];
    for (const request of await cache.keys()) {
      const reply = await cache.match(request);
      // Another origin's reply cannot be read.
      if (!reply?.status) continue;
      const body = await encoded(await reply.blob()), headers = [...reply.headers];
      entries.push({url: request.url, asked: [...request.headers], status: reply.status, headers, body});
    }
    cacheStorage.push({name, entries});
  }
  return {origin, cacheStorage};
}"""
_FILL = """async stored => {
  for (const {name, entries} of stored) {
    const cache = await caches.open(name);
    for (const {url, asked, status, headers, body} of entries) {
      const bytes = body ? Uint8Array.from(atob(body), character => character.charCodeAt(0)) : null;
      await cache.put(new Request(url, {headers: asked}), new Response(bytes, {status, headers}));
    }
  }
}"""


async def read_caches(pages: Iterable[Page]) -> list[Entry]:
    entries = []
    for frame in [frame for page in pages for frame in page.frames if frame.url.startswith("http")]:
        with contextlib.suppress(Error):  # a page that is not secure has none
            entries.append(await frame.evaluate(_READ))
    return entries


async def fill_caches(context: BrowserContext, stored: Stored) -> None:
    """Through an empty page on each origin, which no server is asked for."""
    wanted = {name: entry["cacheStorage"] for name, entry in stored.origins.items() if entry.get("cacheStorage")}
    if not wanted:
        return
    page = await context.new_page()
    await page.route("**/*", lambda route: route.fulfill(content_type="text/html", body=""))
    for origin, caches in wanted.items():
        await page.goto(origin)
        await page.evaluate(_FILL, caches)
    await page.close()
