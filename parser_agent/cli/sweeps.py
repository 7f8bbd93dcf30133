"""A sweep's jobs, each in a folder that is named after its settings."""

import contextlib
import hashlib
import re
import tempfile
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from parser_agent.cli import config as configs
from parser_agent.cli.config import Config
from parser_agent.cli.ignored_settings import given_in
from parser_agent.cli.reporting import guarded
from parser_agent.support.files import write_whole

Work = Callable[[Config, Path | None], tuple[int, float]]
"""Is given a config and, in a sweep, its folder. Returns an exit code, and a success rate for a sweeper to maximise."""
Holds = Callable[[Config, Path], bool]
"""Whether a folder was begun by the job with this config."""
NUMBERED = "${hydra.job.num}"
_LONGEST_NAME = 120


def run_sweep(flags: Namespace, env: str, out: Path, work: Work, holds: Holds | None, names_folders: bool) -> int:
    if names_folders:
        flags = Namespace(**vars(flags) | {"overrides": [*flags.overrides, f"hydra.sweep.subdir='.jobs/{NUMBERED}'"]})
    # A job may run on another machine, which shares only this folder.
    with tempfile.TemporaryDirectory(prefix=".exit-codes-", dir=out) as codes:
        configs.sweep(
            flags, env, out, partial(_job, work, holds, out if names_folders else None, flags.debug, Path(codes))
        )
        return max((int(path.read_text()) for path in Path(codes).iterdir()), default=0)


def _job(
    work: Work, holds: Holds | None, out: Path | None, debug: bool, codes: Path, config: Config, own: Path, number: int
) -> float:
    """It may run in another process. Its failure does not end the sweep."""
    scores = [0.0]

    def attempt() -> int:
        code, scores[0] = work(config, _folder(out, config, number, holds) if out else own)
        return code

    write_whole(codes / str(number), str(guarded(attempt, debug)))
    return scores[0]


def _folder(out: Path, config: Config, number: int, holds: Holds | None) -> Path:
    """One that this job began under another name is taken up. The job's number is a link to it."""
    given = given_in(config["flags"]["overrides"])
    name = ",".join(f"{key}={given[key]}" for key in config["flags"]["swept"] if key in given) or "job"
    safe = re.sub(r"[^\w=,.+\[\]-]", "_", name)[:_LONGEST_NAME]
    folder = out / (name if safe == name else f"{safe}-{hashlib.sha256(name.encode()).hexdigest()[:8]}")
    if holds and not folder.exists():
        earlier = (one for one in sorted(out.iterdir()) if one.is_dir() and not one.is_symlink())
        folder = next((one for one in earlier if holds(config, one)), folder)
    if holds is None and folder.exists():
        folder = folder.with_name(f"{folder.name},job={number}")
    folder.mkdir(exist_ok=True)
    with contextlib.suppress(OSError):
        if (link := out / str(number)).is_symlink() and link.resolve().parent == out:
            link.unlink()
        link.symlink_to(folder.name, target_is_directory=True)
    return folder
