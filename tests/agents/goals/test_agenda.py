"""Goals of several clauses, and goals that pick or count records, on a site that renders its pages on the server."""

import json

import pytest

from parser_agent import read_trace
from tests.support import redirect, run_cli, saved_states, serve_allotment

pytestmark = pytest.mark.browser
LOANS = [
    ("Ladder", "Ines Duarte", "2031-03-14", "$4.50"),
    ("Hedge trimmer", "Omar Said", "2031-02-02", "$12.00"),
    ("Wheelbarrow", "Ines Duarte", "2031-03-20", "$2.00"),
    ("Pressure washer", "Kenji Mori", "2031-01-09", "$25.00"),
    ("Chainsaw", "Ines Duarte", "2031-02-27", "$18.00"),
]
MENU = "<nav><a href=/>Home</a> <a href=/loans>Loans</a> <a href=/members>Members</a></nav>"


class Shed:
    """It lists three loans a page, and goes to its start page after each write."""

    def __init__(self, site):
        self.returned, self.members = [], {"Ines Duarte": "active"}
        site.routes = {
            "/": f"{MENU}<h1>Tool shed</h1><p>Open on Saturdays.",
            "/loans": self._loans,
            "/return": self._return,
            "/members": self._members,
            "/members/add": self._add,
            "/members/suspend": self._suspend,
        }

    def _loans(self, request):
        first, out = 3 * int(request.query.get("page", 0)), [loan for loan in LOANS if loan[0] not in self.returned]
        rows = (
            f"<tr><td>{'<td>'.join(loan)}<td><form method=post action=/return>"
            f"<button name=tool value='{loan[0]}'>Return</button></form>"
            for loan in out[first : first + 3]
        )
        further = f"<a href=/loans?page={first // 3 + 1}>Next</a>" if out[first + 3 :] else ""
        further += " <a href=/loans>Previous</a>" if first else ""
        return f"{MENU}<h1>Loans</h1><table><tr><th>Tool<th>Borrower<th>Due<th>Fee<th>{''.join(rows)}</table>{further}"

    def _return(self, request):
        self.returned.append(request.form["tool"])
        return redirect("/")

    def _members(self, request):
        rows = (
            f"<tr><td>{name}<td>{status}<td><form method=post action=/members/suspend>"
            f"<button name=member value='{name}'>Suspend</button></form>"
            for name, status in self.members.items()
        )
        form = "<form method=post action=/members/add><label>Name <input name=name></label><button>Add member</button>"
        return f"{MENU}<h1>Members</h1><table>{''.join(rows)}</table>{form}</form>"

    def _add(self, request):
        self.members[request.form["name"]] = "active"
        return redirect("/")

    def _suspend(self, request):
        self.members[request.form["member"]] = "suspended"
        return redirect("/")


def run(site, folder, goal, *words):
    done = run_cli("run", "--url", site.url, "--goal", goal, "--out", folder, "--json", *words)
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(
    ("goal", "returned"),
    [
        ("Return the loan that is due first.", ["Pressure washer"]),
        ("Return all of Ines Duarte's loans.", ["Ladder", "Wheelbarrow", "Chainsaw"]),
        ("Return every loan with a fee over $12.", ["Pressure washer", "Chainsaw"]),
        (
            "Return the loan that is due first, then return the one with the highest fee.",
            ["Pressure washer", "Chainsaw"],
        ),
        ("Return the ladder and the hedge trimmer.", ["Ladder", "Hedge trimmer"]),
    ],
)
def test_just_the_records_that_a_goal_picks_are_written_to(site, tmp_path, goal, returned):
    shed = Shed(site)
    result = run(site, tmp_path, goal, "--yes")
    assert (result["stop_reason"], shed.returned) == ("stopped", returned), result["detail"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [("How many loans does Ines Duarte have?", "3"), ("Which loan has the highest fee?", "Pressure washer")],
)
def test_a_question_is_answered_from_all_the_pages_of_a_list(site, tmp_path, question, answer):
    Shed(site)
    assert (run(site, tmp_path, question)["answer"], site.writes) == (answer, [])


@pytest.mark.parametrize(
    ("goal", "named"),
    [
        ("Return the ladder, then book a train ticket to Leeds.", "train ticket"),
        ("Return the loan with the second highest fee.", "second highest"),
    ],
)
def test_nothing_is_sent_unless_every_clause_has_a_path(site, tmp_path, goal, named):
    Shed(site)
    result = run(site, tmp_path, goal, "--yes")
    assert (result["stop_reason"], site.writes) == ("gave_up", []) and named in result["detail"]


def test_no_later_clause_is_sent_after_a_refused_write(site, tmp_path):
    Shed(site)
    site.routes["/return"] = (409, {}, f"{MENU}<h1>It is being repaired</h1>")
    result = run(site, tmp_path, "Return the ladder, then suspend Ines Duarte.", "--yes")
    assert site.writes == ["/return"] and result["stop_reason"] != "stopped"


def test_a_list_is_not_counted_from_its_second_page(site, tmp_path):
    Shed(site)
    site.url += "/loans?page=1"
    assert run(site, tmp_path, "How many loans are out to Ines Duarte?")["answer"] in (None, "3")


def test_a_clause_about_a_new_record_is_searched_once_that_is_made(site, tmp_path):
    shed = Shed(site)
    result = run(site, tmp_path, 'Add the member "Noah Berg", then suspend Noah Berg.', "--yes")
    assert shed.members == {"Ines Duarte": "active", "Noah Berg": "suspended"}, result["detail"]


def test_a_plan_for_the_first_clause_says_what_is_left(site, tmp_path):
    Shed(site)
    result = run(site, tmp_path, "Return the ladder, then suspend Ines Duarte.")
    assert (result["stop_reason"], site.writes) == ("needs_approval", [])
    assert "Still to do after it: Suspend Ines Duarte" in result["detail"]


def test_clauses_that_a_fork_can_chain_are_one_plan_and_their_trace_replays(site, tmp_path):
    serve_allotment(site)
    result = run(
        site, tmp_path, "Turn on watering reminders, then discard the runner beans and the purple carrots.", "--yes"
    )
    first, *_, last = saved_states(site)
    assert last == first | {"alerts": first["alerts"] | {"wateringReminders": True}, "seeds": first["seeds"][1:2]}
    steps = read_trace(tmp_path).steps
    assert len(steps[0].plan) == result["steps"] and len({one.goal for one in steps[0].foci}) == 3
    replayed = run_cli("trace", "replay", tmp_path)
    assert replayed.returncode == 0, replayed.stdout + replayed.stderr
