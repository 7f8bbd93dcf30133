"""A path's transcript: what was done and what came of it, in few words.

The judge was trained on this form, so a change to it or to its limits needs a new judge.
"""

import re
from collections.abc import Sequence
from typing import Literal

from parser_agent.core.site_map import Move

Ending = Literal["", "next", "dialog open", "form not sent"]
"""`next` says that the last move has not been tried."""

_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LABEL_WORDS = 14
_ROW_WORDS = 16
_RESULT_WORDS = 22
_RECORD_WORDS = 8
_MOST_WORDS = 110
"""Past this, early moves keep a third of their labels and rows."""


def spelled_out(name: str) -> str:
    """A programmer's name, such as `alerts.smsEnabled`, as words."""
    return " ".join(re.findall(r"[^\W_]+", _WORD_START.sub(" ", name))).lower()


def saved(field: str, record: str, value: str) -> str:
    """The words for a field that was set."""
    shown = {"true": "on", "false": "off", "": "none"}.get(value, value)
    return f"saved {_place(field, record)} = {shown}"


def listed(kind: str, field: str, record: str, item: str) -> str:
    """The words for an item that was added to a list, or removed from it."""
    return f"{kind} {_place(field, record)} : {item}"


def _place(field: str, record: str) -> str:
    if record:
        return f"{spelled_out(field)} of {clipped(record, _RECORD_WORDS)}"
    return spelled_out(field)


def clipped(text: str, most_words: int) -> str:
    return " ".join(text.replace(" | ", ", ").split()[:most_words])


def told(moves: Sequence[Move], ending: Ending = "") -> str:
    """The transcript of these moves. A long one loses the detail of its earliest moves that had no result."""
    texts = [_told(move) for move in moves]
    for at, move in enumerate(moves[:-1]):
        if sum(text.count(" ") + 1 for text in texts) > _MOST_WORDS and not move.results:
            texts[at] = _told(move, shrink=3)
    parts = [f"> {text}" for text in texts]
    if ending:
        parts.append(f"| {ending}")
    return " ".join(parts) or "nothing"


def _told(move: Move, shrink: int = 1) -> str:
    parts = [move.verb]
    if move.value:
        parts.append(f'" {clipped(move.value, _RESULT_WORDS)} "')
    if move.value and move.label:
        parts.append("in")
    parts.append(clipped(move.label, _LABEL_WORDS // shrink))
    if move.row:
        parts.append(f"( {clipped(move.row, _ROW_WORDS // shrink)} )")
    parts += [f"; {clipped(result, _RESULT_WORDS)}" for result in move.results]
    return " ".join(filter(None, parts))


ANSWER_QUESTION = told([Move("answer")], "next")
"""Asks the judge whether the goal wants an answer."""
CHANGE_QUESTION = told([Move("save")], "next")
"""Asks it whether the goal wants something changed."""
