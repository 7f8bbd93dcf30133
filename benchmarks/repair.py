"""Exported flows beside exported Playwright tests, on pages that were altered after the episode."""

import contextlib
import json
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from altered_site import ALTERATIONS, StockBook, serving
from peers import find_browser

from parser_agent import AgentRunner, Decision, Encoder, FlowRun, Planner, PlaywrightEnv, Task, TraceRecorder
from parser_agent.action_space.steps import action_on, step_from
from parser_agent.main import main

Steps = Sequence[Mapping[str, str]]
_TO_THE_HINGE: Steps = [{"action": "click", "target": "Parts"}, {"action": "click", "target": "Edit", "row": "Hinge"}]
_SAVE = {"action": "click", "target": "Save"}
GOALS: dict[str, Steps] = {
    'Put the hinge on shelf "B7".': [*_TO_THE_HINGE, {"action": "type", "target": "Shelf", "value": "B7"}, _SAVE],
    "Set the hinge's grade to Fine.": [*_TO_THE_HINGE, {"action": "select", "target": "Grade", "value": "Fine"}, _SAVE],
    "Mark the hinge as fragile.": [*_TO_THE_HINGE, {"action": "check", "target": "Fragile"}, _SAVE],
    "Retire the washer.": [_TO_THE_HINGE[0], {"action": "click", "target": "Retire", "row": "Washer"}],
    'Add the part "Rivet" from "Acme".': [
        {"action": "click", "target": "New part"},
        {"action": "type", "target": "Name", "value": "Rivet"},
        {"action": "type", "target": "Supplier", "value": "Acme"},
        {"action": "click", "target": "Create"},
    ],
}
_LAUNCH = """import pytest

@pytest.fixture(scope="session")
def browser_type_launch_args():
    return {"executable_path": %r}

@pytest.fixture(autouse=True)
def impatient(page):
    page.set_default_timeout(2000)
"""


class Scripted(Planner):
    uses_forks = False

    def __init__(self, steps: Steps) -> None:
        self._steps = [*steps, {"action": "stop"}]

    def plan(self, simulator: Any, state: Any, rng: Any) -> Decision[Any]:
        return Decision(action_on(state.observation, step_from(self._steps[len(state.history)])))


def export(env: PlaywrightEnv, site: StockBook, goal: str, folder: Path) -> None:
    """Solves the goal by script, and writes flow.yaml and test_it.py."""
    runner = AgentRunner(
        env,
        agent="heuristic",
        planner=Scripted(GOALS[goal]),
        recorder=TraceRecorder(folder / "trace.jsonl"),
        approve=True,
    )
    runner.run(Task(site.url, goal, {"text": "Done"}))  # type: ignore[arg-type]
    with contextlib.redirect_stdout(sys.stderr):
        for form, name in (("flow", "flow.yaml"), ("playwright", "test_it.py")):
            main(["trace", "export", str(folder), "--format", form, "--out", str(folder / name)])


def by_flow(folder: Path, name: str, encoder: Encoder) -> int:
    """Every repair is accepted. Returns the fork steps that they took."""
    run = FlowRun(folder / name, screenshots="none", encoder=encoder).start(folder / "flow.yaml", yes=True)
    while (found := run.wait()).status == "checkpoint":
        run.resume()
    return int(found.spent["fork_steps"])


def by_test(folder: Path) -> None:
    (folder / "conftest.py").write_text(_LAUNCH % find_browser())
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=folder, capture_output=True, check=False)


def outcome(site: StockBook, right: object) -> str:
    """What was written since this was last asked."""
    writes, site.writes = site.writes, []
    return "right" if writes == right else "wrong" if writes else "none"


if __name__ == "__main__":
    versions = {"none": (), **{one: (one,) for one in ALTERATIONS}, "all three": ALTERATIONS}
    table: dict[str, dict[str, list[Any]]] = {name: {"flow": [], "test": [], "fork_steps": []} for name in versions}
    with serving() as site, PlaywrightEnv() as env:
        encoder = Encoder()
        for goal in GOALS:
            with tempfile.TemporaryDirectory() as home:
                site.altered, site.writes = (), []
                export(env, site, goal, Path(home))
                right = site.writes
                for name, site.altered in versions.items():
                    site.writes = []
                    table[name]["fork_steps"].append(by_flow(Path(home), name, encoder))
                    table[name]["flow"].append(outcome(site, right))
                    by_test(Path(home))
                    table[name]["test"].append(outcome(site, right))
    print(json.dumps(table, indent=1))
