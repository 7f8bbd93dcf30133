"""GoalReader: a trained model that splits a goal into clauses, and says which records of a list a clause means."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from parser_agent.agents.goals import questions
from parser_agent.agents.goals.subsets import weighed_together
from parser_agent.core.quotes import Span, is_apart, plainly_quoted, quoted_spans
from parser_agent.core.scoring import chance
from parser_agent.core.state import State
from parser_agent.dom_encoder.lists import Measure, RecordList
from parser_agent.models.stored_weights import StoredWeights
from parser_agent.models.weights_file import GOAL_READER
from parser_agent.support.words import terms

if TYPE_CHECKING:
    from parser_agent.models.judge_reading import Opinion
    from parser_agent.models.reviewer import Reviewer

_EDGES = " ,;:.!?—–-"
_JOINING_TERMS = 2
"""Words that join two clauses, such as "and after that", have fewer that carry meaning."""
_MOST_KEPT = 4096
_SURE = 0.9


class Selection(NamedTuple):
    """How a clause picks records. `kind` is one of `questions.KINDS`."""

    kind: str
    phrase: Span
    """Such as "all orders over $500"."""
    noun: str
    bound: str
    """Empty if it has none."""
    includes_the_bound: bool
    is_sure: bool = True
    """If not, the clause may only name a record."""


class GoalReader:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._read = lru_cache(_MOST_KEPT)(self._opinion)

    @cached_property
    def _model(self) -> "Reviewer":
        from parser_agent.models.reviewer import Reviewer

        GOAL_READER.about(self._file)  # for its message, if the file is no goal reader
        return Reviewer(StoredWeights.of(self._file), questions.MOST_GOAL_TOKENS)

    def clauses(self, goal: str) -> list[str]:
        """In the goal's own words, each with the verb or the record that it shares with others."""
        first = self._read(goal, questions.FIRST_CLAUSE)
        if first.done < 0 or not self._model.tokenise.fits(plainly_quoted(goal), questions.FIRST_CLAUSE):
            return [goal]
        own, rest = _marked(goal, first), _marked(goal, self._read(goal, questions.OTHER_CLAUSES))
        own, rest = _with_what_is_unmarked(goal, own, rest)
        if set(own) <= set(rest) or set(rest) <= set(own):
            return [goal]
        return [joined(goal, own), *self.clauses(joined(goal, rest))]

    def selection(self, clause: str) -> Selection | None:
        logits = self._model.choose(plainly_quoted(clause), questions.KIND)
        if (picks := sum(map(chance, logits))) < 0.5:
            return None
        found, bound = self._read(clause, questions.PHRASE), self._read(clause, questions.BOUND)
        phrase = _whole_words(clause, found.values[0][:2])
        noun = " ".join(clause[slice(*word)] for word in _marked(clause, found) if not is_apart(word, [phrase]))
        limit = clause[slice(*_whole_words(clause, bound.values[0][:2]))]
        has_a_bound = sum(share for *_, share in bound.values) > 0.5
        kind = questions.KINDS[logits.index(max(logits))]
        is_sure = picks >= _SURE or has_a_bound
        return Selection(kind, phrase, noun.strip(_EDGES), limit if has_a_bound else "", bound.done > 0, is_sure)

    def is_its_list(self, clause: str, state: State, records: RecordList) -> float:
        return chance(self._read(clause, questions.about_a_list(state, records)).done)

    def fitting(self, clause: str, records: RecordList) -> list[float]:
        """For each record, the chance that it meets the clause's conditions in words."""
        rows = (questions.about_a_record(records, at) for at in range(len(records.records)))
        means_all = chance(self._read(clause, questions.about_all_records(records)).done)
        return weighed_together(clause, records, [self._read(clause, row).done for row in rows], means_all)

    def compares_by(self, clause: str, measures: Sequence[Measure]) -> list[float]:
        """A chance for each."""
        chances: list[float] = []
        while rest := measures[len(chances) :]:
            room = self._model.tokenise.options_that_fit(list(map(questions.caption_of, rest)))
            chances += map(chance, self._model.choose(plainly_quoted(clause), questions.among_measures(rest[:room])))
        return chances

    def wants_more(self, clause: str, measure: Measure) -> float:
        """The chance that it means the higher or later ones."""
        return chance(self._read(clause, questions.about_a_direction(measure)).done)

    def _opinion(self, goal: str, question: str) -> "Opinion":
        return self._model(plainly_quoted(goal), question)


def words_of(goal: str) -> list[Span]:
    """A quotation is one word."""
    closed = list(goal)
    for start, end in quoted_spans(goal):
        closed[start:end] = "x" * (end - start)
    return [word.span() for word in re.finditer(r"[^\s—]+|—", "".join(closed))]


def joined(goal: str, words: Sequence[Span]) -> str:
    """These words as a sentence. A run of them loses the comma that it ended with."""
    runs: list[Span] = []
    for start, end in words:
        if runs and not goal[runs[-1][1] : start].strip():
            start = runs.pop()[0]
        runs.append((start, end))
    text = " ".join(goal[start:end].rstrip(_EDGES) for start, end in runs)
    return text[:1].upper() + text[1:] + ("?" if goal[words[-1][1] - 1] == "?" else ".")


def _marked(goal: str, opinion: "Opinion") -> list[Span]:
    found = []
    for word in words_of(goal):
        tokens = [(goal[start:end], share) for start, end, share in opinion.met if not is_apart((start, end), [word])]
        # A comma after a clause's last word is no part of it.
        chances = [share for text, share in tokens if text.strip(_EDGES)] or [share for _, share in tokens]
        if chances and fmean(chances) > 0.5:
            found.append(word)
    return found


def _with_what_is_unmarked(goal: str, own: list[Span], rest: list[Span]) -> tuple[list[Span], list[Span]]:
    """Only joining words and an opening remark may go. Anything else may be a detail of the clause before it."""
    first, later, is_of_the_first = set(own), set(rest), True
    for is_marked, run in groupby(words_of(goal), lambda word: word in own or word in rest):
        words = list(run)
        text = goal[words[0][0] : words[-1][1]]
        has_a_value = bool(quoted_spans(text)) or (any(map(str.isdecimal, text)) and len(words) > _JOINING_TERMS)
        if is_marked:
            is_of_the_first = words[-1] in own
        elif has_a_value or (words[0][0] > 0 and len(terms(text)) >= _JOINING_TERMS):
            (first if is_of_the_first else later).update(words)
    return sorted(first), sorted(later)


def _whole_words(goal: str, span: Span) -> Span:
    touched = [word for word in words_of(goal) if not is_apart(word, [span])] or [span]
    start = touched[0][0]
    return start, start + len(goal[start : touched[-1][1]].rstrip(_EDGES))


@cache
def reader_at(file: Path) -> GoalReader:
    return GoalReader(file)
