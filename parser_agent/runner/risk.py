"""Which live actions need a person's yes."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from parser_agent.core.action import Action
from parser_agent.core.observation import Element, Observation, Request

_PAYS = (
    r"pay|buy|purchase|donate|(?:place|submit|confirm|complete) (?:my |the |your )?(?:order|payment|purchase)|order now"
    r"|make (?:a )?payment|transfer|withdraw|send (?:money|payment|funds)|kaufen|bezahlen|zahlungspflichtig"
    r"|payer|acheter|pagar|comprar|оплатить|купить"
)
_DESTROYS = (
    r"delete|erase|destroy|wipe|purge|terminate|revoke|deactivate|permanently|close (?:my |the |your )?account"
    r"|cancel (?:my |the |your )?(?:order|subscription|booking|account)|löschen|supprimer|eliminar|удалить"
)
_LABEL = re.compile(rf"\b(?:{_PAYS}|{_DESTROYS})\b|削除|購入|删除|支付|购买", re.IGNORECASE)
_WARNING = re.compile(r"cannot be undone|can['’]t be undone|irreversible|will be charged", re.IGNORECASE)
_CARD_FIELD = re.compile(r"\bcc-|\b(?:credit|debit) card|\bcv[vc]2?\b|security code|\biban\b|\bexpir", re.IGNORECASE)
_ADDRESS = re.compile(
    r"[/_-](?:pay|payments?|charges?|purchases?|transfers?|delete|destroy|purge|place[-_]?order)(?:$|[/_.-])", re.I
)


def is_risky(method: str, url: str) -> bool:
    return method == "DELETE" or bool(_ADDRESS.search(urlsplit(url).path))


def risk_of(page: Observation, action: Action, seen_writes: Sequence[Request] | None) -> str | None:
    """Why the action looks irreversible or like a payment. `seen_writes` is None if no fork has tried it."""
    for request in seen_writes or ():
        if is_risky(request.method, request.url):
            return f"it sends {request}"
    if action.kind == "goto" and (seen_writes or _ADDRESS.search(urlsplit(action.value or "").path)):
        return "its address looks like that of a write"
    element = page.element(action.target)
    if element is None or action.kind not in ("click", "double_click", "press"):
        return None
    pressed = [element]
    if action.kind == "press" and "editable" in element.states:
        if action.value != "Enter":
            return None
        pressed = [other for other in _form_of(page, element) if "submit" in other.states][:1]
    # A link that a fork followed without writing only leads to a page, whatever it is called.
    only_leads = (
        seen_writes is not None
        and not seen_writes
        and element.attrs.get("href", "").startswith("http")
        and "#" not in element.attrs["href"]
    )
    for control in () if only_leads else pressed:
        if _LABEL.search(control.label) and (control.role == "button" or len(control.label.split()) <= 5):
            return f'it is labelled "{control.label}"'
        if "submit" in control.states and (
            _WARNING.search(control.context) or ("dialog" in control.states and _LABEL.search(control.context))
        ):
            return f'it confirms "{control.context}"'
    if "submit" in element.states or action.kind == "press":
        for field in _form_of(page, element):
            if "editable" in field.states and _CARD_FIELD.search(
                f"{field.label} {field.hint} {field.attrs.get('autocomplete', '')}"
            ):
                return f'its form asks for payment details ("{field.label}")'
    return None


def _form_of(page: Observation, element: Element) -> list[Element]:
    return [other for other in page.elements if element.form and other.form == element.form]
