"""Cookies and storage: Playwright's storage state, plus each origin's `sessionStorage` and `cacheStorage`."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from parser_agent.core.errors import InputError
from parser_agent.envs.secrets import Secrets
from parser_agent.support.files import read_text, write_whole
from parser_agent.support.private import is_private

Entry = dict[str, Any]
_OUR_OWN = ("sessionStorage", "cacheStorage")


@dataclass(frozen=True)
class Stored:
    cookies: list[Any] = field(default_factory=list)
    origins: dict[str, Entry] = field(default_factory=dict)

    @classmethod
    def from_json(cls, state: Any) -> "Stored":
        return cls(list(state["cookies"]), {entry["origin"]: dict(entry) for entry in state.get("origins", [])})

    @classmethod
    def load(cls, path: Path) -> "Stored":
        text = read_text(path, "login file")
        try:
            return cls.from_json(json.loads(text))
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{path} is not a login file: make one with `parser-agent login`") from error

    def to_json(self) -> Any:
        return {"cookies": self.cookies, "origins": list(self.origins.values())}

    def save(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, json.dumps(self.to_json(), indent=1))
        except OSError as error:
            raise InputError(f"cannot write {path}: {error.strerror}") from error

    def without(self, secrets: Secrets) -> "Stored":
        def kept(items: Any) -> Any:
            return (
                [item for item in items if not secrets.are_in(json.dumps(item))] if isinstance(items, list) else items
            )

        origins = {name: {key: kept(items) for key, items in entry.items()} for name, entry in self.origins.items()}
        return Stored(kept(self.cookies), origins)

    def for_playwright(self) -> Any:
        origins = [
            {"localStorage": [], **{key: value for key, value in entry.items() if key not in _OUR_OWN}}
            for entry in self.origins.values()
        ]
        return {"cookies": self.cookies, "origins": origins}

    def updated(self, entries: list[Entry]) -> "Stored":
        """With what open pages say of their own origins."""
        origins = dict(self.origins)
        for entry in entries:
            origins[entry["origin"]] = origins.get(entry["origin"], {}) | entry
        return Stored(
            self.cookies, {name: e for name, e in origins.items() if any(v for k, v in e.items() if k != "origin")}
        )

    def overlaid(self, other: "Stored") -> "Stored":
        """With each stored item of `other` in place of its namesake."""
        origins = {name: dict(entry) for name, entry in self.origins.items()}
        for name, entry in other.origins.items():
            ours = origins.setdefault(name, {"origin": name})
            for area, items in entry.items():
                if isinstance(items, list):
                    named = {item.get("name", item.get("path")): item for item in (*ours.get(area, ()), *items)}
                    ours[area] = list(named.values())
        return Stored(self.cookies, origins)

    def elsewhere(self, origin: str) -> dict[str, Entry]:
        return {name: entry for name, entry in self.origins.items() if name != origin}

    @property
    def may_hold_a_login(self) -> bool:
        """Otherwise it is at most a copy of the application's data, which a later run should not begin with."""
        areas = (entry.get(area, ()) for entry in self.origins.values() for area in ("localStorage", "sessionStorage"))
        items = [item for area in areas for item in area]
        has_a_token = any(is_private(item["name"], item["value"]) or "token" in item["value"][:2000] for item in items)
        return bool(self.cookies) or has_a_token or self.has_databases

    @property
    def has_databases(self) -> bool:
        return any(entry.get(kind) for entry in self.origins.values() for kind in ("indexedDB", "opfs", "cacheStorage"))

    def session_script(self) -> str:
        """Fills sessionStorage, which a browser context cannot be created with. Empty if there is none."""
        wanted = {name: entry["sessionStorage"] for name, entry in self.origins.items() if entry.get("sessionStorage")}
        if not wanted:
            return ""
        return (
            f"if (!sessionStorage.length) for (const {{name, value}} of ({json.dumps(wanted)})[origin] || []) "
            "sessionStorage.setItem(name, value);"
        )
