"""Pictures and locators for the trace. A page that gives none is no failure of the episode."""

import asyncio
from collections.abc import Coroutine
from itertools import pairwise
from typing import Any, TypeVar

from playwright.async_api import Error

from parser_agent.core.action import Target
from parser_agent.core.errors import EnvError
from parser_agent.core.observation import WITHIN, Screenshot
from parser_agent.envs.browser.session import Session
from parser_agent.envs.browser.tab import DocumentGone

T = TypeVar("T")
_SECONDS, _QUALITY = 5, 60


async def screenshot(session: Session, showing: Target | None) -> Screenshot | None:
    """None where there are secrets: a page can paint what its text does not hold."""
    return None if session.profile.episode.secrets else await _if_possible(session, _screenshot(session, showing))


async def locator(session: Session, target: Target) -> dict[str, Any] | None:
    return session.profile.episode.secrets.hide(await _if_possible(session, _locator(session, target)))


async def _if_possible(session: Session, work: Coroutine[Any, Any, T]) -> T | None:
    if session.has_dialog:
        work.close()
        return None
    try:
        return await asyncio.wait_for(work, _SECONDS)
    except (Error, EnvError, DocumentGone, TimeoutError):
        return None


async def _screenshot(session: Session, showing: Target | None) -> Screenshot:
    tab, view = session.profile.tab, session.view
    if (index := view.observation.find(showing)) is not None:
        frames, position = view.place(index)
        await tab.call(frames[-1], "locate", position)
    boxes = {}
    for first, frames in view.spans:
        origins = [await tab.call(parent, "frameOrigin", child) for parent, child in pairwise(frames)]
        left, top = (sum(origin[axis] for origin in origins) for axis in (0, 1))
        for at, x, y, width, height in await tab.call(frames[-1], "boxesInView"):
            boxes[first + at] = (round(left + x), round(top + y), round(width), round(height))
    picture = await tab.cdp.send(
        "Page.captureScreenshot", {"format": "jpeg", "quality": _QUALITY, "optimizeForSpeed": True}
    )
    return Screenshot(picture["data"], session.profile.settings.viewport, boxes)


async def _locator(session: Session, target: Target) -> dict[str, Any] | None:
    tab, view = session.profile.tab, session.view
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
    return {**found, "frames": [await tab.call(parent, "framePath", child) for parent, child in pairwise(frames)]}
