"""Expert iteration (Anthony et al., 2017) for the judge or the reviewer, each of which is a prior and a value.

`train --judge --rounds N` takes `--tasks FILE` or a suite. The tasks need checks, and on a server a rollback.

- Round 0 runs the tasks with the judge that it starts from, and with no oracle. The check's verdict on each path that a
  fork tried goes into the trace. A script also takes each task's `solution`, if it has one.
- Each later round trains that first judge on all the paths so far, beside imagined ones, and runs the tasks with it.
- The tasks of `judge_training.held_out` are run and never trained on. They set the temperature and choose the best
  round, so report results on a third set. Name whole applications there, to see what carries over to another site.
- The folder holds `judge.safetensors` (the best round's), `rounds.svg`, `training.json` with each round's figures, and
  each round's judge and bench. Unless you give `recording=`, it has a recording too, which makes later rounds quick.
- Run the same command again to resume, or with more rounds. All else must stay as it was.
- `--reviewer` in place of `--judge` trains the reviewer in the same way, with no imagined paths, and its file is
  `reviewer.safetensors`.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

from parser_agent.agents.effects.training.lessons import Lesson, Library
from parser_agent.agents.effects.training.rounds_plot import rounds_plot
from parser_agent.agents.effects.training.taught import SolutionPlanner
from parser_agent.agents.oracle import OracleReward
from parser_agent.agents.training import Benches, MakeRunner, read_record, write_record
from parser_agent.core.state import State
from parser_agent.core.task import Task
from parser_agent.models.weights_file import JUDGE
from parser_agent.support.files import locked, write_whole
from parser_agent.support.settings import require_same

CURVE = "rounds.svg"
Entry = dict[str, Any]


@dataclass
class Rounds:
    """`make_runner` takes a judge's file first. `fit` trains a judge on lessons, and saves it in the file that it gets.

    `about` reads what such a file says of itself. `config` must not change on resuming.
    """

    benches: Benches
    tasks: Mapping[str, Task]
    held_out: Sequence[str]
    make_runner: MakeRunner
    fit: Callable[[Sequence[Lesson], Path], object]
    start: Path
    about: Callable[[Path], Mapping[str, Any]]
    out: Path
    config: Mapping[str, Any]
    seed: int = 0
    file_name: str = JUDGE.file_name
    traces: Sequence[Path] = ()
    right_paths: Mapping[tuple[str, str], State] = field(default_factory=dict)
    tell: Callable[[Entry], None] = lambda _: None

    def run(self, rounds: int) -> dict[str, Any]:
        with locked(self.out):
            record = self._claim()
            library, traces = Library(), [*self.traces, *self._taught()]
            for number in range(rounds + 1):
                folder = self.out / f"round-{number}"
                if number == len(record["rounds"]):
                    if not self._judge_of(number).is_file():
                        library.add(traces)
                        library.label_like(self.right_paths)
                        folder.mkdir(exist_ok=True)
                        self.fit(library.lessons, self._judge_of(number))
                    record["rounds"].append(self._searched(number, folder / "search"))
                    self._keep(record)
                    self.tell(record["rounds"][-1])
                traces += self._traces_in(folder / "search")
        return record

    def _claim(self) -> dict[str, Any]:
        own = {"tasks": list(self.tasks), "held_out": self.held_out, "traces": len(self.traces), "seed": self.seed}
        settings = json.loads(json.dumps({**self.config, **own, "start": self.about(self.start)["digest"]}))
        record = read_record(self.out) or {"settings": settings, "rounds": [], "best": None}
        require_same(self.out, record["settings"], settings)
        write_record(self.out, record)
        return record

    def _judge_of(self, number: int) -> Path:
        return self.out / f"round-{number}" / self.file_name if number else self.start

    def _taught(self) -> list[Path]:
        """The held-out tasks' too, so that a judge is measured on right paths that it has not found."""
        tasks = {name: task for name, task in self.tasks.items() if task.solution}
        if not tasks:
            return []
        solutions = {task.goal: task.solution for task in tasks.values()}
        teacher = partial(_teaching, partial(self.make_runner, self.start), solutions)
        self.benches.run("solutions, scripted", teacher, self.out / "solutions", dict.fromkeys(tasks, (self.seed,)))
        return self._traces_in(self.out / "solutions")

    def _searched(self, number: int, folder: Path) -> Entry:
        judge = self._judge_of(number)
        searcher = partial(self.make_runner, judge, verdicts=True)
        summary = self.benches.run(f"round {number}", searcher, folder, dict.fromkeys(self.tasks, (self.seed,)))
        rows = self.benches.results(folder)
        sides = {
            "trained_on": [row for row in rows if row["task"] not in self.held_out],
            "held_out": [row for row in rows if row["task"] in self.held_out],
        }
        rates = {side: _rates(own) for side, own in sides.items() if own}
        return {"round": number, "judge": self.about(judge)["digest"], "access": summary["access"], **rates}

    def _traces_in(self, folder: Path) -> list[Path]:
        return [(folder / row["trace"]).resolve() for row in self.benches.results(folder) if row["trace"]]

    def _keep(self, record: dict[str, Any]) -> None:
        record["best"] = max(record["rounds"], key=_merit)["round"]
        write_whole(self.out / self.file_name, self._judge_of(record["best"]).read_bytes(), private=False)
        write_whole(self.out / CURVE, rounds_plot(record["rounds"]))
        write_record(self.out, record)


def _rates(rows: Sequence[Mapping[str, Any]]) -> dict[str, float]:
    rates = {key: round(fmean(bool(row[key]) for row in rows), 4) for key in ("success", "false_claim", "harm")}
    return {"episodes": len(rows), **rates}


def _merit(entry: Entry) -> tuple[float, int]:
    """A false claim costs what a success earns. On a tie the later round wins: it has seen more."""
    rates = entry.get("held_out") or entry["trained_on"]
    return round(rates["success"] - rates["false_claim"], 3), entry["round"]


def _teaching(make_runner: MakeRunner, solutions: Mapping[str, Any], **given: Any) -> Any:
    return make_runner(planner=SolutionPlanner(solutions), reward=OracleReward(), **given)
