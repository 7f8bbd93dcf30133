"""The errors that any part may raise."""

import os
import sysconfig
import traceback
from pathlib import Path


class ParserAgentError(Exception):
    """A failure whose message names the cause and, where there is one, the remedy."""

    exit_code = 3


class InputError(ParserAgentError, ValueError):
    """A flag, setting, address or file that cannot be used."""

    exit_code = 2


class DiskError(ParserAgentError, OSError):
    """A file could not be written."""

    def __str__(self) -> str:
        return f"cannot write {self.filename}: {self.strerror}"


def first_line(error: BaseException) -> str:
    """The start of a library's message, which often goes on with a log."""
    lines = str(error).strip().splitlines()
    return lines[0] if lines else type(error).__name__


def crash_in_words(error: BaseException) -> str:
    """Its kind, its message, and the last line of the user's own code that it passed through."""
    installed = (Path(__file__).parents[1], *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "scripts")))
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(("<", *(f"{folder}{os.sep}" for folder in installed)))
    ]
    place = f" (in {Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {first_line(error)}{place}"
