"""The live steps of an episode: an agent's, or those of an approved plan."""

import random
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from parser_agent.core.action import Action
from parser_agent.core.errors import InputError, NeedsApproval
from parser_agent.core.plan import Plan
from parser_agent.core.result import StopReason
from parser_agent.core.search import Decision, Planner
from parser_agent.core.state import State
from parser_agent.dom_encoder.change import changed_the_page
from parser_agent.dom_encoder.difference import Difference
from parser_agent.dom_encoder.form_entries import resends_a_form
from parser_agent.runner.forks import Forks
from parser_agent.runner.offers import Chooser, Offers, numbered
from parser_agent.runner.session import Session
from parser_agent.runner.simulator import ForkSimulator

_MOST_REPEATS = 2
"""Times that the same action may be taken on the same page."""
_MOST_IDLE_STEPS = 3
_MOST_SEARCHES_AGAIN = 2
_LINES_OF_A_MESSAGE = 3


class Finish(NamedTuple):
    """How the live steps came to an end."""

    reason: StopReason
    detail: str | None = None
    answer: str | None = None
    plans: Sequence[Plan] = ()
    """Those that are left for a person, each from the live page as it stands."""


def follow(plan: Plan, session: Session, forks: Forks) -> Finish:
    """Takes a plan that the user has approved, with no search."""
    commit = session.commit(plan, approved=True)
    if commit.problem:
        return Finish("gave_up", f"step {len(commit.pages)} of the plan failed: {commit.problem}. Run the goal again")
    session.announce(Decision(Action("stop", value=plan.answer)), is_followed=True)
    if plan.is_whole and session.page.stored_nothing:
        return Finish("incomplete", _came_back(forks.root), plan.answer)
    if not plan.is_whole:
        return Finish("incomplete", "the plan was only a beginning: run again with the rest as the goal", plan.answer)
    return Finish("stopped", _last_words(forks.root), plan.answer)


class Player:
    """Asks a planner for each live step. `choose` is asked when the planner trusts none of its plans."""

    def __init__(
        self,
        planner: Planner,
        simulator: ForkSimulator,
        forks: Forks,
        session: Session,
        offers: Offers,
        *,
        max_steps: int,
        seed: int,
        dry_run: bool,
        choose: Chooser | None,
    ) -> None:
        self._planner, self._simulator, self._forks = planner, simulator, forks
        self._session, self._offers = session, offers
        self._max_steps, self._rng, self._dry_run = max_steps, random.Random(seed), dry_run
        self._choose = None if dry_run or session.says_yes_to_all else choose
        self._taken: Counter[tuple[str, Action]] = Counter()
        self._sent: set[tuple[str, Action]] = set()
        """A write is never sent twice from the same page."""
        self._idle_steps, self._searches_left = 0, _MOST_SEARCHES_AGAIN
        self._settled: Decision[Action] | None = None
        """The next step, if the last decision named it and the page has gone as forks saw it go."""

    def play(self) -> Finish:
        self._planner.start_episode(self._forks.root)
        finish = None
        while finish is None:
            finish = self._is_over() or self._step()
        return finish

    def _is_over(self) -> Finish | None:
        page = self._session.page
        endings: dict[StopReason, object] = {
            "write_withheld": page.held and page.error,
            "goal_reached": self._forks.root.check_passed,
            "site_ended": page.terminated,
            "max_steps": self._forks.ledger.steps >= self._max_steps,
            "stalled": self._idle_steps >= _MOST_IDLE_STEPS,
        }
        return next((Finish(reason) for reason, holds in endings.items() if holds), None)

    def _step(self) -> Finish | None:
        state = self._simulator.begin()
        decision = self._settled or _checked(self._planner, self._planner.plan(self._simulator, state, self._rng))
        if decision.action.kind == "stop":
            return self._stop(decision, state)
        self._session.announce(decision, is_followed=self._settled is not None)
        step = state.fingerprint, decision.action
        if step in self._sent or self._taken[step] >= _MOST_REPEATS:
            return Finish("loop", f"it chose to {decision.action} on the same page again")
        return self._take(decision, state)

    def _take(self, decision: Decision[Action], state: State) -> Finish | None:
        """Returns how the episode ends instead, if the step may not be taken."""
        self._session.login.require(self._session.page)
        plan, foreseen = self._offers.plan_of(decision), self._forks.foreseen([decision.action])
        if self._session.reads_replies and any(map(resends_a_form, foreseen)):
            return Finish("incomplete", f"{_came_back(self._forks.root)}. It may have been, so it is not sent again")
        if self._dry_run:
            return Finish("dry_run", self._offers.forecast(plan), plans=[plan])
        try:
            self._offers.take_first_step(plan, decision.action)
        except NeedsApproval as error:
            return Finish("needs_approval", f"{error}\n{plan}", plans=[plan])
        self._took(decision, state, foreseen)
        return None

    def _took(self, decision: Decision[Action], before: State, foreseen: Sequence[State]) -> None:
        page, now, action = self._session.page, self._forks.root, decision.action
        if page.wrote:
            self._sent.add((before.fingerprint, action))
            if decision.rest:
                self._taken.clear()  # the next clause may begin as this one did
        elif action.kind not in ("scroll", "wait"):
            self._taken[before.fingerprint, action] += 1
        self._idle_steps = 0 if now.derive(changed_the_page) else self._idle_steps + 1
        is_on_course = not page.error and all(state.fingerprint == now.fingerprint for state in foreseen)
        self._settled = None
        if is_on_course and decision.then:
            self._settled = Decision(decision.then[0], decision.value, then=decision.then[1:])

    def _stop(self, decision: Decision[Action], state: State) -> Finish | None:
        plans, answer = self._offers.nearest(decision), decision.action.value
        # The state may be a fork's, whose page passed for the live one though it tells other times.
        if answer and Difference(state.observation, self._session.page).touching(decision.action, writes=False):
            self._settled = None
            self._forks.start_again(self._session.page)
            self._planner.start_episode(self._forks.root)
            return None
        if plans and self._choose and (chosen := self._choose(decision.note or "", plans)) is not None:
            return follow(plans[chosen], self._session, self._forks)
        self._session.announce(decision, is_followed=self._settled is not None)
        giving_up = self._simulator.prior.gives_up(state) if answer is None else None
        # Such a stop is no decision. As giving up, it would solve a task that cannot be done.
        if giving_up and giving_up.failure:
            return Finish("stalled", giving_up.failure)
        is_to_be_judged = answer is None and not decision.has_met_the_goal
        has_nothing = is_to_be_judged and self._simulator.reward.gave_up(state, self._simulator.value(state))
        came_back = answer is None and self._session.reads_replies and self._session.page.stored_nothing
        if decision.note or giving_up or has_nothing or came_back:
            return None if self._has_come_alive() else self._give_up(decision, plans)
        return Finish("stopped", _last_words(state), answer)

    def _has_come_alive(self) -> bool:
        """Whether the live page has become another during the search, as one does whose data came late."""
        searched, self._settled = self._session.page, None
        if not self._searches_left or not self._session.refresh():
            return False
        self._searches_left -= 1
        difference = Difference(searched, self._session.page)
        return not difference.is_slight or len(self._session.page.elements) > len(searched.elements)

    def _give_up(self, decision: Decision[Action], plans: Sequence[Plan]) -> Finish:
        self._session.login.require(self._session.page)
        reason: StopReason = "gave_up"
        if decision.is_a_tie:
            reason = "ambiguous"
        elif plans and not self._session.says_yes_to_all:
            reason = "unsure"
        detail = decision.note
        if self._session.page.stored_nothing:
            detail = "; ".join(filter(None, (_came_back(self._forks.root), detail)))
        if plans:
            detail = f"{detail}\n{numbered(plans)}"
        return Finish(reason, detail, decision.action.value, plans)


def _last_words(state: State) -> str | None:
    """A page may refuse a write in words, with status 200."""
    if not state.observation.wrote or (effect := state.effect) is None:
        return None
    words = effect.said or (effect.appeared if len(effect.appeared) <= _LINES_OF_A_MESSAGE else ())
    return f"the page then showed: {' | '.join(words)[:300]}" if words else None


def _came_back(state: State) -> str:
    return "; ".join(filter(None, ("the form came back, with no word that it was saved", _last_words(state))))


def _checked(planner: Planner, decision: Any) -> Decision[Action]:
    if isinstance(decision, Decision) and isinstance(decision.action, Action):
        return decision
    found = type(decision).__name__
    if isinstance(decision, Decision):
        found += f" with a {type(decision.action).__name__}"
    raise InputError(f"{type(planner).__name__}.plan must return a Decision with an Action, not: {found}")
