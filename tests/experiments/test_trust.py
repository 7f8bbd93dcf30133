"""Mistakes that once gave a wrong number with no warning."""

import json
from functools import partial

import pytest
import yaml

from parser_agent import (
    AgentRunner,
    Budget,
    Decision,
    InputError,
    MockBrowserEnv,
    Planner,
    PriorPolicy,
    RewardModel,
    Score,
    TraceRecorder,
    read_trace,
)
from parser_agent import bench as bench_from_python
from parser_agent.components import MockSuite, OpenAIModel, mcts
from parser_agent.experiments.results import read_results
from parser_agent.main import main
from parser_agent.support.settings import flatten
from tests.experiments import own_parts
from tests.models.server import scripted
from tests.support import ROOT, run_cli

SMALL = ("suite.sites=2", "suite.depth=2", "budget.fork_steps=10")
slow = pytest.mark.slow


def bench(out, *words):
    return main(["bench", "--out", str(out), *SMALL, *words])


def run(planner, tmp_path, **more):
    env = MockBrowserEnv(depth=2)
    runner = AgentRunner(
        env, agent="heuristic", planner=planner, recorder=TraceRecorder(tmp_path / "trace.jsonl"), **more
    )
    return runner.run(env.generated_task())


def test_a_model_that_no_part_shows_is_counted_limited_and_traced(site, tmp_path):
    hidden = OpenAIModel("m", scripted(site, "hello"))

    class Secretive(Planner):
        def plan(self, simulator, state, rng):
            for number in range(16):
                hidden.write(f"Say {number}.", 5)

    result = run(Secretive(), tmp_path, budget=Budget(tokens=45))
    assert (result.stop_reason, result.model_calls, result.tokens) == (
        "token_budget",
        len(site.seen),
        10 * len(site.seen),
    )
    assert 0 < result.tokens <= 45 and len(read_trace(tmp_path).of("model_call")) == len(site.seen)


@slow
def test_every_episode_gets_fresh_parts(tmp_path):
    assert bench(tmp_path, "planner._target_=tests.experiments.own_parts.Tiring") == 0
    assert [row["steps"] for row in read_results(tmp_path)] == [2, 2]


@slow
def test_a_bench_does_not_resume_with_another_prompt_or_number_of_samples(site, tmp_path, capsys):
    (template := tmp_path / "judge.j2").write_text("Done? {{ title }}")
    words = [
        "reward=llm",
        f"reward.template={template}",
        "llm=openai",
        "llm.model=m",
        f"llm.base_url={scripted(site, 'No')}",
    ]
    assert bench(tmp_path / "out", *words, "max_steps=1") == 0
    assert bench(tmp_path / "out", *words, "max_steps=1", "seeds=[1]", "llm.samples=1") == 2
    assert "reward.llm.samples was changed" in capsys.readouterr().err
    template.write_text("Finished? {{ title }}")
    assert bench(tmp_path / "out", *words, "max_steps=1", "seeds=[1]") == 2
    assert "reward.template was changed" in capsys.readouterr().err


@slow
def test_a_sweep_names_its_folders_grows_and_pools_its_seeds(tmp_path, capsys):
    assert bench(tmp_path / "grown", "-m", "budget.simulations=2,8") == 0
    finished = {path: path.stat().st_mtime_ns for path in (tmp_path / "grown").rglob("trace.jsonl")}
    assert bench(tmp_path / "grown", "-m", "planner=uct,mcts", "budget.simulations=8,2") == 0
    assert sorted(path.parent.name for path in (tmp_path / "grown").rglob("results.jsonl")) == [
        *(f"budget.simulations={count}" for count in (2, 8)),
        *(f"planner=uct,budget.simulations={count}" for count in (2, 8)),
    ]
    assert finished == {path: path.stat().st_mtime_ns for path in finished}
    assert (tmp_path / "grown" / "2").resolve().name == "budget.simulations=8"
    assert bench(tmp_path / "seeds", "-m", "seed=0,1") == 0
    assert [row["seed"] for row in read_results(tmp_path / "seeds" / "seed=1")] == [1, 1]
    capsys.readouterr()
    main(["report", str(tmp_path / "seeds"), "--out", str(tmp_path / "r.html")])
    assert "| mcts | 4 |" in capsys.readouterr().out


def test_hydra_s_own_settings_work(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["run", "env.depth=1", "hydra.run.dir=one/${seed}", "memory.path=${hydra:runtime.cwd}/kept.db"]) == 0
    assert (tmp_path / "one" / "0" / "result.json").is_file() and (tmp_path / "kept.db").is_file()
    assert main(["run", "hydra.mode=MULTIRUN", "hydra.sweep.dir=many", "env.depth=1", "budget.fork_steps=-1,9"]) == 2
    assert (tmp_path / "many" / "budget.fork_steps=9" / "result.json").is_file()
    assert main(["run", "hydra.sweep.dir=x"]) == main(["run", "hydra.job.chdir=true"]) == 2


CHANGED = {
    "seed": 1,
    "max_steps": 1,
    "checkpoint": "x",
    "judge": "x",
    "templates": "x",
    "name": "x",
    "budget.simulations": 1,
    "budget.fork_steps": 1,
    "budget.seconds": 0,
    "budget.share": 1,
    "recording": "kept",
    "memory.path": "m.db",
    "seeds": "[1]",
    "workers": 2,
    "executor": "ray",
    "gpus": 1,
    "episode_timeout": 1,
}
OWN_KEYS = flatten(
    {
        k: v
        for k, v in yaml.safe_load((ROOT / "configs/config.yaml").read_text()).items()
        if k not in ("defaults", "hydra")
    }
)


NEEDS_MORE = ("screenshots", "budget.tokens")
"""They need a browser or a language model. test_viewer.py and the test of the token budget above try them."""


@pytest.mark.parametrize(
    "key", [*sorted(OWN_KEYS.keys() - NEEDS_MORE), "llm.model", "suite.depth", "env.depth", "planner.exploration"]
)
def test_run_uses_or_refuses_every_key(tmp_path, monkeypatch, capsys, key):
    def what_it_did(*words):
        """Never the header, which echoes a setting whether or not it is used."""
        if main(["run", "--out", (out := f"run{len(words)}"), "budget.fork_steps=60", *words]) == 2:
            return None
        steps = [(step.action, step.simulations) for step in read_trace(out).steps]
        return steps, [file.name for file in (*tmp_path.glob("*.db"), *tmp_path.glob("kept"))]

    monkeypatch.chdir(tmp_path)
    usual, changed = what_it_did(), what_it_did(f"{key}={CHANGED.get(key, 2)}")
    assert changed != usual
    if changed is None:
        assert {"suite.depth": "give --task"}.get(key, key) in capsys.readouterr().err


@pytest.mark.parametrize("key", ["templates", "checkpoint", "judge", "llm.model", "env.depth", "train.rounds", "gpus"])
def test_bench_refuses_what_it_would_ignore(tmp_path, capsys, key):
    assert bench(tmp_path, f"{key}=2") == 2
    assert key in capsys.readouterr().err


def test_a_setting_that_one_s_own_part_lacks_is_refused(tmp_path, capsys):
    assert bench(tmp_path, "planner._target_=tests.experiments.own_parts.Tiring", "planner.exploration=2") == 2
    assert "takes no exploration" in capsys.readouterr().err


def test_a_sweep_over_parts_says_which_jobs_ignore_a_setting(tmp_path, capsys):
    assert bench(tmp_path, "-m", "planner=greedy,uct", "llm.model=any") == 0
    assert "in the job planner=uct, no part of this agent uses llm.model" in capsys.readouterr().err


SLIPPING = "planner._target_=tests.experiments.own_parts.Slipping"


@pytest.mark.parametrize(
    ("slip", "code", "said"),
    [
        ("candidate", 2, "Slipping.plan must return a Decision with an Action, not: Decision with a Candidate"),
        ("action", 2, "not: Action"),
        ("transition", 3, "(in own_parts.py, line "),
    ],
)
@pytest.mark.parametrize("command", [["run"], ["bench", *SMALL]])
def test_a_planner_s_slip_is_named(tmp_path, capsys, command, slip, code, said):
    assert main([*command, "--out", str(tmp_path), SLIPPING, f"+planner.slip={slip}"]) == code
    assert said in capsys.readouterr().err


def test_a_planner_s_wrong_report_leaves_a_trace_that_opens(tmp_path):
    assert "takes positions" in run(own_parts.Slipping("report"), tmp_path).warnings[0]
    assert read_trace(tmp_path).steps[0].notes[0]["data"] == {"priors": [0, 1, 2]}
    assert main(["trace", "show", str(tmp_path)]) == 0


@pytest.mark.parametrize(("planner", "warns"), [(SLIPPING, True), ("planner=uct", False), ("planner=greedy", False)])
def test_simulations_that_a_planner_does_not_count_are_no_budget(tmp_path, capsys, planner, warns):
    assert bench(tmp_path / "all", "-m", planner, "budget.simulations=2,5") == 0
    assert ("budget.simulations does nothing" in capsys.readouterr().err) == warns
    assert main(["report", str(tmp_path / "all"), "--out", str(tmp_path / "r.html")]) == 0
    assert ("| 2 simulations |" in capsys.readouterr().out) == (not warns)


@pytest.mark.browser
def test_run_takes_one_task_of_any_suite(tmp_path, capsys):
    words = ["run", "--out", str(tmp_path), "suite=miniwob", "agent=heuristic", "budget.fork_steps=2", "--json"]
    assert main(words) == 2 and "give --task" in capsys.readouterr().err
    assert main([*words, "--task", "click-test"]) == 0
    assert json.loads(capsys.readouterr().out)["task"] == "click-test"


def test_a_replay_with_a_larger_budget_is_not_the_same(tmp_path, capsys):
    main(["run", "--out", str(tmp_path), "budget.fork_steps=2"])
    assert main(["trace", "replay", str(tmp_path), "budget.fork_steps=2"]) == 0
    assert main(["trace", "replay", str(tmp_path), "budget.fork_steps=300"]) == 1
    assert "left the recorded ground" in capsys.readouterr().out


def test_a_planner_with_a_partial_a_tuple_and_a_model_replays(site, tmp_path, capsys):
    model = OpenAIModel("m", scripted(site, lambda prompt: "Yes" if len(prompt) % 2 else "No"), samples=1)
    run(own_parts.Asking(model, (1, 3), partial(own_parts.scaled, by=0.5)), tmp_path)
    calls = len(site.seen)
    replay = ["trace", "replay", str(tmp_path), "--import", own_parts.__name__]
    assert (main(replay), len(site.seen)) == (0, calls), capsys.readouterr()
    trace = tmp_path / "trace.jsonl"
    trace.write_text(trace.read_text().replace("tests.experiments.own_parts.scaled", "os.getcwd"))
    assert main(replay) == 2 and "names the module os" in capsys.readouterr().err


class Thorough(Planner):
    def start_episode(self, first):
        self.goal = first.goal

    def plan(self, simulator, state, rng):
        left, first = simulator.fork_steps_left, simulator.candidates(state)
        arrival = simulator.step(state, first[0].action)
        again = simulator.ask_again(state)
        assert [one.action for one in again] == [one.action for one in first]
        assert simulator.value(arrival.state) == arrival.value != simulator.value(state)
        simulator.note("Looked once.", goal=self.goal, spent=left - simulator.fork_steps_left)
        stop = next(one.action for one in first if one.ends)
        return Decision(max(again, key=lambda one: one.prior).action if again != first else stop, then=[stop])


def test_the_planner_s_whole_interface(tmp_path):
    class Fickle(PriorPolicy):
        asked = 0

        def weigh(self, state, actions):
            self.asked += 1
            return [1 + (at == self.asked) for at in range(len(actions))]

    result = run(Thorough(), tmp_path, prior=Fickle())
    first, second = (trace := read_trace(tmp_path)).steps
    assert (result.steps, second.followed, len(first.root.rankings)) == (1, True, 2)
    assert (first.notes[0]["text"], first.notes[0]["data"]) == ("Looked once.", {"goal": trace.goal, "spent": 1})
    assert main(["trace", "replay", str(tmp_path), "--import", Thorough.__module__]) == 0


@pytest.fixture
def graded(tmp_path):
    (tmp_path / "page.html").write_text("<a href=#far>Other</a> <a href=#near>Open the door</a><input aria-label=Code>")
    (tmp_path / "grade.py").write_text("def half(ending):\n    return 0.5 * ending.page.url.endswith('near')\n")
    solutions = {
        "not_offered": [{"action": "type", "target": "Code", "value": "unheard of"}],
        "not_tried": [{"action": "click", "target": "Other"}],
        "valued_wrongly": [{"action": "click", "target": "Open the door"}],
    }
    task = {"url": "page.html", "goal": "Open the door.", "check": {"function": "grade.py:half"}}
    tasks = [task | {"name": name, "solution": steps} for name, steps in solutions.items()]
    (tmp_path / "tasks.json").write_text(json.dumps({"tasks": tasks}))
    return [
        "bench",
        "--tasks",
        str(tmp_path / "tasks.json"),
        "--out",
        str(tmp_path / "out"),
        "env=mock",
        "planner=greedy",
    ]


@slow
def test_partial_credit_and_causes_of_failure_reach_the_report(graded, tmp_path):
    assert main(graded) == 0
    assert all(row["failure_cause"] == row["task"] for row in read_results(tmp_path / "out"))
    summary, report = json.loads((tmp_path / "out/summary.json").read_text()), (tmp_path / "out/report.md").read_text()
    assert (summary["success"], summary["credit"]) == (0, 0.5)
    assert "credit, %" in report and "| greedy | 1 | 1 | 1 | 0 |" in report


def test_shares_that_add_up_to_one_are_success(graded, tmp_path):
    (tmp_path / "grade.py").write_text("def half(ending):\n    return 0.7 + 0.2 + 0.1\n")
    assert main(["run", *graded[1:], "--task", "not_tried"]) == 0


@pytest.mark.parametrize(
    ("body", "said"), [("return None", "returned None"), ("return 2", "returned 2"), ("1 / 0", "ZeroDiv")]
)
def test_a_faulty_check_is_an_error_and_no_failure(graded, tmp_path, capsys, body, said):
    (tmp_path / "grade.py").write_text(f"def half(ending):\n    {body}\n")
    assert main(["run", *graded[1:], "--task", "not_tried"]) == 2
    assert said in capsys.readouterr().err


def test_a_part_that_is_given_the_seed_is_one_agent(tmp_path, capsys):
    own = ("reward._target_=tests.experiments.own_parts.Noisy", "reward.seed=${seed}")
    assert bench(tmp_path / "seeds", "-m", "seed=0,1", *own) == 0
    capsys.readouterr()
    main(["report", str(tmp_path / "seeds"), "--out", str(tmp_path / "r.html")])
    assert "| mcts | 4 |" in capsys.readouterr().out


NESTED = """
from parser_agent import RewardModel, Score

class Mixed(RewardModel):
    def __init__(self, term):
        self._term = term

    def score(self, state):
        return Score(self._term.value)
"""


def test_a_bench_does_not_resume_after_an_edit_to_a_nested_target(tmp_path):
    (tmp_path / "mixed.py").write_text(NESTED)
    words = ("bench", "--out", "out", *SMALL, "reward._target_=mixed.Mixed", "reward.term={_target_:term.Term}")
    for value, code in ((0.25, 0), (0.5, 2)):
        (tmp_path / "term.py").write_text(f"class Term:\n    value = {value}\n")
        done = run_cli(*words, cwd=tmp_path)
        assert done.returncode == code, done.stderr
    assert "reward.term.code was changed" in done.stderr


def test_the_first_search_leaves_most_of_the_budget_to_later_ones(tmp_path):
    def spent(share):
        result = run(mcts(patience=None, simulations=500), tmp_path, budget=Budget(20, share=share))
        return read_trace(result.trace).of("decision")[0]["fork_steps"]

    assert spent(None) <= 5 < spent(0.75)


def test_calls_to_the_prior_and_the_reward_are_counted(tmp_path):
    result = run(mcts(), tmp_path)
    trace = read_trace(result.trace)
    assert result.judge_calls == len(trace.of("candidates")) + len(trace.of("transition")) + 1


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("--cfg job planner=uct", "exploration:"),
        ("--cfg planner=uct", "exploration:"),
        ("-c hydra", "sweeper:"),
        ("--info", "Config search path"),
        ("-cd conf --info defaults agent=word_rules", "agent/word_rules"),
    ],
)
def test_hydra_s_own_flags_work(tmp_path, words, shown):
    (tmp_path / "conf").mkdir()
    done = run_cli("run", *words.split(), cwd=tmp_path)
    assert (done.returncode, shown in done.stdout, (tmp_path / "outputs").exists()) == (0, True, False), done.stderr


def test_a_replay_changes_the_part_that_the_trace_records(tmp_path, capsys):
    own = ("reward._target_=tests.experiments.own_parts.Noisy", "reward.noise=0.5")
    main(["run", "--out", str(tmp_path), "env.depth=2", "budget.fork_steps=30", *own])
    replay = ["trace", "replay", str(tmp_path), "reward.seed=0"]
    assert main(replay) == 2 and "--import tests.experiments.own_parts" in capsys.readouterr().err
    replay += ["--import", "tests.experiments.own_parts"]
    assert (main(replay), main([*replay, "reward.noise=0.9"])) == (0, 1)


class Flat(RewardModel):
    def __init__(self, value, key):
        self._value, self.key = value, key

    def score(self, state):
        return Score(self._value)


def with_flat(value, **given):
    return AgentRunner(MockBrowserEnv(), agent="heuristic", reward=Flat(value, "hunter2"), **given)


def test_a_bench_from_python_does_not_resume_with_another_argument_of_a_plain_class(tmp_path):
    suite = MockSuite(sites=1, depth=2)
    assert bench_from_python(suite, partial(with_flat, 0.25), tmp_path)["episodes"] == 1
    assert bench_from_python(suite, partial(with_flat, 0.25), tmp_path, seeds=[0, 1])["episodes"] == 2
    with pytest.raises(InputError, match=r"reward\.value was changed"):
        bench_from_python(suite, partial(with_flat, 0.5), tmp_path, seeds=[0, 1, 2])
    assert "hunter2" not in (tmp_path / "bench.json").read_text()
