"""The one-line way in."""

from pathlib import Path
from typing import Any

from parser_agent.core.result import EpisodeResult
from parser_agent.core.task import Check, Task
from parser_agent.envs.browser.env import PlaywrightEnv
from parser_agent.runner.agent import AgentRunner
from parser_agent.traces.recorder import TraceRecorder


def solve(
    url: str,
    goal: str,
    *,
    expect_text: str | None = None,
    expect_url: str | None = None,
    storage_state: str | Path | None = None,
    max_steps: int = Task.max_steps,
    trace: str | Path | None = None,
    headless: bool = True,
    seed: int = 0,
    **parts: Any,
) -> EpisodeResult:
    """Reaches `goal` from `url` in Chromium. `parts` go to AgentRunner: `approve`, `budget`, `prior` and so on."""
    check = None if expect_text is None and expect_url is None else Check(text=expect_text, url=expect_url)
    task = Task(url, goal, check, max_steps=max_steps, storage_state=str(storage_state) if storage_state else None)
    with PlaywrightEnv(headless=headless) as env:
        return AgentRunner(env, **{"recorder": TraceRecorder(trace), **parts}).run(task, seed)
