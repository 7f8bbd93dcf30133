"""What release 1 stored opens whole. Its memory and its flow are tried beside the other tests of those parts."""

import json
import shutil

import pytest

from parser_agent import Action, read_trace
from parser_agent.components import LearnedPrior, LearnedReward
from parser_agent.experiments.results import read_results
from parser_agent.main import main
from tests.releases.archive import RELEASE, traces_in


@pytest.mark.parametrize("name", [*traces_in("mock"), *traces_in("browser")[::6], "run", "recalled"])
def test_a_trace_opens_and_its_search_is_replayed_or_refused_by_name(stored, name, capsys):
    trace = read_trace(stored / name)
    assert sum(len(step.simulations) for step in trace.steps) == trace.result.simulations
    planner = trace.header["parts"]["planner"]["class"]
    has_changed = planner in ("MCTSPlanner", "GumbelPlanner", "BestFirstPlanner")
    assert main(["trace", "show", str(stored / name)]) == 0
    assert main(["trace", "replay", str(stored / name)]) == (2 if has_changed else 0)
    assert (f"an earlier release's {planner}" in capsys.readouterr().err) == has_changed


def test_a_saved_config_runs_again_with_its_settings(stored, tmp_path):
    words = ["--config-dir", str(stored / "run"), "--config-name", "config.yaml", "memory.path=null"]
    assert main(["run", *words, "--out", str(tmp_path)]) == 0
    header = read_trace(tmp_path).header
    assert (header["seed"], header["parts"]["planner"]["settings"]["exploration"]) == (4, 0.9)


def test_a_bench_is_reported_and_its_results_are_never_mixed_with_another_agent_s(stored, tmp_path, capsys):
    folder = shutil.copytree(stored / "bench", tmp_path / "bench")
    before = read_results(folder)
    assert main(["report", str(folder), "--out", str(tmp_path / "report.html")]) == 0
    assert f"| 2 | {100 * json.loads((folder / 'summary.json').read_text())['success']:.1f}" in capsys.readouterr().out
    assert main(["bench", "--out", str(folder), "suite.sites=2", "suite.depth=2", "budget.fork_steps=21"]) == 2
    assert read_results(folder) == before


@pytest.mark.slow
def test_a_checkpoint_gives_what_it_gave(encoder):
    path = RELEASE / "checkpoint-1.safetensors"
    state = encoder.encode_html(
        "<label>Name <input></label><button>Save</button><a href=a.html>Help</a>", 'Save the name "Ada".'
    )
    field, save, link = state.observation.targets
    actions = [Action("type", field, "Ada"), Action("click", save), Action("click", link), Action("stop")]
    assert LearnedPrior(path).weigh(state, actions) == pytest.approx([0.999, 0.001, 0, 0], abs=0.001)
    assert LearnedReward(path).score(state).parts["promise"] == pytest.approx(0.6604, abs=0.001)
