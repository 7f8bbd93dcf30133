"""The package works away from the checkout. Its dependencies are this environment's, so nothing is downloaded."""

import os
import shutil
import subprocess
import sys

import pytest

import parser_agent
from tests.support import ROOT


def run(*words, **options):
    done = subprocess.run([*map(str, words)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_runs(tmp_path, source):
    project, target = tmp_path / "project", tmp_path / "installed"
    for folder in ("parser_agent", "configs"):
        shutil.copytree(ROOT / folder, project / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "setup.py", "README.md"):
        shutil.copy(ROOT / file, project)
    pip, alone = (sys.executable, "-m", "pip"), ("--no-deps", "--no-index", "--no-build-isolation")
    if source == "wheel":
        run(*pip, "wheel", *alone, "--wheel-dir", tmp_path, project)
        wanted = next(tmp_path.glob("*.whl"))
    else:
        for step in (["init"], ["add", "."], ["-c", "user.name=t", "-c", "user.email=t@t.invalid", "commit", "-mt"]):
            run("git", *step, cwd=project)
        wanted = f"git+{project.as_uri()}"
    run(*pip, "install", *alone, "--target", target, wanted)
    shipped = {path.relative_to(target) for path in (target / "parser_agent").rglob("*")}
    assert {path.relative_to(project) for path in (project / "parser_agent").rglob("*")} <= shipped
    away = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(target)}}
    assert str(target) in run(sys.executable, "-c", "import parser_agent.configs as c; print(c.__file__)", **away)
    assert "Goal reached" in run(target / "bin" / "parser-agent", "run", "seed=1", **away)
    (tmp_path / "page.html").write_text("<button onclick=\"this.after('Opened')\">Open</button>")
    words = ("run", "--url", "page.html", "--goal", "Press open.", "--expect-text", "Opened", "budget.fork_steps=3")
    assert "Goal reached" in run(target / "bin" / "parser-agent", *words, **away)


def test_every_public_name_exists():
    assert [name for name in parser_agent.__all__ if not hasattr(parser_agent, name)] == []
