"""The reading model in NumPy, beside the same weights in transformers."""

import pytest
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from parser_agent.models.hub import with_transformers
from parser_agent.models.reading_model import MODEL, answer_from, prompt_for

pytestmark = pytest.mark.slow
ORDERS = " ".join(f"Order {number} was placed by user{number}@example.org." for number in range(1, 20))


def test_it_answers_as_transformers_does():
    def load(**where):
        return AutoTokenizer.from_pretrained(MODEL, **where), AutoModelForSeq2SeqLM.from_pretrained(MODEL, **where)

    tokenizer, network = with_transformers(MODEL, load, "the model", "")
    for passage, question in [(ORDERS, "Who placed order 3?"), ("Bäckerei Müller. Tel: +49 30 12.", "Which number?")]:
        given = tokenizer(prompt_for(passage, question), return_tensors="pt")
        made = network.generate(**given, max_new_tokens=32, output_scores=True, return_dict_in_generate=True)
        chance = network.compute_transition_scores(made.sequences, made.scores, normalize_logits=True).sum().exp()
        text = tokenizer.decode(made.sequences[0], skip_special_tokens=True).strip()
        assert answer_from(passage, question) == (text, pytest.approx(float(chance), abs=2e-3))


def test_it_says_when_the_passage_has_no_answer():
    assert answer_from("Copper kettle, £24.99, In stock.", "Who is the author?") is None
