"""Values from the environment that are typed and never shown. Everywhere else they are written {{NAME}}."""

import base64
import hashlib
import html
import json
import os
import re
from collections.abc import Iterable
from typing import Any, TypeVar

from parser_agent.core.action import PLACEHOLDER, secret_in
from parser_agent.core.errors import InputError
from parser_agent.core.observation import Observation

T = TypeVar("T")
_SHORTEST = 4
_CUT_AT = (120, 160)
"""The lengths to which a context and a name are cut, perhaps in the middle of a secret."""


class Secrets:
    """Each is given as NAME, or as NAME@ORIGIN if it is meant for another origin than the start page's."""

    def __init__(self, given: Iterable[str] = ()) -> None:
        self.values: dict[str, str] = {}
        self.origins: dict[str, str] = {}
        for name, at, origin in (one.partition("@") for one in given):
            if secret_in(f"{{{{{name}}}}}") is None:
                raise InputError("a secret is given by the name of its environment variable, never by its value")
            if len(value := os.environ.get(name, "")) < _SHORTEST:
                problem = f"is under {_SHORTEST} characters, too short to hide" if value else "is not set"
                raise InputError(f"the secret {name} {problem}: put it in the environment variable {name}")
            self.values[name] = value
            self.origins |= {name: origin} if at else {}
        by_length = sorted(self.values.items(), key=lambda item: -len(item[1]))
        self._real = [(name, _spellings(value)) for name, value in by_length]
        self._all = [*self._real, *((name, _spellings(self.stand_in(name))) for name in self.values)]

    def __bool__(self) -> bool:
        return bool(self.values)

    def stand_in(self, name: str) -> str:
        """What a fork types. It is as long as the secret, and digits for digits, so that the page takes it alike."""
        value = self.values[name]
        noise = hashlib.shake_128(name.encode()).digest(len(value))
        alphabet = "0123456789" if value.isdecimal() else "bcdfghjkmnpqrstvwxz"
        return "".join(alphabet[byte % len(alphabet)] for byte in noise)

    def are_in(self, text: str) -> bool:
        return any(pattern.search(text) for _, pattern in self._real)

    def require_absent(self, text: str, what: str) -> None:
        for name, pattern in self._real:
            if pattern.search(PLACEHOLDER.sub(" ", text)):
                raise InputError(f"{what} holds the value of the secret {name}: write {{{{{name}}}}} in its place")

    def hide(self, data: T) -> T:
        """Text, or JSON-like data, with a placeholder for each secret and stand-in."""
        hidden: Any = data
        if isinstance(data, str):
            for name, pattern in self._all:
                hidden = pattern.sub(f"{{{{{name}}}}}", hidden)
            hidden = self._without_stumps(hidden) if len(data) in _CUT_AT else hidden
        elif isinstance(data, dict):
            hidden = {key: self.hide(value) for key, value in data.items()}
        elif isinstance(data, list | tuple):
            hidden = [self.hide(item) for item in data]
        return hidden  # type: ignore[no-any-return]

    def hide_page(self, page: Observation) -> Observation:
        if not self:
            return page
        data = page.to_json()
        hidden = self.hide(data)
        # These are our own words, which a secret such as "password" must not rewrite.
        for element, seen in zip(hidden["elements"], data["elements"], strict=True):
            element |= {key: seen[key] for key in ("role", "states", "tag") if key in seen}
            element.get("attrs", {}).update({k: v for k, v in seen.get("attrs", {}).items() if k == "type"})
        for request, seen in zip(hidden["requests"], data["requests"], strict=True):
            request |= {key: seen[key] for key in ("method", "outcome")}
        spans = page.spans if hidden["text"].count("\n") == page.text.count("\n") else ()
        return Observation.from_json(hidden | {"passwords": page.passwords, "spans": spans})

    def _without_stumps(self, text: str) -> str:
        for name, value in self.values.items():
            for length in range(len(value) - 1, _SHORTEST - 1, -1):
                if text.endswith(value[:length]):
                    text = f"{text[:-length]}{{{{{name}}}}}"
                if text.startswith(value[-length:]):
                    text = f"{{{{{name}}}}}{text[length:]}"
        return text


def _spellings(value: str) -> re.Pattern[str]:
    """In any case, with any character URL-encoded once or twice or escaped for HTML or JSON, or all in base 64."""

    def character(char: str) -> str:
        encoded = "".join(f"%(?:25)?{byte:02x}" for byte in char.encode("utf-8", "replace"))
        plain = {char, html.escape(char), json.dumps(char)[1:-1], f"&#{ord(char)};", f"\\{char}"}
        spaced = [r"\s*", r"\+", "%2b"] if char.isspace() else []
        return f"(?:{'|'.join([encoded, *map(re.escape, sorted(plain, key=len, reverse=True)), *spaced])})"

    packed = base64.b64encode(value.encode("utf-8", "replace")).decode().rstrip("=")
    return re.compile(f"(?i:{''.join(map(character, value))})|{re.escape(packed)}")
