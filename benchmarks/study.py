"""Planners by budgets, on the mock and on sealed applications. Run it again to resume."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

from real_apps import LOOPBACK_ONLY, serving

from parser_agent.components import InfinitySuite

BUDGETS = "budget.fork_steps=30,100,300"
SEALED_APPS = ["elation-patient-communication", "gitlab-plan-and-track", "gmail"]
# The effects agent's prior and judge under each planner, so that only the search differs.
PLANNERS = {
    "greedy": ["planner=greedy"],
    "best_first": ["planner.search=best_first", BUDGETS],
    "mcts": ["planner=mcts", BUDGETS],
}


def parser_agent(*words: str | Path) -> None:
    if code := subprocess.call([sys.executable, "-m", "parser_agent", *words], env=os.environ | LOOPBACK_ONLY):
        sys.exit(code)


def on_the_mock(out: Path) -> None:
    parser_agent("bench", "--out", out, "-m", "experiment=planners_mock", "name=${hydra:runtime.choices.planner}")


def in_the_browser(out: Path, *suite: str | Path) -> None:
    for name, planner in PLANNERS.items():
        agent = ["agent=effects", *planner, f"name=effects {name}", "episode_timeout=1800"]
        parser_agent("bench", "--out", out / name, "-m", *suite, *agent)


def infinity_sample(checkout: Path) -> list[str]:
    """Every fifth medium task."""
    tasks = InfinitySuite(checkout, SEALED_APPS, "medium").names()[::5]
    return ["suite=infinity", f"suite.path='{checkout}'", f"suite.tasks=[{','.join(tasks)}]"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("outputs/study"))
    parser.add_argument("--infinity", type=Path, metavar="FOLDER", help="a checkout of webarena-infinity, to add")
    flags = parser.parse_args()
    infinity = infinity_sample(flags.infinity) if flags.infinity else None
    on_the_mock(flags.out / "mock")
    with serving("ihatemoney") as tasks:
        in_the_browser(flags.out / "ihatemoney", "--tasks", tasks)
    if infinity:
        in_the_browser(flags.out / "infinity", *infinity)
    parser_agent("report", flags.out, "--out", flags.out / "report.html")
