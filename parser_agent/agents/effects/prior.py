"""EffectsPrior: the judge's chance that a move is on the way to the goal, asked before the move is tried."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from parser_agent.agents.effects.account import ANSWER_QUESTION, Move, told
from parser_agent.agents.effects.judge import judge_of
from parser_agent.agents.effects.moves import account_of, cells_of, changes_data, intended_in, moves_of, wordings_of
from parser_agent.agents.effects.reach import Way, distant_ways, relevance
from parser_agent.agents.quotes import quoted_spans
from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Observation
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.search import Candidate
from parser_agent.core.state import State

_MOST_FIELDS, _MOST_ANSWERS, _MOST_WAYS = 30, 24, 40
_MOST_NEAR, _MOST_NEW, _MOST_DISTANT = 16, 16, 32
"""How many the judge reads: of the page's actions, of those that the last step brought, and of the map's ways."""
_UNREAD, _EACH_STEP, _TURNING_BACK = 0.002, 0.97, 0.25
_UNRELATED, _FOLLOWING_ON, _UNASKED_TEXT = 0.25, 0.6, 0.25
_BY_WORDS = (0.25, 0.2, 0.15, 0.1)
_OPENING = ("click", "hover", "right_click", "double_click")


@dataclass(frozen=True)
class EffectsPrior(PriorPolicy):
    checkpoint: str | None = None

    def propose(self, state: State) -> Sequence[Action]:
        return [*self._typing(state), *self._answers(state)]

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        near = [_way_of(state, action) for action in actions]
        scores = relevance(state, near, self._unmet(state))
        ranked = sorted(range(len(actions)), key=lambda at: -scores[at])
        new = [at for at in ranked if _follows_on(state, actions[at])]
        given = [at for at in ranked if actions[at].kind in ("type", "stop") and actions[at].value]
        read = list(dict.fromkeys([*ranked[:_MOST_NEAR], *new[:_MOST_NEW], *given]))
        weights = [_UNREAD * (0.1 + score) for score in scores]
        for at, chance in zip(read, self._chances(state, [near[at] for at in read]), strict=True):
            is_menu = "navigation" in getattr(state.observation.element(actions[at].target), "states", ())
            weights[at] += chance * _bearing(max(scores[at], _FOLLOWING_ON if at in new and not is_menu else 0))
        # The judge has blind spots, so what shares most with the goal is tried whatever it says.
        for place, at in enumerate(ranked[: len(_BY_WORDS)]):
            weights[at] = max(weights[at], _BY_WORDS[place] * min(1, scores[at]))
        (here,) = judge_of(self.checkpoint).assess(state.goal, [state.derive(account_of)])
        for at, action in enumerate(actions):
            if action == Action("stop"):
                weights[at] = _UNREAD + here.done
            else:
                weights[at] *= (1 - here.done) * _worth_a_try(state, action)
                weights[at] *= self._belongs(state, near[at].moves[-1]) if at in given else 1
                weights[at] *= _TURNING_BACK if _turns_back(state, action) else 1
        state.derive(_weighed).update(zip(actions, weights, strict=True))
        return weights

    def ways(self, state: State) -> Sequence[Candidate[tuple[Action, ...]]]:
        found: list[Candidate[tuple[Action, ...]]] = [
            Candidate((a,), weight, a.kind == "stop")
            for a, weight in state.derive(_weighed).items()
            if a != Action("stop")
        ]
        distant = [way for way in distant_ways(state) if not _turns_back(state, way.actions[0])]
        scores = relevance(state, distant, self._unmet(state)) if distant else []
        best = sorted(range(len(distant)), key=lambda at: -scores[at])[:_MOST_DISTANT]
        filled = [(way, scores[at]) for at in best for way in self._filled(state, distant[at])]
        (here,) = judge_of(self.checkpoint).assess(state.goal, [state.derive(account_of)])
        for (way, score), chance in zip(filled, self._chances(state, [way for way, _ in filled]), strict=True):
            worth = _bearing(score) * _EACH_STEP ** len(way.actions) * _worth_a_try(state, way.actions[-1])
            found.append(Candidate(way.actions, chance * (1 - here.done) * worth * self._belongs(state, way.moves[-1])))
        return sorted(found, key=lambda way: -way.prior)[:_MOST_WAYS]

    def _chances(self, state: State, ways: Sequence[Way]) -> list[float]:
        accounts = [told((*state.derive(moves_of), *way.moves), "next") for way in ways]
        found = judge_of(self.checkpoint).assess(state.goal, accounts)
        return [one.on_track * (0.5 if way.guessed else 1) for one, way in zip(found, ways, strict=True)]

    def _belongs(self, state: State, move: Move) -> float:
        """The goal's words look promising in any field, so the judge is asked whether they are meant for this one."""
        if move.verb != "type":
            return 1
        (values,) = judge_of(self.checkpoint).values_for(state.goal, [(move.label, move.row)])
        return min(
            1, _UNASKED_TEXT + sum(chance for text, chance in values if text in move.value or move.value in text)
        )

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
        for text, _ in judge_of(self.checkpoint).values_for(state.goal, [(move.label, move.row)])[0]:
            yield Way((*way.actions[:-1], replace(action, value=text)), (*way.moves[:-1], move._replace(value=text)))

    def _typing(self, state: State) -> Iterator[Action]:
        page, wordings = state.observation, state.derive(wordings_of)
        fields = [at for at, element in enumerate(page.elements) if element.operable and "editable" in element.states]
        if len(fields) > _MOST_FIELDS:
            scores = relevance(state, [Way((), (Move("type", *wordings[at]),)) for at in fields], state.goal)
            fields = [at for _, at in sorted(zip(scores, fields, strict=True), reverse=True)[:_MOST_FIELDS]]
        quoted = [state.goal[start:end] for start, end in quoted_spans(state.goal)][:3]
        found = judge_of(self.checkpoint).values_for(state.goal, [wordings[at] for at in fields])
        for at, values in zip(fields, found, strict=True):
            texts = dict.fromkeys([*(text for text, _ in values), *quoted])
            yield from (Action("type", page.targets[at], text) for text in texts if text != page.elements[at].value)

    def _answers(self, state: State) -> Iterator[Action]:
        (asks,) = judge_of(self.checkpoint).assess(state.goal, [ANSWER_QUESTION])
        if asks.on_track >= 0.5:
            cells = [Way((), (Move("answer", "", before, cell),)) for cell, before in state.derive(cells_of).items()]
            scores = relevance(state, cells, state.goal) if cells else []
            best = sorted(range(len(cells)), key=lambda at: -scores[at])[:_MOST_ANSWERS]
            yield from (Action("stop", value=cells[at].moves[0].value) for at in best)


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
    if state.action and state.action.kind in ("type", "select", "check") and edited and element.role == "button":
        return element.form == edited.form
    return was is None or not was.operable or "navigation" in element.states


def _bearing(relevance: float) -> float:
    """The judge's chances are too even to rank by alone."""
    return _UNRELATED + (1 - _UNRELATED) * min(1, relevance)


def _turns_back(state: State, action: Action) -> bool:
    """The last step only opened something, and this could have been done without it."""
    return action.target in state.derive(_passed_by)


def _passed_by(state: State) -> frozenset[Target]:
    before, effect = state.previous, state.effect
    if not before or not effect or not state.action or state.action.kind not in _OPENING or changes_data(state):
        return frozenset()
    was, now = (_operable(one.observation) for one in (before, state))
    # A click that redraws the page in place may have picked what the old controls now act on.
    return was if now - was and (effect.address or not effect.went) else frozenset()


def _operable(page: Observation) -> frozenset[Target]:
    return frozenset(target for target, element in zip(page.targets, page.elements, strict=True) if element.operable)


def _worth_a_try(state: State, action: Action) -> float:
    """The judge reads all these as a click, or has never met them."""
    element = state.observation.element(action.target)
    if action in state.history[-3:] and action.kind != "scroll":
        return 0.05
    if action.kind == "press":
        return 1 if state.action and state.action.kind == "type" and state.action.target == action.target else 0.01
    if action.kind == "click" and element and "editable" in element.states:
        return 0.05
    if action.kind in ("double_click", "right_click"):
        return 0.4
    if action.kind == "type" and not action.value:
        return 0.05
    return 0.05 if action.kind in ("scroll", "back", "wait", "drag", "click_away") or action.point else 1
