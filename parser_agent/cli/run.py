"""`parser-agent run`."""

import sys
from argparse import Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from parser_agent.cli import bench, jobs
from parser_agent.cli import config as configs
from parser_agent.cli.config import Config
from parser_agent.cli.ignored_settings import given_in
from parser_agent.cli.outcome import report, save_result
from parser_agent.cli.progress import ProgressView
from parser_agent.cli.sites import attach
from parser_agent.core.errors import InputError
from parser_agent.core.task import Check, Task
from parser_agent.envs.mock.env import MockBrowserEnv
from parser_agent.envs.secrets import Secrets
from parser_agent.experiments.suites import Suite, is_served, served
from parser_agent.experiments.task_file import load_task
from parser_agent.support.private import Masker
from parser_agent.support.settings import Count, chosen, require
from parser_agent.traces.recorder import TraceRecorder

_SAVED_FLAGS = (
    "url",
    "goal",
    "expect_text",
    "expect_url",
    "tasks",
    "task",
    "storage_state",
    "fork_storage_state",
    "allow_origin",
    "secret",
    "yes",
    "overrides",
)


def main(flags: Namespace) -> int:
    attach(flags)
    if (task := _task(flags)) and flags.secret:
        task = replace(task, secrets=(*task.secrets, *flags.secret))
    Secrets(task.secrets if task else flags.secret).require_absent(str(vars(flags)), "the command")
    suite = None if task else _suite(flags)
    env = "mock"
    if task:
        env, flags.has_server = jobs.env_for(task.url), task.has_server
    elif suite:
        env, flags.has_server = bench.env_of(suite), is_served(suite)
    return jobs.launch(flags, env, partial(_episode, flags, task, suite is not None))


def _suite(flags: Namespace) -> Suite | None:
    """None for a site that the mock generates."""
    names_one = any(key.partition(".")[0] == "suite" for key in given_in(flags.overrides))
    if flags.cfg or not (names_one or flags.task or _is_in_the_config(flags)):
        return None
    return bench.first_suite(flags)


def _is_in_the_config(flags: Namespace) -> bool:
    may_be = flags.config_name != "config" or "experiment" in given_in(flags.overrides)
    return may_be and not configs.compose(configs.first_job(flags), "mock")["suite"]["_target_"].endswith("MockSuite")


def _task(flags: Namespace) -> Task | None:
    names_a_suite = any(key.partition(".")[0] == "suite" for key in given_in(flags.overrides))
    if (flags.url or flags.tasks) and names_a_suite:
        raise InputError("give either a suite, or --url or --tasks")
    if flags.task and flags.url:
        raise InputError("--task names a task of a suite or a file: give suite=NAME or --tasks FILE in place of --url")
    if flags.url is None:
        given = [
            name
            for name in ("goal", "expect_text", "expect_url", "storage_state", "fork_storage_state")
            if getattr(flags, name) is not None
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
    logins = {"storage_state": flags.storage_state, "fork_storage_state": flags.fork_storage_state}
    return Task(flags.url, flags.goal, check, allow_origins=flags.allow_origin, **logins)


def _episode(
    flags: Namespace, task: Task | None, has_a_suite: bool, config: Config, out: Path | None
) -> tuple[int, float]:
    require("seed", config["seed"], Count)
    if not has_a_suite:
        return _play(flags, task, config, out)
    suite = configs.build(config, "suite", Suite)
    if suite.recording:
        raise InputError("this suite is a recording, and `run` needs a real site: use `bench 'suite.tasks=[NAME]'`")
    if flags.task is None and len(suite.names()) > 1:
        raise InputError(f"`run` takes one task of the suite: give --task, such as {', '.join(suite.names()[:3])}")
    (name,) = chosen(suite.names(), flags.task, setting="--task")
    own = suite.task(name, config["seed"])
    with served(suite, replace(own, name=name, secrets=(*own.secrets, *flags.secret))) as at_hand:
        return _play(flags, at_hand, config, out)


def _play(flags: Namespace, task: Task | None, config: Config, out: Path | None) -> tuple[int, float]:
    seed = config["seed"]
    # Bad input is found before a folder is made.
    runner = jobs.make_runner(config)
    runner.describe()
    with runner.env as env:
        if task is None and not isinstance(env, MockBrowserEnv):
            raise InputError("this environment needs a task: give --url and --goal, or --tasks and --task")
        task = task or env.generated_task(seed)  # type: ignore[attr-defined]
    task.local_page()
    if config["max_steps"] is not None:
        task = replace(task, max_steps=config["max_steps"])
    out = out or jobs.folder(flags.out, jobs.RUN_FILES)
    saved = config | {"flags": Masker().mask({name: getattr(flags, name) for name in _SAVED_FLAGS})}
    configs.save(saved, out / "config.yaml")
    config = jobs.placed_in(out, config)
    with jobs.logger(saved, out, flags.multirun) as logger:
        with ProgressView() as view:
            at_terminal = sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()
            runner = jobs.make_runner(
                config,
                recorder=TraceRecorder(out / "trace.jsonl", saved, view.hear, config["screenshots"] or "live"),
                approve=flags.yes or (view.ask if at_terminal else False),
                choose=view.choose if at_terminal else None,
                dry_run=flags.dry_run,
            )
            with runner.env:
                result = runner.run(task, seed)
        save_result(result, out)
        if logger:
            logger.episodes([result.to_json()], out)
    code = report(result, flags.json, task, _flags_for_apply(flags))
    return code, float(code == 0)


def _flags_for_apply(flags: Namespace) -> tuple[str, ...]:
    given = {"--tasks": flags.tasks, "--cdp-url": flags.cdp_url}
    return tuple(word for flag, value in given.items() if value for word in (flag, value))
