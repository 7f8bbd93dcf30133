"""Settings: their ranges, which pydantic checks, and their dotted names."""

import difflib
import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache, wraps
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from parser_agent.support.errors import InputError

T = TypeVar("T", bound=Callable[..., Any])

Count = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(ge=1)]
Amount = Annotated[float, Field(ge=0)]
Share = Annotated[float, Field(ge=0, le=1)]
Discount = Annotated[float, Field(ge=0.01, le=1)]
Flag = Annotated[bool, Field()]
_KINDS = {"boolean": "true or false", "string": "a text", "array": "a list", "object": "a mapping"}


class Settings(BaseModel, frozen=True, extra="forbid", use_attribute_docstrings=True):
    """Settings that belong together. A part takes them as one argument, which may be a mapping of some of them."""


def checked(prefix: str = "") -> Callable[[T], T]:
    """Checks those arguments of a function or class whose type sets limits. `prefix` is their group."""

    def decorate(target: Any) -> Any:
        if isinstance(target, type) and is_dataclass(target):
            return _with_checked_fields(target, prefix)
        function = target.__init__ if isinstance(target, type) else target  # type: ignore[misc]
        signature = inspect.signature(function)
        kinds = {
            name: given.annotation for name, given in signature.parameters.items() if _is_limited(given.annotation)
        }

        @wraps(function)
        def checking(*arguments: Any, **keywords: Any) -> Any:
            for name, value in (dict(zip(signature.parameters, arguments, strict=False)) | keywords).items():
                if name in kinds:
                    require(prefix + name, value, kinds[name])
            return function(*arguments, **keywords)

        if function is target:
            return checking
        target.__init__ = checking
        return target

    return decorate


def _with_checked_fields(kind: Any, prefix: str) -> Any:
    """In `__post_init__`, because a subclass that is a dataclass gets a new `__init__`."""
    limited = {field.name for field in fields(kind) if _is_limited(field.type)}
    initialise, finish = kind.__init__, getattr(kind, "__post_init__", None)

    def check(self: Any) -> None:
        for field in fields(self):
            if field.name in limited and _is_limited(field.type):
                value = require(prefix + field.name, getattr(self, field.name), field.type)
                object.__setattr__(self, field.name, value)
        if finish:
            finish(self)

    @wraps(initialise)
    def initialise_and_check(self: Any, *arguments: Any, **keywords: Any) -> None:
        initialise(self, *arguments, **keywords)
        self.__post_init__()

    kind.__init__, kind.__post_init__ = initialise if finish else initialise_and_check, check
    return kind


def require(name: str, value: object, kind: Any) -> Any:
    """`value`, made into Settings if it is a mapping of them. Raises InputError if it is not of that kind."""
    if not _is_a_group(kind):
        try:
            _adapter(kind).validate_python(value, strict=True)
        except ValidationError as error:
            if isinstance(value, Mapping) and (place := error.errors()[0]["loc"]) and place[0] in value:
                inner = ".".join(map(str, (name, *place)))
                raise InputError(f"{inner}: {error.errors()[0]['msg'].lower()}") from None
            raise InputError(f"{name} must be {_in_words(_adapter(kind).json_schema())}, not {value!r}") from None
        return value
    if isinstance(value, kind):
        return value
    if not isinstance(value, Mapping):
        raise InputError(f"{name} must be a mapping of settings, not {value!r}")
    checked_values = {}
    for key, given in value.items():
        inner = f"{name}.{key}".removeprefix(".")
        if key not in kind.model_fields:
            raise InputError(f"there is no {inner}: {name} has {', '.join(kind.model_fields)}")
        checked_values[key] = require(inner, given, kind.model_fields[key].rebuild_annotation())
    return kind(**checked_values)


def _is_a_group(kind: Any) -> bool:
    return inspect.isclass(kind) and get_origin(kind) is None and issubclass(kind, Settings)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _is_limited(kind: Any) -> bool:
    return _is_a_group(kind) or any(get_origin(one) in (Annotated, Literal) for one in (kind, *get_args(kind)))


def _in_words(schema: Mapping[str, Any]) -> str:
    if "description" in schema:
        return str(schema["description"])
    if "anyOf" in schema:
        return " or ".join(_in_words(one) for one in schema["anyOf"] if one.get("type") != "null")
    if "enum" in schema:
        return " or ".join(schema["enum"])
    if schema["type"] not in ("integer", "number"):
        return _KINDS[schema["type"]]
    kind = "a whole number" if schema["type"] == "integer" else "a number"
    if "maximum" in schema:
        return f"{kind} from {schema['minimum']} to {schema['maximum']}"
    return f"{kind} of at least {schema['minimum']}" if "minimum" in schema else kind


def targets_in(config: object, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Each `_target_` at any depth, after the dotted prefix of its key."""
    if isinstance(config, list):
        config = dict(enumerate(config))
    for key, value in config.items() if isinstance(config, Mapping) else ():
        if key == "_target_":
            yield prefix, str(value)
        yield from targets_in(value, f"{prefix}{key}.")


def flatten(settings: Mapping[str, Any]) -> dict[str, Any]:
    def leaves(value: Any, path: str) -> Iterator[tuple[str, Any]]:
        if isinstance(value, Mapping):
            for key, inner in value.items():
                yield from leaves(inner, f"{path}.{key}" if path else str(key))
        else:
            yield path, value

    return dict(leaves(settings, ""))


def require_same(folder: Path, earlier: Mapping[str, Any], settings: Mapping[str, Any]) -> None:
    then, now = flatten(earlier), flatten(settings)
    if key := next((key for key in then | now if then.get(key) != now.get(key)), None):
        raise InputError(
            f"{folder} holds results of another agent or config ({key} was {then.get(key)}, is {now.get(key)}): "
            "use another --out"
        )


def chosen(
    known: Sequence[str], wanted: Sequence[str] | str | None, what: str = "task", setting: str = "suite.tasks"
) -> list[str]:
    """The names that a setting picks."""
    if wanted is None:
        return list(known)
    names = [str(name) for name in (wanted if isinstance(wanted, list | tuple) else [wanted])]
    if not names:
        raise InputError(f"{setting} is empty: name some {what}s, or leave it out for all")
    for name in names:
        if name not in known:
            close = difflib.get_close_matches(name, known, n=3, cutoff=0.3) or known[:3]
            raise InputError(f"the suite has no {what} {name!r}; it has {', '.join(close)} among others")
    return list(dict.fromkeys(names))
