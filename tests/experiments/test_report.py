import csv
import json
import re

import numpy as np
import pytest

from parser_agent.experiments import statistics
from parser_agent.main import main


def rows(outcomes, access="lookahead"):
    """`outcomes` maps a task to its seeds' successes."""
    costs = dict.fromkeys(("steps", "fork_steps", "seconds", "tokens", "restores", "divergences"), 1)
    return [
        {"task": task, "seed": seed, "success": won, "access": access, "stop_reason": "stopped", "trace": "t.jsonl"}
        | costs
        for task, seeds in outcomes.items()
        for seed, won in enumerate(seeds)
    ]


def save(folder, results, fork_steps=None, **overrides):
    folder.mkdir(parents=True)
    if overrides:
        settings = {"suite": "MockSuite", "budget": {"fork_steps": fork_steps}, "parts": {"planner": overrides}}
        (folder / "bench.json").write_text(json.dumps({"settings": settings, "overrides": overrides, "episodes": {}}))
    (folder / "results.jsonl").write_text("".join(json.dumps(row) + "\n" for row in results))
    return str(folder)


def test_more_seeds_of_the_same_tasks_do_not_narrow_the_interval():
    few, many = (statistics.success(rows({f"t{n}": [n < 5] * seeds for n in range(10)})) for seeds in (1, 50))
    assert few[:2] == many[:2] == (0.5, (0.1871, 0.8129))


def test_three_of_three_is_not_certainty():
    won, lost = (rows({task: [outcome] for task in "abc"}) for outcome in (True, False))
    assert statistics.success(won).interval == (0.2924, 1.0)
    assert statistics.difference(won, lost).interval[0] < 0


@pytest.mark.parametrize(("tasks", "seeds"), [(3, 1), (5, 5), (20, 1), (20, 5), (100, 3)])
@pytest.mark.parametrize(("rate", "other_rate"), [(0.5, 0.5), (0.95, 0.8), (0.03, 0.03), (0.8, 0.2)])
def test_intervals_hold_the_truth_as_often_as_they_claim(tasks, seeds, rate, other_rate):
    rng, trials, held = np.random.default_rng(0), 300, np.zeros(2)

    def drawn(mean):
        chances = rng.beta(2 * mean, 2 * (1 - mean), tasks)
        return rows(dict(enumerate((rng.random((tasks, seeds)) < chances[:, None]).tolist())))

    for _ in range(trials):
        first, second = drawn(rate), drawn(other_rate)
        found = ((statistics.success(first), rate), (statistics.difference(first, second), rate - other_rate))
        held += [estimate.interval[0] <= truth <= estimate.interval[1] for estimate, truth in found]
    assert min(held) / trials >= 0.92


def test_a_difference_is_paired_on_shared_episodes():
    first, second = (
        rows({"a": [True, True], "b": [True], "c": [False]}),
        rows({"a": [False], "b": [False], "d": [True]}),
    )
    assert statistics.difference(first, second) == (1.0, (-1.0, 1.0), 2)


def test_an_unchecked_episode_is_neither_won_nor_lost():
    assert statistics.success(rows({"a": [True], "b": [None]})).mean == 1.0


def test_access_levels_are_never_pooled(tmp_path, capsys):
    mixed = rows({"a": [True]}, "oracle") + rows({"b": [False]}, "none")
    assert "success" not in statistics.summarise(mixed)
    assert main(["report", save(tmp_path / "run", mixed), "--out", str(tmp_path / "r.html")]) == 0
    unaided, oracle = sorted(capsys.readouterr().out.split(": runs in which ")[1:])
    assert unaided.startswith("nothing was tried in forks (access: none)")
    assert oracle.startswith("the search saw the task's check (access: oracle)")
    assert ("| 1 | 0.0 |" in unaided, "| 1 | 100.0 |" in oracle) == (True, True)


def test_the_report_has_plots_and_links_and_keeps_names_as_text(tmp_path):
    first = save(tmp_path / "one", rows({"<img src=x>|": [True], "b": [False]}))
    assert main(["report", first, save(tmp_path / "two", rows({"b": [True]})), "--out", str(tmp_path / "r.html")]) == 0
    html, markdown = ((tmp_path / f"r.{ending}").read_text() for ending in ("html", "md"))
    assert ("<svg" in html, 'href="one/t.jsonl"' in html, "<img" in html) == (True, True, False)
    assert r"| \<img src=x\>\| | [✓0](one/t.jsonl) |" in markdown
    assert "| two | lookahead | +100.0 |" in markdown


@pytest.fixture
def study(tmp_path):
    """Agents by budgets, with one agent's seeds in two folders."""
    for planner, solved in (("mcts", 8), ("uct", 4)):
        for budget in (100, 20):
            outcomes = {f"t{n}": [n < solved + (budget > 20)] for n in range(10)}
            save(tmp_path / "all" / f"{planner}{budget}", rows(outcomes), budget, planner=planner)
    again = [row | {"seed": 1} for row in rows({f"t{n}": [n < 6] for n in range(10)})]
    save(tmp_path / "all" / "again", again, 20, planner="mcts")
    save(tmp_path / "all" / "0", rows({f"t{n}": [n < 2] for n in range(10)}, "none"), 3000, planner="greedy")
    return ["report", str(tmp_path / "all"), "--out", str(tmp_path / "r.html")]


def test_it_opens_with_agents_by_budgets_and_then_leads_over_one_baseline(study, capsys):
    assert main(study) == 0
    success, leads = (re.sub(r" \(.*?\)", "", one).split("\n")[4:] for one in capsys.readouterr().out.split("## ")[1:3])
    assert [success[0], *success[2:5]] == [
        "| agent | access | 20 fork steps | 100 fork steps |",
        "| greedy | none | 20.0 | 20.0 |",
        "| mcts | lookahead | **70.0** | **90.0** |",
        "| uct | lookahead | 40.0 | 50.0 |",
    ]
    assert leads[2:4] == ["| mcts | lookahead | **+60.0** | **+70.0** |", "| uct | lookahead | +20.0 | +30.0 |"]
    assert main([*study, "--baseline", "uct"]) == 0
    assert "| mcts | lookahead | +40.0 (" in capsys.readouterr().out
    assert main([*study, "--baseline", "nobody"]) == 2


def test_figures_and_tables_are_saved_and_a_name_stays_text_in_each(study, tmp_path):
    name = r"=1+1 & 50%_\input{x} $a$ <b>"
    assert main([*study, "--name", str(tmp_path / "all" / "0"), name]) == 0
    files = tmp_path / "r-files"
    assert (files / "1-mock.pdf").read_bytes().startswith(b"%PDF") and "<b>" not in (files / "1-mock.svg").read_text()
    with (files / "1-mock-success.csv").open(newline="") as file:
        header, first, *_ = csv.reader(file)
    assert (header[2:4], first[:4]) == (["20 fork steps", "20 fork steps, low"], [f"'{name}", "none", "20.0", "2.52"])
    latex = (files / "1-mock-success.tex").read_text()
    assert (
        r"=1+1 \& 50\%\_\textbackslash{}input\{x\} \$a\$ \textless{}b\textgreater{}" in latex
        and r"\textbf{70.0" in latex
    )


def test_a_bench_that_lacks_tasks_is_named_and_is_not_the_best(study, tmp_path, capsys):
    save(tmp_path / "all" / "cut", rows({"t0": [True], "t1": [True]}), 20, planner="puct")
    assert main(study) == 0
    shown = capsys.readouterr().out
    assert "some episodes of the 10 tasks, and are never bold: puct, 20 fork steps (2)" in shown
    assert "| mcts | lookahead | **70.0" in shown and "| puct | lookahead | 100.0" in shown
    assert (tmp_path / "r-files" / "1-mock.svg").read_text().count("missing") == 1


def own_planner(folder, fork_steps, code, share, **overrides):
    save(folder, rows({"a": [False]}))
    settings = {"budget": {"fork_steps": fork_steps}, "parts": {"planner": {"class": "Own", "settings": {"k": share}}}}
    setup = {"settings": settings, "contents": {"planner.code": code}, "overrides": {"planner": "own", **overrides}}
    (folder / "bench.json").write_text(json.dumps(setup | {"episodes": {}}))


def test_an_agent_s_name_follows_its_code_and_settings_and_not_its_command(tmp_path, capsys):
    own_planner(tmp_path / "plain", 30, "old", 1)
    own_planner(tmp_path / "spelt", 60, "old", 1, **{"planner.k": "1"})
    own_planner(tmp_path / "edited", 30, "new", 2, **{"planner.k": "2"})
    assert main(["report", str(tmp_path), "--out", str(tmp_path / "r.html")]) == 0
    assert capsys.readouterr().out.split("## ")[1].strip().split("\n")[6:] == [
        "| own planner.k=1 planner.code=old | lookahead | 0.0 | 0.0 |",
        "| own planner.k=2 planner.code=new | lookahead | 0.0 | - |",
    ]


def test_the_first_table_says_which_runs_broke(study, tmp_path, capsys):
    crashed = [row | {"stop_reason": "crashed"} for row in rows({f"t{n}": [False] for n in range(10)})]
    save(tmp_path / "all" / "bad", crashed, 20, planner="puct")
    assert main(study) == 0
    assert "count as failures: puct, 20 fork steps (10)" in capsys.readouterr().out


def test_suites_stand_side_by_side_and_a_task_file_s_has_its_name(tmp_path):
    for name, path in (("a", "'/shop/tasks.yaml'"), ("b", "/any/billing.yaml")):
        setup = {"settings": {"suite": "FileSuite"}, "overrides": {"suite.path": path}, "episodes": {}}
        save(tmp_path / name, rows({f"{name}1": [True], f"{name}2": [False]}))
        (tmp_path / name / "bench.json").write_text(json.dumps(setup))
    assert main(["report", str(tmp_path), "--out", str(tmp_path / "r.html")]) == 0
    figure = (tmp_path / "r-files" / "suites.svg").read_text()
    assert "shop, 2 tasks" in figure and "billing, 2 tasks" in figure


@pytest.mark.parametrize(("content", "message"), [(None, "no results.jsonl"), ([{"format": 9}], "upgrade")])
def test_what_is_no_result_is_refused(tmp_path, capsys, content, message):
    folder = save(tmp_path / "run", [rows({"a": [True]})[0] | content[0]]) if content else str(tmp_path)
    assert main(["report", folder]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(("tasks", "seeds"), [(20, 3), (10, 5), (60, 2), (20, 1)])
@pytest.mark.parametrize("spread", [True, False])
def test_a_first_win_never_lowers_the_upper_bound(tasks, seeds, spread):
    def upper(wins):
        place = (lambda task, seed: seed * tasks + task) if spread else (lambda task, seed: task * seeds + seed)
        outcomes = {task: [place(task, seed) < wins for seed in range(seeds)] for task in range(tasks)}
        return statistics.success(rows(outcomes)).interval[1]

    assert all(upper(wins) > upper(0) for wins in range(1, 6))


def test_a_bench_that_lacks_seeds_is_not_the_best(tmp_path, capsys):
    save(tmp_path / "all" / "cut", rows({f"t{n}": [True] * 3 for n in range(20)})[:-2], 20, planner="uct")
    for planner, solved in (("mcts", 19), ("puct", 2)):
        save(tmp_path / "all" / planner, rows({f"t{n}": [n < solved] * 3 for n in range(20)}), 20, planner=planner)
    assert main(["report", str(tmp_path / "all"), "--out", str(tmp_path / "r.html")]) == 0
    shown = capsys.readouterr().out
    assert "| uct | lookahead | 100.0" in shown and "| mcts | lookahead | **95.0" in shown
    assert "| - | mcts (lookahead) | puct (lookahead) | **+85.0" in shown


@pytest.mark.parametrize(("missed", "is_compared"), [(1, True), (17, False)])
def test_agents_are_not_compared_where_misses_could_decide(tmp_path, capsys, missed, is_compared):
    save(tmp_path / "all" / "a", rows({f"t{n}": [n < 18] for n in range(20)}), 20, planner="mcts")
    losing = [
        row | {"miss_share": 0.1 * (at < missed)} for at, row in enumerate(rows({f"t{n}": [False] for n in range(20)}))
    ]
    save(tmp_path / "all" / "b", losing, 20, planner="uct")
    assert main(["report", str(tmp_path / "all"), "--out", str(tmp_path / "r.html"), "--baseline", "uct"]) == 0
    shown = capsys.readouterr().out
    assert ("**+90.0" in shown, "misses could decide it" in shown) == (is_compared, not is_compared)
    assert f"uct ({missed})" in shown


def test_the_best_has_no_sure_lead_while_a_third_s_misses_could_decide(tmp_path, capsys):
    for planner, solved, missed in (("mcts", 36, 0), ("puct", 12, 0), ("uct", 0, 0.5)):
        results = [row | {"miss_share": missed} for row in rows({f"t{n}": [n < solved] for n in range(60)})]
        save(tmp_path / "all" / planner, results, 20, planner=planner)
    assert main(["report", str(tmp_path / "all"), "--out", str(tmp_path / "r.html")]) == 0
    assert "| mcts (lookahead) | puct (lookahead) | not compared" in capsys.readouterr().out


def test_a_bench_that_was_cut_at_a_seed_s_end_is_not_the_best(tmp_path, capsys):
    save(tmp_path / "all" / "cut", rows({f"t{n}": [True] for n in range(20)}), 20, planner="uct")
    setup = tmp_path / "all" / "cut" / "bench.json"
    setup.write_text(json.dumps(json.loads(setup.read_text()) | {"episodes": dict.fromkeys(range(60), "")}))
    save(tmp_path / "all" / "whole", rows({f"t{n}": [n < 10] * 3 for n in range(20)}), 20, planner="mcts")
    assert main(["report", str(tmp_path / "all"), "--out", str(tmp_path / "r.html")]) == 0
    shown = capsys.readouterr().out
    assert "| uct | lookahead | 100.0" in shown and "never bold: uct (20)" in shown


def test_a_second_factor_gets_its_own_comparisons_and_a_plot(tmp_path, capsys):
    noisy = ["reward._target_=tests.experiments.own_parts.Noisy", "reward.noise=0,0.5", "planner=mcts,greedy"]
    assert main(["bench", "--out", str(tmp_path / "all"), "-m", "suite.sites=2", "suite.depth=2", *noisy]) == 0
    words = ["report", str(tmp_path / "all"), "--out", str(tmp_path / "r.html"), "--by"]
    capsys.readouterr()
    assert main([*words, "reward.noise"]) == 0
    shown = capsys.readouterr().out
    assert re.findall("## (.*): lead over (.*),", shown) == [(f"Mock, reward.noise={n}", "greedy") for n in (0, 0.5)]
    plot = (tmp_path / "r-files" / "1-mock-by-reward-noise.svg").read_text()
    assert set(re.findall("stroke: (#[0-9a-f]{6})", plot)) - {"#b0b0b0"} == {"#0072b2", "#000000"}
    assert main([*words, "reward.nose"]) == 2 and "set in none" in capsys.readouterr().err
    assert main([*words, "planner"]) == 2 and "takes a second factor" in capsys.readouterr().err
