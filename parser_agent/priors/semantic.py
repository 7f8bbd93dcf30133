"""The heuristic prior, plus embeddings for labels that mean what the goal says in other words."""

from collections.abc import Sequence
from dataclasses import dataclass

from parser_agent.action_space.progress import progress
from parser_agent.core.action import Action
from parser_agent.core.search import require_number
from parser_agent.core.state import State, describe
from parser_agent.core.words import terms
from parser_agent.priors.heuristic import HeuristicPrior, softmax

_UNRELATED = 0.15
"""The similarity of two texts that have nothing to do with each other."""
_MOST_EMBEDDED = 300


@dataclass
class SemanticPrior(HeuristicPrior):
    weight: float = 4.0

    def __post_init__(self) -> None:
        require_number("prior.weight", self.weight, 0)

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        return self.weigh_many([(state, actions)])[0]

    def weigh_many(self, batch: Sequence[tuple[State, Sequence[Action]]]) -> Sequence[Sequence[float]]:
        tables = [self.logits(state, actions) for state, actions in batch]
        pairs = [
            (logits, at, state.derive(_unmet_words), label)
            for (state, actions), logits in zip(batch, tables, strict=True)
            for at in sorted(range(len(actions)), key=logits.__getitem__, reverse=True)[:_MOST_EMBEDDED]
            if (label := _label(state, actions[at]))
        ]
        if pairs:
            vectors = batch[0][0].embed([text for *_, wanted, label in pairs for text in (wanted, label)])
            for (logits, at, *_), similarity in zip(pairs, (vectors[::2] * vectors[1::2]).sum(axis=1), strict=True):
                # Rounded, because a vector's last digits depend on the batch that it was in.
                logits[at] += self.weight * max(0.0, round(float(similarity), 3) - _UNRELATED)
        return [softmax(logits) for logits in tables]


def _label(state: State, action: Action) -> str:
    element = state.observation.element(action.target)
    if element is None or action.kind in ("press", "scroll"):
        return ""
    return action.value or "" if action.kind == "select" else describe(element)


def _unmet_words(state: State) -> str:
    met = {term for term, credit in state.derive(progress).done.items() if credit > 0.6}
    return " ".join(word for word in state.goal.split() if not terms(word) & met) or state.goal
