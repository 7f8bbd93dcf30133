"""Where the agent may go on a site, and which of its requests write."""

import ipaddress
import json
import re
import socket
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache
from urllib.parse import parse_qs, unquote, urlsplit, urlunsplit

from parser_agent.core.observation import Element
from parser_agent.core.task import Task
from parser_agent.envs.reads.address import Address, is_an_id, without_ending
from parser_agent.envs.reads.press import Press
from parser_agent.envs.reads.rule import is_a_command, looks_like_a_read
from parser_agent.envs.reads.sense import logs_out

_SAFE_METHODS = frozenset({"GET", "HEAD", "OPTIONS"})
_WRITING_WORD = r"(?:log[-_]?(?:out|off)|sign[-_]?(?:out|off)|delete|remove|destroy|unsubscribe|deactivate|revoke)"
# A word, or a word and its object (delete-user, user_delete, deleteUser). A longer slug is an article's title.
_WRITING_PATH = re.compile(
    rf"/(?:[a-z]+[-_])?(?i:{_WRITING_WORD})(?:[-_]\w+|[A-Z]\w*)?(?:\.(?:php|aspx?|jsp|do|html?))?(?:/|$)"
)
_WRITING_QUERY = re.compile(
    rf"(?:^|&)(?:(?:action|do|op|cmd|mode|act|@action)=)?{_WRITING_WORD}(?:$|[&=_-])", re.IGNORECASE
)
_OF_A_LOGIN = re.compile(r"auth(?!or)|token|session|[cx]srf|jwt|/refresh/?$", re.IGNORECASE)
_RENEWS = re.compile(r"refresh|renew|keep[-_]?alive", re.IGNORECASE)
_TELEMETRY = re.compile(
    r"(?:^|[/._-])(?:analytics|collect|telemetry|metrics|beacon|ping|heartbeat|sentry|rum|pageviews?|matomo|piwik"
    r"|doubleclick|mixpanel|amplitude|hotjar)(?:$|[/.])|/(?:track|tracking|log|logs)/?$",
    re.IGNORECASE,
)


def origin(url: str) -> str:
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        return ""
    host = parts.hostname or ""
    shown = f":{port}" if port not in (None, {"http": 80, "https": 443}.get(parts.scheme)) else ""
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{shown}"


def without_query(url: str) -> str:
    """What a trace keeps of a request's address: queries often carry tokens."""
    parts = urlsplit(url)
    return urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], parts.path, "", ""))


@lru_cache(maxsize=64)
def is_local(url: str) -> bool:
    """Whether its host is on this machine or a private network."""
    addresses = _addresses_of(url)
    return bool(addresses) and all(address.is_private for address in addresses)


def is_public(url: str) -> bool:
    addresses = [] if is_loopback(url) or "\\" in url else _addresses_of(url)
    return bool(addresses) and all(address.is_global for address in addresses)


def _addresses_of(url: str) -> list[ipaddress.IPv4Address | ipaddress.IPv6Address]:
    try:
        return [ipaddress.ip_address(entry[4][0]) for entry in socket.getaddrinfo(urlsplit(url).hostname, None)]
    except (OSError, ValueError):
        return []


def is_loopback(url: str) -> bool:
    """By its name alone."""
    host = urlsplit(url).hostname or ""
    try:
        return host == "localhost" or host.endswith(".localhost") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


class SiteRules:
    def __init__(self, task: Task, start_url: str) -> None:
        self._task = task
        self.home = origin(start_url)
        self._own = {self.home}
        self._patterns = [origin(pattern) or pattern if pattern != "*" else "*" for pattern in task.allow_origins]
        self.written: set[str] = set()
        """Addresses that the live page has sent a GET to as a write. Nothing may load them again unasked."""
        self._known_tokens: set[str] = set()
        self._form_pages: set[str] = set()

    def owns(self, url: str) -> bool:
        return origin(url) in self._own

    def adopt(self, url: str) -> bool:
        """Accepts the start page's own redirect to HTTPS, or to or from `www.`."""
        for known in tuple(self._own):
            bare = known.replace("://www.", "://")
            if origin(url).replace("://www.", "://") in (bare, bare.replace("http://", "https://")):
                self._own.add(origin(url))
                return True
        return False

    def may_visit(self, url: str) -> bool:
        scheme = url.partition(":")[0].lower()
        if scheme not in ("http", "https"):
            return scheme in ("javascript", "about", "blob", "data") or self.owns(url)
        if any(url.startswith(own + "/") for own in self._own):
            return True
        return self.owns(url) or any(fnmatchcase(origin(url), pattern) for pattern in self._patterns)

    def is_telemetry(self, url: str) -> bool:
        """Not by the site's own host name, and not where the path names a record, as /tasks/7/log does."""
        address = Address(url)
        if not self.owns(url) and _TELEMETRY.search(origin(url)):
            return True
        return bool(_TELEMETRY.search(address.path)) and not any(map(is_an_id, address.segments))

    def mark_external(self, elements: Iterable[Element]) -> tuple[Element, ...]:
        """Marks the links that lead off the site. An embedded frame may follow its own."""
        return tuple(
            element._replace(states=element.states | {"external"})
            if (href := element.attrs.get("href"))
            and not (self.may_visit(href) or (element.frame and href.startswith("http")))
            else element
            for element in elements
        )

    def writes(self, method: str, url: str, body: str = "") -> bool:
        """By the request alone. `may_write` has the rule for a GET that an action caused."""
        if _listed(url, self._task.deny) or (method == "GET" and url in self.written):
            return True
        if _listed(url, self._task.reads) or (method == "GET" and self._is_a_form_page(url)):
            return False
        parts = urlsplit(url)
        if method in _SAFE_METHODS:
            if method == "OPTIONS":
                return False
            query = parse_qs(parts.query).get("query", [""])[0]
            mutation = "mutation" in query and _operations(query) not in (frozenset(), {"query"})
            by_words = _WRITING_PATH.search(parts.path) or _WRITING_QUERY.search(unquote(parts.query))
            return mutation or bool(by_words) or ends_a_login(url)
        return method != "POST" or not _is_graphql_query(body)

    def may_write(self, url: str, press: Press, is_a_page: bool = True) -> bool:
        """Whether a GET for a page or for data, which `press` caused, does not look like a read."""
        if self._is_known_to_read(url):
            return False
        if _operations(parse_qs(urlsplit(url).query).get("query", [""])[0]) == {"query"}:
            return False
        return press.logs_out or not looks_like_a_read(url, press, self._known_tokens, is_a_page)

    def is_a_command(self, url: str, press: Press) -> bool:
        """The weaker test of `may_write`, for any other GET that `press` caused."""
        return not self._is_known_to_read(url) and is_a_command(url, press)

    def _is_known_to_read(self, url: str) -> bool:
        is_a_local_file = not self._task.has_server and self.owns(url)
        return is_a_local_file or _listed(url, self._task.reads) or self._is_a_form_page(url)

    def note_form_page(self, url: str) -> None:
        """Its page has a form that posts back to it, so the POST is its write. That holds for other records' too."""
        self._form_pages.add(shape_of(url))
        self.written.discard(url)

    def _is_a_form_page(self, url: str) -> bool:
        return bool(self._form_pages) and shape_of(url) in self._form_pages

    def note_loaded(self, url: str) -> None:
        """A token with which a page loads its data is a login, and no sign of a write."""
        if "?" in url:
            self._known_tokens |= Address(url).tokens

    def is_kept_from_forks(self, url: str) -> bool:
        """Even a rollback may not undo these."""
        return _listed(url, self._task.deny) or (ends_a_login(url) and not _listed(url, self._task.reads))


def shape_of(url: str) -> str:
    """With * for each folder or value that is a number."""
    return re.sub(r"(?<=[/=])\d+(?=[/?&]|$)", "*", url.partition("#")[0])


def renews_a_login(url: str, after_a_refusal: bool = False) -> bool:
    """Such a request changes no data, and a page makes it whenever its token has run out."""
    path = urlsplit(url).path
    return bool(_OF_A_LOGIN.search(path) and (after_a_refusal or _RENEWS.search(path))) and not ends_a_login(url)


def ends_a_login(url: str) -> bool:
    address = Address(url)
    if address.is_a_file:
        return False
    flags = [name for name, value in address.parameters if value in ("", "1", "true", "yes")]
    texts = [*map(without_ending, address.segments), address.action or "", *flags]
    return any(logs_out(text, most_words=2) for text in texts)


def _listed(url: str, patterns: Iterable[str]) -> bool:
    """A pattern is a glob over the address, the path, or the path and query. A path covers what is below it."""
    parts = urlsplit(url)
    forms = (url, without_query(url), parts.path, f"{parts.path}?{parts.query}")
    return any(
        fnmatchcase(form, pattern) or fnmatchcase(form, pattern.rstrip("/") + "/*")
        for pattern in patterns
        for form in forms
    )


def _is_graphql_query(body: str) -> bool:
    try:
        sent = json.loads(body)
    except (ValueError, RecursionError):
        sent = {"query": body}
    documents = [
        item.get("query") if isinstance(item, dict) else None for item in (sent if isinstance(sent, list) else [sent])
    ]
    return bool(documents) and all(isinstance(text, str) and _operations(text) == {"query"} for text in documents)


@lru_cache(maxsize=256)
def _operations(document: str) -> frozenset[str]:
    if "{" not in document:
        return frozenset()
    import graphql

    try:
        definitions = graphql.parse(document, no_location=True).definitions
    except (graphql.GraphQLError, RecursionError):
        return frozenset()
    return frozenset(d.operation.value for d in definitions if isinstance(d, graphql.OperationDefinitionNode))
