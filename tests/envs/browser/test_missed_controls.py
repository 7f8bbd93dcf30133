"""Controls and texts that a reader can miss."""

import pytest

from parser_agent import Lookahead
from tests.support import click

DRAWN = (
    "label::before { content: ''; position: absolute; left: 0; top: 0; width: 14px; height: 14px; border: 1px solid }"
)
STYLES = {
    "drawn by its label": f"div {{ position: relative; height: 16px; width: 16px }} input {{ position: absolute; width: 0; height: 0; opacity: 0 }} {DRAWN}",
    "unseen, over a picture": "input { opacity: 0 }",
}


@pytest.mark.parametrize("style", STYLES)
def test_a_styled_checkbox_with_an_empty_label_goes_by_its_column(browser, page_task, style):
    cells = "".join(f"<td><div><input type=checkbox id={name}><label for={name}></label></div>" for name in "rw")
    html = f"<style>{STYLES[style]}</style><table><tr><th>User<th>Read<th>Write<tr><td>Kim{cells}</table>"
    with Lookahead(page_task(html), env=browser) as page:
        page.commit(page.attempt({"action": "check", "target": "Write", "row": "Kim"}))
        assert browser.evaluate("[r.checked, w.checked]") == [False, True]


def test_a_dialog_s_button_that_is_not_enabled_yet_is_shown(browser, page_task):
    dialog = "<label>Name <input></label><button disabled style='pointer-events: none'>Create</button>"
    veil = f"<div role=dialog style='position: fixed; inset: 0; background: white'>{dialog}</div>"
    with Lookahead(page_task("<a href=#>Behind</a>" * 9 + veil), env=browser) as page:
        assert 'button "Create" disabled' in page.text().partition("Behind that")[0]


def test_a_page_is_read_after_its_view_transition(browser, page_task):
    turn = "document.startViewTransition(() => document.body.innerHTML = '<button>Second</button>')"
    style = "<style>::view-transition-group(*) { animation-duration: 3s }</style>"
    page = browser.step(click(browser.reset(page_task(f'{style}<button onclick="{turn}">First</button>')), "First"))
    assert [(element.name, element.operable) for element in page.elements] == [("Second", True)]


def test_editors_in_frames_with_no_name_go_by_their_labels(browser, page_task):
    frame = "<iframe srcdoc='<body contenteditable></body>'></iframe>"
    hidden = f"<label for=body>Body</label><textarea id=body hidden></textarea><div><button>Bold</button><div>{frame}</div></div>"
    with Lookahead(page_task(f"<p>Summary</p>{frame}<br>{hidden}"), env=browser) as page:
        page.commit(
            page.attempt(*({"action": "type", "target": one, "value": f"The {one}"} for one in ("Body", "Summary")))
        )
        assert browser.evaluate("[0, 1].map(at => frames[at].document.body.innerText)") == ["The Summary", "The Body"]


LINES = "\n".join(f"  line {number};" for number in range(1, 301))
CODE_EDITOR = f"""<div id=host style="height: 90px"><div style="height: 0; overflow: hidden"><textarea></textarea></div>
<pre id=drawn style="height: 60px; overflow: auto"></pre></div><script>
let text = {LINES!r};
const field = document.querySelector('textarea'), draw = () => drawn.textContent = text.split('\\n').slice(0, 9).join('\\n');
field.onkeydown = ({{key}}) => {{ if (key === 'a') field.value = ''; }};
field.oninput = () => {{ text = field.value; draw(); }};
host.onclick = () => field.focus();
draw();
%s</script>"""


def replacing(target, old, new):
    return {"action": "type", "target": target, "replacing": old, "value": new}


def test_a_code_editor_gives_all_its_text_and_a_step_replaces_a_part(browser, page_task):
    with Lookahead(page_task(CODE_EDITOR % "host.CodeMirror = {getValue: () => text}"), env=browser) as page:
        assert next(one.value for one in page.page.elements if one.role == "textbox") == LINES
        assert "has 'line 18' 11 times" in page.attempt(replacing("Code editor", "line 18", "")).problem
        done = page.commit(page.attempt(replacing("Code editor", "line 186;", "line 186, mended;")))
        assert browser.evaluate("text") == LINES.replace("line 186;", "line 186, mended;")
    assert "186, mended" in str(done.effects[0].controls[0])


def test_no_part_is_replaced_in_an_editor_that_hides_its_text(browser, page_task):
    with Lookahead(page_task(f"<p>Source</p>{CODE_EDITOR % ''}"), env=browser) as page:
        assert "does not show all its text" in page.attempt(replacing("Source", "line 2;", "")).problem


@pytest.mark.parametrize(
    ("old", "new"), [("May", "June"), ("in May", ""), ("Sow", "Do sow"), ("daily.", "daily. Weed.")]
)
def test_a_rich_text_keeps_its_lines_and_its_formatting(browser, page_task, old, new):
    html = "<p>Sow <b>leeks</b> in May</p><p>Water <i>them</i> daily.</p>"
    with Lookahead(page_task(f"<div id=note aria-label=Note contenteditable>{html}</div>"), env=browser) as page:
        assert page.page.elements[0].value == "Sow leeks in May\n\nWater them daily."
        page.commit(page.attempt(replacing("Note", old, new)))
        assert browser.evaluate("note.innerHTML").replace("&nbsp;", " ") == html.replace(old, new)
