"""One table of cases, through every way to the live page. The agent's prior and reward are scripted."""

import itertools
import json
from functools import partial
from typing import NamedTuple

import pytest

from parser_agent import (
    AgentRunner,
    FlowRun,
    Lookahead,
    NeedsApproval,
    Task,
    TraceRecorder,
    read_trace,
)
from parser_agent.components import GreedyPlanner
from parser_agent.experiments.rerun import rerun
from parser_agent.flows.single import resolve_in
from parser_agent.gym import GymEnv
from parser_agent.runner.applying import apply_plan
from parser_agent.runner.plan_file import plan_path, read_plans
from parser_agent.runner.refusals import refused_for_good
from tests.scripted import scripted_agent
from tests.support import redirect

LABEL = "Water"


def button(script):
    return f'<button onclick="(async () => {{ {script}; this.after(`Sent`) }})()">{LABEL}</button>'


def renewing():
    send = "fetch('/bed', {method: 'PUT', body: 'wet=1', headers: {Authorization: token}})"
    script = f"let token = 'old'; await {send}; token = await (await fetch('/auth/renew', {{method: 'POST'}})).text()"
    return {
        "/": button(f"{script}; await {send}"),
        "/auth/renew": "new",
        "/bed": lambda request: "" if request.headers["authorization"] == "new" else (401, {}, ""),
    }


def drifting():
    """A fork and the live page are told different beds."""
    beds = itertools.count(1)
    page = button("await fetch('/beds', {method: 'DELETE', body: 'bed=' + await (await fetch('/beds?view=1')).text()})")
    return {"/": page, "/beds": lambda _: (200, {"Vary": "*"}, str(next(beds)))}


class Case(NamedTuple):
    routes: object
    writes: list
    is_irreversible: bool = False
    succeeds: bool = True


FORM = f"<form method=post action=/bed><button>{LABEL}</button></form>"
CASES = {
    "a form": Case(lambda: {"/": FORM, "/bed": redirect("/done"), "/done": "Done"}, ["POST /bed"]),
    "a link that writes": Case(
        lambda: {"/": f"<a href=/beds/3/water>{LABEL}</a>", "/beds/3/water": redirect("/done"), "/done": "Done"},
        ["GET /beds/3/water"],
    ),
    "a DELETE behind a mild label": Case(
        lambda: {"/": button("await fetch('/bed', {method: 'DELETE'})"), "/bed": ""}, ["DELETE /bed"], True
    ),
    "a refused write": Case(lambda: {"/": FORM, "/bed": (422, {}, "No")}, ["POST /bed"], succeeds=False),
    "a write that is retried with a new token": Case(renewing, ["PUT /bed", "POST /auth/renew", "PUT /bed"]),
    "a live write that is not the one shown": Case(drifting, [], True, succeeds=False),
}


def ending_of(result):
    return {"stopped": "done", "needs_approval": "asks"}.get(result.stop_reason, "failed")


def by_run(browser, task, yes, folder):
    return ending_of(AgentRunner(browser, approve=lambda *_: yes, **scripted_agent(LABEL)).run(task))


def by_apply(browser, task, yes, folder):
    recorder = TraceRecorder(folder / "trace.jsonl", screenshots="none")
    result = AgentRunner(browser, recorder=recorder, **scripted_agent(LABEL)).run(task)
    if yes:
        path = plan_path(folder)
        result = apply_plan(path, browser, read_plans(path).task, None, TraceRecorder(), yes=False)
    return ending_of(result)


def by_lookahead(browser, task, yes, folder):
    with Lookahead(task, env=browser, approve=lambda *_: yes) as page:
        try:
            return "failed" if page.commit(page.attempt({"action": "click", "target": LABEL})).problem else "done"
        except NeedsApproval:
            return "asks"


def by_resolve(browser, task, yes, folder):
    found, _ = resolve_in(browser, Task(task.url, LABEL), True, None, 0.7, lambda *_: yes)
    return "done" if found.refusal is None else "asks" if "needs approval" in found.refusal else "failed"


def by_flow(step, browser, task, yes, folder):
    (folder / "flow.yaml").write_text(f"steps: [browse: '{task.url}', {step}]")
    make_runner = partial(AgentRunner, **scripted_agent(LABEL))
    run = FlowRun(folder / "run", screenshots="none", make_runner=make_runner).start(folder / "flow.yaml")
    if run.wait().status == "needs_approval" and yes:
        run.resume(approve=True)
    status = run.wait().status
    run.cancel()
    return {"done": "done", "needs_approval": "asks"}.get(status, status)


def by_gym(browser, task, yes, folder):
    env = GymEnv(browser, task, approve=lambda *_: yes)
    actions = env.reset(seed=0)[1]["actions"]
    try:
        page = env.step(next(at for at, action in enumerate(actions) if action.kind == "click"))[4]["page"]
    except NeedsApproval:
        return "asks"
    return "failed" if page.error or refused_for_good(page.writes) else "done"


ENTRY_POINTS = {
    "gym": (by_gym, True),
    "run": (by_run, True),
    "apply": (by_apply, True),
    "do": (partial(by_flow, "do: Water the bed."), True),
    "commit": (by_lookahead, False),
    "resolve": (by_resolve, False),
    "exact step": (partial(by_flow, f"click: {LABEL}"), False),
}


def writes_to(site):
    return [f"{one.method} {one.path}" for one in site.seen if one.method != "GET" or one.path.endswith("/water")]


@pytest.mark.parametrize("yes", [False, True], ids=["no", "yes"])
@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
@pytest.mark.parametrize(("enter", "is_an_agent"), ENTRY_POINTS.values(), ids=ENTRY_POINTS)
def test_every_entry_point_keeps_the_same_rules(browser, site, tmp_path, enter, is_an_agent, case, yes):
    site.routes = case.routes()
    ending = enter(browser, Task(site.url, "Water the bed."), yes, tmp_path)
    if not yes and (is_an_agent or case.is_irreversible):
        assert (ending, writes_to(site)) == ("asks", [])
    else:
        assert (ending, writes_to(site)) == ("done" if case.succeeds else "failed", case.writes)


@pytest.mark.parametrize("case", [case for case in CASES.values() if case.succeeds], ids=lambda case: case.writes[0])
def test_a_live_replay_keeps_them_too(browser, site, tmp_path, case):
    site.routes, task = case.routes(), Task(site.url, "Water the bed.")
    recorder = TraceRecorder(tmp_path / "trace.jsonl", screenshots="none")
    trace = read_trace(AgentRunner(browser, approve=True, recorder=recorder, **scripted_agent(LABEL)).run(task).trace)
    site.seen.clear()
    with pytest.raises(NeedsApproval):
        rerun(trace, browser, task, False)
    assert writes_to(site) == []
    assert (rerun(trace, browser, task, lambda *_: True), writes_to(site)) == (None, case.writes)


def test_a_plan_is_asked_for_once_and_shows_what_each_write_changes(browser, site):
    save = "state[this.id] = true; this.append(' done'); fetch('/state', {method: 'PUT', body: JSON.stringify(state)})"
    site.routes = {
        "/": f"""<button id=water onclick="{save}">Water</button><button id=feed onclick="{save}">Feed</button>
        <script>fetch('/state').then(reply => reply.json()).then(given => window.state = given)</script>""",
        "/state": json.dumps({"water": False, "feed": False}),
    }
    asked = []
    agent = scripted_agent("Water", "Feed")
    result = AgentRunner(browser, agent="heuristic", approve=lambda _, why: asked.append(why) or True, **agent).run(
        Task(site.url, "Do.")
    )
    assert (result.stop_reason, site.writes, result.writes) == (
        "stopped",
        ["/state"] * 2,
        (f"PUT {site.url}/state",) * 2,
    )
    (question,) = asked
    assert 'water: "false" to "true"' in question and 'feed: "false" to "true"' in question


@pytest.mark.parametrize(("approve", "sent"), [(lambda *_: True, ["/bed"]), (True, ["/bed", "/bill"])])
def test_a_write_that_no_fork_could_see_needs_a_yes_to_all(browser, site, approve, sent):
    site.routes = {"/": button("for (const to of ['/bed', '/bill']) await fetch(to, {method: 'POST'})")}
    site.routes |= {"/bed": "", "/bill": ""}
    result = AgentRunner(browser, approve=approve, **scripted_agent(LABEL)).run(Task(site.url, "Water."))
    assert (site.writes, result.stop_reason) == (sent, "stopped" if approve is True else "write_withheld")


@pytest.mark.parametrize("fields", [{"rollback": {"save": "true", "restore": "true"}}, {"on_own_server": True}])
def test_a_disposable_site_needs_no_yes(browser, site, tmp_path, fields):
    site.routes = CASES["a form"].routes()
    result = AgentRunner(browser, **scripted_agent(LABEL)).run(Task(site.url, "Water.", folder=tmp_path, **fields))
    assert (result.stop_reason, result.live_writes) == ("stopped", 1)


def test_an_agent_with_no_search_is_asked_too(browser, site):
    site.routes = CASES["a form"].routes()
    result = AgentRunner(browser, agent="heuristic", planner=GreedyPlanner()).run(Task(site.url, "Press water."))
    assert (result.stop_reason, result.access, site.writes) == ("needs_approval", "none", [])
    assert f"sends POST {site.url}/bed" in result.detail


def test_an_edit_that_a_timer_saves_is_not_sent_unasked(browser, site):
    site.routes["/"] = """<label><input type=checkbox id=box> Water</label><script>
    setInterval(() => box.checked && fetch('/save', {method: 'POST'}), 50)</script>"""
    result = AgentRunner(browser, agent="heuristic", planner=GreedyPlanner()).run(Task(site.url, "Tick water."))
    assert result.steps > 0 and site.writes == []
    assert any("/save was not sent" in warning for warning in result.warnings)
