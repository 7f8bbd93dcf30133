"""A page as compact text for a model: all of it, in reading order, with an id for each control."""

import base64
import hashlib
import json
import textwrap
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple
from urllib.parse import urlsplit

from parser_agent.core.action import Target
from parser_agent.core.effect import Effect
from parser_agent.core.errors import InputError
from parser_agent.core.observation import Element, Observation
from parser_agent.support.volatile import mask

PART_SIZE = 12_000
_ID_LENGTH = 4
_FURTHEST_NAME = 40
"""How many characters ahead in the page's text a control's name may stand."""
_UNSHOWN_STATES = frozenset(
    {
        "editable",
        "focused",
        "guessed",
        "guessed_gestures",
        "labelled_nearby",
        "navigation",
        "posts",
        "reacts_to_leaving",
    }
)


class Line(NamedTuple):
    text: str
    control: Element | None = None

    @property
    def is_covered(self) -> bool:
        return self.control is not None and "covered" in self.control.states


def id_of(target: Target, length: int = _ID_LENGTH) -> str:
    """It depends on the control alone, so it outlasts a reload and any change to the page around it."""
    words = json.dumps([target.role, mask(target.name), mask(target.context), target.frame, target.nth])
    return base64.b32encode(hashlib.sha256(words.encode()).digest()).decode().lower()[:length]


def ids_of(page: Observation) -> list[str]:
    """One for each element. Those that would be equal are told apart by a number."""
    short, seen = [id_of(target) for target in page.targets], Counter[str]()
    found = []
    for one in short:
        seen[one] += 1
        found.append(one if seen[one] == 1 else f"{one}-{seen[one]}")
    return found


def quoted(text: str) -> str:
    """On one line and in quotes, a page's words cannot pass for ours."""
    return json.dumps(text, ensure_ascii=False)


def parts_of(page: Observation, size: int = PART_SIZE, lines: list[Line] | None = None) -> list[str]:
    """`lines` are those of another way to tell the page."""
    return in_parts(_front_first(page, list(lines_of_the_page(page, size // 2)) if lines is None else lines), size)


def in_parts(lines: Iterable[str], size: int = PART_SIZE) -> list[str]:
    """Each has at most `size` characters."""
    parts: list[list[str]] = [[]]
    room = size
    for line in lines:
        for piece in textwrap.wrap(line, size, drop_whitespace=False) if len(line) > size else [line]:
            if len(piece) > room:
                parts.append([])
                room = size
            parts[-1].append(piece)
            room -= len(piece) + 1
    return ["\n".join(part) for part in parts]


def page_in_words(page: Observation, part: int = 1, size: int = PART_SIZE, lines: list[Line] | None = None) -> str:
    parts = parts_of(page, size, lines)
    if not 1 <= part <= len(parts):
        raise InputError(f"this page has parts 1 to {len(parts)}, and no part {part}")
    title = f"The page, part {part} of {len(parts)}" if len(parts) > 1 else "The page"
    return f"{heading_of(page)}\n{title}:\n{parts[part - 1]}"


def heading_of(page: Observation) -> str:
    lines = [f"Address: {page.url}", f"Title: {quoted(page.title)}"]
    if page.status >= 400:
        lines.append(f"Status: {page.status}")
    for at, title in enumerate(page.tab_titles):
        mark = " (this one)" if at == page.tab else ""
        lines.append(f"Tab {at + 1}{mark}: {quoted(title)}")
    if page.files:
        lines.append(f"Files to upload: {', '.join(map(quoted, page.files))}")
    if page.busy:
        lines.append("A timer or a request is pending, so the page may yet change.")
    return "\n".join([*lines, *([f"Note: {page.cut}"] if page.cut else [])])


def told(effect: Effect | None, most: int) -> list[str]:
    """A step's effects, with a count of those left out. What a new page shows is not listed line by line."""
    lines = [
        f"{kind}: {quoted(text)}"
        for kind, text in (effect.lines() if effect else ())
        if not (effect and effect.address and kind in ("appeared", "went"))
    ]
    if effect and effect.reordered:
        lines.append(f"reordered, now from here on: {', '.join(map(quoted, effect.reordered))}")
    return [*lines[:most], *([f"and {len(lines) - most} more"] if lines[most:] else [])] or ["nothing changed"]


def _front_first(page: Observation, lines: list[Line]) -> Iterator[str]:
    """A dialog is often last in reading order, behind pages of controls that cannot be operated."""
    covered = sum("covered" in element.states for element in page.elements)
    if 2 * covered <= len(page.elements):
        yield from (line.text for line in lines)
        return
    runs = [list(run) for is_covered, run in groupby(lines, lambda line: line.is_covered) if not is_covered]
    yield from (line.text for run in runs if any(one.control for one in run) for line in run)
    yield f"Behind that, without its {covered} covered controls:"
    yield from (line.text for run in runs if not any(one.control for one in run) for line in run)


def lines_of_the_page(page: Observation, longest: int) -> Iterator[Line]:
    """A control stands where the text has its name. One that the text lacks stands before the next that it has."""
    controls, texts = list(_controls(page)), page.text.split("\n")
    places = defaultdict(list)
    for at, element in enumerate(page.elements):
        places[element.name].append(at)
    done, texts_left, headings_left = 0, Counter(texts), Counter(page.headings)
    for text in filter(None, texts):
        later = places.get(text, [])
        at = later[found] if (found := bisect_left(later, done)) < len(later) else -1
        # A menu's link often has the words of a heading further down.
        is_heading = headings_left[text] > 0 and not (at == done and texts_left[text] > headings_left[text])
        texts_left[text] -= 1
        headings_left[text] -= is_heading
        if 0 <= at - done <= _FURTHEST_NAME and not is_heading:
            yield from controls[done : at + 1]
            done = at + 1
        else:
            mark = "# " if is_heading else ""
            yield from (Line(mark + quoted(text[at : at + longest])) for at in range(0, len(text), longest))
    yield from controls[done:]


def _controls(page: Observation) -> Iterator[Line]:
    names = Counter(element.name for element in page.elements)
    for name, element in zip(ids_of(page), page.elements, strict=True):
        with_row = names[element.name] > 1 or not element.name
        yield Line(f"[{name}] {described(element, page.url, with_row)}", element)


def described(element: Element, page_url: str, with_row: bool = True) -> str:
    attrs, home = element.attrs, urlsplit(page_url)
    details = {
        "looks": element.hint if sum(map(str.isalpha, element.label)) < 3 and element.label != element.hint else "",
        "type": attrs.get("type", "")
        if element.tag == "input" and attrs.get("type") not in ("text", "submit", element.role)
        else "",
        "value": element.value,
        "to": attrs.get("href", "").removeprefix(f"{home.scheme}://{home.netloc}"),
        "box": attrs.get("box", "") if element.role == "generic" else "",
        "row": element.context if with_row and element.context != element.label else "",
    }
    words = [element.role, quoted(element.label), *(f"{key}={quoted(text)}" for key, text in details.items() if text)]
    words += [f"options={json.dumps(element.options, ensure_ascii=False)}"] if element.options else []
    return " ".join([*words, *sorted(element.states - _UNSHOWN_STATES)])
