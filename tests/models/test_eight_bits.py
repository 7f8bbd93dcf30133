"""The networks in 8 bits, beside the same weights in torch."""

import random
import subprocess
import sys
from itertools import islice

import numpy as np
import pytest
import torch
from sentence_transformers import SentenceTransformer

from parser_agent.agents.effects.judge import Readers
from parser_agent.agents.effects.training.networks import JudgeNetworks
from parser_agent.agents.effects.training.pairs import Pairs
from parser_agent.agents.effects.training.train import imagined_applications
from parser_agent.models.aligner import Aligner
from parser_agent.models.cross_encoder import BASE_MODEL
from parser_agent.models.embedder import DEFAULT_MODEL, Embedder
from parser_agent.models.hub import with_transformers
from parser_agent.models.judge_file import read_weights
from parser_agent.models.weights_file import JUDGE

TEXTS = ["Turn off the weekly digest", "", "Größe ändern", "leeks " * 400]


@pytest.mark.parametrize("name", ["aligner", "cross_encoder"])
def test_the_judge_says_what_training_s_networks_say(name):
    pairs = [(one.goal, one.transcript) for one in islice(Pairs(imagined_applications()[:3], random.Random(0)), 48)]
    network, quick = (
        getattr(JudgeNetworks(JUDGE.shipped), name),
        getattr(Readers(read_weights(JUDGE.shipped), BASE_MODEL), name),
    )
    with torch.inference_mode():
        reading = network([network.tokenise(*pair) for pair in pairs])
    opinions = [quick(*pair) for pair in pairs]
    for logits, own in (
        (reading.done, [one.done for one in opinions]),
        (reading.on_track, [one.on_track for one in opinions]),
    ):
        assert np.abs(logits.numpy() - own).mean() < 0.05 * logits.numpy().std()
    met = [chance for opinion in opinions for *_, chance in opinion.met]
    trained = [
        chance
        for row, one in zip(reading.met.sigmoid().tolist(), opinions, strict=True)
        for chance in row[1 : len(one.met) + 1]
    ]
    assert np.abs(np.subtract(met, trained)).mean() < 0.02


def test_embeddings_are_the_pretrained_model_s_whatever_is_asked_beside_them():
    model = with_transformers(DEFAULT_MODEL, lambda **where: SentenceTransformer(DEFAULT_MODEL, **where), "it", "")
    vectors = Embedder()(TEXTS)
    assert (vectors * model.encode(TEXTS, normalize_embeddings=True)).sum(1).min() > 0.95
    assert (Embedder()(TEXTS[:1]) == vectors[:1]).all()


def test_judging_loads_no_torch_and_reports_to_nobody(tmp_path):
    program = """
import os, sys
from parser_agent.agents.effects.reviewing_judge import reviewing_judge_of
reviewing_judge_of().assess("Water the leeks.", ["> Water ( Leeks )"])
print("torch" in sys.modules, os.environ["ORT_DISABLE_TELEMETRY"], os.environ["HF_HUB_DISABLE_TELEMETRY"])
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["False", "1", "1"]


def test_a_kept_graph_is_not_used_for_weights_that_have_changed(tmp_path, monkeypatch):
    monkeypatch.setenv("PARSER_AGENT_CACHE", str(tmp_path))
    weights, file, said = dict(read_weights(JUDGE.shipped)), tmp_path / "judge.safetensors", []
    for factor in (1, -1):
        weights["aligner.layers.2.mixing.weight"] *= factor
        JUDGE.save(weights, {}, file)
        said.append(Aligner(read_weights(file).within("aligner."))("Water the leeks.", "> Water ( Leeks )").done)
    assert said[0] != pytest.approx(said[1])
