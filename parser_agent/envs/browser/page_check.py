"""Runs a task's check against a window's tabs."""

import contextlib
from typing import Any
from urllib.parse import urljoin

from playwright.async_api import Error, Page

from parser_agent.core.errors import EnvError, InputError, first_line
from parser_agent.core.task import Check
from parser_agent.envs import checks
from parser_agent.envs.browser.driver import Driver
from parser_agent.envs.browser.proxy import proxy_arguments
from parser_agent.envs.browser.tab import DocumentGone, ScriptError, Tab, describe_exception
from parser_agent.envs.browser.window import Window


def credit_of(driver: Driver, window: Window, answer: str | None) -> float | None:
    async def in_any_tab(check: Check) -> bool:
        # A page that waits for its dialog runs no script.
        for tab in () if window.has_dialog else window.profile.tabs:
            try:
                if await _selector_holds(tab, check.selector) and await _script_holds(tab, check.js):
                    return True
            except (DocumentGone, Error):
                window.profile.require_alive()
        return False

    def evaluate(expression: str, url: str | None = None) -> Any:
        try:
            if url is None:
                return driver.run(window.bounded(_value_on(window.profile.tab.page, expression)))
            return driver.run(_value_elsewhere(driver, window, expression, url))
        except Error as error:
            raise EnvError(f"the check could not load {url}: {first_line(error)}") from error

    task, page = window.profile.episode.task, window.view.observation
    return checks.credit(task, page, answer, lambda check: driver.run(window.bounded(in_any_tab(check))), evaluate)


async def _value_on(page: Page, expression: str) -> Any:
    """None if it throws, as one does whose element is missing."""
    try:
        return await page.evaluate(expression)
    except Error:
        return None


async def _value_elsewhere(driver: Driver, window: Window, expression: str, url: str) -> Any:
    """In a browser of its own, so that the window's tabs and its recording stay as they are."""
    profile, task = window.profile, window.profile.episode.task
    chromium = await driver.launch(True, proxy_arguments(blocks_websockets=False))
    try:
        context = await chromium.browser.new_context(
            storage_state=(await profile.read_stored()).for_playwright(), ignore_https_errors=task.ignore_https_errors
        )
        page = await context.new_page()
        await page.goto(urljoin(window.view.observation.url, url), timeout=1000 * profile.settings.timeout)
        with contextlib.suppress(Error):
            await page.wait_for_load_state("networkidle", timeout=1000 * profile.settings.settle_timeout)
        return await _value_on(page, expression)
    finally:
        await chromium.kill()


async def _selector_holds(tab: Tab, selector: str | None) -> bool:
    try:
        return selector is None or any([await tab.call(frame, "matches", selector) for frame in list(tab.readers)])
    except ScriptError as error:
        raise InputError(f"the check's selector {selector!r} is not valid CSS") from error


async def _script_holds(tab: Tab, script: str | None) -> bool:
    """A script that throws, as one does whose element is missing, has not held."""
    if script is None:
        return True
    reply = await tab.cdp.send("Runtime.evaluate", {"expression": script, "awaitPromise": True, "objectGroup": "check"})
    if "exceptionDetails" in reply:
        if "stackTrace" not in reply["exceptionDetails"] and reply["result"].get("className") == "SyntaxError":
            raise InputError(f"the check's js is not valid: {describe_exception(reply)}")
        return False
    result = reply["result"]
    if result["type"] == "function":
        raise InputError("the check's js is a function, which would always hold: give an expression")
    return "objectId" in result or bool(result.get("value"))
