"""One episode: observe, plan, act, record."""

import contextlib
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from parser_agent.core.action import Action
from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError, InputError, NeedsApproval, OutOfTokens, UncertainWriteError, first_line
from parser_agent.core.plan import Plan
from parser_agent.core.result import GIVING_UP, Access, EpisodeResult, StopReason
from parser_agent.core.scoring import failures_of, gives_up
from parser_agent.core.search import Budget, Decision, Planner
from parser_agent.core.state import State, changed
from parser_agent.core.task import Task, require_a_usable_size
from parser_agent.dom_encoder.effect import changed_the_page
from parser_agent.models.account import Account
from parser_agent.runner.defaults import Memory
from parser_agent.runner.description import language_models, trained_on
from parser_agent.runner.ledger import Ledger
from parser_agent.runner.offers import Chooser, Offers, numbered
from parser_agent.runner.outcome import assessed, data_changed
from parser_agent.runner.session import Approver, Session
from parser_agent.runner.simulator import ForkSimulator, Parts
from parser_agent.traces.recorder import TraceRecorder

_MOST_REPEATS = 2
"""Times that the same action may be taken on the same page."""
_MOST_IDLE_STEPS = 3
_LINES_OF_A_MESSAGE = 3
_ENDINGS = ("stopped", *GIVING_UP, "incomplete", "goal_reached", "site_ended", "loop", "stalled", "max_steps")
"""The ways in which an episode runs to its end. What the site did may put another in their place."""


@dataclass(frozen=True)
class Agent:
    planner: Planner
    parts: Parts
    budget: Budget
    approve: bool | Approver
    memory: Memory | None
    dry_run: bool
    choose: Chooser | None

    @property
    def remembers(self) -> bool:
        """Earlier episodes bear on this one."""
        return self.memory is not None or bool(getattr(self.planner, "remembers", False))

    def access(self, has_forks: bool = True) -> Access:
        return (
            "oracle" if self.parts.reward.oracle else "lookahead" if has_forks and self.planner.uses_forks else "none"
        )


class Episode:
    _session: Session
    _offers: Offers

    def __init__(self, agent: Agent, env: Environment, recorder: TraceRecorder, task: Task, seed: int) -> None:
        self._agent, self._parts, self._env, self._recorder = agent, agent.parts, env, recorder
        self._task, self._seed = task, seed
        self.ledger = Ledger(account=Account(agent.budget.tokens, recorder.event))
        self.plans: Sequence[Plan] = ()
        """Those that it left for a person, each from the live page as it stands."""
        self._calls_before = self._parts.encoder.model_calls
        self._simulator: ForkSimulator | None = None
        self._forks = agent.planner.uses_forks
        self._answer: str | None = None
        self._detail: str | None = None
        self._changed: bool | None = None
        self._credit: float | None = None
        self._kept: Path | None = None
        self._changes_before = 0
        """An episode may begin on a page whose forks have run before."""

    def run(self, description: dict[str, Any], plan: Plan | None = None) -> EpisodeResult:
        """With a `plan`, which the user has approved, it takes those steps and searches for none."""
        trace = self._recorder.begin(task=self._task.to_json(), seed=self._seed, **description)
        success: bool | None = None if self._task.check is None else False
        reason: StopReason = "error"
        for model in language_models(self._agent.planner, self._parts):
            model.join(self.ledger.account)
        try:
            try:
                reason = self._ending((lambda: self._follow(plan)) if plan else self._play)
                reason, success = self._judged(reason)
                if trace and self.plans and self._recorder.keeps_plans:
                    self._kept = self._offers.keep(trace, self.plans, self._seed, self._recorder.masker)
            finally:
                if self._simulator:
                    self._session.close()
                self.ledger.writes += self._env.changes_by_forks()[self._changes_before :]
                self._env.finish()
                self._changed = data_changed(self._task, len(self.ledger.writes))
        except EnvError as error:
            reason = "uncertain_write" if isinstance(error, UncertainWriteError) else "env_error"
            self._detail = str(error)
        except BaseException as error:
            reason, self._detail = "interrupted" if isinstance(error, KeyboardInterrupt) else "error", first_line(error)
            raise
        finally:
            result = assessed(self._result(success, reason, str(trace) if trace else None), self._task, self._changed)
            with contextlib.closing(self._recorder):
                self._recorder.event("end", result=result.to_json(), seconds=self.ledger.seconds)
        return result

    def _ending(self, play: Callable[[], StopReason]) -> StopReason:
        try:
            with self.ledger.account.opened():
                self._open()
                return play()
        except OutOfTokens as error:
            self._detail = str(error)
            return "token_budget"

    def _judged(self, reason: StopReason) -> tuple[StopReason, bool | None]:
        """By the task's check, and by what the site made of the writes."""
        success = self._passes(reason)
        if self._simulator is None:
            return reason, success
        if reason in (*_ENDINGS, "write_withheld") and (setback := self._session.setbacks.standing(bool(success))):
            reason, self._detail = setback
            # Only a command can have asked the server itself.
            success = success and bool(self._task.check and self._task.check.command)
        if success and self._agent.memory:
            self._agent.memory.remember(self._simulator.root, self._parts.reward)
        if reason in ("goal_reached", "site_ended", "max_steps", "stalled"):
            self._session.live.photograph()
        return reason, success

    def _passes(self, reason: StopReason) -> bool | None:
        if self._task.check is None or self._task.check.function is None:
            return reason == "goal_reached" or self._env.check(self._answer)
        self._credit = 1.0 if reason == "goal_reached" else self._env.credit(self._answer)
        return self._credit == 1

    def _open(self) -> None:
        env, ledger, task, agent = self._env, self.ledger, self._task, self._agent
        with ledger.timing("browser"):
            page = env.reset(task, self._seed)
        self._forks, self._changes_before = self._forks and bool(env.forks()), len(env.changes_by_forks())
        self._recorder.page(page)
        require_a_usable_size(goal := task.goal or page.goal)
        state = self._parts.encoder.encode(page, goal)
        if self._parts.reward.oracle and (check_passed := env.check()) is not None:
            state = changed(state, verdict=check_passed)
        simulator = ForkSimulator(
            env,
            self._recall(state),
            agent.budget,
            ledger,
            self._recorder,
            max_steps=task.max_steps,
            forks=self._forks,
            pictures=any(model.takes_images for model in language_models(agent.planner, self._parts)),
        )
        simulator.start_at(state)
        self._session = Session(
            env,
            task,
            page,
            agent.approve,
            by_an_agent=True,
            tries_all=agent.dry_run,
            ledger=ledger,
            recorder=self._recorder,
            simulator=simulator,
        )
        self._simulator, self._offers = simulator, Offers(self._session, task)
        self._session.login.require(page)

    def _play(self) -> StopReason:
        assert self._simulator is not None
        session, simulator, planner = self._session, self._simulator, self._agent.planner
        if hasattr(planner, "start_episode"):
            planner.start_episode(simulator.root)
        rng, idle = random.Random(self._seed), 0
        taken: Counter[tuple[str, Action]] = Counter()
        settled: Decision[Action] | None = None
        while (reason := self._is_over(simulator.root, idle)) is None:
            state = session.begin_search()
            decision = settled or _checked(planner, planner.plan(simulator, state, rng))
            action = decision.action
            if action.kind == "stop":
                return self._stop(decision, state, is_followed=settled is not None)
            session.live.announce(decision, simulator, is_followed=settled is not None)
            if taken[state.fingerprint, action] >= _MOST_REPEATS:
                self._detail = f"it chose to {action} on the same page again"
                return "loop"
            foreseen = simulator.foreseen([action])
            if reason := self._take(decision):
                return reason
            page = session.page
            # A write is never sent twice from the same page.
            taken[state.fingerprint, action] += _MOST_REPEATS if page.wrote else action.kind not in ("scroll", "wait")
            idle = 0 if simulator.root.derive(changed_the_page) else idle + 1
            is_on_course = not page.error and all(one.fingerprint == simulator.root.fingerprint for one in foreseen)
            rest = decision.then if is_on_course else ()
            settled = Decision(rest[0], decision.value, then=rest[1:]) if rest else None
        return reason

    def _is_over(self, state: State, idle: int) -> StopReason | None:
        page = self._session.page
        if page.held and page.error:
            return "write_withheld"
        if state.check_passed:
            return "goal_reached"
        if page.terminated:
            return "site_ended"
        if self.ledger.steps >= self._task.max_steps:
            return "max_steps"
        return "stalled" if idle >= _MOST_IDLE_STEPS else None

    def _take(self, decision: Decision[Action]) -> StopReason | None:
        """Returns why the episode ends instead, if the step may not be taken."""
        session = self._session
        session.login.require(session.page)
        plan = self._offers.plan_of(decision)
        if self._agent.dry_run:
            self.plans, self._detail = [plan], self._offers.forecast(plan)
            return "dry_run"
        try:
            self._offers.take_first_step(plan, decision.action)
        except NeedsApproval as error:
            self.plans, self._detail = [plan], f"{error}\n{plan}"
            return "needs_approval"
        return None

    def _stop(self, decision: Decision[Action], state: State, is_followed: bool) -> StopReason:
        assert self._simulator is not None
        session, answer = self._session, decision.action.value
        plans = self._offers.nearest(decision)
        choose = None if session.says_yes_to_all or self._agent.dry_run else self._agent.choose
        if plans and choose and (chosen := choose(decision.note or "", plans)) is not None:
            return self._follow(plans[chosen])
        session.live.announce(decision, self._simulator, is_followed)
        # Such a stop is no decision. As giving up, it would solve a task that cannot be done.
        if answer is None and (failures := state.derive(failures_of)):
            self._detail = failures[0]
            return "stalled"
        self._answer, self._detail = answer, decision.note
        if not (
            decision.note or (answer is None and gives_up(self._parts.reward, state, self._simulator.value(state)))
        ):
            self._detail = _last_words(state)
            return "stopped"
        session.login.require(session.page)
        if plans:
            self.plans, self._detail = plans, f"{decision.note}\n{numbered(plans)}"
        if decision.is_a_tie:
            return "ambiguous"
        return "unsure" if plans and not session.says_yes_to_all else "gave_up"

    def _follow(self, plan: Plan) -> StopReason:
        assert self._simulator is not None
        commit = self._session.commit(plan, approved=True)
        if commit.problem:
            self._detail = f"step {len(commit.pages)} of the plan failed: {commit.problem}. Run the goal again"
            return "gave_up"
        self._session.begin_search()
        self._session.live.announce(Decision(Action("stop", value=plan.answer)), self._simulator, is_followed=True)
        self._answer, self._detail = plan.answer, _last_words(self._simulator.root)
        if not plan.is_whole:
            self._detail = "the plan was only a beginning: run the goal again for the rest"
        return "stopped" if plan.is_whole else "incomplete"

    def _recall(self, first: State) -> Parts:
        if self._agent.memory is None:
            return self._parts
        prior, reward = self._agent.memory.steer(first, self._parts.prior, self._parts.reward, self._recorder.event)
        return replace(self._parts, prior=prior, reward=reward)

    def _result(self, success: bool | None, reason: StopReason, trace: str | None) -> EpisodeResult:
        ledger, detail = self.ledger, self._detail
        for warning in self._env.warnings():
            ledger.warn(self._recorder.masker.mask(warning))
        if reason in GIVING_UP and self._changed:
            changes = (
                f"after sending {', '.join(ledger.writes)}" if ledger.writes else "and the site's data has changed"
            )
            reason, detail = "incomplete", "; ".join(filter(None, (f"it gave up {changes}", detail)))
        if success is False or reason not in ("stopped", "goal_reached", "site_ended", "needs_approval", "dry_run"):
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
            detail=self._recorder.masker.mask(detail),
            trained_on=trained_on(self._parts),
            memory=self._agent.remembers,
            credit=self._credit,
            plan=str(self._kept) if self._kept else None,
            **ledger.totals(),
        )


def _last_words(state: State) -> str | None:
    """A page may refuse a write in words, with status 200."""
    if not state.observation.wrote or (effect := state.effect) is None:
        return None
    words = effect.said or (effect.appeared if len(effect.appeared) <= _LINES_OF_A_MESSAGE else ())
    return f"the page then showed: {' | '.join(words)[:300]}" if words else None


def _checked(planner: Planner, decision: Any) -> Decision[Action]:
    if not isinstance(action := getattr(decision, "action", None), Action):
        found = type(decision).__name__ + ("" if action is None else f" with a {type(action).__name__}")
        raise InputError(f"{type(planner).__name__}.plan must return a Decision with an Action, not: {found}")
    return decision  # type: ignore[no-any-return]
