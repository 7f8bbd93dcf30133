"""Collects paths that change something, by random walks over a site's map. Their goals are written afterwards."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from parser_agent.action_space.controls import kind_of
from parser_agent.action_space.exact import locate
from parser_agent.agents.effects.training.hindsight import Stage, Walk
from parser_agent.core.action import Action
from parser_agent.core.observation import TOGGLES, Element
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import changes_data, is_back
from parser_agent.dom_encoder.moves import ending_of, intended_in, moves_of
from parser_agent.runner.forks import Forks
from parser_agent.runner.survey import survey

_SURVEY_STEPS = 160
_MOST_STEPS = 6
"""Of a walk, after it has reached its screen."""
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_BY_TYPE = {
    "email": "{word}@example.org",
    "url": "https://example.org/{word}",
    "date": "2031-0{digit}-1{digit}",
    "color": "#{digit}a{digit}b{digit}c",
}


def explore(forks: Forks, walks: int, texts: Sequence[str], rng: random.Random) -> Iterator[Walk]:
    """`texts` are what it types where a field shows no kind of value."""
    walker, seen = _Walker(forks, survey(forks, forks.root, _SURVEY_STEPS), texts, rng), set()
    for _ in range(walks):
        if (end := walker.walk()) is None:
            continue
        results = tuple(result for move in end.derive(moves_of) for result in move.results)
        if results not in seen:
            seen.add(results)
            yield Walk(
                [_stage(before, state) for before, state in pairwise(path_to(end)) if not state.observation.error]
            )


class _Walker:
    def __init__(self, forks: Forks, site_map: SiteMap, texts: Sequence[str], rng: random.Random) -> None:
        self._forks, self._screens, self._texts, self._rng = forks, site_map.screens, texts, rng
        self._uses: Counter[tuple[str, str]] = Counter()

    def walk(self) -> State | None:
        kinds = [len({kind_of(c.element) for c in screen.controls if _is_sure(c.element)}) for screen in self._screens]
        state = self._forks.root
        for action in self._rng.choices(self._screens, kinds)[0].path:
            reached = self._after(state, self._in_any_row(state, action))
            if reached is None or self._forks.is_terminal(reached) or is_back(reached):
                return None
            state = reached
        for _ in range(_MOST_STEPS):
            reached = self._after(state, self._next_action(state))
            if reached is None or changes_data(reached):
                return reached
            if self._forks.is_terminal(reached) or is_back(reached):
                return None
            state = reached
        return None

    def _after(self, state: State, wanted: Action | None) -> State | None:
        action = wanted and locate(state.observation, wanted)
        return self._forks.reach([(state, action)])[0] if action else None

    def _in_any_row(self, state: State, action: Action) -> Action:
        page, element = state.observation, state.observation.element(action.target)
        alike = [
            t
            for t, e in zip(page.targets, page.elements, strict=True)
            if element and e.operable and _same_column(e, element)
        ]
        return Action(action.kind, self._rng.choice(alike)) if alike else action

    def _next_action(self, state: State) -> Action | None:
        """A control that the last step brought. After an edit: more of its form, or what may send it."""
        page, edited = state.observation, state.acted_on
        places = [at for at, element in enumerate(page.elements) if element.operable and _is_sure(element)]
        if state.action and state.action.kind in ("type", "select", "check") and edited:
            fields = [at for at in places if page.elements[at].form == edited.form and _is_field(page.elements[at])]
            empty = [at for at in fields if not page.elements[at].value and "editable" in page.elements[at].states]
            if wanted := [
                at
                for at in empty
                if "required" in page.elements[at].states or self._rng.random() < 1 / (1 + len(empty))
            ]:
                return self._action_on(state, wanted[0])
            here = page.find(state.action.target) or 0
            buttons = [
                at
                for at in places
                if at > here and page.elements[at].role == "button" and page.elements[at].form == edited.form
            ]
            sends = [at for at in buttons if "submit" in page.elements[at].states]
            if state.action.kind == "type" and not sends and (not buttons or self._rng.random() < 0.3):
                return Action("press", state.action.target, "Enter")
            return Action("click", page.targets[self._rng.choice((sends or buttons)[:2])]) if buttons else None
        before = state.previous.observation if state.previous else None
        places = [
            at for at in places if not before or not (was := before.element(page.targets[at])) or not was.operable
        ]
        by_kind: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
        for at in places:
            if "navigation" not in page.elements[at].states:
                by_kind[kind_of(page.elements[at])].append(at)
        if not by_kind:
            return None
        # A form that has just opened is mostly filled in before anything is pressed.
        if (empty := [at for at in places if "editable" in page.elements[at].states]) and self._rng.random() < 0.5:
            return self._action_on(state, self._rng.choice([empty[0], self._rng.choice(empty)]))
        kind = self._rng.choices(list(by_kind), [1 / (1 + self._uses[kind]) for kind in by_kind])[0]
        self._uses[kind] += 1
        return self._action_on(state, self._rng.choice(by_kind[kind]))

    def _action_on(self, state: State, at: int) -> Action:
        element, target = state.elements[at], state.observation.targets[at]
        if "editable" in element.states:
            return Action("type", target, self._text_for(element))
        if element.options:
            return Action("select", target, self._rng.choice(element.options))
        if element.role in TOGGLES:
            return Action("check", target, "off" if "checked" in element.states else "on")
        return Action("hover" if element.role == "group" else "click", target)

    def _text_for(self, field: Element) -> str:
        text, kind = self._rng.choice(self._texts), field.attrs.get("type", "")
        if field.value.startswith("#"):
            kind = "color"
        elif "@" in field.value:
            kind = "email"
        if kind == "number" or _NUMBER.fullmatch(field.value):
            return str(self._rng.randint(2, 60))
        word = re.sub(r"[^a-z]", "", text.lower())[:8] or "kim"
        return _BY_TYPE[kind].format(word=word, digit=self._rng.randint(1, 9)) if kind in _BY_TYPE else text


def _stage(before: State, state: State) -> Stage:
    assert state.action is not None
    return Stage(intended_in(before, state.action), state.derive(moves_of)[-1].results, ending_of(state))


def _is_sure(element: Element) -> bool:
    return (
        "guessed" not in element.states
        and (element.role != "group" or "hoverable" in element.states)
        and "file" not in element.states
    )


def _is_field(element: Element) -> bool:
    return "editable" in element.states or bool(element.options)


def _same_column(one: Element, other: Element) -> bool:
    """The same control in another row, or another row of the same list."""
    is_row = (
        "navigation" not in one.states and min(len(one.name.split()), len(other.name.split())) > 1 and bool(one.hint)
    )
    return kind_of(one) == kind_of(other) or (
        is_row and one.role == "generic" and one.hint.split()[:2] == other.hint.split()[:2]
    )
