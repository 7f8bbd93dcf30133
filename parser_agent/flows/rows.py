"""One flow for each row of a CSV file. A row is known by its values, so no later run repeats its writes.

Each row is a flow with its own folder under `DIR/rows/`, named by a hash of its inputs. Give the same command and
`--out` again to go on, even after you have sorted the file or added to it. Two equal rows run twice. Once a row has
written there, another flow, other columns or another `--input` are refused.

- A row that failed with nothing written: The next row starts. A later run tries it again, and moves its folder to
  `DIR/earlier/`.
- One that is done, or failed after a write: The next row starts. A later run does not take it again. To try such a row
  again, look at the site, and delete its folder.
- One that waits for approval, a repair or a person: The command ends, and prints the `flow continue` for that row. Give
  that, and then the command again.
- One that was cut off by a kill: The next run goes on from its last finished step. If it is not known whether a write
  took effect, the row is left as `needs_human`, and the next one starts.

Once you have accepted a repair, the rows after it use the repaired flow.

`DIR/outcomes.csv` has a line for each row: `row` (its number, as a spreadsheet counts), its inputs, `status`,
`message`, the variables set with `as`, and `folder`. It is written before each row, so it outlasts a kill. Passwords
are masked in it. A row that has not begun is `not reached`. A text that a spreadsheet would run as a formula gets a `'`
before it. The exit code is 4 if any row waits or was not reached, else 1 if any failed or was cancelled, and else 0.
"""

import csv
import io
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path

from parser_agent.core.errors import InputError
from parser_agent.flows.control import UNATTENDED, FlowRun, FlowStatus
from parser_agent.flows.mending import REPAIRED
from parser_agent.flows.parse import parse_flow
from parser_agent.flows.row_file import Row
from parser_agent.flows.store import Record, Store, has_left_no_trace
from parser_agent.support.files import as_inert_cell, read_text, require_replaceable, write_whole
from parser_agent.support.private import MASKED, Masker

OUTCOMES = "outcomes.csv"


def require_the_same_job(out: Path, flow: Path, rows: Sequence[Row], shared: Mapping[str, str]) -> None:
    """Refuses a folder in which another flow, or other inputs, have written. Its rows would be skipped or repeated."""
    require_replaceable(out / OUTCOMES, lambda content: content.startswith("row,".encode("utf-8-sig")))
    stores = (Store(state.parent) for state in sorted(out.glob("rows/*/state.json")))
    begun = {store: record for store in stores if not has_left_no_trace(record := store.read())}
    by_folder = {Path(row.folder).name: {**shared, **row.inputs} for row in rows}
    for store, record in begun.items():
        then, now = record["inputs"], by_folder.get(store.folder.name)
        names = then.keys() ^ {*shared, *rows[0].inputs}
        differing = [name for name, value in (now or shared).items() if then.get(name) not in (value, MASKED)]
        if now is None and not differing and then in by_folder.values():
            differing = list(then)
        # A row that paused for an input has one more than it was given.
        if name := min({*differing, *(names - set(record.get("asked_for", ())))}, default=None):
            raise InputError(f"{out} holds rows that were run with another `{name}`, or without it: use another --out")
    sources = [file for store in begun for file in (store.source, store.folder / REPAIRED) if file.exists()]
    if sources and all(_steps_in(file) != _steps_in(flow) for file in sources):
        raise InputError(f"{out} holds rows that were run with another flow than {flow}: use another --out")


def _steps_in(file: Path) -> object:
    """Without comments and layout."""
    flow = parse_flow(read_text(file, "flow"), str(file), is_stored=True)
    return flow.inputs, [[step.meaning() for step in task.steps] for task in flow.tasks]


def is_to_be_run(folder: Path) -> bool:
    """It has not begun, or it failed with nothing written."""
    return not (folder / "state.json").exists() or has_left_no_trace(Store(folder).read())


def run_rows(
    flow: Path,
    rows: Sequence[Row],
    out: Path,
    open_run: Callable[[Path], FlowRun],
    start: Callable[[FlowRun, Row, Path], FlowRun],
    private: frozenset[str],
) -> Iterator[tuple[Row, FlowStatus]]:
    """It ends at a row that waits for an answer, unless that is only whether its write took effect."""
    source, sheet = flow, _Outcomes(out, rows, private)
    for row in rows:
        if (out / row.folder / "state.json").exists():
            sheet.note(row, open_run(out / row.folder).status())
    for row in rows:
        run = open_run(folder := out / row.folder)
        if is_to_be_run(folder):
            _set_aside(folder)
            sheet.save(under_way=row)
            start(run, row, source)
        elif (found := run.status()).status == "checkpoint" and (found.message or "").endswith(UNATTENDED):
            run.resume()
        sheet.note(row, found := run.wait())
        if row is rows[-1] or not is_final(found):
            sheet.save()
        source = folder / REPAIRED if (folder / REPAIRED).exists() else source
        yield row, found
        if found.status in ("needs_input", "needs_approval", "checkpoint") or found.pid:
            return


def is_final(found: FlowStatus) -> bool:
    return found.status in ("done", "failed", "cancelled")


def _set_aside(folder: Path) -> None:
    """An earlier try's trace is kept."""
    if folder.exists():
        tries = folder.parent.with_name("earlier")
        tries.mkdir(exist_ok=True)
        folder.rename(next(one for n in count(1) if not (one := tries / f"{folder.name}.{n}").exists()))


class _Outcomes:
    """outcomes.csv. It is written before each row that is run, so a kill leaves it true."""

    def __init__(self, out: Path, rows: Sequence[Row], private: frozenset[str]) -> None:
        self._out, self._rows, self._private = out, rows, set(private)
        self._found: dict[int, FlowStatus] = {}

    def note(self, row: Row, found: FlowStatus) -> None:
        self._found[row.number] = found
        self._private.update(Store(self._out / row.folder).read().get("private", ()))

    def save(self, under_way: Row | None = None) -> None:
        results: dict[int, Record] = {n: one.result for n, one in self._found.items() if isinstance(one.result, dict)}
        names = list(dict.fromkeys(name for result in results.values() for name in result))
        writer = csv.writer(text := io.StringIO())
        writer.writerow(map(as_inert_cell, ["row", *self._rows[0].inputs, "status", "message", *names, "folder"]))
        for row in self._rows:
            masker = Masker(value for name, value in row.inputs.items() if name in self._private)
            inputs = [MASKED if name in self._private else value for name, value in row.inputs.items()]
            read = [_as_cell(results.get(row.number, {}).get(name, "")) for name in names]
            cells = masker.mask([*inputs, *self._status(row, under_way), *read])
            writer.writerow(map(as_inert_cell, [str(row.number), *cells, row.folder]))
        # With the mark, spreadsheets read it as UTF-8.
        write_whole(self._out / OUTCOMES, text.getvalue().encode("utf-8-sig", "backslashreplace"))

    def _status(self, row: Row, under_way: Row | None) -> tuple[str, str]:
        if row is under_way:
            return "running", "if the command has ended, give it again"
        if found := self._found.get(row.number):
            return found.status, found.message or "; ".join(found.warnings)
        return "not reached", ""


def _as_cell(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
