"""Carries out the steps that act or read. Each returns what its `as` is set to."""

import json
import re
import shlex
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from babel import Locale

from parser_agent.action_space import dropdowns
from parser_agent.action_space.description import find, pressing, takes_text
from parser_agent.action_space.records import cells_of, near_ones
from parser_agent.agents.runner import AgentRunner
from parser_agent.core.action import PLACEHOLDER, Action, Target, as_typed, secret_in
from parser_agent.core.errors import EnvError, InputError
from parser_agent.core.observation import PASSWORD_MASK, TOGGLES, Element, Observation, Write, typed_passwords
from parser_agent.core.plan import Plan
from parser_agent.core.result import EpisodeResult
from parser_agent.core.search import Budget
from parser_agent.core.task import Task
from parser_agent.dom_encoder import pager
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.envs.secrets import Secrets
from parser_agent.flows import conditions, exact, extracting, reading
from parser_agent.flows.journal import Journal
from parser_agent.flows.model import Step, StepFailed
from parser_agent.flows.naming import names_wholly, require_whole_names
from parser_agent.flows.places import Places
from parser_agent.flows.quantities import locale_of
from parser_agent.flows.sent import unsent
from parser_agent.flows.surface import Surface
from parser_agent.flows.task_state import DryRunOver, OverBudget, TaskState
from parser_agent.flows.variables import VARIABLE, fill, harmless, look_up, named_by
from parser_agent.flows.workspace import Workspace, can_confine
from parser_agent.runner.replies import refusal_in
from parser_agent.runner.session import Session
from parser_agent.support.words import phrase, spelt_like

_FORK_STEPS_A_GOAL = 120
_FORK_STEPS_ON_A_SITE = 600
"""On a site with a server, the default agent surveys before it searches."""
_WAIT_SECONDS = 30
_COMMAND_SECONDS = 60
_WRITE_IT_OUT = "\nIf one of these plans is right, write its steps in place of the `do`."
Values = dict[str, Any]


@dataclass
class StepRunner:
    state: TaskState
    surface: Surface
    places: Places
    journal: Journal
    workspace: Workspace
    secrets: Secrets
    encoder: Encoder
    make_runner: Callable[..., AgentRunner]
    locale: str | None

    def perform(self, step: Step, values: Values) -> Any:
        if step.kind in exact.FORMS:
            return self._exactly(step, values)
        return getattr(self, f"_{step.kind}")(step.given, values)

    def unmet(self, given: Mapping[str, Any], values: Values) -> str | None:
        filled = {key: fill(text, values) for key, text in given.items() if isinstance(text, str)}
        wanted = {name: fill(text, values) for name, text in given.get("with", {}).items()}
        if "sent" in given and (problem := unsent(filled["sent"], wanted, self._last_writes())):
            return problem
        locales = {key: self._locale_of(given.get(key, "")) for key in ("value", *filled)}
        return conditions.unmet(filled, lambda: self.surface.page, locales)

    def _last_writes(self) -> list[Write]:
        return list(map(Write.from_json, self.state.read().get("sent", ())))

    def _locale_of(self, template: str) -> Locale | None:
        """The flow's, or that of the page that a variable came from. A bare number has a decimal point."""
        if re.fullmatch(r"-?\d+(?:\.\d+)?", template):
            return Locale("en")
        if (variable := VARIABLE.search(template)) is None:
            return locale_of(self.locale or "en")
        tasks, path = self.state.store.read()["tasks"], variable[1].split(".")
        if len(path) > 1 and path[0] in tasks and path[0] != self.state.name:
            task, name = path[:2]
        else:
            task, name = self.state.name, path[0]
        return locale_of(self.locale or tasks[task].get("languages", {}).get(name))

    def _note_language(self, name: str, language: str) -> None:
        with self.state.changing() as task:
            task.setdefault("languages", {})[name] = language

    def _exactly(self, step: Step, values: Values) -> None:
        try:
            action = exact.action_of(step, self.surface.page, values)
        except StepFailed:
            self._look()
            raise
        element = self.surface.page.element(action.target)
        if action.kind == "type":
            self._type(action)
        elif action.kind == "select" and action.target and element and element.tag != "select":
            self._select(action.target, action.value or "")
        else:
            self._act(action)

    def _select(self, dropdown: Target, option: str) -> None:
        try:
            dropdowns.select(self.surface.page, dropdown, option, self._act)
        except InputError as error:
            raise StepFailed(str(error)) from error

    def _browse(self, given: Mapping[str, Any], values: Values) -> None:
        self._allow(f"browse {given['text']}")
        self.places.browse(given["text"], values)
        self._look()
        if self.surface.page.status in (404, 410):
            raise StepFailed(f"{self.surface.page.url} answered with status {self.surface.page.status}")

    def _search(self, given: Mapping[str, Any], values: Values) -> None:
        self._allow(f"search {given['text']}")
        self.places.search(fill(given["text"], values), values)
        self._look()

    def _launch(self, given: Mapping[str, Any], values: Values) -> None:
        command = shlex.join(fill(word, values) for word in given["run"])
        self._allow_work(f"launch {command}", None if self._says_yes else "it starts a program that nothing confines")
        self.surface.open(
            Task(f"desktop:{command}", "Open it.", folder=self.workspace.folder, secrets=tuple(self.secrets.values))
        )
        self._look()

    def _open(self, given: Mapping[str, Any], values: Values) -> None:
        element, target = self._find(given["text"], values)
        if "external" in element.states:
            raise StepFailed(f"{target} leads off the site: allow {element.attrs['href']} with allow_origins")
        self._act(pressing(element, target))

    def _enter(self, given: Mapping[str, Any], values: Values) -> None:
        text = fill(given["text"], values, harmless)
        _require_own_secrets(given["text"], text)
        _, target = self._find(given["into"], values, takes_text)
        self._type(Action("type", target, text))

    def _type(self, action: Action) -> None:
        target, text = action.target, as_typed(action.value or "")
        at, page = self.surface.page.find(target), self._act(action)
        # Typing may change the words around a field, and so its description.
        field = page.element(target)
        if field is None and at is not None and at < len(page.elements) and takes_text(page.elements[at]):
            field = page.elements[at]
        if field is None:
            raise StepFailed(f"{target} is gone, so what was typed cannot be read back")
        typed = self.secrets.values.get(secret_in(action.value) or "", text)
        # A mask may add its own spaces and punctuation.
        masked = phrase(text).strip() and phrase(field.value).replace(" ", "") == phrase(text).replace(" ", "")
        if field.value not in (text, " ".join(text.split()), PASSWORD_MASK * len(typed)) and not (
            masked and len(field.value) >= len(text)
        ):
            raise StepFailed(f"{target} holds {field.value[:80]!r} after {text[:80]!r} was typed")

    def _choose(self, given: Mapping[str, Any], values: Values) -> None:
        option, where = fill(given["option"], values), given.get("in", "")
        must_be_whole = bool(named_by(given["option"], values))

        def offered(element: Element) -> list[str]:
            exact = spelt_like(option, element.options)
            return (
                exact if exact or must_be_whole else [one for one in element.options if phrase(option) in phrase(one)]
            )

        lists = [at for at, element in enumerate(self.surface.page.elements) if offered(element)]
        if not lists:
            element, target = self._find(
                f"{given['option']} {where}".strip(),
                values,
                lambda e: e.role in (*TOGGLES, "option", "tab", "menuitem"),
            )
            chosen = self._act(pressing(element, target)).element(target)
            if chosen and chosen.role in TOGGLES and "checked" not in chosen.states:
                raise StepFailed(f"{target} is not ticked after it was chosen")
            return
        if not where and len(lists) > 1:
            raise StepFailed(f'several lists offer "{option}": say which with `in`')
        page = self.surface.page
        element, target = (
            self._find(where, values, lambda e: bool(e.options))
            if where
            else (page.elements[lists[0]], page.targets[lists[0]])
        )
        if len(labels := offered(element)) != 1:
            raise StepFailed(f'{target} has {len(labels) or "no"} options like "{option}"')
        chosen = self._act(Action("select", target, labels[0])).element(target)
        if chosen and labels[0] not in chosen.value:
            raise StepFailed(f"{target} holds {chosen.value!r} after {labels[0]!r} was chosen")

    def _do(self, given: Mapping[str, Any], values: Values) -> str | None:
        names = named_by(given["text"], values)
        goal = fill(given["text"], values, harmless)
        _require_own_secrets(given["text"], goal)
        self.surface.vet = lambda action: require_whole_names(self.surface.page, action, names, goal)
        try:
            result, plans = self._episode(self.surface.task_with(goal))
        finally:
            self.surface.vet = lambda _: None
        if result.stop_reason in ("env_error", "uncertain_write"):
            raise EnvError(result.detail)
        if result.stop_reason not in ("stopped", "site_ended"):
            failure = OverBudget if result.stop_reason == "token_budget" else StepFailed
            remedy = _WRITE_IT_OUT if plans else ""
            raise failure(f"the agent did not reach the goal: {result.detail or result.stop_reason}{remedy}")
        if "as" in given and result.answer is None:
            raise StepFailed("the agent found no answer: `as` needs a goal that asks a question")
        if "as" in given:
            self._note_language(given["as"], self.surface.language())
        return result.answer

    def _episode(self, task: Task) -> tuple[EpisodeResult, Sequence[Plan]]:
        """With the plans that it left for a person."""
        most = _FORK_STEPS_ON_A_SITE if task.has_server else _FORK_STEPS_A_GOAL
        reserved = {"fork_steps": self.state.reserve("fork_steps", most), "tokens": self.state.reserve("tokens")}
        before = self.journal.costs
        runner = self.make_runner(
            env=self.surface,
            recorder=self.journal,
            approve=self._says_yes or self.surface.approve_plan,
            budget=Budget(**reserved),
            encoder=self.encoder,
        )
        try:
            return runner.run(task), runner.plans
        finally:
            for what, taken in reserved.items():
                self.state.account(what, taken, self.journal.costs[what] - before[what])
            self._pass_on_warnings()

    @property
    def _says_yes(self) -> bool:
        return bool(self.state.store.read()["yes"]) and not self.state.is_a_dry_run

    def _pass_on_warnings(self) -> None:
        for warning in self.surface.warnings():
            self.state.warn(warning)

    def _read(self, given: Mapping[str, Any], values: Values) -> str:
        self._look()
        self._note_language(given["as"], self.surface.language())
        asked = self.encoder.encode(self.surface.page, fill(given["what"], values))
        return reading.read_value(asked, self.surface.tables(), named_by(given["what"], values))

    def _extract(self, given: Mapping[str, Any], values: Values) -> list[reading.Record]:
        self._look()
        first = self.surface.page

        def described(page: Observation, turns: int) -> Target | None:
            found = find(self.encoder.encode(page, fill(given["next"], values)), lambda one: one.operable)
            if found.target is None and page is first and (further := pager.next_page(page)):
                raise StepFailed(f"nothing fits `next: {given['next']}`, though {further} leads to more records")
            return found.target

        fields, title = [fill(field, values) for field in given["fields"]], fill(given.get("from", ""), values)
        pages, further = (
            given.get("pages", "all" if "next" in given else None),
            described if "next" in given else pager.next_page,
        )
        records, language = extracting.extract(self.surface, fields, title, pages, further, self._act)
        self._note_language(given["as"], language)
        return records

    def _verify(self, given: Mapping[str, Any], values: Values) -> None:
        self._look()
        if "sent" in given and self.surface.had_nothing_to_do and all(one.is_idle for one in self._last_writes()):
            return
        if problem := self.unmet(given, values):
            raise StepFailed(problem)
        if "sent" in given:
            # Only here: in a loop's condition, a reply that is misread would send the write again.
            if given.get("read_reply", True) and (refusal := refusal_in(self.surface.reply)):
                raise StepFailed(refusal)
            self.state.set(verified=True)

    def _wait_for(self, given: Mapping[str, Any], values: Values) -> None:
        give_up = time.monotonic() + given.get("seconds", _WAIT_SECONDS)
        while self.unmet(given, values) and time.monotonic() < give_up:
            self.state.tick()
            time.sleep(0.2)
            self.surface.refresh()
        self._verify(given, values)

    def _shell(self, given: Mapping[str, Any], values: Values) -> str:
        command = [fill(word, values) for word in given["run"]]
        for at, (written, word) in enumerate(zip(given["run"], command, strict=True)):
            is_option = word.startswith("-") and not written.startswith("-") and not word[1:2].isdecimal()
            if is_option and "--" not in command[:at]:
                raise StepFailed(f"{word[:40]!r} would be taken for an option: put -- before {written}")
        line = shlex.join(command)
        self._allow_work(line, None if can_confine() else "bubblewrap cannot confine it here")
        return self._work(
            line, lambda: self.workspace.run(command, given.get("seconds", _COMMAND_SECONDS), self.state.tick)
        )

    def _read_file(self, given: Mapping[str, Any], values: Values) -> str:
        text = self.secrets.hide(self.workspace.read(name := fill(given["file"], values)))
        self.journal.look(Observation("work:", name, text=text))
        return text

    def _write_file(self, given: Mapping[str, Any], values: Values) -> None:
        name, whole = fill(given["file"], values), VARIABLE.fullmatch(given["text"])
        as_json = whole and name.endswith(".json") and not isinstance(data := look_up(whole[1], values), str)
        text = json.dumps(data, indent=1, ensure_ascii=False) + "\n" if as_json else fill(given["text"], values)
        self._allow_work(f"write {name}")
        self._work(f"write {name}", lambda: self.workspace.write(name, text, given.get("append", False)) or text)  # type: ignore[func-returns-value]

    def _work(self, operation: str, work: Callable[[], str]) -> str:
        self.state.intend(operation)
        try:
            output = self.secrets.hide(work())
        finally:
            self.state.settle(wrote=True)
        self.journal.look(Observation("work:", operation, text=output))
        return output

    def _allow_work(self, operation: str, reason: str | None = None) -> None:
        if self.state.is_a_dry_run:
            raise DryRunOver(f"a real run would go on with `{operation}`, which was not done")
        self._allow(operation, reason)

    def _allow(self, operation: str, reason: str | None = None) -> None:
        """For what is no action on a page."""
        if armed := self.state.read()["armed"]:
            reason = f'the flow stops before "{armed}"'
        if reason:
            self.state.ask("needs_approval", operation, f"`{operation}` needs approval, because {reason}")

    def _look(self) -> None:
        if self.surface.is_open:
            self.journal.look(self.surface.page, self.surface)
        else:
            self.journal.look(Observation("work:"))

    def _find(
        self, template: str, values: Values, suits: Callable[[Element], bool] = lambda _: True
    ) -> tuple[Element, Target]:
        """A variable in the description names a record, so the control must be that record's."""
        page, names, description = self.surface.page, named_by(template, values), fill(template, values)

        def is_the_record_s(element: Element) -> bool:
            return all(names_wholly(name, description, element) for name in names)

        found = find(self.encoder.encode(page, description), lambda one: suits(one) and is_the_record_s(one))
        if found.target is None or (element := page.element(found.target)) is None:
            self._look()
            if names and not any(map(is_the_record_s, page.elements)):
                near = near_ones(names[0], (cell for one in page.elements for cell in cells_of(one)))
                raise StepFailed(f"this page has nothing named {names[0]!r}{near}")
            raise StepFailed(found.refusal)
        return element, found.target

    def _act(self, action: Action) -> Observation:
        surface = self.surface
        self._keep_private(typed_passwords(surface.page, action))
        self.journal.look(surface.page, surface, action)
        session = Session(
            surface,
            surface.task_with("Take a step."),
            surface.page,
            self._says_yes or surface.approve_step,
            by_an_agent=self.state.is_a_dry_run,
            recorder=self.journal,
        )
        try:
            (page,), problem = session.act(action)
        finally:
            session.close()
        self.journal.writes += session.live.writes
        self._pass_on_warnings()
        if problem:
            raise StepFailed(problem)
        if page.status >= 500:
            raise EnvError(f"{page.url} answered with status {page.status}")
        return page

    def _keep_private(self, passwords: Sequence[str]) -> None:
        """An input may be a password though neither its name nor its field's label says so."""
        if passwords:
            self.journal.masker.learn(passwords)
            with self.state.store.changing() as record:
                typed = (name for name, value in record["inputs"].items() if value in passwords)
                record["private"] = sorted({*record.get("private", ()), *typed})


def _require_own_secrets(written: str, filled: str) -> None:
    if PLACEHOLDER.findall(filled) != PLACEHOLDER.findall(written):
        raise StepFailed("its variables together spell a secret's name")
