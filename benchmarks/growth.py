"""What a goal, a file or a table costs at its usual size, and at ten times that."""

import json
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from speed import catalogue

from parser_agent import AgentRunner, MockBrowserEnv, Task, load_tasks
from parser_agent.components import GreedyPlanner
from parser_agent.flows.parse import parse_flow
from parser_agent.flows.row_file import read_rows
from parser_agent.flows.tables import tables_in

Job = Callable[[], object]
ROUNDS = 3


def goal(folder: Path, quotes: int) -> Job:
    (page := folder / "page.html").write_text("<form><input aria-label=Name><input aria-label=Town><button>Save")
    task = Task(str(page), "Enter " + " and ".join(f'"value {n}"' for n in range(quotes)), max_steps=1)
    return lambda: AgentRunner(MockBrowserEnv(), planner=GreedyPlanner()).run(task)


def task_file(folder: Path, tasks: int) -> Job:
    lines = (f"- {{name: t{n}, url: a.html, goal: Close ticket {n}., check: {{text: Closed}}}}\n" for n in range(tasks))
    (path := folder / "tasks.yaml").write_text("tasks:\n" + "".join(lines))
    return lambda: load_tasks(path)


def flow(_: Path, steps: int) -> Job:
    source = "steps:\n- browse: a.html\n" + "".join(f"- click: Button {n}\n" for n in range(steps - 1))
    return lambda: parse_flow(source, "flow.yaml")


def rows(folder: Path, count: int) -> Job:
    (path := folder / "rows.csv").write_text("name,town\n" + "".join(f"Name {n},York\n" for n in range(count)))
    flow = parse_flow("inputs: [name, town]\nsteps: [checkpoint: Look]", "rows")
    return lambda: read_rows(path, flow, {})


def table(_: Path, count: int) -> Job:
    html = catalogue(10 * count)
    return lambda: tables_in([html])


def cost(job: Job) -> tuple[float, int]:
    """The least processor time, and the most bytes that Python held."""
    seconds = []
    for _ in range(ROUNDS):
        began = time.process_time()
        job()
        seconds.append(time.process_time() - began)
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(seconds), peak


if __name__ == "__main__":
    figures = {}
    for make, usual in ((goal, 10), (task_file, 100), (flow, 50), (rows, 1000), (table, 200)):
        with tempfile.TemporaryDirectory() as folder:
            small, large = (cost(make(Path(folder), size)) for size in (usual, 10 * usual))
        ratios = {"time": round(large[0] / small[0], 1), "memory": round(large[1] / small[1], 1)}
        figures[make.__name__] = {"usual": usual, **ratios}
    print(json.dumps(figures, indent=1))
