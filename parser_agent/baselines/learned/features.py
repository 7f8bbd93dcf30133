"""A state and its actions as the network's inputs: relations between goal, page and history, and never a task's name.

A checkpoint holds weights for exactly these columns. Changing one needs a new checkpoint format that keeps the old.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from parser_agent.baselines.learned import comparisons as compared
from parser_agent.baselines.learned.inputs import MOST_ACTION_WORDS, MOST_GOAL_WORDS, Inputs, codes
from parser_agent.baselines.word_rules.answers import answers
from parser_agent.baselines.word_rules.field_values import field_values, takes_a_value
from parser_agent.baselines.word_rules.generator import unseen_values
from parser_agent.baselines.word_rules.goal import read_goal
from parser_agent.baselines.word_rules.intent import in_wrong_rows, intent_of, leads_away
from parser_agent.baselines.word_rules.prior import logits_of
from parser_agent.baselines.word_rules.progress import progress
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Element
from parser_agent.core.quotes import quoted_spans
from parser_agent.core.state import State, describe
from parser_agent.dom_encoder.appearance import appearance
from parser_agent.dom_encoder.change import changed_the_page
from parser_agent.support.words import fold, phrase, terms, words

_MOST_ACTIONS = 64
_KINDS = (
    "click", "type", "select", "check", "slide", "press", "hover", "scroll", "drag", "highlight", "back", "wait",
    "stop",
)  # fmt: skip
_NOTHING = Element("")


def read(state: State, actions: Sequence[Action], rules: Rules) -> tuple[list[Action], Inputs]:
    """The actions that the heuristic prior ranks first, which are all that the network is shown, and their inputs."""
    logits = np.array(logits_of(state, actions, rules))
    order = sorted(range(len(actions)), key=lambda at: (actions[at].kind != "stop", -logits[at]))[:_MOST_ACTIONS]
    shown, log_priors = [actions[at] for at in order], logits[order] - np.logaddexp.reduce(logits)
    reader = _Reader(state, rules)
    scalars, relations, texts = zip(*map(reader.action, shown), strict=True)
    at, to = ([_place(state, getattr(action, end)) for action in shown] for end in ("target", "to"))
    own = np.vstack([state.features, np.zeros(state.features.shape[1])])
    table = state.derive(compared.comparisons, rules)
    columns = (
        np.maximum(log_priors, -12)[:, None],
        np.exp(log_priors)[:, None],
        (log_priors == log_priors.max())[:, None],
        np.array(scalars, np.float32),
        _likeness(state, shown, rules),
        own[at],
        table[at],
        table[to],
        _shift(state.goal, table[at], table[to]) * (np.array(to) >= 0)[:, None],
    )
    return shown, Inputs(
        state=np.array(_situation(state, rules), np.float16),
        goal_words=np.array(codes(reader.words, len(reader.words)), np.int32),
        goal_flags=np.array(reader.goal_flags(), np.float16),
        actions=np.hstack(columns).astype(np.float16),
        action_words=np.array([codes(text, MOST_ACTION_WORDS) for text in texts], np.int32),
        relations=np.array(relations, np.float16).transpose(0, 2, 1),
    )


def _place(state: State, target: Target | None) -> int:
    return -1 if (at := state.observation.find(target)) is None else at


@lru_cache(maxsize=256)
def _goal_words(goal: str) -> tuple[list[str], list[str]]:
    """Its words, and the term that each stands for."""
    found = words(goal)[:MOST_GOAL_WORDS] or [""]
    return found, [min(terms(word), default=word) for word in found]


class _Reader:
    def __init__(self, state: State, rules: Rules) -> None:
        self._state, self._goal, self._now = state, read_goal(state.goal, rules), state.derive(progress, rules)
        self.words, self._terms = _goal_words(state.goal)
        self._fields = [at for at, element in enumerate(state.elements) if takes_a_value(element)]
        self._earlier = set(state.previous.observation.targets) if state.previous else None
        self._used = state.derive(_used)

    def goal_flags(self) -> list[list[float]]:
        state, now = self._state, self._now
        quoted = set(words(" ".join(state.goal[start:end] for start, end in quoted_spans(state.goal))))
        values = {word: value.confidence for value in self._goal.values for word in words(value.text)}
        named = terms(" ".join(f"{e.label} {e.context}" for e in state.elements if e.name not in state.goal))
        named |= terms(" ".join(e.name for e in state.elements if e.name != state.goal))
        entered = set(words(" ".join(e.value for e in state.elements)))
        text = terms(state.observation.text.replace(state.goal, "")[:3000])
        return [
            [
                *(word in quoted, word.isdecimal(), values.get(word, 0), self._goal.weights.get(term, 0)),
                *(now.done.get(term, 0), now.shown.get(term, 0), term in named, word in entered, term in text),
                *(word.capitalize() in state.goal[1:], at / len(self.words)),
            ]
            for at, (word, term) in enumerate(zip(self.words, self._terms, strict=True))
        ]

    def action(self, action: Action) -> tuple[list[float], list[list[float]], list[str]]:
        """Its numbers, its relations to the goal's words, and its own words."""
        state, now, rules = self._state, self._now, self._goal.rules
        at, to, value = _place(state, action.target), _place(state, action.to), action.value or ""
        element, place = (state.elements[end] if end >= 0 else _NOTHING for end in (at, to))
        intent, seen = intent_of(state, action, rules), state.derive(appearance, rules.sights)
        kind = f"{element.role} {element.tag} {element.attrs.get('type', '')} {element.hint}"
        # A field's nearest text may be the goal itself, which would match every word.
        context = "" if len(element.context) > 30 and element.context[:30] in state.goal else element.context
        holders = (
            terms(element.label if element.name or context else ""),
            terms(kind) | seen.get(at, frozenset()),
            terms(context),
            terms(element.value[:200]),
            terms(value[:200]) | set(words(value[:200])),
            terms(place.label) | seen.get(to, frozenset()),
        )
        relations: list[list[float]] = [[term in holder for term in self._terms] for holder in holders]
        relations.append([intent.credit.get(term, 0) for term in self._terms])
        relations.append([max(0.0, intent.credit.get(term, 0) - now.done.get(term, 0)) for term in self._terms])
        scalars = [
            *(action.kind == known for known in _KINDS),
            *(math.log1p(now.gain(state, action, intent.credit)), math.log1p(now.worth(intent.credit))),
            *(intent.sends, intent.harms, at in state.derive(in_wrong_rows, rules), leads_away(state, element)),
            *(self._goal.says(element.label), bool(element.name) and element.name in state.goal, not element.name),
            *(bool(element.name) and f'"{element.name}"' in state.goal, action.point is not None),
            *(flag in element.states for flag in ("pressable", "hoverable", "readonly", "pressed")),
            *(
                self._earlier is not None and action.target not in self._earlier,
                bool(now.form) and now.form == element.form,
            ),
            state.derive(answers, rules).get(value, 0) if action.kind == "stop" else 0,
            *self._typing(action, at, element),
            *self._repeating(action, element),
        ]
        told = value if action.kind in ("press", "scroll", "check") or action.point else ""
        own = [f"{action.kind}:{told}"[:20], *(words(element.name)[:3] or element.name[:1]), *words(kind)]
        return scalars, relations, own

    def _typing(self, action: Action, at: int, element: Element) -> list[float]:
        state, value, rules = self._state, action.value or "", self._goal.rules
        fill = state.derive(field_values, rules).get(at, {}).get(value)
        sure = [given.text for given in self._goal.values if given.confidence >= 0.7]
        in_turn = fill and fill.source in sure and self._fields.index(at) == sure.index(fill.source)
        return [
            *((fill.fit, fill.copied, fill.source in sure, fill.source != value) if fill else (0, 0, 0, 0)),
            bool(in_turn),
            bool(value) and any(other.value == value for other in state.elements if other is not element),
            bool(value) and any(earlier.value == value for earlier in state.history),
            bool(value) and phrase(value) in phrase(state.goal),
            bool(value) and any(fold(other.label) == fold(value) for other in state.elements),
            math.log1p(len(value.split())) / 2,
            bool(element.value) and element.value in state.goal,
        ]

    def _repeating(self, action: Action, element: Element) -> list[float]:
        history, last = self._state.history, self._state.action
        alike = self._used.count((action.kind, element.role, element.label.partition(" ")[0]))
        return [
            min(history.count(action), 3) / 2,
            action.target is not None and any(earlier.target == action.target for earlier in history),
            action.target is not None and any(earlier.to == action.target for earlier in history),
            *(last == action, last is not None and last.kind == action.kind),
            *(action.target in self._now.edits, action.target in self._now.served, min(alike, 4) / 3),
            *compared.against(alike, self._state.goal)[:3],
        ]


def _used(state: State) -> tuple[tuple[str, str, str], ...]:
    """The kinds of thing done so far."""
    if state.previous is None or state.action is None:
        return ()
    element = state.acted_on or _NOTHING
    return (*state.previous.derive(_used), (state.action.kind, element.role, element.label.partition(" ")[0]))


def _label(state: State, action: Action) -> str:
    if action.kind == "select":
        return action.value or ""
    element = state.observation.element(action.target)
    return describe(element)[:60] if element else ""


def _likeness(state: State, actions: Sequence[Action], rules: Rules) -> NDArray[np.float32]:
    """By embeddings: each label against the goal's nearest word, and against the whole goal."""
    labels = [_label(state, action) for action in actions]
    if not any(labels):
        return np.zeros((len(actions), 4), np.float32)
    weights = read_goal(state.goal, rules).weights
    asked = [word for word, term in zip(*_goal_words(state.goal), strict=True) if weights.get(term, 0) >= 1] or [""]
    vectors = state.embed([*labels, state.goal, *asked])
    # Rounded, because a vector's last digits depend on the batch that it was in.
    alike = np.round(vectors[: len(labels)] @ vectors[len(labels) :].T, 2) * np.array(list(map(bool, labels)))[:, None]
    whole, by_word = alike[:, 0], alike[:, 1:]
    nearest = np.where(by_word >= by_word.max(axis=0), by_word, 0).max(axis=1)
    return 2 * np.stack([whole, whole - whole.max(), by_word.max(axis=1), nearest], axis=1).astype(np.float32)


def _shift(goal: str, source: NDArray[np.float32], destination: NDArray[np.float32]) -> NDArray[np.float32]:
    """How far a drag moves its element, among its like and on the page."""
    moved = destination - source
    steps = np.round(10 * moved[:, compared.PLACE])
    columns = (
        *(np.sign(steps), np.abs(steps) == 1, np.isin(np.abs(steps), compared.goal_numbers(goal))),
        source[:, compared.RANK] == destination[:, compared.PLACE],
        *(moved[:, axis] for axis in (compared.ACROSS, compared.DOWN)),
        *(np.abs(moved[:, axis]) for axis in (compared.ACROSS, compared.DOWN)),
    )
    return np.stack(columns, axis=1).astype(np.float32)


def _situation(state: State, rules: Rules) -> list[float]:
    now, page, goal = state.derive(progress, rules), state.observation, read_goal(state.goal, rules)
    fields = [element for element in state.elements if takes_a_value(element)]
    steps, kind = len(state.history), state.action and state.action.kind
    earlier = set(state.previous.observation.text.split("\n")) if state.previous else {state.goal}
    news = (compared.number_in(line) for line in page.text.split("\n") if line not in earlier)
    held = (compared.number_in(field.value) for field in fields)
    listed = [
        [number for at in members if (number := compared.number_in(state.elements[at].name)) is not None]
        for members in state.derive(compared.twins)
    ]
    # A stop leaves the page as the step before it did.
    last = state.previous if state.previous and kind == "stop" else state
    changed = last.previous is None or last.derive(changed_the_page)
    return [
        *(now.coverage, now.unsent, now.sent, now.feedback, changed, min(now.cost, 1) * 3, now.acted),
        *(now.wants_more, now.leaves_undone, goal.asks, goal.writes, bool(state.derive(unseen_values, rules))),
        *(page.terminated, bool(page.held), page.wrote, page.busy, bool(page.error), page.status >= 400),
        *(steps == 0, steps == 1, steps == 2, min(steps, 15) / 10, math.log1p(len(state.elements)) / 4),
        *(kind == known for known in _KINDS),
        *(min(sum(not field.value for field in fields), 4) / 2, any(not e.operable for e in state.elements)),
        min(sum(not e.states.isdisjoint(("checked", "selected")) for e in state.elements), 6) / 3,
        *compared.against(next((number for number in news if number is not None), None), state.goal),
        *compared.against(next((number for number in held if number is not None), None), state.goal),
        any(len(numbers) > 2 and all(a <= b for a, b in pairwise(numbers)) for numbers in listed),
    ]
