import json
import ssl
import time

import pytest
import trustme

from parser_agent import Action, AgentRunner, Budget, PlaywrightEnv, Task
from tests.support import Site, click, eventually

POST = "{method: 'POST', body: 'x'}"
SOCKET = "new WebSocket(location.origin.replace('http', 'ws') + '%s')"
CHANNELS = {
    "fetch": f"fetch('/w/fetch', {POST})",
    "put": "fetch('/w/put', {method: 'PUT', body: 'x'})",
    "xhr": "const x = new XMLHttpRequest(); x.open('POST', '/w/xhr'); x.send('x')",
    "form": "submitTo('/w/form', 'sink')",
    "popup": "submitTo('/w/popup', '_blank')",
    "beacon": "navigator.sendBeacon('/w/beacon', 'x')",
    "keepalive": "fetch('/w/keepalive', {method: 'POST', keepalive: true})",
    "ping": "pinging.click()",
    "later": "fetchLater('/w/later', {method: 'POST', activateAfter: 0})",
    "worker": "new Worker('/worker.js')",
    "shared": "new SharedWorker('/shared.js')",
    "service": "navigator.serviceWorker.register('/service.js')",
    "socket": SOCKET % "/w/socket",
    "hide-beacon": "addEventListener('pagehide', () => navigator.sendBeacon('/w/hide-beacon', 'x'))",
    "hide-keepalive": "addEventListener('pagehide', () => fetch('/w/hide-keepalive', {method: 'POST', keepalive: true}))",
    "get": "fetch('/w/get')",
}
WORKERS = ("worker", "shared", "service")
EVERY_WRITE = {f"/w/{name}" for name in (*CHANNELS, *(f"{worker}-socket" for worker in WORKERS))}
PAGE = f"""<button onclick="go()">Go</button><a href="/away">Leave</a><iframe name=sink></iframe>
<a id=pinging href="#x" ping="/w/ping"></a><script>
function submitTo(action, target) {{
  document.body.appendChild(Object.assign(document.createElement('form'), {{method: 'post', action, target}})).submit();
}}
function go() {{ {" ".join(f"{{ {code} }}" for code in CHANNELS.values())} }}
</script>"""


@pytest.fixture(params=["http", "https"])
def writing_site(request, monkeypatch):
    tls = None
    if request.param == "https":
        tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        trustme.CA().issue_cert("127.0.0.1").configure_cert(tls)
    with Site(tls) as site:
        site.routes = {"/": PAGE, "/away": "Away", "/w/popup": "<script>close()</script>"}
        for name in WORKERS:
            site.routes[f"/{name}.js"] = (
                f"const sent = fetch('/w/{name}', {POST}).catch(() => 0), socket = {SOCKET % f'/w/{name}-socket'};"
                f"const ended = new Promise(done => socket.onclose = socket.onopen = done);"
                f"const tried = Promise.all([sent, ended]).then(() => fetch('/tried/{name}'));"
                "addEventListener('install', event => event.waitUntil(tried));"
            )
        yield site


def arrived(site, prefix="/w/"):
    return {request.path for request in site.seen if request.path.startswith(prefix)}


def has_left(fork):
    """A held form ends the step that it falls in, and on a busy machine the popup's can fall in this one."""
    page = fork.step(Action("wait"))
    return page.text == "Away" or fork.step(click(page, "Leave")).text == "Away"


@pytest.fixture
def trusting_browser(monkeypatch):
    """Workers take no notice of a context's leave to ignore a certificate."""
    monkeypatch.setenv("PARSER_AGENT_BROWSER_ARGS", "--ignore-certificate-errors", prepend="\n")
    with PlaywrightEnv() as env:
        yield env


def test_control_every_channel_arrives_from_the_live_page(trusting_browser, writing_site):
    page = trusting_browser.reset(Task(writing_site.url, "Go."))
    trusting_browser.step(click(page, "Go"))
    eventually(lambda: len(arrived(writing_site, "/tried/")) == len(WORKERS))
    trusting_browser.step(click(trusting_browser.step(Action("wait")), "Leave"))
    eventually(lambda: arrived(writing_site) == EVERY_WRITE)


@pytest.mark.parametrize("leaving", ["link", "restore", "new episode", "close"])
def test_only_the_get_arrives_from_a_fork(trusting_browser, writing_site, leaving):
    task = Task(writing_site.url, "Go.")
    trusting_browser.reset(task)
    fork = trusting_browser.forks()[0]
    page = fork.restore()
    assert fork.step(click(page, "Go")).held
    eventually(lambda: len(arrived(writing_site, "/tried/")) == len(WORKERS))
    if leaving == "link":
        eventually(lambda: has_left(fork))
    elif leaving == "restore":
        fork.restore()
    elif leaving == "new episode":
        trusting_browser.reset(task)
        fork.restore()
    time.sleep(0.3)
    trusting_browser.close()
    assert arrived(writing_site) == {"/w/get"}


def test_a_fork_opens_a_websocket_when_allowed(site):
    site.routes["/"] = f'<button onclick="{SOCKET % "/live"}">Go</button>'
    with PlaywrightEnv(allow_websockets=True) as env:
        page = env.reset(Task(site.url, "Go."))
        env.forks()[0].restore()
        env.forks()[0].step(click(page, "Go"))
        eventually(lambda: site.writes == ["/live"])


def test_a_fork_reaches_the_site_s_other_local_server(browser, site):
    with Site() as api:
        api.routes["/"] = (200, {"Access-Control-Allow-Origin": "*"}, "Answer")
        script = f"fetch('{api.url}').then(r => r.text()).then(text => this.textContent = text)"
        assert fork_click(browser, site, f'<button onclick="{script}">Go</button>').text == "Answer"


def fork_click(browser, site, html, label="Go", **fields):
    site.routes["/"] = html
    browser.reset(Task(site.url, "Go.", **fields))
    site.seen.clear()
    fork = browser.forks()[0]
    return fork.step(click(fork.restore(), label))


def test_background_writes_are_dropped_and_the_step_goes_on(browser, site):
    script = f"navigator.sendBeacon('/seen'); fetch('/analytics/collect', {POST}).then(() => this.textContent = 'Open')"
    page = fork_click(browser, site, f'<button onclick="{script}">Go</button>')
    assert page.text == "Open"
    assert [request.outcome for request in page.requests] == ["dropped", "dropped"]
    assert site.writes == []


@pytest.mark.parametrize("path", ["/logout", "/accounts/sign-out/", "/items/3/delete", "/?action=delete&id=3", "/zap"])
def test_gets_that_write_are_held(browser, site, path):
    assert fork_click(browser, site, f'<a href="{path}">Go</a>', deny=["/zap"]).held
    assert site.seen == []


@pytest.mark.parametrize(
    ("query", "held"), [("{ a }", False), ("query Q { mutation }", False), ("query Q { a } mutation M { b }", True)]
)
def test_graphql_queries_are_reads(browser, site, query, held):
    html = f"<button>Go</button><script>onclick = () => fetch('/api', {{method: 'POST', body: {json.dumps({'query': query})!r}}})</script>"
    assert bool(fork_click(browser, site, html).held) == held
    assert site.writes == ([] if held else ["/api"])


def test_a_held_read_is_named_with_the_setting_that_allows_it(browser, site):
    script = f"fetch('/lookup', {POST}).then(r => r.text()).then(text => out.innerHTML = text)"
    site.routes = {"/": f'<button onclick="{script}">Show hours</button><p id=out>', "/lookup": "<h1>Hours</h1>9 to 5"}
    runner = AgentRunner(browser, agent="heuristic", approve=True, budget=Budget(30))
    blocked = runner.run(Task(site.url, "Show the hours.", {"text": "never shown"}))
    assert any("/lookup" in warning and "`reads`" in warning for warning in blocked.warnings)
    allowed = runner.run(Task(site.url, "Show the hours.", {"text": "9 to 5"}, reads=["/lookup"]))
    assert (allowed.success, allowed.held_writes, allowed.warnings) == (True, 0, ())
