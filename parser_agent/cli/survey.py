"""`parser-agent survey`."""

from argparse import Namespace
from pathlib import Path

from parser_agent.cli import config as configs
from parser_agent.cli import jobs
from parser_agent.cli.reporting import say
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.site_map import Screen
from parser_agent.core.task import Task
from parser_agent.experiments.task_file import load_task
from parser_agent.runner.exploring import exploring
from parser_agent.runner.survey import survey
from parser_agent.runner.survey_file import save_survey
from parser_agent.support.files import require_replaceable
from parser_agent.support.settings import Count, require
from parser_agent.support.words import printable

_MOST_SHOWN = 8


def site_of(flags: Namespace) -> Task:
    if (flags.url is None) == (flags.tasks is None):
        raise InputError("give either the site's URL, or --tasks FILE for a site that needs a task's settings")
    if flags.tasks:
        return load_task(flags.tasks, flags.task)
    return Task(flags.url, "Look.", storage_state=flags.storage_state, allow_origins=flags.allow_origin)


def main(flags: Namespace) -> int:
    require("--steps", flags.steps, Count)
    task = site_of(flags)
    config = configs.compose(flags, jobs.env_for(task.url))
    if flags.out and not Path(flags.out).resolve().parent.is_dir():
        raise InputError(f"--out: there is no folder {Path(flags.out).parent}")
    if flags.out:
        require_replaceable(
            Path(flags.out), lambda content: content.startswith(b'{"format"') and b'"screens"' in content
        )
    with configs.build(config, "env", Environment) as env, exploring(env, task, config["seed"]) as forks:
        site_map, ledger = survey(forks, forks.root, flags.steps), forks.ledger
    print(*(printable(line) for screen in site_map.screens for line in _shown(screen)), sep="\n")
    say(f"{len(site_map.screens)} screens, in {ledger.fork_steps} fork steps with {ledger.held_writes} held writes")
    if flags.out:
        save_survey(site_map, Path(flags.out))
        say(f"Use it with: planner.surveys={flags.out}")
    return 0


def _shown(screen: Screen) -> list[str]:
    heading = " > ".join(move.label[:40] for move in screen.moves) or "The start page"
    if screen.title:
        heading += f": {screen.title}"
    sure = (control for control in screen.controls if "guessed" not in control.element.states)
    labels = list(dict.fromkeys(control.wording[0][:30] for control in sure))
    listed = ", ".join(labels[:_MOST_SHOWN])
    if len(labels) > _MOST_SHOWN:
        listed += f", and {len(labels) - _MOST_SHOWN} more"
    return [heading, f"    {listed}"]
