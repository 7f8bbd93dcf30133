"""Best-first search: always takes the most promising untried step, wherever in the tree it is."""

import contextlib
import heapq
import random
from dataclasses import dataclass, field, replace
from math import inf, log
from typing import Any, Literal

from parser_agent.core.errors import OutOfTokens
from parser_agent.core.search import A, Decision, Planner, SearchOver, Simulator, Transition
from parser_agent.search.config import MCTSConfig
from parser_agent.search.mcts import MCTSPlanner
from parser_agent.search.tree import Node
from parser_agent.search.tree_search import TreeSearch
from parser_agent.support.settings import Amount, Count, Discount, Flag, Positive, Settings, Share, checked

Choices = tuple[int, ...]
"""A path from the root, as positions among the candidates."""
_LEAST_PRIOR = 1e-12


class PriorDiscounts(Settings, frozen=True):
    """What multiplies a step's chance, where the search goes by the prior alone."""

    step: Share = 0.93
    """For each step on the path to it."""
    write: Share = 0.5
    """For each change of data on that path."""
    sibling: Share = 0.97
    """For each choice that was tried before it, or before a step of that path."""
    likely: Discount = 0.4
    """A step of that path with less chance than this discounts all below it."""
    doubt: Amount = 0.4
    """That discount is `(chance / likely)` to this power."""
    elsewhere: Discount = 0.6
    """Unless it follows on from the step just taken, or stands beside it. A fork must go far back for any other."""


@checked("planner.")
@dataclass(frozen=True)
class BestFirstConfig(MCTSConfig):
    prior_weight: Amount = 0.1
    """Under `order=value`, a step's promise is its parent's value plus this times the log prior of its whole path."""
    order: Literal["value", "prior"] = "value"
    """Under `prior` it is the step's discounted chance, and values play no part, as in Levin tree search."""
    depth: Positive | None = None
    """The most steps of a path."""
    branching: Positive | None = None
    """Only so many of a state's candidates are tried, and none that has no weight."""
    discounts: PriorDiscounts = field(default_factory=PriorDiscounts)
    confirmations: Positive | None = field(default=None, kw_only=True)
    keep_patience: Flag = field(default=False, kw_only=True)


def exhaustive(simulations: int, **settings: Any) -> BestFirstConfig:
    """For a caller that picks a path itself: the search ends only at its limits, and reports each step's own value."""
    plain = BestFirstConfig(patience=None, discount=1.0, line_value="return", weigh_stopping=False, shorten=False)
    return replace(plain, simulations=simulations, **settings)


class BestFirstPlanner(MCTSPlanner):
    """Searches best first, and decides as `mcts` does. The settings are BestFirstConfig's."""

    config: BestFirstConfig

    def __init__(self, config: BestFirstConfig | None = None, **settings: Any) -> None:
        super().__init__(config or BestFirstConfig(**settings))

    def _search(self, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> TreeSearch:
        return BestFirstSearch(self.config, simulator, root, rng)


@checked("planner.")
@dataclass(frozen=True)
class ValueFirstPlanner(Planner):
    """Best-first search as in Koh et al. (2024), "Tree Search for Language Model Agents".

    A step waits with its parent's value. The live page then goes all the way to the best state found.

    Departures from the authors' code:

    - It goes back by resetting the browser and repeating actions on the real site. Here a fork is restored.
    - Its value reads screenshots of the last few pages. Here it reads the path's effects and the last page's text, with
      at most one screenshot.
    - Its first actions wait with a value of 0.5. Here they wait with the present page's value.
    - Its paths may have one action more than its depth.
    - It ends the episode after a path worth 1. Here the model must still choose to stop.
    - Of equal states it takes the first. Here it is the one with the fewest writes on its path.
    - It counts an unreadable verdict as 0. Here that is repaired or left out.
    """

    settles_whole_paths = True

    simulations: Count = 20
    """The steps that one search may try."""
    depth: Positive = 5
    """The most steps of a path."""
    branching: Positive = 5
    """How many of a state's candidates may be tried."""
    enough: Share = 1.0
    """The search ends at a state with this value."""

    def plan(self, simulator: Simulator[Any, A], state: Any, rng: random.Random) -> Decision[A]:
        limits = {"depth": self.depth, "branching": self.branching, "enough": self.enough}
        root = Node(Transition(state, simulator.value(state)))
        search = BestFirstSearch(exhaustive(self.simulations, prior_weight=0, **limits), simulator, root, rng)
        with contextlib.suppress(SearchOver, OutOfTokens):
            search.run()
        if not search.reached:
            return Decision(root.candidates[0].action)
        ends = {one: search.nodes(one)[-1] for one in search.reached}
        choices = max(ends, key=lambda one: (ends[one].value, -simulator.writes(ends[one].state)))
        *parents, best = search.nodes(choices)
        first, *rest = (parent.candidates[choice].action for parent, choice in zip(parents, choices, strict=True))
        return Decision(first, best.value, then=tuple(rest))


class BestFirstSearch(TreeSearch):
    """Each simulation is one new step. With several forks, the best few are taken at once."""

    _config: BestFirstConfig

    def __init__(self, config: BestFirstConfig, simulator: Simulator[Any, Any], root: Node, rng: random.Random) -> None:
        super().__init__(config, simulator, root, rng)
        self.reached: list[Choices] = []
        """The paths that it has tried, in order."""
        self._frontier: list[tuple[float, int, Choices]] = []
        self._offered: set[Choices] = set()
        self._ages: dict[Choices, int] = {}
        """Among steps of equal promise, those of an older node come first."""

    def nodes(self, choices: Choices) -> list[Node]:
        path = [self._root]
        for choice in choices:
            path.append(path[-1].children[choice])
        return path

    def _explore(self) -> None:
        self._offer_all_below(())
        while batch := self._take(min(self._simulator.width, self._simulations_left())):
            parents = [self.nodes(choices[:-1])[-1] for choices in batch]
            moves = [(node.state, node.candidates[one[-1]].action) for node, one in zip(parents, batch, strict=True)]
            for parent, choices, arrival in zip(parents, batch, self._simulator.step_many(moves), strict=True):
                parent.add(choices[-1], arrival, self._config.solve)
                if not arrival.lost:
                    self.reached.append(choices)
                    self._finish(self.nodes(choices), list(choices))
            # Offering a new node asks the prior, which may cost tokens.
            for choices in batch if self._simulations_left() else ():
                self._offer(choices[:-1], first=choices[-1] + 1)
                self._offer(choices)

    def _take(self, most: int) -> list[Choices]:
        batch: list[Choices] = []
        if (near := self._near_the_fork()) and most:
            self._frontier.remove(near)
            heapq.heapify(self._frontier)
            heapq.heappush(self._frontier, (-inf, *near[1:]))
        while self._frontier and len(batch) < most:
            batch.append(choices := heapq.heappop(self._frontier)[-1])
            if len(batch) < most:
                self._offer(choices[:-1], first=choices[-1] + 1)
        return batch

    def _near_the_fork(self) -> tuple[float, int, Choices] | None:
        """The best step at hand, if the best of all does not lead it by enough to be worth going back for."""
        config = self._config
        if config.order != "prior" or config.discounts.elsewhere == 1 or not self.reached:
            return None
        last = self.reached[-1]
        near = min((one for one in self._frontier if one[-1][:-1] in (last, last[:-1])), default=None)
        return near if near and -near[0] >= -self._frontier[0][0] * config.discounts.elsewhere else None

    def _offer_all_below(self, choices: Choices) -> None:
        """A kept tree has untried steps at any depth."""
        self._offer(choices)
        for choice in list(self.nodes(choices)[-1].children):
            self._offer_all_below((*choices, choice))

    def _offer(self, parent: Choices, first: int = 0) -> None:
        """Puts a node's next untried step on the frontier. It stands for the later ones, whose priors are lower."""
        config, path = self._config, self.nodes(parent)
        node = path[-1]
        if node.solved or node.terminal or len(parent) >= (config.depth or inf):
            return
        node.candidates = node.candidates or self._simulator.candidates(node.state)
        allowed = node.candidates
        if config.branching is not None:
            allowed = [candidate for candidate in allowed[: config.branching] if candidate.prior]
        choice = next((at for at in range(first, len(allowed)) if at not in node.children), None)
        if choice is None or (choices := (*parent, choice)) in self._offered:
            return
        self._offered.add(choices)
        promise = self._by_value(path, choices) if config.order == "value" else self._by_prior(path, choices)
        heapq.heappush(self._frontier, (-promise, self._ages.setdefault(parent, len(self._ages)), choices))

    def _by_value(self, path: list[Node], choices: Choices) -> float:
        priors = (node.candidates[choice].prior for node, choice in zip(path, choices, strict=True))
        return path[-1].value + self._config.prior_weight * sum(log(prior or _LEAST_PRIOR) for prior in priors)

    def _by_prior(self, path: list[Node], choices: Choices) -> float:
        """A wrong write that half meets the goal has a higher value than the path to the right one."""
        simulator, discounts = self._simulator, self._config.discounts
        *chances, own = (simulator.chances(node.state)[choice] for node, choice in zip(path, choices, strict=True))
        promise = own * discounts.write ** (simulator.writes(path[-1].state) - simulator.writes(path[0].state))
        for chance in chances:
            promise *= discounts.step * min(1, chance / discounts.likely) ** discounts.doubt
        for node, choice in zip(path, choices, strict=True):
            lost = sum(child.lost for at, child in node.children.items() if at < choice)
            promise *= discounts.sibling ** (choice - lost)
        return promise
