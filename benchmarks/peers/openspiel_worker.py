"""OpenSpiel's Python MCTS on the toy problem."""

import time
from types import SimpleNamespace

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from peers import serve, toy

_CHOICES = list(range(toy.BRANCHING))


class _State:
    """Plain Python, as ours is: a pyspiel.State subclass would pay for a pickle at each clone."""

    def __init__(self, position: toy.Position) -> None:
        self.position = position

    def clone(self) -> "_State":
        return _State(self.position)

    def apply_action(self, choice: int) -> None:
        self.position = toy.advance(self.position, choice)

    def is_terminal(self) -> bool:
        return self.position[0] == toy.DEPTH

    def is_chance_node(self) -> bool:
        return False

    def current_player(self) -> int:
        return 0

    def returns(self) -> list[float]:
        return [toy.estimate(self.position)]


def search() -> float:
    """Simulations a second, with UCT and no rollouts."""
    rules = SimpleNamespace(
        reward_model=pyspiel.GameType.RewardModel.TERMINAL, dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL
    )
    game = SimpleNamespace(get_type=lambda: rules, max_utility=lambda: 1.0)
    evaluator = SimpleNamespace(evaluate=_State.returns, prior=lambda _: [(c, 1 / toy.BRANCHING) for c in _CHOICES])
    bot = mcts.MCTSBot(game, 1.0, toy.SIMULATIONS, evaluator, random_state=np.random.RandomState(0))
    began = time.perf_counter()
    root = bot.mcts_search(_State(toy.START))
    return float(root.explore_count / (time.perf_counter() - began))


if __name__ == "__main__":
    serve(search)
