"""Puts a trace's events together as steps and nodes."""

from collections.abc import Iterable
from typing import Any

from parser_agent.core.action import Action
from parser_agent.core.observation import Observation, Screenshot
from parser_agent.core.search import Candidate, TreeRow
from parser_agent.traces.records import Focus, MacroTry, MappedScreen, Node, Simulation, Step

Event = dict[str, Any]


class Assembly:
    def __init__(self, events: Iterable[Event]) -> None:
        self.steps: list[Step] = []
        self.last_screenshot: Screenshot | None = None
        self._pages: dict[int, Observation] = {}
        self._nodes: dict[int, Node] = {}
        self._foci: dict[int, Focus] = {}
        self._fork_steps, self._caption, self._discount = 0, "", 1.0
        self._clock: dict[str, float] = {}
        self._early: dict[str, list[Any]] = {"model_calls": [], "notes": []}
        """A root is scored before its step begins."""
        for event in events:
            # A later release may add kinds of event without a new format.
            if handler := getattr(self, f"_on_{event['event']}", None):
                handler(event)

    def _on_start(self, event: Event) -> None:
        discount = event.get("parts", {}).get("planner", {}).get("settings", {}).get("discount")
        self._discount = discount if isinstance(discount, int | float) else 1.0

    def _on_observation(self, event: Event) -> None:
        self._pages[event["id"]] = Observation.from_json(event)

    def _on_root(self, event: Event) -> None:
        page, number = self._pages[event["observation"]], len(self.steps) + 1
        if event["node"] not in self._nodes:
            parent, action = (self.steps[-1].root, self.steps[-1].action) if self.steps else (None, None)
            root = Node(event["node"], page, event["value"], number, parent, action, event["fingerprint"])
            self._nodes[root.id] = root
        elif (root := self._nodes[event["node"]]).scored_in is None:
            root.value, root.scored_in = event["value"], 0
        follows = self.steps and self.steps[-1].caption == self._caption
        live = self.steps[-1].after if follows else None
        self.steps.append(Step(number, self._nodes[event["node"]], live or page, event["forks"], caption=self._caption))
        self.steps[-1].model_calls, self.steps[-1].notes = self._early.values()
        self.steps[-1].discount = self._discount
        self._early = {kind: [] for kind in self._early}

    def _on_model_call(self, event: Event) -> None:
        self._during_a_search("model_calls").append(event)

    def _on_note(self, event: Event) -> None:
        self._during_a_search("notes").append(event)

    def _during_a_search(self, kind: str) -> list[Any]:
        is_under_way = self.steps and self.steps[-1].action is None
        return getattr(self.steps[-1], kind) if is_under_way else self._early[kind]

    def _on_flow_step(self, event: Event) -> None:
        self._caption = event["text"]

    def _on_focus(self, event: Event) -> None:
        self._foci[event["focus"]] = Focus(event["goal"], {self._nodes[event["node"]]: event["value"]})
        self.steps[-1].foci.append(self._foci[event["focus"]])

    def _on_candidates(self, event: Event) -> None:
        node = self._nodes[event["node"]]
        targets = dict(enumerate(node.page.targets))
        candidates = [
            Candidate(Action(kind, targets.get(target), value, targets.get(to)), prior, kind == "stop")
            for kind, target, value, to, prior in event["candidates"]
        ]
        rankings = self._foci[event["focus"]].rankings.setdefault(node, []) if "focus" in event else node.rankings
        rankings.append(candidates)
        node.candidates = (node.rankings or rankings)[-1]

    def _on_ways(self, event: Event) -> None:
        macros = ((tuple(map(Action.from_json, actions)), prior) for actions, prior in event["ways"])
        node = self._nodes[event["node"]]
        offers = self._foci[event["focus"]].offers.setdefault(node, []) if "focus" in event else node.offers
        offers.append([Candidate(one, prior, one[-1].kind == "stop") for one, prior in macros])
        node.ways = (node.offers or offers)[-1]

    def _on_transition(self, event: Event) -> None:
        node = self._add(event, event["node"], self._pages[event["observation"]], event["value"])
        node.fingerprint, node.parts, node.terminal, node.won = (
            event[k] for k in ("fingerprint", "parts", "terminal", "won")
        )
        node.scored_in = node.step if event.get("scored", True) else None
        node.fork_steps, self._fork_steps = event["fork_steps"] - self._fork_steps, event["fork_steps"]

    def _on_score(self, event: Event) -> None:
        node = self._nodes[event["node"]]
        if "focus" in event:
            self._foci[event["focus"]].values[node] = event["value"]
            return
        node.value, node.parts, node.won = event["value"], event["parts"], event["won"]
        node.scored_in = self.steps[-1].number

    def _on_verdict(self, event: Event) -> None:
        self._nodes[event["node"]].verdict = event["passed"]

    def _on_lost(self, event: Event) -> None:
        node = self._add(event, -len(self._nodes), self._nodes[event["parent"]].page, 0.0)
        node.lost, node.terminal = event["reason"], True

    def _add(self, event: Event, number: int, page: Observation, value: float) -> Node:
        step, parent, action = self.steps[-1], self._nodes[event["parent"]], Action.from_json(event["action"])
        node = Node(number, page, float(value), step.number, parent, action, after_simulations=len(step.simulations))
        node.after_macros = len(step.macros)
        self._nodes[number] = parent.children[action] = node
        return node

    def _on_divergence(self, event: Event) -> None:
        self._nodes[event["node"]].divergence = event["difference"]

    def _on_simulation(self, event: Event) -> None:
        self.steps[-1].simulations.append(Simulation(tuple(event["choices"]), event["value"]))

    def _on_macro(self, event: Event) -> None:
        start, end, counted_as = (self._nodes[event[key]] for key in ("start", "node", "counted_as"))
        self.steps[-1].macros.append(MacroTry(start, end, event["chance"], counted_as, event["value"]))

    def _on_site_map(self, event: Event) -> None:
        self.steps[-1].site_map = [MappedScreen(*screen) for screen in event["screens"]]

    def _on_search_over(self, event: Event) -> None:
        self.steps[-1].search_over = event["reason"]

    def _on_recalled(self, event: Event) -> None:
        step = self.steps[-1]
        step.remembered, step.tried_from_memory = event["taken"], frozenset(step.nodes())

    def _on_decision(self, event: Event) -> None:
        step = self.steps[-1]
        step.action, step.value = Action.from_json(event["action"]), event["value"]
        step.score_sum, step.plan = event["score_sum"], [Action.from_json(one) for one in event.get("plan", ())]
        step.followed, step.reason = event.get("followed", False), event.get("note")
        step.considered = [(list(map(Action.from_json, path)), value) for path, value in event.get("considered", ())]
        step.confidence = event.get("confidence")
        step.tree = [TreeRow(*row) for row in event["tree"]]
        clock = event["seconds"] | {"search": event["t"] - sum(event["seconds"].values())}
        step.seconds = {part: max(0.0, seconds - self._clock.get(part, 0.0)) for part, seconds in clock.items()}
        self._clock, self._fork_steps = clock, event["fork_steps"]

    def _on_step(self, event: Event) -> None:
        self.steps[-1].after, self.steps[-1].locators = self._pages[event["observation"]], event["locators"]

    def _on_screenshot(self, event: Event) -> None:
        boxes = {index: (x, y, width, height) for index, x, y, width, height in event["boxes"]}
        picture = Screenshot(event["jpeg"], (event["size"][0], event["size"][1]), boxes)
        if event["node"] is None:
            self.last_screenshot = picture
        else:
            node = self._nodes[event["node"]]
            node.screenshot = picture
            if node is self.steps[-1].root:
                self.steps[-1].screenshot = picture
