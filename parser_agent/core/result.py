"""How an episode went."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

RESULT_FORMAT = 1

Access = Literal["none", "lookahead", "oracle"]
StopReason = Literal[
    "stopped",
    "gave_up",
    "incomplete",
    "unsure",
    "ambiguous",
    "goal_reached",
    "site_ended",
    "max_steps",
    "loop",
    "stalled",
    "token_budget",
    "needs_approval",
    "dry_run",
    "write_refused",
    "write_withheld",
    "uncertain_write",
    "env_error",
    "interrupted",
    "error",
    "timeout",
    "crashed",
]
GIVING_UP = ("gave_up", "unsure", "ambiguous")
"""The agent stopped short of the goal, and nothing changed."""


@dataclass(frozen=True)
class EpisodeResult:
    """docs/running.md describes the fields and the stop reasons."""

    task: str
    seed: int
    success: bool | None
    answer: str | None
    stop_reason: StopReason
    access: Access
    fork_writes: Literal["held", "rolled_back"]
    steps: int
    simulations: int
    fork_steps: int
    restores: int
    divergences: int
    held_writes: int
    model_calls: int
    tokens: int
    seconds: float
    trace: str | None
    detail: str | None = None
    warnings: tuple[str, ...] = ()
    trained_on: str | None = None
    memory: bool = False
    format: int = RESULT_FORMAT
    live_writes: int | None = None
    data_changed: bool | None = None
    false_claim: bool | None = None
    harm: bool | None = None
    credit: float | None = None
    writes: tuple[str, ...] = ()
    plan: str | None = None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
