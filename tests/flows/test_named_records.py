"""A flow changes the record that was named, once, and says truly what became of each row."""

import csv
import subprocess
from functools import partial

import pytest

from parser_agent import AgentRunner
from tests.scripted import scripted_agent
from tests.support import command, eventually, redirect, run_cli

RECORDS = ("Spring washer", "INV-10-2", "joann.kim@example.org", "Hinge")


@pytest.fixture
def parts(site):
    def serve(label="Retire", records=RECORDS):
        rows = "".join(
            f"<tr><td><a href=/parts/{at}>{name}</a><td>{at + 5}<td><form method=post action=/parts/{at}/retire><button>{label}</button></form>"
            for at, name in enumerate(records)
        )
        options = "".join(f"<option>{name}" for name in records)
        site.routes["/"] = f"<table><tr><th>Name<th>Price<th>{rows}</table><select aria-label=Part>{options}</select>"
        site.routes |= {f"/parts/{at}/retire": redirect("/") for at in range(len(records))}

    serve()
    return serve


@pytest.mark.parametrize(("name", "near"), list(zip(("Washer", "INV-10", "kim@example.org"), RECORDS, strict=False)))
@pytest.mark.parametrize(
    "step",
    [
        "{click: Retire, row: '${item}'}",
        "click: '${item}'",
        "open: 'Retire for ${item}'",
        "choose: '${item}'",
        "read: {what: 'the price of ${item}', as: price}",
    ],
)
def test_a_part_of_a_name_is_no_name(start, site, parts, step, name, near):
    ended = start(f"inputs: [item]\nsteps: [browse: '{site.url}', {step}]", inputs={"item": name}).wait()
    assert (ended.status, site.writes) == ("failed", []) and near in ended.message


def test_the_whole_name_wins_over_a_longer_one(start, site, parts):
    parts(records=("Spring washer", "Washer"))
    flow = f"inputs: [item]\nsteps: [browse: '{site.url}', {{click: Retire, row: '${{item}}'}}, open: 'Retire for ${{item}}']"
    assert (start(flow, inputs={"item": "washer"}).wait().status, site.writes) == ("done", ["/parts/1/retire"] * 2)


def test_a_blank_is_never_repaired(start, site, parts):
    steps = "{click: Retire, row: '${item}'}, verify: {sent: 'POST /parts/*/retire'}"
    flow = f"inputs: {{item: ''}}\nsteps: [browse: '{site.url}', {steps}]"
    ended = start(flow).wait()
    assert (ended.status, site.writes) == ("failed", []) and "${item} is empty" in ended.message


@pytest.fixture
def each(site, tmp_path, parts):
    steps = "{click: Retire, row: '${item}'}, verify: {sent: 'POST /parts/*/retire'}"
    (tmp_path / "flow.yaml").write_text(f"inputs: {{item: Hinge, note: none}}\nsteps: [browse: '{site.url}', {steps}]")

    def words(table, *more):
        (tmp_path / "rows.csv").write_text(table)
        return "flow", "run", tmp_path / "flow.yaml", "--each", tmp_path / "rows.csv", "--out", tmp_path / "out", *more

    return words


def outcomes(tmp_path):
    with (tmp_path / "out" / "outcomes.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_blank_cell_is_refused_before_any_row(each, site):
    refused = run_cli(*each("item,note\nHinge,a\n,b\n"))
    assert (refused.returncode, site.seen) == (2, []) and "row 3: item is empty" in refused.stderr


def test_a_folder_takes_only_the_job_that_began_it(each, site, tmp_path):
    assert run_cli(*each("item\nHinge\n", "--input", "note=a")).returncode == 0
    for table, more in (("item\nHinge\n", ["--input", "note=b"]), ("item,note\nHinge,a\n", []), ("item\nHinge\n", [])):
        refused = run_cli(*each(table, *more))
        assert refused.returncode == 2 and "use another --out" in refused.stderr
    (flow := tmp_path / "flow.yaml").write_text(f"# A comment changes nothing.\n{flow.read_text()}")
    assert run_cli(*each("item\nINV-10-2\nHinge\n", "--input", "note=a")).returncode == 0
    flow.write_text(flow.read_text().replace("Retire", "Edit"))
    assert run_cli(*each("item\nHinge\n", "--input", "note=a")).returncode == 2
    assert site.writes == ["/parts/3/retire", "/parts/1/retire"]


def test_rows_that_wrote_nothing_are_tried_again_and_a_500_is_in_doubt(each, site, parts, tmp_path):
    site.routes["/"] = (503, {}, "Down")
    words = each("item\nHinge\nINV-10-2\n")
    assert run_cli(*words).returncode == 1
    parts()
    site.routes["/parts/1/retire"] = (500, {}, "Broken")
    assert [run_cli(*words).returncode for _ in range(2)] == [4, 4]
    assert site.writes == ["/parts/3/retire", "/parts/1/retire"]
    done, doubted = outcomes(tmp_path)
    assert (done["status"], doubted["status"]) == ("done", "needs_human")
    assert "not known whether" in doubted["message"] and "status 500" in doubted["message"]


def test_the_outcomes_outlast_a_kill(each, site, tmp_path):
    site.routes["/parts/1/retire"] = lambda _: process.kill() or ""
    process = subprocess.Popen(command(*each("item\nHinge\nINV-10-2\nSpring washer\n")))
    eventually(lambda: process.poll() is not None, 120)
    assert [row["status"] for row in outcomes(tmp_path)] == ["done", "running", "not reached"]


def test_a_dry_run_shows_each_row_s_write_and_keeps_nothing(each, site, tmp_path):
    words = each("item\nHinge\nWasher\n", "--yes")
    dry = run_cli(*words, "--dry-run")
    assert (dry.returncode, site.writes, (tmp_path / "out").exists()) == (1, [], False)
    assert f"sends POST {site.url}/parts/3/retire" in dry.stdout and "row 3: failed" in dry.stdout
    run_cli(*words)
    assert site.writes == ["/parts/3/retire"]


@pytest.mark.parametrize("step", ["write_file: {file: a, text: b}", "shell: touch a", "launch: touch a"])
def test_a_dry_run_does_no_other_work_either(start, tmp_path, step):
    ended = start(f"steps: [{step}]", dry_run=True, yes=True).wait()
    assert (ended.status, list((tmp_path / "run0" / "work").iterdir())) == ("dry_run", [])


def test_a_launch_needs_a_yes(start, tmp_path):
    asked = start("steps: [launch: touch a]").wait()
    assert (asked.status, list((tmp_path / "run0" / "work").iterdir())) == ("needs_approval", [])


@pytest.mark.parametrize(
    ("step", "name", "records"),
    [
        ("click: '${item}'", "Order #2", ("Order #17", "Order #18", "Order #19")),
        ("open: 'Retire for ${item}'", "kim-lee@example.org", ("kim.lee@example.org", "ann@example.org")),
        ("open: 'Retire for ${item}'", "C#", ("C++", "Rust")),
    ],
)
def test_numbers_and_punctuation_are_part_of_a_name(start, site, parts, step, name, records):
    parts(records=records)
    ended = start(f"inputs: [item]\nsteps: [browse: '{site.url}', {step}]", inputs={"item": name}).wait()
    assert ended.status == "failed" and not [one for one in site.seen if one.path.startswith("/parts")]


def test_a_dry_run_goes_on_to_the_first_write(start, site, parts):
    steps = "{select: Hinge, in: Part}, {click: Retire, row: Hinge}"
    ended = start(f"steps: [browse: '{site.url}', {steps}]", dry_run=True).wait()
    assert (ended.status, site.writes) == ("dry_run", []) and "/parts/3/retire" in ended.message


@pytest.mark.parametrize(("name", "sent"), [("Washer", []), ("Spring washer", ["/parts/0/retire"])])
def test_an_agent_takes_no_part_of_a_name_for_a_name(start, site, parts, name, sent):
    parts(records=("Spring washer",))
    agent = {"make_runner": partial(AgentRunner, **scripted_agent("Retire"))}
    flow = f"inputs: [item]\nsteps: [browse: '{site.url}', do: 'Retire ${{item}}.']"
    ended = start(flow, agent, inputs={"item": name}, yes=True).wait()
    assert (ended.status, site.writes) == ("done" if sent else "failed", sent), ended.message
