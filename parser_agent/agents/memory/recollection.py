"""A solution as it is stored, and its steps found again on today's page."""

import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from parser_agent.agents.heuristic.field_values import FieldValue, field_values
from parser_agent.agents.heuristic.progress import progress
from parser_agent.agents.heuristic.rules import rules_of
from parser_agent.agents.memory.analogy import Analogy, analogy
from parser_agent.agents.memory.store import Entry, Memory
from parser_agent.core.action import Action, Target
from parser_agent.core.observation import Element
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.state import State, way_to
from parser_agent.dom_encoder.effect import changed_the_page
from parser_agent.support.volatile import mask
from parser_agent.support.words import fold, phrase, terms

Step = dict[str, Any]
_SAME_GOAL, _SAME_PAGE = 0.5, 0.5
_LIKE_GOAL = 0.3
"""Enough for the end to be alike, though the steps are not."""
_SHARE = 0.6
"""Of the prior, for a hint that fits."""
_LEEWAY = 0.15


def remember(memory: Memory, last: State) -> None:
    """Stores the way to `last`, without its failed steps and the detours that `back` undid."""
    line = way_to(last)
    steps: list[Step] = []
    for state in line[1:]:
        assert state.previous is not None and state.action is not None
        if (
            state.action.kind == "back"
            and steps
            and steps[-1]["page"] == state.derive(_outline) != _outline(state.previous)
        ):
            steps.pop()
        elif not state.observation.error:
            steps.append(_step(state.previous, state.action, state))
    if steps:
        address = urlsplit(line[0].observation.url)
        memory.store(last.goal, f"{address.scheme}://{address.hostname}{address.path}", steps)


def _step(before: State, action: Action, after: State) -> Step:
    fill, now = _fill(before, action), after.derive(progress, rules_of())
    return {
        "action": action.to_json(),
        "hints": [
            element.hint if (element := before.observation.element(end)) else "" for end in (action.target, action.to)
        ],
        "source": fill and fill.source,
        "copied": bool(fill and _is_from_the_page(fill, before)),
        "page": before.derive(_outline),
        "after": after.derive(_outline),
        "coverage": round(now.coverage, 3),
        "feedback": now.feedback,
        "effect": _effect(after),
    }


def _effect(state: State) -> str:
    page = state.observation
    return (
        "wrote" if page.wrote else "ended" if page.terminated else "changed" if state.derive(changed_the_page) else ""
    )


def _fill(state: State, action: Action) -> FieldValue | None:
    at = state.observation.find(action.target) if action.kind in ("type", "slide") else None
    return None if at is None else state.derive(field_values, rules_of()).get(at, {}).get(action.value or "")


def _is_from_the_page(fill: FieldValue, state: State) -> bool:
    return fill.copied or phrase(fill.source) not in phrase(state.goal)


def _outline(state: State) -> list[str]:
    """What pages of one kind share, whichever record they show."""
    page = state.observation
    parts = {f"{e.role} {e.tag} {e.hint.partition(' ')[0]}" for e in page.elements}
    parts |= {f"field {fold(e.name)}" for e in page.elements if "editable" in e.states}
    return sorted({*parts, *re.findall("[a-z]+", urlsplit(page.url).path.lower())[:3]})


def _likeness(state: State, outline: Sequence[str]) -> float:
    seen = set(state.derive(_outline))
    return len(seen.intersection(outline)) / len(seen.union(outline)) if seen or outline else 1.0


def _is_as_after(step: Step, state: State, leeway: float) -> bool:
    now = state.derive(progress, rules_of())
    as_good = now.coverage >= step["coverage"] - leeway and now.feedback >= step["feedback"]
    alike = _effect(state) == step["effect"] and _likeness(state, step["after"]) >= _SAME_PAGE
    return as_good and alike and not state.observation.error


def recall(memory: Memory, first: State) -> "Recollection | None":
    """The entry whose goal and first page are most like these, if any is like enough."""
    best, top = None, 0.0
    for entry in memory.entries():
        if (page := _likeness(first, entry.steps[0]["page"])) < _SAME_PAGE or page <= top:
            continue
        used = (
            f"{_all_words(Action.from_json(s['action']))} {s['source'] or ''} {' '.join(s['hints'])}"
            for s in entry.steps
        )
        found = analogy(entry.goal, first.goal, " ".join(used))
        if found.similarity >= _LIKE_GOAL and page * found.similarity > top:
            best, top = Recollection(entry, found), page * found.similarity
    return best


def _all_words(action: Action) -> str:
    return " ".join([action.value or "", *(f"{end.name} {end.context}" for end in (action.target, action.to) if end)])


class Recollection:
    def __init__(self, entry: Entry, found: Analogy) -> None:
        self.entry, self.steps, self.analogy = entry, list(entry.steps), found

    def position(self, state: State) -> int:
        """How many of the remembered steps the way to `state` has taken. Use it through `state.derive`."""
        if state.previous is None:
            return 0
        return state.previous.derive(self.position) + (state.action in state.previous.derive(self._hinted))

    def hints(self, state: State) -> Sequence[Action]:
        """What the next remembered step would be here. Several, if the page does not say which."""
        applies = self.analogy.similarity >= _SAME_GOAL and state.derive(self.position) < len(self.steps)
        return state.derive(self._hinted) if applies else ()

    def bears_out(self, state: State) -> bool:
        """Whether the step just taken did what it did then."""
        step = self.entry.steps[state.derive(self.position) - 1]
        if step["action"]["kind"] == "wait":
            return True  # what happens meanwhile is a matter of timing
        return step["effect"] == "wrote" if state.observation.held else _is_as_after(step, state, _LEEWAY)

    def ends_alike(self, state: State) -> bool:
        """Whether `state` is as good as the remembered solution's last, however it was reached."""
        last = self.entry.steps[-1]
        return _is_as_after(last, state, _LEEWAY * last["coverage"])

    def _hinted(self, state: State) -> list[Action]:
        at = state.derive(self.position)
        if at >= len(self.entry.steps) or _likeness(state, (step := self.entry.steps[at])["page"]) < _SAME_PAGE:
            return []
        old = Action.from_json(step["action"])
        targets, places = (
            self._ends(state, end, hint) for end, hint in zip((old.target, old.to), step["hints"], strict=True)
        )
        found = (Action(old.kind, target, old.value, to) for target in targets for to in places)
        return [
            Action(old.kind, action.target, value, action.to)
            for action in found
            for value in self._values(state, action, step)
        ]

    def _values(self, state: State, action: Action, step: Step) -> Sequence[str | None]:
        if action.kind == "select":
            element, wanted = state.observation.element(action.target), self.analogy.applied(action.value or "")
            return [option for option in (element.options if element else ()) if fold(option) == fold(wanted)][:1]
        if action.kind not in ("type", "slide"):
            swaps = action.value and action.kind in ("upload", "highlight", "scroll")
            return [self.analogy.applied(action.value or "") if swaps else action.value]
        at = state.observation.find(action.target)
        offers = state.derive(field_values, rules_of()).get(-1 if at is None else at, {})
        if step["copied"]:
            return [text for text, fill in offers.items() if _is_from_the_page(fill, state)][:1]
        source = self.analogy.applied(step["source"] or action.value or "")
        # A date goes in as this field spells it.
        respelt = [text for text, fill in offers.items() if fill.source == source]
        return [respelt[0]] if respelt else [source] if action.kind == "type" else []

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


class MemoryPrior(PriorPolicy):
    """Another prior, with most of its weight moved to what memory hints at."""

    def __init__(self, prior: PriorPolicy, recollection: Recollection) -> None:
        self._prior, self._recollection = prior, recollection

    def propose(self, state: State) -> Sequence[Action]:
        return [*self._recollection.hints(state), *self._prior.propose(state)]

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        return self.weigh_many([(state, actions)])[0]

    def weigh_many(self, batch: Sequence[tuple[State, Sequence[Action]]]) -> Sequence[Sequence[float]]:
        steered = []
        for (state, actions), weights in zip(batch, self._prior.weigh_many(batch), strict=True):
            hinted = set(self._recollection.hints(state)).intersection(actions)
            # Among several that fit, the other prior decides.
            shares = [
                weight + 1e-9 if action in hinted else 0 for action, weight in zip(actions, weights, strict=False)
            ]
            boost = _SHARE / (1 - _SHARE) * sum(weights) / (sum(shares) or 1)
            steered.append([weight + boost * share for weight, share in zip(weights, shares, strict=False)])
        return steered
