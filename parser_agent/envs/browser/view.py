"""Reads a tab, frames and all, into one observation."""

import itertools
import json
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import orjson

from parser_agent.core.errors import EnvError
from parser_agent.core.observation import Element, Observation, Row, Span
from parser_agent.envs.browser.kept_rows import LastReading, rows_within, spliced, with_kept_spans
from parser_agent.envs.browser.paused import Event
from parser_agent.envs.browser.tab import DocumentGone, Tab
from parser_agent.envs.page import snapshot
from parser_agent.envs.site_rules import SiteRules

_reading_numbers = itertools.count(1)
_UNFINISHED_WORDS = re.compile(r"(?:\S+ ){0,3}\S+ ?(?:…|\.\.\.)")


@dataclass
class View:
    """An observation, and the way from each of its elements back to the page."""

    observation: Observation
    spans: list[tuple[int, tuple[str, ...]]] = field(default_factory=list)
    """For each frame: its first element's position, and the frames from the top down to it."""
    says_loading: bool = False
    """It shows a spinner, a busy region, or a few words that end in an ellipsis."""

    def place(self, index: int) -> tuple[tuple[str, ...], int]:
        """An element's frames, and its position in the innermost."""
        first, frames = next(span for span in reversed(self.spans) if span[0] <= index)
        return frames, index - first


class Reading:
    def __init__(self, tab: Tab, request: Event, rules: SiteRules) -> None:
        self._tab, self._request, self._rules = tab, request, rules
        self._elements: list[Element] = []
        self._pages: list[Any] = []
        self._spans: list[tuple[int, tuple[str, ...]]] = []

    async def view(self) -> View | None:
        """None if the page has made a request that must be waited for first."""
        if not await self._read((self._tab.main_frame,), "", covered=False):
            return None
        top = self._pages[0]
        observation = Observation(
            url=top["url"],
            title=top["title"],
            elements=tuple(self._elements),
            text="\n".join(line for page in self._pages for line in page["lines"]),
            headings=tuple(heading for page in self._pages for heading in snapshot.headings(page)),
            status=top["status"],
            notices=tuple(line for page in self._pages for line in page["passing"]),
            messages=tuple(line for page in self._pages for line in page["messages"]),
            cut=next((page["cut"] for page in self._pages if page["cut"]), None),
            busy=any(page.get("pending") for page in self._pages),
            terminated=top.get("ended", False),
            goal=top.get("goal", ""),
            passwords=tuple(password for page in self._pages for password in page["passwords"]),
            rows=self._of_all_frames("rows"),
            spans=self._of_all_frames("spans"),
        )
        return View(observation, self._spans, any(map(_says_loading, self._pages)))

    def _of_all_frames(self, key: str) -> tuple[Any, ...]:
        """Rows or spans, by their lines in the whole text."""
        found: list[Row | Span] = []
        above = 0
        for page in self._pages:
            found += (one.moved(above) for one in page[key]) if above else page[key]
            above += len(page["lines"])
        return tuple(found)

    async def _look(self, frame: str, path: str) -> tuple[Any, list[Element]] | None:
        last, number = self._tab.last_readings.get(frame, LastReading()), next(_reading_numbers)
        request = self._request | {"reading": number, "since": last.number if last.path == path else 0}
        if (text := await self._tab.call(frame, "look", request)) is None:
            return None
        text = text.replace("`", '"')
        try:
            page = orjson.loads(text)
        except orjson.JSONDecodeError:
            page = json.loads(text)  # it takes half a surrogate pair
        if "failure" in page:
            raise EnvError(f"the suite's page script failed: {page['failure']}")
        self._request["hoverFiles"].update(page["hoverFiles"])
        page["lines"] = spliced(page["lines"], last.lines, page["kept"]["lines"])
        page["kinds"] = spliced(page["kinds"], last.kinds, page["kept"]["lines"])
        fresh = self._rules.mark_external(snapshot.elements(page, path))
        elements = spliced(fresh, last.elements, page["kept"]["controls"])
        page["rows"] = snapshot.rows(page, rows_within(last.rows, page["kept"]["lines"]))
        page["spans"] = with_kept_spans(
            snapshot.spans(page), last.spans, page["kept"]["controls"], page["kept"]["lines"]
        )
        self._tab.last_readings[frame] = LastReading(
            number, path, page["lines"], page["kinds"], elements, page["rows"], page["spans"]
        )
        return page, elements

    async def _read(self, frames: tuple[str, ...], path: str, covered: bool, label: str = "") -> bool:
        """`label` is the frame's, which names an editor that is all of it."""
        if (found := await self._look(frames[-1], path)) is None:
            return False
        page, elements = found
        elements = [_labelled(element, label) for element in elements] if label else elements
        self._pages.append(page)
        self._spans.append((len(self._elements), frames))
        self._elements += [e._replace(states=e.states | {"covered"}) for e in elements] if covered else elements
        titles: Counter[str] = Counter()
        for index, (known, title, hidden, nearby) in enumerate(page["frames"]):
            child = known or await self._identify(frames[-1], index)
            titles[title] += 1
            name = (title or "frame") + (f" {titles[title]}" if titles[title] > 1 else "")
            if child not in self._tab.readers:
                continue
            try:
                if not await self._read((*frames, child), f"{path}/{name}", covered or hidden, nearby or title):
                    return False
            except DocumentGone:
                continue
        return True

    async def _identify(self, parent: str, index: int) -> str:
        handle = await self._tab.call_for_handle(parent, "frameElement", index)
        node = (await self._tab.session_of(parent).send("DOM.describeNode", {"objectId": handle["objectId"]}))["node"]
        await self._tab.call(parent, "nameFrame", index, node.get("frameId"))
        return str(node.get("frameId"))


def _labelled(element: Element, label: str) -> Element:
    if element.name or element.role != "textbox" or element.tag in ("input", "textarea"):
        return element
    return element._replace(context=label, states=element.states | {"labelled_nearby"})


def _says_loading(page: Any) -> bool:
    lines = zip(page["lines"], page["kinds"], strict=True)
    ending = (line for line, kind in lines if line.endswith(("…", "...")) and kind <= snapshot.HEADING)
    return bool(page["spins"]) or any(map(_UNFINISHED_WORDS.fullmatch, ending))
