"""Digests by which a live write is compared with the one that was approved. Only tokens and times are left out.

What may differ between a plan's write and the live one, and how it is known:

- A token: Its field's name, such as `csrf`, `nonce` or `__VIEWSTATE`. Under a name such as `hash`, also by a value that
  looks random.
- The time: A timestamp within 15 minutes of now, or in a field such as `created_at`. Or a time of day within the
  last 10 minutes: in UTC or your own zone, or in any zone if it has seconds and a date.
- An id that the page drew at random: It stands in nothing that the server sent.
- The rest of a JSON document: The write makes the same changes to it.

Passwords are not compared, and card and account numbers only by their last four characters, so that a kept plan cannot
give them away. Headers and the content of files are not compared. Nor is a price that the page shows and does not send.
"""

import hashlib
import json
import re
import time
from collections.abc import Callable
from datetime import UTC, datetime
from urllib.parse import parse_qsl, unquote, urlsplit

from parser_agent.core.observation import Write
from parser_agent.envs.clock_fields import without_clocks
from parser_agent.envs.json_leaves import Field, leaves, without_positions
from parser_agent.envs.site_rules import origin
from parser_agent.envs.write_baseline import Baseline
from parser_agent.envs.write_body import fields_of
from parser_agent.support.private import MASKED, is_a_password_s_name, is_an_account_s_name, is_private

_JUST_NOW = 900
"""Seconds. A page's clock runs ahead when it skips timers, and a kept page is a little old."""
_ONE_TIME = re.compile(
    r"[cx]srf|nonce|token\]?$|sesskey|form_?key|viewstate|eventvalidation|form_build_id|anti-?forgery|captcha"
    r"|idempoten|(?:^|[._-])(?:ts|timestamp)$|^_$",
    re.IGNORECASE,
)
_PERHAPS_ONE_TIME = re.compile(
    r"_.*|.|(?:form_?)?(?:hash|checksum|sig|signature|auth|session|sid|jwt)|(?:request|trace|correlation)[_-]?id",
    re.IGNORECASE,
)
"""These may name a record too, so the value must look like a token."""
_OF_THE_MOMENT = re.compile(
    r"(?:^|_|last)(?:created|updated|modified|rendered|loaded|issued|sent|submitted|saved)|[a-z](?-i:Created|Updated|Modified)",
    re.IGNORECASE,
)
_ID = re.compile(r"(?:^|[._-])(?i:id|uuid|key)$|[a-z]Id$")
_INSTANT = re.compile(
    r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?|(?<!\d)1\d{9}(?:\d{3}){0,2}(?:\.\d+)?(?!\d)"
)
_RANDOM = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|(?=\d*[a-f])[0-9a-f]{16,}|0\.\d{8,}", re.IGNORECASE)
_OPAQUE = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w+/=:-]{12,}(?:\.[\w+/=:-]+)*")


def digests_of(
    write: Write,
    url: str,
    content_type: str,
    body: bytes,
    baseline: Baseline | None,
    hide: Callable[[str], str],
    is_the_server_s: Callable[[str], bool],
) -> tuple[str, ...]:
    """`hide` takes secrets and passwords out of a text. `is_the_server_s` says whether the server has sent a text."""

    def lasting(name: str, value: str) -> Field:
        return name, _lasting(name, hide(value), is_the_server_s)

    parts = urlsplit(url)
    segments = [_unless_made_up(one, is_the_server_s) for one in unquote(parts.path).split("/")]
    query = sorted(lasting(*one) for one in parse_qsl(parts.query, keep_blank_values=True))
    address = write.method, origin(url), segments, query
    fields = list(fields_of(content_type, body))
    is_unread = fields == [("", f"[{len(body)} bytes]")]
    if is_unread:
        fields = [("", body.decode("latin-1"))]
    content = sorted(lasting(*one) for one in fields)
    if baseline is None or not baseline.is_of_its_address or write.known_changes is None:
        timeless = sorted(without_clocks(content, datetime.now(UTC)))
        return tuple(dict.fromkeys((_digest(address, content), _digest(address, timeless))))
    # A page that sends its whole state has changed the same, though the rest of that state is another by now.
    before, after = (without_positions(leaves("", side)) for side in (baseline.before, baseline.after))
    come, gone = (sorted(lasting(*one) for one in side.elements()) for side in (after - before, before - after))
    places = {(change.kind, change.path, change.record) for change in write.known_changes}
    beside = sorted(lasting(*one) for one in baseline.beside)
    return _digest(address, content), _digest(address, sorted(places), come, gone, beside)


def is_the_same(one: Write, other: Write) -> bool:
    """An environment that gives no digests is judged by what its writes show."""
    if one.digests and other.digests:
        return not set(one.digests).isdisjoint(other.digests)
    return (one.method, one.url, one.fields) == (other.method, other.url, other.fields)


def _lasting(name: str, value: str, is_the_server_s: Callable[[str], bool]) -> str:
    own = name.rpartition(".")[2]
    if _ONE_TIME.search(name):
        return "~"
    if _PERHAPS_ONE_TIME.fullmatch(own) and own != "_id" and _OPAQUE.fullmatch(value):
        return "~"
    # A digest of a password or of a whole card number could be undone by trying them all.
    if is_private(own, value):
        if is_an_account_s_name(own):
            return value[-4:]
        if is_a_password_s_name(own) and (value == MASKED or not is_the_server_s(value)):
            return "~"
    if _OF_THE_MOMENT.search(own) and _INSTANT.fullmatch(value):
        return "~"
    if _ID.search(own) and len(value) > 4 and not value.isdecimal() and not is_the_server_s(value):
        return "~"
    return _unless_made_up(value, is_the_server_s)


def _unless_made_up(text: str, is_the_server_s: Callable[[str], bool]) -> str:
    """An id that the page drew at random differs each time. One that the server gave names a record."""
    text = _RANDOM.sub(lambda found: found[0] if is_the_server_s(found[0]) else "~", text)
    return _INSTANT.sub(lambda found: "~" if _is_just_now(found[0]) else found[0], text)


def _is_just_now(instant: str) -> bool:
    try:
        seconds = datetime.fromisoformat(instant).timestamp() if "-" in instant else int(instant[:10])
    except ValueError:
        return False
    return abs(seconds - time.time()) < _JUST_NOW


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:24]
