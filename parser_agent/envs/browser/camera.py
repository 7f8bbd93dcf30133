"""Pictures, locators and markup of a page. One that gives no picture or locator is no failure of the episode."""

import asyncio
from collections.abc import Coroutine
from functools import reduce
from itertools import pairwise
from typing import Any, TypeVar, cast

from playwright.async_api import Error, Page

from parser_agent.core.action import Target
from parser_agent.core.errors import EnvError
from parser_agent.core.observation import WITHIN, Element, Screenshot
from parser_agent.envs.browser.tab import DocumentGone
from parser_agent.envs.browser.window import Window

T = TypeVar("T")
_SECONDS = 5
"""How long a screenshot may take."""
_QUALITY = 60
"""Of the JPEG."""


async def screenshot(window: Window, showing: Target | None) -> Screenshot | None:
    """None where there are secrets: a page can paint what its text does not hold."""
    return None if window.profile.episode.secrets else await _if_possible(window, _screenshot(window, showing))


async def locator(window: Window, target: Target) -> dict[str, Any] | None:
    return window.profile.episode.secrets.hide(await _if_possible(window, _locator(window, target)))


async def markup(window: Window) -> list[str]:
    tab, found = window.profile.tab, []
    for frame in () if window.has_dialog else dict.fromkeys([tab.main_frame, *(f[-1] for _, f in window.view.spans)]):
        found.append(window.profile.episode.secrets.hide(await tab.call(frame, "shownMarkup")))
    return found


async def _if_possible(window: Window, work: Coroutine[Any, Any, T]) -> T | None:
    if window.has_dialog:
        work.close()
        return None
    try:
        return await asyncio.wait_for(work, _SECONDS)
    except (Error, EnvError, DocumentGone, TimeoutError):
        return None


async def _screenshot(window: Window, showing: Target | None) -> Screenshot:
    tab, view = window.profile.tab, window.view
    await tab.draw(window.profile.settings.viewport, whole=True)
    if (index := view.observation.find(showing)) is not None:
        frames, position = view.place(index)
        await tab.call(frames[-1], "locate", position)
    boxes = {}
    for first, frames in view.spans:
        in_window = await tab.placing(frames)
        for at, x, y, width, height in await tab.call(frames[-1], "boxesInView"):
            (left, top), (right, bottom) = in_window(x, y), in_window(x + width, y + height)
            boxes[first + at] = (round(left), round(top), round(right - left), round(bottom - top))
    picture = await tab.cdp.send(
        "Page.captureScreenshot", {"format": "jpeg", "quality": _QUALITY, "optimizeForSpeed": True}
    )
    return Screenshot(picture["data"], window.profile.settings.viewport, boxes)


async def _locator(window: Window, target: Target) -> dict[str, Any] | None:
    tab, view = window.profile.tab, window.view
    if (index := view.observation.find(target)) is None:
        return None
    frames, position = view.place(index)
    element = view.observation.elements[index]
    twins = [
        at - index + position
        for at, other in enumerate(view.observation.elements)
        if at != index and (other.role, other.name, other.frame) == (element.role, element.name, element.frame)
    ]
    found = await tab.call(
        frames[-1], "locatorOf", position, twins, element.name, element.context.replace(WITHIN, " | ")
    )
    found["frames"] = [await tab.call(parent, "framePath", child) for parent, child in pairwise(frames)]
    if found["has_role"] and found["named_by"] and not found["through_label"]:
        found["by_role"] = await _match_by_role(tab.page, found, element, len(twins) + 1)
    return dict(found)


async def _match_by_role(page: Page, found: dict[str, Any], element: Element, count: int) -> str:
    """How Playwright's own reading of names finds the control and its twins: by `exact` name, by `part`, or not."""
    scope: Any = reduce(lambda outer, path: outer.frame_locator(path), found["frames"], cast(Any, page))
    for match in ("exact", "part"):
        alike = scope.get_by_role(element.role, name=element.name, exact=match == "exact")
        if await alike.count() == count and await alike.and_(scope.locator(found["css"])).count():
            return match
    return ""
