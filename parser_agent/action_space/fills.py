"""What could be typed into each field of a page, and how well it fits there."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from parser_agent.action_space import dates
from parser_agent.action_space.goal import Goal, read_goal
from parser_agent.action_space.looks import named_colours
from parser_agent.action_space.page_values import page_values
from parser_agent.action_space.values import Value, quoted_spans, value_after
from parser_agent.action_space.vocabulary import CHANGES, EVERY, INTERFACE, REPEATS, SEARCH, alike
from parser_agent.core.observation import Element
from parser_agent.core.secrets import PLACEHOLDER, secret_in
from parser_agent.core.state import State
from parser_agent.core.words import phrase, terms, words

_MOST_FIELDS = 200
_RANGE = re.compile(r"(?:between|from) (\d+) ?(?:-|and|to) ?(\d+)")
_MOST_IN_RANGE = 12
_PASSWORD = terms("password passphrase")
_COLOUR = terms("color colour")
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


def label_of(element: Element) -> str:
    """A whole sentence that happens to stand near a field is not its name."""
    return "" if not element.name and len(element.label.split()) > 4 else element.label


def field_terms(element: Element) -> frozenset[str]:
    named = terms(f"{label_of(element)} {element.attrs.get('placeholder', '')}")
    direction = {"from", "to"} & set(words(label_of(element))[:1])
    return named | direction | terms(element.hint) | terms(element.attrs.get("type", "").replace("text", ""))


def takes_a_value(element: Element) -> bool:
    return element.operable and ("editable" in element.states or element.role == "slider")


def is_search(element: Element) -> bool:
    return element.role == "searchbox" or ("editable" in element.states and not SEARCH.isdisjoint(field_terms(element)))


def fills(state: State) -> dict[int, dict[str, Fill]]:
    """For each field, by its position: the texts to type. Use it through `state.derive`."""
    goal = read_goal(state.goal)
    fields = [(at, e) for at, e in enumerate(state.elements) if takes_a_value(e)][:_MOST_FIELDS]
    if not fields:
        return {}
    # A value that names a control, as in `press "Save"`, is not meant to be typed.
    labels = {
        phrase(label) for e in state.elements for label in (e.label, *e.options) if e.role != "option" and e.operable
    }
    values = [replace(v, confidence=v.confidence * 0.45) if phrase(v.text) in labels else v for v in goal.values]
    # Nor is a name that a field already holds: it says which record is meant.
    typed = {action.value for action in state.history}
    held = {element.value for _, element in fields} - typed
    values = [value for value in values if value.confidence >= 0.7 or value.text not in held]
    # A loose phrase that runs on into the label of a field is more than one value.
    roots = frozenset().union(*(terms(label_of(element)) for _, element in fields))
    values = [value for value in values if value.confidence >= 0.5 or not _runs_into(value, roots)]
    shown = state.derive(page_values)
    table = {at: _offers(state, element, values, shown) for at, element in fields}
    _confine_secrets(state, table)
    best: dict[str, float] = {}
    for offers in table.values():
        for offer in offers.values():
            best[offer.source] = max(offer.fit, best.get(offer.source, 0))
    matched = _matched(table)
    everywhere = not EVERY.isdisjoint(goal.weights)
    for at, offers in table.items():
        repeats = everywhere or not REPEATS.isdisjoint(field_terms(state.elements[at]))
        top = max((offer.fit for offer in offers.values()), default=0)
        for text, offer in offers.items():
            # A value goes to the field that suits it best, and a field takes the value that suits it best.
            if (at, text) not in matched:
                rivalled = 1.0 if repeats else offer.fit / best[offer.source]
                offers[text] = offer._replace(fit=offer.fit * rivalled * (offer.fit / top) ** 0.5)
    return table


def _confine_secrets(state: State, table: dict[int, dict[str, Fill]]) -> None:
    """A secret is offered to one field at most: the one that the goal names beside it, or else a password field."""
    for offers in table.values():
        for text in [text for text in offers if "{{" in text and PLACEHOLDER.search(text)]:
            del offers[text]
    for value in (value for value in read_goal(state.goal).values if secret_in(value.text)):
        cues = Value("", 1, cues={**value.cues, **dict.fromkeys(terms(value.text.replace("_", " ")), 0.6)})
        claims = [
            (_cue(cues, field_terms(field)) + 0.5 * (field.attrs.get("type") == "password"), -at)
            for at in table
            if not is_search(field := state.elements[at])
        ]
        claim, place = max(claims, default=(0, 0))
        is_password = any(state.elements[at].attrs.get("type") == "password" for at in table)
        # A password field may be on the next page, and this one only asks who it is.
        if claim >= (0.5 if is_password else 0.8) and (is_password or _PASSWORD.isdisjoint(cues.cues)):
            table[-place] = {value.text: Fill(value.text, 1.0)}


def _matched(table: dict[int, dict[str, Fill]]) -> set[tuple[int, str]]:
    """Fields paired with texts, the best fits first. A field whose favourite is taken gets what is left."""
    pairs: dict[int, str] = {}
    used: set[str] = set()
    offers = [(offer, at, text) for at, own in table.items() for text, offer in own.items()]
    for offer, at, text in sorted(offers, key=lambda row: -row[0].fit):
        if at not in pairs and used.isdisjoint(words(offer.source)):
            pairs[at] = text
            used.update(words(offer.source))
    # Where fields are left over, nothing says which of them a leftover value belongs in.
    return set(pairs.items()) if len(pairs) == len(table) else set()


def _offers(state: State, element: Element, values: list[Value], shown: list[Value]) -> dict[str, Fill]:
    goal, label = read_goal(state.goal), field_terms(element)
    extra = [value_after(goal.text, terms(label_of(element)))]
    if is_search(element):
        extra += _search_phrases(goal)
    if element.attrs.get("type") == "datetime-local":
        days, clocks = ([v for v in values if v.shape == shape] for shape in ("date", "time"))
        extra += [replace(day, text=f"{day.text} {clock.text}") for day in days for clock in clocks]
    if element.role == "spinbutton" and (span := _RANGE.search(goal.text)):
        extra += [Value(str(n), 0.7, "number") for n in range(int(span[1]), int(span[2]) + 1)[:_MOST_IN_RANGE]]
    if any(word in term for term in label for word in _COLOUR):
        extra += _colours(state, element)
    offers: dict[str, Fill] = {}
    for value, copied in (*((v, False) for v in (*values, *extra) if v), *((v, True) for v in shown)):
        cue = _cue(value, label)
        if copied and not cue and value.confidence < 0.5:
            continue
        if is_search(element) and value.is_new:
            continue
        if is_search(element) and not copied:
            cue = max(cue, 0.3)
        for rank, text in enumerate(_spellings(value, element)):
            fit = value.confidence**0.5 * _suits(value, element, label, cue) * 0.8**rank
            # With no word of the goal for it, a field that is filled already, or a password, is better left alone.
            if not cue and element.attrs.get("type") == "password":
                fit *= 0.2
            elif not cue and element.value and label and value.shape == "text":
                fit *= 0.4
            if fit > (offers[text].fit if text in offers else 0):
                offers[text] = Fill(value.text, fit, copied)
    return dict(sorted(offers.items(), key=lambda item: -item[1].fit)[:_MOST_IN_RANGE])


def _cue(value: Value, label: frozenset[str]) -> float:
    hits = [
        weight * (0.4 if term in INTERFACE else 1) * (1 if term in label else 0.7)
        for term, weight in value.cues.items()
        if term in label or not alike(term).isdisjoint(label) or any(_share_a_root(term, other) for other in label)
    ]
    return min(1.0, 0.85 * max(hits) + 0.15 * (len(hits) - 1)) if hits else 0.0


def _runs_into(value: Value, labels: frozenset[str]) -> bool:
    return any(_share_a_root(term, label) for term in terms(value.text.partition(" ")[2]) for label in labels)


def _share_a_root(first: str, second: str) -> bool:
    return min(len(first), len(second)) >= 5 and (first.startswith(second) or second.startswith(first))


def _suits(value: Value, element: Element, label: frozenset[str], cue: float) -> float:
    kind = element.attrs.get("type", "").lower()
    base = 0.45 * value.confidence
    if value.shape != "text" and (
        dates.field_format(element)
        or not _SHAPE_WORDS[value.shape].isdisjoint(label)
        or element.role in ("slider", "spinbutton")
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
    if kind in ("number", "range") or element.role == "slider":
        text = re.sub(r",(?=\d{3}\b)", "", text).lstrip("$€£").replace(",", ".")
        low, high = (element.attrs.get(bound, element.attrs.get(f"aria-value{bound}")) for bound in ("min", "max"))
        try:
            return (
                [text]
                if re.fullmatch(r"-?\d+(?:\.\d+)?", text)
                and float(low or "-inf") <= float(text) <= float(high or "inf")
                else []
            )
        except ValueError:
            return []
    if kind == "color":
        return [text.lower()] if re.fullmatch("#[0-9a-fA-F]{6}", text) else []
    return [text]


def _colours(state: State, element: Element) -> Iterator[Value]:
    """A colour that the goal names, or else that a swatch shows, for a field that holds one as hex digits."""
    if re.fullmatch("#?[0-9a-fA-F]{6}", element.value):
        swatches = [other.attrs["colour"] for other in state.elements if "colour" in other.attrs]
        for code in named_colours(state.goal).values() or swatches[:3]:
            yield Value(code if element.value[0] == "#" else code[1:].upper(), 1.0, cues=dict.fromkeys(_COLOUR, 1.0))


def _search_phrases(goal: Goal) -> Iterator[Value]:
    """Runs of the goal's own words, for a search box when it quotes nothing to look for."""
    if any(value.confidence == 1 and not value.is_new for value in goal.values):
        return
    run: list[str] = []
    text = goal.text
    for start, end in reversed(quoted_spans(text)):
        text = f"{text[: start - 1]} , {text[end + 1 :]}"
    for word in (*text.split()[1:], ""):
        bare = word.strip(".,;:!?")
        if terms(bare) - INTERFACE - CHANGES:
            run.append(bare)
        if run and (bare != word or not terms(bare) - INTERFACE - CHANGES):
            yield Value(" ".join(run), 0.3 + 0.05 * min(len(run), 3))
            run = []
