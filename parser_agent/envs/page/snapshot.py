"""Turns the record of a walk over one document into elements.

The browser's script and the HTML reader both produce this record, so a control gets the same context from either.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypedDict

from parser_agent.core.observation import LONGEST_CONTEXT, NO_ATTRS, TOGGLES, WITHIN, Element, Row, Span

MAX_NODES = 500_000
MAX_DEPTH = 250
MAX_NAME = 160
TOO_LARGE = f"the page has more than {MAX_NODES:,} elements; the rest is left out"
TOO_DEEP = f"the page is nested more than {MAX_DEPTH} deep; what lies deeper is left out"

# What a line of text is.
PLAIN, HEADING, LINK, CONTROL = range(4)
# What a group of lines is: a repeated row or card, or a form, dialog or section.
ITEM, SECTION = range(2)

_MAX_ITEM_LINES = 16
_FIELDS = frozenset({"textbox", "searchbox", "combobox", "listbox", "spinbutton", "slider"}) | TOGGLES


class Snapshot(TypedDict):
    lines: list[str]
    kinds: list[int]
    groups: list[list[Any]]
    """Each is [parent, first line, line after the last, ITEM or SECTION, label]."""
    tableRows: list[list[Any]]
    """Each is [group, whether it is a header, the column in which each of its lines ends]."""
    sorts: list[str]
    """What many controls share, as role|states|tag|hint|form."""
    controls: list[list[Any]]
    """Each is [sort, name, value, first line, line after the last, group, options, attrs]."""


@lru_cache(maxsize=4096)
def _read_sort(sort: str) -> tuple[str, frozenset[str], str, str, str]:
    role, states, *tag, hint, form = sort.split("|")
    return role, frozenset(states.split()), "|".join(tag), hint, form


def headings(snapshot: Snapshot) -> list[str]:
    return [line for line, kind in zip(snapshot["lines"], snapshot["kinds"], strict=True) if kind == HEADING]


def rows(snapshot: Snapshot, others: Iterable[Row] = ()) -> list[Row]:
    """With the `others`, in the order of an observation's."""
    of_tables = {group: (is_a_header, columns) for group, is_a_header, columns in snapshot["tableRows"]}
    own = set()
    for at, (_, start, end, kind, _) in enumerate(snapshot["groups"]):
        if kind == ITEM and start < end:
            is_a_header, columns = of_tables.get(at, (False, ()))
            # A nested table's lines have no column of this one.
            own.add(Row(start, end, is_a_header, tuple(columns) if len(columns) == end - start else ()))
    return sorted(own.union(others), key=lambda row: (row.start, -row.end, not row.columns))


def spans(snapshot: Snapshot) -> list[Span]:
    groups, found = snapshot["groups"], []
    for _, _, _, start, end, group, *_ in snapshot["controls"]:
        while group >= 0 and groups[group][1] == groups[group][2]:
            group = groups[group][0]
        first, last = groups[group][1:3] if group >= 0 else (None, None)
        found.append(Span(start, end, start == first, start == last))
    return found


def elements(snapshot: Snapshot, frame: str = "") -> list[Element]:
    contexts = _Contexts(snapshot)
    found = []
    sorts = [_read_sort(sort) for sort in snapshot["sorts"]]
    for sort, name, value, start, end, group, options, attrs in snapshot["controls"]:
        role, states, tag, hint, form = sorts[sort]
        context = contexts.nearby(role, start, end, group) if not name and role in _FIELDS else ""
        if role == "slider" and not value:
            value = contexts.number_beside(start, end)
        if context:
            states |= {"labelled_nearby"}
            # A slider's row shows its value, and a target must outlast a change of that.
            if role != "slider" and (row := contexts.around(context, start, end, group, rows_only=True)):
                context += WITHIN + row
        elif name or role != "slider":
            context = contexts.around(name, start, end, group)
        # A placeholder often gives only an example of what belongs there.
        if attrs and name and attrs.get("placeholder") == name and (label := contexts.nearby(role, start, end, group)):
            attrs = {**attrs, "nearby": label}
        form = form and frame + form
        options = tuple(options) if options else ()
        found.append(Element(role, name, value, states, context, frame, tag, hint, form, options, attrs or NO_ATTRS))
    return found


class _Contexts:
    def __init__(self, snapshot: Snapshot) -> None:
        self._lines, self._kinds, self._groups = snapshot["lines"], snapshot["kinds"], snapshot["groups"]
        self._titles: dict[int, str] = {}

    def nearby(self, role: str, start: int, end: int, group: int) -> str:
        """A field's unlinked label: before it, or after it for a box that is ticked."""
        first, last = self._groups[group][1:3] if group >= 0 else (0, len(self._lines))
        places = (end, start - 1) if role in TOGGLES else (start - 1, end)
        inside = [place for place in places if first <= place < last]
        own = self._text_of_row(group)
        # The line before a row belongs to another record. A field with little beside it may be no row, and have its
        # label there.
        is_in_a_row = len(own) >= (1 if role in TOGGLES else 2)
        for place in inside if is_in_a_row else (*inside, start - 1):
            if place >= 0 and self._kinds[place] <= HEADING and not (role == "slider" and self._is_number(place)):
                return self._lines[place][-LONGEST_CONTEXT:]
        if is_in_a_row and role in TOGGLES and end in own:
            return self._lines[end][-LONGEST_CONTEXT:]
        return ""

    def _text_of_row(self, group: int) -> list[int]:
        """The places of its lines, links included. Empty unless the group is a row or a card."""
        if group < 0 or self._groups[group][3] != ITEM:
            return []
        first, last = self._groups[group][1:3]
        return [at for at in range(first, min(last, first + _MAX_ITEM_LINES)) if self._kinds[at] != CONTROL]

    def number_beside(self, start: int, end: int) -> str:
        """A slider that states no value mostly has it printed next to it."""
        return next((self._lines[at] for at in (end, start - 1) if self._is_number(at)), "")

    def _is_number(self, at: int) -> bool:
        return 0 <= at < len(self._lines) and self._lines[at].lstrip("-").replace(".", "", 1).isdecimal()

    def around(self, name: str, start: int, end: int, group: int, rows_only: bool = False) -> str:
        """The other text of the nearest row or card, or else the title of the nearest form or section."""
        lines, kinds = self._lines, self._kinds
        while group >= 0:
            parent, first, last, kind, label = self._groups[group]
            if kind == ITEM and last - first <= _MAX_ITEM_LINES:
                others = [
                    lines[at]
                    for at in range(first, last)
                    if kinds[at] != CONTROL and not start <= at < end and lines[at] != name
                ]
                text = " | ".join(others)
            else:
                text = "" if rows_only else label or self._title(group)
            if text and text != name:
                return str(text[:LONGEST_CONTEXT])
            group = parent
        return ""

    def _title(self, group: int) -> str:
        if group not in self._titles:
            first, last = self._groups[group][1:3]
            opening = range(first, min(last, first + 4))
            self._titles[group] = next((self._lines[at] for at in opening if self._kinds[at] == HEADING), "")
        return self._titles[group]
