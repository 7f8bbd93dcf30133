"""Does search earn its cost? MCTS against greedy and best-of-N on generated sites, with no oracle."""

import argparse
import json
from collections.abc import Callable
from functools import partial
from statistics import fmean
from typing import Any

import numpy as np

from parser_agent import AgentRunner, Budget, MCTSPlanner, MockBrowserEnv, Planner
from parser_agent.components import BestOfNPlanner, GreedyPlanner
from parser_agent.envs.mock.generated import GeneratedSite

DEPTH, BRANCHING, FORK_STEPS = 5, 6, 200
# Best-of-N runs at several temperatures, and is judged by its best.
PLANNERS: dict[str, Callable[[], Planner]] = {
    "mcts": MCTSPlanner,
    "greedy": GreedyPlanner,
    **{f"best_of_n@{t}": partial(BestOfNPlanner, depth=DEPTH, temperature=t) for t in (0.5, 1.0, 2.0, 4.0)},
}


def compare(first_seed: int, count: int) -> dict[str, Any]:
    sites = (GeneratedSite(seed, DEPTH, BRANCHING) for seed in range(first_seed, first_seed + count))
    sizes = {site: site.count_pages() for site in sites}
    if min(sizes.values()) < 10 * FORK_STEPS:
        raise SystemExit("a site has fewer than ten times more states than the budget")
    solved, spent = {}, {}
    for name, planner in PLANNERS.items():
        runner = AgentRunner(MockBrowserEnv(), planner=planner(), budget=Budget(FORK_STEPS))
        results = [runner.run(site.task(), site.seed) for site in sizes]
        solved[name] = np.array([result.success for result in results], dtype=float)
        spent[name] = fmean(result.fork_steps for result in results)
    resamples = np.random.default_rng(0).integers(count, size=(5000, count))
    return {
        "seeds": [first_seed, first_seed + count - 1],
        "fewest_states": min(sizes.values()),
        "budget_fork_steps": FORK_STEPS,
        "planners": {
            name: {
                "access": "none" if name == "greedy" else "lookahead",
                "success": round(wins.mean(), 3),
                "fork_steps": round(spent[name], 1),
                "mcts_lead_95": np.percentile((solved["mcts"] - wins)[resamples].mean(axis=1), [2.5, 97.5])
                .round(3)
                .tolist(),
            }
            for name, wins in solved.items()
        },
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--sites", type=int, default=200)
    flags = parser.parse_args()
    print(json.dumps(compare(flags.first_seed, flags.sites), indent=1))
