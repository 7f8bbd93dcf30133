"""The contract that every environment keeps."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple, Self, TypeVar

from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Observation, Screenshot, Write
from parser_agent.core.task import Task

T = TypeVar("T")


class Page(ABC):
    """Something to act on: the live page, or a fork of it."""

    @abstractmethod
    def step(self, action: Action) -> Observation:
        """An action that cannot be carried out sets the observation's `error`. A broken page raises EnvError."""

    @abstractmethod
    def check(self, answer: str | None = None) -> bool | None:
        """The task's check here and now; None if the task has none."""

    def screenshot(self, showing: Target | None = None) -> Screenshot | None:
        """A picture for the trace, scrolled to an element that is about to be acted on. None if there is none."""
        return None

    def locator(self, target: Target) -> Mapping[str, Any] | None:
        """What an exported test needs to find that element. The trace's `step` event has the keys."""
        return None


class Storage(NamedTuple):
    """Each is equal at two moments only if it has stayed the same."""

    document: Hashable
    content: Hashable
    """The cookies, and all that the page has stored."""


class Fork(Page):
    """A page whose actions leave the live page and the server as they are."""

    @abstractmethod
    def routes(self) -> Sequence[int]:
        """For each way back to the live page's state, best first: how many steps it replays."""

    @abstractmethod
    def restore(self, route: int = 0) -> Observation:
        """Goes to the live page's state. The caller checks that it got there."""

    def prepare(self) -> None:
        """It will soon be needed, and may start up meanwhile."""

    def storage(self) -> Storage | None:
        """None if it cannot tell. Such a fork never goes back by the page's own means."""
        return None

    def bookmark(self) -> object | None:
        """Asked after each new step: a way back to this very state that repeats no action, if there is one."""
        return None

    def return_to(self, bookmark: object) -> Observation:
        """Goes to a state that any fork of the environment has bookmarked. The caller checks that it got there."""
        raise NotImplementedError


class WriteLimit(ABC):
    """Which writes the live page may send."""

    holds_background = False
    """Whether the page's own are held too: those of a timer, a page load or a beacon."""

    @abstractmethod
    def refusal(self, write: Write, earlier: Sequence[Write]) -> str | None:
        """Why `write` may not leave. `earlier` are those that its step has sent, with any answers so far."""


class Coverage(NamedTuple):
    """Of the distinct paths and verdicts that an episode asked a recording for."""

    asked: int
    found: int
    missed: int
    """Those that stayed unknown, for want of a browser."""


class Environment(Page):
    is_a_browser = False
    """It shows real pages, for which the default agent may load a model."""

    @abstractmethod
    def reset(self, task: Task, seed: int = 0) -> Observation: ...

    def observe(self, seconds: float = 0.0) -> Observation | None:
        """The live page read afresh, once its timers have caught up with `seconds`. None if it is as it was."""
        return None

    def credit(self, answer: str | None = None) -> float | None:
        """The share of the task that is done, from 0 to 1. Only a check's `function` gives one in between."""
        return None if (passed := self.check(answer)) is None else float(passed)

    def markup(self) -> Sequence[str] | None:
        """What the live page shows, as HTML: one text for each frame. None if it has none."""
        return None

    def forks(self) -> Sequence[Fork]:
        """The forks that a search may use at the same time, each from its own thread."""
        return ()

    def limit_writes(self, limit: WriteLimit | None) -> None:
        """From now on, a live write that `limit` refuses is held, and the refusal is its step's `error`."""

    def changes_by_forks(self) -> Sequence[str]:
        """The presses in forks that were seen to change the site after all, in words."""
        return ()

    def login(self) -> str | None:
        """A digest of who the live page is logged in as, or of nobody. None if that is not known."""
        return None

    def sockets(self) -> Sequence[str]:
        """The WebSockets of the site whose messages can be neither seen nor held, such as a worker's."""
        return ()

    def manner(self) -> object:
        """Its settings that decide what a path shows, as JSON-like data. A recording goes by them."""
        return None

    def ask(self, what: str, question: "Callable[[Environment], T]") -> T:
        """Puts a question to the real environment as the live steps have left it. A recording may know the answer."""
        return question(self)

    def coverage(self) -> Coverage | None:
        """None unless it is a recording."""
        return None

    def warnings(self) -> Sequence[str]:
        """What the episode's user should be told so far."""
        return ()

    def finish(self) -> None:
        """Ends the episode, however it went: undoes what forks wrote."""

    def close(self) -> None:
        """Frees everything. Closing twice is harmless."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
