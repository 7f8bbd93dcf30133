import json

import pytest

from parser_agent import resolve
from parser_agent.action_space.description import find
from parser_agent.flows.model import StepFailed
from parser_agent.flows.reading import read_value
from parser_agent.main import main

SHOP = """<nav><a href=/>Home</a> <a href=/help>Help</a></nav><input type=search placeholder="Search the shop">
<ul><li>Teapot <button>Add to cart</button><li>Mug <button>Add to cart</button></ul>
<form><label>First name <input></label><label>Last name <input></label><button>Save</button>
<button>Save draft</button></form><a href=/out>Sign out</a><button>Delete account</button>"""


@pytest.mark.parametrize(
    ("description", "meant"),
    [
        ("Save", 'button "Save"'),
        ("the save draft button", 'button "Save draft"'),
        ("add the mug to the basket", 'button "Add to cart" (Mug)'),
        ("the first Add to cart button", 'button "Add to cart" (Teapot)'),
        ("the first name field", 'textbox "First name"'),
        ("the search box", 'searchbox "Search the shop"'),
        ("log out", 'link "Sign out"'),
        ("Add to cart", None),
        ("the name field", None),
        ("Delete file", None),
        ("the unicorn button", None),
    ],
)
def test_it_finds_one_element_or_refuses(encoder, description, meant):
    found = find(encoder.encode_html(SHOP, description, "http://shop.invalid/"))
    assert (found.target and str(found.target)) == meant
    assert (found.confidence >= 0.7) == (found.refusal is None) == (meant is not None)


def test_it_acts_only_when_sure_and_allowed(site, capsys):
    site.routes["/"] = "<form method=post action=/go><button>Follow</button><button>Delete account</button></form>"
    site.routes["/go"] = "<title>Gone</title>"
    assert main(["resolve", site.url, "the button", "--click"]) == 1
    assert main(["resolve", site.url, "delete my account", "--click", "--json"]) == 4
    assert json.loads(capsys.readouterr().out)["acted"] is None and not site.writes
    assert resolve(site.url, "follow", click=True).acted.target.name == "Follow"
    assert site.writes == ["/go"]


@pytest.mark.parametrize(
    ("html", "what", "value"),
    [
        ("<p>Total: 4 €<p>Total with tax: 5 €", "the total", "4 €"),
        ("<h1>Oslo</h1><dl><dt>Wind<dd>3 m/s<dt>Temperature<dd>-2 °C</dl>", "the temperature in Oslo", "-2 °C"),
        ("<label>Order number <input value=A7></label>", "order number", "A7"),
        ("<p>The kettle's price is £12.50 today.", "the price", "£12.50"),
        ("<h1>Oslo</h1><p>Temperature: 3", "the temperature in Rome", None),
        ("<p>Price: 1<p>Price: 2", "the price", None),
    ],
)
def test_a_value_is_read_and_never_guessed(encoder, html, what, value):
    if value is None:
        with pytest.raises(StepFailed):
            read_value(encoder.encode_html(html, what))
    else:
        assert read_value(encoder.encode_html(html, what)) == value
