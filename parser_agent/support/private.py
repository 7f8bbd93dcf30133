"""Passwords, card numbers and tokens: how they are known, and how they are kept out of what is stored."""

import json
import re
from collections.abc import Iterable
from typing import Any, TypeVar
from urllib.parse import quote, quote_plus

T = TypeVar("T")
MASKED = "[masked]"
_SHORTEST = 4
"""A shorter value would be found in all kinds of text."""
_SHORTEST_KEY = 16
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z])")
_PASSWORD = r"pass(?:w|phrase|code)|kennwort|contrase|secret(?!ar)|(?<![a-z])(?:pass|pwd?|pin|otp|cv[vc]2?)(?![a-z])"
_TOKEN = (
    r"token|[cx]srf|nonce|credential|signature|authoriz|session|sesskey|cookie|(?:api|access|private|form)[ _-]?key"
    r"|(?<![a-z])(?:auth|sid|jwt|sig)(?![a-z])"
)
_ACCOUNT = r"(?:card|cc)[ _-]?(?:num|no)|(?<![a-z])(?:card|iban|ssn)(?![a-z])"
_NAMES = {
    name: re.compile(pattern, re.IGNORECASE)
    for name, pattern in {"password": _PASSWORD, "token": _TOKEN, "account": _ACCOUNT}.items()
}
_OPAQUE = re.compile(r"(?=.*\d)(?=.*[a-z])[a-z\d_=+/-]{10,}", re.IGNORECASE)
_WORDS = re.compile(r"[A-Za-z]+\d*(?:[-_/ ]+(?:[A-Za-z]+\d*|\d+))*")
_JWT = re.compile(r"eyJ[\w-]+\.[\w-]+\.[\w-]*")
_PARAMETER = re.compile(r"(?<=[?&#;])([\w.@%\[\]-]{1,60})=([^&#\s\"'<>\\]+)")
_CARD = re.compile(r"(?<![\w.-])[2-6]\d{3}(?:[ -]?\d){10,15}(?![\w-]|\.\d)")
_NESTED_PARAMETER = re.compile(r"(?<=%3F|%26)([\w.-]{1,60})%3D((?:(?!%26)[^&#\s\"'<>\\])+)", re.IGNORECASE)
"""In an address that is another's parameter."""
_TOKEN_IN_A_PATH = re.compile(
    r"(/[\w-]{0,20}(?:reset|token|invit|confirm|verif|magic|activat)[\w-]{0,20}(?:/\w{1,8})?/)"
    r"(?=[\w-]{0,99}\d[A-Za-z])[\w-]{20,}"
)
_ORDINARY = re.compile(r"\d{1,9}(?:[.,]\d+)?|\d{4}-\d\d-\d\d.*|[^\W\d]{1,15}(?: [^\W\d]{1,15})*")
"""A number, a date or plain words."""
_DIGITS_OF_AN_ACCOUNT = 8
_OUR_OWN = frozenset({"event", "kind", "role", "states", "tag", "method", "outcome", "stop_reason", "jpeg", "status"})
"""Keys whose values are this program's words, which a password such as "button" must not rewrite."""


def is_a_password_s_name(name: str) -> bool:
    return _is_named(name, "password")


def is_a_token_s_name(name: str) -> bool:
    return _is_named(name, "token")


def looks_like_a_token(value: str) -> bool:
    """It is long, and mixes letters and digits as no words do."""
    return bool(_OPAQUE.fullmatch(value)) and not _WORDS.fullmatch(value)


def is_an_account_s_name(name: str) -> bool:
    return _is_named(name, "account")


def is_private(name: str, value: str) -> bool:
    """A name alone can mislead: `card_title`, `token_amount` and `pin=1` hold no secret."""
    if is_a_password_s_name(name):
        return bool(value) and not (name.lower() in ("pass", "pin") and len(value) < _SHORTEST)
    if is_a_token_s_name(name):
        last_word = re.findall(r"[a-z]+", _WORD_START.sub(" ", name).lower())[-1]
        return bool(value) and (last_word == "key" or is_a_token_s_name(last_word) or not _ORDINARY.fullmatch(value))
    return is_an_account_s_name(name) and sum(map(str.isdecimal, value)) >= _DIGITS_OF_AN_ACCOUNT


def is_a_private_name(name: str) -> bool:
    return any(_is_named(name, kind) for kind in _NAMES)


def holds_a_credential(label: str, value: str) -> bool:
    return is_a_password_s_name(label) or (is_a_token_s_name(label) and len(value) >= _SHORTEST_KEY)


def _is_named(name: str, kind: str) -> bool:
    return bool(_NAMES[kind].search(_WORD_START.sub(" ", name)))


def masked(text: str) -> str:
    """Without card numbers, JSON web tokens, and the private parameters of addresses."""
    text = _CARD.sub(_masked_card, _JWT.sub(MASKED, text))
    if "%3" in text:
        text = _NESTED_PARAMETER.sub(_masked_parameter, text)
    if "/" in text:
        text = _TOKEN_IN_A_PATH.sub(rf"\1{MASKED}", text)
    return _PARAMETER.sub(_masked_parameter, text) if "=" in text else text


def _masked_card(found: re.Match[str]) -> str:
    """Its last digits stay, as on a receipt, so that two cards can be told apart."""
    digits = [int(digit) for digit in found[0] if digit.isdecimal()]
    luhn = sum(digits[-1::-2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[-2::-2])
    return found[0] if luhn % 10 else f"{MASKED} {found[0][-4:].strip(' -')}"


def _masked_parameter(found: re.Match[str]) -> str:
    name, value = found.groups()
    is_a_key = name.lower() in ("key", "code") and len(value) >= _SHORTEST_KEY
    is_secret = is_private(name, value) and len(value) >= _SHORTEST and not value.startswith("{{")
    return found[0].removesuffix(value) + MASKED if is_a_key or is_secret else found[0]


class Masker:
    """Masks what `masked` does, and the values that it has been told are private, wherever they stand."""

    def __init__(self, values: Iterable[str] = ()) -> None:
        self._values: set[str] = set()
        self._pattern: re.Pattern[str] | None = None
        self.learn(values)

    def learn(self, values: Iterable[str], goal: str = "") -> None:
        """What the `goal` says is not masked: a search tries its words in any field, and a replay must type them."""
        new = {value for value in values if len(value) >= _SHORTEST and not value.startswith("{{")} - self._values
        new = {value for value in new if value not in goal}
        if new:
            self._values |= new
            forms = {f for v in self._values for f in (v, quote(v, safe=""), quote_plus(v), json.dumps(v)[1:-1])}
            alternatives = "|".join(map(re.escape, sorted(forms, key=len, reverse=True)))
            self._pattern = re.compile(rf"(?<![^\W_])(?:{alternatives})(?![^\W_])")

    def may_change(self, as_json: str) -> bool:
        """A quick look at a whole document, before each of its texts is masked."""
        text = as_json.replace("\\n", " ")
        return bool(self._values) or masked(text) != text

    def mask(self, data: T) -> T:
        """Text, or JSON-like data."""
        result: Any = data
        if isinstance(data, str):
            result = masked(self._pattern.sub(MASKED, data) if self._pattern else data)
        elif isinstance(data, dict):
            result = {key: value if key in _OUR_OWN else self.mask(value) for key, value in data.items()}
        elif isinstance(data, list | tuple):
            result = [self.mask(item) for item in data]
        return result  # type: ignore[no-any-return]
