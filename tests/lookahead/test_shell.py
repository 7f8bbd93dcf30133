"""The tools from the shell: each command is a process of its own."""

import json
import re
import shlex

import pytest

from parser_agent.cli.arguments import parse
from tests.lookahead.sites import serve_parts
from tests.support import Site, run_cli

pytestmark = pytest.mark.browser


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def call(*words, code=0):
        done = run_cli("browser", *(json.dumps(word) if isinstance(word, list | dict) else word for word in words))
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    yield call
    for named in ((), ("-s", "other")):
        call("close", *named)


def test_a_job_from_open_to_keep(shell, site, tmp_path):
    parts = serve_parts(site)
    assert "begin with" in shell("observe", code=2)
    assert '"Part 1 |' in shell("open", site.url)
    assert '"Part 24"' in shell("read", "--table", "--where", "Shelf = A", "--sort", "-Price", "--columns", "Name")
    assert "no control" in shell("try", [{"action": "click", "target": "Print"}], code=1)
    assert "action" in shell("try", [{"action": "tap"}], code=2)
    shell("try", [{"action": "click", "target": "Delete", "row": "${part}"}], "--each", [{"part": "Part 4"}])
    assert "/parts/4/delete" in shell("commit", "2", code=4) and site.writes == []
    assert "1 of 1" in shell("commit", "2", "--yes") and 4 not in parts
    assert "row: ${part}" in shell("keep", "delete", "2")
    shell("screenshot", "page.jpg")
    assert (tmp_path / "page.jpg").read_bytes().startswith(b"\xff\xd8")


def test_sessions_are_apart_and_another_site_takes_a_session_over(shell, site):
    site.routes = {"/": "<h1>One</h1>"}
    with Site() as other:
        other.routes = {"/": "<h1>Two</h1>"}
        shell("open", site.url)
        shell("open", other.url, "--session", "other")
        assert "One" in shell("observe") and "Two" in shell("observe", "-s", "other")
        assert "Two" in shell("open", other.url)


def test_a_session_that_cannot_start_says_why(shell, site):
    assert "there is no folder" in shell("open", site.url, "--uploads", "nowhere", code=2)
    assert "only letters" in shell("open", site.url, "-s", "../up", code=2)


def test_the_skill_s_commands_are_commands(shell):
    blocks = re.findall(r"```sh\n(.*?)```", shell("skill"), re.DOTALL)
    lines = [line for block in blocks for line in re.split(r"\n(?=parser-agent)", block)]
    assert {parse(shlex.split(line, comments=True)[1:]).action for line in lines} >= {"open", "try", "commit", "read"}
