"""`read`."""

import re
from urllib.parse import urlencode

import pytest

from parser_agent import InputError
from tests.lookahead.sites import click, serve_parts

VIRTUAL = """<h1>Runs</h1><div id=box style="height:200px;overflow:auto"><ul id=list style="height:2400px;margin:0;position:relative"></ul></div>
<script>
const draw = () => {
  const first = Math.floor(box.scrollTop / 20), shown = Array.from({length: 12}, (_, at) => first + at).filter(at => at < 120);
  list.innerHTML = '<li>120 runs' + shown.map(at => `<li style="position:absolute;top:${at * 20}px;display:flex;gap:9px"><div>Run ${at}</div><div>${at % 7 ? 'Done' : 'Pruned'}</div>`).join('');
};
box.onscroll = draw; draw();
</script>"""


def test_a_table_is_counted_and_filtered_through_its_pages(tools, site):
    serve_parts(site, 120)
    assert tools.read(count=True) == 'The table "Parts": 120 rows on 12 pages.'
    said = tools.read(where=["shelf = a", "Price > 11,000"], columns=["Name", "Price"], sort="-Price", limit=2)
    assert said.split("\n") == [
        'The table "Parts": 120 rows on 12 pages, of which 4 match.',
        'Columns: "Name | Price"',
        '"Part 120 | $12,000.50"',
        '"Part 117 | $11,700.50"',
    ]
    assert tools.read(where=["Part 11"], count="Shelf").split("\n")[1:] == ['5 "C"', '3 "A"', '3 "B"']
    assert '"Part 1 |' in tools.observe() and site.writes == []


def test_a_list_that_draws_only_what_is_in_sight_is_scrolled_through(tools, site):
    site.routes = {"/": VIRTUAL}
    assert tools.read(where=["= Pruned"], count=True) == 'The table "120 runs": 120 rows, of which 18 match.'


def test_a_part_of_a_table_is_given_only_when_asked_for(tools, site):
    serve_parts(site)
    assert tools.read(pages=2, count=True).startswith('Only a part of the table "Parts": 20 rows')
    tools.attempt([click("Next")])
    with pytest.raises(InputError, match="not the table's first page"):
        tools.read(trial=1, count=True)
    site.routes["/"] = "<table><tr><th>A<th>B<tr><td>a<td>b<tr><td>c<td>d</table><p>Showing 1 to 2 of 9"
    tools.open()
    with pytest.raises(InputError, match="1 to 2 of 9"):
        tools.read(table="")


def test_a_date_that_can_be_read_in_two_ways_needs_a_locale(tools, site):
    site.routes = {"/": "<table><tr><th>Job<th>Due<tr><td>Dig<td>03/04/2027<tr><td>Sow<td>-</table>"}
    with pytest.raises(InputError, match="give a `locale`"):
        tools.read(where=["Due < 2027-04-01"])
    assert "1 match" in tools.read(where=["Due < 2027-04-01"], locale="en-US")
    assert "0 match" in tools.read(where=["Due < 2027-04-01"], locale="en-GB")


def test_a_section_and_matching_lines(tools, site):
    serve_parts(site)
    assert tools.read(section="help") == '# "Help"\n"Ask."'
    lines = tools.read(matching="part 7 | $900").split("\n")
    assert [line.split(" | ")[0] for line in lines] == ['"Part 7', '"Part 9']


def test_a_long_value_is_cut_on_the_page_and_whole_by_its_id(tools, site):
    site.routes = {"/": f"<label>Text <textarea>{'word ' * 400}END</textarea></label>"}
    line = tools.open().split("\n")[-1]
    assert "END" not in line and "more characters" in line
    assert "END" in tools.read(section=line[1:5])


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({}, "say what to read"),
        ({"section": "Prices"}, 'its headings are "Parts", "Help"'),
        ({"table": "orders"}, "has no table 'orders'"),
        ({"where": ["Colour = red"]}, "no column 'Colour'"),
        ({"where": ["Price > 2027-01-01"]}, "two dates, or have like units"),
        ({"limit": 0}, "limit"),
    ],
)
def test_what_cannot_be_read_says_why(tools, site, given, fault):
    serve_parts(site, 5)
    with pytest.raises(InputError, match=fault):
        tools.read(**given)


def test_each_of_two_tables_is_read_by_its_own_pager(tools, site):
    def page(request):
        at = {name: int(request.query.get(name, 1)) for name in ("Orders", "Bills")}

        def table(name, label):
            rows = "".join(f"<tr><td>{name} {at[name]}{letter}<td>open" for letter in "abcde")
            further = urlencode(at | {name: at[name] + 1})
            return f"<h2>{name}</h2><table><tr><th>Name<th>State{rows}</table>" + f"<a href=/?{further}>{label}</a>" * (
                at[name] < 3
            )

        return table("Orders", "Next") + table("Bills", "Next 5")

    site.routes = {"/": page}
    assert all("15 rows on 3 pages" in tools.read(table=name, count=True) for name in ("Orders", "Bills"))


def test_the_next_record_is_no_next_page_and_a_sum_is_no_row(tools, site):
    rows = "<tr><td>Hoe<td>$500.00<tr><td>Rake<td>$300.00<tfoot><tr><td>Sum<td>$800.00"
    site.routes = {
        "/": lambda request: (
            f"<html lang=en><h1>Invoice {request.query.get('n', 1)}</h1><table><tr><th>Item<th>Total{rows}</table><a href=/?n=2>Next</a>"
        )
    }
    with pytest.raises(InputError, match="give a number of `pages`"):
        tools.read(count=True)
    assert "2 rows, of which 1 match" in tools.read(where=["Total = 500"], count=True, pages=1)


def test_a_first_item_with_less_to_say_is_still_an_item(tools, site):
    others = "".join(f"<li><a href=/{name}>{name}</a><div>Due in May</div>" for name in ("Dig", "Sow", "Mow"))
    site.routes = {"/": f"<h1>Jobs</h1><ul><li><a href=/a>Buy 2 hoes</a>{others}</ul>"}
    assert "4 rows" in tools.read(count=True)


def test_a_closed_section_is_named_since_it_may_hold_more(tools, site):
    table = "<table><tr><th>Job<th>Due<tr><td>Dig<td>May<tr><td>Sow<td>June</table>"
    menu = "<button aria-expanded=false aria-haspopup=menu>Account</button>"
    site.routes = {"/": f"{menu}{table}<details><summary>Archived</summary>Reap</details>"}
    for said in (tools.read(matching="reap"), tools.read(count=True)):
        assert re.fullmatch(r'Closed, so not read: \[\w+\] "Archived"', said.split("\n")[-1])


def test_a_table_below_another_s_pager_is_not_continued_by_it(tools, site):
    serve_parts(site)
    listing = site.routes["/"]
    old = "<details><summary>Archived</summary><table><tr><th>Code<th>Title<tr><td>1<td>Pipe<tr><td>2<td>Wire</table>"
    site.routes["/"] = lambda request: listing(request).partition("<h2>")[0] + old
    tools.attempt([click("Archived")])
    assert tools.read(trial=1, table="Code", count=True).startswith('The table "Parts": 2 rows.')
