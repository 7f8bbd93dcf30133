"""Pages that save their data nowhere, so that only what they show tells that a step took effect."""

import random

import pytest

from parser_agent import Action, AgentRunner, Budget
from parser_agent.action_space.generator import PageGenerator
from parser_agent.agents.effects.training.dictated import dictated_reviews
from parser_agent.agents.effects.training.unsaved import as_if_unsaved, by_another_button
from parser_agent.core.site_map import Move
from parser_agent.dom_encoder.change import identity
from parser_agent.dom_encoder.moves import stands_for_a_write
from parser_agent.dom_encoder.summary import summary_moves, summary_of
from tests.agents.effects.test_demonstrations import toured
from tests.support import click, on

HIVES = """<h1>Hives</h1><button onclick="said.textContent = 'Ask Ines.'">Help</button>
<button onclick="more.hidden = false">More</button> <button id=more hidden>Print</button> <button>Nothing</button>
<label>Hive name <input id=hive value="Old oak"></label>
<button onclick="window.kept = hive.value; said.textContent = 'Changes kept.'">Keep changes</button>
<p>Swarm seen <button onclick="this.parentNode.remove()">Dismiss</button></p>
<button onclick="photo.click()">Add a photo</button><input type=file id=photo hidden><p id=said></p>"""
GOAL = 'Change the hive name to "Linden".'
RENAME = {
    "name": "rename",
    "steps": [
        {"action": "type", "target": "Hive name", "value": "Linden"},
        {"action": "click", "target": "Keep changes"},
    ],
    "goals": [GOAL],
}


def clicked(browser, encoder, task, name):
    start = encoder.encode(browser.reset(task), task.goal)
    action = click(start.observation, name)
    return encoder.encode(browser.step(action), task.goal, start, action)


@pytest.mark.parametrize(
    ("name", "summary"),
    [
        ("Keep changes", "Keep changes; sent; said Changes kept."),
        ("Dismiss", "Dismiss; sent"),
        ("More", "More"),
        ("Nothing", ""),
    ],
)
def test_a_step_stands_for_a_write_if_the_page_answers_it_and_asks_for_no_more(
    browser, encoder, page_task, name, summary
):
    state = clicked(browser, encoder, page_task(HIVES), name)
    assert (summary_of(state), stands_for_a_write(state)) == (summary, "sent" in summary)


@pytest.mark.parametrize(("name", "is_answered"), [("Yes", True), ("No", False)])
def test_a_dialog_that_leaves_the_page_as_it_was_has_been_called_off(browser, encoder, page_task, name, is_answered):
    html = """<h1 id=hive>Old oak</h1><button onclick="sure.showModal()">Empty</button><dialog id=sure>Are you sure?
    <button onclick="hive.textContent = 'No hive'; sure.close()">Yes</button>
    <button onclick="sure.close()">No</button></dialog>"""
    asked = clicked(browser, encoder, page_task(html), "Empty")
    action = click(asked.observation, name)
    assert not stands_for_a_write(asked)
    assert stands_for_a_write(encoder.encode(browser.step(action), asked.goal, asked, action)) == is_answered


def test_none_does_on_a_page_that_would_post_its_changes(browser, encoder, page_task):
    task = page_task(f"{HIVES}<form method=post><button>Save</button></form>")
    assert not stands_for_a_write(clicked(browser, encoder, task, "Keep changes"))


def test_the_effects_agent_fills_in_such_a_form_and_sends_it(browser, page_task):
    task = page_task(HIVES, GOAL, check={"js": "window.kept === 'Linden'"})
    result = AgentRunner(browser, agent="effects", budget=Budget(60)).run(task)
    assert (result.success, result.steps) == (True, 2), result.detail


def test_a_button_takes_a_file_once_it_has_opened_a_chooser(browser, encoder, page_task, tmp_path):
    (tmp_path / "hive.txt").write_text("bees")
    task = page_task(HIVES, files=("hive.txt",))

    def uploads(state):
        return [action for action in PageGenerator().generate(state) if action.kind == "upload"]

    unasked = clicked(browser, encoder, task, "Nothing")
    assert uploads(unasked) == []
    state = clicked(browser, encoder, task, "Add a photo")
    assert uploads(state.previous) == [] and identity(state) != identity(unasked)
    assert uploads(state) == [on(state.observation, "upload", "Add a photo", "hive.txt")]
    after = browser.step(uploads(state)[0])
    assert (after.error, after.notices, browser.step(Action("wait")).notices) == (None, (), ())


@pytest.fixture
def shown(browser, site, tmp_path):
    site.routes = {"/": HIVES}
    return toured(browser, site, tmp_path, RENAME)[0].shown


def test_a_near_miss_ends_with_a_button_that_has_no_word_of_the_goal(shown):
    moves, end = summary_moves(shown[0].end), shown[0].end
    misses = [by_another_button(moves, end, "Rename the hive, and add nothing.", random.Random(at)) for at in range(30)]
    assert {miss[-1].label for miss in misses} == {"Help", "More", "Dismiss"}
    assert all(miss[0] == moves[0] and miss[-1].results[0] == "sent" for miss in misses)


def test_a_dictated_goal_is_met_only_by_all_that_it_says(shown):
    pairs = [pair for seed in range(40) for pair in dictated_reviews(shown, random.Random(seed))]
    whole = [pair for pair in pairs if "Linden" in pair.goal and "Keep changes" in pair.goal]
    assert {pair.done for pair in whole} == {True, False}
    for pair in whole:
        assert pair.done == ("Linden" in pair.transcript and "Keep changes" in pair.transcript)


def test_a_near_miss_that_only_its_write_tells_from_the_right_path_is_not_kept_without_it():
    right = [Move("", "Delete", results=("removed hives : Old oak", "said Done"))]
    same, other = [right[0]._replace(results=("removed hives : Elm", "said Done"))], [right[0]._replace(label="Copy")]
    found = list(as_if_unsaved(right, [(right, True, True), (same, False, False), (other, False, False)]))
    assert [(moves[0].label, moves[0].results, done) for moves, done, _ in found] == [
        ("Delete", ("sent", "said Done"), True),
        ("Copy", ("sent", "said Done"), False),
    ]
