"""Our names beside Playwright's `get_by_role`, which exported tests rely on."""

import pytest
from playwright.sync_api import sync_playwright

from parser_agent import Encoder, Task
from parser_agent.envs.browser.driver import find_browser
from parser_agent.traces.locators import locator
from tests.support import PAGES, ROOT

NAMED = {
    "<button><span aria-hidden=true>★</span> Save</button>": ("button", "Save"),
    "<label>Name <span hidden>secret</span><b aria-hidden=true>*</b><input></label>": ("textbox", "Name"),
    "<a href=#><img alt=Lamp src=x width=9 height=9> Details</a>": ("link", "Lamp Details"),
    "<button id=a aria-labelledby='a b' aria-label=Delete>x</button><p id=b>Notes": ("button", "Delete Notes"),
    "<button id=a aria-labelledby='a b'>Edit</button><p id=b hidden>Notes": ("button", "Edit Notes"),
    "<div role='toggle switch checkbox' tabindex=0 aria-checked=false>Dark</div>": ("switch", "Dark"),
    "<button>Edit<span style='position:absolute;width:1px;height:1px;overflow:hidden'> lamp</span></button>": (
        "button",
        "Edit lamp",
    ),
    "<a href=#><svg width=9 height=9><title>Home</title></svg></a>": ("link", "Home"),
    "<button><b>Sa</b>ve<div>all</div></button>": ("button", "Save all"),
}
EVERY_PAGE = sorted([*PAGES.rglob("*.html"), *(ROOT / "examples").rglob("*.html")])


@pytest.fixture(scope="module")
def plain():
    with sync_playwright() as playwright:
        rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=find_browser(), args=[rules]).new_page(
            viewport={"width": 1280, "height": 800}
        )


@pytest.mark.parametrize("html", NAMED)
def test_a_name_is_the_w3c_s(browser, page_task, plain, html):
    role, name = NAMED[html]
    plain.set_content(html)
    assert plain.get_by_role(role, name=name, exact=True).count() == 1
    for page in (browser.reset(page_task(html)), Encoder().encode_html(html).observation):
        assert [(element.role, element.name) for element in page.elements] == [(role, name)]


def test_a_locator_allows_for_an_icon_drawn_by_a_style(browser, page_task, plain):
    page = browser.reset(page_task("<style>button::before { content: '\\f07a ' }</style><button>Basket</button>"))
    source = locator(page, page.targets[0], browser.locator(page.targets[0]))
    plain.goto(page.url)
    assert source == 'page.get_by_role("button", name="Basket")'
    assert eval(source, {"page": plain}).count() == 1


@pytest.mark.parametrize("path", EVERY_PAGE, ids=lambda path: str(path.relative_to(ROOT)))
def test_playwright_finds_each_control_by_our_name(browser, plain, path):
    page = browser.reset(Task(str(path), "Look.", folder=path.parent))
    distinct = {(e.role, e.name, e.frame): t for e, t in zip(page.elements, page.targets, strict=True) if e.operable}
    seen = {target: browser.locator(target) for target in list(distinct.values())[:12]}
    assert [target for target, found in seen.items() if found.get("by_role") == ""] == []
