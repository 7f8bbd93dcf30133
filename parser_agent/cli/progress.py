"""The live view of an episode, on stderr."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from rich.console import Console
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from parser_agent.core.action import Action
from parser_agent.core.plan import Plan
from parser_agent.runner.offers import numbered
from parser_agent.support.words import printable
from parser_agent.traces.wording import counted


class ProgressView:
    """A line for each decision and, on a terminal, a running line for the search under way."""

    def __init__(self) -> None:
        self._console = Console(stderr=True, highlight=False, soft_wrap=True)
        self._spinner = Spinner("dots", Text("opening the page"))
        self._live = Live(self._spinner, console=self._console, transient=True, redirect_stdout=False)
        self._step = self._simulations = self._states = 0
        self._best = 0.0

    def __enter__(self) -> Self:
        if self._console.is_terminal:
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()

    def hear(self, kind: str, event: Mapping[str, Any]) -> None:
        if kind == "root":
            self._step += 1
            self._simulations, self._states, self._best = 0, 0, 0.0
        elif kind == "transition":
            self._states += 1
        elif kind == "simulation":
            self._simulations += 1
            self._best = max(self._best, event["value"])
        elif kind == "decision":
            value = event["value"]
            tried = f"{counted(self._simulations, 'path')} tried"
            basis = "taken without trying it first" if value is None else f"scored {value:.2f}, {tried}"
            action = printable(str(Action.from_json(event["action"])))
            self._console.print(Text.assemble((f"{self._step:>2}. ", "bold"), action, (f"  [{basis}]", "dim")))
        elif kind == "step" and event["error"]:
            self._console.print(Text(f"    failed: {printable(event['error'])}", "yellow"))
        if self._step and self._console.is_terminal:
            tried = f"{counted(self._simulations, 'path')} tried, {counted(self._states, 'new page')} seen"
            status = f"step {self._step}: {tried}, best score {self._best:.2f}"
            self._spinner.update(text=Text(status))

    def ask(self, action: Action, reason: str) -> bool:
        reason, _, plan = reason.partition("\n")
        answer = self._input(f"The plan:\n{plan}", f"This needs your approval, because {reason}. Go ahead? [y/N] ")
        if not (agrees := answer.lower() in ("y", "yes")):
            self._console.print("Declined, so no step of this plan is taken.")
        return agrees

    def choose(self, why: str, plans: Sequence[Plan]) -> int | None:
        question = f"Which plan shall it take? [1 to {len(plans)}, or Enter for none] "
        answer = self._input(f"The agent is not sure: {why}\n{numbered(plans)}", question)
        return int(answer) - 1 if answer.isdecimal() and 1 <= int(answer) <= len(plans) else None

    def _input(self, shown: str, question: str) -> str:
        self._live.stop()
        for line in shown.split("\n"):
            self._console.print(Text(printable(line)))
        self._console.print(Text(printable(question), "bold"), end="")
        try:
            return input().strip()
        except EOFError:
            return ""
        finally:
            self.__enter__()
