"""Finds a control by a description: the one element that it means, and how sure that is."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from parser_agent.core.action import Action, Target
from parser_agent.core.observation import TOGGLES, Element, Observation
from parser_agent.core.state import State
from parser_agent.dom_encoder.appearance import Sights, appearance
from parser_agent.support.english import Synonyms, ordinals
from parser_agent.support.words import phrase, terms

SURE = 0.7
_synonyms = Synonyms()
_SHARPNESS = 14
"""Scores are multiplied by this before they are made into shares."""
_NONE_OF_THEM = 0.55
"""The score of the answer that no element is meant."""
_IN_ITS_ROW = 0.9
"""What a word of the description counts in the element's row, where it counts 1 in the label."""
_IN_A_HINT = 0.75
"""What it counts in a hint."""
_AS_A_SYNONYM = 0.8
"""What it counts where only a synonym is found."""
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
_RELATED = 0.45
"""The similarity of embeddings above which a label counts as related."""
_MOST_EMBEDDED = 200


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
    scores = {at: _score(state, at) for at in usable}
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
    score = _fit(state, at)
    if "covered" in state.elements[at].states:
        score -= 0.3
    return score


def _fit(state: State, at: int) -> float:
    """How much of the description the element accounts for, and how much of its label the description does."""
    element, description = state.elements[at], state.goal
    if element.label and (phrase(element.label) == phrase(description) != "  " or element.label == description):
        return 1.25
    own, counted = terms(element.label), {ordinal.term for ordinal in ordinals(description)}
    wanted = terms(description) - (_FILLER | counted) | own & terms(description)
    if not wanted:
        return 0.0
    kind = _KINDS.get(element.role, frozenset())
    hints = terms(f"{element.attrs.get('placeholder', '')} {element.attrs.get('type', '')} {element.hint}")
    hints |= state.derive(appearance, Sights()).get(at, frozenset())
    sources = ((own, 1.0), (terms(element.context), _IN_ITS_ROW), (hints, _IN_A_HINT), (kind, 1.0))
    credits = {term: max(weight * _credit(term, held) for held, weight in sources) for term in wanted}
    weights = {term: 0.35 if term in _ANY_KIND - own else 1.0 for term in wanted}
    recall = sum(credits[term] * weights[term] for term in wanted) / sum(weights.values())
    precision = sum(_credit(term, wanted) for term in own) / len(own) if own else 0.7
    if wanted <= kind:
        precision = max(precision, 0.7)
    likeness = 0.55 + 0.45 * precision
    if phrase(element.name).strip() and phrase(element.name) in phrase(description):
        likeness += 0.15
    score = math.pow(recall, 1.5) * likeness
    return score - 0.1 if "guessed" in element.states else score


def _credit(term: str, held: frozenset[str]) -> float:
    if term in held:
        return 1
    return _AS_A_SYNONYM if _synonyms(term) & held else 0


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
    ordinal = next(iter(ordinals(state.goal)), None)
    if ordinal and not any(ordinal.term in terms(state.elements[at].label) for at in equals):
        return {equals[ordinal.place]: top} if len(equals) > max(0, ordinal.place) else {}
    return scores


def pressing(element: Element, target: Target) -> Action:
    return Action("check", target, "on") if element.role in TOGGLES else Action("click", target)


def takes_text(element: Element) -> bool:
    return "editable" in element.states


def may_press(description: str, page: Observation, action: Action) -> bool:
    """Whether the action may press what is described. Generously: a needless pause costs little."""
    if (
        action.kind not in ("click", "double_click", "press", "drag")
        or (element := page.element(action.target)) is None
    ):
        return False
    pressed = [element]
    if action.kind == "press":
        pressed += [other for other in page.elements if "submit" in other.states and other.form == element.form]
    wanted = terms(description) - terms("click press button link")
    return any(wanted and (own := terms(one.label)) and (wanted <= own or own <= wanted) for one in pressed)
