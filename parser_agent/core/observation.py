"""What an environment shows."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from parser_agent.core.action import Action, Target
from parser_agent.support.private import holds_a_credential
from parser_agent.support.times import differ_only_in_times, timeless
from parser_agent.support.volatile import mask

NO_ATTRS: Mapping[str, str] = MappingProxyType({})
UNREACHABLE = frozenset({"disabled", "covered", "external"})
ASKS_FOR_A_FILE = "A file chooser opened"
"""A notice."""
TOGGLES = frozenset({"checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio"})
STORAGE = ("localStorage", "IndexedDB")
PASSWORD_MASK = "•"
WITHIN = " ‹ "
LONGEST_CONTEXT = 120
MOST_WRITES = 20
"""An observation keeps so many of its step's last writes."""


class Element(NamedTuple):
    """A control on the page.

    Roles are ARIA's, plus `generic` for something that takes clicks, `group` for something that only scrolls, hovers or
    drags, and `document` for the page itself. A name is the W3C's accessible name. Where that is empty, the visible
    text or a tooltip stands in. The value of a field inside a label is left out of it, so that typing renames nothing.

    - `disabled`, `covered`, `external`: It cannot be operated. `covered` lies under another element, and `external` is
      a link off the site.
    - `editable`, `readonly`, `required`, `invalid`, `file`, `submit`, `posts`, `focused`: Of form controls. `file`
      takes an upload, `submit` sends its form, and `posts` does so by POST.
    - `checked`, `selected`, `pressed`, `expanded`, `collapsed`: As in ARIA.
    - `hoverable`, `draggable`, `droppable`, `pressable`, `double_clickable`, `right_clickable`, `scroll_up`,
      `scroll_down`, `scroll_left`, `scroll_right`: What it responds to besides a click. `pressable` listens for the
      mouse button going down.
    - `partial`: An editor that draws only a part of its text, so that `value` is not all of it.
    - `dialog`, `navigation`: It is inside a dialog, or in the site's navigation.
    - `guessed`: An ancestor listens for clicks, so it may or may not be a control.
    - `guessed_gestures`: Only a distant ancestor, such as the application's root, listens for its double or right
      click.
    - `reacts_to_leaving`: It is the focused field, and the page listens for its losing the focus. After typing, Tab is
      on offer.
    - `labelled_nearby`: It has no name, and its context begins with the nearest text.

    An element that is drawn (as in SVG), nameless or draggable also has its `box` and `colour` among its `attrs`. A
    field that is named only by its placeholder has the nearest text there, as `nearby`.
    """

    role: str
    name: str = ""
    value: str = ""
    states: frozenset[str] = frozenset()
    context: str = ""
    """Its row, card or form; for a field with no name, the label nearby, and after WITHIN its row."""
    frame: str = ""
    tag: str = ""
    hint: str = ""
    """Words from its id, class and icon: often all there is to know of a nameless control."""
    form: str = ""
    options: tuple[str, ...] = ()
    attrs: Mapping[str, str] = NO_ATTRS

    @property
    def is_password(self) -> bool:
        return self.attrs.get("type") == "password"

    @property
    def operable(self) -> bool:
        return self.states.isdisjoint(UNREACHABLE)

    @property
    def label(self) -> str:
        """What a person would call it."""
        return self.name or (self.context.partition(WITHIN)[0] if "labelled_nearby" in self.states else self.hint)

    def to_json(self) -> dict[str, Any]:
        role, name, value, states, context, *rest, attrs = self
        data: dict[str, Any] = {
            "role": role,
            "name": name,
            "value": value,
            "states": sorted(states),
            "context": context,
        }
        for key, given in zip(("frame", "tag", "hint", "form", "options"), rest, strict=True):
            if given:
                data[key] = given
        if attrs:
            data["attrs"] = dict(attrs)
        return data

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Element":
        given: dict[str, Any] = {**data, "states": frozenset(data["states"]), "options": tuple(data.get("options", ()))}
        return cls(**given)


class Row(NamedTuple):
    """A table's row, a list's item or a repeated card, as lines of the page's text."""

    start: int
    end: int
    """The line after its last."""
    is_a_header: bool = False
    columns: tuple[int, ...] = ()
    """In a table: for each of its lines, the column in which that ends. Bars part the cells of one line."""

    def moved(self, lines: int) -> "Row":
        return self._replace(start=self.start + lines, end=self.end + lines)


class Span(NamedTuple):
    """Where a control stands in the page's text."""

    start: int
    end: int
    """The line after its last. For a control with no text, that is `start`."""
    begins_its_row: bool = False
    ends_its_row: bool = False
    """With no text of its own, it then belongs with the line before `start`."""

    @property
    def lines(self) -> range:
        return range(self.start, self.end)

    def moved(self, lines: int) -> "Span":
        return Span(self.start + lines, self.end + lines, self.begins_its_row, self.ends_its_row)


class Screenshot(NamedTuple):
    jpeg: str
    """In base 64."""
    size: tuple[int, int]
    boxes: Mapping[int, tuple[int, int, int, int]]
    """By an element's position, for those in view: left, top, width and height."""


class Request(NamedTuple):
    """A request that mattered: a write, or one that a guard stopped."""

    method: str
    url: str
    outcome: Literal["sent", "held", "dropped", "blocked"]
    navigation: bool = False

    def __str__(self) -> str:
        return f"{self.method} {self.url}"


class Change(NamedTuple):
    """One way in which a write's body differs from what its address last held."""

    kind: Literal["set", "added", "removed", "reordered"]
    path: str
    """Keys without positions, such as `tickets.status`."""
    record: str
    """The names of the records that it lies in."""
    before: str
    after: str
    content: str = ""
    """The fields of an added record, of which `after` has only the texts that name it. For a reordering: the order."""

    def __str__(self) -> str:
        where = self.path + (f" of {self.record}" if self.record else "")
        if self.kind == "set":
            return f'{where}: "{self.before}" to "{self.after}"'
        return f"{where}: {self.kind} {self.before or self.after}".strip()


@dataclass(frozen=True)
class Write:
    """What an action sent to the server, or would have. Passwords, tokens and secrets are masked.

    - `method`, `url`: The address with its query.
    - `fields`: The names and values of a form, multipart or JSON body. A name in JSON is a path, such as
      `items.0.title`. A file gives only its name, and any other body only its size.
    - `changes`: What it would change, or `None` if there is nothing to compare it with. A form is compared with the
      values that it was loaded with. JSON is compared with what the page last sent to that address or fetched from it,
      and a page's whole state with any earlier copy. Records in a list are matched by their ids, and an added one's
      fields are in `content`. A long text gives one change for each place where it differs.
    - `beside`: With `changes`, the fields that are sent too: a form's unchanged ones, or a wrapper's.
    - `cut`: Part of the body is left out: it passed 40 changes, 200 fields, 500 characters a value or 16,000 in all, or
      the browser kept a file to itself.
    - `status`: The server's answer, or `None` if the write was held.

    A message on a WebSocket has the method `WEBSOCKET`. A change to the browser's own storage has `localStorage` or
    `IndexedDB`, and the item's or store's name as its address.

    JSON web tokens, and the values of fields named like a password, token, key, session or card, are masked too. A
    private value under any other name is not.
    """

    method: str
    url: str
    fields: tuple[tuple[str, str], ...] = ()
    """The body's names and values. A name in JSON is a path, such as `items.0.title`."""
    cut: bool = False
    """Part of the body is left out."""
    status: int | None = None
    """The server's answer. None if the write was held."""
    changes: tuple[Change, ...] | None = None
    digests: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """Of the whole request and, if known, of its changes, without tokens and times. Empty on a disposable site."""
    beside: tuple[tuple[str, str], ...] = ()
    is_a_form: bool = False
    """Its `changes` are those to a form's fields, and so not all that it does."""

    @property
    def known_changes(self) -> tuple[Change, ...] | None:
        """All that it would change, if that is known."""
        return None if self.is_a_form else self.changes

    @property
    def is_idle(self) -> bool:
        """It puts back what is there, as a page does that saves its whole state at each click."""
        return self.method in ("PUT", *STORAGE) and self.known_changes == ()

    @property
    def refused(self) -> bool:
        return self.status is not None and self.status >= 400

    @property
    def may_have_landed(self) -> bool:
        """An error of the server's own does not say whether it stored the write first."""
        return self.status is not None and not 400 <= self.status < 500

    def __str__(self) -> str:
        return f"{self.method} {self.url}"

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Write":
        changes = None if data.get("changes") is None else tuple(Change(*change) for change in data["changes"])
        fields, digests = tuple(map(tuple, data["fields"])), tuple(data.get("digests", ()))
        beside, is_a_form = tuple(map(tuple, data.get("beside", ()))), data.get("is_a_form", False)
        return cls(
            data["method"], data["url"], fields, data["cut"], data["status"], changes, digests, beside, is_a_form
        )


@dataclass(frozen=True)
class Observation:
    """The page after a step, and what happened during that step."""

    url: str
    title: str = ""
    elements: tuple[Element, ...] = ()
    text: str = ""
    headings: tuple[str, ...] = ()
    status: int = 200
    notices: tuple[str, ...] = ()
    """Alerts, downloads and text that came and went: what the page itself no longer shows."""
    requests: tuple[Request, ...] = ()
    error: str | None = None
    """Why the action could not be carried out."""
    cut: str | None = None
    """Which limit the page passed, if part of it is left out."""
    busy: bool = False
    """A timer or a request is still pending, so waiting may change the page."""
    terminated: bool = False
    """The site itself ended the episode."""
    files: tuple[str, ...] = ()
    """The files that may be uploaded."""
    goal: str = ""
    """The goal, where the page sets it."""
    tabs: int = 1
    writes: tuple[Write, ...] = ()
    went_on: bool = False
    """The page redrew itself without the reply to its held write, so a path can go on from here."""
    stored_nothing: bool = False
    """Its write left the rollback's files untouched, as a preview does, or its form came back unsaved."""
    tab_titles: tuple[str, ...] = ()
    """Where there are several tabs: each one's title and address, the oldest first."""
    tab: int = 0
    """Which of them this is."""
    called_server: bool = False
    """A script of the page fetched or sent data."""
    passwords: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """What its password fields hold, so that it can be masked elsewhere. It is never stored."""
    stored: tuple[Write, ...] = ()
    """What the step changed in localStorage and IndexedDB, unless it wrote to the server or fetched from it."""
    uses_storage: bool = False
    """The page keeps data there."""
    drift: tuple[str, ...] = ()
    """Lines in which a fork's page already differed before the step, such as a time. They are not its effect."""
    rows: tuple[Row, ...] = ()
    """In the page's order, each before those inside it."""
    messages: tuple[str, ...] = ()
    """After a write that was answered: the lines that the page's markup sets apart, as it does an alert."""
    refusal: str | None = None
    """The message in which the live page said that it did not carry out that write."""
    spans: tuple[Span, ...] = field(default=(), compare=False, repr=False)
    """One for each element, on a page straight from the browser. They are never stored."""

    def to_json(self) -> dict[str, Any]:
        unset = (name for name in ("messages", "refusal") if not getattr(self, name))
        left_out = ("passwords", "rows", "spans", *unset)
        data = {name: getattr(self, name) for name in self.__dataclass_fields__ if name not in left_out}
        if self.rows:
            data["rows"] = [[*row[:3], *row.columns] for row in self.rows]
        data["elements"] = [element.to_json() for element in self.elements]
        data["writes"] = [asdict(write) for write in self.writes]
        data["stored"] = [asdict(write) for write in self.stored]
        return data | {"requests": [request._asdict() for request in self.requests]}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Observation":
        given: dict[str, Any] = {name: data[name] for name in cls.__dataclass_fields__ if name in data}
        given |= {name: tuple(value) for name, value in given.items() if isinstance(value, list)}
        given["elements"] = tuple(map(Element.from_json, data["elements"]))
        given["requests"] = tuple(Request(**request) for request in data["requests"])
        given["writes"] = tuple(map(Write.from_json, data.get("writes", ())))
        given["stored"] = tuple(map(Write.from_json, data.get("stored", ())))
        given["rows"] = tuple(Row(start, end, heads, tuple(rest)) for start, end, heads, *rest in data.get("rows", ()))
        return cls(**given)

    @property
    def held(self) -> tuple[Request, ...]:
        return tuple(request for request in self.requests if request.outcome == "held")

    @property
    def awaits_reply(self) -> bool:
        """A write was held and the page shows nothing new without its reply, so a path ends here."""
        return bool(self.held) and not self.went_on

    @property
    def wrote(self) -> bool:
        """Whether the step wrote to the server, or would have."""
        return any(request.outcome in ("sent", "held") for request in self.requests)

    def private_values(self) -> list[str]:
        """Its passwords, and what the fields hold that are named for a password or a key."""
        fields = (one for one in self.elements if one.value and one.role == "textbox" and " " not in one.value)
        shown = (one for one in fields if PASSWORD_MASK not in one.value)
        return [*self.passwords, *(one.value for one in shown if holds_a_credential(one.label, one.value))]

    @cached_property
    def targets(self) -> tuple[Target, ...]:
        """One target for each element, in the same order."""
        seen: Counter[tuple[str, str, str, str]] = Counter()
        targets = []
        for element in self.elements:
            key = (element.role, element.name, element.context, element.frame)
            targets.append(Target(*key, seen[key]))
            seen[key] += 1
        return tuple(targets)

    @cached_property
    def positions(self) -> dict[Target, int]:
        """Of each exact target."""
        return {target: index for index, target in enumerate(self.targets)}

    @cached_property
    def _namesakes(self) -> dict[tuple[str, str, str], list[int]]:
        found: dict[tuple[str, str, str], list[int]] = {}
        for index, element in enumerate(self.elements):
            found.setdefault((element.role, element.frame, timeless(element.name)), []).append(index)
        return found

    def find(self, target: Target | None) -> int | None:
        """The position of the element that `target` describes, allowing for tokens and clocks in its words."""
        if target is None:
            return None
        if (exact := self.positions.get(target)) is not None:
            return exact
        namesakes = self._namesakes.get((target.role, target.frame, timeless(target.name)), ())
        name, context = mask(target.name), mask(target.context)
        alike = [
            index
            for index in namesakes
            if mask(self.elements[index].name) == name
            and (not target.context or mask(self.elements[index].context) == context)
        ]
        alike = alike or [index for index in namesakes if _differ_only_in_times(target, self.targets[index])]
        # Several that differ only in masked words cannot be told apart: acting on the wrong row is worse than failing.
        if len({self.targets[index][:4] for index in alike}) != 1 or target.nth >= len(alike):
            return None
        return alike[target.nth]

    def element(self, target: Target | None) -> Element | None:
        index = self.find(target)
        return None if index is None else self.elements[index]


def _differ_only_in_times(one: Target, other: Target) -> bool:
    return differ_only_in_times(one.name, other.name) and differ_only_in_times(one.context, other.context)


def typed_passwords(page: Observation, action: Action) -> list[str]:
    """What the action types, if its field is one for a password."""
    element = page.element(action.target) if action.kind == "type" else None
    return [action.value] if action.value and element and element.is_password else []
