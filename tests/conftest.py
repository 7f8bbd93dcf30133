import os

import pytest
from hypothesis import settings

from parser_agent import Encoder, PlaywrightEnv, Task
from tests.support import ROOT, Site

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")
# No test's browser may look up a name beyond this machine.
os.environ["PARSER_AGENT_BROWSER_ARGS"] = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"

# `scripts/test --quick` leaves both kinds out. A single test elsewhere carries its own mark.
_MARKED = {
    "browser": (
        "agents/effects/test_agent.py",
        "cli/test_run.py",
        "envs/browser",
        "envs/test_recorded.py",
        "envs/test_rollback.py",
        "experiments/test_miniwob.py",
        "flows",
        "test_packaging.py",
        "traces/test_export.py",
        "traces/test_viewer.py",
    ),
    "slow": (
        "envs/test_desktop.py",
        "experiments/test_bench.py",
        "experiments/test_ray.py",
        "baselines/test_train.py",
        "agents/effects/test_train_judge.py",
        "agents/effects/test_rounds.py",
        "models",
    ),
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")
        for mark, places in _MARKED.items():
            if any(item.path.is_relative_to(ROOT / "tests" / place) for place in places):
                item.add_marker(mark)


@pytest.fixture(autouse=True)
def own_surveys(tmp_path_factory, monkeypatch):
    """No test finds the map that another has kept, and none is left in the user's cache."""
    cache, graphs = tmp_path_factory.mktemp("cache"), tmp_path_factory.getbasetemp() / "graphs"
    graphs.mkdir(exist_ok=True)
    (cache / "graphs").symlink_to(graphs)
    monkeypatch.setenv("PARSER_AGENT_CACHE", str(cache))
    monkeypatch.setenv("PARSER_AGENT_STATE", str(tmp_path_factory.mktemp("state")))


@pytest.fixture(scope="session")
def browser():
    with PlaywrightEnv() as env:
        yield env


@pytest.fixture(scope="session")
def encoder():
    """Shared, so that its model loads once."""
    return Encoder()


@pytest.fixture
def site():
    with Site() as server:
        yield server


@pytest.fixture
def page_task(tmp_path):
    """Makes a task from one page of HTML."""

    def make(html, goal="Look.", **fields):
        (tmp_path / "index.html").write_text(f"<!doctype html><meta charset=utf-8>{html}", encoding="utf-8")
        return Task(str(tmp_path / "index.html"), goal, folder=tmp_path, **fields)

    return make
