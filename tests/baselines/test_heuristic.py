import pytest

from parser_agent import Encoder, MockBrowserEnv, ParserAgentError
from parser_agent.components import HeuristicGenerator, HeuristicPrior, HeuristicReward, SemanticPrior
from tests.support import on

FORMS = """<form><label>Email <input></label><button>Send</button></form>
<form><label>Name <input></label><label><input type=checkbox> Newsletter</label><button>Send</button></form>"""


@pytest.fixture
def after(page_task):
    def reach(html, goal, *edits):
        env, encoder = MockBrowserEnv(), Encoder()
        state = encoder.encode(env.reset(page_task(html, goal)), goal)
        for edit in edits:
            action = on(state.observation, *edit)
            state = encoder.encode(env.step(action), goal, state, action)
        return state

    return reach


def ranked(state, prior=None):
    actions = HeuristicGenerator().generate(state)
    weights = dict(zip(actions, (prior or HeuristicPrior()).weigh(state, actions), strict=True))
    return sorted(actions, key=weights.get, reverse=True)


def test_it_fills_before_submitting(after):
    assert str(ranked(after(FORMS, 'Send the name "Ada".'))[0]) == 'type "Ada" in textbox "Name"'


def test_it_submits_the_form_just_edited(after):
    state = after(FORMS, 'Send the name "Ada".', ("type", "Name", "Ada"))
    first = state.observation.element(ranked(state)[0].target)
    assert (first.name, first.form) == ("Send", "form1")


def test_it_does_not_undo_its_own_work(after):
    state = after(FORMS, "Tick the newsletter and send.", ("check", "Newsletter", "on"))
    assert ranked(state)[0].target.name == "Send"
    assert "check" not in [action.kind for action in ranked(state)[:2]]


def test_it_searches_only_when_the_target_is_absent(after):
    page = "<form><input type=search aria-label=Search></form><a href=a.html>{}</a>"
    kinds = [ranked(after(page.format(link), 'Open "Blue kettle".'))[0].kind for link in ("Toasters", "Blue kettle")]
    assert kinds == ["type", "click"]


def test_it_keeps_to_the_row_that_the_goal_names(after):
    rows = "".join(
        f"<li>{name} <input type=number aria-label=Quantity><button>Update</button>" for name in ("Pot", "Ink")
    )
    state = after(f"<form><ul>{rows}</ul></form>", "Change the quantity of the ink to 4.")
    assert ranked(state)[0].target.context == "Ink"


def test_it_deletes_nothing_but_what_the_goal_names(after):
    state = after("<button>Delete profile</button><a href=a.html>Help</a>", "Delete the old address.")
    assert ranked(state)[0].target.name == "Help"


def test_a_new_value_is_not_searched_for(after):
    state = after("<form><input type=search></form>", 'Rename the garden album to "Summer".')
    assert {action.value for action in ranked(state) if action.kind == "type"} == {"garden album"}


def test_the_reward_rises_with_the_right_edit_alone(after):
    start, right, wrong = (
        HeuristicReward().score(after(FORMS, 'Send the name "Ada".', *edits)).value
        for edits in ((), [("type", "Name", "Ada")], [("check", "Newsletter", "on")])
    )
    assert right > start > wrong


@pytest.mark.slow
def test_embeddings_find_a_label_that_shares_no_word(encoder):
    state = encoder.encode_html("<a href=a>Gardening</a> <a href=b>Footwear</a> <a href=c>Jobs</a>", "I need shoes.")
    assert ranked(state)[0].target.name == "Gardening"
    assert ranked(state, SemanticPrior())[0].target.name == "Footwear"


def test_a_missing_model_is_named(tmp_path):
    with pytest.raises(ParserAgentError, match=r"cannot load the embedding model .*agent=heuristic"):
        ranked(Encoder(str(tmp_path)).encode_html("<a href=a>Shoes</a>", "Go."), SemanticPrior())


def first_choice(browser, page_task, html, goal, *edits):
    encoder = Encoder()
    state = encoder.encode(browser.reset(page_task(html, goal)), goal)
    for edit in edits:
        action = on(state.observation, *edit)
        state = encoder.encode(browser.step(action), goal, state, action)
    return state, ranked(state)[0]


def test_a_drawn_thing_is_known_by_its_size_and_colour(browser, page_task):
    dots = "".join(
        f"<circle cx={40 + 50 * at} cy=30 r={radius} fill={colour} onclick=1 />"
        for at, (radius, colour) in enumerate([(8, "teal"), (20, "red"), (20, "teal")])
    )
    state, action = first_choice(browser, page_task, f"<svg>{dots}</svg>", "Click the big teal circle.")
    assert state.observation.find(action.target) == 2


def test_a_pop_up_over_the_button_is_clicked_away(browser, page_task):
    html = """<label>Shade <input onfocus="pop.hidden=false" onblur="pop.hidden=true"></label><p><button>Save</button>
    <div id=pop hidden style="position:absolute;inset:35px 0 auto 0;height:90px;background:white"></div>"""
    state, _ = first_choice(browser, page_task, html, 'Save the shade "dusk".', ("type", "Shade", "dusk"))
    action = next(action for action in ranked(state)[:2] if action.kind == "click_away")
    assert not state.elements[-1].operable
    assert all(element.operable for element in browser.step(action).elements)
