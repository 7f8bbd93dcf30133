"""One checkpoint, asked once a state on behalf of both the prior and the reward."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from parser_agent.baselines.learned.features import read
from parser_agent.baselines.word_rules.generator import considered
from parser_agent.baselines.word_rules.rules import Changes, Rules, UsesWordRules, rules_of
from parser_agent.core.action import Action
from parser_agent.core.state import State

if TYPE_CHECKING:
    from parser_agent.baselines.learned.network import Encoded

SHIPPED = Path(__file__).with_name("shipped.safetensors")


class Reading(NamedTuple):
    offered: Sequence[Action]
    places: dict[Action, int]
    """Of the actions that the network was shown."""
    encoded: "Encoded"


def is_finished(state: State) -> bool:
    """The episode ends here, or a fork can see no further."""
    return bool(
        state.observation.terminated or state.observation.awaits_reply or (state.action and state.action.kind == "stop")
    )


def actions_of(state: State, rules: Rules) -> list[Action]:
    return [Action("stop")] if is_finished(state) else state.derive(considered, rules)


class Judge:
    def __init__(self, path: Path) -> None:
        from parser_agent.baselines.learned.checkpoint import Checkpoint

        self.checkpoint = Checkpoint(path)

    def read(self, state: State, rules: Rules, actions: Sequence[Action] | None = None) -> Reading:
        """Through `state.derive`, it reads the actions that the word rules consider."""
        actions = actions or actions_of(state, rules)
        shown, inputs = read(state, actions, rules)
        return Reading(actions, {action: at for at, action in enumerate(shown)}, self.checkpoint.encode(inputs))

    def value(self, state: State, rules: Rules) -> tuple[float, float]:
        """The value head's, and by how much the path here is less likely than the policy's first choices, in logs."""
        path, later, regret = [], state, 0.0
        while later.previous is not None and later.action is not None:
            reading = later.previous.derive(self.read, rules)
            at, logs = reading.places.get(later.action), reading.encoded.log_priors.tolist()
            regret += max(logs) - (min(logs) if at is None else logs[at])
            path.append((reading.encoded, at))
            later = later.previous
        return self.checkpoint.value(state.derive(self.read, rules).encoded, path), regret


@lru_cache(maxsize=4)
def _judge(path: Path, _changed: int) -> Judge:
    return Judge(path)


@dataclass
class Trained(UsesWordRules):
    """A part that reads a checkpoint."""

    checkpoint: str | Path | None = None
    """A file from `train`, or its folder. Null is the shipped one."""
    word_rules: Changes | None = field(default=None, kw_only=True)
    digest: str = field(init=False)

    def __post_init__(self) -> None:
        rules_of(self.word_rules)
        path = Path(self.checkpoint or SHIPPED).expanduser().resolve()
        path = path / "best.safetensors" if path.is_dir() else path
        self._judge = _judge(path, path.stat().st_mtime_ns if path.exists() else 0)
        self.checkpoint, self.digest = self.checkpoint and str(self.checkpoint), self._judge.checkpoint.digest
        self.trained_on: str | None = f"{self._judge.checkpoint.about['trained_on']} (checkpoint {self.digest})"
