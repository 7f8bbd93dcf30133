"""What the tools' texts say."""

from contextlib import closing

import pytest

from parser_agent import InputError, Task
from parser_agent.action_space.steps import Step
from parser_agent.lookahead.tools import Tools
from tests.support import serve_allotment


@pytest.fixture
def tools(browser, site, tmp_path):
    serve_allotment(site)
    made = Tools(browser, Task(site.url, "Do as told."), False, tmp_path, False, None)
    yield made
    made.close()


def test_a_dialog_comes_before_the_page_that_it_covers(tools, site):
    rows = "".join(f"<p>Bed {number}</p><button>Water {number}</button>" for number in range(600))
    dialog = "<dialog><p>Drain the pond?</p><button>Drain</button></dialog>"
    site.routes = {"/": f"{rows}{dialog}<script>document.querySelector('dialog').showModal()</script>"}
    shown = tools.open()
    assert shown.index("Drain the pond?") < shown.index('button "Drain"') < shown.index("600 covered controls")
    assert "Water" not in shown


def test_a_trial_that_goes_on_tells_only_its_new_effects(tools):
    first = tools.attempt([Step(action="click", target="Account")], show_page=False)
    second = tools.attempt([Step(action="click", target="Alerts")], after=1)
    assert "Where it ends" not in first and "Where it ends" in second
    assert '1. click link "Account"\n   ' in first and '1. click link "Account"\n2. ' in second


@pytest.mark.parametrize(("text", "said"), [("Account", "has that text"), ("Zeppelin", "was not found")])
def test_a_scroll_says_whether_it_found_its_text(tools, text, said):
    assert said in tools.attempt([Step(action="scroll", value=f"until:{text}")])


def test_a_control_s_whole_line_serves_as_its_target(tools):
    line = next(line for line in tools.open().split("\n") if 'link "Account"' in line)
    assert '1. click link "Account"' in tools.attempt([Step(action="click", target=line)])


@pytest.mark.parametrize("target", ['link "Account"', "link 'Account'", "link Account"])
def test_a_role_and_a_label_serve_as_a_target(tools, target):
    assert '1. click link "Account"' in tools.attempt([Step(action="click", target=target)])
    assert "no control" in tools.attempt([Step(action="click", target=target.replace("link", "checkbox"))])


def test_find_says_when_it_has_only_near_misses(tools):
    assert not tools.find("weekly digest").startswith("None of these")
    assert tools.find("weekly zeppelin").startswith("None of these")


def test_the_client_s_goal_cannot_name_a_field_for_a_secret(browser, site, tmp_path, monkeypatch):
    monkeypatch.setenv("PIN", "73519")
    site.routes = {"/": "<form method=post><label>Comment <input name=text></label><button>Post</button></form>"}
    tools = Tools(browser, Task(site.url, "Do as told.", secrets=("PIN",)), False, tmp_path, True, None)
    with closing(tools), pytest.raises(InputError, match="may hold no secret"):
        tools.solve('Post the comment "{{PIN}}".')
    assert not site.writes


def test_find_maps_the_site_again_from_a_new_live_page(tools, site):
    menu = "<nav><a href=/>Beds</a> <a href=/shed>Shed</a></nav>"
    site.routes = {"/": f"{menu}<button>Water the leeks</button>", "/shed": f"{menu}<button>Oil the mower</button>"}
    assert tools.find("water leeks").startswith('"Water the leeks", on this page')
    tools.attempt([Step(action="click", target="Shed")])
    tools.commit(1)
    assert tools.find("water leeks").startswith('"Water the leeks", behind "Beds"')


def test_open_says_that_it_forgets_what_was_done(tools):
    assert "afresh" not in tools.open() + tools.open()
    tools.attempt([Step(action="click", target="Account")])
    tools.commit(1)
    assert "a login that you made is gone" in tools.open()


def test_a_link_keeps_its_place_before_a_heading_with_its_words(tools, site):
    site.routes = {"/": "<nav><a href=/a>Beds</a><br><a href=/>Shed</a></nav><p>Hello<h1>Shed</h1><p>Tools"}
    lines = [line.partition("] ")[2] or line for line in tools.open().split("\n")[-4:]]
    assert lines == ['link "Shed" to="/"', '"Hello"', '# "Shed"', '"Tools"']


@pytest.mark.parametrize("part", [0, -1, 2])
def test_a_part_that_the_page_lacks_is_refused(tools, part):
    with pytest.raises(InputError, match=f"no part {part}"):
        tools.observe(part)


@pytest.mark.parametrize(
    ("step", "said"),
    [
        (Step(action="click", target="Edit #9"), "has 2 of 'Edit', so no number 9"),
        (Step(action="check", target="Dark", value="false"), "on or off, and not 'false'"),
        (Step(action="click", target="textbox"), "no control"),
        (Step(action="goto", value="/nowhere"), "the page has status 404"),
    ],
)
def test_a_step_that_goes_wrong_says_how(tools, site, step, said):
    site.routes = {"/": "<button>Edit</button><button>Edit</button><label><input type=checkbox>Dark</label><input>"}
    assert said in tools.attempt([step], show_page=False)
