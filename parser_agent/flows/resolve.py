"""From a description to the one element that it means."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from parser_agent.agents.heuristic.appearance import appearance
from parser_agent.agents.heuristic.goal import read_goal
from parser_agent.agents.heuristic.ordinals import ordinals
from parser_agent.agents.heuristic.rules import rules_of
from parser_agent.core.action import Action, Target
from parser_agent.core.observation import TOGGLES, Element
from parser_agent.core.state import State
from parser_agent.support.words import phrase, terms

SURE = 0.7
_RULES = rules_of()
_SHARPNESS, _NONE_OF_THEM = 14, 0.55
_KINDS = {
    "button": terms("button"),
    "link": terms("link"),
    "tab": terms("tab"),
    "menuitem": terms("menu item"),
    "radio": terms("radio button option"),
    "slider": terms("slider"),
    "generic": terms("button icon"),
    **dict.fromkeys(("checkbox", "switch"), terms("checkbox box switch toggle")),
    **dict.fromkeys(("combobox", "listbox"), terms("dropdown list menu field box")),
    **dict.fromkeys(("textbox", "searchbox", "spinbutton"), terms("field box input textbox text area")),
}
_ANY_KIND = frozenset().union(*_KINDS.values())
_FILLER = terms("click press choose select named called labelled labeled row card beside next near under")
_RELATED, _MOST_EMBEDDED = 0.45, 200


@dataclass(frozen=True)
class Resolution:
    """`target` is None if it is not sure. `acted` and `refusal` tell what became of an action that was asked for."""

    target: Target | None
    confidence: float
    candidates: tuple[tuple[Target, float], ...]
    refusal: str | None = None
    acted: Action | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "target": self.target and self.target._asdict(),
            "confidence": self.confidence,
            "candidates": [{**target._asdict(), "confidence": share} for target, share in self.candidates],
            "refusal": self.refusal,
            "acted": self.acted and self.acted.to_json(),
        }


def find(state: State, suits: Callable[[Element], bool] = lambda _: True, sure: float = SURE) -> Resolution:
    """The description is the state's goal. The confidence is the best element's share against the rest, and none."""
    page = state.observation
    usable = [at for at, e in enumerate(page.elements) if e.role not in ("document", "group") and suits(e)]
    scores = {at: _score(state, at) - 0.3 * ("covered" in page.elements[at].states) for at in usable}
    if usable and max(scores.values()) < _NONE_OF_THEM:
        scores |= {at: max(scores[at], score) for at, score in _by_meaning(state, usable[:_MOST_EMBEDDED]).items()}
    scores = _distinct(state, scores)
    weights = {at: math.exp(_SHARPNESS * score) for at, score in scores.items()}
    total = sum(weights.values()) + math.exp(_SHARPNESS * _NONE_OF_THEM)
    best = sorted(weights, key=lambda at: -weights[at])[:3]
    candidates = tuple((page.targets[at], round(weights[at] / total, 3)) for at in best if weights[at] / total >= 0.005)
    confidence = candidates[0][1] if candidates else 0.0
    if not candidates or confidence < sure:
        near = " or ".join(f"{target} ({share:.2f})" for target, share in candidates)
        problem = f"it may be {near}" if near else "nothing on the page is like it"
        return Resolution(None, confidence, candidates, f'not sure what "{state.goal}" means: {problem}')
    return Resolution(candidates[0][0], confidence, candidates)


def _score(state: State, at: int) -> float:
    """How much of the description the element accounts for, and how much of its label the description does."""
    element, own = state.elements[at], terms(state.elements[at].label)
    counted = {ordinal.term for ordinal in ordinals(state.goal)}
    wanted = terms(state.goal) - (_FILLER | counted) | own & terms(state.goal)
    exact = bool(element.label) and (phrase(element.label) == phrase(state.goal) != "  " or element.label == state.goal)
    if exact or not wanted:
        return 1.25 * exact
    kind = _KINDS.get(element.role, frozenset())
    extra = terms(f"{element.attrs.get('placeholder', '')} {element.attrs.get('type', '')} {element.hint}")
    extra |= state.derive(appearance, _RULES).get(at, frozenset())
    sources = ((own, 1.0), (terms(element.context), 0.9), (extra, 0.75), (kind, 1.0))
    credits = {
        term: max(
            weight * (1 if term in held else 0.8 * bool(_RULES.synonyms(term) & held)) for held, weight in sources
        )
        for term in wanted
    }
    weights = {term: 0.35 if term in _ANY_KIND - own else 1.0 for term in wanted}
    recall = sum(credits[term] * weights[term] for term in wanted) / sum(weights.values())
    said = (
        sum(1 if term in wanted else 0.8 * bool(_RULES.synonyms(term) & wanted) for term in own) / len(own)
        if own
        else 0.7
    )
    if wanted <= kind:
        said = max(said, 0.7)
    whole = 0.15 * (bool(element.name) and read_goal(state.goal, _RULES).says(element.name))
    return math.pow(recall, 1.5) * (0.55 + 0.45 * said + whole) - 0.1 * ("guessed" in element.states)


def _by_meaning(state: State, usable: Sequence[int]) -> dict[int, float]:
    """Only for labels that share no word with it: "Delete file" is close to "Delete account", and is not it."""
    said = terms(state.goal) - _ANY_KIND
    apart = [at for at in usable if (label := state.elements[at].label) and not terms(label) & said]
    if not apart or any(terms(state.elements[at].label) & said for at in usable):
        return {}
    bare = " ".join(word for word in state.goal.split() if terms(word) - _ANY_KIND - _FILLER) or state.goal
    vectors = state.embed([bare, *(state.elements[at].label for at in apart)])
    return {at: float(near) + 0.05 for at, near in zip(apart, vectors[1:] @ vectors[0], strict=True) if near > _RELATED}


def _distinct(state: State, scores: dict[int, float]) -> dict[int, float]:
    """Links to one address are one answer. Among equals, "the second" picks one."""
    kept: dict[object, int] = {}
    for at in sorted(scores, key=lambda at: -scores[at]):
        address = state.elements[at].attrs.get("href", "")
        kept.setdefault(address if address.startswith("http") and "#" not in address else at, at)
    scores, top = {at: scores[at] for at in sorted(kept.values())}, max(scores.values(), default=0)
    equals = [at for at, score in scores.items() if score >= top - 0.05]
    for ordinal in ordinals(state.goal)[:1]:
        if not any(ordinal.term in terms(state.elements[at].label) for at in equals):
            return {equals[ordinal.place]: top} if len(equals) > max(0, ordinal.place) else {}
    return scores


def pressing(element: Element, target: Target) -> Action:
    return Action("check", target, "on") if element.role in TOGGLES else Action("click", target)


def takes_text(element: Element) -> bool:
    return "editable" in element.states
