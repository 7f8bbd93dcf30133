"""Values and records from a page's text. It reads labels, tables and repeated cards, and never guesses."""

import re
from collections.abc import Iterator, Sequence

from parser_agent.agents.heuristic.answers import answers
from parser_agent.agents.heuristic.rules import rules_of
from parser_agent.core.observation import Observation
from parser_agent.core.state import State, changed
from parser_agent.flows.model import StepFailed
from parser_agent.support.words import terms

Record = dict[str, str]
_RULES = rules_of()
_KEYED = re.compile(r"([^:|]{1,60}?)(?::\s*\||:\s|\s\|\s)\s*([^|]+)")
_MONEY = re.compile(r"[$€£¥]\s?\d+(?:[.,]\d+)*|\d+(?:[.,]\d+)*\s?[$€£¥]")
_NAMES, _PRICES, _LINKS = terms("name title product item heading"), terms("price cost"), terms("link url address")
_LEAST_ANSWER, _LEAD = 0.45, 0.05


def read_value(state: State) -> str:
    """What the state's goal describes."""
    page, wanted = state.observation, terms(state.goal)
    if wanted in (terms("title"), terms("page title")) and not any(_covers(key, wanted) for key, _ in _pairs(page)):
        return page.title
    around = terms(" ".join((page.title, *page.headings)))
    scores: dict[str, float] = {}
    for key, value in _pairs(page):
        # Words that the key lacks may stand in the page's headings: "the temperature in Oslo".
        if (named := _shared(wanted, terms(key))) and wanted - named <= around:
            score = len(named) / len(wanted) + 0.5 * len(named) / len(terms(key))
            scores[value] = max(score, scores.get(value, 0))
    if not scores:
        asked = changed(state, goal=f"What is {state.goal}?")
        shown = _shared(wanted, terms(f"{page.title} {page.text}")) == wanted
        scores = {text: score for text, score in answers(asked, _RULES).items() if score >= _LEAST_ANSWER and shown}
    ranked = sorted(scores, key=lambda value: -scores[value])
    if not ranked:
        raise StepFailed(f'the page does not show "{state.goal}"')
    if len(ranked) > 1 and scores[ranked[0]] - scores[ranked[1]] < _LEAD:
        raise StepFailed(f'"{state.goal}" may be {ranked[0][:60]!r} or {ranked[1][:60]!r}: say which')
    return ranked[0]


def _shared(wanted: frozenset[str], held: frozenset[str]) -> frozenset[str]:
    return frozenset(term for term in wanted if term in held or _RULES.synonyms(term) & held)


def _covers(key: str, wanted: frozenset[str]) -> bool:
    return bool(wanted) and _shared(wanted, terms(key)) == wanted


def _keyed(lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        if found := _KEYED.fullmatch(line):
            yield found[1], found[2].strip()
        elif following and len(line.split()) <= 3 and " | " not in following and not _KEYED.fullmatch(following):
            yield line.rstrip(":"), following


def _tables(lines: Sequence[str]) -> Iterator[list[list[str]]]:
    rows: list[list[str]] = []
    for cells in (line.split(" | ") for line in (*lines, "")):
        if rows and len(cells) != len(rows[0]):
            yield from [rows] if len(rows) > 1 and len(rows[0]) > 1 else ()
            rows = []
        rows.append(cells)


def _pairs(page: Observation) -> Iterator[tuple[str, str]]:
    lines, controls = page.text.split("\n"), {element.name for element in page.elements}
    yield from ((key, value) for key, value in _keyed(lines) if key not in controls and key != page.title)
    yield from ((element.label, element.value) for element in page.elements if element.label and element.value)
    for head, *rows in _tables(lines):
        for row in rows:
            yield from ((f"{row[0]} {column}", cell) for column, cell in zip(head[1:], row[1:], strict=True))


def extract_records(page: Observation, fields: Sequence[str]) -> list[Record]:
    """From the table that has these columns, or else from the cards that each have them all."""
    lines = page.text.split("\n")
    if records := _from_table(page, lines, fields) or _from_cards(page, lines, fields):
        return records
    raise StepFailed(f"the page has no table or cards with {', '.join(fields)}")


def _from_table(page: Observation, lines: Sequence[str], fields: Sequence[str]) -> list[Record]:
    for at, head in enumerate(line.split(" | ") for line in lines):
        columns = [_column(head, field) for field in fields]
        if len(head) > 1 and None not in columns and len(set(columns)) == len(fields):
            rows = _rows(page, lines[at + 1 :], len(head))
            return [{field: row[column or 0] for field, column in zip(fields, columns, strict=True)} for row in rows]
    return []


def _column(head: Sequence[str], field: str) -> int | None:
    fitting = [at for at, name in enumerate(head) if _covers(name, terms(field))]
    return min(fitting, key=lambda at: len(terms(head[at]) ^ terms(field)), default=None)


def _rows(page: Observation, lines: Sequence[str], width: int) -> list[list[str]]:
    """A control in a cell breaks its row into several lines, which are joined again."""
    controls, rows, row = {element.name for element in page.elements}, list[list[str]](), list[str]()
    for at, line in enumerate(lines):
        cells = line.split(" | ")
        if line in page.headings or (
            len(cells) == 1 and not row and line not in controls and not controls & set(lines[at + 1 : at + 2])
        ):
            break
        if len(row) + len(cells) > width or (len(cells) < width and not row and not controls & set(lines[at : at + 2])):
            raise StepFailed(f"a row of the table does not fit its {width} columns: {line[:80]!r}")
        if len(row := row + cells) == width:
            rows, row = [*rows, row], []
    return rows


def _from_cards(page: Observation, lines: Sequence[str], fields: Sequence[str]) -> list[Record]:
    # A card begins at a heading, or else where its first field's label comes again.
    for beginnings in (
        set(page.headings),
        {line for line in lines if _covers(line.partition(":")[0], terms(fields[0]))},
    ):
        starts = [at for at, line in enumerate(lines) if line in beginnings]
        cards = (lines[start:end] for start, end in zip(starts, [*starts[1:], len(lines)], strict=False))
        found = ({field: _field(page, card, field) for field in fields} for card in cards)
        if records := [record for record in found if all(record.values())]:
            return records
    return []


def _field(page: Observation, card: Sequence[str], field: str) -> str:
    wanted = terms(field)
    if value := next((value for key, value in _keyed(card) if _covers(key, wanted)), ""):
        return value
    if wanted <= _LINKS:
        return next((e.attrs["href"] for e in page.elements if e.name == card[0] and "href" in e.attrs), "")
    if wanted & _PRICES:
        return next((found[0] for line in card if (found := _MONEY.search(line))), "")
    return card[0] if wanted <= _NAMES else ""
