import json
import os
import subprocess

import pytest

from parser_agent import AgentRunner, MockBrowserEnv, ParserAgentError, Task, TraceRecorder, bench
from parser_agent.baselines.learned.checkpoint import Checkpoint
from parser_agent.baselines.learned.judge import SHIPPED
from parser_agent.baselines.learned.training.curriculum import seeds_for
from parser_agent.components import GreedyPlanner, LearnedPrior, LearnedReward, MiniWoBSuite, OracleReward
from parser_agent.experiments.results import read_results
from parser_agent.main import main
from tests.experiments.parts import mock_runner, small_suite
from tests.experiments.test_bench import wandb_records
from tests.support import command, eventually, on, run_cli


def ticket(folder, number):
    """A site with a rule that no word gives away: its work is done by the link called Blue."""
    colours = ["Red", "Green", "Blue", "Grey"]
    links = (f"<li><a href={name}.html>{name}</a>" for name in colours[number % 4 :] + colours[: number % 4])
    (folder / f"t{number}.html").write_text(f"<ul>{''.join(links)}</ul>")
    for name in colours:
        (folder / f"{name}.html").write_text(f"<h1>{name}</h1>")
    return Task(
        f"t{number}.html", f"File report {number}.", {"url": "Blue"}, f"t{number}", folder=folder, from_file=True
    )


def test_it_learns_a_site_s_own_rule_from_a_folder_of_traces(tmp_path, encoder):
    for number in range(8):
        recorder = TraceRecorder(tmp_path / "traces" / f"{number}.jsonl")
        AgentRunner(MockBrowserEnv(), reward=OracleReward(), recorder=recorder).run(ticket(tmp_path, number))
    assert main(["train", "--traces", str(tmp_path / "traces"), "--out", str(tmp_path / "model")]) == 0
    unseen = [ticket(tmp_path, number) for number in range(20, 24)]

    def results(**parts):
        return [AgentRunner(MockBrowserEnv(), encoder=encoder, **parts).run(task) for task in unseen]

    assert not all(result.success for result in results())
    assert all(r.success for r in results(prior=LearnedPrior(tmp_path / "model"), planner=GreedyPlanner()))
    by_value = results(reward=LearnedReward(tmp_path / "model"))
    assert all(result.success and result.access == "lookahead" for result in by_value)
    assert "own tasks: 8 episodes of 8 tasks" in by_value[0].trained_on


def test_a_killed_training_resumes_keeps_the_best_and_logs(tmp_path):
    small = ("suite.sites=2", "suite.depth=2", "suite.branching=3", "budget.fork_steps=10", "train.episodes=2")
    words = ("train", "--out", tmp_path, "--json", *small, "train.rounds=2")
    with subprocess.Popen(command(*words), stderr=subprocess.DEVNULL) as first:
        eventually((tmp_path / "round-1" / "model.safetensors").exists, 200)
        first.kill()
    fitted = (tmp_path / "round-1" / "model.safetensors").stat().st_mtime_ns
    offline = {"WANDB_MODE": "offline", "WANDB_ERROR_REPORTING": "false", "WANDB_DATA_DIR": str(tmp_path)}
    done = run_cli(*words, "logger=wandb", env=os.environ | offline)
    assert done.returncode == 0, done.stderr
    record = json.loads(done.stdout)
    assert (tmp_path / "round-1" / "model.safetensors").stat().st_mtime_ns == fitted
    assert [entry["round"] for entry in record["rounds"]] == [1, 2]
    assert record["rounds"][record["best"] - 1]["success"] == max(entry["success"] for entry in record["rounds"])
    best = tmp_path / f"round-{record['best']}" / "model.safetensors"
    assert (tmp_path / "best.safetensors").read_bytes() == best.read_bytes()
    searched, evaluated = (read_results(tmp_path / "round-2" / stage) for stage in ("search", "evaluate"))
    assert {(row["access"], row["seed"] >= 10_000) for row in searched} == {("oracle", True)}
    assert {(row["access"], row["seed"]) for row in evaluated} == {("lookahead", 900_000)}
    records = wandb_records(tmp_path)
    assert "train/success" in {item.key or item.nested_key[0] for r in records for item in r.history.item}
    assert any(r.artifact.type == "model" for r in records)
    assert main([*map(str, words), "train.epochs=1"]) == 2


def test_a_built_in_suite_s_low_seeds_are_never_learnt_from(tmp_path, capsys):
    bench(small_suite(2), mock_runner, tmp_path / "low", seeds=[9999])
    assert main(["train", "--traces", str(tmp_path / "low"), "--out", str(tmp_path / "model")]) == 2
    assert "2 traces are left out" in capsys.readouterr().err


def test_a_round_spends_most_where_the_teacher_wins_and_the_agent_does_not():
    def rows(task, success, restores):
        return [{"task": task, "success": success, "restores": restores, "steps": 2}] * 4

    searched = [*rows("easy", True, 1), *rows("hard", True, 9), *rows("hopeless", False, 9)]
    seeds = seeds_for(["easy", "hard", "hopeless"], 2, 3, searched, rows("hard", False, 9))
    assert {name: len(own) for name, own in seeds.items()} == {"easy": 1, "hard": 8, "hopeless": 1}


@pytest.mark.parametrize("content", [None, b"", b"not a checkpoint", SHIPPED.read_bytes()[:5000]], ids=range(4))
def test_a_bad_checkpoint_is_named(tmp_path, content):
    if content is not None:
        (tmp_path / "bad.safetensors").write_bytes(content)
    with pytest.raises(ParserAgentError, match=r"bad\.safetensors"):
        LearnedPrior(tmp_path / "bad.safetensors")


def test_the_shipped_value_tells_a_right_submission_from_a_wrong_one(browser, encoder):
    task, reward = MiniWoBSuite().task("click-option", 3), LearnedReward()
    values = {True: [], False: []}
    for radio in (element for element in browser.reset(task).elements if element.role == "radio"):
        page = browser.reset(task)
        state = encoder.encode(page, page.goal)
        for step in (("check", radio.label, "on"), ("click", "Submit")):
            action = on(state.observation, *step)
            state = encoder.encode(browser.step(action), page.goal, state, action)
        values[browser.check()].append(reward.score(state).parts["right"])
    assert max(values[False]) < 0.5 < min(values[True])
    assert SHIPPED.stat().st_size < 10_000_000


def test_held_out_tasks_are_evaluated_and_never_trained_on(tmp_path):
    words = ["train", "--out", str(tmp_path), "suite.sites=3", "suite.depth=2", "train.rounds=1", "train.episodes=2"]
    assert main([*words, "train.held_out=[site-1]", "train.hidden=24", "train.rate=0.01", "budget.fork_steps=5"]) == 0
    searched, evaluated = (
        {row["task"] for row in read_results(tmp_path / "round-1" / one)} for one in ("search", "evaluate")
    )
    assert (searched, evaluated) == ({"site-0", "site-2"}, {"site-1"})
    about = Checkpoint(tmp_path / "best.safetensors").about
    assert about["sizes"]["hidden"] == 24 and about["losses"]["training"][-1] < about["losses"]["training"][0]
    assert "<svg" in (tmp_path / "loss.svg").read_text()
