"""Walks parsed HTML as js/walk.js walks a live page. It reads no style sheets and runs no scripts."""

import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from parser_agent.core.observation import Observation
from parser_agent.envs.page import controls, markup, snapshot
from parser_agent.envs.page.controls import attr, squeeze
from parser_agent.envs.page.names import BLOCKS, Names


@dataclass
class _TableRow:
    cell: int = -1
    columns: list[int] = field(default_factory=list)


class StaticPage:
    """One reading of a parsed document: its observation, and the tag behind each element."""

    def __init__(self, soup: BeautifulSoup, url: str) -> None:
        self.soup = soup
        self.tags: list[Tag] = []
        self._url = urljoin(url, attr(base, "href")) if (base := soup.find("base")) else url
        self._names = Names(soup)
        self._forms = {id(form): f"form{index}" for index, form in enumerate(soup.find_all("form"))}
        self._record = snapshot.Snapshot(lines=[], kinds=[], groups=[], tableRows=[], sorts=[], controls=[])
        self._pending = ""
        self._table_row: _TableRow | None = None
        self._nodes = 0
        self._cut: str | None = None
        if soup.body:
            self._visit(soup.body, 0, snapshot.PLAIN, -1, (), repeated=False)
        self.observation = Observation(
            url=url,
            title=squeeze(soup.title.get_text()) if soup.title else "",
            elements=tuple(snapshot.elements(self._record)),
            text="\n".join(self._record["lines"]),
            headings=tuple(snapshot.headings(self._record)),
            cut=self._cut,
            rows=tuple(snapshot.rows(self._record)),
        )

    def form_of(self, tag: Tag) -> Tag | None:
        return self._names.by_id.get(attr(tag, "form")) if tag.has_attr("form") else tag.find_parent("form")

    def resolve(self, address: str) -> str:
        try:
            return urljoin(self._url, address.strip())
        except ValueError:
            return "about:invalid"

    def _flush(self, kind: int) -> None:
        if line := squeeze(self._pending).strip("| "):
            self._record["lines"].append(line)
            self._record["kinds"].append(kind)
            if self._table_row:
                empty_cells = squeeze(self._pending).rpartition(line)[2].count("|")
                self._table_row.columns.append(self._table_row.cell - empty_cells)
        self._pending = ""

    def _visit(self, tag: Tag, depth: int, outer: int, group: int, inherited: tuple[str, ...], repeated: bool) -> None:
        self._nodes += 1
        if depth > snapshot.MAX_DEPTH or self._nodes > snapshot.MAX_NODES:
            self._cut = snapshot.TOO_DEEP if depth > snapshot.MAX_DEPTH else snapshot.TOO_LARGE
            return
        if controls.is_hidden(tag):
            return
        lines, groups = self._record["lines"], self._record["groups"]
        role, declared = controls.role_of(tag), controls.declared_role(tag)
        kind = outer
        if tag.name in markup.HEADING_TAGS or declared == "heading":
            kind = snapshot.HEADING
        elif role and outer != snapshot.HEADING:
            kind = snapshot.LINK if role == "link" else snapshot.CONTROL
        breaks = bool(role) or kind != outer or tag.name in BLOCKS or tag.name == "label"
        if breaks:
            self._flush(outer)
        elif tag.name in ("td", "th"):
            self._pending += " | "
        if tag.name == "nav" or declared == "navigation":
            inherited += ("navigation",)
        if tag.name == "dialog" or declared in ("dialog", "alertdialog"):
            inherited += ("dialog",)
        if tag.has_attr("inert"):
            inherited += ("covered",)
        start, inner, table_row = len(lines), group, self._table_row
        if table_row and (tag.name in ("td", "th") or declared in markup.CELL_ROLES):
            table_row.cell += 1
        item = (
            tag.name in markup.ITEM_TAGS
            or declared in markup.ITEM_ROLES
            or (repeated and tag.name in BLOCKS - {"form"})
        )
        if not role and (item or tag.name in markup.SECTION_TAGS or declared in markup.SECTION_ROLES):
            inner = len(groups)
            groups.append([group, start, start, snapshot.ITEM if item else snapshot.SECTION, self._names.declared(tag)])
            if tag.name == "tr" or declared == "row":
                self._table_row = _TableRow()
                self._record["tableRows"].append([inner, _is_a_header(tag), self._table_row.columns])
        row: list[Any] = []
        if role:
            self._record["controls"].append(row)
            self.tags.append(tag)
        if tag.name not in (*controls.FORM_FIELDS, "iframe"):
            children = tag.contents
            if tag.name == "details" and not tag.has_attr("open"):
                children = list(tag.find_all("summary", recursive=False, limit=1))
            twins = _twins([child for child in children if isinstance(child, Tag)])
            for child in children:
                if isinstance(child, Tag):
                    self._visit(child, depth + 1, kind, inner, inherited, id(child) in twins)
                elif type(child) is NavigableString:
                    self._pending += child
        if breaks:
            self._flush(kind)
        if inner != group:
            groups[inner][2], self._table_row = len(lines), table_row
        if role:
            row.extend(self._describe(tag, role, start, group, inherited))

    def _describe(self, tag: Tag, role: str, start: int, group: int, inherited: tuple[str, ...]) -> list[Any]:
        lines = self._record["lines"]
        content = "" if role in ("textbox", "combobox") else " ".join(lines[start : start + 8])
        name = self._names.of(tag, content, role not in ("textbox", "combobox") and len(lines) - start <= 8)[
            : snapshot.MAX_NAME
        ]
        form = self._forms.get(id(self.form_of(tag)), "") if tag.name in (*controls.FORM_FIELDS, "button") else ""
        attrs = {key: attr(tag, key) for key in markup.KEPT_ATTRIBUTES if tag.has_attr(key)}
        if tag.name == "a" and tag.has_attr("href"):
            attrs["href"] = self.resolve(attr(tag, "href"))
        states = " ".join((*controls.states_of(tag, self.form_of(tag) if form else None), *inherited))
        hint = controls.hint_of(tag, bool(name))
        value = controls.value_of(tag, role)
        sorts = self._record["sorts"]
        sorts.append("|".join((role, states, tag.name, hint, form)))
        return [
            len(sorts) - 1,
            name,
            value,
            start,
            len(lines),
            group,
            controls.options_of(tag),
            attrs,
        ]


def _is_a_header(row: Tag) -> bool:
    """A record's first cell may be a header too, so the last one decides. A foot's sums are no record either."""
    cells = row.find_all(True, recursive=False)
    is_in_the_head = row.parent is not None and row.parent.name in ("thead", "tfoot")
    return is_in_the_head or any(one.name == "th" or attr(one, "role") == "columnheader" for one in cells[-1:])


def _twins(siblings: list[Tag]) -> set[int]:
    """Those with a neighbour of the same tag and first class, or id but for its number: the rows or cards of a list."""
    shapes = [
        (tag.name, attr(tag, "class").partition(" ")[0] or re.sub(r"\d+", "", attr(tag, "id"))) for tag in siblings
    ]
    return {
        id(tag)
        for at, tag in enumerate(siblings)
        if shapes[at] in shapes[max(0, at - 1) : at] + shapes[at + 1 : at + 2]
    }
