import json
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from parser_agent import (
    Action,
    AgentRunner,
    Budget,
    Decision,
    MockBrowserEnv,
    Planner,
    Task,
    TraceRecorder,
    bench,
    read_trace,
)
from parser_agent.agents.memory.analogy import analogy
from parser_agent.agents.memory.store import Memory
from parser_agent.components import HeuristicReward, OracleReward, UniformPrior
from parser_agent.main import main
from tests.experiments.parts import mock_runner, small_suite
from tests.support import ROOT

PEOPLE = ("Ada Byron", "Kim Lee", "Max Roy")


@pytest.fixture
def office(tmp_path):
    """The way to a person's note form is behind a link whose label says nothing."""

    def build(opener="Zone C", button="<button>Send"):
        zones = ("Zone A", "Zone B", "Zone C", "Zone D")
        links = (
            f"<a href={'staff' if zone == opener else f'empty{at}'}.html>{zone}</a> " for at, zone in enumerate(zones)
        )
        rows = (f"<li>{name} <a href=p{at}.html>Write</a>" for at, name in enumerate(PEOPLE))
        pages = {"index": "<h1>Home</h1>" + "".join(links), "staff": f"<h1>Staff</h1><ul>{''.join(rows)}</ul>"}
        pages |= {f"empty{at}": "<h1>Vacant</h1>" for at in range(4)}
        for at, name in enumerate(PEOPLE):
            pages[f"p{at}"] = (
                f"<h1>{name}</h1><form action=s{at}.html><label>Note <input name=n></label>{button}</button>"
            )
            pages[f"s{at}"] = "<h1>Thank you</h1>"
        for name, html in pages.items():
            (tmp_path / f"{name}.html").write_text(html)

    def run(person, note, reward=HeuristicReward, memory=tmp_path / "memory.db"):
        goal, check = f'Send "{PEOPLE[person]}" the note "{note}".', {"url": f"s{person}.html.n={note}$"}
        task = Task("index.html", goal, check, folder=tmp_path, from_file=True)
        recorder = TraceRecorder(tmp_path / "trace.jsonl")
        return AgentRunner(MockBrowserEnv(), reward=reward(), memory=memory, recorder=recorder).run(task)

    build()
    return build, run


@pytest.mark.parametrize("reward", [HeuristicReward, OracleReward])
def test_a_task_seen_with_other_values_needs_only_a_check_of_its_steps(office, reward):
    _, run = office
    assert run(0, "hello", reward).success
    without, remembered = run(2, "bye", reward, None), run(2, "bye", reward)
    assert (remembered.success, remembered.memory, without.memory) == (True, True, False)
    # The oracle's search then tries the path without each of its steps.
    assert (remembered.steps, remembered.fork_steps) == (4, 7 if reward is OracleReward else 4)
    assert remembered.fork_steps < without.fork_steps
    assert main(["trace", "replay", remembered.trace]) == 0


@pytest.mark.parametrize(
    "change",
    [{"opener": "Zone B"}, {"button": "<button>Submit"}, {"button": "<button type=button>Send</button><button>Submit"}],
)
def test_a_stale_memory_is_found_out_in_a_fork(office, change):
    build, run = office
    run(0, "hello")
    build(**change)
    result = run(1, "bye")
    assert (result.success, result.steps) == (True, 4)
    assert read_trace(result.trace).of("recollection") and result.fork_steps > 4
    assert main(["trace", "replay", result.trace]) == 0


def test_memory_decides_nothing_itself(office, tmp_path):
    class Quitter(Planner):
        def plan(self, simulator, state, rng):
            self.first = simulator.candidates(state)[0]
            return Decision(Action("stop"))

    office[1](0, "hello")
    task = Task("index.html", 'Send "Max Roy" the note "bye".', folder=tmp_path, from_file=True)
    result = AgentRunner(MockBrowserEnv(), planner=(planner := Quitter()), memory=tmp_path / "memory.db").run(task)
    assert (result.steps, result.fork_steps) == (0, 0)
    assert planner.first.action.target.name == "Zone C" and planner.first.prior > 0.9


@pytest.mark.parametrize(
    ("field", "goal", "runs"),
    [
        (
            "<p>Code: {}</p><label>Code <input name=v></label>",
            "Enter the code.",
            [("QX-1", "QX-1"), ("ZZ-77", "ZZ-77")],
        ),
        ("<label>Day <input type=date name=v></label>", "Send March {}, 2031.", [(5, "2031-03-05"), (9, "2031-03-09")]),
    ],
    ids=["from the page", "respelt"],
)
def test_a_value_that_the_goal_does_not_spell_is_worked_out_again(page_task, tmp_path, field, goal, runs):
    (tmp_path / "sent.html").write_text("<h1>Thank you</h1>")
    for given, sent in runs:
        html = f"<form action=sent.html>{field.format(given)}<button>Submit</button></form>"
        task = page_task(html, goal.format(given), check={"url": f"v={sent}$"})
        result = AgentRunner(MockBrowserEnv(), memory=tmp_path / "m.db").run(task)
    assert (result.success, result.fork_steps) == (True, 2)


def test_only_a_checked_success_is_stored(page_task, tmp_path):
    for check in (None, {"text": "never"}):
        AgentRunner(MockBrowserEnv(), memory=tmp_path / "m.db").run(page_task("<input>", 'Type "a".', check=check))
    assert Memory(tmp_path / "m.db").entries() == []


@pytest.mark.parametrize(
    ("old", "new", "used", "swaps"),
    [
        ('Rename "A1" to "B2".', 'Rename "B2" to "A1".', "A1 B2", {"A1": "B2", "B2": "A1"}),
        ("Order 3 of the red mug", "Order 12 of the tall vase", "3 red mug", {"3": "12", "red mug": "tall vase"}),
    ],
)
def test_values_are_put_in_each_other_s_place(old, new, used, swaps):
    found = analogy(old, new, used)
    assert (found.similarity, found.swaps, found.applied(old)) == (1, swaps, new)


def test_a_goal_that_differs_in_what_the_solution_did_not_use_is_no_match():
    assert analogy('Archive the mail "x".', 'Delete the mail "y".', "x box").similarity < 1


@pytest.mark.slow
def test_parallel_workers_share_a_memory_that_can_be_listed_and_forgotten(tmp_path, capsys):
    path = tmp_path / "m.db"
    summary = bench(small_suite(6), partial(mock_runner, memory=path), tmp_path / "out", workers=2)
    assert (summary["memory"], summary["success"], len(Memory(path).entries())) == (True, 1.0, 6)
    assert main(["memory", "forget", "2", "99", f"memory.path={path}"]) == 2
    assert main(["memory", "forget", f"memory.path={path}", "2", "3"]) == 0
    capsys.readouterr()
    assert main(["memory", "list", "--json", f"memory.path={path}"]) == 0
    assert [entry["id"] for entry in json.loads(capsys.readouterr().out)] == [1, 4, 5, 6]


def test_another_database_is_left_alone(tmp_path, capsys):
    with closing(sqlite3.connect(tmp_path / "app.db")) as database:
        database.execute("CREATE TABLE orders (id)")
    before = (tmp_path / "app.db").read_bytes()
    assert main(["run", "--out", str(tmp_path), f"memory.path={tmp_path}/app.db"]) == 2
    assert "not a memory" in capsys.readouterr().err and (tmp_path / "app.db").read_bytes() == before


def test_a_memory_of_format_1_still_guides(office, tmp_path):
    with closing(sqlite3.connect(tmp_path / "memory.db")) as database:
        database.executescript((ROOT / "tests" / "releases" / "1" / "memory-1.sql").read_text())
    assert office[1](2, "bye").fork_steps == 4


def test_a_goal_that_needs_other_steps_stops_at_an_end_like_the_remembered_one(page_task, tmp_path):
    boxes = "".join(f"<label><input type=checkbox name={name}>{name}</label>" for name in ("oak", "elm", "ash", "fir"))
    (tmp_path / "sent.html").write_text("<h1>Thank you</h1>")

    def run(goal, query, memory):
        task = page_task(f"<form action=sent.html>{boxes}<button>Submit</button></form>", goal, check={"url": query})
        return AgentRunner(MockBrowserEnv(), memory=memory, recorder=TraceRecorder(tmp_path / "t.jsonl")).run(task)

    assert run("Select oak and click Submit.", "[?]oak=on$", tmp_path / "m.db").success
    without, remembered = (
        run("Select elm, ash, fir and click Submit.", "[?]elm=on&ash=on&fir=on$", memory)
        for memory in (None, tmp_path / "m.db")
    )
    assert remembered.success and remembered.fork_steps == 4 < without.fork_steps
    assert main(["trace", "replay", remembered.trace]) == 0


def test_the_same_steps_prove_nothing_when_they_meet_an_error(tmp_path):
    done = "<title>Result</title><p>Seat reserved successfully</p><a href=index.html>Home</a>"
    pages = {"index": "<a href=web.html>Reserve seat</a> <a href=phone.html>Reserve seat by phone</a>"}
    for name, html in (pages | {"web": done, "phone": done}).items():
        (tmp_path / f"{name}.html").write_text(html)
    task = Task(str(tmp_path / "index.html"), "Reserve seat", {"text": "successfully"})
    runner = AgentRunner(MockBrowserEnv(), budget=Budget(150), memory=tmp_path / "memory.db")
    assert runner.run(task).steps == 1
    (tmp_path / "web.html").write_text(done.replace("Seat reserved successfully", "Error: reservation failed"))
    assert runner.run(task).success


@pytest.mark.parametrize("seed", range(4))
def test_a_value_that_is_worked_out_is_not_taken_at_random(page_task, tmp_path, seed):
    fields = "".join(f"<label>{name} date <input type=date name={name}></label>" for name in ("Start", "End"))
    (tmp_path / "done.html").write_text("<p>Booked")
    goal = "Book a trip with start date March 5, 2025 and end date April 9, 2025"
    check = {"url": "Start=2025-03-05&End=2025-04-09"}
    task = page_task(f"<form action=done.html>{fields}<button>Book</button></form>", goal, check=check)
    runner = partial(AgentRunner, MockBrowserEnv(), budget=Budget(150), memory=tmp_path / "memory.db", approve=True)
    assert runner(reward=OracleReward()).run(task).success
    assert runner(prior=UniformPrior()).run(task, seed).success
