import pytest

from parser_agent import FlowRun, ParserAgentError
from parser_agent.components import OpenAIModel
from tests.models.server import PATH, scripted


def calls(site):
    return [request.body for request in site.seen if request.path == PATH]


def test_a_request_becomes_a_flow_that_is_shown_before_it_runs(site, tmp_path):
    good = "```yaml\nsteps:\n  - write_file: {file: a.txt, text: hi}\n```"
    run = FlowRun(tmp_path, llm=OpenAIModel("m", scripted(site, "Sure!", "steps: [wrte_file: a]", good)))
    shown = run.start(request="Say hi in a file.").wait()
    assert (shown.status, shown.spent["tokens"]) == ("checkpoint", 30) and "write_file" in shown.message
    assert "did you mean `write_file`" in calls(site)[2] and not (tmp_path / "work" / "a.txt").exists()
    assert run.resume().wait().status == "done" and (tmp_path / "work" / "a.txt").read_text() == "hi"


def test_there_are_two_repair_rounds(site, tmp_path):
    with pytest.raises(ParserAgentError, match="after 2 repairs"):
        FlowRun(tmp_path, llm=OpenAIModel("m", scripted(site, "Sure!"))).start(request="Say hi.")
    assert len(calls(site)) == 3


def test_replacement_steps_are_shown_and_leave_a_stop_before_standing(start, site):
    site.routes["/"] = "<form method=post><button>Go ahead</button><button>Go back</button></form>"
    llm = OpenAIModel("m", scripted(site, "- shell: ls", "- open: Go ahead"))
    run = start(f"steps: [browse: '{site.url}', stop_before: sending, open: Go]", {"llm": llm}, yes=True)
    proposed = run.wait()
    assert proposed.status == "checkpoint" and proposed.message.endswith("- open: Go ahead\n")
    assert run.resume().wait().status == "needs_approval" and "/" not in site.writes
    assert run.resume(approve=True).wait().status == "done" and site.writes.count("/") == 1


def test_records_are_shaped_into_the_schema(start, site):
    llm, schema = OpenAIModel("m", scripted(site, '{"name": 1}', '{"names": ["pot"]}')), {"required": ["names"]}
    status = start("steps: [{shell: echo pot, as: name}]", {"llm": llm}, schema=schema).wait()
    assert (status.status, status.result) == ("done", {"names": ["pot"]})
