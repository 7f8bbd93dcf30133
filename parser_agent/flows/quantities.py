"""Numbers, money and dates in a page's text, by its language. Where two readings are possible it takes neither.

A variable keeps the page's own text. That is read as a number or a date only by `above`, `below`, `before` and `after`,
and for a result's schema. The flow's `locale` says how it is written, or else the `lang` of the page or table that it
came from. If a text can be read in two ways, the step fails and names both.

- `1.234,50 €`, with the locale any, or none: 1234.5
- `-$5.00`, `-CHF 5.00`, `-R$ 5,00`, with the locale any, or none: -5
- `1.234`, with the locale `de`: 1234
- `1.234`, with the locale `en`: 1.234
- `1.234`, with the locale none: Fails: 1.234 or 1234.
- `3 items for 120`, with the locale any: Fails: it holds two numbers.
- `1,5 Mio. €`, with the locale `de`: Fails: 1.5 or 1500000. So does `2k`. Such words are known in the locale's language
  and in twelve widely read ones.
- `($20.00)`, `(20,00 USD)`, with the locale any: Fails: accounts write -20 that way.
- `2027-04-03`, `3 April 2027`, with the locale any, or none: 3 April 2027. Months are known in English and in the
  locale's language.
- `03/04/2027`, with the locale `en-GB`: 3 April 2027
- `03/04/2027`, with the locale `en-US`: 4 March 2027
- `26/04/15`, with the locale `ja`: 15 April 2026
- `03/04/2027`, with the locale `en`, or none: Fails: English alone does not say which comes first.

Currencies, units and times of day are ignored, and nothing is converted. A year of two digits is one from 2000 to 2099.
In the flow itself, a bare number such as `below: 99.5` always has a decimal point. Any other text there follows
`locale`, or else English. `before: 2027-04-03` means the same everywhere.
"""

import contextlib
import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.dates import get_date_format, get_month_names
from babel.numbers import NumberFormatError, get_decimal_symbol, get_group_symbol, is_currency, parse_decimal

from parser_agent.flows.model import StepFailed
from parser_agent.support.words import fold

_GAP = "[ \u00a0\u202f'’]"
_NUMBER = re.compile(
    rf"(?P<digits>\d{{1,3}}(?:{_GAP}\d{{3}}(?!\d))+(?:[.,]\d+)?|(?:(?<![^\s\-−–+(:$€£¥])[.,])?\d+(?:[.,٫٬⹁،]\d+)*)"
    r"(?P<after>[-−](?![\w-])|\s?[^\W\d]+)?"
)
_MINUS = re.compile("[-−–]")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069]")
_LONGEST_SYMBOL = 5
_WITH_LETTERS = ("sv", "da", "pl", "cs", "hu", "id", "ms", "es_PE")
_CONVENTIONS = ("en", "de", "hi")
"""Between them: 1,234.5, 1.234,5 and 1,23,456.5."""
_WIDELY_READ = ("de", "fr", "es", "it", "pt", "nl", "pl", "ru", "ja", "zh", "ko")
_ISO_DATE = re.compile(r"(?<!\d)(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)(?!\d)")
_NUMERIC_DATE = re.compile(r"(?<![\d.,])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d?)(?!\d|[.,]\d)")


def locale_of(language: str | None) -> Locale | None:
    """None for a tag that says nothing known."""
    for tag in (language or "", (language or "").replace("_", "-").partition("-")[0]):
        with contextlib.suppress(ValueError, UnknownLocaleError):
            return Locale.parse(tag.replace("-", "_"))
    return None


def quantity_in(text: str, locale: Locale | None) -> Decimal | date:
    return date_in(text, locale) or number_in(text, locale)


def number_in(text: str, locale: Locale | None) -> Decimal:
    text = _DIRECTION_MARKS.sub("", text)
    everything = list(_NUMBER.finditer(text))
    # The 2 of "CO2" is no number, unless there is no other, as in "EUR2".
    found = [one for one in everything if not text[: one.start()][-1:].isalpha()] or everything
    if not found:
        raise StepFailed(f"{text[:80]!r} holds no number")
    if len(found) > 1:
        raise StepFailed(
            f"{text[:80]!r} holds several numbers, {found[0]['digits']} and {found[1]['digits']}: read just one"
        )
    digits, after = found[0]["digits"], (found[0]["after"] or "").strip()
    readings = set(_readings(digits, locale)) if locale else set()
    readings = readings or {one for name in _CONVENTIONS for one in _readings(digits, Locale(name))}
    if not readings:
        raise StepFailed(f"{digits} is written as no number is")
    if readings - {min(readings)}:
        raise StepFailed(f"{digits} may be {min(readings)} or {max(readings)}: give a `locale`, such as en or de")
    before, behind = text[: found[0].start()], text[found[0].end("digits") :]
    number = -min(readings) if after in ("-", "−") or _has_a_minus(text, before, behind, locale) else min(readings)
    if (scale := _scales(locale).get(after)) and not (locale and after in locale.currency_symbols.values()):
        raise StepFailed(f"{text[:80]!r} may be {number} or {number * scale:f}")
    if _is_in_brackets(before, digits, behind, locale):
        raise StepFailed(f"{text[:80]!r} may be {number} or, as accounts write it, {-number}")
    return number


def _has_a_minus(text: str, before: str, behind: str, locale: Locale | None) -> bool:
    """It stands beside the digits, or on the other side of their currency. That of "INV-10" is none."""
    if (last := behind.strip())[-1:] in ("-", "−") and _is_a_currency(last[:-1], locale):
        return True
    *earlier, between = _MINUS.split(before)
    if not earlier:
        return False
    ahead = before[: -len(between) - 1]
    is_apart = not ahead[-1:].isalnum() and not ahead.endswith((".", ","))
    if not between.strip():
        last_words = ahead.split()[-2:]
        return is_apart or any(_is_a_currency(one, locale) for one in (last_words[-1], "".join(last_words)))
    if is_apart and _is_a_currency(between, locale):
        return True
    if is_apart and not between[0].isspace() and len(between.split()) == 1:
        raise StepFailed(f"{text[:80]!r} may be negative: {between.strip()} is no known currency")
    return False


def _is_in_brackets(before: str, digits: str, behind: str, locale: Locale | None) -> bool:
    """With a currency or a fraction, as accounts write a loss. "Inbox (3)" is a count."""
    (outside, opens, first), (last, closes, rest) = before.rpartition("("), behind.partition(")")
    inside = [part for part in (first, last) if part.strip()]
    if not (opens and closes) or not all(_is_a_currency(part, locale) for part in inside):
        return False
    if inside:
        return True
    return _is_a_currency(rest, locale) if rest.strip() else not digits.isdecimal() or _is_a_currency(outside, locale)


def _is_a_currency(text: str, locale: Locale | None) -> bool:
    text = "".join(text.split())
    has_a_sign = any(unicodedata.category(char) == "Sc" for char in text) and len(text) <= _LONGEST_SYMBOL
    return has_a_sign or (bool(text) and (text in _symbols(locale) or is_currency(text)))


@cache
def _symbols(locale: Locale | None) -> frozenset[str]:
    """Those of currencies that are made of letters. Another language's single letter is likelier a prefix."""
    own = list(locale.currency_symbols.values()) if locale else []
    others = [one for name in _WITH_LETTERS for one in Locale.parse(name).currency_symbols.values() if len(one) > 1]
    return frozenset("".join(_DIRECTION_MARKS.sub("", symbol).split()) for symbol in (*own, *others))


def _readings(digits: str, locale: Locale) -> Iterator[Decimal]:
    """None, or the one that this locale gives. A group must stand where it would put one."""
    group, point = get_group_symbol(locale), get_decimal_symbol(locale)
    whole, _, fraction = re.sub(_GAP, group, digits.replace("٬", group).replace("٫", point)).partition(point)
    with contextlib.suppress(NumberFormatError):
        if not fraction or fraction.isdecimal():
            is_grouped = group in whole
            number = parse_decimal(
                "".join(str(int(c)) if c.isdecimal() else c for c in whole) or "0", locale, strict=is_grouped
            )
            if is_grouped or not whole or whole.isdecimal():
                yield Decimal(f"{number}.{fraction}") if fraction else number


@cache
def _scales(locale: Locale | None) -> dict[str, int]:
    """The words that multiply a number, such as "K" and "Mio."."""
    found = {"k": 1000, "bn": 10**9}
    own = (Locale("en"), locale)
    for one in filter(None, (*map(Locale, _WIDELY_READ), *own)):
        for by_size in (sizes for plurals in one.compact_decimal_formats.values() for sizes in plurals.values()):
            for size, form in by_size.items():
                word = re.search(r"[^\W\d]+", form.pattern)
                # Another language's short word may be a unit here, as "mi" is.
                if word and (one in own or len(word[0]) > 2 or not word[0].isascii()):
                    found[word[0]] = int(size) // 10 ** (form.pattern.count("0") - 1)
    return found


def date_in(text: str, locale: Locale | None) -> date | None:
    text = _DIRECTION_MARKS.sub("", text)
    # English alone does not say whether the day or the month comes first.
    order = _order_of(locale) if locale and (locale.language != "en" or locale.territory) else None
    if found := _ISO_DATE.search(text):
        year, second, third = map(int, found.groups())
        is_turned = order == "ydM" and "-" not in found[0]
        return _one(text, [(year, third, second) if is_turned else (year, second, third)])
    if found := _NUMERIC_DATE.search(text):
        numbers = found[1], found[3], found[4]
        if order and (usual := _as_ordered(numbers, order)) and _dates([usual]):
            return _one(text, [usual])
        others = ["dMy", "Mdy"] if locale and (order is None or order[0] != "y") else ["dMy", "Mdy", "yMd"]
        return _one(text, [reading for one in others if (reading := _as_ordered(numbers, one))])
    months = _months_in(text, locale)
    rest = re.findall(r"(?<![\d:])\d+(?![\d:])", text)
    days, years = ([int(one) for one in rest if len(one) in sizes] for sizes in ((1, 2), (4,)))
    if months and len(days) == 1 == len(years):
        return _one(text, [(years[0], month, days[0]) for month in sorted(months)])
    return None


def _order_of(locale: Locale) -> str:
    """Such as "dMy"."""
    pattern = re.sub("'[^']*'", "", get_date_format("short", locale).pattern)
    return "".join(dict.fromkeys(re.findall("[yMd]", pattern)))


def _as_ordered(numbers: tuple[str, ...], order: str) -> tuple[int, ...] | None:
    parts = dict(zip(order, numbers, strict=True))
    if len(parts["y"]) not in (2, 4) or len(parts["d"]) > 2:
        return None
    return int(parts["y"]) + (2000 if len(parts["y"]) == 2 else 0), int(parts["M"]), int(parts["d"])


def _dates(readings: list[tuple[int, ...]]) -> list[date]:
    found = set()
    for reading in readings:
        with contextlib.suppress(ValueError):
            found.add(date(*reading))
    return sorted(found)


def _one(text: str, readings: list[tuple[int, ...]]) -> date:
    if not (dates := _dates(readings)):
        raise StepFailed(f"{text[:80]!r} is no date of the calendar")
    if len(dates) > 1:
        raise StepFailed(f"{text[:80]!r} may be {dates[0]} or {dates[1]}: give a `locale`, such as en-GB or en-US")
    return dates[0]


def _months_in(text: str, locale: Locale | None) -> set[int]:
    """One month's name may hold another's, so the longest is taken first."""
    names, text, found = _months(locale), fold(text), set()
    for name in sorted(names, key=len, reverse=True):
        text, count = re.subn(rf"(?<![^\W\d]){re.escape(name)}(?![^\W\d])", " ", text) if name in text else (text, 0)
        found |= {names[name]} if count else set()
    return found


@cache
def _months(locale: Locale | None) -> dict[str, int]:
    found = {"sept": 9}
    for one in filter(None, (Locale("en"), locale)):
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                names = get_month_names(width, context, one)
                found |= {fold(name).rstrip("."): n for n, name in names.items() if not any(map(str.isdecimal, name))}
    return found
