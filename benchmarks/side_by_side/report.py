"""Prints the table of the comparison, from the desks' results.jsonl files under a folder."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from real_apps import APPS

Row = dict[str, Any]
_SUMMED = ("success", "false_claim", "harm", "calls", "characters", "pictures")


def table(rows: list[Row]) -> Iterator[str]:
    """Only tasks that were done with all the tools count."""
    kinds = sorted({row["tools"] for row in rows})
    by_tools = {tools: {row["task"]: row for row in rows if row["tools"] == tools} for tools in kinds}
    paired = sorted(set.intersection(*map(set, by_tools.values())))
    jobs = [name for name in paired if name.partition("/")[0] in APPS]
    yield "| Tasks | Tools | Solved | False claims | Harm | Calls | Characters | Pictures | Median calls; characters |"
    yield "|---" * 9 + "|"
    for title, names in {"Infinity": [one for one in paired if one not in jobs], "Jobs": jobs, "All": paired}.items():
        for tools, own in by_tools.items() if names else ():
            sums = [sum(own[name][key] for name in names) for key in _SUMMED]
            medians = [round(median(own[name][key] for name in names)) for key in ("calls", "characters")]
            cells = [f"{title}, {len(names)}", tools, *(f"{one:,}" for one in sums), "{}; {:,}".format(*medians)]
            yield f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    files = sorted(Path(sys.argv[1]).rglob("results.jsonl"))
    print(*table([json.loads(line) for file in files for line in file.read_text().splitlines()]), sep="\n")
