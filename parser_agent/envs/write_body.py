"""A write's address and body, as a reward model and a trace may see them."""

import email.parser
import email.policy
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from urllib.parse import parse_qsl, urlencode, urlsplit

from parser_agent.core.observation import Change, Write
from parser_agent.envs.json_leaves import Field, json_in, leaves
from parser_agent.envs.secrets import Secrets
from parser_agent.envs.site_rules import without_query
from parser_agent.envs.write_baseline import Baseline, Known, of_a_form, of_json
from parser_agent.envs.write_changes import Hide, changes
from parser_agent.support.private import MASKED, Masker, is_private
from parser_agent.support.text_changes import cut_to

_MOST_FIELDS = 200
MOST_CHANGES = 40
_LONGEST_TEXT = 500
"""Characters of one name or value."""
_LONGEST_BESIDE = 80
_IS_A_TOKEN = re.compile(r"[cx]srf|nonce|token\]?$", re.IGNORECASE)
_MOST_TEXT = 16_000
"""Characters of a whole record."""


def describe_write(
    method: str,
    url: str,
    content_type: str,
    body: bytes,
    whole: bool,
    secrets: Secrets,
    baseline: Baseline | None = None,
    masker: Masker | None = None,
) -> Write:
    """`whole` is false where the browser keeps part of the body to itself, as it does a file.

    `masker` knows the page's passwords.
    """
    masker = masker or Masker()
    hide = _hiding(secrets, masker)
    fields, cut = _shown(fields_of(content_type, body), secrets, hide, _LONGEST_TEXT)
    query = urlencode([(name, hide(name, value)) for name, value in parse_qsl(urlsplit(url).query)], safe="[]{}")
    address = without_query(url) + (query and f"?{query[:_LONGEST_TEXT]}")
    found, has_more = changes_between(baseline, secrets, masker) if baseline else (None, False)
    # A form in which only a token is new is sent as it was loaded.
    if baseline is None or found is None or (baseline.is_a_form and not found):
        return Write(method, address, fields, cut or not whole)
    beside, _ = _shown(baseline.beside, secrets, hide, _LONGEST_BESIDE)
    cut = cut or has_more or not whole
    return Write(method, address, fields, cut, changes=found, beside=beside, is_a_form=baseline.is_a_form)


def baseline_of(method: str, url: str, content_type: str, body: bytes, known: Iterable[Known]) -> Baseline | None:
    """`known` begins with the latest."""
    if method not in ("POST", "PUT", "PATCH"):
        return None
    try:
        if (data := json_in(body.decode(errors="replace"))) is not None:
            return of_json(method, url, data, known)
    except RecursionError:
        return None
    is_a_form = "x-www-form-urlencoded" in content_type or "multipart/form-data" in content_type
    return of_a_form(url, list(_entries_of(content_type, body)), known) if is_a_form else None


def changes_between(baseline: Baseline, secrets: Secrets, masker: Masker) -> tuple[tuple[Change, ...] | None, bool]:
    """And whether there are more than those."""
    try:
        found = list(islice(changes(baseline.before, baseline.after, _hiding(secrets, masker)), MOST_CHANGES + 1))
    except RecursionError:
        return None, False
    if baseline.is_a_form:
        found = [change for change in found if not _IS_A_TOKEN.search(change.path)]
    shown = (Change(kind, *(cut_to(secrets.hide(text), _LONGEST_TEXT) for text in texts)) for kind, *texts in found)
    return tuple(shown)[:MOST_CHANGES], len(found) > MOST_CHANGES


def _hiding(secrets: Secrets, masker: Masker) -> Hide:
    return lambda name, value: MASKED if is_private(name, value) else masker.mask(secrets.hide(value))


def _shown(fields: Iterable[Field], secrets: Secrets, hide: Hide, longest: int) -> tuple[tuple[Field, ...], bool]:
    """And whether a part is left out."""
    shown: list[Field] = []
    room, cut = _MOST_TEXT, False
    for name, value in fields:
        if len(shown) == _MOST_FIELDS or room <= 0:
            return tuple(shown), True
        # Masked first, or a cut could leave the start of a secret.
        name, value = secrets.hide(name), hide(name, value)
        cut = cut or max(len(name), len(value)) > longest
        shown.append((cut_to(name, longest), cut_to(value, longest)))
        room -= sum(map(len, shown[-1]))
    return tuple(shown), cut


def fields_of(content_type: str, body: bytes) -> Iterator[Field]:
    """Of a form, multipart or JSON body. Any other has no names to mask by, so only its size is told."""
    for name, value in _entries_of(content_type, body):
        yield from leaves(name, value)


def _entries_of(content_type: str, body: bytes) -> Iterator[Field]:
    if "multipart/" in content_type:
        message = f"Content-Type: {content_type}\r\n\r\n".encode() + body
        for part in email.parser.BytesParser(policy=email.policy.HTTP).parsebytes(message).iter_parts():
            name, content = str(part.get_param("name", "", "content-disposition")), part.get_payload(decode=True)
            text = content.decode(errors="replace") if isinstance(content, bytes) else ""
            yield name, text if (file := part.get_filename()) is None else file
        return
    text = body.decode(errors="replace")
    # Scripts often send JSON and forms as plain text.
    if json_in(text) is not None:
        yield "", text
    elif "x-www-form-urlencoded" in content_type or re.fullmatch(r"[\w%.\[\]-]+=\S*", text):
        yield from parse_qsl(text, keep_blank_values=True)
    elif body:
        yield "", f"[{len(body)} bytes]"
