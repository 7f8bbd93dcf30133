"""Adds invented events, redirects and documents to the seeded museum site."""

import importlib
import itertools
import random
import shutil
import sys
from datetime import date, timedelta
from typing import Any
from unittest.mock import patch

from django.apps import apps
from django.core.files.base import ContentFile
from django.utils.text import slugify

_SUBJECTS = ("Lighthouses", "Shipwrecks", "Sea charts", "Tides", "Smugglers", "Seabirds", "Figureheads", "Lifeboats")
_FORMATS = ("talk", "tour", "family day", "film night")
_VENUES = ("Sail loft", "Rope store", "Boat shed", "Reading room", "Chart gallery")
_OLD_SECTIONS = ("shop", "store", "gifts", "learn", "blog")
_NEW_SECTIONS = ("shop", "shop", "workshops", "archive", "collections")
_THINGS = (
    *("anchors", "barometers", "bells", "buoys", "charts", "compasses", "flags", "globes", "knots", "lamps"),
    *("logbooks", "medals", "models", "nets", "oars", "postcards", "posters", "prints", "ropes", "sails"),
    *("sextants", "shells", "telescopes", "tiles", "whistles", "winches", "yarns", "yawls"),
)
_PAPERS = ("Annual report", "Accounts", "Visitor survey", "Safety review", "Volunteer guide")


def _events(chance: random.Random) -> None:
    parent = apps.get_model("wagtailcore.Page").objects.get(title="Events")
    user = apps.get_model("auth.User").objects.get(username="editor")
    titles = [f"{subject} {kind}" for subject in _SUBJECTS for kind in _FORMATS]
    chance.shuffle(titles)
    for at, title in enumerate(titles):
        event = apps.get_model("museum.Event")(
            title=title,
            slug=slugify(title),
            owner=user,
            live=False,
            day=date(2031, 2, 1) + timedelta(days=7 * at),
            venue=chance.choice(_VENUES),
            price=chance.randrange(3, 15),
        )
        parent.add_child(instance=event)
        event.save_revision(user=user).publish(user=user)


def _create(model: str, **fields: Any) -> Any:
    return apps.get_model(model).objects.create(**fields)


def _redirects(chance: random.Random) -> None:
    for section, thing in itertools.product(_OLD_SECTIONS, _THINGS):
        _create(
            "wagtailredirects.Redirect",
            old_path=f"/{section}/{thing}",
            redirect_link=f"https://example.org/{chance.choice(_NEW_SECTIONS)}/{thing}",
            is_permanent=chance.random() < 0.5,
        )


def _documents() -> None:
    scans = [f"Scan {number:04}" for number in range(411, 423)]
    for title in [*scans, *(f"{paper} {year}" for year in range(2021, 2025) for paper in _PAPERS)]:
        file = ContentFile(title.encode(), f"{slugify(title)}.txt")
        document = _create("wagtaildocs.Document", title=title, file=file)
        # Otherwise the first look at a document would write these.
        document.get_file_size()
        document.get_file_hash()


def seed() -> None:
    # Importing app.py sets Django up, and would then start the server.
    with patch.object(sys, "argv", ["app.py", "serve", "0"]), patch("django.core.management.call_command"):
        importlib.import_module("app")
    _events(random.Random(41))
    _redirects(random.Random(42))
    _documents()
    shutil.copy("app.db", "seeded.db")


if __name__ == "__main__":
    seed()
