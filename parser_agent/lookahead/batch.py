"""The same steps for many records: each is tried in a fork, and then all are committed on one approval."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from parser_agent.action_space.exact import is_called
from parser_agent.action_space.steps import Step
from parser_agent.core.action import Action
from parser_agent.core.errors import InputError, ParserAgentError
from parser_agent.core.observation import Observation
from parser_agent.core.plan import Plan
from parser_agent.dom_encoder.page_text import ids_of
from parser_agent.flows.model import StepFailed
from parser_agent.flows.variables import VARIABLE, fill, harmless, named_by
from parser_agent.lookahead.page import Lookahead, Wanted
from parser_agent.lookahead.trial import Trial, reply_at, why_unsent
from parser_agent.lookahead.way_back import way_to
from parser_agent.runner.refusals import problem_of
from parser_agent.runner.replies import ReplyReader, refusal_in

Values = Mapping[str, str]
_MOST_RECORDS = 200


class Record(NamedTuple):
    values: Values
    way_back: Trial
    """From where the record before it has ended to the page where each begins."""
    trial: Trial
    whole: Trial
    """All that its fork took, from the live page on."""
    only_looks: bool
    templates: tuple[tuple[Step, Step], ...]
    """Each of its steps, with the one that it was filled in from."""


@dataclass(frozen=True)
class Batch:
    opening: Trial
    """The steps that are taken once, before the first record."""
    records: tuple[Record, ...]

    @property
    def ready(self) -> list[Record]:
        """Those that are committed: a fork took them to their end, and they were not only to look."""
        return [record for record in self.records if not record.trial.problem and not record.only_looks]


def attempt_each(
    page: Lookahead, steps: Sequence[Step], given: Sequence[Mapping[str, Any]], after: Trial | None, to_look: bool
) -> Batch:
    """Each record begins on the same page. Where a fork can go on past its writes, the next one sees them.

    With `to_look`, one that writes nothing leaves no trace for the next.
    """
    records = [{name: _as_text(name, value) for name, value in one.items()} for one in given]
    _require_usable(steps, records)
    opening = page.attempt(after=after)
    tried: list[Record] = []
    last: Trial | None = None
    for values in records:
        own = [_filled(step, values) for step in steps]
        base = opening if last is None else _back_at_the_start(page, opening, last, own[0])
        end = base if base.problem else _attempt_one(page, base, steps, own)
        known = 0 if last is None or last.page.awaits_reply else len(last.states)
        way_back = base.since(len(opening.states) if last is None else known)
        trial = end.since(len(base.states))
        only_looks = to_look and all(write.is_idle for write in trial.writes)
        tried.append(Record(values, way_back, trial, end, only_looks, tuple(zip(own, steps, strict=True))))
        last = last if end.problem or only_looks else end
    return Batch(opening, tuple(tried))


def _as_text(name: str, value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise InputError(f"a record's values are texts or numbers, and its {name} is {value!r}")
    return str(value)


def _require_usable(steps: Sequence[Step], records: Sequence[Values]) -> None:
    if not 1 <= len(records) <= _MOST_RECORDS:
        raise InputError(f"`each` takes from 1 to {_MOST_RECORDS} records, and not {len(records)}")
    if not any(VARIABLE.search(text or "") for step in steps for text in step.model_dump().values()):
        names = ", ".join(f"${{{name}}}" for name in records[0])
        raise InputError(f"the steps would be the same for each record: put {names} into a target, row or value")
    for number, values in enumerate(records, 1):
        try:
            for step in steps:
                _filled(step, values)
        except StepFailed as error:
            raise InputError(f"in record {number}, {error}") from error


def _filled(step: Step, values: Values) -> Step:
    names = {key: text for key in ("target", "row", "to") if (text := getattr(step, key))}
    for text in names.values():
        named_by(text, values)
    filled = {key: fill(text, values) for key, text in names.items()}
    if step.value is not None:
        filled["value"] = fill(step.value, values, harmless)
    if step.replacing is not None:
        filled["replacing"] = fill(step.replacing, values)
    return step.model_copy(update=filled)


def _attempt_one(page: Lookahead, base: Trial, templates: Sequence[Step], steps: Sequence[Step]) -> Trial:
    trial = base
    for number, (template, step) in enumerate(zip(templates, steps, strict=True), 1):
        before, trial = trial, page.attempt(step, after=trial)
        if trial.problem:
            return replace(trial, problem=f"step {number} was not taken: {trial.problem.partition(': ')[2]}")
        if why := why_unsent(trial.last):
            return replace(trial, problem=why)
        target = trial.actions[len(before.states)].target
        # "Washer" must not pick "Spring washer".
        is_by_a_value = step.target and step.target != template.target and step.target not in ids_of(before.page)
        if is_by_a_value and target and not is_called(before.page, target, step.target or ""):
            return replace(before, problem=f"no control is called {step.target!r} in whole: the nearest is {target}")
    if any(element.form == "dialog" for element in trial.page.elements):
        return replace(trial, problem='it ends at a dialog of the browser: add a click on "OK"')
    return trial


def _back_at_the_start(page: Lookahead, opening: Trial, last: Trial, first_step: Step) -> Trial:
    """Past a write that the fork could not see answered, the way back is tried from the live page."""
    origin = Trial(opening.start, ()) if last.page.awaits_reply else last
    if first_step.action == "goto" or (origin is last and _is_the_same_place(last.page, opening.page)):
        return origin
    if (way := way_to(opening.last)) is None:
        return replace(origin, problem="only a write leads back to the page where it begins: begin with a `goto`")
    steps: list[Wanted] = [Action("goto", value=way.url), *(step.action for step in way.steps if step.action)]
    back = page.attempt(*steps, after=origin)
    if not back.problem and not _is_the_same_place(back.page, opening.page):
        return replace(back, problem="the page where it begins was not reached again: begin with a `goto`")
    return back


def _is_the_same_place(one: Observation, other: Observation) -> bool:
    """A list may have gained or lost records, and a heading may count them."""

    def place(page: Observation) -> object:
        headings = ["".join(filter(str.isalpha, heading)) for heading in page.headings[:1]]
        return page.url, headings, any("dialog" in element.states for element in page.elements)

    def is_covered(page: Observation) -> bool:
        return 2 * sum("covered" in element.states for element in page.elements) > len(page.elements)

    return place(one) == place(other) and is_covered(one) == is_covered(other)


def commit_each(page: Lookahead, batch: Batch, approved: bool, report: Callable[[Trial], None]) -> None:
    """`report` is given each record's live steps. The first with a problem is the last."""
    replies, records = ReplyReader(), batch.ready
    for record in records:
        for before, action in zip((record.trial.start, *record.trial.states), record.trial.actions, strict=False):
            replies.prepare(before.observation, action)
    for record in records:
        before_it = batch.opening if record is records[0] else record.way_back
        try:
            done = _taken(page, before_it, approved, replies)
            done = replace(done, states=()) if done.problem else _taken(page, record.trial, approved, replies)
        except ParserAgentError as error:
            done = Trial(record.trial.start, (), str(error))
        report(done)
        if done.problem:
            return


def _taken(page: Lookahead, trial: Trial, approved: bool, replies: ReplyReader) -> Trial:
    """The records before it have changed the page, so a step is bound by its control and its writes alone.

    What is saved in the browser cannot be held, so such a step is bound to its page too.
    """
    if not trial.states:
        return trial
    steps = [step if step.stored else replace(step, before=None) for step in trial.plan.steps]
    done = page.apply(Plan(tuple(steps)), approved)
    return replace(done, problem=done.problem or _unmet(trial, done, replies))


def _unmet(trial: Trial, done: Trial, replies: ReplyReader) -> str | None:
    """Nobody reads the pages between two records, so the site's answers are read here."""
    for number, (tried, live) in enumerate(zip(trial.states, done.states, strict=True), 1):
        assert live.previous and live.action
        # A GET may only have looked like a write, and the page has its answer by the second record.
        if (
            any(write.method != "GET" and not write.is_idle for write in tried.observation.writes)
            and not live.observation.wrote
        ):
            return f"step {number} did not send what it had in the fork"
        answered = replies.read(live.previous.observation, live.action, live.observation)
        if answered.stored_nothing:
            return f"after step {number}, the form came back with no word of being saved"
        if problem := problem_of(answered) or refusal_in(reply_at(live)):
            return f"after step {number}, {problem}"
    return None
