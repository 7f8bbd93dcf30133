"""An office's django-helpdesk in one file: `seed`, or `serve PORT`."""

import shutil
import sys
from datetime import timedelta
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command

_USERS = (
    ("sam", "Sam", "Porter"),
    ("dana", "Dana", "Whitfield"),
    ("daniel", "Daniel", "White"),
    ("ines", "Ines", "Costa"),
)
_QUEUES = ("IT support", "Facilities", "Payroll")
_OPEN, _RESOLVED = 1, 3
# Queue, title, submitter, owner, priority, status, description.
_TICKETS = (
    (1, "Printer jams on floor 2", "l.berg", "sam", 3, _OPEN, "It jams on every double-sided job. Asset tag PR-2041."),
    (1, "Printer jams on floor 3", "k.osei", "dana", 3, _OPEN, "Tray two jams when full. Asset tag PR-3017."),
    (1, "VPN drops every hour", "m.duarte", "sam", 3, _OPEN, "The connection is lost on the hour, at home only."),
    (1, "VPN access for a contractor", "r.lindqvist", None, 4, _OPEN, "Our auditor needs access for six weeks."),
    (1, "Laptop battery swollen", "t.huang", "daniel", 2, _OPEN, "The lid no longer closes."),
    (1, "Laptop charger missing", "t.hughes", None, 4, _OPEN, "Last seen in the Cedar room."),
    (2, "Kitchen tap drips", "a.novak", "sam", 4, _OPEN, "The cold tap drips all night."),
    (2, "Kitchen fridge too warm", "a.nowak", "ines", 2, _OPEN, "The milk goes off within a day."),
    (2, "Car park gate stuck", "p.adeyemi", "sam", 3, _OPEN, "The gate stops halfway in wet weather."),
    (2, "Car park lights out", "g.ferreira", "ines", 3, _OPEN, "Three lamps by the bike rack are dark."),
    (3, "March payslip missing", "c.moreau", "dana", 3, _OPEN, "Nothing has arrived for March."),
    (3, "April payslip shows wrong tax code", "c.morel", "sam", 2, _RESOLVED, "The code changed without notice."),
    (1, "Heating stays on in the Cedar room", "b.ivanov", None, 3, _OPEN, "The radiator cannot be turned down."),
    (1, "Test ticket", "sam", None, 5, _OPEN, "Please ignore."),
    (1, "Test the fire alarm app", "f.okoro", None, 3, _OPEN, "The new version must be tried before the drill."),
)
_COMMENTS = {
    3: "Asked for the router's model.",
    5: "A replacement is ordered, order number 58213.",
    6: "A spare is ordered, order number 58231.",
    8: "Northwind Cooling will come on Thursday.",
    9: "Gatewise Ltd will come on Tuesday.",
}
_ARTICLES = (
    ("Guest wifi", "Which network do visitors use?", "Visitors join the network Harbour-Lobby."),
    ("Staff wifi", "Which network do staff use?", "Staff join the network Harbour-Office."),
    ("Lost badge", "What if I lose my badge?", "Ring reception on extension 4410."),
)
_PROCESSORS = [
    "django.template.context_processors.request",
    "django.contrib.auth.context_processors.auth",
    "django.contrib.messages.context_processors.messages",
]
_CONTRIB = ("admin", "auth", "contenttypes", "sessions", "sites", "messages", "staticfiles", "humanize")
settings.configure(
    SECRET_KEY="for a disposable helpdesk on loopback",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    SITE_ID=1,
    STATIC_URL="/static/",
    MEDIA_URL="/media/",
    MEDIA_ROOT="media",
    LOGIN_URL="/login/",
    TIME_ZONE="UTC",
    EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "app.db"}},
    INSTALLED_APPS=[*(f"django.contrib.{name}" for name in _CONTRIB), "rest_framework", "helpdesk"],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {"context_processors": _PROCESSORS},
        }
    ],
    # Teams need another package.
    HELPDESK_TEAMS_MODE_ENABLED=False,
)
django.setup()


def _urls() -> list[Any]:
    from django.contrib import admin
    from django.urls import include, path

    return [path("admin/", admin.site.urls), path("", include("helpdesk.urls"))]


def _create(model: str, **fields: Any) -> Any:
    from django.apps import apps

    return apps.get_model(model).objects.create(**fields)


def seed() -> None:
    from django.test import Client

    call_command("migrate")
    users = {}
    for name, first, last in _USERS:
        details = {"first_name": first, "last_name": last, "email": f"{name}@example.org"}
        users[name] = _create("auth.User", username=name, is_staff=True, is_superuser=name == "sam", **details)
    for title in _QUEUES:
        _create("helpdesk.Queue", title=title, slug=title.split()[0].lower(), allow_public_submission=True)
    for queue, title, submitter, owner, priority, status, description in _TICKETS:
        ticket = _create(
            "helpdesk.Ticket",
            queue_id=queue,
            title=title,
            submitter_email=f"{submitter}@example.org",
            assigned_to=users.get(owner or ""),
            priority=priority,
            status=status,
            description=description,
        )
        if comment := _COMMENTS.get(ticket.pk):
            when = ticket.created + timedelta(seconds=1)
            _create("helpdesk.FollowUp", ticket=ticket, title="Comment", comment=comment, user=users["ines"], date=when)
    category = _create(
        "helpdesk.KBCategory", name="Office", title="Office", slug="office", description="Everyday help."
    )
    for title, question, answer in _ARTICLES:
        _create("helpdesk.KBItem", category=category, title=title, question=question, answer=answer)
    client = Client()
    client.force_login(users["sam"])
    Path("session").write_text(client.cookies["sessionid"].value)
    shutil.copy("app.db", "seeded.db")


urlpatterns = _urls()
if sys.argv[1] == "seed":
    seed()
else:
    call_command("runserver", f"127.0.0.1:{sys.argv[2]}", use_reloader=False, insecure_serving=True, skip_checks=True)
