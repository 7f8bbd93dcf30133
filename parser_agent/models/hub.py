"""Loading a pretrained model."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import TypeVar

from parser_agent.core.errors import EnvError, first_line

T = TypeVar("T")


def from_disk_or_hub(load: Callable[..., T], what: str, remedy: str) -> T:
    try:
        # Some of these libraries print as they load, and standard output may be a command's JSON.
        with redirect_stdout(sys.stderr):
            from transformers.utils.logging import disable_progress_bar

            disable_progress_bar()
            try:
                # A copy on disk needs no network, and a run should not wait for one.
                return load(local_files_only=True)
            except (OSError, ValueError):
                return load()
    except Exception as error:
        raise EnvError(f"cannot load {what} ({first_line(error)[:160]}): {remedy}") from error
