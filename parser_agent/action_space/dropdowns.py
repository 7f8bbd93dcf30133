"""Dropdowns that a page draws itself. Their options are not known until they are opened."""

from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Element
from parser_agent.core.state import State
from parser_agent.support.words import phrase, terms

_LISTS = terms("dropdown select picker")
"""Words in the class or id of a control that opens a list of options."""
_UNSEEN = "unseen option"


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
