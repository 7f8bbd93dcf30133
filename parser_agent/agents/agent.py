"""Agent: the parts that belong together, and the one function that picks the default."""

from dataclasses import dataclass, replace
from pkgutil import resolve_name
from typing import Any

from parser_agent.action_space.generator import ActionGenerator
from parser_agent.agents.oracle import OracleReward, oracles_in
from parser_agent.agents.planner import EffectsPlanner
from parser_agent.core.errors import InputError
from parser_agent.core.scoring import PriorPolicy, RewardModel
from parser_agent.core.search import Planner
from parser_agent.runner.parts import Parts

ROLES: dict[str, type] = {
    "generator": ActionGenerator,
    "prior": PriorPolicy,
    "reward": RewardModel,
    "planner": Planner,
}
_MAKERS = {
    "effects": "parser_agent.agents.effects.agent:effects_agent",
    "word_rules": "parser_agent.baselines.word_rules.agent:word_rules_agent",
    "heuristic": "parser_agent.baselines.word_rules.agent:heuristic_agent",
}
"""By name, as a config has them, so that the framework runs without the agents that it is not asked for."""


def default_agent(has_server: bool, in_a_browser: bool) -> str:
    """The name of the agent for a page, whatever the entry point."""
    if has_server:
        return "effects"
    # That agent is weak where no request shows that a step took effect.
    return "word_rules" if in_a_browser else "heuristic"


@dataclass(frozen=True)
class Agent(Parts):
    """A generator, a prior, a reward model and a planner that belong together."""

    def __post_init__(self) -> None:
        for role, kind in ROLES.items():
            if not isinstance(part := getattr(self, role), kind):
                raise InputError(f"the {role} must be a parser_agent.{kind.__name__}, and {part!r} is none")
        if oracles_in(self.reward) and not self.reward.oracle:
            raise InputError(
                f"{type(self.reward).__name__} holds an {OracleReward.__name__}, which sees no check unless the outer "
                "reward has oracle access: subclass parser_agent.RewardWrapper, or set oracle = True"
            )

    @staticmethod
    def named(name: str, **parts: Any) -> "Agent":
        """`effects`, `word_rules` or `heuristic`, with any of its parts replaced."""
        if name not in _MAKERS:
            raise InputError(f"there is no agent {name!r}: choose one of {', '.join(_MAKERS)}, or give an Agent")
        agent: Agent = resolve_name(_MAKERS[name])(**parts)
        return agent

    def with_parts(self, **parts: Any) -> "Agent":
        """The same agent with other parts. An oracle that has no guide gets the reward that it replaces."""
        if unknown := parts.keys() - ROLES.keys():
            raise InputError(f"an agent has no {min(unknown)}: its parts are {', '.join(ROLES)}")
        own_oracles = oracles_in(self.reward)
        for oracle in oracles_in(parts.get("reward")):
            oracle.guide = oracle.guide or (own_oracles[0].guide if own_oracles else self.reward)
        return replace(self, **parts)

    @property
    def searches_whole_paths(self) -> bool:
        """Whether its planner searches macro-actions, and the commit rule decides."""
        if isinstance(self.planner, EffectsPlanner):
            return True
        has_use_for_it = self.prior.gives_chances or self.prior.reads_site_map or self.reward.gives_chances
        return self.planner.uses_forks and has_use_for_it

    def assembled(self) -> Parts:
        """The parts as an episode runs them: the planner with the survey and the commit rule, where they apply."""
        planner = self.planner
        if self.searches_whole_paths:
            planner = planner if isinstance(planner, EffectsPlanner) else EffectsPlanner(search=planner)
            if planner.surveys is not None and not self.prior.reads_site_map:
                raise InputError(f"{type(self.prior).__name__} reads no site map, so planner.surveys would do nothing")
            if not self.prior.reads_site_map:
                planner = replace(planner, survey_steps=0)
        return Parts(self.generator, self.prior, self.reward, planner)
