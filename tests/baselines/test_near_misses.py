import random

from parser_agent import Action
from parser_agent.baselines.learned.training.near_misses import near_misses
from parser_agent.baselines.word_rules.rules import rules_of


def solution(encoder, goal, kind, name, value=None):
    first = encoder.encode_html(f"<p>{goal}</p><button>Oak</button><button>Elm</button><input aria-label=Tree>", goal)
    target = next(target for target in first.observation.targets if target.name == name)
    return encoder.encode(first.observation, goal, first, Action(kind, target, value))


def test_a_solution_is_retold_under_a_goal_with_one_change_and_no_sign_of_the_old(encoder):
    won = solution(encoder, 'Click on the "Oak" button.', "click", "Oak")
    [(first, last)] = near_misses(won, ['Click on the "Elm" button.', won.goal], encoder, rules_of(), random.Random(0))
    assert (first.goal, last.action) == ('Click on the "Elm" button.', won.action)
    assert all(
        first.goal in state.observation.text and won.goal not in state.observation.text for state in (first, last)
    )


def test_a_paraphrase_or_a_step_that_no_search_would_take_gives_none(encoder):
    clicked = solution(encoder, 'Click on the "Oak" button.', "click", "Oak")
    assert near_misses(clicked, ["Please choose Oak for me, would you?"], encoder, rules_of(), random.Random(0)) == []
    typed = solution(encoder, 'Enter "ash" as the tree.', "type", "Tree", "ash")
    assert near_misses(typed, ['Enter "fir" as the tree.'], encoder, rules_of(), random.Random(0)) == []
