"""Plots success against false claims as `planner.confidence` varies, from finished benches, with no new search.

Each episode has the value of its best path, and what comes of taking that path. Where the agent did not take it, it is
taken here, on a fresh server. Another confidence would also end a search sooner or later, which this leaves out.
"""

import argparse
import json
import os
import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import yaml
from real_apps import LOOPBACK_ONLY

from parser_agent import Action, AgentRunner, Decision, Planner, PlaywrightEnv, Simulator, Suite, read_trace
from parser_agent.cli import config as configs
from parser_agent.core.scoring import UNFINISHED
from parser_agent.experiments.results import Row, read_results
from parser_agent.experiments.suites import served

CONFIDENCES = (0.35, 0.4, 0.5, 0.6, 0.67, 0.75, 0.8, 0.85, 0.9, 0.95)
_OUTCOMES = ("success", "false_claim", "harm")


@dataclass
class Following(Planner):
    path: Sequence[Action]
    uses_forks = False

    def plan(self, simulator: Simulator[Any, Any], state: Any, rng: random.Random) -> Decision[Any]:
        rest = self.path[len(state.history) :]
        return Decision(rest[0]) if rest else Decision(Action("stop"), has_met_the_goal=True)


def weighed(bench: Path, row: Row, suite: Suite, env: PlaywrightEnv) -> dict[str, Any]:
    """An episode's outcomes if its best path is taken, and if not. `value` is 0 if no confidence would change it."""
    searches = [step for step in read_trace(bench / row["trace"]).steps if step.considered] if row["trace"] else []
    value, task = 0.0, suite.task(row["task"], row["seed"])
    taken = declined = {key: bool(row[key]) for key in _OUTCOMES}
    if searches and row["stop_reason"] == "stopped":
        value = searches[-1].considered[0][1]
        declined = dict.fromkeys(_OUTCOMES, False) | {"success": task.impossible}
    elif searches and row["stop_reason"] == "gave_up":
        path, best = searches[-1].considered[0]
        if UNFINISHED < best < (searches[-1].confidence or 0):
            runner = AgentRunner(env, agent="heuristic", planner=Following(path), approve=True)
            with served(suite, task) as own:
                value, result = best, runner.run(own, row["seed"]).to_json()
            taken = {key: bool(result[key]) for key in _OUTCOMES}
    return {"task": row["task"], "access": row["access"], "value": value, "taken": taken, "declined": declined}


def rates(episodes: Sequence[Mapping[str, Any]], confidence: float) -> dict[str, float]:
    outcomes = [one["taken" if one["value"] >= confidence else "declined"] for one in episodes]
    return {key: 100 * fmean(one[key] for one in outcomes) for key in _OUTCOMES}


def plot(benches: Mapping[str, Sequence[Mapping[str, Any]]], file: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    panel = figure.subplots()
    for name, episodes in benches.items():
        points = {confidence: rates(episodes, confidence) for confidence in CONFIDENCES}
        places = {confidence: (one["false_claim"], one["success"]) for confidence, one in points.items()}
        label = f"{name}, {len(episodes)} tasks (access: {episodes[0]['access']})"
        panel.plot(*zip(*places.values(), strict=True), marker="o", label=label, clip_on=False)
        for place, confidence in {places[one]: one for one in (CONFIDENCES[0], 0.9, 0.67)}.items():
            panel.annotate(f"{confidence:g}", place, xytext=(5, -11), textcoords="offset points")
    panel.set(xlabel="false claims, % of episodes", ylabel="success, %", ylim=(0, 100), xlim=(0, None))
    panel.spines[["top", "right"]].set_visible(False)
    panel.legend(frameon=False, loc="upper right", title="Points are values of planner.confidence")
    figure.savefig(file, metadata={"Date": None})


def episodes_of(bench: Path) -> list[dict[str, Any]]:
    """Kept in the bench's folder, so that a plot needs no traces."""
    file = bench / "confidence.json"
    if not file.exists():
        suite = configs.build(yaml.safe_load((bench / "config.yaml").read_bytes()), "suite", Suite)
        with PlaywrightEnv() as env:
            file.write_text(json.dumps([weighed(bench, row, suite, env) for row in read_results(bench)]))
    return list(json.loads(file.read_text()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benches", nargs="+", type=Path, help="a bench's folder or a folder of those, for each curve")
    parser.add_argument("--out", type=Path, default=Path("confidence.svg"))
    flags = parser.parse_args()
    os.environ.update(LOOPBACK_ONLY)
    found = {
        folder.name: [one for file in sorted(folder.rglob("bench.json")) for one in episodes_of(file.parent)]
        for folder in flags.benches
    }
    for name, own in found.items():
        for confidence in CONFIDENCES:
            print(name, confidence, *(f"{key} {rate:.1f}" for key, rate in rates(own, confidence).items()), sep="\t")
    plot(found, flags.out)
