"""An id depends on the text around its control, so it changes when that does. A client still means that control."""

from collections.abc import Iterator

from parser_agent.action_space.captions import own_lines
from parser_agent.action_space.records import cells_of
from parser_agent.action_space.steps import Step
from parser_agent.core.observation import Observation
from parser_agent.dom_encoder.page_text import ids_of

Likeness = tuple[str, str, str]
"""A control's role, its label or first line, and the first cell of its row."""


class KnownIds:
    """Only of controls that nothing else on their page is labelled like. A row's button could be another record's."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[Likeness, set[str]]] = {}

    def learn(self, page: Observation) -> None:
        self._known |= {name: (likeness, lines) for name, likeness, lines in _singular(page)}

    def brought_up_to_date(self, step: Step, page: Observation) -> Step:
        """A card may have gained or lost a line, but not both."""
        name = (step.target or "").strip("[] ")
        if name not in self._known or name in ids_of(page):
            return step
        was, old = self._known[name]
        same = (one for one, likeness, new in _singular(page) if likeness == was and (old <= new or new <= old))
        return step.model_copy(update={"target": next(same, name)})


def _singular(page: Observation) -> Iterator[tuple[str, Likeness, set[str]]]:
    by_label: dict[tuple[str, str], list[tuple[str, Likeness, set[str]]]] = {}
    for at, (name, element) in enumerate(zip(ids_of(page), page.elements, strict=True)):
        lines, cells = own_lines(page, at) or [element.label], cells_of(element)[1:]
        likeness = element.role, lines[0], next(iter(cells), "")
        by_label.setdefault(likeness[:2], []).append((name, likeness, set(lines)))
    return (alike[0] for alike in by_label.values() if len(alike) == 1)
