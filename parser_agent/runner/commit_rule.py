"""The commit rule: whether the live page takes a path that a search has found. It is the same for any planner."""

from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from parser_agent.core.action import Action
from parser_agent.core.observation import Change
from parser_agent.core.scoring import UNFINISHED
from parser_agent.core.search import Decision, Simulator
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import outcome_of
from parser_agent.runner.page_domain import PAGES, PagePath
from parser_agent.runner.rivals import RivalSettings, rivals_of
from parser_agent.search.paths import SearchResult, shortest
from parser_agent.support.settings import Positive, Settings, Share

_STOP = Action("stop")


class CommitSettings(Settings, frozen=True):
    offered: Positive = 3
    """How many paths a person is offered when none is trusted."""
    least_offered: Share = 0.05
    """The value that each of them needs."""
    on_its_way: Share = UNFINISHED / 2
    """The value that an unfinished path needs, to be put to a person when it ends at a held write."""
    stage_share: Share = 0.5
    """It also needs this share of the best path's value."""
    rivals: RivalSettings = RivalSettings()


class Commitment(NamedTuple):
    path: PagePath
    is_whole: bool
    """False if it meets a part of the goal, and ends at a write that no fork can see past."""
    rest: tuple[str, ...] = ()
    """The clauses that are left after it."""


@dataclass(frozen=True)
class CommitRule:
    """Takes the best path if it is worth `confidence` and no other record fits the goal as well. Else it gives up."""

    confidence: float
    tolerance: float
    """The value that a path may lose by being shortened."""
    settings: CommitSettings = field(default_factory=CommitSettings)

    def decide(
        self, simulator: Simulator[State, Action], found: SearchResult[State, Action]
    ) -> Commitment | Decision[Action]:
        """The path to take, or a decision to stop that says why."""
        path, is_trusted = self.choose(simulator, found)
        if not is_trusted and (stage := self._stage(found)):
            path = stage
        elif not is_trusted:
            nearest = [one.actions for one in self._nearest(simulator, found)]
            return Decision(_STOP, path.value, note=self._why_not(simulator, path), nearest=nearest)
        path = self._by_the_likeliest_button(path, found)
        name, rivals = rivals_of(simulator, path, self.settings.rivals)
        if better := [rival.path for rival in rivals if rival.fits_better and rival.path]:
            path = better[0]
            name, rivals = rivals_of(simulator, path, self.settings.rivals)
        if not rivals:
            return Commitment(path, is_trusted)
        names = ", ".join(f'"{one}"' for one in (name, *(rival.name for rival in rivals)))
        tied = [path.actions, *(rival.path.actions for rival in rivals if rival.path)]
        note = f"the goal fits several records equally, so say which: {names}"
        return Decision(_STOP, path.value, note=note, nearest=tied[: self.settings.offered], is_a_tie=True)

    def choose(self, simulator: Simulator[State, Action], found: SearchResult[State, Action]) -> tuple[PagePath, bool]:
        """The best path, and whether it is trusted to meet the whole goal."""
        return found.best, found.best.won or found.best.value >= self.confidence

    def _by_the_likeliest_button(self, path: PagePath, found: SearchResult[State, Action]) -> PagePath:
        """A held form looks alike whichever button sent it, so a slight lead in value must not outweigh the prior."""
        entries, least = _held_entries(path), max(self.confidence, path.value - self.tolerance)
        if not entries or path.won:
            return path
        alike = (one for one in found.tried if one.actions[:-1] == path.actions[:-1] and one.value >= least)
        return next((one for one in alike if _held_entries(one) == entries), path)

    def _stage(self, found: SearchResult[State, Action]) -> PagePath | None:
        """The best path to a held write that leads on. None if another path may already meet the goal."""
        held = (path for path in found.tried if path.end.observation.awaits_reply)
        best = max(held, key=lambda path: path.value, default=None)
        least = max(self.settings.on_its_way, self.settings.stage_share * found.best.value)
        return best if best and least <= best.value and found.best.value <= UNFINISHED else None

    def beside_its_rivals(self, path: PagePath, found: SearchResult[State, Action]) -> list[PagePath]:
        """`path`, and then the best paths to other changes."""
        others = (one for one in self._by_change(found) if PAGES.outcome(one.end) != PAGES.outcome(path.end))
        return [path, *islice(others, self.settings.offered)]

    def _by_change(self, found: SearchResult[State, Action]) -> list[PagePath]:
        """The best path to each change, the likeliest first."""
        best: dict[object, PagePath] = {}
        for path in sorted(found.tried, key=lambda path: -path.value):
            outcome = path.end.derive(outcome_of)
            if path.value >= self.settings.least_offered and outcome and outcome != PAGES.outcome(path.states[0]):
                best.setdefault(outcome, path)
        return list(best.values())

    def _nearest(self, simulator: Simulator[State, Action], found: SearchResult[State, Action]) -> list[PagePath]:
        paths = self._by_change(found)[: self.settings.offered]
        for at, path in enumerate(paths):
            short = shortest(simulator, PAGES, path, self.tolerance)
            if short.end.derive(outcome_of) == path.end.derive(outcome_of):
                paths[at] = short
        return paths

    def _why_not(self, simulator: Simulator[State, Action], path: PagePath) -> str:
        if not path.actions:
            return "no path came nearer to the goal than doing nothing"
        steps = ", then ".join(map(str, path.actions))
        digits = 3 if round(path.value, 2) == self.confidence else 2
        message = f"no path was seen to meet the goal. The nearest was to {steps}. It scored {path.value:.{digits}f}"
        if path.value < self.confidence:
            message += f", and planner.confidence is {self.confidence:g}"
        if unmet := simulator.unmet(path.end):
            message += ". Unmet: " + ", ".join(f'"{span}"' for span in unmet)
        return message


def _held_entries(path: PagePath) -> list[Change]:
    page = path.end.observation
    return [change for write in page.writes if write.is_a_form and page.awaits_reply for change in write.changes or ()]
