"""What each departure of `mcts` from the textbook earns: all of them on, and then each one off."""

import argparse
import json
import pickle
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import fmean
from typing import Any

from visited import ActionPath, VisitedPages, Walker

from parser_agent import AgentRunner, Budget, Environment, MockBrowserEnv, Observation, PlaywrightEnv, Task
from parser_agent.components import HeuristicReward, MiniWoBSuite, OracleReward, mcts
from parser_agent.core.search import WHOLE_PATH_SHARE
from parser_agent.envs.mock.generated import GeneratedSite
from parser_agent.experiments.statistics import difference

SEED = 10_000
OFF: list[dict[str, Any]] = [
    {"backup": "mean"},
    {"choose": "visits"},
    {"scale_values": False},
    {"untried_value": "zero"},
    {"top_k": None},
    {"fading": 1.0},
    {"inheritance": False},
    {"keep_rollouts": False},
    {"rollout_patience": None},
    {"solve": False},
    {"patience": None},
    {"confirmations": None},
    {"keep_patience": False},
    {"reuse_tree": False},
    {"weigh_stopping": False},
    {"stop_on_prior": False},
]
VARIANTS: dict[str, dict[str, Any]] = {
    "all on": {},
    **{f"{key}={json.dumps(value)}": change for change in OFF for key, value in change.items()},
    # Only the oracle sees wins, which end a search and are shortened.
    "oracle, all on": {},
    **{f"oracle, {key}=false": {key: False} for key in ("solve", "shorten")},
}


@cache
def _browser() -> PlaywrightEnv:
    return PlaywrightEnv()


def _every_variant(env: Environment, task: Task, name: str, fork_steps: int) -> dict[str, dict[str, Any]]:
    rows = {}
    for variant, settings in VARIANTS.items():
        reward = OracleReward() if variant.startswith("oracle") else HeuristicReward()
        runner = AgentRunner(
            env,
            agent="heuristic",
            planner=mcts(**settings),
            reward=reward,
            budget=Budget(fork_steps, share=WHOLE_PATH_SHARE),
            approve=True,
        )
        rows[variant] = runner.run(task, SEED).to_json() | {"task": name}
    return rows


def on_a_site(fork_steps: int, number: int) -> dict[str, dict[str, Any]]:
    return _every_variant(MockBrowserEnv(), GeneratedSite(SEED + number, 5, 6).task(), str(number), fork_steps)


def on_miniwob(folder: Path, name: str) -> dict[str, dict[str, Any]]:
    task, kept = MiniWoBSuite().task(name, SEED), folder / f"{name}.pickle"
    saved = pickle.loads(kept.read_bytes()) if kept.exists() else {}
    pages = {line: (Observation.from_json(page), passed) for line, (page, passed) in saved.items()}

    @cache
    def walker() -> Walker:
        _browser().reset(task, SEED)
        return Walker(_browser().forks()[0])

    def after(line: ActionPath) -> tuple[Observation, bool | None]:
        if line not in pages:
            pages[line] = walker().page_after(line), walker().fork.check()
        return pages[line]

    rows = _every_variant(VisitedPages(after), task, name, 40)
    kept.write_bytes(pickle.dumps({line: (page.to_json(), passed) for line, (page, passed) in pages.items()}))
    return rows


def summarise(episodes: Sequence[dict[str, dict[str, Any]]]) -> dict[str, Any]:
    table = {}
    for variant in VARIANTS:
        against = "oracle, all on" if variant.startswith("oracle") else "all on"
        rows, base = ([episode[name] for episode in episodes] for name in (variant, against))
        lead = difference(rows, base)
        assert lead is not None
        table[variant] = {
            "access": rows[0]["access"],
            **{key: round(fmean(row[key] for row in rows), 3) for key in ("success", "fork_steps", "steps")},
            "lead_95": lead.interval,
            "won_lost": [
                sum(a["success"] - b["success"] == n for a, b in zip(rows, base, strict=True)) for n in (1, -1)
            ],
        }
    return table


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=Path, default=Path("outputs/ablation"), help="keeps the pages seen, to resume")
    parser.add_argument("--miniwob", action="store_true", help="adds every second MiniWoB++ task")
    parser.add_argument("--workers", type=int, default=2)
    flags = parser.parse_args()
    flags.pages.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(flags.workers) as pool:
        figures = {"mock": summarise(list(pool.map(partial(on_a_site, 200), range(100))))}
        if flags.miniwob:
            figures["miniwob"] = summarise(
                list(pool.map(partial(on_miniwob, flags.pages), MiniWoBSuite().names()[::2]))
            )
    print(json.dumps(figures, indent=1))
