"""The access token runs out during the task, just before the first save. On a 401 the page renews it and asks again."""

import json
from http.server import BaseHTTPRequestHandler

HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
PAGE = """<title>Meeting room</title><h1>Meeting room</h1>
<label>Seats <input id="seats"></label> <button id="save">Save</button><p id="note" role="status"></p><script>
let token = 'first';
async function api(method, body) {
  const ask = () => fetch('/api/room', {method, body, headers: {Authorization: token, 'Content-Type': 'application/json'}});
  let reply = await ask();
  if (reply.status === 401) {
    token = (await (await fetch('/auth/renew', {method: 'POST'})).json()).token;
    reply = await ask();
  }
  return reply.json();
}
api('GET').then(room => seats.value = room.seats);
save.onclick = async () => {
  const room = await api('PUT', JSON.stringify({seats: seats.value}));
  note.textContent = `Saved: ${room.seats} seats.`;
  window.passed = room.passed;
};
</script>"""
saved = []


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path != "/api/room":
            return self.reply(HEAD + PAGE)
        self.reply(json.dumps({"seats": saved[-1] if saved else "8"}), kind="application/json")

    def do_POST(self):
        self.reply('{"token": "second"}', kind="application/json")

    def do_PUT(self):
        room = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers.get("Authorization") != "second":
            return self.reply('{"error": "expired"}', 401, "application/json")
        saved.append(room["seats"])
        self.reply(json.dumps(room | {"passed": saved == ["14"]}), kind="application/json")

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
