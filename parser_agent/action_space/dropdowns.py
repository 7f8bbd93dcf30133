"""Dropdowns that a page draws itself. Their options are not known until they are opened."""

from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq

from parser_agent.action_space.captions import innermost, own_lines
from parser_agent.core.action import Action, Target, as_plain_text, as_typed
from parser_agent.core.errors import InputError
from parser_agent.core.observation import Element, Observation
from parser_agent.core.state import State
from parser_agent.dom_encoder.page_text import quoted
from parser_agent.support.words import phrase, spelt_like, terms

_LISTS = terms("dropdown select picker")
"""Words in the class or id of a control that opens a list of options."""
_UNSEEN = "unseen option"
_MOST_NAMED = 30


def opens_a_list(element: Element) -> bool:
    return "aria-haspopup" in element.attrs or not terms(element.hint).isdisjoint(_LISTS)


def choosing(text: str) -> Action:
    """A step of a macro-action: a click on the option with this text, which the step before is to bring."""
    return Action("click", Target(_UNSEEN, text))


def is_of_an_unseen_option(action: Action) -> bool:
    return action.target is not None and action.target.role == _UNSEEN


def option_in(state: State, action: Action) -> Action | None:
    """The click that `choosing` stands for: on the one new control that has that text, or else that holds it."""
    if state.previous is None or action.target is None:
        return None
    page, before, wanted = state.observation, state.previous.observation, phrase(action.target.name)
    old = {(one.role, one.name) for one in before.elements if one.operable}
    new = [at for at, one in enumerate(page.elements) if one.operable and (one.role, one.name) not in old]
    same = [at for at in new if phrase(page.elements[at].name) == wanted]
    holding = [at for at in new if wanted in phrase(page.elements[at].name)]
    found = same[:1] or holding
    return Action("click", page.targets[found[0]]) if len(found) == 1 else None


def select(page: Observation, dropdown: Target, option: str, take: Callable[[Action], Observation]) -> None:
    """Opens the list and clicks the option, which must be given whole. A list that searches is typed into first."""
    option, opened = as_typed(option), take(Action("click", dropdown))
    shown = zip(opened.targets, opened.elements, strict=True)
    search = next((target for target, one in shown if {"editable", "focused"} <= one.states), None)
    offered = opened
    # An option may say more than what the list searches by.
    for text in dict.fromkeys((option, *option.split()[:1])) if search else ():
        if not options_named(page, offered, option):
            offered = take(Action("type", search, as_plain_text(text)))
    found = options_named(page, offered, option)
    if len(found) > 1:
        raise InputError(f"{dropdown} has {len(found)} options {option!r}: click it, and then click the right one")
    if not found:
        names = dict.fromkeys(opened.elements[at].label for at in _new_controls(page, opened))
        listed = ", ".join(map(quoted, list(names)[:_MOST_NAMED])) or "none"
        raise InputError(f"{dropdown} has no option {option!r}: a click on it shows {listed}")
    take(Action("click", offered.targets[found[0]]))


def options_named(before: Observation, opened: Observation, option: str) -> list[int]:
    """Among the controls that opening a list has brought."""
    new = _new_controls(before, opened)
    names = {at: [opened.elements[at].name, *own_lines(opened, at)] for at in new}
    spellings = set(spelt_like(option, [name for own in names.values() for name in own]))
    found = innermost(opened, [at for at in new if spellings.intersection(names[at])])
    return [at for at in found if opened.elements[at].role != "generic"] or found


def _new_controls(before: Observation, opened: Observation) -> list[int]:
    """By their places, since other rows may show the same choices."""
    old, new = ([(one.role, one.name, one.operable) for one in page.elements] for page in (before, opened))
    # The list itself has the text of one option, and comes before them.
    same = sum(takewhile(bool, map(eq, old, new)))
    runs = SequenceMatcher(None, old[same:], new[same:], autojunk=False).get_opcodes()
    come = (same + at for kind, _, _, first, last in runs if kind != "equal" for at in range(first, last))
    return [at for at in come if _may_be_an_option(opened.elements[at])]


def _may_be_an_option(element: Element) -> bool:
    return element.operable and "editable" not in element.states and element.role not in ("group", "document")
