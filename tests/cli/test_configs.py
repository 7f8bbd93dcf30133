import json

import pytest
import yaml

from parser_agent import AgentRunner, MockBrowserEnv, Suite, components, read_trace
from parser_agent.cli import config as configs
from parser_agent.cli import jobs
from parser_agent.cli.arguments import parse
from parser_agent.main import main
from tests.support import ROOT, run_cli

EXPERIMENTS = {
    "apps_lookahead": ("lookahead", "SemanticPrior", "MockSuite", 40),
    "apps_oracle": ("oracle", "SemanticPrior", "MockSuite", 200),
    "effects": ("lookahead", "EffectsPrior", "MockSuite", 3000),
    "finalists": ("lookahead", "EffectsPrior", "MockSuite", 3000),
    **dict.fromkeys(("koh", "lats", "rmcts"), ("lookahead", "ProposalPrior", "MockSuite", 3000)),
    "react": ("none", "ProposalPrior", "MockSuite", 3000),
    "miniwob_learned": ("lookahead", "LearnedPrior", "MiniWoBSuite", 40),
    "miniwob_lookahead": ("lookahead", "SemanticPrior", "MiniWoBSuite", 15),
    "miniwob_oracle": ("oracle", "SemanticPrior", "MiniWoBSuite", 40),
    "planners_miniwob": ("oracle", "HeuristicPrior", "MiniWoBSuite", 3000),
    "planners_mock": ("lookahead", "HeuristicPrior", "MockSuite", 3000),
    "planners_recorded": ("lookahead", "EffectsPrior", "RecordedSuite", 200),
    "word_rules": ("lookahead", "SemanticPrior", "MockSuite", 3000),
}


@pytest.mark.parametrize("name", sorted(path.stem for path in ROOT.glob("configs/experiment/*.yaml")))
def test_each_experiment_builds_the_agent_whose_figures_are_published(name):
    config, with_a_plus = (configs.compose(parse(["bench", f"{plus}experiment={name}"]), "mock") for plus in ("", "+"))
    agent, suite = jobs.make_runner(config).describe(), configs.build(config, "suite", Suite)
    built = agent["access"], agent["parts"]["prior"]["class"], type(suite).__name__, agent["budget"]["fork_steps"]
    assert (built, with_a_plus) == (EXPERIMENTS[name], config)


@pytest.mark.parametrize("name", ["mcts", "gumbel", "best_first", "best_of_n", "greedy", "random"])
def test_a_planner_s_config_holds_its_defaults(tmp_path, name):
    main(["run", "--out", str(tmp_path), f"planner={name}", "budget.fork_steps=0"])
    recorded = read_trace(tmp_path).header["parts"]["planner"]
    default = AgentRunner(MockBrowserEnv(), planner=getattr(components, recorded["class"])())
    assert default.describe()["parts"]["planner"] == recorded


@pytest.mark.slow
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
