"""What the page last knew of the data that a write sends, so that the write can be shown as changes to it."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import urljoin

import lxml.etree
import lxml.html

from parser_agent.envs.json_leaves import Field, json_in, leaves, without_positions
from parser_agent.envs.site_rules import without_query

_LEAST_SHARED = 0.6
"""The share of a POST's values that an earlier document must have, to be the same document."""
_LEAST_RECORDS = 3
"""A page's state has so many records, in two lists or more. An order that repeats a basket has one list."""
_LONG_LIST = 10
"""One list of so many records is a state too, if the write adds something to it. Otherwise it may be a selection."""
_MOST_EMBEDDED = 5
_DEEPEST_WRAPPER = 2


class Known(NamedTuple):
    """A text that the page had before the write."""

    url: str
    text: str
    was_sent: bool = False


class Baseline(NamedTuple):
    """`before` and `after` have the same shape."""

    before: Any
    after: Any
    beside: tuple[Field, ...] = ()
    """Fields that the write sends too, and that are no change."""
    is_a_form: bool = False
    is_of_its_address: bool = True
    """`before` went there or came from there. Any other only shows what is new, and vouches for nothing."""


def of_json(method: str, url: str, body: object, known: Iterable[Known]) -> Baseline | None:
    """`known` begins with the latest."""
    for one in known:
        found = _as_replaced(method, body, json_in(one.text)) if one.url == url else None
        if found and (method != "POST" or (not one.was_sent and found.before != found.after)):
            return found
        found = _as_a_whole_state(body, one)
        if found and (one.url == url or found.before != found.after):
            return found._replace(is_of_its_address=one.url == url)
    return None


def _as_replaced(method: str, body: object, before: object) -> Baseline | None:
    if isinstance(before, list) and isinstance(body, list):
        return Baseline(before, body)
    if not isinstance(before, dict) or not isinstance(body, dict):
        return None
    if method == "PATCH":
        return Baseline(before, before | body)
    return Baseline(before, body) if before.keys() == body.keys() else None


def _as_a_whole_state(body: object, known: Known) -> Baseline | None:
    """Either side may have the state in a wrapper, as in {"action": "save", "state": ...}."""
    for path, state in _parts_of(body):
        for before in _documents_like(state, known.text):
            if _is_the_same_document(before, state):
                beside = (one for one in leaves("", body) if path and not one[0].startswith(f"{path}."))
                return Baseline(before, state, tuple(beside))
    return None


def _parts_of(data: object, path: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    if isinstance(data, dict | list):
        yield path, data
    if isinstance(data, dict) and depth < _DEEPEST_WRAPPER:
        for key, inner in data.items():
            yield from _parts_of(inner, f"{path}.{key}" if path else key, depth + 1)


def _documents_like(state: Any, text: str) -> Iterator[Any]:
    """In JSON, or in a page's script."""
    if (data := json_in(text)) is not None:
        yield from (part for _, part in _parts_of(data) if type(part) is type(state))
    elif state and isinstance(state, dict):
        starts = re.finditer(rf"\{{\s*{re.escape(json.dumps(next(iter(state))))}\s*:", text)
        for start in islice(starts, _MOST_EMBEDDED):
            try:
                yield json.JSONDecoder().raw_decode(text, start.start())[0]
            except (ValueError, RecursionError):
                continue


def _is_the_same_document(before: Any, after: Any) -> bool:
    if isinstance(after, dict) and 2 * len(before.keys() & after.keys()) <= len(before.keys() | after.keys()):
        return False
    if _records_in(before) < _LEAST_RECORDS:
        return False
    old, new = (without_positions(leaves("", one)) for one in (before, after))
    lists = (
        sum(bool(one) and isinstance(one, dict | list) for one in before.values()) if isinstance(before, dict) else 1
    )
    if lists < 2 and not (_records_in(before) >= _LONG_LIST and new - old):
        return False
    return (old & new).total() >= _LEAST_SHARED * max(old.total(), new.total())


def _records_in(data: object) -> int:
    """The objects that stand in lists, or under their ids."""
    if isinstance(data, list):
        return sum(isinstance(item, dict) for item in data)
    if not isinstance(data, dict):
        return 0
    return sum(1 if isinstance(one, dict) and one.get("id") == key else _records_in(one) for key, one in data.items())


def of_a_form(url: str, fields: list[Field], known: Iterable[Known]) -> Baseline | None:
    """Against the values that the form was loaded with. None if it is sent as it was loaded."""
    sent = Counter(_with_plain_newlines(fields))
    for page in known:
        forms = [form for form in _forms_in(page.text) if _goes_to(form, page.url, url)]
        if forms:
            form = max(forms, key=lambda one: (Counter(_loaded_values(one)) & sent).total())
            return _against(form, list(sent.elements()))
    return None


def _forms_in(html: str) -> list[Any]:
    if "<form" not in html.lower():
        return []
    try:
        parser = lxml.html.HTMLParser(encoding="utf-8")
        return list(lxml.html.document_fromstring(html.encode(errors="replace"), parser).forms)
    except lxml.etree.LxmlError:
        return []


def _goes_to(form: Any, page_url: str, url: str) -> bool:
    actions = [form.get("action", ""), *form.xpath(".//@formaction")]
    return any(without_query(urljoin(page_url, action)) == without_query(url) for action in actions)


def _loaded_values(form: Any) -> list[Field]:
    """A browser drops the line break with which a textarea begins."""
    areas = {area.get("name") for area in form.iter("textarea")}
    values = _with_plain_newlines((name, value or "") for name, value in form.form_values())
    return [(name, value.removeprefix("\n") if name in areas else value) for name, value in values]


def _with_plain_newlines(fields: Iterable[Field]) -> list[Field]:
    return [(name, value.replace("\r\n", "\n")) for name, value in fields]


def _against(form: Any, sent: list[Field]) -> Baseline | None:
    buttons = set(form.xpath(".//button/@name | .//input[@type='submit' or @type='image']/@name"))
    before, after = (_by_name(one for one in side if one[0] not in buttons) for side in (_loaded_values(form), sent))
    changed = [name for name in before | after if before.get(name, "") != after.get(name, "")]
    if not changed:
        return None
    beside = tuple(leaf for name, value in sent if name not in changed and value for leaf in leaves(name, value))
    old, new = ({name: side.get(name, "") for name in changed} for side in (before, after))
    return Baseline(old, new, beside, is_a_form=True)


def _by_name(fields: Iterable[Field]) -> dict[str, str]:
    found: dict[str, str] = {}
    for name, value in fields:
        found[name] = f"{found[name]}, {value}" if name in found else value
    return found
