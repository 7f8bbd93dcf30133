"""The default agent on saved pages. `benchmarks/decisions.py` records them, and compares the whole search too."""

import json
import sys

import pytest

from tests.support import ROOT

sys.path.append(str(ROOT / "benchmarks"))
from decisions import DECISIONS, SavedSite, decide, saved_pages

# The last digits of a score differ between processors, and can reorder a long search.
CASES = [case for case in json.loads(DECISIONS.read_bytes()) if case["search"]["simulations"] <= 20]


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["goal"])
def test_it_decides_as_recorded(encoder, case):
    now = decide(SavedSite(saved_pages()[case["site"]]).page_after, case["goal"], encoder)
    assert (now["steps"], now["stop_reason"]) == (case["steps"], case["stop_reason"])
