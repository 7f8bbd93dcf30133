"""What an transcript says of real pages."""

import pytest

from parser_agent import Action, Task
from parser_agent.agents.effects.reviewing_judge import reviewing_judge_of
from parser_agent.core.task import Rollback
from parser_agent.dom_encoder.moves import transcript_of
from parser_agent.runner.exploring import exploring

PAGE = """<input aria-label=Title oninput="state.title = this.value; save()">
<button onclick="state.selectedId = 7; this.after('Delete this row'); save()">Row</button>
<script>const state = {title: 'Old', selectedId: 1};
const headers = {'Content-Type': 'application/json'};
const save = () => fetch('/state', {method: 'PUT', headers, body: JSON.stringify(state)});
save()</script>"""


def transcript_after(browser, site, kind, at, value=None):
    site.routes = {"/": PAGE, "/state": "{}"}
    with exploring(browser, Task(site.url, "Look.")) as forks:
        action = Action(kind, forks.root.observation.targets[at], value)
        return forks.look(forks.root, action).state.derive(transcript_of)


def test_a_field_that_saves_at_each_key_is_told_once(browser, site):
    assert transcript_after(browser, site, "type", 0, "Leeks") == '> type " Leeks " in Title ; saved title = Leeks'


def test_text_that_appears_with_a_selection_is_no_message(browser, site):
    assert transcript_after(browser, site, "click", 1) == "> Row ; saved selected id = 7"


def test_a_write_that_leaves_the_server_s_data_alone_is_not_told_as_sent(browser, site, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("")
    form = "<form method=post><button formaction=/preview>Preview</button><button formaction=/save>Save</button></form>"
    site.routes = {"/": form, "/preview": "Draft", "/save": lambda request: str(notes.write_text("Leeks"))}
    with exploring(browser, Task(site.url, "Look.", rollback=Rollback(files=(str(notes),)))) as forks:
        root = forks.root
        states = [forks.look(root, Action("click", target)).state for target in root.observation.targets]
    assert site.writes == ["/preview", "/save"]
    assert [state.observation.stored_nothing for state in states] == [True, False]
    assert [state.derive(transcript_of) for state in states] == ["> Preview", "> Save ; sent save"]


NOTES = """<input aria-label=Note><button onclick="{does}">Keep</button><p></p>{more}"""
SAYS = "document.querySelector('p').textContent = 'Kept.'"


@pytest.mark.parametrize(
    ("does", "more", "ending"),
    [
        (SAYS, "", " ; said Kept."),
        (SAYS, "<a href=/help>Help</a>", " | form not sent"),
        (SAYS, "<script>fetch('/notes')</script>", " | form not sent"),
        (f"{SAYS}; this.previousSibling.ariaInvalid = true", "", " | form not sent"),
        (f"{SAYS}; this.nextSibling.nextSibling.hidden = false", "<button hidden>Really</button>", " | form not sent"),
    ],
    ids=["it answers", "a link to a server", "data from one", "a field is refused", "it asks again"],
)
def test_a_page_with_no_server_is_taken_at_its_word(browser, site, does, more, ending):
    site.routes = {"/": NOTES.format(does=does, more=more)}
    with exploring(browser, Task(site.url, "Look.")) as forks:
        field, button = forks.root.observation.targets[:2]
        typed = forks.look(forks.root, Action("type", field, "Leeks")).state
        transcript = forks.look(typed, Action("click", button)).state.derive(transcript_of)
    assert transcript == '> type " Leeks " in Note > Keep' + ending


def test_there_a_click_that_did_nothing_is_no_move(browser, site):
    site.routes = {"/": NOTES.format(does="", more="")}
    with exploring(browser, Task(site.url, "Keep the note.")) as forks:
        clicked = forks.look(forks.root, Action("click", forks.root.observation.targets[1])).state
    assert clicked.derive(transcript_of) == "nothing"


def test_the_kind_of_quotation_mark_does_not_move_the_judge():
    transcript = '> type " Leeks " in Title > Save ; sent notes'
    goals = [f"Change the title to {marks[0]}Leeks{marks[1]}." for marks in ("''", '""', "“”", "«»")]
    assert len({reviewing_judge_of().assess(goal, [transcript])[0] for goal in goals}) == 1
