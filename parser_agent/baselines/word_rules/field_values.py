"""What could be typed into each field of a page, and how well it fits there."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from parser_agent.action_space import dates
from parser_agent.baselines.word_rules.goal import Goal, read_goal
from parser_agent.baselines.word_rules.goal_values import Value, value_after
from parser_agent.baselines.word_rules.page_values import page_values
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.action import PLACEHOLDER, as_plain_text, secret_in
from parser_agent.core.observation import Element
from parser_agent.core.quotes import quoted_spans
from parser_agent.core.state import State
from parser_agent.support.words import phrase, terms, words

_MOST_FIELDS = 200
_MOST_OFFERS = 12
_TAKEN = 0.5
"""A field is taken once a value fits it this well."""


class FieldValue(NamedTuple):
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


def is_search(element: Element, rules: Rules) -> bool:
    one_line = "editable" in element.states and (element.tag, element.role) != ("textarea", "textbox")
    return element.role == "searchbox" or (one_line and not rules.words.search.isdisjoint(field_terms(element)))


def field_values(state: State, rules: Rules) -> dict[int, dict[str, FieldValue]]:
    """For each field, by its position: the texts to type. Use it through `state.derive`."""
    goal, w, levels = read_goal(state.goal, rules), rules.weights.fields, rules.weights.values
    fields = [(at, e) for at, e in enumerate(state.elements) if takes_a_value(e)][:_MOST_FIELDS]
    if not fields:
        return {}
    # A value that names a control, as in `press "Save"`, is not meant to be typed.
    labels = {
        phrase(label) for e in state.elements for label in (e.label, *e.options) if e.role != "option" and e.operable
    }
    values = [
        replace(v, confidence=v.confidence * w.names_a_control) if phrase(v.text) in labels else v for v in goal.values
    ]
    # Nor is a name that a field already holds: it says which record is meant.
    typed = {action.value for action in state.history}
    held = {element.value for _, element in fields} - typed
    values = [value for value in values if value.confidence >= levels.sure or value.text not in held]
    # A loose phrase that runs on into the label of a field is more than one value.
    roots = frozenset().union(*(terms(label_of(element)) for _, element in fields))
    values = [value for value in values if value.confidence >= levels.loose or not _runs_into(value, roots)]
    shown = state.derive(page_values, rules)
    table = {at: _offers(state, element, values, shown, rules) for at, element in fields}
    _confine_secrets(state, table, rules)
    best: dict[str, float] = {}
    for offers in table.values():
        for offer in offers.values():
            best[offer.source] = max(offer.fit, best.get(offer.source, 0))
    matched = _matched(table)
    everywhere = not rules.words.every.isdisjoint(goal.weights)
    for at, offers in table.items():
        repeats = everywhere or not rules.words.repeats.isdisjoint(field_terms(state.elements[at]))
        top = max((offer.fit for offer in offers.values()), default=0)
        for text, offer in offers.items():
            # A value goes to the field that suits it best, and a field takes the value that suits it best.
            if (at, text) not in matched:
                rivalled = 1.0 if repeats else offer.fit / best[offer.source]
                offers[text] = offer._replace(fit=offer.fit * rivalled * (offer.fit / top) ** 0.5)
    return table


def _confine_secrets(state: State, table: dict[int, dict[str, FieldValue]], rules: Rules) -> None:
    """A secret is offered to one field at most: the one that the goal names beside it, or else a password field."""
    w = rules.weights.fields
    for offers in table.values():
        for text in [text for text in offers if "{{" in text and PLACEHOLDER.search(text)]:
            if (offer := offers.pop(text)).copied:
                offers[as_plain_text(text)] = offer
    for value in (value for value in read_goal(state.goal, rules).values if secret_in(value.text)):
        cues = Value(
            "", 1, cues={**value.cues, **dict.fromkeys(terms(value.text.replace("_", " ")), w.secret_name_cue)}
        )
        claims = []
        for at in table:
            if is_search(field := state.elements[at], rules):
                continue
            claim = _cue(cues, field_terms(field), rules)
            if field.is_password:
                claim += w.secret_in_password
            claims.append((claim, -at))
        claim, place = max(claims, default=(0, 0))
        is_password = any(state.elements[at].is_password for at in table)
        needed = w.secret_in_password if is_password else w.secret_elsewhere
        is_a_password = not rules.words.password_field.isdisjoint(cues.cues)
        asks_for_one = is_password or not rules.words.password_field.isdisjoint(field_terms(state.elements[-place]))
        if claims and claim >= needed and (asks_for_one or not is_a_password):
            table[-place] = {value.text: FieldValue(value.text, 1.0)}
        # A password field may be on the next page, so one that the goal has another value for does not get it.
        elif spare := [one for one in claims if all(offer.fit < _TAKEN for offer in table[-one[1]].values())]:
            table[-max(spare)[1]][value.text] = FieldValue(value.text, _TAKEN)


def _matched(table: dict[int, dict[str, FieldValue]]) -> set[tuple[int, str]]:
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


def _offers(
    state: State, element: Element, values: list[Value], shown: list[Value], rules: Rules
) -> dict[str, FieldValue]:
    goal, label = read_goal(state.goal, rules), field_terms(element)
    w, levels = rules.weights.fields, rules.weights.values
    extra = [value_after(goal.text, terms(label_of(element)), rules)]
    if is_search(element, rules):
        extra += _search_phrases(goal)
    if element.attrs.get("type") == "datetime-local":
        days, clocks = ([v for v in values if v.shape == shape] for shape in ("date", "time"))
        extra += [replace(day, text=f"{day.text} {clock.text}") for day in days for clock in clocks]
    offers: dict[str, FieldValue] = {}
    for value, copied in (*((v, False) for v in (*values, *extra) if v), *((v, True) for v in shown)):
        cue = _cue(value, label, rules)
        if copied and not cue and value.confidence < levels.loose:
            continue
        if is_search(element, rules) and value.is_new:
            continue
        if is_search(element, rules) and not copied:
            cue = max(cue, w.search_cue)
        for rank, text in enumerate(_spellings(value, element)):
            fit = value.confidence**0.5 * _suits(value, element, label, cue, rules) * w.other_spelling**rank
            # With no word of the goal for it, a field that is filled already, or a password, is better left alone.
            if not cue and element.is_password:
                fit *= w.uncued_password
            elif not cue and element.value and label and value.shape == "text":
                fit *= w.uncued_filled
            if fit > (offers[text].fit if text in offers else 0):
                offers[text] = FieldValue(value.text, fit, copied)
    return dict(sorted(offers.items(), key=lambda item: -item[1].fit)[:_MOST_OFFERS])


def _cue(value: Value, label: frozenset[str], rules: Rules) -> float:
    w = rules.weights.fields
    hits = [
        weight * (w.interface_cue if term in rules.words.interface else 1) * (1 if term in label else w.synonym_cue)
        for term, weight in value.cues.items()
        if term in label
        or not rules.synonyms(term).isdisjoint(label)
        or any(_share_a_root(term, other) for other in label)
    ]
    return min(1.0, w.best_cue * max(hits) + w.further_cue * (len(hits) - 1)) if hits else 0.0


def _runs_into(value: Value, labels: frozenset[str]) -> bool:
    return any(_share_a_root(term, label) for term in terms(value.text.partition(" ")[2]) for label in labels)


def _share_a_root(first: str, second: str) -> bool:
    return min(len(first), len(second)) >= 5 and (first.startswith(second) or second.startswith(first))


def _suits(value: Value, element: Element, label: frozenset[str], cue: float, rules: Rules) -> float:
    kind, w = element.attrs.get("type", "").lower(), rules.weights.fields
    base = w.base * value.confidence
    if value.shape != "text" and (
        dates.field_format(element)
        or not getattr(rules.words, f"{value.shape}_field").isdisjoint(label)
        or element.role in ("slider", "spinbutton")
    ):
        base = w.base_shaped
    elif (kind in ("email", "url") and value.shape != kind) or (kind == "tel" and value.shape != "number"):
        return w.wrong_shape + w.wrong_shape_cue * cue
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


def _search_phrases(goal: Goal) -> Iterator[Value]:
    """Runs of the goal's own words, for a search box when it quotes nothing to look for."""
    if any(value.confidence == 1 and not value.is_new for value in goal.values):
        return
    run: list[str] = []
    text, w = goal.text, goal.rules.weights.values
    unsearched = goal.rules.words.interface | goal.rules.words.changes
    for start, end in reversed(quoted_spans(text)):
        text = f"{text[: start - 1]} , {text[end + 1 :]}"
    for word in (*text.split()[1:], ""):
        bare = word.strip(".,;:!?")
        if terms(bare) - unsearched:
            run.append(bare)
        if run and (bare != word or not terms(bare) - unsearched):
            yield Value(" ".join(run), w.search_phrase + w.search_phrase_word * min(len(run), 3))
            run = []
