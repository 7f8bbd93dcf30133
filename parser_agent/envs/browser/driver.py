"""Playwright on a private thread, so that callers stay synchronous and may have event loops of their own."""

import asyncio
import contextlib
import os
import re
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Coroutine, Sequence
from pathlib import Path
from typing import Any, TypeVar

from playwright.async_api import APIRequestContext, Browser, CDPSession, Error, Playwright, async_playwright

from parser_agent.core.errors import EnvError, first_line

T = TypeVar("T")

BROWSER_VARIABLE = "PARSER_AGENT_BROWSER"
ARGUMENTS_VARIABLE = "PARSER_AGENT_BROWSER_ARGS"
_FULL_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
_NO_SANDBOX = re.compile(r"sandboxing failed|usable sandbox|SUID sandbox|namespace|zygote_host|sandbox/linux", re.I)
_INHERITED = re.compile(
    r"PATH|HOME|USER|LOGNAME|TZ|TZDIR|LANG|LANGUAGE|LC_\w+|DISPLAY|WAYLAND_DISPLAY|XAUTHORITY|DBUS_SESSION_BUS_ADDRESS"
    r"|XDG_\w+_(?:DIRS?|HOME|TYPE|DESKTOP)|FONTCONFIG_\w+|LD_LIBRARY_PATH|SSL_CERT_(?:FILE|DIR)|CHROME_DEVEL_SANDBOX"
    r"|SYSTEMROOT|SYSTEMDRIVE|WINDIR|TEMP|TMP|USERPROFILE|(?:LOCAL)?APPDATA|PROGRAM(?:DATA|FILES.*)",
    re.IGNORECASE,
)
_FEATURES_OFF = (
    # It holds a page's tasks back until the frame after a click, which would make each step last a frame.
    "DeferRendererTasksAfterInput",
    # Chromium reads only the last such list, so this one repeats what Playwright turns off.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect", "DestroyProfileOnBrowserClose"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "ThirdPartyStoragePartitioning"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints"),
    *("PreconnectToSearch", "RenderDocument", "Translate"),
)
_ARGUMENTS = (
    f"--disable-features={','.join(_FEATURES_OFF)}",
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    "--no-first-run",
    # No interception sees a prefetch by speculation rules, so their queue is given no room.
    "--enable-features=CDPScreenshotNewSurface,PrefetchSchedulerTesting:"
    + "/".join(f"kPrefetchSchedulerTestingActiveSetSizeLimitFor{queue}/0" for queue in ("Base", "Burst")),
    "--disable-smooth-scrolling",
    # A fork loads the same scripts again and again, and each load is short: V8 keeps what it has compiled, and spends
    # less on collecting garbage and on optimising code that is about to go.
    "--js-flags=--no-flush-bytecode --no-maglev --min-semi-space-size=16 --single-threaded-gc",
    # With every frame of a page in one process, one connection sees them all, in order.
    "--disable-site-isolation-trials",
)


class Chromium:
    """One browser process, and a connection to the browser itself."""

    def __init__(self, browser: Browser, cdp: CDPSession, pid: int | None) -> None:
        """With no `pid` it is not ours to end, and `kill` only disconnects."""
        self.browser, self.cdp, self._pid = browser, cdp, pid

    async def kill(self) -> None:
        """Ends it at once: an orderly exit would let pages send their last requests with nobody guarding."""
        if self._pid and self.browser.is_connected():
            with contextlib.suppress(OSError):
                if sys.platform != "win32" and (group := os.getpgid(self._pid)) != os.getpgrp():
                    os.killpg(group, signal.SIGKILL)
                else:
                    os.kill(self._pid, signal.SIGTERM)
        with contextlib.suppress(Error, TimeoutError):
            await asyncio.wait_for(self.browser.close(), 5)


class Driver:
    def __init__(self, executable: str | None, arguments: Sequence[str] = ()) -> None:
        self._executable = executable
        self._arguments = [*_ARGUMENTS, *os.environ.get(ARGUMENTS_VARIABLE, "").splitlines(), *arguments]
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, name="parser-agent-browser", daemon=True)
        self._thread.start()
        self._sandbox = sys.platform != "linux" or os.geteuid() != 0
        """Chromium refuses to start with it as root."""
        self._starting: asyncio.Future[Playwright] | None = None
        self._scratch = tempfile.TemporaryDirectory(prefix="pa-", ignore_cleanup_errors=True)
        """A browser that is killed leaves its temporary files. The name is short, since it will hold a socket."""

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        future = asyncio.run_coroutine_threadsafe(work, self._loop)
        try:
            return future.result()
        except KeyboardInterrupt:
            future.cancel()
            raise

    def start(self, work: Coroutine[Any, Any, Any]) -> None:
        """Without waiting for it. If it fails, so will what needs it."""
        self._loop.call_soon_threadsafe(spawn, work)

    async def _playwright(self) -> Playwright:
        self._starting = self._starting or asyncio.ensure_future(async_playwright().start())
        return await asyncio.shield(self._starting)

    async def http_client(self, credentials: Any, ignore_https_errors: bool) -> APIRequestContext:
        """One that belongs to no browser, so the cookies that it is given go nowhere."""
        request = (await self._playwright()).request
        return await request.new_context(http_credentials=credentials, ignore_https_errors=ignore_https_errors)

    async def connect(self, cdp_url: str) -> Chromium:
        """To a browser that someone else started, with none of its settings changed."""
        try:
            browser = await (await self._playwright()).chromium.connect_over_cdp(cdp_url, no_defaults=True)
        except Error as error:
            raise EnvError(
                f"cannot reach Chrome at {cdp_url} ({first_line(error)}): "
                "start it with --remote-debugging-port and a --user-data-dir"
            ) from error
        # With no listener, Playwright would dismiss the dialogs of the user's own tabs.
        browser.contexts[0].on("dialog", lambda _: None)
        return Chromium(browser, await browser.new_browser_cdp_session(), None)

    async def launch(self, headless: bool, arguments: Sequence[str] = ()) -> Chromium:
        if not headless and sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
            raise EnvError("a headed browser needs a screen, and DISPLAY is not set: run it headless or under xvfb-run")
        path = find_browser(self._executable, headless)
        playwright = await self._playwright()
        sandbox = self._sandbox and "--no-sandbox" not in self._arguments
        try:
            browser = await playwright.chromium.launch(
                executable_path=path,
                headless=headless,
                args=[*self._arguments, *arguments],
                env={**_inherited(), "TMPDIR": self._scratch.name},
                handle_sigint=False,
                chromium_sandbox=sandbox,
            )
        except Error as error:
            if sandbox and _NO_SANDBOX.search(error.message):
                raise EnvError(
                    "this system does not let Chromium use its sandbox, which keeps a page from your files: allow "
                    f"user namespaces, or set {ARGUMENTS_VARIABLE}=--no-sandbox for sites that you trust"
                ) from error
            if path is None and "Executable doesn't exist" in error.message:
                raise EnvError(
                    "no Chromium was found: install your system's `chromium` package, "
                    f"run `playwright install chromium`, or set env.executable or {BROWSER_VARIABLE}"
                ) from error
            raise EnvError(f"the browser {path or 'of Playwright'} did not start: {first_line(error)}") from error
        cdp = await browser.new_browser_cdp_session()
        processes = (await cdp.send("SystemInfo.getProcessInfo"))["processInfo"]
        return Chromium(browser, cdp, next(process["id"] for process in processes if process["type"] == "browser"))

    def stop(self) -> None:
        self.run(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self._scratch.cleanup()

    async def _stop(self) -> None:
        if self._starting:
            with contextlib.suppress(Exception):
                await asyncio.wait_for((await self._starting).stop(), 10)
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)


def _inherited() -> dict[str, str]:
    """What a browser needs of the environment. The rest may hold keys and secrets."""
    return {name: value for name, value in os.environ.items() if _INHERITED.fullmatch(name)}


def find_browser(setting: str | None = None, headless: bool = True) -> str | None:
    """A setting, then PATH. None leaves it to Playwright's own download."""
    if setting := setting or os.environ.get(BROWSER_VARIABLE):
        if found := shutil.which(Path(setting).expanduser()):
            return str(found)
        raise EnvError(f"there is no browser at {setting}: correct env.executable or {BROWSER_VARIABLE}")
    names = (*_SHELLS, *_FULL_BROWSERS) if headless else _FULL_BROWSERS
    return next(filter(None, map(shutil.which, names)), None)


def require_browser() -> None:
    """Raises EnvError unless a headless browser starts. scripts/setup asks this."""
    driver = Driver(None)
    try:
        driver.run(driver.run(driver.launch(headless=True)).kill())
    finally:
        driver.stop()


_unawaited: set[asyncio.Future[Any]] = set()


def spawn(work: Coroutine[Any, Any, T]) -> asyncio.Future[T]:
    """Starts work whose result may never be asked for, because its page can close first."""

    def forget(task: asyncio.Future[T]) -> None:
        _unawaited.discard(task)
        if not task.cancelled():
            task.exception()

    task = asyncio.ensure_future(work)
    _unawaited.add(task)
    task.add_done_callback(forget)
    return task
