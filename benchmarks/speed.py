"""Our speed beside BrowserGym's, Farama's, Playwright's, OpenSpiel's and the last release's, in one run."""

import argparse
import json
import os
import random
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean, median
from typing import Any
from unittest.mock import patch

import episodes
from peers import Peer, find_browser, toy
from playwright.async_api import CDPSession, Mouse
from playwright.sync_api import sync_playwright

from parser_agent import (
    Action,
    Candidate,
    Encoder,
    Observation,
    Planner,
    PlaywrightEnv,
    Simulator,
    Task,
    Transition,
)
from parser_agent.cli import config as configs
from parser_agent.cli.arguments import parse
from parser_agent.experiments.miniwob import miniwob_task, page_seed

# Each click as a selector for the peers, and for us as a word of the control's description and its place among those.
CLICKS = {
    "click-checkboxes": [("#ch0", "checkbox", 0), ("#ch1", "checkbox", 1), ("#ch0", "checkbox", 0)],
    "click-tab-2": [(f'a[href="#tabs-{tab + 1}"]', "anchor", tab) for tab in (1, 2, 0)],
    "email-inbox": [(f'.email-thread[data-index="{row}"] .star', "star", row) for row in (0, 1, 0)],
    "choose-date": [("#datepicker", "datepicker", 0), *[(".ui-datepicker-prev", "prev", 0)] * 2],
    "click-collapsible-2": [(f"h3:nth-of-type({section + 1})", "accordion", section) for section in (0, 1, 2)],
    "login-user": [("#username", "textbox", 0), ("#password", "textbox", 1), ("#username", "textbox", 0)],
}
LAY_OUT = "document.body.offsetHeight"
"""Run with a change, so that neither side's time holds the page's own layout."""
Samples = dict[str, list[float]]


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def our_episode(env: PlaywrightEnv, encoder: Encoder, task: str) -> list[float]:
    """The seconds of a fork's restore and of each click, each observed and encoded."""
    fork, began = env.forks()[0], time.perf_counter()
    state = encoder.encode(fork.restore())
    seconds = [time.perf_counter() - began]
    for _, word, nth in CLICKS[task]:
        began = time.perf_counter()
        state = encoder.encode(fork.step(click_on(state.observation, word, nth)))
        seconds.append(time.perf_counter() - began)
        if state.observation.error or state.observation.terminated:
            raise RuntimeError(f"{task}: {state.observation.error or 'the episode ended'}")
    return seconds


def click_on(page: Observation, word: str, nth: int) -> Action:
    found = [at for at, element in enumerate(page.elements) if word in f"{element.role} {element.hint}".split()]
    return Action("click", page.targets[found[nth]])


def round_trips(env: PlaywrightEnv, task: str) -> tuple[float, float]:
    """The messages of one step, and the seconds of a message that asks the page for nothing."""
    fork: Any = env.forks()[0]
    page = fork.restore()
    with (
        patch.object(CDPSession, "send", autospec=True, side_effect=CDPSession.send) as sent,
        patch.object(Mouse, "click", autospec=True, side_effect=Mouse.click) as clicked,
    ):
        for _, word, nth in CLICKS[task]:
            page = fork.step(click_on(page, word, nth))

    async def ask_nothing() -> None:
        for _ in range(50):
            await fork.window.profile.tab.cdp.send("Runtime.evaluate", {"expression": "0"})

    return (sent.call_count + clicked.call_count) / len(CLICKS[task]), timed(
        lambda: fork.driver.run(ask_nothing())
    ) / 50


def steps(rounds: int) -> dict[str, float]:
    """Milliseconds: for each task the median over rounds, then the mean over tasks."""
    encoder, medians = Encoder(), defaultdict(list)
    with (
        PlaywrightEnv() as env,
        Peer("browsergym") as gym,
        Peer("farama") as farama,
    ):
        for name, clicks in CLICKS.items():
            print(f"Timing {name}", file=sys.stderr)
            task, selectors = miniwob_task(name, 0), [selector for selector, *_ in clicks]
            env.reset(task)
            samples: Samples = defaultdict(list)
            for _ in range(rounds + 1):
                for stack, (reset, *clicked) in {
                    "browsergym": gym.call("episode", name, f"{(task.folder / 'miniwob').as_uri()}/", selectors),
                    "farama": farama.call("episode", name, page_seed(0), selectors),
                    "ours": our_episode(env, encoder, name),
                }.items():
                    samples[f"step_{stack}"].append(fmean(clicked))
                    samples[f"restore_{stack}"].append(reset + sum(clicked))
            for key, seconds in samples.items():
                medians[key].append(median(seconds[1:]))  # the first round warms every stack up
            messages, each = round_trips(env, name)
            medians["step_round_trips"].append(messages * each)
    return {key: 1000 * fmean(seconds) for key, seconds in medians.items()}


def catalogue(elements: int) -> str:
    """A table of products, ten elements a row."""
    row = (
        '<tr><td><a href="/item/{0}">Product {0}</a></td><td><span>In stock</span></td><td><b>{1}.50</b></td>'
        '<td><input aria-label="Quantity" value="1"><button>Add to cart</button></td></tr>'
    )
    rows = "".join(row.format(number, number % 90) for number in range(elements // 10))
    return f"<!doctype html><title>Catalogue</title><h1>Catalogue</h1><table>{rows}</table>"


def observing(rounds: int) -> dict[str, float]:
    """Each round times a whole reading, which a change to the body's class forces, and one after a small change."""
    encoder, samples = Encoder(), defaultdict(list)
    with tempfile.TemporaryDirectory() as folder, PlaywrightEnv() as env, sync_playwright() as playwright:
        (page := Path(folder, "catalogue.html")).write_text(catalogue(20_000))
        env.reset(Task(str(page), "Look."))
        tab = playwright.chromium.launch(executable_path=find_browser()).new_page()
        tab.goto(page.as_uri())
        for turn in range(rounds + 1):
            small = f"document.querySelectorAll('span')[{300 * turn % 2000}].textContent = 'Sold out'"
            for key, change in {"observe": f"document.body.className = 'turn-{turn}'", "reobserve": small}.items():
                tab.evaluate(f"{change}; {LAY_OUT}")
                samples[f"{key}_aria"].append(timed(tab.locator("body").aria_snapshot))
                env.evaluate(f"{change}; {LAY_OUT}")
                samples[f"{key}_ours"].append(timed(lambda: encoder.encode(env.step(Action("wait")))))
    return {key: 1000 * median(seconds[1:]) for key, seconds in samples.items()}


def embeddings() -> dict[str, float]:
    """What `prior=semantic` adds to a step on a page whose labels are all new, and on one whose labels are known."""
    encoder, samples = Encoder(), defaultdict(list)
    encoder.encode(Observation("about:blank")).embed(["load the model"])
    with PlaywrightEnv() as env:
        for name in CLICKS:
            state = encoder.encode(env.reset(miniwob_task(name, 0)))
            for key in ("embed_new_page", "embed_known_page"):
                samples[key].append(timed(lambda: state.embeddings))  # noqa: B023
    return {key: 1000 * fmean(seconds) for key, seconds in samples.items()}


class ToySimulator(Simulator[toy.Position, int]):
    _CHOICES = tuple(Candidate(choice, 1 / toy.BRANCHING) for choice in range(toy.BRANCHING))

    def candidates(self, state: toy.Position) -> Sequence[Candidate[int]]:
        return self._CHOICES

    def step(self, state: toy.Position, action: int) -> Transition[toy.Position]:
        position = toy.advance(state, action)
        return Transition(position, toy.estimate(position), position[0] == toy.DEPTH)


def planning(rounds: int) -> dict[str, float]:
    """Simulations a second, as the configs build each planner. OpenSpiel's evaluator takes no rollouts, nor do ours."""
    shared = [f"budget.simulations={toy.SIMULATIONS}", "planner.rollout_depth=0", "planner.patience=null"]
    ours = {"uct": ["planner=uct", "planner.exploration=1.0"], "mcts": []}
    planners = {
        name: configs.build(configs.compose(parse(["run", *shared, *words]), "mock"), "planner", Planner)
        for name, words in ours.items()
    }
    samples = defaultdict(list)
    with Peer("openspiel") as openspiel:
        for _ in range(5 * rounds):
            samples["openspiel"].append(openspiel.call("search"))
            for name, planner in planners.items():
                began = time.perf_counter()
                decision = planner.plan(ToySimulator(), toy.START, random.Random(0))
                samples[name].append(decision.tree[0].visits / (time.perf_counter() - began))
    return {key: median(rates) for key, rates in samples.items()}


def measure(rounds: int) -> dict[str, Any]:
    os.environ["PARSER_AGENT_BROWSER"] = find_browser()
    ms, rates = steps(rounds) | observing(rounds), planning(rounds)
    ratios = {
        "step_vs_browsergym": ms["step_browsergym"] / ms["step_ours"],
        "step_vs_farama": ms["step_farama"] / ms["step_ours"],
        "restore_vs_browsergym": ms["restore_browsergym"] / ms["restore_ours"],
        "observe_vs_aria": ms["observe_aria"] / ms["observe_ours"],
        "reobserve_vs_aria": ms["reobserve_aria"] / ms["reobserve_ours"],
        "planner_vs_openspiel": rates["uct"] / rates["openspiel"],
        "default_planner_vs_openspiel": rates["mcts"] / rates["openspiel"],
        "round_trip_share": ms["step_round_trips"] / ms["step_ours"],
    }
    return {
        **{key: round(ratio, 2) for key, ratio in ratios.items()},
        "milliseconds": {key: round(value, 1) for key, value in (ms | embeddings()).items()},
        "simulations_per_second": {key: round(rate) for key, rate in rates.items()},
        "rounds": rounds,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--no-tasks", action="store_true", help="leave out the real tasks, which take half an hour")
    parser.add_argument(
        "--infinity",
        type=Path,
        metavar="FOLDER",
        help="a checkout of webarena-infinity: without it, all 30 tasks are server-rendered",
    )
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keeps each task's figures, and goes on from them")
    flags = parser.parse_args()
    figures = measure(flags.rounds) | episodes.startup(flags.rounds)
    if not flags.no_tasks:
        with tempfile.TemporaryDirectory() as scratch:
            figures |= episodes.compare(flags.infinity, flags.keep or Path(scratch))
    print(json.dumps(figures, indent=1) if flags.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))
