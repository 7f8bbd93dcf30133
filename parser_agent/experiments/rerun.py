"""A trace's live steps, carried out again: to see where a site has changed, and which steps are needless."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError, NeedsApproval
from parser_agent.core.observation import Observation
from parser_agent.core.plan import Plan
from parser_agent.core.task import PageScripts, Task
from parser_agent.dom_encoder.change import is_the_same_page
from parser_agent.dom_encoder.difference import Difference
from parser_agent.experiments.miniwob import FlightWoBSuite, MiniWoBSuite
from parser_agent.runner.session import Approver, Session
from parser_agent.search.shortening import shortened
from parser_agent.support.private import MASKED, Masker
from parser_agent.traces.reader import Trace
from parser_agent.traces.records import Step


class Departure(NamedTuple):
    step: int
    """0 for the first page."""
    difference: str


def task_of(trace: Trace) -> Task:
    """The task as it was recorded, without its commands. To open its site, use `task_to_open`."""
    if not trace.header:
        raise InputError("the trace is cut before its first event")
    given = dict(trace.header["task"])
    check = (
        given["check"] if given["check"] and not (given["check"]["command"] or given["check"].get("function")) else None
    )
    scripts = given["scripts"] and PageScripts(**given["scripts"])
    given.update(check=check, rollback=None, unchanged=None, folder=trace.folder, scripts=scripts)
    for key in ("url", "storage_state", "fork_storage_state"):
        path, was = Path(given.get(key) or ""), trace.header["task"]["folder"]
        if path.is_absolute() and path.is_relative_to(was):
            given[key] = path.relative_to(was).as_posix()
    return Task(**given)


def task_to_open(trace: Trace, own: Task | None, storage_state: str | None) -> Task:
    """A trace may come from anyone, so scripts, logins, uploads and secrets are taken only from the user's `own`."""
    recorded = task_of(trace)
    task = own or _of_our_suites(recorded, trace.header["seed"])
    if task is None:
        for key in ("scripts", "files", "secrets"):
            if getattr(recorded, key):
                raise InputError(f"the task has `{key}`, which is not taken on a trace's word: give --tasks FILE")
        if recorded.storage_state and not storage_state:
            raise InputError("the task has a login, which is not taken on a trace's word: give --storage-state FILE")
        if MASKED in recorded.url:
            raise InputError("the task's address holds a token, which the trace has masked: give --tasks FILE")
        check = None if recorded.check and recorded.check.js else recorded.check
        task = replace(recorded, check=check, storage_state=None, fork_storage_state=None, reads=())
    login = str(Path(storage_state).resolve()) if storage_state else task.storage_state
    return replace(task, storage_state=login, rollback=None)


def _of_our_suites(recorded: Task, seed: int) -> Task | None:
    """The same task made anew, so that its scripts are ours whatever the trace says."""
    if recorded.scripts is None:
        return None
    for kind in (MiniWoBSuite, FlightWoBSuite):
        if recorded.name in (suite := kind()).names():
            return suite.task(recorded.name, seed)
    return None


def require_unmasked(steps: Sequence[Step]) -> None:
    if step := next((one for one in steps if one.action and MASKED in (one.action.value or "")), None):
        raise InputError(f"step {step.number} types a private value, which the trace has masked: run it with --secret")


def live_steps(trace: Trace) -> list[Step]:
    return [step for step in trace.steps if step.after is not None]


def rerun(trace: Trace, env: Environment, task: Task, approve: bool | Approver) -> Departure | None:
    """Stops at the first page that differs. Each step that writes, now or as recorded, needs a yes."""
    require_unmasked(live_steps(trace))
    session = Session(env, task, env.reset(task, trace.header["seed"]), approve, by_an_agent=True, tries_all=True)
    observations = trace.of("observation")
    if observations and (found := _departure(0, Observation.from_json(observations[0]), session.page)):
        return found
    for step in live_steps(trace):
        assert step.action is not None and step.after is not None
        (planned,) = session.plan_for([step.action]).steps
        sent = [request for request in step.after.requests if request.outcome == "sent"]
        if write := next(iter(planned.writes or sent), None):
            planned = replace(planned, risk=f"it sends {write}")
        try:
            problem = session.commit(Plan((planned,))).problem
        except NeedsApproval as error:
            raise NeedsApproval(f"step {step.number}: {error}") from None
        if session.page.held and problem:
            return Departure(step.number, problem)
        if found := _departure(step.number, step.after, session.page):
            return found
    return None


def _departure(number: int, recorded: Observation, seen: Observation) -> Departure | None:
    if seen.error and not recorded.error:
        return Departure(number, seen.error)
    if MASKED in json.dumps(recorded.to_json()):
        masker = Masker(seen.private_values())
        recorded, seen = (Observation.from_json(masker.mask(page.to_json())) for page in (recorded, seen))
    return None if is_the_same_page(recorded, seen) else Departure(number, str(Difference(recorded, seen)))


def without_failed(steps: Sequence[Step]) -> list[Step]:
    return [step for step in steps if step.after and not step.after.error]


def can_prove(task: Task, steps: Sequence[Step]) -> bool:
    return task.check is not None and len(steps) > 1 and not any(step.after and step.after.wrote for step in steps)


def needed_steps(trace: Trace, env: Environment, task: Task) -> list[Step]:
    """A step is left out only if a fork passes the check without it: an unchanged page proves nothing."""
    env.reset(task, trace.header["seed"])
    fork, steps = env.forks()[0], without_failed(live_steps(trace))

    def passes(path: Sequence[Step]) -> bool:
        fork.restore()
        pages = (fork.step(step.action) for step in path if step.action)
        return not any(page.error or page.held for page in pages) and bool(
            fork.check(trace.result.answer if trace.result else None)
        )

    def without(path: list[Step], start: int, end: int) -> list[Step] | None:
        rest = path[:start] + path[end:]
        return rest if rest and passes(rest) else None

    return shortened(steps, len, without) if passes(steps) else steps
