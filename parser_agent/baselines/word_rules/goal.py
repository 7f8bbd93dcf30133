"""A goal, taken apart once."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from parser_agent.baselines.word_rules.goal_values import Value, find_values
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.quotes import quoted_spans
from parser_agent.support.words import phrase, terms


@dataclass(frozen=True, eq=False)
class Goal:
    text: str
    rules: Rules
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
def read_goal(text: str, rules: Rules) -> Goal:
    spans, interface, w = quoted_spans(text), rules.words.interface, rules.weights.goal
    unquoted = "".join("_" if any(start <= at < end for start, end in spans) else char for at, char in enumerate(text))
    wanted, forbidden = text, ""
    for match in rules.patterns.forbids.finditer(unquoted):
        forbidden += " " + text[match.start(1) : match.end(1)]
        wanted = wanted[: match.start()] + " " * len(match[0]) + wanted[match.end() :]
    off = [text[slice(*match.span(match.lastindex or 0))] for match in rules.patterns.switches_off.finditer(unquoted)]
    quoted = frozenset().union(*(terms(text[start:end]) for start, end in spans))
    ordered = [term for word in (*wanted.split(), wanted) for term in sorted(terms(word) & terms(wanted))]
    weights: dict[str, float] = {}
    for term in ordered:
        if term in quoted:
            weights[term] = w.quoted
        elif term in interface:
            weights[term] = w.interface
        else:
            weights[term] = w.plain
    meanings: dict[str, list[tuple[str, float]]] = {}
    for term in weights:
        meanings.setdefault(term, []).append((term, 1.0))
        for other in sorted(rules.synonyms(term)) if term not in quoted else ():
            meanings.setdefault(other, []).append((term, w.synonym_credit))
    unwanted = terms(forbidden) - weights.keys() - interface
    return Goal(
        text=text,
        rules=rules,
        weights=weights,
        meanings={term: tuple(stands_for) for term, stands_for in meanings.items()},
        forbidden=unwanted,
        switched_off=terms(" ".join(off)) - interface,
        values=tuple(v for v in find_values(text, rules) if not (terms(v.text) and terms(v.text) <= unwanted)),
        asks=bool(rules.patterns.question.search(unquoted)),
        writes=not rules.writing.isdisjoint(terms(unquoted)),
        wanted=math.inf if rules.words.every & weights.keys() else 1,
    )
