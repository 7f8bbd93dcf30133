"""Small applications that keep what they are sent."""

import json
from urllib.parse import parse_qsl

from parser_agent.action_space.steps import Step
from tests.support import PAGES, redirect

PER_PAGE = 10


def serve_trays(site):
    """Returns its state, as the server has it."""
    names = ["Leek", "Spring leek", "Kale", "Chard", "Pea"]
    state = {"nextId": 6, "trays": [{"id": at, "name": name, "light": "Sun"} for at, name in enumerate(names, 1)]}

    def answer(request):
        if request.method == "PUT":
            state.update(json.loads(request.body))
        return 200, {"Content-Type": "application/json"}, json.dumps(state)

    site.routes = {"/": (PAGES / "seed_trays.html").read_text(), "/state": answer}
    return state


def serve_alerts(site, **alerts):
    """Each switch saves at once. Returns which are on."""

    def page(_):
        save = "fetch('/alerts', {method: 'POST', body: JSON.stringify({name: this.name, on: this.checked})})"
        return "".join(
            f'<p><label><input type=checkbox name={name} {"checked" * on} onchange="{save}">{name}</label>'
            for name, on in alerts.items()
        )

    def save(request):
        sent = json.loads(request.body)
        alerts[sent["name"]] = sent["on"]
        return 200, {"Content-Type": "application/json"}, "{}"

    site.routes = {"/": page, "/alerts": save}
    return alerts


def serve_parts(site, count=25):
    """A server-rendered store. Returns its parts by number."""
    parts = {
        at: {"name": f"Part {at}", "shelf": "ABC"[at % 3], "price": f"${at * 100:,}.50", "notes": "Oil it.\nCount it."}
        for at in range(1, count + 1)
    }

    def listing(request):
        page = int(request.query.get("page", 1))
        rows = "".join(
            f"<tr><td>{one['name']}<td>{one['shelf']}<td>{one['price']}<td><a href=/parts/{at}/edit>Edit</a>"
            f"<form method=post action=/parts/{at}/delete><button>Delete</button></form>"
            for at, one in list(parts.items())[(page - 1) * PER_PAGE : page * PER_PAGE]
        )
        pager = f"<a href=/?page={page - 1}>Previous</a> " * (page > 1)
        pager += f"<a href=/?page={page + 1}>Next</a>" * (page * PER_PAGE < len(parts))
        return f"<html lang=en><h1>Parts</h1><table><tr><th>Name<th>Shelf<th>Price<th>{rows}</table>{pager}<h2>Help</h2><p>Ask."

    def edit(request):
        part, fields = parts[int(request.path.split("/")[2])], dict(parse_qsl(request.body))
        if request.method == "POST" and fields["shelf"] != "nowhere":
            part.update(fields)
            return redirect("/saved")
        shown = part | fields
        return (
            f"<h1>{part['name']}</h1>{'<p>There is no such shelf.' * bool(fields)}<form method=post>"
            f"<label>Shelf <input name=shelf value='{shown['shelf']}'></label>"
            f"<label>Notes <textarea name=notes>{shown['notes']}</textarea></label><button>Save</button></form>"
        )

    def delete(request):
        del parts[int(request.path.split("/")[2])]
        return redirect("/")

    site.routes = {"/": listing, "/saved": "<h1>Saved</h1><a href=/>Parts</a>"}
    site.routes |= {f"/parts/{at}/edit": edit for at in parts} | {f"/parts/{at}/delete": delete for at in parts}
    return parts


def click(target, row=None):
    return Step(action="click", target=target, row=row)


def type_in(target, value, replacing=None):
    return Step(action="type", target=target, value=value, replacing=replacing)


def select(target, value):
    return Step(action="select", target=target, value=value)


def shelving(part, shelf):
    return [click("Edit", part), type_in("Shelf", shelf), click("Save")]


def each(**columns):
    return [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]
