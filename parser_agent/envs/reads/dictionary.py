"""Looks words up in lemminflect's tables. Its own reader takes half a second, in the way of a run's first step."""

import gzip
from functools import cache
from importlib.metadata import distribution
from pathlib import Path


def lemmas_of(word: str) -> dict[str, tuple[str, ...]]:
    """A lower-case word's parts of speech, each with its base forms."""
    table, found, start = _table(), {}, f"\n{word},"
    at = table.find(start)
    while at >= 0:
        end = table.index("\n", at + 1)
        _, part, forms = table[at:end].split(",")
        found[part.upper()] = tuple(forms.strip().split("/"))
        at = table.find(start, end)
    return found


@cache
def _table() -> str:
    """A later line overrides an earlier one."""
    folder = Path(str(distribution("lemminflect").locate_file("lemminflect/resources")))
    lines = gzip.decompress((folder / "lemma_lu.csv.gz").read_bytes()) + (folder / "lemma_overrides.csv").read_bytes()
    return f"\n{lines.decode()}\n"
