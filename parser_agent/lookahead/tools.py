"""A Lookahead as tools that take and give plain text. Trials go by number."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from parser_agent.agents.runner import AgentRunner
from parser_agent.core.action import PLACEHOLDER, Action
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError, NeedsApproval
from parser_agent.core.observation import Observation
from parser_agent.dom_encoder.marks import marked
from parser_agent.dom_encoder.outline_changes import changes_between
from parser_agent.dom_encoder.page_text import id_of, quoted
from parser_agent.lookahead import reading, telling
from parser_agent.lookahead.batch import Batch, commit_each
from parser_agent.lookahead.keeping import Commit, flow_of, logs_in
from parser_agent.lookahead.known_ids import KnownIds
from parser_agent.lookahead.page import Lookahead
from parser_agent.lookahead.reading import reading_from
from parser_agent.lookahead.site import Site
from parser_agent.lookahead.trial import Trial
from parser_agent.lookahead.trying import StepToTry, Trying
from parser_agent.runner.refusals import problem_of
from parser_agent.support.files import require_replaceable, write_whole
from parser_agent.support.words import terms
from parser_agent.traces.wording import ending_in_words

_ONLY_NEAR = "None of these has all of those words. The map is partial, so the control may still exist. The nearest:"
_ENDINGS = {
    "stopped": "It believes that the goal is met, which nothing has checked.",
    "gave_up": "It gave up. The goal may still be within reach: look for it with `find` and `try`.",
    "unsure": "It trusts none of its plans, and did nothing. If one of them is right, `try` and `commit` its steps.",
    "ambiguous": "The goal fits several records, so it did nothing. Ask the user which one is meant.",
    "incomplete": "It gave up after it had changed something.",
    "needs_approval": "Its plan needs the user's approval, which it has not got, so nothing of it was done.",
}


@dataclass
class _Numbered:
    tried: Trial | Batch
    known: Observation | None
    """The last page on its way that the client was shown."""


class Tools:
    """`folder` is for traces and flows. With `yes`, nothing needs the user's approval."""

    def __init__(
        self, env: Environment, site: Site, folder: Path, yes: bool, make_runner: Callable[..., AgentRunner]
    ) -> None:
        self._env, self._site, self._folder, self._yes, self._make_runner = env, site, folder, yes, make_runner
        self._page: Lookahead | None = None
        self._known: Observation | None = None
        """The live page as the client last saw it."""
        self._trials: list[_Numbered] = []
        self._commits: dict[int, Commit] = {}
        self._flows: set[bytes] = set()
        self._offered: dict[str, Action] = {}
        self._ids, self._seen = KnownIds(), dict[str, Observation]()
        self._said: set[str] = set()
        self._untold: list[str] = []
        """What a call did whose client no longer waited."""
        self._waiting: tuple[str, str] | None = None
        self.has_stopped_early = False
        """Whether the last `attempt`, `commit` or `solve` fell short of its end."""
        self.is_cancelled: Callable[[], bool] = lambda: False
        """Whether the client has given up the call under way. It then takes no further live step."""

    def open(self, url: str | None = None, fresh: bool = False) -> str:
        self._open(url, fresh)
        return self.observe()

    def observe(self, part: int = 1, trial: int | None = None) -> str:
        page = self._opened().page if trial is None else telling.page_of(self._trial(trial))
        text = telling.whole_page(page, part)
        self._ids.learn(page)
        self._seen[page.url] = page
        if trial is None:
            self._known = page
        else:
            self._trials[trial - 1].known = page
        return self._with_news(text)

    def read(self, trial: int | None = None, **given: Any) -> str:
        page, wanted = self._opened(), reading_from(given)
        return self._with_news(reading.read(page, page.attempt() if trial is None else self._trial(trial), wanted))

    def screenshot(self, trial: int | None = None) -> str:
        """A JPEG in base 64."""
        return marked(*self._opened().screenshot(None if trial is None else self._trial(trial)))

    def find(self, words: str) -> str:
        found = self._opened().find(words)
        is_exact = any(terms(words) <= terms(f"{one.label} {one.row}") for one in found)
        lines = [_ONLY_NEAR] if found and not is_exact else []
        for label, row, actions in found:
            self._offered |= {id_of(action.target): action for action in actions if action.target}
            steps = [
                {"action": one.kind, "target": one.target and id_of(one.target)}
                | ({} if one.value is None else {"value": one.value or "YOUR TEXT"})
                for one in actions
            ]
            openers = " > ".join(quoted(one.target.name or one.target.role) for one in actions[:-1] if one.target)
            place = f"behind {openers}" if openers else "on this page"
            lines += [f"{quoted(label)}{f' row={quoted(row)}' if row else ''}, {place}", f"  {json.dumps(steps)}"]
        return self._with_news("\n".join(lines) or "The site shows no control.")

    def attempt(
        self,
        steps: Sequence[StepToTry],
        after: int | None = None,
        show_page: bool | None = None,
        each: Sequence[Mapping[str, Any]] | None = None,
        read: Mapping[str, Any] | None = None,
    ) -> str:
        wanted = reading_from(read) if read else None
        page, base = self._opened(), None if after is None else self._trial(after)
        if not steps:
            raise InputError("give at least one step")
        known = self._known if after is None else self._trials[after - 1].known
        trying = Trying(page, known, self._ids, self._offered, show_page, wanted, self._seen)
        tried: Trial | Batch
        if each is None:
            tried, lines = trying.steps(steps, base)
            size, self.has_stopped_early = f"{len(tried.states)} steps", bool(tried.problem)
        else:
            tried, lines = trying.batch(steps, each, base)
            size, self.has_stopped_early = (
                f"{len(tried.records)} records",
                any(one.trial.problem for one in tried.records),
            )
        self._trials.append(_Numbered(tried, trying.known))
        if not self._yes and (risks := self._risks(tried)):
            lines.append(f"Committing needs the user's approval: {'; '.join(dict.fromkeys(why for _, why in risks))}")
        return self._with_news("\n".join([f"Trial {len(self._trials)}, of {size} in a fork.", *lines]))

    def question(self, trial: int, first: int | None = None) -> str | None:
        """What the user must agree to before that trial is committed."""
        tried = self._to_commit(trial, first)
        if not (risks := self._risks(tried)) or self._yes:
            return None
        if isinstance(tried, Trial):
            return f"This needs your approval: {'; '.join(f'{one}, because {why}' for one, why in risks)}\n{tried}"
        steps = f"{tried.opening}\nThe steps of the first record:\n{tried.records[0].trial}".strip()
        asked = f"This needs your approval, for {len(tried.records)} records: {risks[0][0]}, because {risks[0][1]}"
        return "\n".join([asked, steps, "All records:", *telling.table_of(tried.records)])

    def commit(
        self,
        trial: int,
        first: int | None = None,
        approved: bool = False,
        show_page: bool | None = None,
        read: Mapping[str, Any] | None = None,
    ) -> str:
        page, tried, known = self._opened(), self._to_commit(trial, first), self._known
        wanted = reading_from(read) if read else None
        if isinstance(tried, Batch):
            lines = self._commit_each(trial, tried, approved)
            show_page = show_page or (None if self.has_stopped_early and show_page is None else False)
            lines += self._left_out(trial, first)
        else:
            lines = self._commit_steps(trial, tried, approved)
            # What the fork showed is no news. Past a write that it could not see answered, all is.
            if not self.has_stopped_early and not tried.page.awaits_reply:
                known = telling.page_of(tried)
                if show_page is None and not wanted and not changes_between(known, page.page):
                    lines.append("The page is as in the fork.")
                    show_page, known = False, self._trials[trial - 1].known
        showing = Trying(page, known, self._ids, self._offered, show_page, wanted, self._seen)
        lines += showing.ending(page.attempt())
        self._known = showing.known
        return self._with_news("\n".join(lines))

    def keep(self, name: str, trials: Sequence[int], inputs: Mapping[str, str] | None = None) -> str:
        if not re.fullmatch(r"\w[\w-]{0,80}", name := name.removesuffix(".yaml")):
            raise InputError("a flow's name has only letters, digits, - and _")
        if not trials or (missing := set(trials) - self._commits.keys()):
            fault = f"trial {min(missing)} was not committed to its end" if trials else "name some trials"
            raise InputError(f"{fault}: those that can be kept are {list(self._commits) or 'none yet'}")
        commits = [commit for number, commit in self._commits.items() if number in trials]
        source = flow_of(
            commits, inputs or {}, None if logs_in(commits) else self._site.login_of_a_flow(commits[-1].login)
        )
        require_replaceable(file := self._folder / f"{name}.yaml", self._flows.__contains__)
        write_whole(file, source)
        self._flows.add(source.encode())
        site = commits[0].site
        secrets = "".join(f" --secret {one}" for one in site.secrets if f"{{{{{one.partition('@')[0]}}}}}" in source)
        lines = [f"Kept in {file}:", source, f"Run it with: parser-agent flow run {file}{secrets}"]
        if "\ninputs:" in f"\n{source}":
            lines[-1] += " --input NAME=VALUE, or --each ROWS.csv with a column for each input"
        lines += [
            f"Note: a flow cannot send the `{key}`." for key in ("headers", "http_credentials") if vars(site)[key]
        ]
        return "\n".join(lines)

    def solve(self, goal: str) -> str:
        """A plan that needs a yes is left `waiting`."""
        # A goal says which fields may take a secret, and this one is the client's word and not the user's.
        if self._site.task.secrets and PLACEHOLDER.search(goal) and goal != self._site.task.goal:
            raise InputError("this goal may hold no secret: type it with `try`, commit that, and solve the rest")
        result = self._opened().solve(goal, self._make_runner)
        self.has_stopped_early = result.stop_reason not in ("stopped", "site_ended")
        self._waiting = (goal, result.detail or "") if result.stop_reason == "needs_approval" else None
        lines = [
            _ENDINGS.get(result.stop_reason, f"How it ended: {ending_in_words(result)}."),
            f"It took {result.steps} live steps, of which {result.live_writes} wrote.",
            *filter(None, (result.answer and f"Answer: {quoted(result.answer)}", result.detail)),
        ]
        if self._waiting and result.plan:
            lines.append(f"The user can carry it out with: parser-agent apply {result.plan}")
        return self._with_the_live_page(lines)

    def waiting(self, goal: str) -> str | None:
        """What the user must agree to, if the last `solve` left a plan for that goal that can still be taken."""
        if self._waiting and self._waiting[0] == goal and self._page and self._page.plans:
            return f"This needs your approval: {self._waiting[1]}"
        return None

    def apply_the_waiting_plan(self) -> str:
        page = self._opened()
        (plan,), self._waiting = page.plans, None
        done = page.apply(plan, approved=True)
        self.has_stopped_early = bool(done.problem) or not plan.is_whole
        ending = _ENDINGS["stopped"] if plan.is_whole else "That was only a part: call `solve` again for the rest."
        return self._with_the_live_page(
            ["On the live page:", *telling.steps_of(done), f"Stopped: {done.problem}" if done.problem else ending]
        )

    def drop_the_waiting_plan(self) -> None:
        self._waiting = None

    def close(self) -> None:
        page, self._page, self._known = self._page, None, None
        if page:
            page.close()

    def _open(self, url: str | None, fresh: bool = False) -> Lookahead:
        task = self._site.task_at(url)
        self.close()
        if (login := self._site.login_for(task)) and fresh:
            login.unlink(missing_ok=True)
        self._page = Lookahead(
            task,
            env=self._env,
            approve=self._yes,
            trace=self._folder / "trace.jsonl",
            is_cancelled=lambda: self.is_cancelled(),
            login=login,
        )
        return self._page

    def _opened(self) -> Lookahead:
        if self._page is None and self._site.is_anywhere:
            raise InputError("no page is open: call `open` first")
        return self._page or self._open(None)

    def _numbered(self, number: int) -> Trial | Batch:
        if not 1 <= number <= len(self._trials):
            raise InputError(f"there is no trial {number}: `try` gives each its number")
        return self._trials[number - 1].tried

    def _trial(self, number: int) -> Trial:
        if isinstance(tried := self._numbered(number), Batch):
            raise InputError(f"trial {number} is of several records, so it ends on no one page: commit it first")
        return tried

    def _to_commit(self, number: int, first: int | None) -> Trial | Batch:
        tried = self._numbered(number)
        size, kind = (len(tried.records), "records") if isinstance(tried, Batch) else (len(tried.states), "steps")
        if first is not None and not 1 <= first <= size:
            raise InputError(f"trial {number} has {size} {kind}, so `first` cannot be {first}")
        if isinstance(tried, Trial):
            return tried if first is None else tried.first(first)
        if not (ready := replace(tried, records=tried.records[:first]).ready):
            raise InputError("each of these records failed or only looked, so there is nothing to commit")
        return replace(tried, records=tuple(ready))

    def _risks(self, tried: Trial | Batch) -> list[tuple[Action, str]]:
        if isinstance(tried, Trial):
            return self._opened().risks(tried)
        parts = [part for record in tried.ready for part in (record.way_back, record.trial)]
        later = [(step.action, step.risk) for part in parts for step in part.plan.steps if step.risk]
        return self._opened().risks(tried.opening) + later

    def _commit_steps(self, number: int, trial: Trial, approved: bool) -> list[str]:
        page = self._opened()
        done = page.commit(trial, approved)
        self.has_stopped_early = bool(done.problem)
        lines = [f"On the live page: {len(done.states)} of {len(trial.states)} steps.", *telling.sent_by([done])]
        # A reply may be misread, so steps that were all taken can be kept whatever it said.
        if len(done.states) == len(trial.states) and not problem_of(done.page):
            self._commits[number] = Commit(page.task, (replace(done, asked=trial.asked),), page.kept_login)
        if done.problem:
            return [*lines, f"Stopped: {done.problem}"]
        if shape := page.learn_from_a_held_link():
            lines.append(f"That only opened a form, so forks may now open {quoted(shape)}.")
        return lines

    def _commit_each(self, number: int, batch: Batch, approved: bool) -> list[str]:
        if (risks := self._risks(batch)) and not (approved or self._yes):
            raise NeedsApproval(f"nothing was done: {risks[0][0]} needs approval, because {risks[0][1]}")
        page, done = self._opened(), list[Trial]()
        opening = replace(batch.opening, start=page.attempt().start)
        try:
            commit_each(page, batch, approved, done.append)
        except KeyboardInterrupt:
            self._untold.append(
                f"The commit of trial {number} was cancelled. {telling.progress_of(batch.records, done)}"
            )
            raise
        finished = [(record, live) for record, live in zip(batch.records, done, strict=False) if not live.problem]
        self.has_stopped_early = len(finished) < len(batch.records)
        if finished:
            record, live = max(finished, key=lambda pair: bool(pair[1].writes))
            parts = opening, replace(live, asked=record.trial.asked)
            self._commits[number] = Commit(page.task, parts, page.kept_login, record.values, record.templates)
        return [f"On the live page: {telling.progress_of(batch.records, done)}", *telling.sent_by(done)]

    def _left_out(self, number: int, first: int | None) -> list[str]:
        batch = self._numbered(number)
        assert isinstance(batch, Batch)
        names = [telling.name_of(record.values) for record in batch.records[:first] if record.trial.problem]
        self.has_stopped_early |= bool(names)
        return [f"Left out, and not done: {', '.join(names)}"] if names else []

    def _with_the_live_page(self, lines: Sequence[str]) -> str:
        known, self._known = self._known, self._opened().page
        return self._with_news("\n".join([*lines, telling.page_since(known, self._known)]))

    def _with_news(self, text: str) -> str:
        news = [warning for warning in self._opened().warnings if warning not in self._said]
        self._said.update(news)
        untold, self._untold = self._untold, []
        return "\n".join([*untold, *(f"Warning: {warning}" for warning in news), text])
