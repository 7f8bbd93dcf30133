"""The survey on demand, kept maps, and forks that go back by the page's own means."""

import json
import os
import time

import pytest

from parser_agent import AgentRunner, Task, TraceRecorder, read_trace
from parser_agent.components import EffectsPlanner, UniformPrior
from parser_agent.experiments.replay import replay
from parser_agent.support.files import cache_folder
from tests.support import saved_states, serve_allotment

pytestmark = pytest.mark.browser
NO_WAY = "Paint the shed blue."


@pytest.fixture
def run(browser, site, tmp_path):
    """Gives the result, and whether the site was surveyed."""

    def run(goal, planner=None, task=None, **more):
        settings = planner or {"likely_steps": 3, "survey_steps": 25, "simulations": 12}
        runner = AgentRunner(
            browser,
            planner=EffectsPlanner(**settings),
            recorder=TraceRecorder(tmp_path / "trace.jsonl", screenshots="none"),
            approve=True,
            **more,
        )
        result = runner.run(Task(site.url, goal, **task or {}))
        trace = read_trace(result.trace)
        assert not any(one.difference for one in replay(trace, EffectsPlanner(**settings)))
        return result, any(not event.get("scored", True) for event in trace.of("transition"))

    serve_allotment(site)
    return run


def test_a_likely_path_needs_no_survey(run, site):
    _, surveyed = run("Change my nickname to Green Fingers.", planner={"likely_steps": 30})
    assert (saved_states(site)[-1]["nickname"], surveyed) == ("Green Fingers", False)


def test_the_map_is_kept_for_that_login_until_it_is_old(run, tmp_path):
    (login := tmp_path / "login.json").write_text(
        json.dumps({"cookies": [{"name": "sid", "value": "kim", "url": "http://127.0.0.1"}]})
    )
    assert [(result.memory, surveyed) for result, surveyed in (run(NO_WAY), run(NO_WAY))] == [
        (False, True),
        (True, False),
    ]
    (file,) = (cache_folder() / "surveys").iterdir()
    assert file.stat().st_mode & 0o077 == 0
    os.utime(file, (0, time.time() - 7200))
    for more in ({}, {"task": {"storage_state": str(login)}}, {"keep_surveys": False}):
        assert run(NO_WAY, **more)[1]


def test_a_damaged_map_is_made_again(run):
    run(NO_WAY)
    (file,) = (cache_folder() / "surveys").iterdir()
    file.write_text("{")
    assert run(NO_WAY)[1] and json.loads(file.read_text())["screens"]


MENUS = """<h1>Shed</h1>%s<script>
let opened = 0;
fetch('/state', {method: 'PUT', body: JSON.stringify({locked: false, key: 0})});
const show = menu => { menu.hidden = !menu.hidden; opened++; };
const lock = () => fetch('/state', {method: 'PUT', body: JSON.stringify({locked: true, key: %s})});
</script>"""


def serve_menus(site, key):
    names = ("Lock rules", "Lock history", "Shed lock help", "Door")
    inner = dict.fromkeys(names, "<p>Nothing to set") | {"Door": "<button onclick=lock()>Lock the shed</button>"}
    menus = "".join(
        f"<button onclick=show(this.nextSibling)>{name}</button><div hidden>{inner[name]}</div>" for name in names
    )
    site.routes = {"/": MENUS % (menus, key), "/state": ""}


def test_a_menu_is_shut_again_in_place_of_a_load(run, site, browser, monkeypatch):
    serve_menus(site, key=0)
    browser.reset(Task(site.url, "Look."))
    kind, loads = type(browser.forks()[0]), []
    restore = kind.restore
    monkeypatch.setattr(kind, "restore", lambda *given: loads.append(1) or restore(*given))
    result, _ = run("Lock the shed.", planner={"likely_steps": 30})
    assert saved_states(site)[-1] == {"locked": True, "key": 0}
    assert len(loads) < result.restores


def test_what_a_page_keeps_unseen_as_a_fork_goes_back_does_not_reach_the_plan(browser, site):
    serve_menus(site, key="opened")
    # This prior opens the wrong menus too.
    result = AgentRunner(browser, approve=True, prior=UniformPrior()).run(Task(site.url, "Lock the shed."))
    assert (result.stop_reason, result.divergences > 0) == ("stopped", True)
    assert saved_states(site)[-1] == {"locked": True, "key": 1}
