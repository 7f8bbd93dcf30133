"""Refuses an override that its command or its agent would ignore."""

import inspect
from argparse import Namespace
from collections.abc import Collection, Iterator, Mapping

from parser_agent.cli.agent import build_agent, settings_around
from parser_agent.cli.config import Config, factory_of
from parser_agent.cli.reporting import say
from parser_agent.core.errors import InputError

_MANY = ("workers", "executor", "episode_timeout", "gpus")
_COMMANDS_OF = {
    **dict.fromkeys(_MANY, ("bench", "train")),
    **dict.fromkeys(("seeds", "name"), ("bench",)),
    **dict.fromkeys(("suite", "logger", "recording"), ("run", "bench", "train")),
    "offline": ("bench", "train"),
    "traces": ("bench",),
    "verdicts": ("run", "bench"),
    **dict.fromkeys(("train", "judge_training"), ("train",)),
    "templates": ("flow",),
    "keep_surveys": ("run", "flow", "mcp", "browser"),
    "screenshots": ("run", "bench", "flow"),
    "memory": ("run", "bench", "flow", "mcp", "browser", "memory"),
    **dict.fromkeys(("planner", "reward", "budget"), ("run", "bench", "train", "flow", "mcp", "browser", "trace")),
    **dict.fromkeys(
        ("agent", "prior", "generator"), ("run", "bench", "train", "flow", "mcp", "browser", "trace", "observe")
    ),
    "max_steps": ("run", "bench", "train", "flow"),
    "hydra": ("run", "bench", "train"),
}
_SITE_SHAPE = ("env.depth", "env.branching", "env.misleading", "env.dead_ends")
_PARTS = ("env", "encoder", "generator", "planner", "prior", "reward", "suite")
_USERS = {
    "checkpoint": "prior=learned or reward=learned",
    "judge": "agent=effects",
    "reviewer": "agent=effects",
    "llm": "agent=assisted or agent=react",
    "keep_surveys": "agent=effects",
}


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


def refuse_for_the_agent(flags: Namespace, config: Config, also_used: Collection[str] = ()) -> None:
    for why in ignored_by_the_agent(given_in(flags.overrides), config, also_used):
        raise InputError(why)


def ignored_by_the_agent(keys: Collection[str], config: Config, also_used: Collection[str] = ()) -> Iterator[str]:
    """Why each of the overridden `keys` would do nothing. `also_used` are settings that the command reads."""
    parts = [*_PARTS, "guide"] if "guide" in _parameters(config, "reward") or "inner" in config["reward"] else _PARTS
    for key in keys:
        group, _, setting = key.partition(".")
        if group in _PARTS and setting and not setting.startswith("_"):
            yield from _ignored_by_its_part(key, config)
        elif key == "budget.simulations" and not _counts_simulations(config, _parameters(config, "planner")):
            # A sweep over planners may set it for those that do.
            say(f"warning: {config['planner']['_target_']} takes no simulations, so {key} does nothing")
        elif group not in also_used and not _is_used(group, config, parts):
            example = f": it goes with such as {_USERS[group]}" if group in _USERS else ""
            yield f"no part of this agent uses {key}{example}"


def _parameters(config: Config, part: str) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(factory_of(config, part)).parameters


def _is_used(shared: str, config: Config, parts: Collection[str]) -> bool:
    """For a setting at the top of the config, which parts ask for by name."""
    if shared in ("llm", "word_rules"):
        return any(shared in _parameters(config, part) or config[shared] in config[part].values() for part in parts)
    if shared in ("checkpoint", "judge"):
        return config[shared] is None or any(config[part].get("checkpoint") == config[shared] for part in parts)
    if shared == "reviewer":
        return config[shared] is None or any(config[part].get(shared) == config[shared] for part in parts)
    return shared != "keep_surveys" or build_agent(config).prior.reads_site_map


def _ignored_by_its_part(key: str, config: Config) -> Iterator[str]:
    part, setting, *_ = key.split(".")
    name, parameters = config[part]["_target_"], _parameters(config, part)
    if part == "planner" and setting in settings_around(config):
        if not build_agent(config).searches_whole_paths:
            yield f"{key} would do nothing: it goes with agent=effects, and a planner that searches"
            return
    elif setting not in parameters and (key == "planner.search" or not _takes_any_keyword(parameters)):
        yield f"{name} takes no {setting}, so {key} would do nothing: {part}=NAME or agent=NAME picks another"
        return
    if (part, setting) == ("planner", "discounts") and config[part].get("search", "best_first") != "best_first":
        yield f"{key} would do nothing: it goes with planner.search=best_first"
    if (
        part == "planner"
        and setting in ("survey_steps", "likely_steps", "survey")
        and not build_agent(config).prior.reads_site_map
    ):
        yield f"{key} would do nothing: {config['prior']['_target_']} reads no site map"


def _takes_any_keyword(parameters: Mapping[str, inspect.Parameter]) -> bool:
    return any(one.kind == one.VAR_KEYWORD for one in parameters.values())


def _counts_simulations(config: Config, parameters: Mapping[str, inspect.Parameter]) -> bool:
    """Or has no search to limit."""
    is_open = _takes_any_keyword(parameters)
    taken = [value for key, value in config["planner"].items() if is_open or key in parameters]
    return config["budget"]["simulations"] in taken or not getattr(factory_of(config, "planner"), "uses_forks", True)
