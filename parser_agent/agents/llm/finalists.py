"""FinalistsPlanner: the survey and the small judge propose, and the model decides between the best paths."""

from dataclasses import dataclass, field

from pydantic import BaseModel

from parser_agent.agents.llm.asking import NoValidReply, ask_for
from parser_agent.agents.llm.scene import steps_in_words
from parser_agent.agents.planner import EffectsPlanner
from parser_agent.core.action import Action
from parser_agent.core.errors import EnvError, InputError
from parser_agent.core.search import Simulator
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import outcome_of
from parser_agent.dom_encoder.page_text import quoted
from parser_agent.models.language import LanguageModel
from parser_agent.models.messages import Message
from parser_agent.models.prompts import Prompt
from parser_agent.runner.commit_rule import CommitRule
from parser_agent.runner.page_domain import PAGES, PagePath
from parser_agent.search.paths import SearchResult, shortest
from parser_agent.support.settings import Positive, checked

_MOST_TOKENS = 400


class _Choice(BaseModel):
    thought: str = ""
    line: int


@checked("planner.")
@dataclass
class FinalistsPlanner(EffectsPlanner):
    """As `effects`, but a language model chooses among the best paths, or none."""

    llm: LanguageModel = field(kw_only=True)
    finalists: Positive = 6
    """How many paths the model is shown."""

    def commit_rule(self) -> CommitRule:
        return _ModelsChoice(self.confidence, self.macros.tolerance, self.commit, llm=self.llm, most=self.finalists)


@dataclass(frozen=True, kw_only=True)
class _ModelsChoice(CommitRule):
    llm: LanguageModel
    most: int

    def choose(self, simulator: Simulator[State, Action], found: SearchResult[State, Action]) -> tuple[PagePath, bool]:
        if not (paths := finalists_of(found, self.most)):
            return found.best, False
        choice = self._ask(paths)
        simulator.note(f"The model chose {choice.line or 'none'} of {len(paths)} paths: {choice.thought}")
        if not choice.line:
            return found.best, False
        return shortest(simulator, PAGES, paths[choice.line - 1], self.tolerance), True

    def _ask(self, paths: list[PagePath]) -> _Choice:
        def within_range(choice: _Choice) -> _Choice:
            if not 0 <= choice.line <= len(paths):
                raise InputError(f"line must be from 0 to {len(paths)}")
            return choice

        prompt = Prompt("finalists").render(goal=paths[0].end.goal, lines=[_told(path.end) for path in paths])
        try:
            return ask_for(self.llm, Message(prompt, _MOST_TOKENS), _Choice, within_range)[0]
        except NoValidReply as error:
            raise EnvError(str(error)) from error


def finalists_of(found: SearchResult[State, Action], most: int) -> list[PagePath]:
    """The best path to each outcome: what it writes, or else where it ends and what it answers."""
    best: dict[object, PagePath] = {}
    for path in sorted(found.tried, key=lambda path: -path.value):
        best.setdefault((path.end.derive(outcome_of) or path.end.fingerprint, _answer(path.end)), path)
    # The judge ranks an unfinished path above a write that it doubts, and the model may know better.
    ranked = sorted(best.values(), key=lambda path: path is not found.best and not concludes(path.end))
    return ranked[:most]


def _answer(state: State) -> str | None:
    return state.action.value if state.action and state.action.kind == "stop" else None


def concludes(state: State) -> bool:
    return bool(state.derive(outcome_of) or _answer(state))


def _told(state: State) -> list[str]:
    lines = steps_in_words(state)
    if answer := _answer(state):
        lines.append(f"It answers {quoted(answer)}")
    return lines
