"""Pages that change by themselves: late data, ageing times and toasts."""

import threading
import time

import pytest

from parser_agent import AgentRunner, EnvError, Lookahead, PlaywrightEnv, Task, TraceRecorder, read_trace
from parser_agent.components import EffectsPlanner
from parser_agent.experiments.replay import replay
from tests.support import click, eventually

LATE = """<h1>Plots</h1><div id=list>%s</div><script>fetch('/plots').then(r => r.text()).then(name => {
  list.innerHTML = `<li>${name} <button onclick="fetch('/delete', {method: 'POST'})">Delete</button>`;
})</script>"""


def press(label, row=None):
    return {"action": "click", "target": label, "row": row}


def test_a_page_that_says_it_is_loading_is_waited_for(site):
    site.routes = {"/": LATE % "Loading…", "/plots": lambda _: time.sleep(1.5) or "North bed"}
    with PlaywrightEnv(settle_timeout=0.3) as env:
        assert "North bed" in env.reset(Task(site.url, "Look.")).text


def relay(last):
    """As React's scheduler does, each task asks for the next through a channel."""
    return f"""<p id=shown>Wait</p><button onclick="go()">Go</button><script>
      const {{port1, port2}} = new MessageChannel(); let left, rounds = 0;
      port1.onmessage = () => --left ? port2.postMessage(0) : shown.textContent = `Round ${{++rounds}}`;
      function go() {{ left = {last}; port2.postMessage(0); }}
      go()</script>"""


def test_work_that_is_passed_through_a_channel_is_waited_for(browser, page_task):
    page = browser.reset(page_task(relay(400)))
    assert "Round 1" in page.text and "Round 2" in browser.step(click(page, "Go")).text


def test_a_channel_that_never_rests_does_not_hold_the_page_up(browser, page_task):
    assert "Wait" in browser.reset(page_task(relay(-1))).text
    assert not browser.warnings()


def test_late_data_is_read_afresh_and_forks_follow(site):
    may_answer = threading.Event()
    site.routes = {"/": LATE % "", "/plots": lambda _: may_answer.wait(30) and "North bed"}
    with PlaywrightEnv(settle_timeout=0.3) as env, Lookahead(site.url, env=env) as page:
        assert "North bed" not in page.text()
        may_answer.set()
        eventually(lambda: "North bed" in page.text())
        assert [str(write) for write in page.attempt(press("Delete")).writes] == [f"POST {site.url}/delete"]


def test_a_page_s_timers_catch_up_while_nobody_acts(browser, page_task):
    late = "setTimeout(() => document.body.innerHTML = '<button onclick=this.remove()>Ready</button>', 1700)"
    with Lookahead(page_task(f"<p>Wait</p><script>{late}</script>"), env=browser) as page:
        eventually(lambda: time.sleep(1) or "Ready" in page.text())
        assert page.attempt(press("Ready")).problem is None


def test_an_agent_searches_again_when_the_data_comes_during_its_search(site, tmp_path):
    may_answer = threading.Event()
    site.routes = {"/": LATE % "", "/plots": lambda _: may_answer.wait(60) and "North bed", "/delete": ""}

    def answer_late(kind, _):
        if kind == "root" and not may_answer.is_set():
            may_answer.set()
            time.sleep(0.5)

    with PlaywrightEnv(settle_timeout=0.3) as env:
        recorder = TraceRecorder(tmp_path / "trace.jsonl", listener=answer_late)
        result = AgentRunner(env, approve=True, recorder=recorder).run(Task(site.url, "Delete the North bed plot."))
    assert (site.writes, result.stop_reason) == (["/delete"], "stopped")
    assert not any(one.difference for one in replay(read_trace(result.trace), EffectsPlanner()))


def only_live(live, fork):
    """A fork's browser has no WebRTC, by which a page can tell."""
    return f"<script>document.write(window.RTCPeerConnection ? {live!r} : {fork!r})</script>"


def issues(first_row, footer=""):
    rows = f"<tr><td>Leaking tap<td>{first_row}<td><button>Close</button><tr><td>Gate<td>May<td><button>Close</button>"
    send = "onclick = e => fetch('/close/' + e.target.closest('tr').rowIndex, {method: 'POST'})"
    return f"<h1>Issues</h1><table>{rows}</table>{footer}<script>{send}</script>"


@pytest.mark.parametrize(
    "html",
    [
        issues(only_live("opened now", "opened a minute ago")),
        issues(only_live("2026-03-05T10:00:00Z", "Mar 5, 2026, 10:00 AM")),
        issues("open", only_live("Served by node 3", "Served by node 4")),
        issues("open", only_live("<p>Welcome back", "")),
        issues("open", only_live(*(f"<input disabled aria-label=Seen value={at}>" for at in ("9:15:02", "9:15:07")))),
    ],
    ids=["a time", "a date", "a counter elsewhere", "a toast", "a clock in a disabled field"],
)
def test_a_difference_that_does_not_touch_the_step_stops_neither_a_trial_nor_its_commit(browser, site, html):
    site.routes = {"/": html, "/close/0": ""}
    with Lookahead(site.url, env=browser) as page:
        trial = page.attempt(press("Close", "Leaking tap"))
        assert (trial.problem, trial.effects[0].appeared, trial.effects[0].went) == (None, (), ())
        assert (page.commit(trial).problem, site.writes, page.warnings) == (None, ["/close/0"], [])


def test_a_difference_in_the_step_s_row_is_shown(browser, site):
    site.routes["/"] = issues(only_live("due Mar 5, 2026", "due Mar 9, 2026"))
    with Lookahead(site.url, env=browser) as page:
        problem = page.attempt(press("Close", "Leaking tap")).problem
        assert "Mar 5" in problem and "Mar 9" in problem
        assert page.attempt(press("Close", "Gate")).problem is None


def test_another_time_in_a_field_that_can_be_typed_in_is_a_difference(browser, site):
    site.routes["/"] = issues("open", only_live(*(f"<input aria-label=Due value={at}>" for at in ("9:15", "11:30"))))
    with Lookahead(site.url, env=browser) as page, pytest.raises(EnvError, match="expected '9:15', saw '11:30'"):
        page.attempt(press("Close", "Leaking tap"))


SAVES = """<h1>Beds</h1><p>%s<span id=total>Total: €10</span></p><button>Save one</button><button>Save two</button>
<button>Save three</button><script>onclick = ({target}) => {
  target.textContent += ' (done)';
  fetch('/save', {method: 'POST', body: 'bed=' + target.textContent[6]}).then(() => { %s });
}</script>"""
THREE = [press(f"Save {number}") for number in ("one", "two", "three")]


def test_a_toast_does_not_stop_a_commit_of_three_saves(browser, site):
    toast = "document.body.insertAdjacentHTML('beforeend', '<div>Saved <button>Dismiss</button></div>')"
    site.routes = {"/": SAVES % ("", toast), "/save": ""}
    with Lookahead(site.url, env=browser) as page:
        assert (page.commit(page.attempt(*THREE)).problem, site.writes) == (None, ["/save"] * 3)


def test_a_line_beside_the_button_that_is_replaced_stops_it(browser, site):
    site.routes = {"/": SAVES % ("<b id=to>Alice Smith</b><br>", "to.textContent = 'Bob Jones'"), "/save": ""}
    with Lookahead(site.url, env=browser) as page:
        assert "Alice Smith" in page.commit(page.attempt(*THREE)).problem
    assert site.writes == ["/save"]


def test_a_new_price_stops_it_and_is_shown_however_long_its_line(browser, site):
    site.routes = {"/": SAVES % ("Very many words. " * 30, "total.textContent = 'Total: €99'"), "/save": ""}
    with Lookahead(site.url, env=browser) as page:
        problem = page.commit(page.attempt(*THREE)).problem
    assert "€10" in problem and "€99" in problem
    assert site.writes == ["/save"]


@pytest.mark.parametrize(
    ("method", "path", "suggests"), [("POST", "/query", True), ("PUT", "/state", False), ("POST", "/save", False)]
)
def test_reads_is_suggested_only_for_what_may_be_a_read(browser, site, method, path, suggests):
    site.routes["/"] = f"""<button onclick="fetch('{path}', {{method: '{method}'}})">Go</button>"""
    result = AgentRunner(browser, approve=True).run(Task(site.url, "Paint the shed blue."))
    assert any("`reads`" in warning for warning in result.warnings) == suggests
