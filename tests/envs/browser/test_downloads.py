import time

import pytest

from parser_agent import AgentRunner, Budget, PlaywrightEnv, Task
from parser_agent.components import GreedyPlanner

ZIP = {"Content-Type": "application/zip"}
PAGE = "<h1>Files</h1><a href=/archive.zip %s>Download the archive</a> <a href=/help>Help</a> <a href=/>Home</a>"


def run(site, folder, planner=None, **settings):
    with PlaywrightEnv(downloads=folder, **settings) as env:
        return AgentRunner(env, agent="heuristic", planner=planner, budget=Budget(100), approve=True).run(
            Task(site.url, "Download the archive.")
        )


@pytest.mark.parametrize(
    ("attribute", "headers"),
    [("", ZIP), ("", {"Content-Disposition": "attachment"}), ("download", {"Content-Type": "text/plain"})],
)
def test_it_is_fetched_once_to_try_and_saved_once(site, tmp_path, attribute, headers):
    site.routes = {
        "/": PAGE % attribute,
        "/archive.zip": (200, headers, b"x" * 2_000_000),
        "/help": "<a href=/>Home</a>",
    }
    result = run(site, tmp_path)
    assert (result.stop_reason, result.steps) == ("stopped", 1)
    assert [file.stat().st_size for file in tmp_path.iterdir()] == [2_000_000]
    assert [request.path for request in site.seen].count("/archive.zip") == 2


def test_it_may_take_longer_than_the_time_limit(site, tmp_path):
    slowly = (time.sleep(0.25) or b"x" * 5000 for _ in range(28))
    site.routes = {"/": PAGE % "", "/archive.zip": (200, ZIP, slowly)}
    assert run(site, tmp_path, GreedyPlanner(), timeout=5).stop_reason != "env_error"
    assert (tmp_path / "archive.zip").stat().st_size == 140_000


@pytest.mark.parametrize("fault", ["cut short", "unwritable"])
def test_one_that_fails_is_not_called_downloaded(site, tmp_path, fault):
    length = 9000 if fault == "cut short" else 5000
    site.routes = {
        "/": PAGE % "",
        "/archive.zip": lambda _: (200, ZIP | {"Content-Length": length}, iter([b"x" * 5000])),
    }
    (tmp_path / "file").touch()
    result = run(site, tmp_path / "file" if fault == "unwritable" else tmp_path, GreedyPlanner())
    assert result.stop_reason == "env_error"
    assert "the download of archive.zip" in result.detail
    assert [file.name for file in tmp_path.iterdir()] == ["file"]
