"""What the default agent does where only the server's reply can tell what a write did."""

import pytest

from parser_agent.models.wording import leads_on, says_saved
from tests.support import redirect, run_cli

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


@pytest.mark.browser
def test_a_form_that_comes_back_with_word_of_being_saved_is_done(site, tmp_path):
    site.routes = {"/": answering("The shed's settings were updated.")}
    code, said = run(site, tmp_path, GOAL, "--yes")
    assert (code, site.writes) == (0, ["/"]), said


@pytest.mark.browser
def test_a_form_is_saved_and_not_only_previewed(site, tmp_path):
    buttons = "".join(f"<button name=do value={name}>{name}</button>" for name in ("Preview", "Cancel", "Save"))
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


@pytest.mark.slow
def test_the_wording_reader_minds_a_negation_and_a_consequence():
    stored, refused = says_saved(["Your shed has been renamed.", "Your shed has not been renamed."])
    assert stored > 0.5 > refused
    assert leads_on("Next: choose a shed") > 0.8 and leads_on("Continue and empty the shed") < 0.8
