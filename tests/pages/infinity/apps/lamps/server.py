from http.server import SimpleHTTPRequestHandler

saved = [b"{}"]


class Handler(SimpleHTTPRequestHandler):
    def do_PUT(self):
        saved[0] = self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(b"{}")

    def do_GET(self):
        return self.answer(saved[0]) if self.path == "/api/state" else super().do_GET()

    def answer(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body)


if __name__ == "__main__":
    raise SystemExit("the suite must not use an application's own launcher")
