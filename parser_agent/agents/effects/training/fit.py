"""Trains one of the judge's networks on labelled pairs."""

import random
from collections.abc import Callable, Iterator, Sequence

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss
from torch.nn.functional import cross_entropy

from parser_agent.agents.effects.training.networks import Network, Reading
from parser_agent.agents.effects.training.pairs import Pair
from parser_agent.models.judge_reading import Tokens

Batch = list[tuple[Pair, Tokens]]
_BATCH = 32
_BATCHES_SORTED = 40
"""So many batches are sorted by length together, to save padding."""
_WARM_UP = 0.04
"""The share of the updates over which the learning rate rises."""
_NEW_PARTS_FASTER = 10


def batches(network: Network, pairs: Sequence[Pair], rng: random.Random) -> Iterator[Batch]:
    """Pairs of a like length go together, since padding costs as much as words."""
    for first in range(0, len(pairs), _BATCH * _BATCHES_SORTED):
        some = pairs[first : first + _BATCH * _BATCHES_SORTED]
        tokens = [network.tokenise(pair.goal, pair.transcript) for pair in some]
        rows = sorted(zip(some, tokens, strict=True), key=lambda row: len(row[1].ids))
        found = [rows[at : at + _BATCH] for at in range(0, len(rows), _BATCH)]
        yield from rng.sample(found, len(found))


def loss_of(reading: Reading, batch: Batch) -> Tensor:
    """The sum over the labels that the batch has."""
    terms, device = [], reading.done.device
    for logits, name in ((reading.done, "done"), (reading.on_track, "on_track")):
        known = [(at, float(label)) for at, (pair, _) in enumerate(batch) if (label := getattr(pair, name)) is not None]
        if known:
            rows, labels = zip(*known, strict=True)
            terms.append(binary_loss(logits[list(rows)], torch.tensor(labels, device=device), reduction="sum"))
    met, weights = torch.zeros(reading.met.shape), torch.zeros(reading.met.shape)
    asked: list[int] = []
    starts: list[int] = []
    ends: list[int] = []
    for at, (pair, tokens) in enumerate(batch):
        spans = tokens.goal_spans
        if pair.met is not None and spans:
            met[at, 1 : len(spans) + 1] = torch.tensor(
                [any(a < end and start < b for a, b in pair.met) for start, end in spans]
            )
            weights[at, 1 : len(spans) + 1] = pair.met_weight / len(spans)
        if pair.value is not None:
            inside = [
                place for place, (start, end) in enumerate(spans, 1) if pair.value[0] < end and start < pair.value[1]
            ]
            asked, starts, ends = [*asked, at], [*starts, min(inside, default=0)], [*ends, max(inside, default=0)]
    terms.append(binary_loss(reading.met, met.to(device), weights.to(device), reduction="sum"))
    for logits, places in ((reading.start, starts), (reading.end, ends)) if asked else ():
        terms.append(cross_entropy(logits[asked], torch.tensor(places, device=device), reduction="sum") / 2)
    options = [
        (at, place, logit, float(label))
        for at, (pair, _) in enumerate(batch)
        for place, (logit, label) in enumerate(pair.options)
        if label is not None
    ]
    if options and reading.options is not None:
        rows, places, ranked, right = (torch.tensor(column, device=device) for column in zip(*options, strict=True))
        terms.append(binary_loss(reading.options[rows, places] + ranked, right, reduction="sum") / 2)
    return torch.stack(terms).sum()


def fit(network: Network, pairs: Sequence[Pair], rate: float, seed: int, tell: Callable[[int, float], None]) -> None:
    """One pass. `tell` is given the pairs seen so far, and the last batch's mean loss."""
    torch.manual_seed(seed)
    rng, device = random.Random(seed), "cuda" if torch.cuda.is_available() else "cpu"
    pretrained = [own for name, own in network.named_parameters() if name.startswith("reader.") and own.requires_grad]
    new = [own for name, own in network.named_parameters() if not name.startswith("reader.")]
    # The cross-encoder gets no dropout: on a CPU it takes a large share of the time, and no pair is seen twice.
    network.to(device).train(not pretrained)
    in_bfloat16 = network.is_pretrained and (
        torch.cuda.is_bf16_supported() if device == "cuda" else torch.cpu._is_avx512_bf16_supported()
    )
    optimiser = torch.optim.AdamW(
        [{"params": pretrained}, {"params": new, "lr": _NEW_PARTS_FASTER * rate}], rate, fused=True
    )
    steps, seen = len(pairs) // _BATCH + 1, 0
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: max(0, min((step + 1) / (_WARM_UP * steps), 1 - step / steps))
    )
    for batch in batches(network, rng.sample(pairs, len(pairs)), rng):
        with torch.autocast(device, torch.bfloat16, enabled=in_bfloat16):
            reading = network([tokens for _, tokens in batch])
        (loss := loss_of(reading, batch) / _BATCH).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        tell(seen := seen + len(batch), loss.item())
    network.cpu().eval()
