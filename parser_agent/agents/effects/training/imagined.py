"""Imagined applications: controls that exist only on paper, each with model-written goals."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

import yaml

from parser_agent.core.errors import InputError, first_line
from parser_agent.support.files import read_text

FOLDER = Path(__file__).with_name("applications")
SLOT = re.compile(r"<([^<>]+)>")
Kind = Literal["visit", "switch", "choice", "field", "button", "form", "question"]


@dataclass(frozen=True, eq=False)
class Screen:
    way: Sequence[str]
    items: str
    """What the data calls its rows. Empty if it has none."""
    columns: Sequence[str]
    rows: Mapping[str, Sequence[str]]
    """Each as it is shown, with the ways in which a goal may name it."""


@dataclass(frozen=True, eq=False)
class Control:
    kind: Kind
    screen: Screen
    label: str
    goals: Sequence[tuple[str, str | None]]
    """Each with the value that it asks for by its wording alone, if it does."""
    values: Mapping[str, Mapping[str, Sequence[str]]] = field(default_factory=dict)
    """For each slot, the values that it takes, with the ways in which a goal may say each."""
    typed: frozenset[str] = frozenset()
    """The slots whose values are typed, and not picked."""
    details: Mapping[str, str] = field(default_factory=dict)

    @property
    def has_row(self) -> bool:
        return bool(self.screen.rows) and all("<row>" in goal for goal, _ in self.goals)


def load_application(path: Path) -> list[Control]:
    try:
        # Every value is text, `on` and `off` too.
        screens = yaml.load(read_text(path, "application"), yaml.BaseLoader)["screens"]
        controls = [control for screen in screens for control in _controls(screen)]
    except (yaml.YAMLError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{path} is not an imagined application: {first_line(error)}") from error
    for control in controls:
        for goal, _ in control.goals:
            if unknown := set(SLOT.findall(goal)) - {*control.values, *(["row"] if control.has_row else [])}:
                raise InputError(f"{path}: nothing fills <{min(unknown)}> in {goal!r}")
    return controls


def _each(text: str) -> list[str]:
    return text.split(" // ")


def _goals(text: str, value: str | None = None) -> list[tuple[str, str | None]]:
    return [(goal, value) for goal in _each(text)]


def _as_written(text: str) -> dict[str, list[str]]:
    return {value: [value] for value in _each(text)}


def _controls(given: Mapping[str, Any]) -> Iterator[Control]:
    rows = {row: _each(names) for row, names in given.get("rows", {}).items()}
    screen = Screen(given["way"].split(" > "), given.get("list", ""), given.get("columns", "").split(" | "), rows)
    yield Control("visit", screen, screen.way[-1], _goals(given["visits"]))
    for column, goals in given.get("asks", {}).items():
        yield Control("question", screen, column, _goals(goals))
    for one in given.get("switches", ()):
        goals = _goals(one["on"], "on") + _goals(one["off"], "off")
        yield Control("switch", screen, one["label"], goals, {"value": _as_written("on // off")}, details=one)
    for one in given.get("choices", ()):
        options = {option: _each(ways) for option, ways in one["options"].items()}
        implied = [
            goal
            for option, goals in one.get("implied", {}).items()
            if option in options
            for goal in _goals(goals, option)
        ]
        yield Control("choice", screen, one["label"], _goals(one["goals"]) + implied, {"value": options}, details=one)
    for one in given.get("fields", ()):
        values = {"value": _as_written(one["values"])}
        yield Control("field", screen, one["label"], _goals(one["goals"]), values, frozenset(values), one)
    for one in given.get("buttons", ()):
        yield Control("button", screen, one["label"], _goals(one["goals"]), details=one)
    for one in given.get("forms", ()):
        values = {name: _as_written(text) for name, text in (one["fields"] | one.get("choices", {})).items()}
        yield Control("form", screen, one["open"], _goals(one["goals"]), values, frozenset(one["fields"]), one)
