"""AgentRunner: observe, plan, act, record."""

import json
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.action_space.progress import progress
from parser_agent.core.action import Action, Target
from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError, InputError, OutOfTokens, UncertainWriteError, first_line
from parser_agent.core.observation import Observation
from parser_agent.core.result import Access, EpisodeResult, StopReason
from parser_agent.core.scoring import PriorPolicy, RewardModel
from parser_agent.core.search import Budget, Decision, Planner
from parser_agent.core.secrets import Secrets
from parser_agent.core.state import State
from parser_agent.core.task import Task
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.priors.heuristic import HeuristicPrior
from parser_agent.priors.memory.recollection import MemoryPrior, Recollection, recall, remember
from parser_agent.priors.memory.store import Memory
from parser_agent.reward.heuristic import HeuristicReward
from parser_agent.runner.description import describe, language_models, trained_on
from parser_agent.runner.ledger import Ledger
from parser_agent.runner.recall import remembered_step
from parser_agent.runner.risk import risk_of
from parser_agent.runner.simulator import ForkSimulator, Parts
from parser_agent.search.mcts import MCTSPlanner
from parser_agent.traces.recorder import TraceRecorder

Approver = Callable[[Action, str], bool]
"""Is given a live action and why it looks irreversible."""

_MOST_REPEATS = 2
"""Times that the same action may be taken on the same page."""
_MOST_IDLE_STEPS = 3


class AgentRunner:
    """Runs episodes in `env`, which stays open. Each part that is left out gets its default.

    `approve` answers for actions that look irreversible: True for yes to all, False to stop before the first.
    `memory` is a file in which solved episodes are kept, to guide later ones.
    """

    def __init__(
        self,
        env: Environment,
        *,
        planner: Planner | None = None,
        prior: PriorPolicy | None = None,
        reward: RewardModel | None = None,
        encoder: Encoder | None = None,
        generator: ActionGenerator | None = None,
        recorder: TraceRecorder | None = None,
        budget: Budget | None = None,
        approve: bool | Approver = False,
        memory: str | Path | None = None,
    ) -> None:
        self.env, self._planner = env, planner or MCTSPlanner()
        self._parts = Parts(
            encoder or Encoder(), generator or ActionGenerator(), prior or HeuristicPrior(), reward or HeuristicReward()
        )
        self._recorder, self._budget = recorder or TraceRecorder(), budget or Budget()
        self._approve: Approver = approve if callable(approve) else lambda *_: bool(approve)
        self._memory = Memory(memory) if memory else None

    def run(self, task: Task, seed: int = 0) -> EpisodeResult:
        """A failed browser or site is a stop reason. Bad input and Ctrl-C raise, once the trace is whole."""
        if self._parts.reward.oracle and task.check is None:
            raise InputError("reward=oracle needs a task with a check: add one, or give --expect-text or --expect-url")
        Secrets(task.secrets).require_absent(json.dumps(_public(task), default=str), "the task")
        return _Episode(self, task, seed).run(self.describe())

    def describe(self) -> dict[str, Any]:
        """Its access level, budget and parts with their settings, as a trace records them."""
        parts = {"env": self.env, "planner": self._planner, **vars(self._parts)}
        return {
            "access": _access(self._parts, self._planner.uses_forks),
            "budget": asdict(self._budget),
            "parts": {role: describe(part) for role, part in parts.items()},
            "trained_on": trained_on(self._parts),
            "memory": self._memory is not None,
        }


class _Episode:
    def __init__(self, runner: AgentRunner, task: Task, seed: int) -> None:
        self._env, self._planner, self._parts = runner.env, runner._planner, runner._parts
        self._recorder, self._budget, self._approve = runner._recorder, runner._budget, runner._approve
        self._memory, self._task, self._seed = runner._memory, task, seed
        self._ledger = Ledger()
        self._calls_before, self._models = self._parts.encoder.model_calls, language_models(self._parts)
        self._simulator: ForkSimulator | None = None
        self._recollection: Recollection | None = None
        self._forks = self._planner.uses_forks
        self._last: State | None = None
        self._answer: str | None = None
        self._detail: str | None = None

    def run(self, description: dict[str, Any]) -> EpisodeResult:
        trace = self._recorder.begin(task=_public(self._task), seed=self._seed, **description)
        success: bool | None = None if self._task.check is None else False
        reason: StopReason = "error"
        for model in self._models:
            model.begin(self._budget.tokens, self._recorder.event)
        try:
            try:
                try:
                    reason = self._play()
                except OutOfTokens as error:
                    reason, self._detail = "token_budget", str(error)
                success = reason == "goal_reached" or self._env.check(self._answer)
                if success and self._memory and self._last:
                    remember(self._memory, self._last)
                if reason in ("goal_reached", "site_ended", "max_steps", "stalled"):
                    self._photograph(None, None)
            finally:
                if self._simulator:
                    self._simulator.close()
                self._env.finish()
        except EnvError as error:
            reason, self._detail = (
                "uncertain_write" if isinstance(error, UncertainWriteError) else "env_error",
                str(error),
            )
        except BaseException as error:
            reason, self._detail = "interrupted" if isinstance(error, KeyboardInterrupt) else "error", first_line(error)
            raise
        finally:
            result = self._result(success, reason, str(trace) if trace else None)
            self._recorder.event("end", result=result.to_json(), seconds=self._ledger.seconds)
            self._recorder.close()
        return result

    def _play(self) -> StopReason:
        env, ledger, task = self._env, self._ledger, self._task
        with ledger.timing("browser"):
            page = env.reset(task, self._seed)
        self._forks = self._forks and bool(env.forks())
        self._recorder.page(page)
        state = self._see(page, None, None)
        self._simulator = simulator = ForkSimulator(
            env, self._recall(state), self._budget, ledger, self._recorder, max_steps=task.max_steps, forks=self._forks
        )
        rng, idle = random.Random(self._seed), 0
        taken: Counter[tuple[str, Action]] = Counter()
        while True:
            if state.verdict:
                return "goal_reached"
            if state.observation.terminated:
                return "site_ended"
            if ledger.steps >= task.max_steps:
                return "max_steps"
            if idle >= _MOST_IDLE_STEPS:
                return "stalled"
            simulator.begin(state)
            decision = self._remembered(simulator) or self._planner.plan(simulator, simulator.root, rng)
            action = decision.action
            self._record_decision(decision, simulator)
            self._photograph(simulator.id_of(simulator.root), None if action.kind == "scroll" else action.target)
            if action.kind == "stop":
                self._answer = action.value
                achieved = (
                    action.value is not None or state.derive(progress).coverage > 0 or state.derive(progress).sent
                )
                return "stopped" if achieved else "gave_up"
            if taken[state.fingerprint, action] >= _MOST_REPEATS:
                self._detail = f"it chose to {action} on the same page again"
                return "loop"
            risk = risk_of(state.observation, action, simulator.foreseen_writes(action))
            if risk and not self._approve(action, risk):
                self._detail = f"the next action, {action}, needs approval because {risk}"
                return "needs_approval"
            before, state = state, self._act(state, action)
            # A write is never sent twice from the same page.
            taken[before.fingerprint, action] += (
                _MOST_REPEATS if state.observation.wrote else action.kind not in ("scroll", "wait")
            )
            idle = 0 if state.derive(progress).changed else idle + 1

    def _recall(self, first: State) -> Parts:
        self._recollection = found = recall(self._memory, first) if self._memory else None
        if found is None:
            return self._parts
        self._recorder.event("recollection", entry=found.entry.id, goal=found.entry.goal, swaps=found.analogy.swaps)
        return replace(self._parts, prior=MemoryPrior(self._parts.prior, found))

    def _remembered(self, simulator: ForkSimulator) -> Decision[Action] | None:
        if self._recollection is None or not self._forks:
            return None
        if decision := remembered_step(self._recollection, simulator, self._parts.prior):
            simulator.candidates(simulator.root)
        self._recorder.event("recalled", taken=decision is not None)
        return decision

    def _act(self, state: State, action: Action) -> State:
        self._ledger.steps += 1
        targets = (action.target, action.to) if self._recorder.path else ()
        with self._ledger.timing("browser"):
            locators = [self._env.locator(target) for target in targets if target]
            page = self._env.step(action)
        self._recorder.event(
            "step",
            number=self._ledger.steps,
            action=action.to_json(),
            observation=self._recorder.page(page),
            error=page.error,
            locators=locators,
        )
        return self._see(page, state, action)

    def _photograph(self, node: int | None, showing: Target | None) -> None:
        if self._recorder.path and self._recorder.screenshots != "none":
            with self._ledger.timing("screenshots"):
                self._recorder.screenshot(node, self._env.screenshot(showing))

    def _see(self, page: Observation, before: State | None, action: Action | None) -> State:
        if page.cut:
            self._ledger.warn(page.cut)
        for request in page.requests:
            if request.outcome == "blocked":
                self._ledger.warn(f"{request.url} is off the site and was not opened: allow it with allow_origins")
        state = self._parts.encoder.encode(
            page, before.goal if before else self._task.goal or page.goal, before, action
        )
        self._last = replace(state, verdict=self._env.check()) if self._parts.reward.oracle else state
        return self._last

    def _record_decision(self, decision: Decision[Action], simulator: ForkSimulator) -> None:
        self._recorder.event(
            "decision",
            node=simulator.id_of(simulator.root),
            action=decision.action.to_json(),
            value=decision.value,
            score_sum=simulator.score_sum,
            tree=[list(row) for row in decision.tree],
            fork_steps=self._ledger.fork_steps,
            seconds=dict(self._ledger.seconds),
        )

    def _result(self, success: bool | None, reason: StopReason, trace: str | None) -> EpisodeResult:
        ledger = self._ledger
        if success is False or reason not in ("stopped", "goal_reached", "site_ended", "needs_approval"):
            ledger.blame(request for request, _ in ledger.held_requests.most_common())
        return EpisodeResult(
            task=self._task.name,
            seed=self._seed,
            success=success,
            answer=self._answer,
            stop_reason=reason,
            access=_access(self._parts, self._forks),
            fork_writes="rolled_back" if self._task.rollback else "held",
            steps=ledger.steps,
            simulations=ledger.simulations,
            fork_steps=ledger.fork_steps,
            restores=ledger.restores,
            divergences=ledger.divergences,
            held_writes=ledger.held_writes,
            model_calls=self._parts.encoder.model_calls
            - self._calls_before
            + sum(model.calls for model in self._models),
            tokens=sum(model.tokens for model in self._models),
            seconds=round(ledger.elapsed, 3),
            trace=trace,
            detail=self._detail,
            warnings=tuple(ledger.warnings),
            trained_on=trained_on(self._parts),
            memory=self._memory is not None,
        )


def _access(parts: Parts, forks: bool) -> Access:
    return "oracle" if parts.reward.oracle else "lookahead" if forks else "none"


def _public(task: Task) -> dict[str, Any]:
    """The task without its headers and credentials."""
    return {name: value for name, value in asdict(task).items() if name not in ("headers", "http_credentials")}
