"""The conditions `sent` and `with`: what the last write was, and what it held."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from parser_agent.core.observation import Write


def values_in(write: Write) -> Iterator[tuple[str, str]]:
    """What it would change, where that is known, and else its fields."""
    if write.known_changes is None:
        yield from write.fields
    else:
        yield from ((change.path, change.after or change.before) for change in write.known_changes)


def unsent(pattern: str, wanted: Mapping[str, str], writes: Sequence[Write]) -> str | None:
    """`pattern` is a method and a path, in which * stands for anything. A wanted value may be part of a record's."""
    fitting = [write for write in writes if fnmatchcase(f"{write.method} {urlsplit(write.url).path}", pattern)]
    if not fitting:
        return f"the last write was not {pattern}, but {', '.join(map(str, writes)) or 'none at all'}"
    held = [pair for write in fitting for pair in values_in(write)]
    for name, text in wanted.items():
        found = [value for key, value in held if key == name]
        if not any(_flat(text) in (_flat(value), *map(_flat, value.split(" | "))) for value in found):
            return (
                f"{fitting[-1]} had {name} = {found[0][:80]!r}, not {text[:80]!r}"
                if found
                else f"{fitting[-1]} had no {name}"
            )
    return None


def _flat(text: str) -> str:
    return " ".join(text.split())
