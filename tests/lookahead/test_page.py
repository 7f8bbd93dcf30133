import pytest

from parser_agent import InputError, Lookahead, NeedsApproval, Task, read_trace
from tests.support import redirect, run_cli, saved_states, serve_allotment

TO_ALERTS = [{"action": "click", "target": "Account"}, {"action": "click", "target": "Alerts"}]
FORM = "<form method=post action=/save><label>Name <input name=name></label><button>{}</button></form>"


def click(target, **more):
    return {"action": "click", "target": target, **more}


def test_a_trial_shows_a_write_that_only_its_commit_sends(browser, site, tmp_path):
    serve_allotment(site)
    with Lookahead(site.url, env=browser, trace=tmp_path / "trace.jsonl") as page:
        (found,) = page.find("weekly digest", most=1)
        trial = page.attempt(*found.actions)
        assert [change.path for write in trial.writes for change in write.changes] == ["alerts.weeklyDigest"]
        assert len(saved_states(site)) == 1
        assert page.commit(trial).problem is None
        assert [state["alerts"]["weeklyDigest"] for state in saved_states(site)] == [True, False]
        with pytest.raises(InputError, match="moved on"):
            page.commit(trial)
    assert read_trace(tmp_path).result.live_writes == 1
    assert run_cli("trace", "view", tmp_path).returncode == run_cli("trace", "show", tmp_path).returncode == 0


def test_a_trial_goes_on_from_another_and_says_where_it_stopped(browser, site):
    serve_allotment(site)
    with Lookahead(site.url, env=browser) as page:
        trial = page.attempt(TO_ALERTS[1], click("Nothing of the kind"), after=page.attempt(TO_ALERTS[0]))
        assert len(trial.actions) == 2 and "step 3 was not taken: this page has no control" in trial.problem


def test_a_form_ends_a_trial_and_its_commit_shows_the_rest(browser, site):
    site.routes = {"/": FORM.format("Save"), "/save": redirect("/done"), "/done": "Saved"}
    with Lookahead(site.url, env=browser) as page:
        trial = page.attempt({"action": "type", "target": "Name", "value": "Kim"}, click("Save"), click("Home"))
        assert (trial.writes[0].fields, site.writes) == (
            (("name", "Kim"),),
            [],
        ) and "which a fork holds" in trial.problem
        assert (page.commit(trial).page.text, site.writes) == ("Saved", ["/save"])


def test_nothing_is_done_unless_all_that_needs_approval_has_it(browser, site):
    site.routes = {"/": FORM.format("Delete account"), "/save": "Gone"}
    with Lookahead(site.url, env=browser) as page:
        trial = page.attempt({"action": "type", "target": "Name", "value": "Kim"}, click("Delete account"))
        with pytest.raises(NeedsApproval, match="Delete account"):
            page.commit(trial)
        assert (site.writes, page.page.elements[0].value) == ([], "")


def test_a_commit_stops_where_the_live_page_differs(browser, site):
    site.routes["/"] = (
        "<button onclick=\"fetch('/a', {method: 'POST'}).then(r => r.text()).then(t => out.textContent = t); "
        "out.textContent = 'Sent'\">Send</button><p id=out></p>"
        "<button onclick=\"fetch('/b', {method: 'POST'})\">More</button>"
    )
    site.routes["/a"] = "Sold out"
    with Lookahead(site.url, env=browser) as page:
        assert "Sold out" in page.commit(page.attempt(click("Send"), click("More"))).problem
    assert site.writes == ["/a"]


def test_a_secret_goes_only_where_it_is_meant(browser, site, monkeypatch):
    monkeypatch.setenv("PIN", "73519")
    site.routes = {
        "/": FORM.replace("<button>", "<label>PIN <input name=pin></label><button>").format("Go"),
        "/save": "In",
    }
    with Lookahead(Task(site.url, "Log in.", secrets=("PIN",)), env=browser) as page:
        assert "a secret goes only" in page.attempt({"action": "type", "target": "Name", "value": "{{PIN}}"}).problem
        assert "there is PIN" in page.attempt({"action": "type", "target": "PIN", "value": "{{PINN}}"}).problem
        done = page.commit(page.attempt({"action": "type", "target": "PIN", "value": "{{PIN}}"}, click("Go")))
        assert "73519" not in str(done) and site.seen[-1].form == {"pin": "73519"}
