"""Masks what differs between two loads of the same state: tokens, nonces, clocks and relative times."""

import re
from urllib.parse import parse_qsl, unquote, urlsplit

_UNIT = r"(?:sec(?:ond)?s?|min(?:ute)?s?|hours?|hrs?|days?|weeks?|months?|years?|[smhd])\b"
_SPAN = rf"(?:\d+|an?|one|a few|less than an?) ?{_UNIT}(?:,? \d+ ?{_UNIT})?"
_VOLATILE = re.compile(
    r"""(?<![\w.])(?:
        [0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}              # a UUID
      | (?:\d{4}-\d\d-\d\dT)?\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s?[ap]m\b)?  # a clock
      | \d+[.,]\d+\s?(?:s|secs?|seconds)\b | \d+(?:[.,]\d+)?\s?(?:ms|µs|milliseconds)\b
      | \d+\s(?:s|secs?|seconds?)\b(?!\sago)
      | 1\d{9}(?:\d{3})?(?:\.\d+)?\b | 0\.\d{8,}                   # an epoch time, a random fraction
      | (?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{8,}\b                         # a hex token
      | (?=[a-z_]{0,40}\d+[a-z_]+\d)\w{10,} | (?=[\w-]{0,60}\d)[\w-]{20,}=*  # another token
    )""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)
_RELATIVE = re.compile(rf"\b(?:(?:about )?{_SPAN} ago|in {_SPAN}|just now|moments? ago)", re.IGNORECASE)
# A short token may happen to have no digit, or only digits, so its label is the surer sign.
_LABELLED = re.compile(
    r"\b((?:token|nonce|csrf|(?:request|trace|session)[ _-]?id)\b[:=# ]{1,3})[\w+/=.-]{6,}", re.IGNORECASE
)
_LABELS = ("token", "nonce", "csrf", "request", "trace", "session")
_RELATIVE_SIGNS = re.compile(r" ago\b|just now|in (?:\d|an? |one |less )")
_TOKEN_SIGNS = re.compile(r"[0-9](?::[0-9]|[^\S\n]?[mµsMS]|\.[0-9]{8}|[0-9]{9}|[A-Za-z_-]|(?<=[A-Za-z_-].))", re.ASCII)
_VOLATILE_PARAMETER = re.compile(r"^(?:_|t|ts|cb|rand(?:om)?|timestamp)$|token|nonce|csrf", re.IGNORECASE)


def mask(text: str) -> str:
    """`text` with each volatile span replaced by one placeholder."""
    lower = text.lower()
    if any(label in lower for label in _LABELS):
        text = _LABELLED.sub(r"\1~", text)
    if _RELATIVE_SIGNS.search(lower):
        text = _RELATIVE.sub("~", text)
    # The full pattern is slow, and most lines of a large page cannot match it.
    pieces: list[str] = []
    done = 0
    while sign := _TOKEN_SIGNS.search(text, done):
        start, end = text.rfind("\n", 0, sign.start()) + 1, text.find("\n", sign.start()) + 1 or len(text)
        pieces += text[done:start], _VOLATILE.sub("~", text[start:end])
        done = end
    return "".join((*pieces, text[done:]))


def is_a_duration(text: str) -> bool:
    return re.fullmatch(_SPAN, text, re.IGNORECASE) is not None


def mask_url(url: str) -> str:
    """An address without its port, which a served folder picks anew, and without its volatile parts."""
    parts = urlsplit(url)
    query = [
        f"{key}={'~' if _VOLATILE_PARAMETER.search(key) else value}"
        for key, value in parse_qsl(parts.query, keep_blank_values=True)
    ]
    return f"{parts.hostname or ''}{mask(unquote(parts.path))}?{mask('&'.join(query))}#{mask(parts.fragment)}"
