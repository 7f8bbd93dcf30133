"""A plan: live steps, with the writes that a fork saw each of them make."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from parser_agent.core.action import Action
from parser_agent.core.effect import lines_of, without_keystrokes
from parser_agent.core.observation import Observation, Write
from parser_agent.support.words import printable

_MOST_LINES = 40


@dataclass(frozen=True)
class PlannedStep:
    action: Action
    writes: tuple[Write, ...] | None = None
    """None if no fork has tried it."""
    risk: str | None = None
    """Why it looks irreversible or like a payment."""
    before: Observation | None = field(default=None, compare=False, repr=False)
    """The page on which it is to be taken, if it may be taken on no other."""
    stored: tuple[Write, ...] = ()
    """What it saves in the browser's own storage. That is shown, and cannot be held."""

    def to_json(self) -> dict[str, Any]:
        writes = None if self.writes is None else [asdict(write) for write in self.writes]
        stored = [asdict(write) for write in self.stored]
        return {"action": self.action.to_json(), "writes": writes, "risk": self.risk, "stored": stored}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "PlannedStep":
        writes = None if data["writes"] is None else tuple(map(Write.from_json, data["writes"]))
        stored = tuple(map(Write.from_json, data.get("stored", ())))
        return cls(Action.from_json(data["action"]), writes, data["risk"], stored=stored)


@dataclass(frozen=True)
class Plan:
    steps: tuple[PlannedStep, ...]
    caveat: str | None = None
    """What no fork could see of it. It then needs a yes on any site."""
    is_whole: bool = True
    """False if the agent would go on after it."""
    answer: str | None = None

    @property
    def actions(self) -> list[Action]:
        return [step.action for step in self.steps]

    @property
    def writes(self) -> list[Write]:
        return [write for step in self.steps for write in step.writes or ()]

    def __str__(self) -> str:
        return "\n".join(map(printable, self._lines()))

    def _lines(self) -> Iterator[str]:
        for number, step in enumerate(self.steps, 1):
            yield f"{number}. {step.action}" + (" (not tried in a fork)" if step.writes is None else "")
            typed = [step.action.value] if step.action.kind == "type" else []
            for write in (*without_keystrokes(step.writes or (), typed), *step.stored):
                yield f"   saves in {write}" if write in step.stored else f"   sends {write}"
                details = [text for _, text in lines_of(write)[1:]]
                yield from (f"     {text}" for text in details[:_MOST_LINES])
                if len(details) > _MOST_LINES:
                    yield f"     and {len(details) - _MOST_LINES} more"
        if self.answer is not None:
            yield f'It then answers "{self.answer}".'
        if self.caveat:
            yield f"Note: {self.caveat}."
        elif not self.is_whole:
            yield "Note: this planner chooses one step at a time, so later ones are not known."

    def to_json(self) -> dict[str, Any]:
        steps = [step.to_json() for step in self.steps]
        return {"steps": steps, "caveat": self.caveat, "is_whole": self.is_whole, "answer": self.answer}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Plan":
        return cls(tuple(map(PlannedStep.from_json, data["steps"])), data["caveat"], data["is_whole"], data["answer"])
