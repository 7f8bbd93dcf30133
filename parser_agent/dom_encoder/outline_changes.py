"""A page told by how it differs from one that the reader knows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from parser_agent.core.observation import Observation
from parser_agent.dom_encoder.outline import outline_of

_FEW = 2
"""So many lines are told one by one, and more by their count."""
_LONGEST_REMINDER = 50
_PIECE = re.compile(r'(?:"(?:[^"\\]|\\.)*"|(?! \[[a-z2-7]{4}[\]-]).)+')
"""A control of a line, with the texts after it."""


def changes_between(known: Observation, page: Observation) -> list[str]:
    """New lines are whole. `=` marks known ones, `-` those that went, and `~` those that moved. Empty if none did."""
    old, new = ([line.text for line in outline_of(one)] for one in (known, page))
    if old == new:
        return []
    runs = SequenceMatcher(None, old, new).get_opcodes()
    went = Counter(line for kind, start, end, _, _ in runs if kind != "equal" for line in old[start:end])
    came = Counter(line for kind, _, _, first, last in runs if kind != "equal" for line in new[first:last])
    stays = known.url == page.url or went == came
    moved = (went & came).keys() if stays else set[str]()
    is_reordered = 2 * len(moved) > len(came)
    # What a filter leaves is news, though each line of it is known.
    is_thinned = stays and sum(kind == "delete" for kind, *_ in runs) > 1
    told = ["The order has changed."] if is_reordered else []
    for kind, start, end, first, last in runs:
        if kind == "equal":
            told += _as_before(new[first:last], is_named=is_reordered or is_thinned)
        elif stays and end - start == last - first and not moved:
            told += map(_rewritten, old[start:end], new[first:last])
        else:
            gone = [line for line in old[start:end] if line not in moved]
            told += _gone(gone) if stays and len(gone) > last - first else ()
            told += (f"~ {_reminder(line)}" if line in moved else line for line in new[first:last])
    return told


def _as_before(lines: Sequence[str], is_named: bool) -> Iterator[str]:
    if not is_named:
        yield f"= {len(lines)}"
    elif len(lines) <= _FEW:
        yield from (f"= {_reminder(line)}" for line in lines)
    else:
        yield f"= {len(lines)}, from {_reminder(lines[0])} to {_reminder(lines[-1])}"


def _gone(lines: Sequence[str]) -> Iterator[str]:
    if len(lines) <= _FEW:
        yield from (f"- {_reminder(line)}" for line in lines)
    else:
        yield f"- {len(lines)}, from {_reminder(lines[0])}"


def _rewritten(old: str, new: str) -> str:
    """Of a long line, only its first piece and those that are new."""
    known, (first, *others) = _pieces(old), _pieces(new)
    fresh = [piece for piece in others if piece not in known]
    if len(known) != 1 + len(others) or first not in known or not 0 < 2 * len(fresh) <= len(others):
        return new
    return " … ".join([_reminder(first), *fresh, ""]).rstrip()


def _pieces(line: str) -> list[str]:
    return [piece.strip() for piece in _PIECE.findall(line)] or [line]


def _reminder(line: str) -> str:
    """A quotation that is cut is closed, so that our next words do not pass for the page's."""
    if len(line) <= _LONGEST_REMINDER:
        return line
    start = line[:_LONGEST_REMINDER].rstrip("\\")
    is_open = start.replace("\\\\", "").replace('\\"', "").count('"') % 2
    return f'{start}…"' if is_open else f"{start}…"
