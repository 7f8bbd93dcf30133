"""`parser-agent train --demonstrations`: the tours to learn from."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from parser_agent.agents.effects.training.demonstrations import Demonstrations, load_demonstrations
from parser_agent.agents.effects.training.lessons import Lesson
from parser_agent.agents.effects.training.tours import SUFFIX, Tour, load_tour, save_tour, take_tour
from parser_agent.cli import config as configs
from parser_agent.cli.config import Config
from parser_agent.cli.reporting import say
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.runner.exploring import exploring


def tours_in(places: Sequence[str], task: Task | None, config: Config, out: Path) -> list[Tour]:
    """A place is a tour, a folder of them, or demonstrations to take on the task's site."""
    written = [Path(place) for place in places if not place.endswith(SUFFIX) and not Path(place).is_dir()]
    loaded = list(map(load_demonstrations, written))
    if written and task is None:
        raise InputError(
            f"the steps of {written[0]} must be taken on their site: give --url or --tasks, with no --rounds"
        )
    if task and places and len(written) != 1:
        raise InputError(f"a site goes with one file of demonstrations, and {len(written)} are given")
    tours = [load_tour(file) for place in map(Path, places) if place not in written for file in _files_in(place)]
    return [*tours, _taken(loaded[0], task, config, out / f"{written[0].stem}{SUFFIX}")] if written and task else tours


def _files_in(place: Path) -> Iterator[Path]:
    files = sorted(place.glob(f"*{SUFFIX}")) if place.is_dir() else [place]
    if not files:
        raise InputError(f"{place} holds no {SUFFIX} file")
    yield from files


def _taken(given: Demonstrations, task: Task, config: Config, kept: Path) -> Tour:
    with configs.build(config, "env", Environment) as env, exploring(env, task, config["seed"]) as forks:
        tour = take_tour(forks, given, lambda why: say(f"warning: {why}"))
    save_tour(tour, kept)
    say(f"{len(tour.shown)} of {len(given.demonstrations)} demonstrations were taken: {kept}")
    return tour


def with_their_twins(held_out: set[str], tours: Sequence[Tour], lessons: Sequence[Lesson]) -> set[str]:
    """A demonstration and a task that share a goal are held out together."""
    named = [(tour.names_of(one), one.demonstration.goals) for tour in tours for one in tour.shown]
    named += [((lesson.application, lesson.task), (lesson.goal,)) for lesson in lessons]
    goals = {goal for names, own in named if not held_out.isdisjoint(names) for goal in own}
    return held_out | {name for (_, name), own in named if not goals.isdisjoint(own)}
