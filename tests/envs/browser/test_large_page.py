"""A large page is read again only where it has changed, and that gives what a whole reading gives."""

import pytest

from parser_agent import Action
from parser_agent.envs.page import snapshot

ROWS = 400
ROW = """<li id=r{0}><a href=/item/{0}>Item {0}</a> <span>In stock</span> <em hidden>Rare</em><div class=tip>Tip</div>
<form><label><input type=checkbox> Gift</label><input id=q{0} aria-label=Amount value=1><button>Add {0}</button>
<select><option>Red<option>Blue</select></form></li>"""
PAGE = f"""<style>
.tip {{display: none}} .tipped:hover .tip {{display: block}}
body:has(#quiet:checked) li span {{visibility: hidden}} body:has(#rare:checked) li em {{display: inline}}
body:has(#flat:checked) li {{height: 2px; overflow: hidden}} .frozen {{pointer-events: none}}
</style><input type=checkbox id=quiet><input type=checkbox id=rare><input type=checkbox id=flat><p id=top>Top</p>
<dialog><button>Close</button></dialog><div id=veil hidden style="position: fixed; inset: 0"></div>
<section><h2>Stock</h2><ul>{"".join(map(ROW.format, range(ROWS)))}</ul>
<ol>{"<li><button>Pick</button></li>" * 60}</ol></section><p id=named>Named</p>"""
LOCAL = {
    "text": "r300.querySelector('span').textContent = 'Sold `out` \"now\"'",
    "a new row": "r200.before(Object.assign(document.createElement('li'), {innerHTML: '<a href=/new>New</a>'}))",
    "a moved row": "document.querySelector('ol').append(r399)",
    "a value": "q300.value = 7",
    "a tick": "r300.querySelector('[type=checkbox]').checked = true",
    "a choice": "r300.querySelector('select').selectedIndex = 1",
    "the focus": "q300.focus({preventScroll: true})",
    "a listener": "r300.querySelector('span').addEventListener('click', () => {})",
    "a menu": "r300.className = 'tipped'",
    "a label elsewhere": "document.getElementById('top').innerHTML = '<label for=q300>Crates</label>'",
    "a shadow root": "r300.querySelector('span').attachShadow({mode: 'open'}).innerHTML = 'In stoke'",
    "the heading": "document.querySelector('h2').textContent = 'Archive'",
    "scrolling": "r300.scrollIntoView()",
}
WIDE = {
    "forms in a new order": "r350.after(r100)",
    "a form less": "r200.remove()",
    "hidden from afar": "quiet.checked = true",
    "shown from afar": "rare.checked = true",
    "cut from afar": "flat.checked = true",
    "an ancestor's class": "document.querySelector('ul').className = 'frozen'",
    "a new style": "document.head.insertAdjacentHTML('beforeend', '<style>li span {cursor: pointer}</style>')",
    "a new rule": "document.styleSheets[0].insertRule('li span {cursor: pointer}')",
    "a modal": "document.querySelector('dialog').showModal()",
    "a veil": "veil.hidden = false",
}


@pytest.mark.parametrize("change", [*LOCAL, *WIDE])
def test_a_second_reading_equals_a_whole_one(browser, page_task, monkeypatch, change):
    before = browser.reset(page_task(PAGE))
    browser.step(Action("wait"))
    sent, elements = [], snapshot.elements
    monkeypatch.setattr(snapshot, "elements", lambda page, path: sent.append(page["controls"]) or elements(page, path))
    browser.evaluate((LOCAL | WIDE)[change])
    second, third = browser.step(Action("wait")), browser.step(Action("wait"))
    browser._browsers.live.profile.tab.last_readings.clear()
    whole = browser.step(Action("wait"))
    assert (second.text, second.elements) == (third.text, third.elements) == (whole.text, whole.elements)
    assert change == "scrolling" or whole != before
    assert len(sent[2]) == len(whole.elements)
    if change in LOCAL and change != "the heading":
        assert len(sent[0]) < len(whole.elements) / 5


def test_a_control_in_a_kept_row_can_be_used(browser, page_task):
    browser.reset(page_task(PAGE))
    page = browser.step(Action("wait"))
    field = next(t for t in page.targets if t.name == "Amount" and t.context.startswith("Item 333"))
    assert browser.step(Action("type", field, "12")).element(field).value == "12"
    assert browser.evaluate("q333.value") == "12"
