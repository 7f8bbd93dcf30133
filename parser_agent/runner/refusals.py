"""Whether a step failed on the site, read from the page that it led to."""

from collections.abc import Sequence

from parser_agent.core.observation import Observation, Write


def refused_for_good(writes: Sequence[Write]) -> Write | None:
    """The last write that the server refused, unless it then accepted one to the same address."""
    latest = {(write.method, write.url.partition("?")[0]): write for write in writes}
    return next((write for write in reversed(latest.values()) if write.refused), None)


def problem_of(page: Observation) -> str | None:
    if refused := refused_for_good(page.writes):
        return f"the server answered {refused} with status {refused.status}"
    return refusal_in_words(page) or page.error


def refusal_in_words(page: Observation) -> str | None:
    return page.refusal and f'the site answered: "{page.refusal}"'
