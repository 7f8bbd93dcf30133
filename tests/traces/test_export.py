import ast
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from parser_agent import Budget, Decision, Planner, load_tasks, read_trace
from parser_agent.components import OracleReward
from parser_agent.envs.browser.driver import find_browser
from parser_agent.envs.browser.file_server import FileServer
from parser_agent.envs.folder import SiteFolder
from parser_agent.main import main
from tests.support import PAGES, click

CONFTEST = """
import sys
import pytest

sys.modules["parser_agent"] = None  # importing it fails


@pytest.fixture(scope="session")
def browser_type_launch_args():
    return {{"executable_path": {browser!r}, "args": [{rules!r}]}}


@pytest.fixture(autouse=True)
def impatient(page):
    page.context.set_default_timeout(8000)
"""


def export(trace, folder, name, *more):
    assert (
        main(["trace", "export", trace, "--format", "playwright", "--out", str(folder / f"test_{name}.py"), *more]) == 0
    )
    return (folder / f"test_{name}.py").read_text(encoding="utf-8")


def run_exported(folder, task):
    """With plain pytest-playwright, against a server of its own."""
    server = FileServer(SiteFolder(task, task.local_page()[0]))
    (folder / "conftest.py").write_text(
        CONFTEST.format(browser=find_browser(), rules=os.environ["PARSER_AGENT_BROWSER_ARGS"])
    )
    try:
        words, env = [sys.executable, "-m", "pytest", "-q", "--tb=short"], os.environ | {"BASE_URL": server.origin}
        return subprocess.run(words, cwd=folder, env=env, capture_output=True, text=True).stdout
    finally:
        server.close()


def test_the_hard_pages_exported_tests_pass(record, browser, tmp_path):
    tasks = load_tasks(PAGES / "hard" / "tasks.yaml")
    for task in tasks:
        trace = record(task, browser, screenshots="none", reward=OracleReward(), budget=Budget(), approve=True)
        export(trace, tmp_path / "out", task.name.replace("-", "_"), "--keep-steps")
    outcome = run_exported(tmp_path / "out", tasks[0])
    assert outcome.splitlines()[-1].startswith("24 passed"), outcome


class Clicks(Planner):
    def __init__(self, *labels):
        self.labels = list(labels)

    def plan(self, simulator, state, rng):
        return Decision(click(state.observation, self.labels.pop(0)))


def test_a_needless_step_goes_and_one_that_only_looks_needless_stays(record, browser, page_task, tmp_path):
    html = "<button>Idle</button><button onclick='window.armed = 1'>Arm</button><button data-testid=go onclick=\"armed && this.after('Fired')\">Go</button>"
    task = page_task(html, check={"text": "Fired"}, max_steps=3)
    source = export(record(task, browser, planner=Clicks("Idle", "Arm", "Go")), tmp_path / "out", "fire")
    assert ('"Idle"' in source, 'name="Arm"' in source, 'get_by_test_id("go")' in source) == (False, True, True)
    assert "1 passed" in run_exported(tmp_path / "out", task)
    page_task(html.replace("Fired", "Jammed"))
    assert "1 failed" in run_exported(tmp_path / "out", task)


def test_a_page_s_words_stay_text(record, browser, page_task, tmp_path, capsys):
    name = '"""); raise SystemExit # \'\\ <b>[red]{x} \x1b[31m'
    task = page_task(
        f"<button onclick=\"document.title = 'Done'\"></button><script>document.querySelector('button').textContent = {json.dumps(name)}</script>",
        f'Press {name}\n"',
        check={"title": "Done"},
        max_steps=1,
    )
    trace = record(task, browser, planner=Clicks(name))
    source = export(trace, tmp_path / "out", "text")
    assert ast.get_docstring(ast.parse(source).body[-1], clean=False) == task.goal
    assert "1 passed" in run_exported(tmp_path / "out", task)
    main(["trace", "show", trace])
    shown = capsys.readouterr().out
    assert "\x1b" not in shown + source
    assert "<b>[red]{x}" in shown


@pytest.mark.parametrize(("check", "message"), [(None, "has no check"), ({"text": "Never"}, "did not reach")])
def test_a_test_that_proves_nothing_is_refused(record, page_task, capsys, check, message):
    assert main(["trace", "export", record(page_task("<p>Hello", check=check)), "--format", "playwright"]) == 2
    assert message in capsys.readouterr().err


def test_training_data_comes_from_choices_and_sibling_values(record, tmp_path):
    path = record()

    def rows(kind):
        assert main(["trace", "export", path, "--format", kind, "--out", str(tmp_path / kind)]) == 0
        return [json.loads(line) for line in Path(tmp_path / kind).read_text().splitlines()]

    chosen = [str(step.action) for step in read_trace(path).steps]
    assert [row["messages"][1]["content"] for row in rows("sft")] == chosen
    assert rows("preferences")
    for row in rows("preferences"):
        assert row["chosen"][0]["content"] == chosen[row["step"] - 1]
        assert row["chosen_value"] > row["rejected_value"]
        assert f"- {row['rejected'][0]['content']}" in row["prompt"][0]["content"]
