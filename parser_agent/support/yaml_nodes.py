r"""Reads YAML or JSON as texts, lists and mappings, and never as YAML's guessed types.

So `title: 404` and `name: no` stay text, and every error has a line.

Every value is read as text unless its key takes a number or a boolean. So `404`, `no`, `010`, `1.10` and `null` need no
quotes, and stay as you wrote them. For `storage_state` and `fork_storage_state`, `null` means none.

Where YAML would drop or change part of a text, the file is refused, with the line and the remedy. This holds for flows
too.

- `goal: Close ticket #12.`: YAML cuts it at the `#`. Write `goal: "Close ticket #12."`
- `goal: !urgent fix it`: `!urgent` is a tag. Write `goal: "!urgent fix it"`
- `goal: &copy 2027`: `&copy` is an anchor, which nothing uses. Write `goal: "&copy 2027"`
- `goal: "Open C:\backups"`: `\b` is a control character. Write `goal: 'Open C:\backups'`
- A key given twice, an unknown key, or `check:` with nothing after it.

A comment after unquoted free text needs two spaces before its `#`, unless a sentence ends there. So `goal: Press #
twice` is refused. In double quotes, `\n` and `\t` are a line break and a tab, so write a Windows path in single quotes.
Anchors that are used, and `<<` merges, work as usual.
"""

import json
import re
from typing import Any, Self

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from parser_agent.support import limits
from parser_agent.support.errors import first_line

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
_ITEM_NAMES = {"`tasks`": "a task", "`inputs`": "an input"}
_ITEM_NAMES |= dict.fromkeys(("`steps`", "`then`", "`else`", "`solution`", "the steps"), "a step")


class Fault(ValueError):
    def __init__(self, line: int, message: str) -> None:
        self.line = line
        super().__init__(f"line {line}: {message}")


class Located:
    """A value that knows its line, and what an error calls it."""

    line: int
    what: str

    def at(self, line: int, what: str) -> Self:
        self.line, self.what = line, what
        return self


class Scalar(Located, str):
    pass


class Null(Scalar):
    """`null`, `~` or nothing at all, as it was written."""


class Items(Located, list[Any]):
    pass


class Entries(Located, dict[Any, Any]):
    pass


def load(source: str, what: str, is_stored: bool = False) -> Located | None:
    """The file's value, or None if it has none. A text that was taken and stored earlier is read as it was then."""
    try:
        source = _without_json_tabs(source)
        if not is_stored:
            _require_as_meant(source)
        root = yaml.compose(source, Loader=yaml.SafeLoader)
        return None if root is None else _value(root, what)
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
            if any(anchor == event.anchor for anchor, _ in begun):
                raise Fault(line, f"*{event.anchor} stands inside the value that it repeats")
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


def _value(node: Node, what: str) -> Located:
    line = node.start_mark.line + 1
    if isinstance(node, SequenceNode):
        item_name = _ITEM_NAMES.get(what, f"an item of {what}")
        return Items(_value(item, item_name) for item in node.value).at(line, what)
    if isinstance(node, MappingNode):
        return Entries({key: _value(value, f"`{key}`") for key, value in _pairs(node, what).items()}).at(line, what)
    # JSON spells a character past U+FFFF as two escapes, which YAML leaves apart.
    text = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return (Null if node.tag.endswith(":null") else Scalar)(text).at(line, what)


def _pairs(node: Node, what: str) -> dict[Located, Node]:
    """A mapping's own pairs, and those that it merges with `<<`."""
    if not isinstance(node, MappingNode):
        raise Fault(node.start_mark.line + 1, "what `<<` merges must be a mapping of keys to values")
    merged: dict[Located, Node] = {}
    own: dict[Located, Node] = {}
    for written, value in node.value:
        key = _value(written, f"a key of {what}")
        if not isinstance(written, ScalarNode):
            raise Fault(key.line, "a key must be text; put it in quotes")
        if written.value == "<<":
            for source in value.value if isinstance(value, SequenceNode) else [value]:
                merged = _pairs(source, what) | merged
        elif key in own:
            raise Fault(key.line, f"`{key}` is given twice")
        else:
            own[key] = value
    return merged | own
