"""Openers: the controls that may open a screen, sorted into families that are built alike."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parser_agent.action_space.controls import build_of, items_among
from parser_agent.core.action import Action, Kind
from parser_agent.core.observation import TOGGLES, Element
from parser_agent.core.site_map import Control
from parser_agent.core.state import State
from parser_agent.dom_encoder.moves import ending_of
from parser_agent.runner.risk import risk_of
from parser_agent.support.settings import Amount, Settings, Share

_NEVER_OPEN = frozenset({"editable", "submit", "file", "selected"})


class Hopes(Settings, frozen=True):
    """How likely an action is to open a screen, where a click on a plain button is 1."""

    leading: Amount = 2.0
    """A click on a link, a tab, a menu's entry or what is folded."""
    guessed: Amount = 0.05
    """A click on what may be no control."""
    hover: Amount = 0.5
    """A hover."""
    guessed_right_click: Amount = 0.3
    """A right click for which only a distant ancestor listens."""
    in_a_dialog: Share = 0.15
    """Multiplies a plain control's hope in a dialog or a drop-down, where most send, shut or choose."""
    after_a_write: Share = 0.5
    """Multiplies every hope on a screen whose last step wrote."""


class Opener(NamedTuple):
    state: State
    action: Action
    family: tuple[object, ...]
    """What some of a family opened tells of the rest."""
    hope: float
    is_item: bool
    """It is one of a list's items, which all open the same kind of screen."""
    leads: bool
    """It is built to lead somewhere, as a menu's entry is."""


def openers_among(state: State, controls: Sequence[Control], hopes: Hopes) -> Iterator[Opener]:
    """Nothing that looks irreversible is one."""
    page, elements = state.observation, [control.element for control in controls]
    items = items_among(elements)
    is_last = _is_a_drop_down(elements) or ending_of(state) == "dialog open"
    for at, (target, element, _) in enumerate(controls):
        if element.attrs.get("href") == page.url:
            continue
        for kind, hope in _gestures(element, hopes):
            action, is_item = Action(kind, target), at in items
            if risk_of(page, action, None):
                continue
            # A list's items are one family on every screen.
            family = kind, hope, *build_of(element), is_item or state
            if is_last and hope < hopes.leading:
                hope *= hopes.in_a_dialog
            if page.wrote:
                hope *= hopes.after_a_write
            yield Opener(state, action, family, hope, is_item, leads=hope >= hopes.leading and not is_item)


def _is_a_drop_down(elements: Sequence[Element]) -> bool:
    are_entries = all(element.role in ("generic", "option", "group") for element in elements)
    return are_entries and len(set(map(build_of, elements))) <= 2


def _gestures(element: Element, hopes: Hopes) -> Iterator[tuple[Kind, float]]:
    states = element.states
    if "hoverable" in states:
        yield "hover", hopes.hover
    if element.role in TOGGLES or element.role in ("group", "document", "slider") or element.tag == "select":
        return
    if states.isdisjoint(_NEVER_OPEN):
        yield "click", _hope_of_a_click(element, hopes)
    if "right_clickable" in states and states.isdisjoint(("guessed", "navigation")):
        yield "right_click", hopes.guessed_right_click if "guessed_gestures" in states else 1


def _hope_of_a_click(element: Element, hopes: Hopes) -> float:
    if "guessed" in element.states:
        return hopes.guessed
    unfolds = "collapsed" in element.states or "aria-haspopup" in element.attrs
    if unfolds or "navigation" in element.states or element.role in ("tab", "link"):
        return hopes.leading
    return 1
