"""Tries in a fork what memory suggests. If that ends as the remembered solution did, the agent needs no search."""

from parser_agent.agents.memory.recollection import Recollection
from parser_agent.core.action import Action
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.search import Decision, SearchOver
from parser_agent.runner.candidates import rank
from parser_agent.runner.simulator import ForkSimulator

_LEEWAY = 0.1


def remembered_step(
    recollection: Recollection, simulator: ForkSimulator, prior: PriorPolicy
) -> Decision[Action] | None:
    """None leaves it to the planner, which finds the steps that were tried here in the simulator's cache."""
    try:
        return _by_its_steps(recollection, simulator) or _by_its_end(recollection, simulator, prior)
    except SearchOver:
        return None


def _by_its_steps(recollection: Recollection, simulator: ForkSimulator) -> Decision[Action] | None:
    state, line, values = simulator.root, list[Action](), [simulator.value(simulator.root)]
    whole = len(recollection.entry.steps)
    if len(recollection.steps) < whole or recollection.analogy.similarity < 1:
        return None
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
    if line:
        return Decision(line[0], values[-1]) if values[-1] >= max(values) - _LEEWAY else None
    # The line is done. An answer is the page's to give, and a check that still fails is the planner's to mend.
    done = not simulator.sees_wins and Action("stop") in simulator.actions(state)
    return Decision(Action("stop"), values[0]) if done and recollection.bears_out(state) else None


def _by_its_end(recollection: Recollection, simulator: ForkSimulator, prior: PriorPolicy) -> Decision[Action] | None:
    """Where the steps do not carry over, memory still knows what success looks like. So the prior gets one try."""
    if simulator.sees_wins:
        return None
    state, line, value = simulator.root, list[Action](), simulator.value(simulator.root)
    for _ in range(2 * len(recollection.entry.steps) + 2):
        actions = simulator.actions(state)
        line.append(rank(actions, prior.weigh(state, actions))[0].action)
        if line[-1].kind == "stop":
            break
        # A detour would be taken on the live site, where a search would have cut it out.
        if line[-1].kind == "back" or (arrival := simulator.step(state, line[-1])).lost:
            return None
        state, value = arrival.state, arrival.value
        if arrival.terminal:
            break
    else:
        return None
    gives_an_answer = line[-1].kind == "stop" and line[-1].value is not None
    return (
        Decision(line[0], value) if state.previous and not gives_an_answer and recollection.ends_alike(state) else None
    )
