"""Recordings, made in real Chromium on real servers."""

import json
import signal
import sqlite3
import subprocess
from contextlib import closing
from itertools import count
from string import ascii_lowercase

import pytest
import yaml
import zstandard

from parser_agent import AgentRunner, Budget, InputError, MockBrowserEnv, Recording, Task, read_trace
from parser_agent.agents.effects.judge import Judge
from parser_agent.components import EffectsPrior, GreedyPlanner, OpenAIModel, ProposalPrior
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
    lost = bench("lost", *words, "offline=true", "planner=random", "seeds=[0,1,2]")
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


def test_a_field_that_shows_the_clock_is_no_change_of_the_site(bench, site, tmp_path):
    serve_a_library(site)
    minutes, shelf = count(10), site.routes["/Poetry"]
    site.routes["/Poetry"] = lambda _: f"{shelf}<input aria-label=Borrowed value='09:{next(minutes)}'>"
    words = (*task_file(tmp_path, to_shelf(site, "Poetry")), "agent=heuristic", "recording=kept")
    bench("greedy", *words, "planner=greedy")
    (row,) = bench("search", *words)
    assert (row["success"], row["divergences"], row["warnings"]) == (True, 0, [])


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
        assert weights('Name it "Kale".', weights={"unread": 0.5})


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
    runner.run(Task(site.url, "Open next.", secrets=("GATE",)))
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


def test_what_is_no_recording_is_refused(tmp_path, capsys):
    words = ["bench", "--out", str(tmp_path / "out"), "suite.sites=1"]
    assert main([*words, "offline=true"]) == main([*words, f"recording={tmp_path / 'none'}", "offline=true"]) == 2
    assert "needs a recording" in (said := capsys.readouterr().err) and "there is no recording" in said
    Store(tmp_path / "later", read_only=False).close()
    with closing(sqlite3.connect(tmp_path / "later" / FILE)) as database:
        database.execute("PRAGMA user_version = 2")
    (tmp_path / FILE).write_text("Not a database, though it has the name of one.")
    for folder, message in ((tmp_path / "later", "format 2"), (tmp_path, "cannot use")):
        with pytest.raises(InputError, match=message):
            Recording(folder).require_usable()
