"""The tool `try`: steps or a batch in a fork, and the reply that tells of them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import Field

from parser_agent.action_space.steps import Step
from parser_agent.core.action import KINDS, Action, Kind
from parser_agent.core.errors import InputError
from parser_agent.core.observation import Observation
from parser_agent.dom_encoder.page_text import PART_SIZE, ids_of
from parser_agent.lookahead import telling
from parser_agent.lookahead.batch import Batch, attempt_each
from parser_agent.lookahead.known_ids import KnownIds
from parser_agent.lookahead.page import Lookahead
from parser_agent.lookahead.reading import Reading, read
from parser_agent.lookahead.trial import Trial

LOOK = "look"
"""In place of an action: the reply shows the page there too."""
_AWAITS = "The page now awaits the server's reply. Commit this trial to send the write and see the rest."
_MAY_ONLY_OPEN = (
    "That link may only open a page, which a commit will show. If the page only asks for a confirmation, forks can "
    "open its like from then on, and `each` can do the other records."
)
_SHORTEST_SHARE = 800
"""Characters of each record's page, however many records there are."""


class StepToTry(Step):
    action: Kind | Literal["look"] = Field(  # type: ignore[assignment]
        json_schema_extra={"enum": [*(kind for kind in KINDS if kind != "stop"), LOOK]}
    )


@dataclass
class Trying:
    page: Lookahead
    known: Observation | None
    """The last page on the trial's way that the client was shown."""
    ids: KnownIds
    offered: Mapping[str, Action]
    """The steps that `find` gave, whose controls may be in another row on the page that they are tried on."""
    show_page: bool | None
    wanted: Reading | None
    seen: dict[str, Observation]
    """The page that the client was last shown at each address."""

    def ending(self, trial: Trial) -> list[str]:
        """What the reply tells of the page where the trial ends."""
        if self.wanted:
            return [self._read(trial, self.wanted)]
        return [] if self.show_page is False else [self._shown(trial, is_whole=bool(self.show_page))]

    def steps(self, steps: Sequence[StepToTry], base: Trial | None) -> tuple[Trial, list[str]]:
        trial, lines = self.page.attempt(after=base), list[str]()
        told = len(trial.states)
        for step in steps:
            if step.action != LOOK:
                trial = self._step(trial, step)
            elif not trial.page.awaits_reply:
                lines += [*telling.steps_of(trial, told), f"After step {len(trial.states)}:", self._look(trial, step)]
                told = len(trial.states)
            if trial.problem:
                break
        lines += telling.steps_of(trial, told)
        if trial.problem:
            lines.append(f"Stopped: {trial.problem}")
        if trial.page.awaits_reply:
            lines.append(_MAY_ONLY_OPEN if _is_a_held_link(trial.page) else _AWAITS)
        elif trial.problem or self.wanted or self.show_page or steps[-1].action != LOOK:
            lines += self.ending(trial)
        return trial, lines

    def _step(self, trial: Trial, step: Step) -> Trial:
        self.ids.learn(trial.page)
        taken = self.page.attempt(self.ids.brought_up_to_date(step, trial.page), after=trial)
        found = self.offered.get(step.target or "")
        is_missing = taken.problem and step.target not in ids_of(trial.page)
        if is_missing and found and found.kind == step.action and step.replacing is None:
            return self.page.attempt(replace(found, value=step.value), after=trial)
        return taken

    def _look(self, trial: Trial, step: Step) -> str:
        return self._read(trial, Reading(matching=step.value)) if step.value else self._shown(trial)

    def _shown(self, trial: Trial, is_whole: bool = False) -> str:
        known, self.known = self.known, telling.page_of(trial)
        earlier, self.seen[self.known.url] = self.seen.get(self.known.url), self.known
        if earlier and known and known.url != self.known.url and not is_whole:
            return f"Back at {self.known.url}, beside what it last showed:\n{telling.page_since(earlier, self.known)}"
        return telling.page_since(None if is_whole else known, self.known)

    def _read(self, trial: Trial, wanted: Reading) -> str:
        """The trial stands, whatever becomes of this."""
        try:
            return read(self.page, trial, wanted)
        except InputError as error:
            return f"Not read: {error}"

    def batch(
        self, steps: Sequence[StepToTry], records: Sequence[Mapping[str, Any]], base: Trial | None
    ) -> tuple[Batch, list[str]]:
        """Steps that write nothing are taken in order to look, so each record's last page is shown."""
        *acting, last = steps
        if last.action == LOOK:
            steps, self.show_page = acting, True
            self.wanted = Reading(matching=last.value) if last.value else self.wanted
        if not steps or any(step.action == LOOK for step in steps):
            raise InputError("with `each`, only the last of several steps can be a `look`")
        batch = attempt_each(self.page, steps, records, base, to_look=bool(self.wanted or self.show_page))
        lines = list(telling.table_of(batch.records))
        taken = [record for record in batch.records if not record.trial.problem]
        only_looks = all(write.is_idle for record in taken for write in record.trial.writes)
        if not (self.wanted or self.show_page or (self.show_page is None and only_looks)):
            return batch, lines
        share = max(_SHORTEST_SHARE, 2 * PART_SIZE // len(batch.records))
        for record in (one for one in taken if not one.trial.page.awaits_reply):
            if self.wanted:
                text = self._read(record.whole, self.wanted)
            else:
                text = telling.page_since(self.known, telling.page_of(record.trial))
            if len(text) > share:
                text = text[:share].rpartition("\n")[0] + "\n(The rest is left out: ask for less with `read`.)"
            lines += [f"For {telling.name_of(record.values)}:", text]
        return batch, lines


def _is_a_held_link(page: Observation) -> bool:
    return all(request.method == "GET" and request.navigation for request in page.held)
