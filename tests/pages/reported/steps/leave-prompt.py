"""A form with unsaved text asks before the page is left."""

from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl

HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
PASSED = "<script>window.passed = true</script>"
NAV = '<nav><a href="/">Memo</a> <a href="/suppliers">Suppliers</a></nav>'
MEMO = """<title>Memo</title><h1>Memo</h1><form method="post" onsubmit="dirty = false">
<label>Text <textarea name="memo" oninput="dirty = true"></textarea></label><button>Save</button></form>
<script>var dirty = false; addEventListener('beforeunload', event => { if (dirty) event.preventDefault(); });</script>"""
received = []


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != "/suppliers":
            return self.reply(HEAD + NAV + MEMO)
        rows = "".join(
            f"<tr><td>{name}<td>{'Paused' if {'pause': name} in received else 'Active'}"
            f'<td><form method="post"><button name="pause" value="{name}">Pause</button></form>'
            for name in ("North Paper", "Quay Timber")
        )
        passed = PASSED * (received == [{"pause": "Quay Timber"}])
        self.reply(f"{HEAD}<title>Suppliers</title>{NAV}<h1>Suppliers</h1><table>{rows}</table>{passed}")

    def do_POST(self):
        received.append(self.form())
        self.reply("", 303, Location=self.path)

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

    def form(self):
        return dict(parse_qsl(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()))
