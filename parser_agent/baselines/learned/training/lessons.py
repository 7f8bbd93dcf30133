"""What a recorded episode teaches: which actions led to the goal, and which states were right."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from parser_agent.baselines.learned.features import read
from parser_agent.baselines.learned.inputs import Inputs
from parser_agent.baselines.learned.judge import actions_of, is_finished
from parser_agent.baselines.learned.training.near_misses import near_misses
from parser_agent.baselines.word_rules.rules import Rules
from parser_agent.core.action import Action
from parser_agent.core.state import State
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.traces.reader import Trace

_DISCOUNT = 0.85
_MOST_WRONG_ENDS = 6
_MOST_OTHERS = 3
"""How many states one step off a winning path a lesson keeps."""
_UNPROVEN = 0.25
"""The weight of a state from which no way on was found, which does not prove that there is none."""
_PRESUMED = 0.5
"""The weight of a near miss, which no check has judged."""

ActionPath = tuple[Action, ...]


class Example(NamedTuple):
    inputs: Inputs
    parent: int
    """Its position in the lesson; -1 for the first state."""
    choice: int | None
    """Which of the parent's actions led here; None if the network is not shown that one."""
    right: list[int]
    """The actions that begin a shortest known path to the goal."""
    value: float
    weight: float
    finished: bool


@dataclass
class Lesson:
    source: str
    task: str
    seed: int
    solved: bool
    examples: list[Example]


def source_of(trace: Trace) -> str:
    task = trace.header["task"]
    if task["url"].startswith("mock://"):
        return "mock"
    return "miniwob" if task["scripts"] and task["url"].startswith("miniwob/") else "own tasks"


def lesson_of(trace: Trace, encoder: Encoder, rules: Rules, other_goals: Iterable[str] = ()) -> Lesson | None:
    """None if no check judged the episode. `other_goals` are the same task's on other seeds."""
    result = trace.result
    if result is None or result.success is None or not trace.steps:
        return None
    states, outcomes = _outcomes(trace, encoder)
    distances: dict[ActionPath, int] = {}
    for path in (path for path, won in outcomes.items() if won):
        for length in range(len(path) + 1):
            distances[path[:length]] = min(len(path) - length, distances.get(path[:length], len(path)))
    paths = _sample(states, outcomes, distances, random.Random(result.seed))
    positions = {path: at for at, path in enumerate(paths)}
    shown: dict[ActionPath, list[Action]] = {}
    examples = []
    for path in paths:
        state, distance = states[path], distances.get(path)
        shown[path], inputs = read(state, actions_of(state, rules), rules)
        onward = [(*path, action) for action in shown[path]]
        earlier = shown[path[:-1]] if path else []
        if distance is None:
            value = 0.0
        elif is_finished(state):
            value = 1.0
        else:
            value = _DISCOUNT**distance
        examples.append(
            Example(
                inputs,
                parent=positions[path[:-1]] if path else -1,
                choice=earlier.index(path[-1]) if path and path[-1] in earlier else None,
                right=[at for at, after in enumerate(onward) if distance and distances.get(after) == distance - 1],
                value=value,
                weight=1.0 if distance is not None or path in outcomes else _UNPROVEN,
                finished=path in outcomes,
            )
        )
    for path in (path for path in paths if outcomes.get(path)):
        for miss in near_misses(states[path], other_goals, encoder, rules, random.Random(result.seed)):
            examples += _presumed_wrong(miss, len(examples), rules)
    return Lesson(source_of(trace), result.task, result.seed, bool(distances), examples)


def _presumed_wrong(states: list[State], first: int, rules: Rules) -> list[Example]:
    """Only the end is judged. The states before it are there for the value to read."""
    examples: list[Example] = []
    earlier: list[Action] = []
    for at, state in enumerate(states):
        choice = earlier.index(state.action) if state.action and state.action in earlier else None
        earlier, inputs = read(state, actions_of(state, rules), rules)
        is_last = state is states[-1]
        weight = _PRESUMED if is_last else 0.0
        examples.append(Example(inputs, first + at - 1 if at else -1, choice, [], 0.0, weight, is_last))
    return examples


def _outcomes(trace: Trace, encoder: Encoder) -> tuple[dict[ActionPath, State], dict[ActionPath, bool]]:
    """Every state by the actions that lead to it, and for those that end the episode: whether the check holds."""
    states: dict[ActionPath, State] = {}
    outcomes: dict[ActionPath, bool] = {}

    def stop(path: ActionPath, answer: str | None = None) -> ActionPath:
        """The oracle ends an episode by itself. An agent without it has to stop, unless the site does."""
        if states[path].observation.terminated or (path and path[-1].kind == "stop"):
            return path
        action = Action("stop", value=answer)
        states[*path, action] = encoder.encode(states[path].observation, trace.goal, states[path], action)
        return (*path, action)

    oracle = trace.header["access"] == "oracle"
    live: ActionPath = ()
    for step in trace.steps:
        paths = {step.root: live}
        for node in (node for node in step.nodes() if not node.lost):
            if node is not step.root:
                assert node.parent is not None and node.action is not None
                paths[node] = (*paths[node.parent], node.action)
            path = paths[node]
            if node is step.root or path not in states:
                states[path] = encoder.encode(node.page, trace.goal, states[path[:-1]] if path else None, node.action)
            if oracle and (node.won or node.page.terminated or (path and path[-1].kind == "stop")):
                outcomes[stop(path)] = node.won
        if step.action and step.after:
            states[*live, step.action] = encoder.encode(step.after, trace.goal, states[live], step.action)
            live = (*live, step.action)
    assert trace.result is not None
    if trace.result.stop_reason not in ("env_error", "uncertain_write", "error", "interrupted"):
        outcomes[stop(live, trace.result.answer)] = bool(trace.result.success)
    return states, outcomes


def _sample(
    states: dict[ActionPath, State],
    outcomes: dict[ActionPath, bool],
    distances: dict[ActionPath, int],
    rng: random.Random,
) -> list[ActionPath]:
    """The shortest win, some failures and some other states, each after the states that lead to it."""

    def some(paths: Iterator[ActionPath], most: int) -> list[ActionPath]:
        listed = list(paths)
        return rng.sample(listed, min(most, len(listed)))

    def last_is_stop(path: ActionPath) -> bool:
        return bool(path) and path[-1].kind == "stop"

    wins = sorted((path for path, won in outcomes.items() if won), key=len)[:1]
    failures = [path for path, won in outcomes.items() if not won]
    picked = [
        *wins,
        *some((path for path in failures if not last_is_stop(path)), _MOST_WRONG_ENDS if wins else 3),
        *some((path for path in failures if last_is_stop(path)), 1),
        *some((path for path in states if path not in distances and path[:-1] in distances), _MOST_OTHERS),
    ]
    return list(dict.fromkeys(path[:length] for path in picked or [()] for length in range(len(path) + 1)))
