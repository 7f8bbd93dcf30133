"""Finds controls anywhere on a surveyed site, with the steps that lead to each."""

from typing import NamedTuple

from parser_agent.action_space.ranking import distant_macros, macros_to, relevance
from parser_agent.core.action import Action
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.moves import controls_of


class Found(NamedTuple):
    label: str
    row: str
    actions: tuple[Action, ...]
    """The last is on the control. If it is a `type`, its value is yours to give."""


def find(state: State, site_map: SiteMap, words: str, most: int) -> list[Found]:
    macros = [macro for control in controls_of(state) for macro in macros_to(control)]
    macros += distant_macros(state, site_map)
    scores = relevance(state, macros, words, words) if macros else []
    best: dict[object, Found] = {}
    for _, macro in sorted(zip(scores, macros, strict=True), key=lambda pair: (-pair[0], len(pair[1].actions))):
        last = macro.moves[-1]
        best.setdefault(macro.actions[-1].target, Found(last.label, last.row, macro.actions))
    return list(best.values())[:most]
