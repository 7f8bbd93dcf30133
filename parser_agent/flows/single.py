"""The smallest handing over: find one element, and perhaps act on it."""

from dataclasses import replace

from parser_agent.action_space.description import Resolution, find, pressing, takes_text
from parser_agent.core.action import Action
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError, NeedsApproval
from parser_agent.core.observation import Observation
from parser_agent.core.task import Task
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.runner.session import Session
from parser_agent.support.settings import Share, require

NEEDS_APPROVAL = "needs approval"


def resolve_in(
    env: Environment, task: Task, click: bool, text: str | None, confidence: float, approve: bool
) -> tuple[Resolution, Observation]:
    """The task's goal is the description. Returns the page too, as it is afterwards."""
    require("the confidence", confidence, Share)
    if click and text is not None:
        raise InputError("it can either click or type")
    page = env.reset(task)
    found = find(Encoder().encode(page, task.goal), takes_text if text is not None else lambda _: True, confidence)
    element = page.element(found.target)
    if found.target is None or element is None or not (click or text is not None):
        return found, page
    action = pressing(element, found.target) if click else Action("type", found.target, text)
    try:
        commit = Session(env, task, page, approve).act(action)
    except NeedsApproval as error:
        return replace(found, refusal=str(error)), page
    return replace(found, acted=None if commit.problem else action, refusal=commit.problem), commit.pages[-1]
