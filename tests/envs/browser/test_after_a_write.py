"""Search goes on after the live page has written, and no write is sent twice."""

import json
import secrets

import pytest

from parser_agent import Action, AgentRunner, Budget, Encoder, Task
from tests.support import click, on, redirect


def checkout(site, answer_directly):
    """Product, basket (a write), address, review, order (a write)."""
    orders, baskets = [], []

    def token():
        return f'<input type=hidden name=csrf value="{secrets.token_hex(8)}">'

    def basket(_):
        return f"<h1>Basket</h1><p>{len(baskets)} item</p><a href=/address>Checkout</a> <a href=/help>Help</a>"

    def add(request):
        baskets.append("lamp")
        return basket(request) if answer_directly else redirect("/basket", Set_Cookie="basket=1")

    def order(request):
        orders.append(request.form["city"])
        return "<h1>Thank you</h1>Order placed" if answer_directly else redirect("/done")

    site.routes = {
        "/": lambda _: f"<h1>Lamp</h1><form method=post action=/add>{token()}<button>Add to basket</button></form>",
        "/add": add,
        "/basket": basket,
        "/help": "<h1>Help</h1>",
        "/address": "<h1>Address</h1><form action=/review><label>City <input name=city required></label><button>Continue",
        "/review": lambda request: (
            f"<h1>Review</h1><form method=post action=/order>{token()}"
            f"<input type=hidden name=city value='{request.query['city']}'><button>Place order</button></form>"
        ),
        "/order": order,
        "/done": "<h1>Thank you</h1>Order placed",
    }
    return orders


@pytest.mark.parametrize("answer_directly", [False, True])
def test_a_checkout_with_two_writes_reaches_the_server_twice(browser, site, answer_directly):
    orders = checkout(site, answer_directly)
    goal = 'Add the lamp to the basket, check out with the city "Oslo" and place the order.'
    result = AgentRunner(browser, agent="heuristic", budget=Budget(250), approve=True).run(
        Task(site.url, goal, {"text": "Order placed"})
    )
    assert (result.success, result.steps, result.warnings) == (True, 5, ())
    assert result.held_writes >= 2
    assert (site.writes, orders) == (["/add", "/order"], ["Oslo"])


def test_back_never_repeats_a_post(browser, site):
    checkout(site, answer_directly=True)
    page = browser.reset(Task(site.url, "Buy."))
    browser.step(click(browser.step(click(page, "Add to basket")), "Help"))
    assert "repeat a write" in browser.step(Action("back")).error
    assert site.writes == ["/add"]


WIZARD = """<main></main><script>
let token = localStorage.token;
async function api(path, body) {
  const reply = await fetch(path, {method: 'POST', headers: {'X-Token': token}, body: JSON.stringify(body)});
  const data = await reply.json();
  if (data.token) token = localStorage.token = data.token;
  return data;
}
const show = (html, next) => {
  document.querySelector('main').innerHTML = `<form>${html}</form>`;
  document.forms[0].onsubmit = event => { event.preventDefault(); next(event.target); };
};
const failed = data => data.error && (show(`<h1>${data.error}</h1>`), true);
api('/api/me', {}).then(me => failed(me) || show(
  `<h1>New project for ${me.name}</h1><label>Title <input name=t required></label><button>Next</button>`,
  async first => {
    const draft = await api('/api/draft', {title: first.t.value}), plans = await api('/api/plans', {});
    failed(draft) || failed(plans) || show(
      `<h1>Plan for draft ${draft.id}</h1><label>Plan <select name=p><option>${plans.list.join('<option>')}</select></label><button>Finish</button>`,
      async second => failed(await api('/api/finish', {plan: second.p.value})) || show('<h1>Project created</h1>'));
  }));
</script>"""


@pytest.fixture
def wizard(site, tmp_path):
    """A logged-in single-page app that reads by POST, and changes its token with each write."""
    server = {"token": "first", "saved": []}

    def api(answer, writes=False):
        def handle(request):
            if request.cookies.get("sid") != "s3cret" or request.headers["x-token"] != server["token"]:
                return json.dumps({"error": "Logged out"})
            if writes:
                server["saved"].append(json.loads(request.body))
                server["token"] = secrets.token_hex(8)
            return json.dumps(answer | {"token": server["token"]})

        return handle

    site.routes = {
        "/": WIZARD,
        "/api/me": api({"name": "Kim"}),
        "/api/plans": api({"list": ["Free", "Team"]}),
        "/api/draft": api({"id": 7}, writes=True),
        "/api/finish": api({}, writes=True),
    }
    cookie = {"name": "sid", "value": "s3cret", "url": site.url}
    origin = {"origin": site.url, "localStorage": [{"name": "token", "value": "first"}]}
    (tmp_path / "login.json").write_text(json.dumps({"cookies": [cookie], "origins": [origin]}))
    return server


@pytest.mark.parametrize("reads", [(), ("/api/me", "/api/plans")])
def test_a_wizard_that_writes_midway(browser, site, wizard, tmp_path, reads):
    goal = 'Create a project with the title "Atlas" on the Team plan.'
    task = Task(site.url, goal, {"text": "Project created"}, storage_state=str(tmp_path / "login.json"), reads=reads)
    result = AgentRunner(browser, agent="heuristic", approve=True, budget=Budget(150)).run(task)
    assert (result.success, result.divergences) == (True, 0)
    assert wizard["saved"] == [{"title": "Atlas"}, {"plan": "Team"}]
    assert [path for path in site.writes if path in ("/api/draft", "/api/finish")] == ["/api/draft", "/api/finish"]


def test_a_fork_reaches_the_live_page_after_its_write(browser, site, wizard, tmp_path):
    page = browser.reset(Task(site.url, "Go.", storage_state=str(tmp_path / "login.json")))
    page = browser.step(click(browser.step(on(page, "type", "Title", "Atlas")), "Next"))
    before, fingerprint = len(site.writes), lambda seen: Encoder().encode(seen).fingerprint
    assert "Plan for draft 7" in page.text
    assert fingerprint(browser.forks()[0].restore()) == fingerprint(page)
    assert len(site.writes) == before
