"""A page's tables and ARIA grids, laid out by HTML's table model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

_TABLES = ("table", "grid", "treegrid")
_HEADERS = ("columnheader", "rowheader")
_ROLES = {"table": "table", "tr": "row", "td": "cell", "th": "columnheader"}
_INLINE = frozenset({"span", "a", "b", "i", "em", "strong", "small", "sub", "sup", "u", "code", "mark", "time", "abbr"})
_HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"]
_WIDEST_SPAN = 1000


@dataclass(frozen=True)
class Table:
    title: str
    """Its caption or label, or else the heading before it."""
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    language: str = ""
    missing_rows: int = 0
    """By its own count, as a grid that draws only the rows in sight gives one."""
    missing_columns: int = 0


class _Cell(NamedTuple):
    tag: Tag
    text: str


def language_of(documents: Sequence[str]) -> str:
    root = BeautifulSoup(documents[0][:500], "lxml").html if documents else None
    return str(root.get("lang", "")) if root else ""


def tables_in(documents: Sequence[str]) -> list[Table]:
    found: list[Table] = []
    for document in documents:
        title, earlier = "", None
        for tag in BeautifulSoup(document, "lxml").find_all(lambda tag: tag.name in _HEADINGS or _role(tag) in _TABLES):
            if tag.name in _HEADINGS:
                title = _text(tag)
            elif rows := list(_own(tag, "row")):
                rows, grid = _joined(rows, _laid_out(rows))
                # A header that stays in sight is often a table of its own, before that of the rows.
                if (
                    earlier
                    and not found[-1].rows
                    and len(earlier[1][0]) == len(grid[0])
                    and not _is_header(rows[0], grid[0])
                ):
                    rows, grid = [*earlier[0], *rows], [*earlier[1], *grid]
                    found.pop()
                found.append(_table(tag, title, rows, grid))
                earlier = rows, grid
    return found


def _role(tag: Tag) -> str:
    """Only a role of the table model overrides a tag's own: a table marked as layout may still hold data."""
    given = str(tag.get("role", ""))
    if given in (*_TABLES, "row", "cell", "gridcell", *_HEADERS):
        return "cell" if given == "gridcell" else given
    return _ROLES.get(tag.name, "")


def _own(parent: Tag, *roles: str) -> Iterator[Tag]:
    """Not those inside a cell, which belong to a nested table."""
    for child in parent.children:
        if isinstance(child, Tag) and not child.has_attr("hidden"):
            if _role(child) in roles:
                yield child
            elif _role(child) not in ("cell", *_HEADERS):
                yield from _own(child, *roles)


def _laid_out(rows: Sequence[Tag]) -> list[list[_Cell | None]]:
    """A cell stands in every slot that it spans. No span goes past its group of rows."""
    slots: list[dict[int, _Cell]] = [{} for _ in rows]
    for at, row in enumerate(rows):
        column = 0
        for tag in _own(row, "cell", *_HEADERS):
            column = max(column, _number(tag, "aria-colindex", 0) - 1)
            while column in slots[at]:
                column += 1
            across = min(max(1, _number(tag, "colspan", _number(tag, "aria-colspan", 1))), _WIDEST_SPAN)
            down = _number(tag, "rowspan", _number(tag, "aria-rowspan", 1)) or len(rows)
            cell = _Cell(tag, _text(tag))
            for below in range(at, min(at + down, len(rows))):
                if rows[below].parent is not row.parent:
                    break
                slots[below] |= dict.fromkeys(range(column, column + across), cell)
            column += across
    # A column in which no cell begins, as under a careless colspan="100", is none.
    begun = sorted({first for row in slots for first in {id(row[at]): at for at in sorted(row, reverse=True)}.values()})
    return [[row.get(column) for column in begun] for row in slots]


def _joined(rows: list[Tag], grid: list[list[_Cell | None]]) -> tuple[list[Tag], list[list[_Cell | None]]]:
    """A grid draws its pinned columns as rows of their own, under the same `aria-rowindex`."""
    numbers = [_number(row, "aria-rowindex", 0) for row in rows]
    if not all(numbers):
        return rows, grid
    firsts: dict[int, Tag] = {}
    joined: dict[int, list[_Cell | None]] = {}
    for number, row, cells in sorted(zip(numbers, rows, grid, strict=True), key=lambda one: one[0]):
        firsts.setdefault(number, row)
        joined[number] = _beside(joined[number], cells) if number in joined else cells
    width = max(map(len, joined.values()))
    return list(firsts.values()), [cells + [None] * (width - len(cells)) for cells in joined.values()]


def _beside(left: list[_Cell | None], right: list[_Cell | None]) -> list[_Cell | None]:
    pairs = list(zip_longest(left, right))
    if any(one and other for one, other in pairs):
        return [*filter(None, left), *filter(None, right)]  # with no `aria-colindex`, each begins at the first column
    return [one or other for one, other in pairs]


def _number(tag: Tag, name: str, otherwise: int) -> int:
    return int(given) if (given := str(tag.get(name, "")).strip()).isdecimal() else otherwise


def _is_header(row: Tag, cells: Sequence[_Cell | None]) -> bool:
    filled = [cell for cell in cells if cell and cell.text]
    in_the_head = row.parent is not None and row.parent.name == "thead"
    return in_the_head or (bool(filled) and all(_role(cell.tag) == "columnheader" for cell in filled))


def _is_a_note(cells: Sequence[_Cell | None]) -> bool:
    """One cell across the whole table is a title, a section's heading or a remark, and no record."""
    return len(cells) > 1 and all(cell is cells[0] for cell in cells)


def _table(tag: Tag, heading: str, rows: Sequence[Tag], grid: Sequence[Sequence[_Cell | None]]) -> Table:
    lines = [(row, cells) for row, cells in zip(rows, grid, strict=True) if any(cells) and not _is_a_note(cells)]
    heads = next((at for at, line in enumerate(lines) if not _is_header(*line)), len(lines))
    # Row headers that are a row's only text would pass for more of the head.
    heads = sum(1 for row, _ in lines[:heads] if row.parent and row.parent.name == "thead") or heads or 1
    texts = [[cell.text if cell else "" for cell in cells] for _, cells in lines]
    columns = [" ".join(filter(None, dict.fromkeys(column))) for column in zip(*texts[:heads], strict=True)]
    body = [
        cells
        for (row, _), cells in zip(lines[heads:], texts[heads:], strict=True)
        if any(cells) and cells not in texts[:heads] and not (row.parent and row.parent.name == "tfoot")
    ]
    caption = tag.find("caption", recursive=False)
    title = _text(caption) if isinstance(caption, Tag) else str(tag.get("aria-label", "")) or heading
    language = next((str(one["lang"]) for one in (tag, *tag.parents) if one.get("lang")), "")
    missing_rows = max(0, _number(tag, "aria-rowcount", 0) - len(rows))
    return Table(title, columns, body, language, missing_rows, max(0, _number(tag, "aria-colcount", 0) - len(columns)))


def _text(tag: Tag) -> str:
    """A line break or a block's edge is a space. A cell with no text is named by its picture or its label."""

    def pieces(node: Tag) -> Iterator[str]:
        for child in node.children:
            if type(child) is NavigableString:
                yield child
            elif isinstance(child, Tag) and not child.has_attr("hidden"):
                edge = "" if child.name in _INLINE else " "
                yield from (edge, *pieces(child), edge)

    labels = (str(one.get("alt") or one.get("aria-label") or "") for one in tag.find_all(True))
    return " ".join("".join(pieces(tag)).split()) or " ".join(filter(None, labels))
