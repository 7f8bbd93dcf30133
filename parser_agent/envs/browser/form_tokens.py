"""Loads a form again before the live page sends it, since a fork's request may have made its token stale."""

import re
from collections.abc import Awaitable, Callable, Sequence
from urllib.parse import parse_qsl, quote_plus, urlsplit

from parser_agent.envs.browser.paused import Paused
from parser_agent.envs.browser.tape import Exchange, Reloaded
from parser_agent.envs.write_body import fields_of

Load = Callable[[Exchange], Awaitable[Reloaded]]
"""Asks the server again for what an exchange asked."""
_TOKEN_NAME = re.compile(r"[cx]srf|token|nonce|form[_-]?key|sesskey|anti-?forgery", re.IGNORECASE)
_SHORTEST = 6
"""A shorter value is no token."""
_LEAD = 24
"""So many characters before a token mark its place."""


async def fresh_tokens(write: Paused, tape: Sequence[Exchange], older_than: float, load: Load) -> dict[str, str]:
    """For each token in `write` that a GET gave before `older_than`: the one that the same GET gives now."""
    named = [*write.headers.items(), *parse_qsl(urlsplit(write.url).query)]
    # Chromium cannot be given another body for one that holds a file.
    named += fields_of(write.headers.get("content-type", ""), write.body) if write.has_whole_body else ()
    tokens = {value for name, value in named if _TOKEN_NAME.search(name) and len(value) >= _SHORTEST}
    fresh: dict[str, str] = {}
    for exchange in reversed(tape):
        if not tokens:
            break
        old = exchange.text
        given = {token for token in tokens if token in old}
        tokens -= given
        if given and exchange.method == "GET" and exchange.at < older_than:
            new = (await load(exchange)).text
            fresh |= {token: found for token in given if (found := _in_its_place(token, old, new))}
    return fresh


def swapped(text: str, fresh: dict[str, str]) -> str:
    for old, new in fresh.items():
        plain = text.replace(old, new)
        text = plain if old in text and quote_plus(old) != old else text.replace(quote_plus(old), quote_plus(new))
    return text


def _in_its_place(token: str, old: str, new: str) -> str | None:
    """None if the token still stands, or if the page has changed so that its place is in doubt."""
    lead = old[: old.index(token)][-_LEAD:]
    place = re.compile((re.escape(lead) or "^") + r"""([^\s"'`<>&;,\\]+)""")
    before, now = place.findall(old), place.findall(new)
    return None if token in new or token not in before or len(before) != len(now) else str(now[before.index(token)])
