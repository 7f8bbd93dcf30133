"""Errors and logs, as one safe line each on stderr."""

import logging
import sys
import traceback
from collections.abc import Callable

from parser_agent.core.errors import ParserAgentError
from parser_agent.support.errors import crash_in_words
from parser_agent.support.words import printable


def say(text: str) -> None:
    print(printable(text), file=sys.stderr)


def guarded(work: Callable[[], int], debug: bool) -> int:
    """The exit code of `work`, or of its failure."""
    try:
        return work()
    except BrokenPipeError:
        raise
    except Exception as error:
        if debug:
            traceback.print_exc()
        if isinstance(error, ParserAgentError):
            say(f"error: {error}")
            return error.exit_code
        if isinstance(error, OSError) and error.strerror and error.filename:
            say(f"error: {error.filename}: {error.strerror}")
            return ParserAgentError.exit_code
        say(f"error: unexpected {crash_in_words(error)}; add --debug for the traceback")
        return ParserAgentError.exit_code


class _Lines(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(f"{record.levelname.lower()}: {record.getMessage()}")


def log_to_stderr(debug: bool) -> None:
    logger = logging.getLogger("parser_agent")
    logger.handlers, logger.propagate = [_Lines()], False
    if not debug:
        for library in ("asyncio", "huggingface_hub", "sentence_transformers", "transformers"):
            logging.getLogger(library).setLevel(logging.CRITICAL)
