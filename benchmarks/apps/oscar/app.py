"""A django-oscar shop in one file: `seed`, or `serve PORT`."""

import shutil
import sys
from decimal import Decimal
from pathlib import Path
from typing import Any

import django
import oscar
from django.conf import settings
from django.core.management import call_command
from oscar import defaults

_STOCK = {
    "Books": ["The Glass Orchard", "Rivers of the North", "A Short History of Bread", "Night Trains", "Winter Gardens"],
    "Kitchen": ["Copper kettle", "Cast iron pan", "Bread knife", "Linen apron", "Coffee grinder", "Salad bowl"],
    "Garden": ["Watering can", "Pruning shears", "Bird feeder", "Garden hose", "Clay pot", "Seed tray"],
    "Stationery": ["Fountain pen", "Pocket notebook", "Desk lamp", "Wall calendar", "Paper knife", "Ink bottle"],
}
_PROCESSORS = [
    *("django.template.context_processors.request", "django.template.context_processors.i18n"),
    *("django.contrib.auth.context_processors.auth", "django.contrib.messages.context_processors.messages"),
    *("oscar.apps.search.context_processors.search_form", "oscar.apps.checkout.context_processors.checkout"),
    *(
        "oscar.apps.communication.notifications.context_processors.notifications",
        "oscar.core.context_processors.metadata",
    ),
]
_OWN = {
    "SECRET_KEY": "for a disposable shop on loopback",
    "ALLOWED_HOSTS": ["127.0.0.1"],
    "ROOT_URLCONF": __name__,
    "SITE_ID": 1,
    "STATIC_URL": "/static/",
    "MEDIA_URL": "/media/",
    "MEDIA_ROOT": "media",
    "THUMBNAIL_DUMMY": False,
    "DEFAULT_AUTO_FIELD": "django.db.models.AutoField",
    "EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend",
    "DATABASES": {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "app.db"}},
    "INSTALLED_APPS": [*oscar.INSTALLED_APPS, "sorl.thumbnail"],
    "AUTHENTICATION_BACKENDS": ["oscar.apps.customer.auth_backends.EmailBackend"],
    "MIDDLEWARE": [
        *("django.contrib.sessions.middleware.SessionMiddleware", "django.middleware.csrf.CsrfViewMiddleware"),
        *(
            "django.contrib.auth.middleware.AuthenticationMiddleware",
            "django.contrib.messages.middleware.MessageMiddleware",
        ),
        "oscar.apps.basket.middleware.BasketMiddleware",
    ],
    "TEMPLATES": [
        {
            "BACKEND": "django.template.backends.django.DjangoTemplates",
            "APP_DIRS": True,
            "OPTIONS": {"context_processors": _PROCESSORS},
        }
    ],
    "HAYSTACK_CONNECTIONS": {"default": {"ENGINE": "haystack.backends.whoosh_backend.WhooshEngine", "PATH": "index"}},
    # The index is no part of the rollback, so it stays as seeded.
    "HAYSTACK_SIGNAL_PROCESSOR": "haystack.signals.BaseSignalProcessor",
}
settings.configure(**{name: value for name, value in vars(defaults).items() if name.isupper()} | _OWN)
django.setup()


def _urls() -> list[Any]:
    from django.apps import apps
    from django.urls import include, path, re_path
    from django.views.static import serve

    return [
        path("i18n/", include("django.conf.urls.i18n")),
        re_path(r"^media/(?P<path>.*)", serve, {"document_root": "media"}),
        path("", include(apps.get_app_config("oscar").urls[0])),
    ]


def _create(model: str, **fields: Any) -> Any:
    from django.apps import apps

    return apps.get_model(model).objects.create(**fields)


def seed() -> None:
    from django.test import Client
    from oscar.apps.catalogue.categories import create_from_breadcrumbs

    call_command("migrate")
    Path("media").mkdir()
    shutil.copy(Path(oscar.__file__).parent / "static/oscar/img/image_not_found.jpg", "media")
    country = _create("address.Country", iso_3166_1_a2="GB", printable_name="United Kingdom", is_shipping_country=True)
    kind, partner = _create("catalogue.ProductClass", name="Goods"), _create("partner.Partner", name="Depot")
    stock: dict[str, Any] = {}
    for shelf, titles in _STOCK.items():
        category = create_from_breadcrumbs(shelf)
        for title in titles:
            product = _create("catalogue.Product", title=title, product_class=kind, description=f"{title}, well made.")
            product.categories.add(category)
            price = Decimal(5 + 3 * len(stock)) + Decimal("0.50")
            stock[title] = product
            _create(
                "partner.StockRecord",
                product=product,
                partner=partner,
                partner_sku=product.pk,
                price=price,
                num_in_stock=20,
            )
    user = _create("auth.User", username="shopper", email="shopper@example.org", first_name="Test", last_name="Shopper")
    user.set_password("oak-Tr33/leaf")
    user.save()
    for street, town, postcode in (("1 Mill Lane", "York", "YO1 7HH"), ("8 Quay Street", "Bristol", "BS1 4DB")):
        names = {"first_name": "Test", "last_name": "Shopper", "country": country}
        _create("address.UserAddress", user=user, line1=street, line4=town, postcode=postcode, **names)
    birthday = _create("wishlists.WishList", owner=user, name="Birthday")
    birthday.add(stock["Night Trains"])
    # Its address must be the same after each seeding, as a recording has it.
    birthday.key = "381mow"
    birthday.save()
    basket = _create("basket.Basket", owner=user)
    basket.strategy = oscar.core.loading.get_class("partner.strategy", "Default")()
    for title in ("Clay pot", "Ink bottle"):
        basket.add_product(stock[title])
    call_command("rebuild_index", interactive=False)
    client = Client()
    client.force_login(user)
    Path("session").write_text(client.cookies["sessionid"].value)
    shutil.copy("app.db", "seeded.db")


urlpatterns = _urls()
if sys.argv[1] == "seed":
    seed()
else:
    call_command("runserver", f"127.0.0.1:{sys.argv[2]}", use_reloader=False, insecure_serving=True, skip_checks=True)
