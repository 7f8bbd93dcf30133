"""How far the goal has come, from what the pages showed and the actions so far."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from parser_agent.baselines.word_rules.field_values import field_terms, is_search
from parser_agent.baselines.word_rules.goal import Goal, read_goal
from parser_agent.baselines.word_rules.intent import (
    Credit,
    Intent,
    does_as_asked,
    in_wrong_rows,
    intent_of,
    leads_away,
    merged,
    moves_forward,
    scaled,
    trust_in_guesses,
)
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.action import EDITS, Action, Target
from parser_agent.core.observation import Element
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changed_the_page
from parser_agent.support.words import terms

_MOST_NEW_LINES = 200
_MOST_READ = 5000
"""Characters of the page's text."""


@dataclass(frozen=True)
class Progress:
    goal: Goal
    weights: Mapping[str, float]
    given: frozenset[str]
    banked: Credit = field(default_factory=dict)
    """From actions whose effect stays."""
    edits: Mapping[Target, Credit] = field(default_factory=dict)
    """From fields as they now stand. Changing a field again replaces its credit."""
    shown: Credit = field(default_factory=dict)
    """From the current page."""
    unsent: float = 0.0
    """How much of the work still waits for a submit, from 0 to 1."""
    form: str = ""
    """The form edited last."""
    sent: bool = False
    cost: float = 0.0
    feedback: int = 0
    """The page's last word on an action: 1 for success, -1 for failure."""
    acted: bool = False
    """Something was done that is more than finding the way."""
    served: frozenset[Target] = frozenset()
    """Controls that were used to some purpose, for a goal that asks for all of a kind."""

    @property
    def credit(self) -> Credit:
        return merged(self.banked, self.shown, *self.edits.values())

    @property
    def coverage(self) -> float:
        return self.worth(self.credit) / (sum(self.weights.values()) or 1.0)

    def worth(self, credit: Credit, beyond: Credit | None = None) -> float:
        have = beyond or {}
        return sum(self.weights[term] * max(0.0, credit[term] - have.get(term, 0)) for term in sorted(credit))

    def gain(self, state: State, action: Action, credit: Credit) -> float:
        """What an action adds. Where the goal says "all", or a field repeats another, one more of a kind adds too."""
        new, at, rules = self.worth(credit, self.done), state.observation.find(action.target), self.goal.rules
        if at is None or action.kind not in (*EDITS, "click", "drag") or action.target in self.served:
            return new
        element = state.elements[at]
        if at in state.derive(in_wrong_rows, rules) or (action.kind == "click" and "selected" in element.states):
            return new
        again = self.wants_more or (action.kind == "type" and bool(rules.words.repeats & field_terms(element)))
        if again and not moves_forward(self.goal, element):
            return max(new, rules.weights.progress.one_more_gain * self.worth(credit))
        return new

    @property
    def wants_more(self) -> bool:
        return max(1, len(self.served)) < self.goal.wanted

    def still_ahead(self, credit: Credit) -> Credit:
        """Once something is sent, a link can only serve what the goal goes on to ask: it mends no earlier word."""
        order, met = list(self.weights), self.goal.rules.weights.progress.met
        reached = max((at for at, term in enumerate(order) if self.done.get(term, 0) >= met), default=-1)
        return {term: value for term, value in credit.items() if order.index(term) > reached}

    @property
    def leaves_undone(self) -> bool:
        """The goal asks for a change, and what was done only found the way, or was never sent."""
        return self.goal.writes and (self.unsent == 1 or not (self.sent or self.acted))

    @cached_property
    def done(self) -> Credit:
        """What actions alone account for. Seeing a thing is not yet doing it."""
        return merged(self.banked, *self.edits.values())


def progress(state: State, rules: Rules) -> Progress:
    """Use it through `state.derive`."""
    goal, before, action = read_goal(state.goal, rules), state.previous, state.action
    w, surely = rules.weights.progress, rules.weights.sends.surely
    if before is None or action is None:
        given = terms(" ".join((state.observation.title, *state.observation.headings[:3])))
        weights = {term: weight * (w.given if term in given else 1) for term, weight in goal.weights.items()}
        return Progress(goal, weights, given)
    last = before.derive(progress, rules)
    if action.kind == "stop":
        return last
    page, element = state.observation, state.acted_on
    if not state.derive(changed_the_page):
        intent = intent_of(before, action, rules)
        sure = action.kind == "click" and element is not None and "guessed" not in element.states
        # Script variables can change unseen, so a click that the goal asks for keeps half its credit.
        unseen = scaled(intent.credit, w.unseen_click) if sure and not page.error and not intent.sends else {}
        return replace(last, banked=merged(last.banked, unseen), cost=last.cost + w.step_cost + w.idle_cost)
    intent = _kept_promise(goal, intent_of(before, action, rules), state, before)
    wanders = last.sent and not last.unsent and element is not None and element.role == "link" and not page.wrote
    if wanders:
        intent = intent._replace(credit=last.still_ahead(intent.credit))
    said = _new_lines(state, before)
    now = (
        _edited(goal, last, state, action, intent)
        if action.kind in EDITS
        else _pressed(goal, last, state, element, intent)
    )
    failed = page.status >= 400 or _mentions(rules.patterns.failure, goal, said)
    if failed:
        feedback = -1
    elif _mentions(rules.patterns.success, goal, said):
        feedback = 1
    else:
        feedback = 0
    if feedback == 0 and action.kind in ("scroll", "hover", "wait"):
        feedback = last.feedback
    if feedback == 1 and action.kind not in EDITS and intent.sends >= surely:
        now = replace(now, unsent=0.0)
    elif feedback == 1 and element is not None and does_as_asked(goal, element):
        # Some sites write by a link, which only their word of success gives away.
        now = replace(
            now, unsent=0.0, sent=True, banked=merged(now.banked, last.shown, goal.match(terms(element.label)))
        )
    gain = last.gain(before, action, intent.credit)
    enough = w.useful_second_write if page.wrote and before.derive(_has_written) else w.useful_gain
    useful = (
        gain > enough
        or now.unsent < last.unsent
        or (last.unsent > 0 and intent.sends >= surely and not _in_other_form(last, element))
    )
    if useful:
        stray = 0.0
    elif page.wrote:
        stray = w.stray_write_cost
    elif action.kind in (*EDITS, "drag"):
        stray = w.stray_edit_cost
    else:
        stray = 0.0
    if last.sent and not last.unsent and not stray and before.derive(_has_written):
        stray = w.after_sending_cost
    if not useful and element is not None and element.role != "link" and action.kind == "click" and not stray:
        stray = w.step_cost
    if stray and action.kind == "type" and element is not None and not element.value:
        stray = w.step_cost
    cost = last.cost + w.step_cost + stray + (w.harm_cost if intent.harms else 0)
    if gain > w.useful_gain and element is not None and not _only_leads_on(before, element, state, rules):
        now = replace(now, acted=True)
    if gain > w.serving_gain and action.target:
        now = replace(now, served=last.served | {action.target})
        cost -= w.one_more_refund if gain > last.worth(intent.credit, last.done) else 0
    shown = _shown(goal, last, state)
    return replace(now, shown=last.still_ahead(shown) if wanders else shown, cost=cost, feedback=feedback)


def _kept_promise(goal: Goal, intent: Intent, state: State, before: State) -> Intent:
    """A link's words count only if the page that it leads to bears them out."""
    element, page = state.acted_on, state.observation
    if element is None or not intent.credit or page.wrote or not leads_away(before, element):
        return intent
    borne_out = goal.match(terms(" ".join((page.title, page.url, page.text[:_MOST_READ]))))
    return intent._replace(credit={term: credit for term, credit in intent.credit.items() if term in borne_out})


def _edited(goal: Goal, last: Progress, state: State, action: Action, intent: Intent) -> Progress:
    element, target = state.acted_on, action.target
    assert element is not None and target is not None
    if element.role == "listbox":
        target = target._replace(name=f"{target.name} {action.value}")
    elif element.role == "radio":
        target = Target("radio", element.hint.partition(" ")[0], element.form)
    waits = action.kind == "type" or any(
        (other.form == element.form and "submit" in other.states) or (other.role == "button" and _may_send(goal, other))
        for other in state.elements
    )
    saved = state.observation.wrote or state.observation.terminated
    return replace(
        last,
        edits={**last.edits, target: intent.credit},
        unsent=1.0 if waits and not saved else 0.0,
        form=element.form,
        sent=saved,
    )


def _in_other_form(last: Progress, element: Element | None) -> bool:
    return element is not None and bool(last.form and element.form and element.form != last.form)


def _only_leads_on(before: State, element: Element, state: State, rules: Rules) -> bool:
    """It follows a link, searches, or unfolds something."""
    unfolds = any(
        "expanded" in e.states and (e.name, e.context) == (element.name, element.context) for e in state.elements
    )
    return (
        unfolds or leads_away(before, element) or is_search(element, rules) or _submits_search(before, element, rules)
    )


def _submits_search(state: State, element: Element | None, rules: Rules) -> bool:
    fields = [e for e in state.elements if element and e.form == element.form and "editable" in e.states and e.value]
    return bool(fields) and all(is_search(field, rules) for field in fields)


def _may_send(goal: Goal, button: Element) -> bool:
    return moves_forward(goal, button) or ("navigation" not in button.states and bool(goal.match(terms(button.label))))


def _pressed(goal: Goal, last: Progress, state: State, element: Element | None, intent: Intent) -> Progress:
    page, before, rules = state.observation, state.previous, goal.rules
    surely, maybe = rules.weights.sends.surely, rules.weights.sends.maybe
    assert before is not None and state.action is not None
    moved = page.url.partition("#")[0] != before.observation.url.partition("#")[0]
    other_form = _in_other_form(last, element)
    may_send = intent.sends >= maybe or state.action.kind == "press"
    if other_form:
        sends = 0.0
    elif page.terminated or (page.wrote and may_send):
        sends = 1.0
    else:
        sends = intent.sends
    banked, edits, unsent = (
        merged(last.banked, intent.credit),
        last.edits,
        min(last.unsent, 1 - sends if sends >= maybe else 1),
    )
    searched = False
    if sends >= surely or page.wrote:
        searched = _submits_search(before, element, rules)
        entered = merged(*(edits.values() if not other_form else ()))
        if searched:
            # A search is worth what it finds.
            kinds = ("link", "generic") if state.derive(trust_in_guesses, rules) > 0.5 else ("link",)
            results = (e.name for e in page.elements if e.role in kinds and "navigation" not in e.states)
            found = goal.match(terms(" ".join(results)))
            entered = {
                term: credit for term, credit in entered.items() if term in found or page.terminated or page.held
            }
        banked = merged(banked, entered, {} if searched else last.shown)
        edits = {}
    elif moved or intent.harms:
        edits, unsent = {}, 0.0
    if not (page.held or page.terminated):
        ahead = {e.label for e in page.elements if moves_forward(goal, e)}
        earlier = {e.label for e in before.elements if moves_forward(goal, e)}
        next_page = page.headings != before.observation.headings or any("dialog" in e.states for e in page.elements)
        begun = sends >= surely or page.wrote or not moved
        chose = (
            bool(intent.credit) and sends < surely and not moved and state.action.kind in ("click", "drag", "highlight")
        )
        if ahead and ((begun and (ahead - earlier or next_page)) or chose):
            unsent = max(unsent, rules.weights.progress.step_ahead)
    sent = page.wrote or page.terminated or (sends >= surely and last.unsent > 0 and not (searched and goal.writes))
    return replace(
        last,
        banked=banked,
        edits=edits,
        unsent=unsent,
        form=last.form if edits else "",
        sent=sent or (last.sent and not edits),
    )


def _plain_lines(state: State) -> dict[str, None]:
    """The page's text without the labels of its controls: a link to a thing is not the thing."""
    labels = {element.name for element in state.elements} - set(state.observation.headings)
    return dict.fromkeys(line for line in state.observation.text.split("\n") if line not in labels)


def _has_written(state: State) -> bool:
    return state.observation.wrote or (state.previous is not None and state.previous.derive(_has_written))


def _first(state: State) -> State:
    return state.previous.derive(_first) if state.previous else state


def _new_lines(state: State, before: State) -> list[str]:
    old = before.derive(_plain_lines)
    return [*state.observation.notices, *(line for line in state.derive(_plain_lines) if line not in old)][
        :_MOST_NEW_LINES
    ]


def _mentions(pattern: re.Pattern[str], goal: Goal, lines: list[str]) -> bool:
    """Only a short line is a message, and a word of the goal's own is no verdict."""
    return any(len(line) <= 160 and (found := pattern.search(line)) and not goal.says(found[0]) for line in lines)


def _shown(goal: Goal, last: Progress, state: State) -> Credit:
    page, first, rules = state.observation, state.derive(_first), goal.rules
    if page.held:
        return last.shown
    names = Counter(element.name for element in page.elements)
    # The heading of one card among several is not the page's.
    cards = {part for element in page.elements if names[element.name] > 1 for part in element.context.split(" | ")}
    headings = [h for at, h in enumerate(page.headings) if h not in names and (at == 0 or h not in cards)][:2]
    typed = frozenset().union(*(terms(a.value or "") for a in state.history if a.kind == "type"))
    headline = goal.match(terms(" ".join((page.title, *headings))) - last.given)
    body = goal.match(terms(" ".join(_new_lines(state, first))) - last.given)
    # A page that repeats what was typed, as search results do, has not shown the thing itself.
    echoes = any(is_search(e, rules) and e.value for e in page.elements) or bool(
        typed & terms(page.url.partition("?")[2])
    )
    headline = {term: value for term, value in headline.items() if not (echoes and term in typed)}
    w = rules.weights.progress
    return merged(scaled(headline, w.headline), scaled(body, w.body))
