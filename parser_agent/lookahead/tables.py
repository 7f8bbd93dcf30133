"""Reads a table or a list of cards to its end, in forks: through its pages, and down a box that draws only a part."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile
from operator import eq

from parser_agent.core.action import Action, Target
from parser_agent.core.errors import InputError
from parser_agent.core.observation import Observation
from parser_agent.dom_encoder.lists import PARTS, RecordList, lists_in
from parser_agent.dom_encoder.page_text import quoted
from parser_agent.dom_encoder.pager import has_an_earlier_page, next_page, says_there_is_more
from parser_agent.lookahead.page import Lookahead
from parser_agent.lookahead.trial import Trial
from parser_agent.support.words import fold, words

Row = dict[str, str]
"""Its cells that are not empty, by column. A card's go by their numbers."""
_FURTHER = re.compile(r"\W*(?:next \d+|older)(?: \w+)?\W*")
_OF_A_PAGE = re.compile(r"\W*(?:page \d+|\d+ ?[-–] ?\d+)(?: of \d+)?\W*", re.IGNORECASE)
_MOST_PAGES = 100
_MOST_SCROLLS = 400
_FOR_A_PART = "To accept a part, give a number of `pages`"


@dataclass
class Table:
    title: str
    rows: list[Row]
    columns: list[str]
    pages: int = 1
    is_a_part: bool = False


def lists_on(page: Observation) -> list[RecordList]:
    """A list's first item is its title if it alone has a single cell, with a count in it, and is no control."""
    found = []
    for one in lists_in(page):
        first, *rest = one.records
        stands_out = not one.columns and len(first) == 1 and len(rest) > 1 and all(len(other) > 1 for other in rest)
        is_a_link = any(control.name == first[0] and control.role != "generic" for control in page.elements)
        has_a_title = stands_out and not is_a_link and any(word.isdecimal() for word in words(first[0]))
        found.append(RecordList(first[0], (), tuple(rest)) if has_a_title else one)
    return found


def in_brief(number: int, one: RecordList) -> str:
    first = " | ".join(one.columns or one.records[0])[:80]
    return f"{number}. {quoted(one.title)}, {len(one.records)} rows here: {quoted(first)}"


def list_named(lists: list[RecordList], name: str) -> RecordList:
    """By its number, or by words of its heading, columns or cells. Of several that fit, it is the longest."""
    if name.isdecimal() and 1 <= int(name) <= len(lists):
        return lists[int(name) - 1]
    by_its_head = [one for one in lists if fold(name) in fold(" ".join((one.title, *one.columns)))]
    fitting = by_its_head or [one for one in lists if any(fold(name) in fold(" ".join(row)) for row in one.records)]
    if not fitting:
        known = "; ".join(in_brief(number, one) for number, one in enumerate(lists, 1))
        raise InputError(f"this page has no table {name!r}. It has {known}" if lists else "this page has no table")
    return max(fitting, key=lambda one: len(one.records))


def read_table(page: Lookahead, trial: Trial, first: RecordList, most_pages: int | None) -> Table:
    """`first` is its part on the page where `trial` ends. Without `most_pages`, a part of it is an error."""
    if most_pages is None and has_an_earlier_page(trial.page):
        raise InputError(f"this is not the table's first page: go there first. {_FOR_A_PART}")
    table, shown = Table(first.title, [], [], pages=0, is_a_part=has_an_earlier_page(trial.page)), first
    while True:
        if trial.page.cut and most_pages is None:
            raise InputError(f"the table may not all be read, because {trial.page.cut}. {_FOR_A_PART}")
        rows, end = _scrolled_through(page, trial, shown)
        # "Load more" keeps the earlier ones.
        table.rows += rows[len(table.rows) :] if rows[: len(table.rows)] == table.rows else rows
        table.columns = list(
            dict.fromkeys([*table.columns, *_columns_of(shown), *(key for row in rows for key in row)])
        )
        table.pages += 1
        further = _pager_of(end.page, shown, table.pages - 1)
        if further and table.pages == most_pages:
            table.is_a_part = True
            return table
        turned = _turned(page, end, shown, further) if further else None
        more = None if turned else says_there_is_more(end.page, len(rows))
        if more and most_pages is None:
            raise InputError(f'the page says "{more}", and no way to the rest was found. {_FOR_A_PART}')
        if turned is None:
            table.is_a_part |= bool(more or trial.page.cut)
            return table
        if table.pages == _MOST_PAGES and most_pages is None:
            raise InputError(f"the table has more than {_MOST_PAGES} pages: give a number of `pages`")
        trial, shown = turned


def _pager_of(page: Observation, shown: RecordList, turns: int) -> Target | None:
    """One below the list comes before one above it, which may be an earlier table's."""
    lines, cell = page.text.split("\n"), max(shown.records[-1], key=len).partition(PARTS)[0]
    end = next((at for at, line in enumerate(lines) if cell in line), 0)
    below = [at for at, span in enumerate(page.spans) if span.start >= end]
    rest = replace(page, elements=tuple(page.elements[at] for at in below), text="\n".join(lines[end:]))
    if further := next_page(rest, turns):
        return page.targets[below[rest.positions[further]]]
    for at in below:
        if page.elements[at].role in ("link", "button") and _FURTHER.fullmatch(fold(page.elements[at].name)):
            return page.targets[at] if page.elements[at].operable else None
    return next_page(page, turns)


def _turned(page: Lookahead, trial: Trial, shown: RecordList, further: Target) -> tuple[Trial, RecordList] | None:
    """None if it is another list's pager, or this was the last page."""
    turned = page.attempt(Action("click", further), after=trial)
    if not turned.problem and not turned.page.awaits_reply:
        if following := _same_list(turned.page, shown):
            return None if following == _same_list(trial.page, shown) else (turned, following)
        tables = (one for one in lists_on(trial.page) if one.columns and one.columns != shown.columns)
        if any(_same_list(turned.page, one) not in (None, one) for one in tables):
            return None
    raise InputError(f"{further} may lead to more of the table, and no fork found that there. {_FOR_A_PART}")


def _scrolled_through(page: Lookahead, trial: Trial, shown: RecordList) -> tuple[list[Row], Trial]:
    rows = _rows_of(shown)
    if (box := _box_around(trial.page, shown)) is None:
        return rows, trial
    at_the_end = page.attempt(Action("scroll", box, "end"), after=trial)
    if not at_the_end.problem and shown in lists_on(at_the_end.page):
        return rows, trial
    for _ in range(_MOST_SCROLLS):
        trial = page.attempt(Action("scroll", box, "down"), after=trial)
        longer = (_continued(rows, _rows_of(one)) for one in lists_on(trial.page))
        if trial.problem or (whole := max(filter(None, longer), key=len, default=None)) is None:
            raise InputError("the table draws only some of its rows, and scrolling lost track of them")
        rows, scroller = whole, trial.page.element(box)
        if scroller is None or "scroll_down" not in scroller.states:
            return rows, trial
    raise InputError(f"the table goes on after {len(rows)} rows: narrow it with the page's own filters")


def _continued(rows: list[Row], shown: list[Row]) -> list[Row] | None:
    """None unless `shown` begins with the last of `rows`, after any that stay pinned to the top."""
    if shown[: len(rows)] == rows:
        return shown
    shown = shown[sum(takewhile(bool, map(eq, rows, shown))) :] or shown
    overlaps = (size for size in range(min(len(rows), len(shown)), 0, -1) if rows[-size:] == shown[:size])
    return None if (overlap := next(overlaps, None)) is None else rows + shown[overlap:]


def _box_around(page: Observation, shown: RecordList) -> Target | None:
    """The innermost that holds the list's last row and can scroll on. The page itself counts if it listens for that."""
    lines, cells = page.text.split("\n"), [part for cell in shown.records[-1] for part in cell.split(PARTS)]
    boxes = []
    for target, element, span in zip(page.targets, page.elements, page.spans, strict=False):
        if "scroll_down" in element.states and element.operable:
            own = lines if element.role == "document" else lines[span.start : span.end]
            if all(cell in " ".join(own) for cell in cells):
                boxes.append((len(own), target))
    return min(boxes)[1] if boxes else None


def _same_list(page: Observation, shown: RecordList) -> RecordList | None:
    """Its heading may tell the page's number. Any other number makes it another record's table."""
    alike = [one for one in lists_on(page) if _OF_A_PAGE.sub("", one.title) == _OF_A_PAGE.sub("", shown.title)]
    alike = [one for one in alike if bool(one.columns) == bool(shown.columns)]
    alike = [one for one in alike if 2 * len({*one.columns} & {*shown.columns}) >= len({*shown.columns})]
    width = len(shown.records[0])
    return max(
        alike,
        key=lambda one: (len({*one.columns} & {*shown.columns}), len(one.records[0]) == width, len(one.records)),
        default=None,
    )


def _columns_of(one: RecordList) -> list[str]:
    """One with no header, or with another's, is told apart by its number."""
    if not one.columns:
        return [str(number) for number in range(1, max(map(len, one.records)) + 1)]
    repeats = (one.columns[:at].count(name) for at, name in enumerate(one.columns))
    return [
        name if name and not count else f"{name}#{count + 1}" for name, count in zip(one.columns, repeats, strict=True)
    ]


def _rows_of(one: RecordList) -> list[Row]:
    columns = _columns_of(one)
    return [{name: cell for name, cell in zip(columns, record, strict=False) if cell} for record in one.records]
