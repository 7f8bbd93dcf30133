"""Elements as rows of numbers."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from parser_agent.core.observation import Observation

_ROLES = (
    "link",
    "button",
    "textbox",
    "searchbox",
    "combobox",
    "checkbox",
    "radio",
    "option",
    "tab",
    "slider",
    "generic",
)
_STATES = (
    *("editable", "checked", "selected", "expanded", "collapsed", "disabled", "covered", "required", "invalid"),
    *("focused", "submit", "dialog", "navigation", "guessed"),
)
COLUMNS = (*_ROLES, "other_role", *_STATES, "has_value", "in_form", "in_frame", "name_length", "position")


@lru_cache(maxsize=1024)
def _flags(role: str, states: frozenset[str]) -> tuple[bool, ...]:
    return (*(role == known for known in _ROLES), role not in _ROLES, *(state in states for state in _STATES))


def features(observation: Observation) -> NDArray[np.float32]:
    elements = observation.elements
    table = np.zeros((len(elements), len(COLUMNS)), dtype=np.float32)
    if not elements:
        return table
    # Few elements differ in their flags, so each kind's row is made once.
    kinds: dict[tuple[str, frozenset[str], bool, bool, bool], int] = {}
    rows = [
        kinds.setdefault((e.role, e.states, bool(e.value), bool(e.form), bool(e.frame)), len(kinds)) for e in elements
    ]
    table[:, :-2] = np.array([(*_flags(role, states), *rest) for role, states, *rest in kinds], dtype=np.float32)[rows]
    table[:, -2] = np.minimum([len(element.name) for element in elements], 80) / 80
    table[:, -1] = np.arange(len(elements)) / len(elements)
    return table
