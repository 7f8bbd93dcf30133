"""A prior from the goal's words and the page's structure."""

import math
from collections.abc import Sequence

from parser_agent.baselines.word_rules.answers import answers
from parser_agent.baselines.word_rules.calendars import open_calendar
from parser_agent.baselines.word_rules.field_values import is_search
from parser_agent.baselines.word_rules.generator import proposals, unseen_values
from parser_agent.baselines.word_rules.intent import Intent, does_as_asked, intent_of, leads_away, trust_in_guesses
from parser_agent.baselines.word_rules.progress import progress
from parser_agent.baselines.word_rules.rules import Rules, UsesWordRules
from parser_agent.core.action import EDITS, Action
from parser_agent.core.observation import Element
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.state import State
from parser_agent.support.words import terms


class HeuristicPrior(UsesWordRules, PriorPolicy):
    """The word rules. They compare words, and do not reason.

    The goal is split into *terms*, the stems of its words. An action earns *credit* for the terms that stand in its
    label, its row or its value. From that:

    - The prior favours new credit. It fills a form before it submits, submits the form just edited, searches when the
      page lacks what the goal names, and avoids undoing its own work.
    - The reward is the share of the goal that has credit. It is less for edits that still wait for a submit, for
      needless steps, and where the page reports a failure.
    - Texts to type come from the goal, quoted or not, and from the page. Dates and times are put in the field's format.
    - Answers are up to six spans of the page's text that stand near the question's terms.
    """

    def propose(self, state: State) -> Sequence[Action]:
        return state.derive(proposals, self._word_rules)

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        return softmax(self.logits(state, actions))

    def logits(self, state: State, actions: Sequence[Action]) -> list[float]:
        return logits_of(state, actions, self._word_rules)


def logits_of(state: State, actions: Sequence[Action], rules: Rules) -> list[float]:
    return _Ranking(state, actions, rules).logits()


def softmax(logits: Sequence[float]) -> list[float]:
    top = max(logits, default=0.0)
    return [math.exp(logit - top) for logit in logits]


class _Ranking:
    def __init__(self, state: State, actions: Sequence[Action], rules: Rules) -> None:
        self._state, self._actions, self._rules = state, actions, rules
        self._now, self._w, self._sends = state.derive(progress, rules), rules.weights.prior, rules.weights.sends
        self._elements = [state.observation.element(action.target) for action in actions]
        self._intents = [intent_of(state, action, rules) for action in actions]
        self._gains = [
            0.0 if intent.harms else self._now.gain(state, action, intent.credit)
            for action, intent in zip(actions, self._intents, strict=True)
        ]
        direct = [
            (action, element, gain)
            for action, element, gain, intent in zip(actions, self._elements, self._gains, self._intents, strict=True)
            if element is not None
            and gain > self._w.worth_doing
            and not is_search(element, rules)
            and intent.sends < self._sends.surely
        ]
        self._unfilled = {e.form for a, e, _ in direct if a.kind in EDITS or e.role == "option" or self._now.wants_more}
        self._best_direct = max((gain for *_, gain in direct), default=0.0)
        self._missing = 1 - self._now.coverage
        self._earlier = set(state.previous.observation.targets) if state.previous else None
        self._tried = state.derive(_tried)
        self._taken = set(state.history)
        # A form is worth opening once the page is about what the goal wants changed.
        changes = not rules.words.changes.isdisjoint(terms(state.goal))
        self._writes = changes and not self._now.sent and self._missing < self._w.form_missing
        by_gain = sorted(zip(self._gains, actions, self._elements, strict=True), key=lambda row: row[0])
        self._best_links = {
            e.attrs["href"]: action for _, action, e in by_gain if e and action.kind == "click" and "href" in e.attrs
        }

    def logits(self) -> list[float]:
        rows = zip(self._actions, self._elements, self._intents, self._gains, strict=True)
        return [self._stop(a) if a.kind == "stop" else self._logit(a, e, intent, gain) for a, e, intent, gain in rows]

    def _stop(self, action: Action) -> float:
        now, w, rules = self._now, self._w, self._rules
        if now.goal.asks:
            return w.answer + w.answer_score * self._state.derive(answers, rules).get(action.value or "", 0)
        finished = now.coverage * (1 - now.unsent)
        if now.sent:
            finished += w.finished_sent
        finished += w.finished_feedback * now.feedback
        finished *= w.finished_undone if now.leaves_undone else 1
        return w.stop + w.stop_finished * min(finished, 1.0) + w.stop_gain_left * min(max(self._gains), 1.0)

    def _logit(self, action: Action, element: Element | None, intent: Intent, gain: float) -> float:
        state, w, rules = self._state, self._w, self._rules
        logit: float = getattr(rules.weights.kinds, action.kind)
        logit = logit + w.gain * math.log1p(w.gain_scale * gain) + w.harm * intent.harms
        if (state.fingerprint, action) in self._tried:
            logit += w.tried_here
        elif action in self._taken and action.kind != "scroll" and not intent.sends and not gain:
            logit += w.tried_elsewhere
        if element is None:
            return logit + (w.back_after_failure if action.kind == "back" and self._now.feedback < 0 else 0)
        logit += self._sending(element, intent) + self._exploring(action, element, gain)
        if action.kind in EDITS and action.target in self._now.edits:
            logit += w.undoes_edit
        elif action.kind in EDITS and gain > w.worth_doing:
            logit += w.useful_edit
        if "guessed" in element.states:
            logit += w.guess + w.guess_trust * state.derive(trust_in_guesses, rules)
        if "guessed_gestures" in element.states and action.kind in ("double_click", "right_click"):
            logit += w.guessed_gesture
        if action.kind == "click" and gain and not intent.sends and does_as_asked(self._now.goal, element):
            logit += w.goal_s_verb
        if (calendar := state.derive(open_calendar, rules)) and calendar.closeness(element):
            logit += w.calendar  # each month turned gains little, and is still the only way
        if "dialog" in element.states:
            logit += w.in_dialog
        if self._earlier is not None and action.target not in self._earlier and not leads_away(state, element):
            logit += w.just_appeared
        return logit

    def _sending(self, element: Element, intent: Intent) -> float:
        """Fill before submitting, then submit the form that was just edited."""
        now, w = self._now, self._w
        if intent.sends < self._sends.maybe:
            return w.leaves_unsent if now.unsent and leads_away(self._state, element) else intent.sends * now.unsent
        if element.form in self._unfilled or (self._unfilled and not element.form):
            return w.sends_unfilled
        if not now.unsent:
            return w.sends_nothing
        return w.sends_edited * intent.sends if element.form == now.form or not now.edits else w.sends_other_form

    def _exploring(self, action: Action, element: Element, gain: float) -> float:
        """When the page offers nothing that the goal names: search, or open what is folded away."""
        w, rules = self._w, self._rules
        lost = self._missing if self._best_direct < 2 * w.worth_doing else 0.0
        if action.kind == "type" and is_search(element, rules):
            return w.search_when_lost * lost + w.search if gain else w.search
        href = element.attrs.get("href", "") if action.kind == "click" else ""
        away = bool(href) and leads_away(self._state, element)
        if away and (self._best_links[href] != action or href in self._state.derive(_visited)):
            return w.seen_link
        if rules.patterns.next_page.search(element.name) and self._state.derive(unseen_values, rules):
            return w.next_page + w.next_page_missing * self._missing
        if terms(element.label) and terms(element.label) <= rules.words.unfolds:
            return w.unfolds * self._missing
        opens_form = action.kind == "click" and self._writes and bool(terms(element.name) & rules.words.opens_a_form)
        reveals = (
            opens_form or action.kind in ("hover", "scroll") or element.role == "tab" or "collapsed" in element.states
        )
        return w.reveals * lost if reveals and "selected" not in element.states else 0.0


def _visited(state: State) -> frozenset[str]:
    return (state.previous.derive(_visited) if state.previous else frozenset()) | {state.observation.url}


def _tried(state: State) -> frozenset[tuple[str, Action]]:
    if state.previous is None or state.action is None:
        return frozenset()
    return state.previous.derive(_tried) | {(state.previous.fingerprint, state.action)}
