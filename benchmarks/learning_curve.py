"""Trains reviewers on more and more applications, and plots how they do on the ones that are left out.

`train` makes a folder for each seed and count, and resumes. Bench a folder's reviewer into a folder beside it, and
`plot` shows those episodes too.
"""

import argparse
import json
import random
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from parser_agent.agents.effects.training.tours import SUFFIX, load_tour
from parser_agent.experiments.intervals import of_a_rate
from parser_agent.experiments.results import read_results
from parser_agent.models.weights_file import JUDGE, REVIEWER

LEFT_OUT = ("helpdesk", "elation-prescriptions", "asana", "greenhouse", "shopify_admin", "slack", "iw37")
_RATE = 8e-5
_RECORD = "training.json"


def train(flags: argparse.Namespace) -> None:
    from parser_agent.agents.effects.training.train_reviewer import Material, train_reviewer

    files = {file.stem: file for file in sorted(flags.tours.glob(f"*{SUFFIX}"))}
    if missing := sorted(set(flags.left_out) - set(files)):
        raise SystemExit(f"error: {flags.tours} has no tour of {', '.join(missing)}")
    left_out = Material([load_tour(files.pop(name)) for name in flags.left_out])
    if max(flags.applications) > len(files):
        raise SystemExit(f"error: there are only {len(files)} applications to train on")
    for seed in flags.seeds:
        # Each count has the applications of the smaller ones.
        order = random.Random(seed).sample(sorted(files), len(files))
        for count in flags.applications:
            folder = flags.out / f"seed={seed},applications={count}"
            if (folder / _RECORD).exists():
                continue
            folder.mkdir(parents=True, exist_ok=True)
            tours = [load_tour(files[name]) for name in order[:count]]
            about = train_reviewer(
                Material(tours),
                left_out,
                folder / REVIEWER.file_name,
                judge=JUDGE.shipped,
                start=None,
                rate=_RATE,
                seed=seed,
                tell=lambda *_: None,
                workers=flags.workers,
            )
            record = {"seed": seed, "applications": count, "demonstrations": sum(len(tour.shown) for tour in tours)}
            record |= {key: about[key] for key in ("pairs", "held_out", "trained_on")}
            (folder / _RECORD).write_text(json.dumps(record, indent=1) + "\n")
            print(folder.name, json.dumps(about["held_out"]), flush=True)


def points_in(out: Path) -> list[dict[str, Any]]:
    points = []
    for file in out.glob(f"*/{_RECORD}"):
        rows = [row for one in sorted(file.parent.glob("*/results.jsonl")) for row in read_results(one.parent)]
        points.append(json.loads(file.read_text()) | {"episodes": rows})
    if not points:
        raise SystemExit(f"error: no reviewer was trained into {out}")
    return sorted(points, key=lambda point: (point["applications"], point["seed"]))


def plot(flags: argparse.Namespace) -> None:
    from matplotlib.figure import Figure

    points = points_in(flags.out)
    counts = sorted({point["applications"] for point in points})
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    episodes, steps = figure.subplots(1, 2)
    benched = [point for point in points if point["episodes"]]
    for key, label, colour in (("success", "success", "C0"), ("false_claim", "false claims", "C3")) if benched else ():
        hits = [[float(bool(row[key])) for row in point["episodes"]] for point in benched]
        lows, highs = 100 * np.array([of_a_rate(own, len(own)) for own in hits]).T
        places = [point["applications"] for point in benched]
        episodes.plot(places, [100 * fmean(own) for own in hits], marker="o", color=colour, label=label)
        episodes.fill_between(places, lows, highs, color=colour, alpha=0.12, linewidth=0)
        access = benched[0]["episodes"][0]["access"]
        episodes.set(ylabel=f"% of {len(hits[0])} episodes (access: {access})", ylim=(0, 100))
    for name in points[0]["held_out"]:
        own = [[100 * one["held_out"][name] for one in points if one["applications"] == count] for count in counts]
        (line,) = steps.plot(counts, list(map(fmean, own)), label=name)
        for count, shares in zip(counts, own, strict=True):
            steps.plot([count] * len(shares), shares, ".", color=line.get_color())
    steps.set(ylabel="% of demonstrated steps or paths", ylim=(0, 100))
    for panel in (episodes, steps):
        panel.set(xscale="log", xlabel="applications trained on")
        panel.set_xticks(counts, list(map(str, counts)))
        panel.minorticks_off()
        panel.spines[["top", "right"]].set_visible(False)
        if panel.lines:
            panel.legend(frameon=False)
    figure.savefig(flags.svg, metadata={"Date": None})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    training = commands.add_parser("train")
    training.add_argument("tours", type=Path, help="a folder of tours, each named after its application")
    training.add_argument("out", type=Path)
    training.add_argument("--applications", type=int, nargs="+", default=[4, 10, 24, 59])
    training.add_argument("--seeds", type=int, nargs="+", default=[0, 1])
    training.add_argument("--left-out", nargs="+", default=LEFT_OUT)
    training.add_argument("--workers", type=int, default=1)
    training.set_defaults(run=train)
    plotting = commands.add_parser("plot")
    plotting.add_argument("out", type=Path)
    plotting.add_argument("svg", type=Path)
    plotting.set_defaults(run=plot)
    flags = parser.parse_args()
    flags.run(flags)
