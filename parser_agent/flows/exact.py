"""Exact steps: each names one control by its label and row, and fails where the page has no such control.

- The whole label must match, apart from case, accents and extra white space. Only a number such as `#12` at its start
  or end may be left out. A card may be named by one whole line of it, and a field or list by the caption above it.
- If several controls have the label, `row: CELL` picks the one whose row or card has that whole cell or name, or
  several as `Acme | open`. "Washer" does not pick "Spring washer": the step fails, and shows the nearest. Or number it:
  `click: "star #4"` is the fourth control labelled "star".
- The step fails if no control fits, or if several do, unless all are links to one address.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from parser_agent.action_space import steps
from parser_agent.action_space.captions import captions_of, own_lines
from parser_agent.action_space.exact import is_called
from parser_agent.action_space.records import is_the_name, near_ones
from parser_agent.core.action import Action, as_plain_text, as_typed, secret_in
from parser_agent.core.errors import InputError
from parser_agent.core.observation import TOGGLES, Observation
from parser_agent.flows.model import NoSuchControl, Step, StepFailed
from parser_agent.flows.variables import fill, harmless, named_by


class Form(NamedTuple):
    main: str
    """What the text after the step's name is: its `target`, or its `value`."""
    target: str = "target"
    """The key of its control's label."""
    action: str | None = None
    value: str | None = None


FORMS = {
    **dict.fromkeys(("click", "double_click", "right_click", "hover", "drag"), Form("target")),
    "check": Form("target", value="on"),
    "uncheck": Form("target", action="check", value="off"),
    **dict.fromkeys(("type", "upload"), Form("value", "into")),
    **dict.fromkeys(("select", "slide", "press", "scroll"), Form("value", "in")),
    **dict.fromkeys(("goto", "switch_tab", "highlight"), Form("value", "")),
    "act": Form("action", ""),
}
NEEDS_A_CONTROL = ("type", "upload", "select", "slide")


def action_of(step: Step, page: Observation, values: Mapping[str, Any]) -> Action:
    """A `select` may be of a list that the page draws itself, which `dropdowns.select` must then carry out."""
    form, given = FORMS[step.kind], step.given
    names = {key: fill(given[key], values) for key in (form.target, "row", "to") if key in given}
    for key in names:
        named_by(given[key], values)
    value = fill(given["value"], values, harmless) if "value" in given else form.value
    if value is not None and not secret_in(given.get("value")):
        value = as_plain_text(value)
    try:
        wanted = {"target": names.get(form.target), "row": names.get("row"), "to": names.get("to"), "value": value}
        wanted["replacing"] = fill(given["replacing"], values) if "replacing" in given else None
        wanted["action"] = given.get("action", form.action or step.kind)
        dropdown = steps.dropdown_of(page, asked := steps.step_from(wanted))
        action = Action("select", dropdown, value) if dropdown else steps.action_on(page, asked, whole_cells=True)
    except InputError as error:
        raise NoSuchControl(f"{error}{_near_labels(page, names.get(form.target), 'row' in names)}") from error
    for key, target in ((form.target, action.target), ("to", action.to)):
        label, element = names.get(key, ""), page.element(target)
        # Only the flow's own text can count, as in "star #4". In a value, that is a record's number.
        counted = label.rpartition(" #")[0] if " #" in given.get(key, "") else label
        if element and not any(is_called(page, target, one) for one in (label, counted)):
            raise NoSuchControl(f"this page has no control labelled {label!r}{_near_labels(page, label, False)}")
    return action


def _near_labels(page: Observation, label: str | None, has_a_row: bool) -> str:
    if not label or has_a_row or any(is_the_name(label, element.label) for element in page.elements):
        return ""
    return near_ones(label, (element.label for element in page.elements))


def step_for(action: Action, page: Observation, row: str | None = None, name: str | None = None) -> dict[str, str]:
    """As a flow file has it. It gets a row, or else a number, only where its label alone would not do.

    `name` is the one to call its control by, if that will do.
    """
    if action.kind in ("back", "wait", "click_away"):
        return {"act": action.kind}
    action = _to_its_end_state(action, page)
    kind = "uncheck" if (action.kind, action.value) == ("check", "off") else action.kind
    form, at = FORMS[kind], page.find(action.target)
    step: dict[str, str] = {kind: as_typed(action.value or "")} if form.main == "value" else {}
    if at is None or (element := page.elements[at]).role == "document":
        return step
    key = kind if form.main == "target" else form.target
    more = {"value": action.value} if action.point and action.value else {}
    more |= {"to": end.label} if (end := page.element(action.to)) else {}
    cells = [cell for cell in element.context.replace(" ‹ ", " | ").split(" | ") if cell != element.label]
    labels = [*([name] if name else []), *_labels_for(page, at, kind)]
    names = [one for label in labels for one in ({key: label}, *({key: label, "row": cell} for cell in cells))]
    names += ({key: f"{element.label} #{number}"} for number in range(1, len(page.elements) + 1))
    for named in (one | ({"row": row} if row else {}) for one in names):
        try:
            if action_of(as_step(step | named | more), page, {}).target == action.target:
                return step | named | more
        except StepFailed:
            continue
    raise StepFailed(f"{action.target} has no label by which a step could name it")


def _to_its_end_state(action: Action, page: Observation) -> Action:
    """A click would turn a switch back, where it is already as this step left it."""
    element = page.element(action.target)
    if action.kind != "click" or action.point or element is None or element.role not in TOGGLES:
        return action
    turns_off = "checked" in element.states and not element.role.endswith("radio")
    return Action("check", action.target, "off" if turns_off else "on")


def _labels_for(page: Observation, at: int, kind: str) -> list[str]:
    """The likeliest to last comes first: the label of a drawn list is its choice, and that of a card all it says."""
    element = page.elements[at]
    captions = captions_of(page, at) if kind == "select" and element.tag != "select" else []
    return [*captions, *own_lines(page, at), element.label]


def as_step(written: Mapping[str, str], line: int = 0) -> Step:
    kind, *_ = written
    return Step(kind, line, {FORMS[kind].main if key == kind else key: text for key, text in written.items()})
