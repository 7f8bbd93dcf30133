"""Contest: a state's macro-actions in two heats. The ranker weighs them all, and the reviewer reads its best."""

from collections.abc import Sequence
from typing import NamedTuple

from parser_agent.action_space.ranking import Macro, distant_macros, relevance
from parser_agent.agents.effects.cues import Cueing
from parser_agent.agents.effects.reviewing_judge import ReviewingJudge
from parser_agent.agents.effects.settings import Reading
from parser_agent.agents.effects.texts import filled
from parser_agent.core.action import Action
from parser_agent.core.scoring import chance
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.moves import intended_in
from parser_agent.dom_encoder.summary import own_row, summary_moves
from parser_agent.dom_encoder.summary_text import choice_among, option_for

_MOST_FINALISTS = 20
"""The reviewer has learnt to choose among at most so many of the ranker's best."""
_LEAST_HOPE = 0.005
"""It is not asked if the best of them has less chance than this."""


class Final(NamedTuple):
    """The places of the macro-actions that the reviewer reads, and what it is asked."""

    places: list[int]
    choice: str


class Contest:
    """`cues` has a row for each of the `macros`."""

    def __init__(
        self, state: State, judge: ReviewingJudge, scored: Sequence[tuple[Macro, float]], reading: Reading
    ) -> None:
        self._state, self._judge = state, judge
        self.macros = [macro for macro, _ in scored]
        cueing = Cueing(state, judge, state.derive(_unmet_words, judge, reading.met))
        self.cues = cueing.of(self.macros, [score for _, score in scored])

    @classmethod
    def on_the_page(cls, state: State, actions: Sequence[Action], judge: ReviewingJudge, reading: Reading) -> "Contest":
        scored = _with_relevance(state, [_as_a_macro(state, action) for action in actions], judge, reading)
        return cls(state, judge, scored, reading)

    @classmethod
    def on_the_map(cls, state: State, site_map: SiteMap, judge: ReviewingJudge, reading: Reading) -> "Contest":
        """Of those that lead to the most relevant controls beyond this page."""
        scored = _with_relevance(state, list(distant_macros(state, site_map)), judge, reading)
        best = sorted(scored, key=lambda pair: -pair[1])[: reading.distant]
        whole = [(macro, score) for unfilled, score in best for macro in filled(judge, state.goal, unfilled)]
        return cls(state, judge, whole, reading)

    def chances(self) -> list[float]:
        """That the path is right so far, and that each is a right next step."""
        logits = self._judge.ranker(self.cues)
        if final := self.final(logits):
            corrections = self._judge.choose(self._state.goal, final.choice)
            # What the reviewer thinks of the best, it would think of the rest.
            shifts = dict.fromkeys(range(len(logits)), min(0, max(corrections)))
            shifts |= zip(final.places, corrections, strict=True)
            logits = [logit + shifts[at] for at, logit in enumerate(logits)]
        return list(map(chance, logits))

    def final(self, logits: Sequence[float]) -> Final | None:
        """As many of the ranker's best as fit, in the page's order. None if all are hopeless."""
        state, ranked = self._state, sorted(range(len(logits)), key=lambda at: -logits[at])
        if not ranked or chance(logits[ranked[0]]) < _LEAST_HOPE:
            return None
        options = {at: self._option(self.macros[at]) for at in ranked[:_MOST_FINALISTS]}
        places = sorted(ranked[: self._judge.reviewer.tokenise.options_that_fit(list(options.values()))])
        return Final(places, choice_among(state.goal, summary_moves(state), [options[at] for at in places]))

    def _option(self, macro: Macro) -> str:
        *way, last = macro.moves
        if not way and (at := self._state.observation.find(macro.actions[0].target)) is not None:
            last = last._replace(row=own_row(self._state, at))
        # A transcript tells these as it does a click.
        if macro.actions[-1].kind in ("hover", "double_click", "right_click"):
            last = last._replace(verb=macro.actions[-1].kind.replace("_", " "))
        return option_for(self._state.goal, (*way, last))


def _with_relevance(
    state: State, macros: Sequence[Macro], judge: ReviewingJudge, reading: Reading
) -> list[tuple[Macro, float]]:
    scores = relevance(state, macros, state.derive(_unmet_words, judge, reading.met), state.goal, reading.ranking)
    return list(zip(macros, scores, strict=True))


def _unmet_words(state: State, judge: ReviewingJudge, least: float) -> str:
    """The goal, with spaces in place of the words that the path has met."""
    unmet = list(state.goal)
    for start, end, share in judge.met(state):
        if share >= least:
            unmet[start:end] = " " * (end - start)
    return "".join(unmet)


def _as_a_macro(state: State, action: Action) -> Macro:
    element, move = state.observation.element(action.target), intended_in(state, action)
    if element is None:
        return Macro((action,), (move,))
    return Macro((action,), (move,), element.hint, guessed="guessed" in element.states and action.kind != "hover")
