"""The reviewer: what it is told of a path, how it runs, and how it learns."""

import json
import random
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import torch
from transformers import AutoModel

from parser_agent import InputError, read_trace
from parser_agent.agents.effects.reviewing_judge import reviewing_judge_of
from parser_agent.agents.effects.training import reviewer_network
from parser_agent.agents.effects.training.lessons import Lesson
from parser_agent.agents.effects.training.ranking import choice_pairs
from parser_agent.agents.effects.training.reviewer_network import ReviewerNetwork
from parser_agent.agents.effects.training.reviews import reviewed_pairs, whole_reviews
from parser_agent.agents.effects.training.tour_workers import TourWorkers
from parser_agent.agents.effects.training.tours import load_tour
from parser_agent.agents.effects.training.train_reviewer import Material, calibration_of
from parser_agent.core.site_map import Move
from parser_agent.dom_encoder.summary import summary_moves
from parser_agent.dom_encoder.summary_text import summarised
from parser_agent.models.deberta import MOST_TOKENS
from parser_agent.models.reviewer import BASE_MODEL, ReviewTokenizer
from parser_agent.models.stored_weights import StoredWeights
from parser_agent.models.weights_file import JUDGE, REVIEWER
from tests.agents.effects.test_demonstrations import LEND, LENDING, RETURN, shed, toured, written  # noqa: F401
from tests.agents.effects.test_rounds import task_file, tracker  # noqa: F401
from tests.support import ROOT, run_cli

GOAL = 'Lend the "Hedge trimmer" to Ines.'
SUMMARY = 'New loan > type "Hedge trimmer" in Tool > type "Ines" in Borrower > Lend; sent lend: tool, borrower'


def summary_of(browser, site, folder, *steps):
    steps = [dict(zip(("action", "target", "value"), step, strict=False)) for step in steps]
    tour, _ = toured(browser, site, folder, {"name": "path", "steps": steps, "goals": [GOAL]})
    return summarised(GOAL, summary_moves(tour.shown[0].end))


def test_a_summary_tells_a_form_s_changes_in_the_page_s_order_with_what_it_held_before(browser, site, tmp_path):
    site.routes = {"/": LENDING.replace("name=borrower", "name=borrower value=Omar")}
    assert (
        summary_of(browser, site, tmp_path, ("select", "Shed", "East"), ("type", "Borrower", "Ines"), ("click", "Lend"))
        == 'type "Ines" in Borrower; was Omar > choose "East" in Shed; was North > Lend; sent lend: borrower, shed'
    )


def test_a_summary_tells_of_an_entry_that_the_write_lacks(browser, site, tmp_path):
    site.routes = {"/": f"<form method=post action=/note><label>Remark <input name=remark></label></form>{LENDING}"}
    summary = summary_of(browser, site, tmp_path, ("type", "Remark", "Ines"), ("click", "Lend"))
    assert summary == 'type "Ines" in Remark; not saved > Lend; sent lend: shed = North'


def test_a_far_cell_of_a_row_is_told_only_for_a_goal_that_has_its_words():
    move = Move("", "Return", "Ladder | North shed | since May | borrowed by Ines | heavy", results=("sent return",))
    assert summarised("Ines is back.", [move]) == "Return (Ladder, North shed, borrowed by Ines); sent return"
    assert summarised("Omar is back.", [move]) == "Return (Ladder, North shed); sent return"


def test_the_longest_goal_path_and_choice_fit_together():
    tokenise, options = ReviewTokenizer(), ["Return (a very long ladder) " * count for count in range(1, 20)]
    fitting = tokenise.options_that_fit(options)
    tokens = tokenise("word " * 500, "\n".join(["step > " * 500, *options[:fitting]]))
    assert tokenise.fits(GOAL, SUMMARY) and not tokenise.fits(GOAL, SUMMARY * 9) and not tokenise.fits(GOAL * 9, "")
    assert len(tokens.ids) == MOST_TOKENS and 0 < max(tokens.lines) == fitting < len(options)


def test_with_no_adapters_it_is_its_base_model():
    network = ReviewerNetwork({})
    batch = [network.tokenise(GOAL, SUMMARY * 7), network.tokenise(GOAL, SUMMARY)]
    base = AutoModel.from_pretrained(BASE_MODEL)
    with torch.no_grad():
        theirs = [network.line_head(base(torch.tensor([one.ids])).last_hidden_state[0, 0])[0] for one in batch]
        assert network(batch).done.tolist() == pytest.approx(list(map(float, theirs)), abs=1e-3)


def test_in_8_bits_it_reads_as_it_was_trained():
    """Logits span about 15, and rounding moves one in a hundred by more than 1.4."""
    network = ReviewerNetwork(StoredWeights.of(REVIEWER.shipped).within("reviewer."))
    reviewer, choice = reviewing_judge_of().reviewer, "First:\nNew loan\nReturn (Ladder)\nHelp"
    texts = [SUMMARY, SUMMARY.replace("Ines", "Omar"), "Return (Ladder); sent return", choice]
    with torch.no_grad():
        reading = network([network.tokenise(GOAL, text) for text in texts])
    assert [reviewer(GOAL, text).done for text in texts[:3]] == pytest.approx(reading.done[:3].tolist(), abs=1.5)
    assert reviewer.choose(GOAL, choice) == pytest.approx(reading.options[3].tolist(), abs=0.8)


def test_only_the_demonstrated_entries_meet_a_goal(browser, shed, tmp_path):  # noqa: F811
    shown, (goal,) = toured(browser, shed, tmp_path, LEND, RETURN)[0].shown, LEND["goals"]
    pairs = [pair for seed in range(40) for pair in reviewed_pairs(shown, random.Random(seed)) if pair.goal == goal]
    entries = '"Pressure washer" in Tool >', '"Ines Duarte" in Borrower >', '"South" in Shed', '"2031-03-14" in Due >'
    right, wrong = ({pair.transcript for pair in pairs if pair.done is done} for done in (True, False))
    assert all(entry in summary for summary in right for entry in entries)
    assert right and len(wrong) > 10 and right.isdisjoint(wrong)


def test_calibration_finds_the_line_that_made_the_labels():
    rng = np.random.default_rng(0)
    logits = rng.normal(-2, 4, 4000)
    labels = rng.random(4000) < 1 / (1 + np.exp(-(0.5 * logits + 1)))
    assert calibration_of(list(zip(logits, labels, strict=True))) == pytest.approx((0.5, 1), abs=0.15)


def margin(reviewer, pairs):
    read = reviewing_judge_of(None, reviewer).reviewer
    return sum(read(pair.goal, pair.transcript).done * (1 if pair.done else -1) for pair in pairs)


@pytest.mark.browser
def test_it_learns_from_demonstrations_and_anew_from_their_tour(shed, tmp_path):  # noqa: F811
    words = ("--reviewer", "--demonstrations", written(tmp_path, LEND, RETURN), "--url", shed.url)
    done = run_cli("train", *words, "--out", tmp_path / "on", "--json")
    assert done.returncode == 0, done.stderr
    about, pairs = json.loads(done.stdout), list(whole_reviews(load_tour(tmp_path / "on/shed.tour").shown))
    assert about["trained_on"].endswith(", shed") and shed.writes == []
    assert margin(about["reviewer"], pairs) > margin(None, pairs)
    requests = len(shed.seen)
    words = ("--reviewer", "--from-base", "--demonstrations", tmp_path / "on", "judge_training.held_out=[shed/return]")
    done = run_cli("train", *words, "--out", tmp_path / "anew", "--json")
    assert done.returncode == 0, done.stderr
    about = json.loads(done.stdout)
    assert (about["trained_on"], len(shed.seen)) == ("shed", requests) and "right step first" in about["held_out"]
    assert "relevance" in REVIEWER.about(tmp_path / "anew/reviewer.safetensors")["cues"]


@pytest.mark.browser
def test_rounds_search_with_the_reviewer_that_they_have_trained(tracker, tmp_path):  # noqa: F811
    words = ("--tasks", task_file(tracker), "--out", tmp_path / "out", "--json", "--yes", "budget.fork_steps=20")
    done = run_cli("train", "--reviewer", "--rounds", "1", *words, "judge_training.held_out=[carpentry]")
    assert done.returncode == 0, done.stderr
    digests = [
        REVIEWER.about(file)["digest"] for file in (REVIEWER.shipped, tmp_path / "out/round-1/reviewer.safetensors")
    ]
    assert [entry["judge"] for entry in json.loads(done.stdout)["rounds"]] == digests and tracker.closed == []
    assert digests[1] in read_trace(tmp_path / "out/round-1/search/episodes/plumbing/0").result.trained_on


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "cannot read the reviewer"), (b"{}", "is not a reviewer"), (JUDGE.shipped, "is not a reviewer")],
)
def test_a_file_that_is_no_reviewer_is_named(tmp_path, content, message):
    if content:
        (tmp_path / "mine").write_bytes(content if isinstance(content, bytes) else content.read_bytes())
    with pytest.raises(InputError, match=message):
        reviewing_judge_of(None, tmp_path / "mine").prepare()


def test_the_model_card_is_of_the_shipped_weights():
    assert REVIEWER.about(REVIEWER.shipped)["digest"] in (ROOT / "docs" / "models.md").read_text()
    assert sum(file.stat().st_size for file in (ROOT / "parser_agent").rglob("*.safetensors")) <= 50_000_000


def test_two_workers_give_the_pairs_that_one_does(browser, shed, tmp_path):  # noqa: F811
    tour, ranker = toured(browser, shed, tmp_path, LEND, RETURN)[0], reviewing_judge_of().ranker
    tours, work = [replace(tour, application="barn", shown=tour.shown[1:]), tour], partial(choice_pairs, ranker, 1)
    alone, shared = (TourWorkers(JUDGE.shipped, 0, count).map(work, tours, REVIEWER.shipped, "") for count in (1, 2))
    assert alone == shared and len(alone[0]) > len(alone[1]) > 0


def test_the_adapters_learn_where_norms_run_in_32_bits(monkeypatch):
    """As under a GPU's autocast. A CPU's leaves them in 16."""
    monkeypatch.setattr(reviewer_network, "layer_norm", lambda *given: torch.layer_norm(*given).float())
    network = ReviewerNetwork({})
    with torch.autocast("cpu", torch.bfloat16):
        reading = network([network.tokenise(GOAL, SUMMARY)])
    reading.done.sum().backward()
    assert network.layers[-1].asking.up.grad.abs().sum() > 0


def test_a_check_that_holds_before_any_step_demonstrates_nothing(browser, shed, tmp_path):  # noqa: F811
    start = toured(browser, shed, tmp_path, RETURN)[0].shown[0].end.previous
    lesson = Lesson("shed", "stay", "Stay here.", False, False, verdicts={(): True}, ends={(): start})
    lesson.label_like(start)
    assert lesson.right_paths() == [()] and Material(lessons=[lesson]).all_tours() == []
