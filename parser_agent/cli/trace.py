"""`parser-agent trace`. What needs a browser, Hydra or numpy is imported only by the command that needs it."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path

from rich.console import Console, RenderableType

from parser_agent.cli.reporting import say
from parser_agent.core.errors import InputError, ParserAgentError
from parser_agent.support.files import require_replaceable, write_whole
from parser_agent.traces import datasets, playwright_test, terminal
from parser_agent.traces.reader import Trace, read_trace
from parser_agent.traces.viewer.page import is_a_viewer, viewer_html


def main(flags: Namespace) -> int:
    trace = read_trace(flags.trace)
    if flags.action == "show":
        _print(terminal.show(trace, flags.top))
        return 0
    if flags.action == "diff":
        other = read_trace(flags.other)
        _print(terminal.diff(trace, other))
        return 0
    if trace.cut:
        say(f"warning: {terminal.CUT}")
    if flags.action == "replay":
        from parser_agent.cli import replay

        return replay.main(flags, trace)
    source = Path(flags.trace, "trace.jsonl") if Path(flags.trace).is_dir() else Path(flags.trace)
    if flags.action == "view":
        _save(viewer_html(trace), flags.out or source.with_suffix(".html"), is_a_viewer)
    elif flags.format in ("playwright", "flow"):
        _save((_flow if flags.format == "flow" else _test)(flags, trace), flags.out)
    else:
        rows = (datasets.sft if flags.format == "sft" else datasets.preferences)(trace)
        _save("".join(json.dumps(row) + "\n" for row in rows), flags.out)
    return 0


def _print(lines: Iterable[RenderableType]) -> None:
    console = Console(highlight=False, width=None if sys.stdout.isatty() else 160)
    for line in lines:
        console.print(line)


def _save(text: str, out: str | Path | None, is_replaceable: Callable[[bytes], bool] = lambda _: False) -> None:
    if out is None:
        print(text, end="")
        return
    path = Path(out)
    require_replaceable(path, lambda content: content == text.encode(errors="replace") or is_replaceable(content))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    print(f"Wrote {path}")


def _test(flags: Namespace, trace: Trace) -> str:
    from parser_agent.envs.browser.env import PlaywrightEnv
    from parser_agent.experiments import rerun
    from parser_agent.experiments.task_file import load_task

    playwright_test.require_exportable(trace)
    recorded = rerun.live_steps(trace)
    rerun.require_unmasked(steps := rerun.without_failed(recorded))
    own = load_task(flags.tasks, trace.header["task"]["name"]) if flags.tasks else None
    if not flags.keep_steps and rerun.can_prove(rerun.task_of(trace), steps):
        try:
            task = rerun.task_to_open(trace, own, flags.storage_state)
            if task.check is None:
                raise InputError("the task's check is code, which is not run on a trace's word: give --tasks FILE")
            with PlaywrightEnv() as env:
                steps = rerun.needed_steps(trace, env, task)
        except ParserAgentError as error:
            say(f"warning: every step is kept, because no shorter path could be tried: {error}")
    for step in recorded:
        if step not in steps:
            say(f"Left out step {step.number}, which is not needed: {step.action}")
    return playwright_test.source(trace, steps, _home(flags))


def _flow(flags: Namespace, trace: Trace) -> str:
    from parser_agent.experiments import rerun
    from parser_agent.flows.from_trace import flow_source

    if trace.header.get("flow") or not trace.header:
        raise InputError("only a whole episode can become a flow")
    if trace.result and trace.result.plan:
        raise InputError("this run only kept a plan: apply it, and export the trace of that, in applied/")
    rerun.require_unmasked(steps := rerun.without_failed(rerun.live_steps(trace)))
    return flow_source(trace, rerun.task_of(trace), steps, _home(flags))


def _home(flags: Namespace) -> Path:
    return Path(flags.out).parent if flags.out else Path()
