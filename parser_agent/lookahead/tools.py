"""A Lookahead as tools that take and give plain text. Trials go by number."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from parser_agent.action_space.steps import Step
from parser_agent.agents.runner import AgentRunner
from parser_agent.core.action import PLACEHOLDER, Action
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.dom_encoder.page_text import id_of, page_in_words, quoted
from parser_agent.envs.site_rules import SiteRules, is_public, origin
from parser_agent.lookahead.page import Lookahead, Wanted
from parser_agent.lookahead.trial import Trial, in_words
from parser_agent.support.words import terms
from parser_agent.traces.wording import ending_in_words

_ONLY_NEAR = "None of these has all of those words. The map is partial, so the control may still exist. The nearest:"
_AFRESH = "Note: `open` starts afresh, so a login that you made is gone. To keep one, try and commit a `goto`."
_ENDINGS = {
    "stopped": "It believes that the goal is met, which nothing has checked.",
    "gave_up": "It gave up. The goal may still be within reach: look for it with `find` and `try`.",
    "unsure": "It trusts none of its plans, and did nothing. If one of them is right, `try` and `commit` its steps.",
    "ambiguous": "The goal fits several records, so it did nothing. Ask the user which one is meant.",
    "incomplete": "It gave up after it had changed something.",
    "needs_approval": "Its plan needs the user's approval, which it has not got, so nothing of it was done.",
}


class Tools:
    """`site` is the user's word on where the agent may go. With `is_anywhere`, its address is only a placeholder."""

    def __init__(
        self,
        env: Environment,
        site: Task,
        is_anywhere: bool,
        folder: Path,
        yes: bool,
        make_runner: Callable[..., AgentRunner],
    ) -> None:
        self._env, self._site, self._is_anywhere = env, site, is_anywhere
        self._folder, self._yes, self._make_runner = folder, yes, make_runner
        self._page: Lookahead | None = None
        self._trials: list[Trial] = []
        self._offered: dict[str, Action] = {}
        """The steps that `find` gave, whose controls may be in another row on the page that they are tried on."""
        self._said: set[str] = set()
        self._has_acted = False
        self._waiting: tuple[str, str] | None = None
        self.is_cancelled: Callable[[], bool] = lambda: False
        """Whether the client has given up the call under way. It then takes no further live step."""

    def open(self, url: str | None = None) -> str:
        task, notes = self._task_at(url), [_AFRESH] if self._has_acted else []
        self.close()
        self._has_acted = False
        self._page = Lookahead(
            task,
            env=self._env,
            approve=self._yes,
            trace=self._folder / "trace.jsonl",
            is_cancelled=lambda: self.is_cancelled(),
        )
        return "\n".join([*notes, self.observe()])

    def observe(self, part: int = 1, trial: int | None = None) -> str:
        page = self._opened().page if trial is None else self._trial(trial).page
        return self._with_news(page_in_words(page, part))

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

    def attempt(self, steps: Sequence[Step], after: int | None = None, show_page: bool | None = None) -> str:
        page, trial = self._opened(), None if after is None else self._trial(after)
        if not steps:
            raise InputError("give at least one step")
        known = len(trial.states) if trial else 0
        for step in steps:
            earlier, trial = trial, page.attempt(step, after=trial)
            if trial.problem and (found := self._as_found(step)):
                trial = page.attempt(found, after=earlier)
            if trial.problem:
                break
        assert trial is not None
        self._trials.append(trial)
        lines = [f"Trial {len(self._trials)}, in a fork. The live page is unchanged.", in_words(trial, known)]
        lines += [f"Committing needs the user's approval: {why}" for _, why in page.risks(trial) if not self._yes]
        if trial.page.awaits_reply:
            lines.append(
                "The page now awaits the server's reply. Commit this trial to send the write and see the rest."
            )
        elif show_page or (show_page is None and (trial.problem or not trial.page.writes)):
            lines += ["", "Where it ends:", page_in_words(trial.page)]
        return self._with_news("\n".join(lines))

    def question(self, trial: int) -> str | None:
        """What the user must agree to before that trial is committed."""
        risks = [] if self._yes else self._opened().risks(self._trial(trial))
        reasons = "; ".join(f"{action}, because {why}" for action, why in risks)
        return f"This needs your approval: {reasons}\n{self._trial(trial)}" if risks else None

    def commit(self, trial: int, approved: bool = False) -> str:
        done = self._opened().commit(self._trial(trial), approved)
        self._has_acted = True
        return f"On the live page:\n{done}\n\n{self.observe()}"

    def solve(self, goal: str) -> str:
        """A plan that needs a yes is left `waiting`."""
        # A goal says which fields may take a secret, and this one is the client's word and not the user's.
        if self._site.secrets and PLACEHOLDER.search(goal) and goal != self._site.goal:
            raise InputError("this goal may hold no secret: type it with `try`, commit that, and solve the rest")
        result = self._opened().solve(goal, self._make_runner)
        self._has_acted |= result.steps > 0
        self._waiting = (goal, result.detail or "") if result.stop_reason == "needs_approval" else None
        lines = [
            _ENDINGS.get(result.stop_reason, f"How it ended: {ending_in_words(result)}."),
            f"It took {result.steps} live steps, of which {result.live_writes} wrote.",
            *filter(None, (result.answer and f"Answer: {quoted(result.answer)}", result.detail)),
        ]
        if self._waiting and result.plan:
            lines.append(f"The user can carry it out with: parser-agent apply {result.plan}")
        return "\n".join([*lines, "", self.observe()])

    def waiting(self, goal: str) -> str | None:
        """What the user must agree to, if the last `solve` left a plan for that goal that can still be taken."""
        if self._waiting and self._waiting[0] == goal and self._page and self._page.plans:
            return f"This needs your approval: {self._waiting[1]}"
        return None

    def apply_the_waiting_plan(self) -> str:
        page = self._opened()
        (plan,), self._waiting, self._has_acted = page.plans, None, True
        done = page.apply(plan, approved=True)
        ending = _ENDINGS["stopped"] if plan.is_whole else "That was only a part: call `solve` again for the rest."
        return "\n".join([f"On the live page:\n{done}", *([] if done.problem else [ending]), "", self.observe()])

    def drop_the_waiting_plan(self) -> None:
        self._waiting = None

    def close(self) -> None:
        page, self._page = self._page, None
        if page:
            page.close()

    def _opened(self) -> Lookahead:
        if self._page is None:
            if self._is_anywhere:
                raise InputError("no page is open: call `open` first")
            self.open()
        assert self._page is not None
        return self._page

    def _task_at(self, url: str | None) -> Task:
        site = self._site
        if url is None or (url == site.url and not self._is_anywhere):
            if self._is_anywhere:
                raise InputError("give the address to open")
            return site
        if not (task := replace(site, url=url)).has_server:
            raise InputError(f"{url!r} is no http(s) address")
        if self._is_anywhere and not site.allow_origins:
            if not is_public(url):
                raise InputError(
                    f"{origin(url)} is not a public address: only the user can allow it, with --url or --allow-origin"
                )
            return task
        if not SiteRules(site, site.url).may_visit(url):
            raise InputError(f"{origin(url)} is off the site: only the user can allow it, with --allow-origin")
        if origin(url) == origin(site.url):
            return task
        # What is meant for the user's own start page does not go along to another origin.
        secrets = tuple(name if "@" in name else f"{name}@{origin(site.url)}" for name in site.secrets)
        allowed = (*site.allow_origins, *([] if self._is_anywhere else [origin(site.url)]))
        return replace(task, secrets=secrets, allow_origins=allowed, headers={}, http_credentials=None)

    def _trial(self, number: int) -> Trial:
        if not 1 <= number <= len(self._trials):
            raise InputError(f"there is no trial {number}: `try` gives each its number")
        return self._trials[number - 1]

    def _as_found(self, step: Step) -> Wanted | None:
        action = self._offered.get(step.target or "")
        return replace(action, value=step.value) if action and action.kind == step.action else None

    def _with_news(self, text: str) -> str:
        news = [warning for warning in self._opened().warnings if warning not in self._said]
        self._said.update(news)
        return "\n".join([*(f"Warning: {warning}" for warning in news), text])
