"""The default agent with forms and stages, on sites that it was not trained on."""

import pytest

from parser_agent import Task, read_trace
from parser_agent.agents.effects.forms import after_a_refusal, was_refused
from parser_agent.agents.effects.reward import EffectsReward
from parser_agent.main import main
from parser_agent.models.weights_file import REVIEWER
from parser_agent.runner.exploring import exploring
from parser_agent.runner.page_domain import PAGES
from tests.agents.effects.test_demonstrations import LEND, LENDING, LOANS
from tests.support import click, on, redirect, run_cli, saved_states, serve_allotment


def run(site, folder, goal, *words):
    return run_cli("run", "--url", site.url, "--goal", goal, "--out", folder, "--yes", *words)


def posted(site):
    return [(one.path, one.form) for one in site.seen if one.method == "POST"]


@pytest.mark.browser
def test_a_form_is_filled_in_one_macro_action_with_its_date_in_the_field_s_format(site, tmp_path):
    site.routes = {"/": f"<h1>Loans</h1><a href=/new>New loan</a><table>{LOANS}</table>", "/new": LENDING, "/lend": ""}
    done = run(site, tmp_path, LEND["goals"][0])
    assert done.returncode == 0, done.stdout + done.stderr
    loan = {"tool": "Pressure washer", "borrower": "Ines Duarte", "shed": "South", "due": "2031-03-14"}
    assert [(path, {name: value for name, value in form.items() if value}) for path, form in posted(site)] == [
        ("/lend", loan)
    ]
    ways = [way.action for node in read_trace(tmp_path).steps[0].nodes() for way in node.ways]
    assert any([action.value for action in way][-3:] == ["Ines Duarte", "South", "2031-03-14"] for way in ways)


@pytest.mark.browser
def test_signing_in_is_a_stage_and_the_search_goes_on_behind_it(site, tmp_path):
    site.routes = {
        "/": """<h1>Tool shed</h1><form method=post action=/door><label>Member <input name=member></label>
        <label>Password <input type=password name=password></label><button>Sign in</button></form>""",
        "/door": lambda request: redirect("/loans"),
        "/loans": f"<h1>Loans</h1><table>{LOANS}</table>",
        "/return/1": "Returned",
    }
    done = run(site, tmp_path, 'Sign in as "ines" with the password "fig-tree-9", then return the hedge trimmer.')
    assert done.returncode == 0, done.stdout + done.stderr
    assert posted(site) == [("/door", {"member": "ines", "password": "fig-tree-9"}), ("/return/1", {})]


@pytest.mark.browser
def test_two_clauses_are_met_and_an_impossible_goal_changes_nothing(site, tmp_path):
    serve_allotment(site)
    assert run(site, tmp_path / "none", "Book a train ticket to Leeds.").returncode != 0
    assert len(saved_states(site)) == 1
    done = run(site, tmp_path / "two", "Turn off the weekly digest and discard the broad beans.")
    assert done.returncode == 0, done.stdout + done.stderr
    first, *_, last = saved_states(site)
    first["alerts"]["weeklyDigest"] = False
    first["seeds"].pop(1)
    assert last == first


@pytest.mark.browser
def test_a_command_on_the_right_record_is_not_sent_to_see_past_it(site, tmp_path):
    rows = (
        f"<tr><td>{tool}<td><a href=/loans/{at}/claim>Take</a>" for at, tool in enumerate(("Ladder", "Hedge trimmer"))
    )
    site.routes = {
        "/": f"<h1>Loans</h1><input type=search aria-label=Find><table>{''.join(rows)}</table>",
        "/loans/1/claim": "Yours",
    }
    done = run(site, tmp_path, "Move the hedge trimmer to the South shed, and make Ines its keeper.")
    assert done.returncode != 0 and not any("claim" in one.path for one in site.seen)


@pytest.mark.browser
def test_a_field_that_the_page_complains_of_is_filled_in_next(browser, site):
    site.routes = {
        "/": """<h1>Retire the ladder</h1><label>Cause <select><option><option>Worn out</select></label>
        <label>Colour <select><option><option>Red</select></label><p></p><button>Retire</button>
        <script>localStorage.seen = 1; document.querySelector("button").onclick = () =>
          document.querySelector("p").textContent = "Please give a cause"</script>"""
    }
    with exploring(browser, Task(site.url, "Retire the ladder.")) as forks:
        page = forks.root.observation
        retire, cause, colour = (
            click(page, "Retire"),
            on(page, "select", "Cause", "Worn out"),
            on(page, "select", "Colour", "Red"),
        )
        refused, edited = forks.reach([(forks.root, retire), (forks.root, colour)])
    assert was_refused(refused) and not was_refused(edited)
    chances = after_a_refusal(refused, {retire: 0.9, cause: 0.01, colour: 0.02})
    assert chances == pytest.approx({retire: 0, cause: 0.91, colour: 0.02})
    assert after_a_refusal(refused, {retire: 0.9, colour: 0.02}) == {retire: 0.9, colour: 0.02}


def test_a_reviewer_is_refused_for_an_agent_that_has_none(tmp_path, capsys):
    words = ["--url", "http://127.0.0.1:9/", "--goal", "Go.", "--out", str(tmp_path)]
    assert main(["run", *words, "agent=word_rules", f"reviewer={REVIEWER.shipped}"]) == 2
    assert "it goes with such as agent=effects" in capsys.readouterr().err


@pytest.mark.browser
def test_a_dropdown_that_the_page_draws_is_part_of_its_form_s_macro_action(browser, site, tmp_path):
    options = "".join(f"<div role=option onclick='choose(this)'>{shed}</div>" for shed in ("North", "South", "East"))
    site.routes = {
        "/": f"""<h1>New loan</h1><form method=post action=/lend><p><label>Tool <input name=tool></label></p>
        <div class=field><div>Shed</div>
        <button type=button id=shed aria-haspopup=listbox onclick="list.hidden = false">Choose…</button>
        <div id=list role=listbox hidden>{options}</div><input type=hidden name=place></div>
        <div class=field><label>Borrower <input name=borrower></label></div><button>Lend</button></form><script>
        function choose(one) {{
          document.forms[0].place.value = shed.textContent = one.textContent; list.hidden = true
        }}
        </script>""",
        "/lend": "",
    }
    done = run(site, tmp_path, 'Lend the tool "Ladder" to "Ines Duarte". Its shed is South.')
    assert posted(site) == [("/lend", {"tool": "Ladder", "place": "South", "borrower": "Ines Duarte"})], done.stdout
    whole = max((way.action for way in read_trace(tmp_path).steps[0].root.ways), key=len)
    with exploring(browser, Task(site.url, "Look.")) as forks:
        state = forks.root
        for action in whole:
            (state,) = forks.reach([(state, PAGES.locate(state, action))])
    assert [one.value or one.name for one in state.elements] == ["Ladder", "South", "Ines Duarte", "Lend"]


@pytest.mark.browser
def test_a_path_that_sets_a_value_and_then_another_is_worth_nothing(browser, site):
    buttons = "".join(f"<button onclick=\"save('{name}')\">{name}</button>" for name in ("Small", "Large"))
    site.routes = {
        "/": f"""<h1>Text size</h1>{buttons}<p>Medium</p><script>
        const put = size => fetch("/state", {{method: "PUT", body: JSON.stringify({{size}})}})
        function save(size) {{ document.querySelector("p").textContent = size; put(size) }}
        put("Medium")</script>""",
        "/state": "",
    }
    with exploring(browser, Task(site.url, "Look.")) as forks:
        forks.start_at(forks.root.observation, "Set the text size to Large.")
        forks.begin()
        small, large = (click(forks.root.observation, name) for name in ("Small", "Large"))
        wrong, right = forks.reach([(forks.root, small), (forks.root, large)])
        (mended,) = forks.reach([(wrong, large)])
    assert EffectsReward().score(right).value > 0.67 and EffectsReward().score(mended).value == 0
