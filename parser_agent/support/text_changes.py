"""A change to a long text, as the places where it differs."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

LONG = 200
"""Characters. A shorter text is shown whole."""
_CONTEXT = 30
_MOST_ALIGNED = 2000
"""More lines are aligned with difflib's faster, rougher matching."""


def hunks(before: str, after: str) -> Iterator[tuple[str, str, str]]:
    """Each place, such as "line 186", with what stood there and what does now."""
    old, new = before.split("\n"), after.split("\n")
    matcher = SequenceMatcher(None, old, new, autojunk=len(new) > _MOST_ALIGNED)
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        if kind != "equal":
            place = f"line {new_start + 1}" if len(old) + len(new) > 2 else ""
            yield place, *around_the_difference("\n".join(old[start:end]), "\n".join(new[new_start:new_end]))


def around_the_difference(one: str, other: str, longest: int = LONG) -> tuple[str, str]:
    """Two long texts without the start and the end that they share, but for a few words."""
    if max(len(one), len(other)) <= longest:
        return one, other
    same_start, same_end = _shared_ends(one, other)
    start, end = max(0, same_start - _CONTEXT), max(0, same_end - _CONTEXT)

    def part(text: str) -> str:
        return f"{'…' if start else ''}{text[start : len(text) - end]}{'…' if end else ''}"

    return part(one), part(other)


def _shared_ends(one: str, other: str) -> tuple[int, int]:
    """How many characters two texts have in common at their start, and of the rest at their end."""
    start = _shared_start(one, other)
    return start, _shared_start(one[start:][::-1], other[start:][::-1])


def _shared_start(one: str, other: str) -> int:
    shorter = min(len(one), len(other))
    return next((at for at in range(shorter) if one[at] != other[at]), shorter)


def cut_to(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest]}… ({len(text) - longest:,} more characters)"


class Part(NamedTuple):
    """A span within one line, with what stands around it there."""

    before: str
    old: str
    after: str
    new: str


def edited_part(old: str, new: str) -> Part | None:
    """The one span that must be replaced, if most of the text stays and the span is within a line."""
    start, end = _shared_ends(old, new)
    gone = old[start : len(old) - end]
    if old == new or 2 * (start + end) < len(old) or "\n" in gone or not old:
        return None
    before, after = old[:start].rpartition("\n")[2], old[len(old) - end :].partition("\n")[0]
    return Part(before, gone, after, new[start : len(new) - end])
