"""Reads YAML or JSON as a tree of nodes and never as YAML's guessed types.

So `title: 404` and `name: no` stay text, and every error has a line.
"""

import difflib
import json
import re
from collections.abc import Callable, Mapping
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from parser_agent.support import limits
from parser_agent.support.errors import InputError, first_line

Reader = Callable[[Node, str], Any]
_CUT_OFF = re.compile(r" #(?:[^\s#]| \d).*")
"""What follows a value and reads as more of it."""
_PERHAPS_CUT_OFF = re.compile(r" #.*")
"""After free text, even this may be more of it. A comment there needs two spaces before it."""
_NO_FREE_TEXT = (
    *("name", "url", "browse", "storage_state", "fork_storage_state", "search_url", "locale", "role", "as", "file"),
    *("pages", "sqlite", "needs", "files", "secrets", "allow_origins", "reads", "deny", "function", "$schema", "act"),
)
_TYPED = ("type", "enter", "text", "value", "select", "row", "click", "open", "goal", "do", "answer")
"""Even a number is text there."""
_ESCAPED = {"\0": "0", "\a": "a", "\b": "b", "\v": "v", "\f": "f", "\x1b": "e"}
_NAMES_A_SETTING = ("storage_state", "fork_storage_state", "search_url")
"""Their `null` means none. Any other text's is the word."""


class Fault(Exception):
    def __init__(self, where: Node | int, message: str) -> None:
        self.line = where if isinstance(where, int) else where.start_mark.line + 1
        super().__init__(f"line {self.line}: {message}")


def compose(source: str, is_stored: bool = False) -> Node | None:
    """A text that was taken and stored earlier is read as it was then."""
    try:
        source = _without_json_tabs(source)
        if not is_stored:
            _require_as_meant(source)
        return yaml.compose(source, Loader=yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Fault(line, f"not valid YAML or JSON: {error.problem}") from error
    except (yaml.YAMLError, RecursionError) as error:
        raise Fault(1, f"not valid YAML or JSON: {first_line(error)}") from error


def _require_as_meant(source: str) -> None:
    """Refuses where YAML would drop or change part of a text, and where aliases would blow it up."""
    sizes: dict[str, int] = {}
    unused: dict[str, int] = {}
    begun: list[tuple[str | None, int]] = []
    total, key = 0, ""
    for event in yaml.parse(source, Loader=yaml.SafeLoader):
        line, total = event.start_mark.line + 1 if event.start_mark else 1, total + 1
        if isinstance(event, yaml.AliasEvent):
            total += sizes.get(event.anchor or "", 0)
            unused.pop(event.anchor or "", None)
        elif isinstance(event, yaml.CollectionStartEvent):
            begun.append((event.anchor, total))
            if len(begun) > limits.YAML_DEPTH:
                raise Fault(line, f"lists and mappings are nested more than {limits.YAML_DEPTH} deep")
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, first = begun.pop()
            sizes[anchor or ""] = total - first
        elif isinstance(event, yaml.ScalarEvent):
            _require_whole(event, source, key)
            key = event.value if event.end_mark and source.startswith(":", event.end_mark.index) else key
            unused |= {event.anchor: line} if event.anchor else {}
        if total > limits.YAML_NODES:
            raise Fault(
                line, f"with its aliases written out, the file passes the limit of {limits.YAML_NODES:,} values"
            )
    for anchor, line in unused.items():
        raise Fault(line, f"YAML would take &{anchor} for an anchor, and drop it: put the text in quotes")


def _require_whole(scalar: Any, source: str, key: str) -> None:
    is_free_text = key not in _NO_FREE_TEXT if scalar.value else key in _TYPED
    may_go_on = is_free_text and not scalar.value.endswith((".", "?", "!"))
    line = scalar.end_mark.line + 1
    cut = (_PERHAPS_CUT_OFF if may_go_on else _CUT_OFF).match(source, scalar.end_mark.index)
    is_a_setting = key not in _TYPED and (scalar.value.isdecimal() or scalar.value in ("true", "false"))
    if cut and scalar.style is None and not is_a_setting:
        whole = json.dumps(f"{scalar.value}{cut[0]}".strip(), ensure_ascii=False)
        raise Fault(
            line, f"YAML would cut the text at the #: write {whole} in quotes, or put two spaces before a comment"
        )
    if scalar.tag and not scalar.tag.startswith("tag:yaml.org"):
        raise Fault(line, f"YAML would take {scalar.tag} for a tag, and drop it: put the text in quotes")
    if scalar.style == '"' and (letter := next((_ESCAPED[char] for char in scalar.value if char in _ESCAPED), None)):
        raise Fault(line, f"in double quotes, \\{letter} is a control character: use single quotes, or two backslashes")


def _without_json_tabs(source: str) -> str:
    """JSON may be indented with tabs and YAML may not. Valid JSON has none inside its strings."""
    try:
        json.loads(source)
    except ValueError:
        return source
    return source.replace("\t", " ")


def pairs(node: Node, what: str) -> dict[str, tuple[Node, Node]]:
    if not isinstance(node, MappingNode):
        raise Fault(node, f"{what} must be a mapping of keys to values")
    merged: dict[str, tuple[Node, Node]] = {}
    own: dict[str, tuple[Node, Node]] = {}
    for key, value in node.value:
        name = text(key, "a key")
        if name == "<<":
            for source in value.value if isinstance(value, SequenceNode) else [value]:
                merged = pairs(source, "what `<<` merges") | merged
        elif name in own:
            raise Fault(key, f"`{name}` is given twice")
        else:
            own[name] = (key, value)
    return merged | own


def fields(node: Node, what: str, readers: Mapping[str, Reader], required: tuple[str, ...] = ()) -> dict[str, Any]:
    found = {}
    for name, (key, value) in pairs(node, what).items():
        if name not in readers:
            close = difflib.get_close_matches(name, readers, n=1)
            remedy = f"did you mean `{close[0]}`?" if close else f"the keys are {', '.join(readers)}"
            raise Fault(key, f"unknown key `{name}` in {what}; {remedy}")
        if readers[name] in (text, words) and isinstance(value, ScalarNode) and name not in _NAMES_A_SETTING:
            found[name] = readers[name](value, f"`{name}`")
        elif name == "check" and value.value == "":
            raise Fault(key, "`check` is empty: give it a condition, or leave the key out")
        elif not value.tag.endswith(":null"):
            found[name] = readers[name](value, f"`{name}`")
    for name in required:
        if name not in found:
            raise Fault(node, f"{what} needs `{name}`")
    return found


def build(kind: Callable[..., Any], node: Node, found: dict[str, Any]) -> Any:
    try:
        return kind(**found)
    except InputError as error:
        raise Fault(node, str(error)) from error


def text(node: Node, what: str) -> str:
    if not isinstance(node, ScalarNode):
        raise Fault(node, f"{what} must be text; put it in quotes")
    # JSON spells a character past U+FFFF as two escapes, which YAML leaves apart.
    return str(node.value).encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def words(node: Node, what: str) -> str:
    if not (given := text(node, what)).strip():
        raise Fault(node, f"{what} is empty")
    return given


def items(node: Node, what: str) -> list[Node]:
    if not isinstance(node, SequenceNode):
        raise Fault(node, f"{what} must be a list")
    return list(node.value)


def texts(node: Node, what: str) -> tuple[str, ...]:
    return tuple(text(item, f"an item of {what}") for item in items(node, what))


def text_or_texts(node: Node, what: str) -> str | tuple[str, ...]:
    return text(node, what) if isinstance(node, ScalarNode) else texts(node, what)


def table(node: Node, what: str) -> dict[str, str]:
    return {name: text(value, f"`{name}`") for name, (_, value) in pairs(node, what).items()}


def count(node: Node, what: str) -> int:
    if not (given := text(node, what).strip()).isdecimal():
        raise Fault(node, f"{what} must be a whole number, not {given!r}")
    return int(given)


def flag(node: Node, what: str) -> bool:
    if (given := text(node, what).lower()) not in yaml.SafeLoader.bool_values:
        raise Fault(node, f"{what} must be true or false, not {given!r}")
    return yaml.SafeLoader.bool_values[given]


def record(kind: Callable[..., Any], readers: Mapping[str, Reader]) -> Reader:
    return lambda node, what: build(kind, node, fields(node, what, readers))
