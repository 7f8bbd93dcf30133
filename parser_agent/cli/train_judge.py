"""`parser-agent train --judge`."""

import json
import random
from argparse import Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from parser_agent.agents.effects.training.explore import explore
from parser_agent.agents.effects.training.hindsight import Walk, load_walks, save_walks
from parser_agent.agents.effects.training.lessons import Lesson, Library
from parser_agent.agents.effects.training.tours import Tour, right_paths_in
from parser_agent.agents.effects.training.train import texts_to_type, train_judge
from parser_agent.cli import config as configs
from parser_agent.cli import jobs
from parser_agent.cli.config import Config
from parser_agent.cli.reporting import say
from parser_agent.cli.survey import site_of
from parser_agent.cli.train_tours import tours_in, with_their_twins
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.models.weights_file import JUDGE
from parser_agent.runner.exploring import exploring
from parser_agent.support.settings import Amount, Count, Positive, Share, chosen, require
from parser_agent.traces.reader import find_traces

_PATHS_FILE = "lines.jsonl"


def main(flags: Namespace) -> int:
    if any(word.startswith("suite") for word in flags.overrides):
        raise InputError("a suite trains the judge only with --rounds")
    task = site_of(flags) if flags.url or flags.tasks else None
    env = jobs.env_for(task.url) if task else "mock"
    return jobs.launch(flags, env, partial(_train, flags, task), holds=jobs.only_its_own, also_used=["judge"])


def _train(flags: Namespace, task: Task | None, config: Config, out: Path | None) -> tuple[int, float]:
    sites, out = walks_in(flags.lines), out or jobs.folder(flags.out)
    tours, lessons, held_out = material_of(flags, task, config, out)
    if task and not tours:
        sites[task.url.partition("?")[0]] = _explored(task, config, out / _PATHS_FILE)
    about = fit_judge(flags, config, sites, tours, held_out, lessons, out / JUDGE.file_name)
    if flags.json:
        print(json.dumps(about | {"judge": str(out / JUDGE.file_name)}))
    else:
        for name, shares in about["held_out"].items():
            # The stored keys say "lines" for paths.
            words = (f"{key.replace('lines', 'paths').replace('_', ' ')} {share:.0%}" for key, share in shares.items())
            print(f"Held out, {name}: {', '.join(words)}")
        print(f"Use it with: judge={out / JUDGE.file_name}")
    return 0, 0.0


def material_of(
    flags: Namespace, task: Task | None, config: Config, out: Path
) -> tuple[list[Tour], list[Lesson], set[str]]:
    """What the command names to learn from, and the names of what is held out."""
    require_settings(config)
    library = Library()
    library.add(find_traces(flags.traces))
    tours = tours_in(flags.demonstrations, task, config, out)
    library.label_like(right_paths_in(tours))
    if flags.traces and not library.lessons:
        raise InputError("no path of these traces has a check's verdict: record them with `bench verdicts=true`")
    names = [(lesson.application, lesson.task) for lesson in library.lessons]
    names += (tour.names_of(one) for tour in tours for one in tour.shown)
    return tours, library.lessons, names_held_out(names, config)


def progress() -> Callable[[int, int, float], None]:
    """Says so at each tenth of a pass."""
    tenths: set[tuple[int, int]] = set()

    def tell(seen: int, total: int, loss: float) -> None:
        if (tenth := (10 * seen // total, total)) not in tenths:
            tenths.add(tenth)
            say(f"{seen} of {total} pairs, loss {loss:.2f}")

    return tell


def require_settings(config: Config) -> None:
    for key, kind in (("walks", Count), ("pairs", Count), ("rate", Amount)):
        require(f"judge_training.{key}", config["judge_training"][key], kind)
    require("workers", config["workers"], Positive)


def names_held_out(tasks: Sequence[tuple[str, str]], config: Config) -> set[str]:
    """Of tasks and of applications. `tasks` are each an application and a name."""
    wanted, setting = config["judge_training"]["held_out"], "judge_training.held_out"
    if wanted is None or not tasks:
        return set()
    if isinstance(wanted, int | float):
        require(setting, wanted, Share)
        known = sorted({name for _, name in tasks})
        names = set(random.Random(config["seed"]).sample(known, int(wanted * len(known))))
    else:
        names = set(chosen(sorted({name for task in tasks for name in task}), wanted, "task or application", setting))
    if not any(map(names.isdisjoint, tasks)):
        raise InputError(f"{setting} leaves no task to train on")
    return names


def walks_in(files: Sequence[str]) -> dict[str, Sequence[Walk]]:
    return {Path(file).stem: load_walks(Path(file)) for file in files}


def fit_judge(
    flags: Namespace,
    config: Config,
    sites: dict[str, Sequence[Walk]],
    tours: Sequence[Tour],
    held_out: set[str],
    lessons: Sequence[Lesson],
    file: Path,
) -> dict[str, Any]:
    if tours:
        held_out = with_their_twins(held_out, tours, lessons)
    shown = [lesson for lesson in lessons if not held_out & {lesson.application, lesson.task}]
    if shown:
        verdicts, solved = sum(len(one.verdicts) for one in shown), sum(bool(one.right_paths()) for one in shown)
        say(f"Training on {verdicts} verdicts of {len(shown)} tasks, {solved} of them with a right path")
    parts = [tour.split(held_out) for tour in tours]
    return train_judge(
        sites,
        file,
        lessons=shown,
        held_out_lessons=[lesson for lesson in lessons if held_out & {lesson.application, lesson.task}],
        tours=[own for own, _ in parts if own.shown],
        held_out_tours=[others for _, others in parts],
        start=None if flags.from_base else JUDGE.at(config["judge"]),
        pairs=config["judge_training"]["pairs"],
        rate=config["judge_training"]["rate"],
        seed=config["seed"],
        tell=progress(),
    )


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
