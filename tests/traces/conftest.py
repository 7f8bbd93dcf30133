import json

import pytest

from parser_agent import AgentRunner, Budget, MockBrowserEnv, TraceRecorder
from parser_agent.envs.mock.generated import GeneratedSite


@pytest.fixture
def record(tmp_path):
    """Runs an episode, and gives its trace's path."""

    def run(task=None, env=None, seed=0, screenshots="live", **parts):
        recorder = TraceRecorder(tmp_path / "trace.jsonl", screenshots=screenshots)
        runner = AgentRunner(
            env or MockBrowserEnv(), recorder=recorder, **{"agent": "heuristic", "budget": Budget(60)} | parts
        )
        return runner.run(task or GeneratedSite(seed, 3, 4).task(), seed).trace

    return run


@pytest.fixture
def edit(tmp_path):
    """Copies a trace, with a function applied to its list of events."""

    def copy(path, change):
        with open(path, encoding="utf-8") as file:
            events = [json.loads(line) for line in file]
        change(events)
        (tmp_path / "edited.jsonl").write_text("".join(json.dumps(event) + "\n" for event in events))
        return str(tmp_path / "edited.jsonl")

    return copy
