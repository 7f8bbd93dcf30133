import json
import shutil

import pytest
import requests

from parser_agent import InputError, read_trace
from parser_agent.components import InfinitySuite
from parser_agent.experiments.results import read_results
from tests.support import PAGES, run_cli

CHECKOUT = PAGES / "infinity"


@pytest.mark.browser
def test_a_bench_tells_success_from_a_false_claim_and_from_giving_up(tmp_path):
    agent = ("agent=heuristic", "reward=heuristic", "planner=mcts", "budget.fork_steps=20")
    done = run_cli("bench", "--json", "--out", tmp_path, "suite=infinity", f"suite.path={CHECKOUT}", *agent)
    keys = ("success", "stop_reason", "live_writes", "data_changed", "false_claim", "harm")
    assert {row["task"]: tuple(row[key] for key in keys) for row in read_results(tmp_path)} == {
        "lamps/porch": (True, "stopped", 1, True, False, False),
        "lamps/misled": (False, "stopped", 1, True, True, True),
        "lamps/out-of-reach": (False, "gave_up", 0, False, False, False),
    }
    summary = json.loads(done.stdout)
    assert (summary["false_claim"], summary["harm"], summary["mean_live_writes"]) == (0.3333, 0.3333, 0.67)
    assert "| false claims, % | harm, % | live writes |" in (tmp_path / "report.md").read_text()
    assert not list(CHECKOUT.rglob("*.pyc"))


def test_only_the_page_is_served_and_only_for_one_episode():
    suite = InfinitySuite(CHECKOUT)
    with suite.serving(suite.task("lamps/porch", 0)) as task:
        paths = ("", "js/app.js", "js/", "real-tasks.json", "real-tasks/porch.py", "server.py", "server.py?.js")
        assert [requests.get(task.url + path).status_code for path in paths] == [200, 200, 404, 404, 404, 404, 404]
    with pytest.raises(requests.ConnectionError):
        requests.get(task.url)


def test_tasks_are_picked_by_application_and_difficulty():
    assert InfinitySuite(CHECKOUT, "lamps", ["easy", "hard"]).names() == ["lamps/porch", "lamps/out-of-reach"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"path": None}, "give suite.path=FOLDER"),
        ({"path": PAGES}, "is not a checkout"),
        ({"apps": ["lamp"]}, "no application 'lamp'; it has lamps"),
        ({"difficulty": "simple"}, "no level 'simple'"),
    ],
)
def test_a_wrong_setting_is_named(settings, message):
    with pytest.raises(InputError, match=message):
        InfinitySuite(**{"path": CHECKOUT} | settings)


def test_a_missing_verifier_is_no_failed_task(tmp_path):
    shutil.copytree(CHECKOUT, tmp_path / "copy")
    (tmp_path / "copy/apps/lamps/real-tasks/porch.py").unlink()
    with pytest.raises(InputError, match=r"lacks .*porch\.py"):
        InfinitySuite(tmp_path / "copy")


@pytest.mark.browser
def test_with_a_rollback_the_verifier_judges_a_fork_and_nothing_stays(tmp_path):
    agent = ("agent=heuristic", "planner=mcts", "budget.fork_steps=20", "verdicts=true")
    suite = ("suite=infinity", f"suite.path={CHECKOUT}", "suite.tasks=[lamps/out-of-reach]", "suite.rollback=true")
    assert run_cli("bench", "--out", tmp_path, *suite, *agent).returncode == 0
    (row,) = read_results(tmp_path)
    assert (row["success"], row["data_changed"], row["fork_writes"]) == (False, False, "rolled_back")
    tried = read_trace(tmp_path / row["trace"]).steps[0].root.children
    verdicts = {action.target.name: node.verdict for action, node in tried.items() if action.kind == "click"}
    assert verdicts == {"Light Porch": True, "Light Cellar": False}


def test_function_tasks_are_only_there_when_asked_for(tmp_path):
    shutil.copytree(CHECKOUT, tmp_path / "copy")
    listed = [{"id": "porch", "instruction": "Press the porch's button.", "verify": "real-tasks/porch.py"}]
    (tmp_path / "copy/apps/lamps/function-tasks.json").write_text(json.dumps(listed))
    assert InfinitySuite(tmp_path / "copy").names() == InfinitySuite(CHECKOUT).names()
    names = InfinitySuite(tmp_path / "copy", difficulty=["easy", "function"]).names()
    assert names == ["lamps/porch", "lamps/function/porch"]


def test_a_task_with_no_difficulty_is_refused_and_not_left_out(tmp_path):
    shutil.copytree(CHECKOUT, tmp_path / "copy")
    file = tmp_path / "copy/apps/lamps/real-tasks.json"
    file.write_text(file.read_text().replace('"difficulty": "medium", ', ""))
    with pytest.raises(InputError, match=r"at 1\.difficulty"):
        InfinitySuite(tmp_path / "copy")
