"""The entry point: reads the command line, runs the command, and turns a failure into one line and an exit code."""

import io
import os
import signal
import sys
import threading
from collections.abc import Sequence
from importlib import import_module

from parser_agent.cli.arguments import parse
from parser_agent.cli.reporting import guarded, log_to_stderr


def main(argv: Sequence[str] | None = None) -> int:
    """Runs a command, and returns its exit code. An error is one line on stderr, and `--debug` adds the traceback.

    - 0: The check holds. With no check: the stop reason is `stopped` or `site_ended`. A dry run that found a plan.
    - 1: The goal was not reached, or the stop reason is `write_refused` or `write_withheld`.
    - 2: Bad input.
    - 3: The environment failed: `env_error` or `uncertain_write`. Also an unexpected error, as in a part of your own.
    - 4: A person is needed, to approve or choose a plan, or to answer a paused flow.
    - 130: Interrupted.
    """

    words = list(sys.argv[1:] if argv is None else argv)

    def command() -> int:
        flags = parse(words)
        log_to_stderr(flags.debug)
        if flags.overrides:
            import_module("parser_agent.cli.ignored_settings").refuse_for_the_command(flags)
        # Last, so that a user's module can be a `_target_` but cannot shadow a library.
        sys.path.append(os.getcwd())
        return int(import_module(f"parser_agent.cli.{flags.command}").main(flags))

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a page may say what the terminal's charset cannot
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return guarded(command, debug="--debug" in words)
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
