"""Moves a custom slider to a number with its arrow keys, watching what the page shows."""

import re
from collections.abc import Awaitable, Callable

from parser_agent.core.action import Action
from parser_agent.core.observation import Observation
from parser_agent.envs.browser.inputs import Refused

_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:\.\d+)?")
_MOST_PRESSES = 300


async def slide(action: Action, page: Observation, nudge: Callable[[int], Awaitable[Observation]]) -> None:
    """One press tells which number follows the slider, and by how much."""

    def numbers(seen: Observation) -> list[float]:
        element = seen.element(action.target)
        return [float(number) for number in _NUMBER.findall(f"{element.value if element else ''}\n{seen.text}")]

    for direction in (1, -1):
        before, after = numbers(page), numbers(page := await nudge(direction))
        moved = [(old, new) for old, new in zip(before, after, strict=False) if old != new]
        if moved:
            old, new = moved[0]
            presses = round((float(action.value or 0) - new) / (new - old)) * direction
            if abs(presses) > _MOST_PRESSES:
                await nudge(-direction)
                raise Refused(f"{action.value} is more than {_MOST_PRESSES} steps of the slider away")
            await nudge(presses)
            return
    raise Refused("the page shows no number that follows this slider")
