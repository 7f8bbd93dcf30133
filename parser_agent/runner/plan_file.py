"""A kept plan: what `run` leaves for `apply`.

`plan.json` is in format 1, and only its owner can read it. It holds what the steps type, unmasked.

- `task`, `folder`, `written_in`, `seed`: The site, goal, guards and login file, and where its relative paths start.
- `left_out`: The task's keys that `--tasks` must give.
- `plans`: Each with its `steps` (`action`, `writes`, `risk`), `caveat`, `is_whole` and `answer`. A write has `digests`,
  by which it is compared.
- `is_a_choice`, `applied`: Whether `--plan` is needed, and when it was applied.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from parser_agent.core.errors import InputError, first_line
from parser_agent.core.plan import Plan
from parser_agent.core.task import Check, Task
from parser_agent.support.files import moved_along, read_text, write_whole
from parser_agent.support.private import Masker

PLAN_FORMAT = 1
PLAN = "plan.json"
_SITE = ("name", "goal", "url", "storage_state", "files", "allow_origins", "reads", "deny", "secrets")
_FLAGS = ("ignore_https_errors", "read_only", "from_file")
_CHECKS_WITHOUT_CODE = ("title", "text", "selector", "url", "answer")


@dataclass(frozen=True)
class KeptPlans:
    task: Task
    """It starts where the plans do. It holds no code, and no header or credential."""
    plans: Sequence[Plan]
    seed: int
    is_a_choice: bool
    """The agent trusts none of them, so a person must name one."""
    left_out: Sequence[str]
    """The task's keys that only its own file can give back."""
    applied: str | None
    """When a write of it may have left."""


def keep_plans(beside: Path, task: Task, plans: Sequence[Plan], seed: int, is_a_choice: bool, masker: Masker) -> Path:
    """`beside` is the episode's trace. What the steps type stays as it is, since it must be typed again."""
    check = {key: getattr(task.check, key) for key in _CHECKS_WITHOUT_CODE if task.check}
    left_out = [key for key in ("headers", "http_credentials", "scripts") if getattr(task, key)]
    if task.check and (task.check.js or task.check.command or task.check.function):
        check, left_out = {}, [*left_out, "check"]
    stored = [masker.mask(plan.to_json()) for plan in plans]
    for plan, data in zip(plans, stored, strict=True):
        for action, step in zip(plan.actions, data["steps"], strict=True):
            step["action"]["value"] = action.value
    record = {
        "format": PLAN_FORMAT,
        "task": {key: getattr(task, key) for key in (*_SITE, *_FLAGS)} | {"check": check or None},
        "folder": str(task.folder.resolve()),
        "written_in": str(beside.resolve().parent),
        "seed": seed,
        "left_out": left_out,
        "is_a_choice": is_a_choice,
        "applied": None,
        "plans": stored,
    }
    wanted = beside.with_name(PLAN if beside.stem == "trace" else f"{beside.stem}.{PLAN}")
    path, copy = wanted, 1
    while path.exists():
        copy += 1
        path = wanted.with_stem(f"{wanted.stem}-{copy}")
    write_whole(path, json.dumps(record, indent=1, ensure_ascii=False) + "\n")
    return path


def plan_path(given: str | Path) -> Path:
    path = Path(given).expanduser()
    if path.is_dir() and not (path / PLAN).is_file():
        raise InputError(f"{path} holds no {PLAN}: a run keeps one if it stops for a yes, or with --dry-run")
    return (path / PLAN if path.is_dir() else path).resolve()


def read_plans(path: Path) -> KeptPlans:
    record = _record_in(path)
    try:
        given = {key: record["task"][key] for key in (*_SITE, *_FLAGS)}
        check = record["task"]["check"] and Check(**{key: record["task"]["check"][key] for key in _CHECKS_WITHOUT_CODE})
        names = [name for name in (given["storage_state"], *given["files"]) if name]
        task = Task(**given, check=check)
        folder = moved_along(Path(record["folder"]), Path(record["written_in"]), path.parent, names)
        plans = [Plan.from_json(plan) for plan in record["plans"]]
        rest = (record[key] for key in ("seed", "is_a_choice", "left_out", "applied"))
        return KeptPlans(replace(task, folder=folder), plans, *rest)
    except (LookupError, TypeError, AttributeError) as error:
        raise InputError(f"{path} is damaged: it lacks or misstates {first_line(error)}") from error


def mark_applied(path: Path, when: str | None) -> None:
    write_whole(path, json.dumps(_record_in(path) | {"applied": when}, indent=1, ensure_ascii=False) + "\n")


def _record_in(path: Path) -> dict[str, Any]:
    try:
        record = json.loads(read_text(path, "plan"))
    except (json.JSONDecodeError, RecursionError) as error:
        raise InputError(f"{path} is not a plan from `parser-agent run`: {first_line(error)}") from error
    if not isinstance(record, dict) or "plans" not in record:
        raise InputError(f"{path} is not a plan from `parser-agent run`")
    if record.get("format") != PLAN_FORMAT:
        raise InputError(
            f"{path} has plan format {record.get('format')}, and this version reads {PLAN_FORMAT}: upgrade parser-agent"
        )
    return record
