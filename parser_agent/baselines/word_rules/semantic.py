"""The heuristic prior, plus embeddings for labels that mean what the goal says in other words."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from parser_agent.baselines.word_rules.prior import HeuristicPrior, softmax
from parser_agent.baselines.word_rules.progress import progress
from parser_agent.baselines.word_rules.rules import Changes, Rules, rules_of
from parser_agent.core.action import Action
from parser_agent.core.state import State, describe
from parser_agent.support.settings import Amount, checked
from parser_agent.support.words import terms

_UNRELATED = 0.15
"""The similarity of two texts that have nothing to do with each other."""
_MOST_EMBEDDED = 300


@checked("prior.")
@dataclass
class SemanticPrior(HeuristicPrior):
    """The word rules, plus the likeness of embeddings, for labels that share no word with the goal."""

    weight: Amount = 4.0
    """What an embedding's likeness adds to an action's logit."""
    word_rules: Changes | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        rules_of(self.word_rules)

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        return self.weigh_many([(state, actions)])[0]

    def weigh_many(self, batch: Sequence[tuple[State, Sequence[Action]]]) -> Sequence[Sequence[float]]:
        tables = [self.logits(state, actions) for state, actions in batch]
        pairs = [
            (logits, at, state.derive(_unmet_words, self._word_rules), label)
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


def _unmet_words(state: State, rules: Rules) -> str:
    met = {term for term, credit in state.derive(progress, rules).done.items() if credit > rules.weights.progress.met}
    return " ".join(word for word in state.goal.split() if not terms(word) & met) or state.goal
