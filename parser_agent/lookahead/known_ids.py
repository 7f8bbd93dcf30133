"""An id depends on its control's row, so it changes when the row does. A client still means that control by it."""

from parser_agent.action_space.captions import own_lines
from parser_agent.action_space.records import cells_of
from parser_agent.action_space.steps import Step
from parser_agent.core.observation import Observation
from parser_agent.dom_encoder.page_text import ids_of

Likeness = tuple[str, str, str]
"""A control's role, its label or first line, and the first cell of its row."""


class KnownIds:
    def __init__(self) -> None:
        self._known: dict[str, Likeness] = {}

    def learn(self, page: Observation) -> None:
        """Only those that nothing else on the page is like."""
        alike = _by_likeness(page)
        self._known |= {ids[0]: likeness for likeness, ids in alike.items() if len(ids) == 1}

    def brought_up_to_date(self, step: Step, page: Observation) -> Step:
        name = (step.target or "").strip("[] ")
        if name not in self._known or name in ids_of(page):
            return step
        ids = _by_likeness(page).get(self._known[name], [])
        return step.model_copy(update={"target": ids[0]}) if len(ids) == 1 else step


def _by_likeness(page: Observation) -> dict[Likeness, list[str]]:
    found: dict[Likeness, list[str]] = {}
    for at, (name, element) in enumerate(zip(ids_of(page), page.elements, strict=True)):
        label, *cells = cells_of(element) or [""]
        first_line = next(iter(own_lines(page, at)), label)
        found.setdefault((element.role, first_line, next(iter(cells), "")), []).append(name)
    return found
