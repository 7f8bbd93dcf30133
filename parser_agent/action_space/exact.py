"""Finds a control exactly: by its id or label and row, or by a target from another load of the page."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from parser_agent.action_space.captions import captions_of, innermost, own_lines
from parser_agent.action_space.records import cells_of, is_in_the_row, is_the_name, near_ones
from parser_agent.core.action import Action, Target
from parser_agent.core.errors import InputError
from parser_agent.core.observation import TOGGLES, WITHIN, Element, Observation
from parser_agent.dom_encoder.outline import is_a_dropdown
from parser_agent.dom_encoder.page_text import described, ids_of
from parser_agent.support.private import masked
from parser_agent.support.words import fold

_MOST_NAMED = 6
_NUMBERED = re.compile(r"(.+) #([1-9]\d*)")
"""As in "star #4", for the fourth of several that are alike."""


def locate(page: Observation, action: Action) -> Action | None:
    """The action on this page. Its control may be in another row than it was, if it is the only such."""
    if (target := action.target) is None:
        return action
    if (at := page.find(target)) is not None:
        alike = [at]
    else:
        alike = [at for at, other in enumerate(page.targets) if _bare(other) == _bare(target)]
    if len(alike) != 1 or not page.elements[alike[0]].operable:
        return None
    return replace(action, target=page.targets[alike[0]])


def _bare(target: Target) -> tuple[str, str]:
    """Its role and label, without its row."""
    return target.role, target.name or target.context.split(" | ")[0].partition(WITHIN)[0]


def unmasked(page: Observation, target: Target | None) -> Target | None:
    """The page's own target for that of a stored plan, which has no card number in its words."""
    if target is None or page.find(target) is not None:
        return target
    alike = (one for one in page.targets if one._replace(name=masked(one.name), context=masked(one.context)) == target)
    return next(alike, target)


def control_named(page: Observation, name: str, row: str | None, kind: str, whole_cells: bool = False) -> Target:
    """The one control with that id or label, for an action of this `kind`. Raises InputError if there is no one."""
    name, number = _without_its_number(page, name)
    ids = ids_of(page)
    # A model may copy the control's whole line, which begins with its id.
    if (bare := name.partition("]")[0].strip("[ ")) in ids:
        found = [ids.index(bare)]
    else:
        found = _labelled(page, name, row, kind, whole_cells)
    if not found:
        missing = f"this page has no control with the id or label {name!r}"
        if row:
            cells = (cell for element in page.elements if _holds(element.label, name) for cell in cells_of(element))
            missing += f" in a row with {row!r}{near_ones(row, cells)}"
        raise InputError(missing)
    if number is not None:
        if number > len(found):
            raise InputError(f"this page has {len(found)} of {name!r}, so no number {number}")
        found = [found[number - 1]]
    addresses = {page.elements[at].attrs.get("href", "#") for at in found}
    if len(found) > 1 and (len(addresses) > 1 or "#" in min(addresses)):
        listed = "; ".join(f"[{ids[at]}] {described(page.elements[at], page.url)}" for at in found[:_MOST_NAMED])
        raise InputError(f"{len(found)} controls are labelled {name!r}, so give an id or a row: {listed}")
    if not (element := page.elements[found[0]]).operable:
        why = min(element.states & {"disabled", "covered", "external"})
        raise InputError(f"{page.targets[found[0]]} cannot be operated: it is {why}")
    return page.targets[found[0]]


def _without_its_number(page: Observation, name: str) -> tuple[str, int | None]:
    numbered = _NUMBERED.fullmatch(name)
    # Among "Order #17" and "Order #18", "Order #2" is a record that is not there.
    if numbered and not any(f"{fold(numbered[1])} #" in fold(element.label) for element in page.elements):
        return numbered[1], int(numbered[2])
    return name, None


def _labelled(page: Observation, name: str, row: str | None, kind: str, whole_cells: bool) -> list[int]:
    """The places of the controls that fit `name` most closely."""
    in_row = [at for at, element in enumerate(page.elements) if not row or _has_row(element, row, whole_cells)]
    found = [at for at in in_row if fold(page.elements[at].label) == fold(name)]
    found = found or [at for at in in_row if is_the_name(name, page.elements[at].label)]
    if kind in ("select", "type") and not any(_suits(page.elements[at], kind) for at in found):
        fields = (at for at in in_row if _suits(page.elements[at], kind))
        found = innermost(page, [at for at in fields if _is_among(name, captions_of(page, at))]) or found
    found = found or innermost(page, [at for at in in_row if _is_among(name, own_lines(page, at))])
    found = found or [at for at in in_row if _holds(page.elements[at].label, name)]
    # A model may name the control as its earlier steps are told: by role and label.
    role, _, label = name.partition(" ")
    found = found or [at for at in in_row if _is_named(page.elements[at], role, label.strip("\\\"' "))]
    preferences: list[Callable[[Element], bool]] = [
        lambda element: element.operable,
        lambda element: _suits(element, kind),
        lambda element: fold(row or "") in fold(element.context).replace(WITHIN, " | ").split(" | "),
        lambda element: "guessed" not in element.states,
        # A row's box to tick may have borrowed the words of the row's link.
        lambda element: element.role not in TOGGLES or "labelled_nearby" not in element.states,
    ]
    for is_preferred in preferences:
        found = [at for at in found if is_preferred(page.elements[at])] or found
    return found


def is_called(page: Observation, target: Target | None, name: str) -> bool:
    """Whether `name` is all of the control's label, of one of its lines, or of a caption above it."""
    if (at := page.find(target)) is None:
        return False
    return _is_among(name, (page.elements[at].label, *own_lines(page, at), *captions_of(page, at)))


def _is_among(name: str, texts: Sequence[str]) -> bool:
    return any(is_the_name(name, text) for text in texts)


def _has_row(element: Element, row: str, whole_cells: bool) -> bool:
    return is_in_the_row(element, row) if whole_cells else _holds(element.context, row)


def _is_named(element: Element, role: str, label: str) -> bool:
    return element.role == role and label != "" and fold(label) in (fold(element.label), fold(element.name))


def _holds(text: str, words: str) -> bool:
    """As whole words: ticket 1 is not ticket 12."""
    return re.search(rf"(?<![a-z0-9]){re.escape(fold(words))}(?![a-z0-9])", fold(text)) is not None


def _suits(element: Element, kind: str) -> bool:
    is_a_list = bool(element.options) or is_a_dropdown(element)
    fitting = {"type": "editable" in element.states, "select": is_a_list, "check": element.role in TOGGLES}
    return fitting.get(kind, element.role not in ("group", "document") or kind == "scroll")
