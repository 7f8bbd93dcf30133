"""A stored solution's steps, found again on today's page."""

import re
from collections.abc import Sequence

from parser_agent.agents.memory.analogy import Analogy, analogy
from parser_agent.agents.memory.solution import SAME_PAGE, Step, likeness, went_alike
from parser_agent.agents.memory.store import Entry
from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Element
from parser_agent.core.state import State
from parser_agent.support.volatile import mask
from parser_agent.support.words import fold, phrase, spelt_like, terms

_SAME_GOAL = 0.5
_LIKE_GOAL = 0.3
"""Enough for the end to be alike, though the steps are not."""


def recall(entries: Sequence[Entry], first: State) -> "Recollection | None":
    """The entry whose goal and first page are most like these, if any is like enough."""
    best, top = None, 0.0
    for entry in entries:
        if (page := likeness(first, entry.steps[0]["page"])) < SAME_PAGE or page <= top:
            continue
        found = analogy(entry.goal, first.goal, " ".join(map(_words_used, entry.steps)))
        if found.similarity >= _LIKE_GOAL and page * found.similarity > top:
            best, top = Recollection(entry, found), page * found.similarity
    return best


def _words_used(step: Step) -> str:
    action = Action.from_json(step["action"])
    ends = (f"{end.name} {end.context}" for end in (action.target, action.to) if end)
    # A field may have taken the goal's "March 5" as "03-05". Release 1 kept the goal's spelling as `source`.
    numbers = (digits.lstrip("0") for digits in re.findall(r"\d+", action.value or ""))
    return " ".join([action.value or "", *ends, *step["hints"], *numbers, step.get("source") or ""])


def _is_worked_out(action: Action, goal: str) -> bool:
    """It enters what the goal does not give word for word: a value from the page, or a date in the field's format."""
    return action.kind in ("type", "slide") and bool(action.value) and phrase(action.value or "") not in phrase(goal)


class Recollection:
    def __init__(self, entry: Entry, found: Analogy) -> None:
        self.entry, self.analogy = entry, found

    def position(self, state: State) -> int:
        """How many of the remembered steps the path to `state` has taken. Use it through `state.derive`."""
        if state.previous is None or state.action is None:
            return 0
        taken = state.previous.derive(self.position)
        return taken + 1 if self.is_next(state.previous, state.action) else taken

    def proposals(self, state: State) -> Sequence[Action]:
        """The next remembered step, unless its value must be worked out again, which the agent's own parts do."""
        return () if self.works_out(state) else state.derive(self._hints)

    def is_next(self, state: State, action: Action) -> bool:
        """Whether `action` could be the next remembered step. Several can, if the page does not say which."""
        hints = state.derive(self._hints)
        if hints and self.works_out(state):
            return _is_worked_out(action, state.goal) and any(hint.target == action.target for hint in hints)
        return action in hints

    def next_among(self, state: State, actions: Sequence[Action]) -> set[Action]:
        """Those that could be the next step. For the same goal, a value that is worked out as before wins."""
        fitting = {action for action in actions if self.is_next(state, action)}
        if self.analogy.swaps:
            return fitting
        return fitting.intersection(state.derive(self._hints)) or fitting

    def is_on_course(self, state: State) -> bool:
        """Every step so far was the only match for a remembered one, and went as it did. Use it through `derive`."""
        if (before := state.previous) is None or state.action is None:
            return self.analogy.similarity == 1
        if not (self.is_sure(before) and self.is_next(before, state.action)):
            return False
        # What happens during a wait is a matter of timing.
        return state.action.kind == "wait" or went_alike(self.entry.steps[before.derive(self.position)], state)

    def is_sure(self, state: State) -> bool:
        """The path so far is the remembered one, and one element fits its next step."""
        return state.derive(self.is_on_course) and len(state.derive(self._hints)) == 1

    def is_complete(self, state: State) -> bool:
        return state.derive(self.is_on_course) and state.derive(self.position) == len(self.entry.steps)

    def _next_step(self, state: State) -> Step | None:
        at = state.derive(self.position)
        return self.entry.steps[at] if at < len(self.entry.steps) and self.analogy.similarity >= _SAME_GOAL else None

    def works_out(self, state: State) -> bool:
        step = self._next_step(state)
        return step is not None and _is_worked_out(Action.from_json(step["action"]), self.entry.goal)

    def _hints(self, state: State) -> list[Action]:
        if (step := self._next_step(state)) is None or likeness(state, step["page"]) < SAME_PAGE:
            return []
        old = Action.from_json(step["action"])
        targets, places = (
            self._ends(state, end, hint) for end, hint in zip((old.target, old.to), step["hints"], strict=True)
        )
        return [
            Action(old.kind, target, value, to)
            for target in targets
            for to in places
            for value in self._values(state, old, target)
        ]

    def _values(self, state: State, old: Action, target: Target | None) -> Sequence[str | None]:
        wanted = self.analogy.applied(old.value or "")
        if old.kind == "select":
            element = state.observation.element(target)
            return spelt_like(wanted, element.options if element else ())[:1]
        if old.kind == "slide":
            return [wanted] if re.fullmatch(r"-?\d+(?:\.\d+)?", wanted) else []
        return [wanted if old.kind in ("type", "upload", "highlight", "scroll") else old.value]

    def _ends(self, state: State, old: Target | None, hint: str) -> Sequence[Target | None]:
        if old is None:
            return [None]
        page = state.observation
        fits = [
            (fit, target)
            for target, element in zip(page.targets, page.elements, strict=True)
            if element.role == old.role and element.operable and (fit := self._fit(element, old, hint))
        ]
        best = max((fit for fit, _ in fits), default=None)
        tied = [target for fit, target in fits if fit == best]
        # Of twins that nothing but their order tells apart, it is the one in the same place.
        return [old] if old in tied and self.analogy.similarity == 1 else tied

    def _fit(self, element: Element, old: Target, hint: str) -> tuple[bool, ...]:
        """Empty if it cannot be the remembered element. Otherwise the greater, the likelier."""
        analogy, asked = self.analogy, terms(self.entry.goal)
        for was, now in ((old.name, element.name), (old.context, element.context), (hint, element.hint)):
            if not all(phrase(new) in phrase(now) for new in analogy.expected_in(was)):
                return ()
            if not analogy.expected_in(was) and not terms(was) & asked <= terms(now):
                return ()
        same_name = fold(mask(element.name)) == fold(mask(analogy.applied(old.name)))
        same_hint = element.hint == analogy.applied(hint)
        named_by_goal = bool(analogy.expected_in(old.name) or terms(old.name) & asked)
        if not (same_name or named_by_goal) or not (old.name or same_hint or element.context == old.context != ""):
            return ()
        return same_name, element.context == analogy.applied(old.context), same_hint
