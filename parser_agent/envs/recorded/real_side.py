"""The real environment behind a recording. It is opened, and brought to a path, only when that is not recorded."""

import json
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol
from urllib.parse import urldefrag, urlsplit

from parser_agent.core.action import Action, Target
from parser_agent.core.environment import Environment, Fork, WriteLimit
from parser_agent.core.errors import EnvError, FatalError, InputError, OutdatedCopy
from parser_agent.core.observation import Observation, typed_passwords
from parser_agent.core.task import Task
from parser_agent.envs.recorded.identity import has_a_passing_port, without_port
from parser_agent.envs.recorded.store import Key
from parser_agent.support.private import Masker

SINCE_IT_WAS_RECORDED = "since it was recorded"
"""Every warning that a site has changed says this."""


class Comparison(Protocol):
    """Of a recorded page with a real one. As a text, it is the first place where they part."""

    @property
    def is_only_in_times(self) -> bool: ...

    @property
    def is_slight(self) -> bool: ...

    @property
    def drift(self) -> tuple[str, ...]: ...


Compare = Callable[[Observation, Observation], Comparison]


@dataclass(frozen=True, eq=False)
class Place:
    """The end of a path."""

    key: Key
    page: Observation
    page_number: int
    before: "Place | None" = None
    action: Action | None = None
    has_bookmark: bool = False
    is_a_look: bool = False
    """The live page was read afresh, after the seconds that the action waits."""
    limit: WriteLimit | None = field(default=None, repr=False)
    """Of a live step."""

    def since(self, start: Key | None) -> list["Place"]:
        """The path from the place with that key, or from the first page, to here."""
        path = [self]
        while path[-1].key != start and path[-1].before:
            path.append(path[-1].before)
        return path[::-1]


@dataclass(frozen=True)
class Seen:
    """A real page, and the same as a recording keeps it."""

    real: Observation
    kept: Observation


class Departed(EnvError):
    """The real page is not the recorded one."""


class RealSide:
    def __init__(self, env: Environment, task: Task, seed: int, compare: Compare, warn: Callable[[str], None]) -> None:
        self.env, self._task, self._seed, self._compare, self._warn = env, task, seed, compare, warn
        self.live: Seen | None = None
        """None until it is opened."""
        self.at: Key | None = None
        """Where the real live page stands."""
        self.lock = threading.RLock()
        self._visits: Counter[str] = Counter()
        self._masker, self._first_url, self._has_warned = Masker(), "", False

    def open(self) -> Observation:
        first = self.env.reset(self._task, self._seed)
        self._first_url = first.url
        self.live = self.seen(first)
        return self.live.kept

    def catch_up(self, place: Place) -> None:
        """Takes the live steps that have so far only been read from the recording."""
        with self.lock:
            path = place.since(self.at)
            if self.live is None:
                self._require_alike(path[0], self.open())
                self.at = path[0].key
            for step in path[1:]:
                assert step.before and step.action is not None and self.live is not None
                if step.is_a_look:
                    self._require_alike(step, self.look(float(step.action.value or 0)) or self.live.kept)
                else:
                    self._require_alike(step, self.step(step.before.page, step.action, step.limit))
                self.at = step.key

    def step(self, recorded: Observation, action: Action, limit: WriteLimit | None) -> Observation:
        assert self.live is not None
        self.env.limit_writes(limit)
        self.live = self.seen(self.env.step(self.for_the_page(self.live, recorded, action)))
        return self.live.kept

    def look(self, seconds: float) -> Observation | None:
        if (page := self.env.observe(seconds)) is None:
            return None
        self.live = self.seen(page)
        return self.live.kept

    def seen(self, page: Observation) -> Seen:
        self._masker.learn(page.private_values(), self._task.goal)
        text = json.dumps(page.to_json())
        if has_a_passing_port(self._task):
            text = without_port(text, self._first_url)
        data = self._masker.mask(json.loads(text)) if self._masker.may_change(text) else json.loads(text)
        kept = replace(Observation.from_json(data), passwords=page.passwords)
        self._visits[urldefrag(kept.url).url] += 1
        return Seen(page, kept)

    def is_a_sign_of_life(self, page: Observation) -> bool:
        """Whether the server itself has just answered well. A page that was seen before may be a copy."""
        is_fresh = self._visits[urldefrag(page.url).url] == 1 or any(write.status for write in page.writes)
        return is_fresh and all(status < 400 for status in (page.status, *(one.status or 0 for one in page.writes)))

    def for_the_page(self, seen: Seen, recorded: Observation, action: Action) -> Action:
        """An action on the recorded page, as the real one needs it: that has its port, private values and times."""
        self._masker.learn(typed_passwords(seen.kept, action), self._task.goal)
        value, first = action.value, urlsplit(self._first_url)
        if action.kind == "goto" and value and has_a_passing_port(self._task):
            value = value.replace(f"://{first.hostname}/", f"://{first.netloc}/", 1)
        target, to = (self._target_now(seen, recorded, one) for one in (action.target, action.to))
        return Action(action.kind, target, value, to)

    def _target_now(self, seen: Seen, recorded: Observation, target: Target | None) -> Target | None:
        """A control is known by its row, which may tell an age. On a page that has only aged, it keeps its place."""
        if seen.kept.find(target) is not None or (at := recorded.find(target)) is None:
            return real_target(seen, target)
        was, now = ([element.role for element in page.elements] for page in (recorded, seen.kept))
        if was == now and self._compare(recorded, seen.kept).is_only_in_times:
            return seen.real.targets[at]
        # The step would fail, and that would be kept as what the path shows.
        raise Departed(f"the site has changed since it was recorded: {target} is gone")

    def departure(self, recorded: Observation, seen: Observation) -> str | None:
        """How `seen` differs, if it cannot stand in for the recorded page."""
        if recorded == seen or (comparison := self._compare(recorded, seen)).is_only_in_times:
            return None
        if not comparison.is_slight:
            return str(comparison)
        if not self._has_warned:
            self._has_warned = True
            self._warn(
                f"a page has changed a little since it was recorded ({comparison}): if that matters, record anew"
            )
        return None

    def drift(self, recorded: Observation, seen: Observation) -> tuple[str, ...]:
        return () if recorded.text == seen.text else self._compare(recorded, seen).drift

    def _require_alike(self, place: Place, seen: Observation) -> None:
        if not (departure := self.departure(place.page, seen)):
            return
        # A write may make up an id, and so show another page each time.
        if any(one.page.wrote for one in place.since(None)) and seen.error == place.page.error:
            self._warn(f"after a write, a page is not as the recording has it ({departure})")
            return
        raise InputError(
            f"the site has changed since it was recorded ({departure}): "
            "give recording= another folder, or use only what is recorded with offline=true"
        )


def real_target(seen: Seen, target: Target | None) -> Target | None:
    at = seen.kept.find(target)
    return target if at is None else seen.real.targets[at]


class Walker:
    """Takes a real fork to one place after another, and checks each page on the way against the recording."""

    _seen: Seen

    def __init__(self, side: RealSide, fork: Fork, bookmarks: dict[Key, object]) -> None:
        self._side, self.fork, self._bookmarks = side, fork, bookmarks
        self._at: Key | None = None
        self._live: Key | None = None

    def step(self, live: Place, place: Place, action: Action, key: Key) -> tuple[Observation, bool]:
        """The page after `action` at `place`, which is to have `key`, and whether it has a bookmark."""
        try:
            self.go_to(live, place)
            drift = self._side.drift(place.page, self._seen.kept)
            self._take(place, action, key)
        except OutdatedCopy:
            self._bookmarks.clear()
            return self.step(live, place, action, key)
        self._at = None if self._seen.kept.awaits_reply else key
        return replace(self._seen.kept, drift=drift), key in self._bookmarks

    def go_to(self, live: Place, place: Place) -> None:
        """A mismatch gets one more try, from the live page."""
        path, at = place.since(live.key), self._at if self._live == live.key else None
        self._at, self._live = None, live.key
        start = max(
            (n for n, one in enumerate(path) if one.key == at or (n and one.key in self._bookmarks)), default=None
        )
        try:
            if start is None:
                self._restore(live)
            elif path[start].key != at:
                self._seen = self._side.seen(self.fork.return_to(self._bookmarks[path[start].key]))
                self._require_alike(path[start])
            self._follow(path[(start or 0) + 1 :])
        except Departed:
            self._restore(live)
            self._follow(path[1:])
        self._at = place.key

    def _restore(self, live: Place) -> None:
        *others, last = range(len(self.fork.routes()))
        for route in others:
            try:
                return self._restore_by(route, live)
            except FatalError:
                raise
            except EnvError:
                continue
        return self._restore_by(last, live)

    def _restore_by(self, route: int, live: Place) -> None:
        self._seen = self._side.seen(self.fork.restore(route))
        self._require_alike(live)

    def _follow(self, path: Sequence[Place]) -> None:
        for place in path:
            assert place.before and place.action is not None
            self._take(place.before, place.action, place.key)
            self._require_alike(place)

    def _take(self, before: Place, action: Action, key: Key) -> None:
        self._at = None
        self._seen = self._side.seen(self.fork.step(self._side.for_the_page(self._seen, before.page, action)))
        if (bookmark := self.fork.bookmark()) is not None:
            self._bookmarks[key] = bookmark

    def _require_alike(self, place: Place) -> None:
        if departure := self._side.departure(place.page, self._seen.kept):
            self._bookmarks.pop(place.key, None)
            raise Departed(f"the site has changed since it was recorded, or differs each time: {departure}")
