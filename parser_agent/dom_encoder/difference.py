"""How a page differs from the one that was expected, and whether that touches the next step.

A page is alive: times age, toasts come and go, counters run. Such a difference touches a step only if:

- The address, the status or the first heading is another, or a dialog has opened or closed.
- The step's control is gone, or has another row, value or state.
- The step writes, and a field of its form holds something else.
- The step writes, and a line near its control is gone or reads otherwise, or any line that has an amount of money.
- The step is an answer, and the page no longer shows that, or any line reads otherwise.

Two ways of telling one time, such as "now" and "a minute ago", are no difference. In a field they are, unless it is
disabled, since someone may have typed that time.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from parser_agent.core.action import Action, Target
from parser_agent.core.observation import TOGGLES, Element, Observation
from parser_agent.support.text_changes import around_the_difference, cut_to
from parser_agent.support.times import are_time_stamps, differ_only_in_times
from parser_agent.support.volatile import is_a_duration, mask, mask_url
from parser_agent.support.words import terms

_STATES = ("checked", "selected", "pressed", "expanded", "disabled")
_MONEY = re.compile(r"[$€£¥₹]\s?\d|\d\s?(?:[$€£¥₹]|(?:USD|EUR|GBP|CHF)\b)|\b(?:USD|EUR|GBP|CHF)\s?\d")
_NEAR_LINES = 8
_ALIKE = 0.5
"""Two lines that share so much are one line that has changed."""
_FEW_LINES = 3
_FEW_OF_ALL = 0.2
_LONGEST_SHOWN = 120
_MOST_PAIRED = 400
"""Pairs of lines that are compared in one run of differing lines."""


class _Edit(NamedTuple):
    """One side is empty for a line that came or went."""

    place: int
    """Among the expected page's lines."""
    was: str
    now: str

    def __str__(self) -> str:
        return _told(self.was, self.now)


class Difference:
    """`unanswered` is the page before the plan's first write. What a fork showed for want of answers may be gone."""

    def __init__(self, expected: Observation, seen: Observation, unanswered: Observation | None = None) -> None:
        self._expected, self._seen, self._lasting = expected, seen, unanswered or expected

    def __str__(self) -> str:
        """The first place where the two pages part."""
        return next(self._all(), "they differ only in times")

    def _all(self) -> Iterator[str]:
        yield from self._of_the_place()
        yield from map(str, self._edits)
        yield from self._of_controls()

    @property
    def drift(self) -> tuple[str, ...]:
        """The lines that only one of the pages has."""
        was, now = (Counter(page.text.split("\n")) for page in (self._expected, self._seen))
        return (*(was - now), *(now - was))

    @property
    def is_only_in_times(self) -> bool:
        return not any(self._all())

    @cached_property
    def is_slight(self) -> bool:
        """Whether it is the same page with a few other lines, so that a fork may stand in for it."""
        if self._seen.awaits_reply or any(self._of_the_place()) or any(self._of_controls()):
            return False
        return len(self._edits) <= max(_FEW_LINES, _FEW_OF_ALL * self._expected.text.count("\n"))

    def touching(self, action: Action, writes: bool) -> str | None:
        """The part of it that touches `action`, in words."""
        return next(self._touching(action, writes), None)

    def _touching(self, action: Action, writes: bool) -> Iterator[str]:
        yield from self._of_the_place()
        if action.kind == "stop" and action.value:
            yield from self._of_the_answer(action.value)
        target = action.target or self._focused()
        for one in filter(None, (target, action.to)):
            yield from self._of_the_target(one)
        if writes:
            acted_on = self._expected.element(target)
            yield from self._of_controls(in_form=acted_on.form if acted_on else None)
            yield from map(str, self._edits_around(acted_on))

    def _of_the_answer(self, answer: str) -> Iterator[str]:
        """It may itself be a time."""
        if answer in self._expected.text and answer not in self._seen.text:
            yield f"the page no longer shows {answer!r}"
        yield from (str(edit) for edit in self._edits if edit.was)

    def _focused(self) -> Target | None:
        page = self._expected
        return next((one for one, e in zip(page.targets, page.elements, strict=True) if "focused" in e.states), None)

    def _of_the_place(self) -> Iterator[str]:
        expected, seen = self._expected, self._seen
        if mask_url(expected.url) != mask_url(seen.url):
            yield _told(expected.url, seen.url)
        if (expected.status >= 400, expected.terminated) != (seen.status >= 400, seen.terminated):
            yield _told(*(f"status {page.status}{', ended' if page.terminated else ''}" for page in (expected, seen)))
        was, now = (next(iter(page.headings), "") for page in (expected, seen))
        if not self._tell_one_time(was, now):
            yield _told(was, now)
        if _has_a_dialog(expected) != _has_a_dialog(seen):
            yield _told(*("a dialog" if _has_a_dialog(page) else "" for page in (expected, seen)))

    def _of_the_target(self, target: Target) -> Iterator[str]:
        if (was := self._expected.element(target)) is None:
            return
        if (now := self._seen.element(target)) is None:
            namesakes = (e for e in self._seen.elements if (e.role, e.name) == (was.role, was.name))
            rows = [e.context for e in namesakes if e not in self._expected.elements]
            yield f"{was.label} is in another row: {_told(was.context, rows[0])}" if rows else f"{target} is gone"
        elif was.operable and not now.operable:
            yield f"{target} is {' and '.join(sorted(now.states & {'covered', 'disabled', 'external'}))}"
        elif not self._hold_the_same(was, now):
            yield f"{was.label}: {_told(_held(was), _held(now))}"
        elif _twins(self._expected, was) != _twins(self._seen, now):
            yield f"there are {_twins(self._seen, now)} of {target}, and there were {_twins(self._expected, was)}"

    def _of_controls(self, in_form: str | None = None) -> Iterator[str]:
        """The values and states of those that both pages have. With `in_form`, only of that form's fields."""
        now_by_target = dict(zip(self._seen_targets(), self._seen.elements, strict=True))
        for target, was in zip(self._expected.targets, self._expected.elements, strict=True):
            if in_form is not None and not (was.form == in_form and _is_a_field(was)):
                continue
            now = now_by_target.get(target) or (self._seen.element(target) if _is_a_field(was) else None)
            if now is None and _is_a_field(was):
                yield f"{target} is gone"
            elif now and not self._hold_the_same(was, now):
                yield f"{was.label}: {_told(_held(was), _held(now))}"

    def _seen_targets(self) -> Sequence[Target]:
        return self._seen.targets

    def _hold_the_same(self, was: Element, now: Element) -> bool:
        if self._may_tell_the_time(was):
            return self._tell_one_time(_held(was), _held(now))
        return _held(was) == _held(now)

    def _may_tell_the_time(self, control: Element) -> bool:
        return "disabled" in control.states

    def _edits_around(self, control: Element | None) -> Iterator[_Edit]:
        lines = self._expected.text.split("\n")
        places = [at for at, line in enumerate(lines) if control and line == control.label]
        namesakes = [e for e in self._expected.elements if control and e.label == control.label]
        if len(places) == len(namesakes) > 1:
            places = [at for at, other in zip(places, namesakes, strict=True) if other is control]
        for edit in self._edits:
            is_near = not places or any(abs(edit.place - at) <= _NEAR_LINES for at in places)
            # Another row's change is not this row's, which `_of_the_target` has compared.
            is_own = is_near and len(namesakes) <= 1
            has_money = bool(_MONEY.search(f"{edit.was} {edit.now}"))
            if (is_own and self._matters(edit)) or (has_money and (edit.was or is_own)):
                yield edit

    def _matters(self, edit: _Edit) -> bool:
        """A new line is a toast. So is one that a fork showed for want of an answer, unless that says otherwise."""
        if not edit.was or edit.was in self._lasting.text.split("\n"):
            return bool(edit.was)
        goes_on = edit.was.endswith(("…", "...")) or terms(edit.was) == terms(edit.now)
        return bool(edit.now) and not goes_on

    @cached_property
    def _edits(self) -> list[_Edit]:
        old, new = (page.text.split("\n") for page in (self._expected, self._seen))
        matcher = SequenceMatcher(None, mask(self._expected.text).split("\n"), mask(self._seen.text).split("\n"))
        runs = (run[1:] for run in matcher.get_opcodes() if run[0] != "equal")
        edits = (one for start, end, first, last in runs for one in _paired(start, old[start:end], new[first:last]))
        return [edit for edit in edits if not self._tell_one_time(edit.was, edit.now)]

    def _tell_one_time(self, was: str, now: str) -> bool:
        return differ_only_in_times(was, now)


class SamePathDifference(Difference):
    """Of two pages that the same actions led to, such as a recorded one and the real one.

    Nobody typed another time into a field, so that is the site's clock, as is any time stamp. Another "5 minutes" in a
    line or cell of its own is an age, and another title is a change of the site.
    """

    def _all(self) -> Iterator[str]:
        yield from super()._all()
        if not differ_only_in_times(self._expected.title, self._seen.title):
            yield _told(self._expected.title, self._seen.title)

    def _seen_targets(self) -> Sequence[Target]:
        """A control is known by its row, which may tell an age."""
        was, now = ([element.role for element in page.elements] for page in (self._expected, self._seen))
        has_only_aged = was == now and self._expected.text != self._seen.text and not self._edits
        return self._expected.targets if has_only_aged else self._seen.targets

    def _may_tell_the_time(self, control: Element) -> bool:
        return True

    def _tell_one_time(self, was: str, now: str) -> bool:
        return are_time_stamps(was, now) or differ_only_in_times(_without_ages(was), _without_ages(now))


def _without_ages(line: str) -> str:
    return " | ".join("an age" if is_a_duration(cell) else cell for cell in line.split(" | "))


def _paired(start: int, old: list[str], new: list[str]) -> Iterator[_Edit]:
    """Each old line with the first new one that is like it, or else with one that is left over."""
    is_long = len(old) * len(new) > _MOST_PAIRED
    if is_long and len(old) == len(new):
        yield from (_Edit(at, was, now) for at, (was, now) in enumerate(zip(old, new, strict=True), start))
        return
    left, unpaired = list(new), []
    for at, was in enumerate(old, start):
        if now := "" if is_long else next((line for line in left if _are_alike(was, line)), ""):
            left.remove(now)
            yield _Edit(at, was, now)
        else:
            unpaired.append((at, was))
    for at, was in unpaired:
        yield _Edit(at, was, left.pop(0) if left else "")
    yield from (_Edit(start, "", now) for now in left)


def _are_alike(one: str, other: str) -> bool:
    if differ_only_in_times(one, other):
        return True
    words, others = (re.sub(r"\d+", "0", text).split() for text in (one, other))
    return SequenceMatcher(None, words, others).ratio() >= _ALIKE


def _told(was: str, now: str) -> str:
    shown = (cut_to(text, _LONGEST_SHOWN) for text in around_the_difference(was, now, _LONGEST_SHOWN))
    return "expected {}, saw {}".format(*(repr(text) if text else "nothing" for text in shown))


def _has_a_dialog(page: Observation) -> bool:
    return any("dialog" in element.states for element in page.elements)


def _is_a_field(element: Element) -> bool:
    return element.role in TOGGLES or element.tag == "select" or "editable" in element.states


def _held(element: Element) -> str:
    return ", ".join(filter(None, (element.value, *(state for state in _STATES if state in element.states))))


def _twins(page: Observation, element: Element) -> int:
    """How many controls only their order tells from this one."""
    return sum((e.role, e.name, e.context) == (element.role, element.name, element.context) for e in page.elements)
