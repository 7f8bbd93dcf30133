import asyncio

from playwright.sync_api import sync_playwright

from parser_agent import Action, AgentRunner, Budget, PlaywrightEnv, Task, solve
from tests.support import ROOT, click

STEPS = "<button onclick=\"this.after('Wrong')\">Other</button><button onclick=\"this.after('Opened')\">Open</button>"


def test_solve_works_inside_an_event_loop(page_task):
    async def notebook_cell():
        return solve(page_task(STEPS).url, "Press open.", expect_text="Opened", budget=Budget(5))

    assert asyncio.run(notebook_cell()).success


def test_it_stays_where_the_goal_is_met(browser):
    task = Task(str(ROOT / "examples/demo/workshops.html"), "Open the pottery shop.", {"text": "Mugs and bowls"})
    result = AgentRunner(browser, agent="heuristic", budget=Budget(50)).run(task)
    assert (result.success, result.steps) == (True, 1)


def test_it_works_beside_the_caller_s_own_playwright(browser, page_task):
    with sync_playwright():
        assert "Opened" in browser.step(click(browser.reset(page_task(STEPS)), "Open")).text


def test_parallel_forks_and_a_real_clock(page_task):
    task = page_task(STEPS, "Press open.", check={"text": "Opened"})
    with PlaywrightEnv(forks=2, clock="real") as env:
        result = AgentRunner(env, agent="heuristic", budget=Budget(12)).run(task)
        assert (result.success, result.divergences, len(env.forks())) == (True, 0, 2)


def test_only_the_live_page_s_download_is_kept(site, tmp_path):
    attachment = {"Content-Disposition": "attachment; filename=report.csv", "Content-Type": "text/csv"}
    site.routes = {"/": "<a href=/report>Report</a>", "/report": (200, attachment, "a,b")}
    with PlaywrightEnv(downloads=tmp_path) as env:
        page, fork = env.reset(Task(site.url, "Get the report.")), env.forks()[0]
        assert fork.step(click(fork.restore(), "Report")).notices == ("Downloaded report.csv",)
        assert env.step(click(page, "Report")).notices == ("Downloaded report.csv",)
        assert env.step(Action("wait")).error is None
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"report.csv": "a,b"}
