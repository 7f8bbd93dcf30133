"""Work on tours that needs a teacher, spread over processes. It takes longer than a GPU takes to learn from it."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from parser_agent.agents.effects.reviewing_judge import ReviewingJudge, reviewing_judge_of
from parser_agent.agents.effects.training.tours import Tour
from parser_agent.support.workers import worker_pool

T = TypeVar("T")
Work = Callable[[Tour, ReviewingJudge, random.Random], T]


class TourWorkers(NamedTuple):
    judge: Path
    seed: int
    processes: int

    def map(self, work: Work[T], tours: Sequence[Tour], reviewer: Path, purpose: str) -> list[T]:
        """The longest tour's result comes first. No result depends on the other tours, or on the count of workers."""
        tours = sorted(tours, key=lambda tour: -len(tour.shown))
        rngs = [random.Random(f"{self.seed} {purpose} {tour.application}") for tour in tours]
        if min(self.processes, len(tours)) < 2:
            teacher = ReviewingJudge(self.judge, reviewer)
            return [work(tour, teacher, rng) for tour, rng in zip(tours, rngs, strict=True)]
        with worker_pool(min(self.processes, len(tours))) as pool:
            return list(pool.map(partial(_in_a_worker, work, self.judge, reviewer), tours, rngs))


def _in_a_worker(work: Work[T], judge: Path, reviewer: Path, tour: Tour, rng: random.Random) -> T:
    return work(tour, reviewing_judge_of(judge, reviewer), rng)
