"""A write's address and body, as a reward model and a trace may see them."""

import email.parser
import email.policy
import re
from collections.abc import Iterator
from itertools import islice
from urllib.parse import parse_qsl, urlencode, urlsplit

from parser_agent.core.observation import Change, Write
from parser_agent.envs.json_leaves import Field, json_in, leaves
from parser_agent.envs.secrets import Secrets
from parser_agent.envs.site_rules import without_query
from parser_agent.envs.write_changes import Hide, changes
from parser_agent.support.private import MASKED, Masker, is_private

_MOST_FIELDS = 200
_MOST_CHANGES = 40
_LONGEST_TEXT = 500
"""Characters of one name or value."""
_MOST_TEXT = 16_000
"""Characters of a whole record."""


def describe_write(
    method: str,
    url: str,
    content_type: str,
    body: bytes,
    whole: bool,
    secrets: Secrets,
    earlier: bytes = b"",
    masker: Masker | None = None,
) -> Write:
    """`whole` is false where the browser keeps part of the body to itself, as it does a file.

    `earlier` is the last body that went to this address or came from it. `masker` knows the page's passwords.
    """
    mask = (masker or Masker()).mask

    def masked(name: str, value: str) -> str:
        return MASKED if is_private(name, value) else mask(secrets.hide(value))

    fields: list[Field] = []
    room, cut = _MOST_TEXT, not whole
    for name, value in fields_of(content_type, body):
        if len(fields) == _MOST_FIELDS or room <= 0:
            cut = True
            break
        # Masked first, or a cut could leave the start of a secret.
        name, value = secrets.hide(name), masked(name, value)
        cut = cut or max(len(name), len(value)) > _LONGEST_TEXT
        fields.append((name[:_LONGEST_TEXT], value[:_LONGEST_TEXT]))
        room -= sum(map(len, fields[-1]))
    query = urlencode([(name, masked(name, value)) for name, value in parse_qsl(urlsplit(url).query)], safe="[]{}")
    found = _changes(earlier, body, method == "PATCH", masked, secrets) if whole else None
    address = without_query(url) + (query and f"?{query[:_LONGEST_TEXT]}")
    if found is not None and len(found) > _MOST_CHANGES:
        found, cut = found[:_MOST_CHANGES], True
    return Write(method, address, tuple(fields), cut, changes=found)


def _changes(earlier: bytes, body: bytes, patches: bool, hide: Hide, secrets: Secrets) -> tuple[Change, ...] | None:
    before = json_in(earlier.decode(errors="replace"))
    after = None if before is None else json_in(body.decode(errors="replace"))
    if isinstance(before, dict) and isinstance(after, dict):
        if not patches and before.keys() != after.keys():
            return None
        after = before | after
    elif not (isinstance(before, list) and isinstance(after, list)):
        return None
    try:
        found = islice(changes(before, after, hide), _MOST_CHANGES + 1)
        return tuple(Change(kind, *(secrets.hide(text)[:_LONGEST_TEXT] for text in texts)) for kind, *texts in found)
    except RecursionError:
        return None


def fields_of(content_type: str, body: bytes) -> Iterator[Field]:
    """Of a form, multipart or JSON body. Any other has no names to mask by, so only its size is told."""
    if "multipart/" in content_type:
        message = f"Content-Type: {content_type}\r\n\r\n".encode() + body
        for part in email.parser.BytesParser(policy=email.policy.HTTP).parsebytes(message).iter_parts():
            name, content = str(part.get_param("name", "", "content-disposition")), part.get_payload(decode=True)
            text = content.decode(errors="replace") if isinstance(content, bytes) else ""
            yield from leaves(name, text if (file := part.get_filename()) is None else file)
        return
    text = body.decode(errors="replace")
    # Scripts often send JSON and forms as plain text.
    if (data := json_in(text)) is not None:
        yield from leaves("", data)
    elif "x-www-form-urlencoded" in content_type or re.fullmatch(r"[\w%.\[\]-]+=\S*", text):
        for name, value in parse_qsl(text, keep_blank_values=True):
            yield from leaves(name, value)
    elif body:
        yield "", f"[{len(body)} bytes]"
