"""Lookahead: a live page and its forks, with no planner."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Self

from parser_agent.action_space import dropdowns
from parser_agent.action_space.exact import locate
from parser_agent.action_space.proposals import joined
from parser_agent.action_space.steps import Step, action_on, dropdown_of, step_from
from parser_agent.agents.runner import AgentRunner
from parser_agent.core.action import PLACEHOLDER, Action, as_plain_text, secret_in
from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError, InputError, LoginLost, NeedsApproval, ParserAgentError
from parser_agent.core.observation import Observation, Screenshot
from parser_agent.core.plan import Plan
from parser_agent.core.result import EpisodeResult
from parser_agent.core.search import SearchOver
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State, changed
from parser_agent.core.task import Task
from parser_agent.dom_encoder.difference import Difference
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.dom_encoder.outline import outline_of
from parser_agent.dom_encoder.page_text import PART_SIZE, page_in_words
from parser_agent.envs.browser.env import PlaywrightEnv
from parser_agent.envs.browser.storage import Stored
from parser_agent.envs.secrets import Secrets
from parser_agent.envs.site_rules import shape_of
from parser_agent.flows.tables import language_of
from parser_agent.lookahead.as_it_stands import AsItStands, Cancelled
from parser_agent.lookahead.finding import Found, find
from parser_agent.lookahead.trial import Trial, reply_at
from parser_agent.runner.forks import Forks
from parser_agent.runner.ledger import Ledger
from parser_agent.runner.replies import refusal_in
from parser_agent.runner.session import Approver, Session
from parser_agent.runner.survey import survey
from parser_agent.traces.recorder import TraceRecorder

Wanted = Step | Mapping[str, Any] | Action
_SURVEY_STEPS = 100
_MOST_FORMS_TRIED = 3
_SHORTEST_CATCH_UP = 1.0
"""Seconds."""


class Lookahead:
    """A live page and its forks, with no planner.

    A failed step raises nothing, so check `problem` on each Trial. One that stopped early can still be committed.

    Args:
        site: An address, or a `Task` for its login, guards and secrets.
        env: An environment of your own, which is left open. By default it starts a headless Chromium, and closes it.
        approve: True, or a function of the action and the reason that says whether to go on. The default refuses.
        trace: A file to write the trace to.
        is_cancelled: A function that is asked before each step. If it returns true, the call raises
            `KeyboardInterrupt`.
        login: A file in which the page's cookies and storage are kept. If it exists, the page starts with them.
    """

    _session: Session

    def __init__(
        self,
        site: str | Task,
        *,
        env: Environment | None = None,
        approve: bool | Approver = False,
        trace: str | Path | None = None,
        is_cancelled: Callable[[], bool] = lambda: False,
        login: str | Path | None = None,
    ) -> None:
        self._task = replace(site, check=None) if isinstance(site, Task) else Task(site, "Do as told.")
        self._login = Path(login).resolve() if login else None
        self._secrets, self._encoder, self._site_map = Secrets(self._task.secrets), Encoder(), SiteMap()
        self._secrets.require_absent(json.dumps(self._task.to_json(), default=str), "the task")
        self._env, self._owns_env, self._recorder = (
            env or PlaywrightEnv(),
            env is None,
            TraceRecorder(trace, listener=self._hear),
        )
        self._approve, self._is_cancelled = approve if callable(approve) else bool(approve), is_cancelled
        self.plans: Sequence[Plan] = ()
        """What the last `solve` left for a person: the plan that needs a yes, or its nearest to choose from."""
        self._is_open = False
        try:
            has_a_login = self._login is not None and self._login.is_file()
            task = replace(self._task, storage_state=str(self._login)) if has_a_login else self._task
            self._begin(self._env.reset(task))
        except BaseException:
            self.close()
            raise

    @property
    def page(self) -> Observation:
        """The live page, read afresh."""
        self._refresh()
        return self._session.page

    @property
    def warnings(self) -> Sequence[str]:
        self._session.live.pass_on_warnings()
        return self._ledger.warnings

    @property
    def task(self) -> Task:
        return self._task

    @property
    def language(self) -> str:
        """As the live page declares it, such as `en-GB`."""
        return language_of(self._env.markup() or ())

    @property
    def kept_login(self) -> bytes | None:
        """What the file `login` holds since the last commit, if that may be a login."""
        if self._login is None or not self._login.is_file():
            return None
        return self._login.read_bytes() if Stored.load(self._login).may_hold_a_login else None

    def screenshot(self, trial: Trial | None = None) -> tuple[Observation, Screenshot]:
        """Of the live page, or of where a trial ended. It comes with the page that its boxes are of."""
        if self._task.secrets:
            raise InputError("no screenshot is taken where there are secrets, since a picture cannot be masked")
        if trial is None:
            page, picture = self.page, self._env.screenshot()
            taken = (page, picture) if picture else None
        elif trial.page.awaits_reply:
            raise InputError("that page awaits the reply to a held write, so it shows nothing yet")
        else:
            taken = self._forks.photograph(self.attempt(after=trial).last)
        if taken is None:
            raise EnvError("the page gave no screenshot")
        return taken

    def text(self, part: int = 1, part_size: int = PART_SIZE) -> str:
        """The live page for a model to read, with an id for each control."""
        page = self.page
        return page_in_words(page, part, part_size, outline_of(page))

    def find(self, words: str, most: int = 8) -> list[Found]:
        """The controls most like `words`, on any screen. The first call from each live page surveys the site."""
        self._refresh()
        root = self._search_from_here()
        if not self._site_map.screens:
            self._site_map = survey(self._forks, root, _SURVEY_STEPS)
        return find(root, self._site_map, words, most)

    def attempt(self, *steps: Wanted, after: Trial | None = None) -> Trial:
        """Tries steps in a fork: from the live page, or from where the trial `after` ended. The site sees no write."""
        if after is None:
            self._refresh()
        root = self._search_from_here()
        wanted = [step if isinstance(step, Action) else step_from(step) for step in steps]
        self._secrets.require_absent(" ".join(step.value or "" for step in wanted), "a step")
        trial = replace(self._current(after), problem=None) if after else Trial(root, ())
        due = [(step, step if isinstance(step, Step) else None) for step in wanted]
        if after and after.start is not root:
            # The live page has changed by itself, so the earlier steps are taken again from there.
            trial, due = Trial(root, ()), [*zip(after.actions, after.asked_for, strict=True), *due]
        for step, asked in due:
            try:
                states = self._try_whole(trial.last, step)
            except InputError as error:
                return replace(trial, problem=f"step {len(trial.states) + 1} was not taken: {error}")
            trial = Trial(root, (*trial.states, *states), asked=(*trial.asked_for, *[asked] * len(states)))
        return trial

    def risks(self, trial: Trial) -> list[tuple[Action, str]]:
        """The actions for which `commit` needs approval, each with the reason."""
        return [(step.action, step.risk) for step in self._current(trial).plan.steps if step.risk]

    def commit(self, trial: Trial, approved: bool = False) -> Trial:
        """Takes a trial's steps on the live page, and stops where that differs from what the fork saw.

        If the site's reply reads as a refusal, that is its `problem`.
        """
        if not self._current(trial).states:
            raise InputError("that trial took no step, so there is nothing to commit")
        self._session.login.accept(trial.start.observation)
        done = self.apply(trial.plan, approved)
        return replace(done, problem=done.problem or self._refusal_of(done))

    def apply(self, plan: Plan, approved: bool = False) -> Trial:
        """Takes a plan's steps on the live page, such as those of one in `plans`."""
        self._refresh()
        start = self._search_from_here()
        try:
            commit = self._session.commit(plan, approved, by_an_agent=plan in self.plans)
        except NeedsApproval as error:
            raise NeedsApproval(f"nothing was done: {error}") from None
        self._keep_the_login()
        self.plans, states = (), [start]
        for action, page in zip(plan.actions, commit.pages, strict=False):
            states.append(self._encoder.encode(page, "", states[-1], action))
        self._read_at, when = time.monotonic(), f"after step {len(commit.pages)}" if commit.pages else "before step 1"
        return Trial(start, tuple(states[1:]), commit.problem and f"{when}, {commit.problem}")

    def learn_from_a_held_link(self) -> str | None:
        """If the live page came by a link that forks hold, and its form posts back to it, they may open its like.

        Returns those addresses, with * for a number.
        """
        page = self.page
        came_by_a_held_link = any(write.method == "GET" and write.url == page.url for write in page.writes)
        if not came_by_a_held_link or not isinstance(self._env, PlaywrightEnv):
            return None
        buttons = [target for target, one in zip(page.targets, page.elements, strict=True) if "posts" in one.states]
        for button in buttons[-_MOST_FORMS_TRIED:]:
            if any(str(write) == f"POST {page.url}" for write in self.attempt(Action("click", button)).writes):
                self._env.note_form_page(page.url)
                return shape_of(page.url)
        return None

    def solve(self, goal: str, make_runner: Callable[..., AgentRunner] | None = None) -> EpisodeResult:
        """Hands the live page to an agent, by default the one for its page. Its episode gets a trace of its own."""
        task = replace(self._task, goal=goal, url=self.page.url if self._task.has_server else self._task.url)
        env = AsItStands(self._env, self.page, self._before_a_step)
        given: dict[str, Any] = {"env": env, "recorder": self._recorder, "approve": self._approve}
        runner = (make_runner or AgentRunner)(**given)
        self._end()
        try:
            return runner.run(task)
        finally:
            self._begin(env.page)
            self.plans = runner.plans
            self._keep_the_login()

    def close(self) -> None:
        try:
            if self._is_open:
                self._keep_the_login()
            self._end()
        finally:
            self._env.close() if self._owns_env else self._env.finish()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _begin(self, page: Observation) -> None:
        self._ledger, self._is_open = Ledger(), True
        self._mapped_from: State | None = None
        self._roots: set[State] = set()
        self._read_at = time.monotonic()
        about: dict[str, Any] = {"seed": 0, "access": "lookahead", "budget": {}}
        parts = {"env": {"class": type(self._env).__name__, "settings": {}}}
        self._trace = self._recorder.begin(task=self._task.to_json(), parts=parts, **about)
        self._recorder.page(page)
        self._forks = Forks(self._env, self._encoder, self._ledger, recorder=self._recorder)
        self._forks.start_at(page)
        env = AsItStands(self._env, page, self._before_a_step)
        self._session = Session(env, self._task, page, self._approve, forks=self._forks)
        try:
            self._session.login.require(page)
        except LoginLost as error:
            self._ledger.warn(str(error))

    def _refresh(self) -> None:
        """A page's clock stands still between steps, so it first catches up."""
        if not self._is_open:
            return
        idle = time.monotonic() - self._read_at
        if idle >= _SHORTEST_CATCH_UP:
            self._read_at += idle
        self._session.refresh(idle if idle >= _SHORTEST_CATCH_UP else 0.0)

    def _refusal_of(self, done: Trial) -> str | None:
        """Its writes have landed by now, so a model that is missing must not hide that."""
        try:
            for number, state in enumerate(done.states, 1):
                if refusal := refusal_in(reply_at(state)):
                    return f"after step {number}, {refusal}"
        except ParserAgentError as error:
            self._ledger.warn(f"the site's reply was not read: {error}")
        return None

    def _keep_the_login(self) -> None:
        """A write has landed by now, so a failure here must not hide that."""
        if self._login and isinstance(self._env, PlaywrightEnv):
            try:
                self._env.save_login(self._login)
            except ParserAgentError as error:
                self._ledger.warn(f"the login was not kept: {error}")

    def _before_a_step(self) -> None:
        if self._is_cancelled():
            raise Cancelled("the call was cancelled")

    def _hear(self, kind: str, _: Mapping[str, Any]) -> None:
        if kind in ("simulation", "transition"):
            self._before_a_step()

    def _end(self) -> None:
        if self._is_open:
            self._is_open = False
            self._session.close()
            writes: Any = "rolled_back" if self._task.rollback else "held"
            self._ledger.writes += self._env.changes_by_forks()
            known: dict[str, Any] = {
                "data_changed": bool(self._ledger.writes),
                "model_calls": 0,
                "trace": self._trace and str(self._trace),
                **self._ledger.totals(),
            }
            result = EpisodeResult(self._task.name, 0, None, None, "stopped", "lookahead", writes, **known)
            self._recorder.event("end", result=result.to_json(), seconds=self._ledger.seconds)
            self._recorder.close()

    def _search_from_here(self) -> State:
        if not self._is_open:
            raise InputError("this page is closed")
        root = self._forks.begin()
        self._roots.add(root)
        if self._mapped_from is None or not _is_the_same_place(self._mapped_from, root):
            # A map's paths start at the page that it was made from, and a login or a write changes what there is.
            self._mapped_from, self._site_map = root, SiteMap()
        return root

    def _current(self, trial: Trial) -> Trial:
        root = self._search_from_here()
        if trial.start not in self._roots or trial.start.history != root.history:
            raise InputError("the live page has moved on since that trial: try its steps again")
        return trial

    def _try_whole(self, state: State, step: Step | Action) -> list[State]:
        """A `select` in a list that the page draws takes several steps."""
        states = [state]

        def take(one: Step | Action) -> Observation:
            states.append(self._try(states[-1], one))
            return states[-1].observation

        page = state.observation
        if isinstance(step, Step) and not page.awaits_reply and (dropdown := dropdown_of(page, step)):
            dropdowns.select(page, dropdown, step.value or "", take)
        else:
            take(step)
        return states[1:]

    def _try(self, state: State, step: Step | Action) -> State:
        page = state.observation
        if page.awaits_reply:
            raise InputError(f"the page awaits the reply to {page.held[0]}, which a fork holds: commit that first")
        if (
            action := locate(page, step) if isinstance(step, Action) else action_on(page, step, whole_cells=True)
        ) is None:
            raise InputError(f"this page has no {step.target} that can be operated")
        if isinstance(step, Step) and step.replacing is not None and self._holds_a_secret(action.value or ""):
            raise InputError("that text holds a secret, so no part of it can be replaced")
        if action.kind == "upload" and not self._task.files:
            raise InputError("no file may be uploaded: the user can allow a folder, with --uploads or a task's `files`")
        if action.kind == "stop":
            raise InputError("there is nothing to try in an answer or a stop")
        try:
            arrival = self._forks.look(state, action := self._with_secrets_guarded(state, action))
        except SearchOver as error:
            raise EnvError(f"nothing can be tried on this page: {'; '.join([str(error), *self.warnings])}") from error
        if arrival.lost:
            raise InputError(f"the fork failed, or its page is not the same: {self._forks.why_lost(state, action)}")
        if arrival.state.observation.error:
            raise InputError(arrival.state.observation.error)
        return arrival.state

    def _holds_a_secret(self, text: str) -> bool:
        return not self._secrets.values.keys().isdisjoint(PLACEHOLDER.findall(text))

    def _with_secrets_guarded(self, state: State, action: Action) -> Action:
        """As in a run, but the user's own task stands for the goal that must name the field."""
        if action.value is None or not PLACEHOLDER.search(action.value):
            return action
        if (name := secret_in(action.value)) not in self._secrets.values:
            if meant := get_close_matches(name or "", self._secrets.values, n=1):
                raise InputError(f"there is no secret {name}, but there is {meant[0]}")
            return replace(action, value=as_plain_text(action.value))
        if not joined(changed(state, goal=f"{self._task.goal} {action.value}"), [], [action]):
            raise InputError("a secret goes only into a password field, or one that its name or the task's goal names")
        return action


def _is_the_same_place(one: State, other: State) -> bool:
    return one is other or (one.history == other.history and Difference(one.observation, other.observation).is_slight)
