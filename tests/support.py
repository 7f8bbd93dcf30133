"""A real server for tests to program, and short ways to act on a page."""

import base64
import hashlib
import json
import subprocess
import sys
import threading
import time
from http.cookies import SimpleCookie
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from websockets.frames import Opcode
from websockets.protocol import State
from websockets.server import ServerProtocol

from parser_agent import Action

ROOT = Path(__file__).parent.parent
PAGES = ROOT / "tests" / "pages"
DROP = object()
"""A handler's way to close the connection with no answer."""


class Seen(NamedTuple):
    method: str
    path: str
    query: dict
    body: str
    headers: dict

    @property
    def form(self):
        return dict(parse_qsl(self.body))

    @property
    def cookies(self):
        return {name: morsel.value for name, morsel in SimpleCookie(self.headers.get("cookie", "")).items()}


class Talk:
    """A route that is a WebSocket. `answer` gives the replies to a message, and to None when the socket opens."""

    def __init__(self, answer):
        self.answer, self.heard = answer, []

    def serve(self, rfile, wfile):
        protocol, messages = ServerProtocol(state=State.OPEN), [None]
        while True:
            for message in messages:
                self.heard += [] if message is None else [message]
                for reply in self.answer(message):
                    (protocol.send_text if isinstance(reply, str) else protocol.send_binary)(_in_bytes(reply))
                    wfile.write(b"".join(protocol.data_to_send()))
            if not (data := rfile.read1()):
                return
            protocol.receive_data(data)
            frames = [frame for frame in protocol.events_received() if frame.opcode in (Opcode.TEXT, Opcode.BINARY)]
            messages = [frame.data.decode() if frame.opcode is Opcode.TEXT else bytes(frame.data) for frame in frames]


def _in_bytes(content):
    return content.encode() if isinstance(content, str) else content


class Site(ThreadingHTTPServer):
    """`routes` maps a path to HTML, or to a function from the request to HTML or to (status, headers, body).

    A body that is an iterator of bytes is streamed.
    """

    request_queue_size = 64
    ignores_close = False

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.routes, self.seen = {}, []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def writes(self):
        return [request.path for request in self.seen if request.method != "GET"]

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, address)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        parts, headers = urlsplit(self.path), {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0))).decode(errors="replace")
        key = headers.get("sec-websocket-key")
        request = Seen("WEBSOCKET" if key else self.command, parts.path, dict(parse_qsl(parts.query)), body, headers)
        self.server.seen.append(request)
        answer = self.server.routes.get(parts.path, (404, {}, "Not found"))
        answer = answer(request) if callable(answer) else answer
        talk = answer if isinstance(answer, Talk) else None
        if key:
            proof = base64.b64encode(hashlib.sha1(f"{key}258EAFA5-E914-47DA-95CA-C5AB0DC85B11".encode()).digest())
            answer = 101, {"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Accept": proof.decode()}, ""
        if answer is DROP:
            self.close_connection = True
            return
        status, extra, content = (200, {}, answer) if isinstance(answer, str) else answer
        content = _in_bytes(content)
        kind = "text/javascript" if parts.path.endswith(".js") else "text/html; charset=utf-8"
        whole = isinstance(content, bytes)
        framing = {"Content-Length": len(content)} if whole else {"Connection": "close"}
        self.close_connection = self.close_connection and not self.server.ignores_close
        self.send_response(status)
        for name, value in ({"Content-Type": kind} | framing | extra).items():
            self.send_header(name, value)
        self.end_headers()
        for chunk in [content] if whole else content:
            self.wfile.write(chunk)
        if talk:
            self.close_connection = True
            talk.serve(self.rfile, self.wfile)

    do_POST = do_PATCH = do_PUT = do_DELETE = do_GET

    def log_message(self, *_):
        pass


def serve_allotment(site):
    site.routes = {"/": (PAGES / "allotment.html").read_text(), "/state": ""}


def saved_states(site):
    return [json.loads(request.body) for request in site.seen if request.method == "PUT"]


def redirect(path, **headers):
    return 303, {"Location": path, **{name.replace("_", "-"): value for name, value in headers.items()}}, ""


def on(page, kind, label, value=None):
    """An action on the first control with that label."""
    found = [target for target, element in zip(page.targets, page.elements, strict=True) if element.label == label]
    assert found, f"no {label!r} among {[element.label for element in page.elements]}"
    return Action(kind, found[0], value)


def click(page, label):
    return on(page, "click", label)


def eventually(condition, seconds=20):
    give_up = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)


def decided(rows):
    """What must not depend on whether an episode came from a recording."""
    keys = ("task", "success", "stop_reason", "answer", "steps", "simulations", "fork_steps", "judge_calls", "writes")
    return [{key: row[key] for key in (*keys, "harm")} for row in rows]


def command(*words):
    return [sys.executable, "-m", "parser_agent", *map(str, words)]


def run_cli(*words, **options):
    options.setdefault("stdin", subprocess.DEVNULL)
    options.setdefault("timeout", 240)
    return subprocess.run(command(*words), capture_output=True, text=True, check=False, **options)
