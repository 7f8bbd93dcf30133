"""Actions beyond clicks and typing, on pages other than MiniWoB++'s."""

import pytest

from parser_agent import Action, AgentRunner, Budget, ParserAgentError, Target, TraceRecorder
from parser_agent.components import OracleReward
from tests.support import on

SLIDER = """<p>Volume</p><span class=range-thumb tabindex=0 style="display:block;width:20px;height:20px"></span><p id=v>40</p>
<script>document.querySelector('span').onkeydown = e => { v.textContent -= e.key === 'ArrowLeft' ? 5 : -5; };</script>"""
MOVED = """<div id=note style="position:absolute;left:200px;top:100px">Note</div><script>
note.onmousedown = down => { onmouseup = up => { window.by = [up.x - down.x, up.y - down.y]; }; };</script>"""
MAP = """<svg width=200 height=100 onclick="window.at = [event.offsetX, event.offsetY]" style="display:block">
<circle cx=150 cy=30 r=4 /></svg>"""
CALENDAR = """<input readonly id=day aria-label=Arrival><div id=picker></div><script>
let month = new Date(2031, 0);
const draw = by => {
  month.setMonth(month.getMonth() + by);
  picker.innerHTML = `<button onclick=draw(-1)>Earlier</button><h3>${month.toLocaleString('en', {month: 'long', year: 'numeric'})}</h3>
    <button onclick=draw(1)>Later</button>` + Array.from({length: 28}, (_, n) =>
    `<button onclick="day.value = '${month.getMonth() + 1}/${n + 1}'; picker.innerHTML = ''">${n + 1}</button>`).join('');
};
day.onclick = () => draw(0);</script>"""
SWATCHES = "".join(
    f"<div onclick=\"window.picked = {n}\" style='width:30px;height:30px;background:{colour}'></div>"
    for n, colour in enumerate(("#c22", "#2a3", "#24d"))
)


@pytest.mark.parametrize(
    ("html", "goal", "js", "kinds"),
    [
        (SLIDER, "Set the volume to 15.", "v.textContent == 15", ["slide"]),
        (f"<ul><li>{SLIDER}</ul>", "Set the volume to 55.", "v.textContent == 55", ["slide"]),
        (CALENDAR, "Arrive on July 9, 2030.", "day.value === '7/9'", ["click"] * 8),
        (MOVED, "Move the note to the left.", "by[0] < -20 && by[1] === 0", ["drag"]),
        (MAP, "Pin the marked place.", "at.join() === '150,30'", ["click"]),
        (
            "<p>Keep <b>these two</b> words apart.",
            'Highlight "two words".',
            "getSelection() == 'two words'",
            ["highlight"],
        ),
        (CALENDAR, "Arrive on March 9, 2031.", "day.value === '3/9'", ["click"] * 4),
        (SWATCHES, "Pick the blue one.", "picked === 2", ["click"]),
        (
            "<input type=checkbox>" * 4,
            "Tick the third checkbox.",
            "document.querySelectorAll('input')[2].checked",
            ["check"],
        ),
    ],
    ids=[
        "slider",
        "slider in a row",
        "distant date",
        "drag by",
        "point",
        "highlight",
        "date picker",
        "colour",
        "ordinal",
    ],
)
def test_it_is_offered_and_carried_out(browser, page_task, html, goal, js, kinds):
    taken = []
    recorder = TraceRecorder(listener=lambda kind, event: kind == "step" and taken.append(event["action"]["kind"]))
    runner = AgentRunner(browser, agent="heuristic", reward=OracleReward(), budget=Budget(30), recorder=recorder)
    assert runner.run(page_task(html, goal, check={"js": js})).success
    assert taken == kinds


@pytest.mark.parametrize(("kind", "value"), [("click", "middle"), ("drag", "5"), ("slide", "high"), ("drag", None)])
def test_a_malformed_gesture_is_refused(kind, value):
    with pytest.raises(ParserAgentError, match=kind):
        Action(kind, Target("generic"), value)


def test_a_field_that_is_redrawn_at_each_key_gets_the_whole_text(browser, page_task):
    html = """<main></main><p id=shortcuts>Shortcuts:</p><script>
    const show = name => document.querySelector('main').innerHTML = `<input aria-label=Name value="${name}">`;
    document.oninput = event => show(event.target.value);
    document.onkeydown = event => { if (event.target === document.body) shortcuts.append(event.key) };
    show('old')</script>"""
    page = browser.step(on(browser.reset(page_task(html)), "type", "Name", "Leeks"))
    assert (page.error, page.elements[0].value, page.text.splitlines()[-1]) == (None, "Leeks", "Shortcuts:")
