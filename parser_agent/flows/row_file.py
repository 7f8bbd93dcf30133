"""The rows of a CSV file, as a flow's inputs.

- The header is the row that names the inputs, so a title may stand above it. Case is ignored, and spaces, `-` and `_`
  count as the same: `First Name` fills `first_name`. Other columns and empty rows are skipped, and cells lose the white
  space around them.
- The file may be in UTF-8, UTF-16 or UTF-32. Anything else is read as Windows-1252. Cells are separated by commas,
  semicolons or tabs, or by what a first line such as `sep=|` declares.
- The file is checked before any row runs. It is refused for an unclosed quote, a row with too many or too few cells, an
  input that is given twice, an empty cell that names a record, or a missing input that has no default.
- A missing input with a default is refused too if some column fills no input, because that may be a misspelling.
"""

import csv
import hashlib
import io
import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from bs4 import UnicodeDammit

from parser_agent.core.errors import InputError
from parser_agent.flows.inputs import naming_inputs
from parser_agent.flows.model import Flow
from parser_agent.support import limits
from parser_agent.support.files import read_bytes

_SEPARATORS = ",;\t"
_MOST_ABOVE_THE_HEADER = 50


class Row(NamedTuple):
    number: int
    """As a spreadsheet counts, from 1."""
    inputs: dict[str, str]
    folder: str


def read_rows(path: Path, flow: Flow, given: Mapping[str, str]) -> list[Row]:
    """`given` are the inputs that are the same for every row."""
    names, naming = {_plain(name): name for name in flow.inputs}, naming_inputs(flow)
    lines, top = _table(path, names)
    limits.require_within(str(path), len(lines) - top - 1, limits.ROWS, "rows")
    header = lines[top] if lines else []
    columns = _columns(path, header, names, flow.inputs, given)
    rows, seen = [], Counter[str]()
    for number, cells in enumerate(lines[top + 1 :], top + 2):
        if not any(map(str.strip, cells)):
            continue
        if any(map(str.strip, cells[len(header) :])) or len(cells) <= max(columns.values()):
            raise InputError(
                f"{path}, row {number} has {len(cells)} cells under {len(header)} columns: "
                "put a value with a separator in quotes"
            )
        own = {name: cells[at].strip() for name, at in columns.items()}
        if blank := [name for name in own if name in naming and not own[name]]:
            raise InputError(
                f"{path}, row {number}: {blank[0]} is empty, so it names no record. Fill it in, or delete the row"
            )
        seen[key := hashlib.sha256(json.dumps(own, sort_keys=True).encode()).hexdigest()[:12]] += 1
        rows.append(Row(number, own, f"rows/{key}" if seen[key] == 1 else f"rows/{key}-{seen[key]}"))
    if not rows:
        raise InputError(f"{path} has no row below its header")
    return rows


def _table(path: Path, names: Mapping[str, str]) -> tuple[list[list[str]], int]:
    """Its lines of cells, and the position of the header: the line that names the most inputs."""
    data = read_bytes(path, "table")
    decoded = UnicodeDammit(data, user_encodings=[json.detect_encoding(data), "windows-1252"]).unicode_markup
    text = io.StringIO(decoded or "", newline=None).read()
    declared = re.match(r'"?sep=(.)"?\n', text)
    text = text[declared.end() :] if declared else text
    try:
        fits = {
            (separator, at): len(names.keys() & set(map(_plain, cells)))
            for separator in (declared[1] if declared else _SEPARATORS)
            for at, cells in enumerate(
                islice(csv.reader(io.StringIO(text), delimiter=separator), _MOST_ABOVE_THE_HEADER)
            )
        }
        separator, top = max(fits, key=lambda place: (fits[place], -place[1]), default=(",", 0))
        return list(csv.reader(io.StringIO(text), delimiter=separator, strict=True)), top
    except csv.Error as error:
        raise InputError(f"{path} is not valid CSV ({error}): look for a quote that is not closed") from error


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", name.strip().lower())


def _columns(
    path: Path,
    header: Sequence[str],
    names: Mapping[str, str],
    inputs: Mapping[str, str | None],
    given: Mapping[str, str],
) -> dict[str, int]:
    used = [(names[_plain(cell)], at) for at, cell in enumerate(header) if _plain(cell) in names]
    unused = [cell for cell in header if cell.strip() and _plain(cell) not in names]
    lacking = [name for name in inputs if name not in (*dict(used), *given)]
    if twice := [name for name, count in Counter([*(name for name, _ in used), *given]).items() if count > 1]:
        raise InputError(f"the input {twice[0]} is given twice, by {path} or by --input")
    # Beside a column that fills no input, a missing one is likelier a misspelling than a wish for its default.
    if not used or any(inputs[name] is None or unused for name in lacking):
        raise InputError(
            f"{path} has no column for {', '.join(lacking) or 'any input'}; it has {', '.join(header) or 'none'}"
        )
    return dict(used)
