"""Trains the goal reader, and measures it on what was left out. benchmarks/goals/README.md has the steps."""

import argparse
import json
import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from marked_goals import Letter, Marked

from parser_agent.agents.effects.training.fit import fit
from parser_agent.agents.effects.training.pairs import Pair
from parser_agent.agents.effects.training.reviewer_network import ReviewerNetwork
from parser_agent.agents.effects.training.tours import SUFFIX, Tour, load_tour
from parser_agent.agents.goals import questions
from parser_agent.agents.goals.picking import Unmet, compared, picked
from parser_agent.agents.goals.reader import GoalReader, Selection
from parser_agent.core.quotes import plainly_quoted
from parser_agent.core.state import State
from parser_agent.dom_encoder.lists import RecordList, lists_of
from parser_agent.dom_encoder.summary import summary_moves
from parser_agent.dom_encoder.summary_text import writes
from parser_agent.models.stored_weights import StoredWeights
from parser_agent.models.weights_file import GOAL_READER, REVIEWER
from parser_agent.support.words import terms

GOALS = Path(__file__).with_name("goals")
LEFT_OUT = ("asana", "elation-prescriptions", "greenhouse", "iw37", "linear-account-settings", "shopify_admin", "slack")
_JOINS = (" and ", ", and ", ", then ", ". Then ", ". Also ", "; ", ". ", ", ", " and then ", ". After that, ")
_TAGS_WEIGH = 8
_RATE = 1e-4


class Picking(NamedTuple):
    """A goal over a real list."""

    marked: Marked
    state: State
    records: RecordList
    fitting: list[int]
    measure: int | None
    wants_more: bool
    includes_the_bound: bool
    others: list[tuple[State, RecordList]]
    """The application's lists that lack some of those records."""


def pickings_of(tour: Tour) -> Iterator[Picking]:
    lists = list({one: (end, one) for _, end in tour.shown for one in end.derive(lists_of)}.values())
    for demonstration, end in (one for one in tour.shown if one.demonstration.answer):
        records = end.derive(lists_of)[int(demonstration.answer or 0) - 1]
        for line in demonstration.goals:
            goal, rows, measure = map(str.strip, line.split("||"))
            fitting = list(range(len(records.records))) if rows == "all" else [int(one) - 1 for one in rows.split(",")]
            names = terms(" ".join(map(records.name_of, fitting)))
            others = [one for one in lists if not names <= terms(str(one[1].records))]
            place = None if measure == "-" else ord(measure[0]) - ord("A")
            yield Picking(Marked.of(goal), end, records, fitting, place, "+" in measure, "=" in measure, others)


def clause_pairs(marked: Marked, rng: random.Random) -> Iterator[Pair]:
    goal, (first, *rest) = marked.goal, marked.numbers or [0]
    if not rest:
        yield Pair(goal, questions.FIRST_CLAUSE, done=False)
        yield from selection_pairs(marked)
        return
    yield Pair(goal, questions.FIRST_CLAUSE, done=True, met=marked.words_in([first]), met_weight=_TAGS_WEIGH)
    yield Pair(goal, questions.OTHER_CLAUSES, met=marked.words_in(rest), met_weight=_TAGS_WEIGH)
    for part in (marked.only([first]), marked.only(rest)):
        if (
            len(part.numbers) > 1
            or part.kind
            or any(len(one.clauses) > 1 for one in marked.letters)
            or rng.random() < 0.3
        ):
            yield from clause_pairs(part, rng)


def selection_pairs(marked: Marked, includes_the_bound: bool | None = None) -> Iterator[Pair]:
    yield Pair(marked.goal, questions.KIND, options=[(0.0, kind == marked.kind) for kind in questions.KINDS])
    if marked.kind in ("", "other"):
        return
    noun, bound = marked.span_of("is_the_noun"), marked.span_of("is_the_bound")
    yield Pair(marked.goal, questions.PHRASE, met=[noun] if noun else [], value=marked.span_of("kind"), met_weight=4)
    if bound or any(map(str.isdecimal, marked.goal)) or zlib.crc32(marked.goal.encode()) % 5 == 0:
        yield Pair(marked.goal, questions.BOUND, done=includes_the_bound if bound else None, value=bound or (0, 0))


def picking_pairs(one: Picking, rng: random.Random) -> Iterator[Pair]:
    goal, records = one.marked.goal, one.records
    if one.marked.span_of("is_the_bound") or rng.random() < 0.4:
        yield from selection_pairs(one.marked, one.includes_the_bound)
    if rng.random() < 0.45:
        yield Pair(goal, questions.about_a_list(one.state, records), done=True)
    if one.others and rng.random() < 0.7:
        nearness = [1 + len(terms(goal) & terms(str(other))) ** 2 for _, other in one.others]
        yield Pair(goal, questions.about_a_list(*rng.choices(one.others, nearness)[0]), done=False)
    unfit = [at for at in range(len(records.records)) if at not in one.fitting]
    yield Pair(goal, questions.about_all_records(records), done=not unfit)
    for places, fits, most in ((one.fitting, True, 2 if unfit else 1), (unfit, False, 2)):
        for at in rng.sample(places, min(most, len(places))):
            yield Pair(goal, questions.about_a_record(records, at), done=fits)
    measures = records.measures[:10]
    if measures and (one.measure is not None or rng.random() < 0.3):
        # A real list has its measure among few, and the reader must also refuse those that lack it.
        places = [
            at for at in rng.sample(range(len(measures)), len(measures)) if at != one.measure or rng.random() < 0.9
        ]
        if places:
            choice = questions.among_measures([measures[at] for at in places])
            yield Pair(goal, choice, options=[(0.0, at == one.measure) for at in places])
    if one.measure is not None:
        yield Pair(goal, questions.about_a_direction(records.measures[one.measure]), done=one.wants_more)


def plain_goals(tours: Sequence[Tour]) -> list[list[str]]:
    """For each application, the goals that are surely of one clause: one write, with one entry or a new record."""
    found = []
    for tour in tours:
        found.append(goals := list[str]())
        for demonstration, end in tour.shown:
            moves = summary_moves(end)
            entries = sum(bool(move.value) or str(move.results).startswith("('now") for move in moves)
            is_one = sum(map(writes, moves)) == 1 and (entries < 2 or "'added" in str(moves[-1].results))
            if demonstration.kind == "visit" or (demonstration.kind == "change" and is_one):
                goals += (goal for goal in demonstration.goals if not set(goal) & set("{}<>*~"))
    return found


def in_a_row(goals: Sequence[str], rng: random.Random) -> Marked:
    letters: list[Letter] = []
    for number, goal in enumerate(goals, 1):
        if letters:
            letters += map(Letter, join := rng.choice(_JOINS))
            goal = goal if join == ". " else goal[0].lower() + goal[1:]
        letters += (Letter(text, frozenset({number})) for text in goal.rstrip(".!"))
    return Marked((*letters, Letter(".")))


def all_pairs(marked: Sequence[Marked], pickings: Sequence[Picking], plain: list[list[str]], seed: int) -> list[Pair]:
    rng, pairs = random.Random(seed), list[Pair]()
    pairs += (pair for one in marked for pair in clause_pairs(one, rng))
    pairs += (pair for one in pickings for pair in picking_pairs(one, rng))
    pairs += (
        Pair(one.marked.goal, questions.FIRST_CLAUSE, done=False) for one in rng.sample(pickings, len(pickings) // 8)
    )
    for goals in plain:
        for goal in rng.sample(goals, min(20, len(goals))):
            pairs += clause_pairs(Marked.of(goal), rng)
        single = [goal for goal in goals if not set(goal[:-1]) & set(".;:?—")]
        for _ in range(5 if len(single) > 3 else 0):
            pairs += clause_pairs(in_a_row(rng.sample(single, rng.choice((2, 2, 3))), rng), rng)
    return [pair._replace(goal=plainly_quoted(pair.goal)) for pair in pairs]


def measured(reader: GoalReader, marked: Sequence[Marked], pickings: Sequence[Picking], plain: Sequence[str]) -> object:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for one in marked:
        wanted = [one.only([number]).goal for number in one.numbers] if len(one.numbers) > 1 else [one.goal]
        is_right = list(map(terms, reader.clauses(one.goal))) == list(map(terms, wanted))
        counts["several clauses" if wanted[1:] else "one clause"]["right" if is_right else "wrong"] += 1
    for goal in plain:
        is_plain = reader.clauses(goal) == [goal] and reader.selection(goal) is None
        counts["plain goals"]["left alone" if is_plain else "taken apart"] += 1
    for picking in pickings:
        counts["picked records"][_outcome(reader, picking)] += 1
        chances = [reader.is_its_list(picking.marked.goal, *one) for one in picking.others[:12]]
        own = reader.is_its_list(picking.marked.goal, picking.state, picking.records)
        counts["its list"]["first" if own > max(chances, default=0) else "not first"] += 1
    return counts


def _outcome(reader: GoalReader, one: Picking) -> str:
    goal, now, wanted = one.marked.goal, datetime.now(), one.fitting
    try:
        if one.measure is not None:
            bound = goal[slice(*one.marked.span_of("is_the_bound") or (0, 0))]
            labelled = Selection(one.marked.kind, (0, 0), "", bound, one.includes_the_bound)
            wanted = compared(wanted, one.records.measures[one.measure], labelled, one.wants_more, now)
        selection = reader.selection(goal)
        if selection is None or selection.kind == "other":
            return "declined"
        return "right" if picked(reader, goal, selection, one.records, now) == wanted else "wrong"
    except Unmet:
        return "declined"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lists", type=Path, required=True, help="a folder with the tours of goals/lists")
    parser.add_argument("--demonstrations", type=Path, required=True, help="a folder with the tours of demonstrations")
    parser.add_argument("--reader", type=Path, required=True, help="is trained, unless it is there already")
    parser.add_argument("--draws", type=int, default=2)
    flags = parser.parse_args()
    lines = [line for file in sorted(GOALS.glob("*.txt")) for line in file.read_text(encoding="utf-8").splitlines()[1:]]
    marked = [[Marked.of(one) for one in lines if (zlib.crc32(one.encode()) % 10 == 0) == side] for side in (0, 1)]
    pickings, plain = (
        [
            [load_tour(one) for one in sorted(folder.glob(f"*{SUFFIX}")) if (one.stem in LEFT_OUT) == side]
            for side in (0, 1)
        ]
        for folder in (flags.lists, flags.demonstrations)
    )
    taught, left_out = ([one for tour in tours for one in pickings_of(tour)] for tours in pickings)
    goals, other_goals = map(plain_goals, plain)
    if not flags.reader.exists():
        pairs = [pair for seed in range(flags.draws) for pair in all_pairs(marked[0], taught, goals, seed)]
        network = ReviewerNetwork(StoredWeights.of(REVIEWER.shipped).within("reviewer."), questions.MOST_GOAL_TOKENS)
        fit(network, pairs, _RATE, 0, lambda seen, loss: seen % 1600 or print(seen, len(pairs), loss, flush=True))  # type: ignore[arg-type]
        about = {"trained_on": f"marked goals, and lists of {len(pickings[0])} applications", "pairs": len(pairs)}
        GOAL_READER.save(network.trained_weights(), about, flags.reader)
    some = [goal for own in other_goals for goal in own[::4]]
    print(json.dumps(measured(GoalReader(flags.reader), marked[1], left_out, some), indent=1))


if __name__ == "__main__":
    main()
