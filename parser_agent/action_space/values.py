"""Finds the values in a goal: what is quoted, what has a known shape, and what its wording sets apart."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from parser_agent.action_space.dates import DATE, TIME
from parser_agent.action_space.ordinals import ORDINAL
from parser_agent.action_space.vocabulary import INTERFACE
from parser_agent.core.secrets import PLACEHOLDER
from parser_agent.core.words import terms

Shape = Literal["text", "date", "time", "number", "email", "url"]
Span = tuple[int, int]

_QUOTES = ('""', "“”", "„“", "„”", "””", "«»", "»«", "‹›", "「」", "『』", "``")
_QUOTED = re.compile(
    "|".join(f"{pair[0]}([^{pair[1]}]*){pair[1]}" for pair in _QUOTES)
    # An apostrophe inside a word neither opens nor closes.
    + r"|(?<![A-Za-z0-9])['‘‚](.+?)['’‘](?![A-Za-z0-9])"
)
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
_PHRASE_END = r"(?=\s+(?:and|then|in|into|to|as|with|on|for|from|at|by)\b|[,;]|[.!?](?:\s|$)|$)"
_INTRODUCED = re.compile(
    rf"\b(?:for|named|called|titled|to|as|is|type|enter|write|look up|about)\s+"
    rf"(?:(?:the|an?)\s+)?(?=(.+?){_PHRASE_END})",
    re.I,
)
_SAID = re.compile(r"(?:\b(?:saying|says|reading)\s+|:\s+)(.+?)\.?$", re.IGNORECASE)
_KEYED = re.compile(r"\w: +(.+?)(?=,? \w+: | (?:on|at) \d|\.?$)")
_SPELLED = {word: str(n) for n, word in enumerate("one two three four five six seven eight nine ten".split(), 1)}  # noqa: SIM905
_SPELLED_NUMBER = re.compile(rf"\b(?:{'|'.join(_SPELLED)})\b", re.IGNORECASE)
_WRITES = re.compile(r"\b(?:add|create|new|change|rename|set|edit|update|write|post|reply|review|comment)\b", re.I)
_BEFORE_NEW_VALUE = re.compile(
    r"\b(?:to|as|is|named|called|titled|saying|name|title|summary|subject|comment|reply|message|note|body|text|description):?$",
    re.IGNORECASE,
)
_NUMBER_LIST = re.compile(r"\d+(?:,\d+){2,}")
_CASE = re.compile(r"\b(upper|lower)[ -]?case\b", re.IGNORECASE)
_POINTS_AHEAD = re.compile(r"\s*(?:in|into|as|for|to)\b", re.IGNORECASE)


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


def quoted_spans(goal: str) -> list[Span]:
    """A secret's placeholder needs no quotes."""
    spans = [match.span(match.lastindex or 0) for match in _QUOTED.finditer(goal)]
    return sorted([*spans, *(m.span() for m in PLACEHOLDER.finditer(goal) if not _inside(m.span(), spans))])


def find_values(goal: str) -> tuple[Value, ...]:
    """In the order in which the goal gives them."""
    sure: dict[Span, float] = dict.fromkeys(quoted_spans(goal), 1.0)

    def free(span: Span) -> bool:
        return all(span[1] <= start or end <= span[0] for start, end in sure)

    for numbers in _NUMBER_LIST.finditer(goal):
        if free(numbers.span()) and not re.fullmatch(r"\d{1,3}(?:,\d{3})+", numbers[0]):
            sure |= {number.span(): 0.7 for number in re.compile(r"\d+").finditer(goal, *numbers.span())}
    streets = [match.span() for match in _NAME.finditer(goal) if match[0][0].isdigit() and free(match.span())]
    for pattern, confidence in (
        *((p, 0.7 if s == "number" else 0.9) for s, p in SHAPES.items()),
        (_CODE, 0.8),
        (_NAME, 0.6),
    ):
        sure |= {match.span(): confidence for match in pattern.finditer(goal) if free(match.span())}
    quoted = quoted_spans(goal)
    loose = {
        span: confidence
        for span, confidence in (*_loose_spans(goal), *((span, 0.7) for span in streets))
        if all(span[1] <= start or end <= span[0] for start, end in quoted)
    }
    values: dict[str, Value] = {}
    for span, confidence in sorted((loose | sure).items()):
        text = goal[span[0] : span[1]]
        if span not in quoted:
            text = re.sub(r"['’]s$", "", _SPELLED.get(text.lower(), text))
        if text and (confidence == 1 or terms(text) - INTERFACE):
            earlier = values.get(text, Value(text, 0))
            cues = {**earlier.cues, **_cues(goal, span, list(sure))}
            values[text] = Value(
                text, max(confidence, earlier.confidence), shape_of(text), cues, _is_new(goal[: span[0]])
            )
    if case := _CASE.search(goal):
        recase = str.lower if case[1].lower() == "lower" else str.upper
        return tuple(v if PLACEHOLDER.search(v.text) else replace(v, text=recase(v.text)) for v in values.values())
    return tuple(values.values())


def _is_new(before: str) -> bool:
    writes = _WRITES.search(before) and not re.search(r"\b(?:search|find|look up)\b[^.,]{0,24}$", before, re.IGNORECASE)
    return bool(writes and _BEFORE_NEW_VALUE.search(before.rstrip("\"'“‘„«「『` ")))


def value_after(goal: str, label: frozenset[str]) -> Value | None:
    """An unquoted value that follows a field's own label, as in "with password hunter"."""
    for word in re.finditer(r"\w+", goal):
        if terms(word[0]) & (label - INTERFACE) and not _inside(word.span(), quoted_spans(goal)):
            rest = re.match(rf"(?:\s+(?:to|as|is|of|with)\b|\s*[:=])?\s+(.+?){_PHRASE_END}", goal[word.end() :], re.I)
            if rest and terms(rest[1].split()[0]) - INTERFACE - label and not quoted_spans(rest[1]):
                return Value(rest[1], 0.6, shape_of(rest[1]), dict.fromkeys(terms(word[0]), 1.0))
    return None


def _inside(span: Span, others: list[Span]) -> bool:
    return any(start <= span[0] and span[1] <= end for start, end in others)


def _loose_spans(goal: str) -> Iterator[tuple[Span, float]]:
    for match in _INTRODUCED.finditer(goal):
        if not ORDINAL.match(match[1]):
            # In "for red shoes", the value may be the whole phrase or only the word that narrows it.
            yield (match.start(1), match.start(1) + len(match[1].split()[0])), 0.3
            yield match.span(1), 0.35
    keyed = list(_KEYED.finditer(goal))
    yield from ((match.span(1), 0.8) for match in keyed if len(keyed) > 1)
    yield from ((match.span(1), 0.6) for match in _SAID.finditer(goal) if len(keyed) < 2)
    yield from ((match.span(), 0.5) for match in _SPELLED_NUMBER.finditer(goal))


def _cues(goal: str, span: Span, others: list[Span]) -> dict[str, float]:
    before = goal[max((end for _, end in others if end <= span[0]), default=0) : span[0]]
    following = min((start for start, _ in others if start >= span[1]), default=len(goal))
    after = goal[span[1] : following].lstrip("\"'”’“»」』`")
    # The words after the value name its field in `type "x" into Name`, but not in `name "x" and city "y"`.
    own, *later = re.split(r"\b(?:and|then|with)\b|[,;.]", after)
    ahead = 1.0 if _POINTS_AHEAD.match(after) else 0.8
    if following < len(goal) and not later:
        ahead *= 0.7
    cues: dict[str, float] = {}
    before_words = re.split(r"\b(?:and|then)\b|[;.]", before.rstrip("\"'“‘„«「『` "))[-1].split()[::-1]
    for near, weight in ((own.split(), ahead), (before_words, 1.0)):
        for word in near[:6]:
            for term in terms(word):
                cues[term] = max(cues.get(term, 0), weight)
            weight *= 0.8 if terms(word) - INTERFACE else 1
    if before_words and before_words[0].lower() in ("from", "to"):
        cues[before_words[0].lower()] = 1.0
    return cues
