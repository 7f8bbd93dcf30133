"""What goes to a language model and what comes back, and how a reply is read."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from parser_agent.core.errors import EnvError

_THINKING = re.compile(r"\A(?:(?!\s*\{\s*\").*</think>|\s*<think>.*)", re.DOTALL)
# "I'll", "I think" and "A button" begin with no label.
_WORD = re.compile(r"\b(?![AI] (?!is\b)[a-z])\w+(?:['’.]\w+)*")

Token = tuple[str, Sequence[tuple[str, float]]]
"""One token of a reply, and the likeliest in its place with their log-probabilities."""


class Message(NamedTuple):
    prompt: str
    max_tokens: int
    labels: tuple[str, ...] = ()
    """The answers whose probabilities are wanted."""
    sample: int = 0
    """0 asks for the likeliest answer. Any other number draws one, and is the seed."""
    schema: Mapping[str, Any] | None = None
    """A JSON Schema that the reply should fit. The prompt must describe it too: not every back end enforces it."""
    image: str | None = None
    """A JPEG in base 64."""
    wants_logprob: bool = False


class Answer(NamedTuple):
    text: str
    tokens: int
    """Read and written."""
    chances: Mapping[str, float] | None = None
    is_cut: bool = False
    logprob: float | None = None
    """The mean over its tokens."""
    written: int = 0
    """The part of `tokens` that the model wrote, its thinking included."""
    has_thought: bool = False
    """Some of that was thinking, which the back end keeps out of `text`."""


class CutReply(EnvError):
    def __init__(self, message: str, text: str = "") -> None:
        super().__init__(message)
        self.text = text


def without_thinking(text: str) -> str:
    """Some chat templates open the thinking themselves, so that only its end is in the reply. JSON may quote it."""
    return _THINKING.sub("", text).lstrip() if "think>" in text else text


def label_of(token: str, labels: Sequence[str]) -> str | None:
    """The label that a token spells. A lone small letter is a word, such as "a", and not a label."""
    bare = token.strip().strip("*\"'`([.:)]")
    return next(
        (label for label in labels if bare == label or (len(label) > 1 and bare.lower() == label.lower())), None
    )


def label_in(text: str, labels: Sequence[str]) -> tuple[str, int] | None:
    """The first label in an answer such as "The answer is B.", and where it stands."""
    start = len(text) - len(without_thinking(text))
    found = ((label_of(word[0], labels), word.start()) for word in _WORD.finditer(text, start))
    return next(((label, at) for label, at in found if label), None)


def chances_in(tokens: Sequence[Token], text: str, labels: Sequence[str]) -> dict[str, float] | None:
    """Those at the token where the reply states a label. Any other token's are noise."""
    spelt = "".join(token for token, _ in tokens)
    if label_in(text, labels) is None or (stated := label_in(spelt, labels)) is None:
        return None
    chances: Counter[str] = Counter()
    end = 0
    for token, likeliest in tokens:
        if (end := end + len(token)) > stated[1]:
            for other, logprob in likeliest:
                if label := label_of(other, labels):
                    chances[label] += math.exp(logprob)  # type: ignore[assignment]
            break
    return dict(chances) or None
