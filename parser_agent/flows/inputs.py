"""What a flow does with each of its inputs."""

from collections.abc import Iterable

from parser_agent.flows.exact import FORMS
from parser_agent.flows.model import Flow, Step, walk
from parser_agent.flows.variables import VARIABLE
from parser_agent.support.private import is_a_password_s_name, is_a_token_s_name, is_an_account_s_name


def naming_inputs(flow: Flow) -> frozenset[str]:
    """Those that say which control or record a step acts on, in a step that is always taken."""
    texts = (step.given.get(key, "") for task in flow.tasks for step in task.steps for key in _naming_keys(step))
    return _inputs_in(flow, texts)


def private_inputs(flow: Flow) -> frozenset[str]:
    """Those that are named like a password, a key or a card number, or are typed into a field that is."""
    steps = (step for task in flow.tasks for step in walk(task.steps) if step.kind in ("type", "enter"))
    typed = (
        step.given.get("value", step.given.get("text")) for step in steps if is_a_password_s_name(step.given["into"])
    )
    named = (name for name in flow.inputs if is_a_password_s_name(name) or _is_a_key(name) or _is_a_number(name))
    return _inputs_in(flow, typed) | frozenset(named)


def _is_a_key(name: str) -> bool:
    return is_a_token_s_name(name) and name.lower().endswith(("token", "key"))


def _is_a_number(name: str) -> bool:
    return is_an_account_s_name(name) and name.lower().endswith(("number", "num", "no", "iban", "ssn"))


def _naming_keys(step: Step) -> tuple[str, ...]:
    if step.kind in FORMS:
        return FORMS[step.kind].target, "row", "to"
    return {"open": ("text",), "enter": ("into",)}.get(step.kind, ())


def _inputs_in(flow: Flow, texts: Iterable[str]) -> frozenset[str]:
    return frozenset(name for text in texts for name in VARIABLE.findall(text) if name in flow.inputs)
