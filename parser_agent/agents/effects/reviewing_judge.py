"""The judge with a reviewer, which has learnt from real applications what to try, what to type and what to accept."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from parser_agent.agents.effects.held_links import only_opens_a_form
from parser_agent.agents.effects.judge import Assessment, Judge, as_learnt
from parser_agent.core.quotes import is_apart, quoted_spans
from parser_agent.core.scoring import chance
from parser_agent.core.state import State, path_to
from parser_agent.dom_encoder.change import changes_data, overwrites_itself
from parser_agent.dom_encoder.form_entries import button_of, resends_a_form
from parser_agent.dom_encoder.moves import stands_for_a_write
from parser_agent.dom_encoder.summary import summary_of
from parser_agent.dom_encoder.summary_text import question_about
from parser_agent.models import wording
from parser_agent.models.ranker import Ranker
from parser_agent.models.stored_weights import StoredWeights
from parser_agent.models.weights_file import JUDGE, REVIEWER
from parser_agent.support.words import terms

if TYPE_CHECKING:
    from parser_agent.models.judge_reading import Opinion
    from parser_agent.models.reviewer import Reviewer


_LEAST_CHANCE = 0.001
"""A span with less is offered only if it is a field's likeliest. An unlikely one is wanted once a form is refused."""
_MOST_IF_CUT = 0.5
"""The part that was not read may hold a wrong write or another clause. Such a path is offered, and not trusted."""


class Review(NamedTuple):
    """Of a path that ends with a write. The chances are those of an Assessment."""

    done: float
    on_track: float

    @property
    def leads_on(self) -> float:
        """The chance that the write is right, and that more is to be done."""
        return self.on_track - self.done


class ReviewingJudge(Judge):
    def __init__(self, path: Path, reviewer: Path, overrules_the_reviewer: bool = False) -> None:
        super().__init__(path)
        self._file, self.overrules_the_reviewer = reviewer, overrules_the_reviewer

    @cached_property
    def about_reviewer(self) -> dict[str, Any]:
        return REVIEWER.about(self._file)

    @cached_property
    def reviewer(self) -> "Reviewer":
        from parser_agent.models.reviewer import Reviewer

        return Reviewer(self._weights.within("reviewer."))

    @cached_property
    def ranker(self) -> Ranker:
        return Ranker.of(self._weights.within("ranker."), self.about_reviewer["cues"])

    @cached_property
    def _weights(self) -> StoredWeights:
        _ = self.about_reviewer  # for its message, if the file is no reviewer
        return StoredWeights.of(self._file)

    def prepare(self) -> None:
        super().prepare()
        self._opinions("reviewer", "", [""])

    def assess_path(self, state: State) -> Assessment:
        """The review has the last word on what a path has written."""
        found = super().assess_path(state)
        if state.derive(stands_for_a_write) and not self.overrules_the_reviewer:
            # Such a step may only have shown something, which the reviewer has not learnt to judge.
            return found._replace(done=max(found.done, self._by_the_reviewer(state).done))
        if (review := self.review(state)) is None:
            return found
        on_track = review.on_track if changes_data(state) else min(review.on_track, found.on_track)
        return found._replace(done=review.done, on_track=on_track)

    def review(self, state: State) -> Review | None:
        """Of the path up to its last write. None if it has none."""
        written = [step for step in path_to(state)[1:] if changes_data(step)]
        if not written:
            return None
        if state.derive(overwrites_itself) or resends_a_form(written[-1]):
            return Review(0.0, 0.0)
        review = self._by_the_reviewer(written[-1])
        if only_opens_a_form(written[-1]):
            return Review(0.0, review.on_track)
        if self.overrules_the_reviewer:
            # The judge's doubt of a write must not pass for a sign that it leads on.
            done = super().assess_path(written[-1]).done
            review = Review(done, min(1, done + review.leads_on))
        storing = 1 - _idleness(written[-1])
        return Review(storing * review.done, storing * review.on_track)

    def _by_the_reviewer(self, state: State) -> Review:
        summary = state.derive(summary_of)
        (opinion,) = self._opinions("reviewer", state.goal, [summary])
        slope, offset = self.about_reviewer["calibration"]
        done, on_track = (chance(slope * logit + offset) for logit in (opinion.done, opinion.on_track))
        if done > _MOST_IF_CUT and not self.reviewer.tokenise.fits(state.goal, summary):
            done = _MOST_IF_CUT
        return Review(done, max(done, on_track))

    def values_for(self, goal: str, fields: Sequence[tuple[str, str]]) -> list[tuple[tuple[str, float], ...]]:
        """Spans of the goal to type, with their chances. `fields` are labels with their rows."""
        opinions = self._opinions("reviewer", goal, [question_about(*field) for field in fields])
        # It is too sure that a field such as "Tool" gets no value, though it ranks the spans well.
        spans = (_texts_of(goal, one.values) for one in opinions)
        return [(*own[:1], *(one for one in own[1:] if one[1] >= _LEAST_CHANCE)) for own in spans]

    def choose(self, goal: str, choice: str) -> list[float]:
        """What the reviewer adds to the ranker's logit for each option."""
        return self.reviewer.choose(*as_learnt(goal, choice))

    def _network(self, name: str) -> Callable[[str, str], "Opinion"]:
        return self.reviewer if name == "reviewer" else super()._network(name)


def _texts_of(goal: str, spans: Sequence[tuple[int, int, float]]) -> list[tuple[str, float]]:
    """The likeliest comes first. A span that reaches into one quotation stands for it, and into two for none."""
    found: defaultdict[str, float] = defaultdict(float)
    quotations = quoted_spans(goal)
    for start, end, share in spans:
        touched = [span for span in quotations if not is_apart(span, [(start, end)])] or [(start, end)]
        if len(touched) == 1:
            found[goal[slice(*touched[0])]] += share
    return sorted(found.items(), key=lambda one: -one[1])


def _idleness(state: State) -> float:
    """A held form looks the same whether Save or Preview sent it. A word that the goal has too does not count."""
    button, page = button_of(state), state.observation
    has_entries = any(write.is_a_form and write.changes for write in page.writes)
    if button is None or not (has_entries and page.awaits_reply):
        return 0.0
    unasked = " ".join(word for word in button.name.split() if terms(word).isdisjoint(terms(state.goal)))
    idle = min(wording.is_idle(button.name), wording.is_idle(unasked)) if unasked else 0.0
    return idle if idle >= wording.SURELY else 0.0


@cache
def _judge_at(path: Path, reviewer: Path, overrules_the_reviewer: bool, modified: tuple[float, ...]) -> ReviewingJudge:
    return ReviewingJudge(path, reviewer, overrules_the_reviewer)


def reviewing_judge_of(checkpoint: str | Path | None = None, reviewer: str | Path | None = None) -> ReviewingJudge:
    """One for each pair of files, which a prior and a reward share. A user's judge overrules the shipped reviewer."""
    files = JUDGE.at(checkpoint), REVIEWER.at(reviewer)
    overrules_the_reviewer = checkpoint is not None and reviewer is None
    return _judge_at(*files, overrules_the_reviewer, tuple(file.stat().st_mtime for file in files if file.exists()))
