"""One function picks the default agent, and an override changes only its own part."""

import pytest
import yaml

from parser_agent import Agent, AgentRunner, MockBrowserEnv, PlaywrightEnv
from parser_agent.cli import config as configs
from parser_agent.cli import jobs
from parser_agent.cli.arguments import parse
from parser_agent.components import UniformPrior
from parser_agent.main import main
from tests.support import PAGES

EFFECTS = {
    "generator": "PageGenerator",
    "planner": "EffectsPlanner",
    "prior": "EffectsPrior",
    "reward": "EffectsReward",
}
WORD_RULES = {
    "generator": "HeuristicGenerator",
    "planner": "mcts",
    "prior": "SemanticPrior",
    "reward": "HeuristicReward",
}
INFINITY = ["bench", "suite=infinity", f"suite.path={PAGES / 'infinity'}"]
ON_A_FILE = ["run", "--url", str(PAGES / "allotment.html"), "--goal", "Look."]


@pytest.fixture
def on_a_site(site):
    return ["run", "--url", site.url, "--goal", "Look."]


def agent_of(capsys, words):
    assert main([*words, "--cfg"]) == 0
    config = yaml.safe_load(capsys.readouterr().out)
    return {part: config[part]["_target_"].rpartition(".")[2] for part in EFFECTS}


@pytest.mark.parametrize(
    ("overrides", "agent"),
    [
        ("", EFFECTS),
        ("planner.patience=16 memory.path=m.db prior.reading.fields=4", EFFECTS),
        ("planner.patience=16 llm=openai", EFFECTS | {"planner": "AssistedPlanner"}),
        ("planner=mcts planner.confidence=0.9", EFFECTS | {"planner": "mcts"}),
        ("reward=oracle", EFFECTS | {"reward": "OracleReward"}),
        ("prior=uniform", EFFECTS | {"prior": "UniformPrior"}),
        ("judge=mine.safetensors", EFFECTS),
        ("prior=effects", EFFECTS),
        ("agent=word_rules", WORD_RULES),
        ("experiment=word_rules", WORD_RULES),
        ("experiment=word_rules planner=greedy", WORD_RULES | {"planner": "GreedyPlanner"}),
    ],
)
def test_on_a_site_an_override_changes_its_part_of_the_default_agent(capsys, on_a_site, overrides, agent):
    assert agent_of(capsys, [*on_a_site, *overrides.split()]) == agent


@pytest.mark.parametrize(
    ("words", "agent"),
    [
        (INFINITY, EFFECTS),
        ([*INFINITY, "max_steps=3"], EFFECTS),
        (ON_A_FILE, WORD_RULES),
        ([*ON_A_FILE, "agent=effects"], EFFECTS),
        ([*ON_A_FILE, "env=mock"], WORD_RULES | {"prior": "HeuristicPrior"}),
        (["run"], WORD_RULES | {"prior": "HeuristicPrior"}),
    ],
)
def test_the_page_decides_the_default(capsys, words, agent):
    assert agent_of(capsys, words) == agent


def test_a_user_s_experiment_changes_the_default_agent(capsys, on_a_site, tmp_path):
    (tmp_path / "experiment").mkdir()
    (tmp_path / "experiment" / "mine.yaml").write_text("# @package _global_\ndefaults: [override /planner: greedy]\n")
    words = [*on_a_site, "--config-dir", str(tmp_path), "experiment=mine"]
    assert agent_of(capsys, words) == EFFECTS | {"planner": "GreedyPlanner"}


@pytest.mark.parametrize(
    "overrides",
    [
        "planner.exploration=2",
        "word_rules.weights.prior.gain=2",
        "planner=greedy planner.confidence=0.9",
        "agent=word_rules planner.confidence=0.9",
        "prior=uniform planner.survey_steps=5",
        "prior.reading.feilds=1",
        "planner.discounts.step=0.5",
        "planner=mcts planner.commit.offered=0",
    ],
)
def test_what_the_agent_has_no_use_for_is_refused_before_the_site_is_opened(
    capsys, site, on_a_site, tmp_path, overrides
):
    assert main([*on_a_site, "--out", str(tmp_path), *overrides.split()]) == 2
    assert (overrides.split()[-1].partition("=")[0] in capsys.readouterr().err, site.seen) == (True, [])


def test_observe_mcp_and_flows_refuse_it_too(capsys, site, tmp_path):
    (flow := tmp_path / "flow.yaml").write_text(f"steps:\n  - browse: {site.url}\n  - do: Look.\n")
    for command in (["observe", site.url], ["mcp", "--url", site.url], ["flow", "run", str(flow)]):
        assert main([*command, "word_rules.weights.prior.gain=2"]) == 2
        assert "no part of this agent uses word_rules" in capsys.readouterr().err
    assert site.seen == []


@pytest.mark.parametrize(
    ("make_env", "env", "has_server"),
    [(PlaywrightEnv, "browser", True), (PlaywrightEnv, "browser", False), (MockBrowserEnv, "mock", False)],
)
def test_python_and_the_command_line_build_the_same_agent(make_env, env, has_server):
    def parts(runner):
        described = runner.describe(has_server)["parts"]
        return {
            role: (part["class"], {key: value for key, value in part["settings"].items() if key != "word_rules"})
            for role, part in described.items()
        }

    flags = parse(["run"])
    flags.has_server = has_server
    assert parts(AgentRunner(make_env())) == parts(jobs.make_runner(configs.compose(flags, env)))


def test_in_python_a_part_replaces_only_itself():
    parts = AgentRunner(PlaywrightEnv(), prior=UniformPrior()).describe(has_server=True)["parts"]
    assert {role: parts[role]["class"] for role in EFFECTS} == EFFECTS | {"prior": "UniformPrior"}


def test_an_unknown_agent_or_a_part_of_the_wrong_kind_is_named():
    with pytest.raises(ValueError, match="there is no agent 'best': choose one of effects"):
        Agent.named("best")
    with pytest.raises(ValueError, match=r"the reward must be a parser_agent\.RewardModel"):
        Agent.named("heuristic", reward=UniformPrior())
