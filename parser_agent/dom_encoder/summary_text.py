"""Puts a summary's moves into words, with only those parts of each row that bear on the goal.

The reviewer was trained on this form, so a change to it or to its limits needs a new reviewer.
"""

from collections.abc import Sequence

from parser_agent.core.site_map import Move
from parser_agent.dom_encoder.transcript import clipped
from parser_agent.support.words import phrase, terms

_WRITING = ("saved", "changed", "added", "removed", "reordered", "sent")
_LABEL_WORDS = 10
_VALUE_WORDS = 30
CELL_WORDS = 8
_FORM_NAME_WORDS = 4
_WORD_LETTERS = 30
_FIRST_CELLS = 2
_CELLS_FOR_THE_GOAL = 3
_LAST_MOVES = 10
_OPTION_CELL_WORDS = 4


def is_a_write(result: str) -> bool:
    return result.startswith(_WRITING)


def writes(move: Move) -> bool:
    return any(map(is_a_write, move.results))


def question_about(label: str, row: str) -> str:
    """Asks the reviewer what the goal wants typed into a field."""
    rest = " | ".join(cell for cell in row.split(" | ") if terms(cell) - terms(label))
    return f"What goes in the field {clipped(label, _LABEL_WORDS)} ({clipped(rest, CELL_WORDS)})?".replace(" ()", "")


def choice_among(goal: str, so_far: Sequence[Move], options: Sequence[str]) -> str:
    """Asks the reviewer which macro-actions are right next steps. Each has a line, below that of the path so far."""
    path = summarised(goal, so_far[-_LAST_MOVES:])
    return "\n".join((f"{path}. Next:" if path else "First:", *options))


def option_for(goal: str, moves: Sequence[Move]) -> str:
    """A macro-action as a line of such a choice."""
    teller = _Teller(goal, first_cells=1, cell_words=_OPTION_CELL_WORDS)
    way = (clipped(move.label, _OPTION_CELL_WORDS) for move in moves[:-1])
    return " > ".join((*way, teller.tell(moves[-1], is_the_last_screen=False)))


def summarised(goal: str, moves: Sequence[Move]) -> str:
    """Nothing is told twice, and a cell beyond the first few only if it adds a word of the goal."""
    teller, texts = _Teller(goal), []
    for at, move in enumerate(moves):
        until_a_write = next((end for end in range(at, len(moves)) if writes(moves[end])), len(moves) - 1)
        later = (result for one in moves[at + 1 : until_a_write + 1] for result in one.results)
        texts.append(teller.tell(move, is_the_last_screen=not any(one.startswith("shows ") for one in later)))
    return " > ".join(texts)


class _Teller:
    def __init__(self, goal: str, first_cells: int = _FIRST_CELLS, cell_words: int = CELL_WORDS) -> None:
        self._first_cells, self._cell_words = first_cells, cell_words
        self._sought, self._told, self._entered = terms(goal), set[str](), set[str]()

    def tell(self, move: Move, is_the_last_screen: bool) -> str:
        label = self._noted(clipped(move.label, _LABEL_WORDS).rstrip(" :*"))
        text = f"{move.verb} {label}".strip()
        if move.verb in ("type", "choose", "drag"):
            text = f'{move.verb} "{self._noted(clipped(move.value, _VALUE_WORDS))}" in {label}'
            self._entered.add(phrase(move.value))
        row, rest_of_the_label = move.row.split(" | "), " ".join(move.label.split()[_LABEL_WORDS:])
        # A field's row is its form's name, or else a long hint.
        first = int(len(row[0].split()) <= _FORM_NAME_WORDS) if move.value else self._first_cells
        if cells := self._chosen([rest_of_the_label], 0) + self._chosen(row, first):
            text += f" ({', '.join(cells)})"
        results = (self._result(result, is_the_last_screen) for result in move.results)
        return "; ".join(filter(None, (text, *results)))

    def _result(self, result: str, is_the_last_screen: bool) -> str:
        if result.startswith("shows "):
            new = terms(result.removeprefix("shows ")) - self._told
            return self._noted(result) if new and (is_the_last_screen or new & self._sought) else ""
        if not is_a_write(result):
            return result
        head, _, cells = result.partition(" : ")
        self._noted(head)
        chosen = self._chosen(list(map(self._without_the_entry, cells.split(" | "))), _FIRST_CELLS, again=True)
        return f"{head}: {', '.join(chosen)}" if chosen else head

    def _without_the_entry(self, cell: str) -> str:
        field, _, value = cell.rpartition(" = ")
        return field if phrase(value) in self._entered and value else cell

    def _chosen(self, cells: Sequence[str], first: int, again: bool = False) -> list[str]:
        """With `again`, the first cells are told even if their words have been."""
        chosen: list[str] = []
        for at, cell in enumerate(filter(None, cells)):
            new = terms(cell) - self._told
            is_first = at < first and (again or new)
            if is_first or (new & self._sought and len(chosen) < first + _CELLS_FOR_THE_GOAL):
                chosen.append(self._noted(self._shortened(cell)))
        return chosen

    def _shortened(self, cell: str) -> str:
        """Its first words, or those around the first new word of the goal."""
        field, equals, value = cell.partition(" = ")
        if equals:
            return f"{clipped(field, CELL_WORDS)} = {self._shortened(value)}"
        words = [word[:_WORD_LETTERS] for word in cell.split()]
        found = next((at for at, word in enumerate(words) if terms(word) & self._sought - self._told), 0)
        start = found - 2 if found >= self._cell_words else 0
        return " ".join(words[start : start + self._cell_words])

    def _noted(self, text: str) -> str:
        self._told |= terms(text)
        return text
