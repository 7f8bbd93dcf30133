"""A researcher's own planners."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from parser_agent import Decision, LanguageModel, Planner, RewardModel, Score


def scaled(value, by):
    return by * value


@dataclass
class Asking(Planner):
    """Lets a model weigh its first candidates."""

    llm: LanguageModel
    widths: tuple = (1, 2)
    shape: Callable = abs

    def plan(self, simulator, state, rng):
        assert isinstance(self.widths, tuple | list)
        tried = []
        for at, candidate in enumerate(simulator.candidates(state)[: self.widths[1]]):
            arrival = simulator.step(state, candidate.action)
            belief = self.llm.choose(f"Is {arrival.state.observation.title} near? Yes or No.", ("Yes", "No"))[0]
            tried.append((self.shape(belief + simulator.value(arrival.state)), -at, candidate.action))
            simulator.report([at], tried[-1][0])
        return Decision(max(tried)[2], max(tried)[0])


class Tiring(Planner):
    """Its second episode would go otherwise than its first."""

    def __init__(self):
        self.steps = 0

    def plan(self, simulator, state, rng):
        self.steps += 1
        candidates = simulator.candidates(state)
        return Decision(candidates[0].action if self.steps < 3 else next(one for one in candidates if one.ends).action)


@dataclass
class Slipping(Planner):
    slip: str = "none"

    def plan(self, simulator, state, rng):
        stop = next(one for one in simulator.candidates(state) if one.ends)
        if self.slip == "transition":
            simulator.candidates(simulator.step(state, stop.action))
        if self.slip == "report":
            simulator.report([stop.action], 0.5)
            simulator.note("Priors", priors=np.arange(3))
        return {"candidate": Decision(stop), "action": stop.action}.get(self.slip, Decision(stop.action))


@dataclass
class Noisy(RewardModel):
    noise: float = 0.0
    seed: int = 0

    def score(self, state):
        return Score(self.noise * random.Random(f"{self.seed} {state.history}").random())
