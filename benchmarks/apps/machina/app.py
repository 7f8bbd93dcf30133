"""An allotment society's django-machina forum in one file: `seed`, or `serve PORT`. Sealed: see tasks.yaml."""

import shutil
import sys
import threading
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import django
import machina
from django.conf import settings
from django.core.management import call_command

_ME = "robin"
_USERS = (_ME, "marta_k", "martin_k", "old_ted", "priya", "gwen", "hollis", "bea", "dealz4u", "newplot17")
_CATEGORY, _FORUM = 1, 0
# Name, kind, parent, description.
_FORUMS = (
    ("The society", _CATEGORY, None, ""),
    ("Notices", _FORUM, 1, "News from the committee"),
    ("Site matters", _FORUM, 1, "Gates, water, paths and sheds"),
    ("Growing", _CATEGORY, None, ""),
    ("Vegetables", _FORUM, 4, "From sowing to harvest"),
    ("Fruit", _FORUM, 4, "Trees, canes and bushes"),
    ("Pests and diseases", _FORUM, 4, "What is eating it, and what to do"),
    ("Between neighbours", _CATEGORY, None, ""),
    ("Swap and sell", _FORUM, 8, "Tools, seeds and surplus"),
    ("Kitchen", _FORUM, 8, "What to do with the glut"),
)
# Forum, subject, and each post's author and text.
_TOPICS = (
    (2, "Site rules", (("gwen", "No bonfires before dusk, dogs on leads, and no hosepipes left running."),)),
    (2, "Plot rents for 2025", (("gwen", "A full plot is 58 pounds and a half plot is 33 pounds."),)),
    (2, "Plot rents for 2026", (
        ("gwen", "A full plot is 64 pounds and a half plot is 37 pounds."),
        ("hollis", "Can we still pay by cheque?"),
        ("gwen", "Yes, until the end of the month."),
    )),
    (2, "Spring work party", ((_ME, "We clear the ditch on Saturday. Bring gloves."), ("bea", "I will bring cake."))),
    (2, "Autumn work party", ((_ME, "We cut the hedge on Sunday. Meet at the north gate at 9am."),)),
    (3, "North gate padlock", (
        ("old_ted", "The padlock has been changed. The code is 4172."),
        ("priya", "That one does not open it any more."),
        ("old_ted", "Sorry, it was changed again after the break-in. It is now 8056."),
    )),
    (3, "South gate padlock", (("old_ted", "The code for this one is 3390."), ("bea", "Works fine, thanks."))),
    (3, "Water troughs turned off", (
        ("gwen", "The supply is off until the frosts are over."),
        ("martin_k", "Every year the same. The committee could not run a bath."),
        ("marta_k", "Thanks for the warning, I have filled my cans."),
    )),
    (3, "Which day for the skip?", (("gwen", "We can have one skip this season. Please vote."),)),
    (3, "Which day for the manure delivery?", (("hollis", "The farm can come once. Please vote."),)),
    (5, "Best early potatoes", (
        ("priya", "Which earlies do well on our clay?"),
        ("old_ted", "Arran Pilot, every time."),
        ("marta_k", "Charlotte did best for me."),
        ("hollis", "Another vote for Charlotte."),
    )),
    (5, "Best maincrop potatoes", (
        ("bea", "I need something that stores until spring."),
        ("old_ted", "Cara keeps well in a paper sack."),
    )),
    (5, "Leeks gone to seed", (("martin_k", "Half of the row has bolted."), ("gwen", "They were sown too early."))),
    (5, "Sowing calender", ((_ME, "Broad beans in February, carrots in April, squash in May."),)),
    (5, "Pruning an old plum tree", (("hollis", "It has not been touched for years. Where do I start?"),)),
    (6, "Pruning an old pear tree", (("marta_k", "Winter or summer?"), ("old_ted", "Winter, a third at a time."))),
    (6, "Raspberry canes", (
        ("bea", "Do I cut all of them down?"),
        (_ME, "Only the autumn kinds."),
        ("priya", "Tie in the new summer canes."),
    )),
    (6, "Netting for currants", (
        ("priya", "The pigeons had the lot last year."),
        ("gwen", "Use a cage, since loose net traps birds."),
        ("martin_k", "I made mine from water pipe."),
        ("priya", "What size of pipe?"),
        ("martin_k", "The blue 25mm sort."),
    )),
    (6, "Strawberry runners", (
        ("marta_k", "When can I lift them?"),
        ("hollis", "Once they have roots of their own."),
        ("bea", "Mine were ready in August."),
        ("marta_k", "Thank you both."),
    )),
    (7, "Slugs in the lettuce", (
        ("bea", "Nothing is left of the second sowing."),
        ("marta_k", "Wool pellets worked for me."),
        ("martin_k", "Copper tape worked for me."),
        ("dealz4u", "CHEAP WATCHES!!! Message me for the lowest prices."),
        ("old_ted", "Go out with a torch after rain."),
    )),
    (7, "Tomato blight", (("hollis", "Brown patches on the plots by the railway."), (_ME, "Burn the haulms."))),
    (7, "Potato blight", (("old_ted", "First signs on plot 31 this morning."),)),
    (9, "Wheelbarrow for sale", (("hollis", "Steel tray, new tyre, 15 pounds."), ("bea", "Sold to me, thank you."))),
    (9, "Wheelbarrow wanted", (("priya", "Any condition, as long as it rolls."),)),
    (9, "Rotavator for sale", (("martin_k", "Petrol, serviced last spring, 120 pounds."),)),
    (9, "Spare leek seedlings", ((_ME, "About forty, free to whoever collects."),)),
    (9, "Spare onion sets", ((_ME, "Half a bag of red ones, free."),)),
    (10, "Green tomato chutney", (("gwen", "Simmer for two hours, and wait a month before opening."),)),
    (10, "Courgette cake", (("bea", "Squeeze the water out first."), ("priya", "It freezes well too."))),
)  # fmt: skip
_STICKY, _LOCKED = (1, 2), (1, 13)
_SUBSCRIBED = (4, 11, 12, 21)
_POLLS = {
    9: ("When should the skip come?", {"Friday": ("old_ted",), "Saturday": ("bea", "priya"), "Sunday": ("hollis",)}),
    10: ("When should the manure come?", {"Friday": ("gwen", "bea"), "Saturday": ("marta_k",), "Sunday": ()}),
}
# Topic, author, text.
_AWAITING = (
    (16, "newplot17", "Does the same go for a quince?"),
    (28, "dealz4u", "Earn thousands from home, ask me how!"),
    (29, "newplot17", "Can I use marrow for this?"),
)
_PERMISSIONS = (
    "see_forum read_forum start_new_topics reply_to_topics post_announcements post_stickies delete_own_posts "
    "edit_own_posts post_without_approval create_polls vote_in_polls lock_topics move_topics edit_posts delete_posts "
    "approve_posts reply_to_locked_topics"
)
_PROCESSORS = [
    "django.template.context_processors.request",
    "django.contrib.auth.context_processors.auth",
    "django.contrib.messages.context_processors.messages",
    "machina.core.context_processors.metadata",
]
_CONTRIB = ("auth", "contenttypes", "sessions", "messages", "staticfiles")
_PARTS = (
    "",
    "_conversation",
    "_conversation.forum_attachments",
    "_conversation.forum_polls",
    "_feeds",
    "_moderation",
    "_search",
    "_tracking",
    "_member",
    "_permission",
)
_NO_CACHE = {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}
settings.configure(
    SECRET_KEY="for a disposable forum on loopback",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    STATIC_URL="/static/",
    STATICFILES_DIRS=[machina.MACHINA_MAIN_STATIC_DIR],
    TIME_ZONE="UTC",
    USE_TZ=True,
    EMAIL_BACKEND="django.core.mail.backends.dummy.EmailBackend",
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "app.db"}},
    CACHES={"default": _NO_CACHE, "machina_attachments": _NO_CACHE},
    INSTALLED_APPS=[
        *(f"django.contrib.{name}" for name in _CONTRIB),
        "mptt",
        "haystack",
        "widget_tweaks",
        "machina",
        *(f"machina.apps.forum{part}" for part in _PARTS),
    ],
    MIDDLEWARE=[
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
        "machina.apps.forum_permission.middleware.ForumPermissionMiddleware",
        f"{__name__}.with_a_fresh_index",
    ],
    TEMPLATES=[
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "DIRS": [machina.MACHINA_MAIN_TEMPLATE_DIR],
            "APP_DIRS": True,
            "OPTIONS": {"context_processors": _PROCESSORS},
        }
    ],
    HAYSTACK_CONNECTIONS={"default": {"ENGINE": "haystack.backends.whoosh_backend.WhooshEngine", "STORAGE": "ram"}},
    MACHINA_FORUM_NAME="Mill Lane Allotments",
    # An upload would be state outside the database.
    MACHINA_PROFILE_AVATARS_ENABLED=False,
)
django.setup()


def with_a_fresh_index(respond: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Each search indexes the posts anew, so that a rollback of the database leaves no stale index."""
    from haystack import connections

    lock = threading.Lock()

    def middleware(request: Any) -> Any:
        if not request.path.startswith("/search/"):
            return respond(request)
        with lock:
            backend = connections["default"].get_backend()
            backend.clear()
            for index in connections["default"].get_unified_index().get_indexes().values():
                backend.update(index, index.index_queryset())
            return respond(request)

    return middleware


def _urls() -> list[Any]:
    from django.urls import include, path

    return [path("", include("machina.urls"))]


def _rows(model: str) -> Any:
    from django.apps import apps

    return apps.get_model(model).objects


def _post(topic: Any, poster: Any, text: str, when: datetime, approved: bool = True) -> None:
    posts = _rows("forum_conversation.Post")
    subject = f"Re: {topic.subject}" if topic.posts.exists() else topic.subject
    post = posts.create(topic=topic, poster=poster, subject=subject, content=text, approved=approved)
    posts.filter(pk=post.pk).update(created=when, updated=when)
    topic.update_trackers()


def seed() -> None:
    from django.test import Client

    call_command("migrate")
    start = datetime(2026, 1, 5, 9, 20, tzinfo=UTC)
    joined = start - timedelta(days=400)
    users = {name: _rows("auth.User").create(username=name, date_joined=joined) for name in _USERS}
    for permission in _PERMISSIONS.split():
        granted = _rows("forum_permission.ForumPermission").get(codename=f"can_{permission}")
        _rows("forum_permission.UserForumPermission").create(permission=granted, user=users[_ME], has_perm=True)
    for name, kind, parent, description in _FORUMS:
        above = _rows("forum.Forum").filter(pk=parent).first()
        _rows("forum.Forum").create(name=name, type=kind, parent=above, description=description)
    topics = _rows("forum_conversation.Topic")
    for number, (forum, subject, posts) in enumerate(_TOPICS, start=1):
        kind, status = int(number in _STICKY), int(number in _LOCKED)
        topic = topics.create(forum_id=forum, poster=users[posts[0][0]], subject=subject, type=kind, status=status)
        opened = start + timedelta(days=number * 6, minutes=number * 17)
        for at, (author, text) in enumerate(posts):
            _post(topic, users[author], text, opened + timedelta(hours=at * 5))
        topics.filter(pk=number).update(created=opened, views_count=11 + number * 37 % 90)
    for number, author, text in _AWAITING:
        _post(topics.get(pk=number), users[author], text, start + timedelta(days=180, hours=number), approved=False)
    for number, (question, options) in _POLLS.items():
        poll = _rows("forum_polls.TopicPoll").create(topic_id=number, question=question, max_options=1)
        for text, voters in options.items():
            option = poll.options.create(text=text)
            for voter in voters:
                option.votes.create(voter=users[voter])
    users[_ME].topic_subscriptions.set(_SUBSCRIBED)
    profile = _rows("forum_member.ForumProfile").get(user=users[_ME])
    profile.signature = "Robin, plot 8"
    profile.save()
    client = Client()
    client.force_login(users[_ME])
    Path("session").write_text(client.cookies["sessionid"].value)
    shutil.copy("app.db", "seeded.db")


urlpatterns = _urls()
if sys.argv[1] == "seed":
    seed()
else:
    call_command("runserver", f"127.0.0.1:{sys.argv[2]}", use_reloader=False, insecure_serving=True, skip_checks=True)
