"""Writes a report, and beside it its figures, its tables and its episodes' viewers.

`report DIR...` compares the benches in or below those folders, in one HTML file and in Markdown. For each suite it
gives:

- success by agent and budget, with the best in each column in bold. A bench that lacks some of the episodes, such as an
  unfinished one, is named as such and is never bold.
- each agent's lead over a *baseline*, counting only the episodes (task and seed) that both ran, and the best agent's
  lead over the second best. A lead that is beyond chance is bold.
- plots of success against fork steps, calls to the judge, tokens and seconds. A planner keeps its colour, and its
  variants differ in line style.
- each bench's rates of credit, false claims and harm, its live writes and its costs
- failures by cause, and the episodes that broke, such as by a timeout
- a table by task. Each episode links to its viewer, which is written beside its trace.

`--by KEY` takes a second factor, such as `reward.noise` or `suite.depth`. Agents are then compared within each of its
values, and success is plotted against it.

An episode that missed a path of its recording might have ended either way. Two agents are not compared if that could
change which of them leads beyond chance, or that neither does.

An agent with no `--name` and no `name=` is named after its planner and the settings in which it differs from the
others, and after the digest of any code or prompt that was edited between them. Benches of one agent on the same tasks
and different seeds are pooled. Access levels (`none`, `lookahead`, `oracle`) never are: each row names its level, and
an agent with the oracle competes for bold only with its like.

The folder `report-files`, named after `--out`, holds each plot as SVG and PDF. With several suites, `suites.svg` and
`suites.pdf` set their success against fork steps side by side. The folder also holds the tables of success, leads,
rates and causes, as CSV and as LaTeX for the booktabs package. A task file's suite has the file's name, or its folder's
if that name is `tasks`.

If a task has a reference solution, a failed episode's result has a `failure_cause`. It goes by the first step of that
solution which neither a fork nor the live page took. A task may have other solutions, so it is a hint.

- `not_offered`: The step was not among the candidates, or the prior gave it no weight. A misspelt label looks the same.
- `not_tried`: It was on offer, or the search never went on from its page.
- `valued_wrongly`: Every step was tried, and the episode still failed.
"""

import contextlib
import os
import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, PackageLoader

from parser_agent.core.errors import InputError
from parser_agent.experiments.report import comparisons, plots
from parser_agent.experiments.report.factors import by_value
from parser_agent.experiments.report.runs import Run
from parser_agent.experiments.report.tables import Link, Table
from parser_agent.experiments.results import Row
from parser_agent.support.files import inside, require_replaceable, write_whole
from parser_agent.traces.reader import read_trace
from parser_agent.traces.viewer.page import is_a_viewer, viewer_html

_TEMPLATES = Environment(loader=PackageLoader(__package__, "."), autoescape=True, trim_blocks=True, lstrip_blocks=True)


def files_beside(path: Path) -> Path:
    return path.with_name(f"{path.stem}-files")


def write_report(suites: Mapping[str, Sequence[Run]], path: Path, baseline: str | None = None) -> str:
    """Writes the HTML at `path` and the Markdown beside it. Returns the Markdown of all but the tables by task."""
    agents = list(dict.fromkeys(run.agent for runs in suites.values() for run in runs))
    if baseline is not None and baseline not in agents:
        raise InputError(f"--baseline: no agent is named {baseline!r}; there are {', '.join(map(repr, agents))}")
    link, files = partial(_link, path.resolve().parent), dict[str, str | bytes]()
    styles = plots.styles_of([run for runs in suites.values() for run in runs])
    opening, closing, appendix = list[Table | str](), list[Table](), list[Table]()

    def add_figure(stem: str, pictures: Mapping[str, bytes]) -> None:
        files.update({f"{stem}.{ending}": picture for ending, picture in pictures.items()})
        if pictures:
            opening.append("<svg" + pictures["svg"].decode().partition("<svg")[2])

    sections: dict[str, Sequence[Run]] = {}
    for number, (suite, runs) in enumerate(suites.items(), 1):
        if factor := runs[0].factor:
            add_figure(
                f"{_stem(number, suite)}-by-{_safe(factor.key)}", plots.success_against_factor(suite, runs, styles)
            )
        sections |= {f"{suite}, {value}" if value else suite: own for value, own in by_value(runs).items()}
    for number, (title, runs) in enumerate(sections.items(), 1):
        grid, stem = comparisons.Grid(title, runs), _stem(number, title)
        first = [grid.success()]
        if len(grid.agents) > 1:
            first += [grid.leads(_baseline(grid, baseline)), *grid.best_against_second()]
        later = [*comparisons.details(title, runs), *comparisons.failures(title, runs, link)]
        for table in (one for one in (*first, *later) if one.file):
            files |= {f"{stem}-{table.file}.csv": table.csv(), f"{stem}-{table.file}.tex": table.latex()}
        opening += first
        add_figure(stem, plots.success_against_cost(title, runs, styles))
        closing += later
        appendix += comparisons.by_task(title, runs, link)
    files |= {f"suites.{ending}": picture for ending, picture in plots.suites_side_by_side(sections, styles).items()}
    folder, tables = files_beside(path), [one for one in (*opening, *closing) if isinstance(one, Table)]
    page = _TEMPLATES.get_template("page.html.j2").render(
        sections=[*opening, *closing, *appendix], files={name: quote(f"{folder.name}/{name}") for name in files}
    )
    require_replaceable(path.with_suffix(".html"), _is_our_page)
    require_replaceable(path.with_suffix(".md"), _is_our_markdown)
    inside(path.parent, folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot write the report {path}: {error.strerror}") from error
    write_whole(path.with_suffix(".html"), page, private=False)
    write_whole(
        path.with_suffix(".md"), "\n".join(["# Report\n", *map(Table.markdown, (*tables, *appendix))]), private=False
    )
    for name, content in files.items():
        write_whole(folder / name, content, private=False)
    return "\n".join(map(Table.markdown, tables))


def _stem(number: int, title: str) -> str:
    return f"{number}-{_safe(title)}"


def _safe(text: str) -> str:
    return re.sub("[^a-z0-9]+", "-", text.lower())[:40].strip("-")


def _is_our_page(content: bytes) -> bool:
    return re.search(rb'<title>Report</title>\n?<link rel="?icon"? href="data:,">', content) is not None


def _is_our_markdown(content: bytes) -> bool:
    return content.startswith(b"# Report\n\n## ") and b"success, %" in content


def _baseline(grid: comparisons.Grid, wanted: str | None) -> comparisons.Agent:
    """Unless one is chosen: an agent with no search, and a random one last."""
    return min(grid.agents, key=lambda agent: (agent[0] != wanted, agent[1] != "none", agent[0] == "random"))


def _link(home: Path, row: Row) -> Link:
    mark = {True: "✓", False: "✗", None: "?"}[row["success"]]
    target = None
    with contextlib.suppress(InputError):
        target = inside(row["folder"], row["folder"] / row["trace"]) if row.get("trace") else None
    if target:
        target = viewer_of(target)
    href = quote(Path(os.path.relpath(target, home)).as_posix()) if target else ""
    about = (row["stop_reason"], f"{row['fork_steps']} fork steps", row.get("failure_cause"))
    return Link(f"{mark}{row['seed']}", href, ", ".join(filter(None, about)), row["success"])


def viewer_of(trace: Path) -> Path:
    """Writes it, unless it is up to date. Returns the trace itself if that is damaged, or nothing can be written."""
    viewer = trace.with_suffix(".html")
    with contextlib.suppress(OSError, InputError):
        if viewer.is_symlink() or not viewer.exists() or viewer.stat().st_mtime < trace.stat().st_mtime:
            require_replaceable(viewer, is_a_viewer)
            write_whole(viewer, viewer_html(read_trace(trace)))
        return viewer
    return trace
