"""What could be typed into each field of a page, and how well it fits there."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from parser_agent.action_space import dates
from parser_agent.action_space.goal import Goal, read_goal
from parser_agent.action_space.values import SHAPES, Value, quoted_spans, shape_of, value_after
from parser_agent.action_space.vocabulary import INTERFACE, SEARCH, alike
from parser_agent.core.observation import Element
from parser_agent.core.state import State
from parser_agent.core.words import fold, phrase, terms, words

_MOST_FIELDS = 200
_MOST_PAGE_LINES = 400
_KEYED_LINE = re.compile(r"(.{2,60}?)(?::| \|| is| =) (.{1,80})")
_TOKEN = re.compile(r"\b(?=[\w-]*\d)[\w-]{3,}\b")
_COPIES = terms("copy paste shown displayed below above")
_SHAPE_WORDS = {
    "email": terms("email mail"),
    "url": terms("url website link address"),
    "date": terms("date day birthday dob depart departure arrival due"),
    "time": terms("time start end hour"),
    "number": terms("number quantity qty amount age phone tel count price zip postcode"),
}


class Fill(NamedTuple):
    source: str
    """The value as the goal or the page gives it."""
    fit: float
    """From 0 to 1."""
    copied: bool = False
    """It comes from the page."""


def field_terms(element: Element) -> frozenset[str]:
    named = terms(f"{element.label} {element.attrs.get('placeholder', '')}")
    direction = {"from", "to"} & set(words(element.label)[:1])
    return named | direction | terms(element.hint) | terms(element.attrs.get("type", "").replace("text", ""))


def is_search(element: Element) -> bool:
    return element.role == "searchbox" or ("editable" in element.states and not SEARCH.isdisjoint(field_terms(element)))


def fills(state: State) -> dict[int, dict[str, Fill]]:
    """For each field, by its position: the texts to type. Use it through `state.derive`."""
    goal = read_goal(state.goal)
    fields = [(at, e) for at, e in enumerate(state.elements) if "editable" in e.states and e.operable][:_MOST_FIELDS]
    if not fields:
        return {}
    # A value that names a control, as in `press "Save"`, is not meant to be typed.
    labels = {
        phrase(label) for e in state.elements for label in (e.label, *e.options) if e.role != "option" and e.operable
    }
    values = [replace(v, confidence=v.confidence * 0.45) if phrase(v.text) in labels else v for v in goal.values]
    shown = state.derive(_page_values)
    table = {at: _offers(goal, element, values, shown) for at, element in fields}
    best: dict[str, float] = {}
    for offers in table.values():
        for offer in offers.values():
            best[offer.source] = max(offer.fit, best.get(offer.source, 0))
    for offers in table.values():
        top = max((offer.fit for offer in offers.values()), default=0)
        for text, offer in offers.items():
            # A value goes to the field that suits it best, and a field takes the value that suits it best.
            offers[text] = offer._replace(fit=offer.fit * (offer.fit / best[offer.source]) * (offer.fit / top) ** 0.5)
    return table


def _offers(goal: Goal, element: Element, values: list[Value], shown: list[Value]) -> dict[str, Fill]:
    label = field_terms(element)
    extra = [value_after(goal.text, terms(element.label))]
    if is_search(element):
        extra += _search_phrases(goal)
    if element.attrs.get("type") == "datetime-local":
        days, clocks = ([v for v in values if v.shape == shape] for shape in ("date", "time"))
        extra += [replace(day, text=f"{day.text} {clock.text}") for day in days for clock in clocks]
    offers: dict[str, Fill] = {}
    for value, copied in (*((v, False) for v in (*values, *extra) if v), *((v, True) for v in shown)):
        cue = _cue(value, label)
        if copied and not cue and value.confidence < 0.5:
            continue
        if is_search(element) and not copied:
            cue = max(cue, 0.3)
        for rank, text in enumerate(_spellings(value, element)):
            fit = value.confidence**0.5 * _suits(value, element, label, cue) * 0.8**rank
            if fit > (offers[text].fit if text in offers else 0):
                offers[text] = Fill(value.text, fit, copied)
    return dict(sorted(offers.items(), key=lambda item: -item[1].fit)[:8])


def _cue(value: Value, label: frozenset[str]) -> float:
    hits = [
        weight * (0.4 if term in INTERFACE else 1) * (1 if term in label else 0.7)
        for term, weight in value.cues.items()
        if term in label or not alike(term).isdisjoint(label)
    ]
    return min(1.0, 0.85 * max(hits) + 0.15 * (len(hits) - 1)) if hits else 0.0


def _suits(value: Value, element: Element, label: frozenset[str], cue: float) -> float:
    kind = element.attrs.get("type", "").lower()
    base = 0.45 * value.confidence
    if value.shape != "text" and (
        dates.field_format(element) or not _SHAPE_WORDS[value.shape].isdisjoint(label) or kind == "range"
    ):
        base = 0.6
    elif (kind in ("email", "url") and value.shape != kind) or (kind == "tel" and value.shape != "number"):
        return 0.1 + 0.3 * cue
    return base + (1 - base) * cue


def _spellings(value: Value, element: Element) -> list[str]:
    """The value as this field takes it; nothing if it takes no such value."""
    kind, text = element.attrs.get("type", "").lower(), value.text
    if layout := dates.field_format(element):
        return dates.rewrite(text, layout) or ([text] if kind in ("", "text") else [])
    if kind in ("number", "range"):
        text = re.sub(r",(?=\d{3}\b)", "", text).lstrip("$€£").replace(",", ".")
        low, high = (element.attrs.get(bound, default) for bound, default in (("min", "-inf"), ("max", "inf")))
        try:
            return (
                [text]
                if re.fullmatch(r"-?[\d.]+", text) and float(low or "-inf") <= float(text) <= float(high or "inf")
                else []
            )
        except ValueError:
            return []
    if kind == "color":
        return [text.lower()] if re.fullmatch("#[0-9a-fA-F]{6}", text) else []
    return [text]


def _search_phrases(goal: Goal) -> Iterator[Value]:
    """Runs of the goal's own words, for a search box when nothing is quoted."""
    if quoted_spans(goal.text):
        return
    run: list[str] = []
    for word in (*goal.text.split()[1:], ""):
        bare = word.strip(".,;:!?")
        if terms(bare) - INTERFACE:
            run.append(bare)
        if run and (bare != word or not terms(bare) - INTERFACE):
            yield Value(" ".join(run), 0.3 + 0.05 * min(len(run), 3))
            run = []


def _page_values(state: State) -> list[Value]:
    """Values that this page or an earlier one shows: after a key, or in the shape of a code."""
    goal, lines = read_goal(state.goal), state.observation.text.split("\n")[:_MOST_PAGE_LINES]
    copies = not _COPIES.isdisjoint(terms(goal.text))
    names = {element.label for element in state.elements}
    found = {value.text: value for value in (state.previous.derive(_page_values) if state.previous else ())}

    def offer(text: str, key: str) -> None:
        relevant = terms(key) & goal.weights.keys() - INTERFACE
        if fold(text) not in fold(goal.text) and text not in names and (relevant or copies):
            found[text] = Value(
                text, 0.6 if copies or not goal.values else 0.3, shape_of(text), dict.fromkeys(terms(key), 1.0)
            )

    for line in lines:
        if line in names or fold(line) in fold(goal.text):
            continue
        if keyed := _KEYED_LINE.fullmatch(line):
            offer(keyed[2].rstrip("."), keyed[1])
        elif copies and len(line) <= 200:
            offer(line, "")
        for token in (*_TOKEN.finditer(line), *SHAPES["email"].finditer(line)):
            offer(token[0], line[max(0, token.start() - 40) : token.start()])
    if copies:
        typed = {action.value for action in state.history}
        for element in state.elements:
            if (
                element.tag in ("input", "textarea")
                and element.value
                and element.value not in typed
                and element.attrs.get("type") != "password"
            ):
                found[element.value] = Value(element.value, 0.8)
    return list(found.values())[-40:]
