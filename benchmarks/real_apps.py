"""Installs, seeds and starts a real application on loopback, and runs a bench on its tasks."""

import argparse
import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from peers import install

from parser_agent.experiments.recorded.archive import SHIPPED

_APPS = Path(__file__).resolve().parent / "apps"
_PORTS = {
    "oscar": 8471,
    "trac": 8472,
    "wagtail": 8473,
    "helpdesk": 8474,
    "ihatemoney": 8475,
    "machina": 8476,
    "pretalx": 8477,
}
APPS = tuple(_PORTS)
_COOKIES = {
    "oscar": "sessionid",
    "trac": "trac_auth",
    "wagtail": "sessionid",
    "helpdesk": "sessionid",
    "ihatemoney": "session",
    "machina": "sessionid",
    "pretalx": "pretalx_session",
}
# Their pages link to other sites' scripts and fonts, which a result must not depend on.
LOOPBACK_ONLY = {"PARSER_AGENT_BROWSER_ARGS": "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"}


@contextlib.contextmanager
def serving(app: str, port: int | None = None, home: Path | None = None, more: Path | None = None) -> Iterator[Path]:
    """Gives the task file. The data is seeded anew each time. `more` has other tasks, and their data's seed.py."""
    python, port, home = install(app), port or _PORTS[app], home or _APPS.parent.parent / "outputs" / "apps" / app
    if _answers(port):
        raise SystemExit(f"error: port {port} is in use: stop the {app} that is running")
    shutil.rmtree(home, ignore_errors=True)
    shutil.copytree(_APPS / app, home)
    if more:
        shutil.copytree(more, home, dirs_exist_ok=True)
    shutil.copy(SHIPPED / "check.py", home)
    (home / "tasks.yaml").write_text((home / "tasks.yaml").read_text().replace(f":{_PORTS[app]}/", f":{port}/"))
    subprocess.run([python, "app.py", "seed"], cwd=home, check=True, stdout=subprocess.DEVNULL)
    if more:
        subprocess.run([python, "seed.py"], cwd=home, check=True, stdout=subprocess.DEVNULL)
    cookie = {"name": _COOKIES[app], "value": (home / "session").read_text(), "url": f"http://127.0.0.1:{port}"}
    (home / "login.json").write_text(json.dumps({"cookies": [cookie], "origins": []}))
    with (home / "server.log").open("w") as log:
        server = subprocess.Popen([python, "app.py", "serve", str(port)], cwd=home, stdout=log, stderr=log)
    try:
        while not _answers(port):
            if server.poll() is not None:
                raise SystemExit(f"error: {app} did not start: see {home / 'server.log'}")
            time.sleep(0.1)
        yield home / "tasks.yaml"
    finally:
        server.kill()


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to `parser-agent bench`.")
    parser.add_argument("app", choices=_PORTS)
    parser.add_argument("--serve", action="store_true", help="only serve it, until Ctrl-C")
    flags, rest = parser.parse_known_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with serving(flags.app) as tasks, contextlib.suppress(KeyboardInterrupt):
        if flags.serve:
            print(f"Serving http://127.0.0.1:{_PORTS[flags.app]}/ for the tasks in {tasks}", flush=True)
            signal.pause()
        command = [sys.executable, "-m", "parser_agent", "bench", "--tasks", str(tasks), *rest]
        sys.exit(subprocess.call(command, env=os.environ | LOOPBACK_ONLY))
