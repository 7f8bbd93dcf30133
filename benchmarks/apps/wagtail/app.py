"""A museum's Wagtail site in one file: `seed`, or `serve PORT`."""

import shutil
import sys
from datetime import date
from pathlib import Path
from typing import Any

import django
from django.apps import AppConfig, apps
from django.conf import settings
from django.core.files.base import ContentFile
from django.core.files.storage import FileSystemStorage
from django.core.management import call_command
from django.db import models
from django.utils.text import slugify

_EVENTS = (
    ("Lantern walk", "2031-11-14", "Harbour steps", 6),
    ("Lantern workshop", "2031-11-08", "Sail loft", 14),
    ("Knots for beginners", "2031-04-12", "Rope store", 9),
    ("Knots for sailors", "2031-04-19", "Boat shed", 12),
    ("Spring lecture", "2031-03-21", "Reading room", 5),
    ("Autumn lecture", "2031-10-03", "Chart gallery", 7),
    ("Summer regatta", "2031-07-26", "North quay", 3),
)
_ARTICLES = {
    "News": (
        ("Roof repairs begin", "The east wing is closed until May."),
        ("Roof repairs finished", "The east wing is open again."),
        ("New cafe menu", "Soup and crab rolls from Monday."),
        ("New shop range", "Prints of the harbour charts are in."),
        ("Volunteers wanted", "Help us on Saturdays in the boat shed."),
    ),
    "Visit": (
        ("Opening hours", "Daily from 10 to 5."),
        ("Holiday opening hours", "From 11 to 3 between Christmas and New Year."),
        ("Getting here", "Take bus 14 to Custom House."),
        ("Group visits", "Groups of ten or more should book ahead."),
    ),
}
_DRAFTS = ("Roof repairs finished", "New shop range", "Summer regatta")
_STAFF = (
    ("Helen Marsh", "Curator", "214"),
    ("Helen Marlow", "Archivist", "241"),
    ("Tom Okafor", "Boatbuilder", "307"),
    ("Tom Oakley", "Shop manager", "370"),
    ("Priya Nair", "Education officer", "152"),
)
_USERS = (
    ("editor", "Alex", "Editor", "editor@example.org"),
    ("jbell", "Joan", "Bell", "joan.bell@example.org"),
    ("jbellamy", "John", "Bellamy", "bellamy.j@example.org"),
    ("mreyes", "Marta", "Reyes", "marta@example.org"),
    ("mreid", "Martin", "Reid", "m.reid@example.org"),
)
_DOCUMENTS = {
    "Floor plan": "plan-v4",
    "Floor plan (large print)": "plan-v2-lp",
    "School pack": "ks2",
    "Price list": "fees",
}
_REDIRECTS = {"/tickets": "book", "/tickets-2019": "archive", "/friends": "join-us", "/friends-news": "letters"}


def _define_models() -> None:
    from wagtail.models import Page
    from wagtail.snippets.models import register_snippet

    class Article(Page):  # type: ignore[misc]
        summary = models.TextField(blank=True)
        content_panels = [*Page.content_panels, "summary"]  # noqa: RUF012
        template = "page.html"

    class Event(Page):  # type: ignore[misc]
        day = models.DateField()
        venue = models.CharField(max_length=80)
        price = models.PositiveIntegerField("price in pounds")
        content_panels = [*Page.content_panels, "day", "venue", "price"]  # noqa: RUF012
        template = "page.html"

    class StaffMember(models.Model):  # type: ignore[misc]
        name = models.CharField(max_length=80)
        role = models.CharField(max_length=80)
        extension = models.CharField("phone extension", max_length=8)

        def __str__(self) -> str:
            return f"{self.name}, {self.role}"

    register_snippet(StaffMember)


class Museum(AppConfig):  # type: ignore[misc]
    name, label = __name__, "museum"

    def import_models(self) -> None:
        """This file stands in for a models.py. Models that came any later would be left out of the search."""
        super().import_models()
        self.models_module = sys.modules[__name__]
        _define_models()


class KeepingStorage(FileSystemStorage):  # type: ignore[misc]
    def delete(self, name: str) -> None:
        """Files are no part of the rollback, so a document that comes back must still find its own."""


_PROCESSORS = [
    "django.template.context_processors.request",
    "django.contrib.auth.context_processors.auth",
    "django.contrib.messages.context_processors.messages",
]
_PAGE = """<!doctype html><meta charset="utf-8"><title>{{ page.title }}</title><h1>{{ page.title }}</h1>
<p>{{ page.summary }}</p>{% if page.day %}<dl><dt>Day<dd>{{ page.day }}<dt>Venue<dd>{{ page.venue }}
<dt>Price<dd>£{{ page.price }}</dl>{% endif %}"""
_LOADERS = [
    ("django.template.loaders.locmem.Loader", {"page.html": _PAGE}),
    "django.template.loaders.app_directories.Loader",
]
settings.configure(
    SECRET_KEY="for a disposable site on loopback",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    STATIC_URL="/static/",
    MEDIA_URL="/media/",
    MEDIA_ROOT="media",
    TIME_ZONE="UTC",
    EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "app.db"}},
    MIGRATION_MODULES={"museum": "museum_migrations"},
    STORAGES={
        "default": {"BACKEND": f"{__name__}.KeepingStorage"},
        "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
    },
    INSTALLED_APPS=[
        f"{__name__}.Museum",
        *(f"wagtail.{name}" for name in ("contrib.redirects", "users", "snippets", "documents", "images", "search")),
        *("wagtail.sites", "wagtail.admin", "wagtail", "taggit", "django_filters"),
        *(f"django.contrib.{name}" for name in ("auth", "contenttypes", "sessions", "messages", "staticfiles")),
    ],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "OPTIONS": {
                "context_processors": _PROCESSORS,
                "loaders": [("django.template.loaders.cached.Loader", _LOADERS)],
            },
        }
    ],
    WAGTAIL_SITE_NAME="Harbour Museum",
    WAGTAILADMIN_BASE_URL="http://127.0.0.1",
    # These two would ask other sites.
    WAGTAIL_ENABLE_UPDATE_CHECK=False,
    WAGTAIL_GRAVATAR_PROVIDER_URL=None,
    # With autosave, what an episode has written would depend on its speed.
    WAGTAIL_AUTOSAVE_INTERVAL=0,
)
django.setup()


def _urls() -> list[Any]:
    from django.urls import include, path

    return [
        path("admin/", include("wagtail.admin.urls")),
        path("documents/", include("wagtail.documents.urls")),
        path("", include("wagtail.urls")),
    ]


def _create(model: str, **fields: Any) -> Any:
    return apps.get_model(model).objects.create(**fields)


def _add(parent: Any, page: Any, user: Any) -> Any:
    page.slug, page.owner, page.live = slugify(page.title), user, False
    parent.add_child(instance=page)
    revision = page.save_revision(user=user)
    if page.title not in _DRAFTS:
        revision.publish(user=user)
    page.refresh_from_db()
    return page


def seed() -> None:
    from django.test import Client
    from wagtail.models import Page

    article, event = apps.get_model("museum.Article"), apps.get_model("museum.Event")
    Path("museum_migrations").mkdir()
    Path("museum_migrations/__init__.py").touch()
    call_command("makemigrations", "museum")
    call_command("migrate")
    user, *others = (
        _create(
            "auth.User", username=name, first_name=first, last_name=last, email=email, is_superuser=name == "editor"
        )
        for name, first, last, email in _USERS
    )
    for other in others:
        other.groups.add(apps.get_model("auth.Group").objects.get(name="Editors"))
    _create("wagtailusers.UserProfile", user=user)
    Page.objects.get(depth=2).delete()
    home = _add(Page.get_first_root_node(), article(title="Harbour Museum"), user)
    _create("wagtailcore.Site", hostname="127.0.0.1", root_page=home, is_default_site=True)
    events = _add(home, article(title="Events"), user)
    for title, day, venue, price in _EVENTS:
        _add(events, event(title=title, day=date.fromisoformat(day), venue=venue, price=price), user)
    for name, articles in _ARTICLES.items():
        section = _add(home, article(title=name), user)
        for title, summary in articles:
            _add(section, article(title=title, summary=summary), user)
    for name, role, extension in _STAFF:
        _create("museum.StaffMember", name=name, role=role, extension=extension)
    for title, name in _DOCUMENTS.items():
        document = _create("wagtaildocs.Document", title=title, file=ContentFile(title.encode(), f"{name}.txt"))
        # Otherwise the first look at a document would write these.
        document.get_file_size()
        document.get_file_hash()
    for old, new in _REDIRECTS.items():
        _create("wagtailredirects.Redirect", old_path=old, redirect_link=f"https://example.org/{new}")
    client = Client()
    client.force_login(user)
    Path("session").write_text(client.cookies["sessionid"].value)
    shutil.copy("app.db", "seeded.db")


urlpatterns = _urls()
if sys.argv[1] == "seed":
    seed()
else:
    call_command("runserver", f"127.0.0.1:{sys.argv[2]}", use_reloader=False, insecure_serving=True, skip_checks=True)
