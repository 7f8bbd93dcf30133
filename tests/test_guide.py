"""The guide's commands, as they stand there, on the real shop."""

import os
import re
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import ROOT

# The person at the browser window.
PERSON = """
import sys, time
from playwright.sync_api import sync_playwright, Error
with sync_playwright() as playwright:
    for _ in range(120):
        try:
            browser = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{sys.argv[1]}")
            if pages := [page for one in browser.contexts for page in one.pages if "/login/" in page.url]:
                break
        except Error:
            pass
        time.sleep(0.5)
    pages[0].fill("#id_login-username", sys.argv[2])
    pages[0].fill("#id_login-password", sys.argv[3])
    pages[0].click("[name=login_submit]")
    pages[0].wait_for_selector("text=Welcome back")
    print(flush=True)
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.mark.browser
def test_the_guide_fills_the_basket(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    from real_apps import LOOPBACK_ONLY, serving

    def basket():
        with closing(sqlite3.connect(tmp_path / "shop" / "app.db")) as database:
            lines = "SELECT title, quantity FROM basket_line JOIN catalogue_product p ON p.id = product_id"
            return dict(database.execute(lines))

    def shell(commands, **variables):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        env = os.environ | LOOPBACK_ONLY | {"PATH": path} | variables
        done = subprocess.run(
            ["bash", "-e", "-c", commands], cwd=tmp_path, env=env, capture_output=True, text=True, timeout=900, input=""
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    port, window = free_port(), free_port()
    guide = (ROOT / "docs" / "guide.md").read_text().replace(":8471/", f":{port}/")
    login, dry_run, apply, keep, each = re.findall(r"```sh\n(.*?)\n```", guide, re.DOTALL)
    user, password = re.search(r"Log in as `(.*?)` with the password `(.*?)`", guide).groups()
    (tmp_path / "person.py").write_text(PERSON)
    with serving("oscar", port, tmp_path / "shop"):
        before = basket()
        shell(
            f"python person.py {window} {user} {password} | {login} env.headless=true",
            PARSER_AGENT_BROWSER_ARGS=f"--remote-debugging-port={window}",
        )
        assert "POST" in shell(dry_run) and basket() == before
        shell(apply)
        shell(keep)
        assert shell(each).count(",done") == 2
        shell(each)
        assert basket() == before | dict.fromkeys(("Copper kettle", "Bread knife", "Salad bowl", "Watering can"), 1)
