"""What a recording saves, and whether it changes a result: the same benches with and without one, in one run."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean
from typing import Any

from real_apps import LOOPBACK_ONLY, serving

from parser_agent import load_tasks
from parser_agent.envs.recorded.store import FILE
from parser_agent.experiments.results import Row, read_results

_DECIDED = ("success", "stop_reason", "answer", "steps", "fork_steps", "simulations", "judge_calls")


def bench(out: Path, *words: str) -> tuple[float, list[Row]]:
    """With the seconds of the whole command, its report included."""
    began = time.perf_counter()
    command = [sys.executable, "-m", "parser_agent", "bench", "--out", str(out), *words]
    subprocess.run(command, env=os.environ | LOOPBACK_ONLY, stdout=sys.stderr, check=True)
    return time.perf_counter() - began, read_results(out)


def agreeing(rows: Sequence[Row], others: Sequence[Row], keys: Sequence[str]) -> int:
    return sum(all(one[key] == other[key] for key in keys) for one, other in zip(rows, others, strict=True))


def measure(folder: Path, words: Sequence[str], other_planners: Sequence[str]) -> dict[str, Any]:
    """Each of the other planners finds the paths of those before it."""
    kept = f"recording={folder / 'recording'}"
    variants = {"browser": [], "first": [kept], "again": [kept]}
    pairs = {"first": "browser", "again": "browser"}
    for planner in other_planners:
        own, in_the_browser, offline = [f"planner={planner}"], f"{planner}_in_the_browser", f"{planner}_offline"
        variants |= {in_the_browser: own, offline: [*own, kept, "offline=true"], planner: [*own, kept]}
        pairs |= {offline: in_the_browser, planner: in_the_browser}
    runs = {name: bench(folder / name, *words, *more) for name, more in variants.items()}
    seconds = {name: run[0] for name, run in runs.items()}
    rows = {name: run[1] for name, run in runs.items()}
    figures: dict[str, Any] = {
        name: {
            "speed_vs_browser": round(seconds[plain] / seconds[name], 2),
            "episodes_speed_vs_browser": round(_seconds(rows[plain]) / _seconds(rows[name]), 2),
            "same_success": agreeing(rows[name], rows[plain], ["success"]),
            "same_in_all_counts": agreeing(rows[name], rows[plain], _DECIDED),
            "hit_share": round(fmean(row["hit_share"] for row in rows[name]), 2),
        }
        for name, plain in pairs.items()
    }
    size = round((folder / "recording" / FILE).stat().st_size / 1e6, 2)
    taken = {name: round(one, 1) for name, one in seconds.items()}
    return {"episodes": len(rows["browser"]), **figures, "megabytes": size, "seconds": taken}


def _seconds(rows: Sequence[Row]) -> float:
    return float(sum(row["seconds"] for row in rows))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to `parser-agent bench`.")
    parser.add_argument("--app", help="one of real_apps.py, in place of a suite")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth task of that application")
    parser.add_argument("--others", nargs="*", default=["mcts", "puct"], metavar="PLANNER", help="after the default")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="an empty folder for the benches")
    flags, rest = parser.parse_known_args()
    with ExitStack() as stack:
        home = flags.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if flags.app:
            tasks = stack.enter_context(serving(flags.app))
            names = [task.name for task in load_tasks(tasks)][:: flags.every]
            rest = ["--tasks", str(tasks), f"suite.tasks=[{','.join(names)}]", *rest]
        print(json.dumps(measure(home.resolve(), rest, flags.others), indent=1))
