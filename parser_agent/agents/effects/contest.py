"""Contest: a state's macro-actions in three heats. The ranker picks those that the judge skims, and then assesses."""

from collections.abc import Sequence
from math import log

from parser_agent.action_space.ranking import Macro, distant_macros, relevance
from parser_agent.agents.effects.cues import Cueing, add_standing
from parser_agent.agents.effects.judge import Judge, chance
from parser_agent.agents.effects.settings import Reading
from parser_agent.agents.effects.texts import filled
from parser_agent.core.action import EDITS, Action
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.moves import intended_in, telling_moves_of, transcript_of
from parser_agent.dom_encoder.transcript import told
from parser_agent.models.ranker import Ranker

_SUREST = 0.9999
_LOGIT_SCALE = 4
"""So that a logit is about as large as the other cues."""


class Contest:
    """`cues` has a row for each of the `macros`, and each heat adds to it."""

    def __init__(
        self,
        state: State,
        judge: Judge,
        scored: Sequence[tuple[Macro, float]],
        reading: Reading,
        sizes: tuple[int, int],
    ) -> None:
        self._state, self._judge, self._reading = state, judge, reading
        self._skimmed, self._assessed = sizes
        self.macros = [macro for macro, _ in scored]
        (found,) = judge.assess(state.goal, [state.derive(transcript_of)])
        cueing = Cueing(state, judge, found, unmet_words(state, judge, reading))
        self.cues = cueing.of(self.macros, [score for _, score in scored])

    @classmethod
    def on_the_page(cls, state: State, actions: Sequence[Action], judge: Judge, reading: Reading) -> "Contest":
        scored = _with_relevance(state, [as_a_macro(state, action) for action in actions], judge, reading)
        return cls(state, judge, scored, reading, (reading.near, reading.assessed))

    @classmethod
    def on_the_map(cls, state: State, site_map: SiteMap, judge: Judge, reading: Reading) -> "Contest":
        """Of those that lead to the most relevant controls beyond this page."""
        scored = _with_relevance(state, list(distant_macros(state, site_map)), judge, reading)
        best = sorted(scored, key=lambda pair: -pair[1])[: reading.distant]
        whole = [(macro, score) for unfilled, score in best for macro in filled(judge, state.goal, unfilled)]
        return cls(state, judge, whole, reading, (reading.distant, reading.assessed_distant))

    def chances(self, ranker: Ranker) -> list[float]:
        """That the path is right so far, and that each is a right next step."""
        self.skim(ranker)
        self.assess(ranker)
        return list(map(chance, ranker(self.cues)))

    def skim(self, ranker: Ranker) -> None:
        best = _best(ranker(self.cues), self._skimmed, 0)
        chances = self._judge.skim(self._state.goal, self._transcripts(best))
        self._note("skim", dict(zip(best, chances, strict=True)))

    def assess(self, ranker: Ranker) -> None:
        best = _best(ranker(self.cues), self._assessed, self._reading.least_assessed)
        found = self._judge.assess(self._state.goal, self._transcripts(best))
        self._note("assessment", {at: one.on_track for at, one in zip(best, found, strict=True)})

    def _transcripts(self, places: Sequence[int]) -> list[str]:
        so_far = self._state.derive(telling_moves_of)
        return [told((*so_far, *self.macros[at].moves), "next") for at in places]

    def _note(self, heat: str, chances: dict[int, float]) -> None:
        add_standing(self.cues, heat, {at: _logit(one) / _LOGIT_SCALE for at, one in chances.items()})
        edits = (one for at, one in chances.items() if self.macros[at].actions[-1].kind in EDITS)
        shared = {f"after the {heat}": 1.0, f"best edit's {heat}": max(edits, default=0.0)}
        for row in self.cues:
            row |= shared


def _best(logits: Sequence[float], most: int, least_chance: float) -> list[int]:
    ranked = sorted(range(len(logits)), key=lambda at: -logits[at])
    return [at for at in ranked[:most] if chance(logits[at]) >= least_chance]


def _logit(share: float) -> float:
    share = min(max(share, 1 - _SUREST), _SUREST)
    return log(share / (1 - share))


def _with_relevance(state: State, macros: Sequence[Macro], judge: Judge, reading: Reading) -> list[tuple[Macro, float]]:
    scores = relevance(state, macros, unmet_words(state, judge, reading), state.goal, reading.ranking)
    return list(zip(macros, scores, strict=True))


def unmet_words(state: State, judge: Judge, reading: Reading) -> str:
    """The goal, with spaces in place of the words that the path has met."""
    unmet = list(state.goal)
    for start, end, share in judge.assess(state.goal, [state.derive(transcript_of)])[0].met:
        if share >= reading.met:
            unmet[start:end] = " " * (end - start)
    return "".join(unmet)


def as_a_macro(state: State, action: Action) -> Macro:
    element, move = state.observation.element(action.target), intended_in(state, action)
    if element is None:
        return Macro((action,), (move,))
    return Macro((action,), (move,), element.hint, guessed="guessed" in element.states and action.kind != "hover")
