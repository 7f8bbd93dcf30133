"""The server draws the page. Clicks go to it over a WebSocket, and new markup comes back 0.3 s later."""

import base64
import hashlib
import json
import time
from http.server import BaseHTTPRequestHandler

HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
SCRIPT = """<script>
const socket = new WebSocket(`ws://${location.host}/view`);
socket.onmessage = ({data}) => { const next = JSON.parse(data); view.innerHTML = next.markup; window.passed = next.passed; };
view.onclick = ({target}) => target.dataset.send && socket.readyState === 1 && socket.send(target.dataset.send);
</script>"""
CLAIMS, approved = ("Train fare", "Printer ink", "Team lunch"), []


def markup(opened=None):
    if opened:
        return f'<h1>{opened}</h1><p>One receipt.</p><button data-send="approve:{opened}">Approve</button>'
    rows = (
        f'<tr><td>{claim}<td>{"Approved" if claim in approved else "Waiting"}<td><button data-send="open:{claim}">Review</button>'
        for claim in CLAIMS
    )
    return f"<h1>Expense claims</h1><table>{''.join(rows)}</table>"


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != "/view":
            return self.reply(f'{HEAD}<title>Expense claims</title><main id="view">{markup()}</main>{SCRIPT}')
        key = self.headers["Sec-WebSocket-Key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
        self.wfile.write(
            b"HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
            + base64.b64encode(hashlib.sha1(key.encode()).digest())
            + b"\r\n\r\n"
        )
        while len(start := self.rfile.read(6)) == 6 and start[0] & 15 == 1:
            text = bytes(byte ^ start[2 + at % 4] for at, byte in enumerate(self.rfile.read(start[1] & 127))).decode()
            verb, _, claim = text.partition(":")
            if verb == "approve":
                approved.append(claim)
                self.log_message('"WRITE /view %s"', claim)
            time.sleep(0.3)
            data = json.dumps(
                {"markup": markup(claim if verb == "open" else None), "passed": approved == ["Printer ink"]}
            )
            size = bytes([len(data)]) if len(data) < 126 else b"\x7e" + len(data).to_bytes(2, "big")
            self.wfile.write(b"\x81" + size + data.encode())

    def reply(self, body, status=200, kind="text/html; charset=utf-8", **headers):
        data = body.encode()
        self.send_response(status)
        for name, value in {
            "Content-Type": kind,
            "Content-Length": len(data),
            "Cache-Control": "no-store",
            **headers,
        }.items():
            self.send_header(name.replace("_", "-"), str(value))
        self.end_headers()
        self.wfile.write(data)
