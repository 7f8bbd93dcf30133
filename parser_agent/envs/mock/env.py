"""MockBrowserEnv: static and generated sites, with no browser."""

from collections.abc import Callable, Sequence
from functools import cache

import soupsieve

from parser_agent.core.action import Action
from parser_agent.core.environment import Environment, Fork
from parser_agent.core.errors import EnvError, InputError, first_line
from parser_agent.core.observation import Observation
from parser_agent.core.task import Check, Task
from parser_agent.envs import checks
from parser_agent.envs.folder import SiteFolder
from parser_agent.envs.mock.generated import GeneratedSite
from parser_agent.envs.mock.tab import Fetch, MockTab
from parser_agent.envs.site_rules import SiteRules
from parser_agent.envs.write_policy import WritePolicy
from parser_agent.support.settings import Count, checked


class MockBrowserEnv(Environment):
    """Runs a folder of HTML files (links and forms, no scripts) or a generated site, with no browser.

    Args:
        depth: The steps of the shortest solution on the site that `run` generates when it has no task.
        branching: The links on each of its pages.
        misleading: The chance, at each level, that a wrong link has the goal's word and the right one does not.
        dead_ends: The share of pages off the solution that lead nowhere.
        forks: Forks that search side by side.
    """

    @checked("env.")
    def __init__(
        self, depth: int = 4, branching: int = 5, misleading: float = 0.5, dead_ends: float = 0.15, forks: Count = 1
    ) -> None:
        self._shape = (depth, branching, misleading, dead_ends)
        GeneratedSite(0, *self._shape)
        self._forks = [_MockFork(self._copy_of_live, self._run_check) for _ in range(forks)]
        self._episode: tuple[Task, Callable[[], MockTab], MockTab] | None = None
        self._actions: list[Action] = []

    def generated_task(self, seed: int = 0) -> Task:
        """A task on a generated site. Its shortest solution has `depth` steps."""
        return GeneratedSite(seed, *self._shape).task()

    def reset(self, task: Task, seed: int = 0) -> Observation:
        if task.check and task.check.js:
            raise InputError("the mock runs no scripts, so it cannot judge a `js` check: use env=browser")
        fetch, url = _site(task)
        rules = SiteRules(task, url)

        def open_tab() -> MockTab:
            return MockTab(fetch, rules, url, task.files)

        self._episode, self._actions = (task, open_tab, open_tab()), []
        return self._episode[2].observation

    def step(self, action: Action) -> Observation:
        tab = self._current()[2]
        self._actions.append(action)
        return tab.step(action)

    def check(self, answer: str | None = None) -> bool | None:
        return checks.is_full(self.credit(answer))

    def credit(self, answer: str | None = None) -> float | None:
        return self._run_check(self._current()[2], answer)

    def markup(self) -> Sequence[str]:
        return [str(self._current()[2].soup)]

    def forks(self) -> Sequence[Fork]:
        return self._forks

    def manner(self) -> object:
        return len(self._forks)

    def _current(self) -> tuple[Task, Callable[[], MockTab], MockTab]:
        if self._episode is None:
            raise EnvError("the environment has no page yet: call reset(task) first")
        return self._episode

    def _copy_of_live(self) -> MockTab:
        task, open_tab, _ = self._current()
        tab = open_tab()
        for action in self._actions:
            tab.step(action)
        tab.policy = WritePolicy(live=False, can_roll_back=task.rollback is not None)
        return tab

    def _run_check(self, tab: MockTab, answer: str | None) -> float | None:
        def in_document(check: Check) -> bool:
            try:
                return tab.soup.select_one(check.selector or "") is not None
            except soupsieve.SelectorSyntaxError as error:
                raise InputError(f"the check's selector is not valid: {first_line(error)}") from error

        return checks.credit(self._current()[0], tab.observation, answer, in_document)


class _MockFork(Fork):
    _tab: MockTab

    def __init__(
        self, copy_of_live: Callable[[], MockTab], run_check: Callable[[MockTab, str | None], float | None]
    ) -> None:
        self._copy_of_live, self._run_check = copy_of_live, run_check

    def routes(self) -> Sequence[int]:
        # Like a browser that reloads the current page, it is charged nothing to get there.
        return (0,)

    def restore(self, route: int = 0) -> Observation:
        self._tab = self._copy_of_live()
        return self._tab.observation

    def step(self, action: Action) -> Observation:
        return self._tab.step(action)

    def check(self, answer: str | None = None) -> bool | None:
        return checks.is_full(self._run_check(self._tab, answer))


def _site(task: Task) -> tuple[Fetch, str]:
    if task.url.startswith("mock://"):
        return cache(GeneratedSite.from_url(task.url).html), "http://catalogue.invalid/"
    if (local := task.local_page()) is None:
        raise InputError(f"the mock has no network, so it cannot open {task.url}: use env=browser, or an HTML file")
    folder = SiteFolder(task, local[0])
    return (
        lambda path: found[1] if (found := folder.read(path)) else None,
        f"http://site.invalid{folder.start_path}{local[1]}",
    )
