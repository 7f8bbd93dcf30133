"""What the live page and its forks share."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from parser_agent.core.environment import WriteLimit
from parser_agent.core.task import Task
from parser_agent.envs.browser.cache import ResponseCache
from parser_agent.envs.browser.fork_login import ForkLogin
from parser_agent.envs.browser.pace import Pace
from parser_agent.envs.secrets import Secrets
from parser_agent.envs.site_rules import SiteRules
from parser_agent.envs.uploads import Uploads
from parser_agent.support.private import Masker
from parser_agent.support.settings import Flag, Positive, checked


@checked("env.")
@dataclass(frozen=True)
class Settings:
    headless: Flag
    clock: Literal["virtual", "real"]
    timeout: Annotated[float, Field(ge=0.1)]
    settle_timeout: Annotated[float, Field(ge=0.01)]
    allow_websockets: Flag
    viewport: Annotated[tuple[Positive, Positive], Field(description="a width and a height in whole pixels")]
    downloads: Path | None
    max_rate: Annotated[
        Annotated[float, Field(ge=0.01)] | Literal["auto"] | None,
        Field(description="auto, null or a number of requests a second"),
    ]
    cache: Flag


@dataclass
class Looks:
    """What is remembered from asking for pages again, after the forks' GETs."""

    by_kind: Counter[tuple[str, ...]] = field(default_factory=Counter)
    restless: set[str] = field(default_factory=set)
    """Addresses whose content differs on every load."""
    last: dict[str, tuple[float, Counter[str]]] = field(default_factory=dict)
    """For each address: when it was last looked at, and its content then."""


@dataclass
class Episode:
    task: Task
    rules: SiteRules
    files: Uploads
    random_seed: int | None
    """Seeds `Math.random`. None where a real server might be sent its values."""
    secrets: Secrets
    pace: Pace
    cache: ResponseCache
    login: ForkLogin
    forks_asked_at: float = 0.0
    """When a fork last reached the server with the live page's login, and no rollback undid that."""
    warnings: list[str] = field(default_factory=list)
    secret_fields: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The field into which the live page first took each secret."""
    endless: set[str] = field(default_factory=set)
    """Addresses whose requests have outlasted a step, and are not waited for again."""
    hover_files: dict[str, object] = field(default_factory=dict)
    """What the reader has found out about each style sheet's menus."""
    written_pages: set[str] = field(default_factory=set)
    """Addresses of pages that were a write's own response."""
    masker: Masker = field(default_factory=Masker)
    """It knows what password fields have held."""
    limit: WriteLimit | None = None
    is_in_a_sequence: bool = False
    """The live page is a step of a form whose draft the server keeps, so forks ask for no other page."""
    writing_kinds: set[tuple[str, ...]] = field(default_factory=set)
    """Kinds of address whose GET was seen to change the site."""
    changes_by_forks: list[str] = field(default_factory=list)
    sockets: set[str] = field(default_factory=set)
    """The addresses of the WebSockets that a browser has opened, or tried to."""
    guarded_sockets: set[str] = field(default_factory=set)
    """Those whose messages are seen."""
    overdue: set[str] = field(default_factory=set)
    """Those of `endless` that have also outlasted a longer wait, on a page that said that it was loading."""
    looks: Looks = field(default_factory=Looks)

    @property
    def unseen_sockets(self) -> list[str]:
        return sorted(self.sockets - self.guarded_sockets)

    def warn(self, message: str) -> None:
        if (message := self.secrets.hide(message)) not in self.warnings:
            self.warnings.append(message)
