"""The policy and value network."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from parser_agent.baselines.learned.inputs import Inputs

_WORD = 32
"""The width of a word's vector."""
_TOKEN = 32
"""The width of a goal's word, read with its neighbours."""
_RELATED = 16
"""The width of what an action reads from the goal's words, for each relation."""


class Sizes(NamedTuple):
    state: int
    goal_flags: int
    actions: int
    relations: int
    vocabulary: int
    hidden: int = 96


class Batch(NamedTuple):
    """The actions of all states in one list, with `owner` giving each one's state."""

    state: Tensor
    goal_words: Tensor
    goal_flags: Tensor
    actions: Tensor
    action_words: Tensor
    relations: Tensor
    owner: Tensor

    @classmethod
    def of(cls, states: Sequence[Inputs], device: str = "cpu") -> "Batch":
        length, counts = max(len(s.goal_words) for s in states), [len(s.actions) for s in states]
        words = np.zeros((len(states), length), np.int32)
        flags = np.zeros((len(states), length, states[0].goal_flags.shape[1]), np.float16)
        relations, first = np.zeros((sum(counts), length, states[0].relations.shape[2]), np.float16), 0
        for at, state in enumerate(states):
            used = len(state.goal_words)
            words[at, :used], flags[at, :used] = state.goal_words, state.goal_flags
            relations[first : (first := first + counts[at]), :used] = state.relations
        arrays = (
            np.stack([s.state for s in states]),
            words,
            flags,
            np.concatenate([s.actions for s in states]),
            np.concatenate([s.action_words for s in states]),
            relations,
            np.repeat(np.arange(len(states)), counts),
        )
        tensors = (torch.from_numpy(array).to(device) for array in arrays)
        return cls(*(t.float() if t.is_floating_point() else t.long() for t in tensors))


class Encoded(NamedTuple):
    pages: Tensor
    """One row a state."""
    moves: Tensor
    """One row an action."""
    log_priors: Tensor


def _layers(*widths: int) -> nn.Module:
    return nn.Sequential(nn.Linear(*widths[:2]), nn.ReLU(), nn.Dropout(0.1), nn.Linear(*widths[1:]))


class Network(nn.Module):  # type: ignore[misc]
    """An action is read through the goal's words that it touches, each in its place in the sentence, and then beside
    the page's other actions. A state's value is read from its page and from the actions that led there."""

    def __init__(self, sizes: Sizes) -> None:
        super().__init__()
        self.sizes, hidden = sizes, sizes.hidden
        self.register_buffer("vocabulary", torch.zeros(sizes.vocabulary, dtype=torch.long))
        self.words = nn.Embedding(sizes.vocabulary + 1, _WORD, padding_idx=0)
        nn.init.normal_(self.words.weight[1:], std=0.3)
        self.sentence = nn.Conv1d(_WORD + sizes.goal_flags, _TOKEN, 5, padding=2)
        self.related = nn.Linear(_TOKEN, _RELATED)
        self.situation = nn.Linear(2 * _TOKEN + _WORD + sizes.state, 2 * hidden)
        self.action = nn.Linear(sizes.actions + _WORD + sizes.relations * _RELATED, 2 * hidden)
        self.rivals = nn.Linear(2 * hidden, hidden)
        self.move = _layers(hidden, hidden, hidden)
        self.policy = nn.Linear(hidden, 1)
        nn.init.zeros_(self.policy.weight)
        self.trust = nn.Parameter(torch.tensor(0.7))
        self.value = _layers(5 * hidden + sizes.state, hidden, 1)

    def encode(self, batch: Batch) -> Encoded:
        count, owner, present = len(batch.state), batch.owner, (batch.goal_words > 0)[..., None]
        words = self._embed(batch.goal_words)
        tokens = self.sentence(torch.cat([words, batch.goal_flags], -1).transpose(1, 2)).transpose(1, 2).relu()
        tokens = tokens * present
        lengths = present.sum(1).clamp(min=1)
        goal = torch.cat([tokens.amax(1), tokens.sum(1) / lengths, words.sum(1) / lengths.sqrt(), batch.state], -1)
        touched = torch.bmm(batch.relations.transpose(1, 2), self.related(tokens).index_select(0, owner))
        touched = touched / batch.relations.sum(1).clamp(min=1).sqrt()[..., None]
        own = torch.cat(
            [batch.actions[:, :1] / 5, batch.actions[:, 1:], self._embed(batch.action_words).sum(1) / 2], -1
        )
        own = nn.functional.dropout(torch.cat([own, touched.flatten(1)], -1), 0.1, self.training)
        plain, gated = self.action(own).chunk(2, -1)
        shift, gate = self.situation(goal).index_select(0, owner).chunk(2, -1)
        alone = (plain + shift + gated * gate).relu()
        guess = _log_softmax(batch.actions[:, 0], owner, count).exp()
        page = torch.cat([_pool(alone, owner, count, "amax"), _pool(alone * guess[:, None], owner, count, "sum")], -1)
        moves = (alone + self.move(alone + self.rivals(page).index_select(0, owner))).relu()
        log_priors = _log_softmax(self.policy(moves)[:, 0] + self.trust * batch.actions[:, 0], owner, count)
        ahead = _pool(moves * log_priors.detach().exp()[:, None], owner, count, "sum")
        return Encoded(torch.cat([page, ahead, batch.state], -1), moves, log_priors)

    def judge(self, pages: Tensor, moves: Tensor, paths: Tensor) -> Tensor:
        """Value logits. A row of `paths` lists the moves that led to a page, the last first, with -1 for none.

        The policy's probabilities are kept from it: a value that leans on them can never correct them.
        """
        taken = torch.cat([moves, moves.new_zeros(1, moves.shape[1])])[paths]
        seen = torch.cat([pages, taken[:, 0], taken.amax(1)], -1)
        return self.value(nn.functional.dropout(seen, 0.2, self.training))[:, 0]

    def _embed(self, codes: Tensor) -> Tensor:
        places = torch.searchsorted(self.vocabulary, codes).clamp(max=len(self.vocabulary) - 1)
        known = (self.vocabulary[places] == codes) & (codes > 0)
        if self.training:
            # A new site's words are unknown, so the network must cope without any one of them.
            known &= torch.rand(codes.shape, device=codes.device) > 0.1
        return self.words((places + 1) * known)


def _pool(rows: Tensor, owner: Tensor, count: int, how: str) -> Tensor:
    empty = rows.new_zeros(count, rows.shape[1])
    if how == "sum":
        return empty.index_add(0, owner, rows)
    return empty.scatter_reduce(0, owner[:, None].expand_as(rows), rows, how, include_self=False)


def _log_softmax(logits: Tensor, owner: Tensor, count: int) -> Tensor:
    shifted = logits - _pool(logits.detach()[:, None], owner, count, "amax")[owner, 0]
    return shifted - _pool(shifted.exp()[:, None], owner, count, "sum").log()[owner, 0]
