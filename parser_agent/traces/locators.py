"""Playwright locators, as Python source, for the elements that live steps acted on."""

import json
from collections.abc import Mapping
from typing import Any

from parser_agent.core.action import Target
from parser_agent.core.observation import Element, Observation

_NO_ROLE = ("password", "file", "date", "time", "datetime-local", "month", "week", "color")
_LONGEST_NAME = 100


def literal(text: str) -> str:
    """A Python string in which nothing is code, and nothing that a terminal would obey."""
    return (
        '"'
        + "".join(json.dumps(c, ensure_ascii=False)[1:-1] if c.isprintable() else ascii(c)[1:-1] for c in text)
        + '"'
    )


def locator(page: Observation, target: Target, seen: Mapping[str, Any] | None) -> str:
    """By test id, role, label or text, within its row if it has twins. A CSS path is the last resort.

    `seen` is what the browser said of the element. The mock says nothing, and its pages are plain HTML.
    """
    element = page.element(target)
    assert element is not None
    seen = seen or {"has_role": True, "named_by": "text" if element.name else "", "frames": []}
    scope = "page" + "".join(f".frame_locator({literal(frame)})" for frame in seen["frames"])
    peers = [other for other in page.elements if other.frame == element.frame]
    if (test_id := element.attrs.get("data-testid")) and sum(e.attrs.get("data-testid") == test_id for e in peers) == 1:
        return f"{scope}.get_by_test_id({literal(test_id)})"
    twins = [other for other in peers if (other.role, other.name) == (element.role, element.name)]
    by_words = _by_words(page, element, seen, alone=len(twins) == 1)
    if by_words and len(twins) == 1:
        return scope + by_words
    if by_words and (row := seen.get("row")):
        rows = f".get_by_role({literal(row['role'])})" if row["role"] else f".locator({literal(row['css'])})"
        return f"{scope}{rows}.filter(has_text={literal(row['text'])}){by_words}"
    if "css" in seen:
        return f"{scope}.locator({literal(seen['css'])})"
    place = next(
        at
        for at, twin in enumerate(twins if element.name else [e for e in peers if e.role == element.role])
        if twin is element
    )
    return f"{scope}{by_words or f'.get_by_role({literal(element.role)})'}.nth({place})"


def _by_words(page: Observation, element: Element, seen: Mapping[str, Any], alone: bool) -> str | None:
    name, named_by = literal(element.name), seen["named_by"]
    if not named_by or len(element.name) > _LONGEST_NAME:
        return None
    if seen.get("through_label") or not seen["has_role"]:
        shown = page.text.split("\n").count(element.name)
        return f".get_by_text({name}, exact=True)" if shown == 1 or (shown and not alone) else None
    if element.attrs.get("type", "").lower() in _NO_ROLE:
        return f".get_by_label({name}, exact=True)" if named_by == "label" or "css" not in seen else None
    exact = {"exact": ", exact=True", "part": ""}.get(seen.get("by_role", "exact"))
    return None if exact is None else f".get_by_role({literal(element.role)}, name={name}{exact})"
