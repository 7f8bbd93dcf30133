"""What a recording knows a site and a task by."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from parser_agent.core.task import Task
from parser_agent.envs.checks import scripts_of
from parser_agent.envs.recorded.store import Key, key_of
from parser_agent.envs.site_rules import is_loopback
from parser_agent.support.files import digest_of

_SOURCES = (".html", ".htm", ".js", ".css")


def has_a_passing_port(task: Task) -> bool:
    """Whether its server may get another port in each episode."""
    return not task.has_server or (task.on_own_server and is_loopback(task.url))


def without_port(text: str, url: str) -> str:
    """`text` without the port of `url`, wherever that follows its host."""
    parts = urlsplit(url)
    if not parts.port or not parts.hostname:
        return text
    return re.sub(rf"({re.escape(parts.hostname)})(?::|%3[Aa]){parts.port}(?!\d)", r"\1", text)


def address_of(task: Task) -> str:
    if page := task.local_page():
        return page[0].name + page[1]
    return f"{without_port(task.url, task.url)} of {task.folder.name}" if has_a_passing_port(task) else task.url


def site_key(task: Task, seed: int, settings: object) -> Key:
    """All that decides what a path shows. `settings` are the environment's. A login counts by its name, which lasts."""
    logins = [Path(file).name for file in (task.storage_state, task.fork_storage_state) if file]
    login = logins, sorted(task.headers), (task.http_credentials or {}).get("username"), task.secrets
    guards = task.reads, task.deny, task.allow_origins, task.read_only, task.rollback is not None, task.is_disposable
    uploads = {name: digest_of(task.path(name)) for name in task.files}
    local = None if task.has_server else (seed, _sources_beside(task))
    return key_of(address_of(task), settings, login, guards, uploads, task.scripts, local)


def task_key(task: Task, site: Key) -> Key:
    check = repr(task.to_json()["check"])
    if task.has_server and has_a_passing_port(task):
        check = without_port(check, task.url)
    return key_of(site, task.goal, check, scripts_of(task))


def _sources_beside(task: Task) -> list[str | None]:
    if (page := task.local_page()) is None:
        return []
    return [digest_of(file) for file in sorted(page[0].parent.iterdir()) if file.suffix in _SOURCES and file.is_file()]
