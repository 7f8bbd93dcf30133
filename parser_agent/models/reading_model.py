"""A pretrained model that answers a question from a passage, or says that the passage does not."""

import logging
from functools import lru_cache
from typing import Any

from parser_agent.models.hub import with_transformers

MODEL = "google/flan-t5-base"
_LONGEST_PASSAGE = 900
_LONGEST_ANSWER = 32
_NO_ANSWER = "unanswerable"


@lru_cache(maxsize=4096)
def answer_from(passage: str, question: str) -> tuple[str, float] | None:
    """The likeliest answer, and the model's probability of it."""
    import torch

    tokenizer, network = _load()
    # The form in which the model was taught to refuse.
    request = f'Please answer a question about this article. If the question is unanswerable, say "{_NO_ANSWER}".'
    given = tokenizer(f"{passage[:_LONGEST_PASSAGE]}\n\n{request} {question}", return_tensors="pt", verbose=False)
    with torch.inference_mode():
        made = network.generate(
            **given, max_new_tokens=_LONGEST_ANSWER, output_scores=True, return_dict_in_generate=True
        )
        chance = network.compute_transition_scores(made.sequences, made.scores, normalize_logits=True).sum().exp()
    text = tokenizer.decode(made.sequences[0], skip_special_tokens=True).strip()
    return None if text in ("", _NO_ANSWER) else (text, float(chance))


@lru_cache(maxsize=1)
def _load() -> tuple[Any, Any]:
    def load(**where: object) -> tuple[Any, Any]:
        from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

        # The model's config says to tie two weights that differ. Transformers rightly does not, and warns each time.
        logging.getLogger("transformers.modeling_utils").addFilter(lambda record: "tied weights" not in str(record.msg))
        network = AutoModelForSeq2SeqLM.from_pretrained(MODEL, **where)
        return AutoTokenizer.from_pretrained(MODEL, **where), network.eval()

    return with_transformers(MODEL, load, "the reading model", "a goal that asks a question needs it")
