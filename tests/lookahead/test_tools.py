"""What the tools' texts say."""

import base64
import io
import re
import time

import pytest
from PIL import Image

from parser_agent import InputError
from parser_agent.action_space.steps import Step
from parser_agent.lookahead.trying import StepToTry
from tests.lookahead.sites import click, select, serve_parts, serve_trays, type_in
from tests.support import serve_allotment


@pytest.fixture(autouse=True)
def allotment(site):
    serve_allotment(site)


def test_a_dialog_comes_before_the_page_that_it_covers(tools, site):
    rows = "".join(f"<p>Bed {number}</p><button>Water {number}</button>" for number in range(600))
    dialog = "<dialog><p>Drain the pond?</p><button>Drain</button></dialog>"
    site.routes = {"/": f"{rows}{dialog}<script>document.querySelector('dialog').showModal()</script>"}
    shown = tools.open()
    assert shown.index("Drain the pond?") < shown.index('button "Drain"') < shown.index("600 covered controls")
    assert "Water" not in shown


def test_a_trial_that_goes_on_tells_only_its_new_effects(tools):
    first = tools.attempt([Step(action="click", target="Account")], show_page=False)
    second = tools.attempt([Step(action="click", target="Alerts")], after=1)
    assert first == "Trial 1, of 1 steps in a fork."
    assert second.startswith("Trial 2, of 2 steps") and "digest" in second


@pytest.mark.parametrize(("text", "said"), [("Account", "has that text"), ("Zeppelin", "was not found")])
def test_a_scroll_says_whether_it_found_its_text(tools, text, said):
    assert said in tools.attempt([Step(action="scroll", value=f"until:{text}")])


def test_a_control_s_whole_line_serves_as_its_target(tools):
    line = next(line for line in tools.open().split("\n") if 'link "Account"' in line)
    assert "Alerts" in tools.attempt([Step(action="click", target=line)])


@pytest.mark.parametrize("target", ['link "Account"', "link 'Account'", "link Account"])
def test_a_role_and_a_label_serve_as_a_target(tools, target):
    assert "Alerts" in tools.attempt([Step(action="click", target=target)])
    assert "no control" in tools.attempt([Step(action="click", target=target.replace("link", "checkbox"))])


def test_find_says_when_it_has_only_near_misses(tools):
    assert not tools.find("weekly digest").startswith("None of these")
    assert tools.find("weekly zeppelin").startswith("None of these")


def test_the_client_s_goal_cannot_name_a_field_for_a_secret(make_tools, site, monkeypatch):
    monkeypatch.setenv("PIN", "73519")
    site.routes = {"/": "<form method=post><label>Comment <input name=text></label><button>Post</button></form>"}
    tools = make_tools(yes=True, secrets=("PIN",))
    with pytest.raises(InputError, match="may hold no secret"):
        tools.solve('Post the comment "{{PIN}}".')
    assert not site.writes


def test_find_maps_the_site_again_from_a_new_live_page(tools, site):
    menu = "<nav><a href=/>Beds</a> <a href=/shed>Shed</a></nav>"
    site.routes = {"/": f"{menu}<button>Water the leeks</button>", "/shed": f"{menu}<button>Oil the mower</button>"}
    assert tools.find("water leeks").startswith('"Water the leeks", on this page')
    tools.attempt([Step(action="click", target="Shed")])
    tools.commit(1)
    assert tools.find("water leeks").startswith('"Water the leeks", behind "Beds"')


def test_a_link_keeps_its_place_before_a_heading_with_its_words(tools, site):
    site.routes = {"/": "<nav><a href=/a>Beds</a><br><a href=/>Shed</a></nav><p>Hello<h1>Shed</h1><p>Tools"}
    lines = [line.partition("] ")[2] or line for line in tools.open().split("\n")[-4:]]
    assert lines == ['link "Shed" to="/"', '"Hello"', '# "Shed"', '"Tools"']


@pytest.mark.parametrize("part", [0, -1, 2])
def test_a_part_that_the_page_lacks_is_refused(tools, part):
    with pytest.raises(InputError, match=f"no part {part}"):
        tools.observe(part)


@pytest.mark.parametrize(
    ("step", "said"),
    [
        (Step(action="click", target="Edit #9"), "has 2 of 'Edit', so no number 9"),
        (Step(action="check", target="Dark", value="false"), "on or off, and not 'false'"),
        (Step(action="click", target="textbox"), "no control"),
        (Step(action="goto", value="/nowhere"), "the page has status 404"),
    ],
)
def test_a_step_that_goes_wrong_says_how(tools, site, step, said):
    site.routes = {"/": "<button>Edit</button><button>Edit</button><label><input type=checkbox>Dark</label><input>"}
    assert said in tools.attempt([step], show_page=False)


def test_a_record_is_one_line_with_its_controls(tools, site):
    serve_parts(site)
    line = next(line for line in tools.open().split("\n") if "Part 2 " in line)
    assert (
        re.sub(r"\[\w+\]", "[]", line) == '"Part 2 | C | $200.50" [] link "Edit" to="/parts/2/edit" [] button "Delete"'
    )


def test_a_chart_s_handles_are_left_out(tools, site):
    handles = "".join(f'<rect x={at * 9} width=8 height=8 style="cursor:pointer"/>' for at in range(9))
    site.routes = {"/": f"<h1>Yield</h1><svg>{handles}</svg><button>Export</button>"}
    shown = tools.open()
    assert "a drawing of 9 parts" in shown and shown.count("[") == 1


def test_a_reply_tells_what_changed_and_not_the_page_again(tools, site):
    serve_trays(site)
    tools.open()
    tried = tools.attempt([type_in("New tray", "Bean"), click("Add")])
    assert re.search(r'\n\[\w+\] "Bean"', tried) and "Chard" not in tried
    assert tools.commit(1).split("\n") == [
        "On the live page: 2 of 2 steps.",
        'sent "PUT /state"',
        "The page is as in the fork.",
    ]


def test_a_reordering_is_told_as_one(tools, site):
    serve_trays(site)
    tools.open()
    tried = tools.attempt([click("Turn round")])
    assert '"trays" reordered "from place 1 on: Pea, Chard, Kale' in tried and "reordered the page" in tried
    assert "The order has changed" in tried and tried.rindex('"Pea"') < tried.rindex('"Kale"')


def test_a_drawn_list_takes_select(tools, site):
    state = serve_trays(site)
    missing = tools.attempt([click("Kale"), select("Light", "Half")])
    assert 'a click on it shows "Shade", "Half shade", "Sun"' in missing
    tools.attempt([click("Kale"), select("Light", "shade")])
    tools.commit(2)
    assert [one["light"] for one in state["trays"]] == ["Sun", "Sun", "Shade", "Sun", "Sun"]


def test_a_list_that_searches_is_typed_into(tools, site):
    options = "this.nextSibling.innerHTML = `<p role=option onclick='document.title = this.innerText'>${this.value}`"
    site.routes = {"/": f'<input role=combobox aria-label=Owner oninput="{options}"><div></div>'}
    assert 'Title: "Kim"' in tools.attempt([select("Owner", "Kim")])


def test_the_first_steps_of_a_trial_can_be_committed(tools, site):
    state = serve_trays(site)
    tools.attempt([click("Compost", "Leek"), click("Compost", "Kale")])
    with pytest.raises(InputError, match="has 2 steps"):
        tools.commit(1, first=3)
    tools.commit(1, first=1)
    assert [one["name"] for one in state["trays"]] == ["Spring leek", "Kale", "Chard", "Pea"]


def test_a_screenshot_is_of_the_live_page_or_of_a_trial(tools, site):
    paint = "document.body.style.background = 'black'; this.innerText = 'Lights on'"
    site.routes = {"/": f'<button onclick="{paint}">Lights off</button>'}
    tools.attempt([click("Lights off")])
    live, tried = (Image.open(io.BytesIO(base64.b64decode(tools.screenshot(one)))) for one in (None, 1))
    assert min(live.getpixel((600, 400))) > 240 and max(tried.getpixel((600, 400))) < 15
    marks = [(red, green) for red, green, _ in live.crop((0, 0, 90, 30)).get_flattened_data()]
    assert any(red > 180 and green < 60 for red, green in marks)


@pytest.mark.parametrize("name", [".env", "../outside.txt", "link.txt", "missing.txt"])
def test_only_a_folder_s_own_visible_files_are_uploaded(make_tools, site, tmp_path, name):
    site.routes = {"/": "<label>Scan <input type=file></label>"}
    (folder := tmp_path / "scans").mkdir()
    for file in (folder / ".env", folder / "own.txt", tmp_path / "outside.txt"):
        file.write_text("text")
    (folder / "link.txt").symlink_to(tmp_path / "outside.txt")
    tools = make_tools(files=(str(folder),))
    assert 'Files to upload: "own.txt"\n' in tools.open()
    assert "not among" in tools.attempt([Step(action="upload", target="Scan", value=name)])
    assert 'value="own.txt"' in tools.attempt([Step(action="upload", target="Scan", value=str(folder / "own.txt"))])


def test_one_trial_can_look_at_several_screens(tools, site):
    serve_trays(site)
    look, for_light = StepToTry(action="look"), StepToTry(action="look", value="dropdown")
    said = tools.attempt([click("Kale"), look, click("All trays"), click("Pea"), for_light])
    assert said.index("After step 1") < said.index("Tray Kale") < said.index("After step 3")
    assert said.endswith('dropdown "Sun"') and "Tray Pea" not in said


def test_an_id_outlasts_a_change_around_it_and_never_moves_to_another_record(tools, site):
    count = "<button onclick='this.parentNode.previousSibling.innerText++'>Water</button>"
    drop = "<button onclick='this.closest(`tr`).remove()'>Drop</button>"
    site.routes = {"/": f"<table><tr><td>Kale<td>0<td>{count}{drop}<tr><td>Kale<td>7<td>{drop}</table>"}
    water, first, _ = re.findall(r"\[(\w+)\] button", tools.open())
    assert '"Kale | 2"' in tools.attempt([click(water), click(water)])
    assert "step 2 was not taken" in tools.attempt([click(first), click(first)])


def test_writes_to_two_records_in_one_step_are_both_told(tools, site):
    serve_trays(site)
    site.routes["/"] += (
        "<button onclick='for (one of state.trays.slice(2, 4)) { one.light = ``; save() }'>Clear</button>"
    )
    said = tools.attempt([click("Clear")])
    assert '"Kale": "trays.light"' in said and '"Chard": "trays.light"' in said


def test_open_sends_nothing_that_looks_like_a_write(tools, site):
    with pytest.raises(InputError, match="looks like that of a write"):
        tools.open(f"{site.url}/parts/3/delete")
    assert site.seen == []


def test_a_trial_goes_on_past_a_save_that_changes_nothing(tools, site):
    serve_trays(site)
    site.routes["/"] += "<button onclick='save()'>Keep</button>"
    said = tools.attempt([click("Keep"), click("Kale")])
    assert "Tray Kale" in said and "held" not in said
    assert "2 of 2 steps" in tools.commit(1)


def test_a_message_of_the_last_commit_may_go_before_the_next(tools, site):
    serve_trays(site)
    toast = "turn(); this.after(note = new Text('Turned')); setTimeout(() => note.remove(), 6000)"
    site.routes["/"] += (
        f'<script>turn = () => {{ state.trays.reverse(); save() }}</script><p><button onclick="{toast}">Turn</button>'
    )
    tools.attempt([click("Turn")])
    assert "Turned" in tools.commit(1) + tools.observe()
    tools.attempt([click("Turn")])
    tools._page._session.refresh(10)
    assert "1 of 1 steps" in tools.commit(2)


def test_a_field_that_saves_at_each_key_is_told_once(tools, site):
    serve_trays(site)
    site.routes["/"] += "<input aria-label=Light oninput='state.trays[0].light = this.value; save()'>"
    assert tools.attempt([type_in("Light", "Dusk")], show_page=False).split("\n")[2:] == [
        '  held "PUT /state"',
        '  "Leek": "trays.light" "Sun" to "Dusk"',
    ]


def test_a_read_of_a_held_write_s_address_is_awaited(tools, site):
    serve_trays(site)
    at_once = site.routes["/state"]
    site.routes["/state"] = lambda request: time.sleep(0.3) or at_once(request)
    assert "Trays (5)" in tools.attempt([click("Turn round"), Step(action="goto", value="/")], show_page=True)
