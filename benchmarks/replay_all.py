"""Replays traces of the benches in the given folders offline, evenly from each, and counts the identical ones."""

import argparse
import contextlib
import io
import json
from collections import Counter
from pathlib import Path

from parser_agent import read_trace
from parser_agent.main import main

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--each", type=int, default=100, help="traces a folder")
    flags = parser.parse_args()
    counts: Counter[str] = Counter()
    for folder in flags.folders:
        found = sorted(folder.rglob("trace.jsonl"))
        for path in dict.fromkeys(found[at * len(found) // flags.each] for at in range(flags.each)):
            with contextlib.redirect_stdout(io.StringIO()):
                same = main(["trace", "replay", str(path)]) == 0
            parts = read_trace(path).header["parts"]
            counts[f"{parts['env']['class']} {parts['planner']['class']}" if same else f"differs: {path}"] += 1
    print(json.dumps(counts, indent=1))
