"""Whether two texts differ only in how they tell a time, as "now" and "a minute ago" do."""

import re
from datetime import date, datetime
from functools import lru_cache

from dateutil import parser

from parser_agent.support.volatile import mask

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b\.?"
_DAY = r"\d{1,2}(?:st|nd|rd|th|\.)?(?![\d:])"
_DATE = re.compile(
    rf"""\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?,?\ )?(
        \d{{4}}[-/]\d\d[-/]\d\d | \d{{1,2}}[./]\d{{1,2}}[./]\d{{2,4}}
      | {_MONTH}\ {_DAY}(?:,?\ \d{{4}})? | {_DAY}\ {_MONTH}(?:,?\ \d{{4}})?
    )(?:T[\d:.]+(?:Z|[+-]\d\d:?\d\d)?)?""",
    re.IGNORECASE | re.VERBOSE,
)
_NEAR = re.compile(r"\b(?:(?:just |right )?now|today|yesterday|last (?:week|month|year)|seconds ago)\b", re.IGNORECASE)
_ONE_TIME = re.compile(r"(?:\b(?:on|at) )?~(?:,? ?(?:at )?(?:~|(?:UTC|GMT|Z|[A-Z]{1,2}[SD]T)\b|[+-]\d{1,4}\b|[+-]~))*")
_TO_THE_SECOND = re.compile(r"\d:\d\d:(?!00)\d\d")
_LEAP_YEAR = datetime(2000, 1, 1)


def differ_only_in_times(one: str, other: str) -> bool:
    """Two dates that are spelt out must be the same day."""
    if one == other:
        return True
    if timeless(one) != timeless(other):
        return False
    days = zip(_DATE.findall(one), _DATE.findall(other), strict=False)
    return all(_are_the_same_day(first, second) for first, second in days)


def are_time_stamps(one: str, other: str) -> bool:
    """Whether they differ only in a time that is told to the second, on whatever day. Nobody plans such a time."""
    return bool(_TO_THE_SECOND.search(f"{one} {other}")) and timeless(one) == timeless(other)


@lru_cache(maxsize=16_384)
def timeless(text: str) -> str:
    return _ONE_TIME.sub("~", _NEAR.sub("~", mask(_DATE.sub("~", text))))


def _are_the_same_day(one: str, other: str) -> bool:
    """A date with no year fits any."""
    pairs = ((first, second) for first in _readings(one) for second in _readings(other))
    return any(
        (first.month, first.day) == (second.month, second.day)
        and (first.year == second.year or _LEAP_YEAR.year in (first.year, second.year))
        for first, second in pairs
    )


def _readings(text: str) -> set[date]:
    """Either number may be the day, unless the year comes first."""
    orders = (False,) if text[:4].isdecimal() else (False, True)
    try:
        return {parser.parse(text, default=_LEAP_YEAR, dayfirst=order).date() for order in orders}
    except (ValueError, OverflowError):
        return set()
