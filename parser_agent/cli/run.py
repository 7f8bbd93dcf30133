"""`parser-agent run`."""

import json
import sys
import time
from argparse import Namespace
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from parser_agent.cli import config as configs
from parser_agent.cli.config import Config
from parser_agent.cli.progress import ProgressView
from parser_agent.cli.reporting import guarded, say
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.result import EpisodeResult
from parser_agent.core.scoring import PriorPolicy, RewardModel
from parser_agent.core.search import Budget, Planner, require_number
from parser_agent.core.task import Check, Task
from parser_agent.core.task_file import load_task
from parser_agent.core.words import printable
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.envs.mock.env import MockBrowserEnv
from parser_agent.runner.agent import AgentRunner
from parser_agent.traces.recorder import TraceRecorder

_EXIT_FILE = "exit_code"
_SAVED_FLAGS = (
    "url",
    "goal",
    "expect_text",
    "expect_url",
    "tasks",
    "task",
    "storage_state",
    "allow_origin",
    "yes",
    "overrides",
)


def main(flags: Namespace) -> int:
    task = _task(flags)
    env = "mock" if task is None or task.url.startswith("mock://") else "browser"
    if flags.cfg:
        print(configs.dump(configs.compose(flags, env)), end="")
        return 0
    if not flags.multirun:
        return _episode(flags, task, configs.compose(flags, env), None)
    out = _folder(flags.out, "multirun.yaml")
    configs.sweep(flags, env, out, partial(_job, flags, task))
    return max((int(path.read_text()) for path in out.rglob(_EXIT_FILE)), default=0)


def _job(flags: Namespace, task: Task | None, config: Config, out: Path) -> float:
    """One job of a sweep, which may run in another process. It returns 1 for success, for a sweeper to maximise."""
    code = guarded(partial(_episode, flags, task, config, out), flags.debug)
    (out / _EXIT_FILE).write_text(str(code))
    return float(code == 0)


def _task(flags: Namespace) -> Task | None:
    if flags.task and not flags.tasks:
        raise InputError("--task names a task of a file: give --tasks FILE too")
    if flags.url is None:
        given = [
            name for name in ("goal", "expect_text", "expect_url", "storage_state") if getattr(flags, name) is not None
        ]
        if given or flags.allow_origin:
            raise InputError(f"--{(given or ['allow_origin'])[0].replace('_', '-')} goes with --url")
        return load_task(flags.tasks, flags.task) if flags.tasks else None
    if flags.tasks:
        raise InputError("give either --url and --goal, or --tasks and --task")
    if flags.goal is None:
        raise InputError("--url needs --goal, which says what to do there")
    unchecked = flags.expect_text is None and flags.expect_url is None
    check = None if unchecked else Check(text=flags.expect_text, url=flags.expect_url)
    return Task(flags.url, flags.goal, check, storage_state=flags.storage_state, allow_origins=flags.allow_origin)


def _folder(wanted: str | None, marker: str) -> Path:
    """`wanted`, or a new folder in it if it already holds a run, which is never overwritten."""
    base = Path(wanted) if wanted else Path("outputs", time.strftime("%Y-%m-%d_%H-%M-%S"))
    try:
        for copy in count(1):
            folder = base if copy == 1 else base / f"run-{copy}" if wanted else base.with_name(f"{base.name}-{copy}")
            if not (folder / marker).exists():
                folder.mkdir(parents=True, exist_ok=True)
                break
    except OSError as error:
        raise InputError(f"cannot make the folder {base}: {error.strerror}") from error
    return folder.resolve()


def _episode(flags: Namespace, task: Task | None, config: Config, out: Path | None) -> int:
    seed, limits = config["seed"], config["budget"]
    require_number("seed", seed, 0, whole=True)
    budget = Budget(limits["fork_steps"], limits["seconds"])
    planner, prior = configs.build(config, "planner", Planner), configs.build(config, "prior", PriorPolicy)
    reward, encoder = configs.build(config, "reward", RewardModel), configs.build(config, "encoder", Encoder)
    if task is not None:
        task.local_page()
    out = out or _folder(flags.out, "trace.jsonl")
    saved = config | {"flags": {name: getattr(flags, name) for name in _SAVED_FLAGS}}
    if config["env"].get("downloads", "") is None:
        config = config | {"env": config["env"] | {"downloads": str(out / "downloads")}}
    with configs.build(config, "env", Environment) as env, ProgressView() as view:
        if task is None:
            if not isinstance(env, MockBrowserEnv):
                raise InputError("this environment needs a task: give --url and --goal, or --tasks and --task")
            task = env.generated_task(seed)
        if config["max_steps"] is not None:
            task = replace(task, max_steps=config["max_steps"])
        configs.save(saved, out / "config.yaml")
        runner = AgentRunner(
            env,
            planner=planner,
            prior=prior,
            reward=reward,
            encoder=encoder,
            recorder=TraceRecorder(out / "trace.jsonl", saved, view.hear),
            budget=budget,
            approve=flags.yes or (view.ask if sys.stdin and sys.stdin.isatty() and sys.stderr.isatty() else False),
        )
        result = runner.run(task, seed)
    (out / "result.json").write_text(json.dumps(result.to_json(), indent=1) + "\n")
    return _report(result, flags.json)


def _report(result: EpisodeResult, as_json: bool) -> int:
    if as_json:
        print(json.dumps(result.to_json()), flush=True)
    if result.stop_reason in ("env_error", "uncertain_write"):
        say(f"error: {result.detail}")
        return 3
    if not as_json:
        verdict = {True: "Goal reached", False: "Goal not reached", None: "Not checked (the task has no check)"}[
            result.success
        ]
        lines = [
            f"{verdict}: {result.stop_reason} after {result.steps} steps, access {result.access}",
            *([f"Answer: {result.answer}"] if result.answer is not None else []),
            f"Search: {result.simulations} simulations, {result.fork_steps} fork steps, {result.restores} restores, "
            f"{result.divergences} divergences, {result.held_writes} held writes, {result.seconds:.1f} s",
            f"Trace: {result.trace}",
        ]
        print("\n".join(map(printable, lines)), flush=True)
    if result.stop_reason == "needs_approval":
        say(f"paused: {result.detail}; run with --yes to allow it")
        return 4
    done = result.stop_reason in ("stopped", "site_ended") if result.success is None else result.success
    return 0 if done else 1
