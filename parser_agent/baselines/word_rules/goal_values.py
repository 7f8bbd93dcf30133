"""Finds the values in a goal: what is quoted, what has a known shape, and what its wording sets apart."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.quotes import Span, is_apart, is_inside, quoted_spans
from parser_agent.support.dates import DATE, TIME
from parser_agent.support.english import ORDINAL
from parser_agent.support.words import terms

Shape = Literal["text", "date", "time", "number", "email", "url"]

SHAPES: dict[Shape, re.Pattern[str]] = {
    "url": re.compile(r"https?://[^\s,;\"']*[^\s,;.\"')]"),
    "email": re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+", re.ASCII),
    "date": DATE,
    "time": TIME,
    "number": re.compile(r"(?<![A-Za-z\d_.-])(?:\+?\(?\d[\d ()-]{6,}\d|-?\d+(?:[.,]\d+)*)(?![A-Za-z\d_]|-\w)"),
}
_CODE = re.compile(
    r"(?<![\w-])(?!\d+(?:st|nd|rd|th)\b)(?=[\w-]*(?:\d|_))(?=[\w-]*[A-Za-z])[\w-]+[!?#$%&*]?(?:\.\w+)*", re.ASCII
)
_NAME = re.compile(
    r"(?<=[^.!?] )(?:\d+[A-Za-z]? )?[A-ZÀ-ÞА-ЯΑ-Ω][\w'’-]*(?: (?:(?:of|the|de|van|von) )?[A-ZÀ-ÞА-ЯΑ-Ω][\w'’-]*)*"
)
_SPELLED = {word: str(n) for n, word in enumerate("one two three four five six seven eight nine ten".split(), 1)}  # noqa: SIM905
_SPELLED_NUMBER = re.compile(rf"\b(?:{'|'.join(_SPELLED)})\b", re.IGNORECASE)


@dataclass(frozen=True)
class Value:
    text: str
    confidence: float
    """How sure it is that the goal means this to be entered somewhere."""
    shape: Shape = "text"
    cues: Mapping[str, float] = field(default_factory=dict, compare=False)
    """Terms near it in the goal, which tend to name its field. The nearer, the heavier."""
    is_new: bool = False
    """The goal wants it written, so the site cannot be searched for it."""


def shape_of(text: str) -> Shape:
    return next((shape for shape, pattern in SHAPES.items() if pattern.fullmatch(text)), "text")


def spelled_numbers(text: str) -> list[int]:
    return [int(_SPELLED[word.casefold()]) for word in _SPELLED_NUMBER.findall(text) if word.casefold() in _SPELLED]


def find_values(goal: str, rules: Rules) -> tuple[Value, ...]:
    """In the order in which the goal gives them."""
    w, quoted = rules.weights.values, quoted_spans(goal)
    sure: dict[Span, float] = dict.fromkeys(quoted, 1.0)

    def free(span: Span) -> bool:
        return is_apart(span, list(sure))

    streets = [match.span() for match in _NAME.finditer(goal) if match[0][0].isdigit() and free(match.span())]
    for pattern, confidence in (
        *((pattern, w.number if shape == "number" else w.shaped) for shape, pattern in SHAPES.items()),
        (_CODE, w.code),
        (_NAME, w.name),
    ):
        sure |= {match.span(): confidence for match in pattern.finditer(goal) if free(match.span())}
    loose = {
        span: confidence
        for span, confidence in (*_loose_spans(goal, rules), *((span, w.street) for span in streets))
        if is_apart(span, quoted)
    }
    values: dict[str, Value] = {}
    for span, confidence in sorted((loose | sure).items()):
        text = goal[span[0] : span[1]]
        if span not in quoted:
            text = re.sub(r"['’]s$", "", _SPELLED.get(text.lower(), text))
        if text and (confidence == 1 or terms(text) - rules.words.interface):
            earlier = values.get(text, Value(text, 0))
            cues = {**earlier.cues, **_cues(goal, span, list(sure), rules)}
            values[text] = Value(
                text, max(confidence, earlier.confidence), shape_of(text), cues, _is_new(goal[: span[0]], rules)
            )
    return tuple(values.values())


def _is_new(before: str, rules: Rules) -> bool:
    writes = rules.patterns.writes_value.search(before) and not rules.patterns.searches_value.search(before)
    return bool(writes and rules.patterns.before_new_value.search(before.rstrip("\"'“‘„«「『` ")))


def value_after(goal: str, label: frozenset[str], rules: Rules) -> Value | None:
    """An unquoted value that follows a field's own label, as in "with password hunter"."""
    for word in re.finditer(r"\w+", goal):
        if terms(word[0]) & (label - rules.words.interface) and not is_inside(word.span(), quoted_spans(goal)):
            rest = rules.patterns.value_after_label.match(goal[word.end() :])
            if rest and terms(rest[1].split()[0]) - rules.words.interface - label and not quoted_spans(rest[1]):
                cues = dict.fromkeys(terms(word[0]), 1.0)
                return Value(rest[1], rules.weights.values.after_label, shape_of(rest[1]), cues)
    return None


def _loose_spans(goal: str, rules: Rules) -> Iterator[tuple[Span, float]]:
    w = rules.weights.values
    for match in rules.patterns.introduces_value.finditer(goal):
        if not ORDINAL.match(match[1]):
            # In "for red shoes", the value may be the whole phrase or only the word that narrows it.
            yield (match.start(1), match.start(1) + len(match[1].split()[0])), w.first_word
            yield match.span(1), w.phrase
    yield from ((match.span(1), w.message) for match in rules.patterns.message.finditer(goal))
    yield from ((match.span(), w.spelled_number) for match in _SPELLED_NUMBER.finditer(goal))


def _cues(goal: str, span: Span, others: list[Span], rules: Rules) -> dict[str, float]:
    w = rules.weights.values
    before = goal[max((end for _, end in others if end <= span[0]), default=0) : span[0]]
    following = min((start for start, _ in others if start >= span[1]), default=len(goal))
    after = goal[span[1] : following].lstrip("\"'”’“»」』`")
    # The words after the value name its field in `type "x" into Name`, but not in `name "x" and city "y"`.
    own, *later = re.split(r"\b(?:and|then|with)\b|[,;.]", after)
    ahead = 1.0 if rules.patterns.field_follows.match(after) else w.cue_after
    if following < len(goal) and not later:
        ahead *= w.cue_after_shared
    cues: dict[str, float] = {}
    before_words = re.split(r"\b(?:and|then)\b|[;.]", before.rstrip("\"'“‘„«「『` "))[-1].split()[::-1]
    for near, weight in ((own.split(), ahead), (before_words, 1.0)):
        for word in near[:6]:
            for term in terms(word):
                cues[term] = max(cues.get(term, 0), weight)
            weight *= w.cue_decay if terms(word) - rules.words.interface else 1
    if before_words and before_words[0].lower() in ("from", "to"):
        cues[before_words[0].lower()] = 1.0
    return cues
