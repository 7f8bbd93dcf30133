"""Pydantic for files that people write: types that are read from text, errors with lines, and a schema for editors."""

import difflib
from collections.abc import Collection, Iterable
from functools import cache
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Tag,
    TypeAdapter,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    model_validator,
)
from pydantic.json_schema import GenerateJsonSchema

from parser_agent.support import yaml_nodes
from parser_agent.support.errors import InputError
from parser_agent.support.yaml_nodes import Entries, Fault, Null

_FLAGS = yaml.SafeLoader.bool_values
_NAMES_A_SETTING = ("storage_state", "fork_storage_state", "search_url")
"""Their `null` means none. Any other text's is the word."""
_PROBLEMS = {
    "string_type": "must be text; put it in quotes",
    "list_type": "must be a list",
    "tuple_type": "must be a list",
    "dict_type": "must be a mapping of keys to values",
    "too_short": "is empty",
    "missing": "needs `{key}`",
    "literal_error": "must be {expected}, not {input!r}",
    "value_error": "{error}",
}
"""What follows a value's name in a message, for each type of pydantic's errors."""


def _words(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty")
    return text


# Pydantic's own conversions would also take 1_0 for a number, and 1 or y for true.
def _count(value: object) -> int:
    if not (isinstance(value, str) and value.strip().isdecimal()):
        raise ValueError(f"must be a whole number, not {value!r}")
    return int(value.strip())


def _flag(value: object) -> bool:
    if not (isinstance(value, str) and value.lower() in _FLAGS):
        raise ValueError(f"must be true or false, not {value!r}")
    return _FLAGS[value.lower()]


def _shape(value: object) -> str:
    return "list" if isinstance(value, list) else "other"


_ANY_FLAG = "|".join("".join(f"[{letter}{letter.upper()}]" for letter in word) for word in _FLAGS)
_List = TypeVar("_List")
_Other = TypeVar("_Other")

Words = Annotated[str, AfterValidator(_words)]
Count = Annotated[
    int, BeforeValidator(_count), WithJsonSchema({"type": ["integer", "string"], "minimum": 0, "pattern": r"^ *\d+ *$"})
]
Flag = Annotated[
    bool, BeforeValidator(_flag), WithJsonSchema({"type": ["boolean", "string"], "pattern": f"^({_ANY_FLAG})$"})
]
ListOr = Annotated[Annotated[_List, Tag("list")] | Annotated[_Other, Tag("other")], Discriminator(_shape)]
"""A union that reports only the errors of the form that was written."""


class Section(BaseModel):
    """The keys that a mapping in a file may have. Validating one gives what `build` makes, and not the model.

    A key that is a Python keyword is declared with a trailing underscore.
    """

    model_config = ConfigDict(
        extra="forbid", use_attribute_docstrings=True, alias_generator=lambda name: name.rstrip("_")
    )

    @classmethod
    def build(cls, given: dict[str, Any], line: int) -> Any:
        """`given` has the valid values of the keys that were written, in their order."""
        return given

    @classmethod
    @cache
    def field_names(cls) -> dict[str, str]:
        """Each field's name, by its key."""
        return {field.alias or name: name for name, field in cls.model_fields.items()}

    @classmethod
    def entries(cls, value: Any) -> Entries:
        """The mapping without the keys whose `null` means none. Refuses an unknown key."""
        if not isinstance(value, Entries):
            raise Fault(value.line, f"{value.what} {_PROBLEMS['dict_type']}")
        names, kept = cls.field_names(), Entries().at(value.line, value.what)
        for key, inner in value.items():
            if key not in names:
                raise Fault(key.line, f"unknown key `{key}` in {value.what}; {hint(key, names, 'keys')}")
            if not isinstance(inner, Null) or cls._takes_null_as_text(key):
                kept[key] = inner
        return kept

    @classmethod
    def _takes_null_as_text(cls, key: str) -> bool:
        kind = cls.model_fields[cls.field_names()[key]].rebuild_annotation()
        return kind in (str, str | None, Words, Words | None) and key not in _NAMES_A_SETTING

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        entries, names = cls.entries(value), cls.field_names()
        section = validate(entries)
        return cls.build({str(key): getattr(section, names[key]) for key in entries}, entries.line)


def hint(unknown: str, known: Collection[str], plural: str) -> str:
    close = difflib.get_close_matches(unknown, known, n=1)
    return f"did you mean `{close[0]}`?" if close else f"the {plural} are {', '.join(known)}"


def read(kind: TypeAdapter[Any], source: str, name: str, what: str, is_stored: bool = False) -> Any:
    """The value of the file `name`, or None if it is empty. Raises one InputError that gives every fault."""
    try:
        value = yaml_nodes.load(source, what, is_stored)
        return None if value is None else kind.validate_python(value)
    except ValidationError as error:
        raise refusal(name, map(_fault, error.errors())) from None
    except Fault as fault:
        raise refusal(name, [fault]) from fault


def refusal(name: str, faults: Iterable[Fault]) -> InputError:
    messages = dict.fromkeys(str(fault) for fault in sorted(faults, key=lambda fault: fault.line))
    return InputError(f"{name}, {'; '.join(messages)}")


def _fault(error: Any) -> Fault:
    """One of pydantic's errors, at the line of the value that it is about."""
    value, details = error["input"], error.get("ctx", {})
    cause = details.get("error")
    if isinstance(cause, Fault):
        return cause
    if isinstance(cause, InputError):
        return Fault(value.line, str(cause))
    key = error["loc"][-1] if error["loc"] else None
    problem = _PROBLEMS.get(error["type"], "is not valid: {msg}").format(key=key, **error, **details)
    return Fault(value.line, f"{value.what} {problem}")


class _ForEditors(GenerateJsonSchema):
    """An editor guesses YAML's types, so to it any scalar may be a text. A key that may be left out may be null."""

    def str_schema(self, schema: Any) -> dict[str, Any]:
        return {"type": ["string", "number", "boolean", "null"]}

    def nullable_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: Any) -> dict[str, Any]:
        described = self.generate_inner(schema["schema"])
        if "null" not in described.get("type", ()):
            described = {"anyOf": [described, {"type": "null"}]}
        if schema.get("default") not in (None, (), []):
            described["default"] = schema["default"]
        return described

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema(kind: TypeAdapter[Any], title: str) -> dict[str, Any]:
    schema = kind.json_schema(schema_generator=_ForEditors)
    _unwrap_descriptions(schema)
    return {"$schema": _ForEditors.schema_dialect, **schema, "title": title}


def _unwrap_descriptions(schema: object) -> None:
    """A docstring's line breaks belong to the source code."""
    if isinstance(schema, dict):
        if "description" in schema:
            schema["description"] = " ".join(schema["description"].split())
        schema = list(schema.values())
    if isinstance(schema, list):
        for inner in schema:
            _unwrap_descriptions(inner)
