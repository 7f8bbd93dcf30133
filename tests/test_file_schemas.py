"""The generated schemas of task files and flows, and the readers that share their definition."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from parser_agent import InputError, load_tasks
from parser_agent.experiments.task_file import task_schema
from parser_agent.flows import exact
from parser_agent.flows.parse import flow_schema, parse_flow
from parser_agent.flows.step_forms import KINDS
from parser_agent.main import main
from tests.support import ROOT

SCHEMAS = {"tasks": task_schema(), "flow": flow_schema()}
TASK = "tasks:\n- name: t\n  url: a.html\n  goal: Look.\n  "
PAGE = "steps:\n- browse: a.html\n"


def fits(kind, source):
    return Draft202012Validator(SCHEMAS[kind]).is_valid(yaml.safe_load(source))


@pytest.fixture
def load(tmp_path):
    def read(kind, source):
        (tmp_path / "tasks.yaml").write_text(source)
        return load_tasks(tmp_path / "tasks.yaml") if kind == "tasks" else parse_flow(source, "flow")

    return read


@pytest.mark.parametrize("kind", SCHEMAS)
def test_the_command_prints_a_valid_schema_that_describes_every_key(kind, capsys):
    assert main(["schema", kind]) == 0
    schema = json.loads(capsys.readouterr().out)
    assert schema == SCHEMAS[kind]
    Draft202012Validator.check_schema(schema)
    for section in (schema, *schema["$defs"].values()):
        for key, about in section.get("properties", {}).items():
            assert about["description"] and "\n" not in about["description"], key


@pytest.mark.parametrize(
    ("kind", "pattern"),
    [
        ("tasks", "examples/demo/tasks.yaml"),
        ("tasks", "benchmarks/apps/*/tasks.yaml"),
        ("tasks", "tests/pages/*/tasks.yaml"),
        ("flow", "examples/flows/*.yaml"),
    ],
)
def test_the_schemas_pass_real_files(kind, pattern):
    paths = list(ROOT.glob(pattern))
    assert paths and [path for path in paths if not fits(kind, path.read_text())] == []


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("tasks", TASK + "check: {title: 404, text: no}"),
        ("tasks", TASK + "files: a.txt\n  deny:\n  storage_state: null"),
        ("tasks", TASK + "max_steps: '3'\n  read_only: 'Yes'"),
        ("flow", PAGE + "- type:\n  into: Name"),
        ("flow", PAGE + "- enter: {text: 12, into: Age}"),
        ("flow", PAGE + "- extract: name\n  as: rows\n  pages: 2"),
        ("flow", PAGE + "- if: Sale\n  then: [shell: [ls, 1]]\n  else:"),
        ("flow", PAGE + "inputs: {a: , b: 1}\nroles: {mine: web}\n$schema: flow.json"),
    ],
)
def test_a_schema_takes_what_its_reader_takes(load, kind, source):
    assert load(kind, source) and fits(kind, source)


@pytest.mark.parametrize(
    ("kind", "source", "message"),
    [
        ("tasks", "tasks: [{name: a, url: b, gaol: c}]", "line 1: unknown key `gaol` in a task; did you mean `goal`?"),
        ("tasks", "tasks:\n- {url: a.html, goal: Look.}", "line 2: a task needs `name`"),
        ("tasks", "tasks: []", "line 1: `tasks` is empty"),
        ("tasks", TASK + "folder: /", "line 5: unknown key `folder`"),
        ("tasks", TASK + "check: {}", "line 5: a check needs at least one"),
        ("tasks", TASK + "max_steps: 0", "max_steps must be a whole number of at least 1"),
        ("tasks", TASK + "read_only: 1", "line 5: `read_only` must be true or false"),
        ("tasks", TASK + "files:\n  - a\n  - [b]", "line 7: an item of `files` must be text"),
        ("tasks", TASK + "solution: [{action: clik}]", "line 5: `action` must be 'click', "),
        ("flow", "steps: [{clik: Save}]", "line 1: unknown step `clik`; did you mean `click`?"),
        ("flow", "inputs: [a]", "line 1: a flow has either `steps`, or `tasks`"),
        ("flow", PAGE + "- select: Red", "line 3: `select` needs `in`"),
        ("flow", PAGE + "- click: [a]", "line 3: `click` must be text"),
        ("flow", PAGE + "- act: jump", "line 3: `act` must be 'back', 'wait' or 'click_away', not 'jump'"),
        ("flow", PAGE + "- if: a\n  then:\n  - click: b\n    rwo: c", "line 6: unknown key `rwo` in `click`; did you"),
        ("flow", PAGE + "- read:\n    what: a\n    as: 1 b", "line 5: `as` must be a name"),
    ],
)
def test_a_schema_and_its_reader_both_refuse_a_fault(load, kind, source, message):
    with pytest.raises(InputError) as refusal:
        load(kind, source)
    assert message in str(refusal.value) and not fits(kind, source)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("steps: &all [{if: a, then: *all}]", "stands inside the value that it repeats"),
        ("steps: " + "[{if: a, then: " * 21 + "[click: a]" + "}]" * 21, "nested too deeply"),
    ],
)
def test_steps_cannot_nest_without_end(source, message):
    with pytest.raises(InputError, match=message):
        parse_flow(source, "flow")


def test_an_exact_step_has_the_keys_that_running_it_reads():
    for kind, form in exact.FORMS.items():
        assert KINDS[kind].main_key() == form.main
        assert not form.target or form.target in KINDS[kind].field_names()
