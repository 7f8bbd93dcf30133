"""Serves or verifies one WebArena-Infinity application. It runs as a script, so an episode's server ends with it.

infinity_server.py serve FOLDER DATA PORT      prints its port, and serves until its input closes
infinity_server.py verify FILE URL             exits with 0 if the task's verifier passes
"""

import importlib.util
import io
import json
import sys
import threading
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import ModuleType
from typing import Any

CHANGED = "changed"
"""This file exists in DATA while the state that the page last saved differs from the first."""
_PAGE_FILES = frozenset({".js", ".css", ".svg", ".png", ".jpg", ".ico", ".woff", ".woff2"})
"""With index.html, all that is given out: the tasks and their verifiers lie in the same folder."""


class _Server(ThreadingHTTPServer):
    def handle_error(self, *_: object) -> None:
        """A fork that is left drops its connections, which is no fault."""


def _load(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(path.stem, path)
    assert spec and spec.loader
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def _handler_of(server: ModuleType) -> Any:
    for found in vars(server).values():
        if isinstance(found, type) and SimpleHTTPRequestHandler in found.__mro__[1:]:
            return found
    raise SystemExit(f"{server.__file__} defines no request handler")


def serve(folder: Path, data: Path, port: int) -> None:
    """The state is kept in the folder `data`, where a rollback can reach it."""
    marker, state, lock = data / CHANGED, data / "state.json", threading.Lock()
    first_saved: list[object] = []

    class Handler(_handler_of(_load(folder / "server.py"))):  # type: ignore[misc]
        def __init__(self, *connection: object) -> None:
            super().__init__(*connection, directory=str(folder))

        def send_head(self) -> Any:
            path = Path(self.translate_path(self.path))
            if path in (folder, folder / "index.html") or path.suffix in _PAGE_FILES:
                return super().send_head()
            return self.send_error(HTTPStatus.NOT_FOUND)

        def do_PUT(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))  # type: ignore[has-type]
            self.rfile, self.close_connection, saved = io.BytesIO(body), True, json.loads(body)
            with lock:
                first_saved[:] = first_saved or [saved]
                state.write_bytes(body)
                if saved == first_saved[0]:
                    marker.unlink(missing_ok=True)
                else:
                    marker.touch()
            super().do_PUT()

        def do_GET(self) -> None:
            if self.path != "/api/state" or not state.exists():
                super().do_GET()
                return
            with lock:
                body = state.read_bytes()
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            """The trace is the log."""

    # The application's own launcher would listen on every interface.
    server = _Server(("127.0.0.1", port), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.server_port, flush=True)
    sys.stdin.read()


def verify(verifier: Path, url: str) -> None:
    passed, message = _load(verifier).verify(url)
    print(message)
    sys.exit(0 if passed else 1)


if __name__ == "__main__":
    sys.dont_write_bytecode = True  # the checkout is the user's
    if sys.argv[1] == "serve":
        serve(Path(sys.argv[2]).resolve(), Path(sys.argv[3]), int(sys.argv[4]))
    else:
        verify(Path(sys.argv[2]), sys.argv[3])
