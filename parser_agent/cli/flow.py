"""`parser-agent flow`. A flow runs in a process of its own, so that its browser outlives a command that pauses."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from argparse import Namespace
from collections import Counter
from functools import partial
from pathlib import Path
from typing import Any, TextIO

import yaml

from parser_agent.agents.agent import Agent, default_agent
from parser_agent.cli import config as configs
from parser_agent.cli import jobs
from parser_agent.cli.agent import build_agent
from parser_agent.cli.config import Config
from parser_agent.cli.ignored_settings import refuse_for_the_agent
from parser_agent.cli.reporting import say
from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError, InputError
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.envs.secrets import Secrets
from parser_agent.flows.control import FlowRun, FlowStatus, claim
from parser_agent.flows.inputs import private_inputs
from parser_agent.flows.model import walk
from parser_agent.flows.parse import parse_flow, read_flow
from parser_agent.flows.row_file import Row, read_rows
from parser_agent.flows.rows import OUTCOMES, is_to_be_run, require_the_same_job, run_rows
from parser_agent.flows.store import FINAL, Store
from parser_agent.flows.worker import Equipment
from parser_agent.models.language import LanguageModel
from parser_agent.support.files import as_owner_s_alone, locked, read_text
from parser_agent.support.migrations import migrated_config
from parser_agent.support.words import printable

_EXIT_CODES = {"running": 0, "done": 0, "failed": 1, "cancelled": 1, "dry_run": 0, "begun before": 0}
_PAUSED = 4
_AGENT = ("planner", "prior", "reward", "generator", "guide")


class _Configured(FlowRun):
    """It keeps its config in its folder, for any process that goes on with it."""

    config: Config | None = None

    def _launch(self) -> None:
        self.save_config()
        super()._launch()

    def save_config(self) -> None:
        if self.config:
            configs.save(self.config, self._store.folder / "config.yaml")


class _Detached(_Configured):
    def _launch(self) -> None:
        store, log = self._store, self._store.folder / "worker.log"
        self.save_config()
        earlier = store.read()["pid"]
        with open(log, "ab", opener=as_owner_s_alone) as output:
            worker = subprocess.Popen(
                [sys.executable, "-m", "parser_agent", "flow", "work", str(store.folder)],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        while store.read()["pid"] == earlier:
            if worker.poll() and store.read()["pid"] == earlier:
                cause = store.cause or "".join(log.read_text(errors="replace").splitlines()[-1:])
                raise EnvError(f"the flow's process did not start: {cause or f'it could not write in {store.folder}'}")
            time.sleep(0.02)


def main(flags: Namespace) -> int:
    if flags.action == "check":
        flow = parse_flow(read_flow(Path(flags.flow)), flags.flow)
        steps = sum(len(list(walk(task.steps))) for task in flow.tasks)
        print(
            printable(
                f"{flags.flow} is valid: {steps} steps" + ("" if flow.is_single else f" in {len(flow.tasks)} tasks")
            )
        )
        return 0
    if flags.action == "work":
        return _work(Store(flags.folder))
    if flags.action == "run" and flags.each:
        return _each(flags)
    if flags.action == "run" and flags.dry_run:
        return _dry_run(flags)
    run = _start(flags) if flags.action == "run" else _Detached(flags.folder)
    if flags.action == "cancel":
        _report(run.cancel(), flags.json)
        return 0
    if flags.action == "continue":
        answers = {key: getattr(flags, key) for key in ("approve", "done", "retry", "storage_state")}
        run.resume(inputs=_inputs(flags), **answers)
    if flags.action == "status" or flags.background:
        return _report(run.status(), flags.json)
    return _report(_follow(run), flags.json)


def _follow(run: FlowRun) -> FlowStatus:
    try:
        while (
            (found := run.wait()).status == "needs_approval"
            and sys.stdin
            and sys.stdin.isatty()
            and sys.stderr.isatty()
        ):
            _print(found.message or "", sys.stderr)
            print("Go ahead? [y/N] ", end="", file=sys.stderr, flush=True)
            if sys.stdin.readline().strip().lower() not in ("y", "yes"):
                break
            run.resume(approve=True)
    except KeyboardInterrupt:
        run.cancel()
        raise
    return found


def _config(flags: Namespace) -> Config:
    """A flow may open sites, files and applications. Under `agents` it has each default's parts, or its refusal."""
    fitting: dict[str, Config] = {}
    refusals: dict[str, str] = {}
    for has_server, env in ((True, "browser"), (False, "browser"), (False, "desktop")):
        name, own = default_agent(has_server, env == "browser"), Namespace(**vars(flags) | {"has_server": has_server})
        try:
            # Whatever the agent is for, the config's environment is the flow's browser.
            own.overrides = ["env=browser", *flags.overrides] if env == "desktop" else flags.overrides
            config = configs.compose(own, env)
            refuse_for_the_agent(own, config, also_used=["llm"])
            fitting[name] = config
        except InputError as error:
            refusals[name] = str(error)
    if not fitting:
        raise InputError(next(iter(refusals.values())))
    on_sites = default_agent(has_server=True, in_a_browser=True)
    if on_sites in refusals and flags.flow and _hands_a_site_to_an_agent(flags.flow):
        raise InputError(refusals[on_sites])
    agents = {name: {part: config[part] for part in _AGENT} for name, config in fitting.items()}
    return next(iter(fitting.values())) | {"agents": agents | refusals}


def _hands_a_site_to_an_agent(file: str) -> bool:
    steps = [step for task in parse_flow(read_flow(Path(file)), file).tasks for step in walk(task.steps)]
    addresses = (text for step in steps if step.kind == "browse" for text in step.texts())
    return any(step.kind == "do" for step in steps) and any(address.startswith("http") for address in addresses)


def _agent(config: Config, name: str) -> Agent:
    parts = config.get("agents", {}).get(name, {})
    if isinstance(parts, str):
        raise InputError(f"this page is for agent={name}, which the flow's overrides do not fit: {parts}")
    return build_agent(config | parts)


def _sets_llm(override: str) -> bool:
    return override.lstrip("+").startswith(("llm=", "llm."))


def _settings(flags: Namespace) -> tuple[Config, dict[str, Any]]:
    """The config, and what `FlowRun.start` takes beside the flow and its inputs."""
    Secrets(flags.secret).require_absent(str(vars(flags)), "the command")
    config = _config(flags)
    config["uses_llm"] = any(map(_sets_llm, flags.overrides))
    if (runner := jobs.make_runner(config)).describe()["access"] == "oracle":
        raise InputError("a flow's goals have no check, so it cannot use reward=oracle")
    runner.env.close()
    if flags.flow:
        parse_flow(read_flow(Path(flags.flow)), flags.flow)
    try:
        schema = json.loads(read_text(Path(flags.schema), "schema")) if flags.schema else None
    except json.JSONDecodeError as error:
        raise InputError(f"{flags.schema}, line {error.lineno}: not valid JSON: {error.msg}") from error
    budget = {key: config["budget"][key] for key in ("fork_steps", "seconds", "tokens")} | {
        "steps": config["max_steps"]
    }
    limits = {key: limit for key, limit in budget.items() if limit is not None}
    return config, {"secrets": flags.secret, "schema": schema, "work": flags.work, "budget": limits, "yes": flags.yes}


def _start(flags: Namespace) -> FlowRun:
    config, given = _settings(flags)
    run = _Detached(flags.out or jobs.folder(None), **_equipment(config, None))
    run.config = config
    run.start(flags.flow, request=flags.request, inputs=_inputs(flags), **given)
    run.save_config()
    return run


def _dry_run(flags: Namespace) -> int:
    if flags.flow is None or flags.request or flags.background:
        raise InputError("--dry-run takes a flow file, and neither --request nor --background")
    found = _tried(flags, *_settings(flags), _inputs(flags))
    _warn(found)
    if flags.json:
        print(json.dumps(found.to_json() | {"folder": None}))
    else:
        _print(f"{found.status}: {found.message}")
    return _EXIT_CODES[found.status]


def _tried(flags: Namespace, config: Config, given: dict[str, Any], inputs: dict[str, str]) -> FlowStatus:
    """A dry run keeps nothing, so that a real one can follow it with the same --out."""
    with tempfile.TemporaryDirectory() as folder:
        run = FlowRun(folder, **_equipment(config, folder))
        try:
            return run.start(flags.flow, inputs=inputs, dry_run=True, **given).wait()
        finally:
            run.cancel()


def _each(flags: Namespace) -> int:
    """The rows run in this process, so that killing it stops them all."""
    if flags.flow is None or flags.request or flags.background:
        raise InputError("--each takes a flow file, and neither --request nor --background")
    (config, given), flow, shared = _settings(flags), Path(flags.flow), _inputs(flags)
    parsed = parse_flow(read_flow(flow), flags.flow)
    rows = read_rows(Path(flags.each), parsed, shared)
    Secrets(flags.secret).require_absent(str(rows), flags.each)
    if flags.out:
        require_the_same_job(Path(flags.out), flow, rows, shared)
    if flags.dry_run:
        waiting = [row for row in rows if not flags.out or is_to_be_run(Path(flags.out, row.folder))]
        tried = ((row, _tried(flags, config, given, shared | row.inputs)) for row in waiting)
        statuses = Counter(_told(row, found, sys.stdout if not flags.json else sys.stderr) for row, found in tried)
        return _summed_up(statuses + Counter({"begun before": len(rows) - len(waiting)}), None, flags.json)
    out, statuses = jobs.folder(flags.out), Counter[str]()

    def open_run(folder: Path) -> FlowRun:
        run = _Configured(folder, **_equipment(config, flags.work or str(folder / "work")))
        run.config = config
        return run

    def start(run: FlowRun, row: Row, source: Path) -> FlowRun:
        return run.start(source, inputs=shared | row.inputs, home=flow.resolve().parent, **given)

    with locked(out):
        for row, found in run_rows(flow, rows, out, open_run, start, private_inputs(parsed)):
            statuses[_told(row, found, sys.stderr)] += 1
            if found.status not in FINAL:
                say(f"To go on: {_remedy(found)}, and then this command again with --out {out}")
    statuses["not reached"] = len(rows) - statuses.total()
    return _summed_up(+statuses, out / OUTCOMES, flags.json)


def _warn(found: FlowStatus) -> None:
    for warning in found.warnings:
        say(f"warning: {warning}")


def _told(row: Row, found: FlowStatus, file: TextIO) -> str:
    _warn(found)
    _print(f"row {row.number}: {found.status}" + (f": {found.message}" if found.message else ""), file)
    return found.status


def _summed_up(statuses: Counter[str], outcomes: Path | None, as_json: bool) -> int:
    if as_json:
        print(json.dumps({"rows": statuses, "outcomes": outcomes and str(outcomes)}))
    else:
        _print(", ".join(f"{count} {status}" for status, count in statuses.items()))
        _print(f"Outcomes: {outcomes}" if outcomes else "Nothing was sent, and nothing was kept.")
    return max(_EXIT_CODES.get(status, _PAUSED) for status in statuses)


def _remedy(found: FlowStatus) -> str:
    return f"parser-agent flow continue {found.folder}{' --approve' if found.status == 'needs_approval' else ''}"


def _print(text: str, file: TextIO | None = None) -> None:
    print(*map(printable, text.split("\n")), sep="\n", file=file)


def _inputs(flags: Namespace) -> dict[str, str]:
    if bare := next((given for given in flags.input if "=" not in given), None):
        raise InputError(f"--input takes NAME=VALUE, not {bare!r}")
    return dict(given.split("=", 1) for given in flags.input)


def _equipment(config: Config, downloads: str | None) -> dict[str, Any]:
    if config["env"].get("downloads", "") is None:
        config = config | {"env": config["env"] | {"downloads": downloads}}
    return {
        "make_runner": partial(jobs.make_runner, config, agent=partial(_agent, config)),
        "make_browser": partial(configs.build, config, "env", Environment),
        "llm": configs.build(config, "llm", LanguageModel) if config.get("uses_llm") else None,
        "encoder": configs.build(config, "encoder", Encoder),
        "screenshots": config["screenshots"] or "live",
        "templates": config["templates"],
    }


def _work(store: Store) -> int:
    saved = store.folder / "config.yaml"
    given = (
        _equipment(migrated_config(yaml.safe_load(saved.read_bytes())), store.read()["work"]) if saved.is_file() else {}
    )
    # Asked to end, it leaves the flow as a crash would: ready to be continued.
    signal.signal(signal.SIGTERM, lambda *_: os._exit(143))
    if work := claim(store, Equipment(**given)):
        work()
    return 0


def _report(found: FlowStatus, as_json: bool) -> int:
    if as_json:
        print(json.dumps(found.to_json()))
    else:
        lines = [f"{found.status}: {found.message}" if found.message else found.status]
        lines += [f"  {name}: {status}" for name, status in found.tasks.items() if len(found.tasks) > 1]
        lines += [json.dumps(found.result, indent=1, ensure_ascii=False)] if found.result else []
        _print("\n".join([*lines, f"Folder: {found.folder}"]))
    _warn(found)
    if found.status not in (*FINAL, "running") and not as_json:
        say(f"To go on: {_remedy(found)}")
    return _EXIT_CODES.get(found.status, _PAUSED)
