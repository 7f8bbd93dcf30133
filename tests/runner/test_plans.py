"""Kept plans, `apply`, and what the agent offers when it cannot decide."""

import json
import os
import pty
import secrets
import subprocess
import time
import uuid
from datetime import UTC, datetime, timedelta

import pytest

from parser_agent import AgentRunner, InputError, Task, TraceRecorder
from parser_agent.runner.applying import apply_plan, task_for
from parser_agent.runner.plan_file import plan_path, read_plans
from tests.scripted import ForAWrite, scripted_agent
from tests.support import command, redirect, run_cli

pytestmark = pytest.mark.browser
RECORD = "0b9d7c1e-52aa-4c0f-9e37-1f6d2a8b4c55"


def keep(browser, site, folder, *labels, goal="Order.", value=0.9, **more):
    recorder = TraceRecorder(folder / "trace.jsonl", screenshots="none")
    runner = AgentRunner(browser, recorder=recorder, **scripted_agent(*labels, value=value), **more)
    return runner.run(Task(site.url, goal))


def apply(browser, folder, number=None):
    path = plan_path(folder)
    return apply_plan(path, browser, read_plans(path).task, number, TraceRecorder(), yes=False)


def order_form(site, hidden, action="/orders"):
    def page(_):
        fields = "".join(f'<input type=hidden name={name} value="{value()}">' for name, value in hidden.items())
        return f"<form method=post action={action}>{fields}<button>Order</button></form>"

    site.routes = {"/": page, action: redirect("/done"), "/done": "Ordered"}


def test_tokens_and_times_may_differ(browser, site, tmp_path):
    changing = {"csrf": lambda: secrets.token_hex(4), "_k": lambda: f"a1{secrets.token_hex(8)}", "at": time.time}
    order_form(site, {**changing, "record": lambda: RECORD})
    assert keep(browser, site, tmp_path, "Order", dry_run=True).stop_reason == "dry_run"
    assert (apply(browser, tmp_path).stop_reason, site.writes) == ("stopped", ["/orders"])
    with pytest.raises(InputError, match="not sent twice"):
        apply(browser, tmp_path)


def test_so_may_a_form_s_clock_in_the_server_s_own_zone(browser, site, tmp_path):
    ages = iter(range(240, 0, -7))

    def clock():
        there = datetime.now(UTC) - timedelta(hours=6, seconds=next(ages))
        return f"{there.replace(second=there.second or 1):%Y-%m-%d %H:%M:%S}"

    order_form(site, {"published": clock})
    keep(browser, site, tmp_path, "Order")
    assert (apply(browser, tmp_path).stop_reason, site.writes) == ("stopped", ["/orders"])


@pytest.mark.parametrize(
    ("name", "then", "now"),
    [
        ("price", "20.00", "200.00"),
        ("slot", "10:00", "14:00"),
        ("starts", "2031-05-04T10:00:00", "2031-05-04T14:00:00"),
        ("record", RECORD, str(uuid.UUID(int=2**100))),
        ("account", "1234567890", "1234567891"),
        ("iban", "DE02120300000000202051", "DE02500105170137075030"),
        ("note", "x" * 600 + "a", "x" * 600 + "b"),
    ],
    ids=lambda value: value[:12],
)
def test_any_other_difference_is_not_sent_and_the_plan_stays(browser, site, tmp_path, name, then, now):
    order_form(site, hidden := {name: lambda: then})
    keep(browser, site, tmp_path, "Order")
    hidden[name] = lambda: now
    result = apply(browser, tmp_path)
    assert (result.stop_reason, result.data_changed, site.writes) == ("write_withheld", False, [])
    assert repr(f"{name} = {now}") in result.detail or "masked or cut" in result.detail
    hidden[name] = lambda: then
    assert (apply(browser, tmp_path).stop_reason, site.writes) == ("stopped", ["/orders"])


def test_a_whole_state_is_compared_by_what_it_changes(browser, site, tmp_path):
    state = {"theme": "light", "orders": [{"id": "a1", "item": "Tea"}]}
    add = "s.orders.push({id: crypto.randomUUID(), item: 'Jam', at: new Date().toISOString()})"
    site.routes = {
        "/": f"""<button onclick="{add}; fetch('/state', {{method: 'PUT', body: JSON.stringify(s)}})">Order</button>
        <script>fetch('/state').then(reply => reply.json()).then(given => window.s = given)</script>""",
        "/state": lambda _: json.dumps(state),
    }
    keep(browser, site, tmp_path, "Order")
    state["theme"] = "dark"
    assert (apply(browser, tmp_path).stop_reason, site.writes) == ("stopped", ["/state"])


def test_a_plan_gets_no_secret_and_no_code_on_its_own_word(browser, site, tmp_path, monkeypatch):
    order_form(site, {})
    monkeypatch.setenv("PIN", "73519")
    task = Task(site.url, "Order.", {"command": ("touch", "ran")}, secrets=("PIN",), folder=tmp_path)
    AgentRunner(browser, recorder=TraceRecorder(tmp_path / "trace.jsonl"), **scripted_agent("Order")).run(task)
    kept = read_plans(plan_path(tmp_path))
    with pytest.raises(InputError, match="--secret PIN"):
        task_for(kept, None, (), None)
    assert task_for(kept, None, ["PIN"], None).check is None


def invoices(site, *rows):
    cells = (
        f"<tr><td>{row}<td><form method=post action=/pay{at}><button>Settle</button></form>"
        for at, row in enumerate(rows)
    )
    site.routes = {"/": f"<table>{''.join(cells)}</table>", **{f"/pay{at}": "Settled" for at in range(len(rows))}}


def test_an_unsure_agent_offers_three_plans(browser, site, tmp_path):
    invoices(site, "Alder", "Birch", "Cedar", "Damson")
    agent = scripted_agent("Settle", value=0.5)
    result = keep(browser, site, tmp_path, "Settle", value=0.5)
    assert (result.stop_reason, site.writes, result.detail.count("sends POST")) == ("unsure", [], 3)
    with pytest.raises(InputError, match="--plan N"):
        apply(browser, tmp_path)
    apply(browser, tmp_path, 2)
    assert (
        AgentRunner(browser, agent="heuristic", approve=True, choose=lambda *_: 0, **agent)
        .run(Task(site.url, "A"))
        .live_writes
        == 0
    )
    assert (
        AgentRunner(browser, agent="heuristic", choose=lambda *_: 2, **agent).run(Task(site.url, "A")).stop_reason
        == "stopped"
    )
    assert site.writes == ["/pay1", "/pay2"]


@pytest.mark.parametrize(
    ("goal", "rows", "sent"),
    [
        ("Settle the invoice for Acme.", ("Acme<td>120", "Birch<td>80", "Acme<td>45"), []),
        ("Settle the invoice for Acme over 45.", ("Acme<td>120", "Birch<td>80", "Acme<td>45"), ["/pay2"]),
        ("Settle the invoice for Acme.", ("Acme Holdings", "Acme"), ["/pay1"]),
        ("Settle the invoice for Zed.", ("Acme", "Birch"), []),
    ],
)
def test_records_that_fit_equally_are_named_even_with_a_yes(browser, site, tmp_path, goal, rows, sent):
    invoices(site, *rows)
    result = keep(browser, site, tmp_path, "Settle", goal=goal, approve=True)
    assert (result.stop_reason, site.writes) == ("stopped" if sent else "ambiguous", sent)
    if "Acme<td>120" in rows and not sent:
        why = result.detail.partition("\n")[0]
        assert "Acme | 120" in why and "Acme | 45" in why and "Birch" not in why


@pytest.mark.parametrize(("names", "sent"), [(("Acme", "Birch"), ["/pay/0"]), (("Acme", "Acme"), [])])
def test_another_link_in_a_record_s_row_is_no_other_record(browser, site, tmp_path, names, sent):
    def invoice(request):
        number = request.path.rpartition("/")[2]
        return f"<h1>Invoice</h1><form method=post action=/pay/{number}><button>Settle</button></form>"

    rows = (
        f"<tr><td><a href=/invoices/{at}>{name}</a><td>Open<td><a href=/invoices/{at + 5}>View</a>"
        for at, name in enumerate(names)
    )
    site.routes = {"/": f"<table>{''.join(rows)}</table>", "/pay/0": "Settled"}
    site.routes |= {f"/invoices/{at}": invoice for at in (0, 1, 5, 6)}
    parts = scripted_agent("Acme", "Settle") | {"reward": ForAWrite(0.9)}
    result = AgentRunner(browser, approve=True, **parts).run(Task(site.url, "Settle the invoice for Acme."))
    assert (result.stop_reason, site.writes) == ("stopped" if sent else "ambiguous", sent)


def test_giving_up_after_a_write_has_its_own_name(browser, site, tmp_path):
    order_form(site, {})
    result = keep(browser, site, tmp_path, "Order", value=0.2, approve=True)
    assert (result.stop_reason, result.writes) == ("incomplete", (f"POST {site.url}/orders",))
    assert f"after sending POST {site.url}/orders" in result.detail


def members(site, *names):
    rows = "".join(
        f"<tr><td>{name}<td><form method=post action=/members/{at}/drop><button>Remove member</button></form>"
        for at, name in enumerate(names)
    )
    site.routes = {"/": f"<h1>Members</h1><table>{rows}</table>", "/done": "Member removed"}
    site.routes |= {f"/members/{at}/drop": redirect("/done") for at in range(len(names))}


def test_the_default_agent_from_the_command_line(site, tmp_path):
    members(site, "Kim Alder", "Lee Birch")
    words = ("run", "--url", site.url, "--goal", "Remove the member Lee Birch.", "--expect-text", "Member removed")
    dry = run_cli(*words, "--dry-run", "--out", tmp_path / "dry")
    assert dry.returncode == 0 and "exit code 4" in dry.stdout
    paused = run_cli(*words, "--out", tmp_path / "run")
    assert (paused.returncode, site.writes) == (4, [])
    assert f"sends POST {site.url}/members/1/drop" in paused.stdout and "parser-agent apply" in paused.stderr
    assert (run_cli("apply", tmp_path / "run").returncode, site.writes) == (0, ["/members/1/drop"])
    assert run_cli("apply", tmp_path / "run").returncode == 2
    assert "row: ${item}" in run_cli("trace", "export", tmp_path / "run/applied", "--format", "flow").stdout
    person, terminal = pty.openpty()
    os.write(person, b"y\n")
    asked = subprocess.run(command(*words, "--out", tmp_path / "asked"), stdin=terminal, stderr=terminal, timeout=240)
    assert (asked.returncode, site.writes) == (0, ["/members/1/drop"] * 2)


def test_a_bench_on_loopback_needs_a_yes(site, tmp_path):
    members(site, "Kim Alder")
    (tmp_path / "tasks.yaml").write_text(f"tasks: [{{name: a, url: '{site.url}', goal: Remove member.}}]")
    done = run_cli("bench", "--tasks", tmp_path / "tasks.yaml", "--out", tmp_path / "out", "agent=heuristic")
    assert (done.returncode, site.writes) == (4, [])
    assert (tmp_path / "out/episodes/a/0/plan.json").is_file()


def test_a_flow_s_do_is_the_default_agent_and_removes_nobody_else(site, tmp_path):
    members(site, "Kim Alder", "Lee Birch")
    (tmp_path / "flow.yaml").write_text(
        f"inputs: [name]\nsteps: [browse: '{site.url}', do: 'Remove the member ${{name}}.']"
    )
    (tmp_path / "rows.csv").write_text("name\nZoe Cedar\nLee Birch\n")
    done = run_cli(
        "flow", "run", tmp_path / "flow.yaml", "--each", tmp_path / "rows.csv", "--out", tmp_path / "out", "--yes"
    )
    assert (done.returncode, site.writes) == (1, ["/members/1/drop"]), done.stderr
