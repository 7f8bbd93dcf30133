"""Filters and sorts a table's rows. A number or a date that can be read in two ways is an error."""

import contextlib
import operator
import re
from collections.abc import Callable, Sequence
from typing import Any

from babel import Locale

from parser_agent.core.errors import InputError
from parser_agent.dom_encoder.amounts import amounts_in
from parser_agent.dom_encoder.lists import PARTS
from parser_agent.dom_encoder.page_text import quoted
from parser_agent.flows.model import StepFailed
from parser_agent.flows.quantities import quantity_in
from parser_agent.lookahead.sizes import Written, has_a_size, sizes_of
from parser_agent.lookahead.tables import Row
from parser_agent.support.words import fold

_CONDITION = re.compile(r"(.*?)\s*(!=|!~|<=|>=|==?|~|<|>)\s*(.*)", re.DOTALL)
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_PLAIN_NUMBER = re.compile(r"-?[1-9]\d*(?:\.\d+)?|0(?:\.\d+)?")
_PLAIN_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def column_named(columns: Sequence[str], name: str) -> str:
    whole = [column for column in columns if fold(column) == fold(name)]
    found = whole or [column for column in columns if fold(name) in fold(column)]
    if len(found) != 1:
        fault = "several columns fit" if found else "the table has no column"
        raise InputError(f"{fault} {name!r}: its columns are {', '.join(map(quoted, columns))}")
    return found[0]


def filtered(rows: Sequence[Row], columns: Sequence[str], condition: str, locale: Locale | None) -> list[Row]:
    """With no column, a condition is of any cell. With no sign, it asks for a text inside one."""
    parts = _CONDITION.fullmatch(condition.strip())
    name, sign, wanted = parts.groups() if parts else ("", "~", condition)
    column, wanted = name and column_named(columns, _unquoted(name)), _unquoted(wanted)
    if sign in _ORDERS:
        if not column:
            raise InputError(f"{condition!r} needs a column before its {sign}")
        return _compared(rows, column, sign, wanted, locale)

    def holds(row: Row) -> bool:
        cells = [row.get(column, "")] if column else row.values()
        if sign.endswith("~"):
            return any(fold(wanted) in fold(cell) for cell in cells)
        return any(_is_equal(part, wanted, locale) for cell in cells for part in (cell, *cell.split(PARTS)))

    return [row for row in rows if holds(row) != sign.startswith("!")]


def _is_equal(cell: str, wanted: str, locale: Locale | None) -> bool:
    """As texts, or as numbers or dates if that is all that both are: 500 is $500.00."""
    if fold(cell) == fold(wanted):
        return True
    is_a_quantity = _PLAIN_NUMBER.fullmatch(wanted) and not any(map(str.isalpha, cell))
    if not (is_a_quantity or _PLAIN_DATE.fullmatch(wanted)) or not _has_a_digit(cell):
        return False
    with contextlib.suppress(StepFailed):
        return quantity_in(cell, locale) == quantity_in(wanted, Locale("en"))
    return False


def _compared(rows: Sequence[Row], column: str, sign: str, wanted: str, locale: Locale | None) -> list[Row]:
    """A cell with no size, such as a dash, passes no comparison."""
    measured = [row for row in rows if has_a_size(row.get(column, ""))]
    limit, *sizes = sizes_of([Written(row[column], locale) for row in measured], Written(wanted, Locale("en")))
    edge, kept = limit.end if sign in (">", "<=") else limit.start, []
    for row, size in zip(measured, sizes, strict=True):
        passes = {_ORDERS[sign](one, edge) for one in size}
        if len(passes) > 1:
            raise InputError(f"{row[column]!r} has no time of day, so it cannot be compared with {wanted!r}")
        if True in passes:
            kept.append(row)
    return kept


def in_order(rows: Sequence[Row], columns: Sequence[str], by: str, locale: Locale | None) -> list[Row]:
    """`by` is a column, with a minus before it for the greatest first. Rows with nothing there come last."""
    column, is_reversed = column_named(columns, by.removeprefix("-")), by.startswith("-")
    with_a_word = [row for row in rows if any(map(str.isalnum, row.get(column, "")))]
    measured = [row for row in rows if has_a_size(row.get(column, ""))]
    if 2 * sum(_is_mostly_a_size(row[column]) for row in measured) > len(with_a_word):
        cells = list(dict.fromkeys(row[column] for row in measured))
        sizes = dict(zip(cells, sizes_of([Written(cell, locale) for cell in cells]), strict=True))
        ordered = sorted(measured, key=lambda row: (sizes[row[column]], row[column]), reverse=is_reversed)
    else:
        ordered = sorted(with_a_word, key=lambda row: _as_a_name(row[column]), reverse=is_reversed)
    placed = set(map(id, ordered))
    return ordered + [row for row in rows if id(row) not in placed]


def _as_a_name(text: str) -> list[str | int]:
    """Room 9 comes before Room 10."""
    return [int(part) if at % 2 else part for at, part in enumerate(re.split(r"(\d+)", fold(text)))]


def _has_a_digit(text: str) -> bool:
    return any(map(str.isdecimal, text))


def _is_mostly_a_size(cell: str) -> bool:
    """As a price, a date or an age is, and a name with a number in it is not."""
    digits, letters = sum(map(str.isdecimal, cell)), sum(map(str.isalpha, cell))
    is_one_amount = 2 * sum(len(one.text) for one in amounts_in(cell)) > len(cell)
    return is_one_amount or sum(word.isalpha() for word in cell.split()) <= 1 or 2 * digits >= letters


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text
