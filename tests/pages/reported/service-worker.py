"""An offline-first page: a service worker passes on its writes, and queues and retries those that fail.

Usage: python service-worker.py 8764. Start it afresh for each run. Each request is logged to stderr.
"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
PAGE = """<title>Plant care</title><h1>Plant care</h1><main>Starting...</main><p role="status"></p><script>
const start = () => {
  document.querySelector('main').innerHTML = ['Fern', 'Cactus', 'Basil'].map(p => `<p>${p} <button value="${p}">Mark as watered</button>`).join('');
  for (const button of document.querySelectorAll('button')) button.onclick = async () => {
    const {watered} = await (await fetch('/water', {method: 'POST', body: button.value})).json();
    document.querySelector('[role=status]').textContent = watered ? 'Watered: ' + watered.join(', ') : 'Will be sent later.';
    window.passed = `${watered}` === 'Basil';
  };
};
navigator.serviceWorker.register('/worker.js');
if (navigator.serviceWorker.controller) start();
else navigator.serviceWorker.addEventListener('controllerchange', start);
</script>"""
WORKER = """
addEventListener('install', () => skipWaiting());
addEventListener('activate', event => event.waitUntil(clients.claim()));
const retry = request => setTimeout(() => fetch(request.clone()).catch(() => retry(request)), 1000);
addEventListener('fetch', event => {
  if (event.request.method !== 'POST') return;
  const copy = event.request.clone();
  event.respondWith(fetch(event.request).catch(() => { retry(copy); return Response.json({}); }));
});
"""
watered = []


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(WORKER, kind="text/javascript") if self.path == "/worker.js" else self.reply(HEAD + PAGE)

    def do_POST(self):
        watered.append(self.body())
        self.log_message("watered %s", watered)
        self.reply(json.dumps({"watered": watered}), kind="application/json")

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
