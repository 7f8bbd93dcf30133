import json
import os
import subprocess
import sys

import pytest

from parser_agent import ParserAgentError
from parser_agent.components import DesktopEnv
from parser_agent.envs.desktop.tree import Tree
from tests.support import command


def test_the_runner_and_prior_work_on_an_application_unchanged(tmp_path):
    home = {name: str(tmp_path / "home") for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")}
    task = ("--url", "desktop:mousepad --disable-server", "--goal", "Open Preferences in the Edit menu.")
    words = command("run", *task, "--expect-text", "Mousepad Preferences", "--json", "--out", tmp_path, "max_steps=2")
    # An X server resets when its last client leaves, and drops one that is just connecting.
    screen = ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24 -noreset", "dbus-run-session", "--"]
    done = subprocess.run([*screen, *words], capture_output=True, text=True, timeout=200, env=os.environ | home)
    result = json.loads(next(line for line in done.stdout.splitlines() if line.startswith("{")))
    assert (result["success"], result["access"], result["fork_steps"]) == (True, "none", 0)


def test_another_system_is_told_that_it_is_not_supported(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(ParserAgentError, match="not supported on darwin"):
        DesktopEnv()


class ScriptedBus:
    """One window with a list of rows, as the accessibility bus gives it."""

    def __init__(self, rows):
        self._rows = [f"Row {number}" for number in range(rows)]

    def children(self, ref):
        return {"application": ["window"], "window": self._rows}.get(ref, [])

    def name(self, ref):
        return ref

    def call(self, ref, method):
        return [2**32 - 1 - 2**16] if method.endswith("GetState") else "frame" if ref == "window" else "list item"


@pytest.mark.parametrize(("rows", "is_cut"), [(250, False), (4000, True)])
def test_a_long_list_is_shown_whole_or_said_to_be_cut(rows, is_cut):
    page = Tree(ScriptedBus(rows), "application", "desktop:list").observation
    assert (len(page.elements) < rows, page.cut is not None) == (is_cut, is_cut)
