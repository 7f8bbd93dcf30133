"""The units that cells are written in. Durations, sizes in bytes and scales such as "k" are converted."""

import re
import unicodedata
from collections import defaultdict
from decimal import Decimal
from functools import cache
from itertools import product
from typing import Literal, NamedTuple

from babel import Locale
from babel.numbers import is_currency
from babel.units import format_unit

from parser_agent.flows.quantities import number_in

_PART = r"(\d(?:[\d.,\u00a0\u202f]*\d)?) ?([^\W\d]+)\.?"
_MEASURED = re.compile(rf"[-−]?(?:{_PART},? ?)+")
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)")
_LENGTHS: tuple[Literal["long", "short", "narrow"], ...] = ("long", "short", "narrow")
_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800, "month": 2_629_800}
_FACTORS: dict[str, Decimal | int] = {
    "duration-millisecond": Decimal("0.001"),
    **{f"duration-{name}": seconds for name, seconds in _SECONDS.items()},
    "duration-year": 12 * _SECONDS["month"],
    **{f"digital-{name}byte": 1000**power for power, name in enumerate(("", "kilo", "mega", "giga", "tera"))},
    **{f"digital-{name}iB": 1024**power for power, name in enumerate("KMGT", 1)},
    "scale-k": 10**3,
    "scale-M": 10**6,
    "scale-bn": 10**9,
}
"""By the names of Unicode's locale data, where it has them. Of a word's readings the first counts, as for "m"."""


class Measure(NamedTuple):
    kind: str
    size: Decimal


def currency_of(text: str) -> str:
    """A sign, or else a code, on either side."""
    signs = [char for char in text if unicodedata.category(char) == "Sc"]
    return " ".join(signs or filter(is_currency, re.findall(r"\b[A-Z]{3}\b", text)))


def units_of(text: str, locale: Locale | None) -> list[frozenset[str]]:
    """For each part of a cell such as "1h 30m", the units that it may be in. Any other cell has none."""
    words = [word for _, word in re.findall(_PART, text)] if _MEASURED.fullmatch(text) else []
    units = [_units_called(word, locale) for word in words]
    return units if all(units) and not _ORDINAL.fullmatch(text) else []


def measure_of(text: str, locale: Locale | None) -> Measure | None:
    """None unless all its units are of one kind that is converted."""
    units = [next((name for name in _FACTORS if name in own), "") for own in units_of(text, locale)]
    kinds = {name.partition("-")[0] for name in units}
    if len(kinds) != 1 or not all(units):
        return None
    numbers = [number_in(digits, locale) for digits, _ in re.findall(_PART, text)]
    size = sum((number * _FACTORS[name] for number, name in zip(numbers, units, strict=True)), Decimal())
    return Measure(kinds.pop(), -size if text[0] in "-−" else size)


def _units_called(word: str, locale: Locale | None) -> frozenset[str]:
    names = _names(locale)
    spellings = (word, word.lower(), word.lower().removesuffix("s"))
    return frozenset(next((names[one] for one in spellings if one in names), ()))


@cache
def _names(locale: Locale | None) -> dict[str, set[str]]:
    names: defaultdict[str, set[str]] = defaultdict(set)
    for one in filter(None, (Locale("en"), locale)):
        for unit, length, count in product(one.unit_display_names, _LENGTHS, (1, 2, 5)):
            spelt = format_unit(count, unit, length, locale=one) if "-" in unit else ""
            if found := re.fullmatch(_PART, " ".join(spelt.split())):
                names[found[2]].add(unit)
    for name in _FACTORS:
        if name.startswith("scale-") or name.endswith("iB"):
            names[name.partition("-")[2]] = {name}
    return {word.lower(): units for word, units in names.items()} | names | {"KB": names["kB"], "K": names["k"]}
