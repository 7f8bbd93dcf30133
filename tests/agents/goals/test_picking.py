"""The exact part of picking records, and what happens in doubt. The reader here is scripted."""

from datetime import datetime

import pytest

from parser_agent.agents.goals.picking import NoSuchRecords, Unmet, picked
from parser_agent.agents.goals.reader import Selection, joined, words_of
from parser_agent.agents.goals.repeating import is_about
from parser_agent.agents.goals.subsets import weighed_together
from parser_agent.dom_encoder.lists import RecordList

LOANS = RecordList(
    "Loans",
    ("Tool", "Fee", "Due"),
    (("Saw", "$12.00", "01/02/2031"), ("Rake", "$3.00", "02/01/2031"), ("Hoe", "$12.00", "03/03/2031")),
)
FEE, DUE = 0, 1


class ScriptedReader:
    def __init__(self, fits=(1, 1, 1), measure=None, more=1.0):
        self.fitting = lambda clause, records: fits
        self.compares_by = lambda clause, measures: [float(at == measure) for at in range(len(measures))]
        self.wants_more = lambda clause, measure: more


def pick(kind, bound="", includes=False, **reader):
    selection = Selection(kind, (0, 0), "loan", bound, includes)
    return picked(ScriptedReader(**reader), "", selection, LOANS, datetime(2031, 3, 10))


def test_a_bound_is_in_or_out_and_words_narrow_a_comparison():
    assert pick("every", "$12", includes=True, measure=FEE) == [0, 2]
    assert pick("every", "$12", measure=FEE, more=0) == [1]
    assert pick("one", measure=FEE, fits=(0, 1, 1)) == [2]
    assert pick("one", measure=DUE) == [2]


def test_a_doubt_matters_only_for_a_record_that_would_be_picked():
    assert pick("one", measure=FEE, more=0, fits=(0.5, 1, 1)) == [1]


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"kind": "every", "fits": (1, 0.5, 0)}, 'whether it means "Rake"'),
        ({"kind": "one", "measure": FEE}, 'say which: "Saw", "Hoe"'),
        ({"kind": "one", "measure": DUE, "more": 0}, "or in several"),
        ({"kind": "one"}, "by which number or date"),
        ({"kind": "one", "measure": FEE, "more": 0.5}, "more or less"),
        ({"kind": "every", "measure": FEE}, "no limit"),
        ({"kind": "every", "measure": FEE, "bound": "a lot"}, "cannot be compared"),
        ({"kind": "count", "fits": (0, 0, 0)}, "no record"),
    ],
)
def test_in_doubt_nothing_is_picked(given, why):
    with pytest.raises(Unmet, match=why) as raised:
        pick(**given)
    # Only then may a clause that was not surely a selection be searched as a plain one.
    assert isinstance(raised.value, NoSuchRecords) == (why in ("no record", "by which number or date"))


def test_a_weak_verdict_follows_the_records_that_are_like_it_and_a_strong_one_stands():
    loans = RecordList("Loans", ("Tool", "Status"), tuple(zip("ABCDEF", ["Overdue"] * 3 + ["Out"] * 3, strict=True)))
    chances = weighed_together("Return the overdue loans.", loans, [3, 3, -0.5, -3, -3, 0.5], 0.3)
    assert [round(chance) for chance in chances] == [1, 1, 1, 0, 0, 0] and chances[2] > 0.9
    assert weighed_together("Return the overdue loans.", loans, [9, 9, -9, -9, -9, -9], 0.3)[2] < 0.1


def test_a_clause_keeps_a_quotation_whole_and_loses_what_joined_it():
    goal = 'rename it to "Salt, and pepper", and then pin it'
    words = words_of(goal)
    assert joined(goal, words[:4]) == 'Rename it to "Salt, and pepper".' and joined(goal, words[6:]) == "Pin it."


def test_a_row_is_about_the_record_whose_whole_name_it_has():
    names = ["Washer", "Spring washer", "Saw"]
    assert [is_about("Delete Spring washer | 4", name, names) for name in names] == [False, True, False]


@pytest.mark.parametrize(
    ("text", "names"),
    [("Ines Duarte | manager Omar Said", ["Ines Duarte", "Omar Said"]), ("Delete Rel 2.1", ["Rel 2.1", "Rel 1.2"])],
)
def test_a_row_is_about_one_record_though_it_has_the_words_of_two(text, names):
    assert [is_about(text, name, names) for name in names] == [True, False]


@pytest.mark.parametrize(
    ("cells", "bound"),
    [
        (["900 MiB", "1.5 GiB"], ""),
        (["800 g", "5 kg"], ""),
        (["10:15 AM", "9:30 PM"], ""),
        (["($300.00)", "$20.00"], ""),
        (["45m", "20m", "1h30m"], ""),
        (["$5", "$7", "€900"], ""),
        (["Dec 28", "Jan 3", "Jan 8"], ""),
        (["0001-01-01", "2031-01-01"], ""),
        (["$900", "$2,000,000"], "$1.5 million"),
        (["700", "300"], "500 MB"),
        (["2031-03-12", "2031-06-01"], "Friday"),
    ],
)
def test_amounts_that_may_not_mean_what_they_seem_to_are_not_compared(cells, bound):
    records = RecordList("Things", ("Size",), tuple((cell,) for cell in cells))
    selection = Selection("every" if bound else "one", (0, 0), "thing", bound, False)
    with pytest.raises(Unmet):
        picked(ScriptedReader([1] * len(cells), 0), "", selection, records, datetime(2031, 3, 10))


def test_today_ends_before_tomorrow():
    records = RecordList("Loans", ("Due",), (("2031-03-10",), ("2031-03-11",)))
    selection = Selection("every", (0, 0), "loan", "today", True)
    assert picked(ScriptedReader([1, 1], 0, more=0), "", selection, records, datetime(2031, 3, 10, 9)) == [0]
