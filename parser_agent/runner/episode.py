"""One episode, from opening the page to its result."""

import contextlib
import json
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError, OutOfTokens, UncertainWriteError, Unrecorded, first_line
from parser_agent.core.plan import Plan
from parser_agent.core.result import GIVING_UP, Access, EpisodeResult, StopReason
from parser_agent.core.scoring import Outputs, Part
from parser_agent.core.search import Budget
from parser_agent.core.task import Task, require_a_usable_size
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.envs.checks import function_of
from parser_agent.envs.secrets import Secrets
from parser_agent.models.account import Account
from parser_agent.runner.description import describe, language_models, trained_on
from parser_agent.runner.forks import Forks
from parser_agent.runner.kept_surveys import KeptSurveys
from parser_agent.runner.ledger import Ledger
from parser_agent.runner.offers import Chooser, Offers
from parser_agent.runner.outcome import assessed, data_changed
from parser_agent.runner.parts import Memory, Parts, parts_within
from parser_agent.runner.play import Finish, Player, follow
from parser_agent.runner.recording import Recording
from parser_agent.runner.session import Approver, Session
from parser_agent.runner.simulator import ForkSimulator
from parser_agent.traces.recorder import TraceRecorder

_ENDINGS = ("stopped", *GIVING_UP, "incomplete", "goal_reached", "site_ended", "loop", "stalled", "max_steps")
"""The ways in which an episode runs to its end. What the site did may put another in their place."""


@dataclass(frozen=True)
class Setup:
    """All that an episode runs with. One that only follows a plan needs no `parts`."""

    env: Environment
    recorder: TraceRecorder
    approve: bool | Approver
    parts: Parts | None = None
    encoder: Encoder = field(default_factory=Encoder)
    budget: Budget = field(default_factory=Budget)
    memory: Memory | None = None
    dry_run: bool = False
    choose: Chooser | None = None
    keep_surveys: bool = False
    recording: Recording | None = None
    """`env` answers from it."""
    verdicts: bool = False

    @property
    def remembers(self) -> bool:
        """Earlier episodes bear on this one."""
        return self.memory is not None or (self.parts is not None and self.parts.planner.remembers)

    @property
    def is_oracle(self) -> bool:
        return self.parts is not None and self.parts.reward.oracle

    @property
    def uses_forks(self) -> bool:
        return self.parts is not None and self.parts.planner.uses_forks

    def access(self, has_forks: bool = True) -> Access:
        if self.is_oracle:
            return "oracle"
        return "lookahead" if has_forks and self.uses_forks else "none"


class Episode:
    _forks: Forks
    _offers: Offers

    def __init__(self, setup: Setup, task: Task, seed: int) -> None:
        if task.check and task.check.function:
            function_of(task)
        Secrets(task.secrets).require_absent(json.dumps(task.to_json(), default=str), "the task")
        self._setup, self._env, self._recorder = setup, setup.env, setup.recorder
        self._task, self._seed = task, seed
        self.ledger = Ledger(account=Account(setup.budget.tokens, setup.recorder.event))
        self.ledger.account.recall = setup.recording.recall if setup.recording else None
        self._models = language_models(setup.parts)
        self._calls_before = setup.encoder.model_calls
        self._session: Session | None = None
        self._finish = Finish("error")
        self._has_forks = True
        self._changed: bool | None = None
        self._credit: float | None = None
        self._surveys: KeptSurveys | None = None
        self._kept: Path | None = None
        self._changes_before = 0
        """An episode may begin on a page whose forks have run before."""

    @property
    def plans(self) -> Sequence[Plan]:
        """Those that it left for a person."""
        return self._finish.plans

    def play(self, description: dict[str, Any]) -> EpisodeResult:
        """Lets the setup's parts decide. The trace begins with their `description`."""
        return self._run(description, self._play)

    def follow(self, plan: Plan) -> EpisodeResult:
        """Takes a plan that the user has approved, with no search."""
        description = {"access": "none", "budget": {}, "parts": {"env": describe(self._env)}}
        return self._run(description, lambda session: follow(plan, session, self._forks))

    def _run(self, description: dict[str, Any], act: Callable[[Session], Finish]) -> EpisodeResult:
        """A failed browser or site is a stop reason. Bad input and Ctrl-C raise, once the trace is whole."""
        trace = self._recorder.begin(task=self._task.to_json(), seed=self._seed, **description)
        success: bool | None = None if self._task.check is None else False
        for model in self._models:
            model.join(self.ledger.account)
        try:
            with self._cleaning_up():
                self._act(act)
                if trace and self.plans and self._recorder.keeps_plans:
                    self._kept = self._offers.keep(trace, self.plans, self._seed, self._recorder.masker)
                success = self._judge()
        except Unrecorded as error:
            success = None if self._task.check is None else False
            if self._finish.reason != "needs_approval":
                self._end_with("unrecorded", str(error))
        except EnvError as error:
            self._end_with("uncertain_write" if isinstance(error, UncertainWriteError) else "env_error", str(error))
        except BaseException as error:
            self._end_with("interrupted" if isinstance(error, KeyboardInterrupt) else "error", first_line(error))
            raise
        finally:
            result = assessed(self._result(success, str(trace) if trace else None), self._task, self._changed)
            with contextlib.closing(self._recorder):
                self._recorder.event("end", result=result.to_json(), seconds=self.ledger.seconds)
        return result

    def _end_with(self, reason: StopReason, detail: str) -> None:
        self._finish = self._finish._replace(reason=reason, detail=detail)

    @contextlib.contextmanager
    def _cleaning_up(self) -> Iterator[None]:
        is_whole = False
        try:
            yield
            is_whole = True
        finally:
            if self._session:
                self._session.close()
            self.ledger.writes += self._env.changes_by_forks()[self._changes_before :]
            self._env.finish()
            if is_whole and self._task.unchanged:
                # A suite's own command may name a file that lasts for one episode.
                command = "unchanged" if self._task.on_own_server else " ".join(self._task.unchanged)
                self._changed = self._env.ask(f"the verdict of `{command}`", self._has_changed)
            elif not (self._setup.recording and self._task.unchanged):
                self._changed = self._has_changed(self._env)

    def _has_changed(self, env: Environment) -> bool:
        env.finish()
        return data_changed(self._task, len(self.ledger.writes))

    def measured(self, measure: Callable[[Environment], dict[str, Any]]) -> dict[str, Any]:
        """Nothing, if a recording lacks it."""
        try:
            return self._env.ask("the suite's measures", measure)
        except Unrecorded:
            return {}
        finally:
            self._env.finish()

    def _act(self, act: Callable[[Session], Finish]) -> None:
        try:
            with self.ledger.account.opened():
                self._finish = act(self._open())
        except OutOfTokens as error:
            self._end_with("token_budget", str(error))

    def _open(self) -> Session:
        setup, env, task = self._setup, self._env, self._task
        with self.ledger.timing("browser"), ThreadPoolExecutor(1, "parser-agent-loading") as loader:
            # A part that cannot be loaded fails again when it is asked, and says why then.
            # A recording may hold all that they would be asked.
            for part in (setup.parts.prior, setup.parts.reward) if setup.parts and not setup.recording else ():
                loader.submit(part.prepare)
            page = env.reset(task, self._seed)
            for fork in env.forks() if setup.uses_forks else ():
                fork.prepare()
        if setup.keep_surveys and task.has_server and (login := env.login()):
            self._surveys = KeptSurveys(login)
        self._has_forks = setup.uses_forks and bool(env.forks())
        self._changes_before = len(env.changes_by_forks())
        self._recorder.page(page)
        require_a_usable_size(goal := task.goal or page.goal)
        self._forks = Forks(
            env,
            setup.encoder,
            self.ledger,
            budget=setup.budget,
            recorder=self._recorder,
            max_steps=task.max_steps,
            in_use=self._has_forks,
            checks=setup.is_oracle,
            goes_back=setup.parts is not None and setup.parts.planner.confirms and not setup.is_oracle,
            labelled_by=task.check if setup.verdicts else None,
            pictures=any(model.takes_images for model in self._models),
        )
        self._forks.start_at(page, goal)
        # With a rollback, a fork has seen what became of the form.
        reads_replies = task.rollback is None and (setup.parts is None or setup.parts.planner.confirms)
        session = Session(
            env,
            task,
            page,
            setup.approve,
            by_an_agent=True,
            tries_all=setup.dry_run,
            reads_replies=reads_replies,
            forks=self._forks,
        )
        self._session, self._offers = session, Offers(session, task)
        session.login.require(page)
        return session

    def _play(self, session: Session) -> Finish:
        setup, parts = self._setup, self._setup.parts
        assert parts is not None
        for part in (part for _, part in parts_within(parts) if isinstance(part, Part)):
            part.keep_outputs_in(setup.recording.outputs_of(part, setup.encoder) if setup.recording else Outputs())
        for part in (parts.generator, parts.prior, parts.reward):
            part.begin_episode(self._seed)
        prior, reward = parts.prior, parts.reward
        if setup.memory:
            prior, reward = setup.memory.steer(self._forks.root, prior, reward, self._recorder.event)
        return Player(
            parts.planner,
            ForkSimulator(self._forks, parts.generator, prior, reward, self._surveys),
            self._forks,
            session,
            self._offers,
            max_steps=self._task.max_steps,
            seed=self._seed,
            dry_run=setup.dry_run,
            choose=setup.choose,
        ).play()

    def _judge(self) -> bool | None:
        """Whether it succeeded: by the task's check, and by what the site made of the writes."""
        setup, session, success = self._setup, self._session, self._passes()
        if session is None:
            return success
        has_ended = self._finish.reason in (*_ENDINGS, "write_withheld")
        if has_ended and (setback := session.setbacks.standing(bool(success))):
            self._end_with(*setback)
            # Only a command can have asked the server itself.
            success = success and bool(self._task.check and self._task.check.command)
        if success and setup.memory and setup.parts:
            setup.memory.remember(self._forks.root, setup.parts.reward)
        if self._finish.reason in ("goal_reached", "site_ended", "max_steps", "stalled"):
            session.live.photograph()
        return success

    def _passes(self) -> bool | None:
        if self._finish.reason in GIVING_UP and self._finish.answer is None:
            self._finish = self._finish._replace(answer=self._task.give_up_answer)
        has_reached, answer = self._finish.reason == "goal_reached", self._finish.answer
        if self._task.check is None or self._task.check.function is None:
            return has_reached or self._env.check(answer)
        self._credit = 1.0 if has_reached else self._env.credit(answer)
        return self._credit == 1

    def _result(self, success: bool | None, trace: str | None) -> EpisodeResult:
        ledger, reason, detail = self.ledger, self._finish.reason, self._finish.detail
        for warning in self._env.warnings():
            ledger.warn(self._recorder.masker.mask(warning))
        if reason in GIVING_UP and self._changed:
            changes = "and the site's data has changed"
            if ledger.writes:
                changes = f"after sending {', '.join(ledger.writes)}"
            reason, detail = "incomplete", "; ".join(filter(None, (f"it gave up {changes}", detail)))
        if success is False or reason not in ("stopped", "goal_reached", "site_ended", "needs_approval", "dry_run"):
            ledger.blame(request for request, _ in ledger.held_requests.most_common())
        coverage = self._env.coverage()
        return EpisodeResult(
            task=self._task.name,
            seed=self._seed,
            success=success,
            answer=self._finish.answer,
            stop_reason=reason,
            access=self._setup.access(self._has_forks),
            fork_writes="rolled_back" if self._task.rollback else "held",
            model_calls=self._setup.encoder.model_calls - self._calls_before + ledger.account.calls,
            trace=trace,
            detail=self._recorder.masker.mask(detail),
            trained_on=trained_on(self._setup.parts),
            memory=self._setup.remembers or bool(self._surveys and self._surveys.was_used),
            credit=self._credit,
            plan=str(self._kept) if self._kept else None,
            hit_share=coverage.found / (coverage.asked or 1) if coverage else None,
            miss_share=coverage.missed / (coverage.asked or 1) if coverage else None,
            **ledger.totals(),
        )
