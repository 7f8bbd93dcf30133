from parser_agent import ActionGenerator, Element, Encoder, Observation

OPTIONS = "".join(f"<option>Room {number}" for number in range(50))
FORM = f"""<label>Name <input value=Kim></label><label>Note <input></label>
<label>Room <select>{OPTIONS}</select></label>
<input type=checkbox aria-label=Gift><button>Send</button><button disabled>Later</button><p>Price: $25"""


def actions(goal):
    return ActionGenerator().generate(Encoder().encode_html(FORM, goal))


def test_the_goal_changes_nothing():
    goals = ("", 'Clear the name and type "Ada".', "What is the price?", "Pick room 49.", "Highlight the price.")
    assert all(actions(goal) == actions("Go.") for goal in goals)


def test_everything_that_the_page_allows_is_offered():
    offered = actions("Go.")
    assert sum(action.kind == "select" for action in offered) == 49
    assert [str(action) for action in offered if action.kind != "select"] == [
        'type "" in textbox "Name"',
        'press "Enter" in textbox "Name"',
        'click textbox "Name"',
        'press "Enter" in textbox "Note"',
        'click textbox "Note"',
        'check "on" in checkbox "Gift"',
        'click button "Send"',
        "stop",
    ]


def test_a_long_list_s_items_are_dropped_on_their_neighbours():
    rows = tuple(Element("group", f"Row {number}", states=frozenset({"draggable"})) for number in range(200))
    drags = ActionGenerator().generate(Encoder().encode(Observation("about:blank", elements=rows)))[:-1]
    assert {drag.to.name for drag in drags if drag.target.name == "Row 100"} == {
        f"Row {number}" for number in range(75, 126) if number != 100
    }
