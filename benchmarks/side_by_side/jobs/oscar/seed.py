"""Lets the seeded shop's user into the dashboard, and adds invented products, customers, orders and reviews."""

import importlib
import itertools
import random
import shutil
import sys
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any
from unittest.mock import patch

from django.apps import apps
from django.core import management

_COLOURS = ("Amber", "Charcoal", "Ivory", "Moss", "Navy", "Rust")
_WARES = ("mug", "teapot", "jug", "dinner plate", "side plate", "butter dish", "egg cup", "vase")
_FIRST_NAMES = ("Ada", "Ben", "Cleo", "Dev", "Elsa", "Finn", "Gita", "Hugo", "Iris", "Jon")
_LAST_NAMES = ("Arden", "Blake", "Castro", "Dunn", "Engel", "Frost", "Grewal", "Holm", "Ito")
_STATUSES = {"Complete": 55, "Shipped": 14, "Pending": 8, "Cancelled": 9, "Refunded": 14}
_REVIEWED = (
    *("Copper kettle", "Cast iron pan", "Bread knife", "Linen apron", "Coffee grinder", "Salad bowl"),
    *("Watering can", "Pruning shears", "Bird feeder", "Garden hose", "Fountain pen", "Desk lamp"),
)
_HEADINGS = ("After a month", "My thoughts", "Bought as a gift", "First impressions", "Second one I have owned")
_VERDICTS = ("It broke at once.", "Not worth the price.", "It does the job.", "I am pleased.", "It is excellent.")
_APPROVED, _REJECTED = 1, 2
_START = datetime(2025, 1, 6, 9, tzinfo=UTC)


def _rows(model: str) -> Any:
    return apps.get_model(model).objects


def _products(chance: random.Random) -> None:
    kitchen = _rows("catalogue.Category").get(name="Kitchen")
    wares = list(itertools.product(_COLOURS, _WARES))
    chance.shuffle(wares)
    for at, (colour, ware) in enumerate(wares):
        title = f"{colour} {ware}"
        product = _rows("catalogue.Product").create(
            title=title, upc=f"50{1200 + at}", product_class_id=1, description=f"<p>{title}, in glazed stoneware.</p>"
        )
        product.categories.add(kitchen)
        _rows("partner.StockRecord").create(
            product=product,
            partner_id=1,
            partner_sku=f"TW-{100 + at}",
            price=Decimal(chance.randrange(6, 40)),
            num_in_stock=chance.randrange(5, 60),
        )


def _customers(chance: random.Random) -> list[Any]:
    names = list(itertools.product(_FIRST_NAMES, _LAST_NAMES))
    chance.shuffle(names)
    return [
        _rows("auth.User").create(
            username=f"{first}.{last}".lower(),
            email=f"{first}.{last}@example.org".lower(),
            first_name=first,
            last_name=last,
            is_active=chance.random() > 0.3,
            date_joined=_START - timedelta(days=chance.randrange(10, 730)),
        )
        for first, last in names
    ]


def _orders(chance: random.Random, customers: list[Any]) -> None:
    stock = list(_rows("partner.StockRecord").order_by("pk"))
    for at in range(130):
        basket = [(record, chance.randrange(1, 4)) for record in chance.sample(stock, chance.randrange(1, 4))]
        shipping = Decimal(chance.choice(("0.00", "2.95", "4.99")))
        total = shipping + sum(record.price * quantity for record, quantity in basket)
        order = _rows("order.Order").create(
            number=str(100101 + at),
            site_id=1,
            user=chance.choice(customers),
            currency="GBP",
            total_incl_tax=total,
            total_excl_tax=total,
            shipping_incl_tax=shipping,
            shipping_excl_tax=shipping,
            shipping_method="Post",
            status=chance.choices(list(_STATUSES), list(_STATUSES.values()))[0],
            date_placed=_START + timedelta(hours=23 * at),
        )
        for record, quantity in basket:
            prices = {
                f"{kind}_{tax}_tax": price
                for kind, price in (
                    ("unit_price", record.price),
                    ("line_price", record.price * quantity),
                    ("line_price_before_discounts", record.price * quantity),
                )
                for tax in ("incl", "excl")
            }
            order.lines.create(
                product=record.product,
                title=record.product.title,
                stockrecord=record,
                partner_id=1,
                partner_name="Depot",
                partner_sku=record.partner_sku,
                quantity=quantity,
                num_allocated=0,
                **prices,
            )


def _reviews(chance: random.Random, customers: list[Any]) -> None:
    pairs = chance.sample(list(itertools.product(_REVIEWED, customers)), 150)
    for at, (title, customer) in enumerate(pairs):
        score = chance.choices((1, 2, 3, 4, 5), (20, 10, 15, 25, 30))[0]
        review = _rows("reviews.ProductReview").create(
            product=_rows("catalogue.Product").get(title=title),
            user=customer,
            score=score,
            title=chance.choice(_HEADINGS),
            body=_VERDICTS[score - 1],
            status=_REJECTED if chance.random() < 0.2 else _APPROVED,
        )
        _rows("reviews.ProductReview").filter(pk=review.pk).update(date_created=_START + timedelta(hours=21 * at))


def seed() -> None:
    # Importing app.py sets Django up, and would then start the server.
    with patch.object(sys, "argv", ["app.py", "serve", "0"]), patch("django.core.management.call_command"):
        importlib.import_module("app")
    _rows("auth.User").filter(username="shopper").update(is_staff=True, is_superuser=True)
    _products(random.Random(31))
    customers = _customers(random.Random(32))
    _orders(random.Random(33), customers)
    _reviews(random.Random(34), customers)
    management.call_command("rebuild_index", interactive=False)
    shutil.copy("app.db", "seeded.db")


if __name__ == "__main__":
    seed()
