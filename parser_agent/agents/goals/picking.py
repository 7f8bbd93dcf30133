"""Which records of a list a clause means. The reader judges words, and numbers and dates are compared exactly."""

from collections.abc import Sequence
from datetime import datetime

from parser_agent.agents.goals.reader import GoalReader, Selection
from parser_agent.dom_encoder.amounts import amounts_in, period_of, readings_of
from parser_agent.dom_encoder.lists import Measure, RecordList
from parser_agent.support.words import terms

_SURE = 0.85
"""A chance between this and its complement is a doubt."""


class Unmet(Exception):
    """Why a clause cannot be met, or not surely."""


class NoSuchRecords(Unmet):
    """Nothing in the list is what the clause picks by."""


def picked(reader: GoalReader, clause: str, selection: Selection, records: RecordList, now: datetime) -> list[int]:
    """Their places. Raises Unmet where one of them is in doubt, and where there is none."""
    chances = reader.fitting(clause, records)
    places = [at for at, chance in enumerate(chances) if chance > 1 - _SURE]
    if measure := _measure(reader, clause, selection, records):
        wants_more = reader.wants_more(clause, measure)
        if 1 - _SURE < wants_more < _SURE:
            raise Unmet(f'it is not clear whether more or less of "{measure.caption}" is meant')
        places = compared(places, measure, selection, wants_more > 0.5, now)
    if doubted := [at for at in places if chances[at] < _SURE]:
        raise Unmet(f"it is not clear whether it means {_named(records, doubted)}")
    if not places:
        raise NoSuchRecords(f'no record under "{records.title}" was seen to fit')
    if selection.kind == "one" and len(places) > 1:
        raise Unmet(f"it fits several records equally, so say which: {_named(records, places)}")
    return places


def _measure(reader: GoalReader, clause: str, selection: Selection, records: RecordList) -> Measure | None:
    """Without its comparison, a clause would pick too many."""
    chances = reader.compares_by(clause, records.measures)
    best, second, *_ = [*sorted(chances, reverse=True), 0, 0]
    compares = bool(selection.bound) or selection.kind in ("one", "which")
    if not compares and best < _SURE:
        return None
    if not compares:
        raise Unmet("it compares numbers or dates, and no limit could be read from it")
    if best < 0.5:
        raise NoSuchRecords(f'it is not clear by which number or date under "{records.title}" it compares')
    if second > 0.7 * best:
        raise Unmet(f'it could compare by two of the numbers or dates under "{records.title}"')
    return records.measures[chances.index(best)]


def compared(places: Sequence[int], measure: Measure, selection: Selection, more: bool, now: datetime) -> list[int]:
    """A record with no such amount, as a key with no expiry date, is left out."""
    known = [at for at in places if at in measure.amounts]
    if 2 * len(known) < len(places):
        raise Unmet(f'most of the records have nothing to compare with "{measure.caption}"')
    is_mixed = len({measure.amounts[at].trimmings for at in known}) > 1
    if is_mixed or not measure.unread.isdisjoint(places):
        raise Unmet(f'the amounts such as "{measure.caption}" are not all in the same unit')
    if not known:
        return []
    bound = [] if measure.is_of_dates or not selection.bound else amounts_in(selection.bound)
    if any(one.trimmings - terms(measure.caption) for one in bound):
        raise Unmet(f'"{selection.bound}" cannot be compared with "{measure.caption}"')
    results = set()
    for reading in readings_of([*measure.amounts.values(), *bound], now):
        sizes = dict(zip(measure.amounts, reading, strict=False))
        if selection.kind in ("one", "which") and not selection.bound:
            extreme = (max if more else min)(sizes[at] for at in known)
            results.add(tuple(at for at in known if sizes[at] == extreme))
            continue
        limits = period_of(selection.bound, reading, now) if measure.is_of_dates else (reading[-1], reading[-1])
        if limits is None or not (measure.is_of_dates or len(bound) == 1):
            raise Unmet(f'"{selection.bound}" cannot be compared with "{measure.caption}"')
        results.add(tuple(at for at in known if _passes(sizes[at], limits, more, selection.includes_the_bound)))
    if len(results) != 1:
        raise Unmet(f'the amounts such as "{measure.caption}" can be read in no way, or in several')
    return list(results.pop())


def _passes(size: float, limits: tuple[float, float], more: bool, includes_the_bound: bool) -> bool:
    if limits[0] <= size <= limits[1]:
        return includes_the_bound
    return (size > limits[1]) == more


def _named(records: RecordList, places: Sequence[int]) -> str:
    return ", ".join(f'"{records.name_of(at) or records.records[at][0]}"' for at in places)
