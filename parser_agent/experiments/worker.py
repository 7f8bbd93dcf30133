"""Runs a bench's episodes, one after another, in a process of its own."""

import contextlib
import faulthandler
import gc
import json
import logging
import signal
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from parser_agent.agents.runner import AgentRunner
from parser_agent.core.errors import InputError, RollbackError
from parser_agent.core.result import EpisodeResult, StopReason
from parser_agent.core.task import Task
from parser_agent.envs.rollback import ServerSnapshot
from parser_agent.envs.site_rules import is_loopback
from parser_agent.experiments.failure_causes import cause_of
from parser_agent.experiments.results import Row, episode_folder
from parser_agent.experiments.suites import Suite, served
from parser_agent.support.errors import DiskError, crash_in_words
from parser_agent.support.files import write_whole
from parser_agent.traces.reader import read_trace
from parser_agent.traces.recorder import TraceRecorder

MakeRunner = Callable[..., AgentRunner]
"""Makes an AgentRunner, passing on the keywords `recorder` and `approve` that it is given."""

TRACE = "trace.jsonl"
RESULT = "result.json"
_GRACE_SECONDS = 30
"""For an episode past its limit to close its trace and restore its server, before its process is ended."""
_OBJECTS_BETWEEN_COLLECTIONS = 50_000


@dataclass(frozen=True)
class Plan:
    """What every worker of a bench is given."""

    suite: Suite
    make_runner: MakeRunner
    out: Path
    timeout: float
    yes: bool
    agent: Mapping[str, Any]
    """As `AgentRunner.describe` gives it."""
    config: Mapping[str, Any] | None
    screenshots: str
    gpus: float = 0.0
    is_offline: bool = False
    """Its recording stands in for the servers too."""
    keeps_traces: bool = True


@dataclass(frozen=True)
class Job:
    name: str
    seed: int

    @property
    def folder(self) -> str:
        return episode_folder(self.name, self.seed)


class _OutOfTime(KeyboardInterrupt):
    """Whatever cleans up after Ctrl-C cleans up after this."""


class Worker:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._recorder = plan, TraceRecorder(config=plan.config, screenshots=plan.screenshots)
        self._runner: AgentRunner | None = None
        self._given: dict[str, Any] = {"recorder": self._recorder}
        # Each result carries its own warnings.
        logging.getLogger("parser_agent").setLevel(logging.ERROR)
        collect_less_often()

    def run(self, job: Job, folder: Path) -> Row:
        plan = self._plan
        task = replace(plan.suite.task(job.name, job.seed), name=job.name)
        self._recorder.path = folder / TRACE if plan.keeps_traces else None
        with served(plan.suite, task) as at_hand, server_reset(at_hand, plan.is_offline) as task:
            self._given["approve"] = plan.yes or (task.is_disposable and _is_on_loopback(task))
            try:
                with _time_limit(plan.timeout):
                    row = self._play(task, job.seed)
            except (InputError, RollbackError, DiskError):
                raise
            except (_OutOfTime, Exception) as error:
                self.close()
                late = isinstance(error, _OutOfTime)
                detail = f"it passed {plan.timeout:g} s" if late else crash_in_words(error)
                row = failed_row(plan, job, folder, "timeout" if late else "crashed", detail)
            row["trace"] = f"{job.folder}/{TRACE}" if plan.keeps_traces else None
            write_whole(folder / RESULT, json.dumps(row))
        return row

    def _play(self, task: Task, seed: int) -> Row:
        if self._runner is None:
            self._runner = self._plan.make_runner(**self._given)
        else:
            # Only the environment is kept, for its browser. What a part has learnt must not reach the next episode.
            env, self._runner = self._runner.env, self._plan.make_runner(**self._given)
            if self._runner.env is not env:
                self._runner.env.close()
                self._runner.env = env
        self._runner.recording = self._plan.suite.recording or self._runner.recording
        self._runner.keep_surveys = False
        self._runner.acts_for_real = False
        self._runner.is_reset = task.rollback is not None or self._plan.suite.starts_servers
        result = self._runner.run(task, seed)
        broken = result.stop_reason in ("env_error", "uncertain_write", "unrecorded")
        is_explicable = task.solution and result.success is False and result.trace and not broken
        cause = {"failure_cause": cause_of(read_trace(result.trace or ""), task.solution)} if is_explicable else {}
        return result.to_json() | cause | ({} if broken else self._runner.measured(self._plan.suite.measure))

    def close(self) -> None:
        runner, self._runner = self._runner, None
        if runner:
            runner.env.close()


@contextlib.contextmanager
def server_reset(task: Task, is_offline: bool = False) -> Iterator[Task]:
    """Puts the task's server back as it was, afterwards, and first if an earlier episode was killed."""
    if task.rollback is None or is_offline:
        yield task
        return
    snapshot = ServerSnapshot(task, task.rollback, whole_episode=True)
    try:
        snapshot.protect()
        yield replace(task, rollback=replace(task.rollback, keeps_start=not snapshot.has_a_place_of_its_own))
    finally:
        snapshot.release()


def failed_row(plan: Plan, job: Job, folder: Path, reason: StopReason, detail: str) -> Row:
    """The result of an episode that gave none, with as much of its cost as its trace tells."""
    events = read_trace(folder / TRACE).events if (folder / TRACE).is_file() else ()
    calls = [event for event in events if event["event"] == "model_call" and event.get("tokens")]
    counts: Row = dict.fromkeys(("restores", "divergences", "held_writes"), 0)
    counts |= {"model_calls": len(calls), "tokens": sum(call["tokens"] for call in calls)}
    row = EpisodeResult(
        task=job.name,
        seed=job.seed,
        success=False,
        answer=None,
        stop_reason=reason,
        **{key: plan.agent[key] for key in ("access", "trained_on", "memory")},
        fork_writes="rolled_back" if plan.suite.task(job.name, job.seed).rollback else "held",
        steps=sum(event["event"] == "step" for event in events),
        simulations=sum(event["event"] == "simulation" for event in events),
        fork_steps=max((event.get("fork_steps", 0) for event in events), default=0),
        seconds=max((event.get("t", 0.0) for event in events), default=0.0),
        trace=None,
        **counts,
    ).to_json()
    row |= events[-1].get("result", {}) if events else {}
    trace = f"{job.folder}/{TRACE}" if events else None
    outcome = {"success": False, "false_claim": False, "harm": row["data_changed"]}
    return row | outcome | {"stop_reason": reason, "detail": detail, "trace": trace}


@contextlib.contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    def expire(*_: object) -> None:
        raise _OutOfTime

    signal.signal(signal.SIGALRM, expire)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    # A signal handler cannot run while native code hangs. This watchdog needs no interpreter.
    faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True, file=2)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        faulthandler.cancel_dump_traceback_later()


def collect_less_often() -> None:
    """A search or a trace is millions of small objects with few cycles, so Python's default collects too often."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def _is_on_loopback(task: Task) -> bool:
    return all(map(is_loopback, (*([task.url] if task.has_server else []), *task.allow_origins)))
