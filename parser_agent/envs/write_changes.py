"""How two JSON documents differ, in words that name their records."""

import json
import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import Any

from parser_agent.core.observation import Change
from parser_agent.envs.json_leaves import json_in, leaves
from parser_agent.support.text_changes import LONG, hunks
from parser_agent.support.volatile import mask

Hide = Callable[[str, str], str]
"""Is given a value's path and the value, and returns what may be shown of it."""

_ID = re.compile(r"(?:^|_)(?i:id|uuid|pk|key)s?$|Ids?$")
_NAME = re.compile(r"(?:name|title|label|subject|summary)$", re.IGNORECASE)
_EMPTY = ("", "null", "[]", "{}")
_MOST_WORDS = 6
_LONGEST_WORD = 80
_MOST_REORDERED = 12
_MOST_ALIGNED = 2000
"""Longer lists are aligned with difflib's faster, rougher matching."""


def changes(before: object, after: object, hide: Hide, path: str = "", record: str = "") -> Iterator[Change]:
    """`record` names the records that enclose `path`."""
    if before == after:
        return
    # JSON within a text is compared by its fields too, or their names could not be masked by.
    before, after = _unpacked(before, after), _unpacked(after, before)
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from changes(before.get(key), after.get(key), hide, f"{path}.{key}" if path else key, record)
    elif isinstance(before, list) and isinstance(after, list):
        yield from _list_changes(before, after, hide, path, record)
    else:
        yield from _value_changes(_shown(before, hide, path), _shown(after, hide, path), path, record)


def _unpacked(value: object, other: object) -> object:
    """Nothing, beside a document, is an empty one."""
    if isinstance(value, str) and (data := json_in(value)) is not None:
        return data
    if not value and isinstance(other, str) and (data := json_in(other)) is not None:
        return type(data)()
    return value


def _value_changes(before: str, after: str, path: str, record: str) -> Iterator[Change]:
    if not before or not after or before == after or max(len(before), len(after)) <= LONG:
        yield Change("set", path, record, before, after)
        return
    for place, old, new in hunks(before, after):
        yield Change("set", path, " > ".join(filter(None, (record, place))), old, new)


def _list_changes(before: list[Any], after: list[Any], hide: Hide, path: str, record: str) -> Iterator[Change]:
    pairs = _paired(before, after)
    for old, new in pairs:
        if old is None:
            item = after[new or 0]
            yield Change("added", path, record, "", _shown(item, hide, path), _content(item, hide, path))
        elif new is None:
            yield Change("removed", path, record, _shown(before[old], hide, path), "")
        elif before[old] != after[new]:
            own = _words(before[old], hide, path)[:1] if isinstance(before[old], dict) else []
            yield from changes(before[old], after[new], hide, path, " > ".join(filter(None, [record, *own])))
    kept = [new for old, new in pairs if old is not None and new is not None]
    if kept != sorted(kept):
        first = next(at for at, new in enumerate(sorted(kept)) if new != kept[at])
        names = (_shown(after[new], hide, path).partition(" | ")[0] for new in sorted(kept)[first:][:_MOST_REORDERED])
        yield Change("reordered", path, record, "", "", f"from place {first + 1} on: {', '.join(names)}")


def _paired(before: list[Any], after: list[Any]) -> list[tuple[int | None, int | None]]:
    """The places of each item in the two lists: by its id if it has one, and else by its content."""
    if key := _id_key(before, after):
        old, new = ({item[key]: at for at, item in enumerate(items)} for items in (before, after))
        return [(old.get(name), new.get(name)) for name in old | new]
    texts = [[json.dumps(item, sort_keys=True) for item in items] for items in (before, after)]
    # Aligning takes quadratic time at worst, unless it may pass over items that repeat.
    matcher = SequenceMatcher(None, texts[0], texts[1], autojunk=len(after) > _MOST_ALIGNED)
    pairs: list[tuple[int | None, int | None]] = []
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        olds, news = range(start, end), range(new_start, new_end)
        if len(olds) == len(news):
            pairs += zip(olds, news, strict=True)
        else:
            pairs += [*((at, None) for at in olds), *((None, at) for at in news)]
    return pairs


def _id_key(before: list[Any], after: list[Any]) -> str | None:
    def tells_apart(key: str, items: list[Any]) -> bool:
        return len({item[key] for item in items if isinstance(item.get(key), str | int)}) == len(items)

    if not before or not all(isinstance(item, dict) for item in (*before, *after)):
        return None
    return next(
        (key for key in before[0] if _ID.search(key) and all(tells_apart(key, i) for i in (before, after))), None
    )


def _shown(value: object, hide: Hide, path: str) -> str:
    value = _unpacked(value, None)
    if isinstance(value, dict):
        return " | ".join(_words(value, hide, path))
    if isinstance(value, list):
        return ", ".join(_shown(item, hide, path) for item in value[:_MOST_WORDS])
    if value is None or isinstance(value, bool):
        return "" if value is None else json.dumps(value)
    return hide(path, str(value))


def _content(item: object, hide: Hide, path: str) -> str:
    filled = (field for field in leaves("", item) if field[1] not in _EMPTY) if isinstance(item, dict) else ()
    return "; ".join(f"{name} = {hide(f'{path}.{name}', value)[:_LONGEST_WORD]}" for name, value in filled)


def _words(record: dict[str, Any], hide: Hide, path: str) -> list[str]:
    """The texts by which a person would know a record, its name first. Even a list of tokens gives their names."""
    texts = {k: v for k, v in record.items() if isinstance(v, str) and v and not _ID.search(k) and "~" not in mask(v)}
    texts = {key: text for key, text in texts.items() if json_in(text) is None}
    keys = sorted(texts, key=lambda key: not _NAME.search(key))[:_MOST_WORDS]
    return [hide(key if _NAME.search(key) else f"{path}.{key}", texts[key])[:_LONGEST_WORD] for key in keys]
