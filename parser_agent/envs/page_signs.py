"""What a page shows of the server's session: whether it is logged in, and whether it is in the middle of a form."""

import re

from parser_agent.core.observation import Element, Observation
from parser_agent.envs.reads.address import Address, without_ending
from parser_agent.envs.reads.sense import logs_in, logs_out

_STEP_OF = re.compile(
    r"\b(?:step|schritt|étape|paso|passo|etapa|stap|steg|krok|adım|шаг)\s*\d{1,2}\s*(?:/|[^\W\d]{1,4})\s*\d{1,2}\b",
    re.IGNORECASE,
)
_SETTINGS = re.compile(r"settings|preferences|security|profile", re.IGNORECASE)


def offers_to_log_out(page: Observation) -> bool:
    return any(logs_out(element.name) for element in page.elements if element.role != "textbox")


def is_logged_out(page: Observation) -> bool:
    """It offers to log in, and not to log out. A column that is headed "Login" is no such offer."""
    offers = [element for element in page.elements if len(element.name) < 20 and logs_in(element.name)]
    if not offers or offers_to_log_out(page):
        return False
    asks = any(element.is_password for element in page.elements)
    return asks or any(_leads_to_a_login(offer.attrs.get("href", "")) for offer in offers)


def _leads_to_a_login(url: str) -> bool:
    """A tab of the settings does not, nor a link that logs in as one of the users."""
    address = Address(url)
    is_a_setting = any(_SETTINGS.fullmatch(segment) for segment in address.segments)
    return is_a_login_s_address(url) and not is_a_setting and not any(map(str.isdecimal, address.segments))


def has_logged_out(before: Observation, after: Observation) -> bool:
    return is_logged_out(after) and not is_logged_out(before)


def is_a_login_s_address(url: str) -> bool:
    address = Address(url)
    return any(logs_in(without_ending(word)) for word in (*address.segments, address.action or ""))


def continues_a_form(before: Observation, after: Observation, was_in_one: bool) -> bool:
    """Whether a live step led to one step of several, whose draft the server must be keeping in its session.

    Such a page says so, or else a write brought it, and it has no address by which one could come back to it.
    """
    new = _forms(after) - _forms(before)
    if not new:
        return was_in_one and after.url == before.url and bool(_forms(after))
    if _STEP_OF.search("\n".join((after.title, after.text))):
        return True
    if not after.wrote or is_logged_out(before) or any(e.is_password for e in before.elements):
        return False
    here = Address(after.url)
    if any(request.url == after.url.partition("?")[0] for request in after.requests if request.navigation):
        return not _forms(before) <= _forms(after)
    links = (Address(one.attrs["href"]) for one in (*before.elements, *after.elements) if _leaves(one))
    return not here.ids and bool(here.segments) and all(link.path != here.path for link in links)


def _leaves(element: Element) -> bool:
    return element.attrs.get("href", "").startswith("http") and "#" not in element.attrs["href"]


def _forms(page: Observation) -> set[frozenset[tuple[str, str]]]:
    """Each that can be sent, by its controls."""
    sendable = {element.form for element in page.elements if "submit" in element.states}
    return {frozenset((e.role, e.label) for e in page.elements if e.form == form) for form in sendable}


def is_an_outage(status: int) -> bool:
    """The server failed or is busy, and may well answer the next time."""
    return status >= 500 or status == 429
