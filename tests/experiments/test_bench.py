import json
import os
import signal
import subprocess
import sys
import threading
from functools import partial

import pytest
import yaml

from parser_agent import ParserAgentError, bench, read_trace
from parser_agent.experiments.results import read_results
from tests.envs.test_rollback import ROLLBACKS, Tracker
from tests.experiments.parts import Faulty, mock_runner, small_suite
from tests.support import ROOT, command, eventually, run_cli

SMALL = ("suite.sites=6", "suite.depth=2", "suite.branching=3", "budget.fork_steps=40")


def timeless(folder):
    return [{key: value for key, value in row.items() if key != "seconds"} for row in read_results(folder)]


def lines(folder):
    path = folder / "results.jsonl"
    return path.read_text().splitlines() if path.exists() else []


def test_results_do_not_depend_on_the_workers(tmp_path):
    for workers in (1, 2):
        summary = bench(small_suite(), mock_runner, tmp_path / str(workers), seeds=[0, 1], workers=workers)
    assert timeless(tmp_path / "1") == timeless(tmp_path / "2")
    assert (summary["episodes"], summary["access"], summary["success"]) == (8, "lookahead", 1.0)
    assert json.loads((tmp_path / "2" / "summary.json").read_text())["success"] == 1.0
    assert all(not read_trace(tmp_path / "2" / row["trace"]).cut for row in read_results(tmp_path / "2"))


def test_a_crashed_or_late_episode_counts_as_failed_and_is_listed(tmp_path):
    summary = bench(small_suite(), partial(mock_runner, prior=Faulty()), tmp_path, episode_timeout=3)
    assert [(row["stop_reason"], row["detail"]) for row in summary["broken"]] == [
        ("crashed", "its worker process died"),
        ("crashed", "RuntimeError: a bug (in parts.py, line 26)"),
        ("timeout", "it passed 3 s"),
    ]
    assert summary["success"] == 0.25
    assert "a bug" in (tmp_path / "report.html").read_text()


def test_another_config_is_refused_and_more_seeds_are_not(tmp_path):
    bench(small_suite(1), mock_runner, tmp_path)
    before = lines(tmp_path)
    with pytest.raises(ParserAgentError, match=r"budget\.fork_steps was 40, is 41"):
        bench(small_suite(1), partial(mock_runner, 41), tmp_path)
    assert bench(small_suite(1), mock_runner, tmp_path, seeds=[0, 1])["episodes"] == 2
    assert lines(tmp_path)[:1] == before


def test_a_cut_last_line_loses_and_repeats_nothing(tmp_path):
    bench(small_suite(), mock_runner, tmp_path)
    whole = (tmp_path / "results.jsonl").read_bytes()
    (tmp_path / "results.jsonl").write_bytes(whole[:-30])
    bench(small_suite(), mock_runner, tmp_path)
    assert (tmp_path / "results.jsonl").read_bytes() == whole


@pytest.mark.parametrize("sent", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_bench_resumes(tmp_path, sent):
    words = ("bench", "--out", tmp_path, *SMALL, "prior._target_=tests.experiments.parts.Slow")
    with subprocess.Popen(command(*words), cwd=ROOT, stderr=subprocess.DEVNULL) as process:
        eventually(lambda: lines(tmp_path), 60)
        process.send_signal(sent)
    finished = lines(tmp_path)
    assert len(finished) < 6
    assert run_cli(*words, "workers=2", cwd=ROOT).returncode == 0
    assert set(finished) <= set(lines(tmp_path))
    assert [(row["task"], row["success"]) for row in read_results(tmp_path)] == [(f"site-{n}", True) for n in range(6)]


def test_an_episode_that_wrote_is_not_run_again_without_a_rollback(tmp_path, site):
    release = threading.Event()
    site.routes = {"/": "<form method=post action=/save><button>Save", "/save": lambda _: release.wait(30) and "Saved"}
    task = {"name": "save", "url": site.url, "goal": "Press save.", "check": {"text": "Saved"}}
    (tmp_path / "tasks.yaml").write_text(yaml.safe_dump({"tasks": [task]}))
    words = ("bench", "--tasks", tmp_path / "tasks.yaml", "--out", tmp_path / "out", "planner=greedy", "--yes")
    with subprocess.Popen(command(*words), stderr=subprocess.DEVNULL) as process:
        eventually(lambda: site.writes, 60)
        process.kill()
    release.set()
    assert run_cli(*words).returncode == 0
    assert ([row["stop_reason"] for row in read_results(tmp_path / "out")], site.writes) == (
        ["uncertain_write"],
        ["/save"],
    )


@pytest.mark.parametrize("rollback", ROLLBACKS.values(), ids=ROLLBACKS)
def test_the_server_is_reset_between_episodes(tmp_path, site, rollback):
    tracker = Tracker(site, tmp_path)
    words = ("--tasks", tracker.task_file(rollback), "--out", tmp_path / "out", "seeds=[0,1]", "workers=2")
    assert json.loads(run_cli("bench", "--json", *words, "reward=oracle").stdout)["success"] == 1.0
    assert tracker.closed == []


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["suite.tasks=[sight-1]"], "no task 'sight-1'"),
        (["seeds=[]"], "seeds is empty"),
        (["workers=0"], "workers must be"),
        (["executor=slurm"], "local or ray"),
    ],
)
def test_bad_input_is_one_line(tmp_path, words, message):
    done = run_cli("bench", "--out", tmp_path, *words)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert message in done.stderr


@pytest.mark.parametrize("launcher", ["joblib", "submitit_local"])
def test_hydra_s_launchers_run_a_sweep(tmp_path, launcher):
    words = ("bench", "--out", tmp_path, "-m", f"hydra/launcher={launcher}", *SMALL, "planner=greedy,gumbel")
    done = run_cli(*words, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    assert [read_results(tmp_path / job)[0]["access"] for job in "01"] == ["none", "lookahead"]


def test_the_optuna_sweeper_maximises_success(tmp_path):
    sweeper = (
        "hydra/sweeper=optuna",
        "hydra.sweeper.n_trials=2",
        "hydra.sweeper.n_jobs=1",
    )
    done = run_cli("bench", "--out", tmp_path, "-m", *sweeper, *SMALL, "planner.exploration=interval(0.5,2)")
    assert done.returncode == 0, done.stderr
    best = max(json.loads(path.read_text())["success"] for path in tmp_path.glob("*/summary.json"))
    assert yaml.safe_load((tmp_path / "optimization_results.yaml").read_text())["best_value"] == best > 0


def test_the_plug_in_example_sweeps_and_replays(tmp_path):
    example = ROOT / "examples" / "plug_in"
    path = os.pathsep.join((os.path.dirname(sys.executable), os.environ["PATH"]))
    done = subprocess.run(
        [example / "sweep", *SMALL[:3]],
        env=os.environ | {"OUT": str(tmp_path), "PATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "| one_step prior=shared_words | 6 | 100.0 " in done.stdout and "lead over mcts" in done.stdout
    episode = tmp_path / "3" / "episodes" / "site-0" / "0"
    assert run_cli("trace", "replay", episode, "--import", "my_agent", cwd=example).returncode == 0


@pytest.mark.parametrize(
    ("sweep", "uploaded"),
    [
        (("planner=greedy", "logger=none,wandb"), []),
        (("planner=random,greedy", "logger=wandb", "logger.traces=true"), [6]),
    ],
)
def test_wandb_gets_the_config_metrics_table_and_group_and_traces_if_asked(tmp_path, sweep, uploaded):
    offline = {"WANDB_MODE": "offline", "WANDB_ERROR_REPORTING": "false", "HOME": str(tmp_path)}
    words = ("bench", "--out", tmp_path / "sweep", "-m", *SMALL, *sweep)
    done = run_cli(*words, env=os.environ | offline)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "sweep" / "0" / "wandb").exists() == ("logger=wandb" in sweep)
    records = wandb_records(tmp_path / "sweep" / "1")
    (run,) = (record.run for record in records if record.HasField("run"))
    assert run.run_group == "sweep"
    assert "planner" in {item.key for item in run.config.update}
    logged = {
        item.key or item.nested_key[0] for record in records for item in (*record.history.item, *record.summary.update)
    }
    assert {"episode/success", "episode_table", "success"} <= logged
    traces = [record.artifact for record in records if record.artifact.type == "trace"]
    assert [len(one.manifest.contents) for one in traces] == uploaded


def wandb_records(folder):
    from wandb.proto.wandb_internal_pb2 import Record

    (log,) = (folder / "wandb").glob("offline-run-*/*.wandb")
    return [Record.FromString(chunk) for chunk in _chunks(log.read_bytes())]


def _chunks(data):
    """The records of a LevelDB log, which is what W&B writes after a header of 7 bytes."""
    at, record = 7, b""
    while at + 7 <= len(data):
        length, kind = int.from_bytes(data[at + 4 : at + 6], "little"), data[at + 6]
        record += data[at + 7 : at + 7 + length]
        at += 7 + length
        at += -at % 32768 if -at % 32768 < 7 else 0
        if kind in (1, 4):
            yield record
            record = b""
