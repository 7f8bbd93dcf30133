"""A site map on disk.

It is JSON, with `format` 1 and `screens`. Each has its `title`, its path as actions (`way`) and in words (`moves`), and
its `controls`. It holds the labels and rows that the pages showed, so guard it as you would a trace. One that is out of
date costs only tries, because each path is followed in a fork before it is believed.
"""

import json
from pathlib import Path
from typing import Any

from parser_agent.action_space.controls import kind_of
from parser_agent.core.action import Action, Target
from parser_agent.core.errors import InputError, first_line
from parser_agent.core.observation import Element, Observation
from parser_agent.core.site_map import Control, Move, Screen, SiteMap
from parser_agent.support.files import read_text, write_whole

SURVEY_FORMAT = 1


def save_survey(site_map: SiteMap, file: Path) -> None:
    screens = site_map.masker.mask(screens_in(site_map))
    write_whole(file, json.dumps({"format": SURVEY_FORMAT, "screens": screens}) + "\n")


def screens_in(site_map: SiteMap) -> list[dict[str, Any]]:
    return [
        {
            "title": screen.title,
            "way": [action.to_json() for action in screen.path],
            "moves": screen.moves,
            "controls": [[target, element.to_json(), wording] for target, element, wording in screen.controls],
        }
        for screen in site_map.screens
    ]


def load_survey(file: Path) -> SiteMap:
    try:
        data = json.loads(read_text(file, "survey"))
        if data["format"] != SURVEY_FORMAT:
            raise InputError(
                f"{file} has survey format {data['format']}, and this version reads {SURVEY_FORMAT}: "
                "upgrade parser-agent"
            )
        first, *others = map(screen_from, data["screens"])
    except InputError:
        raise
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{file} is not a survey from `parser-agent survey`: {first_line(error)}") from error
    return SiteMap([first, *others])


def kept_survey(place: Path, page: Observation, least_likeness: float) -> SiteMap | None:
    """The first in a file or folder whose start page shares this much of its kinds of control with `page`."""
    seen = {kind_of(element) for element in page.elements if element.operable}
    for file in sorted(place.glob("*.json")) if place.is_dir() else [place]:
        site_map = load_survey(file)
        own = {kind_of(control.element) for control in site_map.screens[0].controls if control.element.operable}
        if len(own & seen) >= least_likeness * len(own | seen):
            return site_map
    return None


def screen_from(data: dict[str, Any]) -> Screen:
    moves = (Move(verb, label, row, value, tuple(results)) for verb, label, row, value, results in data["moves"])
    controls = (
        Control(Target(*at), Element.from_json(element), (label, row)) for at, element, (label, row) in data["controls"]
    )
    return Screen(data["title"], tuple(map(Action.from_json, data["way"])), tuple(moves), tuple(controls))
