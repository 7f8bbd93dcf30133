"""Rounds of search, fit and evaluate. Each stage leaves its result on disk, so a killed training goes on from there.

Training goes in rounds of three stages:

- The *teacher*, which is the agent searching with the oracle, runs episodes. It uses your `prior` until there is a
  network, and from then on the last round's.
- A new network is fitted on all episodes so far, on a GPU if there is one.
- That network is evaluated with no oracle, under your `planner` and `budget`.

Given both `--traces` and a suite, an extra round 0 fits a first network on the traces.

- The folder holds `best.safetensors`, `training.json` with each round's figures, and each round's model and benches.
- `loss.svg` there plots each round's loss by epoch. From 40 episodes on, about one in twenty is kept out of the fit,
  and a dashed line shows the loss on those. They are episodes of the training tasks, not of `train.held_out`.
- Run the same command again to resume, or with more `train.rounds`. The agent, the tasks and the other `train.`
  settings must stay as they were.
- `workers`, `executor`, `gpus`, `--yes` and `logger=wandb` work as for `bench`. The teacher acts on the live site, so
  train on a disposable one, with a rollback if the checks depend on writes.
- Tasks need a check. From a trace recorded without the oracle, only the live steps and the final result show what was
  right.
- In the suites `mock` and `miniwob`, seeds 10,000 to 899,999 are for training, higher ones for choosing the best round,
  and lower ones for reporting results. Only traces of training seeds are learned from.
- A task file's pages mostly do not vary with the seed, so its evaluation runs on the pages that it trained on. Set
  `train.held_out` to see how it does on other tasks. These also choose the best round, so report results on a third
  set.
- A checkpoint is a safetensors file, in format 1. Its metadata names the training data and the `word_rules`. Its
  vocabulary is stored as hashes of the words that were common in training.
"""

import json
import random
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from parser_agent.agents.oracle import OracleReward
from parser_agent.agents.training import Benches, MakeRunner, read_record, write_record
from parser_agent.baselines.learned.checkpoint import Checkpoint, save_checkpoint
from parser_agent.baselines.learned.prior import LearnedPrior
from parser_agent.baselines.learned.reward import LearnedReward
from parser_agent.baselines.learned.training.curriculum import FIRST_VALIDATION_SEED, Row, seeds_for
from parser_agent.baselines.learned.training.fit import fit, measure
from parser_agent.baselines.learned.training.library import Library
from parser_agent.baselines.learned.training.loss_plot import loss_plot
from parser_agent.baselines.word_rules.reward import HeuristicReward
from parser_agent.baselines.word_rules.rules import Changes, rules_of
from parser_agent.core.errors import InputError
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.support.files import locked, write_whole
from parser_agent.support.settings import Count, Positive, Share, checked, chosen, require, require_same
from parser_agent.traces.reader import find_traces, read_trace

BEST = "best.safetensors"
MODEL = "model.safetensors"
LOSS = "loss.svg"


@checked("train.")
@dataclass(frozen=True)
class Schedule:
    """The `train` section of config.yaml explains each setting."""

    rounds: Annotated[int, Field(ge=0, le=800)] = 3
    episodes: Positive = 4
    epochs: Positive = 16
    validation: Positive = 1
    temperature: Annotated[float, Field(ge=0.1)] = 1.5
    near_misses: bool = True
    seed: Count = 0
    rate: Annotated[float, Field(ge=1e-8, le=1)] = 3e-3
    hidden: Positive = 96
    held_out: Sequence[str] | float | None = None

    def split(self, names: Sequence[str]) -> tuple[list[str], list[str]]:
        """The tasks to train on, and those to evaluate on."""
        if self.held_out is None:
            return list(names), list(names)
        if isinstance(self.held_out, int | float):
            require("train.held_out", self.held_out, Share)
            kept = random.Random(self.seed).sample(sorted(names), round(self.held_out * len(names)))
        else:
            kept = chosen(names, self.held_out, setting="train.held_out")
        if not 0 < len(kept) < len(names):
            raise InputError(
                f"train.held_out leaves {len(kept)} of {len(names)} tasks to evaluate on, and both sides need one"
            )
        return [name for name in names if name not in kept], [name for name in names if name in kept]


@dataclass
class Training:
    """`teacher` and `student` make runners, and pass on the `prior` and `reward` that they are given.

    With no `suite` it only fits on `traces`. `config` must not change on resuming.
    """

    suite: Benches | None
    teacher: MakeRunner
    student: MakeRunner
    out: Path
    schedule: Schedule
    traces: Sequence[str | Path]
    encoder: Encoder
    config: Mapping[str, Any]
    tell: Callable[[dict[str, Any]], None] = lambda _: None
    word_rules: Changes | None = None

    def run(self) -> dict[str, Any]:
        given, suite = find_traces(self.traces), self.suite
        if not given and (suite is None or not self.schedule.rounds):
            raise InputError("there is nothing to train on: give --traces, or a suite and train.rounds of 1 or more")
        if self.schedule.held_out is not None:
            if suite is None:
                raise InputError("train.held_out needs a suite or --tasks, whose tasks it splits")
            unseen = self.schedule.split(suite.names())[1]
            given = [path for path in given if read_trace(path).header.get("task", {}).get("name") not in unseen]
        with locked(self.out):
            record, library = (
                self._claim(given),
                Library(self.encoder, rules_of(self.word_rules), self.schedule.near_misses),
            )
            searched = [row for path in given if suite and (row := _result_of(path))]
            evaluated: list[Row] = []
            sources = list(given)
            for number in range(0 if given else 1, (self.schedule.rounds if suite else 0) + 1):
                began, folder = time.monotonic(), self.out / f"round-{number}"
                rounds = record["rounds"]
                finished = any(entry["round"] == number for entry in rounds)
                rows = []
                if suite and number:
                    if not finished:
                        self._search(suite, number, searched, evaluated, bool(rounds))
                    rows = suite.results(folder / "search")
                    searched += rows
                    sources += [(folder / "search" / row["trace"]).resolve() for row in rows if row["trace"]]
                if not finished:
                    entry = {"round": number, "searched": len(rows), "solved": sum(bool(r["success"]) for r in rows)}
                    entry |= self._fit(library, sources, folder) | (self._evaluate(suite, folder) if suite else {})
                    rounds.append(entry | {"seconds": round(time.monotonic() - began)})
                    self._keep(record)
                    self.tell(rounds[-1])
                evaluated += suite.results(folder / "evaluate") if suite else []
        return record

    def _claim(self, given: Sequence[Path]) -> dict[str, Any]:
        schedule = {key: value for key, value in asdict(self.schedule).items() if key != "rounds"}
        names = list(self.suite.names()) if self.suite else None
        settings = json.loads(json.dumps({**self.config, "train": schedule, "tasks": names, "traces": len(given)}))
        record: dict[str, Any] = {"settings": settings, "rounds": [], "best": None}
        if earlier := read_record(self.out):
            require_same(self.out, earlier["settings"], settings)
            record = earlier
        write_record(self.out, record)
        return record

    def _search(
        self, suite: Benches, number: int, searched: Sequence[Row], evaluated: Sequence[Row], has_model: bool
    ) -> None:
        earlier = self.out / f"round-{number - 1}" / MODEL
        teacher = partial(
            _teaching, self.teacher, earlier if has_model else None, self.schedule.temperature, self.word_rules
        )
        seeds = seeds_for(self.schedule.split(suite.names())[0], number, self.schedule.episodes, searched, evaluated)
        suite.run(f"round {number}, search", teacher, self.out / f"round-{number}" / "search", seeds)

    def _fit(self, library: Library, sources: Sequence[Path], folder: Path) -> dict[str, Any]:
        if not (folder / MODEL).is_file():
            library.add(sources)
            lessons, held_out = library.split()
            schedule = self.schedule
            network, losses = fit(lessons, held_out, schedule.epochs, schedule.seed, schedule.rate, schedule.hidden)
            measured = {"lessons": len(lessons), **measure(network, held_out)}
            folder.mkdir(parents=True, exist_ok=True)
            about = {"fit": measured, "losses": losses, "word_rules": self.word_rules}
            save_checkpoint(network, library.about() | about, folder / MODEL)
        return dict(Checkpoint(folder / MODEL).about["fit"])

    def _evaluate(self, suite: Benches, folder: Path) -> dict[str, Any]:
        each = range(FIRST_VALIDATION_SEED, FIRST_VALIDATION_SEED + self.schedule.validation)
        seeds = dict.fromkeys(self.schedule.split(suite.names())[1], each)
        student = partial(_studying, self.student, folder / MODEL, self.word_rules)
        summary = suite.run(f"{folder.name.replace('-', ' ')}, evaluate", student, folder / "evaluate", seeds)
        held_out = {} if self.schedule.held_out is None else {"held_out": list(seeds)}
        return {key: summary.get(key) for key in ("success", "success_interval", "access")} | held_out

    def _keep(self, record: dict[str, Any]) -> None:
        """On a tie the later round wins: it has seen more."""
        record["best"] = max(record["rounds"], key=lambda entry: (entry.get("success") or 0, entry["round"]))["round"]
        write_whole(self.out / BEST, (self.out / f"round-{record['best']}" / MODEL).read_bytes())
        write_record(self.out, record)
        models = {
            entry["round"]: Checkpoint(self.out / f"round-{entry['round']}" / MODEL) for entry in record["rounds"]
        }
        write_whole(
            self.out / LOSS, loss_plot({n: one.about["losses"] for n, one in models.items() if "losses" in one.about})
        )


def _result_of(path: Path) -> Row | None:
    result = read_trace(path).result
    return result.to_json() if result else None


def _teaching(
    make_runner: MakeRunner, model: Path | None, temperature: float, word_rules: Changes | None, **given: Any
) -> Any:
    if model is None:
        return make_runner(reward=OracleReward(guide=HeuristicReward(word_rules=word_rules)), **given)
    prior = LearnedPrior(model, temperature, word_rules=word_rules)
    guide = LearnedReward(model, unfinished=1.0, floor=0.0, word_rules=word_rules)
    return make_runner(prior=prior, reward=OracleReward(guide=guide), **given)


def _studying(make_runner: MakeRunner, model: Path, word_rules: Changes | None, **given: Any) -> Any:
    prior, reward = LearnedPrior(model, word_rules=word_rules), LearnedReward(model, word_rules=word_rules)
    return make_runner(prior=prior, reward=reward, **given)
