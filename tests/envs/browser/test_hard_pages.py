import json

import pytest

from parser_agent import AgentRunner, Budget, Encoder, load_tasks
from parser_agent.components import HeuristicGenerator, OracleReward
from tests.support import PAGES

TASKS = {task.name: task for task in load_tasks(PAGES / "hard" / "tasks.yaml")}
ABSENT = {case["name"]: case["absent"] for case in json.loads((PAGES / "hard" / "cases.json").read_text())}


@pytest.mark.parametrize("name", TASKS)
def test_the_oracle_solves_it(browser, name):
    result = AgentRunner(browser, agent="heuristic", reward=OracleReward()).run(TASKS[name])
    assert (result.success, result.access) == (True, "oracle")


@pytest.mark.parametrize("task", load_tasks(PAGES / "kinds" / "tasks.yaml"), ids=lambda task: task.name)
def test_other_pages_of_those_kinds(browser, task):
    assert AgentRunner(browser, agent="heuristic", reward=OracleReward(), budget=Budget(60)).run(task).success


@pytest.mark.parametrize("name", [name for name in TASKS if ABSENT[name]])
def test_no_action_targets_an_absent_control(browser, name):
    state = Encoder().encode(browser.reset(TASKS[name]), TASKS[name].goal)
    targeted = {action.target.name for action in HeuristicGenerator().generate(state) if action.target}
    assert targeted
    assert targeted.isdisjoint(ABSENT[name])


@pytest.mark.parametrize("half", [0, 1])
def test_most_are_solved_with_no_oracle(browser, half):
    # The default budget's figure is in docs/results.md; a small one keeps this quick.
    runner = AgentRunner(browser, agent="heuristic", budget=Budget(25), approve=True)
    results = [runner.run(task) for task in list(TASKS.values())[half::2]]
    assert {result.access for result in results} == {"lookahead"}
    assert sum(result.success for result in results) >= 10
