"""Web agents that plan with Monte Carlo tree search over the DOM.

The names here are the public surface. Each is imported when it is first used, so the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

_HOMES = {
    "action_space.generator": ("ActionGenerator",),
    "api": ("resolve", "solve"),
    "core.action": ("Action", "Target"),
    "core.environment": ("Environment", "Fork"),
    "core.errors": ("ParserAgentError",),
    "core.observation": ("Element", "Observation"),
    "core.result": ("EpisodeResult",),
    "core.scoring": ("PriorPolicy", "RewardModel", "Score"),
    "core.search": ("Budget", "Decision", "Planner", "SearchOver", "Simulator"),
    "core.state": ("State",),
    "core.task": ("Task",),
    "core.task_file": ("load_tasks",),
    "dom_encoder.encoder": ("Encoder",),
    "envs.browser.env": ("PlaywrightEnv",),
    "envs.mock.env": ("MockBrowserEnv",),
    "experiments.bench": ("bench",),
    "experiments.suites": ("Suite",),
    "flows.control": ("FlowRun",),
    "models.language": ("LanguageModel",),
    "runner.agent": ("AgentRunner",),
    "search.config": ("MCTSConfig",),
    "search.mcts": ("MCTSPlanner",),
    "traces.reader": ("read_trace",),
    "traces.recorder": ("TraceRecorder",),
}

if TYPE_CHECKING:
    from parser_agent.action_space.generator import ActionGenerator
    from parser_agent.api import resolve, solve
    from parser_agent.core.action import Action, Target
    from parser_agent.core.environment import Environment, Fork
    from parser_agent.core.errors import ParserAgentError
    from parser_agent.core.observation import Element, Observation
    from parser_agent.core.result import EpisodeResult
    from parser_agent.core.scoring import PriorPolicy, RewardModel, Score
    from parser_agent.core.search import Budget, Decision, Planner, SearchOver, Simulator
    from parser_agent.core.state import State
    from parser_agent.core.task import Task
    from parser_agent.core.task_file import load_tasks
    from parser_agent.dom_encoder.encoder import Encoder
    from parser_agent.envs.browser.env import PlaywrightEnv
    from parser_agent.envs.mock.env import MockBrowserEnv
    from parser_agent.experiments.bench import bench
    from parser_agent.experiments.suites import Suite
    from parser_agent.flows.control import FlowRun
    from parser_agent.models.language import LanguageModel
    from parser_agent.runner.agent import AgentRunner
    from parser_agent.search.config import MCTSConfig
    from parser_agent.search.mcts import MCTSPlanner
    from parser_agent.traces.reader import read_trace
    from parser_agent.traces.recorder import TraceRecorder

__all__ = [
    "Action",
    "ActionGenerator",
    "AgentRunner",
    "Budget",
    "Decision",
    "Element",
    "Encoder",
    "Environment",
    "EpisodeResult",
    "FlowRun",
    "Fork",
    "LanguageModel",
    "MCTSConfig",
    "MCTSPlanner",
    "MockBrowserEnv",
    "Observation",
    "ParserAgentError",
    "Planner",
    "PlaywrightEnv",
    "PriorPolicy",
    "RewardModel",
    "Score",
    "SearchOver",
    "Simulator",
    "State",
    "Suite",
    "Target",
    "Task",
    "TraceRecorder",
    "bench",
    "load_tasks",
    "read_trace",
    "resolve",
    "solve",
]


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
