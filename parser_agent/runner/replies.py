"""Reads a server's reply to a write. Many refuse one with status 200, and no fork that holds writes can see that."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from parser_agent.core.action import Action
from parser_agent.core.effect import Effect
from parser_agent.core.observation import Observation
from parser_agent.dom_encoder.form_entries import entries_of, entry_of
from parser_agent.envs.page_signs import has_logged_out
from parser_agent.envs.reads.press import Press
from parser_agent.envs.site_rules import ends_a_login
from parser_agent.models.wording import SURELY, says_refused, says_saved
from parser_agent.support.words import phrase

_MOST_LINES = 30
_LONGEST_MESSAGE = 40
"""In words."""


class Reply(NamedTuple):
    """What a write's answer showed, before any model has read it."""

    lines: Sequence[str] = ()
    """Its new messages. Where the form came back, any new line."""
    came_back: bool = False
    """The form is there again, as it was filled in."""
    asks_to_log_in: bool = False


def reply_to(before: Observation, action: Action, page: Observation) -> Reply:
    if all(write.method == "GET" for write in page.writes):
        return Reply(_new_messages(before, page) if page.writes else ())
    is_on_purpose = Press(before, action).logs_out or any(ends_a_login(write.url) for write in page.writes)
    asks = has_logged_out(before, page) and any(element.is_password for element in page.elements)
    if _came_back(before, action, page):
        # The page is a new one, so a message that it repeats is still an answer.
        return Reply([*_new_messages(before, page), *page.messages, *_new_lines(before, page)], came_back=True)
    return Reply(_new_messages(before, page), asks_to_log_in=asks and not is_on_purpose)


def refusal_in(reply: Reply) -> str | None:
    """A form that comes back without a word may be saved, or be a preview. So it takes some sign of a refusal."""
    if reply.asks_to_log_in and not _confirms(reply.lines):
        return "the site answered by asking to log in, so it may not have taken the write"
    refusal = _refusal_among(reply.lines, 0.5 if reply.came_back else SURELY)
    return refusal and f'the site answered: "{refusal}"'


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
        return replace(page, refusal=_refusal_among(_new_messages(before, page))) if page.writes else page

    def _is_confirmed(self, before: Observation, page: Observation) -> bool:
        if any(line in page.text for line in self._confirmations):
            return True
        lines = _new_lines(before, page)
        confirmations = {line for line, chance in zip(lines, says_saved(lines), strict=True) if chance >= 0.5}
        self._confirmations |= confirmations
        return bool(confirmations)


def _new_lines(before: Observation, page: Observation) -> list[str]:
    effect = Effect.between(before, page)
    entered = {element.value for element in before.elements if "editable" in element.states}
    labels = {element.label for element in page.elements if "submit" in element.states}
    new = (line for line in (*effect.said, *effect.appeared) if line not in entered | labels)
    return [line for line in new if len(line.split()) <= _LONGEST_MESSAGE][:_MOST_LINES]


def _new_messages(before: Observation, page: Observation) -> list[str]:
    """A page's other text may tell of failures."""
    known = [phrase(before.text), *(phrase(value) for write in page.writes for _, value in write.fields)]
    new = (line for line in (*page.notices, *page.messages) if not any(phrase(line) in text for text in known))
    return [line for line in new if len(line.split()) <= _LONGEST_MESSAGE][:_MOST_LINES]


def _confirms(messages: Sequence[str]) -> bool:
    return bool(messages) and max(says_saved(messages)) >= 0.5


def _refusal_among(messages: Sequence[str], least_chance: float = SURELY) -> str | None:
    """A confirmation outweighs them."""
    if not messages or _confirms(messages):
        return None
    chance, message = max(zip(says_refused(messages), messages, strict=True))
    return message if chance >= least_chance else None


def _came_back(before: Observation, action: Action, page: Observation) -> bool:
    is_a_page = any(request.navigation and request.outcome == "sent" for request in page.requests)
    has_entries = all(write.is_a_form and write.changes and write.status == 200 for write in page.writes)
    if not (is_a_page and page.writes and has_entries):
        return False
    sent = entries_of(before, action)
    kept = [entry_of(field) == entry for target, entry in sent.items() if (field := page.element(target))]
    return 2 * len(kept) > len(sent) and all(kept)
