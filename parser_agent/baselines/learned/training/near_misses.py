"""Wrong submissions that cost no search: a right one, under a goal that asks for something slightly different.

A good teacher seldom fails, so without these the value learns to believe whatever the policy does.
"""

import random
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import islice

from parser_agent.baselines.learned.judge import actions_of
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.action import Target
from parser_agent.core.observation import Observation
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.support.words import phrase

_TOKEN = re.compile(r"-?\w+|\s+|\W")
_LEAST_SHARED = 0.7
"""Two goals that share less of their words may be paraphrases."""
_MOST_TRIED = 6
_MOST_KEPT = 2
_RECOGNISABLE = 15
"""A text of so many characters that begins the goal counts as the goal, cut short."""


def near_misses(
    won: State, other_goals: Iterable[str], encoder: Encoder, rules: Rules, rng: random.Random
) -> list[list[State]]:
    """Each as its states from the first. `other_goals` are the same task's on other seeds."""
    path = path_to(won)
    goals = sorted({goal for other in other_goals for goal in _with_one_change(won.goal, other)})
    retold = (_retold(path, goal, encoder, rules) for goal in rng.sample(goals, min(_MOST_TRIED, len(goals))))
    return list(islice(filter(None, retold), _MOST_KEPT))


def _with_one_change(goal: str, other: str) -> list[str]:
    """Nothing if the two are worded too differently: then a difference may be a paraphrase."""
    own, others = _TOKEN.findall(goal), _TOKEN.findall(other)
    matcher = SequenceMatcher(None, own, others, autojunk=False)
    return [
        "".join([*own[:a], *others[c:d], *own[b:]])
        for kind, a, b, c, d in (matcher.get_opcodes() if matcher.ratio() >= _LEAST_SHARED else ())
        if kind == "replace" and (new := phrase("".join(others[c:d]))).strip() and new not in phrase(goal)
    ]


def _retold(path: Sequence[State], goal: str, encoder: Encoder, rules: Rules) -> list[State]:
    """Nothing if no search could take these steps under that goal, such as typing a value that it does not give."""
    states = [encoder.encode(_restated(path[0].observation, path[0].goal, goal), goal)]
    for state in path[1:]:
        assert state.action is not None
        ends = (_in(states[-1], path[len(states) - 1], end) for end in (state.action.target, state.action.to))
        action = replace(state.action, target=next(ends), to=next(ends))
        if action not in actions_of(states[-1], rules):
            return []
        states.append(encoder.encode(_restated(state.observation, state.goal, goal), goal, states[-1], action))
    return states


def _in(retold: State, original: State, target: Target | None) -> Target | None:
    return target if (at := original.observation.find(target)) is None else retold.observation.targets[at]


def _restated(page: Observation, old: str, new: str) -> Observation:
    """A page may show its goal, whole or cut short, and the old one would give the change away."""

    def restate(text: str) -> str:
        is_cut = _RECOGNISABLE <= len(text) < len(old) and old.startswith(text)
        return new[: len(text)] if is_cut else text.replace(old, new)

    elements = tuple(one._replace(name=restate(one.name), context=restate(one.context)) for one in page.elements)
    return replace(page, text=restate(page.text), elements=elements)
