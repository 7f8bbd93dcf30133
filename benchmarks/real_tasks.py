"""The time and the requests of whole tasks on django-oscar and Trac, beside release 1's."""

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from peers import install_release
from real_apps import LOOPBACK_ONLY, serving

from parser_agent.experiments.results import read_results
from parser_agent.traces.reader import read_trace

APPS = ("oscar", "trac")
_LOGGED_REQUEST = re.compile(r'"[A-Z]+ /\S* HTTP/')


def run_tasks(app: str, release: bool, home: Path) -> Counter[str]:
    """Sums over the application's ten tasks, with the heuristic agent and the default budget, on a new server."""
    environment = os.environ | LOOPBACK_ONLY | ({"PYTHONPATH": str(install_release())} if release else {})
    with serving(app, home=home) as tasks:
        bench = ["bench", "--tasks", str(tasks), "--out", "bench", "episode_timeout=3600"]
        bench += ["planner=mcts", "prior=heuristic", "reward=heuristic"]
        command = [sys.executable, "-m", "parser_agent", *bench]
        subprocess.run(command, cwd=home, env=environment, check=True, stdout=sys.stderr)
    sums = Counter(requests=len(_LOGGED_REQUEST.findall((home / "server.log").read_text())))
    for row in read_results(home / "bench"):
        sums.update({key: row[key] for key in ("seconds", "fork_steps", "restores")}, solved=row["success"])
        parts = read_trace(home / "bench" / row["trace"]).events[-1]["seconds"]
        sums.update({f"seconds_{part}": seconds for part, seconds in parts.items()})
    return sums


def run_both(release: bool) -> Counter[str]:
    """The applications run side by side, under either version."""
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(APPS)) as pool:
        return sum(pool.map(lambda app: run_tasks(app, release, Path(folder, app)), APPS), Counter())


def compare() -> dict[str, Any]:
    install_release()
    totals = {"ours": run_both(release=False), "release": run_both(release=True)}
    ours, release = totals.values()
    return {
        "task_time_vs_release": round(release["seconds"] / ours["seconds"], 2),
        "requests_vs_release": round(release["requests"] / ours["requests"], 2),
        "tasks": {stack: {key: round(value) for key, value in total.items()} for stack, total in totals.items()},
    }
