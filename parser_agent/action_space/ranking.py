"""Finds controls by rank: on this page and over a site's map, those whose words are most like some words."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from parser_agent.action_space.exact import locate
from parser_agent.core.action import Action
from parser_agent.core.observation import TOGGLES, Element
from parser_agent.core.site_map import Control, Move, Screen, SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.moves import intended
from parser_agent.dom_encoder.transcript import clipped
from parser_agent.support.settings import Positive, Settings, Share
from parser_agent.support.words import terms

_MOST_OPTIONS = 200


class RankingSettings(Settings, frozen=True):
    in_its_row: Share = 0.8
    """What a word counts in a control's row or icon, where one in its label counts 1."""
    on_its_path: Share = 0.6
    """What it counts in a control on the path there."""
    guessed: Share = 0.7
    """Multiplies the relevance of an element that may be no control."""
    most_embedded: Positive = 400
    """How many of the best by words are compared by embeddings too."""
    embedded_words: Positive = 14
    """How many words of each are embedded."""


class Macro(NamedTuple):
    """A macro-action: the path to a control and an action on it, with their moves."""

    actions: tuple[Action, ...]
    moves: tuple[Move, ...]
    hint: str = ""
    guessed: bool = False
    goes_on: bool = False
    """It is the rest of a longer one, whose first step may have picked an item as the last step to here did."""
    takes_a_number: bool = False


def takes_a_number(field: Element) -> bool:
    holds_one = field.value.replace(".", "", 1).isdigit()
    return field.role == "spinbutton" or field.attrs.get("type") == "number" or holds_one


def macros_to(control: Control, path: Sequence[Action] = (), moves: Sequence[Move] = ()) -> Iterator[Macro]:
    """One for each action on a control that lies at the end of `path`. A text to type is left empty."""
    element = control.element
    for action in _actions_on(control):
        yield Macro(
            (*path, action),
            (*moves, intended(action, control.wording)),
            element.hint,
            guessed="guessed" in element.states,
            takes_a_number=takes_a_number(element),
        )


def distant_macros(state: State, site_map: SiteMap) -> Iterator[Macro]:
    """To each control of the map that is not on this page, if some part of the path to it begins here."""
    page = state.observation
    here = {target for target, element in zip(page.targets, page.elements, strict=True) if element.operable}
    has_stayed = state.previous is not None and state.previous.observation.url == page.url
    for screen in site_map.screens:
        if (start := _joins_at(state, screen)) is None:
            continue
        for control in screen.controls:
            if control.target not in here:
                for macro in macros_to(control, screen.path[start:], screen.moves[start:]):
                    yield macro._replace(goes_on=start > 0 and has_stayed)


def _joins_at(state: State, screen: Screen) -> int | None:
    """The last step of the screen's path that can be taken here, unless it has just been."""
    for at in reversed(range(len(screen.path))):
        if locate(state.observation, screen.path[at]):
            return None if state.action == screen.path[at] else at
    return None


def _actions_on(control: Control) -> Iterator[Action]:
    target, element, _ = control
    if "editable" in element.states:
        yield Action("type", target, "")
    elif element.tag == "select":
        yield from (
            Action("select", target, option) for option in element.options[:_MOST_OPTIONS] if option != element.value
        )
    elif element.role in TOGGLES:
        yield Action("check", target, "off" if "checked" in element.states else "on")
    elif element.role not in ("group", "document", "slider") and "file" not in element.states:
        yield Action("click", target)
    if "hoverable" in element.states:
        yield Action("hover", target)


def relevance(
    state: State, macros: Sequence[Macro], words: str, meaning: str, settings: RankingSettings | None = None
) -> list[float]:
    """From 0 to about 2: by the rarer of `words` that each has, and by its embedding's likeness to `meaning`."""
    settings, sought = settings or RankingSettings(), terms(words)
    shares = [_shared_terms(macro, sought, settings) for macro in macros]
    counts = Counter(term for share in shares for term in share)
    rarity = {term: math.log(1 + len(macros) / count) for term, count in counts.items()}
    total = sum(rarity.values()) or 1
    scores = [sum(rarity[term] * weight for term, weight in share.items()) / total for share in shares]
    best = sorted(range(len(macros)), key=lambda at: (-scores[at], macros[at].guessed))[: settings.most_embedded]
    last_moves = [macros[at].moves[-1] for at in best]
    texts = [clipped(f"{move.value} {move.label} {move.row}", settings.embedded_words) for move in last_moves]
    vectors = state.embed([meaning, *texts])
    for at, likeness in zip(best, np.maximum(vectors[1:] @ vectors[0], 0), strict=True):
        scores[at] += float(likeness)
    return [score * settings.guessed if macro.guessed else score for score, macro in zip(scores, macros, strict=True)]


def most_alike(state: State, places: Sequence[int], label: str) -> list[int]:
    """These places among the page's elements, in the order of their labels' relevance to `label`."""
    if len(places) < 2:
        return list(places)
    scores = relevance(state, [Macro((), (Move("", state.elements[at].label),)) for at in places], label, label)
    return [at for _, at in sorted(zip(scores, places, strict=True), key=lambda pair: -pair[0])]


def _shared_terms(macro: Macro, sought: frozenset[str], settings: RankingSettings) -> dict[str, float]:
    *before, last = macro.moves
    share: dict[str, float] = {}
    for move in before:
        share |= dict.fromkeys(sorted(terms(f"{move.label} {move.row}") & sought), settings.on_its_path)
    share |= dict.fromkeys(sorted(terms(f"{last.row} {macro.hint}") & sought), settings.in_its_row)
    return share | dict.fromkeys(sorted(terms(f"{last.label} {last.value}") & sought), 1.0)
