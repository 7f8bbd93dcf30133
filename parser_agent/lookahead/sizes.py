"""The sizes by which a column's cells compare. Different units are converted where that is exact, or else refused."""

import re
import unicodedata
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import NamedTuple

from babel import Locale
from babel.numbers import is_currency
from dateutil import parser

from parser_agent.core.errors import InputError
from parser_agent.dom_encoder.amounts import Amount, amounts_in, readings_of
from parser_agent.flows.model import StepFailed
from parser_agent.flows.quantities import date_in, number_in

_HALF_DAY = r"\s?[ap]\.?m\b\.?"
_TIME = re.compile(
    rf"(?<![\d:+.])(?<!:\d\d-)(?:\d\d?(?::\d\d){{1,2}}(?:\.\d+)?(?:{_HALF_DAY})?|\d\d?{_HALF_DAY})|\bnoon\b|\bmidnight\b",
    re.IGNORECASE,
)
_NAMED_TIMES = {"noon": "12:00", "midnight": "0:00"}
_SCIENTIFIC = re.compile(r"-?\d+(?:\.\d+)?e[-+]?\d+", re.IGNORECASE)
_LAST_MOMENT = timedelta(days=1, microseconds=-1)


class Size(NamedTuple):
    """A date with no time reaches over its whole day."""

    start: Decimal | float | datetime | time
    end: Decimal | float | datetime | time


class Written(NamedTuple):
    text: str
    locale: Locale | None


def has_a_size(text: str) -> bool:
    return any(map(str.isdecimal, text)) or bool(amounts_in(text)) or text.lower() in _NAMED_TIMES


def sizes_of(cells: Sequence[Written]) -> list[Size]:
    try:
        days = [date_in(_TIME.sub(" ", cell.text), cell.locale) for cell in cells]
        if all(days):
            return [_moment(day, cell.text) for day, cell in zip(days, cells, strict=True) if day]
        texts = [cell.text for cell in cells]
        if all(map(_TIME.fullmatch, texts)) and any(char.isalpha() for text in texts for char in text):
            return [Size(one, one) for one in map(_time_in, texts)]
        amounts = [amounts_in(text) for text in texts]
        if any(days) or _need_converting([one for own in amounts for one in own]):
            return [Size(one, one) for one in _converted(texts, amounts)]
        return [Size(one, one) for one in map(_number, cells)]
    except StepFailed as error:
        raise InputError(str(error)) from error


def _moment(day: date, text: str) -> Size:
    if found := _TIME.search(text):
        moment = datetime.combine(day, _time_in(found[0]))
        return Size(moment, moment)
    start = datetime.combine(day, time())
    return Size(start, start + _LAST_MOMENT)


def _time_in(text: str) -> time:
    try:
        return parser.parse(_NAMED_TIMES.get(text.lower(), text)).time()
    except ValueError as error:
        raise InputError(f"{text!r} is no time of day") from error


def _number(cell: Written) -> Decimal:
    return Decimal(cell.text) if _SCIENTIFIC.fullmatch(cell.text) else number_in(*cell)


def _need_converting(amounts: Sequence[Amount]) -> bool:
    return any(one.is_a_date or ":" in one.text for one in amounts) or len(set(map(_unit_of, amounts)) - {""}) > 1


def _unit_of(amount: Amount) -> str:
    """As it is written, but for a plural. A bare number has none, and takes the others'."""
    if _SCIENTIFIC.fullmatch(amount.found.string):
        return ""
    own = re.sub(r"[\d\s.,\-−]", "", amount.text).lower()
    return _currency_of(amount) or own.removesuffix("s") or own or " ".join(sorted(amount.trimmings - {")"}))


def _currency_of(amount: Amount) -> str:
    """A sign or a code, on either side."""
    text = amount.found.string
    signs = [char for char in text if unicodedata.category(char) == "Sc"]
    return " ".join(signs or filter(is_currency, re.findall(r"\b[A-Z]{3}\b", text)))


def _converted(texts: Sequence[str], amounts: Sequence[Sequence[Amount]]) -> list[float]:
    """Ages, durations, and sizes such as 2 MB."""
    for text, own in zip(texts, amounts, strict=True):
        if len(own) != 1:
            raise InputError(f"{text!r} does not hold just one number or date, so it cannot be compared")
    single = [own[0] for own in amounts]
    kinds = {(one.unit, one.trimmings, _currency_of(one)): text for one, text in zip(single, texts, strict=True)}
    if len(kinds) > 1:
        first, second, *_ = kinds.values()
        raise InputError(
            f"{first!r} cannot be compared with {second!r}: they must be two dates, or numbers with like units"
        )
    readings = readings_of(single, datetime.now())
    if len(readings) != 1:
        raise InputError(f"these can be read in several ways, or in none: {', '.join(map(repr, texts[:3]))}")
    return readings[0]
