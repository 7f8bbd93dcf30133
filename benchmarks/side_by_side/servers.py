"""The two MCP servers, each with its defaults but for a headless browser that starts with the task's login alone."""

import json
import os
import subprocess
import sys
from pathlib import Path

from mcp import StdioServerParameters
from peers import find_browser
from real_apps import LOOPBACK_ONLY

from parser_agent import Task

PLAYWRIGHT_MCP = "@playwright/mcp@0.0.88"
_INSTALLED = Path(__file__).parents[2] / ".peers" / "playwright-mcp"


def ours(task: Task, folder: Path) -> StdioServerParameters:
    """With --yes, since no user is there to ask, and the other server never asks."""
    words = ["-m", "parser_agent", "mcp", "--url", task.url, "--yes", "--isolated", *_login(task)]
    return StdioServerParameters(command=sys.executable, args=words, env=os.environ | LOOPBACK_ONLY, cwd=folder)


def playwright(task: Task, folder: Path) -> StdioServerParameters:
    script = _INSTALLED / "node_modules" / "@playwright" / "mcp" / "cli.js"
    if not script.exists():
        subprocess.run(["npm", "install", "--silent", "--prefix", _INSTALLED, PLAYWRIGHT_MCP], check=True)
    (config := folder / "config.json").write_text(
        json.dumps({"browser": {"launchOptions": {"args": list(LOOPBACK_ONLY.values())}}})
    )
    words = [str(script), "--headless", "--isolated", "--no-sandbox", "--executable-path", find_browser()]
    return StdioServerParameters(
        command="node", args=[*words, "--config", str(config), *_login(task)], env=dict(os.environ), cwd=folder
    )


def _login(task: Task) -> list[str]:
    return ["--storage-state", str(task.path(task.storage_state))] if task.storage_state else []


SERVERS = {"ours": ours, "playwright": playwright, "playwright-stepwise": playwright}
DENIED = {"playwright-stepwise": ("browser_run_code_unsafe",)}
"""That tool runs any code on the user's machine, so a client may not allow it."""
