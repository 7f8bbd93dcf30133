"""A planner's settings in a form from which a replay can build it again."""

import contextlib
from collections.abc import Collection, Mapping
from dataclasses import is_dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from parser_agent.core.errors import InputError
from parser_agent.models.language import LanguageModel
from parser_agent.runner.description import settings_of

_HARMLESS = ("math", "statistics")
_COLLECTIONS = {"tuple": tuple, "set": set, "frozenset": frozenset}


def typed_settings(planner: object) -> dict[str, Any]:
    """What JSON lacks is written as Hydra writes it, with a `_target_`."""
    return {name: _typed(value) for name, value in settings_of(planner).items()}


def _typed(value: Any) -> Any:
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, LanguageModel):
        return {"_target_": "llm"}
    if isinstance(value, Path):
        return {"_target_": "path", "_args_": [str(value)]}
    if isinstance(value, Mapping):
        return {str(key): _typed(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return list(map(_typed, value))
    if type(value) in _COLLECTIONS.values():
        return {"_target_": type(value).__name__, "_args_": [list(map(_typed, value))]}
    if isinstance(value, partial):
        return {**_typed(value.func), "_args_": list(map(_typed, value.args)), **_typed(value.keywords)}
    if hasattr(value, "__qualname__"):
        return {"_target_": f"{value.__module__}.{value.__qualname__}", "_partial_": True}
    name = f"{type(value).__module__}.{type(value).__qualname__}"
    return {"_target_": name, **_typed(settings_of(value))} if is_dataclass(value) else {"_unknown_": name}


def rebuilt(name: str, value: Any, llm: LanguageModel, modules: Collection[str]) -> Any:
    """A trace may come from anyone, so it can name only our searches, arithmetic, and the user's `modules`."""
    if isinstance(value, list):
        return [rebuilt(name, one, llm, modules) for one in value]
    if not isinstance(value, Mapping):
        return value
    given = {key: rebuilt(name, inner, llm, modules) for key, inner in value.items()}
    if "_unknown_" in given:
        raise InputError(f"the trace does not hold the planner's {name}, a {given['_unknown_']}: give planner.{name}=")
    if (target := given.pop("_target_", None)) is None:
        return given
    arguments, is_partial = given.pop("_args_", ()), given.pop("_partial_", False)
    if target == "llm":
        return llm
    maker: Any = {**_COLLECTIONS, "path": Path}.get(target) or _loaded(name, target, modules)
    if isinstance(maker, type) and issubclass(maker, LanguageModel):
        return llm
    if is_partial:
        return partial(maker, *arguments, **given) if arguments or given else maker
    return maker(*arguments, **given)


def require_named(module: str, modules: Collection[str]) -> None:
    if module not in modules:
        raise InputError(f"the trace names the module {module}, which is code: if it is yours, add --import {module}")


def _loaded(name: str, target: str, modules: Collection[str]) -> Any:
    module, _, attribute = target.rpartition(".")
    if module not in _HARMLESS and not module.startswith("parser_agent.search."):
        require_named(module, modules)
    with contextlib.suppress(ImportError, AttributeError, ValueError):
        found = getattr(import_module(module), attribute)
        # Not what that module has imported.
        if getattr(found, "__module__", None) == module:
            return found
    raise InputError(f"a replay does not load {target} on a trace's word: give planner.{name}= as the run had it")
