"""The judge learns from steps that are taken on a real server, with goals and no check."""

import json
import random

import pytest
import yaml

from parser_agent import Action, AgentRunner, Budget, InputError, Task, TraceRecorder
from parser_agent.agents.effects.reviewing_judge import reviewing_judge_of
from parser_agent.agents.effects.training.demonstrated import demonstrated_pairs
from parser_agent.agents.effects.training.demonstrations import load_demonstrations
from parser_agent.agents.effects.training.field_values import field_pairs
from parser_agent.agents.effects.training.lessons import Library
from parser_agent.agents.effects.training.next_steps import next_steps
from parser_agent.agents.effects.training.tours import load_tour, right_paths_in, save_tour, take_tour
from parser_agent.core.state import path_to
from parser_agent.dom_encoder.moves import transcript_of
from parser_agent.main import main
from parser_agent.runner.exploring import exploring
from tests.agents.effects.test_train_judge import loss
from tests.support import ROOT, click, on, run_cli

LOANS = "".join(
    f"<tr><td>{tool}<td><form method=post action=/return/{at}><button>Return</button></form>"
    for at, tool in enumerate(("Ladder", "Hedge trimmer", "Wheelbarrow"))
)
LENDING = """<h1>Lend a tool</h1><form method=post action=/lend>
<label>Tool <input name=tool></label> <label>Borrower <input name=borrower></label>
<label>Notes <input name=notes></label>
<label>Shed <select name=shed><option>North<option>South<option>East</select></label>
<label>Due <input type=date name=due></label> <button>Lend</button></form>"""
LEND = {
    "name": "lend",
    "steps": [
        {"action": "click", "target": "New loan"},
        {"action": "type", "target": "Tool", "value": "Pressure washer"},
        {"action": "type", "target": "Borrower", "value": "Ines Duarte"},
        {"action": "select", "target": "Shed", "value": "South"},
        {"action": "type", "target": "Due", "value": "2031-03-14"},
        {"action": "click", "target": "Lend"},
    ],
    "goals": ["Lend the Pressure washer from the South shed to Ines Duarte until 14 March 2031."],
    "near_goals": ["Lend the Pressure washer from the East shed to Ines Duarte until 14 March 2031."],
}
# No word of this goal is on the page, so the shipped judge can only guess.
RETURN = {
    "name": "return",
    "steps": [{"action": "click", "target": "Return", "row": "Wheelbarrow"}],
    "goals": ["The green one is in again."],
    "near_goals": ["Return the ladder."],
}


@pytest.fixture
def shed(site):
    site.routes = {"/": f"<h1>Loans</h1><a href=/new>New loan</a><table>{LOANS}</table>", "/new": LENDING}
    return site


def written(folder, *demonstrations):
    file = folder / "shed.yaml"
    file.write_text(yaml.safe_dump({"application": "shed", "demonstrations": list(demonstrations)}))
    return file


def test_of_two_options_that_differ_in_case_the_one_named_is_chosen(browser, site, tmp_path):
    site.routes = {"/": LENDING.replace("<option>South", "<option>south<option>South")}
    steps = [{"action": "select", "target": "Shed", "value": "South"}, {"action": "click", "target": "Lend"}]
    tour, _ = toured(browser, site, tmp_path, {"name": "south", "steps": steps, "goals": ["Lend it."]})
    assert tour.shown[0].end.history[0].value == "South"


def toured(browser, site, folder, *demonstrations):
    warnings = []
    with exploring(browser, Task(site.url, "Look.")) as forks:
        return take_tour(forks, load_demonstrations(written(folder, *demonstrations)), warnings.append), warnings


def test_a_tour_writes_nothing_and_opens_as_it_was_saved(browser, shed, tmp_path):
    tour, warnings = toured(browser, shed, tmp_path, LEND, RETURN)
    assert (warnings, shed.writes) == ([], [])
    save_tour(tour, tmp_path / "shed.tour")
    again = load_tour(tmp_path / "shed.tour")
    assert [(one, end.derive(transcript_of)) for one, end in again.shown] == [
        (one, end.derive(transcript_of)) for one, end in tour.shown
    ]
    assert [screen.path for screen in again.site_map.screens] == [(), tour.shown[0].end.history[:1]]


def test_a_tour_keeps_no_password_that_its_goals_do_not_say(browser, site, tmp_path):
    site.routes = {
        "/": "<form method=post><label>Key <input type=password name=key></label><button>Set</button></form>"
    }
    steps = [{"action": "type", "target": "Key", "value": "tulip-bulb-77"}, {"action": "click", "target": "Set"}]
    tour, _ = toured(browser, site, tmp_path, {"name": "key", "steps": steps, "goals": ["Set a new key."]})
    save_tour(tour, tmp_path / "shed.tour")
    ((demonstration, end),) = load_tour(tmp_path / "shed.tour").shown
    assert "tulip" not in f"{demonstration} {end.history} {end.observation}"


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ([{"action": "click", "target": "Renew"}], "step 1: this page has no control with the id or label 'Renew'"),
        ([{"action": "click", "target": "New loan"}], "its steps save nothing"),
        ([*RETURN["steps"], {"action": "click", "target": "New loan"}], "step 1 writes"),
    ],
)
def test_a_demonstration_that_cannot_be_taken_is_named_and_the_others_stay(browser, shed, tmp_path, steps, why):
    tour, (warning,) = toured(browser, shed, tmp_path, RETURN | {"name": "broken", "steps": steps}, RETURN)
    assert warning.startswith(f"broken is left out: {why}")
    assert [one.demonstration.name for one in tour.shown] == ["return"]


def test_a_form_s_fields_are_right_in_any_order_and_sending_it_early_is_wrong(browser, shed, tmp_path):
    path = path_to(toured(browser, shed, tmp_path, LEND)[0].shown[0].end)
    page, steps = path[1].observation, next_steps(path, 1)
    assert steps.right == {state.action for state in path[2:-1]}
    assert steps.label(click(page, "Lend")) is steps.label(on(page, "select", "Shed", "East")) is False
    last = next_steps(path, 5)
    assert last.label(click(page, "Lend")) is True
    assert last.label(Action("press", path[5].action.target, "Enter")) is None


def test_only_the_demonstrated_steps_meet_a_goal(browser, shed, tmp_path):
    tour, _ = toured(browser, shed, tmp_path, LEND, RETURN)
    (goal,), right = LEND["goals"], tour.shown[0].end.derive(transcript_of)
    pairs = [pair for seed in range(20) for pair in demonstrated_pairs(tour.shown, random.Random(seed))]
    own = [pair for pair in pairs if pair.goal == goal]
    assert {pair.done for pair in own if pair.transcript == right} == {True}
    assert all(word in pair.transcript for pair in own if pair.done for word in ("Pressure washer", "South", "> Lend"))
    assert {pair.done for pair in pairs if pair.goal in LEND["near_goals"]} == {False}
    fields = (pair for seed in range(20) for pair in field_pairs(tour.shown[0].end, goal, random.Random(seed)))
    asked = {pair.transcript.split()[5].rstrip("?"): goal[slice(*pair.value)] for pair in fields}
    assert asked == {"Tool": "Pressure washer", "Borrower": "Ines Duarte", "Due": "14 March 2031", "Notes": ""}


def test_a_demonstration_labels_a_search_that_has_no_check(browser, shed, tmp_path):
    tour, _ = toured(browser, shed, tmp_path, RETURN | {"goals": ["Return the wheelbarrow."]})
    recorder = TraceRecorder(tmp_path / "trace.jsonl", screenshots="none")
    runner = AgentRunner(browser, recorder=recorder, budget=Budget(60), dry_run=True, keep_surveys=False)
    runner.run(Task(shed.url, "Return the wheelbarrow."))
    (library := Library()).add([recorder.path])
    assert not library.lessons
    library.label_like(right_paths_in([tour]))
    (lesson,) = library.lessons
    verdicts = {path[-1].target.context: passed for path, passed in lesson.verdicts.items() if len(path) == 1}
    assert verdicts == {"Wheelbarrow": True, "Ladder": False, "Hedge trimmer": False}


@pytest.mark.browser
def test_the_judge_learns_from_demonstrations(shed, tmp_path):
    words = ("--demonstrations", written(tmp_path, LEND, RETURN), "--url", shed.url, "judge_training.pairs=200")
    done = run_cli("train", *words, "--out", tmp_path / "judge", "--json")
    assert done.returncode == 0, done.stderr
    assert "2 of 2 demonstrations were taken" in done.stderr and shed.writes == []
    trained, shown = reviewing_judge_of(json.loads(done.stdout)["judge"]), load_tour(tmp_path / "judge/shed.tour").shown
    pairs = [pair for pair in demonstrated_pairs(shown, random.Random(1)) if pair.done is not None]
    assert trained.about["trained_on"].endswith(", shed") and loss(trained, pairs) < loss(reviewing_judge_of(), pairs)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("application: [", "is not YAML"),
        ("", "does not hold demonstrations"),
        ({"application": "shed", "demonstrations": [RETURN | {"goals": []}]}, "demonstrations.0.goals"),
        ({"application": "shed", "demonstrations": [RETURN | {"goal": "Go."}]}, "demonstrations.0.goal:"),
        ({"application": "shed", "demonstrations": [RETURN, RETURN]}, "has 2 demonstrations named 'return'"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, message):
    (tmp_path / "bad.yaml").write_text(content if isinstance(content, str) else yaml.safe_dump(content))
    with pytest.raises(InputError, match=message):
        load_demonstrations(tmp_path / "bad.yaml")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--demonstrations", "shed.yaml"], "must be taken on their site"),
        (["--demonstrations", "shed.tour"], "cannot read the tour"),
        (["--demonstrations", "."], "holds no .tour file"),
        (["--reviewer"], "--reviewer learns from --demonstrations"),
        (["--reviewer", "--judge"], "takes no --judge"),
        (["--reviewer", "--traces", ".", "--url", "http://127.0.0.1:9/"], "--reviewer explores no site"),
    ],
)
def test_a_command_that_cannot_work_says_why(tmp_path, monkeypatch, capsys, words, message):
    monkeypatch.chdir(tmp_path)
    written(tmp_path, RETURN)
    assert main(["train", *words]) == 2
    assert message in capsys.readouterr().err


def test_the_project_s_own_demonstrations_open():
    files = sorted((ROOT / "benchmarks" / "demonstrations").glob("*.yaml"))
    assert len(files) >= 40
    assert [load_demonstrations(file).application for file in files] == [file.stem for file in files]
