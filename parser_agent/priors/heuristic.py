"""A prior from the goal's words and the page's structure."""

import math
from collections.abc import Sequence

from parser_agent.action_space.answers import answers
from parser_agent.action_space.calendars import open_calendar
from parser_agent.action_space.fills import fills, is_search
from parser_agent.action_space.generator import unseen_values
from parser_agent.action_space.goal import read_goal
from parser_agent.action_space.intent import Intent, does_as_asked, intent_of, leads_away, trust_in_guesses
from parser_agent.action_space.progress import progress
from parser_agent.action_space.vocabulary import CHANGES, OPENS_A_FORM, PERSONAL, UNFOLDS
from parser_agent.core.action import EDITS, Action
from parser_agent.core.observation import Element
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.state import State
from parser_agent.core.words import terms, words

_KIND_BIAS = {"type": -0.7, "select": -1.2, "check": -0.5, "press": -1.5, "hover": -1.0, "scroll": -1.0, "drag": -1.5}
_KIND_BIAS |= {"back": -1.5, "wait": -1.0, "slide": -0.7, "highlight": -0.5, "click_away": 1.5}
_NEXT_PAGE = (">", "›", "»", "Next page")
_WORTH_DOING = 0.35
"""A gain of about a third of one of the goal's words."""


class HeuristicPrior(PriorPolicy):
    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        return softmax(self.logits(state, actions))

    def logits(self, state: State, actions: Sequence[Action]) -> list[float]:
        return _Ranking(state, actions).logits()


def softmax(logits: Sequence[float]) -> list[float]:
    top = max(logits, default=0.0)
    return [math.exp(logit - top) for logit in logits]


class _Ranking:
    def __init__(self, state: State, actions: Sequence[Action]) -> None:
        self._state, self._actions, self._now = state, actions, state.derive(progress)
        self._elements = [state.observation.element(action.target) for action in actions]
        self._intents = [intent_of(state, action) for action in actions]
        self._gains = [
            0.0 if intent.harms else self._now.gain(state, action, intent.credit)
            for action, intent in zip(actions, self._intents, strict=True)
        ]
        direct = [
            (action, element, gain)
            for action, element, gain, intent in zip(actions, self._elements, self._gains, self._intents, strict=True)
            if element is not None and gain > _WORTH_DOING and not is_search(element) and intent.sends < 0.8
        ]
        every = self._now.wants_more(state)
        self._unfilled = {e.form for a, e, _ in direct if a.kind in EDITS or e.role == "option" or every}
        self._best_direct = max((gain for *_, gain in direct), default=0.0)
        self._missing = 1 - self._now.coverage
        self._earlier = set(state.previous.observation.targets) if state.previous else None
        self._tried = state.derive(_tried)
        self._taken = set(state.history)
        self._typed = {action.value for action in state.history if action.kind == "type"}
        # A form is worth opening once the page is about what the goal wants changed.
        self._writes = not CHANGES.isdisjoint(terms(state.goal)) and not self._now.sent and self._missing < 0.8
        self._personal = "my" in words(state.goal)
        by_gain = sorted(zip(self._gains, actions, self._elements, strict=True), key=lambda row: row[0])
        self._best_links = {
            e.attrs["href"]: action for _, action, e in by_gain if e and action.kind == "click" and "href" in e.attrs
        }

    def logits(self) -> list[float]:
        rows = zip(self._actions, self._elements, self._intents, self._gains, strict=True)
        return [self._stop(a) if a.kind == "stop" else self._logit(a, e, intent, gain) for a, e, intent, gain in rows]

    def _stop(self, action: Action) -> float:
        now = self._now
        if read_goal(self._state.goal).asks:
            return -3 + 9 * self._state.derive(answers).get(action.value or "", 0)
        finished = now.coverage * (1 - now.unsent) + 0.35 * now.sent + 0.15 * now.feedback
        finished *= 0.3 if now.leaves_undone(read_goal(self._state.goal)) else 1
        return -3.5 + 8 * min(finished, 1.0) - 2 * min(max(self._gains), 1.0)

    def _logit(self, action: Action, element: Element | None, intent: Intent, gain: float) -> float:
        logit = _KIND_BIAS.get(action.kind, 0.0) + 3.6 * math.log1p(1.5 * gain) - 3 * intent.harms
        if (self._state.fingerprint, action) in self._tried:
            logit -= 4
        elif action in self._taken and action.kind != "scroll" and not intent.sends and not gain:
            logit -= 1.5
        if action.kind == "type" and action.value in self._typed and len(self._state.derive(fills)) == 1:
            logit -= 2
        if element is None:
            return logit + (2 if action.kind == "back" and self._now.feedback < 0 else 0)
        logit += self._sending(element, intent) + self._exploring(action, element, gain)
        if action.kind in EDITS and action.target in self._now.edits:
            logit -= 3  # it would undo the agent's own work
        elif action.kind in EDITS and gain > _WORTH_DOING:
            logit += 1.2
        if "guessed" in element.states:
            logit -= 3.5 - 3 * self._state.derive(trust_in_guesses)
        if action.kind == "click" and gain and not intent.sends and does_as_asked(read_goal(self._state.goal), element):
            logit += 1.2
        if (calendar := self._state.derive(open_calendar)) and calendar.closeness(element):
            logit += 2  # each month turned gains little, and is still the only way
        if "dialog" in element.states:
            logit += 0.7
        if self._earlier is not None and action.target not in self._earlier and not leads_away(self._state, element):
            logit += 0.6
        return logit

    def _sending(self, element: Element, intent: Intent) -> float:
        """Fill before submitting, then submit the form that was just edited."""
        now = self._now
        if intent.sends < 0.5:
            return -1.0 if now.unsent and leads_away(self._state, element) else intent.sends * now.unsent
        if element.form in self._unfilled or (self._unfilled and not element.form):
            return -2.0
        if not now.unsent:
            return -0.5
        return 4 * intent.sends if element.form == now.form or not now.edits else 0.5

    def _exploring(self, action: Action, element: Element, gain: float) -> float:
        """When the page offers nothing that the goal names: search, or open what is folded away."""
        lost = self._missing * (1.0 if self._best_direct < 2 * _WORTH_DOING else 0.0)
        if action.kind == "type" and is_search(element):
            return 2.5 * lost - 1 if gain else -1.0
        href = element.attrs.get("href", "") if action.kind == "click" else ""
        away = bool(href) and leads_away(self._state, element)
        if away and (self._best_links[href] != action or href in self._state.derive(_visited)):
            return -2.5
        # What belongs to "my" anything is mostly reached through the account's pages.
        if away and self._personal and terms(element.name) & PERSONAL:
            return 2.5 * lost
        if element.name in _NEXT_PAGE and self._state.derive(unseen_values):
            return 1 + 2.5 * self._missing
        if terms(element.label) and terms(element.label) <= UNFOLDS:
            return 1.5 * self._missing
        opens_form = action.kind == "click" and self._writes and bool(terms(element.name) & OPENS_A_FORM)
        reveals = (
            opens_form or action.kind in ("hover", "scroll") or element.role == "tab" or "collapsed" in element.states
        )
        return 1.5 * lost if reveals and "selected" not in element.states else 0.0


def _visited(state: State) -> frozenset[str]:
    return (state.previous.derive(_visited) if state.previous else frozenset()) | {state.observation.url}


def _tried(state: State) -> frozenset[tuple[str, Action]]:
    if state.previous is None or state.action is None:
        return frozenset()
    return state.previous.derive(_tried) | {(state.previous.fingerprint, state.action)}
