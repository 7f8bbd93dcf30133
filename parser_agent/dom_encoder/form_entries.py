"""What a form's fields hold when it is sent."""

from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Element, Observation
from parser_agent.core.state import State, path_to

Entry = tuple[str, bool]
"""A field's text, and whether it is checked."""


def entries_of(page: Observation, action: Action) -> dict[Target, Entry]:
    """Of the form that holds the action's control."""
    sender = page.element(action.target)
    if sender is None:
        return {}
    controls = zip(page.targets, page.elements, strict=True)
    return {target: entry_of(one) for target, one in controls if one.form == sender.form and _is_a_field(one)}


def entry_of(field: Element) -> Entry:
    return field.value.strip(), "checked" in field.states


def button_of(state: State) -> Element | None:
    """The submit button that the last step used. Enter in a field uses its form's first."""
    control = state.acted_on
    if control is None or "submit" in control.states:
        return control
    if state.previous is None or state.action is None or state.action.kind != "press" or not control.form:
        return None
    return next((one for one in state.previous.elements if one.form == control.form and "submit" in one.states), None)


def resends_a_form(state: State) -> bool:
    """The last step sends the entries of a form that came back. If those were saved after all, they are saved twice.

    A button that came only with the reply, as Post may after Preview, is no such step.
    """
    if state.previous is None or state.action is None or not state.observation.writes:
        return False
    entries = entries_of(state.previous.observation, state.action)
    for step in path_to(state.previous):
        if not (step.observation.stored_nothing and step.previous and step.action):
            continue
        form = step.previous.observation
        if entries and entries == entries_of(form, step.action) and form.element(state.action.target):
            return True
    return False


def _is_a_field(element: Element) -> bool:
    """A server empties a password, whatever it made of the form."""
    is_for_a_value = "editable" in element.states or element.tag == "select" or element.role in ("checkbox", "radio")
    return is_for_a_value and not element.is_password
