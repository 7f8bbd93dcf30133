"""Every error that a user is meant to see, with its exit code."""


class ParserAgentError(Exception):
    """A failure whose message names the cause and, where there is one, the remedy."""

    exit_code = 3


class InputError(ParserAgentError, ValueError):
    """A flag, setting, address or file that cannot be used."""

    exit_code = 2


class EnvError(ParserAgentError):
    """The browser, the site or a model failed."""


class UncertainWriteError(EnvError):
    """A write left the live page and no answer came, so it may or may not have landed."""


class RollbackError(EnvError):
    """The server's state could not be saved or put back, so nothing more may be sent."""


class OutOfTokens(ParserAgentError):
    """The budget for a language model is spent."""

    exit_code = 1


def first_line(error: BaseException) -> str:
    """The start of a library's message, which often goes on with a log."""
    lines = str(error).strip().splitlines()
    return lines[0] if lines else type(error).__name__
