"""Tours: the pages that an application's demonstrations pass through, and its map. Training then needs no browser."""

import gzip
import json
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from parser_agent.action_space.steps import action_on
from parser_agent.agents.effects.training.demonstrations import Demonstration, Demonstrations
from parser_agent.core.action import Action
from parser_agent.core.errors import InputError, first_line
from parser_agent.core.observation import Observation
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import outcome_of
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.dom_encoder.moves import has_taken_effect
from parser_agent.runner.forks import Forks
from parser_agent.runner.survey import survey
from parser_agent.runner.survey_file import screen_from, screens_in
from parser_agent.support.files import write_whole

TOUR_FORMAT = 1
SUFFIX = ".tour"
_SURVEY_STEPS = 100


class Shown(NamedTuple):
    demonstration: Demonstration
    end: State
    """It has no goal."""


@dataclass
class Tour:
    application: str
    shown: Sequence[Shown]
    site_map: SiteMap
    explored: Sequence[State] = ()
    """States that searches came to, for any goal. They are not kept in its file."""

    def split(self, held_out: Set[str]) -> tuple["Tour", "Tour"]:
        """The part to train on, and the rest. `held_out` names applications, and demonstrations as APPLICATION/NAME."""
        parts: tuple[list[Shown], list[Shown]] = [], []
        for one in self.shown:
            parts[not held_out.isdisjoint(self.names_of(one))].append(one)
        return replace(self, shown=parts[0]), replace(self, shown=parts[1])

    def names_of(self, one: Shown) -> tuple[str, str]:
        return self.application, f"{self.application}/{one.demonstration.name}"


def take_tour(forks: Forks, given: Demonstrations, tell: Callable[[str], None]) -> Tour:
    """A demonstration that cannot be taken is left out, and `tell` is told why."""
    shown = []
    for demonstration in given.demonstrations:
        try:
            shown.append(Shown(demonstration, _taken(forks, demonstration)))
        except InputError as error:
            tell(f"{demonstration.name} is left out: {error}")
    if not shown:
        raise InputError(f"no demonstration of {given.application} could be taken: does the site need a login?")
    return Tour(given.application, shown, survey(forks, forks.root, _SURVEY_STEPS))


def _taken(forks: Forks, demonstration: Demonstration) -> State:
    state = forks.root
    for number, step in enumerate(demonstration.steps, 1):
        if state.observation.awaits_reply:
            raise InputError(f"step {number - 1} writes, and a fork can go on past that only with a rollback")
        try:
            action = action_on(state.observation, step)
        except InputError as error:
            raise InputError(f"step {number}: {error}") from error
        (reached,) = forks.reach([(state, action)])
        if reached is None or reached.observation.error:
            raise InputError(
                f"step {number}: {reached.observation.error if reached else forks.why_lost(state, action)}"
            )
        state = reached
    if demonstration.kind == "change" and not has_taken_effect(state):
        raise InputError("its steps save nothing: if they only show something, give it `kind: visit`")
    return state


def right_paths_in(tours: Sequence[Tour]) -> dict[tuple[str, str], State]:
    """The end of each path that changes something, by application and goal. An application goes by its host too."""
    return {
        (application, goal): end
        for tour in tours
        for demonstration, end in tour.shown
        if demonstration.kind == "change" and end.derive(outcome_of)
        for application in (tour.application, urlsplit(path_to(end)[0].observation.url).netloc)
        for goal in demonstration.goals
    }


def save_tour(tour: Tour, file: Path) -> None:
    """Paths share their beginnings, so each state is kept once, after its parent."""
    states = list(dict.fromkeys(state for _, end in tour.shown for state in path_to(end)))
    places: dict[State | None, int] = {state: at for at, state in enumerate(states)}
    masker = tour.site_map.masker
    goals = " ".join(goal for one, _ in tour.shown for goal in one.goals)
    for state in states:
        masker.learn(state.observation.private_values(), goals)
    content = {
        "application": tour.application,
        "tree": [
            [places.get(state.previous), state.action and state.action.to_json(), state.observation.to_json()]
            for state in states
        ],
        "shown": [[one.model_dump(mode="json"), places[end]] for one, end in tour.shown],
        "screens": screens_in(tour.site_map),
    }
    write_whole(file, gzip.compress(json.dumps({"format": TOUR_FORMAT} | masker.mask(content)).encode(), 3))


def load_tour(file: Path) -> Tour:
    try:
        data = json.loads(gzip.decompress(file.read_bytes()))
        if data["format"] != TOUR_FORMAT:
            raise InputError(f"{file} has tour format {data['format']}: upgrade parser-agent")
        encoder, states = Encoder(), list[State]()
        for parent, action, page in data["tree"]:
            before = None if parent is None else states[parent]
            states.append(encoder.encode(Observation.from_json(page), "", before, action and Action.from_json(action)))
        shown = [Shown(Demonstration.model_validate(one), states[end]) for one, end in data["shown"]]
        return Tour(data["application"], shown, SiteMap(list(map(screen_from, data["screens"]))))
    except InputError:
        raise
    except (OSError, EOFError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"cannot read the tour {file}: {first_line(error)}") from error
