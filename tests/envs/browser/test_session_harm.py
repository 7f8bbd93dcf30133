"""A search leaves the user's session as it found it, and the site's refusals are told."""

import json
import secrets
import time
from itertools import pairwise

import pytest

from parser_agent import Action, AgentRunner, Budget, PlaywrightEnv, Task
from parser_agent.components import GreedyPlanner
from tests.support import DROP, Site, click, redirect, run_cli

NAV = "<a href=/>Profile</a> <a href=/news>Nickname news</a> <a href=/help>Help</a>"
FORM = "<form method=post action=/save %s><label>Nickname <input name=nickname></label><button>Save</button></form>"
GOAL = 'Change the nickname to "Wren" and save.'


def login_file(folder, site, value):
    path = folder / f"{value}.json"
    path.write_text(json.dumps({"cookies": [{"name": "sid", "value": value, "url": site.url}], "origins": []}))
    return str(path)


@pytest.mark.parametrize("forks", [1, 2])
def test_a_login_cookie_that_every_request_replaces(site, tmp_path, forks):
    valid, saved = {"first"}, []

    def route(html):
        def answer(request):
            if request.cookies.get("sid") not in valid:
                return 403, {}, "Logged out"
            saved.extend(request.form.values())
            valid.clear()
            valid.add(fresh := secrets.token_hex(3))
            return 200, {"Set-Cookie": f"sid={fresh}; Path=/; HttpOnly"}, html

        return answer

    site.routes = {"/": route(NAV + FORM % ""), "/news": route(NAV), "/help": route(NAV), "/save": route("Saved")}
    task = Task(site.url, GOAL, {"text": "Saved"}, storage_state=login_file(tmp_path, site, "first"))
    with PlaywrightEnv(forks=forks) as env:
        result = AgentRunner(env, agent="heuristic", approve=True, budget=Budget(40)).run(task)
    assert "/news" in [request.path for request in site.seen]
    assert (result.success, saved) == (True, ["Wren"])


def test_a_fork_s_other_cookies_stay_in_the_fork(browser, site):
    site.routes = {
        "/": (200, {"Set-Cookie": "theme=light"}, "<a href=/dark>Dark</a> <a href=/show>Show</a>"),
        "/dark": (200, {"Set-Cookie": "theme=dark"}, "Dark"),
        "/show": lambda request: request.cookies["theme"],
    }
    page, fork = browser.reset(Task(site.url, "Look.")), browser.forks()[0]
    fork.step(click(fork.restore(), "Dark"))
    assert browser.step(click(page, "Show")).text == "light"


def test_no_request_is_blamed_for_a_login_that_is_still_alive(browser, site, tmp_path):
    site.routes = {"/": "<a href=/news>News</a>", "/news": (200, {"Set-Cookie": "sid=; Max-Age=0"}, "Gone")}
    browser.reset(Task(site.url, "Look.", storage_state=login_file(tmp_path, site, "first")))
    browser.forks()[0].step(click(browser.forks()[0].restore(), "News"))
    assert browser.warnings() == []


SEND = "event.preventDefault(); fetch('/save', {method: 'POST', %s}).then(r => r.text()).then(t => document.body.append(t))"
TOKEN_PAGES = {
    "field": lambda token: (FORM % "").replace("<button", f'<input type=hidden name=csrf value="{token}"><button'),
    "multipart": lambda token: (FORM % "enctype=multipart/form-data").replace(
        "<button", f'<input type=hidden name=_token value="{token}"><button'
    ),
    "header": lambda token: (
        f'<meta name=csrf content="{token}">'
        + FORM % f"""onsubmit="{SEND % "headers: {'X-CSRF-Token': document.querySelector('meta').content}"}" """
    ),
    "script": lambda token: (
        f"<script>const csrf = '{token}'</script>" + FORM % f"""onsubmit="{SEND % "body: JSON.stringify({csrf})"}" """
    ),
}


def one_token_a_session(site, page):
    tokens = {}

    def show(request):
        tokens[request.cookies.get("sid")] = token = secrets.token_hex(8) + "+/="
        return NAV + (page(token) if request.path == "/" else "")

    def save(request):
        sent = f"{request.body} {request.form} {request.headers}"
        return "Saved" if tokens[request.cookies.get("sid")] in sent else (403, {}, "Expired")

    site.routes = {"/": show, "/news": show, "/help": show, "/save": save}


@pytest.mark.parametrize("page", TOKEN_PAGES.values(), ids=TOKEN_PAGES)
def test_a_form_whose_token_a_fork_made_stale(browser, site, page):
    one_token_a_session(site, page)
    result = AgentRunner(browser, agent="heuristic", approve=True, budget=Budget(40)).run(
        Task(site.url, GOAL, {"text": "Saved"})
    )
    assert "/news" in [request.path for request in site.seen]
    assert (result.success, site.writes) == (True, ["/save"])


def test_what_cannot_be_renewed_is_named_and_a_second_login_mends_it(browser, site, tmp_path):
    one_token_a_session(site, lambda token: TOKEN_PAGES["field"](token).replace("csrf", "k"))
    live, own = login_file(tmp_path, site, "live"), login_file(tmp_path, site, "own")
    result = AgentRunner(browser, agent="heuristic", approve=True, budget=Budget(40)).run(
        Task(site.url, GOAL, storage_state=live)
    )
    assert result.stop_reason == "write_refused"
    assert any("fork_storage_state" in warning for warning in result.warnings)
    site.seen.clear()
    words = ("--url", site.url, "--goal", GOAL, "--expect-text", "Saved", "--out", tmp_path, "agent=heuristic", "--yes")
    assert run_cli("run", "--storage-state", live, "--fork-storage-state", own, *words).returncode == 0
    assert [request.path for request in site.seen if request.cookies["sid"] == "live"] == ["/", "/save"]


@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_is_honoured_and_costs_no_step(site, status):
    times = []

    def busy_once(_):
        times.append(time.monotonic())
        return (status, {"Retry-After": "6"}, "Slow down") if len(times) == 1 else "<h1>Opening hours</h1>"

    site.routes = {
        "/": "<a href=/hours>Opening hours</a> <a href=/help>Help</a>",
        "/hours": busy_once,
        "/help": lambda _: times.append(time.monotonic()) or "Help",
    }
    with PlaywrightEnv(timeout=5) as env:
        result = AgentRunner(env, agent="heuristic", budget=Budget(10)).run(
            Task(site.url, "Find the opening hours.", {"url": "hours"})
        )
    assert times[1] - times[0] >= 6
    assert (result.success, result.warnings) == (True, (f"{site.url} answered {status}, so it was left alone for 6 s",))


def test_a_very_long_retry_after_ends_the_episode(site):
    site.routes = {"/": "<a href=/hours>Opening hours</a>", "/hours": (429, {"Retry-After": "3600"}, "")}
    with PlaywrightEnv() as env:
        result = AgentRunner(env, agent="heuristic").run(Task(site.url, "Find the opening hours."))
    assert (result.stop_reason, [request.path for request in site.seen]) == ("env_error", ["/", "/hours"])
    assert "Retry-After" in result.detail


def test_the_rate_is_limited_by_default_away_from_loopback(site, monkeypatch):
    times = []
    site.routes = {"/": "<script>for (let n = 0; n < 15; n++) fetch('/data?' + n)</script>"}
    site.routes["/data"] = lambda _: times.append(time.monotonic()) or ""
    monkeypatch.setenv("PARSER_AGENT_BROWSER_ARGS", "--host-resolver-rules=MAP shop.test 127.0.0.1, MAP * ~NOTFOUND")
    monkeypatch.setenv("no_proxy", "*")
    with PlaywrightEnv() as env:
        began = time.monotonic()
        env.reset(Task(site.url.replace("127.0.0.1", "shop.test"), "Look."))
    assert len(times) == 15
    assert times[-1] - began >= 2
    assert sum(later - earlier > 0.1 for earlier, later in pairwise(times)) >= 3


OPTIMISTIC = """<button onclick="this.textContent = 'Saved'; fetch('/save', {method: 'PUT'})">Save</button>"""


@pytest.mark.parametrize("check", [None, {"text": "Saved"}])
@pytest.mark.parametrize(
    ("html", "status"), [(OPTIMISTIC, 500), (OPTIMISTIC, 403), ("<form method=post action=/save><button>Save", 422)]
)
def test_a_refused_write_is_never_done(browser, site, html, status, check):
    site.routes = {"/": html, "/save": (status, {}, "Saved")}
    result = AgentRunner(browser, agent="heuristic", approve=True, budget=Budget(10)).run(
        Task(site.url, "Press save.", check)
    )
    assert (result.stop_reason, bool(result.success)) == ("write_refused", False)
    assert f"/save with status {status}" in result.detail


@pytest.mark.parametrize(
    "html",
    [
        "<a href=/hours>Opening hours</a>",
        """<button onclick="fetch('/hours'); this.append('…')">Opening hours</button>""",
    ],
)
def test_a_site_that_is_down_is_never_done(browser, site, html):
    site.routes = {"/": html, "/hours": (502, {}, "<h1>Opening hours</h1>")}
    result = AgentRunner(browser, agent="heuristic", planner=GreedyPlanner()).run(
        Task(site.url, "Open the opening hours.")
    )
    assert result.stop_reason == "env_error"
    assert "502" in result.detail


def test_a_write_sent_twice_on_a_connection_that_stays_open_is_told(browser, site):
    answers = iter([DROP, redirect("/")])
    site.ignores_close = True
    site.routes = {"/": NAV + FORM % "", "/help": NAV, "/save": lambda _: time.sleep(0.1) or next(answers)}
    page = browser.reset(Task(site.url, "Go."))
    for label in ("Help", "Profile", "Save"):
        page = browser.step(click(page, label))
    assert site.writes == ["/save", "/save"]
    assert "double write" in browser.warnings()[0]


@pytest.mark.parametrize("by_header", [False, True])
def test_speculation_rules_fetch_nothing(browser, site, by_header):
    rules = json.dumps({"prefetch": [{"urls": ["/zap"]}], "prerender": [{"urls": ["/logout"]}]})
    site.routes["/"] = (
        (200, {"Speculation-Rules": '"/rules"'}, "Hi")
        if by_header
        else f"<script type=speculationrules>{rules}</script>"
    )
    site.routes["/rules"] = (200, {"Content-Type": "application/speculationrules+json"}, rules)
    browser.reset(Task(site.url, "Look.", deny=["/zap"]))
    browser.forks()[0].restore()
    time.sleep(0.5)
    assert {request.path for request in site.seen} <= {"/", "/rules"}


@pytest.mark.parametrize(("no_proxy", "direct"), [("198.18.0.0/15", True), ("198.20.0.0/15", False), ("", False)])
def test_forks_and_the_live_page_read_no_proxy_alike(site, monkeypatch, no_proxy, direct):
    # Chromium is told that this address is the test's own server, so nothing leaves the machine.
    rules = "--host-resolver-rules=MAP 198.19.0.7 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with Site() as proxy:
        for name, value in {"http_proxy": proxy.url, "no_proxy": no_proxy, "PARSER_AGENT_BROWSER_ARGS": rules}.items():
            monkeypatch.setenv(name, value)
        site.routes = proxy.routes = {
            "/": "<a href=/next>Next</a>",
            "/next": """<script>new Worker(URL.createObjectURL(new Blob([`new WebSocket('${origin}/socket')`])))</script>""",
        }
        with PlaywrightEnv() as env:
            env.reset(Task(site.url.replace("127.0.0.1", "198.19.0.7"), "Look."))
            env.forks()[0].step(click(env.forks()[0].restore(), "Next"))
            env.forks()[0].step(Action("wait"))
        used, unused = (site, proxy) if direct else (proxy, site)
        assert ([request.path for request in used.seen], unused.seen) == (["/", "/next"], [])
