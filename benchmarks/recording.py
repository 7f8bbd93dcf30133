"""What recording costs, as a share of an episode's time. Each episode runs with and without it, in turn."""

import json
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from parser_agent import AgentRunner, Budget, Environment, MockBrowserEnv, PlaywrightEnv, Task, TraceRecorder
from parser_agent.envs.mock.generated import GeneratedSite
from parser_agent.experiments.miniwob import miniwob_task

MINIWOB = ("login-user", "click-checkboxes", "click-tab-2", "email-inbox-delete")


def cost(env: Environment, tasks: Sequence[Task], modes: Sequence[str]) -> dict[str, float]:
    seconds = dict.fromkeys(("off", *modes), 0.0)
    with env, tempfile.TemporaryDirectory() as folder:
        for turn, task in enumerate(tasks):
            AgentRunner(env, agent="heuristic", budget=Budget(100)).run(task)  # warms the caches for every mode
            order = list(seconds)
            for mode in order[turn % len(order) :] + order[: turn % len(order)]:
                recorder = None if mode == "off" else TraceRecorder(Path(folder, "trace.jsonl"), screenshots=mode)
                began = time.perf_counter()
                AgentRunner(env, agent="heuristic", budget=Budget(100), recorder=recorder).run(task)
                seconds[mode] += time.perf_counter() - began
    return {f"screenshots={mode}": round(1 - seconds["off"] / seconds[mode], 3) for mode in modes}


if __name__ == "__main__":
    shares = {
        "mock": cost(MockBrowserEnv(), [GeneratedSite(seed).task() for seed in range(40)], ["none"]),
        "miniwob": cost(PlaywrightEnv(), [miniwob_task(name, 0) for name in MINIWOB], ["none", "live"]),
    }
    print(json.dumps(shares, indent=1))
