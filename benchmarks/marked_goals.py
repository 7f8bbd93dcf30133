"""Reads the marked goals that benchmarks/goals/README.md describes."""

import re
from itertools import pairwise
from typing import NamedTuple

from parser_agent.agents.goals.questions import KINDS
from parser_agent.agents.goals.reader import words_of
from parser_agent.core.quotes import Span

_MARK = re.compile(rf"\{{(\d+) |\}}|<({'|'.join(KINDS)}) |>|\*|~")


class Letter(NamedTuple):
    text: str
    clauses: frozenset[int] = frozenset()
    kind: str = ""
    """Of the selection that it stands in."""
    is_the_noun: bool = False
    is_the_bound: bool = False


class Marked(NamedTuple):
    letters: tuple[Letter, ...]

    @classmethod
    def of(cls, line: str) -> "Marked":
        letters, now, at = list[Letter](), Letter(""), 0
        for mark in _MARK.finditer(line):
            letters += (now._replace(text=text) for text in line[at : mark.start()])
            at = mark.end()
            if mark[0][0] in "{}":
                now = now._replace(clauses=frozenset(map(int, mark[1] or "")))
            elif mark[0][0] in "<>":
                now = now._replace(kind=mark[2] or "")
            elif mark[0] == "*":
                now = now._replace(is_the_noun=not now.is_the_noun)
            else:
                now = now._replace(is_the_bound=not now.is_the_bound)
        if now != Letter("") or set("{<") & {letter.text for letter in letters}:
            raise ValueError(f"a mark is unknown or is not closed: {line}")
        return cls((*letters, *map(Letter, line[at:])))

    @property
    def goal(self) -> str:
        return "".join(letter.text for letter in self.letters)

    @property
    def numbers(self) -> list[int]:
        return sorted({number for letter in self.letters for number in letter.clauses})

    @property
    def kind(self) -> str:
        return next((letter.kind for letter in self.letters if letter.kind), "")

    def span_of(self, field: str) -> Span | None:
        """From the first letter to the last that has this field set."""
        places = [at for at, letter in enumerate(self.letters) if getattr(letter, field)]
        return (places[0], places[-1] + 1) if places else None

    def words_in(self, numbers: list[int]) -> list[Span]:
        """Those of these clauses, with the words that join two of them."""
        words = words_of(self.goal)
        owners = [frozenset().union(*(letter.clauses for letter in self.letters[start:end])) for start, end in words]
        own = [at for at, owner in enumerate(owners) if owner.intersection(numbers)]
        for before, after in pairwise(own) if len(numbers) > 1 else ():
            if not any(owners[before + 1 : after]) and owners[before] - owners[after]:
                own = [*own, *range(before + 1, after)]
        return [words[at] for at in sorted(own)]

    def only(self, numbers: list[int]) -> "Marked":
        """These clauses as the goal reader would join them."""
        letters: list[Letter] = []
        words = self.words_in(numbers)
        for (start, end), following in zip(words, [*words[1:], None], strict=True):
            letters += (one._replace(clauses=one.clauses.intersection(numbers)) for one in self.letters[start:end])
            ends_a_run = following is None or bool(self.goal[end : following[0]].strip())
            while ends_a_run and letters and letters[-1].text in " ,;:.!?—–-":
                letters.pop()
            if following:
                letters += [self.letters[end]._replace(text=" ", clauses=frozenset())] * (
                    ends_a_run or end < following[0]
                )
        first = letters[0]._replace(text=letters[0].text.upper()[0])
        return Marked((first, *letters[1:], Letter("?" if self.goal[words[-1][1] - 1] == "?" else ".")))
