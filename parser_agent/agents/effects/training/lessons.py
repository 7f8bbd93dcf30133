"""Lessons: all the paths that traces show of one task, with its check's verdicts."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from parser_agent.core.action import Action
from parser_agent.core.site_map import Move
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import changes_data, outcome_of
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.dom_encoder.moves import (
    intended_in,
    moves_of,
    stands_for_a_write,
    transcript_of,
)
from parser_agent.dom_encoder.summary import summary_moves
from parser_agent.traces.reader import Trace, read_trace
from parser_agent.traces.records import Node

Actions = tuple[Action, ...]
_MOST_EXPLORED = 60
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_NOT_JUDGED = ("env_error", "uncertain_write", "error", "interrupted", "unrecorded", "needs_approval", "dry_run")


class Point(NamedTuple):
    """The end of a path, in words, so that its page need not be kept."""

    transcript: str
    intended: Move | None
    """Its last move, before that was tried."""
    outcome: frozenset[object]
    """Without the dates that the path did not enter, since a site stamps a change with the day of its episode."""
    fingerprint: str
    summary: tuple[Move, ...]
    """Its moves as the reviewer is told them. There are none unless the last one changes data, or stands for that."""


@dataclass
class Lesson:
    application: str
    task: str
    goal: str
    is_impossible: bool
    is_a_question: bool
    points: dict[Actions, Point] = field(default_factory=dict)
    verdicts: dict[Actions, bool] = field(default_factory=dict)
    values: dict[Actions, float] = field(default_factory=dict)
    """The most that a judge thought of each path."""
    ends: dict[Actions, State] = field(default_factory=dict)
    """Of the paths that the check passed. The pages of others are not kept."""
    explored: list[State] = field(default_factory=list)
    """The first states that its searches came to, which are near misses for the application's other goals too."""

    def right_paths(self) -> list[Actions]:
        """Those that end where the check first holds, and make no change that another does without. Shortest first."""
        passing = [path for path, passed in self.verdicts.items() if passed]
        first = [path for path in passing if not any(self.verdicts.get(path[:end]) for end in range(len(path)))]
        outcomes = {self.points[path].outcome for path in first}
        return sorted((path for path in first if not any(one < self.points[path].outcome for one in outcomes)), key=len)

    def label_like(self, right: State) -> None:
        """By a path that is known to be right, in place of a check: another is right if it changes just the same."""
        self.points |= {state.history: _point(state) for state in path_to(right)}
        passed = (path for path, verdict in self.verdicts.items() if verdict)
        wanted = {self.points[path].outcome for path in (right.history, *passed)}
        for path, point in self.points.items():
            if path and point.outcome != self.points[path[:-1]].outcome:
                self.verdicts.setdefault(path, point.outcome in wanted)


def application_of(name: str, url: str) -> str:
    """A suite of several applications names its tasks APP/TASK."""
    return name.partition("/")[0] if "/" in name else urlsplit(url).netloc or "local pages"


class Library:
    """Each trace is read once. The episodes of one task and seed make one lesson."""

    def __init__(self) -> None:
        self._lessons: dict[object, Lesson] = {}
        self._read: set[Path] = set()
        self._encoder = Encoder()

    @property
    def lessons(self) -> list[Lesson]:
        return [lesson for lesson in self._lessons.values() if lesson.verdicts or lesson.is_impossible]

    def add(self, files: Iterable[Path]) -> None:
        for file in files:
            if file not in self._read and (trace := read_trace(file)).steps:
                self._learn(self._lesson_of(trace), trace)
            self._read.add(file)

    def label_like(self, right: Mapping[tuple[str, str], State]) -> None:
        """`right` has the end of a right path for some applications and goals. A check's verdicts stand."""
        for lesson in self._lessons.values():
            if end := right.get((lesson.application, lesson.goal)):
                lesson.label_like(end)

    def _lesson_of(self, trace: Trace) -> Lesson:
        task = trace.header["task"]
        names = application_of(task["name"], task["url"]), task["name"], trace.goal
        is_a_question = bool((task["check"] or {}).get("answer"))
        return self._lessons.setdefault(
            (*names, trace.header["seed"]), Lesson(*names, bool(task.get("impossible")), is_a_question)
        )

    def _learn(self, lesson: Lesson, trace: Trace) -> None:
        states: dict[Actions, State] = {}
        live: Actions = ()
        for step in trace.steps:
            for path, node in _below(live, step.root):
                if path not in states:
                    before = states[path[:-1]] if path else None
                    states[path] = self._encoder.encode(node.page, trace.goal, before, path[-1] if path else None)
                lesson.values[path] = max(node.value, lesson.values.get(path, 0))
                if node.verdict is not None:
                    lesson.verdicts[path] = node.verdict
            if step.action and step.after:
                states[*live, step.action] = self._encoder.encode(step.after, trace.goal, states[live], step.action)
                live = (*live, step.action)
        lesson.points |= {path: _point(state) for path, state in states.items()}
        tried = (state for path, state in states.items() if path and lesson.values.get(path))
        lesson.explored = [*lesson.explored, *tried][:_MOST_EXPLORED]
        result = trace.result
        is_judged = result and result.stop_reason not in _NOT_JUDGED and not lesson.is_impossible
        # A wrong answer says nothing of the path to it.
        if result and is_judged and result.success is not None and (result.success or not lesson.is_a_question):
            lesson.verdicts[live] = result.success
        lesson.ends |= {path: state for path, state in states.items() if lesson.verdicts.get(path)}


def _below(path: Actions, node: Node) -> Iterator[tuple[Actions, Node]]:
    """Parents first."""
    yield path, node
    for action, child in node.children.items():
        if action.kind != "stop" and not child.lost:
            yield from _below((*path, action), child)


def undated_outcome(state: State) -> frozenset[object]:
    entered = " ".join(f"{move.value} {move.label}" for move in state.derive(moves_of))

    def if_entered(day: re.Match[str]) -> str:
        return day[0] if day[0] in entered else ""

    return frozenset(_DAY.sub(if_entered, str(change)) for change in state.derive(outcome_of))


def _point(state: State) -> Point:
    before, action = state.previous, state.action
    return Point(
        state.derive(transcript_of),
        intended_in(before, action) if before and action else None,
        undated_outcome(state),
        state.fingerprint,
        tuple(summary_moves(state)) if changes_data(state) or state.derive(stands_for_a_write) else (),
    )
