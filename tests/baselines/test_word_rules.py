"""The word rules are data that a config changes, and a plug-in that can be left out."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml

from parser_agent import AgentRunner, Encoder, MockBrowserEnv, ParserAgentError, read_trace
from parser_agent.components import HeuristicGenerator, HeuristicPrior, HeuristicReward
from parser_agent.main import main
from tests.support import ROOT

FOLDER = ROOT / "parser_agent" / "baselines" / "word_rules"


def first_choice(html, goal, **word_rules):
    state = Encoder().encode_html(html, goal)
    actions = HeuristicGenerator(word_rules=word_rules).generate(state)
    weights = HeuristicPrior(word_rules=word_rules).weigh(state, actions)
    return str(actions[weights.index(max(weights))])


@pytest.mark.parametrize(
    ("goal", "changes", "before", "after"),
    [
        ("Find the footwear.", {"synonyms": ["footwear shoes"]}, "Hats", "Shoes"),
        ("Hats.", {"weights": {"prior": {"gain": -3}}}, "Hats", "Shoes"),
        ("Shoes, nicht Hats Hats.", {"patterns": {"forbids": r"\bnicht\bCLAUSE"}}, "Hats", "Shoes"),
        ("Find the footwear.", {"words": {"destroys": "hats"}}, "Hats", "Shoes"),
    ],
)
def test_a_weight_a_word_or_a_pattern_can_be_changed(goal, changes, before, after):
    page = "<button>Hats</button><button>Shoes</button>"
    assert (before in first_choice(page, goal), after in first_choice(page, goal, **changes)) == (True, True)


def test_an_override_reaches_every_part_and_the_trace(tmp_path):
    assert main(["run", "--out", str(tmp_path), "word_rules.weights.reward.floor=0.2", "env.depth=1"]) == 0
    trace = read_trace(tmp_path)
    assert trace.steps[0].root.value == 0.2
    for role in ("generator", "prior", "reward"):
        assert trace.header["parts"][role]["settings"]["word_rules"]["weights"] == {"reward": {"floor": 0.2}}


def test_in_python_the_parts_that_are_left_out_share_the_rules_of_one_that_is_given():
    parts = AgentRunner(MockBrowserEnv(), prior=HeuristicPrior(word_rules={"synonyms": ["a b"]})).describe()["parts"]
    assert parts["generator"]["settings"] == parts["reward"]["settings"] == {"word_rules": {"synonyms": ["a b"]}}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"special": True}, "there is no word_rules.special: word_rules has words"),
        ({"synonyms": "cart bag"}, "word_rules.synonyms must be a list"),
        ({"weights": {"prior": {"gian": 1}}}, "there is no word_rules.weights.prior.gian: the nearest are gain"),
        ({"weights": {"prior": {"gain": "high"}}}, "word_rules.weights.prior.gain: input should be a valid number"),
        ({"patterns": {"success": "("}}, "word_rules.patterns.success is not a regular expression"),
        ({"patterns": {"forbids": "nicht"}}, "word_rules.patterns.forbids needs a group"),
    ],
)
def test_a_bad_change_is_named(changes, message):
    with pytest.raises(ParserAgentError, match=message):
        HeuristicReward(word_rules=changes)


def test_every_entry_of_the_data_is_used():
    source = "".join(path.read_text() for path in FOLDER.glob("*.py"))
    words, weights = (yaml.safe_load((FOLDER / f"{name}.yaml").read_bytes()) for name in ("words", "weights"))
    names = {name for section in (words["words"], words["patterns"], *weights.values()) for name in section}
    by_kind = {*weights["kinds"], *(name for name in names if name.endswith("_field")), "clause", "phrase_end"}
    assert names - by_kind <= set(re.findall(r"\.(\w+)", source))
    assert set(re.findall(r"\b(?:w|levels|known|words|patterns)\.(\w+)\b(?!\()", source)) - {"yaml"} <= names


OWN_PARTS = """
from parser_agent import Action, PriorPolicy, RewardModel, Score


class Prior(PriorPolicy):
    def propose(self, state):
        fields = zip(state.observation.targets, state.elements)
        return [Action("type", target, "Ada") for target, e in fields if "editable" in e.states and not e.value]

    def weigh(self, state, actions):
        return [9 if action.value == "Ada" else 1 for action in actions]


class Reward(RewardModel):
    def score(self, state):
        return Score(0.9 * state.observation.url.endswith("done.html?n=Ada"))
"""
PROGRAM = """
import json, own, parser_agent as pa
task = pa.Task("index.html", "Qzx.", {"url": "n=Ada"})
agent = pa.Agent(pa.ActionGenerator(), own.Prior(), own.Reward(), pa.MCTSPlanner())
for _ in range(2):
    result = pa.AgentRunner(pa.MockBrowserEnv(), agent=agent, memory="m.db").run(task)
print(json.dumps(result.to_json() | {"package": pa.__file__, "names": [repr(getattr(pa, n)) for n in dir(pa)]}))
"""


@pytest.mark.slow
def test_an_episode_with_a_user_s_own_parts_needs_no_baseline(tmp_path):
    package = tmp_path / "installed" / "parser_agent"
    shutil.copytree(ROOT / "parser_agent", package, ignore=shutil.ignore_patterns("baselines"))
    # An editable install would supply a package that is only missing.
    (package / "baselines.py").write_text("raise ImportError('parser_agent.baselines is not installed')")
    shutil.copytree(ROOT / "configs", package / "configs")
    (tmp_path / "own.py").write_text(OWN_PARTS)
    (tmp_path / "index.html").write_text("<form action=done.html><input name=n aria-label=Name><button>Go")
    (tmp_path / "done.html").write_text("<h1>Fine</h1>")

    def python(*words, **variables):
        (tmp_path / "m.db").unlink(missing_ok=True)
        command = [sys.executable, *words]
        return subprocess.run(command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True)

    without = {"PYTHONPATH": str(package.parent)}
    run = ["-m", "parser_agent", "run", "--json", "--url", "index.html", "--goal", "Qzx.", "env=mock"]
    own = ["--expect-url", "n=Ada", "generator=page", "prior._target_=own.Prior", "reward._target_=own.Reward"]
    done = [python("-c", PROGRAM), python("-c", PROGRAM, **without), python(*run, *own, **without)]
    assert [one.stderr for one in done if one.returncode] == []
    results = [json.loads(one.stdout) for one in done]
    assert {(one["success"], one["stop_reason"], one["steps"]) for one in results} == {(True, "stopped", 2)}
    assert results[1]["package"].startswith(str(package))
    assert "parser_agent.baselines" in python(*run, **without).stderr
