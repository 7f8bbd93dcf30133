"""The parts that need no search."""

from dataclasses import replace

import pytest

from parser_agent import Action, Element, Observation
from parser_agent.agents.effects.discounts import directness
from parser_agent.agents.effects.judge import judge_of
from parser_agent.agents.effects.reward import EffectsReward
from parser_agent.agents.effects.settings import Discounts
from parser_agent.core.observation import Request


def test_a_value_is_never_part_of_a_quotation():
    goal = 'Report a fault with the title "Gate is stuck" and the details "It jams half way".'
    found = judge_of(None).values_for(goal, [("Title", ""), ("Details", "")])
    assert [values[0][0] for values in found] == ["Gate is stuck", "It jams half way"]
    assert not [text for values in found for text, _ in values if '"' in text]


def test_what_the_aligner_says_of_a_transcript_does_not_depend_on_its_batch():
    goal, transcript = "Mute the frost warnings.", "> Alerts > Frost warnings ; now off | next"
    judge = judge_of(None)
    (alone,) = judge.skim(goal, [transcript])
    judge._kept.clear()
    padded, _ = judge.skim(goal, [transcript, "> Seeds > Discard ( Runner beans, 12 packets, bought in May ) | next"])
    assert padded == pytest.approx(alone, abs=1e-4)


def after(encoder, goal, first, second):
    start = encoder.encode(first, goal)
    return start, encoder.encode(second, goal, start, Action("click", first.targets[0]))


@pytest.mark.parametrize(("requests", "is_a_detour"), [((), True), ((Request("POST", "http://x/b", "sent"),), False)])
def test_a_link_that_an_earlier_page_had_is_a_detour_unless_something_was_saved(encoder, requests, is_a_detour):
    beds, tools, deeds = (Element("link", name, attrs={"href": f"http://x/{name}"}) for name in ("b", "t", "d"))
    second = Observation("http://x/b", elements=(tools, deeds), requests=requests)
    _, state = after(encoder, "Go.", Observation("http://x/", elements=(beds, tools)), second)
    old, new = (directness(state, Action("click", target), Discounts()) for target in second.targets)
    assert (old < 1, new) == (is_a_detour, 1)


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


def test_the_browser_marks_a_button_that_posts(browser, page_task):
    page = browser.reset(page_task("<form method=POST><button>Save</button></form><form><button>Find</button></form>"))
    assert [element.name for element in page.elements if "posts" in element.states] == ["Save"]
