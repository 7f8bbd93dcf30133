"""What each part of the effects agent earns, and how its success moves with the budget and the confidence needed."""

import argparse
import json
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from statistics import fmean, median
from typing import Any

import torch
from kept_site import KeptSite
from real_apps import LOOPBACK_ONLY
from visited import VisitedPages

from parser_agent import (
    Action,
    AgentRunner,
    Budget,
    Candidate,
    Encoder,
    Observation,
    Planner,
    RewardWrapper,
    Score,
    State,
    Task,
)
from parser_agent import components as parts
from parser_agent.agents.effects.judge import judge_of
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
BUDGETS, CONFIDENCES = (25, 50, 100, 200, 400), (0.0, 0.5, 0.9, 0.97)


class OneStepAtATime(parts.EffectsPrior):
    """The map still says where to go, and a path there is no longer one choice."""

    def ways(self, state: State) -> Sequence[Candidate[tuple[Action, ...]]]:
        firsts: dict[Action, Candidate[tuple[Action, ...]]] = {}
        for macro in sorted(super().ways(state), key=lambda macro: -macro.prior):
            firsts.setdefault(macro.action[0], macro._replace(action=macro.action[:1]))
        return list(firsts.values())


class LabelsOnly(RewardWrapper):
    """The judge is told what was pressed and typed, and nothing of what came of it."""

    def score(self, state: State) -> Score:
        moves = [intended_in(step.previous, step.action) for step in path_to(state) if step.previous and step.action]
        return Score(judge_of(None).assess(state.goal, [told(moves)])[0].done)


@dataclass
class KeepsItsSurvey(parts.EffectsPlanner):
    file: Path = Path()

    def plan(self, simulator: Any, state: Any, rng: Any) -> Any:
        decision = super().plan(simulator, state, rng)
        assert self.site_map is not None
        save_survey(self.site_map, self.file)
        return decision


def without_bodies(page: Observation) -> Observation:
    return replace(page, writes=tuple(replace(write, fields=(), changes=None) for write in page.writes))


def configured(planner: str) -> Any:
    """What `planner=NAME` gives."""
    return configs.build(configs.compose(parse(["run", f"planner={planner}"]), "mock"), "planner", Planner)


def variants(survey: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    planner = parts.EffectsPlanner
    yield "whole", {"planner": KeepsItsSurvey(file=survey)}
    yield "kept survey", {"planner": planner(surveys=str(survey))}
    yield "no survey", {"planner": planner(survey_steps=0)}
    yield "no macro-actions", {"prior": OneStepAtATime()}
    yield "no effects", {"reward": LabelsOnly(parts.EffectsReward())}
    yield "no request bodies", {"sees": without_bodies}
    yield "no judge", {"reward": parts.HeuristicReward()}
    yield from ((name, {"planner": configured(name)}) for name in ("mcts", "puct", "gumbel", "best_first"))
    yield "greedy", {"planner": parts.GreedyPlanner()}
    yield from ((f"budget {steps}", {"budget": Budget(steps)}) for steps in BUDGETS)
    yield from ((f"confidence {needed}", {"planner": planner(confidence=needed)}) for needed in CONFIDENCES)


@cache
def _encoder() -> Encoder:
    return Encoder()


def _agent(given: dict[str, Any], pages: VisitedPages, task: Task) -> EpisodeResult:
    whole = dict(given)
    sees: Callable[[Observation], Observation] = whole.pop("sees", lambda page: page)
    env = VisitedPages(lambda path: (sees(pages.after(path)[0]), None))
    result = AgentRunner(env, agent="effects", encoder=_encoder(), approve=True, **whole).run(task)
    pages.live.path = env.live.path
    return result


def on_an_application(flags: argparse.Namespace, app: str) -> list[Row]:
    torch.set_num_threads(1)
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


def plot(table: dict[str, Any], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 3.2), layout="constrained")
    by_budget, by_confidence = figure.subplots(1, 2, sharey=True)
    budgets = {steps: table[f"budget {steps}"] for steps in BUDGETS} | {Budget().fork_steps: table["whole"]}
    by_budget.semilogx(list(budgets), [100 * row["success"][0] for row in budgets.values()], "o-", label="effects")
    by_budget.axhline(100 * table["greedy"]["success"][0], color="grey", linestyle="--", label="greedy")
    by_budget.set_xticks(list(budgets), map(str, budgets))
    by_budget.set(xlabel="fork steps allowed", ylabel="success, %", ylim=(0, 100))
    by_budget.legend(frameon=False)
    needs = {one: table[f"confidence {one}"] for one in CONFIDENCES} | {parts.EffectsPlanner.confidence: table["whole"]}
    points = {one: (100 * needs[one]["false_claim"], 100 * needs[one]["success"][0]) for one in sorted(needs)}
    by_confidence.plot(*zip(*points.values(), strict=True), "o-")
    for at, (needed, point) in enumerate(points.items()):
        by_confidence.annotate(f"{needed:g}", point, (-6, -14 if at % 2 else 8), textcoords="offset points")
    by_confidence.set(xlabel="false claims, % (each point is a planner.confidence)")
    figure.savefig(path, metadata={"Date": None})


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
    plot(figures, flags.pages / "effects.svg")
    print(json.dumps(figures, indent=1))
