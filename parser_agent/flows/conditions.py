"""The conditions of `verify`, `wait_for`, `if` and `repeat_until`, and the pages that need a person."""

import operator
import re
from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from babel import Locale

from parser_agent.core.observation import Observation
from parser_agent.flows.model import StepFailed
from parser_agent.flows.quantities import quantity_in
from parser_agent.support.words import fold

_CAPTCHA = re.compile(
    r"not a robot|(?:verify|prove|confirm) (?:that )?you(?: a|['’])re (?:a )?human|are you (?:a )?(?:human|robot)"
    r"|(?:solve|complete|enter) the captcha",
    re.IGNORECASE,
)
_ORDERS = {"above": operator.gt, "below": operator.lt, "after": operator.gt, "before": operator.lt}
LOGGING_IN = re.compile(r"\b(?:log|sign)[ -]?(?:in|on)\b|password|\{\{\w+\}\}", re.IGNORECASE)


def unmet(
    given: Mapping[str, str], page: Callable[[], Observation], locales: Mapping[str, Locale | None]
) -> str | None:
    """The first part of a condition that does not hold. `locales` says how each part's text is written."""
    if "shows" in given and not shows(page(), given["shows"]):
        return f'the page does not show "{given["shows"]}"'
    if "lacks" in given and shows(page(), given["lacks"]):
        return f'the page shows "{given["lacks"]}"'
    if "url" in given and not re.search(given["url"], page().url):
        return f"the address {page().url} does not match {given['url']}"
    tests: dict[str, Callable[[str, str], bool]] = {
        "equals": lambda value, other: value.strip() == other.strip(),
        "contains": lambda value, other: fold(other) in fold(value),
        **{name: partial(_compares, name, locales["value"], locales.get(name)) for name in _ORDERS},
    }
    failed = (name for name, test in tests.items() if name in given and not test(given["value"], given[name]))
    return next((f"{given['value'][:80]!r} fails `{name}: {given[name][:80]}`" for name in failed), None)


def shows(page: Observation, text: str) -> bool:
    """As whole words, so that "saved" is not found in "unsaved"."""
    shown = fold(" ".join((page.title, page.text, *page.notices)).replace(" | ", " "))
    pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", fold(text))))
    return bool(pattern) and re.search(rf"(?<![a-z0-9])(?:{pattern})(?![a-z0-9])", shown) is not None


def _compares(test: str, own: Locale | None, other_s: Locale | None, value: str, other: str) -> bool:
    left, right = quantity_in(value, own), quantity_in(other, other_s)
    if type(left) is not type(right) or (test in ("before", "after") and not isinstance(left, date)):
        raise StepFailed(f"`{test}` cannot compare {left} with {right}: they must be two numbers or two dates")
    return bool(_ORDERS[test](left, right))


def wall(page: Observation, logs_in: bool) -> str | None:
    """`logs_in` says that the flow has steps of its own for a login."""
    controls = " ".join(f"{e.label} {e.frame} {e.hint}" for e in page.elements if e.role != "link")
    if _CAPTCHA.search(f"{page.title} {controls} {page.text[:600]}") or "captcha" in controls.lower():
        return f"{page.url} shows a captcha"
    asks = any(e.is_password and not e.value and e.operable for e in page.elements)
    if (
        asks
        and not logs_in
        and LOGGING_IN.search(" ".join((page.title, *page.headings[:1], page.url.partition("?")[0])))
    ):
        return f"{page.url} asks for a login"
    return None
