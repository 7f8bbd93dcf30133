"""Session: the one way to the live page. A step is tried in a fork, approved, and then taken."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from parser_agent.action_space.exact import unmasked
from parser_agent.core.action import EDITS, Action
from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError, FatalError, NeedsApproval
from parser_agent.core.observation import Observation, Write
from parser_agent.core.plan import Plan, PlannedStep
from parser_agent.core.search import Decision
from parser_agent.core.task import Task
from parser_agent.dom_encoder.difference import Difference
from parser_agent.runner.forks import Forks
from parser_agent.runner.ledger import Ledger
from parser_agent.runner.live import LivePage
from parser_agent.runner.login_watch import LoginWatch
from parser_agent.runner.refusals import problem_of
from parser_agent.runner.replies import ReplyReader
from parser_agent.runner.risk import risk_of
from parser_agent.runner.setbacks import Setbacks
from parser_agent.runner.step_limit import StepLimit
from parser_agent.traces.recorder import TraceRecorder

Approver = Callable[[Action, str], bool]
"""Is given the first action that needs a yes, and why. The whole plan follows on further lines."""

_HARMLESS = ("scroll", "hover", "wait", "switch_tab", "highlight")
_OF_A_STEP = ("requests", "writes", "stored", "stored_nothing", "refusal", "error")
_TOAST_SECONDS = 10.0
"""A message that covers the next control is given so long to go."""
_EDITS = EDITS | {"drag"}


class Commit(NamedTuple):
    """What became of a plan on the live page."""

    pages: tuple[Observation, ...]
    """One for each step that was taken."""
    problem: str | None = None
    """Why it stopped, or why its last step does not count."""


class Session:
    """`approve` is True for yes to everything, False for no, or a function to ask.

    Steps that look irreversible need a yes. With `by_an_agent`, so does any write, unless the site is disposable.
    A fork tries a step first where that may decide whether to ask, and with `tries_all` always.
    With `reads_replies`, a form that comes back with no word of being saved counts as having stored nothing,
    and a write as refused if the page says so.
    With `forks`, their root follows the live page, and their recorder is used.
    """

    def __init__(
        self,
        env: Environment,
        task: Task,
        page: Observation,
        approve: bool | Approver,
        *,
        by_an_agent: bool = False,
        tries_all: bool = False,
        reads_replies: bool = False,
        recorder: TraceRecorder | None = None,
        forks: Forks | None = None,
    ) -> None:
        self.page, self.setbacks, self.login = page, Setbacks(), LoginWatch(task, page)
        ledger, recorder = (forks.ledger, forks.recorder) if forks else (Ledger(), recorder or TraceRecorder())
        self.live = LivePage(env, ledger, recorder, ReplyReader() if reads_replies else None)
        self.reads_replies = reads_replies
        self._env, self._task, self._approve, self._forks = env, task, approve, forks
        self._guards_writes = by_an_agent and not task.is_disposable
        self._has_a_yes = self._holds_background = self._has_an_unseen_edit = False
        self._tries_each_step = tries_all or (approve is not True and (self._guards_writes or not by_an_agent))
        self._feedback: set[str] = set()
        """Lines that the last write brought while a timer ran. They may go by themselves."""
        self._see(page)

    @property
    def says_yes_to_all(self) -> bool:
        return self._approve is True

    def announce(self, decision: Decision[Action], is_followed: bool = False) -> None:
        """Records what is about to be done on the live page as it stands."""
        if self._forks:
            self.live.announce(decision, self._forks.id_of(self._forks.begin()), is_followed)

    def foreseen(self, actions: Sequence[Action]) -> list[PlannedStep]:
        """The first of these actions, as far as the search has tried them from the live page."""
        steps, page = [], self.page
        for action, state in zip(actions, self._forks.foreseen(actions) if self._forks else (), strict=False):
            steps.append(planned_step(page, action, state.observation))
            page = state.observation
        return steps

    def plan_for(self, actions: Sequence[Action]) -> Plan:
        """If the search has not tried the first action, a fork does so now."""
        steps = self.foreseen(actions) or [planned_step(self.page, actions[0], self._tried(actions[0]))]
        return Plan((*steps, *map(PlannedStep, actions[len(steps) :])))

    def question(self, plan: Plan) -> tuple[Action, str] | None:
        """The first action that needs a yes, and why."""
        for step in plan.steps:
            if step.risk:
                return step.action, step.risk
        if plan.caveat:
            return plan.steps[-1].action, plan.caveat
        if self._guards_writes:
            for step in plan.steps:
                if step.writes:
                    return step.action, f"it sends {step.writes[0]}"
            if plan.steps and plan.steps[0].writes is None and plan.steps[0].action.kind not in _HARMLESS:
                return plan.steps[0].action, "no fork could try it, so it may write"
            acting = [action for action in plan.actions if action.kind not in _HARMLESS]
            if acting and (sockets := self._env.sockets()):
                return acting[0], f"a step may write unseen on the WebSocket {sockets[0]}"
        return None

    def approve(self, plan: Plan) -> None:
        """Asks once for the whole plan. Raises NeedsApproval if that needs a yes, and gets none."""
        self._has_a_yes = self.says_yes_to_all
        if self._has_a_yes or (question := self.question(plan)) is None:
            return
        action, reason = question
        if not (callable(self._approve) and self._approve(action, f"{reason}\n{plan}")):
            raise NeedsApproval(f"{action} needs approval, because {reason}")
        self._has_a_yes = True

    def commit(self, plan: Plan, approved: bool = False, by_an_agent: bool = False) -> Commit:
        """Takes a plan's steps, and stops at the first that does not go as planned. Nothing is undone.

        `by_an_agent` is for an agent's plan in a session whose other steps are the user's.
        """
        guarded = self._guards_writes
        self._guards_writes |= by_an_agent and not self._task.is_disposable
        try:
            return self._commit(plan, approved)
        finally:
            self._guards_writes = guarded

    def _commit(self, plan: Plan, approved: bool) -> Commit:
        if approved:
            self._has_a_yes = True
        else:
            self.approve(plan)
        pages: list[Observation] = []
        before_a_write: Observation | None = None
        for at, step in enumerate(plan.steps):
            if change := self._touching(step, before_a_write):
                return Commit(tuple(pages), f"the live page is not as the fork saw it: {change}")
            before_a_write = before_a_write or (step.before if step.writes else None)
            if pages:
                self.login.require(self.page)
            action = replace(step.action, target=unmasked(self.page, step.action.target))
            self.announce(Decision(action, plan=plan.actions[at:]), is_followed=at > 0)
            pages.append(page := self.take(replace(step, action=action)))
            if problem := problem_of(page):
                return Commit(tuple(pages), problem)
        return Commit(tuple(pages))

    def _touching(self, step: PlannedStep, before_a_write: Observation | None) -> str | None:
        """How the live page differs from the step's, if that touches the step."""
        if step.before is None or step.before is self.page:
            return None
        control = self.page.element(step.action.target)
        if control and "covered" in control.states and self.page.busy:
            self.refresh(_TOAST_SECONDS)
        lasting = before_a_write or step.before
        lasting = replace(lasting, text="\n".join(one for one in lasting.text.split("\n") if one not in self._feedback))
        return Difference(step.before, self.page, lasting).touching(step.action, bool(step.writes or step.stored))

    def refresh(self, seconds: float = 0.0) -> bool:
        """Reads the live page afresh, and forks follow it. Returns whether it has changed."""
        if (page := self._env.observe(seconds)) is None:
            return False
        # What the last step did is still what brought the page here.
        of_the_step = {name: getattr(self.page, name) for name in _OF_A_STEP}
        self.page = replace(page, notices=(*self.page.notices, *page.notices), **of_the_step)
        self.live.pass_on_warnings(page)
        if self._forks:
            self._forks.start_again(self.page)
        return True

    def act(self, action: Action) -> Commit:
        """For one step that the user wrote."""
        plan = self.plan_for([action])
        if self.question(plan) is None and not self._guards_writes:
            # Nobody is shown what the fork saw, so the live page is not bound to it.
            plan = Plan((PlannedStep(action),))
        return self.commit(plan)

    def take(self, step: PlannedStep) -> Observation:
        """One step of the plan that was approved last."""
        before, action = self.page, step.action
        is_unasked = self._guards_writes and not self._has_a_yes
        if is_unasked and step.writes is None:
            step = replace(step, writes=())
        if not self._task.is_disposable:
            is_trusted = self.says_yes_to_all or not self._guards_writes
            self._holds_background = not is_trusted and (self._holds_background or action.kind not in _HARMLESS)
            self._has_an_unseen_edit = is_unasked and (self._has_an_unseen_edit or action.kind in _EDITS)
            self._env.limit_writes(StepLimit(step, is_trusted, self._has_a_yes, self._holds_background))
        self.page = self.live.act(before, action)
        self.login.note(before, action, self.page)
        if self.page.wrote and self.page.busy and self.page.url == before.url:
            self._feedback = set(self.page.text.split("\n")) - set(before.text.split("\n"))
        self._see(self.page)
        if self._forks:
            self._forks.move_on(action, self.page)
        return self.page

    def close(self) -> None:
        # The page may stay open, and its timers must not save the edit then.
        still_held = StepLimit(PlannedStep(Action("wait")), True, True, holds_background=True)
        self._env.limit_writes(still_held if self._has_an_unseen_edit else None)
        if self._forks:
            self._forks.close()

    def _see(self, page: Observation) -> None:
        self.setbacks.see(page)
        self.live.pass_on_warnings(page)

    def _tried(self, action: Action) -> Observation | None:
        """The page after `action` in a fork. None if nobody needs to know, or if no fork can take it."""
        if action.kind in _HARMLESS or not self._tries_each_step:
            return None
        if not (forks := self._env.forks()):
            return None
        fork = forks[0]
        for route in range(len(fork.routes())):
            try:
                fork.restore(route)
                page = fork.step(action)
            except FatalError:
                raise
            except EnvError:
                return None
            # An address that is refused here is refused on the live page too.
            if not page.error or action.kind == "goto":
                return page
        return None


def planned_step(before: Observation, action: Action, after: Observation | None) -> PlannedStep:
    """`after` is the page that a fork saw, if one has tried the action."""
    if after is None:
        return PlannedStep(action, risk=risk_of(before, action, None))
    requests = [request for request in after.requests if request.outcome in ("held", "sent")]
    writes = after.writes or tuple(Write(request.method, request.url) for request in requests)
    return PlannedStep(action, writes, risk_of(before, action, requests), stored=after.stored)
