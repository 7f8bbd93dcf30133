"""Dates and times, rewritten in the format that a field asks for."""

import re
from datetime import date, datetime

from dateutil import parser

from parser_agent.core.observation import Element
from parser_agent.support.dates import DATE, TIME

_NATIVE = {"date": "%Y-%m-%d", "month": "%Y-%m", "week": "%G-W%V", "time": "%H:%M", "datetime-local": "%Y-%m-%dT%H:%M"}
_TEMPLATE = re.compile(r"\b(?:dd?|mm?|yy(?:yy)?)(?:[-/. ]+(?:dd?|mm?|yy(?:yy)?)){1,2}\b|\bhh:mm\b", re.IGNORECASE)
_PARTS = {"d": "%d", "dd": "%d", "m": "%m", "mm": "%m", "yy": "%y", "yyyy": "%Y"}


def field_format(element: Element) -> str | None:
    """The field's own format, from its type or from a template such as DD/MM/YYYY in its words."""
    if native := _NATIVE.get(element.attrs.get("type", "").lower()):
        return native
    template = _TEMPLATE.search(f"{element.attrs.get('placeholder', '')} | {element.label} | {element.value}")
    if template is None:
        return None
    text = template[0].lower()
    return "%H:%M" if text == "hh:mm" else re.sub("[a-z]+", lambda part: _PARTS[part[0]], text)


def rewrite(text: str, layout: str) -> list[str]:
    """`text` in that layout. A date such as 01/02/2030 gives both of its readings, for the search to choose from."""
    # Without a day in it, a value is not a date; without a clock, not a time.
    if ("%H" in layout and not TIME.search(text)) or (layout != "%H:%M" and not DATE.search(text)):
        return []
    year_first = re.match(r"\d{4}", text)
    day_first = "." in text or layout.startswith("%d")
    readings = []
    for order in (False,) if year_first else (day_first, not day_first):
        try:
            readings.append(
                parser.parse(text, dayfirst=order, default=datetime(date.today().year, 1, 1)).strftime(layout)
            )
        except (ValueError, OverflowError):
            continue
    return list(dict.fromkeys(readings))


def dates_in(goal: str, layout: str) -> dict[str, tuple[int, int]]:
    """The goal's dates or times in that layout, each with the span that it comes from."""
    days, clocks = list(DATE.finditer(goal)), list(TIME.finditer(goal))
    sources = [(one[0], one.span()) for one in (*days, *clocks)]
    if layout == _NATIVE["datetime-local"]:
        sources = [(f"{day[0]} {clock[0]}", day.span()) for day in days for clock in clocks]
    return {written: span for text, span in sources for written in rewrite(text, layout)}
