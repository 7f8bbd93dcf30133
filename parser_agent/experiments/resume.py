"""What becomes of an episode that an earlier run of the bench began and did not list."""

import json
import shutil

from parser_agent.experiments.results import Row
from parser_agent.experiments.worker import RESULT, TRACE, Job, Plan, failed_row
from parser_agent.traces.reader import Trace, read_trace

ELSEWHERE = "running-elsewhere"
"""A file in the folder of an episode whose trace is being written on another machine."""


def recover(plan: Plan, job: Job) -> Row | None:
    """Its result, if it finished or must not run again. Otherwise its folder is cleared for a new try."""
    folder = plan.out / job.folder
    if not folder.exists():
        return None
    if (folder / RESULT).is_file():
        if is_final(row := dict(json.loads((folder / RESULT).read_bytes()))):
            return row
        shutil.rmtree(folder)
        return None
    task = plan.suite.task(job.name, job.seed)
    trace = read_trace(folder) if (folder / TRACE).is_file() else Trace(())
    if task.has_server and task.rollback is None and not plan.is_offline:
        if not trace.cut and (result := trace.events[-1]["result"])["stop_reason"] not in ("interrupted", "error"):
            return dict(result) | {"trace": f"{job.folder}/{TRACE}"}
        if (folder / ELSEWHERE).exists() or _may_have_written(trace):
            detail = "it was cut off after it may have written, and the task has no rollback, so it was not run again"
            return failed_row(plan, job, folder, "uncertain_write", detail)
    shutil.rmtree(folder)
    return None


def is_final(row: Row) -> bool:
    """An episode that missed a path never reached the site, and the recording may have that path now."""
    return not row.get("miss_share")


def _may_have_written(trace: Trace) -> bool:
    """A decision is on disk before its action, so one with no recorded outcome may have landed."""
    pages = {page["id"]: page for page in trace.of("observation")}
    steps = trace.of("step")
    acted = [decision for decision in trace.of("decision") if decision["action"]["kind"] != "stop"]
    sent = any(request["outcome"] == "sent" for step in steps for request in pages[step["observation"]]["requests"])
    return sent or len(acted) > len(steps)
