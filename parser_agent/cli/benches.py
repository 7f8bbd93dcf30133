"""The benches that a training runs."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from parser_agent.cli import bench
from parser_agent.cli.config import Config
from parser_agent.experiments.bench import bench as run_bench
from parser_agent.experiments.results import Row, read_results
from parser_agent.experiments.suites import Suite
from parser_agent.experiments.worker import MakeRunner


@dataclass(frozen=True)
class SuiteBenches:
    suite: Suite
    settings: Mapping[str, Any]

    def names(self) -> Sequence[str]:
        return self.suite.names()

    def run(
        self, title: str, make_runner: MakeRunner, folder: Path, seeds: Mapping[str, Sequence[int]]
    ) -> Mapping[str, Any]:
        with bench.progress_bar(title) as progress:
            return run_bench(self.suite, make_runner, folder, seeds=seeds, progress=progress, **self.settings)

    def results(self, folder: Path) -> list[Row]:
        return read_results(folder)


def benches_of(flags: Namespace, config: Config) -> SuiteBenches:
    settings = {key: config[key] for key in ("workers", "executor", "episode_timeout", "gpus")}
    return SuiteBenches(bench.suite_of(config), settings | {"yes": flags.yes})
