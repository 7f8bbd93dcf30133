"""Which writes one live step may send: those that were approved."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from parser_agent.core.effect import lines_of
from parser_agent.core.environment import WriteLimit
from parser_agent.core.observation import MOST_WRITES, Write
from parser_agent.core.plan import PlannedStep
from parser_agent.envs.site_rules import renews_a_login
from parser_agent.envs.write_digest import is_the_same
from parser_agent.runner.risk import is_risky
from parser_agent.support.volatile import mask


@dataclass
class StepLimit(WriteLimit):
    step: PlannedStep
    allows_follow_ups: bool
    """A fork never gets a write's answer, so it cannot see what the page sends next."""
    allows_risks: bool
    holds_background: bool = False

    def refusal(self, write: Write, earlier: Sequence[Write]) -> str | None:
        planned = self.step.writes
        if planned is None:
            return self._refusal_of_the_unseen(write)
        landed = [one for one in earlier if not one.refused]
        due = list(planned)
        for one in landed:
            if (at := _place_of(one, due)) is not None:
                del due[at]
        if _place_of(write, due) is not None or self._saves_as_it_types(write, landed):
            return None
        if renews_a_login(write.url, after_a_refusal=any(one.status in (401, 403, 419) for one in earlier)):
            return None
        if due:
            return _difference(next((one for one in due if _address(one) == _address(write)), due[0]), write)
        if not any(one.status for one in earlier):
            return "the plan has no such write"
        if not self.allows_follow_ups:
            return "the page made it on the answer to the plan's write, which no fork could see (--yes allows that)"
        return self._refusal_of_the_unseen(write)

    def _refusal_of_the_unseen(self, write: Write) -> str | None:
        if is_risky(write.method, write.url) and not self.allows_risks:
            return "it looks irreversible, and nobody has approved it"
        return None

    def _saves_as_it_types(self, write: Write, landed: Sequence[Write]) -> bool:
        """How many such saves there are depends on how fast the server answers."""
        planned = [one for one in self.step.writes or () if _address(one) == _address(write)]
        has_begun = len(planned) >= MOST_WRITES or any(_address(one) == _address(write) for one in landed)
        return self.step.action.kind == "type" and bool(planned) and has_begun


def _place_of(write: Write, among: Sequence[Write]) -> int | None:
    return next((at for at, other in enumerate(among) if is_the_same(write, other)), None)


def _address(write: Write) -> tuple[str, str]:
    return write.method, write.url.partition("?")[0]


def _difference(planned: Write, live: Write) -> str:
    pairs = zip_longest(*([text for _, text in lines_of(one)] for one in (planned, live)), fillvalue="nothing")
    differing = [pair for pair in pairs if pair[0] != pair[1]]
    # Tokens and times differ too, and are not the cause.
    telling = [pair for pair in differing if mask(pair[0]) != mask(pair[1])] or differing
    if not telling:
        return "it differs from the plan's in a part that is masked or cut"
    return f"it has {telling[0][1]!r} where the plan has {telling[0][0]!r}"
