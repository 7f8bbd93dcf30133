import pytest

from parser_agent import Action, AgentRunner
from parser_agent.components import FlightWoBSuite, OracleReward
from parser_agent.experiments.miniwob import miniwob_task


@pytest.mark.parametrize("name", ["login-user", "click-checkboxes", "click-tab-2", "choose-list", "email-inbox-delete"])
def test_the_oracle_solves_five_seeds(browser, name):
    runner = AgentRunner(browser, agent="heuristic", reward=OracleReward())
    assert [runner.run(miniwob_task(name, seed), seed).success for seed in range(5)] == [True] * 5


def test_the_page_sets_the_goal_and_shows_no_score(browser):
    pages = [browser.reset(miniwob_task("enter-text", seed)) for seed in (0, 1, 0)]
    assert pages[0].goal == pages[2].goal != pages[1].goal
    assert "reward" not in pages[0].text.lower()


FILL_IN = """(() => {
  const form = core.flightChildWindow().document.querySelector('[name="SearchFields.ArrivalCity"]').form;
  for (const [name, value] of Object.entries({...core.currentQuestion.request, ...%s})) {
    for (const field of form.querySelectorAll(`[name="${name}"]`)) {
      if (['radio', 'checkbox'].includes(field.type)) field.checked = field.value === value;
      else field.value = value;
    }
  }
})()"""


@pytest.mark.parametrize(("slip", "solved"), [("{}", True), ("{'SearchFields.ArrivalCity': 'Nowhere'}", False)])
def test_a_flight_form_is_checked_and_its_answer_is_never_shown(browser, slip, solved):
    suite = FlightWoBSuite()
    page = browser.reset(suite.task("Alaska-auto", 10_000), 10_000)
    assert '"Destination City":"Orlando"' in page.goal
    browser.evaluate(FILL_IN % slip)
    page = browser.step(Action("click", next(target for target in page.targets if target.name == "Find Flights")))
    assert (page.terminated, browser.check(), suite.measure(browser)["lenient"]) == (True, solved, True)
    assert not any(word in page.text for word in ("GOOD", "PARTIAL", "True:"))
