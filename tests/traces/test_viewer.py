import json

import pytest
from playwright.sync_api import expect, sync_playwright

from parser_agent import Budget, FlowRun, Task, read_trace
from parser_agent.components import (
    BestOfNPlanner,
    EffectsPlanner,
    GreedyPlanner,
    OpenAIModel,
    OracleReward,
    ProposalPrior,
    mcts,
)
from parser_agent.envs.browser.driver import find_browser
from parser_agent.main import main
from tests.models.server import scripted
from tests.support import serve_allotment


@pytest.fixture
def view(tmp_path):
    """Opens a trace's viewer. No script may fail, and nothing may be fetched."""
    faults = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_browser()).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith("http") and faults.append(request.url))

        def open_viewer(trace):
            assert main(["trace", "view", trace, "--out", str(tmp_path / "view.html")]) == 0
            page.goto((tmp_path / "view.html").as_uri())
            return page

        yield open_viewer
    assert faults == []


def test_keys_move_through_steps_nodes_and_simulations(view, record):
    page, steps = view(path := record()), read_trace(path).steps
    expect(page.locator("#timeline button")).to_have_count(len(steps))
    page.keyboard.press("ArrowDown")
    expect(page.locator("#details h2")).to_have_text(str(steps[0].root.candidates[0].action))
    expect(page.locator("#details")).to_contain_text("What changed")
    page.locator("#slider").fill("0")
    expect(page.get_by_role("treeitem")).to_have_count(1)
    page.keyboard.press(".")
    expect(page.get_by_role("treeitem")).to_have_count(1 + len(steps[0].simulations[0].choices))
    page.keyboard.press("]")
    expect(page.locator("#details h2")).to_have_text(f"Step 2: {steps[1].action}")
    expect(page.locator(".row.chosen").nth(1)).to_contain_text(str(steps[1].action))
    page.get_by_role("tree").press("ArrowLeft")
    expect(page.get_by_role("treeitem")).to_have_count(1)
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.keyboard.press("t")
    expect(page.locator("body")).not_to_have_css("background-color", light)


def test_screenshots_marks_and_markup(view, record, browser, site):
    markup = "</script><img src=/x onerror=alert(1)>"
    site.routes = {
        "/": "<a href=/other>Other</a><form method=post><button style='position:absolute;left:640px;top:400px'>Save</button></form>"
        f"<script>document.title = {json.dumps(markup).replace('/', chr(92) + '/')}</script>",
        "/other": "<h1>Elsewhere</h1>",
    }
    page = view(record(Task(site.url, f"Save {markup}", max_steps=2), browser, screenshots="all", budget=Budget(12)))
    expect(page.locator("#goal")).to_have_text(f"Save {markup}")
    expect(page.get_by_role("treeitem").first).to_contain_text(markup)
    expect(page.get_by_role("treeitem").filter(has_text="held write").first).to_contain_text("Save")
    picture, outline = (page.locator(selector).first.bounding_box() for selector in ("figure img", ".outline"))
    assert (outline["x"] - picture["x"]) / picture["width"] == pytest.approx(0.5, abs=0.01)
    assert (outline["y"] - picture["y"]) / picture["height"] == pytest.approx(0.5, abs=0.01)
    page.get_by_role("treeitem").filter(has_text="Other").first.click()
    expect(page.locator("figure")).to_have_count(2)


def test_ten_thousand_nodes_make_only_a_screenful_of_rows(view, record, edit):
    def grow(events):
        at, first = next((at, event) for at, event in enumerate(events) if event["event"] == "transition")
        events[at + 1 : at + 1] = [
            first
            | {
                "parent": 10**6 + n // 10 - 1 if n >= 10 else 0,
                "node": 10**6 + n,
                "action": {"kind": "press", "value": str(n)},
            }
            for n in range(10_000)
        ]

    page = view(edit(record(), grow))
    for key in ("e", "End"):
        page.keyboard.press(key)
    assert page.evaluate("document.getElementById('tree').scrollTop") > 9_900 * 26
    assert page.get_by_role("treeitem").count() < 60


def test_a_step_says_why_and_has_an_address(view, record):
    page = view(path := record())
    expect(page.locator("#why")).to_contain_text("against")
    expect(page.locator("#wins button").first).to_be_visible()
    last = read_trace(path).steps[0].simulations[-1]
    expect(page.locator("#position")).to_contain_text(f"value {last.value:.3f}")
    for key in ("]", "ArrowDown"):
        page.keyboard.press(key)
    # Playwright's own copy of the address may lag behind the page's.
    address, heading = page.evaluate("location.href"), page.locator("#details h2").inner_text()
    page.goto("about:blank")
    page.goto(address)
    expect(page.locator("#details h2")).to_have_text(heading)
    expect(page.locator("#timeline [aria-current=true]")).to_contain_text("2. ")


@pytest.mark.parametrize("planner", [mcts(discount=0.8), BestOfNPlanner(simulations=12, discount=0.8)])
def test_the_best_values_agree_with_the_choice_and_hold_while_scrubbing(view, record, planner):
    page = view(path := record(planner=planner, budget=Budget(300)))
    assert all(
        step.options()[0].value == max(one.value or 0 for one in step.options()) for step in read_trace(path).steps
    )
    best = page.get_by_role("treeitem").first.locator("> span").last
    final = best.inner_text()
    page.keyboard.press(",")
    expect(best).to_have_text(final)


def test_a_narrow_window_cuts_no_label_and_every_candidate_can_be_reached(view, record, page_task):
    words = "A rather long label that goes on and on about the thing numbered"
    page = view(record(page_task("".join(f"<p><a href=#{n}>{words} {n}</a>" for n in range(90)), "Open the thing.")))
    page.locator("#details").press("End")
    page.wait_for_function("() => document.getElementById('details').scrollTop > 0")
    page.get_by_role("button", name="Show the other").click()
    expect(page.locator("#details tr", has_text="click link")).to_have_count(90)
    page.set_viewport_size({"width": 360, "height": 700})
    expect(page.locator("#search.narrow")).to_be_visible()
    assert page.get_by_role("treeitem").evaluate_all(
        "rows => rows.every(row => row.scrollHeight <= row.clientHeight && row.scrollWidth <= row.clientWidth)"
    )


def test_the_oracle_s_wins_and_a_lost_fork_are_marked(view, record, edit):
    def lose(events):
        at = next(at for at, event in enumerate(events) if event["event"] == "transition")
        events.insert(at, {"event": "lost", "parent": 0, "action": {"kind": "wait"}, "reason": "the fork crashed"})

    page = view(edit(record(reward=OracleReward(), budget=Budget(300)), lose))
    expect(page.locator(".mark.good").first).to_have_text("goal")
    expect(page.locator("#why")).to_contain_text("reach the goal")
    page.get_by_role("treeitem").filter(has_text="lost").click()
    expect(page.locator("#details")).to_contain_text("the fork crashed")


def test_a_model_s_prompts_replies_and_costs_are_shown(view, record, site, page_task):
    model = OpenAIModel("m", scripted(site, '{"thought": "<b>Easy</b>", "action": "done"}'), output_price=1e6)
    page = view(record(page_task("Hello"), planner=GreedyPlanner(), prior=ProposalPrior(model, samples=1)))
    expect(page.locator("#details")).to_contain_text("1 model calls, 10 tokens, cost 1.00")
    page.locator("summary", has_text="<b>Easy</b>").click()
    expect(page.locator("pre").first).to_contain_text("Goal: Look.")


def test_a_flow_s_journal_opens(view, tmp_path):
    (tmp_path / "page.html").write_text("<button onclick=\"this.textContent = 'Rung'\">Ring</button>")
    (tmp_path / "flow.yaml").write_text("steps: [browse: page.html, click: Ring, verify: Rung]")
    assert FlowRun(tmp_path / "run").start(tmp_path / "flow.yaml").wait().status == "done"
    page = view(str(tmp_path / "run"))
    page.keyboard.press("]")
    expect(page.locator("#details h2")).to_contain_text("click: Ring")


@pytest.mark.parametrize(("planner", "mark", "verdict"), [("random", "✗0", "not reached"), ("mcts", "✓0", "reached")])
def test_an_episode_s_link_in_the_report_opens_its_viewer(view, record, tmp_path, planner, mark, verdict):
    assert main(["bench", "--out", str(tmp_path / "bench"), "suite.sites=2", f"planner={planner}"]) == 0
    page = view(record())
    page.goto((tmp_path / "bench" / "report.html").as_uri())
    page.get_by_role("link", name=mark).first.click()
    expect(page.locator("#about")).to_contain_text(f"Goal {verdict}")


def default_run(record, browser, site, goal, **planner):
    serve_allotment(site)
    parts = {"agent": "effects", "planner": EffectsPlanner(likely_steps=0, **planner), "budget": Budget(400)}
    return record(Task(site.url, goal), browser, approve=True, **parts)


@pytest.mark.parametrize("confidence", [0.67, 1.0], ids=["taken", "given up"])
def test_what_is_shown_of_the_default_agent_is_what_it_decided(view, record, browser, site, confidence):
    path = default_run(record, browser, site, "Discard the broad beans.", confidence=confidence, simulations=30)
    page, trace = view(path), read_trace(path)
    first = trace.steps[0]
    actions, worth = list(map(str, first.considered[0][0])), f"{first.value:.3f}"
    if confidence < 1:
        assert actions == [str(step.action) for step in trace.steps[:-1]]
    else:
        assert f"The nearest was to {', then '.join(actions)}. It scored {first.value:.2f}" in trace.result.detail
    expect(page.locator("article.best .worth")).to_have_text(f"{first.value:.2f}")
    expect(page.locator("article.best li")).to_contain_text(actions)
    expect(page.locator("article.best .write")).to_contain_text("PUT")
    expect(page.locator("#overview")).to_contain_text(f"A path needs {confidence:.2f}")
    expect(page.locator("#map li")).to_have_count(len(first.site_map))
    expect(page.get_by_role("treeitem").first.locator("> span").last).to_have_text(worth)
    page.get_by_role("button", name="Show in the tree").first.click()
    assert " → ".join(page.locator(".row.chosen .words").all_inner_texts()[1:]) == " → ".join(actions)
    expect(page.locator("[aria-selected=true] > span").nth(3)).to_have_text(worth)
    expect(page.locator("#details")).to_contain_text("do not add up")
    best = max(
        range(len(first.macros)),
        key=lambda at: first.macros[at].end is first.macros[at].counted_as and first.macros[at].value,
    )
    page.locator("#slider").fill(str(best + 1))
    expect(page.locator("#position")).to_contain_text(f"worth {first.macros[best].value:.3f}")


def test_badges_keys_and_warnings_in_a_small_window(view, record, edit, browser, site):
    path = default_run(record, browser, site, "Turn off the weekly digest.", simulations=20)
    page = view(edit(path, lambda events: events[-1]["result"].update(warnings=["a fork <b>failed</b>"])))
    expect(page.locator("#overview")).to_contain_text("Warning: a fork <b>failed</b>")
    page.set_viewport_size({"width": 1100, "height": 700})
    page.keyboard.press("e")
    marked = page.get_by_role("treeitem").filter(has_text="held write").first
    assert marked.locator(".words").bounding_box()["width"] > 120
    page.set_viewport_size({"width": 500, "height": 500})
    page.keyboard.press("s")
    for key in ("End", "ArrowUp", "Home", "ArrowDown"):
        page.keyboard.press(key)
        expect(page.locator("[aria-selected=true]")).to_be_in_viewport(ratio=0.9)
    page.set_viewport_size({"width": 1100, "height": 500})
    page.evaluate("document.getElementById('details').scrollTop = 60")
    page.keyboard.press("ArrowUp")
    assert page.evaluate("document.getElementById('details').scrollTop") == 0
