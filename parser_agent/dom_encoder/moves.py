"""Puts real pages and their effects into the moves of a transcript."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from urllib.parse import urlsplit

from parser_agent.core.action import Action
from parser_agent.core.effect import Effect
from parser_agent.core.observation import TOGGLES, WITHIN, Change, Element, Write
from parser_agent.core.site_map import Control, Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import (
    changes_data,
    is_back,
    left_no_trace,
    opened_a_form,
    outcome_of,
    shows_changes_only_in_the_page,
    stored_nothing,
)
from parser_agent.dom_encoder.transcript import Ending, clipped, listed, saved, spelled_out, told
from parser_agent.support.private import MASKED
from parser_agent.support.volatile import mask
from parser_agent.support.words import terms

Wording = tuple[str, str]
"""A control's label, and its row."""

_VERBS = {"type": "type", "select": "choose", "slide": "choose", "upload": "choose", "stop": "answer", "drag": "drag"}
_ON = frozenset({"checked", "selected", "pressed"})
_MOST_CHANGES = 5
"""Of one step, so many changes of data are told."""
_MOST_FIELDS = 4
"""A write with more fields than this is a whole form, and they are not told."""
_HINT_WORDS = 6
"""Of a nameless control's id, class and icon."""
_ROW_OF_ITS_OWN = 5
"""A label of so many words is a row by itself."""
_COMMANDS = ("click", "press", "drag")
_UNSETTLED = frozenset({"invalid", "dialog"})


def wordings(elements: Sequence[Element]) -> list[Wording]:
    """An item's context holds its neighbours, which say nothing of it, so their words are taken out."""
    neighbours: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for element in elements:
        neighbours[element.role, element.hint.partition(" ")[0]].append(element.name)
    names = {family: "\n".join(dict.fromkeys(members)) for family, members in neighbours.items()}
    return [_wording(e, names[e.role, e.hint.partition(" ")[0]] if e.role == "generic" else "") for e in elements]


def _wording(element: Element, neighbours: str) -> Wording:
    label, row = element.name, element.context
    if "labelled_nearby" in element.states:
        label, _, row = row.partition(WITHIN)
    if 0 < len(element.attrs.get("nearby", "").split()) <= _ROW_OF_ITS_OWN:
        label = f"{element.attrs['nearby']} {label}"
    if sum(map(str.isalpha, label)) < 3:
        label = f"{label} [ {' '.join(element.hint.split()[:_HINT_WORDS]) or element.role} ]".strip()
    if element.role == "generic" and len(element.name.split()) >= _ROW_OF_ITS_OWN:
        return label, ""
    return label, " | ".join(
        part for part in row.split(" | ") if part not in neighbours and any(map(str.isalnum, part))
    )


def wordings_of(state: State) -> list[Wording]:
    """Use it through `state.derive`."""
    return wordings(state.elements)


def controls_of(state: State) -> list[Control]:
    """Those that can be operated."""
    controls = map(Control, state.observation.targets, state.elements, state.derive(wordings_of))
    return [control for control in controls if control.element.operable]


def intended(action: Action, wording: Wording = ("", "")) -> Move:
    """A move before it is tried."""
    if action.kind == "check":
        return Move("", *wording, results=(f"now {action.value}",))
    if action.kind == "press":
        return Move("enter" if action.value in ("Enter", "Tab") else f"key {action.value}")
    if action.kind == "drag" and action.to:
        return Move("drag", *wording, value=action.to.name)
    if action.kind in _VERBS:
        return Move(_VERBS[action.kind], *wording, value=action.value or "")
    return Move("", *wording) if action.target and action.kind != "scroll" else Move(action.kind)


def intended_in(state: State, action: Action) -> Move:
    at = state.observation.find(action.target)
    return intended(action) if at is None else intended(action, state.derive(wordings_of)[at])


def moves_of(state: State) -> tuple[Move, ...]:
    """The episode's moves up to here. Use it through `state.derive`."""
    if state.previous is None or state.action is None or (effect := state.effect) is None:
        return ()
    earlier = state.previous.derive(moves_of)
    if effect.error or state.action == Action("stop"):
        return earlier
    move = intended_in(state.previous, state.action)
    results = (*(move.results or _switched(state)), *_results(state, effect))
    return (*earlier, move._replace(results=results))


def telling_moves_of(state: State) -> tuple[Move, ...]:
    """Those that the judge reads. A path through the site needs the others too. Use it through `state.derive`."""
    if (before := state.previous) is None:
        return ()
    earlier = before.derive(telling_moves_of)
    return earlier if only_flatters(state) else (*earlier, *state.derive(moves_of)[len(before.derive(moves_of)) :])


def only_flatters(state: State) -> bool:
    """The last step adds nothing to a path but its label. On other sites, a path that saved nothing is doubted."""
    is_an_answer = state.action is not None and state.action.kind == "stop"
    return not is_an_answer and state.derive(shows_changes_only_in_the_page) and left_no_trace(state)


def _switched(state: State) -> list[str]:
    """A tab or a row is selected by a click too, but only a switch has no words of its own, or goes off again."""
    was, now = state.acted_on, state.observation.element(state.action.target) if state.action else None
    if not was or not now or _ON.isdisjoint(was.states) == _ON.isdisjoint(now.states):
        return []
    is_on = not _ON.isdisjoint(now.states)
    return [f"now {'on' if is_on else 'off'}"] if not is_on or not was.name or was.role in TOGGLES else []


def _results(state: State, effect: Effect) -> Iterator[str]:
    changes = net_changes(effect.writes)
    yield from map(_told_change, changes[:_MOST_CHANGES])
    if changes[_MOST_CHANGES:]:
        yield f"and {len(changes) - _MOST_CHANGES} more changes"
    if not stored_nothing(state):
        yield from dict.fromkeys(_told_write(write) for write in effect.writes if write.known_changes is None)
    if state.observation.terminated and state.action and state.action.kind != "stop":
        yield "sent"
    page, before = state.observation, state.previous.observation if state.previous else state.observation
    if effect.address and (not page.wrote or opened_a_form(state)):
        title = next(
            (text for text in (*page.headings, page.title) if text not in (*before.headings, before.title)), ""
        )
        if terms(title) - terms(state.acted_on.name if state.acted_on else ""):
            yield f"shows {clipped(title, 8)}"
    sentences = [line for line in effect.appeared if " " in line] if changes_data(state) else []
    if state.derive(_is_handled_in_the_page):
        sentences = list(effect.appeared)
    # A page that was loaded says at its top what happened. One that redraws adds a toast at its end.
    loaded = any(request.navigation for request in page.requests)
    if effect.said:
        yield f"said {effect.said[0]}"
    elif sentences:
        yield f"said {sentences[0] if loaded else sentences[-1]}"


def net_changes(writes: Sequence[Write]) -> list[Change]:
    """A page that saves at each key sets one value several times, and only the last counts."""
    found: list[Change] = []
    for write in writes:
        earlier = {(one.path, one.after): at for at, one in enumerate(found) if one.kind == "set"}
        for change in filter(_tells, write.known_changes or ()):
            at = earlier.get((change.path, change.before)) if change.kind == "set" else None
            # A record that is being renamed goes by the name that it had so far.
            if at is not None and (found[at].record == change.record or change.record.endswith(change.before)):
                found[at] = found[at]._replace(after=change.after)
            else:
                found.append(change)
    return found


def _tells(change: Change) -> bool:
    return mask(change.after).strip("~Z") not in ("", MASKED) or not change.after


def _told_change(change: Change) -> str:
    if change.kind == "set":
        return saved(change.path, change.record, change.after)
    return listed(change.kind, change.path, change.record, (change.before or change.after).replace(f" | {MASKED}", ""))


def _told_write(write: Write) -> str:
    """A form sends all its fields, changed or not. A short body is the change itself."""
    fields = [(name, value) for name, value in write.fields if name and value and value != MASKED]
    short = [f"{spelled_out(name)} = {value}" for name, value in fields] if len(fields) <= _MOST_FIELDS else []
    verb = "sent delete" if write.method == "DELETE" else "sent"
    return " ".join((verb, words_of_a_path(write.url), ", ".join(short))).strip()


def words_of_a_path(url: str) -> str:
    return spelled_out(mask(urlsplit(url).path))


def _takes_effect(state: State) -> bool:
    return changes_data(state) or state.derive(_is_handled_in_the_page)


def ending_of(state: State) -> Ending:
    """What the path has begun and not finished."""
    path = path_to(state)
    if _takes_effect(state) or state.observation.terminated:
        return ""
    if _behind_a_dialog(state) > _behind_a_dialog(path[0]):
        return "dialog open"
    for step in reversed(path):
        # A form that only reads, such as a search, is sent by going to another address.
        if _takes_effect(step) or (step.effect and "?" in (step.effect.address or "")):
            break
        field = step.action and state.observation.element(step.action.target)
        if field and step.action and step.action.kind in ("type", "select", "check"):
            sends = any("submit" in other.states and other.form == field.form for other in state.elements)
            if sends or step.action.kind == "type":
                return "form not sent"
    return ""


def _behind_a_dialog(state: State) -> bool:
    covered = sum("covered" in element.states for element in state.elements)
    return any("dialog" in element.states for element in state.elements) or 2 * covered > len(state.elements)


def stands_for_a_write(state: State) -> bool:
    """The page has answered the last step, on a site that saves nowhere. Use it through `state.derive`."""
    action, effect, before = state.action, state.effect, state.previous
    if not (action and effect and before and state.derive(shows_changes_only_in_the_page)) or action.kind == "stop":
        return False
    if state.observation.terminated:
        return True
    if action.kind not in _COMMANDS or is_back(state):
        return False
    closed_a_dialog = _behind_a_dialog(before) > _behind_a_dialog(state)
    return closed_a_dialog or (bool(effect.appeared or effect.went) and not _asks_for_more(before, state))


def has_taken_effect(end: State) -> bool:
    """The path has changed data, or its last step stands for that."""
    return bool(end.derive(outcome_of)) or end.derive(stands_for_a_write)


def _is_handled_in_the_page(state: State) -> bool:
    """The step brought new text and no new control, on a site where only the page can show that it took effect."""
    action, effect, before = state.action, state.effect, state.previous
    if not (action and effect and before and state.derive(shows_changes_only_in_the_page)):
        return False
    return action.kind in _COMMANDS and bool(effect.appeared) and not _asks_for_more(before, state)


def _asks_for_more(before: State, state: State) -> bool:
    known = {(e.role, e.name) for e in before.elements if e.operable}
    return any(e.states & _UNSETTLED or (e.operable and (e.role, e.name) not in known) for e in state.elements)


def transcript_of(state: State) -> str:
    """The path to `state`, as the judge reads it. Use it through `state.derive`."""
    return told(state.derive(telling_moves_of), ending_of(state))
