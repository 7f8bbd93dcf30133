import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
import yaml

from parser_agent import AgentRunner, Budget, InputError, Task, TraceRecorder, load_tasks
from parser_agent.components import OracleReward
from parser_agent.envs.rollback import ServerSnapshot
from parser_agent.experiments.worker import server_reset
from tests.support import click, command, eventually, redirect, run_cli

TICKETS = ("Broken lamp", "Squeaky door", "Leaking tap")
COPY = "import shutil, sys; shutil.copy(*sys.argv[1:])"
ROLLBACKS = {
    "sqlite": {"sqlite": "app.db"},
    "several": {"sqlite": ["app.db"], "files": ["uploads"]},
    "commands": {
        "save": [sys.executable, "-c", COPY, "app.db", "saved"],
        "restore": [sys.executable, "-c", COPY, "saved", "app.db"],
    },
}


class Tracker:
    def __init__(self, site, folder):
        self.site, self.folder, self.may_answer = site, folder, threading.Event()
        self.may_answer.set()
        (folder / "uploads").mkdir()
        self.sql("create table closed (title)")
        site.routes = {"/": self.index, "/close": self.close}

    def sql(self, *statement):
        with closing(sqlite3.connect(self.folder / "app.db")) as database, database:
            return [title for (title,) in database.execute(*statement)]

    @property
    def closed(self):
        return self.sql("select title from closed")

    def index(self, request):
        form = "<li>{0}<form method=post action=/close><button name=title value='{0}'>Resolve</button></form>"
        rows = "".join(form.format(title) for title in TICKETS if title not in self.closed)
        return f"<ul>{rows}</ul><p>Last: {request.cookies.get('last', 'none')}; resolved: {self.closed}"

    def close(self, request):
        self.sql("insert into closed values (?)", (request.form["title"],))
        self.may_answer.wait(30)
        return redirect("/", Set_Cookie=f"last={request.form['title'].split()[1]}")

    def task_file(self, rollback):
        # The goal's words fit no ticket, so only a search that may write can find the right one.
        task = {"name": "t", "url": self.site.url, "goal": "Resolve the plumbing fault.", "rollback": rollback}
        task["check"] = {"text": "Last: tap; resolved: ['Leaking tap']"}
        (self.folder / "tasks.yaml").write_text(yaml.safe_dump({"tasks": [task]}))
        return self.folder / "tasks.yaml"


@pytest.fixture
def tracker(site, tmp_path):
    return Tracker(site, tmp_path)


@pytest.mark.parametrize("rollback", ROLLBACKS.values(), ids=ROLLBACKS)
def test_forks_write_and_only_the_live_write_remains(browser, tracker, rollback):
    (task,) = load_tasks(tracker.task_file(rollback))
    result = AgentRunner(browser, agent="heuristic", reward=OracleReward(), budget=Budget(100)).run(task)
    assert (result.success, result.fork_writes, result.divergences) == (True, "rolled_back", 0)
    assert len(tracker.site.writes) > 3
    assert tracker.closed == ["Leaking tap"]


@pytest.mark.parametrize("failure", [RuntimeError, KeyboardInterrupt])
def test_the_server_is_restored_after_a_failure(browser, tracker, failure):
    def fail(kind, _):
        if kind == "transition" and tracker.closed:
            raise failure

    (task,) = load_tasks(tracker.task_file(ROLLBACKS["sqlite"]))
    with pytest.raises(failure):
        AgentRunner(browser, agent="heuristic", recorder=TraceRecorder(listener=fail)).run(task)
    assert tracker.closed == []


def test_the_run_after_a_killed_one_restores_first(tracker, tmp_path):
    words = ("run", "--tasks", tracker.task_file(ROLLBACKS["sqlite"]), "--out", tmp_path / "out")
    words += ("agent=heuristic", "reward=oracle")
    tracker.may_answer.clear()
    with subprocess.Popen(command(*words), stderr=subprocess.DEVNULL) as process:
        eventually(lambda: tracker.closed, 60)
        process.send_signal(signal.SIGKILL)
    tracker.may_answer.set()
    assert tracker.closed == ["Broken lamp"]
    second = run_cli(*words)
    assert "restoring the server first" in second.stderr
    assert (second.returncode, tracker.closed) == (0, ["Leaking tap"])


def test_a_restore_that_fails_stops_everything(browser, tracker):
    (task,) = load_tasks(tracker.task_file({"save": "true", "restore": "test -e allowed"}))
    result = AgentRunner(browser, agent="heuristic").run(task)
    assert (result.stop_reason, result.steps) == ("env_error", 0)
    assert "restore command exited with 1" in result.detail


def test_a_snapshot_is_readable_by_its_owner_only(tracker):
    (task,) = load_tasks(tracker.task_file(ROLLBACKS["sqlite"]))
    snapshot = ServerSnapshot(task, task.rollback)
    snapshot.protect()
    assert (tracker.folder / ".app.db.rollback").stat().st_mode & 0o777 == 0o600
    snapshot.release()


def test_files_folders_and_databases_are_put_back(tmp_path):
    data = tmp_path / "data"
    (data / "pages").mkdir(parents=True)
    for name in ("data/pages/home.md", "data/pages/old.md", "settings.json"):
        (tmp_path / name).write_text("before")
    task = Task("http://site.invalid/", "Go.", rollback={"files": ["data", "settings.json"]}, folder=tmp_path)
    with closing(sqlite3.connect(data / "sessions.db", isolation_level=None)) as server:
        server.executescript("pragma journal_mode=wal; create table sessions (id); insert into sessions values (1)")
        snapshot = ServerSnapshot(task, task.rollback)
        snapshot.protect()
        assert (tmp_path / ".data.rollback-data").stat().st_mode & 0o777 == 0o700
        server.execute("insert into sessions values (2)")
        (data / "pages/old.md").unlink()
        (data / "new").mkdir()
        for name in ("data/pages/home.md", "data/new/draft.md", "settings.json"):
            (tmp_path / name).write_text("written by a fork")
        snapshot.release()
        assert server.execute("select id from sessions").fetchall() == [(1,)]
    left = {path.name: path.read_text() for path in tmp_path.rglob("*") if path.suffix in (".md", ".json")}
    assert left == dict.fromkeys(("home.md", "old.md", "settings.json"), "before")
    assert not (data / "new").exists()


@pytest.mark.parametrize(("name", "problem"), [(".", "this run's own files"), ("missing", "no file or folder")])
def test_a_rollback_of_the_wrong_folder_is_refused(tmp_path, name, problem):
    task = Task("http://site.invalid/", "Go.", rollback={"files": name}, folder=tmp_path)
    with pytest.raises(InputError, match=problem):
        ServerSnapshot(task, task.rollback)


PLACED = {"save": 'cp app.db "$PARSER_AGENT_SNAPSHOT"', "restore": 'cp "$PARSER_AGENT_SNAPSHOT" app.db'}


@pytest.mark.parametrize(
    ("rollback", "goes_on"), [(PLACED, True), (ROLLBACKS["sqlite"], True), (ROLLBACKS["commands"], False)]
)
def test_in_a_bench_forks_write_after_the_first_live_write(browser, tracker, rollback, goes_on):
    with server_reset(*load_tasks(tracker.task_file(rollback))) as task:
        page = browser.reset(task)
        browser.forks()[0].restore()
        browser.step(click(page, "Resolve"))
        tried = browser.forks()[0].step(click(browser.forks()[0].restore(), "Resolve"))
        browser.finish()
        assert (bool(tried.held), bool(browser.warnings())) == (not goes_on, not goes_on)
        assert tracker.closed == ["Broken lamp"]
    assert tracker.closed == []
