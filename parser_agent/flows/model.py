"""A flow, once it is read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from parser_agent.core.errors import ParserAgentError

SURFACES = ("read_web", "web", "files", "shell", "desktop")
ROLES = {"researcher": ("read_web",), "operator": ("web",), "writer": ("files",), "assistant": SURFACES}


class StepFailed(ParserAgentError):
    """A step did not reach its outcome. Trying it again would not help."""

    exit_code = 1


class NoSuchControl(StepFailed):
    """An exact step's control is not on the page, so nothing was done."""


@dataclass(frozen=True)
class Step:
    kind: str
    line: int
    given: Mapping[str, Any]
    """Its settings, with the lists of steps inside it."""

    def blocks(self) -> Iterator[Sequence["Step"]]:
        return (self.given[key] for key in ("then", "else", "steps") if key in self.given)

    def texts(self) -> Iterator[str]:
        """Its own, which may hold variables."""
        for key, value in self.given.items():
            if key in ("as", "then", "else", "steps") or isinstance(value, int):
                continue
            if isinstance(value, str):
                yield value
            else:
                listed = value.values() if isinstance(value, Mapping) else value
                yield from (text for text in listed if isinstance(text, str))

    def meaning(self) -> object:
        """The same wherever in a file it stands."""
        own = {key: value for key, value in self.given.items() if key not in ("then", "else", "steps")}
        return self.kind, own, [[step.meaning() for step in block] for block in self.blocks()]

    def __str__(self) -> str:
        if "into" in self.given:
            return f"{self.kind}: {self.given.get('text', self.given.get('value'))} into {self.given['into']}"
        return f"{self.kind}: {' '.join(self.texts())}"[:200]


def walk(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        for block in step.blocks():
            yield from walk(block)


@dataclass(frozen=True)
class FlowTask:
    name: str
    line: int
    steps: Sequence[Step]
    role: str = "assistant"
    needs: tuple[str, ...] = ()
    retries: int = 2


@dataclass(frozen=True)
class Flow:
    tasks: Sequence[FlowTask]
    is_single: bool
    """It was written as one list of steps, so its result is not divided by task."""
    inputs: Mapping[str, str | None] = field(default_factory=dict)
    """Each with its default."""
    roles: Mapping[str, Sequence[str]] = field(default_factory=dict)
    budget: Mapping[str, int] = field(default_factory=dict)
    search_url: str | None = None
    locale: str | None = None
    site: Mapping[str, Any] = field(default_factory=dict)
    """Fields of a Task, for every page that it opens."""

    def surfaces(self, task: FlowTask) -> frozenset[str]:
        allowed = frozenset({**ROLES, **self.roles}[task.role])
        return allowed | {"read_web"} if "web" in allowed else allowed
