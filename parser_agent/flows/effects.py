"""What a step did, as the conditions of a `verify` that would hold for other inputs too."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from parser_agent.core.action import as_typed
from parser_agent.core.effect import Effect
from parser_agent.core.observation import Observation, Write
from parser_agent.flows.sent import values_in
from parser_agent.runner.replies import Reply, refusal_in
from parser_agent.support.volatile import mask
from parser_agent.support.words import terms

Inputs = Mapping[str, str]
"""Each input's name, and the value that it had."""
_MOST_CHANGES = 5
_LONGEST_MESSAGE = 100


def with_variables(text: str, inputs: Inputs) -> str:
    """With a variable wherever an input's value stands as whole words."""
    names = {value.lower(): name for name, value in inputs.items()}
    if not names:
        return text
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?i)(?<!\w)(?:{pattern})(?!\w)", lambda found: f"${{{names[found[0].lower()]}}}", text)


def conditions_of(effect: Effect, after: Observation, reply: Reply, inputs: Inputs) -> dict[str, Any]:
    """Of a step that sent a write. Its reply is taken to be a good one."""
    write = after.writes[-1]
    folders = ("*" if _varies(one, inputs) else one for one in urlsplit(write.url).path.split("/"))
    expected: dict[str, Any] = {"sent": f"{write.method} {'/'.join(folders)}"}
    if held := _values(write, inputs):
        expected["with"] = held
    if refusal_in(reply):
        expected["read_reply"] = False
    said = [with_variables(text, inputs) for text in effect.said if len(text) <= _LONGEST_MESSAGE]
    return expected | next(({"shows": text} for text in said if not any(map(str.isdecimal, text))), {})


def _varies(folder: str, inputs: Inputs) -> bool:
    return any(map(str.isdecimal, folder)) or any(terms(value) <= terms(folder) for value in inputs.values())


def _values(write: Write, inputs: Inputs) -> dict[str, str]:
    """Those that an input gave or, of a change to JSON, those that would be the same on any day."""
    names = {value: f"${{{name}}}" for name, value in inputs.items()}
    pairs = [(name, as_typed(value)) for name, value in values_in(write)]
    ticked = {name: value for name, value in pairs if value == "on"}
    given = {name: names[part] for name, value in pairs for part in (value, *value.split(" | ")) if part in names}
    sets = [change for change in write.known_changes or () if change.kind == "set"][:_MOST_CHANGES]
    steady = {
        one.path: one.after for one in sets if one.after == mask(one.after) and not re.search(r"\d|masked", one.after)
    }
    return steady | ticked | given
