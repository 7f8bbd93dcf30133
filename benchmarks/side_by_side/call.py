"""The model's side: `python call.py FOLDER TOOL [JSON]`. It needs only the standard library."""

import json
import sys
from multiprocessing import connection
from pathlib import Path


def call(folder: str, tool: str, given: str = "{}") -> str:
    try:
        arguments = json.loads(sys.stdin.read() if given == "-" else given)
    except ValueError as error:
        return f"Error: the arguments are no JSON: {error}"
    try:
        with connection.Client(str(Path(folder, "socket"))) as desk:
            desk.send((tool, arguments))
            return str(desk.recv())
    except (FileNotFoundError, ConnectionError, EOFError):
        return "No task is left."


if __name__ == "__main__":
    print(call(*sys.argv[1:]))
