"""95% intervals that hold at the edges and on small samples. Tasks are the clusters: seeds of one task end alike."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, variance

from parser_agent.experiments.quantiles import of_beta, of_student

Interval = tuple[float, float]
_UPPER = 0.975


def of_a_rate(task_means: Sequence[float], episodes: int) -> Interval:
    """Clopper and Pearson's, at the effective sample size (Korn and Graubard, 1998). That is at least one a task.

    A few wins cannot show how alike a task's seeds end, so that is estimated with one more task won and one more lost.
    """
    mean, tasks, padded = fmean(task_means), len(task_means), [*task_means, 0, 1]
    size = min(fmean(padded) * (1 - fmean(padded)) * tasks / variance(padded), episodes)
    size = max(tasks, size * (of_student(episodes - 1, _UPPER) / of_student(tasks - 1, _UPPER)) ** 2)
    won, lost = mean * size, (1 - mean) * size
    low = of_beta(won, lost + 1, 1 - _UPPER) if won else 0.0
    high = of_beta(won + 1, lost, _UPPER) if lost else 1.0
    return low, high


def of_a_difference(task_means: Sequence[float]) -> Interval:
    """Student's, with one more task won and one more lost (Bonett and Price, 2012)."""
    padded, mean = [*task_means, 1, -1], fmean(task_means)
    margin = of_student(len(task_means) - 1, _UPPER) * sqrt(variance(padded) / len(padded))
    return max(-1.0, min(mean, fmean(padded) - margin)), min(1.0, max(mean, fmean(padded) + margin))
