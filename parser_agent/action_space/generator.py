"""ActionGenerator: every action that a page allows, whatever the goal."""

from collections.abc import Iterator

from parser_agent.action_space.proposals import joined
from parser_agent.core.action import Action, Target
from parser_agent.core.observation import ASKS_FOR_A_FILE, TOGGLES, Element
from parser_agent.core.scoring import Part
from parser_agent.core.state import State

_NOT_CLICKED = frozenset({"group", "document", "slider"})
_MOST_DROPS = 50
"""For each thing that can be dragged, the nearest in the page's order: all pairs of a long list would be millions."""


class ActionGenerator(Part):
    """What needs a value that the page does not give, such as a text to type or an answer, is an agent's to propose."""

    def generate(self, state: State) -> list[Action]:
        """The page's actions in page order, `stop`, and then what the agent has proposed."""
        return joined(state, self._own_actions(state), state.proposals)

    def _own_actions(self, state: State) -> list[Action]:
        """A covered, disabled or off-site control is never operated."""
        page = state.observation
        actions: list[Action] = []
        if not page.terminated:
            for at, (element, target) in enumerate(zip(page.elements, page.targets, strict=True)):
                if element.operable:
                    actions += self._operating(state, at, element, target)
                if "covered" not in element.states:
                    actions += self._scrolling(state, element, target)
            actions += self._gestures(state)
            if any("dialog" in element.states for element in page.elements):
                actions.append(Action("press", value="Escape"))
            if _covers_a_button(state):
                actions.append(Action("click_away"))
            if state.derive(_earlier_pages):
                actions.append(Action("back"))
            if page.busy:
                actions.append(Action("wait"))
        return [*actions, *self._stopping(state)]

    def _operating(self, state: State, at: int, element: Element, target: Target) -> Iterator[Action]:
        states = element.states
        if "editable" in states:
            yield from self._editing(state, at, element, target)
        elif element.tag == "select":
            yield from (Action("select", target, option) for option in self._options(state, element))
        elif element.role in TOGGLES:
            if "checked" not in states or "radio" not in element.role:
                yield Action("check", target, "off" if "checked" in states else "on")
        elif element.role == "slider":
            yield from self._sliding(state, at, target)
        elif element.role not in _NOT_CLICKED and "file" not in states:
            yield from self._clicking(element, target)
        if "double_clickable" in states:
            yield Action("double_click", target)
        if "right_clickable" in states:
            yield Action("right_click", target)
        if state.observation.files and (self._takes_files(element) or _has_asked_for_a_file(state, target)):
            yield from (Action("upload", target, name) for name in state.observation.files)
        if (
            ("hoverable" in states or (element.role == "menuitem" and "aria-haspopup" in element.attrs))
            and element.role != "slider"
            and state.action != Action("hover", target)
        ):
            yield Action("hover", target)

    def _editing(self, state: State, at: int, element: Element, target: Target) -> Iterator[Action]:
        if element.value:
            yield Action("type", target, "")
        # Enter sends a one-line field, and a box of several lines that has no button to do so.
        one_line = element.tag == "input" and element.role != "slider"
        if one_line or not any(other.role == "button" for other in state.elements):
            yield Action("press", target, "Enter")
        if "reacts_to_leaving" in element.states and state.action and state.action.kind == "type":
            yield Action("press", target, "Tab")
        if "focused" not in element.states:
            yield Action("click", target)

    def _options(self, state: State, element: Element) -> list[str]:
        return other_options(element)

    def _sliding(self, state: State, at: int, target: Target) -> Iterator[Action]:
        yield from (Action("press", target, key) for key in ("ArrowRight", "ArrowLeft"))

    def _clicking(self, element: Element, target: Target) -> Iterator[Action]:
        """On a drawing area also its marks, or else a coarse grid."""
        yield Action("click", target)
        if "size" in element.attrs:
            width, height = map(int, element.attrs["size"].split(","))
            grid = [f"{width * across // 6},{height * down // 6}" for down in (1, 3, 5) for across in (1, 3, 5)]
            yield from (Action("click", target, point) for point in element.attrs["marks"].split() or grid)

    def _takes_files(self, element: Element) -> bool:
        return "file" in element.states

    def _scrolling(self, state: State, element: Element, target: Target) -> Iterator[Action]:
        if "scroll_up" in element.states:
            yield Action("scroll", target, "up")
        yield from (Action("scroll", target, way) for way in ("left", "right") if f"scroll_{way}" in element.states)
        if "scroll_down" in element.states:
            yield from (Action("scroll", target, way) for way in ("down", "end"))

    def _gestures(self, state: State) -> Iterator[Action]:
        """A list with no drop zones sorts its items by dropping them on one another."""
        page = state.observation
        sources, zones = (
            [at for at, element in enumerate(page.elements) if element.operable and kind in element.states]
            for kind in ("draggable", "droppable")
        )
        for at in sources:
            nearest = sorted(zones or sources, key=lambda other: abs(other - at))[: _MOST_DROPS + 1]
            yield from (Action("drag", page.targets[at], to=page.targets[to]) for to in sorted(nearest) if to != at)

    def _stopping(self, state: State) -> list[Action]:
        return [Action("stop")]


class PageGenerator(ActionGenerator):
    """Offers every action that the page allows. An agent types only what its prior proposes."""


class ProposalsOnly(ActionGenerator):
    """Offers what the prior proposes, and `stop`."""

    def _own_actions(self, state: State) -> list[Action]:
        return self._stopping(state)


def other_options(element: Element) -> list[str]:
    chosen = element.value.split(", ") if element.role == "listbox" else [element.value]
    return [option for option in dict.fromkeys(element.options) if option not in chosen]


def _has_asked_for_a_file(state: State, target: Target) -> bool:
    """A button may stand for a hidden input, and only a click on it shows that."""
    return ASKS_FOR_A_FILE in state.observation.notices and state.action == Action("click", target)


def _covers_a_button(state: State) -> bool:
    """A button that could be pressed before the last typing is now covered, by something that offers no choice."""
    if state.previous is None or state.action is None or state.action.kind != "type":
        return False
    before, page = state.previous.observation, state.observation
    if len(page.elements) > len(before.elements):
        return False
    covered = (t for t, e in zip(page.targets, page.elements, strict=True) if e.role == "button" and not e.operable)
    return any((was := before.element(target)) and was.operable for target in covered)


def _earlier_pages(state: State) -> tuple[str, ...]:
    """The addresses that `back` would pass through. A write leaves none: the page before it is out of date."""
    if state.previous is None or state.action is None or state.observation.wrote:
        return ()
    earlier, left = state.previous.derive(_earlier_pages), state.previous.observation.url
    if state.action.kind == "back" or earlier[-1:] == (state.observation.url,):
        return earlier[:-1]
    return earlier if left == state.observation.url else (*earlier, left)
