"""A wizard keeps its draft in the server's session. Opening its first step, by a plain link, starts a new draft
for that customer, and the later steps act on whichever draft the session holds."""

import html
import secrets
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl

HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
PASSED = "<script>window.passed = true</script>"
CUSTOMERS = {"1": "Alder Bakery", "2": "Birch Garage", "3": "Cedar Books"}
NAV = '<nav><a href="/">Customers</a></nav>'
drafts, visits = {}, []


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        session = self.headers.get("Cookie") or f"wizard_session={secrets.token_hex(16)}"
        draft, number = drafts.get(session), self.path.removeprefix("/visit/new?customer=")
        if number in CUSTOMERS:
            drafts[session] = {"customer": CUSTOMERS[number]}
            main = (
                f'<h1>Visit to {CUSTOMERS[number]}, step 1 of 2</h1><form method="post" action="/visit/reason">'
                '<label>Reason <input name="reason" required></label><button>Continue</button></form>'
            )
        elif self.path == "/visit/time" and draft and "reason" in draft:
            main = (
                '<h1>Step 2 of 2</h1><form method="post"><label>Time <select name="time"><option>Morning<option>Afternoon'
                "</select></label><button>Book visit</button></form>"
            )
        else:
            rows = "".join(
                f'<tr><td>{name}<td><a href="/visit/new?customer={at}">New visit</a>' for at, name in CUSTOMERS.items()
            )
            booked = "".join(f"<li>Booked: {html.escape(', '.join(visit))}" for visit in visits)
            main = f"<h1>Customers</h1><table>{rows}</table><ul>{booked}</ul>"
            main += PASSED * (visits == [("Birch Garage", "Boiler check", "Afternoon")])
        self.reply(f"{HEAD}<title>Visits</title>{NAV}{main}", Set_Cookie=f"{session}; Path=/")

    def do_POST(self):
        form, draft = self.form(), drafts.get(self.headers.get("Cookie"))
        if draft and self.path == "/visit/reason":
            draft["reason"] = form.get("reason", "")
            self.log_message("draft: %s", draft)
            return self.reply("", 303, Location="/visit/time")
        if draft and "reason" in draft:
            visits.append((draft["customer"], draft.pop("reason"), form["time"]))
            self.log_message("booked: %s", visits[-1])
        self.reply("", 303, Location="/")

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
