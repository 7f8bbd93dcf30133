"""Cases from public bug reports. Given the right steps, a trial foretells its commit, and the case is solved."""

import contextlib
import json
import runpy
import threading
from dataclasses import replace
from http.server import ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from parser_agent import Lookahead, PlaywrightEnv, load_tasks
from tests.support import PAGES

CASES = PAGES / "reported" / "steps"
STEPS = json.loads((CASES / "steps.json").read_text())
TASKS = {task.name: task for task in load_tasks(CASES / "tasks.yaml")}


@contextlib.contextmanager
def served(name):
    task, script = TASKS[name], CASES / f"{name}.py"
    if not script.exists():
        yield task
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), runpy.run_path(str(script))["Site"]) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield replace(task, url=f"http://127.0.0.1:{server.server_port}{urlsplit(task.url).path}")
        server.shutdown()


@pytest.mark.parametrize("name", TASKS)
def test_the_right_steps_solve_it(name, tmp_path):
    steps = STEPS[name]
    with served(name) as task, PlaywrightEnv(downloads=tmp_path) as env, Lookahead(task, env=env, approve=True) as page:
        while steps:
            trial = page.attempt(*steps)
            assert trial.problem is None or trial.page.held
            done = page.commit(trial)
            assert done.problem is None
            assert list(map(str, done.writes))[: len(trial.writes)] == list(map(str, trial.writes))
            steps = steps[len(done.actions) :]
        assert env.evaluate(task.check.js) is True


@pytest.mark.parametrize(
    ("name", "told"),
    [("leave-prompt", "warned of unsaved changes"), ("signature-pad", 'Accept delivery: "disabled" to ""')],
)
def test_what_a_step_did_is_told(browser, name, told):
    with served(name) as task, Lookahead(task, env=browser) as page:
        effects = page.attempt(*STEPS[name]).effects
    assert any(told in text for effect in effects for _, text in effect.lines())
