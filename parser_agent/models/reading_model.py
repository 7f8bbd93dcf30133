"""A pretrained model that answers a question from a passage, or says that the passage does not."""

from functools import lru_cache

from tokenizers import Tokenizer

from parser_agent.models.bert import Pretrained
from parser_agent.models.t5 import T5

MODEL = "google/flan-t5-base"
_LONGEST_PASSAGE = 900
_LONGEST_ANSWER = 32
_NO_ANSWER = "unanswerable"


def prompt_for(passage: str, question: str) -> str:
    """The form in which the model was taught to refuse."""
    request = f'Please answer a question about this article. If the question is unanswerable, say "{_NO_ANSWER}".'
    return f"{passage[:_LONGEST_PASSAGE]}\n\n{request} {question}"


@lru_cache(maxsize=4096)
def answer_from(passage: str, question: str) -> tuple[str, float] | None:
    """The likeliest answer, and the model's probability of it."""
    tokenizer, network = _load()
    tokens, chance = network.generate(tokenizer.encode(prompt_for(passage, question)).ids, _LONGEST_ANSWER)
    text = tokenizer.decode(tokens).strip()
    return None if text in ("", _NO_ANSWER) else (text, chance)


@lru_cache(maxsize=1)
def _load() -> tuple[Tokenizer, T5]:
    files = Pretrained(MODEL, "the reading model", "a goal that asks a question needs it")
    return files.tokenizer(), T5(files.weights(), files.config)
