"""A little English: words that stand for one another, and ordinals."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from parser_agent.support.words import terms

SYNONYMS = (
    "buy purchase order checkout pay",
    "cart basket bag",
    "delete remove trash bin erase",
    "login signin",
    "logout signout",
    "register signup join",
    "edit change modify update",
    "create new add",
    "search find lookup",
    "send submit post",
    "refuse reject decline deny",
    "accept agree allow approve",
    "close dismiss",
    "settings preferences options",
    "account profile",
    "username user login",
    "email mail",
    "phone telephone mobile tel",
    "postcode zip postal",
    "quantity qty amount",
    "star favourite favorite",
    "attach upload",
    "download export",
    "price cost",
    "surname last",
)
_WORDS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
ORDINAL = re.compile(rf"\b(?:(\d+)(?:st|nd|rd|th)|({'|'.join(_WORDS)}|last))\b(?! ?name)", re.IGNORECASE)
_PLACES = {word: place for place, word in enumerate(_WORDS)} | {"last": -1}


class Synonyms:
    """Each of the `groups` is words that stand for one another."""

    def __init__(self, groups: Iterable[str] = SYNONYMS) -> None:
        self._others: dict[str, frozenset[str]] = {}
        for group in map(terms, groups):
            self._others |= {term: self(term) | group - {term} for term in group}

    def __call__(self, term: str) -> frozenset[str]:
        return self._others.get(term, frozenset())


class Ordinal(NamedTuple):
    term: str
    place: int
    """From 0; -1 is the last."""
    noun: frozenset[str]


@lru_cache(maxsize=256)
def ordinals(text: str) -> tuple[Ordinal, ...]:
    """As in "the 3rd row" and "the last word"."""
    found = []
    for match in ORDINAL.finditer(text):
        word = match[0].lower()
        place = int(match[1]) - 1 if match[1] else _PLACES[word]
        found.append(Ordinal(min(terms(word)), place, terms(" ".join(text[match.end() :].split()[:2]))))
    return tuple(found)
