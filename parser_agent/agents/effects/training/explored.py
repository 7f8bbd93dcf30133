"""What searches came to, as near misses for any demonstration: wrong writes, and pages that lead nowhere."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from parser_agent.agents.effects.training.lessons import Actions, undated_outcome
from parser_agent.agents.effects.training.pairs import Pair
from parser_agent.agents.effects.training.tours import Tour
from parser_agent.core.action import Action
from parser_agent.core.site_map import Move
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data
from parser_agent.dom_encoder.summary import summary_moves
from parser_agent.dom_encoder.summary_text import is_a_write, summarised
from parser_agent.support.words import phrase, terms

_NEAREST = 5
_MISSES = 2
"""For each demonstration, so many are drawn from the nearest."""


def explored_reviews(tour: Tour, rng: random.Random) -> Iterator[Pair]:
    """A path is right if it changes just what the demonstration does, and unknown if it only reads alike."""
    ends = {
        str(moves := summary_moves(end)): (moves, undated_outcome(end)) for end in tour.explored if changes_data(end)
    }
    words = {key: terms(summarised("", moves)) for key, (moves, _) in ends.items()}
    for demonstration, end in (one for one in tour.shown if one.demonstration.kind == "change"):
        goal, wanted, gist = rng.choice(demonstration.goals), undated_outcome(end), _gist(summary_moves(end))
        right = [moves for moves, outcome in ends.values() if outcome == wanted]
        wrong = [key for key, (moves, outcome) in ends.items() if outcome != wanted and _gist(moves) != gist]
        nearest = sorted(wrong, key=lambda key: -len(words[key] & terms(goal)))[:_NEAREST]
        for key in rng.sample(nearest, min(_MISSES, len(nearest))):
            moves, outcome = ends[key]
            yield Pair(goal, summarised(goal, moves), False, None if outcome <= wanted else False)
        for moves in rng.sample(right, min(_MISSES, len(right))) or [summary_moves(end)]:
            yield Pair(goal, summarised(goal, moves), True, True)


def _gist(moves: Sequence[Move]) -> object:
    """What it enters, and to which kinds of record it writes. A new id or a time makes two such outcomes differ."""
    heads = (result.partition(" : ")[0] for move in moves for result in move.results)
    entered = {(move.label, phrase(move.value)) for move in moves if move.value}
    return entered, {head for head in heads if is_a_write(head)}, not entered and moves[-1][1:3]


class Byways:
    """The explored states as a tree, in which a prior can wander as it would in a search."""

    def __init__(self, explored: Sequence[State]) -> None:
        self._children: defaultdict[Actions, dict[Action, State]] = defaultdict(dict)
        for state in explored:
            if state.action and not state.observation.awaits_reply:
                self._children[state.history[:-1]][state.action] = state

    def turn_off(self, state: State, wrong: Mapping[Action, float], rng: random.Random) -> State | None:
        """Where one of these actions leads, drawn by its weight. None if no search took any."""
        known = [action for action in self._children[state.history] if action in wrong]
        if not known:
            return None
        return self._children[state.history][rng.choices(known, [wrong[action] for action in known])[0]]
