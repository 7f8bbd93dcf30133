"""An environment that is told each path's page, so that many variants of an agent can share one browser's work."""

from collections.abc import Callable, Sequence

from parser_agent import Action, Environment, Fork, Observation, Task

ActionPath = tuple[Action, ...]
After = Callable[[ActionPath], tuple[Observation, bool | None]]
"""The page at the end of a path, and the task's check there."""


class _Place(Fork):
    def __init__(self, pages: "VisitedPages") -> None:
        self._pages, self.path = pages, ActionPath()

    def routes(self) -> Sequence[int]:
        return [len(self._pages.live.path)]

    def restore(self, route: int = 0) -> Observation:
        self.path = self._pages.live.path
        return self._pages.after(self.path)[0]

    def step(self, action: Action) -> Observation:
        self.path += (action,)
        return self._pages.after(self.path)[0]

    def check(self, answer: str | None = None) -> bool | None:
        return self._pages.after(self.path)[1]


class VisitedPages(Environment):
    def __init__(self, after: After) -> None:
        self.after, self.live, self._fork = after, _Place(self), _Place(self)

    def reset(self, task: Task, seed: int = 0) -> Observation:
        self.live.path = ()
        return self.after(())[0]

    def step(self, action: Action) -> Observation:
        return self.live.step(action)

    def check(self, answer: str | None = None) -> bool | None:
        return self.live.check()

    def forks(self) -> Sequence[Fork]:
        return [self._fork]


class Walker:
    """Takes a real fork to the end of one path after another, and goes back only when it must."""

    def __init__(self, fork: Fork) -> None:
        self.fork = fork
        self._at: ActionPath | None = None

    def page_after(self, path: ActionPath) -> Observation:
        done, self._at = self._at, None
        if done is None or done == path or path[: len(done)] != done:
            page, done = self.fork.restore(), ()
        for action in path[len(done) :]:
            page = self.fork.step(action)
        self._at = path
        return page
