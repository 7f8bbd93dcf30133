"""Refuses an override that its command or its agent would ignore."""

import inspect
from argparse import Namespace
from collections.abc import Collection, Iterator, Mapping

from parser_agent.cli.config import Config, factory_of
from parser_agent.cli.reporting import say
from parser_agent.core.errors import InputError

_MANY = ("workers", "executor", "episode_timeout", "gpus")
_COMMANDS_OF = {
    **dict.fromkeys(_MANY, ("bench", "train")),
    **dict.fromkeys(("seeds", "name"), ("bench",)),
    **dict.fromkeys(("suite", "logger"), ("run", "bench", "train")),
    **dict.fromkeys(("train", "judge_training"), ("train",)),
    "templates": ("flow",),
    "screenshots": ("run", "bench", "flow"),
    "memory": ("run", "bench", "flow", "mcp", "memory"),
    **dict.fromkeys(("planner", "reward", "budget"), ("run", "bench", "train", "flow", "mcp", "trace")),
    "max_steps": ("run", "bench", "train", "flow"),
    "hydra": ("run", "bench", "train"),
}
_SITE_SHAPE = ("env.depth", "env.branching", "env.misleading", "env.dead_ends")
_PARTS = ("env", "encoder", "generator", "planner", "prior", "reward", "suite")
_USERS = {"checkpoint": "prior=learned or reward=learned", "judge": "experiment=effects", "llm": "experiment=react"}


def given_in(overrides: Collection[str]) -> dict[str, str]:
    return dict(word.lstrip("+~").partition("=")[::2] for word in overrides)


def refuse_for_the_command(flags: Namespace) -> None:
    if getattr(flags, "cfg", False):
        return
    for key in given_in(flags.overrides):
        commands = _COMMANDS_OF.get(key.partition(".")[0].partition("/")[0], (flags.command,))
        if flags.command not in commands:
            raise InputError(
                f"`{flags.command}` has no use for {key}, which is a setting of `{'` and `'.join(commands)}`"
            )
        has_a_task = flags.command != "run" or flags.url or flags.tasks or flags.task
        if key in _SITE_SHAPE and has_a_task:
            raise InputError(f"{key} shapes only the site of a `run` with no task: for suite=mock, use suite.{key[4:]}")


def ignored_by_the_agent(keys: Collection[str], config: Config, also_used: Collection[str] = ()) -> Iterator[str]:
    """Why each of the overridden `keys` would do nothing. `also_used` are settings that the command reads."""
    takes = {part: inspect.signature(factory_of(config, part)).parameters for part in _PARTS}
    values = [value for part in _PARTS for value in config[part].values()]
    for key in keys:
        group, _, setting = key.partition(".")
        if group in ("llm", "word_rules"):
            is_used = any(group in parameters for parameters in takes.values()) or config[group] in values
        elif group in ("checkpoint", "judge"):
            is_used = config[group] is None or any(config[part].get("checkpoint") == config[group] for part in _PARTS)
        elif group in _PARTS and setting and not setting.startswith("_"):
            is_open = any(one.kind == one.VAR_KEYWORD for one in takes[group].values())
            if not is_open and setting.partition(".")[0] not in takes[group]:
                yield f"{config[group]['_target_']} takes no {setting}, so {key} would do nothing"
            continue
        else:
            if key == "budget.simulations" and not _counts_simulations(config, takes["planner"]):
                # Release 1 took it with any planner.
                say(f"warning: {config['planner']['_target_']} takes no simulations, so {key} does nothing")
            continue
        if not is_used and group not in also_used:
            example = f": it goes with such as {_USERS[group]}" if group in _USERS else ""
            yield f"no part of this agent uses {key}{example}"


def _counts_simulations(config: Config, parameters: Mapping[str, inspect.Parameter]) -> bool:
    """Or has no search to limit."""
    is_open = any(one.kind == one.VAR_KEYWORD for one in parameters.values())
    taken = [value for key, value in config["planner"].items() if is_open or key in parameters]
    return config["budget"]["simulations"] in taken or not getattr(factory_of(config, "planner"), "uses_forks", True)
