"""Recordings, made in real Chromium on real servers."""

import json
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing
from dataclasses import replace
from itertools import count
from string import ascii_lowercase

import pytest
import yaml
import zstandard

from parser_agent import (
    Action,
    AgentRunner,
    Budget,
    Check,
    EnvError,
    InputError,
    MockBrowserEnv,
    Recording,
    RewardModel,
    Score,
    Task,
    read_trace,
)
from parser_agent.agents.effects.judge import Judge
from parser_agent.components import EffectsPrior, GreedyPlanner, OpenAIModel, ProposalPrior
from parser_agent.dom_encoder.difference import SamePathDifference
from parser_agent.envs.recorded.store import FILE, Store
from parser_agent.experiments.results import read_results
from parser_agent.main import main
from parser_agent.runner.recording import SAME_OUTPUTS
from tests.envs.test_rollback import ROLLBACKS, Tracker
from tests.models.server import scripted
from tests.support import command, decided, eventually, on, redirect, run_cli, saved_states, serve_allotment

DIGEST = "Turn off the weekly digest."
NO_BROWSER = "+env.executable=no-such-browser"


@pytest.fixture
def bench(tmp_path):
    def run(name, *words):
        done = run_cli("bench", "--out", tmp_path / name, *words, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return read_results(tmp_path / name)

    return run


def task_file(folder, *tasks):
    (folder / "tasks.yaml").write_text(yaml.safe_dump({"tasks": list(tasks)}))
    return "--tasks", folder / "tasks.yaml"


def serve_a_library(site, shelves=("Poetry", "Atlases", "Cookery")):
    site.routes = {"/": "<h1>Library</h1>" + "".join(f"<p><a href=/{name}>{name}</a>" for name in shelves)}
    site.routes |= {f"/{name}": f"<h1>{name}</h1><a href=/{name}/new>New {name}</a>" for name in shelves}
    site.routes |= {f"/{name}/new": f"<h1>Latest in {name}</h1>" for name in shelves}


def to_shelf(site, name):
    return {"name": name, "url": site.url, "goal": f"Open new {name}.", "check": {"text": f"Latest in {name}"}}


def test_the_default_agent_decides_the_same_and_then_needs_no_browser(bench, site, tmp_path):
    serve_allotment(site)
    task = {"name": "digest", "url": site.url, "goal": DIGEST, "check": {"selector": "body"}}
    words = (*task_file(tmp_path, task), "--yes", "planner.likely_steps=0")
    plain, first = bench("plain", *words), bench("first", *words, "recording=kept")
    site.seen.clear()
    again = bench("again", *words, "recording=kept", NO_BROWSER)
    assert decided(plain) == decided(first) == decided(again) and plain[0]["writes"]
    assert [row["hit_share"] for row in (*plain, *again)] == [None, 1] and first[0]["hit_share"] < 1
    assert (site.seen, again[0]["model_calls"]) == ([], 0)


def test_forks_that_write_and_the_oracle_s_verdicts_are_kept(bench, site, tmp_path):
    tracker = Tracker(site, tmp_path)
    words = ("--tasks", tracker.task_file(ROLLBACKS["sqlite"]), "agent=heuristic", "reward=oracle")
    plain, first = bench("plain", *words), bench("first", *words, "recording=kept")
    assert tracker.closed == []
    (tmp_path / "app.db").unlink()
    offline = bench("offline", *words, "recording=kept", "offline=true")
    assert decided(plain) == decided(first) == decided(offline) and plain[0]["success"]
    assert offline[0]["miss_share"] == 0


def test_a_write_that_makes_up_an_id_is_no_change_of_the_site(bench, site, tmp_path):
    def close(request):
        tracker.close(request)
        return redirect(f"/{next(names)}")

    tracker, names = Tracker(site, tmp_path), (f"receipt-{letter}" for letter in ascii_lowercase)
    site.routes |= {"/close": close} | {f"/receipt-{letter}": "<h1>Resolved</h1>" for letter in ascii_lowercase}
    task = {"name": "t", "url": site.url, "goal": "Resolve the leaking tap.", "check": {"text": "Resolved"}}
    words = task_file(tmp_path, task | {"rollback": ROLLBACKS["sqlite"]})
    (row,) = bench("first", *words, "agent=heuristic", "budget.fork_steps=12", "recording=kept")
    assert row["success"] and any("after a write" in warning for warning in row["warnings"])


def test_tasks_and_workers_share_paths_and_an_unknown_one_is_a_miss(bench, site, tmp_path):
    serve_a_library(site)
    tasks = task_file(tmp_path, *(to_shelf(site, name) for name in ("Poetry", "Atlases", "Cookery")))
    words = (*tasks, "agent=heuristic", "recording=kept")
    bench("greedy", *words, "planner=greedy", "workers=2")
    site.seen.clear()
    missing = bench("missing", *words, "offline=true")
    assert site.seen == [] and all(row["miss_share"] > 0 for row in missing)
    assert "it is not in the recording" in {
        one["reason"] for one in read_trace(tmp_path / "missing" / missing[0]["trace"]).of("lost")
    }
    filled = bench("filled", *words)
    shares = {row["task"]: row["hit_share"] for row in filled}
    assert shares["Poetry"] < shares["Atlases"] and {row["miss_share"] for row in filled} == {0}
    assert decided(filled) == decided(bench("whole", *words, "offline=true"))
    lost = bench("lost", *words, "offline=true", "planner=random", "seeds=[0,1,2]", "--yes")
    assert "unrecorded" in {row["stop_reason"] for row in lost}
    with closing(sqlite3.connect(tmp_path / "kept" / FILE)) as database:
        sites, pages, steps = (
            database.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in ("sites", "pages", "steps")
        )
    assert sites == 1 and pages < steps


def test_a_changed_site_or_task_is_noticed(bench, site, tmp_path):
    serve_a_library(site)
    words = (*task_file(tmp_path, to_shelf(site, "Poetry")), "agent=heuristic", "recording=kept")
    bench("before", *words, "planner=greedy")
    site.routes["/"] = "<h1>Closed for repairs</h1>"
    changed = run_cli("bench", "--out", "after", *words, cwd=tmp_path)
    assert changed.returncode == 2 and "the site has changed" in changed.stderr and "Closed for" in changed.stderr
    task_file(tmp_path, to_shelf(site, "Poetry") | {"check": {"text": "Poetry"}})
    other = run_cli("bench", "--out", "other", *words, "offline=true", cwd=tmp_path)
    assert other.returncode == 2 and "no recording of the task Poetry" in other.stderr
    (anew,) = bench("anew", *words)
    assert not anew["success"] and "recorded anew" in anew["warnings"][0]


def test_another_title_is_a_change_of_the_site_and_another_age_is_not(tmp_path, site, browser):
    def warnings(title, age):
        rows = "".join(f"<tr><td><input type=radio><td><a href=/log>{age}</a><td>{who}" for who in ("Kim", "Sam"))
        site.routes["/"] = f"<title>{title}</title><h1>Library</h1><table>{rows}</table>"
        env = Recording(tmp_path).around(browser)
        env.reset(Task(site.url, "Look."))
        return " ".join(env.warnings())

    assert [warnings("Workshop", age) for age in ("9 seconds", "7 minutes", "2 hours")] == ["", "", ""]
    assert "expected 'Workshop', saw 'Billing'" in warnings("Billing", "9 seconds")


def test_a_control_is_found_on_a_page_that_has_aged_since_it_was_recorded(tmp_path, site, browser):
    def opened(age):
        rows = f"<tr><td><a href=/first>Open</a><td>{age}<td>Ada<tr><td><a href=/second>Open</a><td>{age}<td>Bo"
        site.routes = {"/": f"<table>{rows}</table>", "/first": "<h1>First</h1>", "/second": "<h1>Second</h1>"}
        env = Recording(tmp_path).around(browser, acts_for_real=False)
        return env, env.reset(Task(site.url, "Open Bo's."))

    opened("40 seconds")[0].finish()
    env, page = opened("3 days")
    assert "40 seconds" in page.text
    action, fork = Action("click", page.targets[-1]), env.forks()[0]
    fork.restore()
    assert [fork.step(action).headings, env.step(action).headings] == [("Second",), ("Second",)]
    env.finish()
    fork = opened("a gift")[0].forks()[0]
    fork.restore()
    with pytest.raises(EnvError, match="is gone"):
        fork.step(Action("click", page.targets[0]))


def test_a_field_that_shows_the_clock_is_no_change_of_the_site(bench, site, tmp_path):
    serve_a_library(site)
    minutes, shelf = count(10), site.routes["/Poetry"]
    site.routes["/Poetry"] = lambda _: f"{shelf}<input aria-label=Borrowed value='09:{next(minutes)}'>"
    words = (*task_file(tmp_path, to_shelf(site, "Poetry")), "agent=heuristic", "recording=kept")
    bench("greedy", *words, "planner=greedy", "max_steps=1")
    (row,) = bench("search", *words, "reward=oracle")
    assert (row["success"], row["divergences"], row["warnings"]) == (True, 0, [])


@pytest.mark.parametrize(
    ("was", "now", "is_the_same"),
    [
        ("12/31/26 20:21:51", "01/01/27 00:56:11", True),
        ("12/31/26 20:00:00", "01/01/27 20:00:00", False),
        ("12/31/26", "01/01/27", False),
        ("Sent 12/31/26 20:21:51", "Lost 01/01/27 00:56:11", False),
    ],
)
def test_a_time_stamp_of_another_day_is_no_change_of_the_site_and_a_date_is(encoder, was, now, is_the_same):
    for html in ("<input aria-label=Released value='{}'>", "<h1>{}</h1>", "<p>{}"):
        pages = (encoder.encode_html(html.format(text)).observation for text in (was, now))
        assert SamePathDifference(*pages).is_only_in_times == is_the_same


def test_a_run_acts_on_the_real_site_and_its_write_outdates_the_recording(browser, site, tmp_path, monkeypatch):
    def run(**more):
        runner = AgentRunner(browser, recording=tmp_path / "kept", keep_surveys=False, **more)
        return runner.run(Task(site.url, DIGEST))

    serve_allotment(site)
    tried = run(dry_run=True)
    with monkeypatch.context() as patched:
        patched.setattr(Judge, "_opinions", None)
        assert run(dry_run=True).detail == tried.detail
    site.seen.clear()
    done = run(approve=True)
    first, last = saved_states(site)
    assert last == first | {"alerts": first["alerts"] | {"weeklyDigest": False}}
    assert (done.stop_reason, done.fork_steps) == ("stopped", tried.fork_steps) and done.hit_share > 0.5
    assert run(dry_run=True).hit_share == 0


@pytest.mark.parametrize("later", ["2027-03-04 16:45", "2027-03-19 09:30"])
def test_a_run_answers_from_the_real_page(browser, site, tmp_path, later):
    def answer(due):
        site.routes["/delivery"] = f"<h1>Delivery</h1><p>The delivery date is {due}.</p>"
        runner = AgentRunner(browser, recording=tmp_path / "kept", keep_surveys=False)
        return runner.run(Task(site.url, "What is the delivery date?")).answer

    site.routes = {"/": "<h1>Shop</h1><a href=/delivery>Delivery</a>"}
    assert [answer("2027-03-04 09:30"), answer(later)] == ["2027-03-04 09:30", later]


@pytest.mark.parametrize("path", ["/", "/Poetry"])
def test_an_outage_is_not_kept(bench, site, tmp_path, path):
    serve_a_library(site)
    words = (*task_file(tmp_path, to_shelf(site, "Poetry")), "agent=heuristic", "reward=oracle", "recording=kept")
    page, site.routes[path] = site.routes[path], (503, {}, "Back soon")
    run_cli("bench", "--out", "down", *words, cwd=tmp_path)
    site.routes[path] = page
    assert [read_results(tmp_path / "down")[0]["success"], bench("up", *words)[0]["success"]] == [False, True]


@pytest.mark.parametrize(("failures", "status"), [(1, 200), (99, 500)])
def test_an_error_is_kept_only_if_it_comes_again_while_the_server_is_well(tmp_path, site, browser, failures, status):
    def statuses(*labels):
        env = Recording(tmp_path).around(browser, acts_for_real=False)
        page, found = env.reset(Task(site.url, "Look.")), []
        for label in labels:
            (fork := env.forks()[0]).restore()
            found.append(fork.step(on(page, "click", label)).status)
        env.finish()
        return found

    asked = count()
    site.routes = {"/": "<a href=/odd>Odd</a> <a href=/plain>Plain</a>", "/plain": "Plain"}
    site.routes["/odd"] = lambda _: (500, {}, "Oops") if next(asked) < failures else "Fine"
    assert statuses("Odd", "Plain") == [500, 200]
    site.routes["/odd"] = "Fine"
    assert statuses("Odd") == [status]


def test_each_login_has_its_own_pages(bench, site, tmp_path):
    def save_login(name, who):
        (tmp_path / name).mkdir(exist_ok=True)
        cookie = {"name": "who", "value": who, "url": site.url}
        (tmp_path / name / "login.json").write_text(json.dumps({"cookies": [cookie], "origins": []}))

    def successes(name):
        return [row["success"] for row in bench(name, *words, "agent=heuristic", "planner=greedy", "recording=kept")]

    site.routes["/"] = lambda seen: f"<h1>{'Accounts' if 'admin' in str(seen.headers) else 'Welcome'}</h1>"
    logins = [{"storage_state": f"{name}/login.json"} for name in "ab"]
    logins += [{"headers": {"X-User": who}} for who in ("admin", "guest")]
    task = {"url": site.url, "goal": "Look.", "check": {"text": "Accounts"}}
    words = task_file(tmp_path, *(task | login | {"name": f"t{at}"} for at, login in enumerate(logins)))
    save_login("a", "admin")
    save_login("b", "guest")
    assert successes("first") == [True, False, True, False]
    save_login("b", "admin")
    assert successes("saved anew") == [True, True, True, False]


def test_a_verdict_is_kept_for_its_own_function_and_arguments(tmp_path, page_task):
    def run(verdict, command):
        task = replace(page_task("Hello"), check=Check(function=lambda _: verdict), unchanged=("test", *command))
        runner = AgentRunner(MockBrowserEnv(), agent="heuristic", recording=tmp_path / "kept")
        runner.acts_for_real = False
        result = runner.run(task)
        return result.success, result.data_changed, result.hit_share == 1

    assert [run(True, "x"), run(True, "x")] == [(True, False, False), (True, False, True)]
    assert [run(False, "x"), run(True, "")] == [(False, False, False), (True, True, False)]


def test_resuming_runs_again_the_episodes_that_missed_a_path(tmp_path, monkeypatch):
    def bench_in(out, *more):
        assert main(["bench", "--out", str(out), "suite.sites=2", f"recording={tmp_path / 'kept'}", *more]) == 0
        return [row["miss_share"] > 0 for row in read_results(out)]

    bench_in(tmp_path / "greedy", "planner=greedy")
    monkeypatch.chdir(tmp_path / "greedy")
    assert bench_in(tmp_path / "search", "offline=true") == [True, True]
    assert bench_in(tmp_path / "search") == [False, False]
    assert [path.name for path in (tmp_path / "search").rglob("trace*.jsonl")] == ["trace.jsonl"] * 2


def test_a_bench_that_needs_a_yes_says_so_after_another_has_written(bench, site, tmp_path):
    site.routes = {"/": "<form method=post action=/ring><button>Ring the bell</button></form>", "/ring": "Rung"}
    task = {"name": "t", "url": site.url, "goal": "Ring the bell.", "check": {"text": "Rung"}}
    words = (*task_file(tmp_path, task), "agent=heuristic", "planner=greedy", "recording=kept")
    bench("yes", *words, "--yes")
    assert run_cli("bench", "--out", "no", *words, cwd=tmp_path).returncode == 4


def test_the_outputs_of_a_user_s_part_are_found_by_its_attributes(tmp_path, encoder):
    class Fixed(RewardModel):
        def __init__(self, value):
            self.value, self.helper = value, object()

        def score(self, state):
            return Score(self.value)

    def kept(value, fresh):
        return Recording(tmp_path).outputs_of(Fixed(value), encoder).of(state, lambda _: fresh)

    state = encoder.encode_html("<button>Water</button>")
    assert [kept(0.1, 1), kept(0.9, 2), kept(0.1, 3)] == [1, 2, 1]


def test_a_part_s_outputs_are_found_only_by_the_same_settings_and_inputs(tmp_path, encoder):
    def weights(goal, **settings):
        prior = EffectsPrior(**settings)
        prior.keep_outputs_in(Recording(tmp_path).outputs_of(prior, encoder))
        state = encoder.encode_html("<button>Water</button><button>Discard</button><input aria-label=Name>", goal)
        actions = prior.propose(state)
        assert actions and list(actions) == list(EffectsPrior(**settings).propose(state))
        return list(prior.weigh(state, actions)) == list(EffectsPrior(**settings).weigh(state, actions))

    for _ in range(2):
        assert weights('Name it "Leeks".') and weights('Name it "Kale".')
        assert weights('Name it "Kale".', reading={"met": 0.0})


def test_other_code_finds_outputs_only_if_the_recording_lists_it(tmp_path, encoder, monkeypatch):
    def output(code, fresh):
        monkeypatch.setattr("parser_agent.runner.recording.own_code", lambda: code)
        return Recording(tmp_path).outputs_of(EffectsPrior(), encoder).of(state, lambda _: fresh)

    state = encoder.encode_html("<button>Water</button>")
    assert [output("old", 1), output("new", 2)] == [1, 2]
    (tmp_path / SAME_OUTPUTS).write_text("old\nnew\n")
    assert [output("new", 3), output("newer", 4)] == [1, 4]


def test_a_model_s_kept_reply_is_not_asked_for_again_and_costs_the_same(site, tmp_path, page_task):
    def run():
        prior = ProposalPrior(OpenAIModel("m", address), samples=1)
        runner = AgentRunner(MockBrowserEnv(), planner=GreedyPlanner(), prior=prior, recording=tmp_path / "kept")
        return runner.run(task).tokens, len(site.seen)

    address, task = scripted(site, '{"thought": "Easy", "action": "done"}'), page_task("Hello")
    assert run() == run() == (10, 1)


def test_private_values_stay_out(browser, site, tmp_path, monkeypatch):
    private = ("tulip-bulb-77", "eyJhbGciOi.eyJzdWIiOi.c2lnbmF0dXJl", "k3y5ecret0123456789abc")
    monkeypatch.setenv("GATE", private[0])
    site.routes = {
        "/": f"<p>{private[0]}<p>{private[1]}<p><input aria-label='API key' value={private[2]}><a href=/next>Next</a>",
        "/next": f"<h1>There</h1>{private[2]}",
    }
    runner = AgentRunner(browser, agent="heuristic", budget=Budget(20), recording=tmp_path / "kept")
    result = runner.run(Task(site.url, "Open next.", secrets=("GATE",)))
    assert any("the agent saw [masked]" in warning for warning in result.warnings)
    store = Store(tmp_path / "kept", read_only=True)
    with closing(sqlite3.connect(tmp_path / "kept" / FILE)) as database:
        pages = [json.dumps(store.page(number).to_json()) for (number,) in database.execute("SELECT id FROM pages")]
        facts = [zstandard.decompress(data).decode() for (data,) in database.execute("SELECT data FROM facts")]
    kept = " ".join([*pages, *facts])
    assert "There" in kept and not [value for value in private if value in kept]
    assert (tmp_path / "kept" / FILE).stat().st_mode & 0o077 == 0


def test_a_goal_s_words_stay_readable_after_a_fork_tries_them_as_a_password(browser, site, tmp_path):
    site.routes = {"/": "<input type=password aria-label=Password><input aria-label=Email>"}
    env = Recording(tmp_path).around(browser)
    page = env.reset(Task(site.url, 'Set my email to "robin@example.org".'))
    (fork,) = env.forks()
    for label in ("Password", "Email"):
        fork.restore()
        after = fork.step(on(page, "type", label, "robin@example.org"))
    assert after.elements[1].value == "robin@example.org"


def test_training_fills_a_recording_and_can_be_done_again_from_it(site, tmp_path):
    def rounds(name, *more):
        done = run_cli("train", "--out", name, "--json", *words, "recording=kept", *more, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return [(one["solved"], one["success"]) for one in json.loads(done.stdout)["rounds"]]

    serve_a_library(site)
    words = (
        *task_file(tmp_path, to_shelf(site, "Poetry")),
        "train.rounds=1",
        "train.episodes=1",
        "train.fork_steps=20",
    )
    first = rounds("first")
    site.seen.clear()
    assert rounds("again", "offline=true") == first and first[0][0] == 1 and site.seen == []


def test_a_killed_bench_leaves_its_steps(bench, site, tmp_path):
    serve_a_library(site)
    words = (*task_file(tmp_path, to_shelf(site, "Poetry")), "agent=heuristic", "recording=kept")
    with subprocess.Popen(command("bench", "--out", "cut", *words), cwd=tmp_path, stderr=subprocess.DEVNULL) as process:
        eventually(lambda: len({request.path for request in site.seen}) > 3, 60)
        process.send_signal(signal.SIGKILL)
    (again,) = bench("again", *words)
    assert decided([again]) == decided(bench("plain", *words[:-1])) and again["hit_share"] > 0


def test_half_an_addition_is_undone_for_a_reader_too(tmp_path):
    store = Store(tmp_path / "whole", read_only=False)
    store.add_fact(b"kept", 1)
    with closing(sqlite3.connect(tmp_path / "whole" / FILE)) as database:
        database.execute("PRAGMA cache_size = 1")  # so that the file is changed before the commit
        database.executemany("INSERT INTO facts VALUES (?, zeroblob(50000))", [(b"half",), (b"other half",)])
        shutil.copytree(tmp_path / "whole", tmp_path / "killed")
    reader = Store(tmp_path / "killed", read_only=True)
    assert (reader.fact(b"kept"), reader.fact(b"half")) == ((1,), None)


def test_what_is_no_recording_is_refused(tmp_path, capsys):
    words = ["bench", "--out", str(tmp_path / "out"), "suite.sites=1"]
    assert main([*words, "offline=true"]) == main([*words, f"recording={tmp_path / 'none'}", "offline=true"]) == 2
    assert "needs a recording" in (said := capsys.readouterr().err) and "there is no recording" in said
    assert main([*words, "recording="]) == main([*words, "recording=true"]) == 2
    assert capsys.readouterr().err.count("the name of a folder") == 2
    Store(tmp_path / "later", read_only=False).close()
    with closing(sqlite3.connect(tmp_path / "later" / FILE)) as database:
        database.execute("PRAGMA user_version = 2")
    (tmp_path / FILE).write_text("Not a database, though it has the name of one.")
    for folder, message in ((tmp_path / "later", "format 2"), (tmp_path, "cannot use")):
        with pytest.raises(InputError, match=message):
            Recording(folder).require_usable()
