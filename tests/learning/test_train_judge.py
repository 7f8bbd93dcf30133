import json
import random
from itertools import islice

import pytest

from parser_agent import InputError
from parser_agent.agents.effects.judge import SHIPPED, judge_of
from parser_agent.agents.effects.training.hindsight import load_lines
from parser_agent.agents.effects.training.pairs import Pairs
from parser_agent.agents.effects.training.train import imagined_applications
from tests.support import ROOT, run_cli, saved_states, serve_allotment


def test_imagined_pairs_are_seeded_and_consistent():
    applications = imagined_applications()
    pairs, again = (list(islice(Pairs(applications, random.Random(0)), 3000)) for _ in range(2))
    assert pairs == again
    assert 0.05 < sum(bool(pair.done) for pair in pairs) / len(pairs) < 0.3
    assert not [pair for pair in pairs if pair.done and pair.account.endswith(("| next", "not sent", "dialog open"))]
    assert all(pair.value[1] <= len(pair.goal) for pair in pairs if pair.value)


@pytest.mark.browser
def test_a_site_with_no_tasks_gives_lines_and_a_judge(site, tmp_path):
    serve_allotment(site)
    small = ("judge_training.walks=12", "judge_training.pairs=40")
    done = run_cli("train", "--url", site.url, "--out", tmp_path, "--json", *small)
    assert done.returncode == 0, done.stderr
    assert len(saved_states(site)) == 1
    assert any("; saved alerts" in line.account for line in load_lines(tmp_path / "lines.jsonl"))
    trained, shipped = judge_of(json.loads(done.stdout)["judge"]), judge_of(None)
    assert trained.about["trained_on"] == f"{shipped.about['trained_on']}, {site.url}"
    question = ("Turn off frost warnings.", ["> Alerts > Frost warnings ; now off"])
    assert trained.assess(*question) != shipped.assess(*question)


def test_the_model_card_is_of_the_shipped_judge():
    assert judge_of(None).about["digest"] in (ROOT / "docs" / "judge-card.md").read_text()
    assert SHIPPED.stat().st_size <= 25_000_000


@pytest.mark.parametrize(("content", "message"), [(None, "cannot read the judge"), (b"{}", "is not a judge")])
def test_a_file_that_is_no_judge_is_named(tmp_path, content, message):
    if content:
        (tmp_path / "judge").write_bytes(content)
    with pytest.raises(InputError, match=message):
        judge_of(tmp_path / "judge").assess("Go.", ["nothing"])
