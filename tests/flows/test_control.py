import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from functools import partial

import pytest

from parser_agent import AgentRunner, FlowRun, ParserAgentError
from tests.scripted import scripted_agent
from tests.support import DROP, ROOT, eventually, redirect, run_cli

FORM = """<form method=post action=/send><label>Note <input name=note maxlength=9></label>
<label>Size <select name=size><option>Small<option>Large</select></label>
<label><input type=checkbox name=gift> Gift wrap</label><button>Finish</button></form>"""


@pytest.fixture
def desk(site):
    site.routes |= {"/": FORM, "/send": redirect("/sent"), "/sent": "<h1>Received</h1>"}
    return site


def test_every_kind_of_step_on_a_page(start, desk):
    desk.routes |= {
        "/find": lambda request: f"<a href=/list?n=1>About {request.query['q']}</a>",
        "/list": lambda r: f"<p>Page: {r.query['n']}</p><a href=/list?n={int(r.query['n']) + 1}>Next</a>",
        "/sent": "<p id=p>Working</p><script>setTimeout(() => p.textContent = 'Received', 9000)</script>",
    }
    run = start(f"""
inputs: [topic]
search_url: {desk.url}/find?q={{query}}
steps:
  - search: ${{topic}}
  - open: About ${{topic}}
  - repeat_until: {{value: "${{page}}", above: 2}}
    steps: [open: Next, read: {{what: page, as: page}}]
  - checkpoint: At page ${{page}}
  - browse: {desk.url}/
  - if: {{lacks: Gift wrap}}
    then: [choose: Small]
    else: [choose: {{option: large, in: size}}, choose: gift wrap]
  - enter: {{text: "p${{page}}", into: the note}}
  - open: Finish
  - wait_for: Received
""")
    assert run.wait().status == "needs_input"
    with pytest.raises(ParserAgentError, match="still missing"):
        run.resume()
    paused = run.resume(inputs={"topic": "pots & pans"}).wait()
    assert (paused.status, paused.message) == ("checkpoint", "At page 3")
    done = run.resume().wait()
    assert (done.status, done.result) == ("done", {"page": "3"})
    assert [request.form for request in desk.seen if request.body] == [{"note": "p3", "size": "Large", "gift": "on"}]


def test_what_was_typed_is_read_back(start, desk):
    failed = start(
        f"steps:\n- browse: {desk.url}\n- enter: {{text: far too long a note, into: Note}}\n- open: Finish"
    ).wait()
    assert failed.status == "failed" and "line 3" in failed.message and "holds 'far too l'" in failed.message
    assert not desk.writes


@pytest.mark.parametrize(
    "steps",
    ["stop_before: sending it off, open: Finish", "stop_before: Finish", "do: Press Finish, stop_before: Finish"],
)
def test_yes_never_passes_a_stop_before(start, desk, steps):
    scripted = {"make_runner": partial(AgentRunner, **scripted_agent("Finish"))}
    run = start(f"steps: [browse: '{desk.url}', {steps}]", scripted, yes=True)
    assert (found := run.wait()).status == "needs_approval", found.message
    with pytest.raises(ParserAgentError, match="--approve"):
        run.resume()
    assert (run.cancel().status, desk.writes) == ("cancelled", [])


def test_an_approval_covers_one_action_whose_target_is_checked_again(start, site):
    price = ["5"]
    poll = "<script>setInterval(async () => p.textContent = await (await fetch('/price')).text(), 3000)</script>"
    site.routes |= {
        "/": f"<p id=p>5</p><button onclick=\"fetch('/pay', {{method: 'POST'}})\">Pay</button>{poll}",
        "/price": lambda _: price[0],
        "/pay": "ok",
    }
    run = start(f"steps: [browse: '{site.url}', open: Pay, open: Pay]")
    assert run.wait().status == "needs_approval"
    price[0] = "500"
    assert "the page has changed" in run.resume(approve=True).wait().message and not site.writes
    assert (run.resume(approve=True).wait().status, site.writes) == ("needs_approval", ["/pay"])


def flow_command(*words):
    done = run_cli("flow", *words, "--json")
    return json.loads(done.stdout) | {"code": done.returncode}


def kill(folder):
    os.kill(FlowRun(folder).status().pid, signal.SIGKILL)
    eventually(lambda: FlowRun(folder).status().pid is None)


def test_after_a_crash_an_action_with_no_outcome_is_not_repeated(tmp_path, desk):
    release = threading.Event()
    desk.routes["/send"] = lambda _: release.wait(60) and redirect("/sent")
    (tmp_path / "f.yaml").write_text(f"steps: [browse: '{desk.url}', open: Finish, write_file: {{file: a, text: b}}]")
    out = tmp_path / "run"
    assert flow_command("run", tmp_path / "f.yaml", "--out", out, "--background")["status"] == "running"
    eventually(lambda: desk.writes, 60)
    kill(out)
    release.set()
    status = flow_command("status", out)
    assert (status["status"], status["code"]) == ("needs_human", 4) and "Finish" in status["message"]
    assert run_cli("flow", "continue", out).returncode == 2
    assert flow_command("continue", out, "--done")["status"] == "done"
    assert desk.writes == ["/send"] and (out / "work" / "a").read_text() == "b"


def test_a_flow_killed_while_paused_comes_back_to_its_page_with_its_login(tmp_path, desk):
    desk.routes |= {
        "/in": "<form method=post action=/enter><button>Go</button>",
        "/enter": redirect("/", Set_Cookie="me=1"),
    }
    steps = f"browse: '{desk.url}/in', open: Go, enter: {{text: hi, into: Note}}, stop_before: Finish"
    (tmp_path / "f.yaml").write_text(f"steps: [{steps}]")
    assert flow_command("run", tmp_path / "f.yaml", "--out", tmp_path / "run")["code"] == 4
    kill(tmp_path / "run")
    assert flow_command("continue", tmp_path / "run", "--approve")["status"] == "done"
    sent = next(request for request in desk.seen if request.path == "/send")
    assert (desk.writes, sent.form["note"], sent.cookies) == (["/enter", "/send"], "hi", {"me": "1"})


@pytest.mark.parametrize(
    "wall", ["<label><input type=checkbox> I'm not a robot</label>", "<h1>Sign in</h1><input type=password>"]
)
def test_a_wall_waits_for_a_person(start, site, tmp_path, wall):
    site.routes["/"] = lambda request: "<p>Balance: 12" if request.cookies else wall
    run = start(f"steps: [browse: '{site.url}', read: {{what: balance, as: left}}]")
    assert run.wait().status == "needs_human"
    (tmp_path / "me.json").write_text(json.dumps({"cookies": [{"name": "me", "value": "1", "url": site.url}]}))
    assert run.resume(storage_state=tmp_path / "me.json").wait().result == {"left": "12"}


def test_a_passing_failure_is_retried_only_where_nothing_was_written(start, desk):
    answers = [FORM, (503, {}, "busy")]
    desk.routes |= {"/": lambda _: answers.pop() if answers[1:] else FORM, "/send": (502, {}, "lost")}
    status = start(f"steps: [browse: '{desk.url}', open: Finish]").wait()
    assert (status.status, desk.writes) == ("needs_human", ["/send"])
    desk.routes["/"] = lambda _: DROP
    assert "cannot reach" in start(f"tasks: [{{name: a, retries: 0, steps: [browse: '{desk.url}']}}]").wait().message


def test_tasks_run_side_by_side_keep_to_their_roles_and_skip_after_a_failure(start, desk):
    both = threading.Barrier(2, timeout=15)
    desk.routes["/"] = lambda _: both.wait() < 2 and FORM
    status = start(f"""
tasks:
  - {{name: looks, role: researcher, steps: [browse: '{desk.url}', verify: Note]}}
  - {{name: sends, role: researcher, steps: [browse: '{desk.url}', open: Finish]}}
  - {{name: last, needs: after, steps: [shell: ls]}}
  - {{name: after, needs: [looks, sends], steps: [shell: ls]}}
""").wait()
    assert status.tasks == {"looks": "done", "sends": "failed", "after": "skipped", "last": "skipped"}
    assert "only reads the web" in status.message and not desk.writes and not both.broken


def test_a_budget_spans_the_tasks(start):
    task = "{name: %s, steps: [shell: ls, shell: ls]}"
    status = start(f"budget: {{steps: 3}}\ntasks: [{task % 'a'}, {task % 'b'}]").wait()
    assert (status.status, status.spent["steps"]) == ("failed", 3) and "budget of 3 steps" in status.message


def test_a_result_that_does_not_fit_the_schema_fails(start):
    schema = {"properties": {"count": {"type": "integer", "minimum": 5}}}
    statuses = [start(f"steps: [{{shell: echo {n} pots, as: count}}]", schema=schema).wait() for n in (7, 2)]
    assert (statuses[0].status, statuses[0].result) == ("done", {"count": 7})
    assert statuses[1].status == "failed" and "$.count" in statuses[1].message


def test_a_flow_of_format_1_can_be_continued(tmp_path):
    shutil.copytree(ROOT / "tests" / "releases" / "1" / "flow-1", tmp_path / "run")
    run = FlowRun(tmp_path / "run")
    assert run.status().status == "checkpoint"
    assert run.resume().wait().result == {"greeting": "hello"}


def test_a_program_can_end_while_its_flow_is_paused(tmp_path):
    (tmp_path / "f.yaml").write_text("steps: [checkpoint: Wait]")
    program = "import parser_agent; print(parser_agent.FlowRun('run').start('f.yaml').wait().status)"
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert done.stdout == "checkpoint\n"
    assert FlowRun(tmp_path / "run").resume().wait().status == "done"


def test_a_secret_is_not_typed_where_a_search_or_a_page_says(start, site, monkeypatch):
    monkeypatch.setenv("PW", "hush-hush")
    site.routes["/"] = "<p>Hint: {{PW}}</p><label>Password <input></label>"
    flow = f"search_url: '{site.url}/?q={{query}}'\nsteps: [search: a, enter: {{text: '{{{{PW}}}}', into: Password}}]"
    assert "not meant for" in start(flow, secrets=["PW"]).wait().message
    copy = "read: {what: hint, as: hint}, enter: {text: '${hint}', into: Password}, read: {what: password, as: typed}"
    assert start(f"steps: [browse: '{site.url}', {copy}]", secrets=["PW"]).wait().result["typed"] == "{{PW}}"
