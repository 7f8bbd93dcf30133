"""The aligner: a tiny transformer that reads how the words of a goal align with those of a transcript.

A pretrained model gives each word a vector, once. So it learns from a million pairs on a CPU, and reads every move on
offer.
"""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from parser_agent.models.embedder import Embedder
from parser_agent.models.judge_reading import Heads, Opinion, Tokens
from parser_agent.models.runtime import Array, Graph, compiled
from parser_agent.models.stored_weights import StoredWeights
from parser_agent.support.words import terms

_WORD = re.compile(r"[^\W_]+|[^\w\s]")
_MOST_GOAL_WORDS = 80
_MOST_WORDS = 160
MOST_MOVES = 8
FARTHEST = 8
"""Places and distances beyond so many words are not told apart."""
VECTOR = 384
"""The width of a pretrained word vector."""
WIDTH = 96
HEADS = 4
LAYERS = 3
_GOAL, _LABEL, _VALUE, _HINT, _ROW, _RESULT, _NEW_VALUE, _SAID, _ENDING = PARTS = range(9)
_AFTER_MARK = {
    (_LABEL, '"'): _VALUE,
    (_VALUE, '"'): _LABEL,
    (_LABEL, "["): _HINT,
    (_HINT, "]"): _LABEL,
    (_LABEL, "("): _ROW,
    (_HINT, "("): _ROW,
    (_RESULT, "="): _NEW_VALUE,
    (_RESULT, ":"): _NEW_VALUE,
    (_RESULT, "said"): _SAID,
    (_RESULT, "shows"): _SAID,
}
_AFTER_ANY = {">": _LABEL, ";": _RESULT, "|": _ENDING}
_LIKENESSES = (0.3, 0.4, 0.5, 0.6, 0.75, 0.9)
MATCHES = 2 * len(PARTS) + len(_LIKENESSES) + 4
RELATIONS = 4
MEANING_SCALE = VECTOR**0.5 / 2
_Word = tuple[str, tuple[int, int, int, int]]
"""In lower case, with its traits."""


class Alignment(NamedTuple):
    """What the network is given of a pair: a row for each word."""

    vectors: Array
    matches: Array
    relations: Array
    """To each other word: their likeness, and whether they share a stem, are in different texts, or in one move."""


class Aligner:
    def __init__(self, weights: StoredWeights) -> None:
        self._weights, self._heads, self._embed = dict(weights), Heads(weights), Embedder()
        shapes: dict[str, tuple[int | str, ...]] = {
            "vectors": ("words", VECTOR),
            "traits": ("words", WIDTH),
            "matches": ("words", MATCHES),
            "relations": ("words", "words", RELATIONS),
            "distances": (HEADS, "words", "words"),
        }
        self._run = compiled(weights, shapes, _network)
        places = np.arange(_MOST_WORDS)
        apart = np.clip(places[None, :] - places[:, None], -FARTHEST, FARTHEST) + FARTHEST
        self._distances = weights["distance"][:, apart]

    def __call__(self, goal: str, transcript: str) -> Opinion:
        tokens, weights = tokenise(goal, transcript), self._weights
        vectors, matches, relations = align(tokens, self._embed)
        part, move, shape, _ = np.array(tokens.traits).T
        traits = weights["part.weight"][part] + weights["move.weight"][move] + weights["shape.weight"][shape]
        # The matches' layer counts twice.
        traits += weights["matches.bias"]
        places = np.arange(1 + len(tokens.goal_spans))
        traits[places] += weights["place.weight"][np.minimum(places, FARTHEST - 1)]
        distances = self._distances[:, : len(traits), : len(traits)]
        hidden = self._run(vectors * MEANING_SCALE, traits, 2 * matches, relations, distances)
        return self._heads(hidden, tokens.goal_spans)


def _network(graph: Graph) -> str:
    hidden = graph.op("Add", graph.linear_in_8_bits("vectors", "meaning"), "traits")
    hidden = graph.op("Add", hidden, graph.linear("matches", "matches"))
    related = graph.op("MatMul", "relations", graph.weight("relation.weight").T)
    bias = graph.op("Add", graph.op("Transpose", related, perm=[0, 3, 1, 2]), "distances")
    for number in range(LAYERS):
        hidden = _layer(graph, hidden, bias, f"layers.{number}")
    return graph.norm(hidden, "norm")


def _layer(graph: Graph, hidden: str, bias: str, name: str) -> str:
    packed = graph.linear_in_8_bits(graph.norm(hidden, f"{name}.asking.0"), f"{name}.asking.1")
    hidden = graph.op("Add", hidden, graph.linear_in_8_bits(graph.attention(packed, HEADS, bias), f"{name}.mixing"))
    widened = graph.linear_in_8_bits(graph.norm(hidden, f"{name}.feeding.0"), f"{name}.feeding.1")
    return graph.op("Add", hidden, graph.linear_in_8_bits(graph.op("Relu", widened), f"{name}.feeding.3"))


def tokenise(goal: str, transcript: str) -> Tokens:
    """A word's traits are its part of the text, how many moves follow its own, its shape and its stem."""
    spans, asked = _goal_words(goal)
    words, traits = zip(*asked, *_words_of(transcript)[len(asked) - _MOST_WORDS :], strict=True)
    return Tokens(words, spans, traits)


@lru_cache(64)
def _goal_words(goal: str) -> tuple[list[tuple[int, int]], list[_Word]]:
    spans = [word.span() for word in _WORD.finditer(goal)][:_MOST_GOAL_WORDS]
    return spans, [_word(text, _GOAL, 0) for text in ("*", *(goal[start:end] for start, end in spans))]


def align(tokens: Tokens, embed: Embedder) -> Alignment:
    vectors, (part, move, _, stem) = embed(tokens.ids), np.array(tokens.traits).T
    goal, told = slice(1 + len(tokens.goal_spans)), slice(1 + len(tokens.goal_spans), None)
    are_words = np.outer(stem[goal] != 0, stem[told] != 0)
    same = (stem[goal, None] == stem[told]) & are_words
    # A plain product would wake the threads of numpy's BLAS, which then spin.
    alike = np.maximum(np.einsum("gv,tv->gt", vectors[goal], vectors[told]) * are_words, same)
    relations = np.zeros((RELATIONS, len(stem), len(stem)), np.float32)
    relations[0, goal, told], relations[1, goal, told], relations[2, goal, told] = alike, same, 1
    relations[:3, told, goal] = relations[:3, goal, told].transpose(0, 2, 1)
    relations[3] = (relations[2] == 0) & (move[:, None] == move)
    return Alignment(vectors, _matches(relations[:2], part, move), relations.transpose(1, 2, 0))


def _matches(alike_and_same: Array, part: Array, move: Array) -> Array:
    """For each word, its best match in each part of the other text, in the last move, and within a run of matches."""
    alike, same = alike_and_same
    by_part = np.stack([alike_and_same[:, part == one].max(1, initial=0) for one in PARTS], 1)
    steps = 1 / (1 + np.exp(-20 * (alike.max(0) - np.array(_LIKENESSES)[:, None])))
    in_the_last_move = alike_and_same[:, move == 0].max(1)
    runs = np.zeros((2, len(part)))
    runs[0, 1:] = runs[1, :-1] = (same[1:, 1:] * same[:-1, :-1]).max(0, initial=0)
    return np.concatenate((*by_part, steps, in_the_last_move, runs), dtype=np.float32).T


def _words_of(transcript: str) -> list[_Word]:
    """The marks are those of `transcript.told`."""
    pieces, found = transcript.split(), list[_Word]()
    part, moves_left = _LABEL, pieces.count(">")
    for piece in pieces:
        if piece == ">":
            moves_left -= 1
        part, words = _piece(part, piece, moves_left)
        found += words
    return found


@lru_cache(100_000)
def _piece(part: int, piece: str, moves_left: int) -> tuple[int, tuple[_Word, ...]]:
    part = _AFTER_ANY.get(piece, _AFTER_MARK.get((part, piece), part))
    return part, tuple(_word(word, part, min(moves_left, MOST_MOVES - 1)) for word in _WORD.findall(piece))


def _word(word: str, part: int, move: int) -> _Word:
    """A mark has the stem 0, which matches nothing."""
    stem = min(terms(word), default=word.lower())
    if word[0].isdigit():
        shape = 2
    elif word[0].isupper():
        shape = 1
    else:
        shape = 0
    return word.lower(), (part, move, shape, hash(stem) if word.isalnum() else 0)
