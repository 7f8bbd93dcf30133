"""The cross-encoder: a small pretrained text model, fine-tuned to read a goal beside a path's transcript."""

import numpy as np

from parser_agent.models.bert import Bert, Pretrained
from parser_agent.models.judge_reading import Heads, Opinion, Tokens
from parser_agent.models.stored_weights import StoredWeights

BASE_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
IF_MISSING = "the judge's base model", "use agent=heuristic, which needs none"
_MOST_TOKENS = 256
_MOST_GOAL_TOKENS = 96


class PairTokenizer:
    def __init__(self, base: str) -> None:
        self._tokenizer = Pretrained(base, *IF_MISSING).tokenizer()
        self._tokenizer.encode_special_tokens = True  # a page's "[SEP]" is plain text
        self._first, self._parting = map(self._tokenizer.token_to_id, ("[CLS]", "[SEP]"))

    def __call__(self, goal: str, transcript: str) -> Tokens:
        """A transcript that is too long loses its start."""
        asked, told = (self._tokenizer.encode(text, add_special_tokens=False) for text in (goal, transcript))
        spans = asked.offsets[:_MOST_GOAL_TOKENS]
        ids = [*asked.ids[: len(spans)], self._parting, *told.ids[len(spans) - _MOST_TOKENS :]]
        return Tokens([self._first, *ids, self._parting], spans)


class CrossEncoder:
    """`weights` lack the base model's embeddings, which training leaves as they are."""

    def __init__(self, weights: StoredWeights, base: str) -> None:
        files = Pretrained(base, *IF_MISSING)
        self._tokenise, self._heads = PairTokenizer(base), Heads(weights)
        self._bert, self._shared = Bert(files.weights() | weights.within("reader."), files.config), weights["shared"]

    def __call__(self, goal: str, transcript: str) -> Opinion:
        tokens = self._tokenise(goal, transcript)
        ids, second = np.array(tokens.ids), len(tokens.goal_spans) + 2
        shared = set(tokens.ids[:second]).intersection(tokens.ids[second:])
        words = self._bert.words[ids]
        words[[token in shared for token in tokens.ids]] += self._shared
        hidden = self._bert(words, (np.arange(len(ids)) >= second).astype(int), rows=second - 1)
        return self._heads(hidden, tokens.goal_spans)
