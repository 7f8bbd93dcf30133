"""What the built-in environments do alike, and the contract check for any other."""

from dataclasses import replace

import pytest

from parser_agent import (
    Action,
    Encoder,
    EnvError,
    MockBrowserEnv,
    Target,
    check_environment,
)
from tests.support import click, on

FORM = """<title>Order</title><h1>Order</h1><a href=help.html>Help</a> <a href=https://example.org/>Elsewhere</a>
<form action=done.html><label>Name <input name=who></label><label>Secret <input type=password name=pin></label>
<label>Size <select name=size><option>Small<option>Large</select></label>
<label><input type=checkbox name=gift> Gift</label><button disabled>Later</button><button>Send</button></form>
<form method=post action=done.html><button>Reserve</button></form>"""


@pytest.fixture(params=["mock", pytest.param("browser", marks=pytest.mark.browser)])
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


def test_it_keeps_the_contract(env, task):
    check_environment(type(env), task)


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


def test_a_fork_s_check_is_its_own(env, task):
    env.reset(task)
    fork = env.forks()[0]
    fork.step(click(fork.restore(), "Send"))
    assert (fork.check(), env.check()) == (True, False)


def test_a_write_is_held_in_a_fork_and_sent_live(env, task):
    page, fork = env.reset(task), env.forks()[0]
    assert [request.outcome for request in fork.step(click(fork.restore(), "Reserve")).requests] == ["held"]
    assert [request.outcome for request in env.step(click(page, "Reserve")).requests] == ["sent"]


class Forgetful(MockBrowserEnv):
    def step(self, action):
        page = super().step(action)
        self._actions.clear()
        return page


class Silent(MockBrowserEnv):
    def step(self, action):
        return replace(super().step(action), error=None)


class Boastful(MockBrowserEnv):
    def check(self, answer=None):
        return bool(super().check(answer))


class Leaky(MockBrowserEnv):
    def reset(self, task, seed=0):
        return super().reset(replace(task, rollback={"save": "true", "restore": "true"}), seed)


class Counting(MockBrowserEnv):
    loads = 0

    def reset(self, task, seed=0):
        self.loads += 1
        return replace(super().reset(task, seed), title=f"Visit {self.loads}")


@pytest.mark.parametrize(
    ("kind", "fault"),
    [
        (Forgetful, "a fork did not follow the live page's step"),
        (Silent, "set no `error`"),
        (Boastful, "`check` is not None"),
        (Leaky, "a fork sent a write"),
        (Counting, "reset did not bring the first page back"),
    ],
)
def test_a_broken_rule_is_named(task, kind, fault):
    with pytest.raises(EnvError, match=f"{kind.__name__} breaks the contract: .*{fault}"):
        check_environment(kind, task)
