import pytest

from parser_agent.flows import steps


def failure(run):
    status = run.wait()
    assert status.status == "failed"
    return status.message


def test_text_from_a_page_is_only_ever_an_argument(start, site, tmp_path):
    text = "a b; touch x $(touch y) `touch z` '\" ${work} *"
    site.routes["/"] = f"<p>Note: {text}<p>Flag: --help"
    reads = f"browse: '{site.url}', read: {{what: note, as: note}}, read: {{what: flag, as: flag}}"
    run = start(f"steps: [{reads}, {{shell: 'printf [%s] ${{note}}', as: out}}, shell: 'ls ${{flag}}']")
    assert "would be taken for an option" in failure(run)
    assert run.status().result["out"] == f"[{text}]"
    assert not list((tmp_path / "run0" / "work").iterdir())


@pytest.mark.parametrize(
    "steps",
    [
        "read_file: {file: ../../private.txt, as: x}",
        "write_file: {file: OUTSIDE, text: x}",
        "shell: cat OUTSIDE",
        "shell: cp /etc/ld.so.cache OUTSIDE.dir/x",
        "shell: ln -s OUTSIDE link, read_file: {file: link, as: x}",
        "shell: ln -s ../.. up, write_file: {file: up/private.txt, text: x}",
        "shell: mkfifo pipe, read_file: {file: pipe, as: x}",
    ],
)
def test_no_path_or_link_leads_out_of_the_work_folder(start, tmp_path, steps):
    (tmp_path / "private.txt").write_text("mine")
    (tmp_path / "private.txt.dir").mkdir()
    assert "mine" not in failure(start(f"steps: [{steps.replace('OUTSIDE', str(tmp_path / 'private.txt'))}]"))
    assert (tmp_path / "private.txt").read_text() == "mine" and not list((tmp_path / "private.txt.dir").iterdir())


def test_a_command_has_no_network_and_none_of_the_environment(start, site, monkeypatch):
    monkeypatch.setenv("TOKEN", "hush")
    run = start(f"steps: [{{shell: env, as: seen}}, shell: [bash, -c, 'echo >/dev/tcp/127.0.0.1/{site.server_port}']]")
    assert "bash exited with 1" in failure(run)
    assert "PATH=" in run.status().result["seen"] and "hush" not in run.status().result["seen"]


def test_time_and_output_are_limited(start):
    assert "within 1 s" in failure(start("steps: [{shell: sleep 60, seconds: 1}]"))
    assert "printed more than" in failure(start("steps: [shell: 'yes']"))


def test_with_no_confinement_each_command_needs_approval(start, tmp_path, monkeypatch):
    monkeypatch.setattr(steps, "can_confine", lambda: False)
    run = start("steps: [shell: touch a, shell: touch b]", yes=True)
    assert "`touch a` needs approval" in run.wait().message
    assert "`touch b` needs approval" in run.resume(approve=True).wait().message
    assert [path.name for path in (tmp_path / "run0" / "work").iterdir()] == ["a"]
