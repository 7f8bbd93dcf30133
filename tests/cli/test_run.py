import json
import os
import signal
import socket
import stat
import subprocess
import sys
import time

import psutil
import pytest
import yaml

from parser_agent import read_trace
from parser_agent.main import main
from tests.support import ROOT, command, eventually, run_cli

DEMO = ROOT / "examples" / "demo"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_baseline_episode_leaves_its_config_and_trace(tmp_path):
    done = run_cli("run", "--json", "--out", "out", "seed=1")
    result = json.loads(done.stdout)
    assert (done.returncode, result["success"], result["access"], result["seed"]) == (0, True, "lookahead", 1)
    assert "1. click link" in done.stderr
    assert not read_trace(result["trace"]).cut
    again = run_cli("run", "--json", "--config-dir", "out", "--config-name", "config.yaml")
    assert json.loads(again.stdout)["fork_steps"] == result["fork_steps"]


def test_the_demo_takes_several_live_steps_and_few_fork_steps():
    result = json.loads(run_cli("run", "--tasks", DEMO / "tasks.yaml", "--json").stdout)
    assert (result["success"], result["access"]) == (True, "lookahead")
    assert result["steps"] >= 4
    assert result["fork_steps"] <= 100


@pytest.mark.parametrize("goal", ['Say "hi", it\'s ${x} = [1,2]', "設定を開く 🎉", "-x \\ ${oc.env:HOME}"])
def test_a_goal_arrives_unchanged(tmp_path, goal):
    (tmp_path / "page.html").write_text("<p>Hello")
    main(["run", "--url", "page.html", "--goal", goal, "--out", "out", "env=mock"])
    assert read_trace("out").events[0]["task"]["goal"] == goal
    assert yaml.safe_load((tmp_path / "out" / "config.yaml").read_text(encoding="utf-8"))["flags"]["goal"] == goal


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        (["--url", "htp://x", "--goal", "Go."], 2, "cannot open"),
        (["--url", "missing.html", "--goal", "Go."], 2, "neither a file nor an address"),
        (["--url", "http://127.0.0.1/"], 2, "needs --goal"),
        (["--tasks", "missing.yaml"], 2, "cannot read the task file"),
        (["budget.simulation=3"], 2, "unknown override budget.simulation"),
        (["planner=magic"], 2, "choose one of"),
        (["budget.fork_steps=-1"], 2, "must be a whole number"),
        (["prior._target_=nowhere.Prior"], 2, "cannot load prior"),
        (["--tasks", str(DEMO / "tasks.yaml"), "env.executable=/no/browser"], 3, "there is no browser at"),
    ],
)
def test_bad_input_gets_one_line_and_its_code(capsys, words, code, message):
    assert main(["run", *words]) == code
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("error: ")
    assert message in line


def test_an_unreachable_site(capsys):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert main(["run", "--url", f"http://127.0.0.1:{unused.getsockname()[1]}/", "--goal", "Go."]) == 3
    (line,) = capsys.readouterr().err.splitlines()
    assert "cannot reach" in line


def test_exit_codes_for_a_missed_goal_and_a_pause(tmp_path):
    (tmp_path / "page.html").write_text("<form method=post><button>Pay now</button></form>")
    words = ["run", "--url", "page.html", "--goal", "Pay now.", "--expect-text", "Paid", "env=mock"]
    assert [run_cli(*words, *more).returncode for more in ([], ["--yes"])] == [4, 1]


def test_a_sweep_outlives_a_failed_job(tmp_path):
    done = run_cli("run", "--out", "sweep", "-m", "budget.fork_steps=-1,50", "seed=1,2")
    assert done.returncode == 2
    assert sorted(path.parent.name for path in tmp_path.rglob("trace.jsonl")) == [
        f"budget.fork_steps=50,seed={seed}" for seed in (1, 2)
    ]


def test_a_prior_plugs_in_from_the_current_folder(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from parser_agent import PriorPolicy\n"
        "class Last(PriorPolicy):\n"
        "    def weigh(self, state, actions): return range(1, len(actions) + 1)\n"
    )
    done = run_cli("run", "--json", "planner=greedy", "prior=semantic", "prior._target_=mine.Last")
    assert json.loads(done.stdout)["stop_reason"] == "gave_up"


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_a_whole_trace_and_no_browser(tmp_path, site, sent):
    site.routes = {"/": "<a href=/reports>Reports</a>", "/reports": lambda _: time.sleep(15) or "Late"}
    words = command("run", "--url", site.url, "--goal", "Open the reports.", "--out", "out")
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True, stdin=subprocess.DEVNULL) as process:
        eventually(lambda: any(request.path == "/reports" for request in site.seen), 60)
        children = psutil.Process(process.pid).children(recursive=True)
        process.send_signal(sent)
        assert process.communicate()[1].strip() == "interrupted"
    assert process.returncode == 130
    assert read_trace("out").events[-1]["result"]["stop_reason"] == "interrupted"
    assert len(children) > 2
    eventually(lambda: not any(child.is_running() and child.status() != "zombie" for child in children))


def test_observe_gives_elements_and_ranked_actions(capsys):
    assert main(["observe", str(DEMO / "workshops.html"), "--goal", "Visit us", "--json"]) == 0
    seen = json.loads(capsys.readouterr().out)
    assert (seen["title"], len(seen["elements"]), len(seen["fingerprint"])) == ("Mill Lane Studios", 3, 16)
    assert (seen["actions"][0]["kind"], seen["actions"][0]["name"]) == ("click", "Visit us")
    assert sum(action["prior"] for action in seen["actions"]) == pytest.approx(1, abs=1e-4)


def test_any_script_prints_on_an_ascii_terminal(tmp_path):
    (tmp_path / "page.html").write_text("<button>保存</button>", encoding="utf-8")
    done = run_cli("observe", "page.html", "env=mock", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, "\\u4fdd" in done.stdout) == (0, True)


def test_a_saved_login_opens_the_site_logged_in(tmp_path, site):
    site.routes = {
        "/login": (200, {"Set-Cookie": "sid=s3cret"}, "<script>localStorage.a = 1; sessionStorage.b = 2</script>"),
        "/": lambda request: (
            f"<p>{request.cookies.get('sid') == 's3cret'} <script>"
            "document.write(localStorage.a + sessionStorage.b)</script>"
        ),
    }
    done = run_cli("login", site.url + "/login", "--out", "login.json", "env.headless=true", stdin=None, input="\n")
    assert done.returncode == 0
    assert stat.S_IMODE((tmp_path / "login.json").stat().st_mode) == 0o600
    words = ["--url", site.url, "--goal", "Look.", "--expect-text", "True 12", "--storage-state", "login.json"]
    assert main(["run", *words, "--out", "out", "planner=greedy"]) == 0
    assert "s3cret" not in (tmp_path / "out" / "trace.jsonl").read_text()


def test_help_imports_nothing_heavy():
    done = subprocess.run([sys.executable, "-X", "importtime", *command("--help")[1:]], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "argparse" in imported
    assert imported.isdisjoint({"torch", "playwright", "numpy", "hydra"})
