"""What `mcp` and `browser` share: the tools that their flags describe."""

import logging
import tempfile
import threading
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from parser_agent.agents.runner import AgentRunner
from parser_agent.cli import config as configs
from parser_agent.cli import jobs
from parser_agent.cli.agent import build_agent
from parser_agent.cli.config import Config
from parser_agent.cli.ignored_settings import refuse_for_the_agent
from parser_agent.cli.reporting import say
from parser_agent.cli.sessions import session_folder
from parser_agent.cli.sites import attach
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError, ParserAgentError
from parser_agent.core.task import Task
from parser_agent.envs.secrets import Secrets
from parser_agent.experiments.task_file import load_task
from parser_agent.lookahead.site import Site
from parser_agent.lookahead.tools import Tools
from parser_agent.models.embedder import DEFAULT_MODEL, Embedder
from parser_agent.support.files import state_folder

log = logging.getLogger(__name__)
_ANYWHERE = "http://site.invalid/"
_SECONDS_TO_END = 10
"""A thread that is still inside ONNX Runtime as the process ends would abort it."""


class Served(NamedTuple):
    tools: Tools
    secrets: list[str]
    """Their names."""
    forks_write: bool


@contextmanager
def served(flags: Namespace) -> Iterator[Served]:
    attach(flags, needs_an_address=False)
    task = _task(flags)
    flags.has_server = task.has_server
    config = configs.compose(flags, "browser")
    refuse_for_the_agent(flags, config)
    out = _folder(flags.out)
    config = jobs.placed_in(out, config)
    say(f"Traces go to {out}")
    loading = threading.Thread(target=_load_the_models, args=[config], name="parser-agent-models", daemon=True)

    def make_runner(**given: Any) -> AgentRunner:
        loading.join()
        return jobs.make_runner(config, **given)

    with ExitStack() as stack:
        logins = None if config["env"].get("cdp_url") else _logins(flags, stack)
        site = Site(task, task.url == _ANYWHERE, logins, flags.isolated)
        env = stack.enter_context(configs.build(config, "env", Environment))
        loading.start()
        stack.callback(loading.join, _SECONDS_TO_END)
        forks_write = task.rollback is not None or bool(config["env"].get("allow_websockets"))
        names = [name.partition("@")[0] for name in task.secrets]
        yield Served(Tools(env, site, out, flags.yes, make_runner), names, forks_write)


def _task(flags: Namespace) -> Task:
    if flags.tasks and (flags.url or flags.storage_state or flags.allow_origin):
        raise InputError("--tasks gives the site, its login and its origins: leave the other flags out")
    given = {"storage_state": flags.storage_state, "allow_origins": flags.allow_origin}
    task = load_task(flags.tasks, flags.task) if flags.tasks else Task(flags.url or _ANYWHERE, "Do as told.", **given)
    folders = [Path(name).expanduser().resolve() for name in flags.uploads]
    if missing := next((folder for folder in folders if not folder.is_dir()), None):
        raise InputError(f"--uploads: there is no folder {missing}")
    task = replace(task, secrets=(*task.secrets, *flags.secret), files=(*task.files, *map(str, folders)))
    Secrets(task.secrets).require_absent(str(vars(flags)), "the command")
    if task.url == _ANYWHERE and (loose := [name for name in task.secrets if "@" not in name]):
        raise InputError(f"the client picks the site, so the secret needs its own: give --url, or {loose[0]}@ORIGIN")
    return task


def _folder(wanted: str | None) -> Path:
    """Some clients start a server in a folder such as /."""
    try:
        return jobs.folder(wanted, ["trace.jsonl"])
    except InputError:
        if wanted:
            raise
    return jobs.folder(None, under=state_folder() / "outputs")


def _logins(flags: Namespace, stack: ExitStack) -> Path:
    if flags.isolated:
        return Path(stack.enter_context(tempfile.TemporaryDirectory()))
    return session_folder(flags.session) / "logins"


def _load_the_models(config: Config) -> None:
    try:
        Embedder(config["encoder"].get("model") or DEFAULT_MODEL)([""])
        agent = build_agent(config)
        agent.prior.prepare()
        agent.reward.prepare()
    except ParserAgentError as error:
        log.warning("%s. Only `find` and `solve` need that", error)
