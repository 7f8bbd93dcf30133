"""Reads a server's reply to a form. Many refuse one with status 200, and no fork that holds writes can see that."""

from dataclasses import replace

from parser_agent.core.action import Action
from parser_agent.core.effect import Effect
from parser_agent.core.observation import Element, Observation
from parser_agent.models.wording import says_saved

_MOST_LINES = 30
_LONGEST_MESSAGE = 40
"""In words."""


def with_its_reply_read(before: Observation, action: Action, page: Observation) -> Observation:
    """A form that comes back as it was filled in has stored nothing, unless the page says that it has."""
    if not _came_back(before, action, page):
        return page
    effect = Effect.between(before, page)
    entered = {element.value for element in before.elements if "editable" in element.states}
    lines = [one for one in (*effect.said, *effect.appeared) if len(one.split()) <= _LONGEST_MESSAGE]
    chances = says_saved([line for line in lines if line not in entered][:_MOST_LINES])
    return page if max(chances, default=0) >= 0.5 else replace(page, stored_nothing=True)


def _came_back(before: Observation, action: Action, page: Observation) -> bool:
    sender = before.element(action.target)
    is_a_page = any(request.navigation and request.outcome == "sent" for request in page.requests)
    has_entries = all(write.is_a_form and write.changes and write.status == 200 for write in page.writes)
    if sender is None or not (is_a_page and page.writes and has_entries):
        return False
    controls = zip(before.targets, before.elements, strict=True)
    fields = [(one, page.element(target)) for target, one in controls if one.form == sender.form and _is_a_field(one)]
    kept = [_entry(was) == _entry(now) for was, now in fields if now]
    return 2 * len(kept) > len(fields) and all(kept)


def _is_a_field(element: Element) -> bool:
    """A server empties a password, whatever it made of the form."""
    is_for_a_value = "editable" in element.states or element.tag == "select" or element.role in ("checkbox", "radio")
    return is_for_a_value and not element.is_password


def _entry(field: Element) -> tuple[str, bool]:
    return field.value.strip(), "checked" in field.states
