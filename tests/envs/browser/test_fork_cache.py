"""Forks ask the server for each page once, and go back to it by its address."""

from collections import Counter

import pytest

from parser_agent import AgentRunner, Budget, PlaywrightEnv, Task, TraceRecorder, read_trace
from tests.support import click, redirect


def ask(env, *labels):
    fork = env.forks()[-1]
    page = fork.restore()
    for label in labels:
        page = fork.step(click(page, label))
    return page


@pytest.fixture
def counter(site):
    site.routes = {
        "/": "<a href=/count>Count</a> <a href=/bump>Bump</a><form method=post action=/add><button>Add</button></form>",
        "/count": lambda _: (
            f"<p>{sum(r.path in ('/add', '/bump') for r in site.seen)} added</p><a href=/count>Again</a>"
        ),
        "/add": redirect("/"),
        "/bump": redirect("/"),
    }
    return lambda: Counter(request.path for request in site.seen)["/count"]


@pytest.mark.parametrize(("cache", "asked"), [(True, 1), (False, 3)])
def test_forks_share_what_they_were_answered(site, counter, cache, asked):
    with PlaywrightEnv(forks=2, cache=cache) as env:
        env.reset(Task(site.url, "Look."))
        env.forks()[0].step(click(env.forks()[0].restore(), "Count"))
        assert ask(env, "Count").text == ask(env, "Count").text == "0 added\nAgain"
    assert counter() == asked


@pytest.mark.parametrize("label", ["Add", "Bump"])
def test_a_live_write_empties_it(browser, site, counter, label):
    page = browser.reset(Task(site.url, "Look."))
    assert "0 added" in ask(browser, "Count").text
    browser.step(click(page, label))
    assert "1 added" in ask(browser, "Count").text


def test_a_fork_that_wrote_or_asks_again_goes_to_the_server(browser, site, counter, tmp_path):
    browser.reset(Task(site.url, "Look.", rollback={"save": "true", "restore": "true"}, folder=tmp_path))
    assert "0 added" in ask(browser, "Count", "Again").text
    assert counter() == 2
    assert "1 added" in ask(browser, "Add", "Count").text
    assert "0 added" in ask(browser, "Count").text
    browser.finish()


def test_a_deep_page_is_reached_without_repeating_its_path(browser, site, tmp_path):
    for path in ("/", "/a", "/aa", "/aaa"):
        site.routes[path] = f"<h1>Level {path}</h1><a href={path}a>Deeper</a> <button>One</button> <button>Two</button>"
    runner = AgentRunner(
        browser, agent="heuristic", budget=Budget(30, share=0.75), recorder=TraceRecorder(tmp_path / "trace.jsonl")
    )
    result = runner.run(Task(site.url, "Go deeper.", max_steps=4))
    nodes = [node for node in read_trace(result.trace).steps[0].nodes() if node.parent and node.parent.action]
    after_a_load = [node for node in nodes if "Deeper" in str(node.parent.action) and node.action.kind == "click"]
    assert len(after_a_load) > 3
    assert {node.fork_steps for node in after_a_load} == {1}


def test_a_kept_form_that_the_rollback_made_stale_is_loaded_again(browser, site, tmp_path):
    token, pages = tmp_path / "data" / "token", Counter()
    token.parent.mkdir()
    token.write_text("none")

    def form(_):
        pages["form"] += 1
        token.write_text(f"t{pages['form']}")
        buttons = "".join(f"<button name=pick value={name}>Send {name}</button>" for name in ("tea", "jam"))
        return f"<form method=post action=/send><input type=hidden name=token value={token.read_text()}>{buttons}"

    def send(request):
        return f"Sent {request.form['pick']}" if request.form["token"] == token.read_text() else (403, {}, "Expired")

    site.routes = {"/": "<a href=/form>Send something</a>", "/form": form, "/send": send}
    task = Task(site.url, "Send something.", rollback={"files": ["data"]}, folder=tmp_path)
    result = AgentRunner(
        browser, agent="heuristic", budget=Budget(30), recorder=TraceRecorder(tmp_path / "trace.jsonl")
    ).run(task)
    texts = {node.page.text for node in read_trace(result.trace).steps[0].nodes()}
    assert texts >= {"Sent tea", "Sent jam"}
    assert "Expired" not in texts


def test_a_kept_page_sets_its_cookies_again(browser, site):
    site.routes = {
        "/": "<a href=/dark>Dark</a>",
        "/dark": (200, {"Set-Cookie": "theme=dark"}, "<script>document.write(document.cookie)</script>"),
    }
    browser.reset(Task(site.url, "Look."))
    assert ask(browser, "Dark").text == ask(browser, "Dark").text == "theme=dark"
    assert [request.path for request in site.seen].count("/dark") == 1
