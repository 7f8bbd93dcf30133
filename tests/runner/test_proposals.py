import pytest

from parser_agent import Action, ActionGenerator, AgentRunner, Encoder, MockBrowserEnv, PriorPolicy, Target
from parser_agent.action_space.proposals import joined

PAGE = """<label>Key <input></label><label>Comment <input></label><label>Pass <input type=password></label>
<button>Go</button><button disabled>Later</button>"""
KEY, COMMENT, PASS = (Target("textbox", name) for name in ("Key", "Comment", "Pass"))


@pytest.mark.parametrize(
    ("action", "taken"),
    [
        (Action("type", COMMENT, "hello"), True),
        (Action("press", value="Tab"), True),
        (Action("double_click", Target("button", "Go")), True),
        (Action("stop", value="42"), True),
        (Action("type", KEY, "{{TOKEN}}"), True),
        (Action("type", PASS, "{{TOKEN}}"), True),
        (Action("type", COMMENT, "{{TOKEN}}"), False),
        (Action("type", KEY, "{{OTHER}}"), False),
        (Action("type", KEY, "It is {{TOKEN}}"), False),
        (Action("type", Target("button", "Go"), "hello"), False),
        (Action("click", Target("button", "Later")), False),
        (Action("click", Target("button", "Missing")), False),
        (Action("drag", KEY, to=Target("button", "Missing")), False),
    ],
    ids=str,
)
def test_any_action_that_the_page_can_take_may_be_proposed(action, taken):
    state = Encoder().encode_html(PAGE, "Enter the key {{TOKEN}}.")
    assert joined(state, [], [action]) == [action] * taken


def test_a_proposed_answer_is_the_episode_s(page_task):
    class Knowing(PriorPolicy):
        def propose(self, state):
            return [Action("stop", value="Paris")]

        def weigh(self, state, actions):
            return [action.value == "Paris" for action in actions]

    task = page_task("<p>Hello", "Name the capital.", check={"answer": "Paris"})
    assert AgentRunner(MockBrowserEnv(forks=0), prior=Knowing()).run(task).success


def test_the_word_rules_bring_their_own_values_to_the_plain_generator(page_task):
    task = page_task(
        "<form><label>Name <input name=n></label><button>Send", 'Send the name "Ada".', check={"url": "n=Ada"}
    )
    assert AgentRunner(MockBrowserEnv(), generator=ActionGenerator()).run(task).success
