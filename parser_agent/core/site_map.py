"""What a survey knows of a site: its screens, the path to each, and their controls."""

from dataclasses import dataclass, field
from typing import NamedTuple

from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Element
from parser_agent.support.private import Masker


class Move(NamedTuple):
    """An action and its results, in the words of a transcript."""

    verb: str
    """Empty for a click or a hover. Otherwise such as `type`, `choose`, `enter` or `answer`."""
    label: str = ""
    row: str = ""
    value: str = ""
    results: tuple[str, ...] = ()


class Control(NamedTuple):
    target: Target
    element: Element
    wording: tuple[str, str]
    """Its label and its row."""


class Screen(NamedTuple):
    """A page, menu, tab or dialog. It lists only the controls that its last step brought."""

    title: str
    path: tuple[Action, ...]
    """From the start page."""
    moves: tuple[Move, ...]
    """The path, in words."""
    controls: tuple[Control, ...]


@dataclass
class SiteMap:
    screens: list[Screen] = field(default_factory=list)
    """The start page is the first."""
    masker: Masker = field(default_factory=Masker, compare=False)
    """It knows the passwords that the pages held, which a file must not."""


class KeptMap(NamedTuple):
    """One that an earlier run made."""

    site_map: SiteMap
    is_fresh: bool
