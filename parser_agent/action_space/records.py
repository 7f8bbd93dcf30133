"""Whether a value names a record. It must be a whole cell or name: "Washer" is not "Spring washer"."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from parser_agent.core.observation import LONGEST_CONTEXT, WITHIN, Element
from parser_agent.dom_encoder.page_text import quoted
from parser_agent.support.words import fold

_NUMBER_BESIDE = re.compile(r"^#\d+:? | \(?#\d+\)?$")
"""As in "#12: Broken lamp"."""
_MOST_NEAR = 5


def cells_of(element: Element) -> list[str]:
    """Its label, and the cells of its row. One that was cut short is left out."""
    cells = [element.label]
    for part in element.context.split(WITHIN):
        own = part.split(" | ")
        cells += own[:-1] if len(part) >= LONGEST_CONTEXT else own
    return [cell for cell in cells if cell]


def is_the_name(value: str, cell: str) -> bool:
    return fold(value) in (fold(cell), fold(_NUMBER_BESIDE.sub("", cell)))


def is_in_the_row(element: Element, row: str) -> bool:
    """`row` may give several cells, between bars."""
    cells = cells_of(element)
    return all(any(is_the_name(wanted, cell) for cell in cells) for wanted in row.split(" | "))


def near_ones(value: str, names: Iterable[str]) -> str:
    """The end of a message which says that no record has this name."""
    known = {fold(name): name for name in names}
    near = [name for name in known if fold(value) in name] + get_close_matches(fold(value), known)
    shown = [quoted(known[name]) for name in dict.fromkeys(near) if name != fold(value)][:_MOST_NEAR]
    return f". It must be a whole cell or name, and the nearest are {', '.join(shown)}" if shown else ""
