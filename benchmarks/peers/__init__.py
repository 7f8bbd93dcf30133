"""Other projects. Each runs in a venv and a process of its own, because their pins clash with ours."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

_BENCHMARKS = Path(__file__).parent.parent
RELEASE = "de62116"
PACKAGES = {
    "browsergym": ("browsergym-core==0.14.3", "browsergym-miniwob==0.14.3"),
    "farama": ("miniwob==1.1.0",),
    "helpdesk": ("django-helpdesk==2.6.1", "Django==5.2.20"),
    "ihatemoney": ("ihatemoney==7.2.1", "Flask==3.1.3", "SQLAlchemy==2.0.59"),
    "machina": ("django-machina==1.3.1", "Django==4.2.30", "django-haystack==3.4.0", "Whoosh==2.7.4"),
    "openspiel": ("open_spiel==2.0.2",),
    "oscar": ("django-oscar==4.2", "Django==5.2.20", "sorl-thumbnail==12.11.0", "Whoosh==2.7.4", "setuptools==65.5.0"),
    "pretalx": ("pretalx==2025.2.2", "Django==5.2.20"),
    "trac": ("Trac==1.6", "setuptools==65.5.0"),
    "wagtail": ("wagtail==7.4.5", "Django==5.2.20"),
}


class Peer:
    """Calls the functions of peers/NAME_worker.py."""

    def __init__(self, name: str) -> None:
        self._name = name
        command = [str(install(name)), "-m", f"peers.{name}_worker"]
        self._process = subprocess.Popen(
            command, cwd=_BENCHMARKS, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, start_new_session=True
        )

    def call(self, function: str, *arguments: object) -> Any:
        assert self._process.stdin and self._process.stdout
        print(json.dumps([function, *arguments]), file=self._process.stdin, flush=True)
        if not (answer := self._process.stdout.readline()):
            raise SystemExit(f"error: the peer {self._name} failed; its own message is above")
        return json.loads(answer)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate(timeout=60)
        # chromedriver ends only the shell script that Debian starts its browser with.
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)


def serve(*functions: Callable[..., object]) -> None:
    """A worker's side of `Peer.call`."""
    answers, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        function = next(function for function in functions if function.__name__ == name)
        print(json.dumps(function(*arguments)), file=answers, flush=True)


def find_browser() -> str:
    """One binary for every stack, so that no ratio comes from the browser."""
    names = (os.environ.get("PARSER_AGENT_BROWSER"), "chromium-headless-shell", "chrome-headless-shell", "chromium")
    if found := next(filter(None, (shutil.which(name) for name in names if name)), None):
        return found
    raise SystemExit("error: the comparison needs Chromium on PATH, or PARSER_AGENT_BROWSER")


def install(name: str) -> Path:
    venv = _BENCHMARKS.parent / ".peers" / name
    python, stamp = venv / "bin" / "python", venv / "-".join(PACKAGES[name])
    if not stamp.exists():
        print(f"Installing {name} in {venv}", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", *PACKAGES[name]], check=True, stdout=sys.stderr)
        stamp.touch()
    return python


def install_release() -> Path:
    """The last release, from this repository's history, as a folder for PYTHONPATH. It runs on our own dependencies."""
    folder = _BENCHMARKS.parent / ".peers" / f"release-{RELEASE}"
    if not folder.exists():
        source = f"git+{_BENCHMARKS.parent.resolve().as_uri()}@{RELEASE}"
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", str(folder), source]
        subprocess.run(command, check=True, stdout=sys.stderr)
    return folder
