"""What an action would do for the goal, judged before it is taken. The prior and the reward share this reading."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import urlsplit

from parser_agent.baselines.word_rules.calendars import open_calendar
from parser_agent.baselines.word_rules.field_values import field_terms, field_values, is_search, label_of
from parser_agent.baselines.word_rules.gestures import OFFSETS
from parser_agent.baselines.word_rules.goal import Goal, read_goal
from parser_agent.baselines.word_rules.ordinals import by_position
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.action import SCROLL_UNTIL, Action
from parser_agent.core.observation import WITHIN, Element
from parser_agent.core.state import State
from parser_agent.dom_encoder.appearance import appearance
from parser_agent.support.words import fold, terms, words

Credit = dict[str, float]
"""For terms of the goal: how fully each is accounted for, from 0 to 1."""


class Intent(NamedTuple):
    credit: Credit
    sends: float = 0.0
    """How much it looks like the action that submits what was entered."""
    harms: bool = False
    """It undoes, destroys, or does what the goal forbids."""


def intent_of(state: State, action: Action, rules: Rules) -> Intent:
    w = rules.weights.intent
    if action.kind == "highlight":
        goal = read_goal(state.goal, rules)
        asked = scaled(goal.match(rules.words.highlights), w.highlight)
        return Intent(merged(asked, _line_credit(state, action.value or "", rules)))
    if (at := state.observation.find(action.target)) is None:
        return Intent({})
    intent = _READERS.get(action.kind, _pointing)(state, action, at, rules)
    if at in state.derive(in_wrong_rows, rules):
        sends = min(intent.sends, rules.weights.sends.wrong_row)
        return intent._replace(credit=scaled(intent.credit, w.wrong_row), sends=sends)
    return intent


def in_wrong_rows(state: State, rules: Rules) -> set[int]:
    """Controls with a twin whose row says all that theirs says of the goal, and more."""
    goal, twins = read_goal(state.goal, rules), defaultdict(list)
    for at, element in enumerate(state.elements):
        if element.context and element.context not in goal.text:
            said = frozenset(goal.match(terms(element.context))) - rules.words.interface
            # An icon's later words change with its state.
            twins[element.role, element.name or element.label.partition(" ")[0]].append((at, said))
    wrong = set()
    for rows in twins.values():
        kinds = {said for _, said in rows}
        wrong |= {at for at, said in rows if any(said < other for other in kinds)}
    return wrong


def _typing(state: State, action: Action, at: int, rules: Rules) -> Intent:
    goal, element, w = read_goal(state.goal, rules), state.elements[at], rules.weights.intent
    fill = state.derive(field_values, rules).get(at, {}).get(action.value or "")
    if fill is None:
        return Intent(_named(goal, element.label) if not action.value else {})
    about = goal.match(
        field_terms(element) | terms(element.context if element.name else element.context.partition(WITHIN)[2])
    )
    credit = merged(scaled(about, w.field_label), dict.fromkeys(terms(fill.source) & goal.weights.keys(), 1.0))
    if fill.copied and not any(value.is_new for value in goal.values):
        credit = merged(credit, dict.fromkeys(goal.weights, w.copied))
    elif not credit and not fill.copied:
        credit = dict.fromkeys(goal.weights, w.respelt)  # the goal's value, in another spelling
    credit = merged(credit, state.derive(by_position, rules).get(at, {}))
    return Intent(scaled(credit, fill.fit * (w.means_only if is_search(element, rules) else 1)))


def _choosing(state: State, action: Action, at: int, rules: Rules) -> Intent:
    goal, value = read_goal(state.goal, rules), action.value or ""
    chosen, about = _named(goal, value), _named(goal, state.elements[at].label)
    sure = max(chosen.values(), default=0) if action.kind == "select" else 1
    chosen = scaled(chosen, 1 if about else rules.weights.intent.option_alone)
    return Intent(merged(chosen, scaled(about, sure)), harms=_forbidden(goal, value))


def _pressing(state: State, action: Action, at: int, rules: Rules) -> Intent:
    return Intent({}, sends=rules.weights.sends.enter if action.value == "Enter" else 0)


def _scrolling(state: State, action: Action, at: int, rules: Rules) -> Intent:
    goal, value = read_goal(state.goal, rules), action.value or ""
    if value == "end":
        asked = goal.match(rules.words.to_the_end)
        return Intent(asked if len(asked) > 1 else {})
    sought = terms(value.removeprefix(SCROLL_UNTIL)) if value.startswith(SCROLL_UNTIL) else frozenset()
    return Intent(scaled(goal.match(sought), rules.weights.intent.scroll_until))


def _dragging(state: State, action: Action, at: int, rules: Rules) -> Intent:
    goal, to, w = read_goal(state.goal, rules), state.observation.find(action.to), rules.weights.intent
    thing = merged(_named(goal, state.elements[at].label), _seen(state, at, rules))
    if to is None:
        destination = _named(goal, OFFSETS.get(action.value or "", ""))
    else:
        destination = merged(
            _named(goal, state.elements[to].label),
            _seen(state, to, rules),
            state.derive(by_position, rules).get(to, {}),
        )
    if destination and (thing or to is None):
        sure = 1.0
    elif thing:
        sure = w.drag_thing_only
    else:
        sure = w.drag_unnamed
    order = list(goal.weights)
    # A goal names what is moved before it names where to.
    if to is not None and thing and destination and min(map(order.index, thing)) > min(map(order.index, destination)):
        sure = w.drag_reversed
    return Intent(scaled(merged(thing, destination, goal.match(rules.words.drags)), sure))


_READERS: dict[str, Callable[[State, Action, int, Rules], Intent]] = {
    **dict.fromkeys(("type", "slide"), _typing),
    **dict.fromkeys(("select", "upload"), _choosing),
    "press": _pressing,
    "scroll": _scrolling,
    "drag": _dragging,
}


def _seen(state: State, at: int, rules: Rules) -> Credit:
    return read_goal(state.goal, rules).match(state.derive(appearance, rules.sights).get(at, frozenset()))


def _pointing(state: State, action: Action, at: int, rules: Rules) -> Intent:
    goal, element, w = read_goal(state.goal, rules), state.elements[at], rules.weights.intent
    if (calendar := state.derive(open_calendar, rules)) and calendar.owns(element):
        near = calendar.closeness(element)
        return Intent(dict.fromkeys(calendar.source & goal.weights.keys(), near) if near else {}, harms=not near)
    credit = merged(
        _targeted(goal, element, state.derive(trust_in_guesses, rules)),
        state.derive(by_position, rules).get(at, {}),
        _seen(state, at, rules),
    )
    if "readonly" in element.states and not element.value and calendar is None:
        # Such a field opens a picker.
        dates = terms(" ".join(value.text for value in goal.values if value.shape in ("date", "time")))
        credit = merged(credit, scaled(goal.match(dates), w.opens_picker))
    if goal.match(rules.words.drags) and not element.states.isdisjoint(("pressable", "draggable")):
        credit = scaled(credit, w.click_on_dragged)
    if action.kind == "check":
        wanted_off = not goal.switched_off.isdisjoint(terms(element.label))
        # One shared word in a long label is chance.
        own = terms(label_of(element))
        if len(own) > 2 and len(own & goal.meanings.keys()) < len(own) * w.toggle_label_share:
            credit = scaled(credit, w.long_toggle_label)
        harms = _forbidden(goal, element.label) and action.value == "on"
        return Intent(credit if (action.value == "off") == wanted_off else {}, harms=harms)
    return Intent(scaled(credit, w.means_only)) if action.kind == "hover" else _clicking(state, element, credit, rules)


def _clicking(state: State, element: Element, credit: Credit, rules: Rules) -> Intent:
    goal, w = read_goal(state.goal, rules), rules.weights.intent
    unasked = terms(element.label) - goal.meanings.keys()
    brief = len(terms(element.label)) <= 2
    # Asked to delete an address, "Delete profile" is no more wanted than any other deletion.
    destroys = bool(unasked & rules.words.destroys) or (
        brief and bool(terms(element.label) & rules.words.destroys) and bool(unasked - rules.words.interface)
    )
    harms = _forbidden(goal, element.label) or destroys or (brief and bool(unasked & rules.words.retreats))
    # "Add to cart" does not serve a goal that adds nothing, or that adds to something else.
    other_write = (
        bool(terms(element.label) & rules.words.commits)
        and bool(unasked - rules.words.interface - rules.words.forward)
        and "submit" in element.states
    )
    other_write = other_write or bool(unasked & rules.words.commits)
    sends = 0 if harms else _sends(state, element, credit, rules)
    if leads_away(state, element):
        path = goal.match(terms(urlsplit(element.attrs["href"]).path))
        credit = scaled(merged(credit, scaled(path, w.link_address)), w.means_only)
    return Intent(scaled(credit, w.other_write) if other_write else credit, sends, harms)


def _line_credit(state: State, text: str, rules: Rules) -> Credit:
    goal = read_goal(state.goal, rules)
    return goal.match(terms(text)) if goal.says(text) else {}


def trust_in_guesses(state: State, rules: Rules) -> float:
    """A page that marks many controls up as such seldom hides more in plain elements."""
    w, marked = rules.weights.intent, sum(element.role in ("link", "button") for element in state.elements)
    return w.guess_doubted if marked >= w.well_marked_controls else w.guess_trusted


def leads_away(state: State, element: Element) -> bool:
    href = element.attrs.get("href", "")
    within = "#" in href and href.partition("#")[0] == state.observation.url.partition("#")[0]
    return href.startswith("http") and not within


def does_as_asked(goal: Goal, element: Element) -> bool:
    """Its label begins with the goal's own verb of change."""
    return any(credit == 1 for credit in goal.match(_verb(element) & goal.rules.writing).values())


def _verb(element: Element) -> frozenset[str]:
    return terms(" ".join(words(element.label)[:1]))


def moves_forward(goal: Goal, element: Element) -> bool:
    """Whether it is a button such as Save or Next, and not Continue shopping."""
    label, rules = terms(element.label), goal.rules
    pressable = element.role in ("button", "generic") and element.operable and "navigation" not in element.states
    return (
        pressable
        and bool(label & rules.words.forward)
        and label <= rules.words.forward | rules.words.interface | goal.meanings.keys() | rules.words.forward_fillers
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
    own, w = terms(label), goal.rules.weights.intent
    found = goal.match(own)
    if not found:
        # A suggestion completes what was typed, so a quoted value may be only part of a word.
        parts = [value.text for value in goal.values if value.confidence == 1 and fold(value.text) in fold(label)]
        return {
            term: w.label_completes for part in parts if len(part) > 1 for term in terms(part) & goal.weights.keys()
        }
    precision = len(own & goal.meanings.keys()) / len(own)
    if label in goal.text:
        exact = 1.0
    elif goal.says(label):
        exact = w.label_as_phrase
    else:
        exact = w.label_as_terms
    return scaled(found, exact * (w.label_floor + w.label_precision * precision))


def _targeted(goal: Goal, element: Element, trust: float) -> Credit:
    credit, w = _named(goal, label_of(element)), goal.rules.weights.intent
    if element.name:
        credit = merged(scaled(goal.match(terms(element.hint)), w.hint_beside_name), credit)
    else:
        credit = merged(scaled(goal.match(terms(f"{element.hint} {element.role}")), w.hint_alone), credit)
    # Its row tells one "Cancel" from another, but does not make "Details" the button to press.
    around = goal.match(terms(element.context)) if element.context not in goal.text or len(element.context) < 30 else {}
    credit = merged(credit, scaled(around, w.row_beside_label if credit else w.row_alone))
    return scaled(credit, trust) if "guessed" in element.states else credit


def _sends(state: State, element: Element, credit: Credit, rules: Rules) -> float:
    if element.role not in ("button", "generic", "link") or "navigation" in element.states:
        return 0.0
    if element.form in state.derive(_empty_searches, rules):
        return 0.0
    w, says_so, label = rules.weights.sends, _says_send(element, rules), terms(element.label)
    if "submit" in element.states:
        if says_so:
            return 1.0
        named = not label.isdisjoint(read_goal(state.goal, rules).weights)
        return w.other_button if element.form in state.derive(_forms_with_a_send, rules) and not named else w.submit
    if element.role == "button":
        if says_so:
            return 1.0
        return w.named_button if max(credit.values(), default=0) > w.maybe else w.other_button
    return w.link if says_so and len(label) <= 2 and (element.role == "generic" or label & rules.words.forward) else 0.0


def _says_send(element: Element, rules: Rules) -> bool:
    return not rules.sending.isdisjoint(terms(element.label))


def _empty_searches(state: State, rules: Rules) -> set[str]:
    fields = [element for element in state.elements if element.form and "editable" in element.states]
    return {e.form for e in fields} - {e.form for e in fields if e.value or not is_search(e, rules)}


def _forms_with_a_send(state: State, rules: Rules) -> set[str]:
    """Beside a button that says Save, one that says Preview does not send the form."""
    return {e.form for e in state.elements if "submit" in e.states and _says_send(e, rules)}


def _forbidden(goal: Goal, label: str) -> bool:
    return not goal.forbidden.isdisjoint(terms(label))
