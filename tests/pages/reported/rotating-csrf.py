"""Each page with a form gets a new token, and the session accepts only the newest.

Usage: python rotating-csrf.py 8761. Start it afresh for each run. Each request is logged to stderr.
"""

import secrets
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
NAV = '<nav><a href="/">Profile</a> <a href="/address">Address</a> <a href="/help">Help</a></nav>'
tokens = {}


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        session = self.headers.get("Cookie") or f"csrf_session={secrets.token_hex(8)}"
        if self.path == "/help":
            return self.reply(f"{HEAD}<title>Help</title>{NAV}<p>Ask at the front desk.</p>")
        if self.path.startswith("/saved"):
            passed = "<script>window.passed = true</script>" * (self.path == "/saved?ok")
            return self.reply(f"{HEAD}<title>Saved</title>{NAV}<p>Your changes were saved.</p>{passed}")
        title, field = ("Address", "Street") if self.path == "/address" else ("Profile", "Nickname")
        tokens[session] = secrets.token_hex(16)
        form = (
            f'<form method="post"><input type="hidden" name="token" value="{tokens[session]}">'
            f'<label>{field} <input name="{field}"></label><button>Save</button></form>'
        )
        self.reply(f"{HEAD}<title>{title}</title>{NAV}<h1>{title}</h1>{form}", Set_Cookie=session)

    def do_POST(self):
        form = parse_qs(self.body())
        if form.get("token") != [tokens.pop(self.headers.get("Cookie"), None)]:
            return self.reply(f"{HEAD}<title>Forbidden</title>{NAV}<p>Error: this form has expired.</p>", 403)
        self.reply("", 303, Location="/saved?ok" if form.get("Nickname") == ["Wren"] else "/saved")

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

    def body(self):
        return self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Site).serve_forever()
