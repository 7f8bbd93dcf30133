"""A path's summary: what it entered and what it saved, as moves.

The reviewer was trained on this form, so a change to it or to its limits needs a new reviewer.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby, takewhile
from urllib.parse import parse_qsl, urlsplit

from parser_agent.core.action import EDITS
from parser_agent.core.observation import WITHIN, Change, Element, Write
from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import changes_data, is_a_pointer, stored_nothing
from parser_agent.dom_encoder.moves import moves_of, net_changes, only_flatters, stands_for_a_write, wordings_of
from parser_agent.dom_encoder.summary_text import CELL_WORDS, summarised
from parser_agent.dom_encoder.transcript import clipped, spelled_out
from parser_agent.support.private import MASKED
from parser_agent.support.volatile import mask
from parser_agent.support.words import phrase, terms

NOT_SAVED = "not saved"
ANSWERED = "sent"
"""Where a page saves nowhere, a step that it answers reads as a write of which nothing more is known."""
_NAMING_ROLES = ("link", "generic", "group", "row", "gridcell", "option", "treeitem")
"""The name of such a control may be a record's. Any other's in a row is only a neighbour."""
_MOST_RECORDS = 3
_MOST_CELLS = 8
_MOST_FIELDS = 4
"""A body with more fields than this is a whole form, and they are not told."""


def summary_of(state: State) -> str:
    """Use it through `state.derive`."""
    return summarised(state.goal, summary_moves(state))


def summary_moves(end: State) -> list[Move]:
    """A result is a head, and after " : " its cells, which " | " parts."""
    path, moves = path_to(end), list[Move]()
    for is_an_entry, group in groupby(range(len(path)), lambda at: _only_edits(path[at])):
        steps = list(group)
        # The order in which fields were filled says nothing, and the reviewer has learnt from the page's.
        for at in sorted(steps, key=partial(_place_in, path, path[steps[-1]])) if is_an_entry else steps:
            if (move := path[at].derive(_move_to)) and not _is_overwritten(path[at:]):
                moves.append(move._replace(results=(*move.results, NOT_SAVED)) if _is_lost(path[at:]) else move)
    return moves


def _only_edits(state: State) -> bool:
    return state.action is not None and state.action.kind in EDITS and not changes_data(state)


def _place_in(path: Sequence[State], last: State, at: int) -> int:
    """Where the field that a step edited stands on the last page. One that has gone comes first."""
    action = path[at].action
    return last.observation.find(action.target if action else None) or 0


def own_row(state: State, at: int) -> str:
    """A control's row, without the fields and buttons that stand beside it, and without a form's advice."""
    if "navigation" in state.elements[at].states:
        return ""
    cells = state.derive(wordings_of)[at][1].replace(WITHIN, " | ").split(" | ")
    # A lone button with so many cells stands over a whole list, and they are of other records.
    if len(cells) > _MOST_CELLS and state.elements[at].role == "button" and _is_alone(state, at):
        cells = cells[:1]
    if state.elements[at].form:
        cells = [cell for cell in cells if not (cell.endswith(".") and len(cell.split()) > CELL_WORDS)]
    return " | ".join(cell for cell in cells if phrase(cell) not in state.derive(_commands))


def _is_alone(state: State, at: int) -> bool:
    wordings = state.derive(wordings_of)
    return sum(label == wordings[at][0] for label, _ in wordings) == 1


def _commands(state: State) -> frozenset[str]:
    """A tick box is often named after its record, and stays."""
    named = (one for one in state.elements if one.role not in _NAMING_ROLES and (one.form or one.role != "checkbox"))
    return frozenset(phrase(one.name) for one in named if len(one.name.split()) <= CELL_WORDS)


def _move_to(state: State) -> Move | None:
    before, action = state.previous, state.action
    if before is None or action is None or len(state.derive(moves_of)) == len(before.derive(moves_of)):
        return None
    if only_flatters(state):
        return None
    move, at = state.derive(moves_of)[-1], before.observation.find(action.target)
    results = [result for result in move.results if result.startswith("now ")]
    if action.kind in ("type", "select") and state.acted_on:
        results += old_value(state.acted_on)
    if changes_data(state):
        results += _written(state)
    elif state.derive(stands_for_a_write):
        results.append(ANSWERED)
    elif title := _new_title(before, state):
        results.append(f"shows {title}")
    if not state.observation.awaits_reply:
        said = (result.removeprefix("said ") for result in move.results if result.startswith("said "))
        results += (f"said {clipped(text, CELL_WORDS)}" for text in said if phrase(text) not in state.derive(_commands))
    return move._replace(row=own_row(before, at) if at is not None and move.label else "", results=tuple(results))


def old_value(field: Element) -> tuple[str, ...]:
    """The result that tells what an edit replaces, if anything."""
    return (f"was {clipped(field.value, CELL_WORDS // 2)}",) if terms(field.value) else ()


def _new_title(before: State, state: State) -> str:
    """A site's name stands in every title, and is left out."""
    page, old = state.observation, before.observation
    heading = next((one for one in page.headings if one not in old.headings), "")
    return clipped(heading or " ".join(one for one in page.title.split() if one not in old.title.split()), CELL_WORDS)


def _written(state: State) -> Iterator[str]:
    page = state.observation
    records: defaultdict[str, list[str]] = defaultdict(list)
    sent = (*page.writes, *page.stored)
    secret = (one for write in sent for one in write.known_changes or () if one.after == MASKED and one.record)
    for change in (*net_changes(sent), *secret):
        if not is_a_pointer(change) or change.record:
            head, cells = _of_a_change(change)
            records[head] += cells
    # Beside a change to a record, one to a loose value is most often a counter.
    heads = [head for head in records if head != "changed"] or list(records)
    for head in heads[:_MOST_RECORDS]:
        yield f"{head} : {' | '.join(records[head])}"
    if heads[_MOST_RECORDS:]:
        yield f"changed {len(heads) - _MOST_RECORDS} more"
    if not stored_nothing(state):
        unknown = [write for write in page.writes if write.known_changes is None]
        # A GET after a form is only its redirect.
        yield from dict.fromkeys(map(_of_a_write, [write for write in unknown if write.method != "GET"] or unknown))


def _of_a_change(change: Change) -> tuple[str, list[str]]:
    *places, field = change.path.split(".")
    record = clipped(change.record, CELL_WORDS)
    if change.kind == "set":
        head = " ".join(filter(None, ("changed", spelled_out(" ".join(places[-1:])), record and f"of {record}")))
        return head, [_assignment(field, change.after)]
    head = " ".join(filter(None, (change.kind, spelled_out(field), record and f"of {record}")))
    fields = (one.partition(" = ") for one in change.content.split("; "))
    cells = (change.before or change.after).split(" | ")
    others = (_assignment(name, value) for name, _, value in fields if value not in cells and _is_plain(name, value))
    return head, [cell for cell in (*cells, *others) if MASKED not in cell]


def _is_plain(name: str, value: str) -> bool:
    """It is no id, time stamp or token."""
    return bool(value) and mask(value) == value and spelled_out(name).rpartition(" ")[2] != "id"


def words_of_an_address(url: str) -> str:
    address = urlsplit(url)
    parts = [*mask(address.path).strip("/").split("/")[-3:], *(value for _, value in parse_qsl(address.query))]
    words = dict.fromkeys(word for word in spelled_out(" ".join(parts)).split() if word.isalpha() and word != "masked")
    return " ".join(list(words)[:CELL_WORDS])


def _of_a_write(write: Write) -> str:
    head = f"{'sent delete' if write.method == 'DELETE' else 'sent'} {words_of_an_address(write.url)}".strip()
    if write.changes is not None:
        # A script empties the fields that it disables, and a step that empties one is told itself.
        cells = [_assignment(change.path, change.after) for change in write.changes if change.after]
        cells = cells or [_assignment(change.path, "") for change in write.changes]
    else:
        fields = [(name, value) for name, value in write.fields if name and value and value != MASKED]
        cells = [_assignment(*field) for field in fields] if len(fields) <= _MOST_FIELDS else []
    return f"{head} : {' | '.join(cells)}" if cells else head


def _assignment(field: str, value: str) -> str:
    shown = {"true": "on", "false": "off", "": "none"}.get(value, value)
    return spelled_out(field) if value == MASKED else f"{spelled_out(field)} = {shown.replace(' | ', ', ')}"


def _is_overwritten(rest: Sequence[State]) -> bool:
    """The first of these steps edits a field, and a later one edits it again before any other button is pressed."""
    edits = list(takewhile(_only_edits, rest))
    first, *later = [state.action and state.action.target for state in edits] or [None]
    return first in later


def _is_lost(rest: Sequence[State]) -> bool:
    """The first of these steps edits a field, and none of the later writes can hold that."""
    edit, field = rest[0].action, rest[0].acted_on
    if edit is None or field is None or edit.kind not in EDITS or changes_data(rest[0]):
        return False
    sending = next((state.acted_on for state in rest if changes_data(state)), None)
    if sending and "submit" in sending.states and field.form not in ("", sending.form):
        return True
    sent = [write for state in rest for write in (*state.observation.writes, *state.observation.stored)]
    text = edit.value or ""
    if edit.kind != "type" or field.is_password or "{{" in text or not any(map(str.isalpha, text)):
        return False
    # Only a form's fields are known whole. Of other data, the changes show what was saved.
    if not sent or not all(write.is_a_form and not write.cut for write in sent):
        return False
    held = " ".join(value for write in sent for _, value in write.fields)
    return MASKED not in str([write.changes for write in sent]) and 2 * len(terms(text) & terms(held)) < len(
        terms(text)
    )
