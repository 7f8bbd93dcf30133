"""What a label, or a part of an address, says of its request. English words are looked up in a dictionary."""

import re
from enum import Enum, auto
from functools import cache, lru_cache
from importlib import resources

import yaml

from parser_agent.envs.reads.dictionary import lemmas_of
from parser_agent.support.words import fold

_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_FIRST_IS_AN_INFINITIVE = re.compile(r"\w{3,}(?:ar|er|ir|are|ire|uj|ть|ти)$")
_LAST_IS_AN_INFINITIVE = re.compile(r"\w [a-zäöü]{3,}(?:en|ern|eln)$|する$")
_JOINED_VIEW = re.compile(r"(?:view|show|edit|list)\w{3}|\w{3,}(?:form|list|view)$")
"""As in viewtopic.php."""
_POLITENESS = ("do", "please", "yes")


class Sense(Enum):
    VIEWS = auto()
    """It shows something or opens a form, as "Edit" does."""
    OPENS = auto()
    """It opens a form or writes, as "Add" does."""
    PLACE = auto()
    """A plural, or a usual part of a site."""
    NOUN = auto()
    VERB_OR_NOUN = auto()
    """As "Archive" and "Ticket" are. A state such as "Done" counts too: it may name a folder, or be set."""
    COMMAND = auto()
    UNKNOWN = auto()


def words_of(text: str) -> list[str]:
    """A programmer's name, such as markAsRead, is split too."""
    return re.findall(r"[^\W\d_]+", fold(_WORD_START.sub(" ", text)))


@cache
def listed(name: str) -> frozenset[str]:
    """One list of words.yaml. An underscore there stands for a space."""
    return frozenset(fold(word.replace("_", " ")) for word in _lists()[name].split())


@cache
def _lists() -> dict[str, str]:
    return dict(yaml.safe_load((resources.files(__package__) / "words.yaml").read_bytes()))


@lru_cache(maxsize=4096)
def sense_of(text: str) -> Sense:
    words = words_of(text)
    if len(words) > 1 and words[0] in _POLITENESS:
        words = words[1:]
    if not words:
        return Sense.UNKNOWN
    first, last = _sense_of_word(words[0]), _sense_of_word(words[-1])
    if logs_out(text) or first is Sense.COMMAND or (len(words) > 1 and words[0] in listed("commands_with_an_object")):
        return Sense.COMMAND
    if logs_in(text):
        return Sense.OPENS
    if first in (Sense.VIEWS, Sense.OPENS):
        return first
    if first is Sense.VERB_OR_NOUN and last in (Sense.NOUN, Sense.PLACE) and (len(words) > 2 or last is Sense.NOUN):
        return Sense.VERB_OR_NOUN
    return last


def sense_of_label(label: str) -> Sense:
    words = words_of(label)
    if words and words[0] in listed("viewing_as_a_label") and words[1:2] != ["all"]:
        return Sense.VIEWS
    sense = sense_of(label)
    if sense is not Sense.UNKNOWN or not words or _entries(words[0]):
        return sense
    is_an_infinitive = _FIRST_IS_AN_INFINITIVE.match(words[0]) or _LAST_IS_AN_INFINITIVE.search(label)
    return Sense.COMMAND if is_an_infinitive else sense


def logs_out(text: str, most_words: int = 4) -> bool:
    """A long text that only mentions it, such as an article's title, does not."""
    words = words_of(text)
    starts = {" ".join(words[at : at + size]) for at in (0, 1) for size in (1, 2)}
    if len(words) <= most_words and not starts.isdisjoint(listed("logging_out")):
        return True
    return len(words) == 1 and _is_in(words[0], "logging_out")


def logs_in(text: str) -> bool:
    return " ".join(words_of(text)) in listed("logging_in")


def _sense_of_word(word: str) -> Sense:
    for name, sense in (("viewing", Sense.VIEWS), ("opening", Sense.OPENS), ("places", Sense.PLACE)):
        if _is_in(word, name):
            return sense
    entries = _entries(word)
    if not entries and _JOINED_VIEW.match(word):
        return Sense.VIEWS
    is_a_verb = word in entries.get("VERB", ())
    if word in listed("commands") or (is_a_verb and "NOUN" not in entries):
        return Sense.COMMAND
    if is_a_verb:
        return Sense.VERB_OR_NOUN
    if "NOUN" in entries:
        return Sense.PLACE if word not in entries["NOUN"] else Sense.NOUN
    if not entries:
        return Sense.UNKNOWN
    return Sense.NOUN if word.endswith("ing") else Sense.VERB_OR_NOUN


def _is_in(word: str, name: str) -> bool:
    if word in listed(name):
        return True
    return bool(_UNSPACED.match(word)) and any(
        word.startswith(known) or word.endswith(known) for known in listed(name) if _UNSPACED.match(known)
    )


@lru_cache(maxsize=4096)
def _entries(word: str) -> dict[str, tuple[str, ...]]:
    """Its parts of speech, each with the word's base forms. Letters and abbreviations are left out."""
    if len(word) < 3 or not word.isascii():
        return {}
    return lemmas_of(word)
