"""Every error that a user is meant to see, with its exit code."""

from parser_agent.support.errors import InputError, ParserAgentError, first_line

__all__ = [
    "EnvError", "InputError", "LoginLost", "NeedsApproval", "OutOfTokens", "OutdatedCopy", "ParserAgentError",
    "RollbackError", "UncertainWriteError", "first_line",
]  # fmt: skip


class EnvError(ParserAgentError):
    """The browser, the site or a model failed."""


class UncertainWriteError(EnvError):
    """A write left the live page and no answer came, so it may or may not have landed."""


class OutdatedCopy(EnvError):
    """A fork acted on a kept page that the server no longer honours. Its step is worth taking again."""


class RollbackError(EnvError):
    """The server's state could not be saved or put back, so nothing more may be sent."""


class LoginLost(EnvError):
    """The site no longer knows the login that the run began with."""


class NeedsApproval(ParserAgentError):
    """A plan needs a yes, and nobody has given it."""

    exit_code = 4


class OutOfTokens(ParserAgentError):
    """The budget for a language model is spent."""

    exit_code = 1
