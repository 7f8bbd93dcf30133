"""The live page's side of an episode: each step on it is counted and recorded here."""

from collections.abc import Sequence

from parser_agent.core.action import Action
from parser_agent.core.environment import Environment
from parser_agent.core.errors import EnvError, UncertainWriteError
from parser_agent.core.observation import Observation, Write
from parser_agent.core.search import Decision
from parser_agent.runner.ledger import Ledger
from parser_agent.runner.replies import ReplyReader
from parser_agent.traces.recorder import TraceRecorder


class LivePage:
    def __init__(self, env: Environment, ledger: Ledger, recorder: TraceRecorder, replies: ReplyReader | None) -> None:
        self._env, self._ledger, self._recorder, self._replies = env, ledger, recorder, replies

    @property
    def writes(self) -> Sequence[str]:
        return self._ledger.writes

    def announce(self, decision: Decision[Action], node: int, is_followed: bool = False) -> None:
        """A decision is on disk before its action is taken. `is_followed` says that an earlier one had settled it."""
        action = decision.action
        self._recorder.event(
            "decision",
            node=node,
            action=action.to_json(),
            value=decision.value,
            score_sum=self._ledger.score_sum,
            tree=[list(row) for row in decision.tree],
            fork_steps=self._ledger.fork_steps,
            seconds=dict(self._ledger.seconds),
            plan=[one.to_json() for one in decision.plan or (action, *decision.then)],
            note=decision.note,
            followed=is_followed,
            considered=[[[one.to_json() for one in path], value] for path, value in decision.considered],
            confidence=decision.confidence,
        )
        self.photograph(node, None if action.kind == "scroll" else action)

    def act(self, before: Observation, action: Action) -> Observation:
        if self._replies:
            self._replies.prepare(before, action)
        self._ledger.steps += 1
        targets = (action.target, action.to) if self._recorder.path else ()
        with self._ledger.timing("browser"):
            locators = [self._env.locator(target) for target in targets if target]
            try:
                page = self._env.step(action)
            except UncertainWriteError:
                self._ledger.live_writes += 1
                self._ledger.writes.append("a write that got no answer")
                self._ledger.may_have_written = True
                raise
            except EnvError as error:
                self._count(error.writes)
                raise
        self._count(page.writes)
        if self._replies:
            page = self._replies.read(before, action, page)
        self._recorder.event(
            "step",
            number=self._ledger.steps,
            action=action.to_json(),
            observation=self._recorder.page(page),
            error=page.error,
            locators=locators,
        )
        return page

    def _count(self, writes: Sequence[Write]) -> None:
        landed = [str(write) for write in writes if write.status is not None and not write.refused]
        self._ledger.live_writes += bool(landed)
        self._ledger.writes += dict.fromkeys(landed)
        self._ledger.may_have_written |= any(write.may_have_landed for write in writes)

    def photograph(self, node: int | None = None, action: Action | None = None) -> None:
        if self._recorder.path and self._recorder.screenshots != "none":
            with self._ledger.timing("screenshots"):
                self._recorder.screenshot(node, self._env.screenshot(action.target if action else None))

    def pass_on_warnings(self, page: Observation | None = None) -> None:
        for warning in self._env.warnings():
            self._ledger.warn(warning)
        if page and page.cut:
            self._ledger.warn(page.cut)
        for request in page.requests if page else ():
            if request.outcome == "blocked":
                self._ledger.warn(f"{request.url} is off the site and was not opened: allow it with allow_origins")
