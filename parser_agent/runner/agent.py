"""AgentRunner: an agent put together from its parts."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.plan import Plan
from parser_agent.core.result import EpisodeResult
from parser_agent.core.scoring import PriorPolicy, RewardModel
from parser_agent.core.search import Budget, Planner
from parser_agent.core.task import Task
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.envs.checks import function_of
from parser_agent.envs.secrets import Secrets
from parser_agent.runner import defaults
from parser_agent.runner.candidates import borrows_values
from parser_agent.runner.description import contents, describe, language_models, trained_on
from parser_agent.runner.episode import Agent, Episode
from parser_agent.runner.offers import Chooser
from parser_agent.runner.session import Approver
from parser_agent.runner.simulator import Parts
from parser_agent.runner.typed_settings import typed_settings
from parser_agent.search.mcts import MCTSPlanner
from parser_agent.support import limits
from parser_agent.traces.recorder import TraceRecorder


class AgentRunner:
    """Runs episodes in `env`, which stays open. Each part that is left out is that of the word rules.

    `approve` answers for a plan that needs a yes: True for yes to all, False to stop before it, or a function to ask.
    `choose` is asked which of its nearest plans to take, when the agent trusts none.
    `memory` is a file in which solved episodes are kept, to guide later ones.
    With `dry_run` the live page takes no step, and the result's `detail` is the plan.
    """

    def __init__(
        self,
        env: Environment,
        *,
        planner: Planner | None = None,
        prior: PriorPolicy | None = None,
        reward: RewardModel | None = None,
        encoder: Encoder | None = None,
        generator: ActionGenerator | None = None,
        recorder: TraceRecorder | None = None,
        budget: Budget | None = None,
        approve: bool | Approver = False,
        memory: str | Path | None = None,
        dry_run: bool = False,
        choose: Chooser | None = None,
    ) -> None:
        # Parts that are left out read the goal as those that are given do.
        word_rules = next(
            filter(None, (getattr(part, "word_rules", None) for part in (generator, prior, reward))), None
        )
        generator = generator or defaults.default_generator(word_rules)
        prior, reward = prior or defaults.word_rules_prior(word_rules), reward or defaults.word_rules_reward(word_rules)
        self.env, self._recorder = env, recorder or TraceRecorder()
        parts = Parts(encoder or Encoder(), generator, prior, reward, borrows_values(prior, generator))
        budget = budget or Budget()
        if budget.tokens is None and any(model.may_be_paid for model in language_models(planner, parts)):
            budget = replace(budget, tokens=limits.PAID_TOKENS)
        self._agent = Agent(
            planner or MCTSPlanner(),
            parts,
            budget,
            approve if callable(approve) else bool(approve),
            defaults.open_memory(memory) if memory else None,
            dry_run,
            choose,
        )
        self._last: Episode | None = None

    @property
    def plans(self) -> Sequence[Plan]:
        """What the last episode left for a person: its one plan, or its nearest to choose from."""
        return self._last.plans if self._last else ()

    @property
    def may_have_written(self) -> bool:
        return self._last is not None and self._last.ledger.may_have_written

    def run(self, task: Task, seed: int = 0) -> EpisodeResult:
        """A failed browser or site is a stop reason. Bad input and Ctrl-C raise, once the trace is whole."""
        if self._agent.parts.reward.oracle and task.check is None and not task.impossible:
            raise InputError("reward=oracle needs a task with a check: add one, or give --expect-text or --expect-url")
        header = self.describe() | {"planner_settings": typed_settings(self._agent.planner)}
        return self._episode(task, seed).run(header)

    def follow(self, task: Task, plan: Plan, seed: int = 0) -> EpisodeResult:
        """Takes a plan that the user has approved, with no search."""
        header = {"access": "none", "budget": {}, "parts": {"env": describe(self.env)}}
        return self._episode(task, seed).run(header, plan)

    def describe(self) -> dict[str, Any]:
        """Its access level, budget and parts with their settings, as a trace records them."""
        agent = self._agent
        parts = {"env": self.env, "planner": agent.planner, **vars(agent.parts)}
        del parts["borrows_values"]  # it follows from the prior and the generator
        return {
            "access": agent.access(),
            "budget": asdict(agent.budget),
            "parts": {role: describe(part) for role, part in parts.items()},
            "trained_on": trained_on(agent.parts),
            "memory": agent.remembers,
            "contents": contents(parts),
        }

    def _episode(self, task: Task, seed: int) -> Episode:
        if task.check and task.check.function:
            function_of(task)
        Secrets(task.secrets).require_absent(json.dumps(task.to_json(), default=str), "the task")
        self._last = Episode(self._agent, self.env, self._recorder, task, seed)
        return self._last
