"""Trains a reviewer on demonstrated and searched paths, and measures it on others."""

import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import torch
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss

from parser_agent.agents.effects.reviewing_judge import ReviewingJudge
from parser_agent.agents.effects.training.demonstrations import Demonstration
from parser_agent.agents.effects.training.dictated import dictated_reviews
from parser_agent.agents.effects.training.explored import explored_reviews
from parser_agent.agents.effects.training.fit import fit
from parser_agent.agents.effects.training.lessons import Lesson
from parser_agent.agents.effects.training.pairs import Pair
from parser_agent.agents.effects.training.ranking import choice_pairs, ranker_rows, right_ranks, train_ranker
from parser_agent.agents.effects.training.reviewer_network import ReviewerNetwork
from parser_agent.agents.effects.training.reviews import reviewed_pairs, unrelated_reviews, whole_reviews
from parser_agent.agents.effects.training.searched import finished_reviews, searched_reviews
from parser_agent.agents.effects.training.tour_workers import TourWorkers
from parser_agent.agents.effects.training.tours import Shown, Tour
from parser_agent.core.errors import InputError
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.moves import has_taken_effect
from parser_agent.models.runtime import Weights, side_by_side
from parser_agent.models.stored_weights import StoredWeights
from parser_agent.models.weights_file import REVIEWER

_DRAWS = 2
"""Each has other near misses, and other goals for the choices."""
_ENOUGH_RIGHT_PATHS = 50
"""With fewer held out, the calibration stays as it was."""
_SLOPES = [tenths / 10 for tenths in range(3, 16)]
_OFFSETS = [tenths / 10 for tenths in range(-20, 21)]


class Material(NamedTuple):
    tours: Sequence[Tour] = ()
    lessons: Sequence[Lesson] = ()

    def all_tours(self) -> list[Tour]:
        """A search's shortest right path is a demonstration too."""
        found: defaultdict[str, list[Shown]] = defaultdict(list)
        for lesson in (lesson for lesson in self.lessons if not lesson.is_a_question):
            # A check may hold before any step, and then there is nothing to show.
            if end := next((lesson.ends[path] for path in lesson.right_paths() if path and path in lesson.ends), None):
                kind = "change" if has_taken_effect(end) else "visit"
                own = Demonstration.model_construct(name=lesson.task, kind=kind, steps=(), goals=(lesson.goal,))
                found[lesson.application].append(Shown(own, end))
        tours = [*self.tours, *(Tour(application, shown, SiteMap()) for application, shown in found.items())]
        return [replace(tour, explored=self._explored_in(tour)) for tour in tours]

    def _explored_in(self, tour: Tour) -> list[State]:
        names = {tour.application, *(urlsplit(end.observation.url).netloc for _, end in tour.shown)}
        return [state for lesson in self.lessons if lesson.application in names for state in lesson.explored]

    def reviews(self, rng: random.Random) -> list[Pair]:
        tours = self.all_tours()
        pairs = [pair for tour in tours for pair in reviewed_pairs(tour.shown, rng)]
        pairs += (pair for tour in tours for pair in explored_reviews(tour, rng))
        pairs += (pair for tour in tours for pair in dictated_reviews(tour.shown, rng))
        pairs += list(unrelated_reviews(pairs, rng))
        return pairs + [pair for lesson in self.lessons for pair in searched_reviews(lesson, rng)]


def train_reviewer(
    shown: Material,
    held_out: Material,
    out: Path,
    *,
    judge: Path,
    start: Path | None,
    rate: float,
    seed: int,
    tell: Callable[[int, int, float], None],
    workers: int = 1,
) -> dict[str, Any]:
    """`start` is a reviewer to go on from, whose ranker stays. With None, both are trained from the base model."""
    rng, tours = random.Random(seed), shown.all_tours()
    if not tours:
        raise InputError("there is no right path to train the reviewer on: give a demonstration, or a task a solution")
    torch.manual_seed(seed)
    each = TourWorkers(judge, seed, workers)
    network = ReviewerNetwork(StoredWeights.of(start).within("reviewer.") if start else {})
    earlier = REVIEWER.about(start) if start else {}
    names = [*earlier.get("trained_on", "").split(", "), *(tour.application for tour in tours)]
    trained_on = ", ".join(dict.fromkeys(filter(None, names)))
    about: dict[str, Any] = {"trained_on": trained_on, "cues": [], "calibration": earlier.get("calibration", [1, 0])}

    def learn(pairs: Sequence[Pair]) -> None:
        fit(network, pairs, rate, seed, lambda seen, loss: tell(seen, len(pairs), loss))

    with TemporaryDirectory() as folder:
        if start:
            teacher, ranker = start, ReviewingJudge(judge, start).ranker
        else:
            # The ranker weighs the texts that the reviewer picks for each field, so it must learn that first.
            learn(shown.reviews(rng))
            save_reviewer(network.trained_weights(), {}, about, teacher := Path(folder, "first.safetensors"))
            ranker = train_ranker(each.map(ranker_rows, tours, teacher, "ranker"), seed)
        pairs = list(chain(*each.map(partial(choice_pairs, ranker, _DRAWS), tours, teacher, "choices")))
        for _ in range(_DRAWS):
            pairs += shown.reviews(rng)
        learn(pairs)
        about |= {"cues": ranker.cues, "pairs": len(pairs)}
        # It is measured as it will be used: saved in 16 bits, and run in 8.
        save_reviewer(network.trained_weights(), ranker.weights(), about, draft := Path(folder, "draft.safetensors"))
        about |= _measured(draft, held_out, each)
    save_reviewer(network.trained_weights(), ranker.weights(), about, out)
    return about


def save_reviewer(adapters: Weights, ranker: Weights, about: dict[str, Any], path: Path) -> None:
    """`about` has at least `trained_on`, the ranker's `cues`, and the `calibration`: a slope and an offset."""
    parts = {"reviewer": adapters, "ranker": ranker}
    REVIEWER.save({f"{part}.{name}": one for part, own in parts.items() for name, one in own.items()}, about, path)


def _measured(reviewer: Path, held_out: Material, each: TourWorkers) -> dict[str, Any]:
    """Its `calibration`, and its figures on what is `held_out`."""
    judge = ReviewingJudge(each.judge, reviewer)
    pairs = [pair for tour in held_out.tours for pair in whole_reviews(tour.shown)]
    pairs += (pair for lesson in held_out.lessons for pair in finished_reviews(lesson))
    read = judge.reviewer
    rows = side_by_side(lambda pair: (read(pair.goal, pair.transcript).done, bool(pair.done)), pairs)
    slope, offset = judge.about_reviewer["calibration"]
    if sum(done for _, done in rows) >= _ENOUGH_RIGHT_PATHS:
        slope, offset = calibration_of(rows)
    shares = {}
    if ranks := list(chain(*each.map(right_ranks, held_out.all_tours(), reviewer, "measure"))):
        for name, most in (("right step first", 1), ("right step among the first three", 3)):
            shares[name] = fmean(rank < most for rank in ranks)
    for name, kind in (("right paths accepted", True), ("other paths refused", False)):
        if hits := [(slope * logit + offset > 0) == done for logit, done in rows if done == kind]:
            shares[name] = fmean(hits)
    return {"calibration": [slope, offset], "held_out": {name: round(share, 3) for name, share in shares.items()}}


def calibration_of(rows: Sequence[tuple[float, bool]]) -> tuple[float, float]:
    """Platt's scaling (1999), from logits and their labels. Right and wrong paths weigh the same in all."""
    logits, labels = torch.tensor(rows, dtype=torch.float32).T
    weight = (1 - labels).sum().clamp(min=1) / labels.sum()
    lines = ((slope, offset) for slope in _SLOPES for offset in _OFFSETS)
    return min(lines, key=lambda line: float(binary_loss(line[0] * logits + line[1], labels, pos_weight=weight)))
