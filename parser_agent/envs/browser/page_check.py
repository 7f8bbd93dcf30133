"""Runs a task's check against a session's tabs."""

from playwright.async_api import Error

from parser_agent.core.errors import InputError
from parser_agent.core.task import Check
from parser_agent.envs import checks
from parser_agent.envs.browser.driver import Driver
from parser_agent.envs.browser.session import Session
from parser_agent.envs.browser.tab import DocumentGone, ScriptError, Tab, describe_exception


def run_check(driver: Driver, session: Session, answer: str | None) -> bool | None:
    async def in_any_tab(check: Check) -> bool:
        # A page that waits for its dialog runs no script.
        for tab in () if session.has_dialog else session.profile.tabs:
            try:
                if await _selector_holds(tab, check.selector) and await _script_holds(tab, check.js):
                    return True
            except (DocumentGone, Error):
                session.profile.require_alive()
        return False

    task, page = session.profile.episode.task, session.view.observation
    return checks.passes(task, page, answer, lambda check: driver.run(session.bounded(in_any_tab(check))))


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
