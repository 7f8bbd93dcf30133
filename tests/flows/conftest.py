import pytest

from parser_agent import FlowRun


@pytest.fixture
def start(tmp_path):
    """Starts a flow in a thread of this process, and cancels it afterwards."""
    runs = []

    def begin(source, equipment=None, **given):
        (tmp_path / "flow.yaml").write_text(source, encoding="utf-8")
        runs.append(FlowRun(tmp_path / f"run{len(runs)}", **{"screenshots": "none", **(equipment or {})}))
        return runs[-1].start(tmp_path / "flow.yaml", **given)

    yield begin
    for number, run in enumerate(runs):
        if (tmp_path / f"run{number}" / "state.json").exists():
            run.cancel()
