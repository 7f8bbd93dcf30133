"""What works with no `train` or `wandb` extra. Their packages are hidden from a process of its own."""

import subprocess
import sys
import tomllib

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.slow
HEAVY = ("torch", "transformers", "sentence_transformers")
HIDDEN = (*HEAVY, "wandb", "scipy")
MAIN = f"import sys; sys.modules.update(dict.fromkeys({HIDDEN})); from parser_agent.main import main; sys.exit(main())"


def command(folder, *words):
    return subprocess.run([sys.executable, "-c", MAIN, *words], capture_output=True, text=True, cwd=folder)


def test_only_the_extra_installs_them():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    heavy = tuple(name.replace("_", "-") for name in HEAVY)
    assert [one for one in project["dependencies"] if one.startswith(heavy)] == []
    assert len([one for one in project["optional-dependencies"]["train"] if one.startswith(heavy)]) == 3


@pytest.mark.browser
def test_the_default_agent_answers_a_question(site, tmp_path):
    site.routes["/"] = "<h1>Ticket 12</h1><p>Owner: Kim Lee</p><p>Status: open</p>"
    done = command(tmp_path, "run", "--url", site.url, "--goal", "Who is the owner of ticket 12?")
    assert "Kim Lee" in done.stdout, done.stderr


@pytest.mark.parametrize(
    "words",
    [
        ("train",),
        ("train", "--reviewer"),
        ("run", "agent=learned"),
        ("run", "agent=react", "llm=local"),
        ("run", "prior=semantic", "encoder.model=intfloat/e5-small-v2"),
    ],
)
def test_what_needs_them_names_the_extra(tmp_path, words):
    done = command(tmp_path, *words)
    assert done.returncode == 2, done.stderr
    assert done.stderr.strip().endswith("install parser-agent with the `train` extra")


def test_the_logger_names_its_extra(tmp_path):
    done = command(tmp_path, "run", "logger=wandb")
    assert done.returncode == 2 and "the `wandb` extra" in done.stderr
