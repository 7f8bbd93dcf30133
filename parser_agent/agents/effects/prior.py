"""EffectsPrior: the judge's chance that a move is on the way to the goal, asked before the move is tried."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from parser_agent.action_space.ranking import Macro, distant_macros, relevance
from parser_agent.agents.effects.contest import as_a_macro, unmet_words
from parser_agent.agents.effects.discounts import EDITS, directness, ease, likelihood
from parser_agent.agents.effects.judge import rounded
from parser_agent.agents.effects.judged_prior import JudgedPrior
from parser_agent.agents.effects.settings import Discounts, Weights
from parser_agent.agents.effects.texts import chance_of_text, filled, typing_actions
from parser_agent.core.action import Action, secret_in
from parser_agent.core.search import Candidate
from parser_agent.core.site_map import Move, SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.moves import moves_of, telling_moves_of
from parser_agent.dom_encoder.transcript import told
from parser_agent.support.settings import checked


@checked("prior.")
@dataclass
class EffectsPrior(JudgedPrior):
    """Ranks this page's controls and the whole map's by their words, and has the judge read the best."""

    weights: Weights = field(default_factory=Weights)
    discounts: Discounts = field(default_factory=Discounts)

    def _proposals(self, state: State) -> Sequence[Action]:
        answers = (Action("stop", value=text) for text in self._answers(state))
        return [*typing_actions(self.judge, state, self.reading), *answers]

    def _weights_of(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        macros = [as_a_macro(state, action) for action in actions]
        scores = self._relevance(state, macros)
        worths = [
            self._worth(state, macro) * directness(state, action, self.discounts)
            for action, macro in zip(actions, macros, strict=True)
        ]
        ranked = sorted(range(len(actions)), key=lambda at: -scores[at])
        weights = [self.weights.unread * (self.weights.least_relevance + score) for score in scores]
        bearings = {at: self._bearing(score) for at, score in self._to_read(state, actions, ranked, scores).items()}
        read, factors = [macros[at] for at in bearings], [bearings[at] * worths[at] for at in bearings]
        chances = self._chances(state, read, factors, self.reading.assessed)
        for (at, bearing), chance in zip(bearings.items(), chances, strict=True):
            weights[at] += chance * bearing
        for at, least in zip(ranked, self.weights.by_words, strict=False):
            weights[at] = max(weights[at], least * min(1, scores[at]))
        done, answers = self._done(state), self._answers(state)
        for at, action in enumerate(actions):
            if action.kind == "stop":
                weights[at] = self.weights.unread + (done if action.value is None else answers.get(action.value, 0))
            else:
                weights[at] *= (1 - done) * worths[at]
        return list(map(rounded, weights))

    def _to_read(
        self, state: State, actions: Sequence[Action], ranked: Sequence[int], scores: Sequence[float]
    ) -> dict[int, float]:
        """The places of the actions that the judge skims, each with the relevance that it is then given."""
        new = [at for at in ranked if _follows_on(state, actions[at])]
        texts = [at for at in ranked if actions[at].kind == "type" and actions[at].value]
        read = {at: scores[at] for at in (*ranked[: self.reading.near], *new[: self.reading.new], *texts)}
        for at in new:
            if at in read and not _is_in_the_menu(state, actions[at]):
                read[at] = max(read[at], self.weights.following_on)
        return read

    def _ways_by(self, state: State, site_map: SiteMap) -> Sequence[Candidate[tuple[Action, ...]]]:
        """The paths to the map's controls that are not on this page."""
        goal, discounts = state.goal, self.discounts
        distant = [
            macro
            for macro in distant_macros(state, site_map)
            if macro.goes_on or directness(state, macro.actions[0], discounts) == 1
        ]
        if not distant:
            return ()
        scored = zip(distant, self._relevance(state, distant), strict=True)
        best = sorted(scored, key=lambda pair: -pair[1] * ease(goal, pair[0], discounts))[: self.reading.distant]
        macros, worths = [], []
        for unfilled, score in best:
            for macro in filled(self.judge, goal, unfilled):
                macros.append(macro)
                worths.append(self._bearing(score) * ease(goal, macro, discounts) * self._worth(state, macro))
        not_done = 1 - self._done(state)
        chances = self._chances(state, macros, worths, self.reading.assessed_distant)
        return [
            Candidate(macro.actions, rounded(chance * not_done * worth))
            for macro, chance, worth in zip(macros, chances, worths, strict=True)
        ]

    def _chances(self, state: State, macros: Sequence[Macro], worths: Sequence[float], most: int) -> list[float]:
        """That each is on the way. The judge skims them all, and assesses those that would then be tried first."""
        so_far = state.derive(telling_moves_of)
        transcripts = [told((*so_far, *macro.moves), "next") for macro in macros]
        chances = self.judge.skim(state.goal, transcripts)
        best = sorted(range(len(macros)), key=lambda at: -chances[at] * worths[at])[:most]
        best = [at for at in best if chances[at] * worths[at] >= self.reading.least_assessed]
        for at, found in zip(best, self.judge.assess(state.goal, [transcripts[at] for at in best]), strict=True):
            chances[at] = found.on_track
        for at, macro in enumerate(macros):
            if macro.guessed:
                chances[at] *= self.discounts.guessed
        return chances

    def _relevance(self, state: State, macros: Sequence[Macro]) -> list[float]:
        """To the words of the goal that the path has not met."""
        return relevance(
            state, macros, unmet_words(state, self.judge, self.reading.met), state.goal, self.reading.ranking
        )

    def _bearing(self, score: float) -> float:
        """What a relevance multiplies the judge's chance by."""
        return self.weights.unrelated + (1 - self.weights.unrelated) * min(1, score)

    def _worth(self, state: State, macro: Macro) -> float:
        """What the kind of its last action, and any text that it types, multiply the judge's chance by."""
        return likelihood(state, macro.actions[-1], self.discounts) * self._fit_of_text(state, macro.moves[-1])

    def _fit_of_text(self, state: State, move: Move) -> float:
        """The goal's words look promising in any field, so the judge is asked whether they are meant for this one."""
        if move.verb != "type" or not move.value or secret_in(move.value):
            return 1
        fit = min(1, self.weights.unasked_text + self.weights.asked_text * chance_of_text(self.judge, state.goal, move))
        if any(earlier.verb == "type" and earlier.value == move.value for earlier in state.derive(moves_of)):
            fit *= self.discounts.typed_before
        return fit


def _follows_on(state: State, action: Action) -> bool:
    """Whether words cannot rank it: it is what the last step brought, what sends an edit, or in the site's menu."""
    element, last = state.observation.element(action.target), state.action
    if element is None or "guessed" in element.states or action.kind not in ("click", "press"):
        return False
    if action.kind == "press":
        return last is not None and last.kind == "type" and last.target == action.target
    if state.previous is None:
        return "navigation" in element.states
    if last and last.kind in EDITS and state.acted_on and element.role == "button":
        return element.form == state.acted_on.form
    was = state.previous.observation.element(action.target)
    return was is None or not was.operable or "navigation" in element.states


def _is_in_the_menu(state: State, action: Action) -> bool:
    element = state.observation.element(action.target)
    return element is not None and "navigation" in element.states
