"""A goal on a site, and how to tell that it was reached."""

import re
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

from parser_agent.core.action import PLACEHOLDER
from parser_agent.core.errors import InputError
from parser_agent.core.observation import Observation
from parser_agent.core.quotes import quoted_spans
from parser_agent.support import limits
from parser_agent.support.settings import Positive, checked

Command = str | tuple[str, ...]


@dataclass(frozen=True)
class Ending:
    """What a check's function is given."""

    page: Observation
    answer: str | None
    evaluate: Callable[..., Any]
    """The value of a JavaScript expression on the page; or with `url=`, on that page loaded with the same login."""


@dataclass(frozen=True)
class Check:
    """Conditions that must all hold."""

    title: str | None = None
    """The page's title is this text."""
    text: str | None = None
    """The page shows this text, ignoring white space."""
    selector: str | None = None
    """An element matches this CSS selector."""
    js: str | None = None
    """This JavaScript expression is true in an open tab."""
    command: tuple[str, ...] | None = None
    """This argument list exits with 0. It runs in the task's folder, with the page's address in `PARSER_AGENT_URL`."""
    url: str | None = None
    """This regular expression is found in the address."""
    answer: str | None = None
    """This regular expression is found in the agent's answer."""
    function: Callable[[Ending], float] | str | None = None
    """This Python function, written `FILE.py:NAME` from the task's folder, returns true or 1. It is given an `Ending`,
    and may return a partial credit from 0 to 1. It is called only if all the other keys hold."""

    def __post_init__(self) -> None:
        given = {key: value for key, value in vars(self).items() if value is not None}
        if not given:
            raise InputError(f"a check needs at least one of {', '.join(vars(self))}")
        for key, value in given.items():
            if not value:
                raise InputError(f"the check's {key} is empty, so it would always hold")
            if key in ("url", "answer"):
                try:
                    re.compile(value)
                except re.error as error:
                    raise InputError(f"the check's {key} {value!r} is not a regular expression: {error}") from error


@dataclass(frozen=True)
class Rollback:
    """How to undo what forks write: SQLite databases and other files or folders, or a pair of commands."""

    sqlite: str | tuple[str, ...] | None = None
    """A SQLite database, or a list of them. Each is backed up while the server runs."""
    save: Command | None = None
    """An argument list or a shell line that saves the server's data at the path in `PARSER_AGENT_SNAPSHOT`. It goes
    with `restore`, in place of `sqlite` and `files`."""
    restore: Command | None = None
    """An argument list or a shell line that puts back what `save` saved."""
    keeps_start: bool = False
    """Set by a bench: the commands' one snapshot holds the episode's start, and must not be saved over."""
    files: tuple[str, ...] = ()
    """Files and whole folders to copy. What a fork added to a folder is deleted. It may stand beside `sqlite`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "files", (self.files,) if isinstance(self.files, str) else tuple(self.files))
        if isinstance(self.sqlite, list):
            object.__setattr__(self, "sqlite", tuple(self.sqlite))
        if (bool(self.paths), bool(self.save), bool(self.restore)) not in ((True, False, False), (False, True, True)):
            raise InputError("rollback takes either sqlite or files, or both save and restore")

    @property
    def databases(self) -> tuple[str, ...]:
        return tuple(filter(None, [self.sqlite])) if isinstance(self.sqlite, str) else self.sqlite or ()

    @property
    def paths(self) -> tuple[str, ...]:
        return *self.databases, *self.files


@dataclass(frozen=True)
class PageScripts:
    """JavaScript expressions with which a suite runs its pages."""

    setup: str
    """Runs after each load. A string that it returns is the goal."""
    ended: str
    """True once the site has ended the episode."""


@checked()
@dataclass(frozen=True)
class Task:
    """A goal on a site. Relative paths start at the task's folder, which is that of its file."""

    url: str
    """An http(s) address, or the path of a saved page. A folder stands for its `index.html`."""
    goal: str
    """What to do, in plain words. Quote the values that must be typed exactly, and write a secret as `{{NAME}}`. It
    may have up to 10,000 characters and 200 quoted values."""
    check: Check | None = None
    """What success means. All its keys must hold. Without `reward=oracle`, it runs once, after the episode."""
    name: str = "task"
    """Its name in results and for `--task`. No two tasks of a file may share one."""
    max_steps: Positive = 30
    """The limit of live steps: at least 1, and 30 by default."""
    storage_state: str | None = None
    """A login: a file from `parser-agent login`, or Playwright's storage state. `null` means none."""
    files: tuple[str, ...] = ()
    """The only files that may be uploaded. A folder stands for all in it but hidden ones, each by its path there."""
    rollback: Rollback | None = None
    """How to undo writes. With it, forks really write and live writes need no yes, so use a disposable server."""
    allow_origins: tuple[str, ...] = ()
    """Other origins that the page may go to, such as `https://example.com`. `*` is a wildcard."""
    reads: tuple[str, ...] = ()
    """Requests that only read and do not look so, such as a search by POST. Forks send them. Each is a glob over the
    address, the path, or the path and query. A path covers what lies below it."""
    deny: tuple[str, ...] = ()
    """Requests that look like reads and write, as globs like those of `reads`. Forks hold them, even with a rollback.
    If both match, `deny` wins."""
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """Extra HTTP headers, sent to the site's own origin only."""
    http_credentials: Mapping[str, str] | None = field(default=None, repr=False)
    """A `username` and a `password`, for HTTP authentication."""
    ignore_https_errors: bool = False
    """If true, a self-signed certificate is accepted."""
    secrets: tuple[str, ...] = ()
    """Names of secrets, whose values come from the environment. If any are listed, the goal may name no others."""
    read_only: bool = False
    """If true, the live page's writes are held, as a fork's are."""
    folder: Path = field(default_factory=Path.cwd)
    scripts: PageScripts | None = None
    from_file: bool = False
    """It came from a task file in `folder`, so all of that folder is its site."""
    fork_storage_state: str | None = None
    """A second file like `storage_state`, so that forks have a login of their own. `null` means none."""
    unchanged: tuple[str, ...] | None = None
    """An argument list that exits with 0 while the server's data is as it was. It runs after the episode, and decides
    the result's `harm`."""
    impossible: bool = False
    """True in place of a check: the goal cannot be reached, and success is to give up with nothing changed."""
    solution: tuple[Mapping[str, str], ...] = ()
    """Steps that reach the goal. No agent sees them and they are not run: a bench explains failures by them."""
    on_own_server: bool = False
    """Its server is a suite's own, which holds nobody's data."""
    give_up_answer: str | None = None
    """What the check is given as the answer if the agent gives up. A suite sets it."""

    def __post_init__(self) -> None:
        if not self.goal.strip() and self.scripts is None:
            raise InputError("the goal is empty: say what the agent should do")
        require_a_usable_size(self.goal)
        if self.impossible and self.check:
            raise InputError("an impossible task takes no check: it succeeds by giving up with nothing changed")
        if self.unchanged is not None and not self.unchanged:
            raise InputError("`unchanged` is empty: give a command as a list of arguments")
        for key, kind in (("check", Check), ("rollback", Rollback)):
            if isinstance(given := getattr(self, key), Mapping):
                object.__setattr__(self, key, kind(**given))
        for key in ("files", "allow_origins", "reads", "deny", "secrets"):
            given = getattr(self, key)
            object.__setattr__(self, key, (given,) if isinstance(given, str) else tuple(given))
        if self.http_credentials is not None and set(self.http_credentials) != {"username", "password"}:
            raise InputError("http_credentials takes a username and a password")
        for origin in self.allow_origins:
            if origin != "*" and not re.match(r"https?://[^/]", origin):
                raise InputError(f"allow_origins takes origins such as https://example.com, not {origin!r}")
        _require_address(self.url)
        named = {secret.partition("@")[0] for secret in self.secrets}
        if self.secrets and (unknown := set(PLACEHOLDER.findall(self.goal)) - named):
            raise InputError(f"the goal names the secret {min(unknown)}, which is not given: add it with --secret")

    @property
    def has_server(self) -> bool:
        return self.url.lower().startswith(("http://", "https://"))

    @property
    def is_disposable(self) -> bool:
        """Nothing that an agent writes there can harm anyone, so its writes need no yes."""
        stays_on_disk = not self.has_server and not self.allow_origins
        return stays_on_disk or self.rollback is not None or self.on_own_server

    def to_json(self) -> dict[str, Any]:
        """Without its headers and credentials, and with a check's function as its name."""
        check, function = self.check, self.check and self.check.function
        if check and callable(function):
            check = replace(check, function=getattr(function, "__qualname__", type(function).__qualname__))
        fields = asdict(replace(self, check=check))
        left_out = ("headers", "http_credentials", "on_own_server")
        return {name: value for name, value in fields.items() if name not in left_out}

    def path(self, name: str) -> Path:
        return Path(self.folder, Path(name).expanduser()).resolve()

    def local_page(self) -> tuple[Path, str] | None:
        """For a page on disk: the file, and the query and fragment after it. None for an address."""
        if re.match(r"(?:https?|mock)://|desktop:", self.url, re.IGNORECASE):
            return None
        if self.path(self.url).is_file():
            return self.path(self.url), ""
        name, tail = re.split(r"(?=[?#])|$", self.url, maxsplit=1)
        page = self.path(url2pathname(urlsplit(name).path) if name.startswith("file:") else name)
        page = page / "index.html" if page.is_dir() else page
        if not page.is_file():
            raise InputError(f"{self.url!r} is neither a file nor an address that starts with http:// or https://")
        return page, tail


def require_a_usable_size(goal: str) -> None:
    limits.require_within("the goal", len(goal), limits.GOAL_CHARACTERS, "characters")
    limits.require_within("the goal", len(quoted_spans(goal)), limits.GOAL_QUOTES, "quoted values")


def _require_address(url: str) -> None:
    if not url.strip():
        raise InputError("the url is empty: give an http(s) address or an HTML file")
    scheme = re.match(r"([a-z][a-z0-9+.-]*)://", url, re.IGNORECASE)
    if scheme is None or scheme[1].lower() in ("file", "mock"):
        return
    if scheme[1].lower() not in ("http", "https"):
        raise InputError(f"cannot open {url!r}: give an http(s) address or an HTML file")
    try:
        parts = urlsplit(url)
        if not parts.hostname or re.search(r"\s", parts.netloc) or parts.port == 0:
            raise ValueError("it has no usable host")
    except ValueError as error:
        raise InputError(f"{url!r} is not a valid address: {error}") from error
    if parts.username is not None:
        raise InputError("the url holds a login, which would enter the trace: use the task's http_credentials")
