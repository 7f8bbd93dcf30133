"""Stages: the value of a held write that does not finish the goal. The commit rule sends one that leads on."""

from math import inf

from parser_agent.agents.effects.held_links import only_opens_a_form
from parser_agent.agents.effects.judge import rounded
from parser_agent.core.action import EDITS
from parser_agent.core.scoring import UNFINISHED, Score
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import changes_data
from parser_agent.dom_encoder.form_entries import button_of
from parser_agent.models import wording

_LEAST_FOR_A_FORM = 0.9
_LEAST_FOR_A_CONTINUE = 0.5
"""Its label says that it only goes on, so the reviewer need only find it in the right place."""
_DOUBTED = 0.4
"""Keeps any other write's value below `commit.on_its_way`, and among the plans that a person is offered."""


def value_as_a_stage(state: State, score: Score) -> float:
    """A sign-in meets few of the goal's words, so only the chance that it leads on counts."""
    if not score.value:
        return 0.0
    leads_on = max(0, score.parts["on track"] - score.parts["done"])
    if leads_on >= _least_for_a_stage(state):
        return rounded(UNFINISHED * leads_on)
    return rounded(_DOUBTED * min(score.value, score.parts["done"]))


def _least_for_a_stage(state: State) -> float:
    """The reviewer takes a command on the right record, such as "Claim", for a link that leads on: that is no stage."""
    button = button_of(state)
    if (button and wording.leads_on(button.name) >= wording.SURELY) or only_opens_a_form(state):
        return _LEAST_FOR_A_CONTINUE
    return _LEAST_FOR_A_FORM if _sends_a_filled_form(state) else inf


def _sends_a_filled_form(state: State) -> bool:
    sender = state.acted_on
    if sender is None or "href" in sender.attrs:
        return False
    for step in reversed(path_to(state)[1:]):
        if step is not state and (changes_data(step) or (step.effect and step.effect.address)):
            break
        field = step.acted_on if step.action and step.action.kind in EDITS else None
        # Outside any form, a search box and a row's button cannot be told from a form's field and its button.
        if field and field.form == sender.form and (field.form or field.is_password or "dialog" in field.states):
            return True
    return False
