"""The one-line ways in."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from parser_agent.action_space.description import Resolution
from parser_agent.agents.runner import AgentRunner
from parser_agent.core.result import EpisodeResult
from parser_agent.core.task import Check, Task
from parser_agent.envs.browser.env import PlaywrightEnv
from parser_agent.flows.single import resolve_in
from parser_agent.runner.applying import apply_plan, task_for
from parser_agent.runner.plan_file import plan_path, read_plans
from parser_agent.traces.recorder import TraceRecorder


def solve(
    url: str,
    goal: str,
    *,
    expect_text: str | None = None,
    expect_url: str | None = None,
    storage_state: str | Path | None = None,
    secrets: Sequence[str] = (),
    max_steps: int = Task.max_steps,
    trace: str | Path | None = None,
    headless: bool = True,
    seed: int = 0,
    **parts: Any,
) -> EpisodeResult:
    """Reaches `goal` from `url` in Chromium. `parts` go to AgentRunner: `approve`, `agent`, `prior` and so on.

    A plan that writes to a site needs `approve`. Without it the plan is kept beside the `trace`, for `apply`.
    """
    check = None if expect_text is None and expect_url is None else Check(text=expect_text, url=expect_url)
    task = Task(
        url,
        goal,
        check,
        max_steps=max_steps,
        storage_state=str(storage_state) if storage_state else None,
        secrets=tuple(secrets),
    )
    with PlaywrightEnv(headless=headless) as env:
        return AgentRunner(env, **{"recorder": TraceRecorder(trace), **parts}).run(task, seed)


def apply(
    plan: str | Path,
    *,
    number: int | None = None,
    task: Task | None = None,
    storage_state: str | Path | None = None,
    secrets: Sequence[str] = (),
    trace: str | Path | None = None,
    headless: bool = True,
    yes: bool = False,
) -> EpisodeResult:
    """Carries out a kept plan, or the one in a run's folder, as `parser-agent apply` does."""
    path = plan_path(plan)
    task = task_for(read_plans(path), task, secrets, str(storage_state) if storage_state else None)
    with PlaywrightEnv(headless=headless) as env:
        return apply_plan(path, env, task, number, TraceRecorder(trace), yes)


def resolve(
    url: str,
    description: str,
    *,
    click: bool = False,
    text: str | None = None,
    confidence: float = 0.7,
    approve: bool = False,
    storage_state: str | Path | None = None,
) -> Resolution:
    """Finds the one element that `description` means. If it is sure enough, it may click it or type `text` there."""
    task = Task(url, description, storage_state=str(storage_state) if storage_state else None)
    with PlaywrightEnv() as env:
        return resolve_in(env, task, click, text, confidence, approve)[0]
