"""Asks the server for a page again, to see whether the forks' GETs have changed it."""

import re
import time
from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from parser_agent.core.action import Action
from parser_agent.core.observation import Observation
from parser_agent.envs import page_signs
from parser_agent.envs.browser.episode import Episode
from parser_agent.envs.browser.form_tokens import Load
from parser_agent.envs.browser.recording import Recording
from parser_agent.envs.browser.step_traffic import StepTraffic
from parser_agent.envs.browser.tape import Exchange, Reloaded
from parser_agent.envs.json_leaves import json_in, leaves
from parser_agent.envs.page import document
from parser_agent.envs.page.static import StaticPage
from parser_agent.envs.reads.address import Address
from parser_agent.envs.site_rules import without_query
from parser_agent.support.private import is_a_private_name
from parser_agent.support.volatile import mask

_LOOKS_A_KIND = 3
"""The first of a kind may do nothing, as on a message that is read already."""
_CONTROL_LOADS = 2
_PASSING = re.compile(r"alert|flash|toast|notice|^messages$|system-message")
"""The roles, ids and classes of what a page shows only once."""
_FILE_FIELD = re.compile(r"""type=["']?file""", re.IGNORECASE)


class _Gate(Protocol):
    step: StepTraffic
    recording: Recording


class Browser(Protocol):
    episode: Episode

    @property
    def gate(self) -> _Gate: ...

    async def load_again(self, exchange: Exchange, cookies: str | None = None) -> Reloaded: ...


async def look_for_changes(fork: Browser, sources: Sequence[Exchange], action: Action) -> None:
    """After a fork's GET: is the page on which it was pressed still the same? `sources` are what that was made of."""
    episode, asked = fork.episode, fork.gate.step.asked[0]
    kind = Address(asked.url).kind
    episode.looks.by_kind[kind] += 1
    # Where each request replaces the login cookie, one from outside the browser would end the login.
    if episode.looks.by_kind[kind] > _LOOKS_A_KIND or episode.login.replaced or not episode.task.has_server:
        return
    for source in sources:
        # The token of a form with a file cannot be renewed, so it must not be made stale.
        if source.url in episode.looks.restless or _FILE_FIELD.search(source.text):
            continue
        cookies = episode.login.with_today_s_login(source.asked_with.get("cookie", ""), asked.headers.get("cookie", ""))
        if change := await _lasting_change(fork, source, cookies):
            episode.writing_kinds.add(kind)
            episode.changes_by_forks.append(f"GET {episode.masker.mask(episode.secrets.hide(asked.url))}")
            episode.warn(
                f"{without_query(source.url)} changed when a fork tried to {action}: {change}. That sent "
                f"{episode.changes_by_forks[-1]}, so no more of its kind are sent. List its path under `deny`"
            )
            return


async def _lasting_change(fork: Browser, source: Exchange, cookies: str) -> str | None:
    looks, now = fork.episode.looks, await fork.load_again(source, cookies)
    if now.status != 200:
        return None
    looked_at, before = looks.last.get(source.url, (0.0, Counter()))
    if looked_at < source.at:
        before = _content(source.text)
    after = _content(now.text)
    looks.last[source.url] = time.monotonic(), after
    if before == after:
        return None
    for _ in range(_CONTROL_LOADS):
        if _content((await fork.load_again(source, cookies)).text) != after:
            looks.restless.add(source.url)
            return None
    return _in_words(before, after)


async def change_since_loading(sources: Sequence[Exchange], episode: Episode, load: Load) -> str | None:
    """Before a live write: how the server's page now differs in what the write rests on, if forks have run since."""
    shown = next((source for source in sources if source.is_document), None)
    if shown is None or "<form" not in shown.text.lower() or episode.task.is_disposable:
        return None
    # The write holds the login cookie as it was, and one more request would replace that.
    if episode.login.replaced:
        return None
    if shown.at > episode.forks_asked_at and not episode.is_in_a_sequence:
        return None
    # The form's token may be made stale by this, as by a fork.
    episode.forks_asked_at = max(episode.forks_asked_at, shown.at + 1e-6)
    now = await load(shown)
    if now.location or now.status in (401, 403, 404, 410):
        return f"the server no longer gives {without_query(shown.url)}"
    if now.status != 200:
        return None
    before, after = (_page(text, shown.url) for text in (shown.text, now.text))
    if episode.is_in_a_sequence:
        old, new = _content(shown.text), _content(now.text)
    else:
        old, new = (Counter(map(mask, page.headings[:1])) for page in (before, after))
    if new - old:
        return f"the server's {without_query(shown.url)} has changed since it was loaded: {_in_words(old, new)}"
    return None


async def is_logged_out(live: Browser) -> bool:
    for source in live.gate.recording.sources_of_the_page():
        now = await live.load_again(source)
        if now.status in (401, 403) or page_signs.is_a_login_s_address(now.location):
            return True
        if source.is_document and page_signs.has_logged_out(
            _page(source.text, source.url), _page(now.text, source.url)
        ):
            return True
    return False


def _page(html: str, url: str) -> Observation:
    return StaticPage(document.parse(html), url).observation


def _content(text: str) -> Counter[str]:
    """Its lines or values, without tokens, times and passing messages. A row's classes count, as `unread` does."""
    if (data := json_in(text)) is not None:
        return Counter(mask(f"{name} = {value}") for name, value in leaves("", data) if not is_a_private_name(name))
    soup, lines = document.parse(text), list[str]()
    for tag in soup.find_all(True):
        if tag.decomposed:
            continue
        marks = " ".join(str(tag.get(name, "")) for name in ("role", "id", "class")).split()
        is_passing = tag.get("role") == "status" or any(map(_PASSING.search, marks))
        if is_passing or tag.name in ("script", "style", "time", "relative-time"):
            tag.decompose()
        elif tag.name == "nav" or not {"nav", "navigation"}.isdisjoint(marks):
            # A menu follows where the visitor has been, as with "Back to results". Only its counts are data.
            lines += [text for text in tag.stripped_strings if any(map(str.isdecimal, text))]
            tag.decompose()
        elif tag.name in ("tr", "li") and tag.get("class"):
            lines.append(f"a row marked {tag['class']}")
    return Counter(mask(" ".join(line.split())) for line in (*lines, *soup.stripped_strings))


def _in_words(before: Counter[str], after: Counter[str]) -> str:
    if come := next(iter(after - before), None):
        return f"it now shows {come[:80]!r}"
    return f"it no longer shows {next(iter(before - after))[:80]!r}"
