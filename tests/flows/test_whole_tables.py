"""`extract` never returns a part of a table for the whole."""

import json

import pytest

from tests.envs.browser.test_right_steps import CASES, served

ITEMS = ["Bolt", "Clip", "Dowel", "Nail", "Rivet", "Screw", "Staple"]


@pytest.fixture
def extract(start):
    def run(url, **step):
        return start(json.dumps({"steps": [{"browse": str(url)}, {"extract": {"as": "found", **step}}]})).wait()

    return run


def test_pinned_columns_join_their_rows(extract):
    found = extract(CASES / "wide-grid.html", fields=["Team", "January"]).result["found"]
    assert [list(one.values()) for one in found] == [["Kitchen", "100"], ["Garden", "200"], ["Library", "300"]]


def test_a_column_that_is_not_drawn_is_named(extract):
    assert "7 more columns" in extract(CASES / "wide-grid.html", fields=["Team", "December"]).message


def test_a_pager_of_numbers_that_posts_back_is_followed(extract):
    with served("postback-grid") as task:
        assert [one["Item"] for one in extract(task.url, fields=["Item"], pages="all").result["found"]] == ITEMS


def stock(pager):
    def page(request):
        at = int(request.query.get("page", 1))
        rows = "".join(
            f"<tr><td><a href=/item>{ITEMS.index(one) + 1}</a><td>{one}" for one in ITEMS[3 * at - 3 : 3 * at]
        )
        return f"<table><tr><th>Id<th>Item{rows}</table>{pager(at)}"

    return page


def link(number, more=""):
    return f"<a href='/?page={number}' {more}>{number}</a> "


PAGERS = {
    "the present page is plain text": lambda at: "".join(f"{n} " if n == at else link(n) for n in (1, 2, 3)),
    "it is marked": lambda at: "".join(link(n, "aria-current=page" if n == at else "") for n in (1, 2, 3)),
    "all are alike": lambda _: "".join(map(link, (1, 2, 3))),
}


@pytest.mark.parametrize("pager", PAGERS)
def test_a_pager_of_numbers_is_told_from_a_column_of_ids(extract, site, pager):
    site.routes["/"] = stock(PAGERS[pager])
    assert [one["Item"] for one in extract(site.url, fields=["Item"], pages="all").result["found"]] == ITEMS


@pytest.mark.parametrize(
    ("pager", "step", "message"),
    [
        (PAGERS["all are alike"], {}, "give `pages: all`"),
        (lambda _: "Showing 1 to 3 of 7", {"pages": "all"}, "1 to 3 of 7"),
    ],
)
def test_it_fails_where_there_may_be_more(extract, site, pager, step, message):
    site.routes["/"] = stock(pager)
    outcome = extract(site.url, fields=["Item"], **step)
    assert outcome.status == "failed" and message in outcome.message


def test_a_rating_is_no_pager_and_nor_is_a_row_of_figures(extract, site):
    stars = "".join(f"<button aria-pressed={str(n == 3).lower()}>{n}</button>" for n in range(1, 6))
    site.routes["/"] = stock(lambda _: f"<p>{' | '.join(['1200'] * 20)} | 12%<p>Rate this report {stars}")
    assert len(extract(site.url, fields=["Item"]).result["found"]) == 3


def test_the_dots_after_a_pager_s_last_number_lead_on(extract, site):
    pagers = {1: f"1 {link(2)}", 2: f"{link(1)} 2 <a href='/?page=3'>...</a>", 3: f"{link(2)} 3"}
    site.routes["/"] = stock(pagers.get)
    assert len(extract(site.url, fields=["Item"], pages="all").result["found"]) == len(ITEMS)
