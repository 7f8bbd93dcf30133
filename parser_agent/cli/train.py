"""`parser-agent train`."""

import json
from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import Any

from parser_agent.agents.training import read_record
from parser_agent.baselines.learned.training.train import BEST, LOSS, Schedule, Training
from parser_agent.cli import bench, jobs
from parser_agent.cli import config as configs
from parser_agent.cli.benches import benches_of
from parser_agent.cli.config import Config
from parser_agent.cli.reporting import say
from parser_agent.core.errors import InputError
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.support.files import require_free
from parser_agent.traces.wording import access_in_words


def main(flags: Namespace) -> int:
    if flags.reviewer and (flags.judge or flags.lines):
        raise InputError("--reviewer leaves the judge as it is, so it takes no --judge or --lines")
    if flags.rounds is not None:
        if not (flags.judge or flags.reviewer):
            raise InputError("--rounds goes with --judge or --reviewer: for the learned baseline, set train.rounds")
        from parser_agent.cli import train_rounds

        return train_rounds.main(flags)
    if flags.reviewer:
        from parser_agent.cli import train_reviewer

        return train_reviewer.main(flags)
    if flags.judge or flags.url or flags.lines or flags.from_base or flags.demonstrations:
        from parser_agent.cli import train_judge

        return train_judge.main(flags)
    if flags.task or flags.storage_state or flags.allow_origin:
        raise InputError("--task, --storage-state and --allow-origin go with --judge")
    if any(word.startswith("judge_training.") for word in flags.overrides) and not flags.cfg:
        raise InputError("judge_training goes with --judge or --url")
    picks_suite = flags.tasks or any(word.startswith(("suite", "experiment=")) for word in flags.overrides)
    searches = bool(picks_suite or not flags.traces or flags.config_name != "config")
    return jobs.launch(
        flags,
        bench.env_of(bench.first_suite(flags)),
        partial(_train, flags, searches),
        holds=jobs.only_its_own,
        also_used=["word_rules"],
    )


def _train(flags: Namespace, searches: bool, config: Config, out: Path | None) -> tuple[int, float]:
    settings = dict(config["train"])
    search_steps = settings.pop("fork_steps")
    schedule = Schedule(**settings, seed=config["seed"])
    suite = benches_of(flags, config) if searches else None
    out = out or jobs.folder(flags.out)
    if not read_record(out):
        require_free(out, ["config.yaml", BEST, LOSS])
    # What an agent remembers would hide what its network has yet to learn.
    student = config | {"memory": {"path": None}}
    teacher = student | {"budget": config["budget"] | {"fork_steps": search_steps}}
    with jobs.logger(config, out, flags.multirun) as logger:

        def tell(entry: dict[str, Any]) -> None:
            say(_line(entry))
            if logger:
                logger.metrics(
                    {f"train/{key}": value for key, value in entry.items() if isinstance(value, int | float)}
                )

        record = Training(
            suite,
            partial(jobs.make_runner, teacher),
            partial(jobs.make_runner, student),
            out,
            schedule,
            flags.traces,
            configs.build(config, "encoder", Encoder),
            config=bench.deciding(student) | {"search_fork_steps": search_steps},
            tell=tell,
            word_rules=config["word_rules"],
        ).run()
        configs.save(config | {"flags": {"traces": flags.traces, "overrides": flags.overrides}}, out / "config.yaml")
        if logger:
            logger.model(out / BEST)
    if flags.json:
        print(json.dumps({key: record[key] for key in ("rounds", "best")} | {"checkpoint": str(out / BEST)}))
    else:
        print(*map(_line, record["rounds"]), f"Best: round {record['best']}, in {out / BEST}", sep="\n")
        print("Use it with: agent=learned checkpoint=FILE")
        print(f"The loss: {out / LOSS}")
    return 0, max(entry.get("success") or 0.0 for entry in record["rounds"])


def _line(entry: dict[str, Any]) -> str:
    parts = [f"the teacher solved {entry['solved']} of {entry['searched']}"] if entry["searched"] else []
    parts.append(f"fitted on {entry['lessons']} episodes")
    parts += [
        f"{head} right on {entry[key]:.0%} held out"
        for head in ("policy", "value")
        if (key := f"{head}_accuracy") in entry
    ]
    if entry.get("success") is not None:
        where = " on held-out tasks" if entry.get("held_out") else ""
        parts.append(f"success {entry['success']:.1%}{where}, where {access_in_words(entry['access'])}")
    return f"Round {entry['round']}: {'; '.join(parts)}"
