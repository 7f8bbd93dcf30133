import json
import random
from itertools import islice
from math import log
from statistics import fmean

import pytest

from parser_agent import InputError
from parser_agent.agents.effects.reviewing_judge import reviewing_judge_of
from parser_agent.agents.effects.training.hindsight import hindsight_pairs, load_walks
from parser_agent.agents.effects.training.pairs import Pairs
from parser_agent.agents.effects.training.train import imagined_applications
from parser_agent.models.weights_file import JUDGE
from tests.support import ROOT, run_cli, saved_states, serve_allotment


def test_imagined_pairs_are_seeded_and_consistent():
    applications = imagined_applications()
    pairs, again = (list(islice(Pairs(applications, random.Random(0)), 3000)) for _ in range(2))
    assert pairs == again
    assert 0.05 < sum(bool(pair.done) for pair in pairs) / len(pairs) < 0.3
    assert not [pair for pair in pairs if pair.done and pair.transcript.endswith(("| next", "not sent", "dialog open"))]


@pytest.mark.browser
def test_a_site_with_no_tasks_gives_paths_and_a_judge(site, tmp_path):
    serve_allotment(site)
    small = ("judge_training.walks=12", "judge_training.pairs=40")
    done = run_cli("train", "--url", site.url, "--out", tmp_path, "--json", *small)
    assert done.returncode == 0, done.stderr
    assert len(saved_states(site)) == 1
    walks = load_walks(tmp_path / "lines.jsonl")
    assert any("; saved alerts" in walk.transcript for walk in walks)
    trained, shipped = reviewing_judge_of(json.loads(done.stdout)["judge"]), reviewing_judge_of()
    assert trained.about["trained_on"] == f"{shipped.about['trained_on']}, {site.url}"
    pairs = [pair for pair in hindsight_pairs(walks, random.Random(1)) if pair.done is not None]
    assert loss(trained, pairs) < loss(shipped, pairs)


def loss(judge, pairs):
    chances = (judge.assess(pair.goal, [pair.transcript])[0].done for pair in pairs)
    return -fmean(log(chance if pair.done else 1 - chance) for pair, chance in zip(pairs, chances, strict=True))


def test_the_shipped_judge_tells_right_paths_from_near_misses_on_applications_held_out_of_its_fit():
    held_out, judge = imagined_applications()[::16], reviewing_judge_of()
    pairs = [pair for pair in islice(Pairs(held_out, random.Random(0)), 900) if pair.done is not None]
    accepted = {True: [], False: []}
    for pair in pairs:
        accepted[pair.done].append(judge.assess(pair.goal, [pair.transcript])[0].done >= 0.5)
    assert min(map(len, accepted.values())) > 80
    assert fmean(accepted[True]) > 0.7 and fmean(accepted[False]) < 0.1


def test_the_model_card_is_of_the_shipped_judge():
    assert reviewing_judge_of().about["digest"] in (ROOT / "docs" / "models.md").read_text()
    assert JUDGE.shipped.stat().st_size <= 25_000_000


@pytest.mark.parametrize(("content", "message"), [(None, "cannot read the judge"), (b"{}", "is not a judge")])
def test_a_file_that_is_no_judge_is_named(tmp_path, content, message):
    if content:
        (tmp_path / "judge").write_bytes(content)
    with pytest.raises(InputError, match=message):
        reviewing_judge_of(tmp_path / "judge").assess("Go.", ["nothing"])
