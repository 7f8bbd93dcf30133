"""A fork sends a GET only if it looks like a read, and what gets through all the same is told."""

import json

import pytest

from parser_agent import Action, AgentRunner, EnvError, Lookahead, Task
from tests.scripted import scripted_agent
from tests.support import click, redirect

ICON = "<i class='fa fa-%s' style='display:inline-block;width:9px;height:9px'></i>"
WRITES = {
    "a verb after the id": "<a href=/posts/ID/approve>Approve</a>",
    "a noun that is a verb": "<a href=/archive/ID>Archive</a>",
    "mark as read": "<a href=/posts/ID/read>Mark as read</a>",
    "a parameter": "<a href=/?vote=ID>▲</a>",
    "a token": "<a href='/post.php?post=ID&action=trash&_wpnonce=4f2a9c01de'>Bin</a>",
    "an icon with a silent address": f"<a href='/x.php?i=ID&a=2'>{ICON % 'check'}</a>",
    "German": "<a href=/beitrag/ID/freigeben>Freigeben</a>",
    "Japanese": "<a href=/p/ID/1>承認</a>",
    "Finnish": "<a href=/hyvaksy/ID>Hyväksy</a>",
    "a label that names its row": "<a href=/clone/ID aria-label='Clone NAME'>Clone</a>",
    "a file's name": "<a href='/files/report-ID.pdf?action=approve&_wpnonce=4f2a9c01de'>Approve</a>",
    "a script": "<button onclick=\"fetch('/api/star?id=ID')\">Star</button>",
    "a picture": "<button onclick=\"new Image().src = '/upvote?id=ID'\">Up</button>",
    "a form": "<form action=/grade><input type=hidden name=post value=ID><button name=to value=top>Promote</button></form>",
}
READS = {
    "its name": "<a href=/post/ID>NAME</a>",
    "its form": "<a href=/posts/ID/edit>Edit</a>",
    "its form in German": "<a href=/beitrag/ID/bearbeiten>Bearbeiten</a>",
    "its form behind an icon": f"<a href=/p.php?id=ID>{ICON % 'pencil'}</a>",
    "its settings": "<a href=/lists/ID/update/>List settings</a>",
    "a new record for it": "<a href=/visit/new?customer=ID>New visit</a>",
    "its data": "<button onclick=\"fetch('/api/posts/ID')\">Details</button>",
}
ELSEWHERE = {
    "<nav><a href=/asetukset>Asetukset</a></nav>": True,
    "<a href=/stock>Stock</a>": True,
    "<a href=/?page=2>2</a>": True,
    "<a href='/?sort=date&dir=desc'>Date</a>": True,
    "<a href=/?status=closed>Closed</a>": True,
    "<form action=/find><input name=needle value=tea hidden><button>Search</button></form>": True,
    "<nav><a href=/inbox/seen>Mark all as read</a></nav>": False,
    "<nav><a href=/sitzung/ende>Abmelden</a></nav>": False,
    "<a href=/wiki/Leave_Policy>Leave Policy</a>": True,
    "<a href=/Account/Log_Out>Log Out</a>": False,
    "<a href=/team/leave_team>leave team</a>": False,
    "<a href=/cache>Clear cache</a>": False,
    "<a href=/settings?token=9f8e7d6c5b4a>Settings</a>": False,
}


def rows(control, names=("Kettle", "Teapot")):
    cells = (
        f"<tr><td>{name}<td>{control.replace('ID', str(at)).replace('NAME', name)}" for at, name in enumerate(names, 7)
    )
    return f"<meta charset=utf-8><link rel=icon href=data:,><table>{''.join(cells)}</table>"


def press_the_last(browser, site, html, **fields):
    site.routes["/"] = html
    browser.reset(Task(site.url, "Look.", **fields))
    fork = browser.forks()[0]
    after = fork.step(Action("click", fork.restore().targets[-1]))
    return after, [request for request in site.seen if (request.path, request.query) != ("/", {})]


@pytest.mark.parametrize("names", [("Kettle", "Teapot"), ("Kettle",)], ids=["on each row", "alone"])
@pytest.mark.parametrize("control", WRITES.values(), ids=WRITES)
def test_a_get_that_may_write_is_held_like_a_post(browser, site, control, names):
    after, sent = press_the_last(browser, site, rows(control, names))
    assert (sent, [write.method for write in after.writes]) == ([], ["GET"])


@pytest.mark.parametrize("control", READS.values(), ids=READS)
def test_a_row_s_reads_are_sent(browser, site, control):
    after, sent = press_the_last(browser, site, rows(control))
    assert (len(sent), after.writes) == (1, ())


@pytest.mark.parametrize(
    ("here", "control", "reads"),
    [
        ("/users", "<a href=/users/ID/change>NAME</a>", True),
        ("/users", "<a href='/users/ID/change?active=0'>NAME</a>", False),
        ("/users", "<a href=/users/ID/invite>NAME</a>", False),
        ("/users", "<a href=/users/ID/change>Change</a>", False),
        ("/users", "<a href=/themes/ID/change>NAME</a>", False),
    ],
)
def test_a_list_s_names_may_lead_to_their_records_forms(browser, site, here, control, reads):
    site.routes[here] = rows(control, ("tomas", "grace"))
    browser.reset(Task(site.url.rstrip("/") + here, "Look."))
    fork = browser.forks()[0]
    after = fork.step(Action("click", fork.restore().targets[-1]))
    assert (any("/8/" in request.path for request in site.seen), bool(after.held)) == (reads, not reads)


@pytest.mark.parametrize(("html", "reads"), ELSEWHERE.items())
def test_the_rest_of_a_page(browser, site, html, reads):
    after, sent = press_the_last(browser, site, f"<link rel=icon href=data:,>{html}")
    assert (len(sent), bool(after.held)) == (int(reads), not reads)


@pytest.mark.parametrize(
    ("label", "address"),
    [
        ("Read", "/items/ID/read"),
        ("→", "/items/ID/advance"),
        ("More", "/cart/ID/inc"),
        ("Löschen", "/dateien/loeschen/bild-ID.png"),
        ("Genehmigen", "/items/ID/edit?ok=1"),
    ],
)
def test_on_each_row_both_the_label_and_the_address_must_look_like_a_read(browser, site, label, address):
    after, sent = press_the_last(browser, site, rows(f"<a href='{address}'>{label}</a>"))
    assert (sent, bool(after.held)) == ([], True)


def test_the_task_s_reads_lets_one_through(browser, site):
    assert len(press_the_last(browser, site, rows(WRITES["German"]), reads=["/beitrag"])[1]) == 1


def test_a_fork_never_repeats_the_live_page_s_get(browser, site):
    site.routes = {"/": rows(WRITES["a picture"] + WRITES["German"]), "/beitrag/7/freigeben": "Freigegeben"}
    page = browser.reset(Task(site.url, "Look."))
    browser.step(click(browser.step(click(page, "Up")), "Freigeben"))
    for route in range(len((fork := browser.forks()[0]).routes())):
        try:
            fork.restore(route)
        except EnvError:
            assert route > 0
    assert [one.path for one in site.seen if one.path != "/"] == ["/upvote", "/beitrag/7/freigeben"]


def test_a_read_that_changes_the_site_is_told_and_not_repeated(browser, site):
    unread = {"1", "2", "3"}
    site.routes["/"] = lambda _: (
        f"<p>{len(unread)} unread" + "".join(f"<li><a href=/messages/{n}>Note {n}</a>" for n in "123")
    )
    site.routes |= {f"/messages/{n}": lambda _, n=n: unread.discard(n) or "Hello" for n in "123"}
    result = AgentRunner(browser, **scripted_agent("Note 1", value=0)).run(Task(site.url, "Look."))
    assert (result.stop_reason, result.data_changed, result.writes) == (
        "incomplete",
        True,
        (f"GET {site.url}/messages/1",),
    )
    assert 'click link "Note 1"' in result.warnings[0]
    unread.add("1")
    with Lookahead(site.url, env=browser) as page:
        page.find("note")
    assert len(unread) == 2


@pytest.mark.parametrize(
    ("afterwards", "is_a_change"), [("Inbox (3)</a><a href=/help>Back to help", False), ("Inbox (2)", True)]
)
def test_of_a_menu_only_its_counts_are_data(browser, site, afterwards, is_a_change):
    def home(_):
        was_pressed = any(one.path == "/help" for one in site.seen)
        return f"<nav><a href=/inbox>{afterwards if was_pressed else 'Inbox (3)'}</a></nav><a href=/help>Help</a>"

    site.routes = {"/": home, "/help": "Help"}
    browser.reset(Task(site.url, "Look."))
    browser.forks()[0].step(click(browser.forks()[0].restore(), "Help"))
    assert bool(browser.changes_by_forks()) == is_a_change


def test_a_page_that_differs_on_every_load_blames_nobody(browser, site):
    site.routes = {"/": lambda _: f"<p>Visitor {len(site.seen)}<p><a href=/help>Help</a>", "/help": "Help"}
    browser.reset(Task(site.url, "Look."))
    browser.forks()[0].step(click(browser.forks()[0].restore(), "Help"))
    assert (list(browser.changes_by_forks()), list(browser.warnings())) == ([], [])


@pytest.mark.parametrize(
    "control",
    [
        "<a href=/logout>Goodbye</a>",
        "<form method=post action=/session><button>Log out</button></form>",
        "<a href=/salida>Cerrar sesión</a>",
        "<a href=/reports>Reports</a>",
    ],
)
def test_a_rollback_lets_no_logout_and_nothing_denied_through(browser, site, tmp_path, control):
    rollback = {"save": "true", "restore": "true"}
    html = f"<link rel=icon href=data:,>{control}"
    after, sent = press_the_last(browser, site, html, rollback=rollback, deny=["/reports"], folder=tmp_path)
    browser.finish()
    assert (sent, bool(after.held)) == ([], True)


@pytest.fixture
def members_only(site, tmp_path):
    sessions = {"s1"}
    (tmp_path / "login.json").write_text(
        json.dumps({"cookies": [{"name": "sid", "value": "s1", "url": site.url}], "origins": []})
    )
    site.routes = {
        "/": lambda request: (
            "<a href=/help>Help</a>" if request.cookies["sid"] in sessions else "<a href=/login>Login</a>"
        ),
        "/help": lambda _: sessions.clear() or redirect("/"),
    }
    return Task(site.url, "Open the help.", storage_state=str(tmp_path / "login.json"))


def test_a_run_that_loses_its_login_stops_and_so_does_the_next(browser, members_only):
    first, second = (AgentRunner(browser, **scripted_agent("Help")).run(members_only) for _ in range(2))
    assert (first.stop_reason, second.stop_reason, second.fork_steps) == ("env_error", "env_error", 0)
    assert 'the login ended when a fork tried to click link "Help"' in first.detail
    assert "no longer holds" in second.detail


@pytest.fixture
def wizard(site):
    """Its draft is in the session, and any customer's link starts a new one."""
    draft, booked = {}, []

    def begin(request):
        draft.clear()
        draft["customer"] = request.query["customer"]
        return "<a href=/>Customers</a><form method=post action=/visit/reason><button>Continue</button></form>"

    def time(request):
        if request.method == "POST":
            booked.append(draft["customer"])
            return redirect("/")
        return (
            f"<a href=/>Customers</a><p>For customer {draft['customer']}<form method=post><button>Book</button></form>"
        )

    site.routes = {"/": rows(READS["a new record for it"]), "/visit/new": begin, "/visit/time": time}
    site.routes["/visit/reason"] = redirect("/visit/time")
    return draft, booked


def commit(page, label, **more):
    return page.commit(page.attempt({"action": "click", "target": label, **more}))


def test_forks_do_not_wander_in_the_middle_of_a_form(browser, site, wizard):
    with Lookahead(site.url, env=browser) as page:
        commit(page, "New visit", row="Teapot")
        for label in ("Continue", "Book"):
            page.find("new visit")
            assert commit(page, label).problem is None
    assert wizard[1] == ["8"]


def test_the_page_is_checked_again_before_a_write(browser, site, wizard):
    with Lookahead(site.url, env=browser) as page:
        commit(page, "New visit", row="Teapot")
        commit(page, "Continue")
        wizard[0]["customer"] = "7"
        assert "now shows 'For customer 7'" in commit(page, "Book").problem
    assert wizard[1] == []
