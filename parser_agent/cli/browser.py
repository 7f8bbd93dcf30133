"""`parser-agent browser`: the tools of the MCP server from the shell. A process in the background holds the page."""

import base64
import json
import subprocess
import sys
import time
from argparse import Namespace
from importlib import resources
from pathlib import Path
from typing import Any

from parser_agent.cli import sessions
from parser_agent.cli.browser_arguments import OF_THE_SITE
from parser_agent.cli.reporting import say
from parser_agent.support.errors import InputError, ParserAgentError
from parser_agent.support.files import as_owner_s_alone, require_replaceable, write_whole
from parser_agent.support.words import printable

_NOT_ARGUMENTS = ("command", "action", "session", "debug", "takes_overrides", "has_server", "overrides", "file")
_JPEG = b"\xff\xd8"


def main(flags: Namespace) -> int:
    if flags.action == "skill":
        print((resources.files("parser_agent.lookahead") / "SKILL.md").read_text(encoding="utf-8"), end="")
        return 0
    folder = sessions.session_folder(flags.session)
    if flags.action == "open":
        return _shown(_open(folder, flags))
    arguments = {key: value for key, value in vars(flags).items() if key not in _NOT_ARGUMENTS}
    if flags.action == "screenshot":
        require_replaceable(Path(flags.file), lambda content: content.startswith(_JPEG))
    reply = _call(folder, flags.action, arguments)
    if reply is None and flags.action == "close":
        return _shown({"text": "No browser was open."})
    if reply is None:
        raise InputError(
            f"{sessions.in_words(flags.session)} has no browser: begin with `parser-agent browser open URL`"
        )
    if "question" in reply and _agrees(reply["question"]):
        reply = _call(folder, flags.action, arguments | {"yes": True}) or reply
    if "jpeg" in reply:
        write_whole(Path(flags.file), base64.b64decode(reply["jpeg"]))
        reply = {"text": f"Saved in {flags.file}"}
    return _shown(reply)


def _open(folder: Path, flags: Namespace) -> dict[str, Any]:
    """A running browser is used if the command names nothing new: no flag for the site, and no address off it."""
    arguments = {"url": flags.url, "fresh": flags.fresh}
    names_a_site = any(vars(flags)[key] not in (None, False, [], "config") for key in OF_THE_SITE)
    reply = None if names_a_site else _call(folder, "open", arguments)
    if reply is not None and not reply.get("is_off_the_site"):
        return reply
    if not (flags.url or flags.tasks or flags.cdp_url):
        raise InputError("give the address to open, --tasks or --cdp-url")
    _call(folder, "close", {})
    _start(folder, flags)
    if (reply := _call(folder, "open", arguments | {"url": None})) is None:
        raise ParserAgentError(f"the session's process ended at once: see {folder / 'log'}")
    if "error" in reply:
        _call(folder, "close", {})
    return reply


def _start(folder: Path, flags: Namespace) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    sessions.withdraw(folder)
    command = [sys.executable, "-m", "parser_agent.cli.browser_session"]
    with open(folder / "log", "w", opener=as_owner_s_alone) as log:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log, start_new_session=True)
    assert process.stdin is not None
    with process.stdin:
        process.stdin.write(json.dumps(vars(flags)).encode())
    while not sessions.is_announced(folder):
        if (code := process.poll()) is not None:
            *_, last = ["it gave no reason", *(folder / "log").read_text(errors="replace").splitlines()]
            raise (InputError if code == InputError.exit_code else ParserAgentError)(last.removeprefix("error: "))
        time.sleep(0.05)


def _call(folder: Path, tool: str, arguments: dict[str, Any]) -> dict[str, Any] | None:
    """None if the session is not running."""
    if (connection := sessions.connect(folder)) is None:
        return None
    with connection:
        try:
            sessions.send(connection, {"tool": tool, "arguments": arguments})
            return sessions.receive(connection)
        except (EOFError, OSError) as error:
            raise ParserAgentError(f"the session's process ended during the call: see {folder / 'log'}") from error


def _agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    for line in question.split("\n"):
        say(line)
    print("Go ahead? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _shown(reply: dict[str, Any]) -> int:
    if "error" in reply:
        say(f"error: {reply['error']}")
        return int(reply["exit_code"])
    text = reply.get("text") or f"{reply['question']}\nNothing was done. If the user agrees, add --yes."
    print("\n".join(map(printable, text.split("\n"))))
    return int(reply.get("exit_code", 0))
