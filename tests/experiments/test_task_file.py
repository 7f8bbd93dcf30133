import json

import pytest

from parser_agent import ParserAgentError, load_tasks

CLEAN = "tasks:\n  - name: no\n    url: http://127.0.0.1/\n    goal: Öffne 設定\n    check: {title: 404, text: 1.10}\n"


@pytest.fixture
def load(tmp_path):
    def read(content):
        (tmp_path / "tasks.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
        return load_tasks(tmp_path / "tasks.yaml")

    return read


def test_what_looks_like_a_number_or_a_flag_stays_text(load):
    (task,) = load(CLEAN)
    assert (task.name, task.check.title, task.check.text) == ("no", "404", "1.10")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_editor_s_file_reads_as_a_clean_one(load, encoding, newline):
    assert load(CLEAN.replace("\n", newline).encode(encoding)) == load(CLEAN)


def test_json_with_tabs_and_escapes(load):
    text = json.dumps({"tasks": [{"name": "a", "url": "http://127.0.0.1/", "goal": "Send 🎉"}]}, indent="\t")
    assert load(text)[0].goal == "Send 🎉"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("tasks: [", "not valid YAML"),
        ("- a", "must be a mapping"),
        (CLEAN.replace("goal", "gaol"), "line 4: unknown key `gaol` in a task; did you mean `goal`"),
        (CLEAN + "    goal: again\n", "line 6: `goal` is given twice"),
        (CLEAN + "    max_steps: many\n", "must be a whole number"),
        (CLEAN + CLEAN[7:], "two tasks are named"),
        (CLEAN.replace("title: 404", "url: '('"), "not a regular expression"),
        (CLEAN.replace("404", "''"), "would always hold"),
        (CLEAN.replace("{title: 404, text: 1.10}", "{}"), "needs at least one"),
        (CLEAN.replace("{title: 404, text: 1.10}", ""), "line 5: `check` is empty"),
        (CLEAN.replace("http:", "ftp:"), "cannot open"),
        (CLEAN.replace("設定", "").encode("latin-1"), "line 4: the task file is not UTF-8"),
    ],
)
def test_a_fault_is_named(load, content, message):
    with pytest.raises(ParserAgentError, match=message):
        load(content)
