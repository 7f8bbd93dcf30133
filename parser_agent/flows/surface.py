"""The page that a task works on. Every live action passes here, to be put on disk before it is taken."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from parser_agent.action_space.description import may_press
from parser_agent.core.action import Action, secret_in
from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError
from parser_agent.core.observation import Observation
from parser_agent.core.task import Task
from parser_agent.dom_encoder.change import is_the_same_page
from parser_agent.dom_encoder.fingerprint import fingerprint
from parser_agent.envs.page_signs import is_an_outage
from parser_agent.envs.site_rules import origin
from parser_agent.envs.underway import Underway
from parser_agent.flows.model import StepFailed
from parser_agent.flows.tables import Table, language_of, tables_in
from parser_agent.flows.task_state import DryRunOver, TaskState
from parser_agent.runner.refusals import refused_for_good
from parser_agent.runner.replies import Reply, reply_to
from parser_agent.runner.risk import risk_of
from parser_agent.support.volatile import mask

_IDLE = ("wait", "stop", "hover", "scroll")


class Surface(Underway):
    """To a session it is an environment whose `reset` leaves the page as it is."""

    def __init__(self, state: TaskState, makers: Mapping[str, Callable[[], Environment]]) -> None:
        self._state, self._makers = state, makers
        self._envs: dict[str, Environment] = {}
        self._page: Observation | None = None
        self._task: Task | None = None
        self._past_its_stop: Action | None = None
        """An action that a `stop_before` applies to, and that has just been approved."""
        self.guarded: Sequence[str] = ()
        """What the task's `stop_before` steps describe."""
        self.unsent: list[Action] = []
        """What was done on this page since it loaded or wrote, which a new browser would have to do again."""
        self.loaded = ""
        self.reply = Reply()
        """To the last write. It may show a new token, so it is never put on disk."""
        self.had_nothing_to_do = False
        """Whether the last action was a `check` of a control that was already so."""
        self.vet: Callable[[Action], None] = lambda _: None
        """It may refuse an action on the page as it stands, by raising StepFailed."""

    @property
    def is_open(self) -> bool:
        return self._page is not None

    @property
    def on_desktop(self) -> bool:
        return self._task is not None and self._task.url.startswith("desktop:")

    @property
    def page(self) -> Observation:
        if self._page is None:
            raise StepFailed("no page or application is open")
        return self._page

    @property
    def _env(self) -> Environment:
        return self._envs["desktop" if self.on_desktop else "browser"]

    def task_with(self, goal: str) -> Task:
        """For a session or an episode on the page that is open."""
        has_server = self.is_open and self._task is not None and self._task.has_server
        return Task(f"{origin(self.page.url)}/" if has_server else "flow:", goal)

    def tables(self) -> list[Table]:
        return tables_in(self._env.markup() or ())

    def language(self) -> str:
        return language_of(self._env.markup() or ())

    def open(self, task: Task) -> None:
        self._task, self._page, self.unsent, self._past_its_stop = task, None, [], None
        self.had_nothing_to_do = False
        if (kind := "desktop" if self.on_desktop else "browser") not in self._envs:
            self._envs[kind] = self._makers[kind]()
        page = self._env.reset(task)
        if is_an_outage(page.status):
            raise EnvError(f"{page.url} answered with status {page.status}")
        self._page, self.loaded = page, page.url

    def lose(self) -> None:
        self._page = None

    def save_login(self, path: Path) -> None:
        if self.is_open and (save := getattr(self._env, "save_login", None)):
            save(path)

    def refresh(self) -> Observation:
        notices, self._page = self.page.notices, self._env.step(Action("wait"))
        self._page = replace(self._page, notices=self._page.notices or notices)
        return self._page

    def observe(self, seconds: float = 0.0) -> Observation | None:
        page = self._env.observe(seconds)
        self._page = page or self._page
        return page

    def repeat(self, action: Action) -> bool:
        """Brings a new browser to where the last one was. Returns whether that went as it did then."""
        if risk_of(self.page, action, None):
            return False
        self._state.intend(str(action))
        self._page = self._env.step(action)
        self._state.settle(self._page.wrote)
        self.unsent.append(action)
        return not self._page.error and not self._page.wrote

    def step(self, action: Action) -> Observation:
        self.vet(action)
        self._pass_its_stop(action)
        before = self.page
        self._state.intend(str(action))
        self._page = page = self._env.step(action)
        self.had_nothing_to_do = _is_already_so(before, action)
        if page.writes:
            self.reply = reply_to(before, action, page)
            self._state.set(sent=[asdict(write) for write in page.writes], verified=False)
        elif self._state.read().get("verified"):
            self._state.set(sent=[], verified=False)  # in a loop, it must not vouch for the next turn too
        self._settle(action, page)
        if (name := secret_in(action.value)) and not page.error:
            with self._state.changing() as task:
                task["origins"].setdefault(name, origin(before.url))
        if page.held and not page.error:
            raise StepFailed(f"{action} would send {page.held[0]}, and this task's role only reads the web")
        if page.wrote or page.url != before.url:
            self.unsent, self.loaded = [], page.url
        elif not page.error and action.kind not in _IDLE:
            self.unsent.append(action)
        return page

    def _settle(self, action: Action, page: Observation) -> None:
        refused = refused_for_good(page.writes)
        if refused and refused.may_have_landed:
            answered = f"the server answered {refused} with status {refused.status}"
            self._state.set(pending=f"{action} ({answered})")
            raise EnvError(answered)
        if self.on_desktop:
            self._state.settle(action.kind not in _IDLE)
        elif page.writes:
            self._state.settle(any(write.may_have_landed for write in page.writes))
        else:
            self._state.settle(page.wrote and not page.held)

    def approve_step(self, action: Action, reason: str) -> bool:
        """A session's approver. It returns once a person has said yes."""
        return self._approve(action, reason, is_an_agent_s=False)

    def approve_plan(self, action: Action, reason: str) -> bool:
        return self._approve(action, reason, is_an_agent_s=True)

    def _approve(self, action: Action, reason: str, is_an_agent_s: bool) -> bool:
        self.vet(action)
        reason, _, plan = reason.partition("\n")
        if self._state.is_a_dry_run:
            raise DryRunOver(f"a real run would go on with this, of which nothing was done:\n{plan}")
        stop = self._stop_for(action)
        # An approval that was given before a crash is for the plan that was shown then.
        self._ask(action, stop or reason, plan, [mask(plan)] if is_an_agent_s else [])
        self._past_its_stop = action if stop else None
        return True

    def _pass_its_stop(self, action: Action) -> None:
        if action == self._past_its_stop:
            self._past_its_stop = None
        elif stop := self._stop_for(action):
            self._ask(action, stop, "", [])
        if (armed := self._state.read()["armed"]) in self.guarded and may_press(armed, self.page, action):
            self._state.set(armed=None)

    def _stop_for(self, action: Action) -> str | None:
        named = next((text for text in self.guarded if may_press(text, self.page, action)), None)
        # Whatever follows a `stop_before` may be the thing that it means, however that is labelled.
        stop = named or (self._state.read()["armed"] if action.kind not in _IDLE else None)
        return f'the flow stops before "{stop}"' if stop else None

    def _ask(self, action: Action, reason: str | None, plan: str, also_covers: Sequence[str]) -> None:
        while reason:
            shown, target = self.page, self.page.element(action.target)
            covered = json.dumps([action.to_json(), fingerprint(shown), *also_covers])
            key = hashlib.sha256(covered.encode()).hexdigest()[:16]
            question = f"{action} at {self.page.url} needs approval, because {reason}"
            self._state.ask("needs_approval", key, f"{question}\n{plan}".strip())
            now = self.refresh().element(action.target)
            if target and not (now and now.operable):
                raise StepFailed(f"{action.target} was approved, and is no longer there")
            reason = None if is_the_same_page(self.page, shown) else "the page has changed since it was approved"

    def close(self) -> None:
        while self._envs:
            self._envs.popitem()[1].close()


def _is_already_so(page: Observation, action: Action) -> bool:
    element = page.element(action.target)
    return action.kind == "check" and element is not None and (action.value == "on") == ("checked" in element.states)
