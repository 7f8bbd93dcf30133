import pytest

from parser_agent import ParserAgentError, Task
from tests.support import Site, click, redirect

EXITS = {
    "script": "<button onclick=\"location = '{}'\">Go</button>",
    "popup": "<button onclick=\"window.open('{}')\">Go</button>",
    "form": "<form action='{}'><button>Go</button></form>",
    "redirect": "<a href=/out>Go</a>",
    "popup that redirects": "<a href=/out target=_blank>Go</a>",
    "from a frame": "<iframe srcdoc='<a href=\"{}\" target=_top>Go</a>'></iframe>",
}


@pytest.fixture
def elsewhere():
    with Site() as other:
        other.routes["/"] = "Elsewhere"
        yield other


@pytest.mark.parametrize("html", EXITS.values(), ids=EXITS)
def test_neither_the_live_page_nor_a_fork_leaves_the_origin(browser, site, elsewhere, html):
    site.routes = {"/": html.format(elsewhere.url), "/out": redirect(elsewhere.url)}
    start, fork = browser.reset(Task(site.url, "Go.")), browser.forks()[0]
    fork.restore()
    for page in (fork, browser):
        after = page.step(click(start, "Go"))
        assert after.url == start.url
        assert "blocked" in [request.outcome for request in after.requests]
    assert elsewhere.seen == []
    start = browser.reset(Task(site.url, "Go.", allow_origins=[elsewhere.url]))
    assert browser.step(click(start, "Go")).text == "Elsewhere"


def test_a_link_off_the_site_is_no_candidate_but_a_frame_is_exempt(browser, site, elsewhere):
    site.routes["/"] = f"<a href={elsewhere.url}>Go</a><iframe src={elsewhere.url}></iframe>"
    page = browser.reset(Task(site.url, "Go."))
    assert "Elsewhere" in page.text
    assert not page.elements[0].operable


def test_a_start_page_that_redirects_away_names_the_setting(browser, site, elsewhere):
    site.routes["/"] = redirect(elsewhere.url)
    with pytest.raises(ParserAgentError, match="allow_origins"):
        browser.reset(Task(site.url, "Go."))


@pytest.mark.parametrize("way", ["script", "popup"])
def test_no_page_leads_to_a_file(browser, site, tmp_path, way):
    (tmp_path / "private.txt").write_text("Private words")
    site.routes["/"] = EXITS[way].format((tmp_path / "private.txt").as_uri())
    page = browser.step(click(browser.reset(Task(site.url, "Go.", allow_origins=["*"])), "Go"))
    assert "Private" not in page.text
    assert not page.url.startswith("file:")


def test_headers_go_only_to_the_site_itself(browser, site, elsewhere):
    site.routes["/"] = f"<iframe src={elsewhere.url}></iframe>"
    browser.reset(Task(site.url, "Look.", headers={"X-Key": "k"}))
    assert site.seen[0].headers["x-key"] == "k"
    assert "x-key" not in elsewhere.seen[0].headers
