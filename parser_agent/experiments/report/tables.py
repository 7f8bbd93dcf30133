"""A report's tables, and their forms in Markdown, CSV and LaTeX. A user's text stays text in each."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from parser_agent.experiments.statistics import Estimate, shown
from parser_agent.support.files import as_inert_cell
from parser_agent.support.words import printable

_LATEX = {char: f"\\{char}" for char in "&%$#_{}"} | {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",
    "*": "{*}",
}


class Link(NamedTuple):
    text: str
    href: str
    note: str
    won: bool | None


class Figure(NamedTuple):
    """A rate or a difference, with its interval."""

    estimate: Estimate | None
    sign: str = ""
    is_bold: bool = False
    instead: str = ""
    """Why there is no estimate."""

    def __str__(self) -> str:
        return self.instead or shown(self.estimate, self.sign)


Cell = str | Figure | list[Link]


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    file: str = ""
    """The name under which it is saved as CSV and LaTeX, if it is."""

    def markdown(self) -> str:
        def cell(content: Cell) -> str:
            if isinstance(content, Figure):
                return f"**{content}**" if content.is_bold else str(content)
            if isinstance(content, str):
                return re.sub(r"[\\|<>\[\]`*&]", r"\\\g<0>", printable(content))
            return " ".join(f"[{cell(link.text)}]({link.href})" if link.href else cell(link.text) for link in content)

        lines = [self.header, ["---"] * len(self.header), *self.rows]
        body = "".join(f"| {' | '.join(map(cell, line))} |\n" for line in lines)
        return "\n\n".join(filter(None, (f"## {cell(self.title)}", cell(self.note), body)))

    def csv(self) -> str:
        """A figure is three columns of numbers. Text that a spreadsheet would take for a formula gets a quote."""

        def cells(content: Cell) -> list[object]:
            if not isinstance(content, Figure):
                return [as_inert_cell(printable(str(content)))]
            found = content.estimate
            numbers = (found.mean, *(found.interval or (None, None))) if found else (None,) * 3
            return ["" if number is None else round(100 * number, 2) for number in numbers]

        names = [
            part
            for name, first in zip(self.header, self.rows[0], strict=True)
            for part in ([name, f"{name}, low", f"{name}, high"] if isinstance(first, Figure) else [name])
        ]
        csv.writer(text := io.StringIO()).writerows(
            [one for c in row for one in cells(c)] for row in (names, *self.rows)
        )
        return text.getvalue()

    def latex(self) -> str:
        """A tabular for the booktabs package."""

        def cell(content: Cell) -> str:
            text = "".join(_LATEX.get(char, char) for char in printable(str(content)))
            if isinstance(content, Figure):
                text = re.sub(r"-(?=\d)", "$-$", text)
                return rf"\textbf{{{text}}}" if content.is_bold else text
            return text

        head, *body = (" & ".join(map(cell, row)) + r" \\" for row in (self.header, *self.rows))
        columns = "".join("r" if isinstance(first, Figure) else "l" for first in self.rows[0])
        lines = [rf"\begin{{tabular}}{{{columns}}}", r"\toprule", head, r"\midrule", *body, r"\bottomrule"]
        return "\n".join([*lines, r"\end{tabular}", ""])
