"""A conference's pretalx in one file: `seed`, or `serve PORT`. Sealed: see tasks.yaml."""

import importlib
import json
import os
import shutil
import sys
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command

_ORGANISERS = ("Alex Rivera", "Noor Haddad", "Felix Brandt")
_SPEAKERS = (
    ("Maya Lindgren", "Maya surveys coastlines for a harbour authority."),
    ("Maja Lindberg", "Maja teaches geography at a secondary school."),
    ("Tomasz Wrona", "Tomasz runs the tile servers of a regional transport agency."),
    ("Thomas Warner", "Thomas writes routing software for cargo bikes."),
    ("Aiko Tanabe", "Aiko designs maps for hiking guides."),
    ("Samuel Okafor", "Samuel coordinates volunteers after floods."),
    ("Lucia Ferraro", "Lucia is an archivist at a city library."),
    ("Dev Malhotra", "Dev builds drones and breaks most of them."),
)
_TRACKS = (("Community", "#2a7f62"), ("Cartography", "#b3541e"), ("Infrastructure", "#31588a"), ("Sponsors", "#777777"))
_TYPES = (("Workshop", 90), ("Lightning talk", 5))
_TAGS = (("beginner", "#2a7f62"), ("keynote idea", "#b3541e"), ("needs mentor", "#31588a"), ("old-import", "#777777"))
_ROOMS = (("Main Hall", 320), ("Studio North", 60), ("Studio South", 45), ("Library", 25))
_TALK, _WORKSHOP, _LIGHTNING = 1, 2, 3
# Title, speaker, type, track, state, the two colleagues' scores, abstract.
_PROPOSALS = (
    ("Mapping tides with cheap sensors", 1, _TALK, 3, "submitted", (2, 1), "Twelve floats, one winter, many lessons."),
    ("Mapping trees with school classes", 2, _TALK, 1, "submitted", (1, 1), "Pupils counted every tree in town."),
    ("Vector tiles on a budget", 3, _TALK, 3, "accepted", (2, 2), "Serving a region from one small machine."),
    ("Vector tiles from scratch", 3, _WORKSHOP, 3, "submitted", (1, 0), "Build a tile pipeline in an afternoon."),
    ("Routing for cargo bikes", 4, _TALK, 3, "confirmed", (2, 2), "Bollards, kerbs and other things in the way."),
    ("Routing for wheelchairs", 4, _TALK, 1, "accepted", (2, 1), "What the data says about slopes, and what not."),
    ("Shading hills by hand", 5, _WORKSHOP, 2, "submitted", (2, 2), "Pencil first, then pixels."),
    ("Choosing colours for trail maps", 5, _TALK, 2, "submitted", (1, 2), "Palettes that survive rain and dusk."),
    ("The first 48 hours of a flood", 6, _TALK, 1, "confirmed", (2, 2), "How volunteers map a disaster."),
    ("Old street plans, new tricks", 7, _TALK, 2, "submitted", (1, 1), "Fitting scanned plans to today's streets."),
    ("Reading old handwriting on maps", 7, _WORKSHOP, 2, "submitted", (1, 1), "Practice with real survey sheets."),
    ("My drone fell in a lake", 8, _LIGHTNING, 1, "submitted", (1, 2), "A cautionary tale."),
    ("Buy our drone platform", 8, _TALK, 3, "submitted", (0, 0), "A tour of our plans and prices."),
    ("Five fonts for small labels", 5, _LIGHTNING, 2, "rejected", (0, 1), "Legibility at six points."),
)
_NOTES = {7: "I need a document camera and 20 soft pencils.", 11: "I need a flip chart and 15 magnifying glasses."}
# Proposal, colleague, text.
_COMMENTS = (
    (5, 2, "Thomas lands on Thursday and stays at the Hotel Meridian."),
    (9, 2, "Samuel stays at the Pension Adler."),
    (9, 3, "The Adler was overbooked, so we moved Samuel to the Hotel Kestrel."),
)
# Speaker, subject, text.
_OUTBOX = (
    (3, "Your travel grant", "We can pay for your train."),
    (4, "Your travel grant", "We can pay for your flight."),
    (6, "Slides reminder", "Please send us your slides a week ahead."),
)


def _configure() -> None:
    here = Path.cwd()
    (here / "pretalx.cfg").touch()
    os.environ.update(
        PRETALX_CONFIG_FILE="pretalx.cfg",
        PRETALX_DATA_DIR=str(here / "data"),
        PRETALX_FILESYSTEM_STATIC=str(here / "static"),
        PRETALX_DB_NAME="app.db",
        PRETALX_SITE_URL=":".join(["http://127.0.0.1", *sys.argv[2:]]),
        PRETALX_NO_INITIAL_LOG="1",
    )
    # The drag-and-drop schedule editor must be built with npm. With an empty one, the rest of its page still loads.
    (here / "static").mkdir(exist_ok=True)
    (here / "static" / "editor.js").touch()
    (here / "static" / "pretalx-manifest.json").write_text(json.dumps({"src/main.js": {"file": "editor.js"}}))
    usual = {name: value for name, value in vars(importlib.import_module("pretalx.settings")).items() if name.isupper()}
    files = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
    ours = {
        "SECRET_KEY": "for a disposable conference on loopback",
        "ALLOWED_HOSTS": ["127.0.0.1"],
        "CSRF_COOKIE_SECURE": False,
        "EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend",
        "STORAGES": usual["STORAGES"] | files,
        "WHITENOISE_USE_FINDERS": True,
        # Making the tables at once is far quicker than two hundred migrations.
        "MIGRATION_MODULES": {app.rpartition(".")[2]: None for app in usual["INSTALLED_APPS"]},
    }
    settings.configure(**usual | ours)
    django.setup()


def _keep_offline() -> None:
    """Forms can switch on a mail server of the event's own, and gravatars."""
    from django.core.mail import get_connection
    from pretalx.event.models import Event
    from pretalx.person.tasks import gravatar_cache

    Event.get_mail_backend = lambda *_, **__: get_connection()
    gravatar_cache.apply_async = lambda *_, **__: None


def _create(model: str, **fields: Any) -> Any:
    from django.apps import apps

    return apps.get_model(model).objects.create(**fields)


def _text(words: str = "") -> Any:
    """As a form stores it, so that saving a form changes no field that was left alone."""
    from i18nfield.strings import LazyI18nString

    return LazyI18nString({"en": words})


def _user(name: str) -> Any:
    email, code = f"{name.lower().replace(' ', '.')}@example.org", name.replace(" ", "").upper()[:6]
    return _create("person.User", name=name, email=email, code=code)


def _event(staff: list[Any]) -> Any:
    organiser = _create("event.Organiser", name="Open Maps Association", slug="openmaps")
    rights = dict.fromkeys(("all_events", "can_change_event_settings", "can_change_submissions", "is_reviewer"), True)
    _create("event.Team", organiser=organiser, name="Programme committee", **rights).members.set(staff)
    days = {"date_from": date(2031, 5, 16), "date_to": date(2031, 5, 17)}
    details = {"email": "team@example.org", "timezone": "UTC", "locale_array": "en", "is_public": True}
    event = _create("event.Event", organiser=organiser, name="Open Maps Days", slug="maps", **days, **details)
    event.review_phases.update(can_see_other_reviews="always", can_change_submission_state=True)
    event.cfp.fields["track"]["visibility"] = "optional"
    event.cfp.fields["avatar"]["visibility"] = event.cfp.fields["image"]["visibility"] = "do_not_ask"
    event.cfp.headline, event.cfp.deadline = "Tell us what you map", datetime(2031, 2, 1, 12, tzinfo=UTC)
    event.cfp.save()
    for name, minutes in _TYPES:
        _create("submission.SubmissionType", event=event, name=_text(name), default_duration=minutes)
    for at, (name, colour) in enumerate(_TRACKS):
        _create("submission.Track", event=event, name=_text(name), description=_text(), color=colour, position=at)
    for name, colour in _TAGS:
        _create("submission.Tag", event=event, tag=name, description=_text(), color=colour)
    for at, (name, capacity) in enumerate(_ROOMS):
        texts = {"name": _text(name), "description": _text(), "speaker_info": _text()}
        _create("schedule.Room", event=event, capacity=capacity, position=at, **texts)
    return event


def _programme(event: Any, staff: list[Any]) -> None:
    speakers = [_user(name) for name, _ in _SPEAKERS]
    for speaker, (_, biography) in zip(speakers, _SPEAKERS, strict=True):
        _create("person.SpeakerProfile", event=event, user=speaker, biography=biography)
    scale = event.score_categories.get().scores
    for number, (title, speaker, kind, track, state, scores, abstract) in enumerate(_PROPOSALS, start=1):
        proposal = _create(
            "submission.Submission",
            event=event,
            code=f"PRX{number * 53 + 100}",
            title=title,
            submission_type_id=kind,
            track_id=track,
            state=state,
            abstract=abstract,
            description="",
            internal_notes="",
            notes=_NOTES.get(number, ""),
        )
        proposal.speakers.add(speakers[speaker - 1])
        proposal.update_talk_slots()
        for reviewer, score in zip(staff[1:], scores, strict=True):
            text = ("Not for us.", "Fine, if there is room.", "I would go to this.")[score]
            review = _create("submission.Review", submission=proposal, user=reviewer, text=text)
            review.scores.add(scale.get(value=score))
            review.save()
    for number, author, text in _COMMENTS:
        _create("submission.SubmissionComment", submission_id=number, user=staff[author - 1], text=text)
    for speaker, subject, text in _OUTBOX:
        _create("mail.QueuedMail", event=event, subject=subject, text=text).to_users.add(speakers[speaker - 1])


def seed() -> None:
    from django.test import Client
    from django_scopes import scopes_disabled
    from pretalx.common.models.settings import GlobalSettings

    call_command("migrate", run_syncdb=True, skip_checks=True)
    GlobalSettings().settings.update_check_enabled = False
    GlobalSettings().settings.update_check_ack = True
    GlobalSettings().get_instance_identifier()
    with scopes_disabled():
        staff = [_user(name) for name in _ORGANISERS]
        _programme(_event(staff), staff)
    client = Client()
    client.force_login(staff[0], backend="django.contrib.auth.backends.ModelBackend")
    Path("session").write_text(client.cookies["pretalx_session"].value)
    shutil.copy("app.db", "seeded.db")


_configure()
_keep_offline()
if sys.argv[1] == "seed":
    seed()
else:
    call_command("runserver", f"127.0.0.1:{sys.argv[2]}", use_reloader=False, skip_checks=True)
