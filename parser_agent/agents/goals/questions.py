"""What the goal reader is asked. It was trained on these forms, so a change to them needs a new reader."""

from collections.abc import Sequence

from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.lists import Measure, RecordList
from parser_agent.dom_encoder.transcript import clipped

MOST_GOAL_TOKENS = 160
KINDS = ("one", "every", "count", "which", "other")
FIRST_CLAUSE = "First change?"
OTHER_CLAUSES = "Later changes?"
KIND = "\n".join(("Picks:", "best", "every", "count", "which", "harder"))
"""Its options are the KINDS."""
PHRASE = "Which records?"
BOUND = "What limit, and does it count itself?"

_STEPS = 2
_LABEL_WORDS = 4
_CELL_WORDS = 10
_ROW_WORDS = 45
_SAMPLE_WORDS = 16
_CAPTION_WORDS = 7


def about_a_list(state: State, records: RecordList) -> str:
    """Whether it is the whole list that the goal picks from."""
    labels = (step.acted_on.label for step in path_to(state)[-_STEPS:] if step.acted_on)
    place = dict.fromkeys(
        clipped(one, _LABEL_WORDS) for one in (*labels, *state.observation.headings[:1], records.title)
    )
    columns = clipped(", ".join(filter(None, records.columns)), _SAMPLE_WORDS)
    first = ", ".join(clipped(cell, _LABEL_WORDS) for cell in records.records[0] if cell)
    names = ", ".join(clipped(records.name_of(at), _LABEL_WORDS) for at in range(len(records.records))[1:3])
    return f"List {' > '.join(place)}: {columns}; {clipped(first, _SAMPLE_WORDS)}; {names}"


def about_all_records(records: RecordList) -> str:
    """Whether the goal has no condition in words that some of them fail."""
    first = ", ".join(clipped(cell, _LABEL_WORDS) for cell in records.records[0] if cell)
    return f"No filter on {clipped(records.title, _LABEL_WORDS)}: {clipped(first, _SAMPLE_WORDS)}"


def about_a_record(records: RecordList, at: int) -> str:
    """Whether it fits the goal's conditions in words. Numbers and dates are compared apart from that."""
    cells = [clipped(cell, _CELL_WORDS) or "none" for cell in records.records[at]]
    if records.columns:
        cells = [f"{column}: {cell}".removeprefix(": ") for column, cell in zip(records.columns, cells, strict=True)]
    return f"Row {clipped(', '.join(cells), _ROW_WORDS)}"


def caption_of(measure: Measure) -> str:
    return clipped(measure.caption, _CAPTION_WORDS)


def among_measures(measures: Sequence[Measure]) -> str:
    """Which of them the goal compares by, if any."""
    return "\n".join(("Compared by:", *map(caption_of, measures)))


def about_a_direction(measure: Measure) -> str:
    """Whether the goal wants the higher ones."""
    return f"{'Later' if measure.is_of_dates else 'Higher'} {caption_of(measure)}"
