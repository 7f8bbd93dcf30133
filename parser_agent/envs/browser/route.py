"""A way to a page's state: load an address, then repeat some actions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from parser_agent.core.action import Action
from parser_agent.envs.browser.profile import Profile
from parser_agent.envs.browser.storage import Stored
from parser_agent.envs.browser.tape import Exchange


@dataclass(frozen=True)
class Route:
    url: str
    stored: Stored
    earlier_urls: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    tape: Sequence[Exchange] = ()
    """The responses along the way. What is not on it is asked of the server, if it only reads."""


def loaded_page(profile: Profile, first_exchange: int) -> int | None:
    """Where the front tab's document is on the tape, if it was loaded from that position on."""
    tape, address = profile.gate.recording.tape, profile.tab.loaded_url.partition("#")[0]
    loads = (at for at in range(first_exchange, len(tape)) if tape[at].url == address and tape[at].status // 100 != 3)
    return next(loads, None)


def as_get(page: Exchange) -> Exchange:
    """A fork asks for a page with a GET, even where it was the answer to a POST."""
    return page if page.method == "GET" else replace(page, method="GET", sent="", was_written=True)


async def earlier_urls(profile: Profile) -> tuple[str, ...]:
    history = await profile.tab.cdp.send("Page.getNavigationHistory")
    return tuple(entry["url"] for entry in history["entries"][: history["currentIndex"]])
