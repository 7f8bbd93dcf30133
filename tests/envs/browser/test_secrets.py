import base64
import html
import json
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parser_agent import Task
from parser_agent.envs.secrets import Secrets
from parser_agent.main import main
from tests.support import Site, click, on, redirect

SECRET = "Tr0ub&dor 3/é"
LOGIN = """<input type=search aria-label=Search><form method={} action=/in><label>User <input name=user></label>
<label>Password <input name=pw type=password oninput="fetch('/meter?' + new URLSearchParams({{v: value}}))"></label>
<button>Log in</button></form>"""


@pytest.fixture(autouse=True)
def secret(monkeypatch):
    monkeypatch.setenv("PW", SECRET)


@given(st.text(st.characters(categories=("L", "N", "P", "S")), min_size=6).map("k{} z".format))
def test_every_usual_spelling_is_hidden(value):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PW", value)
        secrets = Secrets(["PW"])
    packed = base64.b64encode(value.encode()).decode().rstrip("=")
    for spelt in (value, quote(value), quote_plus(value), quote(quote(value)), html.escape(value), packed):
        assert secrets.hide(f"({spelt})") == "({{PW}})"


@pytest.mark.parametrize("method", ["post", "get"])
def test_a_secret_is_typed_once_live_and_is_in_no_output(site, tmp_path, capsys, method):
    def enter(request):
        sent = (request.form or request.query)["pw"]
        return redirect(f"/home?was={quote_plus(sent)}") if sent == SECRET else "<p>Wrong password"

    home = f"<h1>Welcome</h1><p>Yours is {html.escape(SECRET)}</p><a href='/more?{quote(SECRET)}'>More</a>"
    site.routes |= {"/": LOGIN.format(method), "/in": enter, "/home": home, "/meter": ""}
    goal = 'Log in as user "ada" with the password {{PW}}.'
    words = [
        "run",
        "--url",
        site.url,
        "--goal",
        goal,
        "--expect-text",
        "Welcome",
        "--secret",
        "PW",
        "--yes",
        "--out",
        str(tmp_path),
    ]
    assert main([*words, f"memory.path={tmp_path}/m.db", "screenshots=all", "budget.fork_steps=15"]) == 0
    assert main(["trace", "export", str(tmp_path), "--format", "playwright", "--keep-steps"]) == 0
    printed = "".join(capsys.readouterr())
    assert '.fill(os.environ["PW"])' in printed
    stored = printed + "".join(path.read_text(errors="replace") for path in tmp_path.rglob("*") if path.is_file())
    assert "Tr0ub" not in stored and '"jpeg"' not in stored and "was={{PW}}" in stored
    carriers = [request.path for request in site.seen if "Tr0ub" in json.dumps([request.query, request.body])]
    assert carriers == ["/meter", "/in", "/home"]


def test_a_secret_goes_into_one_field_of_one_origin(browser, site):
    with Site() as other:
        other.routes["/"] = "<label>Key <input type=password></label>"
        site.routes["/"] = f"{LOGIN.format('post')}<iframe src={other.url}></iframe><a href={other.url}>Away</a>"
        page = browser.reset(Task(site.url, "Look.", secrets=("PW",), allow_origins=(other.url,)))
        errors = [browser.step(on(page, "type", label, "{{PW}}")).error for label in ("Key", "Password", "User")]
        assert errors == [
            f"the secret PW is not meant for {other.url}",
            None,
            "the secret PW is not meant for this field",
        ]
        page = browser.step(click(page, "Away"))
        assert "not meant for" in browser.step(on(page, "type", "Key", "{{PW}}")).error


def test_a_goal_that_holds_the_value_is_refused(tmp_path, capsys):
    assert main(["run", "--url", "a.html", "--goal", f"Use {SECRET}", "--secret", "PW", "--out", str(tmp_path)]) == 2
    assert "write {{PW}}" in capsys.readouterr().err and not list(tmp_path.iterdir())
