"""A page's text with each control marked where it stands, and a line for each record.

It is shorter than `page_text`, which gives every control a line with its row. It needs to know where the controls
stand, which only a page straight from the browser tells. Any other page gets the lines of `page_text`.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby

from parser_agent.core.observation import TOGGLES, Element, Observation, Span
from parser_agent.dom_encoder.noise import drawings_in, line_numbers_in
from parser_agent.dom_encoder.page_text import PART_SIZE, Line, ids_of, lines_of_the_page, quoted
from parser_agent.support.words import fold

_SHOWN_STATES = frozenset(
    {"checked", "selected", "pressed", "expanded", "collapsed", "disabled", "required", "invalid", "readonly"}
    | {"external", "file", "partial", "draggable", "scroll_down", "scroll_right"}
)
_GESTURES = frozenset({"double_clickable", "right_clickable"})
_WITHOUT_A_ROLE = ("generic", "group", "document")
_PLAIN_TYPES = ("text", "submit", "button", "search", "file")
_MOST_JOINED = 30
"""A record of more lines is a section of the page."""
_LONGEST_VALUE = 1500
_LONGEST_ADDRESS = 80
_MOST_OPTIONS = 25


def outline_of(page: Observation) -> list[Line]:
    if len(page.spans) != len(page.elements) or not page.elements:
        return list(lines_of_the_page(page, PART_SIZE // 2))
    return list(_Outline(page).lines())


def is_a_dropdown(element: Element) -> bool:
    """A list that the page draws itself. Its class or id may be all that says so."""
    if element.tag == "select":
        return False
    words = set(element.hint.split())
    is_named_so = "dropdown" in words and not words & {"item", "option", "menu"}
    is_a_plain_control = element.role in ("generic", "button")
    opens_options = element.attrs.get("aria-haspopup") == "listbox"
    return element.role == "combobox" or opens_options or (is_a_plain_control and is_named_so)


class _Outline:
    def __init__(self, page: Observation) -> None:
        self._page, self._texts, self._ids = page, page.text.split("\n"), ids_of(page)
        self._drawings, self._line_numbers = drawings_in(page), line_numbers_in(page)
        self._told: set[int] = set()
        """Lines that a control's own description holds, or that are noise."""
        self._of_controls = {at for span in page.spans if span.end - span.start == 1 for at in span.lines}

    def lines(self) -> Iterator[Line]:
        records, headings = self._records(), self._headings()
        marks: defaultdict[int, list[tuple[float, Line]]] = defaultdict(list)
        for at, mark in self._marks():
            span = self._page.spans[at]
            marks[span.start].append((_first_line_of(span, records), mark))
        pieces: list[tuple[float, Line]] = []
        for place in range(len(self._texts) + 1):
            pieces += marks[place]
            if place < len(self._texts) and self._texts[place] and place not in self._told:
                pieces.append((records.get(place, place), Line(quoted(self._texts[place]))))
        for first, own in groupby(pieces, lambda piece: piece[0]):
            yield _joined([line for _, line in own], is_a_heading=first in headings)

    def _marks(self) -> Iterator[tuple[int, Line]]:
        left_out = {at for drawing in self._drawings for at in drawing.idle} | self._line_numbers
        notes = {drawing.idle[0]: len(drawing.idle) for drawing in self._drawings}
        for at, element in enumerate(self._page.elements):
            if at in notes:
                yield at, Line(f"(a drawing of {notes[at]} parts, which `screenshot` marks)")
            if at in self._line_numbers:
                self._told.update(self._page.spans[at].lines)
            if at not in left_out and (words := self._words_for(at, element)) is not None:
                yield at, Line(" ".join([f"[{self._ids[at]}]", *words]), element)

    def _words_for(self, at: int, element: Element) -> list[str] | None:
        states = sorted(element.states & _SHOWN_STATES)
        if (
            element.role in ("button", "link", "tab")
            and element.name
            and not states
            and "active" in element.hint.split()
        ):
            states = ["active"]
        if element.role not in _WITHOUT_A_ROLE:
            return [element.role, *self._name_of(at, element), *_details_of(element, self._page.url), *states]
        own = " ".join(self._texts[place] for place in self._page.spans[at].lines)
        if element.role != "generic":
            uses = [*states, *sorted(element.states & {"droppable", "hoverable"})]
            return uses or None
        words = ["dropdown"] if is_a_dropdown(element) else []
        if element.name and not own:
            words.append(quoted(element.name))
        elif sum(map(str.isalnum, own)) < 2 and element.hint:
            words.append(f"looks={quoted(element.hint)}")
        if "guessed_gestures" not in element.states:
            states += sorted(element.states & _GESTURES)
        return [*words, *states]

    def _name_of(self, at: int, element: Element) -> list[str]:
        """Its own text and its caption are not told twice."""
        span, label = self._page.spans[at], element.label
        own = " ".join(self._texts[place] for place in span.lines)
        if element.role in TOGGLES and "labelled_nearby" in element.states:
            return []  # the text on either side may be its label, and the reader sees both
        if "editable" in element.states or _squeezed(own) in _squeezed(f"{label} {element.value}"):
            self._told.update(span.lines)
        elif _squeezed(label) in _squeezed(own):
            return []
        beside = (span.end, span.start - 1) if element.role in TOGGLES else (span.start - 1,)
        for place in beside if not own or "editable" in element.states else ():
            if 0 <= place < len(self._texts) and self._texts[place] == label and place not in self._told:
                if place in self._of_controls or label in self._page.headings:
                    return [] if element.role in TOGGLES else [quoted(label)]
                self._told.add(place)
                break
        if not element.name and "labelled_nearby" not in element.states:
            return [f"looks={quoted(element.hint)}"] if element.hint else []
        is_a_glyph = sum(map(str.isalnum, label)) < 2 and not label.isdecimal() and element.hint
        return [quoted(label), *([f"looks={quoted(element.hint)}"] if is_a_glyph else [])]

    def _headings(self) -> set[int]:
        """A menu's link often has the words of a heading further down."""
        wanted, found = Counter(self._page.headings), set[int]()
        for place in sorted(range(len(self._texts)), key=lambda place: place in self._of_controls):
            if wanted[self._texts[place]] > 0:
                wanted[self._texts[place]] -= 1
                found.add(place)
        return found

    def _records(self) -> dict[int, int]:
        """For each line of a record: that record's first."""
        page = self._page
        ranges = {(row.start, row.end) for row in page.rows}
        ranges |= {span[:2] for span, one in zip(page.spans, page.elements, strict=True) if one.role != "group"}
        firsts: dict[int, int] = {}
        # The smallest come first, so that one which holds records is not joined itself.
        for start, end in sorted(ranges, key=lambda one: (one[1] - one[0], one)):
            held = {firsts[place] for place in range(start, min(end, start + _MOST_JOINED)) if place in firsts}
            if 1 < end - start <= _MOST_JOINED and len(held) <= 1:
                firsts |= dict.fromkeys(range(start, end), start)
        whole = [(row.start, row.end) for row in page.rows if row.columns]
        for start, end in (*whole, *(drawing.lines for drawing in self._drawings)):
            firsts |= dict.fromkeys(range(start, end), start)
        return firsts


def _first_line_of(span: Span, records: dict[int, int]) -> float:
    """Of the record that a control is told with. One with no text that stands between two is told by itself."""
    place = span.start - 1 if span.ends_its_row else span.start
    first = records.get(place, place)
    is_between = not span.lines and first == span.start and not span.begins_its_row
    return first - 0.5 if is_between else first


def _joined(pieces: list[Line], is_a_heading: bool) -> Line:
    """What only may be a control keeps its id if it is the line's first. The others can be named by their text."""
    controls = [piece.control for piece in pieces if piece.control]
    pieces = [piece for piece in pieces if not _is_a_bare_guess(piece) or piece.control is controls[0]]
    uncovered = [control for control in controls if "covered" not in control.states]
    text = " ".join(piece.text for piece in pieces)
    return Line(f"# {text}" if is_a_heading else text, next(iter(uncovered or controls), None))


def _is_a_bare_guess(piece: Line) -> bool:
    return piece.control is not None and "guessed" in piece.control.states and " " not in piece.text


def _details_of(element: Element, page_url: str) -> Iterator[str]:
    kind = element.attrs.get("type", "text")
    if element.tag == "input" and kind not in (*_PLAIN_TYPES, element.role):
        yield f"type={quoted(kind)}"
    if element.value:
        yield f"value={quoted(element.value[:_LONGEST_VALUE])}"
    if len(element.value) > _LONGEST_VALUE:
        yield f"(and {len(element.value) - _LONGEST_VALUE} more characters)"
    address = element.attrs.get("href", "").removeprefix("/".join(page_url.split("/")[:3]))
    if element.role == "link" and 0 < len(address) <= _LONGEST_ADDRESS and not address.endswith("#"):
        yield f"to={quoted(address)}"
    if element.options:
        yield f"options={json.dumps(element.options[:_MOST_OPTIONS], ensure_ascii=False, separators=(',', ':'))}"
    if len(element.options) > _MOST_OPTIONS:
        yield f"(and {len(element.options) - _MOST_OPTIONS} more)"


def _squeezed(text: str) -> str:
    return fold(text).replace(" ", "")
