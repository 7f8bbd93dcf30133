import pytest

from parser_agent import AgentRunner
from parser_agent.components import OracleReward
from parser_agent.experiments.miniwob import miniwob_task


@pytest.mark.parametrize("name", ["login-user", "click-checkboxes", "click-tab-2", "choose-list", "email-inbox-delete"])
def test_the_oracle_solves_five_seeds(browser, name):
    runner = AgentRunner(browser, reward=OracleReward())
    assert [runner.run(miniwob_task(name, seed), seed).success for seed in range(5)] == [True] * 5


def test_the_page_sets_the_goal_and_shows_no_score(browser):
    pages = [browser.reset(miniwob_task("enter-text", seed)) for seed in (0, 1, 0)]
    assert pages[0].goal == pages[2].goal != pages[1].goal
    assert "reward" not in pages[0].text.lower()
