"""The judge learns from searches on a real server, whose paths the tasks' checks have labelled."""

import json
import random
import sys

import pytest
import yaml

from parser_agent import AgentRunner, Budget, TraceRecorder, load_tasks, read_trace
from parser_agent.agents.effects.reviewing_judge import reviewing_judge_of
from parser_agent.agents.effects.training.lessons import Library
from parser_agent.agents.effects.training.searched import finished_pairs, searched_pairs
from parser_agent.experiments.worker import server_reset
from parser_agent.main import main
from tests.agents.effects.test_train_judge import loss
from tests.envs.test_rollback import ROLLBACKS, Tracker
from tests.support import decided, run_cli

ONLY_CLOSED = (
    "import sqlite3, sys; sys.exit(list(sqlite3.connect('app.db').execute('select * from closed')) != [(sys.argv[1],)])"
)
# No word of these goals is in a ticket, so the shipped judge can only guess.
FAULTS = {"plumbing": "Leaking tap", "electrical": "Broken lamp", "carpentry": "Squeaky door"}


@pytest.fixture
def tracker(site, tmp_path):
    return Tracker(site, tmp_path)


def task_file(tracker, **changes):
    tasks = [
        {
            "name": name,
            "url": tracker.site.url,
            "goal": f"Resolve the {name} fault.",
            "rollback": ROLLBACKS["sqlite"],
            "check": {"command": [sys.executable, "-S", "-c", ONLY_CLOSED, ticket]},
            "solution": [{"action": "click", "target": "Resolve", "row": ticket}],
        }
        | changes
        for name, ticket in FAULTS.items()
    ]
    (file := tracker.folder / "tasks.yaml").write_text(yaml.safe_dump({"tasks": tasks}))
    return file


def searched(browser, tracker, name, verdicts=True, **changes):
    recorder = TraceRecorder(tracker.folder / f"{name}.jsonl", screenshots="none")
    with server_reset(load_tasks(task_file(tracker, **changes))[0]) as task:
        AgentRunner(
            browser, recorder=recorder, budget=Budget(60), approve=True, keep_surveys=False, verdicts=verdicts
        ).run(task)
    return recorder.path


def lesson_in(trace):
    (library := Library()).add([trace])
    (lesson,) = library.lessons
    return lesson


def test_verdicts_label_a_search_and_do_not_steer_it(browser, tracker):
    plain, labelled = searched(browser, tracker, "plain", verdicts=False), searched(browser, tracker, "labelled")
    assert decided([read_trace(plain).result.to_json()]) == decided([read_trace(labelled).result.to_json()])
    assert not read_trace(plain).of("verdict") and read_trace(labelled).result.access == "lookahead"
    lesson = lesson_in(labelled)
    assert [[action.target.context for action in path] for path in lesson.right_paths()] == [["Leaking tap"]]
    labels = {pair.transcript: pair.done for pair in finished_pairs(lesson)}
    assert sum(labels.values()) == 1 and len(labels) > 3
    assert all(done == (text.count("Resolve (") == 1 and "( Leaking tap )" in text) for text, done in labels.items())
    drawn = {pair.transcript: pair.done for pair in searched_pairs(lesson, random.Random(0))}
    assert [text for text in drawn if drawn[text]] == [text for text in labels if labels[text]]


def test_a_held_write_is_not_labelled_wrong(browser, tracker):
    trace = read_trace(searched(browser, tracker, "held", rollback=None, check={"text": "resolved: ['Leaking tap']"}))
    held = [node for node in trace.steps[0].nodes() if node.page.held]
    assert held and {node.verdict for node in held} == {None}


def test_a_path_that_passes_with_a_needless_change_is_a_near_miss(browser, tracker):
    lesson = lesson_in(searched(browser, tracker, "lenient", check={"text": "Last: tap"}))
    passing = [path for path, passed in lesson.verdicts.items() if passed]
    assert max(map(len, passing)) > 1
    assert lesson.right_paths() == [min(passing, key=len)]
    assert sum(pair.done for pair in finished_pairs(lesson)) == 1


@pytest.mark.browser
def test_rounds_teach_the_judge_and_resume(tracker, tmp_path):
    words = ("train", "--judge", "--tasks", task_file(tracker), "--out", tmp_path / "out", "--json", "--yes")
    words += ("budget.fork_steps=30", "judge_training.pairs=20", "judge_training.held_out=[carpentry]")
    done = run_cli(*words, "--rounds", "1")
    assert done.returncode == 0, done.stderr
    assert "of 2 tasks, 2 of them with a right path" in done.stderr and tracker.closed == []
    first, second = json.loads(done.stdout)["rounds"]
    assert (second["held_out"]["episodes"], second["trained_on"]["episodes"], second["access"]) == (1, 2, "lookahead")
    trained = reviewing_judge_of(tmp_path / "out/round-1/judge.safetensors")
    assert [first["judge"], second["judge"]] == [reviewing_judge_of().about["digest"], trained.about["digest"]]
    assert trained.about["digest"] in read_trace(tmp_path / "out/round-1/search/episodes/plumbing/0").result.trained_on
    pairs = list(finished_pairs(lesson_in(tmp_path / "out/round-0/search/episodes/plumbing/0/trace.jsonl")))
    assert loss(trained, pairs) < loss(reviewing_judge_of(), pairs)
    assert "held-out tasks" in (tmp_path / "out/rounds.svg").read_text()
    requests = len(tracker.site.seen)
    assert run_cli(*words, "--rounds", "1").stdout == done.stdout and len(tracker.site.seen) == requests
    changed = run_cli(*words, "--rounds", "2", "judge_training.rate=0.1")
    assert changed.returncode == 2 and "judge_training.rate was" in changed.stderr


@pytest.mark.parametrize(
    ("changes", "words", "message"),
    [
        ({"rollback": None}, (), "give the task plumbing a `rollback`"),
        ({"check": None}, (), "the task plumbing has none"),
        ({}, ("judge_training.held_out=[plumber]",), "no task or application 'plumber'"),
        ({}, ("judge_training.held_out=1",), "leaves no task to train on"),
        ({}, ("agent=word_rules",), "this agent has other parts"),
        ({}, ("--rounds", "0"), "--rounds must be"),
    ],
)
def test_rounds_that_could_teach_nothing_are_refused_before_the_site_is_touched(
    tracker, tmp_path, capsys, changes, words, message
):
    tasks = str(task_file(tracker, **changes))
    assert main(["train", "--judge", "--rounds", "1", "--tasks", tasks, "--out", str(tmp_path / "out"), *words]) == 2
    assert message in capsys.readouterr().err and not tracker.site.seen
