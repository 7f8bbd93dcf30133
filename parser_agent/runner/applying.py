"""Carries out a kept plan, with no search."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.plan import Plan
from parser_agent.core.result import EpisodeResult
from parser_agent.core.task import Task
from parser_agent.envs.site_rules import origin
from parser_agent.runner.episode import Episode, Setup
from parser_agent.runner.plan_file import KeptPlans, mark_applied, read_plans
from parser_agent.traces.recorder import TraceRecorder


def chosen_plan(kept: KeptPlans, number: int | None) -> Plan:
    if kept.applied:
        raise InputError(
            f"a plan of this run was applied at {kept.applied}, and its writes are not sent twice: run the goal again"
        )
    if number is None and kept.is_a_choice:
        raise InputError(f"the agent was not sure, so name the plan to take with --plan N, from 1 to {len(kept.plans)}")
    if not 1 <= (1 if number is None else number) <= len(kept.plans):
        raise InputError(f"there is no plan {number}: they are numbered from 1 to {len(kept.plans)}")
    return kept.plans[(number or 1) - 1]


def task_for(kept: KeptPlans, own: Task | None, secrets: Sequence[str], storage_state: str | None) -> Task:
    """A plan is data, so it gets code, credentials and secrets only from its user: in `own` and `secrets`."""
    task = kept.task
    if own:
        if own.goal != task.goal or (own.has_server and origin(own.url) != origin(task.url)):
            raise InputError(f"the task {own.name} has another goal or site than the plan")
        task = replace(own, url=task.url, rollback=None)
    elif needed := [key for key in kept.left_out if key != "check"]:
        raise InputError(f"the plan's task has `{needed[0]}`, which a plan does not keep: give --tasks FILE")
    given = (*(own.secrets if own else ()), *secrets)
    if missing := [name for name in kept.task.secrets if name not in given]:
        raise InputError(f"the plan types a secret: add --secret {missing[0]}")
    login = str(Path(storage_state).resolve()) if storage_state else task.storage_state
    return replace(task, secrets=tuple(dict.fromkeys(given)), storage_state=login)


def apply_plan(
    path: Path, env: Environment, task: Task, number: int | None, recorder: TraceRecorder, yes: bool
) -> EpisodeResult:
    """The plan is marked before its first step, so that a kill cannot lead to a second write."""
    try:
        lock = FileLock(path.with_name(f".{path.name}.lock")).acquire(timeout=0)
    except Timeout as error:
        raise InputError(f"{path} is being applied by another process") from error
    with lock:
        kept = read_plans(path)
        plan = chosen_plan(kept, number)
        episode = Episode(Setup(env, recorder, approve=yes), task, kept.seed)
        mark_applied(path, datetime.now().astimezone().isoformat(timespec="seconds"))
        try:
            result = episode.follow(plan)
        except InputError:
            if not episode.ledger.may_have_written:
                mark_applied(path, None)
            raise
        if not episode.ledger.may_have_written:
            mark_applied(path, None)
    return result
