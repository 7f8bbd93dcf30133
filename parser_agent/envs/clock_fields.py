"""The fields that a server has filled in with its clock, as a form's "Published at" is."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from itertools import product

from dateutil.parser import parse

from parser_agent.envs.json_leaves import Field

_CLOCK = re.compile(r"(?:([\w ,./-]{6,20}?)(?:T|,? ))?\d{1,2}:\d\d(?::\d\d)?(?: ?[AP]M)?", re.IGNORECASE)
_OLDEST_PAGE = timedelta(minutes=10)
_ZONES = [timedelta(minutes=minutes) for minutes in range(-12 * 60, 14 * 60 + 1, 30)]


def without_clocks(fields: Sequence[Field], now: datetime) -> list[Field]:
    """Each time of the last few minutes is replaced by one placeholder, and so is its date in a field of its own."""
    values = {value for _, value in fields}
    clocks = {value: moment for value in values for moment in _moments_told_by(value, values, now)}
    told = {*clocks, *(moment.date().isoformat() for moment in clocks.values())}
    return [(name, "~" if value in told else value) for name, value in fields]


def _moments_told_by(value: str, values: set[str], now: datetime) -> Iterator[datetime]:
    if not (found := _CLOCK.fullmatch(value)):
        return
    utc, local = (now.astimezone(zone).replace(tzinfo=None) for zone in (UTC, None))
    for there, day_first in product((utc, local, *(utc + zone for zone in _ZONES)), (False, True)):
        try:
            moment = _read(value, there.date(), day_first)
        except (ValueError, OverflowError):
            return
        # Any appointment begins now in some zone, but it has no odd seconds. A duration has, but no date.
        is_a_clock_s = moment.second and (found[1] or moment.date().isoformat() in values)
        if (there in (utc, local) or is_a_clock_s) and timedelta() <= there - moment < _OLDEST_PAGE:
            yield moment


@lru_cache(maxsize=4096)
def _read(value: str, today: date, day_first: bool) -> datetime:
    """All zones share three dates, and a page's whole state brings the same times with each write."""
    return parse(value, default=datetime.combine(today, time()), dayfirst=day_first, ignoretz=True)
