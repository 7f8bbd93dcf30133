"""A part of a page as text: a section, the lines with some words, or a table's rows."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from parser_agent.action_space.steps import faults_in
from parser_agent.core.errors import InputError
from parser_agent.core.observation import Element, Observation
from parser_agent.dom_encoder.outline import is_a_dropdown, outline_of
from parser_agent.dom_encoder.page_text import described, ids_of, in_parts, quoted
from parser_agent.flows.quantities import locale_of
from parser_agent.lookahead import query
from parser_agent.lookahead.page import Lookahead
from parser_agent.lookahead.tables import Table, in_brief, list_named, lists_on, read_table
from parser_agent.lookahead.trial import Trial
from parser_agent.support.settings import Positive
from parser_agent.support.words import fold

GUIDE = """\
section: a heading's words, or a control's id for its whole value and options
matching: words that a line must all have; a | parts alternatives
table: words of its heading or columns, or its number; "" is the longest. Lists of cards count. It is read to its end, \
through all its pages. These go with it:
where: conditions such as "State = open", "Title ~ printer", "Total > 500", "Due < 2027-03-01"; also != !~ <= >=
columns: the ones to show. sort: a column, or -column. limit: the most rows
count: true for only the number of rows, or a column to count by
pages: read only so many. locale: how numbers and dates are written, such as en-GB"""
_MOST_OTHERS = 4
_ID = re.compile(r"\[[a-z2-7]{4}(?:-\d+)?\]")


class Reading(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    section: str | None = None
    matching: str | None = None
    table: str | None = None
    where: list[str] = []
    columns: list[str] = []
    sort: str | None = None
    limit: Positive | None = None
    count: bool | str = False
    pages: Positive | None = None
    locale: str | None = None
    part: Positive = 1

    @property
    def is_of_a_table(self) -> bool:
        of_rows = (self.where, self.columns, self.sort, self.limit, self.count, self.pages)
        return self.table is not None or any(of_rows)


def reading_from(given: Mapping[str, Any]) -> Reading:
    try:
        return Reading.model_validate({key: value for key, value in given.items() if value is not None})
    except ValidationError as error:
        raise InputError(f"that cannot be read: {faults_in(error)}") from error


def read(page: Lookahead, trial: Trial, wanted: Reading) -> str:
    """Of the page where `trial` ends."""
    if trial.page.awaits_reply:
        raise InputError("that page awaits the reply to a held write: commit the trial, and read the live page")
    if wanted.is_of_a_table and (wanted.section or wanted.matching):
        raise InputError("a table takes `where`, and no `section` or `matching`")
    if wanted.is_of_a_table:
        head, lines = _table(page, trial, wanted)
    elif wanted.section or wanted.matching:
        head, lines = _lines(trial.page, wanted)
    else:
        raise InputError("say what to read: a `section`, the lines `matching` some words, or a `table`")
    parts = in_parts(lines)
    if wanted.part > len(parts):
        raise InputError(f"this has parts 1 to {len(parts)}, and no part {wanted.part}")
    more = [f"That is part {wanted.part} of {len(parts)}."] if len(parts) > 1 else []
    closed = "" if wanted.section else _closed(trial.page)
    return "\n".join(filter(None, [*head, parts[wanted.part - 1], *more, closed]))


def _closed(page: Observation) -> str:
    """A section that is folded away may hold more of what is sought. A menu does not, nor a button of every row."""
    labels = Counter(element.label for element in page.elements)
    found = [
        f"[{name}] {quoted(element.label)}"
        for name, element in zip(ids_of(page), page.elements, strict=True)
        if "collapsed" in element.states and labels[element.label] == 1 and not _opens_a_menu(element)
    ]
    rest = f", and {len(found) - _MOST_OTHERS} more" if found[_MOST_OTHERS:] else ""
    return f"Closed, so not read: {', '.join(found[:_MOST_OTHERS])}{rest}" if found else ""


def _opens_a_menu(element: Element) -> bool:
    return is_a_dropdown(element) or "aria-haspopup" in element.attrs or "navigation" in element.states


def _lines(page: Observation, wanted: Reading) -> tuple[list[str], list[str]]:
    lines = _section(page, wanted.section) if wanted.section else [line.text for line in outline_of(page)]
    if not wanted.matching:
        return [], lines
    choices = [words for one in wanted.matching.split("|") if (words := fold(one).split())]
    found = [line for line in lines if any(all(_has(line, word) for word in words) for words in choices)]
    return [] if found else ["No line matches."], found


def _has(line: str, word: str) -> bool:
    """The 7 is not in 17, nor in a control's id."""
    start, end = (r"(?<!\d)" if word[0].isdecimal() else ""), (r"(?!\d)" if word[-1].isdecimal() else "")
    return re.search(rf"{start}{re.escape(word)}{end}", _ID.sub("", fold(line))) is not None


def _section(page: Observation, name: str) -> list[str]:
    """A heading's lines go up to the next heading that has some text before it."""
    if (bare := name.strip("[] ")) in (ids := ids_of(page)):
        return [f"[{bare}] {described(page.elements[ids.index(bare)], page.url)}"]
    lines = [line.text for line in outline_of(page)]
    headings = [at for at, line in enumerate(lines) if line.startswith("# ")]
    whole = [at for at in headings if fold(quoted(name)) in fold(lines[at])]
    if not (starts := whole or [at for at in headings if fold(name) in fold(lines[at])]):
        known = ", ".join(map(quoted, page.headings)) or "none"
        raise InputError(f"this page has no heading or id {name!r}: its headings are {known}")
    ends = (next((at for at in headings if at > start and at - 1 not in headings), len(lines)) for start in starts)
    places = {at for start, end in zip(starts, ends, strict=True) for at in range(start, end)}
    return [lines[at] for at in sorted(places)]


def _table(page: Lookahead, trial: Trial, wanted: Reading) -> tuple[list[str], list[str]]:
    lists = lists_on(trial.page)
    chosen = list_named(lists, wanted.table or "")
    table = read_table(page, trial, chosen, wanted.pages)
    if wanted.locale and locale_of(wanted.locale) is None:
        raise InputError(f"there is no locale {wanted.locale!r}: give one such as de or en-GB")
    locale, rows = locale_of(wanted.locale or page.language), table.rows
    for condition in wanted.where:
        rows = query.filtered(rows, table.columns, condition, locale)
    head = [_size_of(table) + (f", of which {len(rows)} match." if wanted.where else ".")]
    others = [(number, one) for number, one in enumerate(lists, 1) if one is not chosen]
    if others and not (wanted.table or "").isdecimal():
        longest = sorted(others, key=lambda other: -len(other[1].records))[:_MOST_OTHERS]
        head.append(f"Other tables: {'; '.join(in_brief(*other) for other in longest)}")
    if wanted.count is True:
        return head, []
    if wanted.count:
        column = query.column_named(table.columns, wanted.count)
        counts = Counter(row.get(column, "") for row in rows).most_common(wanted.limit)
        return head, [f"{count} {quoted(cell)}" for cell, count in counts]
    rows = query.in_order(rows, table.columns, wanted.sort, locale) if wanted.sort else rows
    columns = [query.column_named(table.columns, name) for name in wanted.columns] or table.columns
    cells = ([row.get(column, "") for column in columns] for row in rows[: wanted.limit])
    return [*head, f"Columns: {quoted(' | '.join(columns))}"], [quoted(" | ".join(own).rstrip(" |")) for own in cells]


def _size_of(table: Table) -> str:
    pages = f" on {table.pages} pages" if table.pages > 1 else ""
    whole = "Only a part of the table" if table.is_a_part else "The table"
    return f"{whole} {quoted(table.title)}: {len(table.rows)} rows{pages}"
