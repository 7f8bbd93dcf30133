"""EffectsPlanner: surveys the site, searches over ways to its controls, and commits only to a line that it trusts."""

import contextlib
import random
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from parser_agent.agents.effects.frontier import search_best_first
from parser_agent.agents.effects.macros import MacroSimulator
from parser_agent.agents.effects.moves import opened_a_form
from parser_agent.agents.effects.outcomes import outcome_of, shortened
from parser_agent.agents.effects.reward import UNFINISHED, doubts_of
from parser_agent.agents.effects.rivals import rivals_of
from parser_agent.agents.effects.site_map import SiteMap, locate, site_map_of
from parser_agent.agents.effects.survey import survey
from parser_agent.core.action import Action
from parser_agent.core.search import Decision, Planner, SearchOver, Simulator, Transition
from parser_agent.core.state import State, way_to
from parser_agent.search.config import MCTSConfig
from parser_agent.search.mcts import MCTSPlanner
from parser_agent.support.settings import Count, Share, checked

_STOP = Action("stop")
_SURVEY_SHARE = 1 / 3
_ON_ITS_WAY = UNFINISHED / 2
_UNSEEN = "its last write meets only part of the goal, and no fork can see past it"
_MOST_OFFERED, _LEAST_OFFERED = 3, 0.05
"""How many lines a person is offered when none is trusted, and the value that each needs."""
_SEARCH = MCTSConfig(
    rollout_depth=6,
    rollout_temperature=0,
    patience=None,
    confirmations=None,
    inheritance=False,
    exploration=1,
    top_k=None,
    weigh_stopping=False,
)


@dataclass
class _Commitment:
    ahead: list[State] = field(default_factory=list)
    """The states that a fork saw on the line, from the one that the live page should be in."""
    value: float = 0.0
    is_whole: bool = True


def _commitment(first: State) -> _Commitment:
    return _Commitment()


@checked("planner.")
@dataclass(frozen=True)
class EffectsPlanner(Planner):
    """docs/effects.md explains the settings."""

    simulations: Count = 80
    survey_steps: Count = 100
    surveys: str | None = None
    confidence: Share = 0.67
    patience: Count = 8
    search: Literal["best_first", "mcts"] = "best_first"

    def plan(self, simulator: Simulator[Any, Any], state: Any, rng: random.Random) -> Decision[Any]:
        line = way_to(state)[0].derive(_commitment)
        if len(line.ahead) == 1 and line.is_whole and not opened_a_form(state):
            return Decision(_STOP, line.value)
        if len(line.ahead) <= 1 or line.ahead[0].fingerprint != state.fingerprint:
            macros = self._search(simulator, state, rng)
            best, line.is_whole = self._choose(simulator, state, macros)
            is_on_its_way = best.state.observation.awaits_reply and _ON_ITS_WAY <= best.value <= UNFINISHED
            if not line.is_whole and not is_on_its_way:
                nearest = [_line_to(one, state) for one in _nearest(simulator, state, macros)]
                return Decision(_STOP, best.value, note=_why_not(state, best, self.confidence), nearest=nearest)
            best, tie = _among_its_rivals(simulator, state, best)
            if tie:
                return tie
            line.ahead, line.value = way_to(best.state)[len(state.history) :], best.value
        plan = tuple(step.action for step in line.ahead[1:] if step.action)
        del line.ahead[0]
        action = locate(state.observation, plan[0]) or plan[0] if plan else _STOP
        return Decision(action, line.value, plan=plan, caveat=None if line.is_whole else _UNSEEN)

    def _choose(
        self, simulator: Simulator[State, Action], root: State, macros: MacroSimulator
    ) -> tuple[Transition[State], bool]:
        """The best line, and whether it is trusted to meet the whole goal."""
        return macros.best, macros.best.won or macros.best.value >= self.confidence

    def _search(self, simulator: Simulator[State, Action], state: State, rng: random.Random) -> MacroSimulator:
        if not (site_map := site_map_of(state)).screens:
            steps = int(min(self.survey_steps, _SURVEY_SHARE * simulator.fork_steps_left))
            site_map.screens = (self._kept_survey(state) or survey(simulator, state, steps)).screens
        macros = MacroSimulator(simulator, state, self.confidence, self.patience)
        with contextlib.suppress(SearchOver):
            if self.search == "best_first":
                search_best_first(macros, state, self.simulations)
            else:
                MCTSPlanner(replace(_SEARCH, simulations=self.simulations)).plan(macros, state, rng)
        return macros

    def _kept_survey(self, state: State) -> SiteMap | None:
        if self.surveys is None:
            return None
        path = Path(self.surveys).expanduser()
        kept = map(SiteMap.load, sorted(path.glob("*.json")) if path.is_dir() else [path])
        return next((site_map for site_map in kept if site_map.fits(state.observation)), None)


def _line_to(arrival: Transition[State], root: State) -> tuple[Action, ...]:
    return arrival.state.history[len(root.history) :]


def _nearest(simulator: Simulator[State, Action], root: State, macros: MacroSimulator) -> list[Transition[State]]:
    """The best line to each of the likeliest changes."""
    best: dict[object, Transition[State]] = {}
    for line in sorted(macros.tried, key=lambda line: -line.value):
        outcome = line.state.derive(outcome_of)
        if line.value >= _LEAST_OFFERED and outcome and outcome != root.derive(outcome_of):
            best.setdefault(outcome, line)
    lines = list(best.values())[:_MOST_OFFERED]
    with contextlib.suppress(SearchOver):
        for at, line in enumerate(lines):
            short = shortened(simulator, root, line)
            if short.state.derive(outcome_of) == line.state.derive(outcome_of):
                lines[at] = short
    return lines


def _among_its_rivals(
    simulator: Simulator[State, Action], root: State, best: Transition[State]
) -> tuple[Transition[State], Decision[Action] | None]:
    """The line on the record that the goal fits best. With a decision to stop, if it fits several equally."""
    name, rivals = ("", []) if best.won else rivals_of(simulator, root, best)
    better = [rival.line for rival in rivals if rival.fits_better and rival.line]
    if better:
        best = better[0]
        name, rivals = rivals_of(simulator, root, best)
    if not rivals:
        return best, None
    names = ", ".join(f'"{one}"' for one in (name, *(rival.name for rival in rivals)))
    lines = [best, *(rival.line for rival in rivals if rival.line)][:_MOST_OFFERED]
    note = f"the goal fits several records equally, so say which: {names}"
    return best, Decision(_STOP, best.value, note=note, nearest=[_line_to(one, root) for one in lines], is_a_tie=True)


def _why_not(root: State, best: Transition[State], confidence: float) -> str:
    if best.state is root:
        return "no line came nearer to the goal than doing nothing"
    line = ", then ".join(map(str, _line_to(best, root)))
    unmet = ", ".join(f'"{stretch}"' for stretch in best.state.derive(doubts_of).unmet)
    scored = f"It scored {best.value:.2f}" + f", and planner.confidence is {confidence:g}" * (best.value < confidence)
    return f"no line was seen to meet the goal. The nearest was to {line}. {scored}" + (unmet and f". Unmet: {unmet}")
