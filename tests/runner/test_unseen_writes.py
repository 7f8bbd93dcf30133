"""Writes that a plan could hide: the page's own, those that look like analytics, and those before a failure."""

import json

import pytest

from parser_agent import Action, AgentRunner, FlowRun, InputError, Task
from parser_agent.components import GreedyPlanner
from parser_agent.core.observation import Write
from parser_agent.core.plan import Plan, PlannedStep
from parser_agent.envs.secrets import Secrets
from parser_agent.envs.write_body import describe_write
from parser_agent.envs.write_digest import digests_of
from parser_agent.runner.session import Session
from parser_agent.support.private import masked
from tests.runner.test_plans import apply, keep
from tests.scripted import scripted_agent
from tests.support import DROP, Talk, click, redirect


def session_on(browser, site):
    task = Task(site.url, "Go.")
    return Session(browser, task, browser.reset(task), False, by_an_agent=True)


def test_a_write_before_a_failure_is_listed_and_not_applied_again(browser, site, tmp_path):
    site.routes = {"/": "<form method=post action=/order><button>Go", "/order": redirect("/thanks"), "/thanks": DROP}
    keep(browser, site, tmp_path, "Go")
    result = apply(browser, tmp_path)
    assert (result.stop_reason, result.data_changed, result.writes) == ("env_error", True, (f"POST {site.url}/order",))
    with pytest.raises(InputError, match="not sent twice"):
        apply(browser, tmp_path)
    assert site.writes == ["/order"]


def test_a_record_s_log_is_no_analytics(browser, site):
    site.routes["/"] = "<button onclick=\"fetch('/api/tasks/7/log', {method: 'POST', body: 'hours=3'})\">Go</button>"
    result = AgentRunner(browser, **scripted_agent("Go")).run(Task(site.url, "Log three hours."))
    assert (result.stop_reason, site.writes) == ("needs_approval", [])


@pytest.mark.parametrize(
    "routes",
    [
        {"/": "<button onclick=\"fetch('/api/log', {method: 'POST'})\">Go</button>"},
        {"/": "<a href=/messages>Go</a>", "/messages": "<script>fetch('/seen', {method: 'POST'})</script>"},
    ],
    ids=["like analytics", "on loading"],
)
def test_what_a_fork_dropped_is_not_sent_live(browser, site, routes):
    site.routes = routes
    session = session_on(browser, site)
    session.act(click(session.page, "Go"))
    assert site.writes == [] and "was not sent" in browser.warnings()[0]


def test_an_unseen_edit_is_never_saved_by_a_timer(browser, site):
    site.routes["/"] = """<label>Note <input id=note></label>
    <script>setInterval(() => note.value && fetch('/note', {method: 'POST'}), 10000)</script>"""
    session = session_on(browser, site)
    session.act(Action("type", session.page.targets[0], "hi"))
    for _ in range(4):
        session.act(Action("wait"))
    session.close()
    for _ in range(4):
        browser.step(Action("wait"))
    assert site.writes == [] and "/note was not sent" in browser.warnings()[0]


@pytest.mark.parametrize(("reads", "asks"), [((), True), (("/live",), False)])
def test_a_step_may_write_on_a_websocket(browser, site, reads, asks):
    site.routes["/"] = """<button onclick="this.after('Sent'); line.send('go')">Go</button>
    <script>const line = new WebSocket('/live')</script>"""
    site.routes["/live"] = Talk(lambda message: [])
    result = AgentRunner(browser, agent="heuristic", planner=GreedyPlanner()).run(
        Task(site.url, "Press go.", reads=reads)
    )
    assert (result.stop_reason == "needs_approval", result.steps == 0) == (asks, asks)


def graphql(query, variables="{}"):
    return f"fetch('/graphql', {{method: 'POST', body: JSON.stringify({{query: '{query}', variables: {variables}}})}})"


def mutations(site):
    return [one.body for one in site.seen if "mutation" in one.body]


def test_a_poll_of_the_same_address_does_not_hide_a_write(browser, site):
    poll = f"<script>setInterval(() => {graphql('{first{id}}')}, 1000)</script>"
    site.routes = {"/": f'<button onclick="{graphql("mutation{approve(id:7)}")}">Go</button>{poll}', "/graphql": "{}"}
    session = session_on(browser, site)
    session.act(Action("wait"))
    assert any(one.path == "/graphql" for one in site.seen)
    step = PlannedStep(click(session.page, "Go"), (Write("POST", f"{site.url}/other"),))
    assert "was not sent" in session.commit(Plan((step,)), approved=True).problem
    assert mutations(site) == []


def test_an_id_from_a_post_s_answer_names_a_record(browser, site, tmp_path):
    first = {"id": "3f2b8c1e-1111-4222-8333-444455556666"}
    approve = graphql("mutation($id:ID!){approve(id:$id)}", "first")
    load = f"<script>{graphql('{first{id}}')}.then(r => r.json()).then(found => window.first = found)</script>"
    site.routes = {"/": f'<button onclick="{approve}">Go</button>{load}', "/graphql": lambda _: json.dumps(first)}
    assert keep(browser, site, tmp_path, "Go").stop_reason == "needs_approval"
    first["id"] = "9a9a8c1e-1111-4222-8333-444455550000"
    assert (apply(browser, tmp_path).stop_reason, mutations(site)) == ("write_withheld", [])


def shown_and_digest(body, kind="application/x-www-form-urlencoded"):
    write = describe_write("POST", "http://h/x", kind, body.encode(), True, Secrets())
    return write.fields, digests_of(write, write.url, kind, body.encode(), None, masked, lambda _: True)


@pytest.mark.parametrize(
    ("name", "approved", "live"),
    [
        ("leave_request_id", "17", "18"),
        ("requestId", "17", "18"),
        ("secretary", "Kim", "Lee"),
        ("token_amount", "5", "5000"),
        ("pin", "1", "0"),
        ("card_id", "10234", "20234"),
        ("card_title", "Mend the first page", "Drop the first page"),
        ("absent_from", "2027-03-01T09:00:00", "2027-04-01T09:00:00"),
        ("session_date", "2027-03-01T09:00", "2027-04-01T10:00"),
        ("commit_hash", "abc1234", "def5678"),
        ("u", "kim.lee2024.x", "joe.bob1999.y"),
    ],
)
def test_a_field_that_is_only_named_like_a_token_is_shown_and_compared(name, approved, live):
    shown, digests = shown_and_digest(f"{name}={approved}")
    assert shown == ((name, approved),) and digests != shown_and_digest(f"{name}={live}")[1]


@pytest.mark.parametrize("name", ["csrf_token", "_wpnonce", "__VIEWSTATE", "form[_token]", "requestId", "hash"])
def test_a_token_may_differ(name):
    assert shown_and_digest(f"{name}=8f3k2j9d0s1a77")[1] == shown_and_digest(f"{name}=c01de4f2a9bb31")[1]


def test_a_body_with_no_fields_is_compared_whole():
    assert shown_and_digest("<at>10:30</at>", "text/xml")[1] != shown_and_digest("<at>16:45</at>", "text/xml")[1]


@pytest.mark.parametrize("address", ["/reset/9f8e7d6c5b4a39281706f5e4", "/?next=%2Fa%3Faccess_token%3D9f8e7d6c5b4a"])
def test_a_token_is_masked_anywhere_in_an_address(address):
    assert "9f8e" not in masked(f"http://h{address}")


def test_a_flow_s_dry_run_does_not_browse_to_a_command(site, tmp_path):
    (tmp_path / "flow.yaml").write_text(f"steps: [browse: '{site.url}/items/7/publish']")
    found = FlowRun(tmp_path / "run").start(tmp_path / "flow.yaml", dry_run=True).wait()
    assert (found.status, site.seen) == ("dry_run", []) and "looks like a write" in found.message
