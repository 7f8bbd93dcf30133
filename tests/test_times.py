import pytest

from parser_agent.support.times import differ_only_in_times


@pytest.mark.parametrize(
    ("one", "other", "are_the_same"),
    [
        ("opened now by Kim", "opened a minute ago by Kim", True),
        ("updated yesterday", "updated on Mar 4", True),
        ("2026-03-05 10:00:00 +00:00", "Thu, March 5th, 2026 at 10:00 AM UTC", True),
        ("05.03.2026", "5 Mar 2026", True),
        ("due 3 May", "due 4 May", False),
        ("2026-03-05", "2025-03-05", False),
        ("2026-03-05", "3 May 2026", False),
        ("3 items", "4 items", False),
        ("opened now by Kim", "opened now by Lee", False),
    ],
)
def test_two_ways_to_tell_one_time(one, other, are_the_same):
    assert differ_only_in_times(one, other) == are_the_same
