"""`parser-agent train --reviewer`."""

import json
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from parser_agent.agents.effects.training.lessons import Lesson
from parser_agent.agents.effects.training.tours import Tour
from parser_agent.agents.effects.training.train_reviewer import Material, train_reviewer
from parser_agent.cli import jobs
from parser_agent.cli.config import Config
from parser_agent.cli.survey import site_of
from parser_agent.cli.train_judge import material_of, progress
from parser_agent.cli.train_tours import with_their_twins
from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.models.weights_file import JUDGE, REVIEWER


def main(flags: Namespace) -> int:
    if any(word.startswith("suite") for word in flags.overrides):
        raise InputError("a suite trains the reviewer only with --rounds")
    if not (flags.demonstrations or flags.traces):
        raise InputError("--reviewer learns from --demonstrations, from --traces or in --rounds: give one of them")
    if (flags.url or flags.tasks) and not flags.demonstrations:
        raise InputError(
            "--reviewer explores no site: --url and --tasks go with --demonstrations, or --tasks with --rounds"
        )
    task = site_of(flags) if flags.url or flags.tasks else None
    env, used = jobs.env_for(task.url) if task else "mock", ["judge", "reviewer"]
    return jobs.launch(flags, env, partial(_train, flags, task), holds=jobs.only_its_own, also_used=used)


def _train(flags: Namespace, task: Task | None, config: Config, out: Path | None) -> tuple[int, float]:
    out = out or jobs.folder(flags.out)
    tours, lessons, held_out = material_of(flags, task, config, out)
    about = fit_reviewer(flags, config, tours, held_out, lessons, out / REVIEWER.file_name)
    if flags.json:
        print(
            json.dumps(
                {key: about[key] for key in about if key != "cues"} | {"reviewer": str(out / REVIEWER.file_name)}
            )
        )
        return 0, 0.0
    if about["held_out"]:
        print("Held out:", ", ".join(f"{name} {share:.0%}" for name, share in about["held_out"].items()))
    print(f"Use it with: reviewer={out / REVIEWER.file_name}")
    return 0, 0.0


def fit_reviewer(
    flags: Namespace, config: Config, tours: Sequence[Tour], held_out: set[str], lessons: Sequence[Lesson], file: Path
) -> dict[str, Any]:
    held_out = with_their_twins(held_out, tours, lessons)
    parts = [tour.split(held_out) for tour in tours]
    shown = [lesson for lesson in lessons if not held_out & {lesson.application, lesson.task}]
    others = [lesson for lesson in lessons if held_out & {lesson.application, lesson.task}]
    return train_reviewer(
        Material([own for own, _ in parts if own.shown], shown),
        Material([rest for _, rest in parts if rest.shown], others),
        file,
        judge=JUDGE.at(config["judge"]),
        start=None if flags.from_base else REVIEWER.at(config["reviewer"]),
        rate=config["judge_training"]["rate"],
        seed=config["seed"],
        tell=progress(),
        workers=config["workers"],
    )
