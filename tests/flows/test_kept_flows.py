"""From an episode to a flow, its repair, and its run for each row."""

import csv
import importlib
import json
import shutil
import subprocess

import pytest
import yaml

from parser_agent import FlowRun, InputError
from parser_agent.flows.model import Flow
from parser_agent.flows.row_file import read_rows
from tests.support import DROP, ROOT, command, eventually, redirect, run_cli

GOAL = 'Put the hinge on shelf "B7".'


@pytest.fixture
def book(monkeypatch, browser, tmp_path):
    """The site, and the flow.yaml of an episode on it."""
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    with importlib.import_module("altered_site").serving() as site:
        importlib.import_module("repair").export(browser, site, GOAL, tmp_path)
        site.writes.clear()
        yield site


def run(tmp_path, encoder, flow="flow.yaml", out="run"):
    inputs = {"item": "Washer", "shelf": "C1"}
    return FlowRun(tmp_path / out, screenshots="none", encoder=encoder).start(tmp_path / flow, inputs=inputs)


def test_an_exported_flow_is_readable_and_runs_with_new_values_and_no_search(book, tmp_path, encoder):
    assert yaml.safe_load((tmp_path / "flow.yaml").read_text()) == {
        "inputs": {"item": "Hinge", "shelf": "B7"},
        "steps": [
            {"browse": book.url},
            {"click": "Parts"},
            {"click": "Edit", "row": "${item}"},
            {"type": "${shelf}", "into": "Shelf"},
            {"click": "Save"},
            {"verify": {"sent": "POST /parts/*/edit", "with": {"shelf": "${shelf}"}}},
            {"verify": {"shows": "Done"}},
        ],
    }
    ended = run(tmp_path, encoder).wait()
    assert (ended.status, ended.spent["fork_steps"]) == ("done", 0)
    assert book.writes == [("/parts/1/edit", {"shelf": "C1", "grade": "Plain"})]


@pytest.mark.parametrize("altered", [("labels",), ("labels", "order", "nesting")])
def test_a_changed_page_is_repaired_in_a_fork_and_shown_first(book, tmp_path, encoder, altered):
    book.altered = altered
    asked = (going := run(tmp_path, encoder)).wait()
    assert (asked.status, book.writes) == ("checkpoint", []), asked.message
    assert "into: Storage place" in asked.message and "row: ${item}" in asked.message
    assert going.resume().wait().status == "done"
    assert run(tmp_path, encoder, "run/repaired.yaml", "again").wait().spent["fork_steps"] == 0
    assert book.writes == [("/parts/1/edit", {"shelf": "C1", "grade": "Plain"})] * 2


def test_a_row_that_is_not_there_is_never_repaired_into_another(book, tmp_path):
    ended = FlowRun(tmp_path / "run").start(tmp_path / "flow.yaml", inputs={"item": "Hin"}).wait()
    assert (ended.status, book.writes) == ("failed", [])


def test_one_write_does_not_vouch_for_a_later_click(book, tmp_path):
    sent = "verify: {sent: 'POST /parts/${row}/*'}"
    steps = f"browse: '{book.url}parts', {{click: Retire, row: Washer}}, {sent}, browse: '{book.url}', click: Help"
    (tmp_path / "twice.yaml").write_text(f"inputs: {{row: '1'}}\nsteps: [{steps}, {sent}]")
    ended = FlowRun(tmp_path / "run").start(tmp_path / "twice.yaml", yes=True).wait()
    assert (ended.status, len(book.writes)) == ("failed", 1) and "none at all" in ended.message


def test_a_killed_run_of_rows_goes_on_without_repeating_a_write(site, tmp_path):
    def save(request):
        if request.form["name"] == "Zoë; Jr":
            process.kill()
            return DROP
        return redirect("/done")

    site.routes = {"/": "<form method=post action=/save><input aria-label=Name name=name><button>Add</button></form>"}
    site.routes |= {"/save": save, "/done": "Number: 7"}
    steps = "{type: '${name}', into: Name}, click: Add, read: {what: number, as: number}"
    (tmp_path / "flow.yaml").write_text(f"inputs: [name]\nsteps: [browse: '{site.url}', {steps}]")
    (tmp_path / "rows.csv").write_text('\ufeffName;Remark\r\nKim;\r\n"Zoë; Jr";x\r\n=Lee;\r\n;\r\n')
    words = ("flow", "run", tmp_path / "flow.yaml", "--each", tmp_path / "rows.csv", "--out", tmp_path / "out")
    process = subprocess.Popen(command(*words))
    eventually(lambda: process.poll() is not None, 120)
    assert run_cli(*words).returncode == 4
    assert [one.form["name"] for one in site.seen if one.method == "POST"] == ["Kim", "Zoë; Jr", "=Lee"]
    with (tmp_path / "out" / "outcomes.csv").open(encoding="utf-8-sig", newline="") as file:
        outcomes = [(row["row"], row["name"], row["status"], row["number"]) for row in csv.DictReader(file)]
    assert outcomes == [("2", "Kim", "done", "7"), ("3", "Zoë; Jr", "needs_human", ""), ("4", "'=Lee", "done", "7")]


@pytest.mark.parametrize(
    "saved",
    [
        b'first_name,note\n  \nZo\xc3\xab,"a, b"\n',
        "\ufeff First Name ;Note;Other\r\nZoë;a, b;x\r\n;;\r\n\r\n".encode(),
        'first name\tnote\r\nZoë\t"a, b"'.encode("utf-16"),
        "first name;note\r\nZoë;a, b\r\n".encode("cp1252"),
        'Guests, by first name,\n,\nFirst name,Note\nZoë,"a, b"\n'.encode(),
        "Guest list für März\r\n\r\nfirst name;note\r\nZoë;a, b\r\n".encode("cp1252"),
        "sep=|\rfirst_name|note\rZoë|a, b\r".encode(),
    ],
)
def test_rows_as_spreadsheets_save_them(tmp_path, saved):
    (tmp_path / "rows.csv").write_bytes(saved)
    (row,) = read_rows(tmp_path / "rows.csv", Flow([], True, {"first_name": None, "note": "none"}), {})
    assert row.inputs == {"first_name": "Zoë", "note": "a, b"}


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        (b"name,note\nKim,a, b\n", "row 2 has 3 cells"),
        (b"name,ntoe\nKim,a\n", "no column for note"),
        (b'name,note\nKim,"a\nLee,b\n', "not closed"),
        (b"name,Name\nKim,Lee\n", "given twice"),
    ],
)
def test_rows_that_could_be_misread_are_refused(tmp_path, saved, said):
    (tmp_path / "rows.csv").write_bytes(saved)
    with pytest.raises(InputError, match=said):
        read_rows(tmp_path / "rows.csv", Flow([], True, {"name": None, "note": "none"}), {})


@pytest.mark.parametrize("is_of_release_1", [False, True])
def test_a_copied_flow_works_in_its_own_folder(tmp_path, is_of_release_1):
    (old := tmp_path / "old").mkdir()
    (old / "page.html").write_text("<p>Place: old")
    steps = (
        "checkpoint: Wait., browse: page.html, read: {what: place, as: place}, write_file: {file: a, text: '${place}'}"
    )
    (old / "flow.yaml").write_text(f"steps: [{steps}]")
    assert run_cli("flow", "run", "flow.yaml", "--out", "run", cwd=old).returncode == 4
    new = shutil.copytree(old, tmp_path / "new")
    run_cli("flow", "cancel", old / "run")
    (new / "page.html").write_text("<p>Place: new")
    if is_of_release_1:
        state = json.loads((new / "run/state.json").read_text())
        (new / "run/state.json").write_text(json.dumps({key: state[key] for key in state if key != "folder"}))
    assert run_cli("flow", "continue", new / "run").returncode == 0
    assert ((new / "run/work/a").read_text(), list((old / "run/work").iterdir())) == ("new", [])
