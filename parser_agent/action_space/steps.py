"""Steps: actions as a person or a model writes them, with a control's id or label in place of its description."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from parser_agent.action_space.records import cells_of, is_in_the_row, is_the_name, near_ones
from parser_agent.core.action import Action, Kind, Target
from parser_agent.core.errors import InputError
from parser_agent.core.observation import TOGGLES, WITHIN, Element, Observation
from parser_agent.dom_encoder.page_text import described, ids_of, quoted
from parser_agent.support.words import fold

GUIDE = """\
click, double_click, right_click, hover: target
type: target (a text field, which needs no click first), value (the text to enter, in place of what it holds)
select: target (a control with options), value (one of them)
check: target (a checkbox, radio or switch), value (on or off)
press: value (a key, such as Enter), and a target if it should have the focus
slide: target, value (a number)
upload: target, value (one of the files to upload)
drag: target, and to (another control) or value (pixels, as in 40,0)
scroll: value (down, up, end, or until:TEXT), and a target if a box should scroll
highlight: value (the text to select)
goto: value (an address on the site)
switch_tab: value (its number)
back, wait, click_away: nothing more"""
_UNTARGETED = ("goto", "switch_tab", "back", "wait", "click_away", "highlight", "stop")
_MOST_NAMED = 6
_NUMBERED = re.compile(r"(.+) #([1-9]\d*)")
"""As in "star #4", for the fourth of several that are alike."""


class Step(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, frozen=True)

    action: Kind | Literal["answer"]
    target: str | None = Field(None, description="A control's id, or its label")
    row: str | None = Field(
        None, description="With a label that several controls have: a whole cell of the right one's row"
    )
    value: str | None = None
    to: str | None = Field(None, description="For a drag: the id or label of the control to drop on")


def step_from(given: Step | Mapping[str, Any]) -> Step:
    try:
        return Step.model_validate(given)
    except ValidationError as error:
        raise InputError(f"{given!r} is no step: {faults_in(error)}") from error


def faults_in(error: ValidationError) -> str:
    return "; ".join(f"{'.'.join(map(str, one['loc']))}: {one['msg']}".removeprefix(": ") for one in error.errors())


def action_on(page: Observation, step: Step, whole_cells: bool = False) -> Action:
    """Raises InputError, in words that say how to mend the step. With `whole_cells`, a part of a cell names no row."""
    kind = "stop" if step.action == "answer" else step.action
    target = None
    if step.target and kind not in _UNTARGETED:
        target = _control(page, step.target, step.row, kind, whole_cells)
    element, value = page.element(target), step.value
    if element and kind == "select":
        if element.tag != "select":
            raise InputError(f"{target} has no options of its own: click it, and then click the choice")
        if (value := next((one for one in element.options if fold(one) == fold(value or "")), None)) is None:
            raise InputError(f"{target} has no option {step.value!r}: it has {', '.join(map(quoted, element.options))}")
    if element and kind == "type" and "editable" not in element.states:
        raise InputError(f"{target} takes no text")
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
    return Action(kind, target, value, _control(page, step.to, None, kind) if step.to and kind == "drag" else None)


def _control(page: Observation, name: str, row: str | None, kind: str, whole_cells: bool = False) -> Target:
    ids, numbered = ids_of(page), _NUMBERED.fullmatch(name)
    # Among "Order #17" and "Order #18", "Order #2" is a record that is not there.
    if numbered and not any(f"{fold(numbered[1])} #" in fold(element.label) for element in page.elements):
        name, wanted = numbered[1], slice(int(numbered[2]) - 1, int(numbered[2]))
    else:
        wanted = slice(None)
    # A model may copy the control's whole line, which begins with its id.
    if (bare := name.partition("]")[0].strip("[ ")) in ids:
        found = [ids.index(bare)]
    else:
        in_row = [at for at, element in enumerate(page.elements) if not row or _has_row(element, row, whole_cells)]
        found = [at for at in in_row if fold(page.elements[at].label) == fold(name)]
        found = found or [at for at in in_row if is_the_name(name, page.elements[at].label)]
        found = found or [at for at in in_row if _holds(page.elements[at].label, name)]
        # Or it names the control as its earlier steps are told: by role and label.
        role, _, label = name.partition(" ")
        found = found or [at for at in in_row if _is_named(page.elements[at], role, label.strip("\\\"' "))]
        narrowings: list[Callable[[Element], bool]] = [lambda e: e.operable, lambda e: _suits(e, kind)]
        narrowings += [
            lambda e: fold(row or "") in fold(e.context).replace(WITHIN, " | ").split(" | "),
            lambda e: "guessed" not in e.states,
        ]
        for narrowing in narrowings:
            found = [at for at in found if narrowing(page.elements[at])] or found
    if found and not found[wanted]:
        raise InputError(f"this page has {len(found)} of {name!r}, so no number {wanted.stop}")
    if not (found := found[wanted]):
        missing = f"this page has no control with the id or label {name!r}"
        if row:
            cells = (cell for element in page.elements if _holds(element.label, name) for cell in cells_of(element))
            missing += f" in a row with {row!r}{near_ones(row, cells)}"
        raise InputError(missing)
    addresses = {page.elements[at].attrs.get("href", "#") for at in found}
    if found[1:] and (len(addresses) > 1 or "#" in min(addresses)):
        listed = "; ".join(f"[{ids[at]}] {described(page.elements[at], page.url)}" for at in found[:_MOST_NAMED])
        raise InputError(f"{len(found)} controls are labelled {name!r}, so give an id or a row: {listed}")
    if not (element := page.elements[found[0]]).operable:
        why = min(element.states & {"disabled", "covered", "external"})
        raise InputError(f"{page.targets[found[0]]} cannot be operated: it is {why}")
    return page.targets[found[0]]


def _has_row(element: Element, row: str, whole_cells: bool) -> bool:
    return is_in_the_row(element, row) if whole_cells else _holds(element.context, row)


def _is_named(element: Element, role: str, label: str) -> bool:
    return element.role == role and label != "" and fold(label) in (fold(element.label), fold(element.name))


def _holds(text: str, words: str) -> bool:
    """As whole words: ticket 1 is not ticket 12."""
    return re.search(rf"(?<![a-z0-9]){re.escape(fold(words))}(?![a-z0-9])", fold(text)) is not None


def _suits(element: Element, kind: str) -> bool:
    fitting = {"type": "editable" in element.states, "select": bool(element.options), "check": element.role in TOGGLES}
    return fitting.get(kind, element.role not in ("group", "document") or kind == "scroll")
