"""The aligner: a tiny transformer that reads how the words of a goal align with those of a transcript.

A pretrained model gives each word a vector, once. So it learns from a million pairs on a CPU, and reads every move on
offer.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from parser_agent.models.embedder import Embedder
from parser_agent.models.judge_reading import Reader, Reading, Tokens
from parser_agent.support.words import terms

_WORD = re.compile(r"[^\W_]+|[^\w\s]")
_MOST_GOAL_WORDS = 80
_MOST_WORDS = 160
_MOST_MOVES = 8
_FARTHEST = 8
"""Places and distances beyond so many words are not told apart."""
_VECTOR = 384
"""The width of a pretrained word vector."""
_WIDTH = 96
_HEADS = 4
_LAYERS = 3
_GOAL, _LABEL, _VALUE, _HINT, _ROW, _RESULT, _NEW_VALUE, _SAID, _ENDING = _PARTS = range(9)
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
_UNKNOWN_WORDS = 0.15
"""The share of words whose meaning is hidden in training, so that it leans on the alignment and not on its memory."""


class Aligner(Reader):
    def __init__(self) -> None:
        super().__init__()
        self._embed = Embedder()
        self.meaning = nn.Linear(_VECTOR, _WIDTH)
        self.part, self.move, self.shape = (nn.Embedding(count, _WIDTH) for count in (len(_PARTS), _MOST_MOVES, 3))
        self.place = nn.Embedding(_FARTHEST, _WIDTH)
        for table in (self.part, self.move, self.shape, self.place):
            nn.init.normal_(table.weight, std=0.2)
        self.matches = nn.Linear(2 * len(_PARTS) + len(_LIKENESSES) + 4, _WIDTH)
        self.relation = nn.Linear(4, _HEADS, bias=False)
        self.distance = nn.Parameter(torch.zeros(_HEADS, 2 * _FARTHEST + 1))
        with torch.no_grad():  # from the start, one head follows matches and two read the neighbouring words
            self.relation.weight[0, :2] = 3
            self.distance[1, _FARTHEST - 2 : _FARTHEST] = self.distance[2, _FARTHEST + 1 : _FARTHEST + 3] = 3
        self.layers = nn.ModuleList(_Layer() for _ in range(_LAYERS))
        self.norm = nn.LayerNorm(_WIDTH)
        # Saved judges name the head that judges a whole path `line_head`.
        self.line_head, self.token_head = nn.Linear(_WIDTH, 2), nn.Linear(_WIDTH, 3)

    def tokenise(self, pairs: Sequence[tuple[str, str]]) -> list[Tokens]:
        """A word's traits are its part of the text, how many moves follow its own, its shape and its stem."""
        found = []
        for goal, transcript in pairs:
            spans = [word.span() for word in _WORD.finditer(goal)][:_MOST_GOAL_WORDS]
            rows = [("*", _GOAL, 0), *((goal[start:end], _GOAL, 0) for start, end in spans)]
            rows += _words_of(transcript)[len(rows) - _MOST_WORDS :]
            traits = torch.tensor([(part, move, *_shape_and_stem(word)) for word, part, move in rows])
            found.append(Tokens([word.lower() for word, *_ in rows], spans, traits))
        return found

    def forward(self, batch: Sequence[Tokens]) -> Reading:
        device = self.distance.device
        known = {word: at for at, word in enumerate(dict.fromkeys(word for one in batch for word in one.ids))}
        table = torch.from_numpy(self._embed(list(known))).to(device)
        ids = pad_sequence([torch.tensor([known[word] for word in one.ids]) for one in batch], True).to(device)
        part, move, shape, stem = pad_sequence([one.traits for one in batch], True).to(device).unbind(2)
        places = torch.arange(ids.shape[1], device=device)
        present = places < torch.tensor([[len(one.ids)] for one in batch], device=device)
        in_goal = (part == _GOAL) & present
        sides = in_goal[:, :, None] != in_goal[:, None, :]
        across = sides & (stem[:, :, None] != 0) & (stem[:, None, :] != 0)
        same = ((stem[:, :, None] == stem[:, None, :]) & across).float()
        vectors = table[ids]
        alike = (vectors @ vectors.mT * across).maximum(same)
        meanings = self.meaning(table * _VECTOR**0.5 / 2)
        if self.training:
            meanings = meanings * (torch.rand(len(known), 1, device=device) > _UNKNOWN_WORDS)
        hidden = meanings[ids] + self.part(part) + self.move(move) + self.shape(shape)
        hidden = hidden + self.place(places.clamp(max=_FARTHEST - 1)) * in_goal[..., None]
        hidden = hidden + 2 * self.matches(_matches(alike, same, part, move))
        together = ~sides & (move[:, :, None] == move[:, None, :])
        relations = torch.stack((alike, same, sides.float(), together.float()), 3)
        apart = (places[None, :] - places[:, None]).clamp(-_FARTHEST, _FARTHEST) + _FARTHEST
        bias = self.relation(relations).permute(0, 3, 1, 2) + self.distance[:, apart]
        bias = bias.masked_fill(~present[:, None, None, :], -1e4).contiguous()
        for layer in self.layers:
            hidden = layer(hidden, bias)
        hidden = self.norm(hidden)
        met, start, end = self.token_head(hidden).unbind(2)
        done, on_track = self.line_head(hidden[:, 0]).unbind(1)
        return Reading(done, on_track, met, start.masked_fill(~in_goal, -1e4), end.masked_fill(~in_goal, -1e4))


class _Layer(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.asking = nn.Sequential(nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, 3 * _WIDTH))
        self.mixing = nn.Linear(_WIDTH, _WIDTH)
        self.feeding = nn.Sequential(
            nn.LayerNorm(_WIDTH), nn.Linear(_WIDTH, 2 * _WIDTH), nn.ReLU(), nn.Linear(2 * _WIDTH, _WIDTH)
        )

    def forward(self, hidden: Tensor, bias: Tensor) -> Tensor:
        query, key, value = self.asking(hidden).unflatten(2, (3, _HEADS, -1)).permute(2, 0, 3, 1, 4)
        heard = (query * query.shape[-1] ** -0.5 @ key.mT + bias).softmax(3) @ value
        hidden = hidden + self.mixing(heard.transpose(1, 2).flatten(2))
        return hidden + self.feeding(hidden)


def _matches(alike: Tensor, same: Tensor, part: Tensor, move: Tensor) -> Tensor:
    """For each word, its best match in each part of the other text, in the last move, and within a run of matches."""
    columns = part[:, None, :].expand_as(alike)
    blank = alike.new_zeros(*part.shape, len(_PARTS))
    by_part = [blank.scatter_reduce(2, columns, one, "amax") for one in (alike, same)]
    steps = torch.sigmoid(20 * (alike.amax(2, keepdim=True) - alike.new_tensor(_LIKENESSES)))
    last = (move == 0)[:, None, :]
    runs = (same[:, 1:, 1:] * same[:, :-1, :-1]).amax(2)
    others = [
        (alike * last).amax(2),
        (same * last).amax(2),
        *(nn.functional.pad(runs, pad) for pad in ((1, 0), (0, 1))),
    ]
    return torch.cat((*by_part, steps, torch.stack(others, 2)), 2)


def _words_of(transcript: str) -> list[tuple[str, int, int]]:
    """Each with its part, and the number of moves after its own. The marks are those of `transcript.told`."""
    pieces, found = transcript.split(), []
    part, moves_left = _LABEL, pieces.count(">")
    for piece in pieces:
        part = _AFTER_ANY.get(piece, _AFTER_MARK.get((part, piece), part))
        if piece == ">":
            moves_left -= 1
        found += [(word, part, min(moves_left, _MOST_MOVES - 1)) for word in _WORD.findall(piece)]
    return found


@lru_cache(100_000)
def _shape_and_stem(word: str) -> tuple[int, int]:
    """A mark has the stem 0, which matches nothing."""
    stem = min(terms(word), default=word.lower())
    if word[0].isdigit():
        shape = 2
    elif word[0].isupper():
        shape = 1
    else:
        shape = 0
    return shape, hash(stem) if word.isalnum() else 0
