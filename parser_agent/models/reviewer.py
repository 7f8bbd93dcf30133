"""The reviewer: a pretrained model of entailment, adapted to read a path's summary beside the goal."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from parser_agent.models.bert import Pretrained
from parser_agent.models.deberta import MOST_TOKENS, Deberta
from parser_agent.models.judge_reading import Heads, Opinion
from parser_agent.models.runtime import Array
from parser_agent.models.stored_weights import StoredWeights
from parser_agent.support.words import terms

BASE_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
IF_MISSING = "the reviewer's base model", "use agent=heuristic, which needs none"
MOST_GOAL_TOKENS = 96
_MOST_OPTION_TOKENS = 36
_MOST_CHOICE_TOKENS = 110
_WORD = re.compile(r"[^\W_]+")


class ReviewTokens(NamedTuple):
    ids: list[int]
    """The summary's as the premise, and then the goal's as the hypothesis."""
    goal_spans: list[tuple[int, int]]
    """Where each of the goal's tokens stands in it."""
    shared: list[bool]
    """For each token, whether the other text has its word."""
    lines: list[int]
    """For each token, its line of the summary. Each line but the first, which has the number 0, is an option."""


class _Token(NamedTuple):
    number: int
    span: tuple[int, int] = (0, 0)
    is_shared: bool = False
    line: int = 0


class ReviewTokenizer:
    def __init__(self, most_goal_tokens: int = MOST_GOAL_TOKENS) -> None:
        self._most_goal_tokens = most_goal_tokens
        self._tokenizer = Pretrained(BASE_MODEL, *IF_MISSING).tokenizer()
        self._tokenizer.encode_special_tokens = True  # a page's "[SEP]" is plain text
        marks = map(self._tokenizer.token_to_id, ("[CLS]", "[SEP]", "[MASK]"))
        self._first, self._parting, self._bullet = (_Token(number or 0) for number in marks)

    def __call__(self, goal: str, summary: str) -> ReviewTokens:
        """A first line that is too long loses its middle. The caller must leave room for some of it."""
        path, *options = summary.split("\n")
        asked, told, offered = (
            self._read(goal, summary)[: self._most_goal_tokens],
            self._read(path, goal),
            list[_Token](),
        )
        for line, option in enumerate(options, 1):
            own = (self._bullet, *self._read(option, goal)[:_MOST_OPTION_TOKENS])
            offered += (token._replace(line=line) for token in own)
        if (excess := len(asked) + len(told) + len(offered) + 3 - MOST_TOKENS) > 0:
            start = max(0, len(told) - excess) // 2
            del told[start : start + excess]
        tokens = (self._first, *told, *offered, self._parting, *asked, self._parting)
        ids, _, shared, lines = map(list, zip(*tokens, strict=True))
        return ReviewTokens(ids, [token.span for token in asked], shared, lines)

    def fits(self, goal: str, summary: str) -> bool:
        """Whether nothing of either is left out."""
        asked, told = len(self._read(goal, "")), len(self._read(summary, ""))
        return asked <= self._most_goal_tokens and asked + told + 3 <= MOST_TOKENS

    def options_that_fit(self, options: Sequence[str]) -> int:
        """How many of the first ones a choice has room for."""
        lengths = (min(len(self._read(option, "")), _MOST_OPTION_TOKENS) + 1 for option in options)
        return sum(total <= _MOST_CHOICE_TOKENS for total in accumulate(lengths))

    def _read(self, text: str, other: str) -> list[_Token]:
        found, words, is_shared = self._tokenizer.encode(text, add_special_tokens=False), terms(other), set[int]()
        for word in _WORD.finditer(text):
            if terms(word[0]) & words:
                is_shared.update(range(*word.span()))
        # A token's span may begin with the space before it.
        spans = [(min(end, start + text[start:end].startswith(" ")), end) for start, end in found.offsets]
        return [_Token(token, span, span[1] - 1 in is_shared) for token, span in zip(found.ids, spans, strict=True)]


class Reviewer:
    """`weights` are only the adapters' and the heads'."""

    def __init__(self, weights: StoredWeights, most_goal_tokens: int = MOST_GOAL_TOKENS) -> None:
        files = Pretrained(BASE_MODEL, *IF_MISSING)
        self.tokenise, self._heads = ReviewTokenizer(most_goal_tokens), Heads(weights)
        self._deberta, self._shared = Deberta(files.weights() | weights, files.config), weights["shared"]
        self._option_head = weights["option_head.weight"][0]

    def __call__(self, goal: str, summary: str) -> Opinion:
        tokens = self.tokenise(goal, summary)
        hidden = self._hidden(tokens)
        of_the_goal = hidden[-1 - len(tokens.goal_spans) : -1]
        return self._heads(np.concatenate((hidden[:1], of_the_goal)), tokens.goal_spans)

    def choose(self, goal: str, choice: str) -> list[float]:
        """What it adds to the logit of each option's being a right next step."""
        tokens = self.tokenise(goal, choice)
        sums = np.bincount(tokens.lines, np.einsum("tw,w->t", self._hidden(tokens), self._option_head))
        return list(map(float, sums / np.bincount(tokens.lines)))[1:]

    def _hidden(self, tokens: ReviewTokens) -> Array:
        return self._deberta(tokens.ids, np.outer(tokens.shared, self._shared))
