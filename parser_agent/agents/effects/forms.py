"""Filling a form as one macro-action, and going on when the form is refused."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from statistics import fmean

from parser_agent.action_space.dropdowns import choosing, opens_a_list
from parser_agent.agents.effects.reviewing_judge import ReviewingJudge
from parser_agent.core.action import EDITS, Action
from parser_agent.core.quotes import quoted_spans
from parser_agent.core.search import Candidate
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changes_data, saves_its_changes
from parser_agent.dom_encoder.moves import controls_of, wordings_of
from parser_agent.support.words import phrase, terms

_LEAST_OPTION = 0.5


def fillings(
    state: State, chances: Mapping[Action, float], least: float, options: Mapping[Action, str]
) -> Iterator[Candidate[tuple[Action, ...]]]:
    """One for each form in which several edits have the `least` chance. It has the mean of their chances.

    `options` gives what to choose after each click that opens a dropdown. Those come last, since they may not be there.
    """
    page = state.observation
    forms: defaultdict[str, list[Action]] = defaultdict(list)
    for action in sorted(chances, key=lambda one: -chances[one]):
        element = page.element(action.target)
        if element is None or chances[action] < least or not (action.kind in EDITS or action in options):
            continue
        # A switch outside any form saves at once.
        if action.kind == "check" and not element.form:
            continue
        form = _form_around(state, action) if action in options else element.form
        is_chosen = action in options and any(options.get(one, one.value) == options[action] for one in forms[form])
        if not is_chosen and not any(_clash(state, action, taken) for taken in forms[form]):
            forms[form].append(action)
    for edits in forms.values():
        steps: list[Action] = []
        for action in sorted(edits, key=lambda one: (one in options, page.find(one.target) or 0)):
            steps += (action, choosing(options[action])) if action in options else (action,)
        if len(steps) > 1:
            yield Candidate(tuple(steps), fmean(chances[one] for one in edits))


def completion(state: State, chances: Mapping[Action, float], least: float) -> Candidate[tuple[Action, ...]] | None:
    """The likeliest step in a form, after each quotation that nothing has used yet has gone to its likeliest blank.

    A goal quotes a text so that it is entered, however unsure the prior is of its field.
    """
    page, goal = state.observation, state.goal
    controls = {one: found for one in chances if chances[one] and (found := page.element(one.target)) and found.form}
    steps = [one for one in controls if one.kind in EDITS or "submit" in controls[one].states]
    likeliest = max(steps, key=lambda one: chances[one], default=None)
    if likeliest is None or chances[likeliest] < least:
        return None
    texts = (page.text, likeliest.value, *(one.value for one in state.history), *(one.value for one in page.elements))
    used, edits = phrase(" ".join(filter(None, texts))), [likeliest]
    blanks = [one for one in steps if controls[one].form == controls[likeliest].form and _fills_a_blank(state, one)]
    for quotation in (goal[start:end] for start, end in quoted_spans(goal)):
        free = [one for one in blanks if one.value == quotation and not any(_clash(state, one, to) for to in edits)]
        if free and phrase(quotation) not in used:
            edits.insert(-1, max(free, key=lambda one: chances[one]))
    return Candidate(tuple(edits), fmean(chances[one] for one in edits)) if len(edits) > 1 else None


def _fills_a_blank(state: State, action: Action) -> bool:
    """A field that the last step has enabled holds only a suggestion."""
    field = state.observation.element(action.target)
    was = state.previous.observation.element(action.target) if state.previous else None
    return field is not None and action.kind == "type" and (not field.value or bool(was and "disabled" in was.states))


def options_for(
    judge: ReviewingJudge, state: State, chances: Mapping[Action, float], least: float
) -> dict[Action, str]:
    """For each likely click on a dropdown: the goal's value for it, unless it shows that already."""
    page, found = state.observation, {}
    for action, chance in chances.items():
        at = page.find(action.target) if action.kind == "click" and chance >= least else None
        if at is None or page.elements[at].tag == "select" or not opens_a_list(page.elements[at]):
            continue
        label, row = state.derive(wordings_of)[at]
        # Its own label is most often its value, and its row begins with its name.
        (values,) = judge.values_for(state.goal, [(row.partition(" | ")[0] or label, label)])
        if values and values[0][1] >= _LEAST_OPTION and phrase(values[0][0]) not in phrase(label):
            found[action] = values[0][0]
    return found


def _form_around(state: State, action: Action) -> str:
    """Only a form's own controls say which form they are in."""
    at = state.observation.find(action.target) or 0
    fields = [place for place, one in enumerate(state.elements) if one.operable and "editable" in one.states]
    return state.elements[min(fields, key=lambda place: abs(place - at), default=at)].form


def _clash(state: State, one: Action, other: Action) -> bool:
    """A field takes one value, and a span of the goal goes to one field, unless both are for a password."""
    fields = [state.observation.element(action.target) for action in (one, other)]
    # Nothing says which radio buttons make one group.
    if one.target == other.target or all(field and field.role == "radio" for field in fields):
        return True
    if one.kind != "type" or other.kind != "type" or all(field and field.is_password for field in fields):
        return False
    shorter, longer = sorted((one.value or "", other.value or ""), key=len)
    return phrase(shorter) in phrase(longer) and state.goal.count(shorter) < 2


def was_refused(state: State) -> bool:
    """The last step brought at most a message, as when a form is sent with a field missing."""
    before, effect, page = state.previous, state.effect, state.observation
    if before is None or effect is None or effect.address or changes_data(state) or not saves_its_changes(page):
        return False
    was, now = ({control.target for control in one.derive(controls_of)} for one in (before, state))
    gained = filter(None, map(page.element, now - was))
    is_as_it_was = was <= now and all(change.after.endswith("invalid") for change in effect.controls)
    return is_as_it_was and not any(element.role != "generic" and terms(element.name) for element in gained)


def after_a_refusal(state: State, chances: Mapping[Action, float]) -> dict[Action, float]:
    """The refused step's chance goes to the controls that the page complains of, by its words or by marking them."""
    page, before, effect = state.observation, state.previous, state.effect
    complaint = terms(" ".join((*effect.said, *effect.appeared))) if effect else frozenset()
    blame = dict.fromkeys(chances, 0.0)
    for action, chance in chances.items():
        element = page.element(action.target)
        if element and before and before.observation.element(action.target) and action != state.action:
            named = len(complaint & terms(element.label)) + ("invalid" in element.states)
            blame[action] = named**2 * chance
    total = sum(blame.values())
    # With no complaint, the step may be one that is meant to be repeated, such as a counter's.
    if not total or state.action is None or state.action not in chances:
        return dict(chances)
    shared = {one: min(1, chances[one] + chances[state.action] * blame[one] / total) for one in chances}
    return shared | {state.action: 0.0}
