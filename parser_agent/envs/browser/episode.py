"""What the live page and its forks share."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from parser_agent.core.errors import InputError
from parser_agent.core.search import require_number
from parser_agent.core.secrets import Secrets
from parser_agent.core.task import Task
from parser_agent.envs.site_rules import SiteRules


@dataclass(frozen=True)
class Settings:
    headless: bool
    clock: Literal["virtual", "real"]
    timeout: float
    settle_timeout: float
    allow_websockets: bool
    viewport: tuple[int, int]
    downloads: Path | None

    def __post_init__(self) -> None:
        if self.clock not in ("virtual", "real"):
            raise InputError(f"env.clock must be virtual or real, not {self.clock!r}")
        require_number("env.timeout", self.timeout, 0.1)
        require_number("env.settle_timeout", self.settle_timeout, 0.01)
        for name in ("headless", "allow_websockets"):
            if not isinstance(getattr(self, name), bool):
                raise InputError(f"env.{name} must be true or false, not {getattr(self, name)!r}")
        if len(self.viewport) != 2:
            raise InputError(f"env.viewport must be a width and a height, not {self.viewport!r}")
        for side in self.viewport:
            require_number("env.viewport", side, 1, whole=True)


@dataclass
class Episode:
    task: Task
    rules: SiteRules
    files: dict[str, Path]
    random_seed: int | None
    """Seeds `Math.random`. None where a real server might be sent its values."""
    secrets: Secrets
    secret_fields: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The field into which the live page first took each secret."""
    endless: set[str] = field(default_factory=set)
    """Addresses whose requests have outlasted a step, and are not waited for again."""
    written_pages: set[str] = field(default_factory=set)
    """Addresses of pages that were a write's own response."""
