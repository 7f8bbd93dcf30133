"""`parser-agent train --rounds N`, for the judge or the reviewer."""

import json
from argparse import Namespace
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from parser_agent.agents.effects.training.lessons import application_of
from parser_agent.agents.effects.training.rounds import CURVE, Rounds
from parser_agent.agents.effects.training.tours import right_paths_in
from parser_agent.agents.runner import AgentRunner
from parser_agent.agents.training import read_record
from parser_agent.cli import bench, jobs
from parser_agent.cli.benches import benches_of
from parser_agent.cli.config import Config
from parser_agent.cli.ignored_settings import given_in
from parser_agent.cli.reporting import say
from parser_agent.cli.train_judge import fit_judge, names_held_out, require_settings, walks_in
from parser_agent.cli.train_reviewer import fit_reviewer
from parser_agent.cli.train_tours import tours_in
from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.envs.recorded.store import key_of
from parser_agent.experiments.suites import Suite
from parser_agent.models.weights_file import JUDGE, REVIEWER, WeightsFile
from parser_agent.support.files import digest_of, require_free
from parser_agent.support.settings import Positive, require
from parser_agent.traces.reader import find_traces


class _Pupil(NamedTuple):
    """What is trained. `name` is its setting in a config, and `argument` that of the parts which read it."""

    name: str
    argument: str
    file: WeightsFile


_JUDGE = _Pupil("judge", "checkpoint", JUDGE)
_REVIEWER = _Pupil("reviewer", "reviewer", REVIEWER)


def main(flags: Namespace) -> int:
    require("--rounds", flags.rounds, Positive)
    if flags.url or flags.task or flags.storage_state or flags.allow_origin:
        raise InputError("--rounds runs whole tasks, so it takes no --url, --task, --storage-state or --allow-origin")
    if not (flags.tasks or any(word.startswith(("suite", "experiment=")) for word in flags.overrides)):
        raise InputError("--rounds needs tasks with checks: give --tasks FILE, or a suite")
    pupil = _REVIEWER if flags.reviewer else _JUDGE
    if "agent" not in given_in(flags.overrides):
        flags.overrides = ["agent=effects", *flags.overrides]
    env = bench.env_of(bench.first_suite(flags))
    return jobs.launch(flags, env, partial(_train, flags, pupil), holds=jobs.only_its_own, also_used=[pupil.name])


def _train(flags: Namespace, pupil: _Pupil, config: Config, out: Path | None) -> tuple[int, float]:
    require_settings(config)
    benches = benches_of(flags, config)
    tasks = {name: benches.suite.task(name, config["seed"]) for name in benches.names()}
    _require_trainable(benches.suite, tasks, config, pupil)
    named = [(application_of(name, task.url), name) for name, task in tasks.items()]
    held_out = names_held_out(named, config)
    out = out or jobs.folder(flags.out)
    if not read_record(out):
        require_free(out, [pupil.file.file_name, CURVE])
    # What an agent remembers would hide what its judge has yet to learn.
    config = config | {"memory": {"path": None}, "recording": config["recording"] or str(out / "recording")}
    sources = {"lines": list(map(digest_of, flags.lines)), "from_base": flags.from_base}
    if tours := tours_in(flags.demonstrations, None, config, out):
        sources["demonstrations"] = key_of([[one.model_dump() for one, _ in tour.shown] for tour in tours]).hex()
    fit = partial(fit_judge, flags, config, walks_in(flags.lines))
    if pupil is _REVIEWER:
        fit = partial(fit_reviewer, flags, config)
    record = Rounds(
        benches,
        tasks,
        held_out=[name for application, name in named if held_out & {application, name}],
        make_runner=partial(_runner_with, config, pupil.argument),
        fit=partial(fit, tours, held_out),
        start=pupil.file.at(config[pupil.name]),
        about=pupil.file.about,
        file_name=pupil.file.file_name,
        out=out,
        config=bench.deciding(config) | {"judge_training": config["judge_training"], **sources},
        seed=config["seed"],
        traces=find_traces(flags.traces),
        right_paths=right_paths_in(tours),
        tell=lambda entry: say(_line(entry)),
    ).run(flags.rounds)
    best, file = record["rounds"][record["best"]], out / pupil.file.file_name
    if flags.json:
        print(json.dumps({"rounds": record["rounds"], "best": record["best"], pupil.name: str(file)}))
    else:
        print(*map(_line, record["rounds"]), f"The curve: {out / CURVE}", sep="\n")
        print(f"Best: round {record['best']}" + ("" if record["best"] else f", the {pupil.name} that it started from"))
        print(f"Use it with: {pupil.name}={file}")
    return 0, best.get("held_out", best["trained_on"])["success"]


def _require_trainable(suite: Suite, tasks: Mapping[str, Task], config: Config, pupil: _Pupil) -> None:
    parts = [config[role]["_target_"].rpartition(".")[2] for role in ("prior", "reward")]
    if parts != ["EffectsPrior", "EffectsReward"]:
        raise InputError(f"--rounds trains the {pupil.name} of agent=effects, and this agent has other parts")
    if pupil is _JUDGE and config["reviewer"]:
        raise InputError("that reviewer would overrule each round's judge: train it instead, with --reviewer")
    if suite.recording or config["offline"]:
        raise InputError("--rounds needs the site itself, for the paths that a new judge tries and for their verdicts")
    for name, task in tasks.items():
        if task.check is None and not task.impossible:
            raise InputError(f"--rounds labels paths by each task's check, and the task {name} has none")
        if task.has_server and task.rollback is None:
            raise InputError(f"--rounds writes to the site again and again: give the task {name} a `rollback`")
    if config["suite"].get("rollback") is False:
        raise InputError("--rounds asks the verifiers about what forks have written: set suite.rollback=true")


def _runner_with(config: Config, argument: str, file: Path, **given: Any) -> AgentRunner:
    parts = {role: config[role] | {argument: str(file)} for role in ("prior", "reward")}
    return jobs.make_runner(config | parts, **given)


def _line(entry: Mapping[str, Any]) -> str:
    sides = [
        f"{rates['success']:.0%} of {rates['episodes']} {name} tasks solved, {rates['false_claim']:.0%} falsely claimed"
        for key, name in (("held_out", "held-out"), ("trained_on", "training"))
        if (rates := entry.get(key))
    ]
    return f"Round {entry['round']}: {'; '.join(sides)} (access: {entry['access']})"
