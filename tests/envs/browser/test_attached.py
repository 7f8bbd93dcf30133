"""A Chrome that the user has open, as the live page."""

import json
import os
import subprocess
from urllib.request import urlopen

import pytest
from playwright.sync_api import sync_playwright

from parser_agent import Lookahead, PlaywrightEnv
from parser_agent.envs.browser.driver import find_browser
from tests.support import Site, eventually, redirect, run_cli

HOME = """<title>Notes</title><h1>Notes of {who}</h1><p id=kept></p><a href=/help target=_blank>Help</a>
<form method=post action=/save><label>Note <input name=note></label><button>Save note</button></form>
<script>kept.textContent = localStorage.theme + ' ' + sessionStorage.token</script>"""


@pytest.fixture
def chrome(site, tmp_path):
    """Its one tab is logged in. Gives its debugging address."""
    site.routes = {
        "/login": (
            200,
            {"Set-Cookie": "who=Kim"},
            "<script>localStorage.theme = 'dark'; sessionStorage.token = 'abc'; location = '/'</script>",
        ),
        "/": lambda request: HOME.format(who=request.cookies.get("who")),
        "/save": redirect("/saved"),
        "/saved": "Note saved",
        "/help": "<button>Close help</button>",
    }
    with sync_playwright() as playwright:
        program = find_browser() or playwright.chromium.executable_path
    flags = ["--headless", "--remote-debugging-port=0", f"--user-data-dir={tmp_path / 'profile'}", "--no-first-run"]
    flags += ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    flags += ["--site-per-process"]
    flags += [os.environ["PARSER_AGENT_BROWSER_ARGS"], *(["--no-sandbox"] if os.geteuid() == 0 else [])]
    with subprocess.Popen(
        [program, *flags, f"{site.url}/login"], stderr=subprocess.DEVNULL, start_new_session=True
    ) as process:
        try:
            port = tmp_path / "profile" / "DevToolsActivePort"
            eventually(lambda: port.exists() and port.read_text() and any(one.path == "/" for one in site.seen))
            yield f"http://127.0.0.1:{port.read_text().split()[0]}"
        finally:
            os.killpg(process.pid, 9)


def tabs_of(chrome):
    with urlopen(f"{chrome}/json/list") as reply:
        return sorted(tab["id"] for tab in json.load(reply) if tab["type"] == "page")


def test_run_takes_the_front_tab_s_address_and_login_and_closes_only_its_own(site, chrome, tmp_path):
    before = tabs_of(chrome)
    goal = (
        "--goal",
        'Save the note "milk".',
        "--expect-text",
        "Note saved",
        "experiment=word_rules",
        "agent=heuristic",
    )
    done = run_cli("run", "--cdp-url", chrome, "--out", tmp_path / "run", "--json", "--yes", *goal)
    result = json.loads(done.stdout)
    assert (result["success"], result["divergences"], result["held_writes"] > 0) == (True, 0, True), done.stderr
    assert [(one.form, one.cookies) for one in site.seen if one.method == "POST"] == [
        ({"note": "milk"}, {"who": "Kim"})
    ]
    assert tabs_of(chrome) == before


def test_a_frame_of_another_site_is_read_and_operated(site, chrome):
    elsewhere = site.url.replace("127.0.0.1", "localhost")
    site.routes["/shop"] = (
        f"<h1>Shop</h1><p style='height: 150px'></p><iframe title=Payment src='{elsewhere}/pay'></iframe>"
    )
    site.routes["/pay"] = """<label>Voucher <input></label>
    <button onclick="fetch('/redeem', {method: 'POST', body: 'code=' + document.querySelector('input').value})
    .then(() => document.body.append('Redeemed'))">Redeem</button>"""
    site.routes["/redeem"] = ""
    with PlaywrightEnv(cdp_url=chrome) as env, Lookahead(f"{site.url}/shop", env=env) as page:
        trial = page.attempt(
            {"action": "type", "target": "Voucher", "value": "SPRING"}, {"action": "click", "target": "Redeem"}
        )
        assert (trial.problem, site.writes) == (None, [])
        done = page.commit(trial)
        assert (done.problem, len(done.writes), "Redeemed" in done.page.text) == (None, 1, True)
    assert [one.form for one in site.seen if one.method == "POST"] == [{"code": "SPRING"}]


def test_forks_get_its_storage_and_the_user_s_other_tabs_go_on_as_before(site, chrome):
    with Site() as other, PlaywrightEnv(cdp_url=chrome) as env, Lookahead(site.url, env=env) as page:
        tried = page.attempt({"action": "type", "target": "Note", "value": "milk"})
        assert "Notes of Kim\ndark abc" in tried.page.text and tried.problem is None
        other.routes["/"] = "<script>fetch('/own', {method: 'POST'}); confirm('Sure?'); fetch('/answered')</script>"
        with sync_playwright() as playwright:
            user = playwright.chromium.connect_over_cdp(chrome, no_defaults=True).contexts[0]
            user.on("dialog", lambda _: None)
            user.new_page().goto(other.url.replace("127.0.0.1", "localhost"), wait_until="commit")
            eventually(lambda: other.writes == ["/own"])
            assert page.commit(page.attempt({"action": "click", "target": "Help"})).page.text == "Close help"
            assert "/answered" not in [one.path for one in other.seen]
    assert len(tabs_of(chrome)) == 2


def test_a_chrome_that_is_not_there_is_a_clear_error(site):
    done = run_cli("run", "--cdp-url", site.url, "--goal", "Look.")
    assert done.returncode == 3 and "--remote-debugging-port" in done.stderr
