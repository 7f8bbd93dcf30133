import json
import subprocess
import sys
from pathlib import Path

import pytest

from parser_agent import Budget, ParserAgentError, Task, read_trace
from parser_agent.main import main
from parser_agent.traces.viewer.page import viewer_html
from tests.support import ROOT, command

KEPT = [ROOT / "tests" / "releases" / "1" / "trace-1.jsonl", *sorted(ROOT.glob("traces/*.jsonl"))]


@pytest.mark.slow
def test_a_trace_cut_at_any_byte_opens_up_to_its_last_whole_event(record, page_task, tmp_path):
    data = Path(record(page_task("<a href=#a>設定</a>", "Open 設定."), budget=Budget(2))).read_bytes()
    for size in range(len(data) - 1):
        (tmp_path / "cut.jsonl").write_bytes(data[:size])
        trace = read_trace(tmp_path / "cut.jsonl")
        assert (len(trace.events), trace.cut, trace.result) == (data[: size + 1].count(b"\n"), True, None)
        assert len(trace.steps) == len(trace.of("root"))


@pytest.mark.slow
def test_every_command_takes_a_cut_trace_and_says_so(record, tmp_path, capsys):
    lines = Path(record(budget=Budget(4))).read_text().splitlines(keepends=True)
    for count in range(1, len(lines)):
        (cut := tmp_path / "cut.jsonl").write_text("".join(lines[:count]) + lines[count][:9])
        for words in (["show"], ["view"], ["replay"], ["export", "--format", "preferences"], ["diff", str(cut)]):
            assert main(["trace", *words, str(cut)]) == 0
            assert "is cut" in "".join(capsys.readouterr())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"event":"start","format":2}\n', "upgrade"),
        ("<html>", "not a parser-agent trace"),
        ('{"a": 1}', "not a parser"),
    ],
)
def test_what_cannot_be_read_is_refused(tmp_path, content, message):
    (tmp_path / "t.jsonl").write_text(content)
    with pytest.raises(ParserAgentError, match=message):
        read_trace(tmp_path / "t.jsonl")


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.name)
def test_a_stored_trace_opens_whole(path):
    trace = read_trace(path)
    assert trace.result.simulations == sum(len(step.simulations) for step in trace.steps) > 0
    assert all(step.options()[0].action == step.action for step in trace.steps)
    assert "<script>" in viewer_html(trace)


def test_each_observation_is_stored_once(record):
    trace = read_trace(record())
    pages = [json.dumps({**page, "id": 0}) for page in trace.of("observation")]
    assert len(set(pages)) == len(pages) < len(trace.of("transition"))


def test_cookies_headers_and_storage_stay_out(record, browser, site, tmp_path):
    site.routes["/"] = (200, {"Set-Cookie": "new=secret-a"}, "<form method=post><button>Save")
    storage = [{"origin": site.url, "localStorage": [{"name": "key", "value": "secret-b"}]}]
    login = {"cookies": [{"name": "sid", "value": "secret-c", "url": site.url}], "origins": storage}
    (tmp_path / "login.json").write_text(json.dumps(login))
    secrets = {"headers": {"Authorization": "secret-d"}, "http_credentials": {"username": "u", "password": "secret-e"}}
    path = record(
        Task(site.url, "Save.", storage_state=str(tmp_path / "login.json"), **secrets), browser, budget=Budget(3)
    )
    assert site.seen[-1].headers["authorization"] == "secret-d"
    assert "secret-" not in Path(path).read_text()


def test_show_explains_each_step_and_imports_nothing_heavy(record):
    words = [sys.executable, "-X", "importtime", *command("trace", "show", record())[1:]]
    done = subprocess.run(words, capture_output=True, text=True)
    assert all(
        text in done.stdout for text in ("Step 1: click link", "prior  visits  value", "Goal reached", "restoring")
    )
    assert {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}.isdisjoint({"torch", "playwright"})


def test_diff_names_the_step_where_runs_part(record, capsys):
    searched, hasty = record(seed=1), record(seed=1, budget=Budget(0))
    pairs = zip(read_trace(searched).steps, read_trace(hasty).steps, strict=False)
    parted = next(one.number for one, other in pairs if one.action != other.action)
    main(["trace", "diff", searched, hasty])
    shown = capsys.readouterr().out
    assert all(text in shown for text in (f"part at step {parted}", "fork_steps: A 60, B 0", "A prior", "B prior"))
    main(["trace", "diff", searched, searched])
    assert "the same" in capsys.readouterr().out
