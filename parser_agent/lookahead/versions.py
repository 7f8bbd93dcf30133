"""Cells that hold versions or IPv4 addresses, in which 1.10 comes after 1.9."""

import re
from collections import defaultdict
from collections.abc import Sequence

from babel import Locale
from packaging.version import InvalidVersion, Version

from parser_agent.core.errors import InputError
from parser_agent.flows.model import StepFailed
from parser_agent.flows.quantities import quantity_in

_NAMED = re.compile(r"(?:[^\W\d]+ )*(v?\d\S*)", re.IGNORECASE)
_TWO_PARTS = re.compile(r"(\d+)\.(\d+)")


def versions_in(texts: Sequence[str]) -> list[Version] | None:
    """None unless one of them can be nothing else, as v2 and 1.9.0 cannot."""
    numbers = [_without_its_name(text) for text in texts]
    if not (sure := list(filter(_is_only_a_version, numbers))):
        return None
    try:
        return [Version(number) for number in numbers]
    except InvalidVersion as error:
        if not any("." in one for one in sure):
            return None  # V2 may be a shelf, as A7 is
        raise InputError(f"these versions cannot be compared ({error})") from error


def require_one_reading(texts: Sequence[str]) -> None:
    """A program that writes the decimal 3.10 also writes 3.90, so beside 3.9 it may well be a version."""
    numbers = dict.fromkeys(map(_without_its_name, texts))
    found = [one.groups() for number in numbers if (one := _TWO_PARTS.fullmatch(number))]
    fractions: defaultdict[str, list[str]] = defaultdict(list)
    for whole, fraction in found:
        fractions[whole].append(fraction)
    for whole, long in found:
        if not long.endswith("0"):
            continue
        for short in fractions[whole]:
            if len(long) > len(short) and long < short:
                raise InputError(f"{whole}.{long} is less than {whole}.{short} as a decimal, and more as a version")


def _without_its_name(text: str) -> str:
    return found[1] if (found := _NAMED.fullmatch(text)) else text


def _is_only_a_version(text: str) -> bool:
    if re.match(r"v\d", text, re.IGNORECASE):
        return True
    if not re.match(r"\d+\.\d+\.\d+(?![\d,])\S*$", text) or re.search(r"\b0\d", text):
        return False
    # German writes both dates and thousands with dots.
    try:
        quantity_in(text, Locale("de"))
    except StepFailed:
        return True
    return False
