"""Filters and orders, on cells as pages write them."""

from datetime import date

import pytest
from babel import Locale

from parser_agent import InputError
from parser_agent.lookahead.query import filtered, in_order


def rows_of(cells):
    return [{"A": cell} for cell in cells]


@pytest.mark.parametrize(
    "cells",
    [
        ["Jan 1, 2027 11:00 PM", "Jan 2, 2027 9:05 AM", "Jan 2, 2027 10:00 AM", "Jan 2, 2027 1:00 PM"],
        ["Jan. 2, 2027, midnight", "Jan. 2, 2027, 9 a.m.", "Jan. 2, 2027, noon", "Jan. 2, 2027, 1:30 p.m."],
        ["2027-01-02", "2027-01-02T09:00:00-05:00", "2027-01-02T09:00:00.5-05:00", "2027-01-02T10:00:00-05:00"],
        ["9 am", "noon", "12:30 PM", "1 pm"],
        ["9:30", "10:05", "75:00"],
        ["1st", "2nd", "3rd", "10th"],
        ["1 person", "3 people", "12 people"],
        ["-2h", "0", "250 ms", "3 s", "30m", "1 Day", "2 Weeks"],
        ["0 bytes", "512 B", "2 KB", "3 KiB", "1 MiB"],
        ["Yesterday 11:00 PM", "Today 9:05 AM", "Today 1:00 PM"],
        ["2 weeks ago", "3 days ago", "yesterday", "5 hours ago", "an hour ago", "just now"],
        ["45 s", "2 min", "1h 30m", "2 days"],
        ["1 day", "3 days", "12 days"],
        ["900 KB", "1.2 MB", "1 GB"],
        ["900", "1.2k", "3M"],
        ["0", "$9.50", "$1,200.00"],
        ["-3", "1e-05", "0.5", "2e+03"],
        ["Part 2", "Part 10"],
        ["3 items", "12 items"],
        ["Room 9 in the west wing", "Room 10 in the east wing", "Tower"],
        ["v1.2", "v1.9", "v1.10", "v2"],
        ["1.2.10", "1.9.0", "1.10", "2.0.0-beta.1", "2.0.0"],
        ["Python 3.9.1", "Python 3.10.0"],
        ["9.1.1.1", "10.0.0.9", "10.0.0.10"],
        ["1.10", "1.25", "1.90"],
        ["A1", "V2", "W10"],
        ["9h15", "9h45", "10 h 05"],
        ["2027-01-02T09:00:00+05:00", "2027-01-02T08:00:00Z", "2027-01-02T07:00:00-03:00"],
        ["Jan 3, 2027 1:00 AM GMT+9", "Jan 2, 2027 5:00 PM UTC"],
        ["Jan 2, 2027 9:00-17:00", "Jan 2, 2027 10:00-11:00"],
        ["2027-01-02 09:00 CET", "2027-07-02 08:30 CEST"],
        ["2027-01-02 09:00 GMT", "2027-07-02 08:30 BST"],
    ],
)
def test_a_column_is_sorted_by_what_its_cells_mean(cells):
    assert in_order(rows_of(["-", *reversed(cells)]), ["A"], "A", Locale("en")) == rows_of([*cells, "-"])


@pytest.mark.parametrize(
    ("locale", "cells"),
    [
        ("de", ["2 KB", "1.023 KB", "1,5 MB"]),
        ("de", ["999", "1.234", "1.234.567"]),
        ("de", ["28.12.2026", "2.1.2027", "1.2.27"]),
        ("de", ["1 Tag", "3 Tage", "2 Wochen"]),
        ("de", ["am 02.01.2027 09:00", "am 02.01.2027 12:30", "am 02.01.2027 15:00"]),
        ("ja", ["2027/01/02 午前9:00", "2027/01/02 午後3:00"]),
        ("es", ["9:00 a. m.", "3:00 p. m."]),
    ],
)
def test_a_column_is_read_in_its_page_s_language(locale, cells):
    assert in_order(rows_of(reversed(cells)), ["A"], "A", Locale(locale)) == rows_of(cells)


TIMES = ["Jan 1, 2027", "Jan 2, 2027 9:05 AM", "Jan 2, 2027 1:00 PM", "Jan 3, 2027"]


@pytest.mark.parametrize(
    ("cells", "condition", "kept"),
    [
        (TIMES, "A > 2027-01-02 10:00", TIMES[2:]),
        (TIMES, "A > 2027-01-02", TIMES[3:]),
        (TIMES, "A >= 2027-01-02", TIMES[1:]),
        (TIMES, "A <= 2027-01-02", TIMES[:3]),
        (TIMES, "A < 2027-01-02", TIMES[:1]),
        (TIMES, "A = 2027-01-02", TIMES[1:3]),
        (["900 KB", "1.2 MB"], "A > 1 MB", ["1.2 MB"]),
        (["3 days", "12 days"], "A > 5", ["12 days"]),
        (["3 days ago", "2 weeks ago"], "A < 1 week ago", ["2 weeks ago"]),
        (["0 available", "5 in stock"], "A > 3", ["5 in stock"]),
        (["$3.00 USD", "$5.00 USD", "Due today"], "A > 4 USD", ["$5.00 USD"]),
        (["-3 days", "1 week"], "A < 0 days", ["-3 days"]),
        (["Yesterday", "Today", "Tomorrow"], "A < today", ["Yesterday"]),
        (["2001-01-01", str(date.today())], "A >= today", [str(date.today())]),
        (["3.8", "3.9", "3.10"], "A > v3.9", ["3.10"]),
        (["1.10", "1.95"], "A > 1.9", ["1.95"]),
        (["9h15", "9h45"], "A > 9h15", ["9h45"]),
        (["2027-01-02 09:00 +05:00"], "A < 2027-01-02 05:00 UTC", ["2027-01-02 09:00 +05:00"]),
        (["2027-01-02 01:00 +05:00", "2027-01-01 23:00 -05:00"], "A >= 2027-01-02", ["2027-01-02 01:00 +05:00"]),
        (["$5 overdue", "$9 paid"], "A > 6", ["$9 paid"]),
    ],
)
def test_a_condition_keeps_the_right_rows(cells, condition, kept):
    assert filtered(rows_of(cells), ["A"], condition, Locale("en")) == rows_of(kept)


@pytest.mark.parametrize(
    ("cells", "condition", "fault"),
    [
        (["900 g", "2 kg"], "A > 5", "like units"),
        (["$5", "€9"], "A > 6", "like units"),
        (["5 €", "9 £"], "A > 6", "like units"),
        (["USD 5", "EUR 9"], "A > 6", "like units"),
        (["3 days", "2 weeks"], "A > 5", "like units"),
        (["3.9", "3.10"], "A > 3.8", "more as a version"),
        (["28.12.2026", "00.00.0000"], "A > 1.2.2026", "may be|no date"),
        (["v1.2", "build 7 of 9"], "A > v1", "versions cannot be compared"),
        (["9:00 EST", "8:00 PST"], "A > 8:30 EST", "several zones"),
        (["3m", "1y"], "A > 2w", "minutes or months"),
        (["08:00:00", "17:00:00"], "A > 09:00", "like units"),
        (["Jan 2, 2027", "7"], "A > 5", "two dates"),
        (["Jan 2, 2027"], "A > 2027-01-02 10:00", "no time of day"),
        (["Jan 2, 2027 10:00"], "A > 2027-01-02 25:00", "no time of day"),
    ],
)
def test_what_cannot_be_compared_says_why(cells, condition, fault):
    with pytest.raises(InputError, match=fault):
        filtered(rows_of(cells), ["A"], condition, Locale("en"))
