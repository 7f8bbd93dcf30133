"""`parser-agent resolve`."""

import json
from argparse import Namespace

from parser_agent.cli import config as configs
from parser_agent.cli import jobs
from parser_agent.cli.reporting import say
from parser_agent.core.environment import Environment
from parser_agent.core.task import Task
from parser_agent.flows.single import NEEDS_APPROVAL, resolve_in
from parser_agent.support.words import printable


def main(flags: Namespace) -> int:
    task = Task(flags.url, flags.description, storage_state=flags.storage_state, allow_origins=flags.allow_origin)
    with configs.build(configs.compose(flags, jobs.env_for(task.url)), "env", Environment) as env:
        found, page = resolve_in(env, task, flags.click, flags.type, flags.confidence, flags.yes)
    if flags.json:
        print(json.dumps(found.to_json() | {"url": page.url, "title": page.title}))
    elif found.target:
        print(printable(f"{found.target}, confidence {found.confidence:.2f}"))
        if found.acted:
            print(printable(f"Done: {found.acted}. The page is now {page.title} ({page.url})"))
    if found.refusal is None:
        return 0
    paused = found.target is not None and NEEDS_APPROVAL in found.refusal
    say(f"paused: {found.refusal}; run with --yes to allow it" if paused else f"refused: {found.refusal}")
    return 4 if paused else 1
