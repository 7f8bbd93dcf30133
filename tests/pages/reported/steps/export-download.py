"""One export is a form that posts into a new tab and gets a file. The other is made in the page, as a blob."""

from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl

HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
PAGE = """<title>Ledger</title><h1>Ledger</h1>
<form method="post" action="/export" target="_blank">
<label>Quarter <select name="quarter"><option>First<option>Second<option>Third</select></label> <button>Export entries</button>
</form>
<button id="totals">Download totals</button><script>
totals.onclick = async () => {
  const reply = await fetch('/totals'), link = document.createElement('a');
  link.href = URL.createObjectURL(await reply.blob());
  link.download = 'totals.csv';
  link.click();
  URL.revokeObjectURL(link.href);
  window.passed = reply.headers.get('Exported') === 'Second';
};
</script>"""
exported = []


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/totals":
            return self.reply("account,total\nRent,900\n", kind="text/csv", Exported=",".join(exported))
        self.reply(HEAD + PAGE)

    def do_POST(self):
        exported.append(self.form()["quarter"])
        self.reply(
            f"quarter,entry\n{exported[-1]},Rent\n",
            kind="text/csv",
            Content_Disposition='attachment; filename="entries.csv"',
        )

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
