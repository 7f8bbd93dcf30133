"""AgentRunner: observe, plan, act, record."""

import json
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.core.action import Action, Target
from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError, InputError, OutOfTokens, UncertainWriteError, first_line
from parser_agent.core.observation import Observation
from parser_agent.core.result import Access, EpisodeResult, StopReason
from parser_agent.core.scoring import PriorPolicy, RewardModel, gives_up
from parser_agent.core.search import Budget, Decision, Planner
from parser_agent.core.state import State, changed
from parser_agent.core.task import Task
from parser_agent.dom_encoder.effect import changed_the_page
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.envs.secrets import Secrets
from parser_agent.runner import defaults
from parser_agent.runner.candidates import borrows_values
from parser_agent.runner.description import describe, language_models, trained_on
from parser_agent.runner.ledger import Ledger
from parser_agent.runner.outcome import assessed, data_changed
from parser_agent.runner.preview import preview
from parser_agent.runner.risk import risk_of
from parser_agent.runner.setbacks import Setbacks
from parser_agent.runner.simulator import ForkSimulator, Parts
from parser_agent.search.mcts import MCTSPlanner
from parser_agent.traces.recorder import TraceRecorder

Approver = Callable[[Action, str], bool]
"""Is given a live action and why it needs a yes. If there is a whole plan, it follows on further lines."""

_MOST_REPEATS = 2
"""Times that the same action may be taken on the same page."""
_MOST_IDLE_STEPS = 3
_ENDINGS = ("stopped", "gave_up", "goal_reached", "site_ended", "loop", "stalled", "max_steps")
"""The ways in which an episode runs to its end. What the site did may put another in their place."""


class AgentRunner:
    """Runs episodes in `env`, which stays open. Each part that is left out gets its default.

    `approve` answers for actions that look irreversible: True for yes to all, False to stop before the first.
    `memory` is a file in which solved episodes are kept, to guide later ones.
    With `dry_run` the live page takes no step, and the result's `detail` is the plan.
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
        dry_run: bool = False,
    ) -> None:
        self.env, self._planner, self._dry_run = env, planner or MCTSPlanner(), dry_run
        # Parts that are left out read the goal as those that are given do.
        word_rules = next(
            filter(None, (getattr(part, "word_rules", None) for part in (generator, prior, reward))), None
        )
        generator = generator or defaults.default_generator(word_rules)
        prior, reward = prior or defaults.word_rules_prior(word_rules), reward or defaults.word_rules_reward(word_rules)
        self._parts = Parts(encoder or Encoder(), generator, prior, reward, borrows_values(prior, generator))
        self._recorder, self._budget = recorder or TraceRecorder(), budget or Budget()
        self._approve: Approver = approve if callable(approve) else lambda *_: bool(approve)
        self._memory = defaults.open_memory(memory) if memory else None

    def run(self, task: Task, seed: int = 0) -> EpisodeResult:
        """A failed browser or site is a stop reason. Bad input and Ctrl-C raise, once the trace is whole."""
        if self._parts.reward.oracle and task.check is None and not task.impossible:
            raise InputError("reward=oracle needs a task with a check: add one, or give --expect-text or --expect-url")
        Secrets(task.secrets).require_absent(json.dumps(_public(task), default=str), "the task")
        return _Episode(self, task, seed).run(self.describe())

    def describe(self) -> dict[str, Any]:
        """Its access level, budget and parts with their settings, as a trace records them."""
        parts = {"env": self.env, "planner": self._planner, **vars(self._parts)}
        del parts["borrows_values"]  # it follows from the prior and the generator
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
        self._ledger, self._setbacks, self._dry_run = Ledger(), Setbacks(), runner._dry_run
        self._calls_before, self._models = self._parts.encoder.model_calls, language_models(self._parts)
        self._simulator: ForkSimulator | None = None
        self._forks = self._planner.uses_forks
        self._answer: str | None = None
        self._detail: str | None = None
        self._changed: bool | None = None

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
                if reason in _ENDINGS and (setback := self._setbacks.standing(bool(success))):
                    reason, self._detail = setback
                    # Only a command can have asked the server itself.
                    success = success and bool(self._task.check and self._task.check.command)
                if success and self._memory and self._simulator:
                    self._memory.remember(self._simulator.root, self._parts.reward)
                if reason in ("goal_reached", "site_ended", "max_steps", "stalled"):
                    self._photograph(None, None)
            finally:
                if self._simulator:
                    self._simulator.close()
                self._env.finish()
                self._changed = data_changed(self._task, self._ledger.live_writes)
        except EnvError as error:
            reason, self._detail = (
                "uncertain_write" if isinstance(error, UncertainWriteError) else "env_error",
                str(error),
            )
        except BaseException as error:
            reason, self._detail = "interrupted" if isinstance(error, KeyboardInterrupt) else "error", first_line(error)
            raise
        finally:
            result = assessed(self._result(success, reason, str(trace) if trace else None), self._task, self._changed)
            self._recorder.event("end", result=result.to_json(), seconds=self._ledger.seconds)
            self._recorder.close()
        return result

    def _play(self) -> StopReason:
        env, ledger, task = self._env, self._ledger, self._task
        with ledger.timing("browser"):
            page = env.reset(task, self._seed)
        self._forks = self._forks and bool(env.forks())
        self._recorder.page(page)
        state = self._parts.encoder.encode(page, task.goal or page.goal)
        if (check_passed := self._see(page)) is not None:
            state = changed(state, verdict=check_passed)
        self._simulator = simulator = ForkSimulator(
            env, self._recall(state), self._budget, ledger, self._recorder, max_steps=task.max_steps, forks=self._forks
        )
        simulator.start_at(state)
        rng, idle = random.Random(self._seed), 0
        taken: Counter[tuple[str, Action]] = Counter()
        while True:
            if check_passed:
                return "goal_reached"
            if page.terminated:
                return "site_ended"
            if ledger.steps >= task.max_steps:
                return "max_steps"
            if idle >= _MOST_IDLE_STEPS:
                return "stalled"
            simulator.begin()
            decision = self._planner.plan(simulator, state, rng)
            action = decision.action
            self._record_decision(decision, simulator)
            self._photograph(simulator.id_of(simulator.root), None if action.kind == "scroll" else action.target)
            if action.kind == "stop":
                self._answer = action.value
                self._detail = decision.note
                gave_up = action.value is None and gives_up(self._parts.reward, state, simulator.value(state))
                return "gave_up" if gave_up or decision.note else "stopped"
            if taken[state.fingerprint, action] >= _MOST_REPEATS:
                self._detail = f"it chose to {action} on the same page again"
                return "loop"
            if self._dry_run:
                self._detail = "\n".join(preview(decision, simulator))
                return "dry_run"
            if not self._is_approved(decision, page, simulator):
                return "needs_approval"
            page = self._act(action)
            # A write is never sent twice from the same page.
            taken[state.fingerprint, action] += _MOST_REPEATS if page.wrote else action.kind not in ("scroll", "wait")
            state = simulator.move_on(action, page, check_passed := self._see(page))
            idle = 0 if state.derive(changed_the_page) else idle + 1

    def _is_approved(self, decision: Decision[Action], page: Observation, simulator: ForkSimulator) -> bool:
        action = decision.action
        if not (risk := risk_of(page, action, simulator.foreseen_writes(action)) or decision.caveat):
            return True
        if self._approve(action, "\n".join((risk, *(preview(decision, simulator) if decision.plan else ())))):
            return True
        self._detail = f"the next action, {action}, needs approval because {risk}"
        return False

    def _recall(self, first: State) -> Parts:
        if self._memory is None:
            return self._parts
        prior, reward = self._memory.steer(first, self._parts.prior, self._parts.reward, self._recorder.event)
        return replace(self._parts, prior=prior, reward=reward)

    def _act(self, action: Action) -> Observation:
        self._ledger.steps += 1
        targets = (action.target, action.to) if self._recorder.path else ()
        with self._ledger.timing("browser"):
            locators = [self._env.locator(target) for target in targets if target]
            try:
                page = self._env.step(action)
            except UncertainWriteError:
                self._ledger.live_writes += 1
                raise
        self._ledger.live_writes += any(write.status is not None and not write.refused for write in page.writes)
        self._recorder.event(
            "step",
            number=self._ledger.steps,
            action=action.to_json(),
            observation=self._recorder.page(page),
            error=page.error,
            locators=locators,
        )
        return page

    def _photograph(self, node: int | None, showing: Target | None) -> None:
        if self._recorder.path and self._recorder.screenshots != "none":
            with self._ledger.timing("screenshots"):
                self._recorder.screenshot(node, self._env.screenshot(showing))

    def _see(self, page: Observation) -> bool | None:
        """Passes on a live page's warnings. Returns the task's check, if the reward may know it."""
        self._setbacks.see(page)
        self._pass_on_warnings()
        if page.cut:
            self._ledger.warn(page.cut)
        for request in page.requests:
            if request.outcome == "blocked":
                self._ledger.warn(f"{request.url} is off the site and was not opened: allow it with allow_origins")
        return self._env.check() if self._parts.reward.oracle else None

    def _pass_on_warnings(self) -> None:
        for warning in self._env.warnings():
            self._ledger.warn(warning)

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
        self._pass_on_warnings()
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
            live_writes=ledger.live_writes,
        )


def _access(parts: Parts, forks: bool) -> Access:
    return "oracle" if parts.reward.oracle else "lookahead" if forks else "none"


def _public(task: Task) -> dict[str, Any]:
    """The task without its headers and credentials."""
    return {name: value for name, value in asdict(task).items() if name not in ("headers", "http_credentials")}
