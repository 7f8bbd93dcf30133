"""A page told by how it differs from one that the reader knows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from parser_agent.core.observation import Observation
from parser_agent.dom_encoder.outline import outline_of

_FEW = 3
"""So many lines are told one by one, and more by their count."""
_LONGEST_REMINDER = 70


def changes_between(known: Observation, page: Observation) -> list[str]:
    """New lines are whole. `=` marks known ones, `-` those that went, and `~` those that moved. Empty if none did."""
    old, new = ([line.text for line in outline_of(one)] for one in (known, page))
    if old == new:
        return []
    runs = SequenceMatcher(None, old, new).get_opcodes()
    went = Counter(line for kind, start, end, _, _ in runs if kind != "equal" for line in old[start:end])
    came = Counter(line for kind, _, _, first, last in runs if kind != "equal" for line in new[first:last])
    moved = (went & came).keys() if known.url == page.url or went == came else set[str]()
    told = ["The order has changed."] if 2 * len(moved) > len(came) else []
    for kind, start, end, first, last in runs:
        if kind == "equal":
            told += _as_before(new[first:last])
            continue
        gone = [line for line in old[start:end] if line not in moved]
        # A line that is rewritten is told once, as it is now.
        if known.url == page.url and len(gone) > last - first:
            told += _gone(gone)
        told += (f"~ {_reminder(line)}" if line in moved else line for line in new[first:last])
    return told


def _as_before(lines: Sequence[str]) -> Iterator[str]:
    if len(lines) < _FEW:
        yield from (f"= {_reminder(line)}" for line in lines)
    else:
        yield f"= {len(lines)} lines, from {_reminder(lines[0])} to {_reminder(lines[-1])}"


def _gone(lines: Sequence[str]) -> Iterator[str]:
    if len(lines) <= _FEW:
        yield from (f"- {_reminder(line)}" for line in lines)
    else:
        yield f"- {len(lines)} lines, from {_reminder(lines[0])}"


def _reminder(line: str) -> str:
    """A quotation that is cut is closed, so that our next words do not pass for the page's."""
    if len(line) <= _LONGEST_REMINDER:
        return line
    start = line[:_LONGEST_REMINDER].rstrip("\\")
    is_open = start.replace("\\\\", "").replace('\\"', "").count('"') % 2
    return f'{start}…"' if is_open else f"{start}…"
