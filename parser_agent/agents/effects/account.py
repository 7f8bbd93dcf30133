"""A line's account: what was done and what came of it, in the few words that the judge reads."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

Ending = Literal["", "next", "dialog open", "form not sent"]
"""`next` says that the last move has not been tried."""

_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LABEL_WORDS, _ROW_WORDS, _RESULT_WORDS, _MOST_WORDS = 14, 16, 22, 110


class Move(NamedTuple):
    verb: str
    """Empty for a click or a hover. Otherwise such as `type`, `choose`, `enter` or `answer`."""
    label: str = ""
    row: str = ""
    value: str = ""
    results: tuple[str, ...] = ()


def spelled_out(name: str) -> str:
    """A programmer's name, such as `alerts.smsEnabled`, as words."""
    return " ".join(re.findall(r"[^\W_]+", _WORD_START.sub(" ", name))).lower()


def saved(path: str, record: str, value: str) -> str:
    shown = {"true": "on", "false": "off", "": "none"}.get(value, value)
    return f"saved {spelled_out(path)}{f' of {clipped(record, 8)}' if record else ''} = {shown}"


def listed(kind: str, path: str, record: str, item: str) -> str:
    """An item was added to a list, or removed from it."""
    return f"{kind} {spelled_out(path)}{f' of {clipped(record, 8)}' if record else ''} : {item}"


def clipped(text: str, most_words: int) -> str:
    return " ".join(text.replace(" | ", ", ").split()[:most_words])


def told(moves: Sequence[Move], ending: Ending = "") -> str:
    """A long line loses the detail of its earliest moves that had no result."""
    texts = [_told(move, 1) for move in moves]
    for at, move in enumerate(moves[:-1]):
        if sum(text.count(" ") + 1 for text in texts) > _MOST_WORDS and not move.results:
            texts[at] = _told(move, 3)
    return " ".join([*(f"> {text}" for text in texts), *([f"| {ending}"] if ending else [])]) or "nothing"


def _told(move: Move, shrink: int) -> str:
    value = move.value and f'" {clipped(move.value, _RESULT_WORDS)} "{" in" if move.label else ""}'
    row = move.row and f"( {clipped(move.row, _ROW_WORDS // shrink)} )"
    results = (f"; {clipped(result, _RESULT_WORDS)}" for result in move.results)
    return " ".join(filter(None, (move.verb, value, clipped(move.label, _LABEL_WORDS // shrink), row, *results)))


def field_question(label: str, row: str) -> str:
    """Asks the judge what the goal wants typed there."""
    return _told(Move("field", label, row), 1)


ANSWER_QUESTION, CHANGE_QUESTION = told([Move("answer")], "next"), told([Move("save")], "next")
"""They ask the judge whether the goal wants an answer, and whether it wants something changed."""
