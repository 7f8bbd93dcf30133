"""Every error that a user is meant to see, with its exit code."""

from typing import Any

from parser_agent.support.errors import InputError, ParserAgentError, first_line

__all__ = [
    "EnvError", "FatalError", "InputError", "LoginLost", "NeedsApproval", "OutOfTokens", "OutdatedCopy",
    "ParserAgentError", "RollbackError", "UncertainWriteError", "Unrecorded", "first_line",
]  # fmt: skip


class EnvError(ParserAgentError):
    """The browser, the site or a model failed."""

    writes: tuple[Any, ...] = ()
    """Each `Write` that a live step had made before it failed."""


class UncertainWriteError(EnvError):
    """A write left the live page and no answer came, so it may or may not have landed."""


class OutdatedCopy(EnvError):
    """A fork acted on a kept page that the server no longer honours. Its step is worth taking again."""


class Unrecorded(EnvError):
    """The recording does not know, and no browser may be asked."""


class FatalError(EnvError):
    """No other fork would fare better, so the episode ends."""


class RollbackError(FatalError):
    """The server's state could not be saved or put back, so nothing more may be sent."""


class LoginLost(FatalError):
    """The site no longer knows the login that the run began with."""


class NeedsApproval(ParserAgentError):
    """A plan needs a yes, and nobody has given it."""

    exit_code = 4


class OutOfTokens(ParserAgentError):
    """The budget for a language model is spent."""

    exit_code = 1
