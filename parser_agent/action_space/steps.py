"""Steps: actions as a person or a model writes them, with a control's id or label in place of its description."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from parser_agent.action_space.exact import control_named
from parser_agent.core.action import Action, Kind, Target
from parser_agent.core.errors import InputError
from parser_agent.core.observation import TOGGLES, Element, Observation
from parser_agent.dom_encoder.page_text import quoted
from parser_agent.support.words import spelt_like

GUIDE = """\
click, double_click, right_click, hover: target
type: target (a text field, which needs no click first), value (the text to enter, in place of what it holds)
type with replacing: as type, but the value takes the place of only that part of the text
select: target (a control with options), value (one of them)
check: target (a checkbox, radio or switch), value (on or off)
press: value (a key, such as Enter), and a target if it should have the focus
slide: target, value (a number)
upload: target, value (one of the files to upload)
drag: target, and to (another control) or value (pixels, as in 40,0)
scroll: value (down, up, end, left, right, or until:TEXT), and a target if a box should scroll
highlight: value (the text to select)
goto: value (an address on the site)
switch_tab: value (its number)
back, wait, click_away: nothing more"""
_UNTARGETED = ("goto", "switch_tab", "back", "wait", "click_away", "highlight", "stop")


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, frozen=True)

    action: Kind | Literal["answer"]
    target: str | None = Field(None, description="A control's id, or its label")
    row: str | None = Field(
        None, description="With a label that several controls have: a whole cell of the right one's row"
    )
    value: str | None = None
    replacing: str | None = Field(None, description="For type: the part of the field's text that the value replaces")
    to: str | None = Field(None, description="For a drag: the id or label of the control to drop on")


def step_from(given: Step | Mapping[str, Any]) -> Step:
    try:
        return Step.model_validate(given)
    except ValidationError as error:
        raise InputError(f"{given!r} is no step: {faults_in(error)}") from error


def faults_in(error: ValidationError) -> str:
    return "; ".join(f"{'.'.join(map(str, one['loc']))}: {one['msg']}".removeprefix(": ") for one in error.errors())


def with_a_part_replaced(field: Element | None, part: str, new: str) -> str:
    """All that the field should then hold."""
    if field is None:
        raise InputError("`replacing` goes with the action type, and a text field as its target")
    if field.is_password or "partial" in field.states:
        raise InputError(f"{field.label or 'the field'} does not show all its text, so no part of it can be replaced")
    if (count := field.value.count(part)) != 1:
        found = f"has {part!r} {count} times: give more of the text around it" if count else f"does not have {part!r}"
        raise InputError(f"the text of {field.label or 'the field'} {found}")
    return field.value.replace(part, new)


def dropdown_of(page: Observation, step: Step) -> Target | None:
    """For a `select` in a list that the page draws itself: the control that opens it."""
    if step.action != "select" or not step.target:
        return None
    if step.value is None:
        raise InputError("a select action needs a value")
    target = control_named(page, step.target, step.row, "select", whole_cells=True)
    return None if page.elements[page.positions[target]].tag == "select" else target


def action_on(page: Observation, step: Step, whole_cells: bool = False) -> Action:
    """Raises InputError, in words that say how to mend the step. With `whole_cells`, a part of a cell names no row."""
    kind = "stop" if step.action == "answer" else step.action
    target = None
    if step.target and kind not in _UNTARGETED:
        target = control_named(page, step.target, step.row, kind, whole_cells)
    element, value = page.element(target), step.value
    if element and kind == "select":
        if element.tag != "select":
            raise InputError(f"{target} has no options of its own: click it, and then click the choice")
        if (value := next(iter(spelt_like(value or "", element.options)), None)) is None:
            raise InputError(f"{target} has no option {step.value!r}: it has {', '.join(map(quoted, element.options))}")
    if element and kind == "type" and "editable" not in element.states:
        raise InputError(f"{target} takes no text")
    if step.replacing is not None:
        value = with_a_part_replaced(element if kind == "type" else None, step.replacing, value or "")
    if element and kind == "check" and element.role not in TOGGLES:
        raise InputError(f"check takes a checkbox, radio or switch: to press {target}, click it")
    if element and kind == "check" and (value := value or "on") not in ("on", "off"):
        raise InputError(f"check takes the value on or off, and not {value!r}")
    if element and kind == "click" and value and value != element.value and "editable" in element.states:
        raise InputError(f"a click enters no text: to put {value!r} into {target}, use the action type")
    # A model often fills in a value where none belongs.
    if kind in ("back", "wait", "click_away", "hover", "double_click", "right_click") or (
        kind == "click" and not (element and "size" in element.attrs)
    ):
        value = None
    return Action(kind, target, value, control_named(page, step.to, None, kind) if step.to and kind == "drag" else None)
