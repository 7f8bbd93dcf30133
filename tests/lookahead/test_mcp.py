"""The server as a process of its own, with the official client."""

import asyncio
import json
import os
import re
import signal
import subprocess
import threading

import pytest
from mcp import Client, StdioServerParameters
from mcp.types import ElicitResult

from tests.lookahead.sites import serve_parts
from tests.support import Site, command, eventually, run_cli, saved_states, serve_allotment

pytestmark = pytest.mark.browser
DISCARD = [{"action": "click", "target": "Delete account"}]
WATER = "<form method=post action=/bed><button>Water the bed</button></form>"


def talk(tmp_path, flags, conversation, **client):
    program, *words = command("mcp", "--out", tmp_path, *flags)

    async def main():
        async with Client(StdioServerParameters(command=program, args=words, env=dict(os.environ)), **client) as own:

            async def call(tool, fails=False, **arguments):
                result = await own.call_tool(tool, arguments)
                assert result.is_error == fails, result.content
                return result.content[0].text

            call.client = own
            await conversation(call)

    asyncio.run(main())


def test_a_client_finds_tries_commits_and_solves(site, tmp_path):
    serve_allotment(site)

    async def conversation(call):
        tools = {tool.name: tool for tool in (await call.client.list_tools()).tools}
        assert list(tools) == ["open", "observe", "read", "screenshot", "find", "try", "commit", "keep", "solve"]
        reading = [name for name, tool in tools.items() if tool.annotations.read_only_hint]
        assert reading == ["observe", "read", "screenshot", "find", "try"]
        assert list(tools["commit"].input_schema["properties"]) == ["trial", "first", "read", "show_page"]
        offered = tools["try"].input_schema["$defs"]["StepToTry"]["properties"]["action"]["enum"]
        assert "click" in offered and not {"stop", "answer"} & set(offered)
        assert "call `open` first" in await call("observe", fails=True)
        assert re.search(r'\[\w+\] link "Account"', await call("open", url=site.url))
        steps = json.loads((await call("find", words="weekly digest")).split("\n")[1])
        tried = await call("try", steps=steps)
        assert 'held "PUT /state"' in tried and "alerts.weeklyDigest" in tried
        assert len(saved_states(site)) == 1
        assert "sent " in await call("commit", trial=1)
        assert "believes that the goal is met" in await call("solve", goal="Turn off frost warnings.")
        assert "moved on" in await call("commit", fails=True, trial=1)

    talk(tmp_path, ["--allow-origin", site.url, "--yes"], conversation)
    first, _, last = saved_states(site)
    assert [key for key, value in last["alerts"].items() if value != first["alerts"][key]] == [
        "frostWarnings",
        "weeklyDigest",
    ]
    assert run_cli("trace", "show", tmp_path / "trace-2.jsonl").returncode == 0


@pytest.mark.parametrize(
    ("answer", "mode"), [(None, "auto"), (False, "auto"), ("decline", "auto"), (True, "auto"), (True, "legacy")]
)
def test_only_the_user_approves(site, tmp_path, answer, mode):
    site.routes = {"/": "<form method=post action=/end><button>Delete account</button></form>", "/end": "Gone"}
    questions = []

    async def user(context, asked):
        questions.append(asked.message)
        if answer == "decline":
            return ElicitResult(action="decline")
        return ElicitResult(action="accept", content={"approve": answer})

    async def conversation(call):
        assert "needs the user's approval" in await call("try", steps=DISCARD)
        said = await call("commit", fails=answer is not True, trial=1, answer={"approve": True})
        assert {None: "--yes", True: "On the live page"}.get(answer, "did not agree") in said
        if answer is True:
            assert "moved on" in await call("commit", fails=True, trial=1)

    talk(tmp_path, ["--url", site.url], conversation, mode=mode, elicitation_callback=None if answer is None else user)
    assert site.writes == (["/end"] if answer is True else [])
    assert [f"POST {site.url}/end" in question for question in questions] == ([] if answer is None else [True])


def test_the_client_cannot_leave_the_user_s_site(site, tmp_path):
    (tmp_path / "private.html").write_text("Private")
    with Site() as other:

        async def conversation(call):
            assert "off the site" in await call("open", fails=True, url=other.url)
            assert "no http(s) address" in await call("open", fails=True, url=str(tmp_path / "private.html"))
            assert "off the site" in await call("try", steps=[{"action": "goto", "value": other.url}])

        talk(tmp_path, ["--url", site.url], conversation)
        assert other.seen == []


def test_with_no_site_it_opens_nothing_on_this_machine(site, tmp_path):
    async def conversation(call):
        for url in (site.url, site.url.replace("127.0.0.1", "localhost")):
            assert "not a public address" in await call("open", fails=True, url=url)

    talk(tmp_path, [], conversation)
    assert site.seen == []


@pytest.mark.parametrize("answer", [None, False, True])
def test_solve_writes_only_if_the_user_agrees(site, tmp_path, answer):
    site.routes = {"/": WATER, "/bed": "Watered the bed"}
    questions = []

    async def user(context, asked):
        questions.append(asked.message)
        return ElicitResult(action="accept", content={"approve": answer})

    async def conversation(call):
        said = await call("solve", fails=answer is False, goal="Water the bed.")
        assert {None: "parser-agent apply", False: "did not agree", True: "On the live page"}[answer] in said

    flags = ["--url", site.url, "experiment=word_rules"]
    talk(tmp_path, flags, conversation, elicitation_callback=None if answer is None else user)
    assert site.writes == (["/bed"] if answer else [])
    assert [f"POST {site.url}/bed" in question for question in questions] == ([] if answer is None else [True])


def test_a_cancelled_call_takes_no_further_step(site, tmp_path):
    is_searching, may_go_on = threading.Event(), threading.Event()

    def slow(request):
        is_searching.set()
        may_go_on.wait(20)
        return "The beds"

    site.routes = {"/": f"<a href=/beds>Beds</a>{WATER}", "/beds": slow, "/bed": "Watered the bed"}

    async def conversation(call):
        first = asyncio.create_task(call("solve", goal="Water the bed."))
        assert await asyncio.to_thread(is_searching.wait, 100)
        first.cancel()
        # The server answers in order, so it has now heard of the cancellation.
        await asyncio.wait([first])
        await call.client.list_tools()
        may_go_on.set()
        assert "Water the bed" in await call("observe") and site.writes == []
        await call("solve", goal="Water the bed.")

    talk(tmp_path, ["--url", site.url, "--yes", "experiment=word_rules"], conversation)
    assert site.writes == ["/bed"]


def test_the_server_ends_on_sigterm_while_its_input_is_open(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command("mcp", "--out", tmp_path), text=True, **pipes) as server:
        print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"}), file=server.stdin, flush=True)
        assert json.loads(server.stdout.readline())["id"] == 1
        server.send_signal(signal.SIGTERM)
        eventually(lambda: server.poll() is not None)
        assert server.returncode == 130 and "Fatal" not in server.stderr.read()


def test_a_secret_needs_a_site(monkeypatch):
    monkeypatch.setenv("PIN", "73519")
    refused = run_cli("mcp", "--secret", "PIN")
    assert refused.returncode == 2 and "PIN@ORIGIN" in refused.stderr


def test_one_question_covers_a_batch_which_is_then_kept(site, tmp_path):
    parts, questions = serve_parts(site), []

    async def user(context, asked):
        questions.append(asked.message)
        return ElicitResult(action="accept", content={"approve": True})

    async def conversation(call):
        assert "25 rows" in await call("read", count=True)
        steps = [{"action": "click", "target": "Delete", "row": "Part ${number}"}]
        await call("try", steps=steps, each=[{"number": number} for number in (1, 2, 3)])
        assert "2 of 2 records" in await call("commit", trial=1, first=2)
        assert "row: Part ${number}" in await call("keep", name="delete", trials=[1])
        assert (await call.client.call_tool("screenshot", {})).content[0].mime_type == "image/jpeg"

    talk(tmp_path, ["--url", site.url], conversation, elicitation_callback=user)
    assert len(questions) == 1 and list(parts)[:2] == [3, 4]


def test_a_long_call_reports_progress(site, tmp_path):
    has_heard = threading.Event()
    site.routes = {"/": lambda _: f"Heard: {has_heard.wait(15)}"}

    async def hear(progress, total, message):
        has_heard.set()

    async def conversation(call):
        assert "Heard: True" in (await call.client.call_tool("open", {}, progress_callback=hear)).content[0].text

    talk(tmp_path, ["--url", site.url], conversation)


def test_it_starts_in_a_folder_that_it_cannot_write_to():
    done = subprocess.run(command("mcp"), cwd="/proc", input="", capture_output=True, text=True)
    assert done.returncode == 0 and f"Traces go to {os.environ['PARSER_AGENT_STATE']}" in done.stderr
