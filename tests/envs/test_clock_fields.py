from datetime import UTC, datetime

import pytest

from parser_agent.envs.clock_fields import without_clocks

NOW = datetime(2031, 5, 4, 3, 32, 40, tzinfo=UTC)


@pytest.mark.parametrize(
    "values",
    [
        ["03:31"],
        ["3:31 AM"],
        ["2031-05-04T03:32"],
        ["2031-05-03", "21:32:13"],
        ["2031-05-04 09:02:13"],
        ["04/05/31 03:32:01"],
        ["May 4, 2031, 3:32 AM"],
    ],
)
def test_a_server_s_clock_is_left_out(values):
    assert without_clocks([("at", value) for value in values], NOW) == [("at", "~")] * len(values)


@pytest.mark.parametrize(
    "values",
    [["03:35"], ["03:15"], ["2031-05-05T03:32"], ["2031-05-04", "10:30:00"], ["00:32:13"], ["2031-05-04"], ["61:99"]],
)
def test_an_appointment_a_duration_or_a_date_is_not(values):
    fields = [("at", value) for value in values]
    assert without_clocks(fields, NOW) == fields
