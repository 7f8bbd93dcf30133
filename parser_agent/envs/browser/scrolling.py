"""The action `scroll`."""

from collections.abc import Awaitable, Callable

from parser_agent.core.action import SCROLL_UNTIL, Action
from parser_agent.envs.browser.inputs import Inputs, Refused
from parser_agent.envs.browser.profile import Profile
from parser_agent.support.words import fold

_MOST_SCROLLS = 60
_SCROLLS = {"down": (0, 1), "up": (0, -1), "end": (0, 100_000), "right": (1, 0), "left": (-1, 0)}
"""In widths and heights of the box."""


async def scroll(
    action: Action, inputs: Callable[[], Inputs], rest: Callable[[], Awaitable[None]], profile: Profile
) -> None:
    """`inputs` are those for the page as `rest` has read it last."""
    value, box = action.value or "", action.target
    if value in _SCROLLS:
        await inputs().scroll(box, *_SCROLLS[value])
        return
    if not value.startswith(SCROLL_UNTIL):
        raise Refused(f"scroll takes down, up, end, left, right or {SCROLL_UNTIL}TEXT, not {value!r}")
    sought, give_up = fold(value.removeprefix(SCROLL_UNTIL)), profile.clock.now() + profile.settings.timeout / 2
    for _ in range(_MOST_SCROLLS):
        if sought in fold(inputs().page.text) or profile.clock.now() > give_up:
            return
        if not await inputs().scroll(box, 0, 1) and not await inputs().scroll(box, 1, 0):
            return
        await rest()
