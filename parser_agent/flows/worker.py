"""Runs a flow's tasks, each in a thread with its own browser, as soon as those that it needs are done."""

import json
import os
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from babel import Locale

from parser_agent.agents.runner import AgentRunner
from parser_agent.core.environment import Environment
from parser_agent.core.errors import ParserAgentError, first_line
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.envs.browser.env import PlaywrightEnv
from parser_agent.envs.desktop.env import DesktopEnv
from parser_agent.envs.secrets import Secrets
from parser_agent.experiments.worker import MakeRunner
from parser_agent.flows.interpreter import Interpreter
from parser_agent.flows.journal import Journal
from parser_agent.flows.model import FlowTask, StepFailed
from parser_agent.flows.model_helper import ModelHelper
from parser_agent.flows.parse import parse_flow
from parser_agent.flows.places import Places
from parser_agent.flows.quantities import locale_of
from parser_agent.flows.result import Place, mismatch, typed
from parser_agent.flows.steps import StepRunner
from parser_agent.flows.store import Store, forget_passwords
from parser_agent.flows.surface import Surface
from parser_agent.flows.task_state import Cancelled, Clock, DryRunOver, TaskState
from parser_agent.flows.workspace import Workspace
from parser_agent.models.language import LanguageModel
from parser_agent.support.errors import DiskError
from parser_agent.support.files import read_text, write_whole

_MOST_AT_ONCE = 8
_NOT_DONE = ("failed", "skipped", "cancelled", "dry_run")


@dataclass(frozen=True)
class Equipment:
    """What a flow works with. `make_runner` passes on the keywords of AgentRunner that it is given."""

    make_runner: MakeRunner | None = None
    make_browser: Callable[[], Environment] = PlaywrightEnv
    llm: LanguageModel | None = None
    encoder: Encoder = field(default_factory=Encoder)
    screenshots: str = "live"
    templates: str | None = None


class Worker:
    def __init__(self, store: Store, equipment: Equipment) -> None:
        self._store, self._equipment, self._record = store, equipment, store.read()
        self._flow = parse_flow(read_text(store.source, "flow"), str(store.source), is_stored=True)
        self._secrets = Secrets(self._record["secrets"])
        self._helper = ModelHelper(equipment.llm, equipment.templates) if equipment.llm else None
        self._clock = Clock(self._record["spent"]["seconds"])

    def run(self) -> None:
        """The caller holds the worker's lock."""
        with self._store.changing() as record:
            record["pid"] = os.getpid()
        running: set[str] = set()
        full: list[DiskError] = []
        """It leaves the flow as a crash would, to be continued once there is room."""
        finished: SimpleQueue[str] = SimpleQueue()

        def work(task: FlowTask) -> None:
            try:
                self._run_task(task)
            except DiskError as error:
                full.append(error)
            except Exception as error:
                self._state(task).set(status="failed", error=self.explain(error), question=None)
            finally:
                finished.put(task.name)

        while (ready := self._ready(running)) or running:
            for task in ready[: _MOST_AT_ONCE - len(running)]:
                running.add(task.name)
                # A pool's threads would keep a program from ending while its flow is paused.
                threading.Thread(target=work, args=(task,), name="parser-agent-flow", daemon=True).start()
            running.remove(finished.get())
            if full:
                raise full[0]
        self._conclude()

    def explain(self, error: Exception) -> str:
        words = str(error) if isinstance(error, ParserAgentError) else f"{type(error).__name__}: {first_line(error)}"
        return self._secrets.hide(words)[:2000]

    def _ready(self, running: set[str]) -> list[FlowTask]:
        """Those that can start. A task whose need has failed is marked as skipped."""
        with self._store.changing() as record:
            states = record["tasks"]
            for _ in self._flow.tasks:
                for task in (task for task in self._flow.tasks if states[task.name]["status"] == "waiting"):
                    if lost := [n for n in task.needs if states[n]["status"] in _NOT_DONE]:
                        states[task.name].update(status="skipped", error=f"it needs {lost[0]}, which was not done")
        return [
            task
            for task in self._flow.tasks
            if task.name not in running
            and states[task.name]["status"] in ("waiting", "running")
            and all(states[name]["status"] == "done" for name in task.needs)
        ]

    def _state(self, task: FlowTask) -> TaskState:
        given, own = self._record["budget"], self._flow.budget
        budget = {what: min(limit, given.get(what, limit)) for what, limit in (given | own).items()}
        return TaskState(self._store, task.name, budget, self._clock)

    def _run_task(self, task: FlowTask) -> None:
        state, tools = self._state(task), self._equipment
        folder = self._store.folder if self._flow.is_single else self._store.folder / "tasks" / task.name
        journal = Journal(folder / "trace.jsonl", tools.screenshots, state.tick)
        surface = Surface(state, {"browser": tools.make_browser, "desktop": DesktopEnv})
        places = Places(state, surface, self._flow, folder, read_only="web" not in self._flow.surfaces(task))
        workspace = Workspace(Path(self._record["work"]))
        steps = StepRunner(
            state,
            surface,
            places,
            journal,
            workspace,
            self._secrets,
            tools.encoder,
            tools.make_runner or AgentRunner,
            self._flow.locale,
        )
        state.set(status="running")
        journal.open(
            task.name, f"The flow {self._record['name']}" + ("" if self._flow.is_single else f", task {task.name}")
        )
        state.record, state.masker = journal.event, journal.masker
        status, error = "done", None
        try:
            with self._clock.working(), surface:
                Interpreter(self._flow, task, steps, self._helper).run()
        except Cancelled:
            status, error = "cancelled", "it was cancelled"
        except DryRunOver as ending:
            status, error = "dry_run", state.masker.mask(str(ending))
        except DiskError:
            raise
        except Exception as failure:
            status, error = "failed", state.masker.mask(self.explain(failure))
        journal.finish(error)
        places.login.unlink(missing_ok=True)
        state.set(status=status, error=error, question=None, answer=None)

    def _conclude(self) -> None:
        tasks, schema = self._store.read()["tasks"], self._record["schema"]
        gathered = {name: task["variables"] for name, task in tasks.items()}
        result: Any = gathered["main"] if self._flow.is_single else gathered
        failed = {name: task["error"] for name, task in tasks.items() if task["status"] == "failed"}
        errors = [error if self._flow.is_single else f"{name}: {error}" for name, error in failed.items()]
        cancelled = any(task["status"] == "cancelled" for task in tasks.values())

        if self._record.get("dry_run") and not errors:
            endings = [task["error"] for task in tasks.values() if task["status"] == "dry_run"]
            self._end("dry_run", "\n".join(endings) or "every step was taken, and none wrote", result)
            return

        def locale_at(place: Place) -> Locale | None:
            task, name, *_ = ("main", *place) if self._flow.is_single else place
            return locale_of(self._flow.locale or tasks[task].get("languages", {}).get(name))

        try:
            result = typed(result, schema, locale_at)
        except StepFailed as error:
            errors.append(f"the result does not fit the schema: {error}")
        if not errors and not cancelled and schema is not None and (problem := mismatch(result, schema)):
            errors = [f"the result does not fit the schema: {problem}"]
            try:
                if self._helper:
                    result, errors = self._helper.shape(self._state(self._flow.tasks[-1]), result, schema), []
            except ParserAgentError as error:
                errors.append(str(error))
        if not errors and not cancelled:
            write_whole(self._store.folder / "result.json", json.dumps(result, indent=1) + "\n")
        if cancelled:
            status = "cancelled"
        elif errors:
            status = "failed"
        else:
            status = "done"
        self._end(status, "; ".join(errors) or None, result)

    def _end(self, status: str, message: str | None, result: Any) -> None:
        with self._store.changing() as record:
            record.update(status=status, error=message, result=result)
            forget_passwords(record)
