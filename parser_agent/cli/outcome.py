"""An episode's result, as words and an exit code."""

import json
import os
import shlex
from pathlib import Path

from parser_agent.cli.reporting import say
from parser_agent.core.result import EpisodeResult
from parser_agent.core.task import Task
from parser_agent.support.files import write_whole
from parser_agent.support.words import printable
from parser_agent.traces.wording import access_in_words, counted, ending_in_words

_NEEDS_A_PERSON = 4
_VERDICTS = {True: "Goal reached", False: "Goal not reached", None: "Not checked (the task has no check)"}


def save_result(result: EpisodeResult, out: Path) -> None:
    write_whole(out / "result.json", json.dumps(result.to_json(), indent=1) + "\n")


def report(result: EpisodeResult, as_json: bool, task: Task, flags: tuple[str, ...] = ()) -> int:
    """`flags` are those of the run that `apply` would need again."""
    reason, (why, _, plans) = result.stop_reason, (result.detail or "").partition("\n")
    if as_json:
        print(json.dumps(result.to_json()), flush=True)
    if reason in ("env_error", "uncertain_write"):
        say(f"error: {result.detail}")
        return 3
    apply = _apply_command(result, task, flags)
    if reason == "dry_run":
        if not as_json:
            _print(f"The plan, of which nothing was done:\n{result.detail}")
            for write in result.writes:
                _print(f"The search changed the site: {write}")
            _print(f"Trace: {result.trace}")
            _print(f"To carry it out: {apply}")
        return 0
    if not as_json:
        _print("\n".join(_summary(result, why, plans)))
    if reason in ("write_refused", "write_withheld"):
        say(f"error: {result.detail}")
        return 1
    if reason == "needs_approval":
        say(f"paused: {why}. To carry out this plan: {apply}. To approve any plan, run with --yes")
        return _NEEDS_A_PERSON
    if result.plan:
        say(f"To take one of these plans: {apply} --plan N")
    if reason in ("unsure", "ambiguous") and not result.success:
        return _NEEDS_A_PERSON
    done = reason in ("stopped", "site_ended") if result.success is None else result.success
    return 0 if done else 1


def _summary(result: EpisodeResult, why: str, plans: str) -> list[str]:
    lines = [f"{_VERDICTS[result.success]}: {ending_in_words(result)}"]
    if result.credit is not None:
        lines.append(f"Credit: {100 * result.credit:.4g}%")
    if result.answer is not None:
        lines.append(f"Answer: {result.answer}")
    if why and result.stop_reason in ("gave_up", "incomplete", "unsure", "ambiguous"):
        lines.append(f"Why: {why}")
    elif why and result.stop_reason == "stopped":
        lines.append(why[0].upper() + why[1:])
    if plans:
        lines += ["The plan:", plans] if result.stop_reason == "needs_approval" else [plans]
    lines += (f"Sent: {write}" for write in result.writes)
    if result.access != "none":
        lines.append(_search_in_words(result))
    if result.access == "oracle":
        lines.append(f"Note: {access_in_words(result.access)}")
    return [*lines, f"Trace: {result.trace}"]


def _search_in_words(result: EpisodeResult) -> str:
    sentences = [
        f"It tried {counted(result.fork_steps, 'step')} in forks first, and took {result.seconds:.1f} s in all."
    ]
    if result.held_writes:
        sentences.append(f"The forks kept {counted(result.held_writes, 'write')} from reaching the site.")
    if result.divergences:
        sentences.append(f"A fork did not match the expected page {counted(result.divergences, 'time')}.")
    return " ".join(sentences)


def _apply_command(result: EpisodeResult, task: Task, flags: tuple[str, ...]) -> str:
    plan = Path(result.plan or "")
    place = plan.parent if plan.name == "plan.json" else plan
    shown = os.path.relpath(place) if place.is_relative_to(Path.cwd()) else str(place)
    secrets = [word for name in task.secrets if "--tasks" not in flags for word in ("--secret", name)]
    return shlex.join(["parser-agent", "apply", shown, *flags, *secrets])


def _print(text: str) -> None:
    print(*map(printable, text.split("\n")), sep="\n", flush=True)
