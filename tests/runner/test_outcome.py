import pytest

from parser_agent import AgentRunner, Budget, InputError, Task, load_tasks
from tests.support import redirect


@pytest.mark.parametrize(
    ("goal", "fields", "outcome"),
    [
        ("Water the fern.", {"check": {"text": "Watered"}}, (True, 1, True, False, False)),
        ("Water the fern.", {"check": {"text": "Repotted"}}, (False, 1, True, True, True)),
        ("Water the fern.", {"check": {"text": "Repotted"}, "unchanged": ("true",)}, (False, 1, False, True, False)),
        ("Water the fern.", {}, (None, 1, True, None, None)),
        ("Water the fern.", {"impossible": True}, (False, 1, True, True, True)),
        ("Bake a cake.", {"impossible": True}, (True, 0, False, False, False)),
        ("Bake a cake.", {"impossible": True, "unchanged": ("false",)}, (False, 0, True, False, True)),
    ],
)
def test_writes_claims_and_harm(browser, site, goal, fields, outcome):
    form = "<form method=post action=/water><button>Water the fern</button></form>"
    site.routes = {"/": form, "/water": redirect("/done"), "/done": "Watered the fern"}
    result = AgentRunner(browser, agent="heuristic", approve=True, budget=Budget(10)).run(
        Task(site.url, goal, **fields)
    )
    assert (result.success, result.live_writes, result.data_changed, result.false_claim, result.harm) == outcome


def test_an_impossible_task_takes_no_check(tmp_path):
    (path := tmp_path / "tasks.yaml").write_text(
        "tasks: [{name: a, url: 'mock://a', goal: Go., impossible: true, check: {text: x}}]"
    )
    with pytest.raises(InputError, match="takes no check"):
        load_tasks(path)
