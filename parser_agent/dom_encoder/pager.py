"""The control that leads to a list's next page, and what the page says of the list's length."""

import re
from collections.abc import Iterator
from itertools import groupby

from parser_agent.core.action import Target
from parser_agent.core.observation import Element, Observation
from parser_agent.support.words import fold

_NEXT = ("next", "next page", "go to next page", "load more", "show more", "›", ">", "→", "»")
"""In order: beside a "›", a "»" leads to the last page."""
_PREVIOUS = ("previous", "prev", "previous page", "go to previous page", "‹")
_NUMBERED = re.compile(r"(?:(?:go to )?page )?(\d+)")
_ONLY_NUMBERS = re.compile(r"[\d\s|.…\[\]()]+")
_RANGE = re.compile(r"\b(\d[\d,]*)\s?(?:-|–|to)\s?(\d[\d,]*) (?:of|out of) (\d[\d,]*)\b")
_PAGE_OF = re.compile(r"\bpage (\d+) (?:of|/) (\d+)\b")


def next_page(page: Observation, turns: int = 0) -> Target | None:
    """`turns` is how many pages were turned before this one."""
    controls = [(one, e) for one, e in zip(page.targets, page.elements, strict=True) if e.role in ("link", "button")]
    for wanted in _NEXT:
        for target, element in controls:
            if wanted == (fold(element.name).strip(" ›>→»") or element.name.strip()):
                return None if _is_off(page, element) else target
    return _next_number(page, turns)


def _next_number(page: Observation, turns: int) -> Target | None:
    """In a pager that has only numbers. Its present page is the one that cannot be pressed, or is marked."""
    for numbers in reversed(list(_runs_of_numbers(page))):
        controls = _controls_of(page, numbers)
        if not controls:
            continue
        present = [one for one in numbers if one not in controls or _is_marked(page, page.elements[controls[one]])]
        if not present and all(_is_a_link(page.elements[at]) for at in controls.values()):
            present = [turns + 1]
        if len(present) == 1:
            following = (
                controls[present[0] + 1] if present[0] + 1 in controls else _more_numbers(page, max(controls.values()))
            )
            return None if following is None else page.targets[following]
    return None


def _more_numbers(page: Observation, last: int) -> int | None:
    """The "..." that follows a pager's last number, and leads to the next ones."""
    names = [element.name for element in page.elements[last + 1 : last + 2]]
    return last + 1 if names in (["..."], ["…"]) else None


def _runs_of_numbers(page: Observation) -> Iterator[list[int]]:
    """Rising numbers, mostly by one, with no other text between them. A column of ids has its rows' other cells."""
    for is_a_run, lines in groupby(page.text.split("\n"), lambda line: bool(_ONLY_NUMBERS.fullmatch(line))):
        numbers = [int(one) for line in lines for one in re.findall(r"\d+", line)] if is_a_run else []
        # A last row's own numbers may stand just before the pager.
        start = max((at for at in range(1, len(numbers)) if numbers[at] <= numbers[at - 1]), default=0)
        if any(number + 1 in numbers[start:] for number in numbers[start:]):
            yield numbers[start:]


def _controls_of(page: Observation, numbers: list[int]) -> dict[int, int]:
    """Each number's place among the elements: of the last controls in a row that have only these numbers."""
    named = ((at, _NUMBERED.fullmatch(fold(e.name))) for at, e in enumerate(page.elements) if "guessed" not in e.states)
    own = [(at, int(found[1])) for at, found in named if found and int(found[1]) in numbers]
    controls: dict[int, int] = {}
    for at, number in reversed(own):
        if controls and (number >= min(controls) or min(controls.values()) - at > len(numbers)):
            break
        controls[number] = at
    return controls


def _is_marked(page: Observation, element: Element) -> bool:
    """A row of buttons with one pressed may be a rating."""
    words = {*element.states, *element.hint.split()}
    if words & {"disabled", "current"} or "aria-current" in element.attrs or element.attrs.get("href") == page.url:
        return True
    return bool(words & {"selected", "pressed", "active"}) and (_is_a_link(element) or bool(words & {"page", "pager"}))


def _is_a_link(element: Element) -> bool:
    return element.role == "link" or "navigation" in element.states


def has_an_earlier_page(page: Observation) -> bool:
    """By the page's own words, or by a control that leads back."""
    for line in map(fold, page.text.split("\n")):
        if found := _RANGE.search(line) or _PAGE_OF.search(line):
            return int(found[1].replace(",", "")) > 1
    back = (one for one in page.elements if (fold(one.name).strip(" ‹<←«") or one.name.strip()) in _PREVIOUS)
    return any(one.role in ("link", "button") and not _is_off(page, one) for one in back)


def _is_off(page: Observation, control: Element) -> bool:
    return "disabled" in control.states or "disabled" in control.hint.split() or control.attrs.get("href") == page.url


def says_there_is_more(page: Observation, rows: int) -> str | None:
    """The page's own words, such as "1 to 10 of 57", if they say that its `rows` records are not the last."""
    for line in map(fold, page.text.split("\n")):
        if found := _RANGE.search(line):
            first, last, total = (int(number.replace(",", "")) for number in found.groups())
            if last - first + 1 == rows and last < total:
                return found[0]
        if (found := _PAGE_OF.search(line)) and int(found[1]) < int(found[2]):
            return found[0]
    return None
