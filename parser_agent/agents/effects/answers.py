"""Answers to a goal that asks a question: read from the page's most fitting passages, and never made up."""

from parser_agent.agents.effects.judge import Judge
from parser_agent.agents.effects.passages import passages_of
from parser_agent.core.state import State
from parser_agent.dom_encoder.transcript import ANSWER_QUESTION, CHANGE_QUESTION
from parser_agent.models.reading_model import answer_from
from parser_agent.support.words import terms

_LEAST_SHARED = 0.3
"""The share of the question's words that a passage must have."""
_MOST_RANKED = 20
"""So many such passages are compared by embeddings."""
_MOST_READ = 3
"""The reading model is given so many."""


def asks_for_an_answer(judge: Judge, goal: str) -> bool:
    answer, change = judge.assess(goal, [ANSWER_QUESTION, CHANGE_QUESTION])
    return answer.on_track >= max(0.5, change.on_track)


def answers_of(state: State) -> dict[str, float]:
    """Each with its chance. Use it through `state.derive`."""
    sought, found = terms(state.goal), dict[str, float]()
    shared = {one: len(sought & terms(one)) / (len(sought) or 1) for one in passages_of(state.observation)}
    if not (near := sorted((one for one in shared if shared[one] >= _LEAST_SHARED), key=lambda one: -shared[one])):
        return found
    vectors = state.embed([state.goal, *near[:_MOST_RANKED]])
    fit = {one: shared[one] + float(likeness) for one, likeness in zip(near, vectors[1:] @ vectors[0], strict=False)}
    for passage in sorted(fit, key=lambda one: -fit[one])[:_MOST_READ]:
        text, chance = answer_from(passage, state.goal) or ("", 0.0)
        start = passage.lower().find((text := text.rstrip(".,")).lower())
        # The question's own words are no answer, and may be on the page only because the path typed them.
        if start >= 0 and terms(text) - sought:
            shown = passage[start : start + len(text)]
            found[shown] = max(chance, found.get(shown, 0.0))
    return found
