"""Commits as a flow: their steps, with inputs in place of the values given, and a check of each write."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote, urljoin

from parser_agent.action_space import dropdowns
from parser_agent.action_space.exact import is_called
from parser_agent.action_space.records import is_in_the_row
from parser_agent.action_space.steps import Step
from parser_agent.core.action import Action, as_typed, secret_in
from parser_agent.core.errors import InputError
from parser_agent.core.observation import Observation, typed_passwords
from parser_agent.core.state import State
from parser_agent.core.task import Task
from parser_agent.dom_encoder.outline import is_a_dropdown
from parser_agent.dom_encoder.page_text import ids_of
from parser_agent.envs.page_signs import is_logged_out
from parser_agent.flows.effects import Inputs, conditions_of
from parser_agent.flows.exact import FORMS, step_for
from parser_agent.flows.model import StepFailed
from parser_agent.flows.parse import parse_flow
from parser_agent.flows.variables import VARIABLE
from parser_agent.flows.writing import as_yaml
from parser_agent.lookahead.trial import Trial, reply_at
from parser_agent.lookahead.way_back import way_to

Written = dict[str, Any]
_SHORTEST_NAME = 4
"""A shorter value, or a number, may stand in two steps by chance."""


@dataclass(frozen=True)
class Commit:
    """What a trial did on the live page. Of a batch, one record stands for all."""

    site: Task
    parts: tuple[Trial, ...]
    login: bytes | None
    """The page's cookies and storage just after it, if they may hold a login."""
    values: Inputs = field(default_factory=dict)
    templates: Sequence[tuple[Step, Step]] = ()
    """Each step of that record, with the one that it was filled in from."""


@dataclass(frozen=True)
class _Move:
    """One step of a flow."""

    page: Observation
    action: Action
    states: tuple[State, ...]
    asked: Step | None = None


def logs_in(commits: Sequence[Commit]) -> bool:
    moves = (move for commit in commits for part in commit.parts for move in _moves(part))
    return any(typed_passwords(move.page, move.action) and is_logged_out(move.page) for move in moves)


def flow_of(commits: Sequence[Commit], inputs: Inputs, login: Path | None) -> str:
    """No input has a default, so that a forgotten one does not repeat this very write."""
    places = list(_places(commits))
    writer = _Writer(commits, inputs, [move for _, moves in places for move in moves])
    steps: list[Written] = []
    for url, moves in places:
        steps.append({"browse": writer.address(url)})
        steps += (step for move in moves for step in writer.steps_of(move))
    used = list(dict.fromkeys(VARIABLE.findall(as_yaml([step for step in steps if "verify" not in step]))))
    if unused := [name for name in inputs if name not in used]:
        raise InputError(f"no step has all of {inputs[unused[0]]!r}, so the input {unused[0]} would change nothing")
    flow = {"inputs": used, **_site(commits[0].site, login)}
    examples = [f"# {name}: as in {value!r}\n" for name, value in writer.examples.items() if name in used]
    source = "".join(examples) + as_yaml({key: value for key, value in flow.items() if value} | {"steps": steps})
    parse_flow(source, "the flow")
    return source


def _places(commits: Sequence[Commit]) -> Iterator[tuple[str, list[_Move]]]:
    """A commit that does not go on from the one before begins at an address."""
    runs: list[list[Commit]] = []
    for commit in commits:
        if runs and _goes_on(runs[-1][-1], commit):
            runs[-1].append(commit)
        else:
            runs.append([commit])
    for run in runs:
        site, parts = run[0].site, [part for commit in run for part in commit.parts]
        moves = [move for part in parts for move in _moves(part)]
        if moves[0].action.kind == "goto" and site.has_server:
            yield site.url, moves
            continue
        if (way := way_to(parts[0].start, site.has_server)) is None:
            raise InputError("these steps begin on a page that an earlier commit's write led to: keep that one too")
        lead = _moves(Trial(way.steps[0].previous or parts[0].start, tuple(way.steps))) if way.steps else []
        local = site.local_page()
        yield f"{local[0]}{local[1]}" if local else way.url, [*lead, *moves]


def _goes_on(earlier: Commit, later: Commit) -> bool:
    end, start = earlier.parts[-1].last, later.parts[0].start
    return not earlier.values and earlier.site is later.site and end.history == start.history


def _moves(trial: Trial) -> list[_Move]:
    """The clicks that pick from a list which the page draws are one `select`."""
    moves: list[_Move] = []
    for state, asked in zip(trial.states, trial.asked_for, strict=True):
        assert state.previous is not None and state.action is not None
        move, last = _Move(state.previous.observation, state.action, (state,), asked), moves[-1] if moves else None
        if last and asked is not None and asked is last.asked and last.action.kind == "select":
            moves[-1] = replace(last, states=(*last.states, state))
        elif last and (option := _option_picked(last, move)):
            moves[-1] = _Move(last.page, Action("select", last.action.target, option), (*last.states, state), asked)
        elif asked and asked.action == "select" and state.action.kind == "click":
            moves.append(replace(move, action=Action("select", state.action.target, asked.value)))
        else:
            moves.append(move)
    return moves


def _option_picked(opening: _Move, move: _Move) -> str | None:
    dropdown, option = opening.page.element(opening.action.target), move.page.element(move.action.target)
    if not (dropdown and option and is_a_dropdown(dropdown) and opening.action.kind == move.action.kind == "click"):
        return None
    if opening.asked and opening.asked.row:
        return None  # which record it is must not get lost
    found = dropdowns.options_named(opening.page, move.page, option.name)
    return option.name if found == [move.page.find(move.action.target)] else None


class _Writer:
    """A batch's variables stay where they were written. An input of `keep` is found by its value."""

    def __init__(self, commits: Sequence[Commit], inputs: Inputs, moves: Sequence[_Move]) -> None:
        self._site, self._inputs, self._moves = commits[0].site, inputs, moves
        self._templates = {id(step): template for commit in commits for step, template in commit.templates}
        self._entered = {as_typed(move.action.value or "") for move in moves if move.action.kind != "goto"}
        typed = (text for move in moves for text in typed_passwords(move.page, move.action) if not secret_in(text))
        self._passwords = list(dict.fromkeys(typed))
        values = {name: value for commit in commits for name, value in commit.values.items()} | dict(inputs)
        self.examples = {name: value for name, value in values.items() if value not in self._passwords}
        for name, value in inputs.items():
            if not value.strip():
                raise InputError(f"the input {name} is empty: give the value that it had in these steps")
            if twins := [other for other in inputs if other != name and inputs[other] == value]:
                raise InputError(f"the inputs {name} and {twins[0]} had the same value, so no step tells them apart")

    def steps_of(self, move: _Move) -> Iterator[Written]:
        yield self._step(move)
        # A script's GET on the way may only have looked like a write, and a cache may answer it next time.
        is_last = move is self._moves[-1]
        for state in reversed(move.states):
            page = state.observation
            is_a_fetch = all(request.method == "GET" and not request.navigation for request in page.requests)
            if state.effect and not all(write.is_idle for write in page.writes) and (is_last or not is_a_fetch):
                yield {"verify": conditions_of(state.effect, page, reply_at(state), self._checked())}
                return

    def _checked(self) -> Inputs:
        """A field that holds a value of two inputs cannot be put down to one."""
        values = list(self.examples.values())
        return {name: value for name, value in self.examples.items() if value.strip() and values.count(value) == 1}

    def _step(self, move: _Move) -> Written:
        asked, template = move.asked, self._variables_of(move)
        if move.action.kind == "goto":
            address = urljoin(move.page.url, move.action.value).removeprefix(_home_of(move.page.url))
            return {"goto": template.get("value") or self.address(address)}
        if asked and "target" in template and asked.target in ids_of(move.page):
            raise InputError("these records were named by their ids, which do not last: name them by a label or a row")
        name = asked.target if asked and ("target" in template or self._lasts(move, asked.target)) else None
        name = next((value for value in self._inputs.values() if self._lasts(move, value)), name)
        row = asked.row if asked and "row" in template else self._row_of(move, name)
        try:
            step = step_for(move.action, move.page, row, name)
        except StepFailed as error:
            raise InputError(str(error)) from error
        kind = next(iter(step))
        form = FORMS[kind]
        for key, written in (("target", kind if form.main == "target" else form.target), ("row", "row"), ("to", "to")):
            if written in step:
                step[written] = template.get(key) or self._name(step[written])
        if form.main == "value":
            step |= self._values_of(move, kind, template)
        return step

    def _variables_of(self, move: _Move) -> dict[str, str]:
        """The parts of a batch's step that hold one. A clicked option is the value of its `select`."""
        template = self._templates.get(id(move.asked))
        parts = (
            {key: text for key, text in template.model_dump().items() if VARIABLE.search(text or "")}
            if template
            else {}
        )
        if template and template.action != move.action.kind:
            return {"value": parts["target"]} if "target" in parts else {}
        return parts

    def _values_of(self, move: _Move, kind: str, template: dict[str, str]) -> Written:
        value = as_typed(move.action.value or "")
        if move.asked and move.asked.replacing is not None:
            new, old = as_typed(move.asked.value or ""), move.asked.replacing
            return {
                kind: template.get("value") or self._text(new),
                "replacing": template.get("replacing") or self._text(old),
            }
        if "value" in template or secret_in(value):
            return {kind: template.get("value", value)}
        if typed_passwords(move.page, move.action):
            number = self._passwords.index(move.action.value or "") + 1
            named = (name for name, own in self._inputs.items() if own == value)
            return {kind: f"${{{next(named, 'password' if number == 1 else f'password_{number}')}}}"}
        if kind == "upload" and value in self._site.files:
            return {kind: str(self._site.path(value))}
        return {kind: self._text(value)}

    def _lasts(self, move: _Move, name: str | None) -> bool:
        """Whether that names the control. A list that the page draws is labelled with its present choice."""
        if not name or (element := move.page.element(move.action.target)) is None:
            return False
        is_its_choice = move.action.kind == "select" and element.tag != "select" and name == element.name
        return not is_its_choice and is_called(move.page, move.action.target, name)

    def _row_of(self, move: _Move, name: str | None) -> str | None:
        """An input that names the control's record. One that was put into a field must also tell it from the others."""
        asked = move.asked.row if move.asked else None
        element = move.page.element(move.action.target)
        if element is None or asked or name in self._inputs.values():
            return asked
        rivals = [one for one in move.page.elements if one.role == element.role and one is not element]
        rivals = [one for one in rivals if one.label == element.label or move.action.kind == "select"]
        own = [value for value in self._inputs.values() if is_in_the_row(element, value) and value != element.label]
        alone = [value for value in own if not any(is_in_the_row(other, value) for other in rivals)]
        return next(iter([value for value in alone if value not in self._entered] or (alone if rivals else [])), None)

    def _name(self, text: str) -> str:
        """Only in whole, and not for a short value that was also put into a field: it would pick another record."""
        for name, value in self._inputs.items():
            if text in (value, quote(value, safe="")) and value not in self._passwords:
                if value in self._entered and (len(value) < _SHORTEST_NAME or value.isdecimal()):
                    raise InputError(
                        f"{value!r} was both entered and the name of a record or an address, so ${{{name}}} could be "
                        "either: keep a commit in which they differ"
                    )
                return f"${{{name}}}"
        return text

    def _text(self, text: str) -> str:
        names = {value: name for name, value in self._inputs.items() if value not in self._passwords}
        within = [value for value in names if value == text or len(value) >= _SHORTEST_NAME]
        if not within:
            return text
        pattern = "|".join(map(re.escape, sorted(within, key=len, reverse=True)))
        return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", lambda found: f"${{{names[found[0]]}}}", text)

    def address(self, url: str) -> str:
        """An input stands for a whole folder or value, and never in the host."""
        home = _home_of(url) if "://" in url else ""
        return home + "".join(map(self._name, re.split(r"([/?&=#])", url.removeprefix(home))))


def _home_of(url: str) -> str:
    return "/".join(url.split("/")[:3])


def _site(site: Task, login: Path | None) -> Written:
    """With whole paths, so that the flow can be copied anywhere."""
    given = site.storage_state and site.path(site.storage_state)
    lists = {key: list(getattr(site, key)) for key in ("allow_origins", "reads", "deny")}
    return {
        "storage_state": str(login or given or ""),
        "files": [str(site.path(name)) for name in site.files],
        **lists,
        "ignore_https_errors": site.ignore_https_errors,
    }
