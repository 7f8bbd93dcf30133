"""What a survey knows of a site: its screens, the way to each, and their controls."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

from parser_agent.agents.effects.account import Move
from parser_agent.core.action import Action, Target
from parser_agent.core.errors import InputError, first_line
from parser_agent.core.observation import Element, Observation
from parser_agent.core.state import State, way_to
from parser_agent.support.files import read_text, write_whole
from parser_agent.support.private import Masker

SURVEY_FORMAT = 1
_SAME_SITE = 0.6
"""The share of its kinds of control that a start page has in common with a kept survey's."""
_DIGITS = str.maketrans("", "", "0123456789")


class Control(NamedTuple):
    target: Target
    element: Element
    wording: tuple[str, str]


class Screen(NamedTuple):
    """A page, menu, tab or dialog. It lists only the controls that its last step brought."""

    title: str
    way: tuple[Action, ...]
    moves: tuple[Move, ...]
    """The way, as the judge reads it."""
    controls: tuple[Control, ...]


@dataclass
class SiteMap:
    screens: list[Screen] = field(default_factory=list)
    """The start page is the first."""
    masker: Masker = field(default_factory=Masker, compare=False)
    """It knows the passwords that the pages held, which the file must not."""

    def fits(self, page: Observation) -> bool:
        own, seen = (
            {kind_of(e) for e in side if e.operable}
            for side in ([c.element for c in self.screens[0].controls], page.elements)
        )
        return len(own & seen) >= _SAME_SITE * len(own | seen)

    def save(self, path: Path) -> None:
        screens = [
            {
                "title": title,
                "way": [action.to_json() for action in way],
                "moves": moves,
                "controls": [[target, element.to_json(), wording] for target, element, wording in controls],
            }
            for title, way, moves, controls in self.screens
        ]
        write_whole(path, json.dumps({"format": SURVEY_FORMAT, "screens": self.masker.mask(screens)}) + "\n")

    @classmethod
    def load(cls, path: Path) -> "SiteMap":
        try:
            data = json.loads(read_text(path, "survey"))
            if data["format"] != SURVEY_FORMAT:
                raise InputError(
                    f"{path} has survey format {data['format']}, and this version reads {SURVEY_FORMAT}: "
                    "upgrade parser-agent"
                )
            first, *others = map(_screen_from, data["screens"])
        except InputError:
            raise
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{path} is not a survey from `parser-agent survey`: {first_line(error)}") from error
        return cls([first, *others])


def _screen_from(data: dict[str, Any]) -> Screen:
    moves = (Move(verb, label, row, value, tuple(results)) for verb, label, row, value, results in data["moves"])
    controls = (
        Control(Target(*at), Element.from_json(element), (label, row)) for at, element, (label, row) in data["controls"]
    )
    return Screen(data["title"], tuple(map(Action.from_json, data["way"])), tuple(moves), tuple(controls))


def site_map_of(state: State) -> SiteMap:
    """The episode's map, which the planner fills and the prior reads."""
    return way_to(state)[0].derive(_blank_map)


def _blank_map(first: State) -> SiteMap:
    return SiteMap()


def kind_of(element: Element) -> tuple[str, str]:
    """The same for the controls that a template repeats, such as each row's Edit button or its link to a ticket."""
    address = urlsplit(element.attrs.get("href", ""))
    if address.scheme.startswith("http") and not element.attrs["href"].endswith("#"):
        names = sorted(name for name, _ in parse_qsl(address.query))
        return element.role, f"{address.path}?{names}#{address.fragment}".translate(_DIGITS)
    return element.role, (element.name or element.label + element.hint).translate(_DIGITS)


def locate(page: Observation, action: Action) -> Action | None:
    """The action on this page. Its control may be in another row than the survey saw, if it is the only such."""
    if (target := action.target) is None:
        return action
    alike: Sequence[int] = [at] if (at := page.find(target)) is not None else list(_named_alike(page, target))
    if len(alike) != 1 or not page.elements[alike[0]].operable:
        return None
    return Action(action.kind, page.targets[alike[0]], action.value, action.to)


def _named_alike(page: Observation, target: Target) -> Iterator[int]:
    label = target.name or target.context.split(" | ")[0].partition(" ‹ ")[0]
    for at, other in enumerate(page.targets):
        if other.role == target.role and (other.name or other.context.split(" | ")[0].partition(" ‹ ")[0]) == label:
            yield at
