"""Replays a MiniWoB++ bench's solved episodes in Farama's own environment, and compares the rewards.

Each live step becomes Farama's own actions, aimed by the CSS path that the trace recorded. Episodes with a step that
has no such action are counted as left out.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

from peers import Peer

from parser_agent import read_trace
from parser_agent.experiments.miniwob import page_seed
from parser_agent.experiments.results import read_results


def translated(trace_path: Path) -> list[list[Any]] | None:
    moves = []
    for step in read_trace(trace_path).steps:
        if step.action is None or step.after is None:
            continue
        if step.action.kind not in ("click", "check", "type") or step.action.point or not all(step.locators):
            return None
        moves.append([(step.locators[0] or {})["css"], step.action.value if step.action.kind == "type" else None])
    return moves


def compare(folder: Path, tasks: int, each: int) -> dict[str, Any]:
    """Takes the first `each` solved seeds of tasks spread evenly over the alphabet, before any is replayed."""
    solved = [row for row in read_results(folder) if row["success"]]
    usable = [(row, moves) for row in solved if (moves := translated(folder / row["trace"]))]
    names = sorted(name for name, count in Counter(row["task"] for row, _ in usable).items() if count >= each)
    picked = dict.fromkeys(names[at * len(names) // tasks] for at in range(tasks))
    episodes = [episode for name in picked for episode in [e for e in usable if e[0]["task"] == name][:each]]
    with Peer("farama") as farama:
        rewards = [farama.call("replay", row["task"], page_seed(row["seed"]), moves) for row, moves in episodes]
    other = [(row, reward) for (row, _), reward in zip(episodes, rewards, strict=True) if reward != row["reward"]]
    return {
        "solved": len(solved),
        "left_out": len(solved) - len(usable),
        "tasks": len(picked),
        "replayed": len(episodes),
        "same_reward": len(episodes) - len(other),
        "different": [{"task": row["task"], "seed": row["seed"], "reward_there": reward} for row, reward in other],
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench", type=Path, help="the folder of a bench with suite=miniwob")
    parser.add_argument("--tasks", type=int, default=30)
    parser.add_argument("--each", type=int, default=2, help="seeds a task")
    flags = parser.parse_args()
    print(json.dumps(compare(flags.bench, flags.tasks, flags.each), indent=1))
