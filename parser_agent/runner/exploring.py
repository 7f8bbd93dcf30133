"""A site's forks with no agent and no goal, for mapping it or collecting paths. The live page only loads."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.runner.forks import Forks
from parser_agent.runner.ledger import Ledger


@contextmanager
def exploring(env: Environment, task: Task, seed: int = 0) -> Iterator[Forks]:
    ledger = Ledger()
    try:
        page = env.reset(task, seed)
        if not env.forks():
            raise InputError("exploring needs a fork: set env.forks=1")
        with closing(Forks(env, Encoder(), ledger)) as forks:
            forks.start_at(page)
            forks.begin()
            yield forks
    finally:
        env.finish()
        for warning in env.warnings():
            ledger.warn(warning)
