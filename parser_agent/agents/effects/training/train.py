"""Trains a judge on imagined, explored, demonstrated and searched paths, and measures it on others."""

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import torch
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss

from parser_agent.agents.effects.judge import Readers, blend
from parser_agent.agents.effects.training.demonstrated import demonstrated_pairs, finished_paths
from parser_agent.agents.effects.training.fit import fit
from parser_agent.agents.effects.training.hindsight import Walk, hindsight_pairs
from parser_agent.agents.effects.training.imagined import FOLDER, Control, load_application
from parser_agent.agents.effects.training.lessons import Lesson
from parser_agent.agents.effects.training.networks import JudgeNetworks
from parser_agent.agents.effects.training.pairs import Pair, Pairs
from parser_agent.agents.effects.training.searched import finished_pairs, searched_pairs
from parser_agent.agents.effects.training.tours import Tour
from parser_agent.models.judge_file import read_weights
from parser_agent.models.weights_file import JUDGE

_ONE_IN = 16
"""One application or walk in so many is held out."""
_MOST_HELD_OUT = 1500
_ALIGNER_SHARE = 12
"""The aligner learns from so many times the cross-encoder's pairs, in half its time."""
_MOST_DRAWS = 10
_ENOUGH_RIGHT_PATHS = 20
_TEMPERATURES = [1 + tenths / 10 for tenths in range(-3, 21)]


def imagined_applications() -> list[list[Control]]:
    return [load_application(path) for path in sorted(FOLDER.glob("*.yaml"))]


def texts_to_type() -> list[str]:
    controls = (control for application in imagined_applications() for control in application)
    return sorted(
        {text for control in controls for slot in control.typed for text in control.values[slot] if text[0].isalpha()}
    )


def train_judge(
    sites: dict[str, Sequence[Walk]],
    out: Path,
    *,
    lessons: Sequence[Lesson] = (),
    held_out_lessons: Sequence[Lesson] = (),
    tours: Sequence[Tour] = (),
    held_out_tours: Sequence[Tour] = (),
    start: Path | None,
    pairs: int,
    rate: float,
    seed: int,
    tell: Callable[[int, int, float], None],
) -> dict[str, Any]:
    """`start` is a judge to go on from; None is the base model. `pairs` are drawn from the imagined applications."""
    rng, applications = random.Random(seed), imagined_applications()
    networks = JudgeNetworks(start)
    drawn = Pairs([one for at, one in enumerate(applications) if at % _ONE_IN], rng)
    held_out = {"imagined": list(islice(Pairs(applications[::_ONE_IN], rng), min(pairs, _MOST_HELD_OUT)))}
    for walks in sites.values():
        held_out.setdefault("explored", []).extend(hindsight_pairs(walks[_ONE_IN - 1 :: _ONE_IN], rng))
    held_out["searched"] = [pair for lesson in held_out_lessons for pair in finished_pairs(lesson)]
    held_out["demonstrated"] = [pair for tour in held_out_tours for pair in finished_paths(tour.shown)]

    def draw() -> list[Pair]:
        kept = ([walk for at, walk in enumerate(walks, 1) if at % _ONE_IN] for walks in sites.values())
        return [
            *islice(drawn, pairs),
            *(pair for walks in kept for pair in hindsight_pairs(walks, rng)),
            *_demonstrated(tours, pairs, rng),
            *(pair for lesson in lessons for pair in searched_pairs(lesson, rng)),
        ]

    shown, more = draw(), [pair for _ in range(_ALIGNER_SHARE) for pair in draw()]
    total = len(shown) + len(more)
    fit(networks.aligner, more, rate, seed, lambda seen, loss: tell(seen, total, loss))
    fit(networks.cross_encoder, shown, rate, seed, lambda seen, loss: tell(len(more) + seen, total, loss))
    weights, base = networks.trained_weights(), networks.cross_encoder.base
    with TemporaryDirectory() as folder:
        # It is measured as it will be used: saved in 16 bits, and run in 8.
        JUDGE.save(weights, {}, draft := Path(folder, "judge.safetensors"))
        trained = Readers(read_weights(draft), base)
    judged = {name: _judged(trained, some) for name, some in held_out.items()}
    earlier = JUDGE.about(start)["trained_on"].split(", ") if start else ["imagined applications"]
    real = [*sites, *(tour.application for tour in tours), *(lesson.application for lesson in lessons)]
    about = {
        "trained_on": ", ".join(dict.fromkeys([*earlier, *real])),
        "pairs": len(shown),
        "temperature": _temperature(_to_calibrate_on(judged)),
        "held_out": {name: _accuracy(rows) for name, rows in judged.items() if rows},
    }
    JUDGE.save(weights, about | {"base": base}, out)
    return about


def _demonstrated(tours: Sequence[Tour], enough: int, rng: random.Random) -> list[Pair]:
    """A few demonstrations are drawn from again, or the imagined pairs would drown them."""
    found: list[Pair] = []
    for _ in range(_MOST_DRAWS):
        found += (pair for tour in tours for pair in demonstrated_pairs(tour.shown, rng))
        if len(found) >= enough:
            break
    return found


def _judged(readers: Readers, pairs: Sequence[Pair]) -> list[tuple[float, bool]]:
    """The two networks' blended logit and the truth of `done`, for each path that was carried out."""
    rows = []
    for pair in pairs:
        if pair.done is not None and not pair.transcript.endswith("| next"):
            quick, slow = (reader(pair.goal, pair.transcript) for reader in (readers.aligner, readers.cross_encoder))
            rows.append((blend(quick.done, slow.done), pair.done))
    return rows


def _accuracy(rows: Sequence[tuple[float, bool]]) -> dict[str, float]:
    kinds = {"right_lines_accepted": True, "other_lines_refused": False}
    found = {name: [(logit > 0) == done for logit, done in rows if done == kind] for name, kind in kinds.items()}
    return {name: round(fmean(hits), 3) for name, hits in found.items() if hits}


def _to_calibrate_on(judged: Mapping[str, Sequence[tuple[float, bool]]]) -> Sequence[tuple[float, bool]]:
    """The paths of real searches alone, if there are enough."""
    if sum(done for _, done in judged["searched"]) >= _ENOUGH_RIGHT_PATHS:
        return judged["searched"]
    return [row for rows in judged.values() for row in rows]


def _temperature(rows: Sequence[tuple[float, bool]]) -> float:
    """Temperature scaling (Guo et al., 2017)."""
    if not rows:
        return 1.0
    logits, labels = torch.tensor(rows, dtype=torch.float32).T
    return min(_TEMPERATURES, key=lambda temperature: float(binary_loss(logits / temperature, labels)))
