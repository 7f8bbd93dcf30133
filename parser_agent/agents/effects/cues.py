"""Cues: what the ranker is told of a macro-action, before the judge has read it. Their weights are all learnt."""

from collections import defaultdict
from collections.abc import Sequence
from math import log1p

from parser_agent.action_space.controls import items_among
from parser_agent.action_space.dates import dates_in, field_format
from parser_agent.action_space.dropdowns import opens_a_list
from parser_agent.action_space.ranking import Macro
from parser_agent.agents.effects.detours import is_passed, is_passed_link
from parser_agent.agents.effects.goal_parts import Setting, setting_of
from parser_agent.agents.effects.reviewing_judge import ReviewingJudge
from parser_agent.agents.effects.texts import chance_of_date, chance_of_text
from parser_agent.core.action import EDITS, secret_in
from parser_agent.core.observation import Element
from parser_agent.core.quotes import quoted_spans
from parser_agent.core.site_map import Move
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data, outcome_of
from parser_agent.dom_encoder.moves import ending_of, moves_of
from parser_agent.support.words import phrase, terms

Cues = dict[str, float]
"""By name. One that is missing is 0, and one that a ranker has not learnt is passed over."""

_STATES = frozenset(
    """guessed navigation dialog submit selected checked required expanded collapsed editable invalid focused
    hoverable""".split()  # noqa: SIM905
)
_CLAIMS = ("text fits", "option is in the goal", "label stands before", "label stands after")
_LONGEST_COMMAND = 2
"""In words. A longer label is most often a record's."""


class Cueing:
    """For one state. `unmet` is its goal without the words that the path has met."""

    def __init__(self, state: State, judge: ReviewingJudge, unmet: str) -> None:
        self._state, self._judge = state, judge
        self._goal, self._unmet = terms(state.goal), terms(unmet)
        self._entered = [move for move in state.derive(moves_of) if move.value]
        self._items = items_among(state.elements)
        self._of_the_state = _of_the_path(state, judge)

    def of(self, macros: Sequence[Macro], relevances: Sequence[float]) -> list[Cues]:
        """They are this page's single actions, or else the map's macro-actions."""
        rows = [self._of_one(macro) for macro in macros]
        _add_standing(rows, "relevance", dict(enumerate(relevances)))
        waiting: defaultdict[str, float] = defaultdict(float)
        claims: defaultdict[str, float] = defaultdict(float)
        for macro, row in zip(macros, rows, strict=True):
            if macro.actions[-1].kind in EDITS and not row.get("entered before") and not row.get("edited before"):
                form, value = self._form_of(macro), macro.moves[-1].value
                waiting[form], claims[value] = max(waiting[form], _claim(row)), max(claims[value], _claim(row))
        for macro, row in zip(macros, rows, strict=True):
            row["a field waits"] = waiting[self._form_of(macro)]
            if value := macro.moves[-1].value:
                row["another field's better claim"] = max(0, claims[value] - _claim(row))
        return rows

    def _form_of(self, macro: Macro) -> str:
        element = self._state.observation.element(macro.actions[-1].target)
        return element.form if element else ""

    def _of_one(self, macro: Macro) -> Cues:
        action, move = macro.actions[-1], macro.moves[-1]
        cues = self._of_the_state | self._of_the_words(move, macro.hint) | {f"kind {action.kind}": 1.0}
        cues["enter"] = action.kind == "press" and action.value == "Enter"
        cues["at a point"] = action.point is not None
        cues["guessed"] = macro.guessed
        if action.kind in ("type", "select"):
            cues |= self._of_the_value(move)
        if (field := self._state.observation.element(action.target)) and action.kind == "type":
            cues |= self._of_a_date(move, field_format(field))
            if field.is_password and secret_in(move.value):
                cues["text fits"] = 1
        if len(macro.actions) > 1 or macro.goes_on:
            return cues | self._of_the_way(macro)
        cues["done before"] = action in self._state.history
        if (at := self._state.observation.find(action.target)) is not None:
            cues["passed"] = is_passed(self._state, action)
            cues["passed link"] = is_passed_link(self._state, action)
            cues |= _of_the_control(self._state.elements[at]) | self._of_the_place(at)
        return cues

    def _of_the_words(self, move: Move, hint: str) -> Cues:
        label, row = terms(move.label), terms(move.row)
        return {
            "label's share in the goal": len(label & self._goal) / (len(label) or 1),
            "label's words in the goal": log1p(len(label & self._goal)),
            "label's unmet words": log1p(len(label & self._unmet)),
            "label is in the goal": bool(label) and phrase(move.label) in phrase(self._state.goal),
            "label's length": log1p(len(label)),
            "row's share in the goal": len(row & self._goal) / (len(row) or 1),
            "row's words in the goal": log1p(len(row & self._goal)),
            "row's unmet words": log1p(len(row & self._unmet)),
            "row's length": log1p(len(row)),
            "hint's words in the goal": log1p(len(terms(hint) & self._goal)),
        }

    def _of_the_value(self, move: Move) -> Cues:
        goal, words = self._state.goal, terms(move.value)
        cues: Cues = {
            "clears": not move.value,
            "edited before": any(earlier[:3] == move[:3] for earlier in self._entered),
            "entered before": any(earlier.value == move.value for earlier in self._entered),
            "value's share entered": len(words & terms(" ".join(one.value for one in self._entered)))
            / (len(words) or 1),
            "value's share in the goal": len(words & self._goal) / (len(words) or 1),
            "value's share of the goal": len(words & self._goal) / (len(self._goal) or 1),
        }
        if setting := setting_of(move.value, goal):
            cues |= self._of_the_setting(move, setting)
        if move.verb != "type":
            cues["option is in the goal"] = bool(words) and phrase(move.value) in phrase(goal)
        elif move.value:
            cues["quoted"] = any(goal[start:end] == move.value for start, end in quoted_spans(goal))
            cues["text fits"] = chance_of_text(self._judge, goal, move)
        return cues

    def _of_the_setting(self, move: Move, setting: Setting) -> Cues:
        label, words = terms(move.label), move.value.split()
        vectors = self._state.embed([move.label, setting.before, setting.after])
        return {
            "label stands before": bool(label & terms(setting.before)),
            "label stands after": bool(label & terms(setting.after)),
            "label is in the value": bool(label & terms(move.value)),
            "label's likeness before": float(vectors[0] @ vectors[1]) * bool(setting.before),
            "label's likeness after": float(vectors[0] @ vectors[2]) * bool(setting.after),
            "value begins a phrase": not setting.before,
            "value ends a phrase": not setting.after,
            "value runs over a phrase": setting.is_broken,
            "value's length": log1p(len(words)),
            "value is a number": move.value.replace(".", "").isdecimal(),
            "value is capitalised": move.value[0].isupper(),
            "value's edge is a stopword": not all(map(terms, (*words[:1], *words[-1:]))),
        }

    def _of_a_date(self, move: Move, layout: str | None) -> Cues:
        if layout is None:
            return {}
        if move.value not in dates_in(self._state.goal, layout):
            return {"is no date": 1, "text fits": 0}
        return {"is a date": 1, "text fits": chance_of_date(self._judge, self._state.goal, move, layout)}

    def _of_the_way(self, macro: Macro) -> Cues:
        labels = [move.label for move in macro.moves[:-1]]
        strange = [label for label in labels if terms(label).isdisjoint(self._goal)]
        return {
            "on the map": 1,
            "goes on": macro.goes_on,
            "steps before": len(labels),
            "steps without the goal's words": len(strange),
            "records without the goal's words": sum(len(label.split()) > _LONGEST_COMMAND for label in strange),
            "passed": is_passed(self._state, macro.actions[0]),
            "passed link": is_passed_link(self._state, macro.actions[0]),
        }

    def _of_the_place(self, at: int) -> Cues:
        state = self._state
        cues: Cues = {"item": at in self._items}
        if state.previous is None or state.action is None:
            return cues
        target, last = state.observation.targets[at], state.acted_on
        was = state.previous.observation.element(target)
        cues["new"] = was is None or not was.operable
        cues["in view a step ago"] = was is not None
        cues["just acted on"] = target == state.action.target
        if last:
            cues["same form"] = bool(last.form) and state.elements[at].form == last.form
            cues["same row"] = bool(last.context) and state.elements[at].context == last.context
        if (there := state.observation.find(state.action.target)) is not None:
            cues["further down"] = at > there
            cues["nearness"] = 1 / (1 + log1p(abs(at - there)))
        return cues


def _claim(row: Cues) -> float:
    """How strongly an edit's field claims its value."""
    return sum(row.get(name, 0) for name in _CLAIMS)


def _of_the_control(element: Element) -> Cues:
    cues: Cues = {f"is {name}": 1.0 for name in element.states & _STATES}
    cues[f"role {element.role}"] = 1
    cues["nameless"], cues["has a value"], cues["in a form"] = not element.name, bool(element.value), bool(element.form)
    cues["opens a list"] = opens_a_list(element)
    return cues


def _of_the_path(state: State, judge: ReviewingJudge) -> Cues:
    met = judge.met(state)
    cues: Cues = {
        "steps": log1p(len(state.history)),
        "controls": log1p(sum(element.operable for element in state.elements)) / 4,
        "share of the goal met": sum(chance for *_, chance in met) / (len(met) or 1),
        "has changed data": bool(state.derive(outcome_of)),
    }
    if state.action and state.effect:
        cues[f"after {state.action.kind}"] = cues[f"ending {ending_of(state)}"] = 1
        cues["has just changed data"], cues["has just moved"] = changes_data(state), bool(state.effect.address)
    return cues


def _add_standing(rows: Sequence[Cues], name: str, scores: dict[int, float]) -> None:
    """Gives the rows at these places their score, and how that stands among the others."""
    best = max(scores.values(), default=0)
    for rank, at in enumerate(sorted(scores, key=lambda at: -scores[at])):
        rows[at] |= {f"has {name}": 1, name: scores[at], f"{name} lag": best - scores[at], f"{name} rank": log1p(rank)}
