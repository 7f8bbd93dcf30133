"""`parser-agent bench`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from rich import progress
from rich.console import Console

from parser_agent.cli import config as configs
from parser_agent.cli import jobs
from parser_agent.cli.config import Config
from parser_agent.cli.ignored_settings import given_in
from parser_agent.cli.reporting import say
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.envs.recorded.real_side import SINCE_IT_WAS_RECORDED
from parser_agent.experiments import statistics
from parser_agent.experiments.bench import Progress, bench
from parser_agent.experiments.report.gathering import find_suites
from parser_agent.experiments.report.writing import write_report
from parser_agent.experiments.results import RESULTS, Row, read_results, read_setup
from parser_agent.experiments.statistics import shown
from parser_agent.experiments.suites import Suite, is_served
from parser_agent.experiments.worker import collect_less_often
from parser_agent.runner.recording import Recording
from parser_agent.support.settings import require_same
from parser_agent.traces.wording import access_in_words

_AGENT = ("env", "encoder", "generator", "word_rules", "planner", "prior", "reward", "budget", "max_steps", "memory")
"""With the suite, what decides a result. The rest may change when a bench is resumed."""


def main(flags: Namespace) -> int:
    collect_less_often()
    suite = first_suite(flags)
    flags.has_server = is_served(suite)
    return jobs.launch(flags, env_of(suite), partial(_bench, flags), _holds, after_a_sweep=partial(_compare, flags))


def _compare(flags: Namespace, out: Path) -> None:
    """A sweep's benches side by side."""
    if sum(bool(path.stat().st_size) for path in out.rglob(RESULTS)) > 1:
        write_report(find_suites([out]), out / "report.html")
        if not flags.json:
            print(f"All of them side by side: {out / 'report.html'}", flush=True)


def first_suite(flags: Namespace) -> Suite:
    """That of a sweep's first job. `--tasks` becomes the suite's overrides."""
    if flags.tasks:
        flags.overrides = ["suite=file", f"suite.path={configs.quoted(Path(flags.tasks).resolve())}", *flags.overrides]
    return configs.build(configs.compose(configs.first_job(flags), "mock"), "suite", Suite)


def env_of(suite: Suite) -> str:
    return jobs.env_for(suite.task(suite.names()[0], 0).url)


def _holds(config: Config, folder: Path) -> bool:
    """Jobs that differ only in what decides no result, such as their seeds, could take each other's folder."""
    stored = read_setup(folder).get("settings", {}).get("config")
    deciding_keys = (*_AGENT, "experiment", *(f"suite.{key}" for key in deciding(config)["suite"]))
    if not stored or not all(
        key in deciding_keys or key.partition(".")[0] in _AGENT for key in config["flags"]["swept"]
    ):
        return False
    try:
        require_same(folder, stored, json.loads(json.dumps(deciding(config))))
    except InputError:
        return False
    return True


def suite_of(config: Config) -> Suite:
    suite = configs.build(config, "suite", Suite)
    return suite if config["max_steps"] is None else _Limited(suite, config["max_steps"])


def deciding(config: Config) -> Config:
    suite = {key: value for key, value in config["suite"].items() if key not in ("tasks", "path", "apps", "difficulty")}
    return {key: config[key] for key in _AGENT} | {"suite": suite}


@dataclass(frozen=True)
class _Limited(Suite):
    suite: Suite
    max_steps: int

    def names(self) -> Sequence[str]:
        return self.suite.names()

    def task(self, name: str, seed: int) -> Task:
        return replace(self.suite.task(name, seed), max_steps=self.max_steps)

    @property
    def recording(self) -> Recording | None:
        return self.suite.recording

    @property
    def starts_servers(self) -> bool:
        return self.suite.starts_servers

    def serving(self, task: Task) -> AbstractContextManager[Task]:
        return self.suite.serving(task)

    def require_ready(self) -> None:
        self.suite.require_ready()

    def measure(self, env: Environment) -> dict[str, Any]:
        return self.suite.measure(env)


def _bench(flags: Namespace, config: Config, out: Path | None) -> tuple[int, float]:
    given = given_in(config["flags"]["overrides"])
    if config["seed"] != 0 or "seed" in given:
        if "seeds" in given:
            raise InputError("give either seed=N, or seeds=[N,M]")
        config = config | {"seeds": [config["seed"]]}
    suite, out = suite_of(config), out or jobs.folder(flags.out)
    with jobs.logger(config, out, flags.multirun) as logger:
        with progress_bar(out.name) as tell:
            summary = bench(
                suite,
                partial(jobs.make_runner, jobs.placed_in(out, config, downloads=False)),
                out,
                **{key: config[key] for key in ("seeds", "workers", "executor", "episode_timeout", "gpus", "traces")},
                name=None if config["name"] is None else str(config["name"]),
                overrides=given,
                yes=flags.yes,
                screenshots=config["screenshots"] or "none",
                config=deciding(config),
                progress=tell,
            )
        configs.save(config | {"flags": {"yes": flags.yes, "overrides": flags.overrides}}, out / "config.yaml")
        rows = read_results(out)
        if logger:
            logger.episodes(rows, out)
    for row in rows:
        if row["stop_reason"] in statistics.BROKEN:
            say(f"warning: {row['task']}, seed {row['seed']}: {row['stop_reason']}: {row['detail']}")
    # Other warnings are of one episode, and stand in its result.
    if about_the_site := [one for row in rows for one in row.get("warnings", ()) if SINCE_IT_WAS_RECORDED in one]:
        say(f"warning: {about_the_site[0]}")
    if waiting := [row for row in rows if row["stop_reason"] == "needs_approval"]:
        say(
            f"paused: {len(waiting)} of {len(rows)} episodes stopped before a write that needs approval, and count as "
            f"failed. Each plan is kept, as in {waiting[0]['plan']}: carry one out with `parser-agent apply`, "
            "or run the bench with --yes and another --out"
        )
    if flags.json:
        print(json.dumps(summary), flush=True)
    else:
        for level, part in statistics.by_access(rows).items():
            lenient = f", lenient {shown(found)}" if (found := statistics.lenient(part)) else ""
            success_rate = f"{shown(statistics.success(part))}{lenient}"
            print(f"Success, %: {success_rate}; {len(part)} episodes, in which {access_in_words(level)}")
            if found := statistics.credit(part):
                print(f"Credit, %: {shown(found)}")
            claims, harm = (shown(statistics.rate(part, key)) for key in statistics.FAULTS)
            print(f"False claims, %: {claims}; harm, %: {harm}")
        if (share := statistics.mean_of(rows, "hit_share")) is not None:
            misses = f"{statistics.had_misses(rows)} episodes missed a path that it lacks"
            print(f"From the recording, %: {100 * share:.1f}; {misses}")
        print(f"Report: {out / 'report.html'}", flush=True)
    nothing_ran = all(row["stop_reason"] in ("env_error", "crashed") for row in rows)
    success = summary.get("success") or 0.0
    if nothing_ran:
        return 3, success
    return 4 if waiting else 0, success


@contextmanager
def progress_bar(title: str) -> Iterator[Progress]:
    """A bar on a terminal. In a log, a line for each tenth."""
    console, tenths = Console(stderr=True), set()
    columns = (progress.TextColumn("{task.description}", markup=False), progress.BarColumn())
    with progress.Progress(
        *columns,
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=console,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task(title, total=None)

        def tell(rows: Sequence[Row], total: int) -> None:
            status = f"{title}: {sum(bool(row['success']) for row in rows)} solved"
            bar.update(task, completed=len(rows), total=total, description=status)
            if rows and not sys.stderr.isatty() and (tenth := 10 * len(rows) // total) not in tenths:
                tenths.add(tenth)
                say(f"{status}, {len(rows)}/{total} episodes")

        yield tell
