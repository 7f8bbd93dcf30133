"""The two quantiles that intervals need. SciPy has them, but would be a sixth of the whole install."""

from functools import cache
from math import exp, lgamma, log, log1p, sqrt

_HALVINGS = 50
_NEGLIGIBLE = 1e-16


def of_beta(a: float, b: float, share: float) -> float:
    low, high = 0.0, 1.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if _beta_below(a, b, middle) < share else (low, middle)
    return (low + high) / 2


@cache
def of_student(freedom: float, share: float) -> float:
    """For a share above a half."""
    x = of_beta(freedom / 2, 0.5, 2 * (1 - share))
    return sqrt(freedom * (1 - x) / x)


def _beta_below(a: float, b: float, x: float) -> float:
    """The regularised incomplete beta function, by its series (DLMF 8.17.8), on the side where that is quick."""
    if x in (0, 1):
        return x
    is_mirrored = x > (a + 1) / (a + b + 2)
    if is_mirrored:
        a, b, x = b, a, 1 - x
    total, term, count = 1.0, 1.0, 0
    while term > _NEGLIGIBLE * total:
        term *= x * (a + b + count) / (a + 1 + count)
        total, count = total + term, count + 1
    below = total / a * exp(a * log(x) + b * log1p(-x) + lgamma(a + b) - lgamma(a) - lgamma(b))
    return 1 - below if is_mirrored else below
