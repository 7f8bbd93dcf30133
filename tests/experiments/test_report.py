import json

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


def save(folder, results):
    folder.mkdir()
    (folder / "results.jsonl").write_text("".join(json.dumps(row) + "\n" for row in results))
    return str(folder)


def test_more_seeds_of_the_same_tasks_do_not_narrow_the_interval():
    few, many = (statistics.success(rows({f"t{n}": [n < 5] * seeds for n in range(10)})) for seeds in (1, 50))
    assert few[:2] == many[:2] == (0.5, (0.2, 0.8))


def test_a_difference_is_paired_on_shared_episodes():
    first, second = (
        rows({"a": [True, True], "b": [True], "c": [False]}),
        rows({"a": [False], "b": [False], "d": [True]}),
    )
    assert statistics.difference(first, second) == (1.0, (1.0, 1.0), 2)


def test_an_unchecked_episode_is_neither_won_nor_lost():
    assert statistics.success(rows({"a": [True], "b": [None]})).mean == 1.0


def test_access_levels_are_never_pooled(tmp_path, capsys):
    mixed = rows({"a": [True]}, "oracle") + rows({"b": [False]}, "none")
    assert "success" not in statistics.summarise(mixed)
    assert main(["report", save(tmp_path / "run", mixed), "--out", str(tmp_path / "r.html")]) == 0
    unaided, oracle = capsys.readouterr().out.split("## Access")[1:]
    assert ("| 1 | 0.0 |" in unaided, "| 1 | 100.0 |" in oracle) == (True, True)


def test_the_report_has_plots_and_links_and_keeps_names_as_text(tmp_path):
    first = save(tmp_path / "one", rows({"<img src=x>|": [True], "b": [False]}))
    assert main(["report", first, save(tmp_path / "two", rows({"b": [True]})), "--out", str(tmp_path / "r.html")]) == 0
    html, markdown = ((tmp_path / f"r.{ending}").read_text() for ending in ("html", "md"))
    assert ("<svg" in html, 'href="one/t.jsonl"' in html, "<img" in html) == (True, True, False)
    assert r"| \<img src=x\>\| | [✓0](one/t.jsonl) |" in markdown
    assert "| lookahead | 1 | -100.0 |" in markdown


@pytest.mark.parametrize(("content", "message"), [(None, "no results.jsonl"), ([{"format": 9}], "upgrade")])
def test_what_is_no_result_is_refused(tmp_path, capsys, content, message):
    folder = save(tmp_path / "run", [rows({"a": [True]})[0] | content[0]]) if content else str(tmp_path)
    assert main(["report", folder]) == 2
    assert message in capsys.readouterr().err
