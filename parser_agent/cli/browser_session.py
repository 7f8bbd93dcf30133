"""The process behind `parser-agent browser`. It reads the flags of `open` from its standard input."""

import json
import os
import secrets
import signal
import sys
import threading
import traceback
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing, suppress
from multiprocessing import AuthenticationError
from multiprocessing.connection import Connection, Listener
from typing import Any

from filelock import FileLock, Timeout
from pydantic import ValidationError, validate_call

from parser_agent.action_space.steps import faults_in
from parser_agent.cli import sessions
from parser_agent.cli.reporting import guarded, log_to_stderr
from parser_agent.cli.site_tools import served
from parser_agent.core.errors import InputError, NeedsApproval, ParserAgentError
from parser_agent.lookahead.as_it_stands import Cancelled
from parser_agent.lookahead.site import OffTheSite
from parser_agent.lookahead.tools import Tools
from parser_agent.support.errors import crash_in_words

Reply = dict[str, Any]
_IDLE_SECONDS = 3600
_SECONDS_FOR_THE_LAST_TO_END = 30


def serve(flags: Namespace) -> int:
    folder, key = sessions.session_folder(flags.session), secrets.token_bytes(32)
    try:
        lock = FileLock(folder / "lock").acquire(timeout=_SECONDS_FOR_THE_LAST_TO_END)
    except Timeout as error:
        raise InputError(f"{sessions.in_words(flags.session)} is being opened by another command") from error
    with lock, served(flags) as (tools, _, _), closing(tools), Listener(authkey=key) as listener:
        sessions.announce(folder, listener, key)
        try:
            while _answer_a_call(listener, tools):
                pass
        finally:
            sessions.withdraw(folder)
    return 0


def _answer_a_call(listener: Listener, tools: Tools) -> bool:
    """Returns whether the session goes on."""
    idle = threading.Timer(_IDLE_SECONDS, os.kill, [os.getpid(), signal.SIGTERM])
    idle.start()
    try:
        connection = listener.accept()
    except (AuthenticationError, EOFError, ConnectionError):
        return True
    finally:
        idle.cancel()
    call: Reply = {}
    with connection, suppress(EOFError, ConnectionError, Cancelled):
        call = sessions.receive(connection)
        tools.is_cancelled = lambda: _has_gone(connection)
        sessions.send(connection, _reply(tools, call["tool"], call["arguments"]))
    return call.get("tool") != "close"


def _has_gone(client: "Connection[Any, Any]") -> bool:
    """It sends nothing while it waits."""
    return client.poll()


def _reply(tools: Tools, tool: str, arguments: dict[str, Any]) -> Reply:
    try:
        return _answer(tools, tool, arguments)
    except ValidationError as error:
        return {"error": faults_in(error), "exit_code": InputError.exit_code}
    except ParserAgentError as error:
        return {"error": str(error), "exit_code": error.exit_code, "is_off_the_site": isinstance(error, OffTheSite)}
    except Exception as error:
        traceback.print_exc()
        return {"error": f"unexpected {crash_in_words(error)}", "exit_code": ParserAgentError.exit_code}


def _answer(tools: Tools, tool: str, arguments: dict[str, Any]) -> Reply:
    is_approved = arguments.pop("yes", False)
    if tool == "close":
        tools.close()
        return {"text": "Closed."}
    if tool == "screenshot":
        return {"jpeg": tools.screenshot(**arguments)}
    if tool == "keep":
        if odd := next((one for one in arguments["input"] if "=" not in one), None):
            raise InputError(f"--input takes NAME=VALUE, and not {odd!r}")
        inputs = dict(one.split("=", 1) for one in arguments["input"])
        return {"text": tools.keep(arguments["name"], arguments["trials"], inputs)}
    if tool == "commit":
        if not is_approved and (question := tools.question(arguments["trial"], arguments["first"])):
            return {"question": question, "exit_code": NeedsApproval.exit_code}
        return {
            "text": validate_call(tools.commit)(**arguments, approved=is_approved),
            "exit_code": int(tools.has_stopped_early),
        }
    if tool == "solve":
        return _solved(tools, arguments["goal"], is_approved)
    if tool == "try":
        return {"text": validate_call(tools.attempt)(**arguments), "exit_code": int(tools.has_stopped_early)}
    showing: dict[str, Callable[..., str]] = {"open": tools.open, "observe": tools.observe, "read": tools.read}
    return {"text": showing.get(tool, tools.find)(**arguments)}


def _solved(tools: Tools, goal: str, is_approved: bool) -> Reply:
    text = tools.waiting(goal) or tools.solve(goal)
    if (question := tools.waiting(goal)) and not is_approved:
        return {"question": question, "exit_code": NeedsApproval.exit_code}
    return {"text": tools.apply_the_waiting_plan() if question else text, "exit_code": int(tools.has_stopped_early)}


if __name__ == "__main__":
    given = Namespace(**json.load(sys.stdin))
    log_to_stderr(given.debug)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        sys.exit(guarded(lambda: serve(given), given.debug))
