"""Near misses that have the goal's words in the wrong places."""

import random

import pytest

from parser_agent.agents.effects.training.misplaced import called_off, made_anew, retitled, typed_in_place_of_chosen
from parser_agent.dom_encoder.summary import summary_moves
from parser_agent.dom_encoder.summary_text import summarised
from tests.agents.effects.test_demonstrations import toured

GOAL = "Make the leaking garden tap urgent."
FORM = """<h1>Job</h1><form method=post action={}><label>Title <input name=title value="{}"></label>
<label>Priority <select name=priority><option value=1>Low<option value=2>Urgent</select></label>
<button>Save</button></form>"""
JOBS = ("Leaking garden tap", "Loose stair rail", "Cracked roof tile")
RAISE = [
    {"action": "click", "target": "Edit", "row": JOBS[0]},
    {"action": "select", "target": "Priority", "value": "Urgent"},
    {"action": "click", "target": "Save"},
]
ADD = [
    {"action": "click", "target": "New job"},
    {"action": "type", "target": "Title", "value": "Paint shed"},
    *RAISE[1:],
]


@pytest.fixture
def ends(browser, site, tmp_path):
    rows = "".join(f"<tr><td>{job}<td><a href=/job/{at}>Edit</a>" for at, job in enumerate(JOBS))
    site.routes = {"/": f"<a href=/new>New job</a><table>{rows}</table>", "/new": FORM.format("/new", "")}
    site.routes |= {f"/job/{at}": FORM.format(f"/job/{at}", job) for at, job in enumerate(JOBS)}
    given = ({"name": str(len(steps)), "steps": steps, "goals": [GOAL]} for steps in (RAISE, ADD))
    return [one.end for one in toured(browser, site, tmp_path, *given)[0].shown]


def test_an_option_s_name_overwrites_the_title_and_the_write_tells_only_of_that(ends):
    miss = typed_in_place_of_chosen(summary_moves(ends[0]), ends[0], GOAL, random.Random(0))
    assert summarised(GOAL, miss).endswith('> type "urgent" in Title; was Leaking garden tap > Save; sent job: title')


def test_another_record_gets_the_edit_and_the_right_one_s_name(ends):
    miss = retitled(summary_moves(ends[0]), ends[0], GOAL, random.Random(0))
    assert miss[0].row in JOBS[1:] and miss[1][1:] == ("Title", "", "leaking garden tap", (f"was {miss[0].row}",))
    assert miss[2].value == "Urgent"


def test_a_new_record_gets_the_name_unless_making_one_is_the_job(ends):
    editing, adding = map(summary_moves, ends)
    miss = made_anew(editing, GOAL, [adding], random.Random(0))
    assert [(move.label, move.value) for move in miss] == [
        ("New job", ""),
        ("Title", "leaking garden tap"),
        ("Priority", "Urgent"),
        ("Save", ""),
    ]
    assert made_anew(adding, "Add a new job, Paint shed.", [adding], random.Random(0)) is None


def test_a_way_out_is_no_near_miss_of_a_goal_that_asks_for_it(ends):
    moves = summary_moves(ends[0])

    def labels(goal):
        return {miss[-1].label for seed in range(60) if (miss := called_off(moves, goal, random.Random(seed)))}

    assert labels(GOAL) - labels("Cancel the tap job.") == {"Cancel"} and "Save" not in labels(GOAL)
