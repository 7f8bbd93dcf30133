"""`parser-agent apply`."""

from argparse import Namespace

from parser_agent.cli import config as configs
from parser_agent.cli import jobs
from parser_agent.cli.outcome import report, save_result
from parser_agent.cli.reporting import say
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.experiments.task_file import load_task
from parser_agent.runner.applying import apply_plan, chosen_plan, task_for
from parser_agent.runner.offers import numbered
from parser_agent.runner.plan_file import plan_path, read_plans
from parser_agent.traces.recorder import TraceRecorder


def main(flags: Namespace) -> int:
    if unused := [word for word in flags.overrides if not word.lstrip("+").startswith(("env", "screenshots="))]:
        raise InputError(f"`apply` runs no agent, so it has no use for {unused[0]}: it takes only env settings")
    path = plan_path(flags.folder)
    kept = read_plans(path)
    if kept.is_a_choice and flags.plan is None and not kept.applied:
        for line in numbered(kept.plans).split("\n"):
            say(line)
    plan = chosen_plan(kept, flags.plan)
    own = load_task(flags.tasks, kept.task.name) if flags.tasks else None
    task = task_for(kept, own, flags.secret, flags.storage_state)
    if flags.cdp_url:
        flags.overrides = [f"env.cdp_url={configs.quoted(flags.cdp_url)}", *flags.overrides]
    config = configs.compose(flags, jobs.env_for(task.url))
    out = jobs.folder(flags.out or str(path.parent / "applied"), jobs.RUN_FILES)
    for line in (f"Applying this plan at {task.url}", *str(plan).split("\n")):
        say(line)
    if "check" in kept.left_out and own is None:
        say("note: the task's check runs code, which a plan does not keep: --tasks FILE would give it")
    recorder = TraceRecorder(out / "trace.jsonl", screenshots=config["screenshots"] or "live")
    with configs.build(jobs.placed_in(out, config), "env", Environment) as env:
        result = apply_plan(path, env, task, flags.plan, recorder, flags.yes)
    save_result(result, out)
    return report(result, flags.json, task)
