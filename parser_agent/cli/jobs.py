"""What `run` and `bench` share: a job for each config, its folder, its runner and its logger."""

import contextlib
import json
import os
import time
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from parser_agent.agents.agent import ROLES
from parser_agent.agents.runner import AgentRunner
from parser_agent.cli import config as configs
from parser_agent.cli.agent import build_agent
from parser_agent.cli.config import Config
from parser_agent.cli.ignored_settings import given_in, ignored_by_the_agent
from parser_agent.cli.reporting import say
from parser_agent.cli.sweeps import NUMBERED, Work, run_sweep
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.search import Budget
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.experiments.wandb_logger import WandbLogger, wandb_logger
from parser_agent.support.files import require_replaceable

RUN_FILES = ("trace.jsonl", "config.yaml", "result.json", "plan.json")
_IN_A_SWEEP = ("hydra/launcher", "hydra/sweeper", "hydra.launcher.", "hydra.sweeper.", "hydra.sweep.", "hydra.job.")


def launch(flags: Namespace, env: str, work: Work, resumes: bool = False, also_used: Sequence[str] = ()) -> int:
    """`also_used` are the shared settings that it reads itself."""
    if flags.cfg:
        print(configs.dump(configs.compose(flags, env)), end="")
        return 0
    own, given = configs.hydra_s_own(flags, env), given_in(flags.overrides)
    flags.multirun = flags.multirun or own["mode"] == "MULTIRUN"
    usable = ("hydra.mode", *(_IN_A_SWEEP if flags.multirun else ["hydra.run.dir"]))
    if unused := [key for key in given if key.startswith(("hydra.", "hydra/")) and not key.startswith(usable)]:
        job = "a sweep" if flags.multirun else "one job"
        raise InputError(f"{unused[0]} would do nothing here: {job} takes only {', '.join(usable)}")
    kind = "sweep" if flags.multirun else "run"
    if flags.out and f"hydra.{kind}.dir" in given:
        raise InputError(f"give either --out or hydra.{kind}.dir")
    flags.out = flags.out or own.get(kind)
    checked = partial(_checked, work, also_used)
    if not flags.multirun:
        return checked(configs.compose(flags, env) | {"flags": {"overrides": flags.overrides}}, None)[0]
    out = folder(flags.out, () if resumes and flags.out else ["multirun.yaml"])
    require_replaceable(out / "multirun.yaml", lambda content: content.startswith(b"hydra:"))
    return run_sweep(flags, env, out, checked, resumes, names_folders=own["subdir"] == NUMBERED)


def _checked(work: Work, also_used: Sequence[str], config: Config, out: Path | None) -> tuple[int, float]:
    """In a sweep over parts, a fixed setting may be meant for only some of them."""
    given, swept = given_in(config["flags"]["overrides"]), config["flags"].get("swept", ())
    changes_parts = any("." not in key and isinstance(config.get(key, {}), dict) for key in swept)
    for why in ignored_by_the_agent(given, config, also_used):
        if not changes_parts:
            raise InputError(why)
        say(f"warning: in the job {out.name if out else ''}, {why}")
    return work(config, out)


def env_for(url: str) -> str:
    return "mock" if url.startswith("mock://") else "desktop" if url.startswith("desktop:") else "browser"


def folder(wanted: str | None, files: Sequence[str] = ()) -> Path:
    """`wanted`, or a new folder in it if it already holds one of these `files`: nothing is overwritten."""
    base = Path(wanted) if wanted else Path("outputs", time.strftime("%Y-%m-%d_%H-%M-%S"))
    try:
        for copy in count(1):
            made = base if copy == 1 else base / f"run-{copy}" if wanted else base.with_name(f"{base.name}-{copy}")
            if not (wanted and any(os.path.lexists(made / name) for name in files)):
                with contextlib.suppress(*(() if wanted else (FileExistsError,))):
                    made.mkdir(parents=True, exist_ok=bool(wanted))
                    break
    except OSError as error:
        raise InputError(f"cannot make the folder {base}: {error.strerror}") from error
    return made.resolve()


def placed_in(out: Path, config: Config, downloads: bool = True) -> Config:
    """With the files that belong in a run's own folder."""
    if downloads and config["env"].get("downloads", "") is None:
        config = config | {"env": config["env"] | {"downloads": str(out / "downloads")}}
    if config["planner"].get("reflections") == "auto":
        config = config | {"planner": config["planner"] | {"reflections": str(out / "reflections.jsonl")}}
    return config


def make_runner(config: Config, **given: Any) -> AgentRunner:
    """What is given replaces the config's."""
    parts = {role: given.pop(role) for role in ROLES if role in given}
    made: dict[str, Any] = {
        "budget": Budget(*(config["budget"][key] for key in ("fork_steps", "seconds", "tokens"))),
        "memory": config["memory"]["path"],
    }
    if "agent" not in given:
        made["agent"] = build_agent(config, **parts)
    for group, kind in (("env", Environment), ("encoder", Encoder)):
        if group not in given:
            made[group] = configs.build(config, group, kind)
    return AgentRunner(**made | given)


def logger(config: Config, out: Path, in_sweep: bool) -> contextlib.AbstractContextManager[WandbLogger | None]:
    settings = config["logger"]
    if settings["name"] != "wandb":
        return contextlib.nullcontext()
    group = settings["group"] or (out.parent.name if in_sweep else None)
    return wandb_logger(settings | {"group": group}, json.loads(json.dumps(config, default=str)), out)
