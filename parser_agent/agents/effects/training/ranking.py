"""Each step of some demonstrations, against all else that the page and the map offered there.

The ranker learns from all those actions, and the reviewer from the choice among the ranker's best.
"""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from math import inf
from typing import NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits as binary_loss

from parser_agent.action_space.generator import PageGenerator
from parser_agent.action_space.ranking import Macro
from parser_agent.agents.effects.contest import Contest
from parser_agent.agents.effects.reviewing_judge import ReviewingJudge
from parser_agent.agents.effects.settings import Reading
from parser_agent.agents.effects.texts import typing_actions
from parser_agent.agents.effects.training.explored import Byways
from parser_agent.agents.effects.training.next_steps import next_steps
from parser_agent.agents.effects.training.pairs import Pair
from parser_agent.agents.effects.training.tours import Tour
from parser_agent.core.action import Action
from parser_agent.core.errors import InputError
from parser_agent.core.scoring import chance
from parser_agent.core.state import State, changed, path_to
from parser_agent.dom_encoder.change import outcome_of
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.dom_encoder.moves import transcript_of
from parser_agent.models.ranker import Array, Ranker, table_of
from parser_agent.runner.candidates import on_offer
from parser_agent.support.words import terms

_WIDTH = 48
_STRAYS = 2
_WANDERED_STEPS = 2
_MAP_SHARE = 0.15
"""Of the states after the first, this share is also ranked on the map, which is slow and seldom right."""
_HARDEST = 24
"""Of a contest's wrong actions, so many of the most relevant and the newest are learnt from."""
_OTHERS = 12
"""So many more stand for the rest."""
_LEAST_SEEN = 30
"""A cue that fewer rows have is not learnt."""
_EPOCHS = 8
_FEWEST_UPDATES = 400
_BATCH = 512
_RATE = 4e-3


class Labelled(NamedTuple):
    goal: str
    contest: Contest
    labels: Sequence[bool | None]


class Rows(NamedTuple):
    cues: list[dict[str, float]]
    labels: list[bool]
    weights: list[float]


def labelled_contests(
    tour: Tour, judge: ReviewingJudge, rng: random.Random, wandering: Ranker | None = None
) -> Iterator[Labelled]:
    """For one goal of each demonstration: along its path, and on pages off that path, where nothing is right.

    With a `wandering` ranker, those are the explored pages that it would come to. Else they are other demonstrations'.
    """
    encoder = Encoder()
    byways = Byways(tour.explored)
    for demonstration, end in tour.shown:
        goal = rng.choice(demonstration.goals)
        path = _with_goal(end, goal, encoder)
        along = list(_along(path, judge))
        for at, state in enumerate(path[:-1]):
            if at == 0 or rng.random() < _MAP_SHARE:
                distant = Contest.on_the_map(state, tour.site_map, judge, Reading())
                yield Labelled(goal, distant, [_leads_along(macro, path, at) for macro in distant.macros])
        off = list(_wandered(path, along, byways, wandering, judge, rng)) if wandering else []
        yield from (*along, *off)
        for stray in _strays(end, goal, tour, rng)[: max(0, _STRAYS - len(off))]:
            state = _with_goal(stray, goal, encoder)[-1]
            yield _astray(_on_the_page(state, judge), path[-1])
            if rng.random() < _MAP_SHARE:
                yield _astray(Contest.on_the_map(state, tour.site_map, judge, Reading()), path[-1])


def _along(path: Sequence[State], judge: ReviewingJudge) -> Iterator[Labelled]:
    for at, state in enumerate(path[:-1]):
        near, steps = _on_the_page(state, judge), next_steps(path, at)
        yield Labelled(state.goal, near, [steps.label(one.actions[0]) for one in near.macros])


def _astray(contest: Contest, end: State) -> Labelled:
    """Another way may lead to the right path's controls, so nothing is known of those."""
    known = {_unplaced(action) for action in end.history}
    return Labelled(
        end.goal, contest, [None if _unplaced(one.actions[-1]) in known else False for one in contest.macros]
    )


def _wandered(
    path: Sequence[State],
    along: Sequence[Labelled],
    byways: Byways,
    ranker: Ranker,
    judge: ReviewingJudge,
    rng: random.Random,
) -> Iterator[Labelled]:
    """It turns off the right path twice, and goes on a little each time (as in DAgger: Ross et al., 2011)."""
    own = {state.fingerprint for state in path}
    for at in (0, rng.randrange(len(along))):
        state, labelled = path[at], along[at]
        for _ in range(_WANDERED_STEPS):
            rows = zip(labelled.contest.macros, ranker(labelled.contest.cues), labelled.labels, strict=True)
            wrong = {macro.actions[0]: chance(logit) + 1e-9 for macro, logit, label in rows if label is False}
            there = byways.turn_off(state, wrong, rng)
            if there is None or there.fingerprint in own or there.derive(outcome_of):
                break
            own.add(there.fingerprint)
            state = changed(there, goal=state.goal, previous=state, embed=state.embed)
            labelled = _astray(_on_the_page(state, judge), path[-1])
            yield labelled


def choice_pairs(ranker: Ranker, draws: int, tour: Tour, judge: ReviewingJudge, rng: random.Random) -> list[Pair]:
    pairs = []
    for goal, contest, labels in chain(*(labelled_contests(tour, judge, rng, ranker) for _ in range(draws))):
        logits = ranker(contest.cues)
        if final := contest.final(logits):
            pairs.append(Pair(goal, final.choice, options=[(logits[at], labels[at]) for at in final.places]))
    return pairs


def _on_the_page(state: State, judge: ReviewingJudge) -> Contest:
    offered = on_offer(state, PageGenerator(), typing_actions(judge, state, Reading()))
    return Contest.on_the_page(state, [action for action in offered if action.kind != "stop"], judge, Reading())


def _unplaced(action: Action) -> tuple[object, ...]:
    return action.kind, action.value, action.target and action.target.name


def _strays(end: State, goal: str, tour: Tour, rng: random.Random) -> list[State]:
    """Of the kind that a search would come to: those that have the goal's words."""
    own, outcome = {state.fingerprint for state in path_to(end)}, end.derive(outcome_of)
    states = dict.fromkeys(state for _, other in tour.shown for state in path_to(other))
    strays = [
        state
        for state in states
        if state.fingerprint not in own
        and state.action
        and state.action not in end.history
        and not state.observation.awaits_reply
        and not state.derive(outcome_of) & outcome
    ]
    nearness = [
        (1 + len(terms(goal) & terms(one.derive(transcript_of)))) ** 2 / len(one.history) ** 2 for one in strays
    ]
    return list(dict.fromkeys(rng.choices(strays, nearness, k=_STRAYS))) if strays else []


def _with_goal(end: State, goal: str, encoder: Encoder) -> list[State]:
    path: list[State] = []
    for state in path_to(end):
        path.append(encoder.encode(state.observation, goal, path[-1] if path else None, state.action))
    return path


def _leads_along(macro: Macro, path: Sequence[State], at: int) -> bool | None:
    """Whether its steps are the path's next ones. Its last may be any that is right there."""
    *way, last = macro.actions
    there = at + len(way)
    if there >= len(path) - 1 or tuple(way) != path[there].history[at:]:
        return False
    return next_steps(path, there).label(last)


def ranker_rows(tour: Tour, judge: ReviewingJudge, rng: random.Random) -> Rows:
    rows = Rows([], [], [])
    for one in labelled_contests(tour, judge, rng):
        _add(rows, one, rng)
    return rows


def train_ranker(parts: Sequence[Rows], seed: int) -> Ranker:
    rows = Rows(*(list(chain(*columns)) for columns in zip(*parts, strict=True)))
    if len(rows.labels) < _LEAST_SEEN or not any(rows.labels):
        raise InputError(f"these demonstrations offer only {len(rows.labels)} actions, too few to train a ranker on")
    return _fitted(rows, seed)


def right_ranks(tour: Tour, judge: ReviewingJudge, rng: random.Random) -> list[float]:
    """At each step, how many wrong actions the prior puts before a right one. It is infinite if none is on offer."""
    encoder, ranks = Encoder(), list[float]()
    for demonstration, end in tour.shown:
        for _, contest, labels in _along(_with_goal(end, rng.choice(demonstration.goals), encoder), judge):
            ranked = sorted(zip(contest.chances(), labels, strict=True), key=lambda pair: -pair[0])
            known = [label for _, label in ranked if label is not None]
            ranks.append(known.index(True) if True in known else inf)
    return ranks


def _add(rows: Rows, one: Labelled, rng: random.Random) -> None:
    scores = [row["relevance"] + row.get("new", 0) for row in one.contest.cues]
    wrong = sorted((at for at, label in enumerate(one.labels) if label is False), key=lambda at: -scores[at])
    rest = wrong[_HARDEST:]
    weights = dict.fromkeys([*(at for at, label in enumerate(one.labels) if label), *wrong[:_HARDEST]], 1.0)
    weights |= dict.fromkeys(rng.sample(rest, min(_OTHERS, len(rest))), max(1, len(rest) / _OTHERS))
    for at, weight in weights.items():
        rows.cues.append(one.contest.cues[at])
        rows.labels.append(bool(one.labels[at]))
        rows.weights.append(weight)


def _fitted(rows: Rows, seed: int) -> Ranker:
    torch.manual_seed(seed)
    counts = Counter(name for row in rows.cues for name, value in row.items() if value)
    cues = sorted(name for name, count in counts.items() if count >= _LEAST_SEEN)
    table = torch.from_numpy(table_of(rows.cues, cues))
    labels, weights = (torch.tensor(column, dtype=torch.float32) for column in (rows.labels, rows.weights))
    layers = [nn.Linear(len(cues), _WIDTH), nn.Linear(_WIDTH, _WIDTH), nn.Linear(_WIDTH, 1)]
    network = nn.Sequential(layers[0], nn.ReLU(), layers[1], nn.ReLU(), layers[2])
    updates = max(_FEWEST_UPDATES, _EPOCHS * len(table) // _BATCH)
    optimiser = torch.optim.AdamW(network.parameters(), _RATE, weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, total_steps=updates)
    for _ in range(updates):
        batch = torch.randint(len(table), (_BATCH,))
        binary_loss(network(table[batch])[:, 0], labels[batch], weights[batch]).backward()
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    return Ranker(cues, [(_array(layer.weight), _array(layer.bias)) for layer in layers])


def _array(weight: torch.Tensor) -> Array:
    return np.asarray(weight.detach().numpy())
