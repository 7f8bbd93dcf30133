"""What a recording knows a site and a task by."""

import inspect
import os
import re
from collections.abc import Callable
from pickle import PicklingError
from urllib.parse import urlsplit

import cloudpickle

from parser_agent.core.task import Task
from parser_agent.envs.checks import scripts_of
from parser_agent.envs.recorded.store import Key, key_of, new_key
from parser_agent.envs.site_rules import is_loopback
from parser_agent.envs.uploads import Uploads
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
    if task.has_server and has_a_passing_port(task):
        return f"{without_port(task.url, task.url)} of {task.folder.name}"
    return task.url


def site_key(task: Task, seed: int, settings: object) -> Key:
    """All that decides what a path shows. `settings` are the environment's. A login counts by its path, which lasts."""
    logins = [os.path.relpath(task.folder / file, task.folder) for file in _logins_of(task)]
    login = logins, sorted(task.headers.items()), (task.http_credentials or {}).get("username"), task.secrets
    guards = task.reads, task.deny, task.allow_origins, task.read_only, task.rollback is not None, task.is_disposable
    uploads = {name: digest_of(path) for name, path in Uploads(task).listed().items()}
    local = None if task.has_server else (seed, _sources_beside(task))
    return key_of(address_of(task), settings, login, guards, uploads, task.scripts, local)


def task_key(task: Task, site: Key) -> Key:
    check = repr(task.to_json()["check"])
    if task.has_server and has_a_passing_port(task):
        check = without_port(check, task.url)
    if task.check and callable(task.check.function):
        check += _fingerprint_of(task.check.function)
    return key_of(site, task.goal, check, scripts_of(task))


def key_with_login(task: Task, key: Key) -> Key:
    """A login that was saved anew may be another person's, or take the place of one that had run out."""
    digests = [digest_of(task.path(file)) for file in _logins_of(task)]
    return key_of(key, digests) if digests else key


def _logins_of(task: Task) -> list[str]:
    return [file for file in (task.storage_state, task.fork_storage_state) if file]


def _fingerprint_of(function: Callable[..., object]) -> str:
    """Of its code and the values that it holds. One that cannot be told from others is like none."""
    try:
        pickled = cloudpickle.dumps(function)
    except (TypeError, PicklingError):
        return new_key().hex()
    module = inspect.getmodule(getattr(function, "func", function))
    return key_of(pickled, digest_of(getattr(module, "__file__", None))).hex()


def _sources_beside(task: Task) -> list[str | None]:
    if (page := task.local_page()) is None:
        return []
    return [digest_of(file) for file in sorted(page[0].parent.iterdir()) if file.suffix in _SOURCES and file.is_file()]
