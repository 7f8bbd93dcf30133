"""Pages that are driven over a WebSocket."""

import json
import time

from parser_agent import AgentRunner, Lookahead, Task
from tests.support import Talk, click, eventually

PAGE = """<h1>Taps</h1><a href=/other>Other</a><p id=view></p><button onclick="say('close')">Close tap</button><script>
const line = new WebSocket('/live'), asked = new Set();
const say = what => { const ref = crypto.randomUUID(); asked.add(ref); line.send(JSON.stringify({what, ref})); };
line.onopen = () => say('join ' + location.pathname);
line.onmessage = ({data}) => { const {ref, text} = JSON.parse(data); if (asked.has(ref)) view.textContent = text; };
</script>"""
CLOSE = {"action": "click", "target": "Close tap"}


def serve_taps(site, html=PAGE):
    def answer(message):
        if message is None or message == "ping":
            return []
        time.sleep(0.2)
        asked = json.loads(message)
        return [json.dumps({"ref": asked["ref"], "text": f"Done: {asked['what']}"})]

    talk = Talk(answer)
    site.routes = {"/": html, "/other": html, "/live": talk}
    return lambda: [one if one == "ping" else json.loads(one)["what"] for one in talk.heard]


def test_a_fork_holds_the_message_and_the_live_page_waits_for_the_reply(browser, site):
    heard = serve_taps(site)
    with Lookahead(site.url, env=browser) as page:
        assert "Done: join /" in page.page.text
        for sent in (["join /"], ["join /", "close"]):
            trial = page.attempt(CLOSE)
            assert [(write.method, dict(write.fields)["what"]) for write in trial.writes] == [("WEBSOCKET", "close")]
            assert heard() == sent
            done = page.commit(trial)
            assert (done.problem, "Done: close" in done.page.text) == (None, True)
        assert page.warnings == []


def test_a_fork_loads_a_page_where_the_live_page_has_not_been(browser, site):
    heard = serve_taps(site)
    with Lookahead(site.url, env=browser) as page:
        trial = page.attempt({"action": "click", "target": "Other"}, CLOSE)
        assert "Done: join /other" in trial.states[0].observation.text
        assert (len(trial.writes), heard()) == (1, ["join /", "join /other"])


def test_after_an_edit_it_opens_no_socket_and_says_so(browser, site):
    heard = serve_taps(site, f"<label>Note <input></label>{PAGE}")
    with Lookahead(site.url, env=browser) as page:
        page.attempt({"action": "type", "target": "Note", "value": "Drips"}, {"action": "click", "target": "Other"})
        assert (heard(), "a fork cannot see what the WebSocket" in page.warnings[0]) == (["join /"], True)


def test_a_message_that_differs_from_the_approved_one_is_not_sent(browser, site):
    heard = serve_taps(site, PAGE.replace("say('close')", "say(window.RTCPeerConnection ? 'drain' : 'close')"))
    with Lookahead(site.url, env=browser) as page:
        assert "'what = drain' where the plan has 'what = close'" in page.commit(page.attempt(CLOSE)).problem
    assert heard() == ["join /"]


def test_an_agent_s_message_needs_a_yes_and_a_heartbeat_none(browser, site):
    heard = serve_taps(
        site, f"{PAGE}<script>setInterval(() => line.readyState === 1 && line.send('ping'), 40)</script>"
    )
    result = AgentRunner(browser).run(Task(site.url, "Close the tap."))
    assert result.stop_reason in ("needs_approval", "unsure") and "what = close" in result.detail
    assert "ping" in heard() and "close" not in heard()


def test_a_timer_s_save_is_not_sent_from_a_fork(browser, site):
    heard = serve_taps(site, PAGE.replace("say('close')", "setTimeout(() => say('close'), 3000)"))
    with Lookahead(site.url, env=browser) as page:
        page.attempt(CLOSE, {"action": "wait"})
    assert heard() == ["join /"]


def test_a_socket_under_reads_is_real_in_a_fork(browser, site):
    serve_taps(site)
    with Lookahead(Task(site.url, "Look.", reads=("/live",)), env=browser) as page:
        trial = page.attempt(CLOSE)
    assert (trial.writes, "Done: close" in trial.page.text) == ([], True)


def test_bytes_go_both_ways_and_are_shown_by_their_text(browser, site):
    talk = Talk(lambda message: [] if message is None else [message[::-1]])
    send = "line.send(new Uint8Array([0, 255, ...new TextEncoder().encode('shut')]))"
    show = "line.onmessage = async ({data}) => document.body.append(await data.slice(0, 4).text())"
    html = (
        f"""<button onclick="{send}">Close tap</button><script>const line = new WebSocket('/live'); {show}</script>"""
    )
    site.routes = {"/": html, "/live": talk}
    with Lookahead(site.url, env=browser) as page:
        trial = page.attempt(CLOSE)
        assert trial.writes[0].fields == (("message", "shut"),)
        assert "tuhs" in page.commit(trial).page.text
    assert talk.heard == [b"\x00\xffshut"]


def test_a_worker_s_socket_is_named_at_once_and_any_plan_needs_a_yes(browser, site):
    worker = "new WebSocket('/live').onopen = () => postMessage(0)"
    html = "<button onclick=this.after(1)>Close tap</button><script>new Worker('/w.js').onmessage = () => fetch('/in')</script>"
    site.routes = {"/": f"{html}<img src=/slow>", "/w.js": worker, "/live": Talk(lambda _: [])}
    site.routes["/slow"] = lambda _: time.sleep(1.5) or ""
    result = AgentRunner(browser, agent="heuristic").run(Task(site.url, "Close the tap."))
    assert (result.stop_reason, "since a worker opens it" in result.warnings[0]) == ("needs_approval", True)


def test_what_only_sounds_like_a_heartbeat_is_held_and_a_real_one_is_answered(browser, site):
    talk = Talk(lambda message: ["2"] if message and "alert" in message else [])
    send = "[1, 2].forEach(alert => line.send(JSON.stringify({op: 'ack', alert})))"
    script = "const line = new WebSocket('/live'); line.onmessage = () => line.send('3')"
    site.routes = {"/": "<a href=/other>Other</a>", "/live": talk}
    site.routes["/other"] = f'<button onclick="{send}">Close tap</button><script>{script}</script>'
    with Lookahead(site.url, env=browser) as page:
        trial = page.attempt({"action": "click", "target": "Other"}, CLOSE)
        assert (len(trial.writes), talk.heard) == (2, [])
        assert page.commit(trial).problem is None
    assert talk.heard.count("3") == 2


def test_a_fork_does_not_open_a_socket_under_deny(browser, site):
    heard = serve_taps(site)
    site.routes["/"] = "<a href=/other>Other</a>"
    with Lookahead(Task(site.url, "Look.", deny=("/live",)), env=browser) as page:
        page.attempt({"action": "click", "target": "Other"})
    assert (heard(), site.writes) == ([], [])


def test_a_new_tab_s_socket_works(browser, site):
    heard = serve_taps(site)
    site.routes["/"] = "<a href=/other target=_blank>Other</a>"
    browser.step(click(browser.reset(Task(site.url, "Look.")), "Other"))
    eventually(lambda: heard() == ["join /other"])


def test_only_a_typed_text_is_told_by_its_last_message(browser, site):
    site.routes = {"/live": Talk(lambda _: [])}
    site.routes["/"] = """<label>Host <input oninput="say(value)"></label>
    <button onclick="say('web-a'); say('web-ab')">Close tap</button>
    <script>const line = new WebSocket('/live'), say = host => line.send(JSON.stringify({host}))</script>"""
    with Lookahead(site.url, env=browser) as page:
        plan = str(page.attempt({"action": "type", "target": "Host", "value": "db"}, CLOSE).plan)
    assert [line.strip() for line in plan.splitlines() if "host =" in line] == [
        "host = db",
        "host = web-a",
        "host = web-ab",
    ]
