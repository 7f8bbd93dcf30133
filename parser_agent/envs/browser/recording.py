"""What one browser keeps of the server's answers, and which of its requests it answers from what is kept."""

import base64
import contextlib
import re
from collections.abc import Iterator

from playwright.async_api import CDPSession, Error

from parser_agent.envs.browser.cache import ResponseCache
from parser_agent.envs.browser.paused import Headers, Paused, listed, without
from parser_agent.envs.browser.tape import Exchange, Playback
from parser_agent.envs.write_baseline import Known

MOST_TAPED_BYTES = 32 << 20
_MOST_AWAITED_BYTES = 1 << 20
"""A body of known length up to this is read before the page gets it. Any other flows, and is copied at its end."""
_MOST_DATA_SOURCES = 2
_MOST_KNOWN = 8
"""A write is compared with so many of the latest answers, and with earlier pages and answers from its address."""
_SHOWN_TYPES = re.compile(r"^$|html|xml|json|^text/(?:plain|css|javascript)|^(?:image|video|audio)/|x-mixed-replace")
_STAYS_FRESH = re.compile(r"max-age=[1-9]\d\d")


class Recording:
    def __init__(self, cdp: CDPSession, live: bool, cache: ResponseCache) -> None:
        self._cdp, self._live, self._cache = cdp, live, cache
        self.tape: list[Exchange] = []
        self.playback: Playback | None = None
        """While a fork is rebuilt from a tape."""
        self.may_have_written = False
        """Since the fork's last restore. If so, the shared pages are not those of its server."""
        self.downloads: set[str] = set()
        """Addresses that a link has asked to save."""
        self._asked: set[str] = set()
        self._sent: dict[str, tuple[bytes, int]] = {}
        """For each address, the last body that the page sent there, and the tape's length at the time."""
        self._arriving: dict[str, Exchange] = {}

    def rewind(self, playback: Playback | None) -> None:
        self.tape, self.playback, self.may_have_written = [], playback, False
        self._asked, self._arriving, self._sent = set(), {}, {}

    def note_write(self) -> None:
        self.may_have_written = True
        if self._live:
            self._cache.forget_pages()

    def known_before(self, request: Paused) -> Iterator[Known]:
        """What the page sent to that address last, and what it has fetched: the latest first. Ask for each request."""
        earlier = self._sent.get(request.url)
        if request.method in ("PUT", "POST") and request.has_whole_body:
            self._sent[request.url] = request.body, len(self.tape)
        return _latest_first(request.url, list(self.tape), *(earlier or (b"", 0)))

    def answer(self, request: Paused, writes: bool) -> Exchange | None:
        """For a fork. An address that it asks for a second time may be a poll, and goes to the server."""
        if self._live:
            return None
        found = self.playback.answer(request.method, request.url, request.text) if self.playback else None
        if found is None and request.method == "GET" and not writes:
            page = None if self.may_have_written else self._cache.page(request)
            polls = page and request.is_content and request.url in self._asked and not page.is_download
            found = self._cache.file(request) or (None if polls else page)
        self._asked.add(request.url)
        if found and request.is_content:
            self.tape.append(found)
        return found

    def sources_of_the_page(self) -> list[Exchange]:
        """The document that is shown, and the latest data that it fetched: those that a GET can give again."""
        start = max((at for at, one in enumerate(self.tape) if one.is_document), default=0)
        read = (one for one in self.tape[start:] if one.method == "GET" and not one.was_written)
        latest = {one.url: one for one in read if one.body and one.status == 200}
        documents = [one for one in latest.values() if one.is_document]
        data = [one for one in latest.values() if "json" in _type_of(one.headers)]
        return [*documents, *data[-_MOST_DATA_SOURCES:]]

    def wants_reply(self, request: Paused) -> bool:
        return request.is_content or request.url not in self._cache.left_to_browser

    def _is_download(self, reply: Paused) -> bool:
        if reply.is_redirect or not 200 <= (reply.status or 0) < 300 or reply.status in (204, 205):
            return False
        saved = reply.reply.get("content-disposition", "").lower().startswith("attachment")
        unshown = not _SHOWN_TYPES.search(reply.reply.get("content-type", "").lower())
        return reply.url in self.downloads or (reply.is_navigation and (saved or unshown))

    async def keep(self, reply: Paused, is_a_tab_s: bool) -> Exchange:
        """A download is kept with an empty body, which is all that a fork needs of it."""
        assert reply.status is not None
        # The body is decoded already.
        headers = without(reply.reply_headers, "content-encoding", "content-length", "transfer-encoding")
        exchange = Exchange(reply.method, reply.url, reply.text, reply.status, headers, None, reply.headers)
        length, control = reply.reply.get("content-length", ""), reply.reply.get("cache-control", "")
        is_short = length.isdecimal() and int(length) <= _MOST_AWAITED_BYTES
        exchange.is_download = self._is_download(reply)
        exchange.is_document = is_a_tab_s and not (reply.is_redirect or exchange.is_download or reply.status == 204)
        if reply.is_redirect or exchange.is_download or (reply.status == 404 and not reply.is_content):
            exchange.body = ""
        elif not reply.is_content and (not is_short or (_STAYS_FRESH.search(control) and "no-" not in control)):
            self._cache.left_to_browser.add(reply.url)
        elif is_short:
            with contextlib.suppress(Error):
                exchange.body, _ = await _body(self._cdp, "Fetch", reply.id)
        else:
            self._arriving[reply.network_id] = exchange
        if reply.is_content:
            self.tape.append(exchange)
        # Sites that write by a link mostly answer it with a redirect.
        if reply.is_redirect and reply.is_navigation:
            self.note_write()
        self._share(reply, exchange)
        return exchange

    def _share(self, reply: Paused, exchange: Exchange) -> None:
        if reply.method != "GET" or reply.status not in (200, 404) or "event-stream" in _type_of(exchange.headers):
            return
        if not reply.is_content and ("last-modified" in reply.reply or reply.status == 404):
            lasting = listed({"Cache-Control": "max-age=3600"})
            exchange.headers = without(exchange.headers, "cache-control", "expires", "set-cookie") + lasting
            self._cache.add_file(exchange)
        elif self._live or not self.may_have_written:
            self._cache.add_page(reply, exchange)

    def is_arriving(self, network_id: str) -> bool:
        return network_id in self._arriving

    async def complete(self, network_id: str, tab: CDPSession) -> None:
        """Copies a body that has flowed to the page."""
        exchange = self._arriving.pop(network_id)
        exchange.body, was_text = await _body(tab, "Network", network_id)
        if was_text and (kind := _type_of(exchange.headers).partition(";")[0]):
            in_utf_8 = listed({"Content-Type": f"{kind}; charset=utf-8"})
            exchange.headers = without(exchange.headers, "content-type") + in_utf_8


def _latest_first(url: str, tape: list[Exchange], sent: bytes, sent_at: int) -> Iterator[Known]:
    """A page that answers a write is left out, since its form holds what was typed and not what is saved."""
    fetched = [
        at
        for at, one in enumerate(tape)
        if (one.method, one.status, one.was_written) == ("GET", 200, False) and one.body
    ]
    own = [at for at in fetched if tape[at].url == url]
    pages = [at for at in fetched if tape[at].is_document]
    chosen = sorted({*fetched[-_MOST_KNOWN:], *own[-1:], *pages[-_MOST_KNOWN:]}, reverse=True)
    yield from (Known(tape[at].url, tape[at].text) for at in chosen if at >= sent_at)
    if sent:
        yield Known(url, sent.decode(errors="replace"), was_sent=True)
    yield from (Known(tape[at].url, tape[at].text) for at in chosen if at < sent_at)


def _type_of(headers: Headers) -> str:
    return next((header["value"] for header in headers if header["name"].lower() == "content-type"), "")


async def _body(cdp: CDPSession, domain: str, request: str) -> tuple[str, bool]:
    """In base 64, and whether Chromium had made text of it."""
    found = await cdp.send(f"{domain}.getResponseBody", {"requestId": request})
    if found["base64Encoded"]:
        return found["body"], False
    return base64.b64encode(found["body"].encode(errors="replace")).decode(), True
