"""Named sessions: where each keeps its files, and how the shell talks to its process."""

import hashlib
import json
import re
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Connection, Listener
from pathlib import Path
from typing import Any

from parser_agent.support.errors import InputError
from parser_agent.support.files import state_folder, write_whole

_ADDRESS = "address.json"


def session_folder(name: str | None) -> Path:
    """With no name it is the current folder's, since two projects need not be the same user on one site."""
    if name is None:
        name = f"in-{hashlib.sha256(bytes(Path.cwd())).hexdigest()[:12]}"
    if not re.fullmatch(r"\w[\w-]{0,60}", name):
        raise InputError(f"a session's name has only letters, digits, - and _, and {name!r} has more")
    return state_folder() / "sessions" / name


def in_words(name: str | None) -> str:
    return f"the session {name}" if name else "this folder's session"


def is_announced(folder: Path) -> bool:
    return (folder / _ADDRESS).exists()


def announce(folder: Path, listener: Listener, key: bytes) -> None:
    """Only who can read this file can use the session."""
    write_whole(folder / _ADDRESS, json.dumps({"address": listener.address, "key": key.hex()}))


def withdraw(folder: Path) -> None:
    (folder / _ADDRESS).unlink(missing_ok=True)


def connect(folder: Path) -> "Connection[Any, Any] | None":
    """None if the session is not running."""
    try:
        where = json.loads((folder / _ADDRESS).read_bytes())
        return Client(where["address"], authkey=bytes.fromhex(where["key"]))
    except (OSError, EOFError, AuthenticationError):
        return None


def send(connection: "Connection[Any, Any]", message: dict[str, Any]) -> None:
    connection.send_bytes(json.dumps(message).encode())


def receive(connection: "Connection[Any, Any]") -> dict[str, Any]:
    return dict(json.loads(connection.recv_bytes()))
