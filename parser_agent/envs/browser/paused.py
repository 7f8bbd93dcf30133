"""A request that Chromium has paused, before it leaves or when its answer begins to arrive."""

import base64
from collections.abc import Mapping
from functools import cached_property
from typing import Any

Event = dict[str, Any]
Headers = list[dict[str, str]]


class Paused:
    def __init__(self, event: Event) -> None:
        self._event, request = event, event["request"]
        self.id: str = event["requestId"]
        self.network_id: str = event.get("networkId", "")
        """Its name in a tab's own events."""
        self.frame: str = event["frameId"]
        self.method: str = request["method"]
        self.url: str = request["url"]
        self.kind: str = event["resourceType"]
        self.text: str = request.get("postData", "")
        self.headers: dict[str, str] = {name.lower(): value for name, value in request["headers"].items()}
        self.status: int | None = event.get("responseStatusCode")
        self.failure: str | None = event.get("responseErrorReason")
        self.reply_headers: Headers = event.get("responseHeaders", [])
        self.follows_a_redirect = "redirectedRequestId" in event

    @property
    def is_navigation(self) -> bool:
        return self.kind == "Document"

    @property
    def is_content(self) -> bool:
        """It asks for a page or for data, and not for a script, a style or a picture."""
        return self.kind in ("Document", "XHR", "Fetch")

    @property
    def is_redirect(self) -> bool:
        return 300 <= (self.status or 0) < 400 and "location" in self.reply

    @cached_property
    def reply(self) -> dict[str, str]:
        return {header["name"].lower(): header["value"] for header in self.reply_headers}

    @cached_property
    def cookies(self) -> list[tuple[str, str]]:
        """The names and values that it is sent with."""
        pairs = (pair.strip().partition("=") for pair in self.headers.get("cookie", "").split(";") if pair.strip())
        return [(name, value) for name, _, value in pairs]

    def add_cookies_set(self, jar: list[Event]) -> None:
        """Chromium shows a reply without its Set-Cookie headers, so they are made from what changed in the jar."""
        lines = [_set_cookie(cookie) for cookie in jar if (cookie["name"], cookie["value"]) not in self.cookies]
        kept = {cookie["name"] for cookie in jar}
        lines += [f"{name}=; Path=/; Max-Age=0" for name, value in self.cookies if name not in kept and value]
        self.reply_headers = without(self.reply_headers, "set-cookie") + [
            {"name": "Set-Cookie", "value": line} for line in lines
        ]

    @cached_property
    def body(self) -> bytes:
        return b"".join(base64.b64decode(entry.get("bytes", "")) for entry in self._entries)

    @property
    def has_whole_body(self) -> bool:
        """Chromium does not hand over a file or a stream."""
        expected = self._event["request"].get("hasPostData", False)
        return all("bytes" in entry for entry in self._entries) and (bool(self._entries) or not expected)

    @property
    def _entries(self) -> list[Event]:
        return list(self._event["request"].get("postDataEntries", ()))


def _set_cookie(cookie: Event) -> str:
    attributes = {
        f"Path={cookie['path']}": True,
        f"Domain={cookie['domain']}": cookie["domain"].startswith("."),
        f"SameSite={cookie.get('sameSite')}": "sameSite" in cookie,
        "Secure": cookie["secure"],
        "HttpOnly": cookie["httpOnly"],
    }
    return "; ".join((f"{cookie['name']}={cookie['value']}", *(text for text, holds in attributes.items() if holds)))


def listed(headers: Mapping[str, str]) -> Headers:
    return [{"name": name, "value": value} for name, value in headers.items()]


def without(headers: Headers, *names: str) -> Headers:
    return [header for header in headers if header["name"].lower() not in names]
