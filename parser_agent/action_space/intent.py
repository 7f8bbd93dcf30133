"""What an action would do for the goal, judged before it is taken. The prior and the reward share this reading."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlsplit

from parser_agent.action_space.calendars import open_calendar
from parser_agent.action_space.fills import field_terms, fills, is_search, label_of
from parser_agent.action_space.gestures import OFFSETS, prose
from parser_agent.action_space.goal import Goal, read_goal
from parser_agent.action_space.looks import looks, named_colours
from parser_agent.action_space.ordinals import by_position, ordinals
from parser_agent.action_space.vocabulary import (
    COMMITS,
    DESTROYS,
    DRAGS,
    FORWARD,
    HIGHLIGHTS,
    INTERFACE,
    RETREATS,
    SENDS,
    WRITES,
)
from parser_agent.core.action import SCROLL_UNTIL, Action
from parser_agent.core.observation import WITHIN, Element
from parser_agent.core.state import State
from parser_agent.core.words import fold, terms, words

Credit = dict[str, float]
"""For terms of the goal: how fully each is accounted for, from 0 to 1."""

_TO_THE_END = terms("scroll bottom end")
_CONTEXT_CREDIT = 0.8
_MEANS_ONLY = 0.5
"""Searching for a thing, or following a link to it, is a means: the page must still show that it was reached."""


class Intent(NamedTuple):
    credit: Credit
    sends: float = 0.0
    """How much it looks like the action that submits what was entered."""
    harms: bool = False
    """It undoes, destroys, or does what the goal forbids."""


def intent_of(state: State, action: Action) -> Intent:
    if action.kind == "highlight":
        goal = read_goal(state.goal)
        return Intent(merged(scaled(goal.match(HIGHLIGHTS), 0.5), _line_credit(state, action.value or "")))
    if (at := state.observation.find(action.target)) is None:
        return Intent({})
    intent = _READERS.get(action.kind, _pointing)(state, action, at)
    if at in state.derive(in_wrong_rows):
        return intent._replace(credit=scaled(intent.credit, 0.3), sends=min(intent.sends, 0.4))
    return intent


def in_wrong_rows(state: State) -> set[int]:
    """Controls with a twin whose row says all that theirs says of the goal, and more."""
    goal, twins = read_goal(state.goal), defaultdict(list)
    for at, element in enumerate(state.elements):
        if element.context and element.context not in goal.text:
            said = frozenset(goal.match(terms(element.context))) - INTERFACE
            # An icon's later words change with its state.
            twins[element.role, element.name or element.label.partition(" ")[0]].append((at, said))
    wrong = set()
    for rows in twins.values():
        kinds = {said for _, said in rows}
        wrong |= {at for at, said in rows if any(said < other for other in kinds)}
    return wrong


def _typing(state: State, action: Action, at: int) -> Intent:
    goal, element = read_goal(state.goal), state.elements[at]
    fill = state.derive(fills).get(at, {}).get(action.value or "")
    if fill is None:
        return Intent(_named(goal, element.label) if not action.value else {})
    about = goal.match(
        field_terms(element) | terms(element.context if element.name else element.context.partition(WITHIN)[2])
    )
    credit = merged(scaled(about, 0.9), dict.fromkeys(terms(fill.source) & goal.weights.keys(), 1.0))
    colours = named_colours(goal.text).items()
    credit |= {term: 1.0 for term, code in colours if term in goal.weights and fill.source.lower() in (code, code[1:])}
    if fill.copied and not any(value.is_new for value in goal.values):
        credit = merged(credit, dict.fromkeys(goal.weights, 0.6))
    elif not credit and not fill.copied:
        credit = dict.fromkeys(goal.weights, 0.3)  # the goal's value, in another spelling
    credit = merged(credit, state.derive(by_position).get(at, {}))
    return Intent(scaled(credit, fill.fit * (_MEANS_ONLY if is_search(element) else 1)))


def _choosing(state: State, action: Action, at: int) -> Intent:
    goal, value = read_goal(state.goal), action.value or ""
    chosen, about = _named(goal, value), _named(goal, state.elements[at].label)
    sure = max(chosen.values(), default=0) if action.kind == "select" else 1
    return Intent(merged(scaled(chosen, 1 if about else 0.85), scaled(about, sure)), harms=_forbidden(goal, value))


def _pressing(state: State, action: Action, at: int) -> Intent:
    return Intent({}, sends=0.9 if action.value == "Enter" else 0)


def _scrolling(state: State, action: Action, at: int) -> Intent:
    goal, value = read_goal(state.goal), action.value or ""
    if value == "end":
        return Intent(goal.match(_TO_THE_END) if len(goal.match(_TO_THE_END)) > 1 else {})
    sought = terms(value.removeprefix(SCROLL_UNTIL)) if value.startswith(SCROLL_UNTIL) else frozenset()
    return Intent(scaled(goal.match(sought), 0.2))


def _dragging(state: State, action: Action, at: int) -> Intent:
    goal, to = read_goal(state.goal), state.observation.find(action.to)
    thing = merged(_named(goal, state.elements[at].label), _seen(state, at))
    if to is None:
        destination = _named(goal, OFFSETS.get(action.value or "", ""))
    else:
        destination = merged(
            _named(goal, state.elements[to].label), _seen(state, to), state.derive(by_position).get(to, {})
        )
    sure = 1 if destination and (thing or to is None) else 0.5 if thing else 0.3
    order = list(goal.weights)
    # A goal names what is moved before it names where to.
    if to is not None and thing and destination and min(map(order.index, thing)) > min(map(order.index, destination)):
        sure = 0.1
    return Intent(scaled(merged(thing, destination, goal.match(DRAGS)), sure))


_READERS: dict[str, Callable[[State, Action, int], Intent]] = {
    **dict.fromkeys(("type", "slide"), _typing),
    **dict.fromkeys(("select", "upload"), _choosing),
    "press": _pressing,
    "scroll": _scrolling,
    "drag": _dragging,
}


def _seen(state: State, at: int) -> Credit:
    return read_goal(state.goal).match(state.derive(looks).get(at, frozenset()))


def _pointing(state: State, action: Action, at: int) -> Intent:
    goal, element = read_goal(state.goal), state.elements[at]
    if (calendar := state.derive(open_calendar)) and calendar.owns(element):
        near = calendar.closeness(element)
        return Intent(dict.fromkeys(calendar.source & goal.weights.keys(), near) if near else {}, harms=not near)
    credit = merged(
        _targeted(goal, element, state.derive(trust_in_guesses)),
        state.derive(by_position).get(at, {}),
        _seen(state, at),
    )
    if action.point and element.attrs.get("marks"):
        credit = merged(credit, dict.fromkeys(goal.weights, 0.3))
    if "readonly" in element.states and not element.value and calendar is None:
        # Such a field opens a picker.
        dates = terms(" ".join(value.text for value in goal.values if value.shape in ("date", "time")))
        credit = merged(credit, scaled(goal.match(dates), 0.2))
    if goal.match(DRAGS) and not element.states.isdisjoint(("pressable", "draggable")):
        credit = scaled(credit, 0.3)
    if action.kind == "check":
        wanted_off = not goal.switched_off.isdisjoint(terms(element.label))
        # One shared word in a long label is chance.
        own = terms(label_of(element))
        credit = scaled(credit, 0.3) if len(own) > 2 and len(own & goal.meanings.keys()) < len(own) * 0.6 else credit
        harms = _forbidden(goal, element.label) and action.value == "on"
        return Intent(credit if (action.value == "off") == wanted_off else {}, harms=harms)
    return Intent(scaled(credit, _MEANS_ONLY)) if action.kind == "hover" else _clicking(state, element, credit)


def _clicking(state: State, element: Element, credit: Credit) -> Intent:
    goal = read_goal(state.goal)
    unasked = terms(element.label) - goal.meanings.keys()
    brief = len(terms(element.label)) <= 2
    # Asked to delete an address, "Delete profile" is no more wanted than any other deletion.
    destroys = bool(unasked & DESTROYS) or (
        brief and bool(terms(element.label) & DESTROYS) and bool(unasked - INTERFACE)
    )
    harms = _forbidden(goal, element.label) or destroys or (brief and bool(unasked & RETREATS))
    # "Add to cart" does not serve a goal that adds nothing, or that adds to something else.
    other_deed = (
        bool(terms(element.label) & COMMITS) and bool(unasked - INTERFACE - FORWARD) and "submit" in element.states
    )
    other_deed = other_deed or bool(unasked & COMMITS)
    sends = 0 if harms else _sends(state, element, credit)
    if leads_away(state, element):
        path = goal.match(terms(urlsplit(element.attrs["href"]).path))
        credit = scaled(merged(credit, scaled(path, 0.5)), _MEANS_ONLY)
    return Intent(scaled(credit, 0.3) if other_deed else credit, sends, harms)


def _line_credit(state: State, text: str) -> Credit:
    goal = read_goal(state.goal)
    if goal.says(text):
        return goal.match(terms(text))
    lines = state.derive(prose)
    return {o.term: 1.0 for o in ordinals(goal.text) if len(lines) > o.place and lines[o.place] == text}


def trust_in_guesses(state: State) -> float:
    """A page that marks many controls up as such seldom hides more in plain elements."""
    return 0.3 if sum(element.role in ("link", "button") for element in state.elements) >= 8 else 0.85


def leads_away(state: State, element: Element) -> bool:
    href = element.attrs.get("href", "")
    within = "#" in href and href.partition("#")[0] == state.observation.url.partition("#")[0]
    return href.startswith("http") and not within


def does_as_asked(goal: Goal, element: Element) -> bool:
    """Its label begins with the goal's own verb of change."""
    return any(credit == 1 for credit in goal.match(_verb(element) & WRITES).values())


def _verb(element: Element) -> frozenset[str]:
    return terms(" ".join(words(element.label)[:1]))


def moves_forward(goal: Goal, element: Element) -> bool:
    """Whether it is a button such as Save or Next, and not Continue shopping."""
    label = terms(element.label)
    pressable = element.role in ("button", "generic") and element.operable and "navigation" not in element.states
    return (
        pressable
        and bool(label & FORWARD)
        and label <= FORWARD | INTERFACE | goal.meanings.keys() | terms("changes step")
    )


def scaled(credit: Credit, factor: float) -> Credit:
    return {term: value * factor for term, value in credit.items()}


def merged(*credits: Credit) -> Credit:
    best: Credit = {}
    for credit in credits:
        for term, value in credit.items():
            best[term] = max(value, best.get(term, 0))
    return best


def _named(goal: Goal, label: str) -> Credit:
    """A label counts for less the more it says that the goal does not."""
    own = terms(label)
    found = goal.match(own)
    if not found:
        # A suggestion completes what was typed, so a quoted value may be only part of a word.
        parts = [value.text for value in goal.values if value.confidence == 1 and fold(value.text) in fold(label)]
        return {term: 0.9 for part in parts if len(part) > 1 for term in terms(part) & goal.weights.keys()}
    precision = len(own & goal.meanings.keys()) / len(own)
    exact = 1.0 if label in goal.text else 0.95 if goal.says(label) else 0.9
    return scaled(found, exact * (0.35 + 0.65 * precision))


def _targeted(goal: Goal, element: Element, trust: float) -> Credit:
    credit = _named(goal, label_of(element))
    if element.name:
        credit = merged(scaled(goal.match(terms(element.hint)), 0.25), credit)
    else:
        credit = merged(scaled(goal.match(terms(f"{element.hint} {element.role}")), 0.8), credit)
    # Its row tells one "Cancel" from another, but does not make "Details" the button to press.
    around = goal.match(terms(element.context)) if element.context not in goal.text or len(element.context) < 30 else {}
    credit = merged(credit, scaled(around, _CONTEXT_CREDIT if credit else 0.3))
    return scaled(credit, trust) if "guessed" in element.states else credit


def _sends(state: State, element: Element, credit: Credit) -> float:
    if element.role not in ("button", "generic", "link") or "navigation" in element.states:
        return 0.0
    if element.form in state.derive(_empty_searches):
        return 0.0
    says_so = _says_send(element)
    if "submit" in element.states:
        return (
            1.0
            if says_so
            else 0.3
            if element.form in state.derive(_forms_with_a_send) and not _is_named(state, element)
            else 0.9
        )
    if element.role == "button":
        return 1.0 if says_so else 0.9 if max(credit.values(), default=0) > 0.5 else 0.3
    return (
        0.8
        if says_so and len(terms(element.label)) <= 2 and (element.role == "generic" or terms(element.label) & FORWARD)
        else 0.0
    )


def _is_named(state: State, element: Element) -> bool:
    return not terms(element.label).isdisjoint(read_goal(state.goal).weights)


def _says_send(element: Element) -> bool:
    """By its verb: "Review changes" changes nothing."""
    return not SENDS.isdisjoint(_verb(element))


def _empty_searches(state: State) -> set[str]:
    fields = [element for element in state.elements if element.form and "editable" in element.states]
    return {e.form for e in fields} - {e.form for e in fields if e.value or not is_search(e)}


def _forms_with_a_send(state: State) -> set[str]:
    """Beside a button that says Save, one that says Preview does not send the form."""
    return {e.form for e in state.elements if "submit" in e.states and _says_send(e)}


def _forbidden(goal: Goal, label: str) -> bool:
    return not goal.forbidden.isdisjoint(terms(label))
