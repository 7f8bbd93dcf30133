"""Hydra: composing a config, sweeping, and building the components that it names."""

import inspect
import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib import resources
from pathlib import Path
from typing import Any, TypeVar, cast

import hydra
import yaml
from hydra.core.config_store import ConfigStore
from hydra.core.hydra_config import HydraConfig
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.plugins import Plugins
from hydra.errors import HydraException, MissingConfigException
from omegaconf import DictConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from parser_agent.agents.agent import default_agent
from parser_agent.core.errors import InputError, ParserAgentError, first_line
from parser_agent.models.language import LanguageModel
from parser_agent.support.extras import MissingExtra
from parser_agent.support.files import write_whole
from parser_agent.support.migrations import migrated_config

T = TypeVar("T")
Config = dict[str, Any]
_MODULE = "parser_agent.configs"
AROUND_A_SEARCH = (
    *("survey_steps", "likely_steps", "surveys", "survey"),
    *("confidence", "patience", "macros", "commit", "reads_goals", "goal_reader"),
)
"""The settings of planner=effects that hold for any planner which searches in its place."""
_SECTIONS = ("generator", "llm", "memory", "env", "encoder", "planner", "prior", "reward", "suite", "logger", "budget")
_HYDRA_S_FOLDERS = {
    "run": "outputs/${now:%Y-%m-%d}/${now:%H-%M-%S}",
    "sweep": "multirun/${now:%Y-%m-%d}/${now:%H-%M-%S}",
}


def compose(flags: Namespace, env: str) -> Config:
    return _plain(_composed(flags, env), flags)


def hydra_s_own(flags: Namespace, env: str) -> Config:
    """Hydra's `mode`, and the folders `run` and `sweep` where the user has set them."""
    own = _composed(first_job(flags), env).hydra
    written: Any = OmegaConf.to_container(own, resolve=False)
    with _explained():
        folders = {kind: own[kind].dir for kind in ("run", "sweep") if written[kind]["dir"] != _HYDRA_S_FOLDERS[kind]}
    return folders | {"mode": own.mode and own.mode.name, "subdir": written["sweep"]["subdir"]}


def _composed(flags: Namespace, env: str) -> DictConfig:
    _pick_the_default_agent(flags, env)
    home: Any
    if flags.config_name == "config":
        home, words = hydra.initialize_config_module, [*_search_path(flags), *_overrides(flags, env)]
        place = _MODULE
    else:
        home, words = (
            hydra.initialize_config_dir,
            [f"hydra.searchpath=[pkg://{_MODULE}]", *map(_adding, flags.overrides)],
        )
        place = str(Path(flags.config_dir or ".").resolve())
    with _explained(), home(place, version_base="1.3"):
        config = hydra.compose(flags.config_name, words, return_hydra_config=True)
        HydraConfig.instance().set_config(config)  # for ${hydra:...}
        return config


def values_of(overrides: Sequence[str]) -> dict[str, Any]:
    with _explained():
        return {one.key_or_group: one.value() for one in OverridesParser.create().parse_overrides(list(overrides))}


def first_job(flags: Namespace) -> Namespace:
    """A sweep's flags, with each list of choices cut to its first and each range left out."""
    if not flags.multirun:
        return flags
    kept = []
    with _explained():
        for override in OverridesParser.create().parse_overrides(flags.overrides):
            line = override.input_line or ""
            if override.is_discrete_sweep():
                kept.append(f"{line.partition('=')[0]}={next(iter(override.sweep_string_iterator()))}")
            elif not override.is_sweep_override():
                kept.append(line)
    return Namespace(**vars(flags) | {"overrides": kept})


def sweep(flags: Namespace, env: str, out: Path, job: Callable[[Config, Path, int], object]) -> None:
    """Hands `job` to Hydra's launcher, once for each combination, with Hydra's folder for it and its number."""

    def task(config: DictConfig) -> object:
        own = HydraConfig.get()
        given = {"flags": {"overrides": list(own.overrides.task), "swept": swept(flags, own.sweeper.get("params"))}}
        return job(_plain(config, flags) | given, Path(own.runtime.output_dir), int(own.job.num))

    _maximise_by_default()
    _run_hydra(flags, env, task, "-m", f"hydra.sweep.dir={quoted(out)}")


def show(flags: Namespace, env: str) -> None:
    """Prints what `--cfg` or `--info` asks for."""
    if flags.info:
        _run_hydra(flags, env, lambda _: None, f"--info={flags.info}")
    elif flags.cfg == "job":
        print(dump(compose(flags, env)), end="")
    else:
        _run_hydra(flags, env, lambda _: None, f"--cfg={flags.cfg}")


def _maximise_by_default() -> None:
    """A job returns its success rate, and Optuna's sweeper would look for the lowest."""
    Plugins.instance()
    if optuna := ConfigStore.instance().repo["hydra"]["sweeper"].get("optuna.yaml"):
        optuna.node.direction = "maximize"


def _run_hydra(flags: Namespace, env: str, task: Callable[[DictConfig], object], mode: str, *more: str) -> None:
    _pick_the_default_agent(flags, env)
    own = ["--config-dir", str(Path(flags.config_dir).resolve())] if flags.config_dir else []
    words = [*own, "--config-name", flags.config_name, mode, *_overrides(flags, env), *more]
    argv, sys.argv = sys.argv, ["parser-agent", *words]
    os.environ["HYDRA_FULL_ERROR"] = "1"
    try:
        with _explained():
            hydra.main(f"pkg://{_MODULE}", "config", version_base="1.3")(task)()
    finally:
        sys.argv = argv


def swept(flags: Namespace, parameters: Mapping[str, Any] | None) -> list[str]:
    """The keys that take several values, on the command line or under `hydra.sweeper.params`."""
    overrides = OverridesParser.create().parse_overrides(flags.overrides)
    several = [one.key_or_group for one in overrides if one.is_sweep_override()]
    return list(dict.fromkeys([*(key.lstrip("+") for key in parameters or ()), *several]))


def factory_of(config: Config, group: str) -> Any:
    try:
        return hydra.utils.get_object(name := config[group].get("_target_"))
    except Exception as error:
        if isinstance(error.__cause__, MissingExtra):
            raise error.__cause__ from None
        raise InputError(f"cannot load {group}._target_={name}: {first_line(error.__cause__ or error)}") from error


def build(config: Config, group: str, kind: type[T], llm: Callable[[], object] | None = None) -> T:
    """The component of one config group. One that takes an `llm` or `word_rules` is given the config's."""
    settings = dict(config[group])
    name, factory = settings.pop("_target_", ""), factory_of(config, group)
    # A part inherits keys of the built-in that it replaces, and need not take them.
    parameters = inspect.signature(factory).parameters
    if all(p.kind != p.VAR_KEYWORD for p in parameters.values()):
        inherited = _built_in_keys("reward" if group == "guide" else group) - parameters.keys()
        settings = {key: value for key, value in settings.items() if key not in inherited}
    if "llm" in parameters and "llm" not in settings:
        settings["llm"] = llm() if llm else build(config, "llm", LanguageModel)
    if "word_rules" in parameters:
        settings.setdefault("word_rules", config["word_rules"])
    try:
        made = factory(**{key: built(value) for key, value in settings.items()})
    except TypeError as error:
        raise InputError(f"cannot build the {group} {name}: {error}") from error
    if not isinstance(made, kind):
        raise InputError(f"{group}._target_={name} must be a parser_agent.{kind.__name__}")
    return made


def save(config: Config, path: Path) -> None:
    write_whole(path, dump(config))


def dump(config: Config) -> str:
    return yaml.safe_dump(config, sort_keys=False, allow_unicode=True)


def built(value: Any) -> Any:
    """A setting that is a `_target_` of its own, such as a selection rule, is made too."""
    if isinstance(value, dict) and "_target_" in value:
        with _explained():
            return hydra.utils.instantiate(value, _convert_="all")
    return value


def _built_in_keys(group: str) -> set[str]:
    files = (resources.files(_MODULE) / group).iterdir()
    return {key for file in files for key in yaml.safe_load(file.read_text(encoding="utf-8"))}


def _pick_the_default_agent(flags: Namespace, env: str) -> None:
    """Defines `agent=default`, so that an experiment, a sweep or an override can still choose another."""
    in_a_browser = env == "browser" and "env=mock" not in flags.overrides
    name = default_agent(flags.has_server, in_a_browser)
    groups = {word.lstrip("+").partition("=")[0] for word in flags.overrides}
    if name == "effects" and "llm" in groups and groups.isdisjoint({"planner", "prior", "reward"}):
        name = "assisted"
    node = {"defaults": [name]}
    ConfigStore.instance().store("default", node, group="agent", package="_global_")


def _overrides(flags: Namespace, env: str) -> list[str]:
    """With the environment that the task needs, unless they or a config of the user's own name one."""
    names_one = flags.config_name != "config" or any(word.lstrip("+").startswith("env=") for word in flags.overrides)
    own = list(map(_adding, flags.overrides))
    return own if names_one else [f"env={env}", *own]


def _adding(override: str) -> str:
    """Hydra is told to add the keys that a config need not list. Whether a part takes them is checked later."""
    group, _, key = override.partition("=")[0].partition(".")
    return f"++{override}" if key and group in ("word_rules", "generator", "planner", "prior", "reward") else override


def _search_path(flags: Namespace) -> Sequence[str]:
    if flags.config_dir and not Path(flags.config_dir).is_dir():
        raise InputError(f"--config-dir: there is no folder {flags.config_dir}")
    return [f"hydra.searchpath=[{quoted(f'file://{Path(flags.config_dir).resolve()}')}]"] if flags.config_dir else []


def quoted(text: object) -> str:
    return "'" + str(text).replace("'", "\\'").replace("${", "\\${") + "'"


def _plain(config: DictConfig, flags: Namespace) -> Config:
    # A saved config holds its run's flags, whose free text is not Hydra's to resolve.
    kept = OmegaConf.masked_copy(config, [str(key) for key in config if key not in ("flags", "hydra")])
    with _explained():
        plain = cast(Config, OmegaConf.to_container(kept, resolve=True, throw_on_missing=True))
    if flags.config_name != "config":
        plain = migrated_config(plain)
    if plain.get("recording") is not None:
        if plain["recording"] == "" or isinstance(plain["recording"], bool):
            raise InputError("recording takes the name of a folder, as in recording=outputs/site")
        plain["recording"] = str(Path(str(plain["recording"])).expanduser().resolve())  # a worker may start elsewhere
    for key in _SECTIONS:
        if not isinstance(plain.get(key), dict):
            raise InputError(f"the config has no `{key}` section")
    return plain


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except MissingConfigException as error:
        options = f": choose one of {', '.join(error.options)}" if error.options else ""
        raise InputError(f"there is no config {error.missing_cfg_file}{options}") from error
    except (HydraException, OmegaConfBaseException, yaml.YAMLError) as error:
        if isinstance(error.__cause__, ParserAgentError):
            raise error.__cause__ from None
        if unknown := re.match(r"Could not override '(.+?)'", str(error)):
            raise InputError(
                f"unknown override {unknown[1]}: --cfg lists the settings, "
                f"and +{unknown[1]} adds one that a part of your own takes"
            ) from error
        raise InputError(
            f"bad override or config: {first_line(error)}; free text belongs in flags such as --goal"
        ) from error
