"""Trials, batches and commits in few words, for a model that pays for each."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse, groupby

from parser_agent.action_space.exact import is_called
from parser_agent.action_space.steps import Step
from parser_agent.core.action import as_typed
from parser_agent.core.effect import lines_of, without_keystrokes
from parser_agent.core.observation import Change, Observation, Write
from parser_agent.core.state import State
from parser_agent.dom_encoder.outline import outline_of
from parser_agent.dom_encoder.outline_changes import changes_between
from parser_agent.dom_encoder.page_text import PART_SIZE, heading_of, ids_of, page_in_words, quoted
from parser_agent.envs.site_rules import shape_of
from parser_agent.envs.write_body import MOST_CHANGES
from parser_agent.lookahead.batch import Record, Values
from parser_agent.lookahead.trial import Trial, remarks_on
from parser_agent.support.text_changes import cut_to
from parser_agent.support.times import are_time_stamps

_OF_THE_CHANGE = re.compile(r"(?:updated|modified)_?(?:at|on)?$", re.IGNORECASE)
_MOST_MESSAGES = 4
_LONGEST_TYPED = 60
_LONGEST_LABEL = 40
_LONGEST_UNCHANGED = 40
_LONGEST_UNCHANGED_IN_ALL = 300


def whole_page(page: Observation, part: int = 1) -> str:
    return page_in_words(page, part, lines=outline_of(page))


def page_of(trial: Trial) -> Observation:
    """A write that was held stays pending however long one waits, so the page is not called busy."""
    return replace(trial.page, busy=False) if trial.last.unconfirmed else trial.page


def page_since(known: Observation | None, page: Observation) -> str:
    """By its changes, unless they are too many for one reply."""
    if known is None:
        return whole_page(page)
    lines = changes_between(known, page)
    heading = [line for line in heading_of(page).split("\n") if line not in heading_of(known).split("\n")]
    if _is_covered(page) and not _is_covered(known):
        heading.append("A dialog covers the page.")
    changes = "\n".join([*heading, *(lines or ["The page is as last shown."])])
    return changes if len(changes) <= PART_SIZE else whole_page(page)


def _is_covered(page: Observation) -> bool:
    return 2 * sum("covered" in element.states for element in page.elements) > len(page.elements)


def steps_of(trial: Trial, known: int = 0) -> Iterator[str]:
    """Of those after the first `known`, the ones that did more than change the page, or took another control."""
    for number, (state, asked) in enumerate(zip(trial.states, trial.asked_for, strict=True), 1):
        effects = [*writes_of(state), *_other_effects(state)] if number > known else []
        if effects or (number > known and not _is_as_asked(state, asked)):
            yield f"{number}. {_step(state)}"
            yield from (f"  {line}" for line in effects)


def _is_as_asked(state: State, asked: Step | None) -> bool:
    if asked is None or state.previous is None or state.action is None:
        return False
    page, name = state.previous.observation, asked.target or ""
    return not name or asked.action == "select" or name in ids_of(page) or is_called(page, state.action.target, name)


def _step(state: State) -> str:
    assert state.action is not None
    action, element = state.action, state.acted_on
    words: list[str] = [action.kind]
    if action.value is not None:
        words.append(quoted(cut_to(as_typed(action.value), _LONGEST_TYPED)))
    if element:
        words += ["in"] if action.value is not None else []
        words.append(quoted(element.label[:_LONGEST_LABEL]))
    if element and element.context not in ("", element.label):
        words.append(f"({quoted(element.context[:_LONGEST_LABEL])})")
    return " ".join(words)


def writes_of(state: State) -> Iterator[str]:
    """A page's saving of its state with no change is left out."""
    assert state.effect is not None
    writes = without_keystrokes(state.effect.writes, [change.after for change in state.effect.controls])
    for write in _merged([one for one in writes if not one.is_idle]):
        (outcome, _), *details = lines_of(write)
        yield f"{outcome} {_request(write, state.observation)}"
        for record, changes in groupby(filterfalse(_is_a_stamp, write.changes or ()), lambda change: change.record):
            told = "; ".join(map(_change, changes))
            yield f"{quoted(record)}: {told}" if record else told
        fields = [text for kind, text in details if kind == "field"]
        if write.changes is not None:
            filled = (cut_to(text, _LONGEST_UNCHANGED) for text in fields if not text.endswith(" = "))
            if unchanged := cut_to("; ".join(filled), _LONGEST_UNCHANGED_IN_ALL):
                yield f"beside that {quoted(unchanged)}"
        elif fields:
            yield f"with {quoted('; '.join(fields))}"
        if write.cut and (write.changes is None or len(write.changes) >= MOST_CHANGES):
            yield "(and more, which is not shown)"


def _merged(writes: Sequence[Write]) -> list[Write]:
    """A field that is saved at each key is told by its first value and its last."""
    merged: list[Write] = []
    for write in writes:
        old = list(filterfalse(_is_a_stamp, merged[-1].known_changes or ())) if merged else []
        new = list(filterfalse(_is_a_stamp, write.known_changes or ()))
        if old and len(old) == len(new) and str(write) == str(merged[-1]) and all(map(_goes_on, old, new)):
            changes = tuple(one._replace(after=other.after) for one, other in zip(old, new, strict=True))
            merged[-1] = replace(merged[-1], changes=changes)
        else:
            merged.append(write)
    return merged


def _goes_on(one: Change, other: Change) -> bool:
    """A record whose name is being typed goes by that name."""
    is_of_one_field = one.kind == other.kind == "set" and one.path == other.path and one.after == other.before
    return is_of_one_field and (other.record == one.record or (one.record, other.record) == (one.before, one.after))


def _is_a_stamp(change: Change) -> bool:
    """The time of the change itself."""
    return (
        change.kind == "set"
        and bool(_OF_THE_CHANGE.search(change.path))
        and are_time_stamps(change.before, change.after)
    )


def _change(change: Change) -> str:
    if change.kind == "set":
        return f"{quoted(change.path)} {quoted(change.before)} to {quoted(change.after)}"
    return f"{quoted(change.path)} {change.kind} {quoted(change.content or change.before or change.after)}"


def _other_effects(state: State) -> Iterator[str]:
    assert state.effect is not None and state.previous is not None and state.action is not None
    effect = state.effect
    yield from (f"said {quoted(text)}" for text in effect.said)
    if effect.reordered:
        yield "reordered the page"
    yield from remarks_on(state)
    is_idle = not (effect.lines() or effect.reordered) and state.action.kind in ("click", "double_click", "press")
    if is_idle and not changes_between(state.previous.observation, state.observation):
        yield "nothing changed"


def table_of(records: Sequence[Record]) -> Iterator[str]:
    """What all of them send is told once. If none writes, only those that failed are listed."""
    sent = [[line for state in record.trial.states for line in writes_of(state)] for record in records]
    ready = [lines for record, lines in zip(records, sent, strict=True) if lines and not record.trial.problem]
    shared = [line for line in ready[0] if all(line in other for other in ready)] if len(ready) > 1 else []
    if shared:
        yield f"Each that writes: {'; '.join(dict.fromkeys(shared))}"
    for number, (record, lines) in enumerate(zip(records, sent, strict=True), 1):
        own = "; ".join(line for line in lines if line not in shared)
        if record.trial.problem:
            yield f"{number}. {name_of(record.values)}: LEFT OUT, since {record.trial.problem}"
        elif ready:
            yield f"{number}. {name_of(record.values)}: {own or ('just that' if lines else 'no write')}"


def name_of(values: Values) -> str:
    return quoted(cut_to(", ".join(values.values()), 80))


def sent_by(trials: Sequence[Trial]) -> Iterator[str]:
    """Each live write has been compared with the fork's, so only its address and its answer are news."""
    requests = Counter[str]()
    for state in (state for trial in trials for state in trial.states):
        for write in (one for one in (*state.observation.writes, *state.observation.stored) if not one.is_idle):
            status = f", with status {write.status}" if write.refused else ""
            request = _request(replace(write, url=shape_of(write.url)) if len(trials) > 1 else write, state.observation)
            requests[f"{lines_of(write)[0][0]} {request}{status}"] += 1
    yield from (f"{request} ({count} times)" if count > 1 else request for request, count in requests.items())
    said = dict.fromkeys(text for trial in trials for state in trial.states for text in state.observation.notices)
    yield from (f"said {quoted(text)}" for text in list(said)[-_MOST_MESSAGES:])


def _request(write: Write, page: Observation) -> str:
    home = "/".join(page.url.split("/")[:3])
    path = write.url.removeprefix(home) if write.url.startswith(f"{home}/") else write.url
    return quoted(f"{write.method} {path}")


def progress_of(records: Sequence[Record], done: Sequence[Trial]) -> str:
    finished = sum(not one.problem for one in done)
    text = f"{finished} of {len(records)} records are done."
    idle = [name_of(record.values) for record, one in zip(records[:finished], done, strict=False) if not one.writes]
    if idle and len(idle) < finished:
        text += f" Nothing was sent for {', '.join(idle)}."
    if finished == len(records):
        return text
    text += f" It stopped at {name_of(records[finished].values)}"
    if finished < len(done):
        text += f", since {done[-1].problem}"
        if any(write.may_have_landed for write in done[-1].writes):
            text += ". That record's write was sent, so look before you send it again"
    return f"{text}. None after it was begun."
