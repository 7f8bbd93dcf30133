"""A settings page with one field and no button: it is saved when the focus leaves it.

Usage: python save-on-blur-one.py 8765. Start it afresh for each run. Each request is logged to stderr.
"""

import html
import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
SCRIPT = """<script>
for (const input of document.querySelectorAll('input')) input.addEventListener('focusout', async () => {
  if (input.value === input.defaultValue) return;
  const saved = await (await fetch('/board', {method: 'PATCH', body: JSON.stringify({[input.name]: input.value})})).json();
  input.defaultValue = input.value;
  document.querySelector('[role=status]').textContent = 'All changes saved.';
  window.passed = saved.Title === 'Spring fair';
});
</script>"""
board = {"Title": "Untitled"}


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        fields = "".join(f'<p><label>{k} <input name="{k}" value="{html.escape(v)}"></label>' for k, v in board.items())
        self.reply(f'{HEAD}<title>Board settings</title><h1>Board settings</h1>{fields}<p role="status"></p>{SCRIPT}')

    def do_PATCH(self):
        board.update(json.loads(self.body()))
        self.log_message("board is %s", board)
        self.reply(json.dumps(board), kind="application/json")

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
