"""The kinds of step in a flow file, and the keys of each. Their docstrings are the user's reference."""

import re
import shlex
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    RootModel,
    ValidationInfo,
    WithJsonSchema,
)
from pydantic.alias_generators import to_snake

from parser_agent.core.errors import InputError
from parser_agent.flows.model import Step
from parser_agent.support.file_schema import Count, Flag, ListOr, Section, Words, hint
from parser_agent.support.yaml_nodes import Entries, Fault, Null, Scalar

_NAME = "[A-Za-z_][A-Za-z0-9_-]*"
_DEEPEST = 20
_OF_A_VALUE = ("equals", "contains", "above", "below", "before", "after")
_ROW = (
    "If several controls have the label: a whole cell or name of the right one's row or card, or several as "
    "`Acme | open`."
)


def _name(text: str) -> str:
    if not re.fullmatch(_NAME, text):
        raise ValueError(f"must be a name of letters, digits, - and _, not {text!r}")
    return text


def _arguments(line: str) -> tuple[str, ...]:
    """A line is split here, before any variable has a value, so no value can become syntax."""
    try:
        words = tuple(shlex.split(line))
    except ValueError as error:
        raise ValueError(f"cannot be split into arguments: {error}") from error
    if re.search(r"[|&;<>`]|\$\(", re.sub(r"""'[^']*'|"(?:[^"\\]|\\.)*"|\\.""", "", line)):
        raise InputError("""no shell reads this line: for pipes, write [sh, -c, 'SCRIPT "$1"', sh, VALUE]""")
    if not words:
        raise ValueError("is empty")
    return words


def _pages(text: object) -> int | str:
    if text == "all":
        return "all"
    if not (isinstance(text, str) and text.isdecimal() and int(text)):
        raise ValueError(f"must be `all` or a number of at least 1, not {text!r}")
    return int(text)


def _step(value: Any, info: ValidationInfo) -> Any:
    """Finds the step's kind, and gathers its keys from inside it and beside it. The context is its depth."""
    depth = info.context or 0
    if depth > _DEEPEST:
        raise ValueError("is nested too deeply")
    kind = _kind_of(value)
    form, own, what = KINDS[kind], value[kind], f"`{kind}`"
    if isinstance(own, Null):
        # Here `null` is a word, whatever the key's type.
        own = Scalar(own).at(own.line, what)
    inside = form.entries(own) if isinstance(own, Entries) else {form.main_key(): own}
    beside = form.entries(Entries({key: value[key] for key in value if key != kind}).at(value.line, what))
    if inside.keys() & beside.keys():
        # The value beside it wins, but the other must be valid too.
        shadowed = {key: inner for key, inner in beside.items() if key not in inside}
        form.model_validate(Entries(inside | shadowed).at(value.line, what), context=depth + 1)
    return form.model_validate(Entries(inside | beside).at(value.line, what), context=depth + 1)


def _kind_of(step: Any) -> str:
    if not isinstance(step, Entries):
        raise ValueError("must be a mapping of keys to values")
    kinds = [key for key in step if key in KINDS]
    if len(kinds) > 1:
        raise Fault(step.line, f"`{kinds[0]}` and `{kinds[1]}` are two steps: put a dash before each")
    if not kinds:
        first = next(iter(step), "")
        raise Fault(step.line, f"unknown step `{first}`; {hint(first, KINDS, 'steps')}")
    return str(kinds[0])


def _as_written(schema: dict[str, Any], form: Any) -> None:
    """Turns the schema of a step's keys into that of the step, whose keys stand inside its kind or beside it."""
    kind, main, keys = form.kind(), form.main_key(), schema["properties"]
    inside = {"type": "object", "properties": keys, "additionalProperties": False}
    needed = [key for key in schema.get("required", ()) if key != main]
    own = {"description": schema["description"], "anyOf": [keys[main], inside]}
    schema.update(title=kind, properties={kind: own, **keys}, required=[kind])
    if needed:
        schema["allOf"] = [
            {"anyOf": [{"required": [key]}, {"properties": {kind: {"type": "object", "required": [key]}}}]}
            for key in needed
        ]


class AnyStep(RootModel[Any]):
    """A step. Its keys stand inside it or beside it, and a plain value after its kind is its first key. A text may
    hold variables, as in `${name}` or `${records.0.price}`: an input, an earlier step's `as`, or `${work}`."""

    root: "_Forms"


Name = Annotated[str, AfterValidator(_name), WithJsonSchema({"type": ["string", "boolean"], "pattern": f"^{_NAME}$"})]
Texts = ListOr[tuple[str, ...], Annotated[Words, AfterValidator(lambda text: (text,))]]
Steps = Annotated[list[Annotated[Any, PlainValidator(_step, json_schema_input_type=AnyStep)]], Field(min_length=1)]
_Command = ListOr[Annotated[tuple[str, ...], Field(min_length=1)], Annotated[str, AfterValidator(_arguments)]]
_Pages = Annotated[
    int | str,
    BeforeValidator(_pages),
    WithJsonSchema({"type": ["integer", "string"], "minimum": 1, "pattern": r"^(all|\d+)$"}),
]


class _Form(Section):
    model_config = ConfigDict(json_schema_extra=_as_written)

    @classmethod
    def kind(cls) -> str:
        return to_snake(cls.__name__)

    @classmethod
    def main_key(cls) -> str:
        """The key that a plain value after the step's kind stands for."""
        return next(iter(cls.field_names()))

    @classmethod
    def build(cls, given: dict[str, Any], line: int) -> Step:
        return Step(cls.kind(), line, given)


class Browse(_Form):
    """Opens an address, or a file beside the flow. Cookies and storage are kept."""

    text: Words
    """The address or file. One that was read from a page must be on the current origin or in `allow_origins`."""


class Search(_Form):
    """Opens the flow's `search_url` with `{query}` filled in. From there, links may lead to any site."""

    text: Words
    """The query."""


class Launch(_Form):
    """With approval, starts a desktop application, which the next steps work on. It is not confined."""

    run: _Command
    """The command, as a line or an argument list. It takes no variable but `${work}`."""


class Open(_Form):
    """Clicks the element that it describes, found as `resolve` finds it. Fails below the default confidence."""

    text: Words
    """The element, as a person would call it. A CSS or XPath selector is refused."""


class Do(_Form):
    """Gives a goal to the default agent. Fails if that is unsure, or if the goal fits several records. Follow it with
    `verify`: the agent's belief that it is done proves nothing."""

    text: Words
    """The goal. It may hold a secret, as `{{NAME}}`."""
    as_: Name | None = None
    """The variable that keeps the answer to a question."""


class Enter(_Form):
    """Types a text into the field that it describes. Fails if the field does not then hold it."""

    text: str
    """The text, or a secret as `{{NAME}}`."""
    into: Words
    """The field, as a person would call it."""


class Choose(_Form):
    """Picks from a list, or ticks a box."""

    option: Words
    """The option or the box."""
    in_: Words | None = None
    """Which list, if several have that option."""


class Read(_Form):
    """Reads one value: after a label, in a field, or at a table's row and column. Fails if two fit about equally."""

    what: Words
    """The value, as a person would call it."""
    as_: Name
    """The variable that keeps it."""


class Extract(_Form):
    """Reads a list of records: from the table with those columns, or from repeated blocks, such as product cards."""

    fields: Texts
    """The columns to read. Each is a column's header, or words of it. Fails if one fits two columns equally."""
    as_: Name
    """The variable that keeps the records."""
    from_: Words | None = None
    """Words of the table's caption, its `aria-label`, or else the heading before it. Needed if several tables fit."""
    pages: _Pages | None = None
    """`all`, or the most pages to read. It must be given if the records go on on another page."""
    next: Words | None = None
    """Describes the control that leads to the next page, and makes `all` the default of `pages`. If nothing fits, the
    page counts as the last, but a first page with a usual way on fails."""


class _Condition(_Form):
    shows: Words | None = None
    """The page shows this text, as whole words."""
    lacks: Words | None = None
    """The page does not show this text as whole words."""
    url: Words | None = None
    """This regular expression is found in the address."""
    value: str | None = None
    """The text, often a variable, that `equals`, `contains`, `above`, `below`, `before` or `after` tests."""
    equals: str | None = None
    """`value` is this text, in the same case."""
    contains: Words | None = None
    """`value` has this text inside, ignoring case."""
    above: Words | None = None
    """The number or date in `value` is greater than this. A bare number here always has a decimal point."""
    below: Words | None = None
    """The number or date in `value` is less than this. A bare number here always has a decimal point."""
    before: Words | None = None
    """The date in `value` is earlier than this."""
    after: Words | None = None
    """The date in `value` is later than this."""
    sent: Words | None = None
    """A write of the last action that made any has this method and path, as in `POST /parts/*/edit`. `*` stands for
    anything, and the query is ignored. `verify` and `wait_for` also fail if the site's reply to it reads as a refusal,
    or asks to log in."""
    read_reply: Flag | None = None
    """False leaves that reply unread, where it is misread or a refusal is expected."""
    with_: dict[str, str] | None = None
    """The write that `sent` names has each of these fields, with that value. A field that looks private, or a value of
    over 500 characters, cannot be tested."""

    @classmethod
    def build(cls, given: dict[str, Any], line: int) -> Step:
        if given.keys().isdisjoint(("shows", "lacks", "url", "sent", *_OF_A_VALUE)):
            raise Fault(line, f"`{cls.kind()}` needs `shows`")
        if ("value" in given) != any(test in given for test in _OF_A_VALUE):
            raise Fault(line, f"`value` goes with one of {', '.join(_OF_A_VALUE)}")
        for key in ("with", "read_reply"):
            if key in given and "sent" not in given:
                raise Fault(line, f"`{key}` goes with `sent`")
        return super().build(given, line)


class Verify(_Condition):
    """Fails unless its condition holds: a text that the page shows, or keys that must all hold.

    One with `sent` is skipped straight after a `check` or `uncheck` that found its control already so, unless an
    earlier write has yet to be verified.
    """


class WaitFor(_Condition):
    """Waits for its condition to hold, and else fails. It does not reload the page."""

    seconds: Count | None = None
    """The longest wait, 30 by default."""


class If(_Condition):
    """Runs the steps under `then` if its condition holds, and else any under `else`."""

    then: Steps
    """The steps to run if it holds."""
    else_: Steps | None = None
    """The steps to run if it does not."""


class RepeatUntil(_Condition):
    """Repeats its steps until its condition holds. That is tested first, unless it uses a variable that they set."""

    steps: Steps
    """The steps to repeat."""
    at_most: Count | None = None
    """The number of turns after which it fails, 20 by default."""


class StopBefore(_Form):
    """Makes the flow wait for approval before it acts again, even with `--yes`. As a task's last step, it also clicks
    the element, once you approve."""

    text: Words
    """The element, as a person would call it. A click on anything so named needs approval, in any step of the task."""


class Checkpoint(_Form):
    """Pauses until `flow continue`."""

    text: Words
    """The message to show."""


class Shell(_Form):
    """Runs a command that is confined to the work folder, with no network. Its output is limited to 1 MiB."""

    run: _Command
    """The command, as a line or an argument list. No shell reads it. A variable stays one argument, and cannot name
    the program or stand in an interpreter's script."""
    as_: Name | None = None
    """The variable that keeps what it prints."""
    seconds: Count | None = None
    """How long it may run, 60 by default."""


class ReadFile(_Form):
    """Reads a file of up to 1 MiB."""

    file: Words
    """Its path in the work folder."""
    as_: Name
    """The variable that keeps its text."""


class WriteFile(_Form):
    """Writes a file."""

    file: Words
    """Its path in the work folder."""
    text: str
    """What to write. Records are written as a Markdown table, or as JSON in a `.json` file."""
    append: Flag = False
    """If true, the text is added at the file's end."""


class _OnAControl(_Form):
    target: Words
    """The control's whole label, apart from case, accents and extra white space. `star #4` is the fourth "star". The
    step fails if no control fits, or if several do, unless all are links to one address."""
    row: Words | None = Field(None, description=_ROW)


class Click(_OnAControl):
    """An exact step: clicks the control with this label."""

    value: Words | None = None
    """The point to click, as `X,Y` in pixels within a control such as a canvas."""


class DoubleClick(_OnAControl):
    """An exact step: double-clicks the control with this label."""


class RightClick(_OnAControl):
    """An exact step: right-clicks the control with this label."""


class Hover(_OnAControl):
    """An exact step: moves the pointer over the control with this label."""


class Check(_OnAControl):
    """An exact step: turns on the checkbox, radio button or switch with this label."""


class Uncheck(_OnAControl):
    """An exact step: turns off the checkbox, radio button or switch with this label."""


class Drag(_OnAControl):
    """An exact step: drops the control with this label on another, or moves it by so many pixels."""

    to: Words | None = None
    """The label of the control to drop it on."""
    value: Words | None = None
    """The pixels to move it by, as `X,Y`."""


class Type(_Form):
    """An exact step: replaces what a field holds. Fails if the field does not then hold the text."""

    value: str
    """The text, or a secret as `{{NAME}}`."""
    into: Words
    """The field's label."""
    row: Words | None = Field(None, description=_ROW)
    replacing: Words | None = None
    """The part of the field's text that the value takes the place of. It must stand there once."""


class Upload(_Form):
    """An exact step: uploads a file."""

    value: Words
    """One of the flow's `files`."""
    into: Words
    """The field's label."""
    row: Words | None = Field(None, description=_ROW)


class Select(_Form):
    """An exact step: picks from a list. One that the page draws itself is opened, and its option is clicked."""

    value: Words
    """The option."""
    in_: Words
    """The list's label, or the caption above it."""
    row: Words | None = Field(None, description=_ROW)


class Slide(_Form):
    """An exact step: moves a slider."""

    value: Words
    """The number to move it to."""
    in_: Words
    """The slider's label."""
    row: Words | None = Field(None, description=_ROW)


class Press(_Form):
    """An exact step: presses a key."""

    value: Words
    """The key, such as `Enter`."""
    in_: Words | None = None
    """The label of the field that should have the focus."""
    row: Words | None = Field(None, description=_ROW)


class Scroll(_Form):
    """An exact step: scrolls the page or a box."""

    value: Words
    """`down`, `up`, `end`, `left`, `right` or `until:TEXT`."""
    in_: Words | None = None
    """The label of the box to scroll."""
    row: Words | None = Field(None, description=_ROW)


class Goto(_Form):
    """An exact step: goes to an address on the current site."""

    value: Words
    """The address."""


class SwitchTab(_Form):
    """An exact step: changes to another tab."""

    value: Words
    """The tab's number."""


class Highlight(_Form):
    """An exact step: selects a text on the page."""

    value: Words
    """The text."""


class Act(_Form):
    """An exact step that needs no control: goes back, waits, or clicks away."""

    action: Literal["back", "wait", "click_away"]
    """`back`, `wait` or `click_away`."""


_Forms = (
    Browse | Search | Launch | Open | Do | Enter | Choose | Read | Extract | Verify | WaitFor | If | RepeatUntil
    | StopBefore | Checkpoint | Shell | ReadFile | WriteFile | Click | DoubleClick | RightClick | Hover | Check
    | Uncheck | Drag | Type | Upload | Select | Slide | Press | Scroll | Goto | SwitchTab | Highlight | Act
)  # fmt: skip
KINDS: dict[str, type[_Form]] = {form.kind(): form for form in get_args(_Forms)}
# These name `_Forms`. Left to their first use, two of a flow's threads could build them at once.
for _model in (AnyStep, If, RepeatUntil):
    _model.model_rebuild()
