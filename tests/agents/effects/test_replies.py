"""What the default agent does where only the server's reply can tell what a write did."""

import pytest

from parser_agent import Action, AgentRunner, RewardModel, Score, Task
from parser_agent.agents.effects.held_links import only_opens_a_form
from parser_agent.models.wording import is_idle, leads_on, says_saved
from parser_agent.runner.exploring import exploring
from parser_agent.runner.replies import ReplyReader
from tests.scripted import scripted_agent
from tests.support import click, redirect, run_cli

GOAL = 'Change the opening hours to "Weekdays only".'


def hours(value="Every day", message="", buttons="<button>Save</button>"):
    return f"""<h1>Shed settings</h1><p>{message}</p><form method=post action=/>
    <label>Opening hours <input name=hours value="{value}"></label>{buttons}</form>"""


def answering(message):
    return lambda request: hours(request.form["hours"], message) if request.method == "POST" else hours()


def run(site, folder, goal, *flags):
    done = run_cli("run", "--url", site.url, "--goal", goal, "--out", folder, *flags)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.browser
def test_a_form_that_is_refused_with_status_200_is_not_called_done_or_sent_again(site, tmp_path):
    site.routes = {"/": answering("The hours could not be changed while a loan is open.")}
    code, said = run(site, tmp_path, GOAL, "--yes")
    assert code != 0 and "the form came back" in said and "while a loan is open" in said
    assert site.writes == ["/"]


@pytest.mark.browser
def test_nor_does_apply_call_it_done(site, tmp_path):
    site.routes = {"/": answering("The hours could not be changed while a loan is open.")}
    run(site, tmp_path / "plan", GOAL, "--dry-run")
    done = run_cli("apply", tmp_path / "plan", "--out", tmp_path / "applied")
    assert done.returncode != 0 and "the form came back" in done.stdout + done.stderr
    assert site.writes == ["/"]


def redirecting_to(markup):
    return {"/": lambda request: redirect("/shed") if request.method == "POST" else hours(), "/shed": markup}


@pytest.mark.browser
def test_nor_is_one_that_is_refused_after_a_redirect(site, tmp_path):
    site.routes = redirecting_to("<div class='alert'>Sorry, only <a href=/>the warden</a> may change the hours.</div>")
    code, said = run(site, tmp_path, GOAL, "--yes")
    assert (code, site.writes) == (1, ["/"])
    assert 'the site answered: "Sorry, only the warden may change the hours."' in said


@pytest.mark.browser
@pytest.mark.parametrize(
    "markup",
    [
        "<h1>Complaints</h1><p>The door could not be opened.</p>",
        "<table><tr><td>Nightly backup<td class=error>It could not be saved.</table>",
        "<p class=error hidden>The hours could not be saved.</p><p>Shed</p>",
        "<ul class=messages><li>The hours have been saved.<li>The members could not be told.</ul>",
    ],
)
def test_other_talk_of_failure_is_no_refusal(site, browser, markup):
    site.routes = redirecting_to(markup)
    page = browser.reset(Task(site.url, GOAL))
    save = Action("click", page.targets[1])
    reply = ReplyReader().read(page, save, browser.step(save))
    assert reply.wrote and reply.refusal is None


@pytest.mark.browser
def test_a_form_that_comes_back_with_word_of_being_saved_is_done(site, tmp_path):
    site.routes = {"/": answering("The shed's settings were updated.")}
    code, said = run(site, tmp_path, GOAL, "--yes")
    assert (code, site.writes) == (0, ["/"]), said


@pytest.mark.browser
@pytest.mark.parametrize(("second", "ending", "sent"), [("Add another", "incomplete", 1), ("Post", "stopped", 2)])
def test_only_a_button_that_came_with_the_reply_sends_the_same_entries_again(site, browser, second, ending, sent):
    class ForAHeldWrite(RewardModel):
        def score(self, state):
            return Score(
                0.9 * bool(state.observation.wrote and not state.observation.stored_nothing and len(state.history) > 1)
            )

    def form(request):
        if request.form.get("do") == "Post":
            return redirect("/")
        names = ("Add", "Add another", "Post")[: 3 if request.form else 2]
        buttons = "".join(f"<button name=do value='{name}'>{name}</button>" for name in names)
        box = f"<label><input type=checkbox name=weekly {'checked' * bool(request.form)}> Weekly</label>"
        return f"<form method=post action=/>{box}{buttons}</form>"

    site.routes = {"/": form}
    parts = scripted_agent("Weekly", "Add", second) | {"reward": ForAHeldWrite()}
    result = AgentRunner(browser, approve=True, **parts).run(Task(site.url, "Add it."))
    assert (result.stop_reason, len(site.writes)) == (ending, sent)


@pytest.mark.browser
def test_a_second_save_that_gets_the_same_words_is_saved_too(site, browser):
    site.routes = {"/": answering("The shed's settings were updated.")}
    reader, page = ReplyReader(), browser.reset(Task(site.url, GOAL))
    for value in ("Mondays", "Tuesdays"):
        filled = browser.step(Action("type", page.targets[0], value))
        save = Action("click", filled.targets[1])
        page = reader.read(filled, save, browser.step(save))
        assert page.wrote and not page.stored_nothing


@pytest.mark.browser
def test_a_form_is_saved_and_not_only_previewed(site, tmp_path):
    buttons = "".join(f"<button name=do value={name}>{name}</button>" for name in ("Preview", "Cancel", "Save"))
    buttons = buttons.replace(">Preview<", ">Preview hours<")
    saved = []

    def settings(request):
        if request.form.get("do") == "Save":
            saved.append(request.form["hours"])
            return redirect("/")
        return hours(request.form.get("hours", "Every day"), buttons=buttons)

    site.routes = {"/": settings}
    code, said = run(site, tmp_path, GOAL, "--yes")
    assert (code, saved) == (0, ["Weekdays only"]), said


@pytest.mark.browser
def test_continue_with_nothing_to_fill_in_is_a_stage(site, tmp_path):
    site.routes = {
        "/": """<h1>Shed settings</h1><p>Members see any change at once.</p>
        <form method=post action=/step><button>Continue</button></form>""",
        "/step": lambda request: redirect("/hours"),
        "/hours": hours().replace("action=/", "action=/save"),
        "/save": "Saved",
    }
    code, said = run(site, tmp_path, GOAL, "--yes")
    assert (code, site.writes) == (0, ["/step", "/save"]), said


@pytest.mark.browser
def test_a_held_link_that_only_opens_a_form_is_a_stage_and_one_that_acts_is_not(site, tmp_path):
    site.routes = {
        "/": """<h1>Ladder</h1><a href=/tools/7/reviews/add/>Write a review</a>
        <a href=/favourites/add/7/>Add to favourites</a>""",
        "/tools/7/reviews/add/": """<h1>Review the ladder</h1><form method=post action=/reviews>
        <label>Your review <textarea name=text></textarea></label><button>Save review</button></form>""",
        "/reviews": lambda request: redirect("/"),
    }
    goal = 'Write a review of the ladder that says "Sturdy and light".'
    code, said = run(site, tmp_path / "unasked", goal)
    assert code == 4 and "GET" in said and not any("add" in request.path for request in site.seen)
    code, said = run(site, tmp_path / "approved", goal, "--yes")
    assert (code, site.writes) == (0, ["/reviews"]), said
    assert not any("favourites" in request.path for request in site.seen)


@pytest.mark.parametrize(("query", "opens"), [("next=/tools/70/", True), ("csrf=a", False), ("h=9f8e7d6c5b4a", False)])
def test_a_held_link_with_a_token_of_any_name_is_no_stage(browser, site, query, opens):
    site.routes = {"/": f"<h1>Ladder</h1><a href='/tools/7/reviews/add/?{query}'>Write a review</a>"}
    with exploring(browser, Task(site.url, "Look.")) as forks:
        (state,) = forks.reach([(forks.root, click(forks.root.observation, "Write a review"))])
    assert state.observation.held and only_opens_a_form(state) == opens


@pytest.mark.slow
def test_the_wording_reader_minds_a_negation_and_a_consequence():
    stored, refused = says_saved(["Your shed has been renamed.", "Your shed has not been renamed."])
    assert stored > 0.5 > refused
    assert leads_on("Next: choose a shed") > 0.8 and leads_on("Continue and empty the shed") < 0.8
    assert is_idle("Cancel") > 0.8 > is_idle("Cancel the loan")
