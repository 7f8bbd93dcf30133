import secrets
import time

import pytest

from parser_agent import Action, AgentRunner, Budget, Encoder, PlaywrightEnv, Task, TraceRecorder, read_trace
from tests.support import click, eventually, on

STORES = {
    "cookie": ("document.cookie", "document.cookie = 'seen=1'"),
    "local": ("localStorage.seen", "localStorage.seen = 1"),
    "session": ("sessionStorage.seen", "sessionStorage.seen = 1"),
    "name": ("window.name", "window.name = 'seen'"),
    "database": ("(await indexedDB.databases()).length", "indexedDB.open('seen')"),
    "cache": ("(await caches.keys()).length", "caches.open('seen')"),
    "files": (
        "!(await (await navigator.storage.getDirectory()).keys().next()).done",
        "navigator.storage.getDirectory().then(root => root.getFileHandle('seen', {create: true}))",
    ),
    "worker's cache": (
        "(await caches.keys()).length",
        "new Worker(window.URL.createObjectURL(new Blob([`caches.open('seen')`])))",
    ),
    "on leaving": ("localStorage.seen", "onpagehide = () => localStorage.seen = 1"),
}


@pytest.mark.parametrize(("read", "write"), STORES.values(), ids=STORES)
def test_a_restore_resets_storage(browser, page_task, read, write):
    html = f"""<button onclick="{write}">Store</button><a href="?again">Reload</a>
    <button onclick="(async () => out.textContent = {read} ? 'stored' : 'empty')()">Read</button><p id=out>"""
    page, fork = browser.reset(page_task(html)), browser.forks()[0]

    def reading():
        fork.step(click(page, "Read"))
        while (last := fork.step(Action("wait")).text.split()[-1]) == "Read":
            pass
        return last

    fork.restore()
    fork.step(click(page, "Store"))
    if "Worker" in write:  # no step waits for one
        eventually(lambda: reading() == "stored")
    fork.step(click(page, "Reload"))
    assert reading() == "stored"
    fork.step(click(page, "Store"))
    fork.restore()
    assert reading() == "empty"


KEPT = {
    "cache": (
        "(await caches.match('/note'))?.text()",
        "(await caches.open('notes')).put('/note', new Response('kept'))",
    ),
    "files": (
        "(await (await root.getFileHandle('note', {create: true})).getFile()).text()",
        "{ const w = await (await root.getFileHandle('note')).createWritable(); await w.write('kept'); await w.close() }",
    ),
}


@pytest.mark.parametrize(("read", "write"), KEPT.values(), ids=KEPT)
def test_a_fork_and_a_saved_login_get_the_live_page_s_files(browser, site, tmp_path, read, write):
    site.routes["/"] = f"""<button id=store>Store</button><p id=out><script type=module>
    const root = await navigator.storage.getDirectory();
    out.append(await {read} || 'empty');
    store.onclick = async () => {{ await (async () => {write})(); location = '/?again' }}</script>"""
    page = browser.step(click(browser.reset(Task(site.url, "Look.")), "Store"))
    assert browser.forks()[0].restore().text == page.text == "Store\nkept"
    browser.save_login(tmp_path / "login.json")
    assert browser.reset(Task(site.url, "Look.", storage_state=str(tmp_path / "login.json"))).text == page.text


def test_a_restore_forgets_form_values_and_the_pointer(browser, page_task):
    html = "<style>#m p{display:none} #m:hover p{display:block}</style><div id=m>Menu<p>Inner</div><input title=Note>"
    page, fork = browser.reset(page_task(html)), browser.forks()[0]
    fork.restore()
    fork.step(on(page, "type", "Note", "draft"))
    assert "Inner" in fork.step(on(page, "hover", "Menu")).text
    fork.restore()
    time.sleep(0.1)
    assert fork.step(Action("wait")) == page


def test_tokens_and_clocks_are_no_change_but_a_count_is(browser, site):
    count, encoder = [1], Encoder()
    site.routes["/"] = lambda _: (
        f"<p>Cart: {count[0]}<p>Rendered in 0.0{secrets.randbelow(99)} s at {time.time()}, token {secrets.token_hex(16)}"
        f"<p>Edited {secrets.randbelow(50) + 2} minutes ago<form><input type=hidden value={secrets.token_hex(4)}></form>"
    )

    def load():
        return encoder.encode(browser.reset(Task(site.url, "Look."))).fingerprint

    first = load()
    assert load() == first
    count[0] = 2
    assert load() != first


def test_a_branch_that_diverges_is_recorded_and_left_out(browser, site, tmp_path):
    number = "<script>n.append(crypto.getRandomValues(new Uint8Array(6)))</script>"
    site.routes = {
        "/": "<a href=/flaky>Opening hours news</a> <a href=/steady>Information</a>",
        "/flaky": f"<h1 id=n>Visitor </h1>{number}" + "".join(f"<a href=/{n}>Page {n}</a> " for n in "abc"),
        "/steady": "<h1>Opening hours</h1>",
    }
    runner = AgentRunner(
        browser, agent="heuristic", budget=Budget(80), recorder=TraceRecorder(tmp_path / "trace.jsonl")
    )
    result = runner.run(Task(site.url, "Find the opening hours.", {"url": "steady"}))
    assert result.success
    assert result.divergences >= 1
    assert "Visitor" in read_trace(result.trace).of("divergence")[0]["difference"]


def test_with_no_fork_to_restore_the_agent_acts_without_trying_first_and_says_so(browser, site):
    site.routes = {
        "/": "<h1 id=n></h1><a href=/hours>Opening hours</a><script>n.append(crypto.getRandomValues(new Uint8Array(6)))</script>",
        "/hours": "<h1>Opening hours</h1>",
    }
    result = AgentRunner(browser, agent="heuristic", budget=Budget(20)).run(
        Task(site.url, "Find the opening hours.", {"url": "hours"})
    )
    assert result.success
    assert result.warnings[0].startswith("no fork could be restored")
    assert result.warnings[0].endswith("so nothing could be tried first")


@pytest.mark.parametrize("clock", ["virtual", "real"])
def test_settling_waits_for_a_chain_of_timers_and_requests(site, clock):
    script = "setTimeout(() => fetch('/slow').then(r => r.text()).then(t => setTimeout(() => out.append(t), 200)), 200)"
    site.routes = {
        "/": f'<button onclick="{script}">Go</button><p id=out>',
        "/slow": lambda _: time.sleep(0.2) or "Late",
    }
    with PlaywrightEnv(clock=clock) as env:
        assert env.step(click(env.reset(Task(site.url, "Go.")), "Go")).text == "Go\nLate"


def test_settling_gives_up_on_a_long_poll(site):
    site.routes = {"/": "Ready<script>fetch('/poll')</script>", "/poll": lambda _: time.sleep(30) or ""}
    with PlaywrightEnv(settle_timeout=0.3) as env:
        page = env.reset(Task(site.url, "Look."))
    assert (page.text, page.busy) == ("Ready", True)
