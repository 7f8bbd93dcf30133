"""Adds a few months of invented tickets, and a list of ignored senders, to the seeded helpdesk."""

import importlib
import itertools
import random
import shutil
import sys
from datetime import UTC, datetime, timedelta
from typing import Any
from unittest.mock import patch

from django.apps import apps

_IT, _FACILITIES, _PAYROLL = 1, 2, 3
_OPEN, _REOPENED, _RESOLVED, _CLOSED = 1, 2, 3, 4
_PLACES = ("the Annex", "the Atrium", "the Depot", "the Mill", "the North Wing")
_TEAMS = ("Sales", "Legal", "Design", "Support")
_IT_FAULTS = (
    *("Wifi is slow", "Projector flickers", "Scanner is offline", "Desk phones are silent"),
    *("Badge reader beeps", "Monitors stay dark", "Network socket is dead", "Video calls freeze"),
)
_BUILDING_FAULTS = (
    *("Window will not shut", "Radiator leaks", "Door lock sticks", "Carpet is torn", "Blinds are broken"),
    *("Ceiling is stained", "Drain is blocked", "Handrail is loose", "Lights hum", "Air vent rattles"),
    *("Paint is peeling", "Water cooler drips"),
)
_PAY_FAULTS = ("Overtime not paid", "Expenses are late", "Pension rate is wrong", "Bonus missing", "Leave miscounted")
_SUBMITTERS = ("e.amato", "j.brandt", "n.chowdhury", "o.dahl", "s.eze", "v.fontaine", "h.gill", "y.hara", "z.ilic")
_SENDERS = ("news", "offers", "billing", "noreply", "events", "surveys", "alerts")
_FIRMS = ("inkwell", "inkwells", "paperco", "toner")
_START = datetime(2025, 1, 6, 9, tzinfo=UTC)


def _create(model: str, **fields: Any) -> Any:
    return apps.get_model(model).objects.create(**fields)


def _repair_comments(chance: random.Random) -> list[str]:
    quote = chance.randrange(80, 900)
    comments = [f"The contractor's quote is £{quote}."] if chance.random() < 0.6 else []
    comments += ["The work is booked.", f"Invoice received for £{quote + chance.randrange(5, 70)}."]
    if chance.random() < 0.3:
        comments.append(f"A second invoice came, for parts: £{chance.randrange(15, 120)}.")
    return comments


def _tickets(chance: random.Random) -> None:
    faults = [
        *((_IT, f"{fault} in {place}") for fault in _IT_FAULTS for place in _PLACES),
        *((_FACILITIES, f"{fault} in {place}") for fault in _BUILDING_FAULTS for place in _PLACES),
        *((_PAYROLL, f"{fault} for {team}") for fault in _PAY_FAULTS for team in _TEAMS),
    ]
    chance.shuffle(faults)
    for at, (queue, title) in enumerate(faults):
        status = chance.choices((_OPEN, _REOPENED, _RESOLVED, _CLOSED), (52, 10, 23, 15))[0]
        ticket = _create(
            "helpdesk.Ticket",
            queue_id=queue,
            title=title,
            submitter_email=f"{chance.choice(_SUBMITTERS)}@example.org",
            assigned_to_id=chance.choice((None, 1, 2, 3, 4)),
            priority=chance.choice((2, 3, 3, 3, 4, 5)),
            status=status,
            description=f"{title}. It was first noticed {chance.randrange(2, 12)} days ago.",
        )
        created = _START + timedelta(hours=25 * at)
        is_repaired = queue == _FACILITIES and status in (_RESOLVED, _CLOSED)
        for days, comment in enumerate(_repair_comments(chance) if is_repaired else (), 1):
            when = created + timedelta(days=days)
            _create("helpdesk.FollowUp", ticket=ticket, title="Comment", comment=comment, user_id=4, date=when)
        type(ticket).objects.filter(pk=ticket.pk).update(created=created, modified=created + timedelta(days=5))


def _ignored_senders(chance: random.Random) -> None:
    senders = list(itertools.product(_SENDERS, _FIRMS))
    chance.shuffle(senders)
    for number, (sender, firm) in enumerate(senders, 1):
        address = f"{sender}@{firm}.example.org"
        _create("helpdesk.IgnoreEmail", name=f"Mailing {number}", email_address=address, date=_START.date())


def seed() -> None:
    # Importing app.py sets Django up, and would then start the server.
    with patch.object(sys, "argv", ["app.py", "serve", "0"]), patch("django.core.management.call_command"):
        importlib.import_module("app")
    _tickets(random.Random(11))
    _ignored_senders(random.Random(12))
    shutil.copy("app.db", "seeded.db")


if __name__ == "__main__":
    seed()
