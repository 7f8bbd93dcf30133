"""Site: where the user lets a client go, and the login that is kept for each place."""

import hashlib
import json
from dataclasses import dataclass, replace
from pathlib import Path

from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.envs.site_rules import SiteRules, is_public, origin
from parser_agent.support.files import digest_of, write_whole


class OffTheSite(InputError):
    pass


@dataclass(frozen=True)
class Site:
    task: Task
    is_anywhere: bool = False
    """The task's address is only a placeholder."""
    logins: Path | None = None
    """The folder in which they are kept."""
    is_isolated: bool = False
    """That folder goes when the server ends."""

    def task_at(self, url: str | None) -> Task:
        site = self.task
        if url is None or (url == site.url and not self.is_anywhere):
            if self.is_anywhere:
                raise InputError("give the address to open")
            return site
        if not (task := replace(site, url=url)).has_server:
            raise InputError(f"{url!r} is no http(s) address")
        if SiteRules(task, url).writes("GET", url):
            raise InputError("that address looks like that of a write: `try` a goto, and commit it")
        if self.is_anywhere and not site.allow_origins:
            if not is_public(url):
                raise InputError(
                    f"{origin(url)} is not a public address: only the user can allow it, with --url or --allow-origin"
                )
            return task
        if not SiteRules(site, site.url).may_visit(url):
            raise OffTheSite(f"{origin(url)} is off the site: only the user can allow it, with --allow-origin")
        if origin(url) == origin(site.url):
            return task
        # What is meant for the user's own start page does not go along to another origin.
        secrets = tuple(name if "@" in name else f"{name}@{origin(site.url)}" for name in site.secrets)
        allowed = (*site.allow_origins, *([] if self.is_anywhere else [origin(site.url)]))
        return replace(task, secrets=secrets, allow_origins=allowed, headers={}, http_credentials=None)

    def login_for(self, task: Task) -> Path | None:
        """A login that the user gives anew takes the place of what has become of an earlier one."""
        if self.logins is None or not task.has_server:
            return None
        given = task.storage_state and digest_of(task.path(task.storage_state))
        whose = json.dumps([origin(task.url), given, (task.http_credentials or {}).get("username"), dict(task.headers)])
        return self.logins / f"{hashlib.sha256(whose.encode()).hexdigest()[:16]}.json"

    def login_of_a_flow(self, login: bytes | None) -> Path | None:
        """A file of its own, so that the flow stays that user's whoever logs in next."""
        if login is None or self.logins is None or self.is_isolated:
            return None
        write_whole(file := self.logins / f"flow-{hashlib.sha256(login).hexdigest()[:16]}.json", login)
        return file
