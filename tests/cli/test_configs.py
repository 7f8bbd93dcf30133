import json

import pytest
import yaml

from parser_agent import AgentRunner, MockBrowserEnv, components, read_trace
from parser_agent.main import main
from tests.support import ROOT, run_cli


@pytest.mark.parametrize("name", sorted(path.stem for path in ROOT.glob("configs/experiment/*.yaml")))
def test_each_experiment_changes_the_defaults(capsys, name):
    def config(*words):
        assert main(["bench", "--cfg", *words]) == 0
        return yaml.safe_load(capsys.readouterr().out)

    assert config(f"experiment={name}") == config(f"+experiment={name}") != config()


@pytest.mark.parametrize(
    "name", sorted(path.stem for path in ROOT.glob("configs/planner/*.yaml") if "mcts_" not in path.stem)
)
def test_a_planner_s_config_holds_its_defaults(tmp_path, name):
    main(["run", "--out", str(tmp_path), f"planner={name}", "budget.fork_steps=0"])
    recorded = read_trace(tmp_path).header["parts"]["planner"]
    default = AgentRunner(MockBrowserEnv(), planner=getattr(components, recorded["class"])())
    assert default.describe()["parts"]["planner"] == recorded


def test_a_selection_rule_plugs_in(tmp_path):
    (tmp_path / "rules.py").write_text("def widest(value, prior, visits, parent_visits, exploration): return -visits\n")
    rule = "planner.selection={_target_:rules.widest,_partial_:true}"
    results = [json.loads(run_cli("run", "--json", *more, cwd=tmp_path).stdout) for more in ([], [rule])]
    assert results[0]["fork_steps"] != results[1]["fork_steps"]
    assert run_cli("trace", "replay", results[1]["trace"], rule, cwd=tmp_path).returncode == 0


@pytest.mark.parametrize(
    ("words", "prior"),
    [
        ([], "HeuristicPrior"),
        (["suite=miniwob"], "SemanticPrior"),
        (["suite=miniwob", "prior=heuristic"], "HeuristicPrior"),
        (["experiment=miniwob_learned"], "LearnedPrior"),
    ],
)
def test_the_browser_s_default_prior_gives_way_to_any_choice(capsys, words, prior):
    assert main(["bench", "--cfg", *words]) == 0
    assert yaml.safe_load(capsys.readouterr().out)["prior"]["_target_"].endswith(prior)
