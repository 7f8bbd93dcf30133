"""What a viewer opens with: the plan, its writes and its rivals, and the site's map."""

from collections.abc import Sequence
from typing import Any

from parser_agent.core.action import Action
from parser_agent.core.effect import lines_of, without_keystrokes
from parser_agent.core.observation import Observation
from parser_agent.traces.reader import Trace
from parser_agent.traces.records import Step

_MOST_LINES = 12
"""Of one write."""


def overview_of(trace: Trace) -> dict[str, Any]:
    searches = [_search(step) for step in trace.steps if step.considered]
    taken = [_planned(step.action, step.after) for step in trace.steps if step.action and step.after]
    maps = [step.site_map for step in trace.steps if step.site_map]
    return {"searches": searches, "taken": taken, "map": maps[-1] if maps else []}


def _search(step: Step) -> dict[str, Any]:
    paths = [_path(step, actions, value) for actions, value in step.considered]
    return {"step": step.number, "paths": paths, "confidence": step.confidence, "gaveUp": bool(step.reason)}


def _path(step: Step, actions: Sequence[Action], value: float) -> dict[str, Any]:
    nodes = step.root.along(actions)
    pages = [node.page for node in nodes]
    # A stop has the page of the step before.
    steps = [
        _planned(action, pages[at] if at < len(pages) and action.kind != "stop" else None)
        for at, action in enumerate(actions)
    ]
    return {"steps": steps, "value": value, "node": (nodes or [step.root])[-1].id}


def _planned(action: Action, after: Observation | None) -> dict[str, Any]:
    typed = [action.value] if action.kind == "type" else []
    writes = []
    for write in (*without_keystrokes(after.writes, typed), *after.stored) if after else ():
        details = [text for _, text in lines_of(write)[1:]]
        more = [f"and {len(details) - _MOST_LINES} more"] if len(details) > _MOST_LINES else []
        writes.append([str(write), *details[:_MOST_LINES], *more])
    return {"action": str(action), "writes": writes}
