"""An agent's parts, as traces and results record them."""

import hashlib
import inspect
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from parser_agent.core.scoring import Part
from parser_agent.core.search import Planner
from parser_agent.models.language import LanguageModel
from parser_agent.runner.parts import Parts, parts_within
from parser_agent.support.files import digest_of
from parser_agent.support.settings import Settings, flatten

_GROWS = ("reflections", "cache")
"""Files that a run itself adds to."""


def settings_of(part: object) -> dict[str, Any]:
    """A part's own fields or its `config`'s, if either is a dataclass."""
    holder = getattr(part, "config", part)
    if not is_dataclass(holder):
        return {}
    found = {field.name: getattr(holder, field.name) for field in fields(holder)}
    return {name: value.model_dump() if isinstance(value, Settings) else value for name, value in found.items()}


def describe(part: object) -> dict[str, Any]:
    settings = settings_of(part)
    if (word_rules := getattr(part, "word_rules", None)) is not None:
        settings["word_rules"] = word_rules
    return {
        "class": type(part).__name__,
        **({} if (module := type(part).__module__).startswith("parser_agent.") else {"module": module}),
        "settings": {name: _plain(value) for name, value in settings.items()},
    }


def _plain(value: object) -> object:
    if isinstance(value, LanguageModel):
        return value.identity()
    if isinstance(value, Part | Planner):
        return describe(value)
    if isinstance(value, Mapping):
        return {str(key): _plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return value if isinstance(value, str | int | float | None) else getattr(value, "__name__", type(value).__name__)


def trained_on(parts: Parts | None) -> str | None:
    """The data behind the trained ones among them."""
    sources = (getattr(part, "trained_on", None) for _, part in parts_within(parts))
    return "; ".join(dict.fromkeys(filter(None, sources))) or None


def _held(part: object) -> dict[str, Any]:
    return {**getattr(part, "__dict__", {}), **settings_of(part), "llm": getattr(part, "llm", None)}


def language_models(parts: Parts | None) -> list[LanguageModel]:
    """Those that a part holds. Any other is charged when it is first called."""
    held = (value for _, part in parts_within(parts) for value in _held(part).values())
    return list(dict.fromkeys(model for model in held if isinstance(model, LanguageModel)))


def _arguments(part: object) -> dict[str, object]:
    """Those that a user's plain class keeps under their own names. All but a number is a digest: it may be a key."""
    if type(part).__module__.startswith("parser_agent.") or settings_of(part):
        return {}
    held = getattr(part, "__dict__", {})
    found: dict[str, object] = {}
    for name in inspect.signature(type(part).__init__).parameters:
        if name not in _GROWS and (kept_as := next((one for one in (name, f"_{name}") if one in held), None)):
            value = _plain(held[kept_as])
            digest = digest_of(held[kept_as]) or hashlib.sha256(repr(value).encode()).hexdigest()[:16]
            found[name] = value if isinstance(value, int | float | None) else digest
    return found


def contents(parts: Mapping[str, object]) -> dict[str, Any]:
    """What else decides a result: the files that settings name, the user's own parts, and how a model is asked."""
    found: dict[str, Any] = {}
    inner = {name: one for role, part in parts.items() for name, one in parts_within(part, f"{role}.")}
    for role, part in {**parts, **inner}.items():
        settings = flatten({key: value for key, value in settings_of(part).items() if key not in _GROWS})
        found |= {f"{role}.{key}": digest for key, value in settings.items() if (digest := digest_of(value))}
        found |= {f"{role}.{key}": value for key, value in _arguments(part).items()}
        code = {"code": type(part), **{key: getattr(v, "func", v) for key, v in settings.items() if callable(v)}}
        for key, model in _held(part).items():
            if isinstance(model, LanguageModel):
                found |= {f"{role}.{key}.{name}": value for name, value in model.manner().items()}
                code[f"{key}.code"] = type(model)
        for key, one in code.items():
            module = inspect.getmodule(one)
            # A script that holds its own parts also holds its seeds and workers, which may change.
            if module and module.__name__.partition(".")[0] not in ("parser_agent", "builtins", "__main__"):
                found[f"{role}.{key}"] = digest_of(getattr(module, "__file__", None))
    return found
