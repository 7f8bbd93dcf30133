"""What every environment must do."""

import pytest

from parser_agent import Action, ActionGenerator, Encoder, MockBrowserEnv, ParserAgentError, PlaywrightEnv, Target, Task
from tests.support import click, on

FORM = """<title>Order</title><h1>Order</h1><a href=help.html>Help</a> <a href=https://example.org/>Elsewhere</a>
<form action=done.html><label>Name <input name=who></label><label>Secret <input type=password name=pin></label>
<label>Size <select name=size><option>Small<option>Large</select></label>
<label><input type=checkbox name=gift> Gift</label><button disabled>Later</button><button>Send</button></form>
<form method=post action=done.html><button>Reserve</button></form>"""


@pytest.fixture(params=["mock", "browser"])
def env(request):
    return MockBrowserEnv() if request.param == "mock" else request.getfixturevalue("browser")


@pytest.fixture
def task(page_task, tmp_path):
    (tmp_path / "help.html").write_text("<title>Help</title><h1>Help</h1>")
    (tmp_path / "done.html").write_text("<title>Done</title><h1>Done</h1>")
    return page_task(FORM, 'Send the name "Ada".', check={"title": "Done"})


def fingerprint(page):
    return Encoder().encode(page).fingerprint


def test_a_form_is_filled_and_sent(env, task):
    page = env.reset(task)
    for edit in (
        ("type", "Name", "Ada"),
        ("type", "Secret", "abc"),
        ("select", "Size", "Large"),
        ("check", "Gift", "on"),
    ):
        page = env.step(on(page, *edit))
    assert [element.value for element in page.elements[2:5]] == ["Ada", "•••", "Large"]
    assert "checked" in page.elements[5].states
    assert env.check() is False
    assert env.step(click(page, "Send")).url.endswith("done.html?who=Ada&pin=abc&size=Large&gift=on")
    assert env.check() is True


def test_reset_starts_again(env, task):
    first = env.reset(task)
    changed = env.step(on(first, "type", "Name", "Ada"))
    assert fingerprint(env.reset(task)) == fingerprint(first) != fingerprint(changed)


def test_back_returns(env, task):
    assert env.step(click(env.reset(task), "Help")).title == "Help"
    assert env.step(Action("back")).title == "Order"
    assert "no page to go back to" in env.step(Action("back")).error


def test_an_impossible_action_is_an_error_and_changes_nothing(env, task):
    page = env.reset(task)
    for action in (Action("click", Target("button", "Nope")), click(page, "Later"), on(page, "select", "Size", "Huge")):
        after = env.step(action)
        assert after.error
        assert fingerprint(after) == fingerprint(page)


def test_every_generated_action_can_be_carried_out(env, task):
    state = Encoder().encode(env.reset(task), task.goal)
    actions, fork = ActionGenerator().generate(state), env.forks()[0]
    assert {action.kind for action in actions} == {"click", "type", "select", "check", "stop"}
    assert {"Later", "Elsewhere"}.isdisjoint(action.target.name for action in actions if action.target)
    for action in actions:
        fork.restore()
        assert fork.step(action).error is None


def test_a_fork_starts_at_the_live_page_and_leaves_it_alone(env, task):
    live = env.step(on(env.reset(task), "type", "Name", "Ada"))
    fork = env.forks()[0]
    for _ in range(2):
        page = fork.restore()
        assert fingerprint(page) == fingerprint(live)
        fork.step(click(page, "Send"))
        assert (fork.check(), env.check()) == (True, False)
    assert fingerprint(env.step(Action("wait"))) == fingerprint(live)


def test_a_write_is_held_in_a_fork_and_sent_live(env, task):
    page, fork = env.reset(task), env.forks()[0]
    assert [request.outcome for request in fork.step(click(fork.restore(), "Reserve")).requests] == ["held"]
    assert [request.outcome for request in env.step(click(page, "Reserve")).requests] == ["sent"]


def test_with_no_check_nothing_is_claimed(env, task):
    env.reset(Task(task.url, "Look."))
    assert env.check() is None


@pytest.mark.parametrize("kind", [MockBrowserEnv, PlaywrightEnv])
def test_use_before_reset_is_explained_and_closing_twice_is_harmless(kind):
    with kind() as env, pytest.raises(ParserAgentError, match="call reset"):
        env.step(Action("wait"))
    env.close()
