"""R-MCTS, from ExACT (Yu et al., 2025): PUCT, with lessons from the steps that most surprised earlier searches."""

import json
import random
from pathlib import Path
from typing import Any

from filelock import FileLock

from parser_agent.agents.llm.reflection import reflect
from parser_agent.core.errors import OutOfTokens
from parser_agent.core.scoring import Advice
from parser_agent.core.search import Decision, Simulator
from parser_agent.core.state import State
from parser_agent.models.language import LanguageModel
from parser_agent.search.config import MCTSConfig
from parser_agent.search.decision import decide
from parser_agent.search.mcts import MCTSPlanner
from parser_agent.support.files import as_owner_s_alone, json_lines

_MOST_LESSONS = 2
_LEAST_LIKENESS = 0.25
"""A lesson that is less similar than this is not recalled."""


class ReflectiveMCTSPlanner(MCTSPlanner):
    """R-MCTS, from ExACT (Yu et al., 2025). Its other settings are those of `mcts`.

    When the agent stops, it takes the live step where the search's estimate was furthest from the value of the page
    that followed. The model writes a lesson on that step. A later episode's prior is given the two lessons whose goals
    are most like its own by embedding, if the similarity is 0.25 or more. Departures from the paper:

    - The paper reflects for both the policy and the value function. Here only the prior gets lessons.
    - An episode gives at most one lesson, and none if it ends in another way than by the agent's own stop.
    - The debate has one round, and one model speaks for both sides and judges.
    - Exploratory Learning, the paper's fine-tuning on search trees, is not included.

    Args:
        reflections: The JSONL file in which lessons pass from task to task. `auto` is one in the run's or the bench's
            folder. With a file, a bench's results depend on the order of its episodes.
    """

    def __init__(self, llm: LanguageModel, reflections: str | Path | None = None, **settings: Any) -> None:
        super().__init__(MCTSConfig(**settings))
        self.llm, self._file = llm, Path(reflections).expanduser() if reflections else None
        self.remembers = self._file is not None
        self._lessons: list[str] = []
        self._expected: float | None = None
        self._surprises: list[tuple[float, float, State]] = []

    def start_episode(self, first: Any) -> None:
        self._lessons, self._expected, self._surprises = [], None, []
        if self._file is None or not self._file.is_file():
            return
        if kept := list(json_lines(self._file.read_bytes(), ("goal", "lesson"), f"{self._file}, line LINE: no lesson")):
            vectors = first.embed([first.goal, *(one["goal"] for one in kept)])
            alike = sorted(zip(vectors[1:] @ vectors[0], (one["lesson"] for one in kept), strict=True), reverse=True)
            self._lessons = [lesson for near, lesson in alike[:_MOST_LESSONS] if near >= _LEAST_LIKENESS]

    def plan(self, simulator: Simulator[Any, Any], state: Any, rng: random.Random) -> Decision[Any]:
        simulator.advise(Advice(lessons=self._lessons))
        if self._expected is not None:
            self._surprises.append((self._expected, simulator.value(state), state))
        try:
            decision = super().plan(simulator, state, rng)
            if decision.action.kind == "stop" and not simulator.is_recorded:
                self._keep_a_lesson(simulator)
        except OutOfTokens:
            if not (self._root and self._root.candidates):
                raise
            decision = decide(self._root, self.config, simulator)
        self._expected = decision.value
        return decision

    def _keep_a_lesson(self, simulator: Simulator[Any, Any]) -> None:
        """From the step where the search's estimate and the value of the page that followed were furthest apart."""
        if self._file is None or not self._surprises:
            return
        expected, found, state = max(self._surprises, key=lambda one: abs(one[0] - one[1]))
        simulator.note(f"Reflection: {(lesson := reflect(self.llm, state, expected, found))}")
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self._file}.lock"), open(self._file, "a", encoding="utf-8", opener=as_owner_s_alone) as file:
            print(json.dumps({"goal": state.goal, "lesson": lesson}), file=file)
