"""A goal, taken apart once."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from parser_agent.action_space.values import Value, find_values, quoted_spans
from parser_agent.action_space.vocabulary import EVERY, INTERFACE, WRITES, alike
from parser_agent.core.words import phrase, terms

_CLAUSE = r"(.*?)(?=[.;]|,? (?:and )?then\b|, (?:and|but)\b| and (?:click|press|save|submit|turn|check|select)\b|$)"
_FORBIDDEN = re.compile(
    rf"\b(?:do not|don['’]t|never|without|except|but not|other than|leave(?=.* (?:as|alone|un\w+))|, not)\b{_CLAUSE}",
    re.I,
)
_SWITCHED_OFF = re.compile(
    rf"\b(?:un(?:check|tick|select|subscribe)|deselect|disable|(?:turn|switch) off|opt out)\b{_CLAUSE}"
    r"|\b(?:turn|switch) (.*?) off\b",
    re.I,
)
_QUESTION = re.compile(
    r"[?？]\s*$|(?:^|[.,] |and )(?:what|which|who|when|where|how (?:many|much|long|old)|tell me|find out|report)\b",
    re.I,
)
_TAKES_OUT = re.compile(r"\b(take|get)\b[^.]*?\b(out|off|rid)\b", re.IGNORECASE)
_COUNT = re.compile(r"(?<![\w.])([2-9]) [a-z]+s\b")
_ALIKE_CREDIT = 0.7


@dataclass(frozen=True, eq=False)
class Goal:
    text: str
    weights: Mapping[str, float]
    """Its terms, in order. A quoted one weighs more, and one that only says how to act weighs little."""
    meanings: Mapping[str, tuple[tuple[str, float], ...]]
    """From a term on a page to the goal's terms that it stands for, each with how well."""
    forbidden: frozenset[str]
    switched_off: frozenset[str]
    values: tuple[Value, ...]
    asks: bool
    writes: bool
    """It asks for something to be changed."""
    wanted: float
    """How many of a kind it asks for: infinite for "all"."""

    def match(self, page_terms: frozenset[str]) -> dict[str, float]:
        found: dict[str, float] = {}
        for page_term in page_terms & self.meanings.keys():
            for term, credit in self.meanings[page_term]:
                found[term] = max(credit, found.get(term, 0))
        return found

    def says(self, text: str) -> bool:
        """Whether `text` stands in the goal word for word."""
        return phrase(text).strip() != "" and phrase(text) in phrase(self.text)


@lru_cache(maxsize=256)
def read_goal(text: str) -> Goal:
    spans = quoted_spans(text)
    unquoted = "".join("_" if any(start <= at < end for start, end in spans) else char for at, char in enumerate(text))
    wanted, forbidden = text, ""
    for match in _FORBIDDEN.finditer(unquoted):
        forbidden += " " + text[match.start(1) : match.end(1)]
        wanted = wanted[: match.start()] + " " * len(match[0]) + wanted[match.end() :]
    off = " ".join(text[slice(*match.span(match.lastindex or 0))] for match in _SWITCHED_OFF.finditer(unquoted))
    quoted = frozenset().union(*(terms(text[start:end]) for start, end in spans))
    ordered = [term for word in (*wanted.split(), wanted) for term in sorted(terms(word) & terms(wanted))]
    weights = {term: 1.5 if term in quoted else 0.15 if term in INTERFACE else 1.0 for term in ordered}
    meanings: dict[str, list[tuple[str, float]]] = {}
    for term in weights:
        meanings.setdefault(term, []).append((term, 1.0))
        for other in sorted(alike(term)) if term not in quoted else ():
            meanings.setdefault(other, []).append((term, _ALIKE_CREDIT))
    for match in _TAKES_OUT.finditer(unquoted):
        for other in sorted(terms("remove delete")):
            meanings.setdefault(other, []).extend(
                (term, 1.0) for term in sorted(terms(" ".join(match.groups())) & weights.keys())
            )
    unwanted = terms(forbidden) - weights.keys() - INTERFACE
    return Goal(
        text=text,
        weights=weights,
        meanings={term: tuple(stands_for) for term, stands_for in meanings.items()},
        forbidden=unwanted,
        switched_off=terms(off) - INTERFACE,
        values=tuple(value for value in find_values(text) if not (terms(value.text) and terms(value.text) <= unwanted)),
        asks=bool(_QUESTION.search(unquoted)),
        writes=not WRITES.isdisjoint(terms(unquoted)) or bool(_TAKES_OUT.search(unquoted)),
        wanted=math.inf if EVERY & weights.keys() else int(count[1]) if (count := _COUNT.search(unquoted)) else 1,
    )
