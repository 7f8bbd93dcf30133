"""The live view of an episode, on stderr."""

from collections.abc import Mapping
from typing import Any, Self

from rich.console import Console
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from parser_agent.core.action import Action
from parser_agent.support.words import printable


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
            basis = "on the prior" if value is None else f"value {value:.2f}, {self._simulations} simulations"
            action = printable(str(Action.from_json(event["action"])))
            self._console.print(Text.assemble((f"{self._step:>2}. ", "bold"), action, (f"  [{basis}]", "dim")))
        elif kind == "step" and event["error"]:
            self._console.print(Text(f"    failed: {printable(event['error'])}", "yellow"))
        if self._step and self._console.is_terminal:
            status = (
                f"step {self._step}: {self._simulations} simulations, {self._states} new states, best {self._best:.2f}"
            )
            self._spinner.update(text=Text(status))

    def ask(self, action: Action, reason: str) -> bool:
        self._live.stop()
        reason, *plan = reason.split("\n")
        for line in plan:
            self._console.print(Text(printable(line)))
        self._console.print(
            Text(printable(f"This looks irreversible: {reason}. Go ahead and {action}? [y/N] "), "bold"), end=""
        )
        try:
            return input().strip().lower() in ("y", "yes")
        except EOFError:
            return False
        finally:
            self.__enter__()
