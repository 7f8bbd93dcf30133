"""The data of the word rules: words.yaml and weights.yaml, with a config's changes.

The data is English. `word_rules.words`, `.patterns` and `.weights` replace single entries of words.yaml and
weights.yaml, and `word_rules.synonyms` replaces the whole list, for every part that uses the rules. In Python, give
`word_rules={...}` to one part, and those that you leave out take the same. Traces record the changes.
"""

import difflib
import json
import re
from collections.abc import Mapping
from functools import cache, cached_property
from importlib import resources
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import pydantic
import yaml

from parser_agent.core.errors import InputError
from parser_agent.dom_encoder.appearance import Sights
from parser_agent.support.english import SYNONYMS, Synonyms
from parser_agent.support.settings import Settings, require
from parser_agent.support.words import terms

T = TypeVar("T")
Changes = Mapping[str, Any]
"""What a config or a caller gives as `word_rules`: the fields of `_Changes`."""


class _Changes(Settings, frozen=True):
    words: dict[str, str] = pydantic.Field(default_factory=dict)
    synonyms: list[str] | None = None
    patterns: dict[str, str] = pydantic.Field(default_factory=dict)
    weights: dict[str, dict[str, pydantic.FiniteFloat]] = pydantic.Field(default_factory=dict)


class Section(Generic[T]):
    """A part of a data file, with its entries as attributes."""

    def __init__(self, entries: Mapping[str, T]) -> None:
        vars(self).update(entries)

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> T: ...


class Rules:
    def __init__(self, changes: _Changes) -> None:
        english, weights = _data("words"), _data("weights")
        lists = _changed(english["words"], changes.words, "words")
        self.words = Section({name: terms(words) for name, words in lists.items()})
        self.patterns = Section(_compiled(_changed(english["patterns"], changes.patterns, "patterns")))
        self.sending = self.words.forward | self.words.sends
        self.writing = self.words.changes | self.words.destroys | self.words.creates
        self.synonyms = Synonyms(SYNONYMS if changes.synonyms is None else changes.synonyms)
        self.sights = Sights(self.words.large, self.words.small, self.words.figures)
        _changed(weights, changes.weights, "weights")
        self.weights: Section[Section[float]] = Section(
            {
                name: Section(_changed(numbers, changes.weights.get(name, {}), f"weights.{name}"))
                for name, numbers in weights.items()
            }
        )


def rules_of(changes: Changes | None = None) -> Rules:
    """Equal changes give the same object, so that the parts of an agent share what they work out about a state."""
    given = require("word_rules", json.loads(json.dumps(changes or {}, default=dict)), _Changes)
    return _rules(given.model_dump_json())


@cache
def _rules(changes: str) -> Rules:
    return Rules(_Changes.model_validate_json(changes))


class UsesWordRules:
    """A part of an agent that takes `word_rules`."""

    word_rules: Changes | None = None

    def __init__(self, *arguments: Any, word_rules: Changes | None = None, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)  # a subclass may have other bases
        self.word_rules = word_rules
        rules_of(word_rules)

    @cached_property
    def _word_rules(self) -> Rules:
        return rules_of(self.word_rules)


@cache
def _data(name: str) -> dict[str, Any]:
    return dict(yaml.safe_load((resources.files(__package__) / f"{name}.yaml").read_bytes()))


def _changed(entries: Mapping[str, T], changes: Mapping[str, Any], section: str) -> dict[str, T]:
    for name in sorted(changes.keys() - entries.keys()):
        close = difflib.get_close_matches(name, entries, n=3, cutoff=0)
        raise InputError(f"there is no word_rules.{section}.{name}: the nearest are {', '.join(close)}")
    return {**entries, **changes}


def _compiled(patterns: Mapping[str, str]) -> dict[str, re.Pattern[str]]:
    built_in, compiled = _data("words")["patterns"], {}
    for name, source in patterns.items():
        whole = source.replace("CLAUSE", patterns["clause"]).replace("PHRASE_END", patterns["phrase_end"])
        try:
            compiled[name] = re.compile(whole, re.IGNORECASE)
        except re.error as error:
            raise InputError(f"word_rules.patterns.{name} is not a regular expression: {error}") from error
        if not compiled[name].groups and re.search(r"CLAUSE|\(\.[*+]\?\)", built_in[name]):
            raise InputError(f"word_rules.patterns.{name} needs a group in brackets, for the text that it finds")
    return compiled
