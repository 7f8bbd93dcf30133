"""Pairs of a goal and a transcript from imagined applications: right paths, parts of them, and near misses."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import NamedTuple

from parser_agent.agents.effects.training.acting import SEARCH, Intent, Step, perform
from parser_agent.agents.effects.training.framing import afterthought, opening
from parser_agent.agents.effects.training.imagined import SLOT, Control
from parser_agent.agents.effects.training.strays import (
    borrowed,
    filtered,
    hollow,
    jumped,
    miscut,
    namesake,
    rowless,
    with_detours,
)
from parser_agent.core.site_map import Move
from parser_agent.dom_encoder.transcript import ANSWER_QUESTION, CHANGE_QUESTION, spelled_out, told
from parser_agent.support.words import terms

Span = tuple[int, int]
Application = Sequence[Control]
_JOINS = (" and ", " and ", ", and ", ", then ", " and also ", ". Also ")
_PLAINLY = 0.6
"""How often a goal takes its control's first wording, the page's own. With fewer, the judge lets any word pass."""
_LEAVE = ("Cancel", "Close", "× [ modal close ]", "Back", "No", "Discard")


class Pair(NamedTuple):
    """A label that is None is not learnt from."""

    goal: str
    transcript: str
    done: bool | None = None
    on_track: bool | None = None
    met: Sequence[Span] | None = None
    """The spans of the goal that the path has met."""
    value: Span | None = None
    """For a field's question: what to type, or (0, 0) for nothing."""
    options: Sequence[tuple[float, bool | None]] = ()
    """For each option of a choice: the ranker's logit, which is to be corrected, and whether it is right."""
    met_weight: float = 1.0
    """What all the tokens of `met` count together, where any other label counts 1."""


@dataclass(frozen=True)
class _Clause:
    intent: Intent
    span: Span
    slots: dict[str, Span]


class Pairs:
    def __init__(self, applications: Sequence[Application], rng: random.Random) -> None:
        self._applications, self._rng = applications, rng
        controls = [control for application in applications for control in application]
        self._lists = [control.screen.rows for control in controls if control.kind == "visit" and control.screen.rows]
        self._row_actions = [one for one in controls if one.has_row and one.kind != "question"]
        self._labels = sorted({label for control in controls for label in control.screen.way})
        self._texts = [
            value for control in controls for slot in sorted(control.typed) for value in control.values[slot]
        ]

    def __iter__(self) -> Iterator[Pair]:
        while True:
            yield from self._of_one_goal(self._rng.choice(self._applications))

    def _of_one_goal(self, application: Application) -> Iterator[Pair]:
        rng, site = self._rng, self._rng.getrandbits(32)
        first = rng.choices(application, [3 if control.kind == "form" else 1 for control in application])[0]
        # Other lists' rows, so that rows are matched by their words and not remembered.
        rows = rng.choice(self._lists) if first.kind != "question" and rng.random() < 0.3 else first.screen.rows
        goal, clauses = self._goal(application, first, dict(rows))
        right = _path_for([clause.intent for clause in clauses], site)

        def pair(path: Sequence[Step], untried: bool = False) -> Pair:
            return _labelled(goal, clauses, right, with_detours(path, self._labels, rng), untried, site)

        yield pair(right)
        first_edit = next((at for at, step in enumerate(right, 1) if step.edits), len(right))
        for end in sorted({rng.randint(1, len(right)), first_edit}):
            yield pair(right[:end], untried=True)
        if rng.random() < 0.45:
            yield pair(right[: rng.choice((len(right) - 1, rng.randrange(len(right))))])
        for untried in (False, False, False, True, True):
            miss = self._stray if rng.random() < 0.5 else self._near_miss
            wrong = miss(application, clauses, right, list(rows), goal, site)
            parted = next(
                (at for at, step in enumerate(wrong) if step.key not in {s.key for s in right}), len(wrong) - 1
            )
            ends = (
                (parted + 1, parted + 1, rng.randint(parted + 1, len(wrong)))
                if untried
                else (len(wrong),) * 5 + (parted + 1,)
            )
            yield pair(wrong[: rng.choice(ends)], untried)
        if rng.random() < (0.6 if first.kind == "question" else 0.08):
            yield Pair(goal, ANSWER_QUESTION, False, first.kind == "question")
        changes = first.kind not in ("visit", "question")
        if rng.random() < (0.2 if changes else 0.6):
            yield Pair(goal, CHANGE_QUESTION, False, changes)

    def _goal(
        self, application: Application, first: Control, rows: dict[str, Sequence[str]]
    ) -> tuple[str, list[_Clause]]:
        rng, row = self._rng, self._rng.choice(list(rows)) if first.has_row else ""
        names = list(rows.get(row, ()))
        if row and sum(other.split(" | ")[0] == row.split(" | ")[0] for other in rows) == 1:
            title, noun = row.split(" | ")[0], spelled_out(first.screen.items).removesuffix("s")
            names += rng.sample(
                (title, f"the {title}", f'"{title}"', f"the {title} {noun}", f"the {noun} '{title}'"), 2
            )
        goal, clause, is_named_first = self._first_clause(first, row, names)
        clauses, others = (
            [clause],
            [c for c in application if c is not first and c.kind not in ("visit", "question", "form")],
        )
        if first.kind in ("button", "switch") and len(rows) > 1 and row and not is_named_first and rng.random() < 0.14:
            goal, clauses = self._for_two_rows(goal, clause, rows)
        elif first.kind not in ("visit", "question") and rng.random() < 0.3:
            second = rng.choice([c for c in others if c.screen is first.screen or rng.random() < 0.1] or others)
            same = second.has_row and second.screen is first.screen and bool(row) and rng.random() < 0.6
            own = rows if second.screen is first.screen else second.screen.rows
            if not same:
                row = rng.choice(list(own)) if second.has_row else ""
            goal, clause = self._clause(goal + rng.choice(_JOINS), second, row, ["it"] if same else own.get(row, ()))
            clauses.append(clause)
        if first.kind != "question":
            goal += afterthought(self._texts, rng)
            clauses[-1] = replace(clauses[-1], span=(clauses[-1].span[0], len(goal)))
        end = "?" if first.kind == "question" else rng.choice((".", ".", ".", ""))
        return goal[0].upper() + goal[1:] + end, clauses

    def _first_clause(self, control: Control, row: str, names: Sequence[str]) -> tuple[str, _Clause, bool]:
        """With its opening, and whether that names the row."""
        name = self._rng.choice(names) if names else ""
        before, is_named = opening(control.screen, name, self._texts, self._rng)
        if control.kind in ("question", "visit"):
            before, is_named = "", False
        goal, clause = self._clause(before, control, row, ["it"] if is_named else names)
        if is_named:
            slots = clause.slots | {"row": (before.index(name), before.index(name) + len(name))}
            clause = _Clause(replace(clause.intent, sought=_shared_words(name, row)), clause.span, slots)
        return goal, replace(clause, span=(0, clause.span[1])), is_named

    def _for_two_rows(self, goal: str, clause: _Clause, rows: dict[str, Sequence[str]]) -> tuple[str, list[_Clause]]:
        row = self._rng.choice([other for other in rows if other != clause.intent.row])
        name, end = self._rng.choice((*rows[row], row.split(" | ")[0])), clause.slots["row"][1]
        span = end + len(" and "), end + len(" and ") + len(name)
        second = _Clause(replace(clause.intent, row=row, sought=""), span, {"row": span})
        return f"{goal[:end]} and {name}{goal[end:]}", [replace(clause, span=(clause.span[0], end)), second]

    def _clause(self, goal: str, control: Control, row: str, names: Sequence[str]) -> tuple[str, _Clause]:
        rng, start, slots = self._rng, len(goal), {}
        template, implied = rng.choice(control.goals)
        if rng.random() < _PLAINLY:
            template, implied = next(one for one in control.goals if control.kind != "switch" or one[1] == implied)
        if control.kind == "form" and not control.has_row and rng.random() < 0.4:
            template = _field_by_field(control, rng)
        values = {"value": implied} if implied else {}
        template = template[0].lower() + template[1:] if _runs_on(goal) and template[1:2].islower() else template
        for at, piece in enumerate(SLOT.split(template)):
            if at % 2 == 0:
                goal += piece
                continue
            quote = rng.choice(("", "", "'", '"')) if piece in control.typed else rng.choice(("",) * 9 + ("'",))
            if piece == "row":
                quote, text = "", rng.choice(names)
            elif quote and piece in control.typed and piece not in values and rng.random() < 0.45:
                text = values[piece] = rng.choice(self._texts)
            else:
                value = values.setdefault(piece, rng.choice(list(control.values[piece])))
                text = rng.choice(control.values[piece].get(value, [value]))
            slots[piece] = len(goal) + len(quote), len(goal) + len(quote) + len(text)
            goal += f"{quote}{text}{quote}"
        if control.kind in ("choice", "field") and not values:
            return self._clause(goal[:start], control, row, names)
        sought = _shared_words(goal[slice(*slots["row"])], row) if "row" in slots else ""
        return goal, _Clause(
            Intent(control, row, values, sought, rng.sample(self._texts, 8)), (start, len(goal)), slots
        )

    def _some_intent(self, control: Control, like: Intent, rows: Sequence[str]) -> Intent:
        """As near to `like` as that control allows."""
        rng, shared = self._rng, control.screen is like.control.screen
        if not control.has_row:
            row = ""
        elif shared and like.row:
            row = like.row
        else:
            row = rng.choice(rows if shared and rows else list(control.screen.rows))
        values = {
            slot: rng.choice(list(known))
            for slot, known in control.values.items()
            if slot == "value" or rng.random() < 0.6
        }
        wanted = list(like.values.values())
        for slot in values:
            fits = [value for value in wanted if slot in control.typed or value in control.values[slot]]
            values[slot] = rng.choice(fits) if fits and rng.random() < 0.8 else values[slot]
        return Intent(control, row, values, clutter=like.clutter)

    def _other_control(self, application: Application, like: Intent, goal: str) -> Control:
        def nearness(control: Control) -> float:
            if control is like.control:
                return 0
            words = terms(f"{control.label} {control.details.get('note', '')} {control.details.get('key', '')}")
            weight = 1 + 4 * len(words & terms(goal))
            if control.screen is like.control.screen:
                weight *= 4
            if control.kind == like.control.kind:
                weight *= 3
            return weight

        return self._rng.choices(application, [nearness(control) for control in application])[0]

    def _mistaken(self, application: Application, intent: Intent, rows: Sequence[str], goal: str) -> Intent:
        rng, control, values = self._rng, intent.control, dict(intent.values)
        slip = rng.choice(["control", *(["row"] if intent.row else []), *(["value"] * len(values))[:3]])
        if slip == "row":
            others = [row for row in (rows if intent.row in rows else control.screen.rows) if row != intent.row]
            return replace(
                intent, row=rng.choices(others, [1 + 3 * len(terms(row) & terms(goal)) for row in others])[0]
            )
        if slip == "control":
            return self._some_intent(self._other_control(application, intent, goal), intent, rows)
        slot = rng.choice(list(values))
        if (
            control.kind == "form"
            and (typed := sorted(control.typed - {slot}))
            and slot in control.typed
            and rng.random() < 0.5
        ):
            other, moved = rng.choice(typed), values.pop(slot)
            if other in values:
                values[slot] = values[other]
            elif rng.random() < 0.3:
                values[slot] = moved
            values[other] = moved
        elif control.kind == "form" and rng.random() < 0.6:
            del values[slot]
        elif slot in control.typed and rng.random() < 0.4:
            values[slot] = miscut(values[slot], goal, rng)
        elif slot in control.typed and rng.random() < 0.6:
            words = goal.rstrip(".").replace('"', "").split()
            start = rng.randrange(len(words))
            values[slot] = " ".join(words[start : start + rng.randint(1, 4)]).strip("',")
        else:
            values[slot] = rng.choice([value for value in control.values[slot] if value != values[slot]] or [""])
        return replace(intent, values=values)

    def _near_miss(
        self,
        application: Application,
        clauses: list[_Clause],
        right: list[Step],
        rows: Sequence[str],
        goal: str,
        site: int,
    ) -> list[Step]:
        rng, intents, slip = self._rng, [clause.intent for clause in clauses], self._rng.random()
        at = rng.randrange(len(intents))
        if slip < 0.06:
            words = goal[slice(*rng.choice([*clauses[at].slots.values(), clauses[at].span]))]
            search = Step(Move("type", rng.choice(SEARCH), "", words), ("search", words), "form not sent")
            return [search, Step(Move("enter"), ("searched", words))]
        if slip < 0.14 and len(right) > 1 and right[-2].ending:
            return [*right[:-1], Step(Move("", rng.choice(_LEAVE)), ("leave",), edits=True)]
        if slip < 0.35 and len(intents) > 1:
            return _path_for([intents[at]], site)
        wrong = self._mistaken(application, intents[at], rows, goal)
        if slip > 0.86 and intents[0].control.kind != "question":
            intents.insert(rng.choice((0, len(intents), len(intents))), wrong)
        else:
            intents[at] = wrong
        return _path_for(intents, site)

    def _stray(
        self,
        application: Application,
        clauses: list[_Clause],
        right: list[Step],
        rows: Sequence[str],
        goal: str,
        site: int,
    ) -> list[Step]:
        rng, clause, slip = self._rng, self._rng.choice(clauses), self._rng.random()
        intent, words = clause.intent, goal[slice(*rng.choice([*clause.slots.values()] or [clause.span]))]
        if slip < 0.08:
            return filtered(right, intent.control.screen.items, intent.values.get("value", intent.control.label), rng)
        if slip < 0.16 and (path := hollow(right)):
            return path
        if intent.row and intent.control.kind != "question":
            if slip > 0.92:
                return perform(rowless(intent, rng.choice(self._row_actions)), site)
            if slip > 0.78 and (twin := namesake(intent, goal, self._row_actions, rng)):
                return perform(twin, site)
            if slip > 0.5 and (control := borrowed(intent.control, self._row_actions, rng)):
                path = perform(self._some_intent(control, intent, rows), site)
                if rng.random() < 0.3:
                    return hollow(path) or path
                return path
        fields = [control for control in application if control.typed and control is not intent.control]
        if rng.random() < 0.4 and fields:
            other = self._some_intent(control := rng.choice(fields), intent, rows)
            other = replace(other, values={rng.choice(sorted(control.typed)): words})
        else:
            other = self._some_intent(self._other_control(application, intent, goal), intent, rows)
        return jumped(right, perform(other, site), rng)


def _runs_on(goal: str) -> bool:
    return bool(goal) and not goal.endswith(". ")


def _field_by_field(form: Control, rng: random.Random) -> str:
    """A goal that names each field beside its value."""
    noun = spelled_out(form.screen.items).removesuffix("s")
    opening = f"{rng.choice(('Add a', 'Create a', 'Create a new', 'Make a new'))} {noun}" if noun else form.label
    manner = rng.choice(("the {} <{}>", "the {} <{}>", "{} <{}>", "a {} of <{}>", "{} set to <{}>", "the {} is <{}>"))
    slots = rng.sample(list(form.values), rng.randint(1, min(4, len(form.values))))
    *first, last = (manner.format(slot.lower(), slot) for slot in slots)
    join = rng.choice((": ", ", ", " — ")) if " is " in manner else rng.choice((" with ", " with ", ": ", ", with "))
    return f"{opening}{join}{', '.join(first)}{rng.choice((' and ', ', and ', ', ')) if first else ''}{last}"


def _shared_words(name: str, row: str) -> str:
    """The longest run of the name's words that the row shows."""
    own, shown = name.replace('"', "").split(), row.lower().split()
    match = SequenceMatcher(None, [word.lower() for word in own], shown).find_longest_match()
    found = " ".join(own[match.a : match.a + match.size])
    return found if terms(found) and found in name else ""


def _path_for(intents: Sequence[Intent], site: int) -> list[Step]:
    """The steps to a screen or a row that is open already are not repeated."""
    path: list[Step] = []
    before: list[Step] = []
    for intent in intents:
        steps, shared = perform(intent, site), 0
        while (
            shared < min(len(before), len(steps) - 1)
            and steps[shared].key == before[shared].key
            and not steps[shared].edits
        ):
            shared += 1
        path, before = path + steps[shared:], steps
    return path


def _labelled(
    goal: str, clauses: list[_Clause], right: list[Step], path: Sequence[Step], untried: bool, site: int
) -> Pair:
    wanted, taken = {step.key for step in right}, {step.key for step in path}
    is_clean = all(step.key in wanted for step in path if step.edits)
    moves, ending = [step.move for step in path], path[-1].ending if path else ""
    if untried:
        last = moves[-1]
        is_certain = bool(last.results) and last.results[0].startswith("now ") and "[" not in last.label
        moves[-1] = last._replace(results=last.results[:1] if is_certain else ())
        ending = "next"
    finished = {step.key for step in (path[:-1] if untried else path)}
    met: list[Span] = []
    complete = []
    for clause in clauses:
        intent = clause.intent
        complete.append(perform(intent, site)[-1].key in finished)
        if complete[-1]:
            met.append(clause.span)
        for slot, span in clause.slots.items():
            at_row = slot == "row" and any(intent.row in key[1:3] for key in taken)
            if at_row or (intent.control, intent.row, slot, intent.values.get(slot)) in taken:
                met.append(span)
    has_left = clauses[0].intent.control.kind == "visit" and bool(path) and path[-1].key != right[-1].key
    done = all(complete) and is_clean and not has_left
    on_track = is_clean and (not path or path[-1].key in wanted) and not (untried and path[-1].key in finished)
    # Which way a switch with no role will go is not known until it is pressed.
    is_blind = untried and "toggle switch ]" in moves[-1].label and path[-1].key[:2] in {key[:2] for key in wanted}
    return Pair(goal, told(moves, ending), done and not untried, None if is_blind and not on_track else on_track, met)
