"""What the planner lets the live page do. The prior and the reward are scripted."""

import pytest

from parser_agent import AgentRunner, PriorPolicy, RewardModel, Score, Task
from parser_agent.agents.effects.judge import Assessment
from parser_agent.components import EffectsPlanner, EffectsReward, PageGenerator
from tests.scripted import ForAWrite, InTurn

PAGE = """<button onclick="this.after('Ask the warden.')">Help</button>
<form method=post action=/water><button>Water</button></form>"""


def run(browser, site, labels, value, **more):
    site.routes = {"/": PAGE, "/water": "Watered"}
    parts = {"prior": InTurn(labels), "reward": ForAWrite(value), "generator": PageGenerator()}
    return AgentRunner(browser, planner=EffectsPlanner(survey_steps=0), **parts, **more).run(Task(site.url, "Water."))


def test_a_needless_step_is_left_out(browser, site):
    result = run(browser, site, ("Help", "Water"), 0.9, approve=True)
    assert (result.stop_reason, result.steps, site.writes) == ("stopped", 1, ["/water"])


def test_a_path_below_the_confidence_is_named_and_not_taken(browser, site):
    result = run(browser, site, ("Water",), 0.5, approve=True)
    assert (result.stop_reason, site.writes) == ("gave_up", [])
    assert 'The nearest was to click button "Water". It scored 0.50, and planner.confidence is 0.67' in result.detail


@pytest.mark.parametrize("search", ["guided", "best_first", "mcts"])
def test_a_path_is_worth_what_the_shortest_with_the_same_writes_is(browser, site, search):
    class Flattered(RewardModel):
        def score(self, state):
            return Score(state.observation.wrote * (0.9 if len(state.history) > 1 else 0.5))

    site.routes = {"/": PAGE, "/water": "Watered"}
    parts = {"prior": InTurn(("Help", "Water")), "reward": Flattered(), "generator": PageGenerator()}
    planner = EffectsPlanner(survey_steps=0, search=search)
    result = AgentRunner(browser, planner=planner, approve=True, **parts).run(Task(site.url, "Water."))
    assert (result.stop_reason, site.writes) == ("gave_up", [])
    assert 'The nearest was to click button "Water". It scored 0.50' in result.detail


def test_a_write_that_no_fork_can_see_past_needs_a_yes(browser, site):
    asked = []
    result = run(browser, site, ("Water",), 0.2, approve=lambda action, reason: asked.append(reason))
    assert (result.stop_reason, site.writes) == ("needs_approval", [])
    assert "only part of the goal" in asked[0]
    assert f"sends POST {site.url}/water" in asked[0]


def test_a_write_that_leads_on_is_sent_though_a_step_before_it_is_worth_more(browser, site):
    class ByStage(RewardModel):
        def score(self, state):
            if state.observation.wrote:
                return Score(0.9 if "Beds" in state.previous.observation.text else 0.2)
            return Score(0.28 if state.history else 0.0)

    beds = "Beds <form method=post action=/beds><button>Soak</button></form>"
    site.routes = {"/": PAGE, "/water": beds, "/beds": "Soaked"}
    parts = {"prior": InTurn(("Help", "Water", "Soak")), "reward": ByStage(), "generator": PageGenerator()}
    planner = EffectsPlanner(survey_steps=0)
    runner = AgentRunner(browser, planner=planner, approve=True, **parts)
    assert (runner.run(Task(site.url, "Water.")).stop_reason, site.writes) == ("stopped", ["/water", "/beds"])


@pytest.mark.parametrize(
    ("label", "on_track", "sent"),
    [("Continue", 0.3, []), ("Continue", 0.6, []), ("Continue", 0.95, ["/water"]), ("Water", 0.95, [])],
)
def test_a_doubted_write_is_not_sent_in_order_to_see_past_it(browser, site, label, on_track, sent):
    class Doubting(EffectsReward):
        def _judged(self, state):
            done = 0.25 * bool(state.observation.held)
            return self._score(state, Assessment(done, on_track * bool(done), ((0, 5, 1.0),)), wants_change=1)

    site.routes = {"/": PAGE.replace("Water", label), "/water": "Watered"}
    parts = {"prior": InTurn((label,)), "reward": Doubting(), "generator": PageGenerator()}
    AgentRunner(browser, planner=EffectsPlanner(survey_steps=0), approve=True, **parts).run(Task(site.url, "Water."))
    assert site.writes == sent


@pytest.mark.parametrize(("lead", "sent"), [(0.03, "/save"), (0.15, "/another")])
def test_a_slight_lead_does_not_send_a_form_by_a_less_likely_button(browser, site, lead, sent):
    class Likelier(PriorPolicy):
        def weigh(self, state, actions):
            wanted = {"Save": 0.6, "Save and add another": 0.4} if state.history else {"Shade": 1.0}
            return [wanted.get(one.target.name, 0) + 1e-6 if one.target else 1e-6 for one in actions]

    class Leaning(RewardModel):
        def score(self, state):
            writes = [write for write in state.observation.writes if write.changes]
            return Score(0.7 + lead * writes[0].url.endswith("/another") if writes else 0.0)

    form = """<form method=post action=/save><label><input type=checkbox name=shade>Shade</label>
    <button>Save</button><button formaction=/another>Save and add another</button></form>"""
    site.routes = {"/": form, "/save": "Saved", "/another": "Saved"}
    parts = {"prior": Likelier(), "reward": Leaning(), "generator": PageGenerator()}
    AgentRunner(browser, planner=EffectsPlanner(survey_steps=0), approve=True, **parts).run(Task(site.url, "Shade."))
    assert site.writes == [sent]
