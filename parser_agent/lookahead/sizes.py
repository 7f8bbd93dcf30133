"""The sizes by which a column's cells compare. What cannot be compared for sure is refused."""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import NamedTuple

from babel import Locale
from babel.dates import get_period_names
from packaging.version import Version

from parser_agent.core.errors import InputError
from parser_agent.dom_encoder.amounts import amounts_in, readings_of
from parser_agent.flows.model import StepFailed
from parser_agent.flows.quantities import date_in, number_in
from parser_agent.lookahead.units import currency_of, measure_of, units_of
from parser_agent.lookahead.versions import require_one_reading, versions_in
from parser_agent.lookahead.zones import Zone, offsets_of, zone_after

_HALF_DAY = r"\s?[ap]\.?\s?m\b\.?"
_CLOCK = r"\d+(?::\d\d){1,2}(?:\.\d+)?"
_WITH_AN_H = r"\d\d? ?h ?\d\d(?! ?\w)"
_TIME = re.compile(
    rf"(?<![\d:+.])(?<!:\d\d-)(?:{_CLOCK}(?:{_HALF_DAY})?|\d\d?{_HALF_DAY}|{_WITH_AN_H})|\bnoon\b|\bmidnight\b",
    re.IGNORECASE,
)
_NAMED_TIMES = {"noon": time(12), "midnight": time()}
_SCIENTIFIC = re.compile(r"-?\d+(?:\.\d+)?e[-+]?\d+", re.IGNORECASE)
_SHORT = {"duration-second", "duration-hour"}
_LAST_MOMENT = timedelta(days=1, microseconds=-1)
Span = tuple[datetime, datetime]


class Size(NamedTuple):
    """A date with no time reaches over its whole day."""

    start: Decimal | datetime | Version
    end: Decimal | datetime | Version


class Written(NamedTuple):
    text: str
    locale: Locale | None


def has_a_size(text: str) -> bool:
    is_a_word_for_one = text.lower() in _NAMED_TIMES or any(one.text == text for one in amounts_in(text))
    return is_a_word_for_one or any(map(str.isdecimal, text))


def sizes_of(column: Sequence[Written], limit: Written | None = None) -> list[Size]:
    """That of the limit comes first."""
    cells, now = [limit, *column] if limit else column, datetime.now()
    if versions := versions_in([cell.text for cell in cells]):
        return [Size(one, one) for one in versions]
    require_one_reading([cell.text for cell in column])
    try:
        moments = [_moment(cell, now) for cell in cells]
        if any(moments):
            _require_alike(cells, [moment is None for moment in moments])
            return [Size(*ends) for ends in _in_one_zone(cells, [moment for moment in moments if moment])]
        has_times = any(_TIME.search(cell.text) for cell in cells)
        return [Size(one, one) for one in (_times(cells) if has_times else _numbers(cells))]
    except StepFailed as error:
        raise InputError(str(error)) from error


def _require_alike(cells: Sequence[Written], kinds: Sequence[object]) -> None:
    examples = dict(zip(kinds, cells, strict=True))
    if len(examples) > 1:
        first, second, *_ = (cell.text for cell in examples.values())
        raise InputError(f"{first!r} cannot be compared with {second!r}: they must be two dates, or have like units")


def _in_one_zone(cells: Sequence[Written], spans: Sequence[Span]) -> list[Span]:
    offsets = offsets_of([_zone_of(cell) for cell in cells])
    return [(start - offset, end - offset) for (start, end), offset in zip(spans, offsets, strict=True)]


def _zone_of(cell: Written) -> Zone | None:
    found = _TIME.search(cell.text)
    return zone_after(found[0], cell.text[found.end() :]) if found else None


def _moment(cell: Written, now: datetime) -> Span | None:
    rest = _TIME.sub(" ", cell.text)
    if day := date_in(rest, cell.locale):
        return _on(day, cell)
    if not (found := [one for one in amounts_in(rest) if one.is_a_date]):
        return None
    readings = readings_of(found, now)
    if len(found) > 1 or len(readings) != 1:
        raise InputError(f"{cell.text!r} does not say which day it is")
    moment = datetime.fromtimestamp(readings[0][0])
    is_a_day = found[0].found["date"] or found[0].text.lower() in ("today", "yesterday", "tomorrow")
    return _on(moment.date(), cell) if is_a_day else (moment, moment)


def _on(day: date, cell: Written) -> Span:
    if _TIME.search(cell.text):
        moment = datetime.combine(day, _time_in(cell))
        return moment, moment
    start = datetime.combine(day, time())
    return start, start + _LAST_MOMENT


def _times(cells: Sequence[Written]) -> Sequence[datetime | Decimal]:
    """Of day, or else lengths of time. 9:30 beside 1:02:00 may be in hours or in minutes."""
    _require_alike(cells, [bool(_TIME.search(cell.text)) for cell in cells])
    if not all(re.fullmatch(_CLOCK, cell.text) for cell in cells):
        return [start for start, _ in _in_one_zone(cells, [_on(date.today(), cell) for cell in cells])]
    _require_alike(cells, [cell.text.count(":") for cell in cells])
    parts = (enumerate(reversed(cell.text.split(":"))) for cell in cells)
    return [sum((Decimal(part) * 60**at for at, part in own), Decimal()) for own in parts]


def _time_in(cell: Written) -> time:
    (found, *_) = _TIME.findall(cell.text)
    if found.lower() in _NAMED_TIMES:
        return _NAMED_TIMES[found.lower()]
    hour, minute, second, *_ = (*map(Decimal, re.findall(r"\d+(?:\.\d+)?", found)), 0, 0)
    if hour <= 12 and (half := _half_of_the_day(cell)):
        hour = hour % 12 + 12 * (half == "pm")
    try:
        return time(int(hour), int(minute), int(second), int(second % 1 * 10**6))
    except ValueError as error:
        raise InputError(f"{found!r} is no time of day") from error


def _half_of_the_day(cell: Written) -> str | None:
    """Some languages put their word for it before the time."""
    if found := re.search(rf"\d({_HALF_DAY})", cell.text, re.IGNORECASE):
        return "pm" if "p" in found[1].lower() else "am"
    names = get_period_names("abbreviated", "format", cell.locale) if cell.locale else {}
    own = {half: names[half] for half in ("am", "pm") if names.get(half, half).lower() != half}
    return next((half for half, name in own.items() if name in cell.text), None)


def _numbers(cells: Sequence[Written]) -> list[Decimal]:
    """A bare number takes the unit that the others share."""
    priced = [cell for cell in cells if currency_of(cell.text)]
    if not any(all(currency in cell.text for cell in priced) for currency in {currency_of(one.text) for one in priced}):
        _require_alike(priced, [currency_of(cell.text) for cell in priced])
    units = [own for cell in cells for own in units_of(*cell)]
    if not units or (frozenset.intersection(*units) and not any(name.startswith("scale-") for name in units[0])):
        return [Decimal(cell.text) if _SCIENTIFIC.fullmatch(cell.text) else number_in(*cell) for cell in cells]
    if any({"duration-minute", "duration-month"} <= own for own in units) and not any(own & _SHORT for own in units):
        raise InputError('"m" may be minutes or months here, so these cannot be compared')
    measures = [measure_of(*cell) for cell in cells]
    sizes = [measure.size if measure else number_in(*cell) for cell, measure in zip(cells, measures, strict=True)]
    kinds = [
        measure.kind if measure else tuple(units_of(*cell)) or "scale"
        for cell, measure in zip(cells, measures, strict=True)
    ]
    # Nothing is nothing in any unit.
    some = [at for at, size in enumerate(sizes) if size]
    _require_alike([cells[at] for at in some], [kinds[at] for at in some])
    return sizes
