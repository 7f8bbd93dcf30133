"""What a step is said to have done."""

from parser_agent import Action, Effect, Task
from tests.support import click

PLANTS = """<ul><li>Fern <input type=checkbox aria-label=Watered></li><li>Palm <input type=checkbox aria-label=Watered
onchange="note.textContent = 'One plant is done'; alert('Thanks')"></li></ul><p id=note>Nothing is done</p><p>Seen at 10:15</p>"""


def test_an_effect_names_the_control_its_row_and_what_the_page_did(browser, page_task):
    before = browser.reset(page_task(PLANTS))
    browser.evaluate("document.querySelector('p:last-child').textContent = 'Seen at 10:16'")
    after = browser.step(Action("check", before.targets[1], "on"))
    assert Effect.between(before, after).lines() == [
        ("said", "Thanks"),
        ("changed", 'Watered (Palm): "off" to "on"'),
        ("appeared", "One plant is done"),
        ("went", "Nothing is done"),
    ]


def test_a_held_write_is_compared_with_what_was_fetched_and_then_with_the_one_before(browser, site):
    page = """<button onclick="plant.height++; this.append('!'); fetch('/plant', {method: 'PUT', body: JSON.stringify(plant)})"
    aria-label=Grow></button><script>fetch('/plant').then(r => r.json()).then(p => plant = p)</script>"""
    site.routes = {"/": page, "/plant": (200, {"Content-Type": "application/json"}, '{"name": "Fern", "height": 1}')}
    browser.reset(Task(site.url, "Go."))
    fork = browser.forks()[0]
    for _ in range(2):
        grow = click(fork.restore(), "Grow")
        seen = [str(change) for _ in range(2) for change in fork.step(grow).writes[0].changes]
        assert seen == ['height: "1" to "2"', 'height: "2" to "3"']
    assert site.writes == []
