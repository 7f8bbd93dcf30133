"""Where a task is on the web: opening an address with its login, and coming back there in a new browser."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any
from urllib.parse import quote

from parser_agent.core.action import Action
from parser_agent.core.observation import Observation
from parser_agent.core.task import Task
from parser_agent.envs.reads.press import Press
from parser_agent.envs.site_rules import SiteRules, origin
from parser_agent.flows.model import Flow, StepFailed
from parser_agent.flows.surface import Surface
from parser_agent.flows.task_state import DryRunOver, TaskState
from parser_agent.flows.variables import VARIABLE, fill


class Places:
    def __init__(self, state: TaskState, surface: Surface, flow: Flow, folder: Path, read_only: bool) -> None:
        record = state.store.read()
        self._state, self._surface, self._flow, self._read_only = state, surface, flow, read_only
        self._home, self._secrets, self.login = Path(record["home"]), record["secrets"], folder / "login.json"
        self._current: dict[str, Any] | None = None

    def browse(self, template: str, values: dict[str, Any]) -> None:
        """A variable that a page has filled can lead nowhere that a link on the page could not."""
        url = fill(template, values, lambda text, at: text if at == 0 else quote(text, safe=""))
        start = template if "://" not in template else "/".join(template.split("/")[:3])
        trusted = all(
            name in self._flow.inputs for name in VARIABLE.findall(start)[: 1 if template[0] == "$" else None]
        )
        if not trusted and (template[0] == "$" or "://" in template):
            here = [origin(self._surface.page.url)] if self._surface.is_open else []
            allowed = (*here, *self._flow.site.get("allow_origins", ()))
            if not url.startswith(("http://", "https://")) or not any(fnmatchcase(origin(url), one) for one in allowed):
                raise StepFailed(f"{url} is off the site: allow its origin with allow_origins")
        if url.startswith("desktop:"):
            raise StepFailed("`browse` opens web pages: use `launch` for an application")
        if self._state.is_a_dry_run and self._looks_like_a_write(url):
            raise DryRunOver(f"a real run would go on with GET {url}, which looks like a write and was not sent")
        self._leave()
        self._open({"start": url, "url": url, "trusted": trusted, "roams": False})

    def search(self, query: str, values: dict[str, Any]) -> None:
        url = fill(self._flow.search_url or "", values).replace("{query}", quote(query, safe=""))
        self._leave()
        self._open({"start": url, "url": url, "trusted": False, "roams": True})

    def mark(self) -> dict[str, Any]:
        """What the state keeps, so that `reopen` can come back here."""
        if self._current is None or self._surface.on_desktop or not self._surface.is_open:
            return {"page": None, "unsent": []} if self._surface.on_desktop else {}
        self._leave()
        url, start = self._surface.loaded, self._current["start"]
        if "://" not in start and origin(url) == self._current["served"]:
            # A served folder gets another port each time.
            url = url.removeprefix(origin(url)).lstrip("/") if not Path(start).is_absolute() else start
        return {"page": self._current | {"url": url}, "unsent": [action.to_json() for action in self._surface.unsent]}

    def reopen(self, from_start: bool = False) -> None:
        task = self._state.read()
        if (place := task["page"]) is None:
            return
        self._open(place | {"url": place["start"]} if from_start else place)
        for action in () if from_start else map(Action.from_json, task["unsent"]):
            if not self._surface.repeat(action):
                raise StepFailed(f"the page was opened again, and {action} did not go as it had before")

    def _looks_like_a_write(self, url: str) -> bool:
        if not url.startswith(("http://", "https://")):
            return False
        rules = SiteRules(Task(url, "Open it.", folder=self._home, **self._flow.site), url)
        press = Press(Observation(f"{origin(url)}/"), Action("goto", value=url))
        return rules.writes("GET", url) or rules.is_a_command(url, press)

    def _leave(self) -> None:
        if not self._surface.on_desktop:
            self._surface.save_login(self.login)

    def _open(self, place: dict[str, Any]) -> None:
        given, bound = dict(self._flow.site), self._state.read()["origins"]
        given |= {"storage_state": str(self.login)} if self.login.is_file() else {}
        given |= {"allow_origins": ("*",)} if place["roams"] else {}
        # A secret is meant for the site that the flow itself names, and once typed, for no other.
        meant = origin(place["start"]) if place["trusted"] else ""
        at_start = place["trusted"] and place["url"] == place["start"]
        secrets = [
            name if "@" in name or (at_start and name not in bound) else f"{name}@{bound.get(name, meant)}"
            for name in self._secrets
        ]
        self._surface.open(
            Task(
                place["url"],
                "Open it.",
                folder=self._home,
                from_file=True,
                secrets=tuple(secrets),
                read_only=self._read_only,
                **given,
            )
        )
        self._current = place | {"served": origin(self._surface.page.url)}
