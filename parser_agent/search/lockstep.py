"""Runs simulations side by side, so that their steps reach the simulator in batches."""

from typing import Any

from parser_agent.core.search import Simulator
from parser_agent.search.expansion import Stepping


def run_alone(simulation: Stepping, simulator: Simulator[Any, Any]) -> None:
    try:
        move = next(simulation)
        while True:
            move = simulation.send(simulator.step(*move))
    except StopIteration:
        pass
    finally:
        simulation.close()


def run_together(simulations: list[Stepping], simulator: Simulator[Any, Any]) -> None:
    """They resume in the order of dispatch, so timing decides nothing."""
    results: Any = [None] * len(simulations)
    try:
        while simulations:
            running, moves = [], []
            for simulation, result in zip(simulations, results, strict=True):
                try:
                    moves.append(simulation.send(result))
                except StopIteration:
                    continue
                running.append(simulation)
            simulations = running
            if moves:
                results = simulator.step_many(moves)
    finally:
        for simulation in simulations:
            simulation.close()
