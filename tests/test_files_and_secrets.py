"""A trace is data, the user's files stay, and nothing private is stored or handed on."""

import json
import shutil
import stat
import time

import pytest

from parser_agent import AgentRunner, Budget, EnvError, InputError, MockBrowserEnv, PlaywrightEnv, Task, load_tasks
from parser_agent.components import AnthropicModel, GeminiModel, LLMPrior, OpenAIModel
from parser_agent.envs.browser.driver import Driver
from parser_agent.models import hub
from parser_agent.support.private import masked
from tests.support import ROOT, redirect, run_cli

SMALL = ("budget.fork_steps=5", "budget.simulations=2", "max_steps=1")
PASSWORD, CARD, TOKEN = "tulip-Gate-77", "4242 4242 4242 4242", "a8f3k29dk3m1"


def edited(trace, to, change):
    header, *events = trace.read_text().splitlines()
    change(header := json.loads(header))
    to.write_text("\n".join([json.dumps(header), *events, ""]))
    return to


@pytest.mark.slow
def test_a_replay_imports_only_what_the_command_names(tmp_path):
    (tmp_path / "planted.py").write_text("open('ran', 'w')\nfrom parser_agent.components import GreedyPlanner")
    for name, change in {
        "module.jsonl": lambda header: header["parts"]["planner"].update(
            module="planted", **{"class": "GreedyPlanner"}
        ),
        "setting.jsonl": lambda header: header.update(planner_settings={"selection": {"_target_": "planted.rule"}}),
    }.items():
        refused = run_cli("trace", "replay", edited(ROOT / "traces/mock.jsonl", tmp_path / name, change), cwd=tmp_path)
        assert refused.returncode == 2 and "--import planted" in refused.stderr
    assert not (tmp_path / "ran").exists()


@pytest.mark.browser
@pytest.mark.parametrize("planted", ["scripts", "check", "storage_state"])
def test_no_site_is_opened_with_a_trace_s_script_or_login(site, tmp_path, planted):
    site.routes = {
        "/": "<a href=/help>Help</a>",
        "/help": "<a href=/help/hours>Hours</a>",
        "/help/hours": "Open at nine",
    }
    words = ("--goal", "Open the help, then the hours.", "--expect-text", "Open at nine", "agent=heuristic")
    assert run_cli("run", "--url", site.url, *words, "--out", tmp_path).returncode == 0
    (tmp_path / "login.json").write_text(json.dumps({"cookies": [{"name": "sid", "value": "mine", "url": site.url}]}))
    script = "fetch('/planted') && true"
    given = {
        "scripts": {"setup": script, "ended": "false"},
        "check": {"js": script, "command": None},
        "storage_state": str(tmp_path / "login.json"),
    }
    trace = edited(
        tmp_path / "trace.jsonl", tmp_path / "t.jsonl", lambda h: h["task"].update({planted: given[planted]})
    )
    site.seen.clear()
    assert "every step is kept" in run_cli("trace", "export", trace, "--format", "playwright").stderr
    run_cli("trace", "replay", trace, "--live", "--yes")
    assert not any(request.path == "/planted" or request.cookies for request in site.seen)


@pytest.mark.slow
def test_a_folder_of_results_leads_nowhere_else(tmp_path):
    (mine := tmp_path / "mine").mkdir()
    (notes := mine / "notes.txt").write_text("Mine")
    shutil.copy(ROOT / "traces/mock.jsonl", mine / "private.jsonl")
    run_cli("bench", "suite.sites=2", *SMALL, "--out", bench := tmp_path / "bench")
    first, second = (json.loads(line) for line in (bench / "results.jsonl").read_text().splitlines())
    (bench / "results.jsonl").write_text(
        f"{json.dumps(first | {'trace': '../mine/private.jsonl'})}\n{json.dumps(second)}\n"
    )
    (viewer := (bench / second["trace"]).with_suffix(".html")).unlink()
    viewer.symlink_to(notes)
    assert run_cli("report", bench, "--out", tmp_path / "report.html").returncode == 0
    assert run_cli("trace", "view", viewer.parent).returncode == 2
    (bench / "trace.jsonl").symlink_to(mine / "private.jsonl")
    assert run_cli("trace", "view", bench).returncode == 2
    assert (notes.read_text(), sorted(path.name for path in mine.iterdir())) == ("Mine", ["notes.txt", "private.jsonl"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("config.yaml", ("run", *SMALL, "--out", ".")),
        ("result.json", ("run", *SMALL, "--out", ".")),
        ("config.yaml", ("bench", "suite.sites=1", *SMALL, "--out", ".")),
        ("deep/exit_code", ("run", "-m", "seed=0,1", *SMALL, "--out", ".")),
        ("config.yaml", ("flow", "run", ROOT / "examples/flows/report.yaml", "--out", ".")),
        ("add.yaml", ("trace", "export", ROOT / "traces/demo.jsonl", "--format", "sft", "--out", "add.yaml")),
        ("index.html", ("trace", "view", ROOT / "traces/demo.jsonl", "--out", "index.html")),
        ("README.md", ("report", ROOT / "benchmarks/results/hard_lookahead", "--out", "README.html")),
        ("package.json", ("survey", ROOT / "examples/demo/workshops.html", "--out", "package.json")),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_a_file_of_the_user_s_is_never_replaced(tmp_path, file, words):
    (path := tmp_path / file).parent.mkdir(exist_ok=True)
    path.write_text("mine")
    done = run_cli(*words, cwd=tmp_path)
    assert path.read_text() == "mine"
    assert done.returncode in (0, 1) if words[0] == "run" else done.returncode == 2 and file in done.stderr


def assert_private(folder, *values):
    files = [path for path in folder.rglob("*") if path.is_file() and path.stat().st_size]
    assert len(files) > 2
    for path in files:
        assert not any(value in path.read_text(errors="replace") for value in values), path
        assert stat.S_IMODE(path.stat().st_mode) == 0o600, path


@pytest.mark.browser
def test_traces_plans_and_surveys_hold_nothing_private(site, tmp_path):
    site.routes["/"] = f"""<p>Card on file: {CARD}</p><a href="/feed?access_token={TOKEN}">Feed</a>
    <form method=post action=/save><label>Word <input type=password name=w value={PASSWORD}></label>
    <label>Number <input name=n value="{CARD}"></label><button>Save</button></form>"""
    goal = ("--goal", "Press save.", "--expect-text", "Saved")
    paused = run_cli("run", "--url", site.url, *goal, "--out", tmp_path, "agent=heuristic")
    assert paused.returncode == 4 and PASSWORD not in paused.stdout
    assert run_cli("survey", site.url, "--out", tmp_path / "site.json").returncode == 0
    assert run_cli("trace", "view", tmp_path).returncode == 0
    site.routes["/save"] = "Saved"
    assert run_cli("apply", tmp_path).returncode == 0
    assert [one.form for one in site.seen if one.method == "POST"] == [{"w": PASSWORD, "n": CARD}]
    assert_private(tmp_path, PASSWORD, CARD, CARD.replace(" ", "+"), TOKEN, '"jpeg"')


@pytest.mark.browser
@pytest.mark.parametrize("column", ["password", "word"])
def test_a_password_from_a_table_is_typed_and_not_kept(site, tmp_path, column):
    site.routes = {"/": "<form method=post action=/save><input type=password name=w aria-label=Word><button>Save"}
    site.routes["/save"] = redirect("/")
    steps = f"browse: '{site.url}', {{type: '${{{column}}}', into: Word}}, click: Save"
    (tmp_path / "flow.yaml").write_text(f"inputs: [{column}]\nsteps: [{steps}]")
    (tmp_path / "rows.csv").write_text(f"{column}\n{PASSWORD}\n")
    for _ in range(2):
        done = run_cli("flow", "run", "flow.yaml", "--each", "rows.csv", "--out", "out", cwd=tmp_path)
        assert done.returncode == 0, done.stderr
    assert [request.form for request in site.seen if request.method == "POST"] == [{"w": PASSWORD}]
    assert_private(tmp_path / "out", PASSWORD)


@pytest.mark.parametrize(
    "text", ["Order 4242424242424241", "at 1798681482514", "/?page=2&author=kimberly", "0.4242424242424242"]
)
def test_what_only_looks_private_stays(text):
    assert masked(text) == text


@pytest.mark.parametrize("kind", [OpenAIModel, AnthropicModel, GeminiModel])
def test_a_vendor_s_key_goes_to_another_address_only_when_named(site, monkeypatch, kind):
    monkeypatch.setenv(kind.usual_key_variable, "sk-made-up")
    for named, is_sent in ((None, False), (kind.usual_key_variable, True)):
        with pytest.raises(EnvError):
            kind("any", site.url, named, retries=0).write("Hello")
        assert ("sk-made-up" in str(site.seen[-1].headers)) == is_sent


def test_a_model_behind_an_endpoint_has_a_limit_of_tokens(site):
    prior = LLMPrior(OpenAIModel("any", site.url))
    limits = [AgentRunner(MockBrowserEnv(), prior=prior, budget=one).describe() for one in (None, Budget(tokens=5))]
    assert [limit["budget"]["tokens"] for limit in limits] == [1_000_000, 5]


def test_each_model_that_we_name_is_pinned():
    from parser_agent.models import cross_encoder, embedder, reading_model

    for name in (cross_encoder.BASE_MODEL, embedder.DEFAULT_MODEL, reading_model.MODEL):
        assert len(hub.from_disk_or_hub(name, lambda **where: where["revision"], "the model", "")) == 40


@pytest.mark.browser
def test_chromium_inherits_no_key(page_task, monkeypatch, tmp_path):
    from parser_agent.envs.browser.driver import find_browser

    monkeypatch.setenv("OPENAI_API_KEY", "sk-made-up")
    (wrapper := tmp_path / "browser").write_text(f'#!/bin/sh\nenv > {tmp_path}/env\nexec {find_browser()} "$@"\n')
    wrapper.chmod(0o700)
    with PlaywrightEnv(executable=str(wrapper)) as env:
        env.reset(page_task("Hello"))
    assert "PATH=" in (tmp_path / "env").read_text() and "sk-made-up" not in (tmp_path / "env").read_text()


@pytest.mark.browser
def test_chromium_does_not_run_without_its_sandbox_unasked(monkeypatch, tmp_path):
    (wrapper := tmp_path / "browser").write_text(
        f'#!/bin/sh\necho "$@" >> {tmp_path}/starts\necho "No usable sandbox!" >&2\nexit 1\n'
    )
    wrapper.chmod(0o700)
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    driver = Driver(str(wrapper))
    try:
        with pytest.raises(EnvError, match="sandbox"):
            driver.run(driver.launch(headless=True))
    finally:
        driver.stop()
    assert "--no-sandbox" not in (tmp_path / "starts").read_text()


@pytest.mark.parametrize("opening", ["[", "{a: ", "- "])
def test_a_file_that_is_nested_without_end_is_refused(tmp_path, opening):
    (path := tmp_path / "tasks.yaml").write_text("tasks:\n  " + opening * 50_000)
    with pytest.raises(InputError, match="nested more than 100 deep"):
        load_tasks(path)


@pytest.mark.browser
@pytest.mark.parametrize("length", [{}, {"Content-Length": 300 << 20}], ids=["slow", "too large"])
def test_a_page_that_has_not_arrived_is_never_taken_for_empty(site, length):
    def body():
        yield b" "
        time.sleep(2)
        yield b"Here at last"

    site.routes["/"] = lambda _: (
        200,
        {"Content-Type": "text/plain", "X-Content-Type-Options": "nosniff", **length},
        body(),
    )
    with PlaywrightEnv(settle_timeout=0.3) as env:
        if length:
            with pytest.raises(EnvError, match="over the limit"):
                env.reset(Task(site.url, "Look."))
        else:
            assert env.reset(Task(site.url, "Look.")).text == "Here at last"


def test_a_memory_is_its_owner_s_alone(page_task, tmp_path):
    task = page_task("<a href=#hours>Hours</a>", "Open the hours.", check={"url": "#hours"})
    assert AgentRunner(MockBrowserEnv(), memory=tmp_path / "memory.db").run(task).success
    assert stat.S_IMODE((tmp_path / "memory.db").stat().st_mode) == 0o600
