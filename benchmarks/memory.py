"""What memory saves on a task seen with other values, and what a stale one costs once the page has changed."""

import argparse
import json
import shutil
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from parser_agent import AgentRunner, Budget, PlaywrightEnv, Task, bench
from parser_agent.components import HeuristicReward, MiniWoBSuite, OracleReward
from parser_agent.experiments.results import read_results

# Each last button is renamed, and a dead one takes its old label. So the remembered step is there, and does nothing.
_CHANGE = """(() => {
  const goal = %s;
  const last = [...document.querySelectorAll('#area button')].pop();
  if (last && !goal.includes(`"${last.textContent}"`)) {
    last.before(Object.assign(document.createElement('button'), {type: 'button', textContent: last.textContent}));
    last.textContent = 'Send';
  }
  return goal;
})()"""


class ChangedPages(MiniWoBSuite):
    def task(self, name: str, seed: int) -> Task:
        task = super().task(name, seed)
        assert task.scripts is not None
        return replace(task, scripts=replace(task.scripts, setup=_CHANGE % task.scripts.setup))


def _runner(oracle: bool, fork_steps: int, memory: Path | None, **given: Any) -> AgentRunner:
    reward = OracleReward() if oracle else HeuristicReward()
    return AgentRunner(
        PlaywrightEnv(), agent="heuristic", reward=reward, budget=Budget(fork_steps), memory=memory, **given
    )


def measure(out: Path, fork_steps: int, seeds: Sequence[int], workers: int) -> dict[str, Any]:
    seen = out / "seen.db"
    every_fourth = MiniWoBSuite(MiniWoBSuite().names()[::4])
    bench(every_fourth, partial(_runner, True, fork_steps, seen), out / "seen", seeds=[10_000], workers=workers)
    known = [row["task"] for row in read_results(out / "seen") if row["success"]]
    figures: dict[str, Any] = {"tasks": known, "access": "lookahead", "seeds": list(seeds)}
    for page, suite in (("same", MiniWoBSuite(known)), ("changed", ChangedPages(known))):
        for name, remembers in (("without", False), ("with", True)):
            rows = []
            # Each seed starts from the same memory, or a stale one would mend itself.
            for seed in seeds:
                memory = Path(shutil.copy(seen, out / f"{page}-{seed}.db")) if remembers else None
                folder = out / f"{page}-{name}-{seed}"
                bench(suite, partial(_runner, False, fork_steps, memory), folder, seeds=[seed], workers=workers)
                rows += read_results(folder)
            figures[f"{page} page, {name} memory"] = {
                "episodes": len(rows),
                **{key: sum(row[key] for row in rows) for key in ("success", "fork_steps")},
            }
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("outputs/memory"))
    parser.add_argument("--fork-steps", type=int, default=60)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    parser.add_argument("--workers", type=int, default=2)
    flags = parser.parse_args()
    print(json.dumps(measure(flags.out.resolve(), flags.fork_steps, flags.seeds, flags.workers), indent=1))
