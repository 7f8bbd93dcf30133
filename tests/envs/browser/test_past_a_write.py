"""What a search sees of a held write, and beyond it."""

import json

import pytest

from parser_agent import AgentRunner, Budget, RewardModel, Score, Task, TraceRecorder, read_trace
from parser_agent.components import OracleReward
from tests.support import click, on

BOARD = """<button onclick="save(); this.outerHTML = `<button onclick='this.outerHTML = 42'>Reveal</button>`">Unlock</button>
<script>async function save() { try { await fetch('/board', {method: 'PUT', body: '{"open": true}'}) } catch { document.body.textContent = 'Offline' } }</script>"""


def test_a_path_goes_on_where_the_page_redraws_first(browser, site, tmp_path):
    site.routes = {"/": BOARD, "/board": "{}"}
    runner = AgentRunner(
        browser,
        agent="heuristic",
        approve=True,
        reward=OracleReward(),
        recorder=TraceRecorder(tmp_path / "trace.jsonl"),
    )
    result = runner.run(Task(site.url, "Find the number.", {"text": "42"}))
    first_search = read_trace(result.trace).steps[0]
    assert any(node.won and node.step == 1 for node in first_search.nodes())
    assert next(e for e in read_trace(result.trace).of("transition") if e["won"])["unconfirmed"]
    assert (result.success, result.warnings, site.writes) == (True, (), ["/board"])


@pytest.mark.parametrize(
    "script",
    [
        "this.disabled = true; fetch('/w', {method: 'POST'}).finally(() => this.append('Done'))",
        "const x = new XMLHttpRequest(); x.open('POST', '/w', false); try { x.send() } catch { this.append('Done') }",
    ],
)
def test_a_path_ends_where_the_page_needs_the_reply(browser, site, script):
    site.routes["/"] = f'<button onclick="{script}">Go</button>'
    browser.reset(Task(site.url, "Go."))
    page = browser.forks()[0].step(click(browser.forks()[0].restore(), "Go"))
    assert (page.awaits_reply, page.text, site.writes) == (True, "Go", [])


FIELDS = "<input name=title value='Café & co'><input name=password type=password value=hunter22><input name=note aria-label=Note>"
FORMS = {
    "form": f"<form method=post action='/w?id=3&token=abc'>{FIELDS}<button>Go",
    "multipart": f"<form method=post action='/w?id=3&token=abc' enctype=multipart/form-data>{FIELDS}<button>Go",
    "json": f"""<form onsubmit="fetch('/w?id=3&token=abc', {{method: 'POST', body: JSON.stringify(Object.fromEntries(new FormData(this)))}}); return false">{FIELDS}<button>Go""",
}


@pytest.mark.parametrize("html", FORMS.values(), ids=FORMS)
def test_a_held_body_is_decoded_and_masked(browser, site, html, monkeypatch):
    monkeypatch.setenv("CODE", "s3cret-value")
    site.routes["/"] = html
    browser.reset(Task(site.url, "Go.", secrets=["CODE"]))
    fork = browser.forks()[0]
    (write,) = fork.step(click(fork.step(on(fork.restore(), "type", "Note", "{{CODE}}")), "Go")).writes
    assert (write.method, write.url, write.status) == ("POST", f"{site.url}/w?id=3&token=[masked]", None)
    assert dict(write.fields) == {"title": "Café & co", "password": "[masked]", "note": "{{CODE}}"}


def test_a_reward_and_the_trace_are_given_the_body(browser, site, tmp_path):
    class WantsBlue(RewardModel):
        def score(self, state):
            return Score(float(any(("colour", "blue") in write.fields for write in state.observation.writes)))

    buttons = "".join(f"<button name=colour value={colour}>Pick</button>" for colour in ("red", "blue", "green"))
    site.routes = {"/": f"<form method=post action=/pick>{buttons}", "/pick": lambda request: json.dumps(request.form)}
    runner = AgentRunner(
        browser,
        agent="heuristic",
        approve=True,
        reward=WantsBlue(),
        budget=Budget(20),
        recorder=TraceRecorder(tmp_path / "t.jsonl"),
    )
    result = runner.run(Task(site.url, "Pick one.", {"text": "blue"}))
    tried = read_trace(result.trace).steps[0].root.children.values()
    assert result.success
    assert {write.fields for node in tried for write in node.page.writes} >= {
        (("colour", "red"),),
        (("colour", "blue"),),
    }
