"""Native dialogs. An alert is read and closed; a confirm or a prompt is shown to the agent as a small page."""

from dataclasses import replace

from playwright.async_api import Dialog

from parser_agent.core.action import Action
from parser_agent.core.observation import Element, Observation
from parser_agent.envs.browser.inputs import Refused

MOST_ALERTS = 20
"""In one step. Past it the page is in a loop."""


class OpenDialog:
    def __init__(self, dialog: Dialog) -> None:
        self._dialog, self._text = dialog, dialog.default_value

    def over(self, page: Observation) -> Observation:
        message, inside = " ".join(self._dialog.message.split()), frozenset({"dialog"})
        elements = [
            Element("button", "OK", "", inside | {"submit"}, message, form="dialog"),
            Element("button", "Cancel", "", inside, message, form="dialog"),
        ]
        if self._dialog.type == "prompt":
            elements.insert(0, Element("textbox", message, self._text, inside | {"editable"}, form="dialog"))
        return replace(page, elements=tuple(elements), text=f"{page.text}\n{message}", busy=False)

    async def act(self, action: Action, element: Element | None) -> bool:
        """Returns whether the dialog closed."""
        if element is not None and action.kind == "type" and "editable" in element.states:
            self._text = action.value or ""
            return False
        if action.kind == "press" and action.value in ("Enter", "Escape"):
            accepts = action.value == "Enter"
        elif element is not None and action.kind == "click" and element.role == "button":
            accepts = "submit" in element.states
        else:
            raise Refused("a dialog is open: answer it first")
        await (self._dialog.accept(self._text) if accepts else self._dialog.dismiss())
        return True
