"""The default agent, on a site that it was not trained on."""

import pytest

import parser_agent
from parser_agent import AgentRunner, Budget, RewardWrapper, Task, TraceRecorder, read_trace
from parser_agent.components import EffectsPlanner, EffectsReward, mcts
from tests.support import ROOT, click, on, redirect, run_cli, saved_states, serve_allotment


@pytest.fixture
def solve(browser, encoder, site):
    serve_allotment(site)

    def run(goal, planner=None, check=None, **more):
        runner = AgentRunner(browser, encoder=encoder, planner=planner or EffectsPlanner(), **more)
        return runner.run(Task(site.url, goal, check))

    return run


@pytest.mark.parametrize(
    ("goal", "steps", "change"),
    [
        ("Turn off the weekly digest.", 3, lambda state: state["alerts"].update(weeklyDigest=False)),
        ("Change my nickname to Green Fingers.", 4, lambda state: state.update(nickname="Green Fingers")),
        ("Discard the broad beans.", 3, lambda state: state["seeds"].pop(1)),
    ],
    ids=["a distant switch with no role", "a field", "one row, through a dialog"],
)
def test_the_server_gets_the_one_change_that_was_asked_for(solve, site, goal, steps, change):
    result = solve(goal, approve=True)
    first, last = saved_states(site)
    change(first)
    assert (last, result.stop_reason, result.steps, result.live_writes) == (first, "stopped", steps, 1)


@pytest.mark.parametrize(
    "overrides",
    [
        "planner=mcts",
        "planner=puct planner.confidence=0.8",
        "planner=gumbel",
        "planner=best_first env.forks=2",
        "planner._target_=examples.plug_in.my_agent.OneStepPlanner",
    ],
)
def test_any_planner_searches_its_macro_actions_with_its_survey(site, tmp_path, overrides):
    serve_allotment(site)
    words = ("--url", site.url, "--goal", "Turn off the weekly digest.", "--out", tmp_path, "--yes")
    done = run_cli("run", *words, "planner.likely_steps=0", *overrides.split(), cwd=ROOT)
    assert done.returncode == 0, done.stderr
    first, last = saved_states(site)
    assert last == first | {"alerts": first["alerts"] | {"weeklyDigest": False}}
    trace = read_trace(tmp_path)
    assert trace.header["parts"]["planner"]["class"] != "EffectsPlanner"
    assert (len(trace.steps[0].root.ways[0].action), len(trace.steps[0].plan)) == (3, 3)
    replayed = run_cli("trace", "replay", tmp_path, "--import", "examples.plug_in.my_agent", cwd=ROOT)
    assert replayed.returncode == 0, replayed.stdout + replayed.stderr


def test_the_commit_rule_holds_for_another_planner(solve, site):
    result = solve("Book a train ticket to Leeds.", mcts(simulations=10), approve=True)
    assert (result.stop_reason, result.steps, len(saved_states(site))) == ("gave_up", 0, 1)


def test_the_survey_asks_no_reward_model(browser, encoder, site):
    class Counting(RewardWrapper):
        def score(self, state):
            scored.append(state)
            return super().score(state)

    serve_allotment(site)
    scored, planner = [], EffectsPlanner(simulations=0)
    runner = AgentRunner(browser, encoder=encoder, planner=planner, reward=Counting(EffectsReward()))
    result = runner.run(Task(site.url, "Turn off the weekly digest."))
    assert (len(scored), result.fork_steps > 10) == (1, True)


def test_it_gives_up_with_nothing_changed_and_says_why(solve, site):
    result = solve("Book a train ticket to Leeds.", approve=True)
    assert (result.stop_reason, result.steps, len(saved_states(site))) == ("gave_up", 0, 1)
    assert result.detail.startswith("no path")


def test_a_dry_run_prints_the_plan_and_its_write(site, tmp_path):
    serve_allotment(site)
    words = ("--url", site.url, "--goal", "Turn off the weekly digest.", "--out", tmp_path)
    done = run_cli("run", *words, "--dry-run")
    assert done.returncode == 0
    for line in ('1. click link "Account"', f"sends PUT {site.url}/state", "alerts.weeklyDigest"):
        assert line in done.stdout
    assert len(saved_states(site)) == 1


def test_a_kept_survey_spares_the_survey_s_steps(solve, site, tmp_path):
    surveyed = run_cli("survey", site.url, "--out", tmp_path / "site.json")
    assert "Account > Alerts: Alerts" in surveyed.stdout
    planners = (EffectsPlanner(likely_steps=0), EffectsPlanner(surveys=str(tmp_path)))
    fresh, kept = (solve("Turn on watering reminders.", planner, dry_run=True) for planner in planners)
    assert (kept.stop_reason, kept.detail) == ("dry_run", fresh.detail)
    assert kept.fork_steps < fresh.fork_steps


def test_it_is_what_solve_runs_on_a_site(site):
    serve_allotment(site)
    result = parser_agent.solve(site.url, "Turn off the weekly digest.", approve=True)
    assert (result.steps, saved_states(site)[-1]["alerts"]["weeklyDigest"]) == (3, False)
    assert "demonstrations on 60 applications" in result.trained_on


def test_the_survey_leaves_most_of_a_small_budget_to_the_search(solve):
    assert solve("Discard the broad beans.", budget=Budget(16), approve=True).live_writes == 1


@pytest.mark.parametrize("fork_steps", [20, 3000])
def test_its_trace_replays_with_no_browser(solve, tmp_path, fork_steps):
    solve("Turn off frost warnings.", budget=Budget(fork_steps), recorder=TraceRecorder(tmp_path / "trace.jsonl"))
    replayed = run_cli("trace", "replay", tmp_path / "trace.jsonl")
    assert (replayed.returncode, "The same" in replayed.stdout) == (0, True), replayed.stdout + replayed.stderr


def test_a_remembered_path_needs_no_map(solve, site, tmp_path):
    settings = {"check": {"url": "#alerts"}, "memory": tmp_path / "memory.db", "approve": True}
    solve("Turn off the weekly digest.", **settings)
    again = solve("Turn off the weekly digest.", EffectsPlanner(simulations=3, survey_steps=0), **settings)
    assert (again.steps, saved_states(site)[3]["alerts"]["weeklyDigest"]) == (3, False)


def test_a_link_that_only_asks_to_confirm_is_not_the_end(browser, site):
    rows = "".join(f"<tr><td>{name}<td><a href=/beds/{at}/delete>Delete</a>" for at, name in enumerate(["Pea", "Leek"]))
    site.routes["/"] = f"<h1>Beds</h1><table>{rows}</table>"
    confirm = "<h1>Delete Leek?</h1><form method=post><button>Yes, delete it</button></form>"
    site.routes["/beds/1/delete"] = lambda request: confirm if request.method == "GET" else redirect("/")
    result = AgentRunner(browser, approve=True).run(Task(site.url, "Delete the leek bed."))
    assert (result.stop_reason, site.writes) == ("stopped", ["/beds/1/delete"]), result.detail


@pytest.mark.parametrize(
    "goal",
    [
        "Log in as kim@example.org with the password {{PASSWORD}}.",
        'Log in with the email "kim@example.org" and the password {{PASSWORD}}.',
    ],
)
def test_a_secret_is_what_goes_into_the_password_field(browser, site, monkeypatch, goal):
    monkeypatch.setenv("PASSWORD", "tulip-Gate-77")
    fields = "<label>Email <input name=email></label><label>Password <input type=password name=password></label>"
    form = f"<h1>Log in</h1><form method=post action=/login>{fields}<button>Log in</button></form>"
    site.routes = {"/": form, "/login": f"<p role=alert>Wrong email or password.</p>{form}"}
    result = AgentRunner(browser, approve=True).run(Task(site.url, goal, secrets=("PASSWORD",)))
    sent = [one.form for one in site.seen if one.method == "POST"]
    assert sent == [{"email": "kim@example.org", "password": "tulip-Gate-77"}], result.detail
    assert "Wrong email or password." in result.detail


@pytest.mark.browser
def test_a_name_that_a_fork_tried_as_the_password_is_still_sent_as_the_name(browser, site):
    site.routes = {
        "/": """<form method=post action=/door><label>Member <input name=member></label>
        <label>Password <input type=password name=password></label><button>Sign in</button></form>""",
    }
    page = browser.reset(Task(site.url, 'Sign in as "ines.duarte" with the password "fig-tree-9".'))
    (fork, *_), sent = browser.forks(), []
    for field in ("Member", "Password", "Member"):
        fork.restore()
        fork.step(on(page, "type", field, "ines.duarte"))
        sent += fork.step(click(page, "Sign in")).writes
    assert sent[0].digests == sent[2].digests and ("member", "ines.duarte") in sent[2].fields
    assert ("password", "[masked]") in sent[1].fields
