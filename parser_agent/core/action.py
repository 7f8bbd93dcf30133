"""Actions as plain data."""

import re
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, get_args

from parser_agent.core.errors import InputError
from parser_agent.support.text_changes import cut_to

Kind = Literal[
    "click", "double_click", "type", "select", "check", "slide", "upload", "press", "hover", "scroll", "drag",
    "highlight", "click_away", "back", "wait", "stop", "right_click", "goto", "switch_tab",
]  # fmt: skip
KINDS: tuple[Kind, ...] = get_args(Kind)
EDITS = frozenset({"type", "select", "check", "slide", "upload"})
SCROLL_UNTIL = "until:"
PLACEHOLDER = re.compile(r"\{\{([A-Za-z_]\w*)\}\}")
"""How a secret is written in a goal, an action's value and a page."""
_PLAIN = "{\N{WORD JOINER}{"
_NEED_TARGET = EDITS | {"click", "double_click", "right_click", "hover", "drag"}
_NEED_VALUE = EDITS | {"press", "scroll", "highlight", "goto", "switch_tab"}
_LONGEST_SHOWN = 200
_NUMBER = r"-?\d+(?:\.\d+)?"


def secret_in(text: str | None) -> str | None:
    """The name, if `text` is a placeholder and nothing else."""
    return found[1] if (found := PLACEHOLDER.fullmatch(text or "")) else None


def as_plain_text(text: str) -> str:
    """Typed as it stands even where it spells a placeholder, as a page's own text may."""
    return PLACEHOLDER.sub(lambda found: _PLAIN + found[0][2:], text)


def as_typed(text: str) -> str:
    return text.replace(_PLAIN, "{{")


class Target(NamedTuple):
    """A description of an element that survives a reload and a re-render."""

    role: str
    name: str = ""
    context: str = ""
    frame: str = ""
    nth: int = 0

    def __str__(self) -> str:
        name = f' "{self.name}"' if self.name else ""
        context = f" ({self.context[:48]})" if self.context else ""
        return f"{self.role}{name}{context}{f' #{self.nth + 1}' if self.nth else ''}"


@dataclass(frozen=True, slots=True)
class Action:
    """One thing to do. `to` is what a `drag` ends on.

    The kinds, each with its `value`:

    - `click`: none, or `X,Y` in pixels within the target.
    - `type`: the text, which replaces what the field holds. It goes key by key where the page listens for keys, unless
      the first makes the page replace the field.
    - `select`: the option.
    - `check`: `on` or `off`.
    - `slide`: the number to move a custom slider to.
    - `upload`: one of the task's `files`.
    - `press`: the key.
    - `scroll`: `down`, `up`, `end`, `left`, `right`, or `until:TEXT` to scroll until the page shows that text.
    - `drag`: `X,Y` pixels to move by; or none, if the action's `to` names the element to drop on.
    - `highlight`: the text to select.
    - `goto`: an http(s) address, which may be relative to the page. One off the site is refused, unless `allow_origins`
      has it.
    - `switch_tab`: the tab's number, from 1 for the oldest.
    - `click_away`: none: it clicks an empty corner, to close what a field has opened.
    - `double_click`, `right_click`, `hover`, `back`, `wait`: none.
    - `stop`: the answer, if the goal is a question.

    All use the real mouse and keyboard, except that native selects, date and colour pickers and scrolling are set by
    script. The agent sees the newest tab, unless `switch_tab` has chosen another. Only a prior or a person can offer
    `goto` and `switch_tab`.
    """

    kind: Kind
    target: Target | None = None
    value: str | None = None
    to: Target | None = None

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise InputError(f"unknown action kind {self.kind!r}: use one of {', '.join(KINDS)}")
        if self.target is None and self.kind in _NEED_TARGET:
            raise InputError(f"a {self.kind} action needs a target")
        if self.value is None and self.kind in _NEED_VALUE:
            raise InputError(f"a {self.kind} action needs a value")
        if self.kind == "drag" and self.to is None and self.value is None:
            raise InputError("a drag action needs `to`, the element to drop on, or a value such as 40,0")
        shape = {"click": f"{_NUMBER},{_NUMBER}", "drag": f"{_NUMBER},{_NUMBER}", "slide": _NUMBER}.get(self.kind)
        if shape and self.value is not None and not re.fullmatch(shape, self.value):
            wanted = "a number" if self.kind == "slide" else "two numbers, as in 10,20"
            raise InputError(f"the value of a {self.kind} action is {wanted}, not {self.value!r}")

    @property
    def point(self) -> tuple[float, float] | None:
        """In pixels: where a click lands within its target, or how far a drag moves."""
        if self.kind not in ("click", "drag") or self.value is None:
            return None
        x, y = map(float, self.value.split(","))
        return x, y

    def __str__(self) -> str:
        value = "" if self.value is None else f' "{cut_to(self.value, _LONGEST_SHOWN)}"'
        target = "" if self.target is None else f"{' in' if value else ''} {self.target}"
        return f"{self.kind}{value}{target}{f' to {self.to}' if self.to else ''}"

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"kind": self.kind, "target": self.target and self.target._asdict(), "value": self.value}
        if self.to:
            data["to"] = self.to._asdict()
        return data

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Action":
        target, to = (Target(**data[key]) if data.get(key) else None for key in ("target", "to"))
        return cls(data["kind"], target, data.get("value"), to)
