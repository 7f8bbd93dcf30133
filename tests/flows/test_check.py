import pytest

from parser_agent.main import main

PAGE = "steps:\n  - browse: a.html\n"


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("", "line 1: the flow is empty"),
        ("steps: [", "not valid YAML"),
        (
            PAGE + "  - opne: Save\n  - enter: x",
            "line 3: unknown step `opne`; did you mean `open`?; line 4: `enter` needs `into`",
        ),
        (PAGE + "  - open: '#submit'", "line 3: `#submit` is a selector"),
        (PAGE + "  - open: ${what}", "line 3: the variable `what` is not set"),
        (PAGE + "  - if: Sale", "line 3: `if` needs `then`"),
        (PAGE + "  - verify: {value: a}", "line 3: `verify` needs"),
        (PAGE + "  - verify: {url: '('}", "line 3: `url` is not a regular expression"),
        (PAGE + "  - browse: 'http://a/?p={{PW}}'", "line 3: a secret can only be typed"),
        ("steps:\n  - open: Save", "line 2: `open` has no page yet"),
        ("steps:\n  - search: pots", "line 2: `search` needs the flow's `search_url`"),
        ("steps:\n  - shell: cat a | wc", "line 2: no shell reads this line"),
        ("inputs: [x]\nsteps:\n  - shell: [sh, -c, 'echo ${x}']", "line 3: a variable cannot be part of a script"),
        ("inputs: [x]\nsteps:\n  - shell: ${x} a", "line 3: a variable cannot name the program"),
        (
            "role: researcher\nsteps:\n  - if: {value: a, equals: a}\n    then: [shell: ls]",
            "line 4: `shell` needs the surface",
        ),
        (
            "tasks:\n  - {name: a, needs: b, steps: [shell: ls]}\n  - {name: b, needs: a, steps: [shell: ls]}",
            "in a cycle",
        ),
        (
            "tasks:\n  - {name: a, steps: [shell: ls]}\n  - {name: b, needs: a, steps: [shell: 'ls ${a.x}']}",
            "line 3: the task `a` sets no",
        ),
    ],
)
def test_a_fault_is_named_with_its_line_before_anything_runs(tmp_path, capsys, source, fault):
    (tmp_path / "flow.yaml").write_text(source)
    for words in (["check"], ["run", "--out", str(tmp_path / "run")]):
        assert main(["flow", *words, str(tmp_path / "flow.yaml")]) == 2
        assert fault in capsys.readouterr().err
    assert not (tmp_path / "run").exists()
