"""What `run` and `bench` share: a job for each config, its folder, its runner and its logger."""

import contextlib
import json
import os
import time
from argparse import Namespace
from collections.abc import Callable, Sequence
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
from parser_agent.cli.sweeps import NUMBERED, Holds, Work, run_sweep
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.search import Budget
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.experiments.wandb_logger import WandbLogger, wandb_logger
from parser_agent.runner.recording import Recording
from parser_agent.support.files import require_replaceable
from parser_agent.support.settings import Flag, require

RUN_FILES = ("trace.jsonl", "config.yaml", "result.json", "plan.json")
_IN_A_SWEEP = ("hydra/launcher", "hydra/sweeper", "hydra.launcher.", "hydra.sweeper.", "hydra.sweep.", "hydra.job.")


def launch(
    flags: Namespace,
    env: str,
    work: Work,
    holds: Holds | None = None,
    also_used: Sequence[str] = (),
    after_a_sweep: Callable[[Path], None] = lambda _: None,
) -> int:
    """A command that can resume gives `holds`. `also_used` are the shared settings that it reads itself.

    Hydra's own settings:

    - `hydra.run.dir=DIR`, `hydra.sweep.dir=DIR`: What `--out` does, for one job and for a sweep. They may hold
      interpolations, as in `'hydra.run.dir=runs/${seed}'`. Do not give `--out` too.
    - `hydra.mode=MULTIRUN`: What `-m` does.
    - `hydra.sweep.subdir=`: Names a sweep's folders your own way.

    A sweep also takes `hydra.job.` settings, and a launcher or sweeper with its settings. Any other `hydra.` override
    is refused. `${hydra:runtime.cwd}` and its like work in values.

    Each job's folder is named after its swept settings, as in `outputs/sweep/planner=mcts,budget.fork_steps=30`. The
    job's number is a link to it. A name that is too long or has unsafe characters is cleaned, and ends in a hash.

    A sweep can grow. Run it again with the same `--out` and more values, or another swept setting of the agent. A job
    whose agent has already begun a folder takes that one up, under its old name. A failed job does not end the sweep,
    whose exit code is the highest of its jobs'.
    """
    if flags.cfg:
        configs.show(flags, env)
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
    out = folder(flags.out, () if holds and flags.out else ["multirun.yaml"])
    require_replaceable(out / "multirun.yaml", lambda content: content.startswith(b"hydra:"))
    code = run_sweep(flags, env, out, checked, holds, names_folders=own["subdir"] == NUMBERED)
    after_a_sweep(out)
    return code


def _checked(work: Work, also_used: Sequence[str], config: Config, out: Path | None) -> tuple[int, float]:
    """In a sweep over parts, a fixed setting may be meant for only some of them."""
    given, swept = given_in(config["flags"]["overrides"]), config["flags"].get("swept", ())
    changes_parts = any("." not in key and isinstance(config.get(key, {}), dict) for key in swept)
    for why in ignored_by_the_agent(given, config, also_used):
        if not changes_parts:
            raise InputError(why)
        say(f"warning: in the job {out.name if out else ''}, {why}")
    return work(config, out)


def only_its_own(config: Config, folder: Path) -> bool:
    """For a job that resumes in the folder of its name, and takes up no other."""
    return False


def env_for(url: str) -> str:
    return "mock" if url.startswith("mock://") else "desktop" if url.startswith("desktop:") else "browser"


def folder(wanted: str | None, files: Sequence[str] = (), under: Path = Path("outputs")) -> Path:
    """`wanted`, or a new folder in it if it already holds one of these `files`: nothing is overwritten."""
    base = Path(wanted) if wanted else under / time.strftime("%Y-%m-%d_%H-%M-%S")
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


def recording_of(config: Config) -> Recording | None:
    require("offline", config["offline"], Flag)
    if config["offline"] and config["recording"] is None:
        raise InputError("offline=true needs a recording: give recording=FOLDER, or leave it out with suite=recorded")
    return None if config["recording"] is None else Recording(str(config["recording"]), config["offline"])


def make_runner(config: Config, **given: Any) -> AgentRunner:
    """What is given replaces the config's."""
    parts = {role: given.pop(role) for role in ROLES if role in given}
    made: dict[str, Any] = {
        "budget": Budget(*(config["budget"][key] for key in ("fork_steps", "seconds", "tokens", "share"))),
        "recording": recording_of(config),
        "memory": config["memory"]["path"],
        "keep_surveys": config["keep_surveys"],
        "verdicts": config["verdicts"],
    }
    require("verdicts", config["verdicts"], Flag)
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
