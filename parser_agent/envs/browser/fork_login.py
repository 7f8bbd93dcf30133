"""The login with which forks ask the server: the live page's, kept current both ways, or one of their own."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

from parser_agent.envs.browser.paused import Headers, Paused
from parser_agent.envs.browser.storage import Stored

_LOGIN_NAME = re.compile(r"sess|(?<![a-z])s?sid|sid$|auth(?!or)|token|login|jwt|[cx]srf|remember", re.IGNORECASE)
_OPAQUE = re.compile(r"(?=.*\d)[\w+/=.%-]{16,}")


def is_login(name: str, value: str) -> bool:
    """Other cookies, such as a chosen language, stay in the fork that was given them."""
    return bool(_LOGIN_NAME.search(name) or _OPAQUE.fullmatch(value))


class ForkLogin:
    def __init__(self, own: Stored | None, give_to_live: Callable[[list[Any]], Awaitable[None]]) -> None:
        self._own, self._give_to_live = own, give_to_live
        self._cookies: list[Any] = [dict(cookie) for cookie in own.cookies] if own else []
        self.replaced: list[Any] = []
        """The cookies that the server has replaced for a fork since the last live step."""
        self.turn = asyncio.Lock()
        """Where each request replaces the cookie, forks must go one at a time."""

    @property
    def is_shared(self) -> bool:
        return self._own is None

    def take_from(self, live: Stored) -> None:
        if self.is_shared:
            self._cookies = [dict(cookie) for cookie in live.cookies if is_login(cookie["name"], cookie["value"])]
            self.replaced = [cookie for cookie in self._cookies if cookie["name"] in map(_name, self.replaced)]

    def applied_to(self, stored: Stored) -> Stored:
        """Earlier cookies and storage, with today's login."""
        if self._own is None:
            current = {_place(cookie): cookie for cookie in self._cookies}
            return Stored([current.get(_place(cookie), cookie) for cookie in stored.cookies], stored.origins)
        own = set(map(_name, self._cookies))
        rest = [c for c in stored.cookies if c["name"] not in own and not is_login(c["name"], c["value"])]
        return Stored([*rest, *self._cookies], stored.overlaid(self._own).origins)

    def in_kept_reply(self, headers: Headers) -> Headers:
        """A kept reply must not bring an earlier login back."""
        current, kept = {cookie["name"]: cookie["value"] for cookie in self._cookies}, []
        for header in headers:
            if header["name"].lower() != "set-cookie":
                kept.append(header)
            for name, value, rest in _set_cookies([header]):
                if not value or self.is_shared or name in current or not is_login(name, value):
                    kept.append({"name": header["name"], "value": f"{name}={value and current.get(name, value)}{rest}"})
        return kept

    def with_today_s_login(self, then: str, now: str) -> str:
        """A Cookie header as it was `then`, so that a page comes out the same, but with the login that it has `now`."""
        old, new = (dict(pair.strip().partition("=")[::2] for pair in one.split(";") if pair) for one in (then, now))
        cookies = old | {name: value for name, value in new.items() if _LOGIN_NAME.search(name)}
        return "; ".join(f"{name}={value}" for name, value in cookies.items())

    async def follow(self, reply: Paused) -> None:
        """Takes up what the server gave a fork in place of the current login."""
        for name, value, _ in _set_cookies(reply.reply_headers):
            for cookie in self._cookies:
                if cookie["name"] != name or (name, cookie["value"]) not in reply.cookies or value == cookie["value"]:
                    continue
                if not value.strip('"'):
                    continue
                cookie.update(value=value, expires=-1)
                self.replaced = [*(other for other in self.replaced if other is not cookie), cookie]
                if self.is_shared:
                    await self._give_to_live([cookie])


def deleted_login(reply: Paused) -> str | None:
    """The name of a login cookie that the reply takes away."""
    emptied = (name for name, value, _ in _set_cookies(reply.reply_headers) if not value.strip('"'))
    return next(filter(_LOGIN_NAME.search, emptied), None)


def _name(cookie: Any) -> str:
    return str(cookie["name"])


def _place(cookie: Any) -> tuple[str, str, str]:
    return cookie["name"], cookie.get("domain", ""), cookie.get("path", "/")


def _set_cookies(headers: Headers) -> Iterator[tuple[str, str, str]]:
    """Each one's name, value, and the attributes after them."""
    for header in headers:
        if header["name"].lower() == "set-cookie":
            pair, semicolon, attributes = header["value"].partition(";")
            name, _, value = pair.partition("=")
            yield name.strip(), value.strip(), semicolon + attributes
