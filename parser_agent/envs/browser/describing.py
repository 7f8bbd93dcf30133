"""A paused request as a Write."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from parser_agent.core.observation import Write
from parser_agent.envs.browser.episode import Episode
from parser_agent.envs.browser.paused import Paused
from parser_agent.envs.browser.tape import Exchange
from parser_agent.envs.write_body import describe_write
from parser_agent.envs.write_digest import digests_of


def describe(request: Paused, earlier: bytes, episode: Episode, tape: Sequence[Exchange]) -> Write:
    """`earlier` is the last body that went to its address or came from it."""
    kind, secrets, masker = request.headers.get("content-type", ""), episode.secrets, episode.masker
    write = describe_write(
        request.method, request.url, kind, request.body, request.has_whole_body, secrets, earlier, masker
    )
    if episode.task.is_disposable:
        return write

    @cache
    def received() -> str:
        return "\n".join(f"{one.url}\n{one.text}" for one in tape if one.method == "GET" or one.is_document)

    def hide(text: str) -> str:
        return masker.mask(secrets.hide(text))

    digests = digests_of(write, request.url, kind, request.body, earlier, hide, lambda text: text in received())
    return replace(write, digests=digests)
