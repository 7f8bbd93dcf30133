"""Reads a server's reply to a write. Many refuse one with status 200, and no fork that holds writes can see that."""

from dataclasses import replace

from parser_agent.core.action import Action
from parser_agent.core.effect import Effect
from parser_agent.core.observation import Observation
from parser_agent.dom_encoder.form_entries import entries_of, entry_of
from parser_agent.models.wording import SURELY, says_refused, says_saved
from parser_agent.support.words import phrase

_MOST_LINES = 30
_LONGEST_MESSAGE = 40
"""In words."""


class ReplyReader:
    def __init__(self) -> None:
        self._confirmations: set[str] = set()
        """A second save gets the same words as the first, so they are not new on the page."""

    def prepare(self, before: Observation, action: Action) -> None:
        """Loads the model before a form is sent, so that it cannot be found missing after the write."""
        control = before.element(action.target)
        if control and "posts" in control.states:
            says_saved([])

    def read(self, before: Observation, action: Action, page: Observation) -> Observation:
        """Adds what the reply says of the step's write."""
        if _came_back(before, action, page):
            return replace(page, stored_nothing=not self._is_confirmed(before, page))
        return replace(page, refusal=_refusal(before, page)) if page.writes else page

    def _is_confirmed(self, before: Observation, page: Observation) -> bool:
        if any(line in page.text for line in self._confirmations):
            return True
        effect = Effect.between(before, page)
        entered = {element.value for element in before.elements if "editable" in element.states}
        labels = {element.label for element in page.elements if "submit" in element.states}
        new = (line for line in (*effect.said, *effect.appeared) if line not in entered | labels)
        lines = [line for line in new if len(line.split()) <= _LONGEST_MESSAGE][:_MOST_LINES]
        confirmations = {line for line, chance in zip(lines, says_saved(lines), strict=True) if chance >= 0.5}
        self._confirmations |= confirmations
        return bool(confirmations)


def _refusal(before: Observation, page: Observation) -> str | None:
    """Only new messages are read, since a page's other text may tell of failures. A confirmation outweighs them."""
    known = [phrase(before.text), *(phrase(value) for write in page.writes for _, value in write.fields)]
    new = (line for line in (*page.notices, *page.messages) if not any(phrase(line) in text for text in known))
    messages = [line for line in new if len(line.split()) <= _LONGEST_MESSAGE][:_MOST_LINES]
    if not messages or max(says_saved(messages)) >= 0.5:
        return None
    chance, message = max(zip(says_refused(messages), messages, strict=True))
    return message if chance >= SURELY else None


def _came_back(before: Observation, action: Action, page: Observation) -> bool:
    is_a_page = any(request.navigation and request.outcome == "sent" for request in page.requests)
    has_entries = all(write.is_a_form and write.changes and write.status == 200 for write in page.writes)
    if not (is_a_page and page.writes and has_entries):
        return False
    sent = entries_of(before, action)
    kept = [entry_of(field) == entry for target, entry in sent.items() if (field := page.element(target))]
    return 2 * len(kept) > len(sent) and all(kept)
