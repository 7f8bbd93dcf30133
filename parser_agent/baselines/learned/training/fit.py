"""Fits a new network to lessons."""

import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, softplus

from parser_agent.baselines.learned.network import Batch, Network, Sizes
from parser_agent.baselines.learned.training.lessons import Example, Lesson

_LESSONS_A_BATCH = 16
_LEAST_UPDATES = 150
_COMMON = 4
"""A word gets a vector if this many lessons have it. A rarer one is a name or a code, not vocabulary."""


class _Pack(NamedTuple):
    batch: Batch
    paths: Tensor
    right: Tensor
    won: Tensor
    lost: Tensor
    lesson: Tensor
    value: Tensor
    weight: Tensor


@contextmanager
def _one_thread() -> Iterator[None]:
    """The tensors are small, so threads mostly wait for each other: on a busy machine, for many times as long."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)


@_one_thread()
def fit(
    lessons: Sequence[Lesson], held_out: Sequence[Lesson], epochs: int, seed: int, rate: float, hidden: int
) -> tuple[Network, dict[str, list[float]]]:
    """With each epoch's mean loss on a lesson, for those that it trains on and those held out."""
    device, rng = "cuda" if torch.cuda.is_available() else "cpu", random.Random(seed)
    torch.manual_seed(seed)
    network = _new_network(lessons, hidden)
    network.to(device)
    batches = math.ceil(len(lessons) / _LESSONS_A_BATCH)
    epochs = max(epochs, math.ceil(_LEAST_UPDATES / batches))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=epochs * batches, pct_start=0.1)
    losses: dict[str, list[float]] = {"training": [], "held out": []}
    for _ in range(epochs):
        order, total = rng.sample(lessons, len(lessons)), 0.0
        for first in range(batches):
            optimiser.zero_grad()
            (loss := _loss(network, _pack(order[first::batches], device))).backward()
            total += loss.item()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            schedule.step()
        losses["training"].append(round(total * _LESSONS_A_BATCH / len(lessons), 4))
        losses["held out"] += [_mean_loss(network, held_out, device)] if held_out else []
    network.cpu().eval()
    return network, losses


def _mean_loss(network: Network, lessons: Sequence[Lesson], device: str) -> float:
    network.eval()
    with torch.no_grad():
        some = (lessons[first : first + _LESSONS_A_BATCH] for first in range(0, len(lessons), _LESSONS_A_BATCH))
        total = sum(_loss(network, _pack(batch, device)).item() for batch in some)
    network.train()
    return round(float(total) * _LESSONS_A_BATCH / len(lessons), 4)


def measure(network: Network, lessons: Sequence[Lesson]) -> dict[str, float]:
    """How often the policy's first choice is right, and how often the value tells a right end from a wrong one."""
    hits: dict[str, list[bool]] = {"policy_accuracy": [], "value_accuracy": []}
    with torch.inference_mode():
        for lesson in lessons:
            pack = _pack([lesson], "cpu")
            log_priors, values = _forward(network, pack)
            for at, example in enumerate(lesson.examples):
                if example.right:
                    hits["policy_accuracy"].append(int(log_priors[pack.batch.owner == at].argmax()) in example.right)
                if example.finished:
                    hits["value_accuracy"].append(bool(values[at] > 0) == (example.value > 0.5))
    return {name: round(sum(found) / len(found), 4) for name, found in hits.items() if found}


def _new_network(lessons: Sequence[Lesson], hidden: int) -> Network:
    counts: Counter[int] = Counter()
    for lesson in lessons:
        words = [part.ravel() for e in lesson.examples for part in (e.inputs.goal_words, e.inputs.action_words)]
        counts.update(np.unique(np.concatenate(words)).tolist())
    vocabulary = sorted({0} | {word for word, count in counts.items() if count >= _COMMON})
    one = lessons[0].examples[0].inputs
    widths = (part.shape[-1] for part in (one.state, one.goal_flags, one.actions, one.relations))
    network = Network(Sizes(*widths, len(vocabulary), hidden))  # type: ignore[call-arg]
    network.vocabulary.copy_(torch.tensor(vocabulary))
    return network


def _pack(lessons: Sequence[Lesson], device: str) -> _Pack:
    examples: list[Example] = []
    starts, paths = [0], list[list[int]]()
    for lesson in lessons:
        first = len(examples)
        for example in lesson.examples:
            parent = first + example.parent
            step = -1 if example.choice is None else starts[parent] + example.choice
            paths.append([step, *paths[parent]] if example.parent >= 0 else [])
            starts.append(starts[-1] + len(example.inputs.actions))
            examples.append(example)
    right = torch.zeros(starts[-1])
    right[[start + at for start, example in zip(starts, examples, strict=False) for at in example.right]] = 1
    width = 1 + max(map(len, paths))
    rest = (
        torch.tensor([path + [-1] * (width - len(path)) for path in paths]),
        right,
        torch.tensor([example.finished and example.value > 0 for example in examples]),
        torch.tensor([example.finished and example.value == 0 for example in examples]),
        torch.tensor([at for at, lesson in enumerate(lessons) for _ in lesson.examples]),
        *torch.tensor([(example.value, example.weight) for example in examples]).T,
    )
    return _Pack(Batch.of([example.inputs for example in examples], device), *(part.to(device) for part in rest))


def _forward(network: Network, pack: _Pack) -> tuple[Tensor, Tensor]:
    encoded = network.encode(pack.batch)
    return encoded.log_priors, network.judge(encoded.pages, encoded.moves, pack.paths)


def _loss(network: Network, pack: _Pack) -> Tensor:
    log_priors, values = _forward(network, pack)

    def by_state(numbers: Tensor) -> Tensor:
        return torch.zeros_like(values).index_add(0, pack.batch.owner, numbers)

    taught, priors = by_state(pack.right) > 0, log_priors.exp()
    # Any of several equally short paths will do, so it is their sum that is raised.
    following = -(by_state(priors * pack.right) + 1e-6).log() * taught
    judging = binary_cross_entropy_with_logits(values, 0.01 + 0.98 * pack.value, pack.weight, reduction="sum")
    # A search compares ends of one episode, so it gains nothing from knowing which tasks are hard.
    rivals = (pack.lesson[:, None] == pack.lesson) & pack.won[:, None] & pack.lost
    ranking = softplus(values - values[:, None]) * rivals / rivals.sum(1, keepdim=True).clamp(min=1).sqrt()
    return (following.sum() + judging + ranking.sum()) / (3 * _LESSONS_A_BATCH)
