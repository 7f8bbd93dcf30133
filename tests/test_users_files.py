"""Files as people write and save them, and the limits on their size."""

import json
import os
import resource
import shutil
import subprocess
import sys

import pytest

import parser_agent
from parser_agent import (
    Action,
    AgentRunner,
    Budget,
    InputError,
    MockBrowserEnv,
    PlaywrightEnv,
    Task,
    load_tasks,
    read_trace,
)
from parser_agent.components import EffectsPrior
from parser_agent.envs.browser.driver import find_browser
from parser_agent.flows import parse
from parser_agent.support import limits
from tests.support import click, command, run_cli

BELL = "<title>Desk</title><button onclick=\"this.textContent = 'Rung'\">Ring the bell</button>"


def task_with(tmp_path, line):
    (tmp_path / "tasks.yaml").write_text(f"tasks:\n- name: t\n  url: a.html\n  {line}\n")
    return load_tasks(tmp_path / "tasks.yaml")[0]


@pytest.mark.parametrize(
    ("written", "fix"),
    [
        ("Close ticket #12.", '"Close ticket #12."'),
        ("Close ticket # 12", '"Close ticket # 12"'),
        ("Post in #general", '"Post in #general"'),
        ("Press # twice", '"Press # twice"'),
        ("12 # 4", '"12 # 4"'),
        ("#12 is done", '"#12 is done"'),
        ("!urgent fix it", "for a tag"),
        ("&copy 2027", "for an anchor"),
        (r'"Open C:\backups"', "single quotes"),
        ("One\n  goal: Two", "given twice"),
    ],
)
def test_what_yaml_would_change_is_refused_with_its_line_and_the_fix(tmp_path, written, fix):
    for read in (
        lambda: task_with(tmp_path, f"goal: {written}"),
        lambda: parse.parse_flow(
            f"steps:\n- browse: a.html\n- verify: x\n- do: {written.replace('goal', 'do')}", "flow"
        ),
    ):
        with pytest.raises(InputError, match=r"line [45]") as refusal:
            read()
        assert fix in str(refusal.value)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((same, same) for same in ("no", "010", "1.10", "null", "Learn C#")),
        ("Close it.  #later", "Close it."),
        ("Close it  # the main one", "Close it"),
        ('"Close #12." #later', "Close #12."),
    ],
)
def test_texts_are_kept_and_real_comments_allowed(tmp_path, written, meant):
    assert task_with(tmp_path, f"goal: {written}").goal == meant
    flow = parse.parse_flow(f"steps:\n- browse: a.html\n- verify:\n    shows: x\n    lacks: {written}", "flow")
    assert flow.tasks[0].steps[1].given["lacks"] == meant


def test_a_flow_that_was_stored_with_such_a_comment_still_opens():
    assert (
        parse.parse_flow("steps:\n- browse: a.html #home", "flow", is_stored=True).tasks[0].steps[0].given["text"]
        == "a.html"
    )


@pytest.mark.parametrize("name", ["index.php", "page.aspx", "saved", "view.do"])
def test_a_saved_page_opens_whatever_its_ending(browser, tmp_path, name):
    (tmp_path / name).write_text("Zoë <a href=other.php>On</a>")
    (tmp_path / "other.php").write_text(f"<!doctype html>{BELL}")
    page = browser.reset(Task(str(tmp_path / name), "Look."))
    assert "Zoë" in page.text and browser.step(click(page, "On")).title == "Desk"


@pytest.mark.browser
def test_a_page_that_chromium_saved_as_mhtml_opens_with_its_styles_and_frames(browser, site, tmp_path):
    from playwright.sync_api import sync_playwright

    site.routes = {
        "/": "<link rel=stylesheet href=s.css><h1>Zoë</h1><p class=gone>Hidden</p><iframe src=/inner></iframe>",
        "/s.css": (200, {"Content-Type": "text/css"}, ".gone { display: none }"),
        "/inner": "<button>Inside</button>",
    }
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        page.goto(site.url)
        (tmp_path / "saved.mhtml").write_text(
            page.context.new_cdp_session(page).send("Page.captureSnapshot")["data"], newline=""
        )
    site.seen.clear()
    task = Task(str(tmp_path / "saved.mhtml"), "Look.")
    assert (browser.reset(task).text, site.seen) == ("Zoë\nInside", [])
    assert "Zoë" in MockBrowserEnv().reset(task).text


@pytest.mark.parametrize(
    "field",
    ["<label>Passphrase <input id=key></label>", "<input id=key type=password>", "<label>Key <input id=key></label>"],
)
def test_a_secret_that_the_goal_names_is_on_offer(browser, page_task, monkeypatch, field):
    monkeypatch.setenv("PHRASE", "seven quiet otters")
    unlock = "<button onclick=\"out.textContent = key.value.length == 18 ? 'Open' : 'Shut'\">Unlock</button><p id=out>"
    task = page_task(
        field + unlock, "Enter {{PHRASE}} as the passphrase and unlock.", check={"text": "Open"}, secrets="PHRASE"
    )
    assert AgentRunner(browser, agent="heuristic", budget=Budget(30)).run(task).success


@pytest.mark.slow
def test_the_effects_agent_offers_it_too(encoder):
    state = encoder.encode_html(
        "<label>Passphrase <input></label>", 'Of "a", "b" and "c", enter {{PHRASE}} as the passphrase.'
    )
    assert "{{PHRASE}}" in [action.value for action in EffectsPrior().propose(state)]


@pytest.mark.browser
def test_a_trace_and_its_exported_test_work_after_a_move(tmp_path):
    (old := tmp_path / "old").mkdir()
    (old / "page.html").write_text(BELL)
    (old / "check.py").write_text("")
    task = {
        "name": "t",
        "url": "page.html",
        "goal": "Ring the bell.",
        "check": {"command": [sys.executable, "check.py"]},
    }
    (old / "tasks.json").write_text(json.dumps({"tasks": [task]}))
    run_cli("run", "--tasks", "tasks.json", "--out", "run", "agent=heuristic", "budget.fork_steps=3", cwd=old)
    new = shutil.copytree(old, tmp_path / "new")
    (old / "page.html").write_text("Changed")
    assert (
        read_trace(new / "run").folder == new
        and read_trace(shutil.copytree(old / "run", tmp_path / "alone")).folder == old
    )
    assert run_cli("trace", "replay", new / "run", "--live").returncode == 0
    run_cli("trace", "export", new / "run", "--format", "playwright", "--out", new / "tests" / "test_it.py")
    source = (new / "tests" / "test_it.py").read_text()
    assert str(tmp_path) not in source and 'os.path.dirname(__file__), ".."' in source


def capped(*words, cwd):
    """With a gibibyte of data and half a minute of the processor."""

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (1 << 30, 1 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    return run_cli(*words, cwd=cwd, preexec_fn=cap, env=os.environ | {"OPENBLAS_NUM_THREADS": "1"})


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
ONE_TASK = "tasks: [{name: t, url: page.html, goal: '%s'}]"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "content", "said"),
    [
        ("run", ONE_TASK % " ".join(f'"v{n}"' for n in range(5000)), "characters, and the limit is 10,000"),
        ("run", ONE_TASK % ('"v" ' * 201), "201 quoted values, and the limit is 200"),
        ("run", ONE_TASK % "x" + "\n#" * limits.FILE_BYTES, "over the limit of 5 MiB"),
        ("run", BOMB, "limit of 500,000 values"),
        ("flow", "steps:\n" + "- checkpoint: Wait.\n" * 1001, "1,001 steps, and the limit is 1,000"),
    ],
    ids=["goal", "quotes", "file", "aliases", "steps"],
)
def test_past_a_limit_it_refuses_under_a_cap(tmp_path, kind, content, said):
    (tmp_path / "big.yaml").write_text(content)
    refused = capped(*(("run", "--tasks") if kind == "run" else ("flow", "check")), "big.yaml", cwd=tmp_path)
    assert refused.returncode == 2 and said in refused.stderr


@pytest.mark.slow
def test_a_goal_at_the_limit_ends_under_a_cap(tmp_path):
    (tmp_path / "page.html").write_text(
        "<form><input aria-label=Name><input aria-label=Town><button>Save</button></form>"
    )
    goal = "Enter " + " ".join(f'"value number {n}" and some more of the words' for n in range(limits.GOAL_QUOTES))
    assert capped(
        "run", "--url", "page.html", "--goal", goal, "env=mock", "budget.fork_steps=30", cwd=tmp_path
    ).returncode in (0, 1)


@pytest.mark.browser
@pytest.mark.parametrize("kind", ["page", "fetch", "download"])
def test_an_endless_response_or_download_is_cut_off(site, tmp_path, monkeypatch, kind):
    monkeypatch.setattr(limits, "RESPONSE_BYTES", 2 << 20)
    monkeypatch.setattr(limits, "DOWNLOAD_BYTES", 2 << 20)
    headers = {"Content-Disposition": "attachment"} if kind == "download" else {}
    site.routes["/endless"] = lambda _: (200, headers, iter(lambda: b"<!--" + b"x" * 65536 + b"-->", None))
    site.routes["/"] = (
        "<button onclick=\"fetch('/endless').then(r => r.text())\">Get</button>"
        if kind == "fetch"
        else "<a href=/endless>Get</a>"
    )
    with (
        PlaywrightEnv(downloads=tmp_path) as env,
        pytest.raises(parser_agent.EnvError, match="over the limit of 2 MiB"),
    ):
        env.step(click(env.reset(Task(site.url, "Look.")), "Get"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "words", [("run",), ("bench", "suite.sites=1"), ("flow", "run", "flow.yaml")], ids=lambda w: w[0]
)
def test_a_file_that_cannot_grow_is_named(tmp_path, words):
    """A cap on a file's size fails a write as a full disk does, and needs no mount."""
    (tmp_path / "a.txt").write_text("x" * 50_000)
    (tmp_path / "flow.yaml").write_text("steps: [read_file: {file: a.txt, as: a}]")
    (tmp_path / "work").mkdir()
    shutil.copy(tmp_path / "a.txt", tmp_path / "work")
    more = ("--work", "work") if words[0] == "flow" else ()
    ended = run_cli(
        *words,
        *more,
        "--out",
        "out",
        cwd=tmp_path,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000)),
    )
    assert ended.returncode in (3, 4) and f"cannot write {tmp_path / 'out'}" in ended.stdout + ended.stderr
    assert "File too large" in ended.stdout + ended.stderr and "unexpected" not in ended.stderr


@pytest.mark.browser
def test_a_run_leaves_nothing_in_the_temporary_directory(tmp_path, tmp_path_factory):
    (tmp_path / "page.html").write_text(BELL)
    scratch, words = tmp_path_factory.mktemp("t"), ("--url", "page.html", "--goal", "Ring the bell.", "agent=heuristic")
    subprocess.run(command("run", *words), cwd=tmp_path, env=os.environ | {"TMPDIR": str(scratch)}, check=True)
    assert list(scratch.iterdir()) == []


def test_the_package_has_a_version():
    assert parser_agent.__version__ == run_cli("--version").stdout.strip()


def test_a_page_gets_its_folder_s_files_when_that_is_reached_through_a_link(tmp_path):
    (tmp_path / "real" / "pages").mkdir(parents=True)
    (tmp_path / "real" / "pages" / "start.html").write_text("<a href=../end.html>On</a>")
    (tmp_path / "real" / "end.html").write_text("<h1>There</h1>")
    (tmp_path / "link").symlink_to("real")
    env = MockBrowserEnv()
    page = env.reset(Task("pages/start.html", "Go on.", folder=tmp_path / "link", from_file=True))
    assert env.step(Action("click", page.targets[0])).headings == ("There",)
