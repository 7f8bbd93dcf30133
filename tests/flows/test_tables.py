import pytest

from parser_agent import PlaywrightEnv
from parser_agent.flows.model import StepFailed
from parser_agent.flows.reading import records_of, table_with
from parser_agent.flows.tables import tables_in

HEAD = "<tr><th>Name<th>Size<th>Note"
ROWS = [["Bolt", "M4", "zinc"], ["Nut", "M5", "brass"], ["Pin", "M6", "steel"]]


def table(middle="<tr><td>Nut<td>M5<td>brass", head=HEAD, end=""):
    return f"<table>{head}<tr><td>Bolt<td>M4<td>zinc{middle}<tr><td>Pin<td>M6<td>steel{end}</table>"


def with_middle(*cells):
    return [ROWS[0], list(cells), ROWS[2]]


def grid(rows, more=""):
    cells = (
        ("columnheader" if at == 0 else "gridcell", row) for at, row in enumerate([["Name", "Size", "Note"], *rows])
    )
    body = "".join(
        f"<div role=row>{''.join(f'<div role={role}>{one}</div>' for one in row)}</div>" for role, row in cells
    )
    return f"<div role=grid {more}><div role=rowgroup>{body}</div></div>"


CASES = {
    "a line break": (table("<tr><td>Nut<td>M5<td>brass<br>plated"), with_middle("Nut", "M5", "brass plated")),
    "paragraphs": (table("<tr><td><p>Nut<td><p>M5<td><p>brass<p>plated"), with_middle("Nut", "M5", "brass plated")),
    "a column span": (table("<tr><td>Nut<td colspan=2>sold out"), with_middle("Nut", "sold out", "sold out")),
    "an empty last cell": (table("<tr><td>Nut<td>M5<td>"), with_middle("Nut", "M5", "")),
    "a short row": (table("<tr><td>Nut<td>M5"), with_middle("Nut", "M5", "")),
    "a bar": (table("<tr><td>Nut<td>M5<td>a | b"), with_middle("Nut", "M5", "a | b")),
    "controls": (table("<tr><th><a href=/n>N<b>ut</b></a><td><input value=M5><td>brass<i hidden>!</i>"), ROWS),
    "a row span": (
        table("<tr><td rowspan=2>Nut<td>M5<td>a<tr><td>M8<td>b"),
        [ROWS[0], ["Nut", "M5", "a"], ["Nut", "M8", "b"], ROWS[2]],
    ),
    "a section and a total": (
        table("<tr><td colspan=9>Nuts<tr><td>Nut<td>M5<td>brass", end="<tfoot><tr><td>All<td>3<td>"),
        ROWS,
    ),
    "two header rows": (table(head="<thead><tr><th rowspan=2>Name<th colspan=2>Part<tr><th>Size<th>Note<tbody>"), ROWS),
    "no header cells": (table(head="<tr><td>Name<td>Size<td>Note"), ROWS),
    "a hidden row": (table("<tr style=display:none><td>x<td>y<td>z<tr><td>Nut<td>M5<td>brass"), ROWS),
    "a nested table": (
        table("<tr><td>Nut<td>M5<td><table><tr><td>a<td>b<tr><td>c<td>d</table>"),
        with_middle("Nut", "M5", "a b c d"),
    ),
    "inside a layout": (f"<table><tr><td>Menu<td>{table()}</table>", ROWS),
    "a header apart": (f"<table><thead>{HEAD}</table>{table(head='')}", ROWS),
    "a grid": (grid(ROWS), ROWS),
    "a shadow root": (f"<div><template shadowrootmode=open>{table()}</template></div>", ROWS),
    "a frame": (f'<iframe srcdoc="{table()}"></iframe>', ROWS),
}


def extracted(env: PlaywrightEnv, fields, title=""):
    return records_of(table_with(tables_in(env.markup()), fields, title), fields)


@pytest.mark.parametrize("case", CASES)
def test_a_table_is_read_whole(browser, page_task, case):
    browser.reset(page_task(CASES[case][0]))
    assert [list(record.values()) for record in extracted(browser, ["name", "size", "note"])] == CASES[case][1]


def test_it_does_not_choose_between_tables_or_columns(browser, page_task):
    prices = "<table><tr><th>Net price<th>Gross price<tr><td>1<td>2</table>"
    browser.reset(page_task(f"<h2>In stock</h2>{table()}<h2>On order</h2>{table('')}{prices}"))
    with pytest.raises(StepFailed, match="'In stock' and 'On order'"):
        extracted(browser, ["name"])
    assert len(extracted(browser, ["name"], "on order")) == 2
    assert table_with(tables_in(browser.markup()), ["name"], "on ord") is None
    with pytest.raises(StepFailed, match="'Net price' or 'Gross price'"):
        extracted(browser, ["price"])


def test_pages_are_followed_when_asked_and_named_when_not(start, site):
    def page(request):
        number = int(request.query.get("n", 1))
        further = f"<a href='?n={number + 1}'>Next ›</a>" if number < 3 else "<button disabled>Next ›</button>"
        return f"<table><tr><th>Name<th>Size<tr><td>Part {number}<td>M{number}</table>{further}"

    site.routes["/"] = page
    flow = f"steps: [browse: '{site.url}', extract: {{fields: [name], as: parts%s}}]"
    found = {pages: start(flow % pages).wait() for pages in ("", ", pages: 2", ", pages: all")}
    assert "may lead to more records" in found.pop("").message
    assert [len(one.result["parts"]) for one in found.values()] == [2, 3]
    assert "nothing fits `next: zebra`" in start(flow % ", next: zebra").wait().message


def test_a_grid_that_draws_only_some_rows_is_no_whole(start, site):
    site.routes["/"] = grid(ROWS, "aria-rowcount=501")
    ended = start(f"steps: [browse: '{site.url}', extract: {{fields: [name], as: parts}}]").wait()
    assert ended.status == "failed" and "has 500 rows, and shows 3" in ended.message
