"""One episode: observe, plan, act, record."""

import contextlib
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from parser_agent.core.action import Action
from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError, InputError, OutOfTokens, UncertainWriteError, first_line
from parser_agent.core.observation import Observation
from parser_agent.core.result import Access, EpisodeResult, StopReason
from parser_agent.core.scoring import failures_of, gives_up
from parser_agent.core.search import Budget, Decision, Planner
from parser_agent.core.state import State, changed
from parser_agent.core.task import Task, require_a_usable_size
from parser_agent.dom_encoder.effect import changed_the_page
from parser_agent.models.account import Account
from parser_agent.runner.defaults import Memory
from parser_agent.runner.description import language_models, trained_on
from parser_agent.runner.ledger import Ledger
from parser_agent.runner.live import LivePage
from parser_agent.runner.outcome import assessed, data_changed
from parser_agent.runner.preview import preview
from parser_agent.runner.risk import risk_of
from parser_agent.runner.setbacks import Setbacks
from parser_agent.runner.simulator import ForkSimulator, Parts
from parser_agent.traces.recorder import TraceRecorder

Approver = Callable[[Action, str], bool]
"""Is given a live action and why it needs a yes. If there is a whole plan, it follows on further lines."""

_MOST_REPEATS = 2
"""Times that the same action may be taken on the same page."""
_MOST_IDLE_STEPS = 3
_ENDINGS = ("stopped", "gave_up", "goal_reached", "site_ended", "loop", "stalled", "max_steps")
"""The ways in which an episode runs to its end. What the site did may put another in their place."""


@dataclass(frozen=True)
class Agent:
    planner: Planner
    parts: Parts
    budget: Budget
    approve: Approver
    memory: Memory | None
    dry_run: bool

    @property
    def remembers(self) -> bool:
        """Earlier episodes bear on this one."""
        return self.memory is not None or bool(getattr(self.planner, "remembers", False))

    def access(self, has_forks: bool = True) -> Access:
        return (
            "oracle" if self.parts.reward.oracle else "lookahead" if has_forks and self.planner.uses_forks else "none"
        )


class Episode:
    def __init__(self, agent: Agent, env: Environment, recorder: TraceRecorder, task: Task, seed: int) -> None:
        self._agent, self._parts, self._env, self._recorder = agent, agent.parts, env, recorder
        self._task, self._seed, self._setbacks = task, seed, Setbacks()
        self._ledger = Ledger(account=Account(agent.budget.tokens, recorder.event))
        self._live = LivePage(env, self._ledger, recorder)
        self._calls_before = self._parts.encoder.model_calls
        self._simulator: ForkSimulator | None = None
        self._forks = agent.planner.uses_forks
        self._answer: str | None = None
        self._detail: str | None = None
        self._changed: bool | None = None
        self._credit: float | None = None

    def run(self, description: dict[str, Any]) -> EpisodeResult:
        trace = self._recorder.begin(task=self._task.to_json(), seed=self._seed, **description)
        success: bool | None = None if self._task.check is None else False
        reason: StopReason = "error"
        for model in language_models(self._agent.planner, self._parts):
            model.join(self._ledger.account)
        try:
            try:
                try:
                    with self._ledger.account.opened():
                        reason = self._play()
                except OutOfTokens as error:
                    reason, self._detail = "token_budget", str(error)
                success = self._passes(reason)
                if reason in _ENDINGS and (setback := self._setbacks.standing(bool(success))):
                    reason, self._detail = setback
                    # Only a command can have asked the server itself.
                    success = success and bool(self._task.check and self._task.check.command)
                if success and self._agent.memory and self._simulator:
                    self._agent.memory.remember(self._simulator.root, self._parts.reward)
                if reason in ("goal_reached", "site_ended", "max_steps", "stalled"):
                    self._live.photograph()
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
            with contextlib.closing(self._recorder):
                self._recorder.event("end", result=result.to_json(), seconds=self._ledger.seconds)
        return result

    def _passes(self, reason: StopReason) -> bool | None:
        if self._task.check is None or self._task.check.function is None:
            return reason == "goal_reached" or self._env.check(self._answer)
        self._credit = 1.0 if reason == "goal_reached" else self._env.credit(self._answer)
        return self._credit == 1

    def _play(self) -> StopReason:
        env, ledger, task, planner = self._env, self._ledger, self._task, self._agent.planner
        with ledger.timing("browser"):
            page = env.reset(task, self._seed)
        self._forks = self._forks and bool(env.forks())
        self._recorder.page(page)
        require_a_usable_size(goal := task.goal or page.goal)
        state = self._parts.encoder.encode(page, goal)
        if (check_passed := self._see(page)) is not None:
            state = changed(state, verdict=check_passed)
        self._simulator = simulator = ForkSimulator(
            env,
            self._recall(state),
            self._agent.budget,
            ledger,
            self._recorder,
            max_steps=task.max_steps,
            forks=self._forks,
            pictures=any(model.takes_images for model in language_models(planner, self._parts)),
        )
        simulator.start_at(state)
        if hasattr(planner, "start_episode"):
            planner.start_episode(state)
        rng, idle = random.Random(self._seed), 0
        taken: Counter[tuple[str, Action]] = Counter()
        settled: Decision[Action] | None = None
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
            decision = settled or planner.plan(simulator, state, rng)
            if not isinstance(action := getattr(decision, "action", None), Action):
                found = type(decision).__name__ + ("" if action is None else f" with a {type(action).__name__}")
                raise InputError(f"{type(planner).__name__}.plan must return a Decision with an Action, not: {found}")
            self._live.announce(decision, simulator, is_followed=settled is not None)
            # Such a stop is no decision. As giving up, it would solve a task that cannot be done.
            if action == Action("stop") and (failures := state.derive(failures_of)):
                self._detail = failures[0]
                return "stalled"
            if action.kind == "stop":
                self._answer, self._detail = action.value, decision.note
                gave_up = action.value is None and gives_up(self._parts.reward, state, simulator.value(state))
                return "gave_up" if gave_up or decision.note else "stopped"
            if taken[state.fingerprint, action] >= _MOST_REPEATS:
                self._detail = f"it chose to {action} on the same page again"
                return "loop"
            if self._agent.dry_run:
                self._detail = "\n".join(preview(decision, simulator))
                return "dry_run"
            if not self._is_approved(decision, page, simulator):
                return "needs_approval"
            foreseen, page = simulator.foreseen([action]), self._live.act(action)
            # A write is never sent twice from the same page.
            taken[state.fingerprint, action] += _MOST_REPEATS if page.wrote else action.kind not in ("scroll", "wait")
            state = simulator.move_on(action, page, check_passed := self._see(page))
            idle = 0 if state.derive(changed_the_page) else idle + 1
            is_on_course = not page.error and all(one.fingerprint == state.fingerprint for one in foreseen)
            rest = decision.then if is_on_course else ()
            settled = Decision(rest[0], decision.value, then=rest[1:]) if rest else None

    def _is_approved(self, decision: Decision[Action], page: Observation, simulator: ForkSimulator) -> bool:
        action = decision.action
        if not (risk := risk_of(page, action, simulator.foreseen_writes(action)) or decision.caveat):
            return True
        plan = preview(decision, simulator) if decision.plan or decision.then else ()
        if self._agent.approve(action, "\n".join((risk, *plan))):
            return True
        self._detail = f"the next action, {action}, needs approval because {risk}"
        return False

    def _recall(self, first: State) -> Parts:
        if self._agent.memory is None:
            return self._parts
        prior, reward = self._agent.memory.steer(first, self._parts.prior, self._parts.reward, self._recorder.event)
        return replace(self._parts, prior=prior, reward=reward)

    def _see(self, page: Observation) -> bool | None:
        """Returns the task's check, if the reward may know it."""
        self._setbacks.see(page)
        self._live.pass_on_warnings(page)
        return self._env.check() if self._parts.reward.oracle else None

    def _result(self, success: bool | None, reason: StopReason, trace: str | None) -> EpisodeResult:
        ledger = self._ledger
        self._live.pass_on_warnings()
        if success is False or reason not in ("stopped", "goal_reached", "site_ended", "needs_approval"):
            ledger.blame(request for request, _ in ledger.held_requests.most_common())
        return EpisodeResult(
            task=self._task.name,
            seed=self._seed,
            success=success,
            answer=self._answer,
            stop_reason=reason,
            access=self._agent.access(self._forks),
            fork_writes="rolled_back" if self._task.rollback else "held",
            model_calls=self._parts.encoder.model_calls - self._calls_before + ledger.account.calls,
            trace=trace,
            detail=self._detail,
            trained_on=trained_on(self._parts),
            memory=self._agent.remembers,
            credit=self._credit,
            **ledger.totals(),
        )
