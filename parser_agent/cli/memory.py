"""`parser-agent memory`."""

import json
from argparse import Namespace
from pathlib import Path

from parser_agent.agents.memory.store import Memory
from parser_agent.cli import config as configs
from parser_agent.core.action import Action
from parser_agent.core.errors import InputError
from parser_agent.support.words import printable


def main(flags: Namespace) -> int:
    if (path := configs.compose(flags, "mock")["memory"]["path"]) is None:
        raise InputError("say which memory: give memory.path=FILE")
    if not Path(path).expanduser().is_file():
        raise InputError(f"there is no memory at {path}")
    memory = Memory(path)
    entries = memory.entries()[::-1]
    if flags.action == "forget":
        if bool(flags.ids) == flags.all:
            raise InputError("give either the numbers that `memory list` shows, or --all")
        memory.forget(ids := flags.ids or [entry.id for entry in entries])
        print(f"Forgot {len(set(ids))} of {len(entries)} entries.")
    elif flags.json:
        print(
            json.dumps([entry._replace(steps=[step["action"] for step in entry.steps])._asdict() for entry in entries])
        )
    else:
        for entry in entries:
            lines = [f"{entry.id}. {entry.goal}", f"   {entry.url}, {entry.stored}"]
            lines += [f"   - {Action.from_json(step['action'])}" for step in entry.steps]
            print(*map(printable, lines), sep="\n")
        print(f"{len(entries)} entries.")
    return 0
