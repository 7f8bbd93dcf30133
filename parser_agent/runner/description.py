"""An agent's parts, as traces and results record them."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from parser_agent.models.language import LanguageModel
from parser_agent.runner.simulator import Parts


def describe(part: object) -> dict[str, Any]:
    """A part's settings are its own fields or its `config`'s, if either is a dataclass."""
    holder = getattr(part, "config", part)
    settings = {field.name: getattr(holder, field.name) for field in fields(holder)} if is_dataclass(holder) else {}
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
    if isinstance(value, Mapping):
        return {str(key): _plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return value if isinstance(value, str | int | float | None) else getattr(value, "__name__", type(value).__name__)


def _judges(parts: Parts) -> tuple[object, ...]:
    return parts.prior, parts.reward, getattr(parts.reward, "guide", None)


def trained_on(parts: Parts) -> str | None:
    return "; ".join(dict.fromkeys(filter(None, (getattr(p, "trained_on", None) for p in _judges(parts))))) or None


def language_models(parts: Parts) -> list[LanguageModel]:
    """Those that a prior or a reward model holds as its `llm`."""
    held = (getattr(part, "llm", None) for part in _judges(parts))
    return list(dict.fromkeys(model for model in held if isinstance(model, LanguageModel)))
