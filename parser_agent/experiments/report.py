"""Runs side by side, as one HTML file and as Markdown. Access levels are never pooled."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, PackageLoader

from parser_agent.core.errors import InputError
from parser_agent.experiments import plots, statistics
from parser_agent.experiments.results import RESULTS, Row, read_results, read_setup
from parser_agent.experiments.statistics import BROKEN, Estimate, Run
from parser_agent.support.files import write_whole
from parser_agent.support.settings import flatten
from parser_agent.support.words import printable

_MEANINGS = {"none": "no forks", "lookahead": "forks see what the page shows", "oracle": "forks see the task's check"}
_TEMPLATES = Environment(loader=PackageLoader(__package__, "."), autoescape=True, trim_blocks=True, lstrip_blocks=True)


class _Link(NamedTuple):
    text: str
    href: str
    note: str
    won: bool | None


Cell = str | list[_Link]


@dataclass(frozen=True)
class _Section:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    plot: str = ""


def find_runs(folders: Sequence[Path]) -> list[Run]:
    """Each bench in or below the folders, named by the settings in which they differ."""
    runs: dict[Path, Run] = {}
    for folder in folders:
        if not (found := sorted(path.parent for path in folder.rglob(RESULTS))):
            raise InputError(f"there is no {RESULTS} in or below {folder}: give the folder of a bench")
        for path in found:
            runs[path.resolve()] = Run(
                str(path), path.resolve(), read_results(path), read_setup(path).get("settings", {})
            )
    if not (started := [run for run in runs.values() if run.rows]):
        raise InputError("no episode has finished yet")
    names = _names(started, with_budget=True)
    return (
        [replace(run, name=name) for run, name in zip(started, names, strict=True)]
        if len(set(names)) == len(names) > 1
        else started
    )


def _names(runs: Sequence[Run], with_budget: bool) -> list[str]:
    """A setting is named only where runs of the same parts differ in it."""
    settings = [
        flatten({key: run.settings.get(key, {}) for key in ("suite", "parts", "budget", "memory")}) for run in runs
    ]
    kinds = [{key: value for key, value in own.items() if key.endswith(("class", "suite"))} for own in settings]
    names = []
    for own, kind in zip(settings, kinds, strict=True):
        words = [str(value) for key, value in kind.items() if any(other.get(key) != value for other in kinds)]
        alike = [other for other, other_kind in zip(settings, kinds, strict=True) if other_kind == kind]
        for key, value in own.items():
            is_budget = key.startswith("budget.") or key.endswith(".simulations")
            if (with_budget or not is_budget) and any(other.get(key) != value for other in alike):
                words.append(f"{key.rpartition('.')[2]}={value}")
        names.append(" ".join(words))
    return names


def write_report(runs: Sequence[Run], path: Path) -> str:
    """Writes the HTML at `path` and the Markdown beside it. Returns the Markdown of the headline tables."""
    sections = list(_sections(runs, path.resolve().parent))
    page = _TEMPLATES.get_template("report.html.j2").render(sections=sections)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path.with_suffix(".html"), page)
        write_whole(path.with_suffix(".md"), "# Report\n\n" + "\n".join(map(_markdown, sections)))
    except OSError as error:
        raise InputError(f"cannot write the report {path}: {error.strerror}") from error
    return "\n".join(_markdown(section) for section in sections if not section.title.startswith("By task"))


def _sections(runs: Sequence[Run], home: Path) -> Iterator[_Section]:
    parts = [replace(run, rows=rows) for run in runs for rows in statistics.by_access(run.rows).values()]
    levels = {level: found for level in _MEANINGS if (found := [p for p in parts if p.rows[0]["access"] == level])}
    for level, found in levels.items():
        series: dict[str, list[Sequence[Row]]] = {}
        for run, family in zip(found, _names(found, with_budget=False), strict=True):
            series.setdefault(printable(family or run.name), []).append(run.rows)
        rates = ("success, %", "lenient, %", "false claims, %", "harm, %")
        header = ("run", "episodes", *rates, "live writes", "fork steps", "seconds", "tokens", "diverged")
        rows = [_headline(run) for run in found]
        yield _Section(f"Access {level}: {_MEANINGS[level]}", header, rows, plots.success_against_cost(series))
    helped = [run for run in runs if run.rows[0].get("trained_on") or run.rows[0].get("memory")]
    if notes := [
        (r.name, r.rows[0].get("trained_on") or "-", "on" if r.rows[0].get("memory") else "off") for r in helped
    ]:
        yield _Section("Training and memory", ("run", "trained on", "memory"), notes)
    if pairs := list(_pairs(parts)):
        yield _Section("Paired differences", ("run", "against", "access", "shared episodes", "lead, points"), pairs)
    if broken := [
        (run.name, row["task"], [_link(run, row, home)], row["stop_reason"], row.get("detail") or "")
        for run in runs
        for row in run.rows
        if row["stop_reason"] in BROKEN
    ]:
        yield _Section("Broken episodes, counted as failed", ("run", "task", "seed", "stop reason", "detail"), broken)
    for level, found in levels.items():
        tasks = sorted({row["task"] for run in found for row in run.rows})
        table = [
            [task, *([_link(r, row, home) for row in r.rows if row["task"] == task] for r in found)] for task in tasks
        ]
        yield _Section(
            f"By task, access {level}: each seed links to its trace", ("task", *(r.name for r in found)), table
        )


def _headline(run: Run) -> list[str]:
    summary = statistics.summarise(run.rows)
    return [
        run.name,
        str(summary["episodes"]),
        shown(statistics.success(run.rows)),
        shown(statistics.lenient(run.rows)),
        *(shown(statistics.rate(run.rows, fault)) for fault in statistics.FAULTS),
        "-" if summary["mean_live_writes"] is None else f"{summary['mean_live_writes']:.1f}",
        *(f"{summary[f'mean_{cost}']:.1f}" for cost in statistics.COSTS),
        f"{summary['divergences']} of {summary['restores']}",
    ]


def _pairs(runs: Sequence[Run]) -> Iterator[list[str]]:
    """Among many runs, only those that share a budget or all their parts are worth setting side by side."""
    for first, second in combinations(runs, 2):
        shares = [first.settings.get(key) == second.settings.get(key) for key in ("budget", "parts")]
        if (len(runs) <= 6 or any(shares)) and (lead := statistics.difference(first.rows, second.rows)):
            access = " against ".join(dict.fromkeys(run.rows[0]["access"] for run in (first, second)))
            yield [first.name, second.name, access, str(lead.episodes), shown(lead, "+")]


def shown(found: Estimate | None, sign: str = "") -> str:
    if found is None:
        return "-"
    bounds = " to ".join(f"{100 * bound:{sign}.1f}" for bound in found.interval or ())
    return f"{100 * found.mean:{sign}.1f}" + (f" ({bounds})" if bounds else "")


def _link(run: Run, row: Row, home: Path) -> _Link:
    mark = {True: "✓", False: "✗", None: "?"}[row["success"]]
    href = quote(Path(os.path.relpath(run.folder / row["trace"], home)).as_posix()) if row.get("trace") else ""
    return _Link(f"{mark}{row['seed']}", href, f"{row['stop_reason']}, {row['fork_steps']} fork steps", row["success"])


def _markdown(section: _Section) -> str:
    def cell(content: Cell) -> str:
        if isinstance(content, str):
            return re.sub(r"[\\|<>\[\]`*&]", r"\\\g<0>", printable(content))
        return " ".join(f"[{cell(link.text)}]({link.href})" if link.href else cell(link.text) for link in content)

    lines = [section.header, ["---"] * len(section.header), *section.rows]
    return f"## {section.title}\n\n" + "".join(f"| {' | '.join(map(cell, line))} |\n" for line in lines)
