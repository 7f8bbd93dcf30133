"""The texts in and above a control, by which a person may call it. Only a page straight from the browser has them."""

from collections.abc import Sequence

from parser_agent.core.observation import Element, Observation
from parser_agent.dom_encoder.outline import is_a_dropdown

_MOST_ABOVE = 2
"""A caption may have a line of help below it."""


def own_lines(page: Observation, at: int) -> list[str]:
    """Those of a card, whose label runs them all together."""
    if not page.spans or len(page.spans[at].lines) < 2 or page.elements[at].role == "group":
        return []
    span = page.spans[at]
    return [] if _is_a_field(page.elements[at]) else page.text.split("\n")[span.start : span.end]


def captions_of(page: Observation, at: int) -> list[str]:
    """The lines above a field that has no label of its own, as far as they are no other's. The upper is first."""
    field = page.elements[at]
    has_a_label = field.name not in ("", field.attrs.get("placeholder")) and field.role != "generic"
    if not page.spans or not _is_a_field(field) or (has_a_label and field.role != "button"):
        return []
    start = page.spans[at].start
    earlier = (page.spans[other].end for other in range(at) if _is_a_field(page.elements[other]))
    first = max(start - _MOST_ABOVE, 0, *(end for end in earlier if end <= start))
    return [line.rstrip(" :*") for line in page.text.split("\n")[first:start] if line not in page.headings[:1]]


def innermost(page: Observation, positions: Sequence[int]) -> list[int]:
    """Without those that hold another of them."""
    if not page.spans:
        return list(positions)

    def holds(outer: int, inner: int) -> bool:
        around, within = page.spans[outer], page.spans[inner]
        return outer < inner and around.start <= within.start < around.end and within.end <= around.end

    return [at for at in positions if not any(holds(at, other) for other in positions)]


def _is_a_field(element: Element) -> bool:
    return "editable" in element.states or element.tag == "select" or is_a_dropdown(element)
