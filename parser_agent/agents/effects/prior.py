"""EffectsPrior: the judge's chance that a move is on the way to the goal, asked before the move is tried."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod

from parser_agent.agents.effects.account import Move, told
from parser_agent.agents.effects.answers import answers_of, asks_for_an_answer
from parser_agent.agents.effects.detours import directness
from parser_agent.agents.effects.judge import judge_of
from parser_agent.agents.effects.moves import account_of, intended_in, moves_of, telling_moves_of, wordings_of
from parser_agent.agents.effects.reach import Way, distant_ways, relevance, takes_a_number
from parser_agent.core.action import Action, secret_in
from parser_agent.core.quotes import quoted_spans
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.search import Candidate
from parser_agent.core.state import State
from parser_agent.support.words import terms

_MOST_FIELDS, _MOST_WAYS = 30, 40
_MOST_NEAR, _MOST_NEW, _MOST_DISTANT = 40, 40, 50
"""How many the judge skims: of the page's actions, of those that the last step brought, and of the map's ways."""
_MOST_ASSESSED = 5
_UNREAD, _EACH_STEP, _THROUGH_A_STRANGER = 0.002, 0.92, 0.45
_UNRELATED, _FOLLOWING_ON, _UNASKED_TEXT, _TYPED_BEFORE = 0.25, 0.6, 0.15, 0.15
_BY_WORDS = (0.25, 0.2, 0.15, 0.1)
_NUMBER = re.compile(r"(?<!\w)-?\d+(?:\.\d+)?")
_EDITS = ("type", "select", "check")


@dataclass(frozen=True)
class EffectsPrior(PriorPolicy):
    checkpoint: str | None = None

    def propose(self, state: State) -> Sequence[Action]:
        return [*self._typing(state), *(Action("stop", value=text) for text in self._answers(state))]

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        near = [_way_of(state, action) for action in actions]
        scores = relevance(state, near, self._unmet(state))
        ranked = sorted(range(len(actions)), key=lambda at: -scores[at])
        new = [at for at in ranked if _follows_on(state, actions[at])]
        given = [at for at in ranked if actions[at].kind == "type" and actions[at].value]
        read = list(dict.fromkeys([*ranked[:_MOST_NEAR], *new[:_MOST_NEW], *given]))
        weights = [_UNREAD * (0.1 + score) for score in scores]
        worths = [_worth_a_try(state, action) * directness(state, action) for action in actions]
        for at in given:
            worths[at] *= self._belongs(state, near[at].moves[-1])
        following = {at for at in new if not _is_in_the_menu(state, actions[at])}
        bearings = [_bearing(max(scores[at], _FOLLOWING_ON * (at in following))) for at in read]
        shares = [bearing * worths[at] for at, bearing in zip(read, bearings, strict=True)]
        chances = self._chances(state, [near[at] for at in read], shares)
        for at, chance, bearing in zip(read, chances, bearings, strict=True):
            weights[at] += chance * bearing
        # The judge has blind spots, so what shares most with the goal is tried whatever it says.
        for place, at in enumerate(ranked[: len(_BY_WORDS)]):
            weights[at] = max(weights[at], _BY_WORDS[place] * min(1, scores[at]))
        done, answers = self._done(state), self._answers(state)
        for at, action in enumerate(actions):
            if action.kind == "stop":
                weights[at] = _UNREAD + (done if action.value is None else answers.get(action.value, 0))
            else:
                weights[at] *= (1 - done) * worths[at]
        state.derive(_weighed).update(zip(actions, weights, strict=True))
        return weights

    def ways(self, state: State) -> Sequence[Candidate[tuple[Action, ...]]]:
        found: list[Candidate[tuple[Action, ...]]] = [
            Candidate((a,), weight, a.kind == "stop")
            for a, weight in state.derive(_weighed).items()
            if a != Action("stop")
        ]
        distant = [way for way in distant_ways(state) if way.goes_on or directness(state, way.actions[0]) == 1]
        scores = relevance(state, distant, self._unmet(state)) if distant else []
        best = sorted(range(len(distant)), key=lambda at: -scores[at] * _ease(state, distant[at]))[:_MOST_DISTANT]
        filled = [(way, scores[at]) for at in best for way in self._filled(state, distant[at])]
        done = self._done(state)
        worths = [
            _bearing(score)
            * _ease(state, way)
            * _worth_a_try(state, way.actions[-1])
            * self._belongs(state, way.moves[-1])
            for way, score in filled
        ]
        chances = self._chances(state, [way for way, _ in filled], worths)
        for (way, _), chance, worth in zip(filled, chances, worths, strict=True):
            found.append(Candidate(way.actions, chance * (1 - done) * worth))
        return sorted(found, key=lambda way: -way.prior)[:_MOST_WAYS]

    def _chances(self, state: State, ways: Sequence[Way], worths: Sequence[float]) -> list[float]:
        """The judge skims them all, and assesses those that would then be tried first."""
        judge, so_far = judge_of(self.checkpoint), state.derive(telling_moves_of)
        accounts = [told((*so_far, *way.moves), "next") for way in ways]
        chances = judge.skim(state.goal, accounts)
        best = sorted(range(len(ways)), key=lambda at: -chances[at] * worths[at])[:_MOST_ASSESSED]
        for at, found in zip(best, judge.assess(state.goal, [accounts[at] for at in best]), strict=True):
            chances[at] = found.on_track
        return [chance * (0.5 if way.guessed else 1) for chance, way in zip(chances, ways, strict=True)]

    def _belongs(self, state: State, move: Move) -> float:
        """The goal's words look promising in any field, so the judge is asked whether they are meant for this one."""
        if move.verb != "type" or secret_in(move.value):
            return 1
        (values,) = judge_of(self.checkpoint).values_for(state.goal, [(move.label, move.row)])
        is_used = any(earlier.verb == "type" and earlier.value == move.value for earlier in state.derive(moves_of))
        chance = sum(share for text, share in values if move.value in (text, _number_in(text)))
        return min(1, _UNASKED_TEXT + 1.5 * chance) * (_TYPED_BEFORE if is_used else 1)

    def _unmet(self, state: State) -> str:
        (here,) = judge_of(self.checkpoint).assess(state.goal, [state.derive(account_of)])
        kept = list(state.goal)
        for start, end, chance in here.met:
            kept[start:end] = " " * (end - start) if chance >= 0.5 else kept[start:end]
        return "".join(kept)

    def _filled(self, state: State, way: Way) -> Iterator[Way]:
        action, move = way.actions[-1], way.moves[-1]
        if action.kind != "type":
            yield way
            return
        (values,) = judge_of(self.checkpoint).values_for(state.goal, [(move.label, move.row)])
        for text in dict.fromkeys(_number_in(text) if way.takes_a_number else text for text, _ in values):
            yield Way((*way.actions[:-1], replace(action, value=text)), (*way.moves[:-1], move._replace(value=text)))

    def _typing(self, state: State) -> Iterator[Action]:
        page, wordings = state.observation, state.derive(wordings_of)
        fields = [at for at, element in enumerate(page.elements) if element.operable and "editable" in element.states]
        if len(fields) > _MOST_FIELDS:
            scores = relevance(state, [Way((), (Move("type", *wordings[at]),)) for at in fields], state.goal)
            fields = [at for _, at in sorted(zip(scores, fields, strict=True), reverse=True)[:_MOST_FIELDS]]
        quoted = [state.goal[start:end] for start, end in quoted_spans(state.goal)]
        quoted = [*quoted[:3], *filter(secret_in, quoted[3:])]
        secrets = [text for text in quoted if secret_in(text)]
        found = judge_of(self.checkpoint).values_for(state.goal, [wordings[at] for at in fields])
        for at, values in zip(fields, found, strict=True):
            texts = dict.fromkeys(
                [*(_number_in(t) if takes_a_number(page.elements[at]) else t for t, _ in values), *quoted]
            )
            if secrets and page.elements[at].is_password:
                texts = dict.fromkeys(secrets)
            yield from (Action("type", page.targets[at], text) for text in texts if text != page.elements[at].value)

    def _answers(self, state: State) -> dict[str, float]:
        return state.derive(answers_of) if asks_for_an_answer(judge_of(self.checkpoint), state.goal) else {}

    def _done(self, state: State) -> float:
        """No line meets a question before it answers."""
        judge = judge_of(self.checkpoint)
        return (
            0.0
            if asks_for_an_answer(judge, state.goal)
            else judge.assess(state.goal, [state.derive(account_of)])[0].done
        )


def _number_in(text: str) -> str:
    """Without its unit or its currency, if it holds one number."""
    return found[0] if len(found := _NUMBER.findall(text)) == 1 else text


def _weighed(state: State) -> dict[Action, float]:
    """The weights before they are made to sum to 1, so that those of two states compare."""
    return {}


def _way_of(state: State, action: Action) -> Way:
    element = state.observation.element(action.target)
    guessed = bool(element and "guessed" in element.states and action.kind != "hover")
    return Way((action,), (intended_in(state, action),), element.hint if element else "", guessed)


def _follows_on(state: State, action: Action) -> bool:
    """Words cannot rank these: what the last step brought, what sends an edit, and the site's menu."""
    element, before = state.observation.element(action.target), state.previous
    if (
        element is None
        or ("guessed" in element.states and action.kind != "hover")
        or action.kind not in ("click", "press")
    ):
        return False
    if action.kind == "press":
        return bool(state.action and state.action.kind == "type" and state.action.target == action.target)
    if before is None:
        return "navigation" in element.states
    was, edited = before.observation.element(action.target), state.acted_on
    if state.action and state.action.kind in _EDITS and edited and element.role == "button":
        return element.form == edited.form
    return was is None or not was.operable or "navigation" in element.states


def _is_in_the_menu(state: State, action: Action) -> bool:
    element = state.observation.element(action.target)
    return element is not None and "navigation" in element.states


def _ease(state: State, way: Way) -> float:
    """The survey's way may lead through some record, which is seldom the one that the goal means."""
    sought = terms(state.goal)
    strangers = (len(move.label.split()) > 2 and not terms(move.label) & sought for move in way.moves[:-1])
    return prod(_THROUGH_A_STRANGER if is_a_stranger else _EACH_STEP for is_a_stranger in strangers)


def _bearing(relevance: float) -> float:
    """The judge's chances are too even to rank by alone."""
    return _UNRELATED + (1 - _UNRELATED) * min(1, relevance)


def _worth_a_try(state: State, action: Action) -> float:
    """The judge reads all these as a click, or has never met them."""
    element = state.observation.element(action.target)
    if action in state.history[-3:] and action.kind != "scroll":
        return 0.05
    is_again = state.action is not None and state.action.kind in _EDITS and state.action.target == action.target
    if action.kind == "press":
        return (1 if action.value == "Enter" else 0.4) if is_again else 0.01
    if is_again:
        return 0.05
    if action.kind == "click" and element and "editable" in element.states:
        return 0.05
    if action.kind in ("double_click", "right_click"):
        return 0.4
    if action.kind == "type" and not action.value:
        return 0.05
    return 0.05 if action.kind in ("scroll", "back", "wait", "drag", "click_away") or action.point else 1
