"""What a step did, as the difference between the pages before and after it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from parser_agent.core.observation import STORAGE, TOGGLES, WITHIN, Element, Observation, Write
from parser_agent.support.text_changes import around_the_difference
from parser_agent.support.volatile import mask

_SHOWN_STATES = ("checked", "selected", "pressed", "expanded", "invalid", "disabled")
_MOST_REORDERED = 8


class ControlChange(NamedTuple):
    label: str
    row: str
    before: str
    after: str

    def __str__(self) -> str:
        return f'{self.label}{f" ({self.row})" if self.row else ""}: "{self.before}" to "{self.after}"'


@dataclass(frozen=True)
class Effect:
    """What one action did.

    - `controls`: Each control whose value or state changed: its `label`, its `row`, and how it was `before` and
      `after`.
    - `appeared`, `went`: Lines of the page's text. One that differs only in a clock or a token is the same line.
    - `said`: Alerts, downloads, and messages that came and went.
    - `writes`: What it sent or would have, with what that would change, or what it saved in the browser's storage.
    - `reordered`: If the page's lines have only changed places: the first few of the new order, from where it differs.
    - `address`, `error`: The new address if there is one, and why the action failed if it did.
    """

    address: str | None
    controls: tuple[ControlChange, ...]
    appeared: tuple[str, ...]
    went: tuple[str, ...]
    said: tuple[str, ...]
    writes: tuple[Write, ...]
    error: str | None
    reordered: tuple[str, ...] = ()

    @classmethod
    def between(cls, before: Observation, after: Observation) -> "Effect":
        address = None if before.url == after.url else after.url
        controls = tuple(_control_changes(before, after))
        appeared, went = _lines_beyond(after, before, after.drift), _lines_beyond(before, after, after.drift)
        writes, reordered = (*after.writes, *after.stored), () if appeared or went else _new_order(before, after)
        return cls(address, controls, appeared, went, after.notices, writes, after.error, reordered)

    def lines(self) -> list[tuple[str, str]]:
        """Pairs of a kind, such as `changed` or `said`, and a text. What tells most comes first."""
        found = [("failed", self.error)] if self.error else []
        for write in without_keystrokes(self.writes, [change.after for change in self.controls]):
            found += lines_of(write)
        found += [("said", text) for text in self.said] + [("changed", str(change)) for change in self.controls]
        found += [("opened", self.address)] if self.address else []
        return found + [("appeared", line) for line in self.appeared] + [("went", line) for line in self.went]


def without_keystrokes(writes: Sequence[Write], typed: Collection[str | None]) -> list[Write]:
    """A field that is sent at each key is told by its last write, which holds the `typed` text."""
    if not any(value.strip('"') in typed for write in writes[-1:] for _, value in write.fields):
        return list(writes)
    return [one for one, after in pairwise((*writes, None)) if one and not (after and _goes_on(one, after))]


def _goes_on(one: Write, after: Write) -> bool:
    if (str(one), one.status, len(one.fields)) != (str(after), after.status, len(after.fields)) or one.changes:
        return False
    differing = [(old, new) for old, new in zip(one.fields, after.fields, strict=True) if old != new]
    if len(differing) != 1:
        return False
    (name, old), (new_name, new) = differing[0]
    return name == new_name and not old.isdecimal() and new.rstrip('"')[:-1] == old.rstrip('"')


def lines_of(write: Write) -> list[tuple[str, str]]:
    """The request, its changes if they are known, and its other fields."""
    if write.status is None:
        outcome = "held"
    elif write.refused:
        outcome = "refused"
    elif write.method in STORAGE:
        outcome = "saved"
    else:
        outcome = "sent"
    request = outcome, str(write)
    if write.changes is None:
        return [request, *(("field", f"{name} = {value}") for name, value in write.fields)]
    changes = [("data", f"{one}, with {one.content}" if one.content else str(one)) for one in write.changes]
    return [request, *changes, *(("field", f"{name} = {value}") for name, value in write.beside)]


def _lines_beyond(page: Observation, other: Observation, drift: tuple[str, ...]) -> tuple[str, ...]:
    """A line that differs only in a clock or a token is the same line."""
    own, others = (Counter(filter(None, one.text.split("\n"))) for one in (page, other))
    theirs = {mask(line) for line in others - own}
    return tuple(line for line in own - others if mask(line) not in theirs and line not in drift)


def _new_order(before: Observation, after: Observation) -> tuple[str, ...]:
    old, new = before.text.split("\n"), after.text.split("\n")
    if old == new or sorted(old) != sorted(new):
        return ()
    first = next(at for at, line in enumerate(new) if line != old[at])
    return tuple(new[first : first + _MOST_REORDERED])


def _control_changes(before: Observation, after: Observation) -> Iterator[ControlChange]:
    earlier = dict(zip(before.targets, before.elements, strict=True))
    # A row that prints its switch's state gives the switch another target. The page's shape then tells which it is.
    same_shape = [(e.role, e.name) for e in before.elements] == [(e.role, e.name) for e in after.elements]
    for at, (target, now) in enumerate(zip(after.targets, after.elements, strict=True)):
        was = earlier.get(target) or (before.elements[at] if same_shape and before.url == after.url else None)
        if was and (was.value, was.states) != (now.value, now.states) and _shown(was) != _shown(now):
            row = was.context.partition(WITHIN)[2] if "labelled_nearby" in was.states else was.context
            yield ControlChange(was.label or was.role, row, *around_the_difference(_shown(was), _shown(now)))


def _shown(element: Element) -> str:
    if element.role in TOGGLES:
        return "on" if "checked" in element.states else "off"
    return ", ".join(filter(None, (element.value, *(state for state in _SHOWN_STATES if state in element.states))))
