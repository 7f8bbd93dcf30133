"""One form holds the whole page, and every control posts it back to the same address: the filter, the numbered
pager, Edit and Update. The page's state travels in a hidden field."""

import base64
import json
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl

HEAD = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">'
PASSED = "<script>window.passed = true</script>"
STOCK = {
    "Fixings": ["Bolt", "Clip", "Dowel", "Nail", "Rivet", "Screw", "Staple"],
    "Tools": ["Awl", "Chisel", "File", "Mallet", "Plane", "Rasp", "Saw"],
}
SCRIPT = """<script>function postBack(source, argument) {
  const form = document.forms[0]; form.source.value = source; form.argument.value = argument; form.submit();
}</script>"""
updates = []


def link(text, source, argument):
    return f"""<a href="javascript:postBack('{source}','{argument}')">{text}</a>"""


def page(group="Fixings", number=1, editing=None):
    state = base64.b64encode(json.dumps([group, number, editing]).encode()).decode()
    options = "".join(f"<option{' selected' * (name == group)}>{name}</option>" for name in STOCK)
    rows = ""
    for item in STOCK[group][number * 3 - 3 : number * 3]:
        count = dict(updates).get(item, "10")
        if item == editing:
            rows += f'<tr><td>{item}<td><input name="count" aria-label="Quantity" value="{count}"><td>{link("Update", "update", item)}'
        else:
            rows += f"<tr><td>{item}<td>{count}<td>{link('Edit', 'edit', item)}"
    pager = "".join(f"<td>{f'<span>{at}</span>' if at == number else link(at, 'page', at)}" for at in (1, 2, 3))
    return (
        f'{HEAD}<title>Stock</title>{SCRIPT}<form method="post" action="/Stock.aspx"><h1>Stock</h1>'
        f'<input type="hidden" name="state" value="{state}"><input type="hidden" name="source"><input type="hidden" name="argument">'
        f"""<label>Group <select name="group" onchange="setTimeout('postBack(\\'group\\',\\'\\')', 0)">{options}</select></label>"""
        f'<table><tr><th>Item<th>Quantity<th>{rows}<tr><td colspan="3"><table><tr>{pager}</table></table></form>'
        + PASSED
        * (updates == [("Plane", "25")])
    )


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        self.reply(page())

    def do_POST(self):
        form = self.form()
        group, number, _ = json.loads(base64.b64decode(form["state"]))
        source, argument = form.get("source"), form.get("argument")
        if source == "group":
            group, number = form["group"], 1
        elif source == "page":
            number = int(argument)
        elif source == "update":
            updates.append((argument, form.get("count", "")))
        self.reply(page(group, number, argument if source == "edit" else None))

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
