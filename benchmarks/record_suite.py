"""Records the applications of suite=recorded in a browser. Run it again with the same folder to resume."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from real_apps import LOOPBACK_ONLY, serving

from parser_agent import read_trace
from parser_agent.experiments.recorded.archive import SHIPPED, pack, unpack
from parser_agent.experiments.recorded.suite import APPS, RecordedSuite
from parser_agent.experiments.results import read_results
from parser_agent.runner.recording import SAME_OUTPUTS, own_code

_BENCH = (sys.executable, "-m", "parser_agent", "bench", "experiment=planners_recorded", "traces=true")
_SAMPLED = slice(None, None, 17)
_OUTPUTS = {"candidates": "candidates", "ways": "ways", "transition": "value", "score": "value"}


def record(folder: Path, overrides: Sequence[str], app: str) -> int:
    with serving(app, home=folder / "apps" / app) as tasks:
        own = ["--tasks", str(tasks), "--out", str(folder / "benches" / app), "-m"]
        command = [*_BENCH, f"recording={folder}", "workers=1", *overrides, *own]
        return subprocess.call(command, env=os.environ | LOOPBACK_ONLY)


def vouch() -> int:
    """Lists today's code beside the shipped recording, if its prior and reward give on a sample what that holds."""
    listed = (SHIPPED / SAME_OUTPUTS).read_text(encoding="utf-8").split()
    with_today_s = f"{listed[0]}\n{own_code()}\n"
    with tempfile.TemporaryDirectory() as scratch:
        unpack(SHIPPED, folder := Path(scratch))
        kept, computed = _outputs(folder, with_today_s, "kept"), _outputs(folder, "", "computed")
    if differing := [task for task in kept if kept[task] != computed[task]]:
        print(
            f"The outputs differ on {', '.join(differing)}: record the suite again, with --anew --into and then --ship"
        )
        return 1
    (SHIPPED / SAME_OUTPUTS).write_text(with_today_s, encoding="utf-8")
    print(f"The outputs are the same on {len(kept)} tasks: commit {SHIPPED / SAME_OUTPUTS}")
    return 0


def _outputs(folder: Path, same_outputs: str, name: str) -> dict[str, list[Any]]:
    tasks = RecordedSuite().names()[_SAMPLED]
    (folder / SAME_OUTPUTS).write_text(same_outputs, encoding="utf-8")
    command = [*_BENCH, f"suite.path={folder}", f"suite.tasks=[{','.join(tasks)}]", "--out", str(folder / name)]
    subprocess.run(command, stdout=sys.stderr, check=True)
    traces = (read_trace(folder / name / row["trace"]) for row in read_results(folder / name))
    return {
        trace.header["task"]["name"]: [one[_OUTPUTS[one["event"]]] for one in trace.events if one["event"] in _OUTPUTS]
        for trace in traces
        if trace.header
    }


def main() -> int:
    epilog = "Other arguments, such as planner=uct, go to `parser-agent bench -m experiment=planners_recorded`."
    parser = argparse.ArgumentParser(description=__doc__, epilog=epilog)
    job = parser.add_mutually_exclusive_group(required=True)
    job.add_argument("--into", type=Path, metavar="FOLDER", help="it begins as a copy of the shipped recording")
    job.add_argument("--ship", type=Path, metavar="FOLDER", help="make that recording the shipped one")
    job.add_argument("--vouch", action="store_true", help=vouch.__doc__)
    parser.add_argument("--anew", action="store_true", help="begin with nothing")
    with_tasks = sorted(file.stem for file in SHIPPED.glob("*.yaml"))
    parser.add_argument("--app", action="append", choices=with_tasks, help="by default, those of the suite")
    flags, overrides = parser.parse_known_args()
    if flags.vouch:
        return vouch()
    if flags.ship:
        pack(flags.ship, SHIPPED)
        return 0
    flags.into.mkdir(parents=True, exist_ok=True)
    if not flags.anew:
        unpack(SHIPPED, flags.into)
    with ThreadPoolExecutor(2) as pool:
        return max(pool.map(partial(record, flags.into.resolve(), overrides), flags.app or APPS))


if __name__ == "__main__":
    sys.exit(main())
