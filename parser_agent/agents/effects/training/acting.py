"""The moves by which something is done in an imagined application, drawn from the ways in which sites are built."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from parser_agent.agents.effects.training.imagined import Control
from parser_agent.core.site_map import Move
from parser_agent.dom_encoder.transcript import Ending, listed, saved, spelled_out

_SAVE = (
    "Save",
    "Save changes",
    "Submit",
    "Update",
    "Apply",
    "OK",
    "Done",
    "Submit changes",
    "Confirm",
    "Save and continue",
)
_MENUS = (
    "Actions",
    "More",
    "⋯ [ btn icon more menu ]",
    "[ kebab menu trigger ]",
    "Options",
    "Manage",
    "Edit",
    "Details",
)
SEARCH = ("Search", "Search...", "Filter", "Find", "[ search input ]", "Search or jump to")
_TABS = ("Details", "Properties", "Settings", "General", "Design", "Advanced", "Format", "Overview", "Modify")
_EDIT = ("Edit", "Modify", "Change", "[ btn icon edit ]", "✎ [ pencil edit btn ]", "Properties")
_STYLES = (
    "btn",
    "btn icon",
    "btn outline",
    "icon btn",
    "btn danger",
    "button small",
    "blue",
    "black",
    "toolbar btn",
    "",
)
_FILLER = ("Mar 3, 2025", "Updated 2d ago", "3", "JK", "Active", "Created Aug 15 · Last used 1w ago", "#412", "Pending")
_BADGES = ("T", "▾", "☆", "●", "3", "12", "JK", "Aa", "#418", "New")
_BOOKKEEPING = (
    "selectedId",
    "ui.currentView",
    "nextId",
    "selectedItemIds",
    "activeTab",
    "lastOpened",
    "_nextItemId",
    "version",
)
_STAMPS = (
    ("updatedBy", "Sam Okoro"),
    ("modifiedDate", "2031-04-12"),
    ("revision", "4"),
    ("isDirty", "true"),
    ("order", "2"),
    ("processedBy", "admin"),
    ("previousState", "open"),
    ("count", "3"),
    ("presetId", ""),
)
_DRESSES = (
    *("{}",) * 5,
    "{}:",
    "{}:",
    "{} *",
    "{} (optional)",
    "Your {}",
    "{} of the item",
    "Enter {}...",
    "{} / Details",
)
_LOGS = ("activity", "history", "auditLog", "events", "recentItems", "notifications")
_SERVERS = {"diff": 9, "form": 7, "rest": 3, "none": 1}
"""How a site saves: the whole state as JSON, a form that loads a page, a short request, or not visibly."""


@dataclass(frozen=True)
class Intent:
    control: Control
    row: str = ""
    values: Mapping[str, str] = field(default_factory=dict)
    sought: str = ""
    """Words of the goal by which a search would find the row."""
    clutter: Sequence[str] = ()
    """Texts that have nothing to do with it. Real rows are full of such."""


class Step(NamedTuple):
    move: Move
    key: tuple[object, ...]
    """Equal for steps of two paths that do the same."""
    ending: Ending = ""
    edits: bool = False
    """If it is not asked for, the path is wrong. Any other step is at worst needless."""


def perform(intent: Intent, site: int) -> list[Step]:
    """`site` seeds how the application is built, so that near misses differ only in what they do."""
    return list(_Performance(intent, site).steps())


def dressed(label: str, rng: random.Random) -> str:
    """A field's label as forms print it."""
    return rng.choice(_DRESSES).format(label)


class _Performance:
    def __init__(self, intent: Intent, site: int) -> None:
        self._control, self._row, self._values = intent.control, intent.row, intent.values
        self._screen, self._details, look = intent.control.screen, intent.control.details, random.Random(site)
        self._server = look.choices(list(_SERVERS), list(_SERVERS.values()))[0]
        self._entry = look.choice(("inline", "inline", "hover", "open", "open", "menu"))
        self._sought = intent.sought if look.random() < 0.2 else ""
        self._skipped = look.choice((0, 0, 0, 1))
        self._rng = random.Random(f"{site} {intent.control.kind}")
        self._context = ""
        own = random.Random(f"{site} {intent.row}")
        self._clutter = own.sample(intent.clutter, min(len(intent.clutter), look.choice((0, 0, 1, 2, 3))))
        self._badge = [own.choice(_BADGES)] if look.random() < 0.25 else []

    def _maybe(self, chance: float) -> bool:
        return self._rng.random() < chance

    def _key(self, *what: object) -> tuple[object, ...]:
        return self._control, self._row, *what

    def steps(self) -> Iterator[Step]:
        way, kind = self._screen.way, self._control.kind
        for label in way[self._skipped if len(way) > 1 or kind != "visit" else 0 :]:
            shows = (f"shows {label} {self._screen.items}".strip(),) if self._maybe(0.15) else ()
            yield Step(Move("", label, results=shows), ("way", label))
        if self._sought:
            yield Step(
                Move("type", self._rng.choice(SEARCH), "", self._sought), ("search", self._sought), "form not sent"
            )
            yield Step(Move("enter") if self._maybe(0.6) else Move("", "Search"), ("searched", self._sought))
        if self._row:
            yield from self._reach_row()
        elif kind != "visit" and self._maybe(0.4):
            self._context = " | ".join((self._details.get("note") or way[-1], *self._clutter[2:]))
        if kind != "visit":
            yield from getattr(self, f"_{kind}")()

    def _reach_row(self) -> Iterator[Step]:
        cells = self._row.split(" | ")
        if self._maybe(0.4):
            cells.insert(self._rng.choice((0, len(cells), len(cells))), self._rng.choice(_FILLER))
        title, cells = cells[0], [*self._badge, *cells, *self._clutter]
        row, key = " | ".join(cells), ("row", self._screen, self._row)
        selected = (saved(self._rng.choice(_BOOKKEEPING), "", f"{self._screen.items[:4]}_00{len(row) % 9}"),)
        if self._entry == "menu" and self._control.kind != "question":
            yield Step(Move("", self._rng.choice(_MENUS), row), key)
        elif self._entry != "inline":
            rest = " | ".join(cell for cell in cells if cell != title)
            move = Move("", " ".join(cells)) if self._maybe(0.6) else Move("", title, rest)
            results = selected if self._server == "diff" else (f"shows {title} {cells[-1]}",)
            yield Step(move._replace(results=results) if self._maybe(0.25) else move, key)
            if self._entry == "open" and self._maybe(0.3):
                yield Step(Move("", self._rng.choice(_TABS)), (*key, "tab"))
        self._context = row if self._entry in ("inline", "hover") else ""

    def _icon(self, words: str) -> str:
        return f"[ {self._rng.choice(_STYLES)} {words} ]".replace("  ", " ")

    def _results(self, change: str, path: str, fields: str = "") -> tuple[str, ...]:
        says = self._details.get("says") or self._rng.choice(
            ("Saved", "Changes saved", f"{self._control.label} updated")
        )
        said = [f"said {says}"] if self._maybe(0.5) else []
        place = spelled_out(f"{self._screen.items or self._screen.way[0]} {len(self._row) if self._row else ''} {path}")
        if self._server == "diff":
            extra = [saved(self._rng.choice(_BOOKKEEPING), "", str(len(change)))] if self._maybe(0.15) else []
            effects = [change, *extra, *self._side_effects()]
            return *(self._rng.sample(effects, len(effects)) if self._maybe(0.4) else effects), *said
        sent = {
            "form": [f"sent {place}" if self._maybe(0.9) else "sent"],
            "rest": [f"sent api {place} {fields}".strip()],
        }
        return *sent.get(self._server, ()), *said

    def _side_effects(self) -> Iterator[str]:
        """What an application does of its own accord when a record changes."""
        record, items = self._row.split(" | ")[0], self._screen.items
        for _ in range(self._rng.choice((0, 0, 0, 0, 1, 2, 3)) if record or self._control.kind == "form" else 0):
            key, value = self._rng.choice(_STAMPS)
            log = listed("added", self._rng.choice(_LOGS), "", f"{self._control.label} | {record} | {value}")
            yield saved(f"{items}.{key}", record, value) if self._maybe(0.7) else log

    def _set(self, key: str, value: str) -> tuple[str, ...]:
        # Data often holds a code, or lower case, where the page shows words.
        value = value.lower().replace(" ", "_") if self._control.kind == "choice" and self._maybe(0.4) else value
        path = f"{self._screen.items}.{key}" if self._row else key
        return self._results(saved(path, self._row.split(" | ")[0], value), "", f"{spelled_out(key)} = {value}")

    def _then_save(self, step: Step, results: tuple[str, ...], by_itself: float) -> Iterator[Step]:
        if self._maybe(by_itself if self._server != "form" else by_itself / 5):
            yield step._replace(move=step.move._replace(results=(*step.move.results, *results)))
            return
        yield step._replace(ending="dialog open" if self._maybe(0.2) else "form not sent")
        by_key = step.move.verb == "type" and self._maybe(0.4)
        move = Move("enter") if by_key else Move("", self._rng.choice(_SAVE), self._context if self._maybe(0.3) else "")
        yield Step(move._replace(results=results), ("save", *step.key), edits=True)

    def _switch(self) -> Iterator[Step]:
        label, value, note = self._control.label, self._values["value"], self._details.get("note", "")
        is_true = (value == "on") != ("inverted" in self._details)
        results, now = self._set(self._details["key"], str(is_true).lower()), (f"now {value}",)
        if self._maybe(0.55):
            move = Move("", label, self._context, results=now)
        else:
            icon = self._icon(f"{spelled_out(self._details['key']) if self._maybe(0.5) else ''} toggle switch")
            move = Move("", icon, " | ".join(filter(None, (label, self._context if self._row else note))))
            move = move._replace(results=now) if self._server != "diff" or self._maybe(0.7) else move
        yield from self._then_save(Step(move, self._key(value), edits=True), results, 0.9)

    def _pick(self, label: str, slot: str, ending: Ending = "") -> Iterator[Step]:
        value, row, style = self._values[slot], self._context if self._row else "", self._rng.random()
        context, key = " | ".join(filter(None, (label, row))), self._key(slot, value)
        if style < 0.35:
            yield Step(Move("choose", label, row, value), key, ending, True)
        elif style < 0.75:
            shown = self._rng.choice([*self._control.values[slot], "Select..."]) + self._rng.choice(("", " ▾"))
            opener = Move("", shown, context) if self._maybe(0.75) else Move("", label, row)
            yield Step(opener, self._key(slot), ending)
            yield Step(Move("", value, context if self._maybe(0.5) else ""), key, ending, True)
        else:
            yield Step(Move("", value, context, results=("now on",) if self._maybe(0.4) else ()), key, ending, True)

    def _choice(self) -> Iterator[Step]:
        *opening, last = self._pick(self._control.label, "value")
        yield from opening
        yield from self._then_save(last, self._set(self._details["key"], self._values["value"]), 0.8)

    def _field(self) -> Iterator[Step]:
        label, value = self._control.label, self._values["value"]
        if self._maybe(0.35):
            if self._row:
                yield Step(Move("", self._rng.choice(_EDIT), self._context), ("row", self._screen, self._row))
            else:
                yield Step(
                    Move("", self._rng.choice((f"Edit {label}", f"{label} {self._rng.choice(_FILLER)}"))), self._key()
                )
            self._context = ""
        shown = label if self._maybe(0.85) else self._icon(f"{spelled_out(self._details['key'])} input")
        step = Step(Move("type", shown, self._context, value), self._key("value", value), edits=True)
        yield from self._then_save(step, self._set(self._details["key"], value), 0.2)

    def _button(self) -> Iterator[Step]:
        label, saves, items = self._control.label, self._details.get("saves", ""), self._screen.items
        if sum(map(str.isalpha, label)) < 3:
            label = f"{label} {self._icon(self._details.get('hint', ''))}"
        elif self._maybe(0.15):
            label = self._icon(f"{label.lower()} {items}")
        if saves in ("removed", "copied"):
            kind = "removed" if saves == "removed" else "added"
            results = self._results(listed(kind, items, "", self._row), spelled_out(self._control.label))
        elif self._row and self._maybe(0.1):
            moved = (
                listed("removed", items, "", self._row),
                listed("added", f"{saves.partition('=')[2]} {items}", "", self._row),
            )
            results = self._results(" ; ".join(moved), spelled_out(self._control.label))
        else:
            results = self._set(*saves.partition("=")[::2])
        question, _, answer = self._details.get("confirm", "").rpartition(" > ")
        if not question and self._maybe(0.15):
            question, answer = "Are you sure?", self._rng.choice(("OK", "Confirm", "Yes", self._control.label))
        if question:
            yield Step(Move("", label, self._context), self._key(), "dialog open" if self._maybe(0.8) else "")
            if self._clutter and self._maybe(0.3):
                # The dialog insists on a reason, which the goal need not give.
                verb, label = self._rng.choice(("type", "choose")), self._rng.choice(("Reason", f"{label} reason"))
                yield Step(Move(verb, dressed(label, self._rng), "", self._clutter[0]), self._key("why"), "dialog open")
            yield Step(
                Move("", answer, question if self._maybe(0.4) else "", results=results), self._key("yes"), edits=True
            )
        else:
            yield Step(Move("", label, self._context, results=results), self._key(), edits=True)

    def _form(self) -> Iterator[Step]:
        ending: Ending = "dialog open" if self._server != "form" and self._maybe(0.7) else "form not sent"
        opener = self._control.label if self._maybe(0.85) else f"+ {self._icon(f'add {self._screen.items}')}"
        yield Step(Move("", opener, self._context), self._key(), ending if ending == "dialog open" else "")
        self._context = ""
        for slot in self._rng.sample(list(self._control.values), len(self._control.values)):
            if slot in self._values and slot in self._control.typed:
                label = dressed(slot, self._rng)
                yield Step(
                    Move("type", label, "", self._values[slot]), self._key(slot, self._values[slot]), ending, True
                )
            elif slot in self._values:
                yield from self._pick(slot, slot, ending)
        record = " | ".join([*self._values.values(), *(self._rng.sample(_FILLER, 1) if self._maybe(0.4) else ())])
        change = listed("added", self._screen.items or self._control.label, self._row.split(" | ")[0], record)
        submit = self._details["submit"] if self._maybe(0.7) else self._rng.choice(_SAVE)
        move = Move("", submit, results=self._results(change, "new"))
        yield Step(move, self._key("submit", *sorted(self._values.items())), edits=True)

    def _question(self) -> Iterator[Step]:
        cells, columns = self._row.split(" | "), self._screen.columns
        at = columns.index(self._control.label) if self._control.label in columns[: len(cells)] else len(cells) - 1
        labelled = [f"{column}:, {cell}" for column, cell in zip(columns[:at], cells, strict=False)]
        before = cells[:at] if self._context else [*labelled, f"{self._control.label}:"]
        yield Step(Move("answer", "", " ".join(", ".join(before).split()[-14:]), cells[at]), self._key(), edits=True)
