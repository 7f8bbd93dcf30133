"""Notices that the live page has lost the login that it began with."""

from parser_agent.core.action import PLACEHOLDER, Action
from parser_agent.core.errors import LoginLost
from parser_agent.core.observation import Observation
from parser_agent.core.task import Task
from parser_agent.envs.page_signs import is_logged_out, offers_to_log_out
from parser_agent.envs.reads.press import Press
from parser_agent.envs.reads.sense import logs_in, words_of
from parser_agent.envs.site_rules import ends_a_login, without_query


class LoginWatch:
    def __init__(self, task: Task, first: Observation) -> None:
        self._task = task
        self._has_a_login = offers_to_log_out(first) or (task.storage_state is not None and not _logs_in(task.goal))

    def note(self, before: Observation, action: Action, after: Observation) -> None:
        """A login that a live step ended on purpose is not lost."""
        if Press(before, action).logs_out or any(ends_a_login(request.url) for request in after.requests):
            self._has_a_login = False
        else:
            self._has_a_login = self._has_a_login or offers_to_log_out(after)

    def accept(self, page: Observation) -> None:
        """Whoever has seen this page and acts on it knows that it has no login."""
        self._has_a_login = self._has_a_login and not is_logged_out(page)

    def require(self, page: Observation) -> None:
        if self._has_a_login and self._task.has_server and is_logged_out(page):
            kept = f" in {self._task.storage_state}" if self._task.storage_state else ""
            raise LoginLost(
                f"the login{kept} no longer holds: {without_query(page.url)} asks to log in. "
                "Save a new one with `parser-agent login`"
            )


def _logs_in(goal: str) -> bool:
    words = words_of(goal)
    pairs = (" ".join(words[at : at + 2]) for at in range(len(words)))
    return bool(PLACEHOLDER.search(goal)) or any(map(logs_in, (*words, *pairs)))
