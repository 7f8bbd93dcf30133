"""What the live page has been through, kept so that a fork can get to the same place."""

from dataclasses import dataclass, replace

from parser_agent.core.action import Action
from parser_agent.envs.browser.route import Route, as_get, earlier_urls, loaded_page
from parser_agent.envs.browser.storage import Stored
from parser_agent.envs.browser.tape import Exchange
from parser_agent.envs.browser.window import Window


@dataclass(frozen=True)
class _Anchor:
    """A page load from which the live actions can be repeated."""

    route: Route
    first_action: int
    first_exchange: int
    page: Exchange | None = None


class LiveHistory:
    def __init__(self, window: Window, url: str, stored: Stored) -> None:
        self._window = window
        self._start = self._latest = _Anchor(Route(url, stored), 0, 0)
        self._actions: list[Action] = []
        self._stored = stored
        self._documents = window.profile.tab.documents

    async def record(self, action: Action, first_exchange: int) -> None:
        """Call after each live step, with the tape's length before it."""
        last = self._actions[-1] if len(self._actions) > self._latest.first_action else None
        if last and last.kind == action.kind == "wait" and last.value and action.value:
            action = replace(action, value=str(float(self._actions.pop().value or 0) + float(action.value)))
        self._actions.append(action)
        profile = self._window.profile
        tab, tape = profile.tab, profile.gate.recording.tape
        if self._window.has_dialog or len(profile.tabs) > 1 or tab.documents == self._documents:
            return
        self._documents = tab.documents
        if (at := loaded_page(profile, first_exchange)) is None:
            return
        page = tape[at]
        if profile.episode.rules.writes(page.method, page.url, page.sent):
            profile.episode.written_pages.add(page.url)
        route = Route(tab.loaded_url, await profile.read_stored(), await earlier_urls(profile))
        self._latest = _Anchor(route, len(self._actions), at + 1, as_get(page))

    async def routes(self) -> tuple[list[Route], Stored]:
        """From the last page load, from the start, and from the server's own copy of the current page."""
        window, profile = self._window, self._window.profile
        routes = [
            replace(
                anchor.route,
                actions=tuple(self._actions[anchor.first_action :]),
                tape=[*filter(None, [anchor.page]), *profile.gate.recording.tape[anchor.first_exchange :]],
            )
            for anchor in ([self._latest, self._start] if self._latest is not self._start else [self._start])
        ]
        if window.has_dialog:
            return routes, replace(self._stored, cookies=await profile.cookies())
        self._stored = await profile.read_stored()
        routes.append(Route(window.view.observation.url, self._stored, await earlier_urls(profile)))
        return routes, self._stored
