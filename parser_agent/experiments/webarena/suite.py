"""WebArenaSuite: the tasks of a published file, on the user's own copies of the sites."""

import json
import logging
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from parser_agent.core.errors import InputError
from parser_agent.core.task import Check, Task
from parser_agent.envs.site_rules import origin
from parser_agent.experiments.suites import Suite
from parser_agent.experiments.webarena.checks import KINDS, check_of
from parser_agent.experiments.webarena.matching import Grade, Matcher
from parser_agent.models.language import LanguageModel
from parser_agent.models.prompts import Prompt
from parser_agent.support.extras import require_extra
from parser_agent.support.files import read_text
from parser_agent.support.settings import chosen

log = logging.getLogger(__name__)
SITES = ("SHOPPING", "SHOPPING_ADMIN", "REDDIT", "GITLAB", "MAP", "WIKIPEDIA", "HOMEPAGE", "CLASSIFIEDS")
_PLACEHOLDER = re.compile(f"__({'|'.join(SITES)})__")
_MOST_STEPS = 30
_REMEDY = "give 'suite.grader=${llm}'"


class _Listed(BaseModel):
    task_id: int | str
    sites: list[str]
    intent: str
    start_url: str
    storage_state: str | None = None
    image: str | list[str] | None = None
    visual_difficulty: str | None = None
    eval: dict[str, Any]


class WebArenaSuite(Suite):
    """WebArena's or VisualWebArena's tasks, on your own copies of their sites. It needs the `webarena` extra.

    **The real sites were never run, so there is no success rate.** The tests load the published task files, and try the
    checks on small stand-in pages. All 812 tasks of WebArena load, and 569 of VisualWebArena's 910. The others are left
    out with a warning, because their goal or check holds an image.

    Each site's address comes from an environment variable: `SHOPPING`, `SHOPPING_ADMIN`, `REDDIT`, `GITLAB`, `MAP`,
    `WIKIPEDIA`, `HOMEPAGE` or `CLASSIFIEDS`. A task may visit all that are set.

    - A task has 30 live steps. An agent that gives up answers `N/A`.
    - A task with several start pages opens the first, and its goal lists the others.
    - The grader's prompt is this package's own, so its verdicts may differ from the benchmark's.
    - The tasks have no rollback. Forks' writes are held, and live writes stay, so reset the sites between benches.

    Args:
        path: The benchmark's task file.
        tasks: Only the tasks with these `task_id`s, or those that need no other sites than these.
        sites: Only the tasks with these `task_id`s, or those that need no other sites than these.
        home: The folder that holds the logins in `.auth/`. By default, the checkout that holds the task file.
        grader: The language model that judges answers marked `fuzzy_match`. `${llm}` is the one that `llm=` sets. With
            no grader, a bench that has such a task is refused before it starts.
    """

    def __init__(
        self,
        path: str | Path | None,
        tasks: Sequence[str] | str | None = None,
        sites: Sequence[str] | str | None = None,
        home: str | Path | None = None,
        grader: LanguageModel | None = None,
    ) -> None:
        if path is None:
            raise InputError("suite=webarena needs a task file, such as config_files/test.raw.json: give suite.path=")
        require_extra("webarena", "suite=webarena", "nltk", "requests")
        file, self._grader = Path(path).expanduser().resolve(), grader
        # Logins are named from the top of the checkout, which holds config_files/.
        above = [folder.parent for folder in file.parents if folder.name == "config_files"]
        if home:
            self._home = Path(home).expanduser().resolve()
        else:
            self._home = above[0] if above else file.parent
        listed = _read(file)
        wanted = chosen(sorted({site for one in listed for site in one.sites}), sites, "site", "suite.sites")
        self._tasks = {str(one.task_id): one for one in listed if set(one.sites) <= set(wanted)}
        if not self._tasks or len({one.task_id for one in listed}) < len(listed):
            raise InputError(f"{file} has no task on those sites alone, or two tasks with one task_id")
        self._names = chosen(list(self._tasks), tasks)
        visual = [name for name in self._names if _holds_an_image(self._tasks[name])]
        if visual and (tasks is not None or visual == self._names):
            raise InputError(f"the task {visual[0]} cannot be run, because its goal or its check holds an image")
        if visual:
            log.warning(
                "%d of %d tasks are left out: their goal or check holds an image", len(visual), len(self._names)
            )
        self._names = [name for name in self._names if name not in visual]

    def require_ready(self) -> None:
        graded = [name for name in self._names if "fuzzy_match" in json.dumps(self._tasks[name].eval)]
        if graded and self._grader is None:
            raise InputError(f"a language model grades {len(graded)} of these tasks, such as {graded[0]}: {_REMEDY}")

    def names(self) -> Sequence[str]:
        return self._names

    def task(self, name: str, seed: int) -> Task:
        listed = _Listed.model_validate_json(_PLACEHOLDER.sub(_address, self._tasks[name].model_dump_json()))
        first, *others = listed.start_url.split(" |AND| ")
        also = [f"These pages belong to the task too: {', '.join(others)}"] if others else []
        matcher = Matcher(listed.visual_difficulty is not None, self._grade(listed.intent))
        return Task(
            first,
            " ".join([listed.intent.strip(), *also]),
            Check(function=check_of(listed.eval, matcher)),
            name,
            _MOST_STEPS,
            listed.storage_state,
            allow_origins=tuple(sorted({origin(os.environ[site]) for site in SITES if os.environ.get(site)})),
            folder=self._home,
            on_own_server=True,
            give_up_answer="N/A",
        )

    def _grade(self, question: str) -> Grade:
        grader = self._grader

        def grade(answer: str, reference: str) -> bool:
            if grader is None:
                raise InputError(f"a language model grades this task's answer: {_REMEDY}")
            prompt = Prompt("grade").render(question=question, reference=reference, answer=answer)
            return grader.choose(prompt, ("Yes", "No"))[0] > 0.5

        return grade


def _holds_an_image(listed: _Listed) -> bool:
    return bool(listed.image) or not set(listed.eval.get("eval_types", ())) <= set(KINDS)


def _read(file: Path) -> list[_Listed]:
    try:
        data = json.loads(read_text(file, "task file"))
        return TypeAdapter(list[_Listed]).validate_python(data if isinstance(data, list) else [data])
    except json.JSONDecodeError as error:
        raise InputError(f"{file}, line {error.lineno}: not valid JSON: {error.msg}") from error
    except ValidationError as error:
        fault = error.errors()[0]
        raise InputError(f"{file}, at {'.'.join(map(str, fault['loc']))}: {fault['msg']}") from error


def _address(placeholder: re.Match[str]) -> str:
    if not (address := os.environ.get(placeholder[1])):
        raise InputError(f"a task needs the site {placeholder[0]}: set {placeholder[1]}, or choose with suite.sites")
    return json.dumps(address.rstrip("/"))[1:-1]
