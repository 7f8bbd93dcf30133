"""One page of a static site: follows links, fills in forms and submits them."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from urllib.parse import urlencode, urlsplit, urlunsplit

from bs4 import BeautifulSoup, Tag

from parser_agent.core.action import Action, as_typed
from parser_agent.core.observation import Element, Observation, Request
from parser_agent.envs.page import controls, document
from parser_agent.envs.page.controls import attr, input_type
from parser_agent.envs.page.static import StaticPage
from parser_agent.envs.site_rules import SiteRules, without_query
from parser_agent.envs.write_policy import WritePolicy

Fetch = Callable[[str], str | bytes | None]
"""The HTML at a path, or None."""


class _Refused(Exception):
    pass


@lru_cache(maxsize=1024)
def _untouched(html: str | bytes, url: str) -> StaticPage:
    """Shared by every tab, so a tab parses its own copy before it changes anything."""
    return StaticPage(document.parse(html), url)


class MockTab:
    soup: BeautifulSoup

    def __init__(self, fetch: Fetch, rules: SiteRules, url: str, files: tuple[str, ...]) -> None:
        self.policy = WritePolicy(live=True)
        self._fetch, self._rules, self._files = fetch, rules, files
        self._earlier: tuple[str, ...] = ()
        self._requests: tuple[Request, ...] = ()
        self._load(url)
        self.observation = self._observe()

    def step(self, action: Action) -> Observation:
        self._requests, error = (), None
        try:
            self._act(action)
        except _Refused as refusal:
            error = str(refusal)
        self.observation = self._observe(error)
        return self.observation

    def _observe(self, error: str | None = None) -> Observation:
        self._page = StaticPage(self.soup, self._url) if self._edited else _untouched(self._html, self._url)
        self.soup = self._page.soup
        seen = self._page.observation
        elements = self._rules.mark_external(seen.elements)
        return replace(
            seen, elements=elements, status=self._status, requests=self._requests, error=error, files=self._files
        )

    def _load(self, url: str) -> None:
        html = self._fetch(urlsplit(url).path) if self._rules.owns(url) else None
        self._url, self._status = url, 404 if html is None else 200
        self._html = "<title>Not found</title><h1>Not found</h1>" if html is None else html
        self._edited = False

    def _act(self, action: Action) -> None:
        if action.kind == "back":
            if not self._earlier:
                raise _Refused("there is no page to go back to")
            self._load(self._earlier[-1])
            self._earlier = self._earlier[:-1]
        if action.kind == "goto":
            if not (url := self._page.resolve(action.value or "")).startswith("http") or not self._rules.may_visit(url):
                raise _Refused(f"{url} is off the site: allow it with allow_origins")
            self._go("GET", url)
        if action.kind == "switch_tab" and action.value != "1":
            raise _Refused(f"there is no tab {action.value}")
        if action.target is None:
            return
        index = self.observation.find(action.target)
        if index is None or not self.observation.elements[index].operable:
            raise _Refused(f"there is no {action.target} that can be operated")
        if not self._edited and self._page.tags[index].name != "a":
            self.soup, self._edited = document.parse(self._html), True
            self._page = StaticPage(self.soup, self._url)
        tag, element, value = self._page.tags[index], self.observation.elements[index], action.value or ""
        if action.kind == "click" or (action.kind == "check" and (value == "on") != ("checked" in element.states)):
            self._click(tag)
        elif action.kind in ("type", "select", "upload"):
            self._fill(action.kind, tag, element, as_typed(value))
        elif action.kind == "press" and value == "Enter":
            form = self._page.form_of(tag)
            if form is not None and "editable" in element.states and tag.name == "input":
                self._submit(form, next(filter(controls.submits, form.find_all(("button", "input"))), None))
        elif action.kind in ("drag", "slide", "double_click", "right_click"):
            raise _Refused(f"the mock cannot {action.kind}")

    def _fill(self, kind: str, tag: Tag, element: Element, value: str) -> None:
        if kind == "select" and value in element.options:
            for option in tag.find_all("option"):
                if controls.option_label(option) == value:
                    option["selected"] = ""
                elif not tag.has_attr("multiple"):
                    option.attrs.pop("selected", None)
        elif kind == "type" and "editable" in element.states and tag.name != "input":
            tag.string = value
        elif (kind == "type" and "editable" in element.states) or ("file" in element.states and value in self._files):
            tag["value"] = value
        else:
            raise _Refused(f"cannot {kind} {value!r} in this {element.role}")

    def _click(self, tag: Tag) -> None:
        form, kind = self._page.form_of(tag), input_type(tag)
        if tag.name == "a" and tag.has_attr("href"):
            self._go("GET", self._page.resolve(attr(tag, "href")))
        elif kind == "radio":
            for other in self.soup.find_all("input", type="radio"):
                if attr(tag, "name") and attr(other, "name") == attr(tag, "name") and self._page.form_of(other) is form:
                    other.attrs.pop("checked", None)
            tag["checked"] = ""
        elif kind == "checkbox":
            _toggle(tag, "checked")
        elif tag.name == "summary" and tag.parent is not None:
            _toggle(tag.parent, "open")
        elif form is not None and controls.submits(tag):
            self._submit(form, tag)
        elif form is not None and attr(tag, "type") == "reset":
            position = next(at for at, other in enumerate(self.soup.find_all("form")) if other is form)
            form.replace_with(document.parse(self._html).find_all("form")[position])

    def _submit(self, form: Tag, button: Tag | None) -> None:
        sent: list[tuple[str, str]] = []
        for field in self.soup.find_all((*controls.FORM_FIELDS, "button")):
            if self._page.form_of(field) is not form or controls.is_disabled(field):
                continue
            values = _sent_values(field, button)
            if (
                field.has_attr("required")
                and not form.has_attr("novalidate")
                and input_type(field) != "radio"
                and not any(values)
            ):
                return
            sent.extend((attr(field, "name"), value) for value in values if attr(field, "name"))
        method = ((attr(button, "formmethod") if button else "") or attr(form, "method")).upper()
        url = self._page.resolve((attr(button, "formaction") if button else "") or attr(form, "action"))
        if method == "POST":
            self._go("POST", url)
        else:
            self._go("GET", urlunsplit(urlsplit(url)._replace(query=urlencode(sent), fragment="")))

    def _go(self, method: str, url: str) -> None:
        if url.startswith("javascript:"):
            return
        if not self._rules.may_visit(url):
            self._requests = (Request(method, without_query(url), "blocked", True),)
            return
        if self._rules.writes(method, url):
            sends = self.policy.sends and (self.policy.live or not self._rules.is_kept_from_forks(url))
            self._requests = (Request(method, without_query(url), "sent" if sends else "held", True),)
            if not sends:
                return
        self._earlier += (self._url,)
        if method == "GET" and "#" in url and url.partition("#")[0] == self._url.partition("#")[0]:
            self._url = url
        else:
            self._load(url)


def _toggle(tag: Tag, name: str) -> None:
    if tag.attrs.pop(name, None) is None:
        tag[name] = ""


def _sent_values(field: Tag, button: Tag | None) -> list[str]:
    kind = input_type(field)
    if field.name == "button" or kind in ("submit", "button", "reset", "image"):
        return [attr(field, "value")] if field is button else []
    if kind in ("checkbox", "radio"):
        return [str(field.attrs.get("value", "on"))] if field.has_attr("checked") else []
    if field.name == "select":
        return [str(o.attrs.get("value", controls.option_label(o))) for o in controls.chosen_options(field)]
    return [field.get_text() if field.name == "textarea" else attr(field, "value")]
