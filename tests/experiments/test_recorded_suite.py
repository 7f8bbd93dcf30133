"""The benchmark that ships."""

import os
from pathlib import Path

import pytest
from huggingface_hub.constants import HF_HUB_CACHE

from parser_agent.agents.goals.reader import reader_at
from parser_agent.components import RecordedSuite
from parser_agent.experiments.recorded.archive import ARCHIVE, SHIPPED, pack, unpack
from parser_agent.experiments.results import read_results
from parser_agent.main import main
from parser_agent.models.weights_file import GOAL_READER, JUDGE
from parser_agent.runner.recording import SAME_OUTPUTS, Recording, own_code
from tests.support import ROOT, decided, run_cli

PUBLISHED = ROOT / "benchmarks" / "results" / "planners_recorded"


def test_it_is_small_and_each_task_has_a_solution():
    suite = RecordedSuite()
    tasks = [suite.task(name, 0) for name in suite.names()]
    assert (SHIPPED / ARCHIVE).stat().st_size <= 25e6
    assert [task.name for task in tasks if not (task.solution or task.impossible)] == []


def test_its_outputs_are_those_of_today_s_code():
    listed = (SHIPPED / SAME_OUTPUTS).read_text().split()
    assert own_code() in listed, (
        "code behind the prior or the judge has changed: run benchmarks/record_suite.py --vouch"
    )


@pytest.mark.slow
def test_a_sample_of_the_published_comparison_needs_no_browser_and_no_judge(tmp_path, encoder):
    benches = sorted(PUBLISHED.iterdir())
    # After a miss, a search may come to a state that the models have not met.
    missed = {row["task"] for published in benches for row in read_results(published) if row["miss_share"]}
    tasks = [name for name in RecordedSuite().names() if name not in missed][::13]
    words = ("-m", "experiment=planners_recorded", f"suite.tasks=[{','.join(tasks)}]", "workers=1")
    # The goal reader and the embedder do run. Every output of the prior or the reward would need the judge too.
    reader_at(GOAL_READER.shipped).clauses("Water the leeks and discard the beans.")
    encoder.encode_html("<button>Water</button>").embed(["Water"])
    (hub := tmp_path / "hub").mkdir()
    for model in Path(HF_HUB_CACHE).glob("models--*"):
        if not model.name.endswith(JUDGE.about(JUDGE.shipped)["base"].replace("/", "--")):
            (hub / model.name).symlink_to(model)
    bare = {"PARSER_AGENT_BROWSER": "no-such-browser", "HF_HUB_CACHE": str(hub), "HF_HUB_OFFLINE": "1"}
    done = run_cli("bench", "--out", tmp_path, *words, env=os.environ | bare)
    assert done.returncode == 0, done.stderr
    assert len(benches) > 1 and len(tasks) > 10
    for published in benches:
        rows = read_results(tmp_path / published.name)
        assert decided(rows) == decided(row for row in read_results(published) if row["task"] in tasks)
        assert {(row["model_calls"], row["trace"]) for row in rows} == {(0, None)}
    assert "the best against the second best" in (tmp_path / "report.md").read_text()


@pytest.mark.slow
def test_a_packed_recording_gives_the_same_results(tmp_path):
    words = ["bench", "suite.sites=2", "reward=oracle", "budget.fork_steps=30"]
    assert main([*words, "--out", str(tmp_path / "first"), f"recording={tmp_path / 'kept'}"]) == 0
    (copy := tmp_path / "copy").mkdir()
    pack(tmp_path / "kept", tmp_path)
    unpack(tmp_path, copy)
    assert main([*words, "--out", str(tmp_path / "again"), f"recording={copy}", "offline=true"]) == 0
    again = read_results(tmp_path / "again")
    assert decided(again) == decided(read_results(tmp_path / "first")) and {row["hit_share"] for row in again} == {1}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["traces=false"], "traces=false goes with offline=true"),
        (["suite=recorded", "recording=kept"], "has a recording of its own"),
        (["suite=recorded", "suite.apps=[shop]"], "has no application 'shop'"),
        (["suite=recorded", "suite.path=nowhere"], "there is no recording"),
    ],
)
def test_what_cannot_work_is_refused(tmp_path, monkeypatch, capsys, words, message):
    monkeypatch.chdir(tmp_path)
    assert main(["bench", "--out", "out", *words]) == 2
    assert message in capsys.readouterr().err


def test_run_does_not_take_a_recorded_task_to_a_real_site(tmp_path, capsys):
    assert main(["run", "--out", str(tmp_path), "suite=recorded", "--task", "oscar/wish-list"]) == 2
    assert "use `bench" in capsys.readouterr().err


def test_packing_keeps_the_word_that_older_outputs_are_today_s(tmp_path):
    (folder := tmp_path / "kept").mkdir()
    (folder / SAME_OUTPUTS).write_text(f"older\n{own_code()}\n")
    Recording(folder).recall("a question", lambda: 1)
    pack(folder, tmp_path)
    assert Recording(tmp_path).code == "older"
