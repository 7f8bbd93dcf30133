"""A write that the site did not take is never called done: in a commit, in a batch or in a kept flow."""

from urllib.parse import parse_qsl

import pytest
import yaml

from tests.lookahead.sites import click, each, type_in
from tests.support import redirect, run_cli

NAMES = ("Hinge", "Washer", "Valve")
LOGIN = (
    "<h1>Sign in</h1><form method=post action=/login><label>Password <input type=password name=p></label>"
    "<button>Sign in</button></form>"
)
COUNTING = [click("Edit", "${part}"), type_in("Count", "${count}"), click("Save")]


@pytest.fixture
def store(site):
    """It takes no count above 99, and keeps the valve. Its login ends with the count 13."""
    state = {"is_in": True, "flash": "", "counts": {}}

    def guarded(route):
        return lambda request: route(request) if state["is_in"] else redirect("/login")

    def listing(request):
        rows = "".join(
            f"<tr><td>{name}<td><a href=/{name}/edit>Edit</a><form method=post action=/{name}/delete "
            "onsubmit=\"return confirm('Sure?')\"><button>Delete</button></form>"
            for name in NAMES
        )
        flash, state["flash"] = state["flash"], ""
        return f"<a href=/logout>Log out</a><h1>Parts</h1>{flash}<table><tr><th>Name<th>{rows}</table>"

    def edit(request):
        count = int(dict(parse_qsl(request.body)).get("count", 1))
        if count == 13:
            state["is_in"] = False
            return redirect("/login")
        if request.method == "POST" and count < 100:
            state["counts"][request.path.split("/")[1]] = count
            return redirect("/")
        alert = "<p role=alert>The count must be a number below 100.</p>" * (count > 99)
        field = f"<label>Count <input type=number min=0 name=count value={count}></label>"
        return f"<a href=/logout>Log out</a><h1>Edit</h1>{alert}<form method=post>{field}<button>Save</button></form>"

    def delete(request):
        if "Valve" in request.path:
            state["flash"] = "<p role=alert>Cannot delete Valve: it is still in stock.</p>"
        return redirect("/")

    def login(request):
        state["is_in"] |= request.method == "POST"
        return redirect("/") if state["is_in"] else LOGIN

    site.routes = {"/": guarded(listing), "/login": login}
    for name in NAMES:
        site.routes |= {f"/{name}/edit": guarded(edit), f"/{name}/delete": guarded(delete)}
    return state


def counting(part, count):
    return [click("Edit", part), type_in("Count", count), click("Save")]


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        (counting("Hinge", "500"), "must be a number below 100"),
        (counting("Hinge", "13"), "asking to log in"),
        ([click("Delete", "Valve"), click("OK")], "Cannot delete Valve"),
    ],
)
def test_a_commit_tells_of_it(tools, store, steps, said):
    tools.attempt(steps)
    assert said in tools.commit(1, approved=True, show_page=False) and tools.has_stopped_early


@pytest.mark.parametrize(("count", "said"), [("500", "must be a number below 100"), ("13", "asking to log in")])
def test_a_kept_flow_fails(tools, store, tmp_path, count, said):
    tools.attempt(COUNTING, each=each(part=["Hinge"], count=["7"]))
    tools.commit(1)
    tools.keep("count", [1])
    inputs = ("--input", "part=Washer", "--input", f"count={count}")
    done = run_cli("flow", "run", tmp_path / "count.yaml", "--out", tmp_path / "run", *inputs)
    assert done.returncode == 1 and said in done.stdout + done.stderr
    assert store["counts"] == {"Hinge": 7}


def test_a_kept_reply_that_reads_as_a_refusal_is_left_unread(tools, store, tmp_path):
    tools.attempt(counting("Hinge", "500"))
    tools.commit(1)
    tools.keep("count", [1])
    assert yaml.safe_load((tmp_path / "count.yaml").read_text())["steps"][-1]["verify"]["read_reply"] is False
    assert run_cli("flow", "run", tmp_path / "count.yaml", "--out", tmp_path / "run").returncode == 0


@pytest.mark.parametrize(
    "reply",
    [
        "<p role=status>3 results</p>{form}",
        "<p role=status>Changes take effect after a restart.</p>{form}",
        "<p role=status>Your changes have been saved.</p><p role=alert>Low stock: only {left} left.</p>{form}",
        f"<p role=status>Your password has been changed successfully.</p>{LOGIN}",
    ],
)
def test_a_write_that_was_taken_is_not_called_refused(make_tools, site, reply):
    def page(request):
        text = dict(parse_qsl(request.body)).get("t", "")
        form = f"<form method=post><label>Text <input name=t value='{text}'></label><button>Send</button></form>"
        return reply.format(form=form, left=len(site.writes)) if text else form

    site.routes, tools = {"/": page}, make_tools(yes=True)
    for number, text in enumerate(["one", "two"] if "{form}" in reply else ["one"], 1):
        tools.attempt([type_in("Text", text), click("Send")])
        assert "Stopped" not in tools.commit(number)


def test_a_flow_s_loop_does_not_send_a_write_again_on_a_reply_s_word(site, store, tmp_path):
    steps = [{"type": "500", "into": "Count"}, {"click": "Save"}]
    loop = {"repeat_until": {"sent": "POST /Hinge/edit", "at_most": 3, "steps": steps}}
    (tmp_path / "loop.yaml").write_text(
        yaml.safe_dump({"steps": [{"browse": f"{site.url}/Hinge/edit"}, loop]}, sort_keys=False)
    )
    run_cli("flow", "run", tmp_path / "loop.yaml", "--out", tmp_path / "run")
    assert site.writes == ["/Hinge/edit"]


def test_a_batch_stops_where_the_login_ends_and_one_can_log_in_again(tools, store):
    tools.attempt(COUNTING, each=each(part=["Hinge", "Washer"], count=["7", "13"]))
    said = tools.commit(1)
    assert "1 of 2 records are done" in said and "asking to log in" in said
    tools.attempt([type_in("Password", "open sesame"), click("Sign in")])
    tools.commit(2, approved=True)
    assert store["is_in"] and not tools.has_stopped_early


def test_a_record_whose_form_is_invalid_is_left_out(tools, store):
    said = tools.attempt(COUNTING, each=each(part=["Hinge", "Washer"], count=["-3", "3"]))
    assert 'LEFT OUT, since "Count" is invalid, so the form was not sent' in said
    assert 'Left out, and not done: "Hinge, -3"' in tools.commit(1) and tools.has_stopped_early
    assert store["counts"] == {"Washer": 3}


def test_a_record_that_ends_at_a_dialog_is_left_out(tools, store):
    said = tools.attempt([click("Delete", "${part}")], each=each(part=["Hinge", "Washer"]))
    assert said.count('add a click on "OK"') == 2
