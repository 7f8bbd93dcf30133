"""Text as comparable terms, in any script."""

import re
import threading
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import snowballstemmer

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_WORD = re.compile(rf"([{_UNSPACED}]+)|((?:[^\W_{_UNSPACED}]|[\u0900-\u0dff])+)")
_ACCENTS = re.compile("[\u0300-\u036f]")
_JOINED = re.compile(r"\b(log|sign|check)[ -](in|out|up)\b|\b(e)-(mail)|\b(user) (name)\b")
_STOPWORDS = frozenset(
    """a an the and or of to in into on onto at by for from with as is are was were be been it its this that these
    those my me i you your our we us their them they he she his her then than so please do does can could should would
    will there here s t about which what who whom whose when where how many much has have had also only just""".split()  # noqa: SIM905
)
_stemmer = snowballstemmer.stemmer("english")
_stemming = threading.Lock()


def spelt_like(text: str, choices: Sequence[str]) -> list[str]:
    """The choices that are `text` as it stands. If there is none, those that are so once both are folded."""
    return [one for one in choices if one == text] or [one for one in choices if fold(one) == fold(text)]


def fold(text: str) -> str:
    """`text` without case, accents or extra white space."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
    return " ".join(text.casefold().split())


@lru_cache(maxsize=1 << 15)
def _stem(word: str) -> str:
    if not (word.isascii() and word.isalpha()):
        return word
    with _stemming:
        return str(_stemmer.stemWord(word))


def words(text: str) -> list[str]:
    """The words of `text`. A script with no spaces gives its pairs of neighbouring characters."""
    found: list[str] = []
    joined = _JOINED.sub(lambda match: "".join(part for part in match.groups() if part), fold(text))
    for run, word in _WORD.findall(joined):
        found.extend([word] if word else [run[i : i + 2] for i in range(max(1, len(run) - 1))])
    return found


@lru_cache(maxsize=1 << 15)
def terms(text: str) -> frozenset[str]:
    """The stems of the words that carry meaning."""
    return frozenset(_stem(word) for word in words(text) if word not in _STOPWORDS)


@lru_cache(maxsize=1 << 15)
def phrase(text: str) -> str:
    """The words of `text` between spaces, so that `phrase(a) in phrase(b)` matches whole words."""
    return f" {' '.join(words(text))} "


def printable(text: str) -> str:
    """Untrusted text on one line, with nothing that a terminal would obey."""
    return "".join(char if char.isprintable() else _escaped(char) for char in text)


def _escaped(char: str) -> str:
    return " " if char.isspace() else repr(char)[1:-1]
