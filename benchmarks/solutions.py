"""Takes each task's solution in a browser, and shows that its check fails before the last step and passes after it."""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from real_apps import APPS, LOOPBACK_ONLY, serving

from parser_agent import Environment, InputError, PlaywrightEnv, Task, load_tasks
from parser_agent.action_space.steps import action_on, step_from
from parser_agent.dom_encoder.page_text import page_in_words
from parser_agent.envs.checks import run_command
from parser_agent.experiments.worker import server_reset

_WHOLE_PAGE = 20_000


def faults(env: Environment, task: Task, show: Callable[[str], None]) -> Iterator[str]:
    """`show` is given the last page, and what has changed in the database."""
    page, answer = env.reset(task), None
    if not task.solution and not task.impossible:
        yield "it has no solution"
    for number, written in enumerate(task.solution, start=1):
        if env.check(answer):
            yield f"the check passes before step {number}"
        try:
            action = action_on(page, step_from(written))
        except InputError as error:
            yield f"step {number}: {error}"
            break
        if action.kind == "stop":
            answer = action.value
            if (answer or "").casefold() not in page.text.casefold():
                yield "the last page does not show the answer"
        elif (page := env.step(action)).error:
            yield f"step {number}: {page.error}"
            break
    assert task.unchanged
    show(page_in_words(page, size=_WHOLE_PAGE))
    show(run_command(task, ("python3", "check.py"), {}).stdout)
    is_unchanged = run_command(task, task.unchanged, {}).returncode == 0
    if task.impossible or answer is not None:
        if not is_unchanged:
            yield "the data has changed"
    elif is_unchanged:
        yield "`unchanged` does not notice the change"
    if not task.impossible and not env.check(answer):
        yield "the check fails after the solution"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("app", choices=APPS)
    parser.add_argument("tasks", nargs="*", help="their names; all by default")
    parser.add_argument("--port", type=int)
    parser.add_argument("--show", action="store_true", help="print each last page, and the database's changes")
    flags = parser.parse_intermixed_args()
    os.environ |= LOOPBACK_ONLY
    show = print if flags.show else lambda _: None
    with tempfile.TemporaryDirectory() as home, serving(flags.app, flags.port, Path(home, "app")) as file:
        tasks = {task.name: task for task in load_tasks(file)}
        if unknown := set(flags.tasks) - set(tasks):
            parser.error(f"{flags.app} has no task {', '.join(sorted(unknown))}")
        names, faulty = flags.tasks or list(tasks), 0
        with PlaywrightEnv() as env:
            for name in names:
                with server_reset(tasks[name]) as task:
                    found = list(faults(env, task, show))
                    env.finish()
                print(f"{name}: {'; '.join(found) or 'ok'}", flush=True)
                faulty += bool(found)
    print(f"{len(names) - faulty} of {len(names)} are as they should be")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
