"""Carries out an action with the real mouse and keyboard."""

from collections.abc import Mapping
from math import hypot

from playwright.async_api import Error

from parser_agent.core.action import Action, Target, as_typed
from parser_agent.core.errors import first_line
from parser_agent.core.observation import Element
from parser_agent.envs.browser.tab import Tab
from parser_agent.envs.browser.view import View
from parser_agent.envs.uploads import Uploads
from parser_agent.support.text_changes import edited_part

Point = tuple[float, float]
_PICKERS = frozenset({"date", "time", "datetime-local", "month", "week", "range", "color"})
_LONGEST_KEYED_TEXT = 200
_DRAG_MOVES = 5
_OVERSHOOT = 3
"""Pixels that a drag goes past its destination."""


class Refused(Exception):
    """The action cannot be carried out on this page."""


class Stale(Refused):
    """The page has replaced the element since it was observed."""


class Redrawn(Stale):
    """The first key made the page replace the field, so that further keys would go to the page, as shortcuts."""


class Inputs:
    def __init__(self, tab: Tab, view: View, files: Uploads) -> None:
        self._tab, self._view, self._files = tab, view, files
        self.page = view.observation
        self._mouse, self._keyboard = tab.page.mouse, tab.page.keyboard

    async def perform(self, action: Action, by_keys: bool = True) -> None:
        value = action.value or ""
        if action.target is None:
            if action.kind == "press":
                await self._press(value)
            elif action.kind == "highlight":
                await self._highlight(value)
            elif action.kind == "click_away":
                if (spot := await self._tab.call(self._tab.main_frame, "emptySpot")) is None:
                    raise Refused("the page has no empty spot to click on")
                await self._mouse.click(*spot)
            return
        index, element = self.find(action.target)
        if action.kind == "click" or (action.kind == "check" and (value == "on") != ("checked" in element.states)):
            await self._mouse.click(*(await self._locate(index, action.point))[0])
        elif action.kind == "double_click":
            await self._mouse.dblclick(*(await self._locate(index))[0])
        elif action.kind == "right_click":
            await self._mouse.click(*(await self._locate(index))[0], button="right")
        elif action.kind == "type":
            await self._type(index, element, as_typed(value), by_keys)
        elif action.kind == "select":
            if value not in element.options:
                raise Refused(f"{action.target} has no option {value!r}")
            await self._locate(index)
            await self.call(index, "choose", value)
        elif action.kind == "press":
            await self.call(index, "focus", False)
            await self._press(value)
        elif action.kind == "hover":
            await self._mouse.move(*(await self._locate(index))[0])
        elif action.kind == "drag":
            await self._drag(index, action)
        elif action.kind == "upload":
            await self._upload(index, value)

    async def scroll(self, target: Target | None, across: int, down: int) -> bool:
        """Moves a box, or the page, by most of its width or height. Returns whether it moved."""
        if target is None:
            return bool(await self._tab.call(self._tab.main_frame, "scroll", None, across, down))
        if (index := self._view.observation.find(target)) is None:
            raise Refused(f"there is no {target}")
        return bool(await self.call(index, "scroll", across, down))

    async def nudge(self, target: Target | None, steps: int) -> None:
        """Presses a slider's arrow key that many times: right for more than 0."""
        assert target is not None
        await self.call(self.find(target)[0], "focus", False)
        for _ in range(abs(steps)):
            await self._keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")

    def find(self, target: Target) -> tuple[int, Element]:
        index = self._view.observation.find(target)
        if index is None or not self._view.observation.elements[index].operable:
            raise Refused(f"there is no {target} that can be operated")
        return index, self._view.observation.elements[index]

    async def call(self, index: int, function: str, *arguments: object) -> object:
        frames, position = self._view.place(index)
        return await self._tab.call(frames[-1], function, position, *arguments)

    async def _locate(self, index: int, within: Point | None = None) -> tuple[Point, Mapping[str, object]]:
        """Where to click; and whether the page listens to `keys` there, or it is an `editor` with a hidden field."""
        frames, position = self._view.place(index)
        found = await self._tab.call(frames[-1], "locate", position)
        if found.get("stale"):
            raise Stale("the page keeps replacing the element")
        if found["point"] is None:
            raise Refused(f"something covers {self._view.observation.targets[index]}")
        x, y = (found["corner"][0] + within[0], found["corner"][1] + within[1]) if within else found["point"]
        return (await self._tab.placing(frames))(x, y), found

    async def _press(self, key: str) -> None:
        try:
            await self._keyboard.press(key)
        except Error as error:
            if "Unknown key" not in error.message:
                raise
            raise Refused(first_line(error)) from error

    async def _type(self, index: int, element: Element, text: str, by_keys: bool) -> None:
        if "editable" not in element.states:
            raise Refused(f"this {element.role} takes no text")
        point, field = await self._locate(index)
        is_rich_text = element.tag not in ("input", "textarea") and not field["editor"]
        if element.attrs.get("type", "").lower() in _PICKERS:
            if not await self.call(index, "setValue", text):
                raise Refused(f"a {element.attrs['type']} field does not take {text!r}")
            return
        await self._mouse.click(*point)
        await self.call(index, "focus", True)
        part = edited_part(element.value, text) if is_rich_text else None
        if part and await self.call(index, "selectPart", part._asdict()):
            text, by_keys = part.new, False
        if field["editor"]:
            # Its text is not in its field, so only the editor can select it.
            await self._keyboard.press("ControlOrMeta+a")
        if not text:
            await self._keyboard.press("Delete")
        elif (
            by_keys
            and field["keys"]
            and not field["editor"]
            and len(text) <= _LONGEST_KEYED_TEXT
            and text.isprintable()
        ):
            await self._keyboard.type(text[0])
            if len(text) > 1 and await self.call(index, "tookTheFocusAway"):
                raise Redrawn
            await self._keyboard.type(text[1:])
        else:
            # A line break or a tab sent as a key would submit the form or leave the field.
            await self._keyboard.insert_text(text)

    async def _drag(self, source: int, action: Action) -> None:
        (x, y), _ = await self._locate(source)
        # The drop target is found before the dragged thing can hide it, unless it takes scrolling.
        to = None if action.to is None else self.find(action.to)[0]
        goal = None if to is None else (await self._locate(to))[0]
        start, ((x, y), _) = (x, y), await self._locate(source)
        in_view_together = start == (x, y)
        await self._mouse.move(x, y)
        await self._mouse.down()
        try:
            if to is not None and not in_view_together:
                await self._mouse.move(x + 8, y + 8, steps=2)
                goal = (await self._locate(to))[0]
            across, down = action.point or (0.0, 0.0) if goal is None else (goal[0] - x, goal[1] - y)
            # A list makes room for an item only once it is past the middle of its neighbour.
            past = 1 + (_OVERSHOOT / (hypot(across, down) or 1) if goal else 0)
            await self._mouse.move(x + across * past, y + down * past, steps=_DRAG_MOVES)
            await self._mouse.move(x + across * past, y + down * past)
        finally:
            await self._mouse.up()

    async def _highlight(self, text: str) -> None:
        if (ends := await self._tab.call(self._tab.main_frame, "endsOfText", text)) is None:
            raise Refused(f"the page does not show {text!r}")
        await self._mouse.move(*ends[0])
        await self._mouse.down()
        await self._mouse.move(*ends[1])
        await self._mouse.up()

    async def _upload(self, index: int, name: str) -> None:
        if (file := self._files.find(name)) is None:
            raise Refused(f"{name!r} is not among the task's files")
        await self._mouse.click(*(await self._locate(index))[0])
        # The chooser's event is on its way once the page has answered something else.
        frame = self._view.place(index)[0][-1]
        await self._tab.call(frame, "matches", "html")
        if self._tab.file_input is None:
            raise Refused("clicking it opened no file chooser")
        chosen = {"files": [str(file)], "backendNodeId": self._tab.file_input}
        await self._tab.session_of(frame).send("DOM.setFileInputFiles", chosen)
