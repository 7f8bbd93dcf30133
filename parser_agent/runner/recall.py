"""Tries a remembered solution in a fork. If every step bears out, the agent takes it with no search."""

from parser_agent.core.action import Action
from parser_agent.core.search import Decision, SearchOver
from parser_agent.priors.memory.recollection import Recollection
from parser_agent.runner.simulator import ForkSimulator

_LEEWAY = 0.1


def remembered_step(recollection: Recollection, simulator: ForkSimulator) -> Decision[Action] | None:
    """None leaves it to the planner, which finds the steps that were tried here in the simulator's cache."""
    state, line, values = simulator.root, list[Action](), [simulator.value(simulator.root)]
    whole = len(recollection.entry.steps)
    if len(recollection.steps) < whole or recollection.analogy.similarity < 1:
        return None
    try:
        while (position := state.derive(recollection.position)) < whole:
            hints = [hint for hint in recollection.hints(state) if hint in simulator.actions(state)]
            if len(hints) != 1:
                return None
            arrival = simulator.step(state, hints[0])
            last = position == whole - 1
            fails = last and simulator.sees_wins and not (arrival.won or arrival.state.observation.held)
            if arrival.lost or fails or not recollection.bears_out(arrival.state):
                del recollection.steps[0 if fails else position :]
                return None
            state, line, values = arrival.state, [*line, hints[0]], [*values, arrival.value]
            if arrival.terminal:
                break
    except SearchOver:
        return None
    if line:
        return Decision(line[0], values[-1]) if values[-1] >= max(values) - _LEEWAY else None
    # The line is done. An answer is the page's to give, and a check that still fails is the planner's to mend.
    done = not simulator.sees_wins and Action("stop") in simulator.actions(state)
    return Decision(Action("stop"), values[0]) if done and recollection.bears_out(state) else None
