"""`parser-agent observe`."""

import json
from argparse import Namespace
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from parser_agent.cli import config as configs
from parser_agent.cli import jobs
from parser_agent.cli.agent import build_agent
from parser_agent.cli.ignored_settings import refuse_for_the_agent
from parser_agent.cli.reporting import say
from parser_agent.core.action import Action
from parser_agent.core.environment import Environment
from parser_agent.core.search import Candidate
from parser_agent.core.state import State
from parser_agent.core.task import Task
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.runner.candidates import on_offer, rank
from parser_agent.support.words import printable

_MOST_ELEMENTS = 200
_MOST_ACTIONS = 15


def main(flags: Namespace) -> int:
    task = Task(
        flags.url, flags.goal.strip() or "Look.", storage_state=flags.storage_state, allow_origins=flags.allow_origin
    )
    flags.has_server = task.has_server
    config = configs.compose(flags, jobs.env_for(task.url))
    refuse_for_the_agent(flags, config)
    agent, encoder = build_agent(config), configs.build(config, "encoder", Encoder)
    with configs.build(config, "env", Environment) as env:
        state = encoder.encode(env.reset(task, config["seed"]), flags.goal)
    prior = agent.prior
    for part in (agent.generator, prior):
        part.begin_episode(config["seed"])
    actions = on_offer(state, agent.generator, prior.propose(state))
    candidates = rank(actions, prior.weigh(state, actions))
    if state.observation.cut:
        say(f"warning: {state.observation.cut}")
    if flags.json:
        print(json.dumps(_as_json(state, candidates)))
    else:
        _print(state, candidates)
    return 0


def _as_json(state: State, candidates: list[Candidate[Action]]) -> dict[str, Any]:
    page = state.observation
    return {
        "url": page.url,
        "title": page.title,
        "fingerprint": state.fingerprint,
        "text": page.text,
        "cut": page.cut,
        "elements": [element.to_json() for element in page.elements],
        "actions": [{**a.to_json(), "name": a.target and a.target.name, "prior": prior} for a, prior, _ in candidates],
    }


def _print(state: State, candidates: list[Candidate[Action]]) -> None:
    page, console = state.observation, Console(highlight=False)
    console.print(
        Text(printable(page.title), "bold"), Text(printable(f"{page.url}  fingerprint {state.fingerprint}"), "dim")
    )
    elements = [(e.role, e.name or e.hint, e.value, " ".join(sorted(e.states)), e.context) for e in page.elements]
    actions = [(f"{prior:.3f}", str(action)) for action, prior, _ in candidates]
    for header, rows, most in (
        (("role", "name", "value", "state", "context"), elements, _MOST_ELEMENTS),
        (("prior", "action"), actions, _MOST_ACTIONS),
    ):
        table = Table(*header, box=None, padding=(0, 2, 0, 0))
        for row in rows[:most]:
            table.add_row(*(Text(printable(cell)) for cell in row))
        console.print("", table)
        if len(rows) > most:
            console.print(Text(f"... and {len(rows) - most} more; --json gives them all", "dim"))
