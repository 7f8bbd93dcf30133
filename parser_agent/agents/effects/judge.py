"""Asks the trained judge, and keeps its answers."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from parser_agent.core.action import PLACEHOLDER
from parser_agent.core.quotes import plainly_quoted
from parser_agent.core.scoring import chance
from parser_agent.core.state import State
from parser_agent.dom_encoder.moves import transcript_of
from parser_agent.models.judge_file import read_weights
from parser_agent.models.stored_weights import StoredWeights
from parser_agent.models.weights_file import JUDGE

if TYPE_CHECKING:
    from parser_agent.models.judge_reading import Opinion

_MOST_KEPT = 50_000
_CROSS_ENCODER_SHARE = 0.7
"""Of the blended logit. It is right more often on real pages, and a judge's temperature is fitted to this blend."""


class Assessment(NamedTuple):
    done: float
    """The chance that the path meets the whole goal, and does nothing else."""
    on_track: float
    """The chance that it is the beginning of such a path."""
    met: tuple[tuple[int, int, float], ...]
    """For each word of the goal: where it starts and ends, and the chance that the path has met it."""


class Readers:
    """The judge's two networks."""

    def __init__(self, weights: StoredWeights, base: str) -> None:
        # Most commands need no ONNX Runtime.
        from parser_agent.models.aligner import Aligner
        from parser_agent.models.cross_encoder import CrossEncoder

        self.aligner = Aligner(weights.within("aligner."))
        self.cross_encoder = CrossEncoder(weights.within("cross_encoder."), base)


class Judge:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._kept: dict[tuple[str, str, str], Opinion] = {}

    @cached_property
    def about(self) -> dict[str, Any]:
        return JUDGE.about(self._path)

    @cached_property
    def _readers(self) -> Readers:
        return Readers(read_weights(self._path), self.about["base"])

    def prepare(self) -> None:
        self.assess("", [""])

    def assess(self, goal: str, transcripts: Sequence[str]) -> list[Assessment]:
        both = zip(*(self._opinions(name, goal, transcripts) for name in ("aligner", "cross_encoder")), strict=True)
        return [
            Assessment(
                chance(blend(quick.done, slow.done) / self.about["temperature"]),
                chance(blend(quick.on_track, slow.on_track)),
                quick.met,
            )
            for quick, slow in both
        ]

    def assess_path(self, state: State) -> Assessment:
        return self.assess(state.goal, [state.derive(transcript_of)])[0]

    def met(self, state: State) -> tuple[tuple[int, int, float], ...]:
        """As in the path's Assessment, which takes longer."""
        return self._opinions("aligner", state.goal, [state.derive(transcript_of)])[0].met

    def _opinions(self, name: str, goal: str, transcripts: Sequence[str]) -> list["Opinion"]:
        from parser_agent.models.runtime import side_by_side

        goal, *transcripts = as_learnt(goal, *transcripts)
        if len(self._kept) > _MOST_KEPT:
            self._kept.clear()
        missing = [one for one in dict.fromkeys(transcripts) if (name, goal, one) not in self._kept]
        read = partial(self._network(name), goal)
        # Most of the aligner's work is Python's, so threads would only take turns at it.
        found = map(read, missing) if name == "aligner" else side_by_side(read, missing)
        self._kept.update(((name, goal, transcript), one) for transcript, one in zip(missing, found, strict=True))
        return [self._kept[name, goal, transcript] for transcript in transcripts]

    def _network(self, name: str) -> Callable[[str, str], "Opinion"]:
        return self._readers.aligner if name == "aligner" else self._readers.cross_encoder


def as_learnt(goal: str, *texts: str) -> list[str]:
    """With stand-ins for secrets, and with one kind of quotation mark, since another would move the verdict."""
    secrets = PLACEHOLDER.findall(goal)
    return [plainly_quoted(_with_stand_ins(goal, secrets)), *(_with_stand_ins(text, secrets) for text in texts)]


def _with_stand_ins(text: str, secrets: Sequence[str]) -> str:
    """The judge has learnt from values, and a placeholder's braces and name mislead it. Each word keeps its place."""

    def stand_in(found: re.Match[str]) -> str:
        return f"pw{secrets.index(found[1]) + 1}".center(len(found[0])) if found[1] in secrets else found[0]

    return PLACEHOLDER.sub(stand_in, text)


def blend(quick: float, slow: float) -> float:
    """The judge's logit, from the aligner's and the cross-encoder's."""
    return (1 - _CROSS_ENCODER_SHARE) * quick + _CROSS_ENCODER_SHARE * slow


def rounded(chance: float) -> float:
    """Later digits are noise of the 8-bit networks, and would be most of a recording's size."""
    return float(f"{chance:.4g}")
