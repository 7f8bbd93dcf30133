"""Against SciPy's."""

from itertools import product

import pytest
from scipy.special import betaincinv, stdtrit

from parser_agent.experiments.quantiles import of_beta, of_student


def test_the_beta_distribution_s():
    sizes = (0.05, 1, 2.5, 22, 119.3, 3000)
    for a, b, share in product(sizes, sizes, (0.025, 0.975)):
        assert of_beta(a, b, share) == pytest.approx(betaincinv(a, b, share), abs=1e-9)


def test_student_s():
    for freedom in (1, 2, 7, 53, 5000):
        assert of_student(freedom, 0.975) == pytest.approx(stdtrit(freedom, 0.975), rel=1e-8)
