from datetime import date
from decimal import Decimal

import pytest
from babel.dates import format_date
from babel.localedata import locale_identifiers
from babel.numbers import format_currency, get_territory_currencies
from hypothesis import given
from hypothesis import strategies as some

from parser_agent.flows.model import StepFailed
from parser_agent.flows.quantities import date_in, locale_of, quantity_in

LOCALES = some.sampled_from(["en_US", "en_GB", "de", "de_CH", "fr", "es", "pt_BR", "nl", "sv", "ru", "en_IN", "ja"])


@given(some.decimals(-(10**9), 10**9, places=2), LOCALES)
def test_money_is_read_as_its_locale_writes_it(amount, locale):
    assert quantity_in(f"Total: {format_currency(amount, 'EUR', locale=locale)}", locale_of(locale)) == amount


@given(some.dates(date(2000, 1, 1), date(2099, 1, 1)), LOCALES, some.sampled_from(["short", "medium", "long"]))
def test_a_date_is_read_as_its_locale_writes_it(day, locale, length):
    assert quantity_in(format_date(day, length, locale), locale_of(locale)) == day


@pytest.mark.slow
def test_no_locale_s_money_or_date_is_misread():
    dates_read = 0
    for name in sorted(set(locale_identifiers()) - {"tok", "tok_001"}):  # Toki Pona groups digits in pairs
        locale = locale_of(name)
        for currency in ("USD", "CHF", "BRL", *get_territory_currencies(locale.territory or "")[:1]):
            for style in ("standard", "accounting"):
                for amount in (Decimal("-1234.50"), Decimal("1234567.25")):
                    text = format_currency(
                        amount, currency, None, locale, False, style, numbering_system="default"
                    )  # fmt: skip
                    if "(" in text:
                        with pytest.raises(StepFailed, match="as accounts write it"):
                            quantity_in(text, locale)
                    else:
                        assert quantity_in(text, locale) == amount, (name, text)
        for day in (date(2026, 4, 15), date(2011, 12, 10)):
            for length in ("short", "medium", "long") if name not in ("en", "en_Dsrt", "en_Shaw") else ():
                read = date_in(format_date(day, length, locale), locale)
                assert read in (day, None), (name, length)
                dates_read += read is not None
    assert dates_read > 0.9 * 6 * len(locale_identifiers())
    assert date_in("26/04/15", locale_of("ja")) == date(2026, 4, 15)


@pytest.mark.parametrize(
    ("text", "language", "meant"),
    [
        ("1.234,50 €", None, "1234.5"),
        ("1.234,50 €", "en", "1234.5"),
        ("1.234", "de", "1234"),
        ("1.234", "en", "1.234"),
        ("0.125", None, "0.125"),
        ("1 234 567", None, "1234567"),
        ("12,5 °C", None, "12.5"),
        ("12 mi", "en", "12"),
        ("CHF-5.20", "de_CH", "-5.2"),
        ("SKU-12", "en", "12"),
        ("-$5.00", None, "-5"),
        ("-R$ 1.234,50", None, "-1234.5"),
        ("-US$5.00", "en", "-5"),
        ("-CHF 5.00", None, "-5"),
        ("kr-5,00", None, "-5"),
        ("R-12", "en", "12"),
        ("Inbox (3)", "en", "3"),
        ("CO2: 410 ppm", "en", "410"),
    ],
)
def test_a_number_with_one_reading(text, language, meant):
    assert quantity_in(text, locale_of(language)) == Decimal(meant)


@pytest.mark.parametrize(
    ("text", "language", "both"),
    [
        ("1.234", None, "1.234 or 1234"),
        ("$1,234", "x-unknown", "1.234 or 1234"),
        ("03/04/2027", "en", "2027-03-04 or 2027-04-03"),
        ("3 items for 120", "en", "3 and 120"),
        ("1,5 Mio. €", "de", "1.5 or 1500000"),
        ("1,5 Mio. €", None, "1.5 or 1500000"),
        ("3万", "en", "3 or 30000"),
        ("(5,00 USD)", "de", "5.00 or, as accounts write it, -5.00"),
        ("26/04/15", None, "2015-04-26 or 2026-04-15"),
        ("($20.00)", "en", "20.00 or, as accounts write it, -20.00"),
    ],
)
def test_two_readings_are_both_named(text, language, both):
    with pytest.raises(StepFailed, match=both):
        quantity_in(text, locale_of(language))


@pytest.mark.parametrize(
    ("page", "top", "said"),
    [
        ("<p>Total: 1.234,50 €", "", "fails `below: 100`"),
        ("<html lang=de><p>Total: 1.234 €", "", "fails `below: 100`"),
        ("<p>Total: 1.234 €", "", "may be 1.234 or 1234"),
        ("<html lang=de><p>Total: 1.234 €", "locale: en\n", None),
    ],
)
def test_a_flow_reads_by_its_own_language_or_the_page_s(start, site, page, top, said):
    site.routes["/"] = page
    steps = f"[browse: '{site.url}', read: {{what: total, as: total}}, verify: {{value: '${{total}}', below: 100}}]"
    ended = start(f"{top}steps: {steps}", schema={"properties": {"total": {"type": "number"}}}).wait()
    assert said in ended.message if said else (ended.status, ended.result) == ("done", {"total": 1.234})
