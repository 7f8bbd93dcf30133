"""ActionGenerator: everything that can be carried out on a page."""

from collections.abc import Iterator

from parser_agent.action_space import gestures
from parser_agent.action_space.answers import answers
from parser_agent.action_space.fills import fills
from parser_agent.action_space.goal import read_goal
from parser_agent.core.action import SCROLL_UNTIL, Action, Target
from parser_agent.core.observation import PASSWORD_MASK, TOGGLES, Element
from parser_agent.core.secrets import secret_in
from parser_agent.core.state import State
from parser_agent.core.words import fold, terms

_MOST_OPTIONS = 30
_NOT_CLICKED = frozenset({"group", "document", "slider"})
_UPLOADS = terms("attach upload browse choose file photo image document import")
_CLEARS = terms("clear empty erase blank")


class ActionGenerator:
    def generate(self, state: State) -> list[Action]:
        """In page order, ending with `stop`. A covered, disabled or off-site control is never operated."""
        page = state.observation
        actions: list[Action] = []
        if not page.terminated:
            for at, (element, target) in enumerate(zip(page.elements, page.targets, strict=True)):
                # A page that prints the goal offers nothing to do there.
                if element.operable and not (
                    "guessed" in element.states and element.name == state.goal[: max(40, len(element.name))]
                ):
                    actions += self._for_element(state, at, element, target)
                if "covered" not in element.states:
                    actions += _scrolls(state, element, target)
            actions += (*gestures.drags(state), *gestures.highlights(state))
            if any("dialog" in element.states for element in page.elements):
                actions.append(Action("press", value="Escape"))
            if _covers_a_button(state):
                actions.append(Action("click_away"))
            if state.derive(_earlier_pages):
                actions.append(Action("back"))
            if page.busy:
                actions.append(Action("wait"))
        return [*actions, *(Action("stop", value=answer) for answer in state.derive(answers) or [None])]

    def _for_element(self, state: State, at: int, element: Element, target: Target) -> Iterator[Action]:
        states = element.states
        if "editable" in states:
            yield from _typing(state, at, element, target)
        elif element.tag == "select":
            yield from (Action("select", target, option) for option in _options(state, element))
        elif element.role in TOGGLES:
            if "checked" not in states or "radio" not in element.role:
                yield Action("check", target, "off" if "checked" in states else "on")
        elif element.role == "slider":
            yield from (Action("slide", target, text) for text in state.derive(fills).get(at, ()))
            yield from (Action("press", target, key) for key in ("ArrowRight", "ArrowLeft"))
        elif element.role not in _NOT_CLICKED and "file" not in states:
            yield Action("click", target)
            yield from gestures.points(element, target)
        if "double_clickable" in states:
            yield Action("double_click", target)
        if state.observation.files and _takes_files(element):
            yield from (Action("upload", target, name) for name in state.observation.files)
        if (
            ("hoverable" in states or (element.role == "menuitem" and "aria-haspopup" in element.attrs))
            and element.role != "slider"
            and (state.action is None or state.action != Action("hover", target))
        ):
            yield Action("hover", target)


def _scrolls(state: State, element: Element, target: Target) -> Iterator[Action]:
    if "scroll_up" in element.states:
        yield Action("scroll", target, "up")
    if "scroll_down" in element.states:
        yield from (Action("scroll", target, way) for way in ("down", "end"))
        yield from (Action("scroll", target, SCROLL_UNTIL + text) for text in state.derive(unseen_values))


def _typing(state: State, at: int, element: Element, target: Target) -> Iterator[Action]:
    for text in state.derive(fills).get(at, ()):
        typing = Action("type", target, text)
        retyped = element.value == PASSWORD_MASK * len(text) and state.action == typing
        retyped = retyped or bool(secret_in(text) and element.value and typing in state.history)
        if text != element.value and not retyped:
            yield typing
    if element.value and not _CLEARS.isdisjoint(terms(state.goal)):
        yield Action("type", target, "")
    # Enter sends a one-line field, and a box of several lines that has no button to do so.
    one_line = element.tag == "input" and element.role != "slider"
    if element.value and (one_line or not any(other.role == "button" for other in state.elements)):
        yield Action("press", target, "Enter")
    if "focused" not in element.states and (
        element.role == "combobox" or not state.derive(fills).get(at) or "focus" in terms(state.goal)
    ):
        yield Action("click", target)


def _covers_a_button(state: State) -> bool:
    """A button that could be pressed before the last typing is now covered, by something that offers no choice."""
    if state.previous is None or state.action is None or state.action.kind != "type":
        return False
    before, page = state.previous.observation, state.observation
    if len(page.elements) > len(before.elements):
        return False
    covered = (t for t, e in zip(page.targets, page.elements, strict=True) if e.role == "button" and not e.operable)
    return any((was := before.element(target)) and was.operable for target in covered)


def _options(state: State, element: Element) -> list[str]:
    chosen = element.value.split(", ") if element.role == "listbox" else [element.value]
    options = [option for option in dict.fromkeys(element.options) if option not in chosen]
    if len(options) <= _MOST_OPTIONS:
        return options
    goal = read_goal(state.goal)
    return sorted(options, key=lambda option: (not goal.says(option), -len(goal.match(terms(option)))))[:_MOST_OPTIONS]


def _takes_files(element: Element) -> bool:
    opens_chooser = element.role in ("button", "generic", "link") and not _UPLOADS.isdisjoint(terms(element.label))
    return "file" in element.states or (opens_chooser and "submit" not in element.states)


def unseen_values(state: State) -> list[str]:
    shown = fold(state.observation.text)
    unseen = [value for value in read_goal(state.goal).values if fold(value.text) not in shown]
    return [value.text for value in sorted(unseen, key=lambda value: -value.confidence)[:2]]


def _earlier_pages(state: State) -> tuple[str, ...]:
    """The addresses that `back` would pass through. A write leaves none: the page before it is out of date."""
    if state.previous is None or state.action is None or state.observation.wrote:
        return ()
    earlier, left = state.previous.derive(_earlier_pages), state.previous.observation.url
    if state.action.kind == "back" or earlier[-1:] == (state.observation.url,):
        return earlier[:-1]
    return earlier if left == state.observation.url else (*earlier, left)
