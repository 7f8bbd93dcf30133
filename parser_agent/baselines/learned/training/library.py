"""The lessons that a training has read so far."""

import logging
import zlib
from collections import defaultdict, deque
from collections.abc import Iterable
from pathlib import Path

from parser_agent.baselines.learned.training.curriculum import may_learn_from
from parser_agent.baselines.learned.training.lessons import Lesson, lesson_of, source_of
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.errors import InputError
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.traces.reader import read_trace

log = logging.getLogger(__name__)
_HELD_OUT = 20
"""One lesson in so many is held out."""
_ENOUGH_TO_SPARE = 40
"""With fewer lessons, none is held out."""
_GOALS_A_TASK = 12
"""How many of a task's goals are kept to make near misses from."""


class Library:
    def __init__(self, encoder: Encoder, rules: Rules, near_misses: bool = True) -> None:
        self.lessons: list[Lesson] = []
        self._encoder, self._rules = encoder, rules
        self._read: set[Path] = set()
        self._goals: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=_GOALS_A_TASK if near_misses else 0))

    def add(self, paths: Iterable[Path]) -> None:
        reserved = unjudged = 0
        for path in (path for path in paths if path not in self._read):
            self._read.add(path)
            trace = read_trace(path)
            if trace.header and not may_learn_from(source_of(trace), trace.header["seed"]):
                reserved += 1
            elif trace.result and (
                lesson := lesson_of(trace, self._encoder, self._rules, self._goals[trace.result.task])
            ):
                self.lessons.append(lesson)
                self._goals[lesson.task].append(trace.goal)
            else:
                unjudged += 1
        if reserved:
            log.warning("%d traces are left out: a built-in suite is learnt on seeds 10000 to 899999 only", reserved)
        if unjudged:
            log.warning("%d traces are left out: they are cut, or their task has no check", unjudged)

    def split(self) -> tuple[list[Lesson], list[Lesson]]:
        """Those to fit on, and one in twenty to measure the fit, if there are enough."""
        if not any(lesson.solved for lesson in self.lessons):
            raise InputError("no episode was solved, so there is nothing to learn: raise budget.fork_steps")
        training: list[Lesson] = []
        held_out: list[Lesson] = []
        for lesson in self.lessons:
            picked = zlib.crc32(f"{lesson.task} {lesson.seed}".encode(errors="replace")) % _HELD_OUT == 0
            if picked and len(self.lessons) >= _ENOUGH_TO_SPARE:
                held_out.append(lesson)
            else:
                training.append(lesson)
        if not any(lesson.solved for lesson in training):
            return self.lessons, []
        return training, held_out

    def about(self) -> dict[str, object]:
        """What a checkpoint says of its data."""
        sources = defaultdict(list)
        for lesson in self.lessons:
            sources[lesson.source].append(lesson)
        tasks = {source: sorted({lesson.task for lesson in own}) for source, own in sources.items()}
        summaries = [
            f"{source}: {len(own)} episodes of {len(tasks[source])} tasks, "
            f"seeds {min(one.seed for one in own)} to {max(one.seed for one in own)}"
            for source, own in sorted(sources.items())
        ]
        return {"trained_on": "; ".join(summaries), "tasks": tasks}
