"""`parser-agent train --judge`."""

import json
import random
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from parser_agent.agents.effects.judge import path_of
from parser_agent.agents.effects.training.explore import explore
from parser_agent.agents.effects.training.hindsight import Walk, load_walks, save_walks
from parser_agent.agents.effects.training.train import texts_to_type, train_judge
from parser_agent.cli import config as configs
from parser_agent.cli import jobs
from parser_agent.cli.config import Config
from parser_agent.cli.reporting import say
from parser_agent.cli.survey import site_of
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.runner.exploring import exploring
from parser_agent.support.settings import Amount, Count, require

_PATHS_FILE = "lines.jsonl"
_JUDGE = "judge.safetensors"


def main(flags: Namespace) -> int:
    if flags.traces:
        raise InputError("--traces trains the learned prior, and not the judge: give one or the other")
    task = site_of(flags) if flags.url or flags.tasks else None
    return jobs.launch(
        flags,
        jobs.env_for(task.url) if task else "mock",
        partial(_train, flags, task),
        holds=jobs.only_its_own,
        also_used=["judge"],
    )


def _train(flags: Namespace, task: Task | None, config: Config, out: Path | None) -> tuple[int, float]:
    settings = config["judge_training"]
    for key, kind in (("walks", Count), ("pairs", Count), ("rate", Amount)):
        require(f"judge_training.{key}", settings[key], kind)
    sites: dict[str, Sequence[Walk]] = {Path(file).stem: load_walks(Path(file)) for file in flags.lines}
    out = out or jobs.folder(flags.out)
    if task:
        sites[task.url.partition("?")[0]] = _explored(task, config, out / _PATHS_FILE)
    tenths: set[int] = set()

    def tell(seen: int, total: int, loss: float) -> None:
        if (tenth := 10 * seen // total) not in tenths:
            tenths.add(tenth)
            say(f"{seen} of {total} pairs, loss {loss:.2f}")

    start = None if flags.from_base else path_of(config["judge"])
    about = train_judge(
        sites, out / _JUDGE, start=start, pairs=settings["pairs"], rate=settings["rate"], seed=config["seed"], tell=tell
    )
    if flags.json:
        print(json.dumps(about | {"judge": str(out / _JUDGE)}))
    else:
        for name, shares in about["held_out"].items():
            # The stored keys say "lines" for paths.
            words = (f"{key.replace('lines', 'paths').replace('_', ' ')} {share:.0%}" for key, share in shares.items())
            print(f"Held out, {name}: {', '.join(words)}")
        print(f"Use it with: judge={out / _JUDGE}")
    return 0, 0.0


def _explored(task: Task, config: Config, file: Path) -> list[Walk]:
    """Paths that are there already are kept, with any goals that have been written into them."""
    if file.exists():
        say(f"note: using the paths in {file}; delete it to explore again")
        return load_walks(file)
    walks, rng = config["judge_training"]["walks"], random.Random(config["seed"])
    say(f"Exploring in forks, {walks} walks")
    real, recording = configs.build(config, "env", Environment), jobs.recording_of(config)
    env = recording.around(real, acts_for_real=not recording.offline) if recording else real
    with real, exploring(env, task, config["seed"]) as forks:
        paths = list(explore(forks, walks, texts_to_type(), rng))
    if not paths:
        raise InputError(
            f"none of {walks} walks wrote anything, so there is nothing to learn: does the site need a login?"
        )
    save_walks(paths, file)
    say(f"{len(paths)} paths that write, in {forks.spent} fork steps: {file}")
    return paths
