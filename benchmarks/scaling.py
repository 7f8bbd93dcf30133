"""Time and memory against the size of the page, the memory of a fork, and memory over a long search."""

import json
import os
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

import psutil
from real_apps import LOOPBACK_ONLY, serving
from speed import catalogue

from parser_agent import Action, Encoder, PlaywrightEnv, Task
from parser_agent.experiments.task_file import load_tasks

SIZES, FORK_STEPS = (2_000, 20_000, 200_000), 5_000


def megabytes() -> float:
    """This process, Playwright and the browsers. Pages that they share count once."""
    own = psutil.Process()
    return round(sum(process.memory_full_info().pss for process in (own, *own.children(recursive=True))) / 2**20)


def page_task(folder: str, html: str) -> Task:
    (page := Path(folder, "page.html")).write_text(html)
    return Task(str(page), "Look.")


def by_size(folder: str, elements: int) -> dict[str, Any]:
    with PlaywrightEnv(timeout=120, forks=0) as env:
        env.reset(page_task(folder, "<p>Empty"))
        empty, seconds = megabytes(), []
        env.reset(page_task(tempfile.mkdtemp(dir=folder), catalogue(elements)))
        for turn in range(3):
            env.evaluate(f"document.body.className = 'turn-{turn}'")  # so that every row is read
            began = time.perf_counter()
            state = Encoder().encode(env.step(Action("wait")))
            seconds.append(time.perf_counter() - began)
        assert len(state.elements) == elements * 3 // 10
        return {"elements": elements, "observe_ms": round(1000 * median(seconds)), "added_mb": megabytes() - empty}


def by_forks() -> dict[int, float]:
    """Megabytes with the live page and that many forks on django-oscar's start page."""
    with serving("oscar") as tasks, PlaywrightEnv(forks=3) as env:
        env.reset(replace(load_tasks(tasks)[0], rollback=None))
        found = {0: megabytes()}
        for count, fork in enumerate(env.forks(), 1):
            for _ in range(10):
                fork.restore()
            found[count] = megabytes()
    return found


def long_search(folder: str) -> dict[int, float]:
    """Megabytes after each thousand fork steps, with a restore before every fifth."""
    encoder, found = Encoder(), {}
    with PlaywrightEnv() as env:
        env.reset(page_task(folder, catalogue(200) + "<button onclick='this.after(1)'>Count</button>"))
        fork = env.forks()[0]
        for done in range(0, FORK_STEPS, 5):
            page = fork.restore()
            for _ in range(5):
                page = encoder.encode(fork.step(Action("click", page.targets[-1]))).observation
            if (done + 5) % 1000 == 0:
                found[done + 5] = megabytes()
    return found


if __name__ == "__main__":
    os.environ |= LOOPBACK_ONLY
    with tempfile.TemporaryDirectory() as scratch:
        figures = {"by_size": [by_size(scratch, size) for size in SIZES], "mb_by_fork_steps": long_search(scratch)}
    json.dump(figures | {"mb_by_forks": by_forks()}, sys.stdout, indent=1)
