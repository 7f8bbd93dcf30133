"""Commits as a flow: their steps, with inputs in place of the values given, and a check of each write."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote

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
from parser_agent.envs.page_signs import is_logged_out
from parser_agent.flows.effects import Inputs, conditions_of
from parser_agent.flows.exact import FORMS, step_for
from parser_agent.flows.model import StepFailed
from parser_agent.flows.parse import parse_flow
from parser_agent.flows.variables import VARIABLE
from parser_agent.flows.writing import as_yaml
from parser_agent.lookahead.trial import Trial
from parser_agent.lookahead.way_back import way_to

Written = dict[str, Any]


@dataclass(frozen=True)
class Commit:
    """What a trial did on the live page."""

    site: Task
    parts: tuple[Trial, ...]
    inputs: Inputs
    """Of a batch: those of the record whose steps are kept."""


@dataclass(frozen=True)
class _Move:
    """One step of a flow."""

    page: Observation
    action: Action
    states: tuple[State, ...]
    asked: Step | None = None


def flow_of(commits: Sequence[Commit], inputs: Inputs, login: Path | None) -> str:
    """`login` is the file that the session's login is kept in, if it has one."""
    inputs = {name: value for commit in commits for name, value in commit.inputs.items()} | dict(inputs)
    places = list(_places(commits))
    moves = [move for _, own in places for move in own]
    passwords = [text for move in moves for text in typed_passwords(move.page, move.action) if not secret_in(text)]
    for number, password in enumerate(dict.fromkeys(passwords), 1):
        if password not in inputs.values():
            inputs["password" if number == 1 else f"password_{number}"] = password
    _require_usable(inputs)
    steps: list[Written] = []
    for url, own in places:
        steps.append({"browse": _in_an_address(url, inputs)})
        steps += (written for move in own for written in _written(move, inputs, moves, commits[0].site))
    used = set(VARIABLE.findall(as_yaml(steps)))
    if unused := [name for name in inputs if name not in used and not any(name in one.inputs for one in commits)]:
        raise InputError(f"no step has {inputs[unused[0]]!r}, so the input {unused[0]} would change nothing")
    logs_in = any(typed_passwords(move.page, move.action) and is_logged_out(move.page) for move in moves)
    # No default: a forgotten input must not repeat this very write, and a password is not written down.
    flow = {"inputs": [name for name in inputs if name in used], **_site(commits[0].site, None if logs_in else login)}
    examples = [f"# {name}: as in {value!r}\n" for name, value in inputs.items() if value not in passwords]
    source = "".join(examples) + as_yaml({key: value for key, value in flow.items() if value} | {"steps": steps})
    parse_flow(source, "the flow")
    return source


def _require_usable(inputs: Inputs) -> None:
    for name, value in inputs.items():
        if not value.strip():
            raise InputError(f"the input {name} is empty: give the value that it had in these steps")
        if twins := [other for other in inputs if other != name and inputs[other] == value]:
            raise InputError(f"the inputs {name} and {twins[0]} had the same value, so no step can tell them apart")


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
            yield moves[0].states[0].observation.url, moves[1:]
            continue
        if (way := way_to(parts[0].start, site.has_server)) is None:
            raise InputError("these steps begin on a page that an earlier commit's write led to: keep that one too")
        lead = Trial(way.steps[0].previous or parts[0].start, tuple(way.steps)) if way.steps else None
        local = site.local_page()
        yield f"{local[0]}{local[1]}" if local else way.url, [*(_moves(lead) if lead else ()), *moves]


def _goes_on(earlier: Commit, later: Commit) -> bool:
    end, start = earlier.parts[-1].last, later.parts[0].start
    return not earlier.inputs and earlier.site is later.site and end.history == start.history


def _moves(trial: Trial) -> list[_Move]:
    """The clicks that pick from a list which the page draws are one `select`."""
    moves: list[_Move] = []
    for state, asked in zip(trial.states, trial.asked_for, strict=True):
        assert state.previous is not None and state.action is not None
        move, last = _Move(state.previous.observation, state.action, (state,), asked), moves[-1] if moves else None
        if last and asked is not None and asked is last.asked:
            moves[-1] = replace(last, states=(*last.states, state))
        elif last and (option := _option_picked(last, move)):
            moves[-1] = _Move(last.page, Action("select", last.action.target, option), (*last.states, state))
        elif asked and asked.action == "select" and state.action.kind == "click":
            moves.append(replace(move, action=Action("select", state.action.target, asked.value)))
        else:
            moves.append(move)
    return moves


def _option_picked(opening: _Move, move: _Move) -> str | None:
    dropdown, option = opening.page.element(opening.action.target), move.page.element(move.action.target)
    if not (dropdown and option and is_a_dropdown(dropdown) and opening.action.kind == move.action.kind == "click"):
        return None
    found = dropdowns.options_named(opening.page, move.page, option.name)
    return option.name if found == [move.page.find(move.action.target)] else None


def _written(move: _Move, inputs: Inputs, all_moves: Sequence[_Move], site: Task) -> Iterator[Written]:
    name = next((value for value in inputs.values() if _names_it(move, value)), None)
    name = name or (move.asked.target if move.asked and _names_it(move, move.asked.target or "") else None)
    row = None if name in inputs.values() else _row_of(move, inputs, all_moves)
    try:
        step = step_for(move.action, move.page, row, name)
    except StepFailed as error:
        raise InputError(str(error)) from error
    kind = next(iter(step))
    if move.asked and move.asked.replacing is not None:
        step |= {kind: as_typed(move.asked.value or ""), "replacing": move.asked.replacing}
    if kind == "upload" and step[kind] in site.files:
        step[kind] = str(site.path(step[kind]))
    if kind == "goto":
        step[kind] = move.states[0].observation.url.removeprefix("/".join(move.page.url.split("/")[:3]))
        yield {kind: _in_an_address(step[kind], inputs)}
    else:
        texts = (kind, "replacing") if FORMS[kind].main == "value" else ()
        yield {
            key: _in_a_text(text, inputs) if key in texts else _in_a_name(text, inputs) for key, text in step.items()
        }
    for state in reversed(move.states):
        is_idle = all(write.is_idle for write in state.observation.writes)
        # A script's GET on the way may only have looked like a write, and a cache may answer it next time.
        is_idle |= move is not all_moves[-1] and all(
            request.method == "GET" and not request.navigation for request in state.observation.requests
        )
        if state.effect and not is_idle and (conditions := conditions_of(state.effect, state.observation, inputs)):
            yield {"verify": conditions}
            return


def _names_it(move: _Move, name: str) -> bool:
    """A list that the page draws is called by its present choice, which is no name for it."""
    element = move.page.element(move.action.target)
    is_its_choice = element is not None and move.action.kind == "select" and name == element.name != ""
    is_drawn = element is not None and element.tag != "select"
    return not (is_its_choice and is_drawn) and is_called(move.page, move.action.target, name)


def _row_of(move: _Move, inputs: Inputs, all_moves: Sequence[_Move]) -> str | None:
    """An input that names the control's record. One that was put into a field must also tell it from the others."""
    if (element := move.page.element(move.action.target)) is None:
        return None
    entered = {one.action.value for one in all_moves}
    rivals = [one for one in move.page.elements if one.role == element.role and one is not element]
    rivals = [one for one in rivals if one.label == element.label or move.action.kind == "select"]
    own = [value for value in inputs.values() if is_in_the_row(element, value) and value != element.label]
    alone = [value for value in own if not any(is_in_the_row(other, value) for other in rivals)]
    named = [value for value in alone if value not in entered] or (alone if rivals else [])
    return next(iter(named), move.asked.row if move.asked else None)


def _in_a_name(text: str, inputs: Inputs) -> str:
    """A value of one short word may stand in a label by chance."""
    whole = next((f"${{{name}}}" for name, value in inputs.items() if value == text), None)
    telling = {name: value for name, value in inputs.items() if not value.isalpha() or len(value) > 3}
    return whole or _in_a_text(text, telling)


def _in_a_text(text: str, inputs: Inputs) -> str:
    names = {value: name for name, value in inputs.items()}
    if not names or secret_in(text):
        return text
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{pattern})(?!\w)", lambda found: f"${{{names[found[0]]}}}", text)


def _in_an_address(url: str, inputs: Inputs) -> str:
    """Only as a whole folder or value, and never in the host."""
    home = "/".join(url.split("/")[:3]) if "://" in url else ""
    names = {spelt: f"${{{name}}}" for name, value in inputs.items() for spelt in (value, quote(value, safe=""))}
    return home + "".join(names.get(piece, piece) for piece in re.split(r"([/?&=#])", url.removeprefix(home)))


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
