"""Values and records from a page. It reads labels, tables and repeated cards, and never guesses."""

import re
from collections.abc import Iterator, Sequence

from parser_agent.action_space.records import near_ones
from parser_agent.core.observation import Observation
from parser_agent.core.state import State
from parser_agent.flows.model import StepFailed
from parser_agent.flows.tables import Table
from parser_agent.support.english import Synonyms
from parser_agent.support.words import fold, phrase, terms

Record = dict[str, str]
_synonyms = Synonyms()
_KEYED = re.compile(r"([^:|]{1,60}?)(?::\s*\||:\s|\s\|\s)\s*([^|]+)")
_MONEY = re.compile(r"[$€£¥]\s?\d+(?:[.,]\d+)*|\d+(?:[.,]\d+)*\s?[$€£¥]")
_NAMES = terms("name title product item heading")
_PRICES = terms("price cost")
_LINKS = terms("link url address")
_CLAUSES = re.compile(r" \| |: | (?:is|are|was|were) ")
_LEAD = 0.05
"""A value whose score leads by less is in doubt."""
_LONGEST_HEADER = 12
_LONGEST_VALUE = 200


def read_value(state: State, tables: Sequence[Table] = (), names: Sequence[str] = ()) -> str:
    """What the state's goal describes. `names` are those of its words that name a record, and must do so wholly."""
    page, wanted = state.observation, terms(state.goal)
    if wanted in (terms("title"), terms("page title")) and not any(
        _covers(key, wanted) for key, _ in _pairs(page, tables)
    ):
        return page.title
    around = terms(" ".join((page.title, *page.headings)))
    scores: dict[str, float] = {}
    near: list[str] = []
    for key, value in _pairs(page, tables):
        if any(phrase(name) in phrase(key) for name in names) and terms(key) - _shared(terms(key), wanted):
            near.append(key)
            continue
        # Words that the key lacks may stand in the page's headings: "the temperature in Oslo".
        if (named := _shared(wanted, terms(key))) and wanted - named <= around:
            score = len(named) / len(wanted) + 0.5 * len(named) / len(terms(key))
            scores[value] = max(score, scores.get(value, 0))
    if near and not scores:
        raise StepFailed(f'the page does not show "{state.goal}"{near_ones(names[0], near)}')
    if not scores:
        scores = _in_sentences(page, wanted)
    ranked = sorted(scores, key=lambda value: -scores[value])
    if not ranked:
        raise StepFailed(f'the page does not show "{state.goal}"')
    if len(ranked) > 1 and scores[ranked[0]] - scores[ranked[1]] < _LEAD:
        raise StepFailed(f'"{state.goal}" may be {ranked[0][:60]!r} or {ranked[1][:60]!r}: say which')
    return ranked[0]


def _in_sentences(page: Observation, wanted: frozenset[str]) -> dict[str, float]:
    """The parts of lines whose other parts have all the words, with the page's headings. An amount is a part too."""
    around, scores = terms(" ".join((page.title, *page.headings))), dict[str, float]()
    for line in (*page.text.split("\n"), *page.notices):
        amounts = _MONEY.findall(line) if _shared(wanted, _PRICES | terms("total")) else []
        for text in amounts or [part.rstrip(".") for part in _CLAUSES.split(line)]:
            named = _shared(wanted, terms(line.replace(text, " ")))
            is_a_value = 0 < len(text) <= _LONGEST_VALUE and not (terms(text) and terms(text) <= wanted)
            if is_a_value and named and wanted - named <= around:
                scores[text] = max(len(named) / len(wanted), scores.get(text, 0))
    return scores


def _shared(wanted: frozenset[str], held: frozenset[str]) -> frozenset[str]:
    return frozenset(term for term in wanted if term in held or _synonyms(term) & held)


def _covers(key: str, wanted: frozenset[str]) -> bool:
    return bool(wanted) and _shared(wanted, terms(key)) == wanted


def _keyed(lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if found := _KEYED.fullmatch(line):
            yield found[1], found[2].strip()
        elif following and len(line.split()) <= 3 and " | " not in following and not _KEYED.fullmatch(following):
            yield line.rstrip(":"), following


def _pairs(page: Observation, tables: Sequence[Table]) -> Iterator[tuple[str, str]]:
    lines, controls = page.text.split("\n"), {element.name for element in page.elements}
    yield from ((key, value) for key, value in _keyed(lines) if key not in controls and key != page.title)
    yield from ((element.label, element.value) for element in page.elements if element.label and element.value)
    for table in tables:
        for row in table.rows:
            yield from (
                (f"{row[0]} {name}", cell) for name, cell in zip(table.columns[1:], row[1:], strict=True) if cell
            )


def table_with(tables: Sequence[Table], fields: Sequence[str], title: str) -> Table | None:
    """The one whose columns fit the fields best, among those whose title has the words of `title`."""
    fits = {
        at: sum(min(misfits.values()) for misfits in found)
        for at, table in enumerate(tables)
        if not title or phrase(title) in phrase(table.title)
        if all(found := [_columns(table, field) for field in fields])
        if len({column for misfits in found for column in misfits}) >= len(fields)
    }
    best = [tables[at] for at, misfit in fits.items() if misfit == min(fits.values())]
    best = [table for table in best if table.rows] or best[:1]
    if len(best) > 1:
        named = " and ".join(repr(table.title[:40]) for table in best[:3])
        raise StepFailed(f"{len(best)} tables have these columns, titled {named}: say which with `from`")
    return best[0] if best else None


def records_of(table: Table, fields: Sequence[str]) -> list[Record]:
    places = {}
    for field in fields:
        misfits = _columns(table, field)
        places[field], *others = (column for column, misfit in misfits.items() if misfit == min(misfits.values()))
        if other := next((at for at in others if any(row[at] != row[places[field]] for row in table.rows)), None):
            raise StepFailed(
                f'"{field}" may be the column {table.columns[places[field]]!r} or {table.columns[other]!r}: say which'
            )
    return [{field: row[column] for field, column in places.items()} for row in table.rows]


def _columns(table: Table, field: str) -> dict[int, int]:
    """Those that it may mean, each with the number of words in which they differ."""
    return {
        at: 0 if fold(name) == fold(field) else 1 + len(terms(name) ^ terms(field))
        for at, name in enumerate(table.columns)
        if fold(name) == fold(field) or (_covers(name, terms(field)) and len(name.split()) <= _LONGEST_HEADER)
    }


def records_of_cards(page: Observation, fields: Sequence[str]) -> list[Record]:
    """A card that has some of the fields, beyond a name, gets an empty text for the others."""
    lines = page.text.split("\n")
    telling = [field for field in fields if not terms(field) <= _NAMES | _LINKS]
    # A card begins at a heading, or else where its first field's label comes again.
    for beginnings in (
        set(page.headings),
        {line for line in lines if _covers(line.partition(":")[0], terms(fields[0]))},
    ):
        starts = [at for at, line in enumerate(lines) if line in beginnings]
        cards = (lines[start:end] for start, end in zip(starts, [*starts[1:], len(lines)], strict=False))
        found = [{field: _field(page, card, field) for field in fields} for card in cards]
        if any(all(record.values()) for record in found):
            return [record for record in found if all(record.values()) or any(record[field] for field in telling)]
    raise StepFailed(f"the page has no table or cards with {', '.join(fields)}")


def _field(page: Observation, card: Sequence[str], field: str) -> str:
    wanted = terms(field)
    if value := next((value for key, value in _keyed(card) if _covers(key, wanted)), ""):
        return value
    if wanted <= _LINKS:
        return next((e.attrs["href"] for e in page.elements if e.name == card[0] and "href" in e.attrs), "")
    if wanted & _PRICES:
        return next((found[0] for line in card if (found := _MONEY.search(line))), "")
    return card[0] if wanted <= _NAMES else ""
