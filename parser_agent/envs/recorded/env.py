"""RecordedEnv: answers from a recording, and asks the real environment only for what that lacks."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar, cast

from parser_agent.core.action import Action, Target
from parser_agent.core.environment import Coverage, Environment, Fork, WriteLimit
from parser_agent.core.errors import InputError, Unrecorded
from parser_agent.core.observation import Observation, Screenshot
from parser_agent.core.task import Task
from parser_agent.envs.checks import is_full
from parser_agent.envs.page_signs import is_an_outage
from parser_agent.envs.recorded.identity import address_of, key_with_login, site_key, task_key
from parser_agent.envs.recorded.real_side import Compare, Departed, Place, RealSide, Walker, real_target
from parser_agent.envs.recorded.store import KeptStep, Key, Site, Store, key_of, new_key
from parser_agent.support.private import MASKED, masked

T = TypeVar("T")
_Step = tuple[Place, Place, Action, Key]
"""The live page, where the step begins, its action, and the key of its end."""
_WRITTEN_TO = "the site has been written to since it was recorded, so no path can be added: record in another folder"
_IS_MASKED = f"a recording keeps no private values, so the agent saw {MASKED} where a page showed one, or its like"


class RecordedEnv(Environment):
    """For one episode. With a store that is read only, `real` is never opened.

    With `acts_for_real`, the live page is the real one, and only forks are answered from the recording.
    `is_reset` says that the server is put back after the episode, so that live writes leave the recording true.
    `settings` are those of `real` that decide what a path shows.
    """

    _side: RealSide
    _site: Site
    _live: Place
    _task_key: Key

    def __init__(
        self, real: Environment, store: Store, compare: Compare, settings: object, acts_for_real: bool, is_reset: bool
    ) -> None:
        self._real, self._store, self._compare, self._settings = real, store, compare, settings
        self._acts_for_real, self._is_reset = acts_for_real, is_reset
        self.is_a_browser = real.is_a_browser
        self._limit: WriteLimit | None = None
        self._forks: list[RecordedFork] = []
        self._walkers: dict[int, Walker] = {}
        self._failed: defaultdict[int, list[_Step]] = defaultdict(list)
        """For each fork, its steps that the server has answered with an error of its own."""
        self._bookmarks: dict[Key, object] = {}
        self._warnings: list[str] = []
        self._is_open = False
        self._outcomes: dict[Key, str] = {}
        """For each thing that was asked: whether it was found, added or missed."""

    def reset(self, task: Task, seed: int = 0) -> Observation:
        self._side = RealSide(self._real, task, seed, self._compare, self._warnings.append)
        self._is_reset |= not task.has_server
        identity = site_key(task, seed, self._settings)
        self._task_key = task_key(task, identity)
        known_as = self._task_key if self._store.is_read_only else key_with_login(task, self._task_key)
        if not self._acts_for_real and (site := self._store.site_of(known_as)):
            page = self._store.page(site.page)
        elif self._store.is_read_only:
            raise InputError(
                f"{self._store.folder} holds no recording of the task {task.name} with this goal, check, site, login, "
                "seed and settings of env: use those that it was recorded with, or record it in a browser"
            )
        else:
            site, page = self._open_anew(task, identity)
        self._site, self._live = site, Place(site.root, page, site.page)
        self._warn_if_masked(page)
        self._forks = [RecordedFork(self, number) for number in range(site.forks)]
        return page

    def _open_anew(self, task: Task, identity: Key) -> tuple[Site, Observation]:
        self._is_open = True
        first = self._side.open()

        def fits(recorded: Observation) -> bool:
            return self._compare(recorded, first).is_only_in_times

        site, earlier = self._store.site_for(identity, masked(address_of(task)), first, len(self._real.forks()), fits)
        if earlier:
            difference = self._compare(earlier, first)
            self._warnings.append(f"the site has changed since it was recorded ({difference}), so it is recorded anew")
        if not is_an_outage(first.status):
            for key in {self._task_key, key_with_login(task, self._task_key)}:
                self._store.add_task(key, task.name, site)
        self._side.at = site.root
        return site, first if self._acts_for_real else self._store.page(site.page)

    def step(self, action: Action) -> Observation:
        own = key_of(self._live.key, "live", action.to_json())
        known = self._place(self._live, action, own) or self._as_a_fork_saw(action)
        if known and not self._acts_for_real:
            self._outcomes.setdefault(known.key, "found")
            self._live = replace(known, limit=self._limit)
            return known.page
        self._need_the_real_site(own, str(action))
        page: Observation | None = None
        try:
            page = self._side.step(self._live.page, action, self._limit)
        finally:
            if not self._is_reset and (page is None or any(one.outcome == "sent" for one in page.requests)):
                self._store.close_site(self._site)
        return self._moved_to(action, page, known, own)

    def observe(self, seconds: float = 0.0) -> Observation | None:
        waiting, own = Action("wait", value=str(seconds)), key_of(self._live.key, "look", seconds)
        known = self._place(self._live, waiting, own)
        if not self._acts_for_real and (known or self._store.fact(own)):
            self._outcomes.setdefault(own, "found")
            self._live = replace(known, is_a_look=True) if known else self._live
            return known.page if known else None
        try:
            self._need_the_real_site(own, "another look at the page")
        except Unrecorded:
            return None
        if (page := self._side.look(seconds)) is None:
            self._store.add_fact(own, "unchanged")
            return None
        page = self._moved_to(waiting, page, known, own)
        self._live = replace(self._live, is_a_look=True)
        return page

    def _as_a_fork_saw(self, action: Action) -> Place | None:
        """Unless a request was kept back, which the live page would have sent."""
        place = self._place(self._live, action, key_of(self._live.key, action.to_json()))
        if place is None or any(request.outcome in ("held", "dropped") for request in place.page.requests):
            return None
        return place

    def _moved_to(self, action: Action, page: Observation, known: Place | None, key: Key) -> Observation:
        """The real live page has come to `page`."""
        if known and (departure := self._side.departure(known.page, page)):
            self._warnings.append(f"the site has changed since it was recorded ({departure}), so it is recorded anew")
            self._store.close_site(self._site)
            known, key = None, new_key()
        elif page.error and page.held:
            known, key = None, new_key()  # what was refused depends on this episode's plan
        if known is None:
            known = self._added(self._live, action, key, page, has_bookmark=False)
        self._live = replace(known, page=page) if self._acts_for_real else known
        self._side.at = self._live.key
        return self._live.page

    def step_in_a_fork(self, fork: int, place: Place, action: Action) -> Place:
        key = key_of(place.key, action.to_json())
        if known := self._place(place, action, key):
            self._outcomes.setdefault(key, "found")
            return known
        walker = self._walker(fork, key, str(action))
        page, has_bookmark = walker.step(self._live, place, action, key)
        if page.status == HTTPStatus.INTERNAL_SERVER_ERROR:
            self._failed[fork].append((self._live, place, action, key))
        elif self._side.is_a_sign_of_life(page):
            self._keep_lasting_errors(walker, self._failed.pop(fork, []))
        return self._added(place, action, key, page, has_bookmark)

    def _keep_lasting_errors(self, walker: Walker, failed: Sequence[_Step]) -> None:
        """A step that fails before and after the server has answered well meets a fault of the site, and no outage."""
        for live, place, action, key in failed:
            if live is not self._live:
                continue
            try:
                page, has_bookmark = walker.step(live, place, action, key)
            except Departed:
                continue
            if page.status == HTTPStatus.INTERNAL_SERVER_ERROR:
                self._store.add_step(key, page, place.page_number, has_bookmark)

    def check_in_a_fork(self, fork: int, place: Place, answer: str | None) -> bool | None:
        key = key_of(self._task_key, place.key, "in a fork", answer)

        def ask() -> bool | None:
            walker = self._walker(fork, key, "the check's verdict")
            walker.go_to(self._live, place)
            return walker.fork.check(answer)

        return self._fact(key, ask)

    def routes(self) -> Sequence[int]:
        """Only the first, since a recorded fork always gets to the live page."""
        key = key_of(self._live.key, "routes")
        try:
            return self._fact(key, lambda: list(self._walker(0, key, "a restore").fork.routes()[:1]))
        except Unrecorded:
            return [len(self._live.since(None)) - 1]

    @property
    def live(self) -> Place:
        return self._live

    def _place(self, before: Place, action: Action, key: Key) -> Place | None:
        kept = self._store.step(key)
        return self._at(before, action, key, kept) if kept else None

    def _added(self, before: Place, action: Action, key: Key, page: Observation, has_bookmark: bool) -> Place:
        if is_an_outage(page.status):
            key = new_key()  # no later episode finds it
        return self._at(before, action, key, self._store.add_step(key, page, before.page_number, has_bookmark))

    def _at(self, before: Place, action: Action, key: Key, kept: KeptStep) -> Place:
        self._warn_if_masked(page := self._store.page(kept.page))
        return Place(key, page, kept.page, before, action, kept.has_bookmark)

    def _warn_if_masked(self, page: Observation) -> None:
        if MASKED in page.text and _IS_MASKED not in self._warnings:
            self._warnings.append(_IS_MASKED)

    def _fact(self, key: Key, ask: Callable[[], T], is_fresh: bool = False) -> T:
        if not is_fresh and (kept := self._store.fact(key)):
            self._outcomes.setdefault(key, "found")
            return cast(T, kept[0])
        self._store.add_fact(key, fact := ask())
        return fact

    def _walker(self, number: int, key: Key, what: str) -> Walker:
        with self._side.lock:
            self._need_the_real_site(key, what)
            if number not in self._walkers:
                self._walkers[number] = Walker(self._side, self._real.forks()[number], self._bookmarks)
            return self._walkers[number]

    def _need_the_real_site(self, key: Key, what: str) -> None:
        """Brings its live page to ours, or raises Unrecorded."""
        is_out_of_reach = self._store.is_read_only
        if not (is_out_of_reach or self._is_open) and self._store.is_closed(self._site):
            self._warnings.append(_WRITTEN_TO)
            is_out_of_reach = True
        self._outcomes[key] = "missed" if is_out_of_reach else "added"
        if is_out_of_reach:
            raise Unrecorded(f"the recording lacks {what}")
        self._is_open = True
        self._side.catch_up(self._live)

    def check(self, answer: str | None = None) -> bool | None:
        return is_full(self.credit(answer))

    def credit(self, answer: str | None = None) -> float | None:
        return self.ask(f"the check's verdict{'' if answer is None else f' on {answer!r}'}", partial(_credit, answer))

    def ask(self, what: str, question: Callable[[Environment], T]) -> T:
        key = key_of(self._task_key, self._live.key, what)

        def ask() -> T:
            self._need_the_real_site(key, what)
            return question(self._real)

        return self._fact(key, ask, is_fresh=self._acts_for_real)

    def coverage(self) -> Coverage:
        outcomes = list(self._outcomes.values())
        return Coverage(len(outcomes), outcomes.count("found"), outcomes.count("missed"))

    def forks(self) -> Sequence[Fork]:
        return self._forks

    def limit_writes(self, limit: WriteLimit | None) -> None:
        self._limit = limit
        if self._is_open:
            self._real.limit_writes(limit)

    def screenshot(self, showing: Target | None = None) -> Screenshot | None:
        seen = self._side.live if self._side.at == self._live.key else None
        return self._real.screenshot(real_target(seen, showing)) if seen else None

    def locator(self, target: Target) -> Mapping[str, Any] | None:
        seen = self._side.live if self._side.at == self._live.key else None
        return self._real.locator(real_target(seen, target) or target) if seen else None

    def changes_by_forks(self) -> Sequence[str]:
        return self._real.changes_by_forks() if self._is_open else ()

    def login(self) -> str | None:
        return self._real.login() if self._acts_for_real else None

    def sockets(self) -> Sequence[str]:
        return self._real.sockets() if self._is_open else ()

    def warnings(self) -> Sequence[str]:
        return [*(self._real.warnings() if self._is_open else ()), *self._warnings]

    def finish(self) -> None:
        if self._is_open:
            if self._forks and self._real.changes_by_forks() and not self._is_reset:
                self._store.close_site(self._site)
            self._real.finish()


def _credit(answer: str | None, env: Environment) -> float | None:
    return env.credit(answer)


class RecordedFork(Fork):
    """It never goes back by a page's own means, so that it always knows its path."""

    _at: Place

    def __init__(self, env: RecordedEnv, number: int) -> None:
        self._env, self._number = env, number

    def routes(self) -> Sequence[int]:
        return self._env.routes()

    def restore(self, route: int = 0) -> Observation:
        return self.return_to(self._env.live)

    def bookmark(self) -> Place | None:
        return self._at if self._at.has_bookmark else None

    def return_to(self, bookmark: object) -> Observation:
        assert isinstance(bookmark, Place)
        self._at = bookmark
        return bookmark.page

    def step(self, action: Action) -> Observation:
        self._at = self._env.step_in_a_fork(self._number, self._at, action)
        return self._at.page

    def check(self, answer: str | None = None) -> bool | None:
        return self._env.check_in_a_fork(self._number, self._at, answer)
