"""Runs a planner again on what a trace recorded, with no browser.

A replay compares every simulation, decision and search tree with the recorded one. It exits with 0 if all are the same.
Otherwise it prints the first difference and exits with 1.

Overrides ask what other settings would have chosen: `planner=`, `planner.KEY=`, `prior=`, `reward=`,
`budget.simulations=` or `budget.fork_steps=`. Each live step is searched again from its recorded page, whatever the
replay chose before it. An action that the recorded search never tried has no known outcome, so it is left out, and the
replay says where that first happened. So a replay chooses only among recorded paths. If a larger budget would search on
where the recorded search ended, that counts as a difference, because only a real run can tell the outcome.

The searches for a goal's clauses keep their recorded priors and scores under `prior=` and `reward=`.

A planner that calls a language model gets the recorded replies. A prompt that the trace does not hold ends its search.

The planner is built again from its settings in the trace. These may be plain values, tuples, sets, paths, dataclasses,
functions and `functools.partial`s. A trace is data, and may come from anyone. It can name only this package's planners,
`math` and `statistics`. If the planner or a setting is from a module of yours, name that with `--import MODULE`. For
any other setting, the replay asks you to give `planner.KEY=`.

A search of an earlier release that has changed since is refused by name.
"""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from parser_agent.core.action import Action
from parser_agent.core.scoring import Advice, PriorPolicy, RewardModel
from parser_agent.core.search import WHOLE_PATH_SHARE, Candidate, Decision, Planner, SearchOver, Simulator, Transition
from parser_agent.core.site_map import KeptMap, SiteMap
from parser_agent.core.state import State, changed
from parser_agent.dom_encoder.change import writes_on_the_way
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.runner.candidates import macro_actions, rank
from parser_agent.runner.lens import ClauseLens
from parser_agent.traces.reader import Trace
from parser_agent.traces.records import Focus, Node, Simulation, Step

_UNKNOWN = Candidate(Action("wait"), 1.0)
"""Stands for the candidates of a state that the recorded search never went on from."""


@dataclass
class Replayed:
    """One step, searched again from the page on which it was recorded."""

    step: Step
    decision: Decision[Action] | None = None
    difference: str | None = None
    """The first thing in which the search departs from the recorded one."""
    unrecorded: list[str] = field(default_factory=list)
    """Paths that it wanted to try and the trace does not hold. They were left out of the search."""


def replay(
    trace: Trace,
    planner: Planner,
    prior: PriorPolicy | None = None,
    reward: RewardModel | None = None,
    fork_steps: int | None = None,
) -> list[Replayed]:
    """Each that is given replaces the recorded priors, scores or budget. Later steps follow the recorded actions."""
    simulator, rng, outcomes = _Recorded(trace, prior, reward, fork_steps), random.Random(trace.header.get("seed")), []
    for part in (prior, reward):
        if part:
            part.begin_episode(trace.header.get("seed", 0))
    if trace.steps:
        planner.start_episode(simulator.state(trace.steps[0].root))
    for step in trace.steps:
        if step.action is None:
            break
        outcomes.append(outcome := simulator.begin(step))
        try:
            is_settled = step.remembered or step.followed
            decision = (
                Decision(step.action, step.value)
                if is_settled
                else planner.plan(simulator, simulator.state(step.root), rng)
            )
        except SearchOver as error:
            outcome.difference = f"the planner did not decide: {error}"
            continue
        outcome.decision, outcome.difference = decision, _first_difference(step, simulator.simulations, decision)
        if outcome.unrecorded and not outcome.difference:
            outcome.difference = (
                "the search goes on where the recorded one ended, so only a real run can tell the outcome"
            )
    return outcomes


class _Recorded(Simulator[State, Action]):
    is_recorded = True

    def __init__(
        self, trace: Trace, prior: PriorPolicy | None, reward: RewardModel | None, fork_steps: int | None
    ) -> None:
        self._goal, self._prior, self._reward = trace.goal, prior, reward
        self.sees_wins = reward.oracle if reward else trace.header.get("access") == "oracle"
        self._encoder, self.spent = Encoder(), 0
        recorded = trace.header.get("budget", {}).get("fork_steps")
        self._share = trace.header.get("budget", {}).get("share") or WHOLE_PATH_SHARE
        self._total = recorded if fork_steps is None else fork_steps
        self._has_more = recorded is not None and self._total > recorded
        self._budget = None if fork_steps == recorded else fork_steps
        self._asked: Counter[Node] = Counter()
        self._offered: Counter[Node] = Counter()
        self._kept_maps = [KeptMap(SiteMap(), event["is_fresh"]) for event in trace.of("kept_map")]
        self._states: dict[Node, State] = {}
        self._nodes: dict[State, Node] = {}
        self._ranked: dict[Node, Sequence[Candidate[Action]]] = {}
        self._weights: dict[Node, dict[Action, float]] = {}
        self._taken: set[Node] = set()

    def begin(self, step: Step) -> Replayed:
        self._step, self._outcome, self.width = step, Replayed(step), max(1, step.forks)
        self._unused = {
            node for node in step.nodes() if node.step == step.number and node is not step.root and not _is_stop(node)
        } - step.tried_from_memory
        self._allowed = (
            math.inf if self._total is None else self.spent + math.ceil(self._share * (self._total - self.spent))
        )
        # With the recorded budget, the trace itself says where the search was cut short.
        self._limit = math.inf if self._budget is None else self._allowed
        self.simulations: list[tuple[tuple[Action, ...], float]] = []
        self._foci = list(step.foci)
        return self._outcome

    @property
    def fork_steps_left(self) -> float:
        return self._allowed - self.spent

    def state(self, node: Node) -> State:
        """Real states, so that any planner, prior or reward model can read them."""
        if node not in self._states:
            state = self._encoder.encode(
                node.page, self._goal, self.state(node.parent) if node.parent else None, node.action
            )
            self._states[node] = state = changed(state, check_passed=node.won) if self.sees_wins else state
            self._nodes[state] = node
        return self._states[node]

    def writes(self, state: State) -> int:
        return writes_on_the_way(state)

    def value(self, state: State) -> float:
        return self._reward.score(state).value if self._reward else self._nodes[state].value

    def candidates(self, state: State) -> Sequence[Candidate[Action]]:
        node = self._nodes[state]
        if node not in self._ranked:
            self._ranked[node] = node.rankings[0] if node.rankings else [_UNKNOWN]
            if self._prior and node.candidates:
                actions = sorted((c.action for c in node.candidates), key=lambda action: _page_order(node, action))
                weights = self._prior.weigh(state, actions)
                self._ranked[node] = rank(actions, weights)
                self._weights[node] = dict(zip(actions, weights, strict=True))
        return self._ranked[node]

    def ask_again(self, state: State) -> Sequence[Candidate[Action]]:
        if (node := self._nodes[state]) in self._ranked and node.rankings and not self._prior:
            self._asked[node] += 1
            self._ranked[node] = node.rankings[min(self._asked[node], len(node.rankings) - 1)]
        return self.candidates(state)

    def ways(self, state: State) -> Sequence[Candidate[tuple[Action, ...]]]:
        if self._prior is None:
            node = self._nodes[state]
            self._offered[node] += 1
            return node.offers[: self._offered[node]][-1] if node.offers else ()
        self.candidates(state)
        return macro_actions(self._prior, state, self._weights.get(self._nodes[state], {}))

    def advise(self, advice: Advice) -> None:
        if self._prior:
            self._prior.advise(advice)

    def focus(
        self, state: State, goal: str, steps: int = 0, reward: RewardModel | None = None
    ) -> tuple[Simulator[State, Action], State]:
        recorded = next((one for one in self._foci if one.goal == goal), None)
        if recorded is None:
            self._outcome.unrecorded.append(f'a search for "{goal}"')
        else:
            self._foci.remove(recorded)
        lens = ClauseLens(state, goal, steps)
        return _RecordedFocus(self, recorded or Focus(goal), lens), lens.seen(state)

    def node_of(self, state: State) -> Node:
        return self._nodes[state]

    def kept_map(self, state: State, least_likeness: float) -> KeptMap | None:
        """Empty, since the trace has the macro-actions that came of it."""
        return next(iter(self._kept_maps), None)

    def look(self, state: State, action: Action) -> Transition[State]:
        (child,) = self._reach([(state, action)])
        if child is None or child.lost:
            return self._lost(state, action, child)
        return Transition(self.state(child), 0.0, child.terminal)

    def step(self, state: State, action: Action) -> Transition[State]:
        return self.step_many([(state, action)])[0]

    def step_many(self, moves: Sequence[tuple[State, Action]]) -> Sequence[Transition[State]]:
        return [self._arrive(*move, child) for move, child in zip(moves, self._reach(moves), strict=True)]

    def _reach(self, moves: Sequence[tuple[State, Action]]) -> list[Node | None]:
        """Spends what the recorded search spent on these steps. None stands for one that it never took."""
        children = [self._nodes[state].children.get(action) for state, action in moves]
        known = [child if child and child.step <= self._step.number else None for child in children]
        new = {child for child in known if child} - self._taken
        if self.spent + (cost := sum(child.fork_steps for child in new)) > self._limit:
            raise SearchOver("fork_steps")
        self.spent, self._taken, self._unused = self.spent + cost, self._taken | new, self._unused - new
        would_go_on = self._has_more and self._step.search_over == "fork_steps"
        was_cut_short = (self._step.search_over and not would_go_on) or not self._step.forks
        unknown = [action for (_, action), child in zip(moves, known, strict=True) if child is None]
        if was_cut_short and not self._unused and any(action.kind != "stop" for action in unknown):
            raise SearchOver(self._step.search_over)
        return known

    def _lost(self, state: State, action: Action, child: Node | None) -> Transition[State]:
        if child is None:
            path = state.history[len(self.state(self._step.root).history) :]
            self._outcome.unrecorded.append(_words((*path, action) if self._nodes[state].candidates else path))
        return Transition(state, 0.0, terminal=True, lost=True)

    def _arrive(self, state: State, action: Action, child: Node | None) -> Transition[State]:
        if child is None or child.lost:
            return self._lost(state, action, child)
        if child.scored_in is None and self._reward is None:
            return self._lost(state, action, None)
        reached = self.state(child)
        value = self.value(reached)
        won = self._reward.proves(reached) if self._reward and not self.sees_wins else child.won
        return Transition(reached, value, child.terminal, won)

    def report(self, choices: Sequence[int], value: float) -> None:
        path: list[Action] = []
        node: Node | None = self._step.root
        for choice in choices:
            if node is not None:
                path.append(self._ranked[node][choice].action)
                node = node.children.get(path[-1])
        self.simulations.append((tuple(path), value))


class _RecordedFocus(Simulator[State, Action]):
    """The search for one clause. It always has the recorded priors and scores."""

    is_recorded = True

    def __init__(self, whole: _Recorded, recorded: Focus, lens: ClauseLens) -> None:
        self._whole, self._recorded, self._lens, self.width = whole, recorded, lens, whole.width
        self._offered: Counter[Node] = Counter()

    @property
    def spent(self) -> int:  # type: ignore[override]
        return self._whole.spent

    @property
    def fork_steps_left(self) -> float:
        return self._whole.fork_steps_left

    def value(self, state: State) -> float:
        return self._recorded.values.get(self._node(state), 0.0)

    def candidates(self, state: State) -> Sequence[Candidate[Action]]:
        return self._recorded.rankings.get(self._node(state), [[_UNKNOWN]])[0]

    def ways(self, state: State) -> Sequence[Candidate[tuple[Action, ...]]]:
        self._offered[node := self._node(state)] += 1
        return self._recorded.offers.get(node, [()])[: self._offered[node]][-1]

    def look(self, state: State, action: Action) -> Transition[State]:
        arrival = self._whole.look(self._lens.real(state), action)
        return arrival._replace(state=self._lens.seen(arrival.state))

    def step(self, state: State, action: Action) -> Transition[State]:
        arrival = self.look(state, action)
        return arrival if arrival.lost else arrival._replace(value=self.value(arrival.state))

    def report(self, choices: Sequence[int], value: float) -> None:
        self._whole.report((), value)

    def _node(self, state: State) -> Node:
        return self._whole.node_of(self._lens.real(state))


def _is_stop(node: Node) -> bool:
    return node.action is not None and node.action.kind == "stop"


def _page_order(node: Node, action: Action) -> tuple[bool, float]:
    place = node.page.find(action.target)
    return action.kind == "stop", math.inf if place is None else place


def _words(path: Sequence[Action | None]) -> str:
    return " > ".join(map(str, path))


def _first_difference(
    step: Step, ran: Sequence[tuple[tuple[Action, ...], float]], decision: Decision[Action]
) -> str | None:
    def as_path(simulation: Simulation) -> tuple[tuple[Action | None, ...], float]:
        return tuple(node.action for node in step.root.follow(simulation.choices)), simulation.value

    for number, pair in enumerate(zip_longest(map(as_path, step.simulations), ran), 1):
        if pair[0] != pair[1]:
            then, now = (f"{_words(side[0])} (value {side[1]:.6g})" if side else "not run" for side in pair)
            return f"simulation {number} was {then}, and is now {now}"
    if decision.action != step.action:
        return f"it chose {step.action}, and now chooses {decision.action}"
    if decision.value != step.value or list(decision.tree) != list(step.tree):
        return "the simulations are the same, and the values in the tree are not"
    found = [node.value for node in step.nodes() if node.scored_in == step.number and node is not step.root]
    if not math.isclose(math.fsum(found), step.score_sum, abs_tol=1e-9):
        return "the decision is the same, and a score is not the one that the search was given"
    return None
