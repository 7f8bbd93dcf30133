"""Tables and cards as records, and the amounts in them."""

from datetime import datetime

import pytest

from parser_agent import Task
from parser_agent.core.observation import Observation
from parser_agent.dom_encoder.amounts import amounts_in, period_of, readings_of
from parser_agent.dom_encoder.lists import lists_in
from tests.support import click

NOW = datetime(2031, 3, 10, 12)
TABLE = """<nav><ul><li><a href=/a>Loans</a><li><a href=/b>Members</a></ul></nav><h1>Loans</h1>
<table><thead><tr><th><th>Tool<th>Note<th>Fee<th>Deposit<th>Actions</thead>
<tr><td><input type=checkbox><td><a href=/1>Ladder</a><div>3 m</div><td><td>$4.50<td>$1,200<td><button>Return</button>
<tr><td colspan=6>Overdue</td>
<tr><td><input type=checkbox><td><a href=/2>Saw</a><td>Blunt<td>$12.00<td><td><button>Return</button>
<tr><td><input type=checkbox><td><a href=/3>Rake</a><td><td><td>$30<td><button>Return</button></table>"""
CARD = "<div class=key><div>AB</div><div>{}</div><div>Made {} · Used {}</div><button>Revoke</button></div>"
CARDS = "<h2>Keys</h2>" + CARD.format("Backup", "2 May 2030", "3d ago") + CARD.format("Deploy", "9 Jan 2031", "today")


def check_the_table(page):
    (loans,) = lists_in(page)
    assert (loans.title, loans.columns) == ("Loans", ("Tool", "Note", "Fee", "Deposit"))
    assert loans.records == (
        ("Ladder · 3 m", "", "$4.50", "$1,200"),
        ("Saw", "Blunt", "$12.00", ""),
        ("Rake", "", "", "$30"),
    )
    assert {one.caption: list(one.amounts) for one in loans.measures} == {
        "Fee: $4.50": [0, 1],
        "Deposit: $1,200": [0, 2],
    }
    assert loans.name_of(0) == "Ladder"


def test_a_cell_stays_under_its_header_beside_empty_cells_and_cells_of_two_lines(encoder):
    page = encoder.encode_html(TABLE).observation
    check_the_table(page)
    assert Observation.from_json(page.to_json()).rows == page.rows


@pytest.mark.browser
def test_a_browser_reads_the_same_table(browser, site):
    site.routes = {"/": TABLE}
    check_the_table(browser.reset(Task(site.url, "Look.")))


@pytest.mark.browser
def test_a_large_table_is_whole_when_its_rows_are_kept_from_the_last_reading(browser, site):
    rows = "".join(f"<tr><td>Tool {at}<td><td>{at}<td><b>kg</b>" for at in range(700))
    button = "<button onclick=\"this.after(document.createElement('p'), 'Counted')\">Count</button>"
    site.routes = {"/": f"{button}<table><tr><th>Tool<th>Note<th>Weight<th>Unit{rows}</table>"}
    first = browser.reset(Task(site.url, "Look."))
    second = browser.step(click(first, "Count"))
    assert "Counted" in second.text and len(lists_in(first)[0].records) == 700
    assert lists_in(second) == lists_in(first)


def test_cards_have_a_measure_for_each_caption(encoder):
    (keys,) = lists_in(encoder.encode_html(CARDS).observation)
    assert [keys.name_of(at) for at in range(2)] == ["Backup", "Deploy"]
    assert [one.caption for one in keys.measures] == ["Made 2 May 2030", "Used 3d ago"]


def test_a_record_with_a_namesake_takes_another_cell_and_one_with_a_double_has_no_name(encoder):
    names = [
        "Saw<td>North",
        "Saw<td>South",
        *(f"{one}<td>East" for one in ("Rake", "Rake", "Hoe", "Axe", "Fork", "Pick")),
    ]
    (tools,) = lists_in(encoder.encode_html(f"<table><tr><th>Tool<th>Shed<tr><td>{'<tr><td>'.join(names)}").observation)
    assert [tools.name_of(at) for at in (0, 2, 4)] == ["Saw, North", "", "Hoe"]


@pytest.mark.parametrize(
    "rising",
    [
        ["$999.90", "$1,250.00", "$25K", "$1.5M"],
        ["-3", "0", "12.5"],
        ["9,50 €", "1.234,50 €"],
        ["870 KB", "2.4 MB"],
        ["36s", "1m", "3m 5s", "2 hours"],
        ["9:59", "10:01", "1:00:00"],
        ["20 Jan 2030", "4w ago", "about 3 days ago", "yesterday", "an hour ago", "in 2 days"],
        ["Feb 3", "March 1, 2031 9:00 AM", "2031-03-01 17:30"],
        ["13/01/2031", "02/03/2031"],
    ],
)
def test_amounts_are_ordered_as_a_person_would(rising):
    readings = readings_of([amounts_in(text)[0] for text in rising], NOW)
    assert readings and all(reading == sorted(set(reading)) for reading in readings)


def test_a_date_that_reads_two_ways_keeps_both_and_other_currencies_do_not_compare():
    month_first, day_first = readings_of(amounts_in("01/02/2031, 02/01/2031"), NOW)
    assert month_first == day_first[::-1] != day_first
    assert readings_of(amounts_in("$5 and £4"), NOW) == []


@pytest.mark.parametrize(
    ("bound", "start", "end"),
    [
        ("2030", "2030-01-01", "2030-12-31 23:59:59"),
        ("February 2031", "2031-02-01", "2031-02-28 23:59:59"),
        ("3 March", "2031-03-03", "2031-03-03 23:59:59"),
        ("2031-02-03", "2031-02-03", "2031-02-03 23:59:59"),
        ("7 days", "2031-03-03 12:00", "2031-03-03 12:00"),
    ],
)
def test_a_bound_for_dates_is_the_whole_period_that_it_names(bound, start, end):
    dates = [datetime(2031, 1, 5).timestamp()]
    assert period_of(bound, dates, NOW) == tuple(datetime.fromisoformat(one).timestamp() for one in (start, end))


def test_a_bound_that_could_mean_two_periods_is_none():
    past, future = datetime(2030, 1, 5).timestamp(), datetime(2031, 6, 1).timestamp()
    assert [period_of(bound, [past, future], NOW) for bound in ("7 days", "3 March", "02/03/2031", "lately")] == [
        None
    ] * 4
