"""Settings: their ranges, which pydantic checks, and their dotted names."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache, wraps
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import Field, TypeAdapter, ValidationError

from parser_agent.support.errors import InputError

T = TypeVar("T", bound=Callable[..., Any])

Count = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(ge=1)]
Amount = Annotated[float, Field(ge=0)]
Share = Annotated[float, Field(ge=0, le=1)]
Discount = Annotated[float, Field(ge=0.01, le=1)]
Flag = Annotated[bool, Field()]


def checked(prefix: str = "") -> Callable[[T], T]:
    """Checks those arguments of a function or class whose type is Annotated or a Literal. `prefix` is their group."""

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
                require(prefix + field.name, getattr(self, field.name), field.type)
        if finish:
            finish(self)

    @wraps(initialise)
    def initialise_and_check(self: Any, *arguments: Any, **keywords: Any) -> None:
        initialise(self, *arguments, **keywords)
        self.__post_init__()

    kind.__init__, kind.__post_init__ = initialise if finish else initialise_and_check, check
    return kind


def require(name: str, value: object, kind: Any) -> None:
    try:
        _adapter(kind).validate_python(value, strict=True)
    except ValidationError:
        raise InputError(f"{name} must be {_in_words(_adapter(kind).json_schema())}, not {value!r}") from None


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _is_limited(kind: Any) -> bool:
    return any(get_origin(one) in (Annotated, Literal) for one in (kind, *get_args(kind)))


def _in_words(schema: Mapping[str, Any]) -> str:
    if "description" in schema:
        return str(schema["description"])
    if "anyOf" in schema:
        return " or ".join(_in_words(one) for one in schema["anyOf"] if one.get("type") != "null")
    if "enum" in schema:
        return " or ".join(schema["enum"])
    if schema["type"] == "boolean":
        return "true or false"
    least, most = schema["minimum"], schema.get("maximum")
    bounds = f"of at least {least}" if most is None else f"from {least} to {most}"
    return f"a {'whole ' if schema['type'] == 'integer' else ''}number {bounds}"


def flatten(settings: Mapping[str, Any]) -> dict[str, Any]:
    def leaves(value: Any, path: str) -> Iterator[tuple[str, Any]]:
        if isinstance(value, Mapping):
            for key, inner in value.items():
                yield from leaves(inner, f"{path}.{key}" if path else str(key))
        else:
            yield path, value

    return dict(leaves(settings, ""))
