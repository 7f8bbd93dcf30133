import contextlib
import time

import psutil
import pytest

from parser_agent import AgentRunner, Budget, PlaywrightEnv, Task, TraceRecorder, read_trace
from parser_agent.components import GreedyPlanner
from parser_agent.core.observation import Write
from parser_agent.envs.browser.paused import Paused
from parser_agent.envs.browser.step_traffic import StepTraffic
from tests.support import DROP, on

BREAKS = {"endless script": "for (;;);", "alert loop": "for (;;) alert('again')"}


def trap(script):
    return f'<button onclick="{script}">Opening hours</button> <a href=/info>Information</a>'


@pytest.fixture
def impatient():
    with PlaywrightEnv(timeout=5) as env:
        yield env


@pytest.mark.parametrize("script", [*BREAKS.values(), "location = '/drop'"], ids=[*BREAKS, "dropped connection"])
def test_a_fork_that_breaks_is_replaced(impatient, site, script):
    site.routes = {"/": trap(script), "/info": "<h1>Opening hours</h1>", "/drop": DROP}
    result = AgentRunner(impatient, agent="heuristic", budget=Budget(20)).run(
        Task(site.url, "Find the opening hours.", {"url": "info"})
    )
    assert result.success
    assert "a fork failed and was replaced" in result.warnings[0]


@pytest.mark.parametrize("script", BREAKS.values(), ids=BREAKS)
def test_a_live_failure_ends_with_a_reason_and_a_whole_trace(impatient, site, tmp_path, script):
    site.routes["/"] = trap(script)
    runner = AgentRunner(
        impatient,
        agent="heuristic",
        approve=True,
        planner=GreedyPlanner(),
        recorder=TraceRecorder(tmp_path / "trace.jsonl"),
    )
    result = runner.run(Task(site.url, "Find the opening hours."))
    assert result.stop_reason == "env_error"
    assert not read_trace(result.trace).cut


@pytest.mark.parametrize("handler", [DROP, lambda _: time.sleep(30) or ""], ids=["dropped", "never answered"])
def test_a_write_with_no_answer_is_not_sent_again(impatient, site, handler):
    site.routes = {"/": "<form method=post action=/save><button>Save", "/save": handler}
    result = AgentRunner(impatient, agent="heuristic", approve=True, planner=GreedyPlanner()).run(
        Task(site.url, "Press save.")
    )
    assert result.stop_reason == "uncertain_write"
    assert site.writes == ["/save"]


@pytest.mark.parametrize("victim", ["--type=renderer", "--remote-debugging-pipe"], ids=["page", "browser"])
def test_killed_processes_cost_a_fork_and_then_the_episode(site, victim):
    site.routes = {"/": "<a href=/a>Alpha</a> <a href=/b>Beta</a>", "/a": "<h1>Alpha</h1>", "/b": "<h1>Beta</h1>"}
    others, simulations = set(psutil.Process().children(recursive=True)), []

    def kill_once(kind, _):
        simulations.append(kind)
        if kind == "simulation" and simulations.count(kind) == 1:
            for process in set(psutil.Process().children(recursive=True)) - others:
                with contextlib.suppress(psutil.Error):
                    if victim in " ".join(process.cmdline()):
                        process.kill()

    with PlaywrightEnv() as env:
        task = Task(site.url, "Open Beta.", {"url": "/b"})
        result = AgentRunner(env, agent="heuristic", recorder=TraceRecorder(listener=kill_once)).run(task)
        assert result.stop_reason == "env_error"
        assert simulations.count("simulation") > 1
        assert AgentRunner(env, agent="heuristic").run(task).success


def test_a_page_past_the_nesting_limit_is_cut_and_says_so(browser, page_task):
    page = browser.reset(page_task("<button>Top</button>" + "<div>" * 400 + "<button>Deep</button>"))
    assert [element.name for element in page.elements] == ["Top"]
    assert "nested more than 250" in page.cut


def test_requests_that_the_page_cancels_leave_the_browser_whole(site):
    script = "window.last?.abort(); last = new AbortController();"
    script += " fetch('/hint?' + value, {signal: last.signal}).then(() => shown.textContent = value, () => {})"
    site.routes = {"/": f'<label>Find <input oninput="{script}"></label><p id=shown>', "/hint": "A hint"}
    with PlaywrightEnv() as env:
        page = env.reset(Task(site.url, "Look."))
        for text in ("Purple sprouting broccoli", "Runner beans and broad beans", "Jerusalem artichoke tubers"):
            page = env.step(on(page, "type", "Find", text))
            assert text in page.text


def test_a_get_that_is_cancelled_before_the_gate_has_seen_it_is_not_awaited():
    request = {"method": "GET", "url": "http://127.0.0.1/hint?a", "headers": {}}
    paused = Paused({"requestId": "1", "networkId": "n", "frameId": "f", "resourceType": "Fetch", "request": request})
    step = StepTraffic("acting")
    step.cancel("n")
    step.expect(paused, Write("GET", paused.url))
    assert (step.unanswered, step.writes) == ({}, ())
