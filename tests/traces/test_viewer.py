import json

import pytest
from playwright.sync_api import expect, sync_playwright

from parser_agent import Budget, Task, read_trace
from parser_agent.envs.browser.driver import find_browser
from parser_agent.main import main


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
