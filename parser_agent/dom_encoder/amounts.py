"""The numbers and dates in a cell, so that records can be compared by them.

Numbers are read as English writes them, unless only a decimal comma fits the whole column. A date such as 03/04/2027,
or one with no year, keeps each of its readings.
"""

import contextlib
import re
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import product
from typing import NamedTuple

from babel.numbers import NumberFormatError, parse_decimal
from dateutil import parser

from parser_agent.support.dates import DATE, MONTH, TIME
from parser_agent.support.words import terms

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800, "mo": 2_629_800, "y": 31_557_600}
_UNIT = r"(?:s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|w|wks?|weeks?|mos?|months?|y|yrs?|years?)\b"
_SPAN = re.compile(rf"(\d+(?:\.\d+)?|\ban?\b)\s?({_UNIT})", re.IGNORECASE)
_SPANS = rf"(?<![\w.,$€£¥])(?:(?:\d+(?:\.\d+)?\s?|an? ){_UNIT},? ?)+"
_DURATION = re.compile(_SPANS)
_DAYS = {"just now": 0, "today": 0, "yesterday": -1, "tomorrow": 1}
_MOMENT = re.compile(
    rf"(?P<ago>{_SPANS}ago\b)|(?P<ahead>\bin {_SPANS})|\b(?P<day>{'|'.join(_DAYS)})\b"
    rf"|(?P<date>{DATE.pattern}(?:,? (?:at )?{TIME.pattern})?)",
    re.IGNORECASE,
)
_SCALES = {"k": 1e3, "K": 1e3, "M": 1e6, "bn": 1e9, "KB": 1e3, "kB": 1e3, "MB": 1e6, "GB": 1e9, "TB": 1e12}
_NUMBER = re.compile(
    r"(?<![\w.:/-])(?P<minus>[-−])?(?P<currency>[$€£¥]\s?)?(?P<late_minus>[-−])?"
    r"(?:(?P<clock>\d+(?::\d\d)+)|(?P<digits>\d{1,3}(?:[ \u00a0\u202f]\d{3})+(?:,\d+)?(?!\d)|\d+(?:[.,]\d+)*))"
    rf"(?:\s?(?P<scale>{'|'.join(_SCALES)})\b)?"
)
_FIRST_YEAR = 1000
"""An earlier one stands for no date at all."""
_AFTER_A_NUMBER = re.compile(r"\s?[^\W\d]+|\)")


class Amount(NamedTuple):
    """A number, a duration or a moment, as it is written."""

    found: re.Match[str]

    @property
    def text(self) -> str:
        return self.found[0].strip(", ")

    @property
    def is_a_date(self) -> bool:
        return self.found.re is _MOMENT

    @property
    def unit(self) -> str:
        """Only amounts with the same one compare. A plain number has none."""
        if self.found.re is _NUMBER:
            return "bytes" if (self.found["scale"] or "").endswith("B") else (self.found["currency"] or "").strip()
        return "date" if self.is_a_date else "duration"

    @property
    def trimmings(self) -> frozenset[str]:
        """What may change a number's size and is not read: the word after it, such as "kg" or "PM", or a bracket."""
        after = _AFTER_A_NUMBER.match(self.found.string, self.found.end()) if self.found.re is _NUMBER else None
        return (terms(after[0]) or frozenset({after[0].strip()})) if after else frozenset()


def amounts_in(text: str) -> list[Amount]:
    found: list[re.Match[str]] = []
    for pattern in (_MOMENT, _DURATION, _NUMBER):
        found += pattern.finditer(text)
        text = pattern.sub(lambda one: "~" * len(one[0]), text)
    return sorted(map(Amount, found), key=lambda one: one.found.start())


def readings_of(amounts: Sequence[Amount], now: datetime) -> list[list[float]]:
    """Their sizes, for each way of writing that fits them all. Those of dates and durations are in seconds."""
    units = {one.unit for one in amounts}
    if units == {"date"}:
        ways = product((False, True), repeat=2)
        dates = ([_moment(one, now, *way) for one in amounts] for way in ways)
        readings = (tuple(one.timestamp() for one in reading if one) for reading in dates if all(reading))
        return list(map(list, dict.fromkeys(readings)))
    if units == {"duration"}:
        return [[_seconds(one.text) for one in amounts]]
    if (units & {"date", "duration", "bytes"} and len(units) > 1) or len(units - {""}) > 1:
        return []
    for locale in ("en", "de"):
        with contextlib.suppress(NumberFormatError):
            return [[_number(one, locale) for one in amounts]]
    return []


def period_of(text: str, dates: Sequence[float], now: datetime) -> tuple[float, float] | None:
    """Where a bound for these dates begins and ends: a day, a month, a year, or an age such as "30 days"."""
    if _DURATION.fullmatch(text):
        sides = {date > now.timestamp() for date in dates}
        moment = now.timestamp() + (1 if True in sides else -1) * _seconds(text)
        return (moment, moment) if len(sides) == 1 else None
    found = _MOMENT.fullmatch(text)
    if found and not found["date"] and (day := _moment(Amount(found), now, is_day_first=False)):
        start = day.replace(hour=0, minute=0, second=0, microsecond=0) if found["day"] else day
        return start.timestamp(), start.timestamp() + (_SECONDS["d"] - 1 if found["day"] else 0)
    years = {datetime.fromtimestamp(date).year for date in dates}
    is_a_date = DATE.search(text) or re.fullmatch(rf"\d{{4}}|{MONTH}", text, re.IGNORECASE)
    if not is_a_date or (len(years) > 1 and not re.search(r"\d{4}", text)):
        return None
    try:
        # What the text does not say is taken from the default, so the two show how far it reaches.
        starts, ends = (
            {parser.parse(text, default=default, dayfirst=is_day_first).timestamp() for is_day_first in orders}
            for orders in [(False,) if text[:4].isdecimal() else (False, True)]
            for default in (datetime(min(years), 1, 1), datetime(min(years), 12, 31, 23, 59, 59))
        )
    except (ValueError, OverflowError):
        return None
    return (min(starts), min(ends)) if len(starts) == 1 else None


def _number(amount: Amount, locale: str) -> float:
    found = amount.found
    if found["clock"]:
        return float(sum(int(part) * 60**at for at, part in enumerate(reversed(found["clock"].split(":")))))
    digits = "".join(found["digits"].split())
    is_grouped = {"en": ",", "de": "."}[locale] in digits
    # Only a group's place is checked strictly, since that also refuses a trailing zero.
    parse_decimal(digits.partition({"en": ".", "de": ","}[locale])[0], locale, strict=is_grouped)
    size = float(parse_decimal(digits, locale)) * _SCALES.get(found["scale"], 1)
    return -size if found["minus"] or found["late_minus"] else size


def _moment(amount: Amount, now: datetime, is_day_first: bool, is_near: bool = False) -> datetime | None:
    """None if it cannot be written in that order. With no year it is in this one, or with `is_near` in the nearest."""
    found = amount.found
    if found["day"]:
        return now + timedelta(_DAYS[found["day"].lower()])
    if not found["date"]:
        span = timedelta(seconds=_seconds(found[0]))
        return now - span if found["ago"] else now + span
    numbers = re.match(r"(\d\d?)[/.-](\d\d?)[/.-]", found[0])
    if numbers and (int(numbers[2 if is_day_first else 1]) > 12 or ("." in numbers[0] and not is_day_first)):
        return None
    try:
        years = (now.year, now.year - 1, now.year + 1) if is_near else (now.year,)
        order = is_day_first and bool(numbers)
        moments = [parser.parse(found[0], dayfirst=order, default=datetime(year, 1, 1)) for year in years]
        nearest = min(moments, key=lambda one: abs(one - now))
        return nearest if nearest.year >= _FIRST_YEAR else None
    except (ValueError, OverflowError):
        return None


def _seconds(spans: str) -> float:
    seconds = 0.0
    for count, unit in _SPAN.findall(spans.lower()):
        seconds += (1 if count.isalpha() else float(count)) * _SECONDS["mo" if unit.startswith("mo") else unit[0]]
    return seconds
