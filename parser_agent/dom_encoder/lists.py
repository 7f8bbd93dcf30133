"""A page's tables and lists of cards, as records with cells, and the measures by which those can be compared."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from statistics import median
from typing import NamedTuple

from parser_agent.core.observation import Observation, Row
from parser_agent.core.state import State
from parser_agent.dom_encoder.amounts import Amount, amounts_in
from parser_agent.support.words import terms

Record = tuple[str, ...]
"""Its cells."""

_COMMANDS = ("button", "menuitem", "tab", "switch")
_LONGEST_INITIALS = 2
_LONGEST_CAPTION = 3
"""In terms. More words round a number make a name or a sentence of it."""
_SHORTEST_NAME = 3
_ENOUGH_TO_COMPARE = 2
_MOSTLY = 0.7
_MOST_CELLS = 20
"""Anything with more, and with no header, is a section of the page."""
_BLANK = "…"
PARTS = " · "
"""Between the lines of one cell."""
_BARS = re.compile(r" (?:\|(?= \|)|\| )")
"""Two in a row have an empty cell between them."""


class Measure(NamedTuple):
    """A number or a date that records have in one column, or beside the same words."""

    caption: str
    amounts: dict[int, Amount]
    """By the record's place. Some may have none."""
    unread: frozenset[int] = frozenset()
    """Those that have another kind of amount there, such as one in another currency."""

    @property
    def is_of_dates(self) -> bool:
        return next(iter(self.amounts.values())).is_a_date


@dataclass(frozen=True)
class RecordList:
    title: str
    """The heading above it."""
    columns: Record
    """A table's headers. Cards have none."""
    records: tuple[Record, ...]

    @cached_property
    def measures(self) -> list[Measure]:
        found: defaultdict[tuple[object, str, int], dict[int, Amount]] = defaultdict(dict)
        captions: dict[object, str] = {}
        with_any: defaultdict[object, set[int]] = defaultdict(set)
        for at, record in enumerate(self.records):
            seen: Counter[object] = Counter()
            for place, caption, amount in self._amounts_of(record):
                found[key := (place, amount.unit, seen[place, amount.unit])][at] = amount
                captions.setdefault(key, caption)
                with_any[place].add(at)
                seen[place, amount.unit] += 1
        return [
            Measure(captions[key], amounts, frozenset(with_any[key[0]] - amounts.keys()))
            for key, amounts in found.items()
            if len(amounts) >= min(_ENOUGH_TO_COMPARE, len(self.records))
        ]

    def _amounts_of(self, record: Record) -> Iterator[tuple[object, str, Amount]]:
        """Each with what makes it the same measure in another record, and with its caption."""
        for at, cell in enumerate(record):
            column = self.columns[at] if self.columns else self._label_before(record, at)
            for part in cell.replace(" • ", PARTS).split(PARTS):
                amounts = amounts_in(part)
                before, *after = _without(part, amounts).split(_BLANK)
                if len(terms(" ".join((before, *after)))) > _LONGEST_CAPTION:
                    continue
                words = terms("" if self.columns else before or " ".join(after))
                for amount in amounts:
                    caption = _without(part, [other for other in amounts if other is not amount])
                    yield (column, words), f"{column}: {caption}" if column else caption, amount

    def _label_before(self, record: Record, at: int) -> str:
        """A card gives each value a label, which is the same in every card."""
        label = record[at - 1] if at else ""
        return label.rstrip(":") if _is_a_name(label) and all(label in other for other in self.records) else ""

    def name_of(self, at: int) -> str:
        """With more of its cells, if it takes those to tell it from the others. Empty if it has a double."""
        record, others = self.records[at], [one for place, one in enumerate(self.records) if place != at]
        cells = [record[self._naming_column].partition(PARTS)[0]]
        alike = [other for other in others if other[self._naming_column].partition(PARTS)[0] == cells[0]]
        for cell in record:
            if any(cell not in other for other in alike):
                cells.append(cell.removeprefix(cells[0] + PARTS))
                alike = [other for other in alike if cell in other]
        return "" if alike else ", ".join(filter(None, cells))

    @cached_property
    def _naming_column(self) -> int:
        """The first in which most records differ. Words name a record better than a number or a date does."""
        columns = list(zip(*self.records, strict=False))
        varied = [at for at, cells in enumerate(columns) if len(set(cells)) >= _MOSTLY * len(cells)]
        named = (at for at in varied if sum(map(_is_a_name, columns[at])) >= _MOSTLY * len(columns[at]))
        return next(named, min(varied, default=0))


def _without(text: str, amounts: Sequence[Amount]) -> str:
    for amount in reversed(amounts):
        start = amount.found.start()
        text = text[:start] + _BLANK + text[start + len(amount.text) :]
    return text


def _is_a_name(cell: str) -> bool:
    for amount in amounts_in(cell):
        if amount.is_a_date:
            return False
        cell = cell.replace(amount.text, "", 1)
    return sum(map(str.isalpha, cell)) >= _SHORTEST_NAME


def lists_of(state: State) -> list[RecordList]:
    """Use it through `state.derive`."""
    return lists_in(state.observation)


def lists_in(page: Observation) -> list[RecordList]:
    """A menu is none, and neither is a row of the page's sections."""
    lines, found = page.text.split("\n"), []
    menu = {one.name for one in page.elements if "navigation" in one.states}
    buttons = {one.name for one in page.elements if one.role in _COMMANDS}
    for run in _runs(page.rows):
        rows = [row for row in run if not row.is_a_header]
        # A button that only some rows have may be a value, such as that of a dropdown.
        own = [buttons.intersection(lines[row.start : row.end]) for row in rows if row.end - row.start > 1]
        commands = set.intersection(*own) if len(own) > 1 else set()
        header = next((_of_a_table(lines, row, set()) for row in reversed(run) if row.is_a_header), ())
        columns, records = _table(lines, header, rows, commands) if header else ((), _cards(lines, rows, commands))
        if records and not all(set(one) <= menu for one in records):
            title = next((line for line in reversed(lines[: run[0].start]) if line in page.headings), page.title)
            found.append(RecordList(title, columns, tuple(records)))
    return list(dict.fromkeys(found))


def _runs(rows: Sequence[Row]) -> list[list[Row]]:
    """Rows that follow one another inside the same row, or inside none. A header begins a new run."""
    runs: list[list[Row]] = []
    latest: dict[Row | None, list[Row]] = {}
    around: list[Row] = []
    for row in rows:
        while around and around[-1].end < row.end:
            around.pop()
        parent = around[-1] if around else None
        run = latest.get(parent)
        if run and run[-1].end == row.start and (run[-1].is_a_header or not row.is_a_header):
            run.append(row)
        else:
            latest[parent] = [row]
            runs.append(latest[parent])
        around.append(row)
    return runs


def _table(
    lines: Sequence[str], header: Record, rows: Sequence[Row], commands: set[str]
) -> tuple[Record, list[Record]]:
    """Without its empty columns."""
    grid = [_of_a_table(lines, row, commands) for row in rows]
    width = median(len(list(filter(None, cells))) for cells in grid) if grid else 0
    # A row of one cell among longer ones is a group's title. By itself, it says that there is nothing to show.
    grid = [cells for cells in grid if len(cells) > 1 or (any(cells) and width <= 1 and len(grid) > 1)]
    filled = [column for column in zip_longest(header, *grid, fillvalue="") if any(column[1:])]
    columns, *records = zip(*filled, strict=True) if filled else [()]
    return columns, records


def _of_a_table(lines: Sequence[str], row: Row, commands: set[str]) -> Record:
    cells: list[list[str]] = [[] for _ in range(max(row.columns, default=-1) + 1)]
    for line, last in zip(lines[row.start : row.end], row.columns, strict=False):
        pieces = _BARS.split(line)
        for at, piece in enumerate(pieces, last - len(pieces) + 1):
            if cells and piece and piece not in commands:
                cells[max(0, at)].append(piece)
    return tuple(PARTS.join(_without_initials(cell)) for cell in cells)


def _cards(lines: Sequence[str], rows: Sequence[Row], commands: set[str]) -> list[Record]:
    pieces = ((piece for line in lines[row.start : row.end] for piece in _BARS.split(line)) for row in rows)
    cards = [_without_initials([piece for piece in own if piece and piece not in commands]) for own in pieces]
    width = median(map(len, cards)) if cards else 0
    cards = [card for card in cards if len(card) > width / 3]
    has_more_than_a_name = width > 1 or any(row.end - row.start > 1 for row in rows)
    return cards if len(cards) > 1 and width <= _MOST_CELLS and has_more_than_a_name else []


def _without_initials(pieces: Sequence[str]) -> Record:
    """An icon or an avatar's initials may stand before a name."""
    while len(pieces) > 1 and len(pieces[0]) <= _LONGEST_INITIALS and not any(map(str.isdecimal, pieces[0])):
        pieces = pieces[1:]
    return tuple(pieces)
