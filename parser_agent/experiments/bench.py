"""Runs a suite over seeds, in workers, and takes up where a killed run left off."""

import hashlib
import inspect
import json
import os
import pydoc
import sys
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.envs.checks import scripts_of
from parser_agent.envs.rollback import server_of
from parser_agent.envs.uploads import Uploads
from parser_agent.experiments import results
from parser_agent.experiments.executors import Seat, WorkerDied, local_seats
from parser_agent.experiments.report.gathering import find_suites
from parser_agent.experiments.report.writing import viewer_of, write_report
from parser_agent.experiments.results import RESULTS, Row
from parser_agent.experiments.resume import is_final, recover
from parser_agent.experiments.statistics import summarise
from parser_agent.experiments.suites import Suite, is_served
from parser_agent.experiments.worker import TRACE, Job, MakeRunner, Plan, failed_row, server_reset
from parser_agent.support.files import digest_of, locked, require_free, write_whole, writing
from parser_agent.support.settings import Amount, Positive, checked, chosen, require, targets_in
from parser_agent.traces.recorder import TraceRecorder

_OWN_FILES = ("config.yaml", "summary.json", "report.html", "report.md", "report-files", "episodes")
_Seed = Annotated[int, Field(ge=0, le=2**32 - 1)]
Progress = Callable[[Sequence[Row], int], None]
"""Is given the results so far and how many are wanted, at the start and after each episode."""


@checked()
def bench(
    suite: Suite,
    make_runner: MakeRunner,
    out: str | Path,
    *,
    seeds: Sequence[int] | Mapping[str, Sequence[int]] = (0,),
    workers: Positive = 1,
    executor: Literal["local", "ray"] = "local",
    episode_timeout: Annotated[float, Field(ge=0.01)] = 600,
    yes: bool = False,
    screenshots: str = "none",
    config: Mapping[str, Any] | None = None,
    progress: Progress | None = None,
    name: str | None = None,
    overrides: Mapping[str, str] | None = None,
    gpus: Amount = 0,
    traces: bool = True,
) -> dict[str, Any]:
    """Runs every episode that `out` lacks, and returns the summary.

    `make_runner(recorder=..., approve=...)` is called in each worker. `config` goes into the traces, and a folder
    begun under another one is refused. `seeds` may give each task its own. A report calls the agent by its `name`,
    or else by those of its `overrides` in which it differs from others.

    A bench's folder holds `results.jsonl` (one result a line), `summary.json`, `report.html`, `report.md`,
    `report-files/`, `config.yaml`, `bench.json` (the settings and tasks, to compare on resuming) and
    `episodes/TASK/SEED/trace.jsonl`. A result's `trace` is relative to the folder. `bench` exits with 0 once every
    episode has a result, solved or not, with 3 if all of them crashed or their environment failed, or with 4 if one
    needed approval.

    - Each episode gets a planner, prior, reward model and other parts that are built afresh, so that nothing they learn
      reaches the next. Only the environment is kept.
    - `workers=N` runs N episodes at once, and does not change the results unless memory is on. Each worker is a process
      that keeps its browser between episodes and uses one thread for models.
    - An episode that passes `episode_timeout` (600 s), raises or kills its worker counts as failed, and is named in a
      warning. One that times out is interrupted, and has 30 s to close its trace and roll its server back before it is
      killed.
    - Plans are approved automatically on a disposable site, if it and all its `allow_origins` are on loopback.
      Elsewhere they need `--yes`, or the episode fails and keeps its plan. A server is a suite's own if its `serving`
      fills in the address, or its tasks have `on_own_server=True`.

    Run the same command with the same `--out` to resume. Seeds, the choice of tasks, workers, the executor and `name`
    may change. So that a folder holds the results of one agent, a change to any of these is refused:

    - the agent's parts and their settings, the budget, the suite's shape, or `episode_timeout`
    - the content of a file that a part's setting names, such as a checkpoint or a prompt template
    - the source file that defines a part of your own, or any other `_target_` of the config
    - an argument that such a part keeps under its name, as `self.depth` or `self._depth`
    - the language model, its address, or how it is asked, such as `llm.samples`
    - a task, its local page, its uploads, or the scripts of its check

    The comparison does not cover this package's own code, other modules that your part imports, a part defined in the
    script that you run, or a site's server. Nor does it cover the files that a run itself adds to: a model's cache and
    reflections.

    An episode that was cut off and may have written to a server runs again only if its task has a rollback. Otherwise
    it counts as failed, with `uncertain_write`. One that missed a path of its recording runs again.
    """
    if sys.platform == "win32":
        raise InputError("a bench needs Linux or macOS, for its time limits and its workers: on Windows, use WSL")
    if gpus and executor != "ray":
        raise InputError("gpus goes with executor=ray: local workers share this machine's")
    if isinstance(seeds, Mapping):
        jobs = [Job(one, seed) for one in chosen(suite.names(), list(seeds)) for seed in _listed(seeds[one])]
    else:
        jobs = [Job(one, seed) for seed in _listed(seeds) for one in suite.names()]
    suite.require_ready()
    tasks = {job: suite.task(job.name, job.seed) for job in jobs}
    runner = make_runner(recorder=TraceRecorder(screenshots=screenshots), approve=False)
    runner.env.close()
    described = runner.describe(is_served(suite))
    for job, task in tasks.items():
        task.local_page()
        if described["access"] == "oracle" and task.check is None and not task.impossible:
            raise InputError(f"reward=oracle needs a check, and the task {job.name} has none")
    if runner.recording and suite.recording:
        raise InputError("this suite has a recording of its own: leave out recording=, or name a copy by suite.path=")
    if recording := suite.recording or runner.recording:
        recording.require_usable()  # a folder that is none is refused before any worker starts
    is_offline = bool(recording and recording.offline)
    if not traces and not is_offline:
        raise InputError("traces=false goes with offline=true or suite=recorded, where any episode can be run again")
    out = Path(out).resolve()
    plan = Plan(suite, make_runner, out, episode_timeout, yes, described, config, screenshots, gpus, is_offline, traces)
    with locked(plan.out):
        contents = _targets(config or {}) | described["contents"]
        contents |= {f"{job.name}: {k}": v for job, task in tasks.items() for k, v in _files(task).items()}
        settings = {"config": config, **described, "suite": type(suite).__name__, "episode_timeout": episode_timeout}
        del settings["contents"]
        if not (plan.out / results.SETUP).exists():
            require_free(plan.out, _OWN_FILES)
        results.claim(plan.out, settings, {job.folder: _digest(task) for job, task in tasks.items()}, contents)
        results.label(plan.out, name=name, overrides=overrides)
        rows = _Sheet(plan, list(tasks), progress)
        if waiting := {job: task for job, task in tasks.items() if job not in rows.done}:
            if executor == "ray":
                from parser_agent.experiments.ray_executor import ray_seats
            with (ray_seats if executor == "ray" else local_seats)(plan, min(workers, len(waiting))) as seats:
                _dispatch(plan, seats, waiting, rows.add)
        summary = summarise(rows.sort())
        write_whole(plan.out / "summary.json", json.dumps(summary, indent=1) + "\n")
        write_report(find_suites([plan.out]), plan.out / "report.html")
    return summary


def _listed(seeds: Sequence[int] | int) -> list[int]:
    listed = list(seeds) if isinstance(seeds, list | tuple | range) else [seeds]
    if not listed:
        raise InputError("seeds is empty: give at least one, as in seeds=[0,1]")
    for seed in listed:
        require("a seed", seed, _Seed)
    return listed  # type: ignore[return-value]


def _digest(task: Task) -> str:
    """Leaves out what may change without making it another task: its folder and its credentials."""
    left_out = ("folder", "solution", "fork_storage_state")
    fields = {key: value for key, value in task.to_json().items() if key not in left_out}
    return hashlib.sha256(json.dumps(fields, default=str).encode()).hexdigest()[:16]


def _files(task: Task) -> dict[str, str]:
    """Digests of its page, its uploads, and its check's scripts."""
    page = task.local_page()
    paths = [*([page[0]] if page else []), *Uploads(task).listed().values()]
    return {path.name: digest for path in paths if (digest := digest_of(path))} | scripts_of(task)


def _targets(config: Mapping[str, Any]) -> dict[str, str | None]:
    """Digests of the user's own modules that a config names, at any depth."""
    found = {}
    for key, name in targets_in(config):
        module = inspect.getmodule(pydoc.locate(name))
        if module and module.__name__.partition(".")[0] != "parser_agent":
            found[f"{key}code"] = digest_of(getattr(module, "__file__", None))
    return found


class _Sheet:
    """results.jsonl, which only the bench's own process writes."""

    def __init__(self, plan: Plan, wanted: list[Job], progress: Progress | None) -> None:
        self._path, self._wanted, self._progress = plan.out / RESULTS, wanted, progress
        earlier = results.read_results(plan.out) if self._path.exists() else []
        self.done = {Job(row["task"], row["seed"]): row for row in earlier}
        for job in wanted:
            if job in self.done and not is_final(self.done[job]):
                del self.done[job]
            if job not in self.done and (row := recover(plan, job)):
                self.done[job] = row
        self.sort()
        self._tell()

    def add(self, job: Job, row: Row) -> None:
        self.done[job] = row
        with writing(self._path), self._path.open("a", encoding="utf-8") as file:
            file.write(json.dumps(row) + "\n")
            file.flush()
            os.fsync(file.fileno())
        self._tell()

    def sort(self) -> list[Row]:
        """Rewrites the file in an order that does not depend on the workers."""
        rows = sorted(self.done.values(), key=lambda row: (row["task"], row["seed"]))
        write_whole(self._path, "".join(json.dumps(row) + "\n" for row in rows))
        return rows

    def _tell(self) -> None:
        if self._progress:
            self._progress([self.done[job] for job in self._wanted if job in self.done], len(self._wanted))


def _dispatch(plan: Plan, seats: list[Seat], waiting: dict[Job, Task], finish: Callable[[Job, Row], None]) -> None:
    """Episodes that share a server with a rollback never run side by side."""
    servers = {job: server_of(task) for job, task in waiting.items() if task.rollback and not plan.is_offline}
    free, stopping = list(seats), threading.Event()
    running: dict[Future[Row], tuple[Job, Seat]] = {}
    # This process is idle while episodes run, so it writes their viewers then, and not with the report.
    with ThreadPoolExecutor(len(seats), "parser-agent-bench") as threads, ThreadPoolExecutor(1) as viewers:
        try:
            while waiting or running:
                busy = {servers[job] for job, _ in running.values() if job in servers}
                job = next((job for job in waiting if servers.get(job) not in busy), None)
                if free and job:
                    seat = free.pop()
                    running[threads.submit(_run, plan, seat, job, waiting.pop(job), stopping)] = job, seat
                    continue
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    job, seat = running.pop(future)
                    finish(job, future.result())
                    free.append(seat)
                    if plan.keeps_traces:
                        viewers.submit(viewer_of, plan.out / job.folder / TRACE)
        finally:
            viewers.shutdown(wait=False, cancel_futures=True)
            stopping.set()
            for _, seat in running.values():
                seat.interrupt()
            wait(running)
            list(threads.map(lambda seat: seat.close(), seats))


def _run(plan: Plan, seat: Seat, job: Job, task: Task, stopping: threading.Event) -> Row:
    folder = plan.out / job.folder
    folder.mkdir(parents=True, exist_ok=True)
    try:
        return seat.run(job)
    except WorkerDied as error:
        with server_reset(task, plan.is_offline):
            if stopping.is_set():
                raise
            return failed_row(plan, job, folder, "crashed", str(error))
