"""The same steps for many records."""

import pytest

from parser_agent import InputError, NeedsApproval
from parser_agent.action_space.steps import Step
from tests.lookahead.sites import click, each, select, serve_parts, serve_trays, shelving, type_in
from tests.support import redirect

SHELVING = shelving("${part}", "${shelf}")


def test_forms_are_tried_as_one_table_and_sent_by_one_commit(tools, site):
    parts = serve_parts(site)
    table = tools.attempt(SHELVING, each=each(part=["Part 1", "Part 99", "Part 3"], shelf=["X", "Y", "Z"]))
    first, missing, last = table.split("\n")[-3:]
    assert "POST /parts/1/edit" in first and '"shelf" "B" to "X"' in first and "POST /parts/3/edit" in last
    assert "LEFT OUT" in missing and site.writes == []
    assert "2 of 2 records are done" in tools.commit(1)
    assert site.writes == ["/parts/1/edit", "/parts/3/edit"]
    assert (parts[1]["shelf"], parts[3]["shelf"]) == ("X", "Z")


def test_it_stops_at_the_first_write_that_differs(tools, site):
    parts = serve_parts(site)
    tools.attempt(SHELVING, each=each(part=["Part 1", "Part 2", "Part 3"], shelf="XYZ"))
    parts[2]["notes"] = "Someone else's note."
    said = tools.commit(1)
    assert "1 of 3 records are done" in said and 'stopped at "Part 2, Y"' in said and "Someone else" in said
    assert site.writes == ["/parts/1/edit"]


def test_it_stops_at_a_form_that_comes_back(tools, site):
    serve_parts(site)
    tools.attempt(SHELVING, each=each(part=["Part 1", "Part 2"], shelf=["nowhere", "Y"]))
    said = tools.commit(1)
    assert "0 of 2 records are done" in said and "There is no such shelf" in said
    assert site.writes == ["/parts/1/edit"]


def test_one_approval_covers_all_and_only_the_first_records_if_asked(tools, site):
    parts = serve_parts(site)
    tools.attempt([click("Delete", "${part}")], each=each(part=["Part 1", "Part 2", "Part 10"]))
    with pytest.raises(NeedsApproval, match="nothing was done"):
        tools.commit(1)
    asked = tools.question(1, first=2)
    assert "/parts/2/delete" in asked and "/parts/10/delete" not in asked and site.writes == []
    tools.commit(1, first=2, approved=True)
    assert list(parts)[:8] == [3, 4, 5, 6, 7, 8, 9, 10]
    with pytest.raises(InputError, match="moved on"):
        tools.commit(1, approved=True)


def test_each_new_record_gets_the_next_id(tools, site):
    state = serve_trays(site)
    tools.attempt([type_in("New tray", "${name}"), click("Add")], each=each(name=["Bean", "Beet", "Dill"]))
    assert "3 of 3" in tools.commit(1)
    assert [(one["id"], one["name"]) for one in state["trays"][5:]] == [(6, "Bean"), (7, "Beet"), (8, "Dill")]


def test_records_that_end_on_another_page_begin_again(tools, site):
    state = serve_trays(site)
    records = each(tray=["Leek", "Pea"], light=["Shade"] * 2)
    assert "LEFT OUT" not in tools.attempt([click("${tray}"), select("Light", "${light}")], each=records)
    assert "2 of 2" in tools.commit(1)
    assert [one["name"] for one in state["trays"] if one["light"] == "Shade"] == ["Leek", "Pea"]


def test_a_value_names_a_record_only_in_whole(tools, site):
    serve_trays(site)
    assert "LEFT OUT" in tools.attempt([click("${tray}")], each=each(tray=["Spring"]))
    with pytest.raises(InputError, match="nothing to commit"):
        tools.commit(1)


def test_steps_that_only_look_tell_what_each_showed(tools, site):
    serve_parts(site)
    said = tools.attempt([click("Edit", "${part}")], each=each(part=["Part 1", "Part 2"]), read={"matching": "shelf"})
    assert said.index('value="B"') < said.index('For "Part 2"') < said.index('value="C"')


def test_a_cancelled_commit_is_told_in_the_next_reply(tools, site):
    serve_parts(site)
    tools.attempt(SHELVING, each=each(part=["Part 1", "Part 2"], shelf="XY"))
    tools.is_cancelled = lambda: bool(site.writes)
    with pytest.raises(KeyboardInterrupt):
        tools.commit(1)
    tools.is_cancelled = lambda: False
    assert "was cancelled. 1 of 2 records are done" in tools.observe() and site.writes == ["/parts/1/edit"]


@pytest.mark.parametrize(
    ("steps", "records", "fault"),
    [
        (SHELVING, [], "from 1 to 200"),
        (SHELVING, [{"part": "Part 1"}], "in record 1, the variable shelf has no value"),
        (SHELVING, each(part=[" "], shelf="X"), "is empty"),
        (SHELVING, each(part=[None], shelf="X"), "texts or numbers"),
        ([click("Next")], each(part=["Part 1"]), "the same for each"),
    ],
)
def test_records_that_do_not_fit_the_steps_are_refused(tools, site, steps, records, fault):
    serve_parts(site)
    with pytest.raises(InputError, match=fault):
        tools.attempt(steps, each=records)


def test_an_irreversible_write_that_no_fork_saw_is_held_in_a_batch_too(tools, site):
    save = "fetch('/note', {method: 'POST', body: this.id}).then(() => fetch('/draft', {method: 'DELETE'}))"
    rows = "".join(f'<tr><td>{name}<td><button id={name} onclick="{save}">Save</button>' for name in ("Ash", "Elm"))
    site.routes = {"/": f"<table>{rows}</table>", "/note": "", "/draft": ""}
    tools.attempt([click("Save", "${tree}")], each=each(tree=["Ash", "Elm"]))
    assert "nobody has approved it" in tools.commit(1) and site.writes == ["/note"]


@pytest.mark.parametrize("asks_first", [True, False])
def test_a_link_is_opened_in_forks_only_once_its_page_was_seen_to_ask(tools, site, asks_first):
    trees = {"1": "Ash", "2": "Elm", "3": "Oak"}

    def listing(_):
        rows = "".join(f"<tr><td>{name}<td><a href=/trees/{at}/delete>Delete</a>" for at, name in trees.items())
        return f"<h1>Trees</h1><table>{rows}</table><form method=post action=/plant><button>Plant</button></form>"

    def delete(request):
        if request.method == "GET" and asks_first:
            return "<h1>Sure?</h1><form method=post><button>Yes</button></form>"
        del trees[request.path.split("/")[2]]
        return redirect("/") if asks_first else listing(request)

    site.routes = {"/": listing} | {f"/trees/{at}/delete": delete for at in trees}
    assert "may only open a page" in tools.attempt([click("Delete", "Ash")])
    assert ("forks may now open" in tools.commit(1, approved=True)) is asks_first
    steps = [Step(action="goto", value="/"), click("Delete", "${tree}"), click("Yes")]
    assert ("LEFT OUT" not in tools.attempt(steps, each=each(tree=["Elm", "Oak"]))) is asks_first
    assert {"Elm", "Oak"} <= set(trees.values())
    if asks_first:
        assert "2 of 2" in tools.commit(2, approved=True) and list(trees.values()) == ["Ash"]
