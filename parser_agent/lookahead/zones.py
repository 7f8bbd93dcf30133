"""The time zones that cells name after a time of day."""

import re
from collections.abc import Sequence
from datetime import timedelta

from parser_agent.core.errors import InputError

_OFFSET = re.compile(r" ?\(?(?:UTC|GMT)?([-+−])(\d\d?):?(\d\d)?\b")
_NAME = re.compile(r" ?\(?(Z|UTC|[A-Z]{1,3}T)\b")
Zone = timedelta | str


def zone_after(time: str, rest: str) -> Zone | None:
    if rest.startswith("-") and time.count(":") < 2:
        return None  # as in 9:00-10:00
    if found := _OFFSET.match(rest):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return offset if found[1] == "+" else -offset
    if found := _NAME.match(rest):
        return timedelta() if found[1] in ("Z", "UTC", "GMT") else found[1]
    return None


def offsets_of(zones: Sequence[Zone | None]) -> list[timedelta]:
    """What to take off each time. Nothing if one has no zone, or all show one place's clock."""
    offsets = [zone for zone in zones if isinstance(zone, timedelta)]
    if len(offsets) == len(zones):
        return offsets
    places = set(map(_place, zones))
    if None not in places and len(places) > 1:
        # IST, CST and others each stand for several offsets.
        name = next(zone for zone in zones if isinstance(zone, str))
        raise InputError(f"these times are of several zones, and {name} does not say how far it is from UTC")
    return [timedelta()] * len(zones)


def _place(zone: Zone | None) -> Zone | None:
    """The same for summer and winter time."""
    if zone == "BST":
        return timedelta()
    return re.sub("[SD]T$", "T", zone) if isinstance(zone, str) else zone
