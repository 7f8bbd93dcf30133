"""The parts of the default prior."""

import numpy as np
import pytest

from parser_agent import Action
from parser_agent.action_space.dates import dates_in
from parser_agent.agents.effects.forms import completion, fillings
from parser_agent.agents.effects.goal_parts import numbers_in, setting_of
from parser_agent.models.ranker import Ranker
from tests.agents.effects.test_demonstrations import LENDING
from tests.support import on


def test_a_goal_s_numbers_are_offered_and_a_value_has_its_setting():
    goal = "Add a pond — depth is knee high, 2.5 metres wide, sign 'No, thanks', 14 fish."
    assert numbers_in(goal) == ["2.5", "14"]
    assert setting_of("knee high", goal) == ("depth is", "", False)
    assert setting_of("high, 2.5", goal).is_broken and setting_of("frogs", goal) is None


def test_a_filling_picks_one_radio_button_and_no_switch_outside_a_form(encoder):
    sizes = "".join(f"<label><input type=radio name=size>{name}</label>" for name in ("Small", "Large"))
    switches = "".join(f"<label><input type=checkbox>{name}</label>" for name in ("Frost", "Rain"))
    state = encoder.encode_html(f"<form>{sizes}<label>Name <input></label></form>{switches}", "Add a small pond.")
    small, *others = (on(state.observation, "check", name, "on") for name in ("Small", "Large", "Frost", "Rain"))
    name = on(state.observation, "type", "Name", "pond")
    chances = {small: 0.9, name: 0.9} | dict.fromkeys(others, 0.5)
    assert [way.action for way in fillings(state, chances, 0.3, {})] == [(small, name)]


def test_a_field_gets_one_value_and_a_value_one_field(encoder):
    state = encoder.encode_html(LENDING, "Lend the pressure washer to Ines Duarte.")
    page = state.observation
    tool, borrower = on(page, "type", "Tool", "pressure washer"), on(page, "type", "Borrower", "Ines Duarte")
    chances = {
        borrower: 0.9,
        on(page, "type", "Notes", "Ines"): 0.8,
        on(page, "type", "Borrower", "pressure washer"): 0.7,
        tool: 0.6,
        on(page, "select", "Shed", "East"): 0.1,
        Action("click", page.targets[-1]): 0.9,
    }
    assert [(way.action, way.prior) for way in fillings(state, chances, 0.3, {})] == [((tool, borrower), 0.75)]
    assert not list(fillings(state, chances, 0.65, {}))


@pytest.mark.parametrize(
    ("goal", "layout", "written"),
    [
        (
            "From 3 May 2031 to June 7th, 2031.",
            "%Y-%m-%d",
            {"2031-05-03": "3 May 2031", "2031-06-07": "June 7th, 2031"},
        ),
        ("Meet on 3 May 2031 at 2pm.", "%Y-%m-%dT%H:%M", {"2031-05-03T14:00": "3 May 2031"}),
        ("Meet on 3 May 2031 at 2pm.", "%H:%M", {"14:00": "2pm"}),
        ("Order 12 packets.", "%Y-%m-%d", {}),
    ],
)
def test_a_goal_s_dates_are_written_as_a_field_wants_them(goal, layout, written):
    assert {text: goal[slice(*span)] for text, span in dates_in(goal, layout).items()} == written


def test_a_ranker_reads_its_cues_by_name():
    layers = [(np.array([[2.0, -1.0]]), np.zeros(1)), (np.array([[3.0]]), np.ones(1))]
    ranker = Ranker.of(Ranker([], layers).weights(), ["relevance", "passed"])
    assert ranker([{"passed": 1, "relevance": 1, "of a later version": 5}, {"passed": 1}]) == [4, 1]


@pytest.mark.parametrize(
    ("above", "held", "is_completed"), [("", "", True), ("<h1>Lena</h1>", "", False), ("", "Omar", False)]
)
def test_an_unused_quotation_goes_to_a_blank_of_the_form_that_is_being_filled(encoder, above, held, is_completed):
    form = f"<label>Subject <input value='{held}'></label><label><input type=checkbox>Keys</label><button>Add</button>"
    search = "<form><label>Search <input></label></form>"
    state = encoder.encode_html(f"{above}{search}<form>{form}</form>", 'Let "Lena" have the keys.')
    subject, searching = (on(state.observation, "type", name, "Lena") for name in ("Subject", "Search"))
    keys = on(state.observation, "check", "Keys", "on")
    found = completion(state, {keys: 0.8, searching: 0.1, subject: 0.001}, 0.3)
    assert (found and found.action) == ((subject, keys) if is_completed else None)
