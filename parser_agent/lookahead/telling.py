"""Trials, batches and commits in few words, for a model that pays for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from parser_agent.core.action import as_typed
from parser_agent.core.effect import lines_of, without_keystrokes
from parser_agent.core.observation import Change, Observation, Write
from parser_agent.core.state import State
from parser_agent.dom_encoder.outline import outline_of
from parser_agent.dom_encoder.outline_changes import changes_between
from parser_agent.dom_encoder.page_text import PART_SIZE, heading_of, page_in_words, quoted
from parser_agent.lookahead.batch import Record, Values
from parser_agent.lookahead.trial import Trial, remarks_on
from parser_agent.support.text_changes import cut_to

_MOST_CONTROLS = 6
_LONGEST_TYPED = 80
_LONGEST_LABEL = 48
_LONGEST_UNCHANGED = 40
_LONGEST_UNCHANGED_IN_ALL = 400


def whole_page(page: Observation, part: int = 1) -> str:
    return page_in_words(_at_rest(page), part, lines=outline_of(page))


def _at_rest(page: Observation) -> Observation:
    """A write that was held stays pending, however long one waits."""
    return replace(page, busy=False) if page.held else page


def page_since(known: Observation | None, page: Observation) -> str:
    """By its changes, unless it is told as briefly in whole."""
    if known is None:
        return whole_page(page)
    lines, whole = changes_between(known, page), whole_page(page)
    heading = [line for line in heading_of(_at_rest(page)).split("\n") if line not in heading_of(known).split("\n")]
    changes = "\n".join([*heading, "The page's changes:" if lines else "The page shows nothing new.", *lines])
    return changes if len(changes) < min(PART_SIZE, len(whole)) or not lines else whole


def steps_of(trial: Trial, known: int = 0) -> Iterator[str]:
    """The first `known` were told before. What the page shows after them is told apart."""
    for number, state in enumerate(trial.states[known:], known + 1):
        yield f"{number}. {_step(state)}"
        yield from (f"   {line}" for line in (*writes_of(state), *_other_effects(state)))
    if trial.problem:
        yield f"Stopped: {trial.problem}"


def _step(state: State) -> str:
    assert state.action is not None
    action, element = state.action, state.acted_on
    words: list[str] = [action.kind]
    if action.value is not None:
        words.append(quoted(cut_to(as_typed(action.value), _LONGEST_TYPED)) + " in" * bool(element))
    if element:
        words.append(quoted(element.label[:_LONGEST_LABEL]))
    if element and element.context not in ("", element.label):
        words.append(f"({quoted(element.context[:_LONGEST_LABEL])})")
    if action.to:
        words.append(f"to {quoted(action.to.name[:_LONGEST_LABEL])}")
    return " ".join(words)


def writes_of(state: State) -> Iterator[str]:
    assert state.effect is not None
    for write in without_keystrokes(state.effect.writes, [change.after for change in state.effect.controls]):
        (outcome, _), *details = lines_of(write)
        yield f"{outcome}: {_request(write, state.observation)}" + (", with no change" * (write.known_changes == ()))
        yield from map(_change, write.changes or ())
        fields = [text for kind, text in details if kind == "field"]
        if write.changes is not None:
            filled = (cut_to(text, _LONGEST_UNCHANGED) for text in fields if not text.endswith(" = "))
            if unchanged := cut_to("; ".join(filled), _LONGEST_UNCHANGED_IN_ALL):
                yield f"beside that: {quoted(unchanged)}"
        elif fields:
            yield f"fields: {quoted('; '.join(fields))}"
        if write.cut:
            yield "(a part of that write is not shown)"


def _change(change: Change) -> str:
    where = quoted(change.path) + (f" of {quoted(change.record)}" if change.record else "")
    if change.kind == "set":
        return f"set {where}: {_from_to(change.before, change.after)}"
    return f"{change.kind} in {where}: {quoted(change.content or change.before or change.after)}"


def _from_to(before: str, after: str) -> str:
    return f"{quoted(before)} to {quoted(after)}"


def _other_effects(state: State) -> Iterator[str]:
    assert state.effect is not None and state.action is not None
    effect, action, page = state.effect, state.action, state.observation
    yield from (f"said: {quoted(text)}" for text in effect.said)
    # That a field holds what was put into it goes without saying.
    changed = [one for one in effect.controls if one.after != as_typed(action.value or "") or not action.value]
    yield from (f"changed {quoted(one.label)}: {_from_to(one.before, one.after)}" for one in changed[:_MOST_CONTROLS])
    if changed[_MOST_CONTROLS:]:
        yield f"and {len(changed) - _MOST_CONTROLS} more controls changed"
    if effect.reordered:
        yield "reordered the page"
    if effect.address:
        yield f"opened: {quoted(_path(effect.address, state.previous.observation if state.previous else page))}"
    yield from remarks_on(state)
    if not effect.lines() and not effect.reordered and _looks_the_same(state):
        yield "nothing changed"


def _looks_the_same(state: State) -> bool:
    return state.previous is not None and not changes_between(state.previous.observation, state.observation)


def table_of(records: Sequence[Record]) -> Iterator[str]:
    """What all of them send is told once."""
    sent = [[line for state in record.trial.states for line in writes_of(state)] for record in records]
    ready = [lines for record, lines in zip(records, sent, strict=True) if lines and not record.trial.problem]
    shared = [line for line in ready[0] if all(line in other for other in ready)] if len(ready) > 1 else []
    if shared:
        yield f"Each that writes: {'; '.join(shared)}"
    for number, (record, lines) in enumerate(zip(records, sent, strict=True), 1):
        if record.trial.problem:
            outcome = f"LEFT OUT, since {record.trial.problem}"
        else:
            outcome = "; ".join(line for line in lines if line not in shared) or ("that" if lines else "no write")
        yield f"{number}. {name_of(record.values)}: {outcome}"


def name_of(values: Values) -> str:
    return quoted(cut_to(", ".join(values.values()), 80))


def sent_by(trials: Sequence[Trial]) -> Iterator[str]:
    """Each live write has been compared with the fork's, so only its address and its answer are news."""
    states = [state for trial in trials for state in trial.states if state.effect]
    requests = Counter(
        f"{lines_of(write)[0][0]}: {_request(write, state.observation)}" + (f", status {write.status}" * write.refused)
        for state in states
        for write in (state.effect.writes if state.effect else ())
    )
    yield from (f"{request} ({count} times)" if count > 1 else request for request, count in requests.items())
    said = (text for state in states for text in (*state.observation.notices, *state.observation.messages))
    yield from (f"said: {quoted(text)}" for text in list(dict.fromkeys(said))[-_MOST_CONTROLS:])


def _request(write: Write, page: Observation) -> str:
    return quoted(f"{write.method} {_path(write.url, page)}")


def _path(url: str, page: Observation) -> str:
    home = "/".join(page.url.split("/")[:3])
    return url.removeprefix(home) if url.startswith(f"{home}/") else url
