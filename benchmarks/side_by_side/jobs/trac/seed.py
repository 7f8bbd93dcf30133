"""Adds an invented backlog with estimates, and a much edited wiki page, to the seeded Trac project."""

import itertools
import random
import sqlite3
from datetime import UTC, datetime, timedelta
from pathlib import Path

from trac.env import Environment
from trac.ticket.model import Component, Milestone, Ticket
from trac.wiki.model import WikiPage

_PEOPLE = ("amara", "bruno", "chen", "dilek", "emil", "farah")
_PARTS = {
    "billing": ("Invoice list", "Refund form", "Tax report", "Receipt email", "Plan picker", "Coupon field"),
    "accounts": ("Sign-up form", "Profile page", "Team list", "Invitation email"),
    "editor": ("Toolbar", "Preview pane", "Image dialog", "Table widget"),
    "search": ("Result list", "Filter panel", "Saved search"),
}
_FAULTS = (
    *("loads slowly", "is cut off on phones", "lacks a translation", "loses keyboard focus", "shows stale data"),
    *("has low contrast", "logs a warning", "prints badly", "ignores the time zone", "needs a help text"),
)
_MILESTONES = ("2.3", "2.4", "2.5")
_NOTES = ("Fix a typo", "Update the rota", "Add a step", "Reword a step", "Update a link")
_START = datetime(2025, 1, 6, 9, tzinfo=UTC)


def _tickets(env: Environment, chance: random.Random) -> None:
    for model, names in ((Component, _PARTS), (Milestone, _MILESTONES)):
        for name in names:
            record = model(env)
            record.name = name
            record.insert()
    parts = [(component, part) for component, names in _PARTS.items() for part in names]
    faults = list(itertools.product(parts, _FAULTS))
    chance.shuffle(faults)
    for at, ((component, part), fault) in enumerate(faults):
        status = chance.choices(("new", "assigned", "accepted", "reopened", "closed"), (35, 20, 13, 7, 25))[0]
        ticket = Ticket(env)
        ticket.populate(
            {
                "summary": f"{part} {fault}",
                "description": f"{part} {fault}.",
                "reporter": chance.choice(_PEOPLE),
                "owner": chance.choice(_PEOPLE),
                "status": status,
                "resolution": "fixed" if status == "closed" else "",
                "type": chance.choice(("defect", "defect", "enhancement", "task")),
                "priority": chance.choice(("critical", "major", "major", "minor", "minor", "trivial")),
                "component": component,
                "milestone": chance.choices(_MILESTONES, (25, 55, 20))[0],
                "estimate": str(chance.choice((1, 2, 3, 4, 6, 8, 12, 16))),
                **dict.fromkeys(("version", "keywords", "cc"), ""),
            }
        )
        ticket.insert(when=_START + timedelta(hours=19 * at))


def _handbook(env: Environment, chance: random.Random) -> None:
    for at in range(84):
        page = WikiPage(env, "OnCallHandbook")
        page.text = f"= On-call handbook =\nHand over on Mondays at ten.\n\nEdition {at + 1}."
        page.save(chance.choice(_PEOPLE), chance.choice(_NOTES), t=_START + timedelta(hours=41 * at))


def seed() -> None:
    path = str(Path("project").resolve())
    env = Environment(path)
    env.config.set("ticket-custom", "estimate", "text")
    env.config.set("ticket-custom", "estimate.label", "Estimated hours")
    env.config.save()
    env.shutdown()
    env = Environment(path)
    _tickets(env, random.Random(21))
    _handbook(env, random.Random(22))
    env.shutdown()
    sqlite3.connect("app.db").backup(sqlite3.connect("seeded.db"))


if __name__ == "__main__":
    seed()
