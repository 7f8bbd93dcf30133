"""The default agent's whole runs beside the last release's: processor time, memory, and the time to start."""

import compileall
import contextlib
import json
import os
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import altered_site
import psutil
from peers import install, install_release
from real_apps import LOOPBACK_ONLY, serving

import parser_agent
from parser_agent import Task, load_tasks, read_trace
from parser_agent.components import InfinitySuite
from parser_agent.experiments.worker import server_reset

STACKS = ("ours", "release")
SERVER_RENDERED = {"helpdesk": slice(0, 15, 3), "oscar": slice(0, 10, 2), "trac": slice(0, 8, 2)}
ONLY_SERVER_RENDERED = {"helpdesk": slice(10), "oscar": slice(10), "trac": slice(10)}
SINGLE_PAGE = ("linear-account-settings", "elation-prescriptions", "figma-text-and-typography", "figma-slides")
_FIRST_PORT = 8480
_LOOKS_A_SECOND = 5
Row = dict[str, Any]


def _install_both() -> None:
    """pip compiles the release's source, so ours is compiled too."""
    install_release()
    compileall.compile_dir(Path(parser_agent.__file__).parent, quiet=1)


def _start(stack: str, home: Path, out: Path, *words: object) -> psutil.Popen:
    """Each stack has a cache of its own in `home`, which is empty at first."""
    environment = os.environ | LOOPBACK_ONLY | {"PARSER_AGENT_CACHE": str(home / "cache")}
    # Torch's threads spin while they wait, which would count against the release.
    environment["OMP_NUM_THREADS"] = "1"
    if stack == "release":
        environment["PYTHONPATH"] = str(install_release())
    command = [sys.executable, "-m", "parser_agent", "run", "--out", out, "--yes", *words]
    return psutil.Popen(list(map(str, command)), cwd=home, env=environment, stdout=sys.stderr)


def _cost_of(process: psutil.Popen) -> Row:
    """Chromium is killed and not waited for, so its processes are sampled. Shared memory counts once."""
    seconds: dict[tuple[str, int], float] = {}
    peak, looks = 0, 0
    while process.poll() is None:
        memory, looks = 0, looks + 1
        with contextlib.suppress(psutil.Error):
            for one in (process, *process.children(recursive=True)):
                with contextlib.suppress(psutil.Error):
                    seconds["python" if one is process else "browser", one.pid] = sum(one.cpu_times()[:2])
                    memory += one.memory_full_info().pss if looks % (2 * _LOOKS_A_SECOND) == 0 else 0
        peak = max(peak, memory)
        time.sleep(1 / _LOOKS_A_SECOND)
    parts = {part: sum(used for (own, _), used in seconds.items() if own == part) for part in ("python", "browser")}
    return {f"processor_{part}": used for part, used in parts.items()} | {"peak_mb": peak >> 20}


def _play(stack: str, home: Path, tasks: Path, name: str) -> Row:
    out = home / "runs" / name.replace("/", "-")
    cost = _cost_of(_start(stack, home, out, "--tasks", tasks, "--task", name))
    ending = read_trace(out).events[-1]
    counts = {
        key: ending["result"][key] for key in ("success", "false_claim", "harm", "fork_steps", "restores", "seconds")
    }
    clock = {f"seconds_{part}": seconds for part, seconds in ending["seconds"].items()}
    return {"stack": stack, "task": name, "kept_map": ending["result"]["memory"], **counts, **cost, **clock}


def _server_rendered(app: str, which: slice, stack: str, home: Path, port: int) -> Iterator[Row]:
    with serving(app, port, home) as file:
        for task in load_tasks(file)[which]:
            with server_reset(task):
                yield _play(stack, home, file, task.name) | {"kind": "server-rendered", "app": app}


def _single_page(checkout: Path, app: str, stack: str, home: Path, port: int) -> Iterator[Row]:
    """Three easy tasks and a medium one. The port stays, as a site's address does."""
    home.mkdir(parents=True)
    for difficulty, which in (("easy", slice(1, 12, 5)), ("medium", slice(1))):
        suite = InfinitySuite(checkout, app, difficulty)  # type: ignore[arg-type]
        suite.port = port
        for name in suite.names()[which]:
            with suite.serving(suite.task(name, 0)) as task:
                (file := home / "task.json").write_text(json.dumps({"tasks": [_written(task)]}))
                yield _play(stack, home, file, "task") | {"kind": "single-page", "app": app, "task": name}
                (home / "runs" / "task").rename(home / "runs" / name.replace("/", "-"))


def _written(task: Task) -> Row:
    assert task.check and task.check.command
    given = {"url": task.url, "goal": task.goal, "max_steps": task.max_steps, "unchanged": task.unchanged}
    *program, verifier, url = task.check.command
    return {"name": "task", **given, "check": {"command": [*program, str(task.path(verifier)), url]}}


def play_all(infinity: Path | None, folder: Path) -> list[Row]:
    """Two at a time, under either version. An application's tasks run in order, so later ones may find its map."""
    apps = SERVER_RENDERED if infinity else ONLY_SERVER_RENDERED
    plays = {app: partial(_server_rendered, app, which) for app, which in apps.items()}
    plays |= {app: partial(_single_page, infinity, app) for app in SINGLE_PAGE} if infinity else {}
    for app in apps:
        install(app)

    def play(number: int, stack: str, app: str) -> list[Row]:
        kept = folder / f"{stack}-{app}.json"
        if not kept.exists():
            with tempfile.TemporaryDirectory() as scratch:
                kept.write_text(json.dumps(list(plays[app](stack, Path(scratch, app), _FIRST_PORT + number))))
        return list(json.loads(kept.read_bytes()))

    jobs = [(stack, app) for app in plays for stack in reversed(STACKS)]
    with ThreadPoolExecutor(2) as pool:
        return [row for rows in pool.map(play, range(len(jobs)), *zip(*jobs, strict=True)) for row in rows]


def _totals(rows: Sequence[Row]) -> Row:
    sums = Counter[str]()
    for row in rows:
        sums.update({key: value for key, value in row.items() if isinstance(value, int | float) and key != "peak_mb"})
    totals = {key: round(value) for key, value in sums.items()}
    return {"tasks": len(rows), **totals, "peak_mb": max(row["peak_mb"] for row in rows)}


def _ratio(rows: Sequence[Row]) -> float:
    ours, release = (
        sum(row["processor_python"] + row["processor_browser"] for row in rows if row["stack"] == stack)
        for stack in STACKS
    )
    return round(float(release / ours), 2)


def compare(infinity: Path | None, folder: Path) -> Row:
    """`folder` keeps each application's figures, so that a run which was stopped goes on."""
    _install_both()
    folder.mkdir(parents=True, exist_ok=True)
    rows = play_all(infinity, folder)
    kinds = {kind: _ratio([row for row in rows if row["kind"] == kind]) for kind in {row["kind"] for row in rows}}
    totals = {stack: _totals([row for row in rows if row["stack"] == stack]) for stack in STACKS}
    return {"episode_vs_release": _ratio(rows), "episode_vs_release_by_kind": kinds, "episodes": totals}


def _seconds_to_the_first_fork_step(stack: str, home: Path, url: str, turn: int) -> float:
    trace, began = home / f"{stack}-{turn}" / "trace.jsonl", time.perf_counter()
    process = _start(stack, home, trace.parent, "--url", url, "--goal", "Open the stock of washers.", "--dry-run")
    while not (trace.exists() and b'"event":"transition"' in trace.read_bytes()):
        if process.poll() is not None:
            raise SystemExit(f"error: the {stack} run took no fork step")
        time.sleep(0.01)
    seconds = time.perf_counter() - began
    process.terminate()
    process.wait()
    return seconds


def startup(rounds: int) -> Row:
    """The median, after one run that fills the caches of the disk and of the models."""
    _install_both()
    with tempfile.TemporaryDirectory() as home, altered_site.serving() as site:
        timed = partial(_seconds_to_the_first_fork_step, home=Path(home), url=site.url)
        turns = [{stack: timed(stack, turn=turn) for stack in STACKS} for turn in range(rounds + 1)]
    seconds = {stack: round(median(turn[stack] for turn in turns[1:]), 2) for stack in STACKS}
    return {"startup_vs_release": round(seconds["release"] / seconds["ours"], 2), "startup_seconds": seconds}
