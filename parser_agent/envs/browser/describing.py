"""A paused request as a Write."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from parser_agent.core.observation import Write
from parser_agent.envs.browser.episode import Episode
from parser_agent.envs.browser.paused import Paused
from parser_agent.envs.browser.tape import Exchange
from parser_agent.envs.write_baseline import Known
from parser_agent.envs.write_body import baseline_of, describe_write
from parser_agent.envs.write_digest import digests_of


def describe(request: Paused, known: Iterable[Known], episode: Episode, tape: Sequence[Exchange]) -> Write:
    """`known` is what the page had sent, stored or fetched before, the latest first."""
    method, url, kind, body = request.method, request.url, request.headers.get("content-type", ""), request.body
    secrets, masker = episode.secrets, episode.masker
    baseline = baseline_of(method, url, kind, body, known) if request.has_whole_body else None
    write = describe_write(method, url, kind, body, request.has_whole_body, secrets, baseline, masker)
    if episode.task.is_disposable:
        return write

    @cache
    def traffic() -> list[tuple[str, str]]:
        return [_sent_and_received(one) for one in tape]

    def is_the_server_s(text: str) -> bool:
        """An id that the page sent first stays the page's own when the server repeats it."""
        for sent, received in traffic():
            if text in sent or text in received:
                return text not in sent
        return False

    def hide(text: str) -> str:
        return masker.mask(secrets.hide(text))

    digests = digests_of(write, url, kind, body, baseline, hide, is_the_server_s)
    return replace(write, digests=digests)


def _sent_and_received(exchange: Exchange) -> tuple[str, str]:
    if exchange.method == "GET":
        return "", f"{exchange.url}\n{exchange.text}"
    return f"{exchange.url}\n{exchange.sent}", exchange.text
