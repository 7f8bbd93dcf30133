"""The parts that need no search."""

from dataclasses import replace

import pytest

from parser_agent import Action, Element, Observation
from parser_agent.agents.effects.detours import is_passed_link
from parser_agent.agents.effects.reviewing_judge import reviewing_judge_of
from parser_agent.agents.effects.reward import EffectsReward
from parser_agent.core.observation import Request
from parser_agent.dom_encoder.moves import transcript_of
from parser_agent.models.weights_file import JUDGE, REVIEWER


def test_a_value_is_never_part_of_a_quotation():
    goal = 'Report a fault with the title "Gate is stuck" and the details "It jams half way".'
    found = reviewing_judge_of().values_for(goal, [("Title", ""), ("Details", "")])
    assert [values[0][0] for values in found] == ["Gate is stuck", "It jams half way"]
    assert not [text for values in found for text, _ in values if '"' in text]


def after(encoder, goal, first, second):
    start = encoder.encode(first, goal)
    return start, encoder.encode(second, goal, start, Action("click", first.targets[0]))


@pytest.mark.parametrize(("requests", "is_a_detour"), [((), True), ((Request("POST", "http://x/b", "sent"),), False)])
def test_a_link_that_an_earlier_page_had_is_a_detour_unless_something_was_saved(encoder, requests, is_a_detour):
    beds, tools, deeds = (Element("link", name, attrs={"href": f"http://x/{name}"}) for name in ("b", "t", "d"))
    second = Observation("http://x/b", elements=(tools, deeds), requests=requests)
    _, state = after(encoder, "Go.", Observation("http://x/", elements=(beds, tools)), second)
    old, new = (is_passed_link(state, Action("click", target)) for target in second.targets)
    assert (old, new) == (is_a_detour, False)


SWITCH = Element("checkbox", "Frost warnings")
TICKED = Observation("http://x/", elements=(SWITCH._replace(states=frozenset({"checked"})),))
PUT = Request("PUT", "http://x/state", "sent")


@pytest.mark.parametrize(
    ("first", "is_doubted"),
    [
        (Observation("http://x/", elements=(SWITCH,)), False),
        (Observation("http://x/", elements=(SWITCH,), requests=(PUT,)), True),
        (Observation("http://x/", elements=(SWITCH,), called_server=True), True),
        (Observation("http://x/", elements=(SWITCH, Element("button", "Go", states=frozenset({"posts"})))), True),
    ],
)
def test_an_unsent_change_is_doubted_only_on_a_site_that_sends_changes(encoder, first, is_doubted):
    _, score = EffectsReward().score_many(after(encoder, "Turn on frost warnings.", first, TICKED))
    assert (score.value < score.parts["done"]) == is_doubted


def test_a_score_does_not_depend_on_what_was_scored_before(encoder):
    def scores(order):
        start = encoder.encode(Observation("http://x/", elements=(SWITCH,)), "Turn on frost warnings.")
        pages = {"unsent": TICKED, "sent": replace(TICKED, requests=(PUT,))}
        reward, tick = EffectsReward(), Action("click", start.observation.targets[0])
        return {name: reward.score(encoder.encode(pages[name], start.goal, start, tick)) for name in order}

    assert scores(["unsent", "sent"]) == scores(["sent", "unsent"])


def test_a_judge_of_your_own_decides_unless_you_give_a_reviewer_too(encoder):
    first = Observation("http://x/", elements=(SWITCH,))
    _, state = after(encoder, "Turn on frost warnings.", first, replace(TICKED, requests=(PUT,)))
    shipped, own_judge = EffectsReward(), EffectsReward(str(JUDGE.shipped))
    both = EffectsReward(str(JUDGE.shipped), str(REVIEWER.shipped))
    (by_the_judge,) = shipped.judge.assess(state.goal, [transcript_of(state)])
    assert own_judge.score(state).value == pytest.approx(by_the_judge.done, rel=1e-3)
    assert both.score(state) == shipped.score(state) != own_judge.score(state)
    assert own_judge.judge.review(state).leads_on <= shipped.judge.review(state).leads_on + 1e-9
    assert shipped.judge.about["digest"] in own_judge.trained_on and both.trained_on == shipped.trained_on


def test_the_browser_marks_a_button_that_posts(browser, page_task):
    page = browser.reset(page_task("<form method=POST><button>Save</button></form><form><button>Find</button></form>"))
    assert [element.name for element in page.elements if "posts" in element.states] == ["Save"]
