"""Faults that people report of other browser tools, and others of each kind."""

import contextlib
import runpy
import threading
import time
from dataclasses import replace
from http.server import ThreadingHTTPServer

import pytest

from parser_agent import Action, AgentRunner, Budget, PlaywrightEnv, Task, load_tasks
from parser_agent.components import HeuristicReward, OracleReward
from tests.support import PAGES, click, on


@contextlib.contextmanager
def served(task):
    script = PAGES / "reported" / f"{task.name}.py"
    if not script.exists():
        yield task
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), runpy.run_path(str(script))["Site"]) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield replace(task, url=f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()


@pytest.mark.parametrize("reward", [HeuristicReward, OracleReward])
@pytest.mark.parametrize("task", load_tasks(PAGES / "reported" / "tasks.yaml"), ids=lambda task: task.name)
def test_the_reported_case_is_solved(browser, task, reward):
    with served(task) as task:
        result = AgentRunner(browser, agent="heuristic", approve=True, reward=reward(), budget=Budget(60)).run(task)
    assert (result.success, result.divergences, result.warnings) == (True, 0, ())


@pytest.mark.parametrize("style", ["transform: scale(0.5)", "transform: scale(1.6, 0.7)", "zoom: 0.5"])
def test_a_click_lands_in_a_scaled_frame(browser, page_task, style):
    buttons = "".join(f"<p><button onclick=this.append(1)>{name}</button>" for name in ("Ash", "Elm", "Oak", "Yew"))
    frame = f"<iframe style='{style}; margin: 90px; border: 9px solid' height=250 srcdoc='{buttons}'></iframe>"
    assert "Yew1" in browser.step(click(browser.reset(page_task(frame)), "Yew")).text


@pytest.mark.parametrize("root", ["document", "app"])
@pytest.mark.parametrize(("event", "kind"), [("dblclick", "double_click"), ("contextmenu", "right_click")])
def test_a_gesture_whose_listener_is_on_the_root(browser, page_task, root, event, kind):
    html = f"""<div id=app><h1>Files</h1><section><ul><li>Budget</li><li>Minutes</li></ul></section></div><script>
    {root}.addEventListener('{event}', e => e.target.matches('li') && app.append('Opened ' + e.target.innerText))</script>"""
    task = page_task(html, "Open Minutes.", check={"text": "Opened Minutes"})
    assert (
        AgentRunner(browser, agent="heuristic", approve=True, reward=OracleReward(), budget=Budget(30)).run(task).steps
        == 1
    )
    assert "Opened Budget" in browser.step(on(browser.reset(task), kind, "Budget")).text


def test_an_editor_whose_field_is_transparent(browser, page_task):
    html = """<div style="position:relative;width:300px;height:80px" onmouseup=keys.focus()>
    <textarea id=keys aria-label=Code style="position:absolute;opacity:0;width:1px;height:1px"></textarea><pre id=shown>old</pre></div>
    <script>keys.onkeydown = e => e.ctrlKey && e.key === 'a' && (shown.textContent = '');
    keys.oninput = () => { shown.append(keys.value); keys.value = '' }</script>"""
    page = browser.reset(page_task(html))
    assert [(e.role, e.name, e.value) for e in page.elements] == [("textbox", "Code", "old")]
    assert browser.step(on(page, "type", "Code", "f(x)")).elements[0].value == "f(x)"


@pytest.mark.parametrize(
    "script",
    [
        "note.hidden = false; setTimeout(() => note.hidden = true, 800)",
        "note.hidden = false; note.animate({opacity: [0, 1, 0]}, 3000).onfinish = () => note.remove()",
        "setTimeout(() => note.hidden = false, 600); setTimeout(() => note.remove(), 1400)",
    ],
)
def test_text_that_comes_and_goes_is_a_notice(browser, page_task, script):
    page = browser.reset(page_task(f'<h1>Desk</h1><button onclick="{script}">Go</button><p id=note hidden>Ticket 7'))
    page = browser.step(click(page, "Go"))
    assert (page.notices, page.text) == (("Ticket 7",), "Desk\nGo")


READ_STREAM = """<button onclick=go()>Go</button><p id=out><script>async function go() {
for await (const part of (await fetch('/stream', {method: '%s'})).body) out.textContent = new TextDecoder().decode(part).trim().split(/\\s+/).pop() }</script>"""


@pytest.mark.parametrize("method", ["GET", "POST"])
@pytest.mark.parametrize("kind", ["application/json", "text/html", "application/octet-stream"])
def test_an_endless_response_reaches_the_page(site, kind, method):
    def endless():
        while True:
            yield b"tick " * 300
            time.sleep(0.05)

    site.routes = {"/": READ_STREAM % method, "/stream": lambda _: (200, {"Content-Type": kind}, endless())}
    with PlaywrightEnv(settle_timeout=1) as env:
        page = env.step(click(env.reset(Task(site.url, "Go.")), "Go"))
    assert (page.text, page.busy) == ("Go\ntick", True)


def test_a_streamed_response_is_kept_for_the_forks(browser, site):
    site.routes = {
        "/": lambda _: (
            200,
            {"Content-Type": "text/html; charset=latin1"},
            iter([b"Caf\xe9", (READ_STREAM % "POST").encode()]),
        ),
        "/stream": lambda _: (200, {}, iter([b"first ", b"last "])),
    }
    page = browser.step(click(browser.reset(Task(site.url, "Go.")), "Go"))
    site.seen.clear()
    assert browser.forks()[0].restore().text == page.text == "Café\nGo\nlast"
    assert site.seen == []


def test_a_beacon_on_leaving_raises_nothing(browser, site, caplog):
    script = "<script>onpagehide = () => { navigator.sendBeacon('/bye'); fetch('/bye?x') }</script>"
    site.routes = {"/": f"<a href=/next>Next</a>{script}", "/next": f"<h1>Second</h1>{script}"}
    page, fork = browser.reset(Task(site.url, "Go.")), browser.forks()[0]
    for _ in range(3):
        fork.restore()
        assert fork.step(click(page, "Next")).text == "Second"
    assert browser.step(click(page, "Next")).text == browser.step(Action("wait")).text == "Second"
    assert caplog.records == []
