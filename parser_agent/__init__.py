"""Web agents that plan with Monte Carlo tree search over the DOM.

The names here are the public surface. Each is imported when it is first used, so the command line starts quickly.
"""

from typing import TYPE_CHECKING, Any

from parser_agent.support.lazy import find_public

_HOMES = {
    "action_space.generator": ("ActionGenerator",),
    "api": ("apply", "resolve", "solve"),
    "core.action": ("Action", "Target"),
    "core.effect": ("Effect",),
    "core.environment": ("Environment", "Fork", "WriteLimit"),
    "core.errors": ("EnvError", "InputError", "NeedsApproval", "OutOfTokens", "ParserAgentError"),
    "core.observation": ("Change", "Element", "Observation", "Request", "Screenshot", "Write"),
    "core.plan": ("Plan", "PlannedStep"),
    "core.result": ("EpisodeResult",),
    "core.scoring": ("PriorPolicy", "RewardModel", "Score"),
    "core.search": ("Budget", "Candidate", "Decision", "Planner", "SearchOver", "Simulator", "Transition", "TreeRow"),
    "core.state": ("State",),
    "core.task": ("Check", "Ending", "Task"),
    "dom_encoder.encoder": ("Encoder",),
    "envs.browser.env": ("PlaywrightEnv",),
    "envs.mock.env": ("MockBrowserEnv",),
    "experiments.bench": ("bench",),
    "experiments.suites": ("Suite",),
    "experiments.task_file": ("load_tasks",),
    "flows.control": ("FlowRun",),
    "lookahead.page": ("Lookahead",),
    "lookahead.trial": ("Trial",),
    "models.language": ("LanguageModel", "Query", "Reply"),
    "models.messages": ("Answer", "Message"),
    "runner.agent": ("AgentRunner",),
    "runner.contract": ("check_environment",),
    "search.config": ("MCTSConfig",),
    "search.mcts": ("MCTSPlanner",),
    "traces.reader": ("read_trace",),
    "traces.recorder": ("TraceRecorder",),
}

if TYPE_CHECKING:
    from parser_agent.action_space.generator import ActionGenerator
    from parser_agent.api import apply, resolve, solve
    from parser_agent.core.action import Action, Target
    from parser_agent.core.effect import Effect
    from parser_agent.core.environment import Environment, Fork, WriteLimit
    from parser_agent.core.errors import EnvError, InputError, NeedsApproval, OutOfTokens, ParserAgentError
    from parser_agent.core.observation import Change, Element, Observation, Request, Screenshot, Write
    from parser_agent.core.plan import Plan, PlannedStep
    from parser_agent.core.result import EpisodeResult
    from parser_agent.core.scoring import PriorPolicy, RewardModel, Score
    from parser_agent.core.search import (
        Budget,
        Candidate,
        Decision,
        Planner,
        SearchOver,
        Simulator,
        Transition,
        TreeRow,
    )
    from parser_agent.core.state import State
    from parser_agent.core.task import Check, Ending, Task
    from parser_agent.dom_encoder.encoder import Encoder
    from parser_agent.envs.browser.env import PlaywrightEnv
    from parser_agent.envs.mock.env import MockBrowserEnv
    from parser_agent.experiments.bench import bench
    from parser_agent.experiments.suites import Suite
    from parser_agent.experiments.task_file import load_tasks
    from parser_agent.flows.control import FlowRun
    from parser_agent.lookahead.page import Lookahead
    from parser_agent.lookahead.trial import Trial
    from parser_agent.models.language import LanguageModel, Query, Reply
    from parser_agent.models.messages import Answer, Message
    from parser_agent.runner.agent import AgentRunner
    from parser_agent.runner.contract import check_environment
    from parser_agent.search.config import MCTSConfig
    from parser_agent.search.mcts import MCTSPlanner
    from parser_agent.traces.reader import read_trace
    from parser_agent.traces.recorder import TraceRecorder

__all__ = [
    "Action",
    "ActionGenerator",
    "AgentRunner",
    "Answer",
    "Budget",
    "Candidate",
    "Change",
    "Check",
    "Decision",
    "Effect",
    "Element",
    "Encoder",
    "Ending",
    "EnvError",
    "Environment",
    "EpisodeResult",
    "FlowRun",
    "Fork",
    "InputError",
    "LanguageModel",
    "Lookahead",
    "MCTSConfig",
    "MCTSPlanner",
    "Message",
    "MockBrowserEnv",
    "NeedsApproval",
    "Observation",
    "OutOfTokens",
    "ParserAgentError",
    "Plan",
    "PlannedStep",
    "Planner",
    "PlaywrightEnv",
    "PriorPolicy",
    "Query",
    "Reply",
    "Request",
    "RewardModel",
    "Score",
    "Screenshot",
    "SearchOver",
    "Simulator",
    "State",
    "Suite",
    "Target",
    "Task",
    "TraceRecorder",
    "Transition",
    "TreeRow",
    "Trial",
    "Write",
    "WriteLimit",
    "apply",
    "bench",
    "check_environment",
    "load_tasks",
    "read_trace",
    "resolve",
    "solve",
]


def __getattr__(name: str) -> Any:
    if name == "__version__":
        from importlib import metadata

        return metadata.version("parser-agent")
    return find_public(__name__, _HOMES, name)


def __dir__() -> list[str]:
    return __all__
