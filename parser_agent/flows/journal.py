"""A task's whole run as one ordinary trace."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from parser_agent.core.action import Action
from parser_agent.core.environment import Environment
from parser_agent.core.observation import Observation
from parser_agent.core.result import EpisodeResult, StopReason
from parser_agent.dom_encoder.fingerprint import fingerprint
from parser_agent.traces.recorder import TraceRecorder

_COSTS = ("simulations", "fork_steps", "restores", "divergences", "held_writes", "model_calls", "tokens")


class Journal(TraceRecorder):
    """Each `do` is an episode that counts its nodes and costs from 0. Here they go on from the last."""

    keeps_plans = False

    def __init__(self, path: Path, screenshots: str, tick: Callable[[], None]) -> None:
        super().__init__(path, screenshots=screenshots)
        self._tick, self._first_node, self._next_node, self._steps = tick, 0, 0, 0
        self.costs = dict.fromkeys(_COSTS, 0)
        self._seconds: dict[str, float] = {}
        self._opened: Path | None = None
        self._name = ""
        self.writes: list[str] = []

    def open(self, name: str, goal: str) -> None:
        task = {"name": name, "goal": goal, "url": "", "check": None, "scripts": None}
        self._name = name
        self._opened = super().begin(task=task, seed=0, access="lookahead", budget={}, parts={}, flow=True)

    def finish(self, error: str | None) -> None:
        giving_up: StopReason = "incomplete" if self.writes else "gave_up"
        result = EpisodeResult(
            self._name,
            0,
            success=None,
            answer=None,
            stop_reason="stopped" if error is None else giving_up,
            access="lookahead",
            fork_writes="held",
            steps=self._steps,
            seconds=round(self.elapsed, 3),
            trace=str(self._opened),
            detail=error,
            writes=tuple(self.writes),
            **self.costs,  # type: ignore[arg-type]
        )
        super().event("end", result=result.to_json(), seconds=self._seconds)
        super().close()

    def begin(self, **fields: Any) -> Path | None:
        self._first_node = self._next_node
        return self._opened

    def close(self) -> None:
        """An episode's end is not the journal's."""

    def event(self, kind: str, /, **fields: Any) -> None:
        if kind == "end":
            self.costs = {cost: spent + fields["result"][cost] for cost, spent in self.costs.items()}
            self._seconds = self._with_earlier(fields["seconds"])
            self.writes += fields["result"]["writes"]
            return
        for key in ("node", "parent"):
            if fields.get(key) is not None:
                fields[key] += self._first_node
                self._next_node = max(self._next_node, fields[key] + 1)
        if "fork_steps" in fields:
            fields["fork_steps"] += self.costs["fork_steps"]
        if kind == "decision":
            fields["seconds"] = self._with_earlier(fields["seconds"])
        if kind == "step":
            fields["number"] = self._steps = self._steps + 1
        super().event(kind, **fields)
        if kind == "transition":
            self._tick()

    def _with_earlier(self, seconds: dict[str, float]) -> dict[str, float]:
        return {part: self._seconds.get(part, 0) + seconds.get(part, 0) for part in self._seconds | seconds}

    def look(self, page: Observation, env: Environment | None = None, action: Action | None = None) -> None:
        """A step that took no search: the page, and the action that is about to be taken on it, if any."""
        self.begin()
        self.event(
            "root",
            value=0.0,
            forks=0,
            node=0,
            observation=self.page(page),
            fingerprint=fingerprint(page),
            predicted=False,
        )
        if action:
            self.event(
                "candidates", node=0, candidates=[[action.kind, page.find(action.target), action.value, None, 1.0]]
            )
            self.event(
                "decision",
                node=0,
                action=action.to_json(),
                value=None,
                score_sum=0.0,
                tree=[],
                fork_steps=0,
                seconds={},
            )
        if env and self.screenshots != "none":
            self.screenshot(0, env.screenshot(action.target if action else None))
