"""What each part of the effects agent earns, and how each planner does with its other parts."""

import argparse
import json
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from statistics import fmean, median
from typing import Any

from kept_site import KeptSite
from real_apps import LOOPBACK_ONLY
from visited import VisitedPages

from parser_agent import (
    AgentRunner,
    Encoder,
    Planner,
    RewardWrapper,
    Score,
    State,
    Task,
)
from parser_agent import components as parts
from parser_agent.agents.effects.reviewing_judge import reviewing_judge_of
from parser_agent.cli import config as configs
from parser_agent.cli.arguments import parse
from parser_agent.core.result import EpisodeResult
from parser_agent.core.state import path_to
from parser_agent.dom_encoder.moves import intended_in
from parser_agent.dom_encoder.transcript import told
from parser_agent.experiments.results import Row
from parser_agent.experiments.statistics import difference, success
from parser_agent.runner.survey_file import save_survey

OPEN = ["linear-account-settings", "elation-prescriptions", "figma-text-and-typography", "figma-slides"]


class LabelsOnly(RewardWrapper):
    """The judge is told what was pressed and typed, and nothing of what came of it."""

    def score(self, state: State) -> Score:
        moves = [intended_in(step.previous, step.action) for step in path_to(state) if step.previous and step.action]
        return Score(reviewing_judge_of().assess(state.goal, [told(moves)])[0].done)


@dataclass
class KeepsItsSurvey(parts.EffectsPlanner):
    file: Path = Path()

    def plan(self, simulator: Any, state: Any, rng: Any) -> Any:
        decision = super().plan(simulator, state, rng)
        assert self.site_map is not None
        save_survey(self.site_map, self.file)
        return decision


def configured(planner: str) -> Any:
    """What `planner=NAME` gives."""
    return configs.build(configs.compose(parse(["run", f"planner={planner}"]), "mock"), "planner", Planner)


def variants(survey: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    planner = parts.EffectsPlanner
    yield "whole", {"planner": planner()}
    yield "survey first", {"planner": KeepsItsSurvey(file=survey, likely_steps=0)}
    yield "kept survey", {"planner": planner(surveys=str(survey))}
    yield "no survey", {"planner": planner(survey_steps=0)}
    yield "no effects", {"reward": LabelsOnly(parts.EffectsReward())}
    yield "no commit rule", {"planner": planner(confidence=0)}
    yield from ((name, {"planner": configured(name)}) for name in ("greedy", "mcts", "puct", "gumbel", "best_first"))


@cache
def _encoder() -> Encoder:
    return Encoder()


def _agent(given: dict[str, Any], pages: VisitedPages, task: Task) -> EpisodeResult:
    return AgentRunner(pages, agent="effects", encoder=_encoder(), approve=True, keep_surveys=False, **given).run(task)


def on_an_application(flags: argparse.Namespace, app: str) -> list[Row]:
    suite, file = parts.InfinitySuite(flags.checkout, app, "easy"), flags.pages / f"{app}.jsonl"
    rows = [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []
    done, site = {(row["task"], row["variant"]) for row in rows}, KeptSite(suite, flags.pages / f"{app}.db")
    for name in suite.names()[:: flags.every]:
        for variant, given in variants(flags.pages / f"{app}.survey.json"):
            if (name, variant) not in done:
                result = site.play(suite.task(name, 0), partial(_agent, given))
                rows.append(result.to_json() | {"variant": variant, "detail": None})
                with file.open("a") as kept:
                    print(json.dumps(rows[-1]), file=kept)
    site.close()
    return rows


def summarise(rows: Sequence[Row]) -> dict[str, Any]:
    runs = {name: [row for row in rows if row["variant"] == name] for name, _ in variants(Path())}
    return {
        name: {
            "access": own[0]["access"],
            "episodes": len(own),
            "success": success(own),
            "lead": difference(own, runs["whole"]),
            **{fault: round(fmean(row[fault] for row in own), 4) for fault in ("false_claim", "harm")},
            "median_fork_steps": median(row["fork_steps"] for row in own),
        }
        for name, own in runs.items()
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", help="of webarena-infinity")
    parser.add_argument("--pages", type=Path, default=Path("outputs/effects-ablation"), help="keeps what was seen")
    parser.add_argument("--every", type=int, default=2, help="takes one easy task in so many")
    parser.add_argument("--workers", type=int, default=2)
    flags = parser.parse_args()
    flags.pages.mkdir(parents=True, exist_ok=True)
    os.environ.update(LOOPBACK_ONLY)
    with ProcessPoolExecutor(flags.workers) as pool:
        figures = summarise([row for rows in pool.map(partial(on_an_application, flags), OPEN) for row in rows])
    print(json.dumps(figures, indent=1))
