"""AgentRunner: runs an agent's episodes in an environment."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.agents.agent import ROLES, Agent, default_agent
from parser_agent.agents.memory.agent import SolutionMemory
from parser_agent.agents.oracle import oracles_in
from parser_agent.agents.planner import EffectsPlanner
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.plan import Plan
from parser_agent.core.result import EpisodeResult
from parser_agent.core.scoring import PriorPolicy, RewardModel
from parser_agent.core.search import ONE_STEP_SHARE, WHOLE_PATH_SHARE, Budget, Planner
from parser_agent.core.task import Task
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.runner.description import contents, describe, language_models, trained_on
from parser_agent.runner.episode import Episode, Setup
from parser_agent.runner.offers import Chooser
from parser_agent.runner.recording import Recording
from parser_agent.runner.session import Approver
from parser_agent.runner.typed_settings import typed_settings
from parser_agent.support import limits
from parser_agent.support.migrations import SEARCH_VERSION
from parser_agent.traces.recorder import TraceRecorder


class AgentRunner:
    """Runs episodes in `env`, which stays open.

    Args:
        agent: An Agent, or its name. By default each task gets the default agent for its page. A function is given
            that default's name, and returns the Agent to use in its place.
        planner: Replaces that part of the agent. So do `prior`, `reward` and `generator`.
        approve: Answers for a plan that needs a yes: True for yes to all, False to stop before it, or a function.
        choose: Is asked which of its nearest plans to take, when the agent trusts none.
        memory: A file in which solved episodes are kept, to guide later ones.
        dry_run: The live page takes no step, and the result's `detail` is the plan.
        keep_surveys: A site's map is kept in your cache folder, for later runs with the same login. Never in a bench.
        recording: A Recording or its folder. Forks are answered from it where they can be, and add to it.
        verdicts: The trace gets the check's verdict on the paths that forks try, to train on. No part sees those.
    """

    acts_for_real = True
    """A bench turns this off, so that a recording may stand in for the live page too."""
    is_reset = False
    """A bench says so if it puts the server back after each episode."""

    def __init__(
        self,
        env: Environment,
        *,
        agent: Agent | str | Callable[[str], Agent] | None = None,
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
        keep_surveys: bool = True,
        recording: Recording | str | Path | None = None,
        verdicts: bool = False,
    ) -> None:
        self.recording = Recording(recording) if isinstance(recording, str | Path) else recording
        self.env, self._agent, self.keep_surveys = env, agent, keep_surveys
        given = {"planner": planner, "prior": prior, "reward": reward, "generator": generator}
        self._given: dict[str, Any] = {role: part for role, part in given.items() if part is not None}
        self._shared = Setup(
            env,
            recorder or TraceRecorder(),
            approve if callable(approve) else bool(approve),
            encoder=encoder or Encoder(),
            budget=budget or Budget(),
            memory=SolutionMemory(memory) if memory else None,
            dry_run=dry_run,
            choose=choose,
            verdicts=verdicts,
        )
        self._last: Episode | None = None

    @property
    def plans(self) -> Sequence[Plan]:
        """What the last episode left for a person: its one plan, or its nearest to choose from."""
        return self._last.plans if self._last else ()

    def run(self, task: Task, seed: int = 0) -> EpisodeResult:
        """A failed browser or site is a stop reason. Bad input and Ctrl-C raise, once the trace is whole."""
        setup = self._setup(task.has_server)
        if setup.is_oracle and task.check is None and not task.impossible:
            raise InputError("reward=oracle needs a task with a check: add one, or give --expect-text or --expect-url")
        planner_settings = typed_settings(_by_role(setup)["planner"])
        self._last = Episode(self._recorded(setup), task, seed)
        return self._last.play(_described(setup) | {"planner_settings": planner_settings, "search": SEARCH_VERSION})

    def _recorded(self, setup: Setup) -> Setup:
        if self.recording is None:
            return setup
        if any(model.takes_images for model in language_models(setup.parts)):
            raise InputError("a recording keeps no screenshots: leave out recording=, or set llm.images=false")
        env = self.recording.around(self.env, self.acts_for_real, self.is_reset)
        return replace(setup, env=env, recording=self.recording)

    def measured(self, measure: Callable[[Environment], dict[str, Any]]) -> dict[str, Any]:
        """What `measure` reads from the live page as the last episode left it."""
        assert self._last is not None
        return self._last.measured(measure)

    def follow(self, task: Task, plan: Plan, seed: int = 0) -> EpisodeResult:
        """Takes a plan that the user has approved, with no search."""
        self._last = Episode(replace(self._shared, env=self.env), task, seed)
        return self._last.follow(plan)

    def describe(self, has_server: bool = False) -> dict[str, Any]:
        """Its access level, budget and parts with their settings, as the trace of such a task records them."""
        return _described(self._setup(has_server))

    def _setup(self, has_server: bool) -> Setup:
        parts, budget = self._agent_for(has_server).assembled(), self._shared.budget
        if budget.tokens is None and any(model.may_be_paid for model in language_models(parts)):
            budget = replace(budget, tokens=limits.PAID_TOKENS)
        if budget.share is None:
            is_whole = parts.planner.settles_whole_paths or parts.reward.oracle
            budget = replace(budget, share=WHOLE_PATH_SHARE if is_whole else ONE_STEP_SHARE)
        return replace(self._shared, env=self.env, parts=parts, budget=budget, keep_surveys=self.keep_surveys)

    def _agent_for(self, has_server: bool) -> Agent:
        agent = self._agent
        if isinstance(agent, Agent):
            return agent.with_parts(**self._given)
        if isinstance(agent, str):
            return Agent.named(agent, **self._given)
        if agent is None and self._given.keys() == ROLES.keys() and not oracles_in(self._given["reward"]):
            return Agent(**self._given)
        name = default_agent(has_server, self.env.is_a_browser)
        return agent(name).with_parts(**self._given) if agent else Agent.named(name, **self._given)


def _by_role(setup: Setup) -> dict[str, object]:
    """A planner that searches for an EffectsPlanner keeps its role, and the rest of that one is the `commit`."""
    assert setup.parts is not None
    planner = setup.parts.planner
    roles = {"env": setup.env, "encoder": setup.encoder, **vars(setup.parts)}
    if isinstance(planner, EffectsPlanner) and isinstance(planner.search, Planner):
        roles |= {"planner": planner.search, "commit": replace(planner, search="best_first")}
    return roles


def _described(setup: Setup) -> dict[str, Any]:
    roles = _by_role(setup)
    return {
        "access": setup.access(),
        "budget": asdict(setup.budget),
        "parts": {role: describe(part) for role, part in roles.items()},
        "trained_on": trained_on(setup.parts),
        "memory": setup.remembers,
        "contents": contents(roles),
    }
