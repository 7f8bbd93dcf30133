"""What worked through the tools works as a flow, unedited."""

import pytest
import yaml

from parser_agent import InputError
from parser_agent.action_space.steps import Step
from tests.lookahead.sites import click, each, select, serve_alerts, serve_parts, serve_trays, shelving, type_in
from tests.support import redirect, run_cli


def do(tools, *steps, **more):
    number = int(tools.attempt(steps, **more).split(",")[0].removeprefix("Trial "))
    assert not tools.has_stopped_early
    tools.commit(number, approved=True)
    assert not tools.has_stopped_early
    return number


def run(folder, name, *flags, **inputs):
    given = [word for pair in inputs.items() for word in ("--input", "=".join(pair))]
    done = run_cli("flow", "run", folder / f"{name}.yaml", "--out", folder / "run", *given, *flags)
    assert done.returncode == 0, done.stderr + done.stdout


def test_only_the_chosen_commits_are_kept_with_inputs_and_checks(tools, site, tmp_path):
    parts = serve_parts(site)
    do(tools, click("Delete", "Part 2"))
    wanted = do(tools, *shelving("Part 1", "X9"))
    tools.keep("shelve", [wanted], {"part": "Part 1", "shelf": "X9"})
    assert yaml.safe_load((tmp_path / "shelve.yaml").read_text()) == {
        "inputs": ["part", "shelf"],
        "steps": [
            {"browse": f"{site.url}/"},
            {"click": "Edit", "row": "${part}"},
            {"type": "${shelf}", "into": "Shelf"},
            {"click": "Save"},
            {"verify": {"sent": "POST /parts/*/edit", "with": {"shelf": "${shelf}"}}},
        ],
    }
    run(tmp_path, "shelve", part="Part 10", shelf="Q")
    assert parts[10]["shelf"] == "Q" and site.writes == ["/parts/2/delete", "/parts/1/edit", "/parts/10/edit"]


def test_a_batch_is_kept_as_one_record_and_runs_for_each_row(tools, site, tmp_path):
    state = serve_trays(site)
    records = each(tray=["Leek", "Pea"], light=["Shade", "Shade"])
    tools.keep("light", [do(tools, click("${tray}"), select("Light", "${light}"), each=records)])
    (tmp_path / "rows.csv").write_text("tray,light\nPea,Sun\nKale,Half shade\n")
    run(tmp_path, "light", "--each", tmp_path / "rows.csv")
    assert [one["light"] for one in state["trays"]] == ["Shade", "Sun", "Half shade", "Sun", "Sun"]


def test_two_clicks_in_a_drawn_list_and_the_way_to_their_page_are_kept(tools, site, tmp_path):
    state = serve_trays(site)
    do(tools, click("Kale"))
    tools.keep("light", [do(tools, click("Sun"), click("Shade"))], {"light": "Shade"})
    run(tmp_path, "light", light="Half shade")
    assert [one["name"] for one in state["trays"] if one["light"] == "Half shade"] == ["Kale"]


def test_a_click_on_a_switch_does_not_turn_back_one_that_is_already_so(tools, site, tmp_path):
    alerts = serve_alerts(site, Frost=False, Wind=True, Rain=False)
    tools.keep("on", [do(tools, click("Frost"))], {"alert": "Frost"})
    (tmp_path / "rows.csv").write_text("alert\nWind\nRain\nFrost\n")
    run(tmp_path, "on", "--each", tmp_path / "rows.csv")
    assert all(alerts.values()) and len(site.writes) == 2


def test_a_switch_that_is_already_so_does_not_excuse_an_earlier_write(site, tmp_path):
    serve_alerts(site, Frost=False, Wind=True)
    steps = [{"browse": site.url}, {"check": "Frost"}, {"check": "Wind"}, {"verify": {"sent": "POST /other"}}]
    (tmp_path / "on.yaml").write_text(yaml.safe_dump({"steps": steps}))
    done = run_cli("flow", "run", tmp_path / "on.yaml", "--out", tmp_path / "run")
    assert done.returncode and "was not POST /other" in " ".join((done.stderr + done.stdout).split())


def test_a_replaced_part_leaves_the_rest_as_it_is_by_then(tools, site, tmp_path):
    parts = serve_parts(site)
    edit = do(tools, click("Edit", "Part 1"), type_in("Notes", "Grease", replacing="Oil"), click("Save"))
    tools.keep("grease", [edit], {"part": "Part 1"})
    parts[2]["notes"] = "Oil it twice."
    run(tmp_path, "grease", part="Part 2")
    assert parts[2]["notes"] == "Grease it twice."


def serve_a_login(site):
    form = "<title>Log in</title><form method=post action=/in><label>Password <input type=password name=p></label><button>Log in</button></form>"
    inside = "<a href=/logout>Log out</a><form method=post action=/up enctype=multipart/form-data><label>Scan <input type=file name=f></label><button>Send</button></form>"
    site.routes = {
        "/": lambda request: inside if "who=kim" in request.headers.get("cookie", "") else form,
        "/in": redirect("/", Set_Cookie="who=kim"),
        "/up": redirect("/"),
    }


def test_an_upload_after_a_login_works_as_a_flow(make_tools, site, tmp_path):
    serve_a_login(site)
    (scans := tmp_path / "scans").mkdir()
    tools = make_tools(files=(str(scans),))
    login = do(tools, type_in("Password", "open-sesame"), click("Log in"))
    (scans / "a.txt").write_text("first scan")
    upload = do(tools, Step(action="upload", target="Scan", value="a.txt"), click("Send"))
    assert "open-sesame" not in tools.keep("whole", [login, upload])
    tools.keep("upload", [upload], {"file": "a.txt"})
    tools.open(fresh=True)
    (scans / "b.txt").write_text("second scan")
    run(tmp_path, "upload", file="b.txt")
    assert "second scan" in next(one.body for one in reversed(site.seen) if one.path == "/up")
    (tmp_path / "run").rename(tmp_path / "first")
    run(tmp_path, "whole", password="open-sesame")
    assert site.writes == ["/in", "/up", "/up", "/in", "/up"]


def test_a_login_outlasts_open_and_a_restart_until_it_is_dropped(make_tools, site):
    serve_a_login(site)
    do(tools := make_tools(), type_in("Password", "open-sesame"), click("Log in"))
    assert "Log out" in tools.open()
    assert "Log out" in (tools := make_tools()).open()
    assert "Log out" not in tools.open(fresh=True)
    assert "Log out" not in make_tools().open()


def test_a_login_that_has_run_out_can_be_made_again(make_tools, site):
    serve_a_login(site)
    do(make_tools(), type_in("Password", "open-sesame"), click("Log in"))
    serve_a_login(site)
    site.routes["/"] = site.routes["/"](site.seen[0])
    do(make_tools(), type_in("Password", "open-sesame"), click("Log in"))


def test_what_cannot_be_kept_says_why(tools, site, tmp_path):
    serve_parts(site)
    number = do(tools, *shelving("Part 1", "X9"))
    (tmp_path / "mine.yaml").write_text("steps: []")
    for name, trials, inputs, fault in [
        ("../a", [number], {}, "only letters"),
        ("a", [7], {}, r"those that can be kept are \[1\]"),
        ("a", [number], {"colour": "red"}, "no step has all of 'red'"),
        ("a", [number], {"a": "X9", "b": "X9"}, "the same value"),
        ("mine", [number], {}, "may hold your own work"),
    ]:
        with pytest.raises(InputError, match=fault):
            tools.keep(name, trials, inputs)


def test_a_batch_keeps_its_variables_where_they_were_written(tools, site, tmp_path):
    parts = serve_parts(site)
    site.routes["/find"] = lambda request: redirect(f"/parts/{request.query['sku'][1:]}/edit")
    steps = Step(action="goto", value="/find?sku=P${sku}"), type_in("Shelf", "${shelf}"), click("Save")
    tools.keep("shelve", [do(tools, *steps, each=each(sku=[1, 2], shelf=[1, 2]))])
    run(tmp_path, "shelve", sku="5", shelf="7")
    assert [parts[at]["shelf"] for at in (1, 5, 7)] == ["1", "7", "B"]


def test_a_value_that_is_typed_does_not_come_to_pick_the_record(tools, site):
    serve_parts(site)
    assert "row: Part 3\n" in tools.keep("a", [do(tools, *shelving("Part 3", "3"))], {"shelf": "3"})
    by_address = do(tools, Step(action="goto", value="/parts/4/edit"), type_in("Shelf", "4"), click("Save"))
    with pytest.raises(InputError, match="could be either"):
        tools.keep("b", [by_address], {"shelf": "4"})


def test_a_password_stands_only_for_its_own_field(tools, site):
    serve_a_login(site)
    site.routes["/admin"] = site.routes["/"]
    kept = tools.keep(
        "a", [do(tools, Step(action="goto", value="/admin"), type_in("Password", "admin"), click("Log in"))]
    )
    assert "goto: /admin\n" in kept and kept.count("${password}") == 1
