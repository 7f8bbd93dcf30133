"""An I Hate Money project in one file: `seed`, or `serve PORT`."""

import shutil
import sys
from datetime import date
from pathlib import Path

from ihatemoney.currency_convertor import CurrencyConverter
from ihatemoney.models import Bill, BillType, Person, Project, db
from ihatemoney.run import create_app
from ihatemoney.utils import generate_password_hash

_MEMBERS = ("Anna", "Annika", "Ben", "Bernd", "Chloe", "Dmitri", "Dora")
_ALL = "Anna Annika Ben Bernd Chloe"
# Day, what, payer, amount, for whom.
_BILLS = (
    ("2024-05-02", "Rent for May", "Anna", 1450.0, _ALL),
    ("2024-05-04", "Groceries, market", "Ben", 42.5, _ALL),
    ("2024-05-09", "Electricity bill", "Chloe", 96.0, _ALL),
    ("2024-05-11", "Cinema tickets", "Annika", 27.0, "Anna Annika Chloe"),
    ("2024-05-17", "Taxi to the airport", "Bernd", 38.0, "Ben Bernd"),
    ("2024-05-24", "Taxi from the airport", "Ben", 44.0, "Ben Bernd"),
    ("2024-05-28", "Gas bill", "Bernd", 71.5, _ALL),
    ("2024-06-02", "Rent for June", "Anna", 1475.0, _ALL),
    ("2024-06-05", "Groceries, supermarket", "Annika", 63.5, _ALL),
    ("2024-06-08", "Concert tickets", "Chloe", 120.0, "Anna Ben Chloe"),
    ("2024-06-13", "Window cleaner", "Annika", 35.0, _ALL),
    ("2024-06-19", "Vacuum cleaner", "Bernd", 159.0, _ALL),
)


class _Settings:
    SECRET_KEY = "for a disposable project on loopback"
    SQLALCHEMY_DATABASE_URI = f"sqlite:///{Path('app.db').resolve()}"
    SESSION_COOKIE_SECURE = False
    MAIL_SUPPRESS_SEND = True
    ACTIVATE_DEMO_PROJECT = False
    # The limiter's counts are no part of the rollback.
    RATELIMIT_ENABLED = False


# The rates would come from another site.
CurrencyConverter.get_rates = lambda self: dict.fromkeys(self.get_currencies(), 1.0)
app = create_app(_Settings, instance_path=str(Path.cwd()))


def seed() -> None:
    project = Project(id="flat", name="Elm Street flat", contact_email="elm.street@example.org", default_currency="XXX")
    project.password = generate_password_hash("elm-Tr33/leaf")
    people = {name: Person(name=name, project=project, weight=1) for name in _MEMBERS}
    db.session.add_all([project, *people.values()])
    db.session.commit()
    for day, what, payer, amount, owers in _BILLS:
        bill = Bill(
            amount=amount,
            date=date.fromisoformat(day),
            what=what,
            payer_id=people[payer].id,
            owers=[people[name] for name in owers.split()],
            bill_type=BillType.EXPENSE,
            original_currency="XXX",
            project_default_currency="XXX",
        )
        db.session.add(bill)
        db.session.commit()
    login = {"flat": True, "projects": {"flat": project.name}}
    Path("session").write_text(app.session_interface.get_signing_serializer(app).dumps(login))
    shutil.copy("app.db", "seeded.db")


if sys.argv[1] == "seed":
    with app.test_request_context():
        seed()
else:
    app.run("127.0.0.1", int(sys.argv[2]))
