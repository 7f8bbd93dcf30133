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

_SAFE_METHODS = frozenset({"GET", "HEAD", "OPTIONS"})
_WRITING_WORD = r"(?:log[-_]?(?:out|off)|sign[-_]?(?:out|off)|delete|remove|destroy|unsubscribe|deactivate|revoke)"
# A word, or a word and its object (delete-user, user_delete, deleteUser). A longer slug is an article's title.
_WRITING_PATH = re.compile(
    rf"/(?:[a-z]+[-_])?(?i:{_WRITING_WORD})(?:[-_]\w+|[A-Z]\w*)?(?:\.(?:php|aspx?|jsp|do|html?))?(?:/|$)"
)
_WRITING_QUERY = re.compile(
    rf"(?:^|&)(?:(?:action|do|op|cmd|mode|act|@action)=)?{_WRITING_WORD}(?:$|[&=_-])", re.IGNORECASE
)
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
    try:
        found = socket.getaddrinfo(urlsplit(url).hostname, None)
    except (OSError, ValueError):
        return False
    return all(ipaddress.ip_address(entry[4][0]).is_private for entry in found)


def is_loopback(url: str) -> bool:
    """By its name alone."""
    host = urlsplit(url).hostname or ""
    try:
        return host == "localhost" or host.endswith(".localhost") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def is_telemetry(url: str) -> bool:
    return bool(_TELEMETRY.search(without_query(url)))


class SiteRules:
    def __init__(self, task: Task, start_url: str) -> None:
        self._task = task
        self.home = origin(start_url)
        self._own = {self.home}
        self._patterns = [origin(pattern) or pattern if pattern != "*" else "*" for pattern in task.allow_origins]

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
        if _listed(url, self._task.deny):
            return True
        if _listed(url, self._task.reads):
            return False
        parts = urlsplit(url)
        if method in _SAFE_METHODS:
            if method == "OPTIONS":
                return False
            query = parse_qs(parts.query).get("query", [""])[0]
            mutation = "mutation" in query and _operations(query) not in (frozenset(), {"query"})
            return mutation or bool(_WRITING_PATH.search(parts.path) or _WRITING_QUERY.search(unquote(parts.query)))
        return method != "POST" or not _is_graphql_query(body)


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
