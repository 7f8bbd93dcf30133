"""An agent's decisions as plans for a person: asked once each, or kept for `apply`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from parser_agent.core.action import Action
from parser_agent.core.plan import Plan, PlannedStep
from parser_agent.core.search import Decision
from parser_agent.core.task import Task
from parser_agent.envs.write_digest import is_the_same
from parser_agent.runner.plan_file import keep_plans
from parser_agent.runner.session import Session
from parser_agent.support.private import Masker

Chooser = Callable[[str, Sequence[Plan]], int | None]
"""Is given why the agent is unsure, and its nearest plans. Returns the position of the one to take, or None."""


def numbered(plans: Sequence[Plan]) -> str:
    return "\n".join(f"Plan {number}:\n{plan}" for number, plan in enumerate(plans, 1))


class Offers:
    def __init__(self, session: Session, task: Task) -> None:
        self._session, self._task = session, task
        self._approved: Sequence[PlannedStep] = ()
        """The steps of the last approved plan that are still to be taken."""
        self._start = task.url
        self._taken: list[PlannedStep] = []
        """The live steps since `_start` was shown, which a kept plan must repeat."""
        self._is_a_choice = False

    def plan_of(self, decision: Decision[Action]) -> Plan:
        path = list(decision.plan or (decision.action, *decision.then))
        if self._goes_on_with(path):
            return Plan(tuple(self._approved))
        plan = self._plan_for(path)
        is_whole = decision.caveat is None and (bool(decision.plan) or path[-1].kind == "stop")
        return replace(plan, caveat=decision.caveat, is_whole=is_whole)

    def take_first_step(self, plan: Plan, action: Action) -> None:
        """`action` is that step as the live page has it. Raises NeedsApproval if the plan is new and gets no yes."""
        if list(plan.steps) != list(self._approved):
            self._session.approve(plan)
        step, self._approved = replace(plan.steps[0], action=action), plan.steps[1:]
        page = self._session.take(step)
        if page.wrote and self._task.has_server:
            self._start, self._taken = page.url, []
        elif not page.error:
            self._taken.append(replace(step, writes=step.writes or ()))

    def nearest(self, decision: Decision[Action]) -> list[Plan]:
        self._is_a_choice = bool(decision.nearest)
        return [self._plan_for(path) for path in decision.nearest]

    def forecast(self, plan: Plan) -> str:
        """The plan, and what a real run would do with it."""
        question = self._session.question(plan)
        if question is None or self._session.says_yes_to_all:
            later = "" if plan.is_whole else " A later one may need a yes."
            return f"{plan}\nA real run takes these steps without asking.{later}"
        return (
            f"{plan}\nA real run needs approval for this, because {question[1]}. "
            "With no terminal and no --yes, it stops before the first step, with exit code 4."
        )

    def keep(self, trace: Path, plans: Sequence[Plan], seed: int, masker: Masker) -> Path:
        whole = [replace(plan, steps=(*self._taken, *plan.steps)) for plan in plans]
        return keep_plans(trace, replace(self._task, url=self._start), whole, seed, self._is_a_choice, masker)

    def _plan_for(self, path: Sequence[Action]) -> Plan:
        plan = self._session.plan_for([action for action in path if action.kind != "stop"])
        return replace(plan, answer=path[-1].value if path[-1].kind == "stop" else None)

    def _goes_on_with(self, path: Sequence[Action]) -> bool:
        """Whether it is the rest of the approved plan. A new search may have found other writes behind those steps."""
        actions = [action for action in path if action.kind != "stop"]
        if actions != [step.action for step in self._approved] or self._approved[0].writes is None:
            return False
        seen = self._session.foreseen(actions)
        return all(map(_sends_the_same, seen, self._approved))


def _sends_the_same(one: PlannedStep, other: PlannedStep) -> bool:
    writes, others = one.writes or (), other.writes or ()
    return len(writes) == len(others) and all(map(is_the_same, writes, others))
