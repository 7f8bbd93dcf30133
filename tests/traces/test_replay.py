import pytest

from parser_agent import Budget, MCTSPlanner, MockBrowserEnv, Task, read_trace
from parser_agent.components import (
    BestFirstPlanner,
    BestOfNPlanner,
    GreedyPlanner,
    GumbelPlanner,
    HeuristicReward,
    OracleReward,
    RandomPlanner,
)
from parser_agent.experiments.miniwob import miniwob_task
from parser_agent.main import main

PLANNERS = [MCTSPlanner, GumbelPlanner, BestFirstPlanner, BestOfNPlanner, GreedyPlanner, RandomPlanner]


@pytest.mark.parametrize("planner", PLANNERS)
def test_every_planner_replays_identically(record, browser, planner):
    traces = [
        record(seed=seed, env=MockBrowserEnv(forks=forks), planner=planner(), reward=reward(), budget=Budget(steps))
        for seed, (forks, steps) in enumerate([(1, 0), (1, 7), (1, 200), (3, 11), (3, 200), (0, 9)])
        for reward in (HeuristicReward, OracleReward)
    ]
    traces.append(record(miniwob_task("click-checkboxes", 1), browser, planner=planner(), budget=Budget(15)))
    assert [main(["trace", "replay", trace]) for trace in traces] == [0] * 13


def test_any_edited_score_is_caught_at_its_step(record, edit, capsys):
    path = record(budget=Budget(30))
    events = read_trace(path).events
    for at in (at for at, event in enumerate(events) if event["event"] == "transition"):
        edited = edit(path, lambda events, at=at: events[at].update(value=events[at]["value"] + 0.001))
        assert main(["trace", "replay", edited]) == 1
        assert f"Differs at step {sum(event['event'] == 'root' for event in events[:at])}:" in capsys.readouterr().out


@pytest.mark.parametrize("change", ["planner.selection=uct", "planner=best_of_n", "prior=uniform"])
def test_what_if_says_where_it_left_the_recorded_ground(record, capsys, change):
    assert main(["trace", "replay", record(), change]) == 1
    shown = capsys.readouterr().out
    assert shown.startswith("Differs at step 1: simulation")
    assert "left the recorded ground at: " in shown


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("budget.fork_steps=5", 1),
        ("budget.simulations=2", 1),
        ("budget.fork_steps=60", 0),
        ("prior=heuristic", 0),
        ("reward=heuristic", 0),
        ("reward=oracle", 2),
        ("planner.nothing=1", 2),
        ("env.forks=2", 2),
    ],
)
def test_other_overrides(record, change, code):
    assert main(["trace", "replay", record(), change]) == code


def test_a_trace_cannot_make_a_replay_call_what_is_no_planner(record, edit, capsys):
    edited = edit(
        record(), lambda events: events[0]["parts"]["planner"].update({"module": "builtins", "class": "dict"})
    )
    assert main(["trace", "replay", edited, "--import", "builtins"]) == 2
    assert "is no parser_agent.Planner" in capsys.readouterr().err


@pytest.mark.browser
def test_a_live_replay_asks_before_a_write_and_names_the_changed_page(record, browser, site, capsys):
    site.routes = {
        "/": "<a href=/form>Form</a>",
        "/form": "<form method=post action=/save><button>Save",
        "/save": "Saved",
    }
    recorded = record(Task(site.url, "Open the form and save."), browser, budget=Budget(0), approve=True)
    words = ["trace", "replay", "--live", recorded]
    assert (main(words), site.writes) == (4, ["/save"])
    assert (main([*words, "--yes"]), site.writes) == (0, ["/save"] * 2)
    site.routes["/form"] = "<p>Moved"
    assert main(words) == 1
    assert "The page after step 1 differs: expected 'Save', saw 'Moved'" in capsys.readouterr().out
