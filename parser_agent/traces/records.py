"""What a trace holds, as types. recorder.py gives the events behind them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from parser_agent.core.action import Action
from parser_agent.core.effect import Effect
from parser_agent.core.observation import Observation, Screenshot
from parser_agent.core.search import Candidate, TreeRow


@dataclass(eq=False)
class Node:
    """A state that a search started from or reached."""

    id: int
    """Below 0 for a branch that was lost, which has no page of its own."""
    page: Observation
    value: float
    step: int
    """The live step during whose search it was found."""
    parent: "Node | None" = field(default=None, repr=False)
    action: Action | None = None
    fingerprint: str = ""
    parts: Mapping[str, float] = field(default_factory=dict)
    terminal: bool = False
    won: bool = False
    lost: str | None = None
    """Why nothing is known of it."""
    divergence: str | None = None
    """How a fork differed that should have been here."""
    fork_steps: int = 0
    """What reaching it cost."""
    after_simulations: int = 0
    """How many simulations of its step had ended before it was found."""
    after_macros: int = field(default=0, kw_only=True)
    """The same of its step's macro-actions."""
    candidates: Sequence[Candidate[Action]] = ()
    children: "dict[Action, Node]" = field(default_factory=dict, repr=False)
    screenshot: Screenshot | None = field(default=None, repr=False)
    ways: Sequence[Candidate[tuple[Action, ...]]] = field(default=(), repr=False)
    offers: list[Sequence[Candidate[tuple[Action, ...]]]] = field(default_factory=list, repr=False)
    """Its macro-actions each time that they were asked for. `ways` is the last."""
    rankings: list[Sequence[Candidate[Action]]] = field(default_factory=list, repr=False)
    """Its candidates each time that the prior was asked. `candidates` is the last."""
    scored_in: int | None = 0
    """The live step whose search scored it. None if it was only looked at, as by a survey: its value is then 0."""
    verdict: bool | None = field(default=None, kw_only=True)
    """Whether the task's check held here, if it was asked. Only a search with the oracle saw this."""

    @property
    def effect(self) -> Effect | None:
        """What its action did. None for the first page, a stop and a lost branch."""
        if self.parent is None or self.action is None or self.action.kind == "stop" or self.lost:
            return None
        return Effect.between(self.parent.page, self.page)

    def along(self, actions: Sequence[Action]) -> "list[Node]":
        """The nodes along these actions from here, as far as the trace has them."""
        path, node = [], self
        for action in actions:
            if action not in node.children:
                break
            path.append(node := node.children[action])
        return path

    def follow(self, choices: Sequence[int]) -> "list[Node]":
        """The nodes along candidate positions from here, as far as the trace has them."""
        path, node = [], self
        for choice in choices:
            if not 0 <= choice < len(node.candidates) or node.candidates[choice].action not in node.children:
                break
            path.append(node := node.children[node.candidates[choice].action])
        return path


@dataclass(eq=False)
class Focus:
    """A search for one clause of the goal, with what the agent's parts made of each node under that clause."""

    goal: str
    values: dict[Node, float] = field(default_factory=dict, repr=False)
    rankings: dict[Node, list[Sequence[Candidate[Action]]]] = field(default_factory=dict, repr=False)
    offers: dict[Node, list[Sequence[Candidate[tuple[Action, ...]]]]] = field(default_factory=dict, repr=False)


class Simulation(NamedTuple):
    choices: tuple[int, ...]
    value: float


class MacroTry(NamedTuple):
    """A macro-action that a search tried."""

    start: Node
    end: Node
    chance: float
    counted_as: Node
    """The end of the same path without its needless steps."""
    value: float
    """Of that one."""


class MappedScreen(NamedTuple):
    title: str
    path: Sequence[str]
    labels: Sequence[str]
    """Of the controls that its last step brought."""


class Statistics(NamedTuple):
    visits: int
    mean: float
    best: float


class Option(NamedTuple):
    """An action that a step could have taken."""

    action: Action
    prior: float
    visits: int
    value: float | None
    """The best found below it; None if it was not tried."""
    node: Node | None


@dataclass(eq=False)
class Step:
    """One search, its decision, and what came of it. A cut trace's last step may lack the later fields."""

    number: int
    root: Node
    page: Observation
    forks: int
    simulations: list[Simulation] = field(default_factory=list)
    search_over: str | None = None
    caption: str = ""
    """In a flow's journal: the flow's step that it belongs to."""
    remembered: bool = False
    """Only in release 1, whose memory could decide without asking the planner."""
    tried_from_memory: "frozenset[Node]" = field(default=frozenset(), repr=False)
    action: Action | None = None
    value: float | None = None
    score_sum: float = 0.0
    tree: Sequence[TreeRow] = ()
    after: Observation | None = None
    """None if the action was a stop, or was not carried out."""
    locators: Sequence[Mapping[str, Any] | None] = ()
    seconds: Mapping[str, float] = field(default_factory=dict)
    screenshot: Screenshot | None = field(default=None, repr=False)
    plan: Sequence[Action] = ()
    """All that the decision meant to do, beginning with `action`."""
    followed: bool = False
    """An earlier step's decision had settled it."""
    reason: str | None = None
    """Why the planner gave up."""
    notes: list[Mapping[str, Any]] = field(default_factory=list)
    """The planner's own, each with `text` and `data`."""
    model_calls: list[Mapping[str, Any]] = field(default_factory=list, repr=False)
    discount: float = 1.0
    """The planner's, for each step further from a node."""
    macros: list[MacroTry] = field(default_factory=list, repr=False)
    considered: Sequence[tuple[Sequence[Action], float]] = ()
    """The path that it took or came nearest with, and then its rivals, each with its value."""
    confidence: float | None = None
    """The value that a path needed."""
    site_map: Sequence[MappedScreen] = field(default=(), repr=False)
    """The map that its search was given."""
    foci: list[Focus] = field(default_factory=list)

    @property
    def title(self) -> str:
        return " · ".join(str(part) for part in (self.action, self.caption) if part) or "no decision"

    @property
    def effect(self) -> Effect | None:
        """What its action did on the live page."""
        return None if self.after is None else Effect.between(self.page, self.after)

    def nodes(self) -> Iterator[Node]:
        """Those below its root that were known when it decided, parents first."""
        queue = [self.root]
        for node in queue:
            yield node
            queue += (child for child in node.children.values() if child.step <= self.number)

    def statistics(self) -> dict[Node, Statistics]:
        """From the planner's tree or, if it gave none, from its simulations and the scores below each node."""
        found: dict[Node, Statistics] = {}
        nodes: list[Node | None] = []
        for row in self.tree:
            node: Node | None = None
            if row.parent < 0:
                node = self.root
            elif parent := nodes[row.parent]:
                node = next(iter(parent.follow([row.choice])), None)
            nodes.append(node)
            if node:
                found[node] = Statistics(row.visits, row.mean, row.best)
        if self.tree:
            return found
        for node in reversed(list(self.nodes())):
            below = (self.discount * found[child].best for child in node.children.values() if child in found)
            found[node] = Statistics(0, node.value, max(node.value, *below, 0.0))
        for simulation in self.simulations:
            for node in (one for one in (self.root, *self.root.follow(simulation.choices)) if one in found):
                visits, mean, best = found[node]
                found[node] = Statistics(visits + 1, mean + (simulation.value - mean) / (visits + 1), best)
        return found

    def options(self) -> list[Option]:
        """The chosen action, then those that were tried by their value, then the rest by their prior."""
        statistics, options = self.statistics(), []
        for action, prior, _ in self.root.candidates:
            node = self.root.children.get(action)
            node = node if node and node.step <= self.number else None
            visits, _, best = statistics.get(node, (0, 0.0, node.value)) if node else (0, 0.0, None)
            is_unknown = node is not None and (node.lost or node.scored_in is None)
            options.append(Option(action, prior, visits, None if is_unknown else best, node))
        return sorted(options, key=lambda o: (o.action != self.action, o.value is None, -(o.value or 0)))
