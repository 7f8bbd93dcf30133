"""What it takes to open the files that earlier releases stored."""

import logging
from collections.abc import Mapping
from typing import Any

from parser_agent.support.errors import InputError

log = logging.getLogger(__name__)

SEARCH_VERSION = 2
"""A trace's `search`. It rises when a planner comes to search otherwise with the same settings."""
_RETIRED: dict[str, dict[str, Any]] = {
    "planner": {"count_current": False, "follow_prior": False, "margin_unit": "value"},
    "word_rules": {"special_cases": False},
}
"""Settings that are gone, each with the value that is today's behaviour."""
_HEURISTIC_GENERATOR = {"_target_": "parser_agent.components.HeuristicGenerator"}
_ADDED = {
    "generator": _HEURISTIC_GENERATOR,
    "guide": {"_target_": "parser_agent.components.HeuristicReward"},
    "word_rules": {},
    "name": None,
    "gpus": 0,
    "keep_surveys": True,
    "recording": None,
    "offline": False,
    "traces": True,
    "verdicts": False,
}
_AS_RELEASED = {
    "search": "best_first",
    "likely_steps": 0,
    "reads_goals": False,
    "discounts": {"elsewhere": 1.0},
    "macros": {"least_chance": 0.01, "tolerance": 0.03},
    "commit": {"stage_share": 1.0},
}
"""The effects agent surveyed first, took its goal whole, and tried its steps wherever the fork stood."""
_BY_MCTS_CONFIG = ("MCTSPlanner", "GumbelPlanner", "BestFirstPlanner", "ReflectiveMCTSPlanner")


def migrated_config(saved: Mapping[str, Any]) -> dict[str, Any]:
    """A run's or a flow's config.yaml, as it would be saved today."""
    config = {**saved, **{key: section for key, section in _ADDED.items() if key not in saved}}
    if config["generator"] == {"_target_": "parser_agent.components.default_generator"}:
        config["generator"] = _HEURISTIC_GENERATOR
    if isinstance(budget := config.get("budget"), Mapping):
        config["budget"] = {"share": None, **budget}
    if "aids" in config:
        config["uses_llm"] = config.pop("aids")
    for group, retired in _RETIRED.items():
        if isinstance(section := config.get(group), Mapping):
            for name in sorted(_in_use(section, retired)):
                log.warning("the saved config has %s.%s, which is gone: it runs without", group, name)
            config[group] = {name: value for name, value in section.items() if name not in retired}
    return config


def replayable_settings(header: Mapping[str, Any], settings: Mapping[str, Any]) -> dict[str, Any]:
    """A trace's settings for today's planner of its kind. Raises InputError if that one searches otherwise."""
    recorded, retired = header["parts"]["planner"], _RETIRED["planner"]
    if header.get("search") == SEARCH_VERSION:
        return dict(settings)
    kind, cause = recorded["class"], None
    if in_use := _in_use(settings, retired):
        cause = f"with planner.{min(in_use)}, which is gone"
    elif kind in _BY_MCTS_CONFIG and "count_current" not in settings:
        cause = "with departures that are gone"
    elif kind == "BestFirstPlanner" or settings.get("search") == "mcts":
        cause = "which searched in another order"
    elif settings.get("shorten") and header["access"] == "oracle":
        cause = "which shortened a win in another way"
    if cause and "module" not in recorded:
        raise InputError(
            f"this trace is of an earlier release's {kind}, {cause}, so its search cannot be replayed. "
            "It can still be shown, viewed and exported, and planner=NAME searches it anew"
        )
    kept = {name: value for name, value in settings.items() if name not in retired}
    return kept | _AS_RELEASED if "survey_steps" in settings else kept


def _in_use(settings: Mapping[str, Any], retired: Mapping[str, Any]) -> list[str]:
    return [name for name, plain in retired.items() if settings.get(name, plain) != plain]
