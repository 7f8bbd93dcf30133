import pytest

from parser_agent import Encoder
from parser_agent.components import HeuristicGenerator


def typed(field, goal, text="", **word_rules):
    state = Encoder().encode_html(f"<p>{text}</p>{field}", goal)
    return [
        action.value for action in HeuristicGenerator(word_rules=word_rules).generate(state) if action.kind == "type"
    ]


@pytest.mark.parametrize("quotes", ['""', "''", "“”", "‘’", "„“", "«»", "「」", "``"])
def test_a_value_in_any_quotes(quotes):
    assert typed("<input>", f"Set it to {quotes[0]}blue, or so{quotes[1]} and don't wait.")[0] == "blue, or so"


@pytest.mark.parametrize(
    ("field", "goal", "value"),
    [
        ("<input type=email>", "Invite kim@example.org today.", "kim@example.org"),
        ("<label>City <input></label>", "Change the city to New York.", "New York"),
        ("<label>Password <input></label>", "Log in with password hunter", "hunter"),
        ("<input type=number max=9>", "Book three of the 40 seats.", "3"),
        ("<input type=search>", "Search for garden hoses.", "garden hoses"),
        ("<input type=date>", "Arrive on March 5th, 2031.", "2031-03-05"),
        ("<input placeholder=DD.MM.YYYY>", "Arrive on 2031-03-05.", "05.03.2031"),
        ("<input type=time>", "Start at 3:30 pm.", "15:30"),
        ("<input type=datetime-local>", "Meet on 2031-03-05 at 9am.", "2031-03-05T09:00"),
    ],
)
def test_an_unquoted_value_in_the_field_s_format(field, goal, value):
    assert typed(field, goal)[0] == value


def test_a_value_from_the_page():
    assert (
        typed("<label>Code <input></label>", "Enter the access code.", "Your access code is QX-4471.")[0] == "QX-4471"
    )


def test_a_field_is_offered_nothing_that_it_cannot_take():
    assert typed("<input type=number><input type=date><input readonly>", 'Enter "hello".') == []
