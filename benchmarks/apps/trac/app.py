"""A Trac project in one file: `seed`, or `serve PORT`."""

import secrets
import sqlite3
import sys
import time
from pathlib import Path
from unittest.mock import patch

from trac.env import Environment
from trac.perm import PermissionSystem
from trac.ticket.model import Ticket
from trac.web import standalone
from trac.wiki.admin import WikiAdmin
from trac.wiki.model import WikiPage

_TICKETS = (
    "Login page is slow",
    "Broken link in the footer",
    "Export to CSV drops accents",
    "Dark mode for the editor",
    "Crash when saving an empty file",
    "Typo on the pricing page",
    "Search ignores quotes",
    "Update the install guide",
)


def seed() -> None:
    options = [("project", "name", "Workshop"), ("trac", "database", "sqlite:db/trac.db")]
    env = Environment(str(Path("project").resolve()), create=True, options=options)
    WikiAdmin(env).load_pages(str(Path(sys.modules["trac.wiki"].__file__ or "").parent / "default-pages"))
    for name, text in (("WikiStart", "= Workshop =\nSee the MeetingNotes."), ("MeetingNotes", "Nothing yet.")):
        page = WikiPage(env, name)
        page.text = text
        page.save("tester", "")
    for summary in _TICKETS:
        ticket = Ticket(env)
        ticket.populate({"summary": summary, "reporter": "tester", "description": f"{summary}.", "status": "new"})
        ticket.populate({"type": "defect", "priority": "major", "component": "component1", "owner": "somebody"})
        ticket.populate(dict.fromkeys(("milestone", "version", "keywords", "cc"), ""))
        ticket.insert()
    PermissionSystem(env).grant_permission("tester", "TRAC_ADMIN")
    Path("session").write_text(cookie := secrets.token_hex(16))
    env.db_transaction("insert into auth_cookie values (%s, 'tester', '127.0.0.1', %s)", (cookie, int(time.time())))
    env.shutdown()
    Path("app.db").symlink_to("project/db/trac.db")
    sqlite3.connect("app.db").backup(sqlite3.connect("seeded.db"))


if sys.argv[1] == "seed":
    seed()
else:
    sys.argv[1:] = ["--single-env", "--hostname", "127.0.0.1", "--port", sys.argv[2], "project"]
    # The rollback and the checks know only the database, so trac.ini is read-only, as on many servers.
    read_only = patch("trac.config.Configuration._write", side_effect=PermissionError("it is read-only"))
    # Trac collects all garbage after each request, which takes longer than the request.
    with read_only, patch("gc.collect", int):
        standalone.main()
