"""FlowRun: starts a flow, and steers one from any process."""

import os
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal, Self

from filelock import Timeout

from parser_agent.core.action import PLACEHOLDER
from parser_agent.core.errors import EnvError, InputError
from parser_agent.envs.browser.storage import Stored
from parser_agent.envs.secrets import Secrets
from parser_agent.flows.inputs import naming_inputs, private_inputs
from parser_agent.flows.model import Flow, walk
from parser_agent.flows.model_helper import ModelHelper
from parser_agent.flows.parse import parse_flow, read_flow
from parser_agent.flows.result import require_schema
from parser_agent.flows.store import FINAL, Record, Store, doubt_of, forget_passwords, new_task
from parser_agent.flows.worker import Equipment, Worker
from parser_agent.support.files import read_text

Status = Literal[
    "running", "needs_input", "needs_approval", "needs_human", "checkpoint", "done", "failed", "cancelled", "dry_run"
]
_POLL_SECONDS = 0.05
_CANCEL_SECONDS = 60
UNATTENDED = "its process has ended: continue to go on from the last finished step"


@dataclass(frozen=True)
class FlowStatus:
    status: Status
    message: str | None
    """Its question, or its error."""
    task: str | None
    """The task that asks."""
    result: Any
    tasks: Mapping[str, str]
    spent: Mapping[str, float]
    folder: str
    pid: int | None
    """Of its worker, while that lives."""
    warnings: Sequence[str] = ()

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


class FlowRun:
    """A flow in its folder, to start, watch, continue or cancel.

    It runs in a thread, so it lives as long as your program. It takes `encoder`, `llm`, `screenshots`, `templates`, and
    two functions: `make_runner` makes the AgentRunner for a `do`, and `make_browser` makes a task's environment. A
    status is one of:

    - `running`, `done`, `dry_run`: exit code 0.
    - `failed`, `cancelled`: exit code 1.
    - `needs_input`: exit code 4. `--input NAME=VALUE`
    - `needs_approval`: exit code 4. `--approve`
    - `needs_human`, at a captcha or a login that the flow has no steps for: exit code 4. Solve it or log in yourself,
      in the browser's window (`env.headless=false`) and continue, or give `--storage-state FILE`.
    - `needs_human`, when it is not known whether an action took effect: exit code 4. Look at the site. `--done` skips
      the step, and `--retry` takes it again.
    - `checkpoint`, at that step, before a repair, or when the flow's process has died: exit code 4. No flag is needed.
    """

    def __init__(self, folder: str | Path, **equipment: Any) -> None:
        self._store, self._equipment = Store(folder), Equipment(**equipment)
        self._seen: str | None = None
        """The question that this object last showed, which is the one that an approval is for."""

    def start(
        self,
        flow: str | Path | None = None,
        *,
        request: str | None = None,
        inputs: Mapping[str, str] | None = None,
        secrets: Sequence[str] = (),
        schema: Any = None,
        work: str | Path | None = None,
        budget: Mapping[str, float] | None = None,
        yes: bool = False,
        home: str | Path | None = None,
        dry_run: bool = False,
    ) -> Self:
        """Runs a flow file. From a plain `request`, the model writes one, which waits at a checkpoint to be read.

        `home` is where the flow's relative paths start, if not beside its file. A `dry_run` ends before any write.
        """
        if (flow is None) == (request is None):
            raise InputError("give either a flow file or a request")
        hidden, inputs, budget, tokens = Secrets(secrets), dict(inputs or {}), dict(budget or {}), 0
        hidden.require_absent(f"{request or ''} {inputs} {schema}", "the request, an input or the schema")
        if schema is not None:
            require_schema(schema)
        folder = Path(work).expanduser().resolve() if work else self._store.folder / "work"
        if self._store.folder.is_relative_to(folder):
            raise InputError("the work folder holds the flow's own state, which its commands could then change")
        if flow is not None:
            source = read_flow(Path(flow))
        elif llm := self._equipment.llm:
            helper, limit = ModelHelper(llm, self._equipment.templates), budget.get("tokens")
            source, tokens = helper.plan(request or "", list(hidden.values), limit and int(limit)), llm.tokens  # type: ignore[arg-type]
        else:
            raise InputError("a plain request needs a language model: give llm=local or llm=openai")
        hidden.require_absent(source, "the flow")
        parsed = parse_flow(source, str(flow))
        _require_given(parsed, inputs, hidden)
        if home:
            home_folder = Path(home).resolve()
        elif flow:
            home_folder = Path(flow).resolve().parent
        else:
            home_folder = Path.cwd()
        record = {
            "name": Path(flow).name if flow else request,
            "home": str(home_folder),
            "work": str(folder),
            "inputs": inputs,
            "secrets": list(secrets),
            "schema": schema,
            "budget": budget,
            "yes": yes,
            "dry_run": dry_run,
            "private": sorted(private_inputs(parsed)),
            "status": "running" if flow else "planned",
            "error": None,
            "result": None,
            "pid": None,
            "spent": {"steps": 0, "fork_steps": 0, "seconds": 0, "tokens": tokens},
            "tasks": {task.name: new_task() for task in parsed.tasks},
        }
        self._store.create(record, source)
        if flow:
            self._launch()
        return self

    def status(self) -> FlowStatus:
        self._store.read()
        alive = self._store.has_worker()
        record = self._store.read()
        status, message, asker = record["status"], record["error"], None
        if status == "planned":
            status, message = "checkpoint", f"read {self._store.source}, then continue:\n{self._source()}"
        elif status not in FINAL and (asked := _question(record, alive)):
            asker, question = asked
            status, message, self._seen = question["status"], question["message"], question["key"]
            message = message if alive else "; ".join(filter(None, (self._store.cause, message)))
        elif status not in FINAL and not alive:
            status, message = "checkpoint", "; ".join(filter(None, (self._store.cause, UNATTENDED)))
        tasks = {
            name: (task["question"] or task)["status"] if task["status"] == "running" else task["status"]
            for name, task in record["tasks"].items()
        }
        pid = record["pid"] if alive and status not in FINAL else None
        warnings = [warning for task in record["tasks"].values() for warning in task.get("warnings", ())]
        return FlowStatus(
            status, message, asker, record["result"], tasks, record["spent"], str(self._store.folder), pid, warnings
        )

    def wait(self, seconds: float | None = None) -> FlowStatus:
        """Until it ends or pauses, or the time is up."""
        give_up = time.monotonic() + (float("inf") if seconds is None else seconds)
        while (found := self.status()).status == "running" and time.monotonic() < give_up:
            time.sleep(_POLL_SECONDS)
        return found

    def resume(
        self,
        *,
        approve: bool = False,
        inputs: Mapping[str, str] | None = None,
        done: bool = False,
        retry: bool = False,
        storage_state: str | Path | None = None,
    ) -> Self:
        """Answers the question that `status` shows, and starts a worker if the last one is gone."""
        before, alive = self._store.read(), self._store.has_worker()
        if before["status"] in FINAL:
            raise InputError(f"the flow is {before['status']}, so there is nothing to continue")
        flow = parse_flow(self._source(), str(self._store.source), is_stored=before["status"] != "planned")
        _require_given(flow, inputs or {}, None if alive else Secrets(before["secrets"]))
        at_hand = [secret for secret in before["secrets"] if secret.partition("@")[0] in os.environ]
        Secrets(at_hand).require_absent(str(inputs), "an input")
        if storage_state:
            Stored.load(Path(storage_state))
        with self._store.changing() as record:
            record["asked_for"] = [*record.get("asked_for", ()), *((inputs or {}).keys() - record["inputs"].keys())]
            record["inputs"] |= inputs or {}
            if record["status"] == "planned":
                record.update(status="running", tasks={task.name: new_task() for task in flow.tasks})
            if asked := _question(record, alive):
                name, question = asked
                if approve and self._seen not in (None, question["key"]):
                    raise InputError(f"the question has changed, so nothing was approved: {question['message']}")
                _require_answer(question, record["inputs"], approve, done, retry)
                login = str(Path(storage_state).resolve()) if storage_state else None
                answer = {"key": question["key"], "done": done, "storage_state": login}
                record["tasks"][name].update(answer=answer, question=None)
            elif approve or done or retry:
                raise InputError("the flow is asking no such question")
        if not alive:
            self._launch()
        return self

    def cancel(self) -> FlowStatus:
        """An action that is under way is finished first."""
        if self._store.read()["status"] not in FINAL:
            self._store.ask_to_cancel()
            give_up = time.monotonic() + _CANCEL_SECONDS
            while self._store.has_worker():
                if time.monotonic() > give_up:
                    raise EnvError(f"the flow's process {self.status().pid} has not stopped yet: it is told to")
                time.sleep(_POLL_SECONDS)
            with self._store.changing() as record:
                for task in record["tasks"].values() if record["status"] not in FINAL else ():
                    task.update(status=task["status"] if task["status"] in (*FINAL, "skipped") else "cancelled")
                    record["status"] = "cancelled"
                forget_passwords(record)
        return self.status()

    def _source(self) -> str:
        return read_text(self._store.source, "flow")

    def _launch(self) -> None:
        if work := claim(self._store, self._equipment):
            threading.Thread(target=work, name="parser-agent-flow", daemon=True).start()


def claim(store: Store, equipment: Equipment) -> Callable[[], None] | None:
    """The flow's work, for the caller to run. None if another worker has it."""
    worker, lock = Worker(store, equipment), store.worker_lock()
    try:
        lock.acquire(timeout=1)
    except Timeout:
        return None

    def work() -> None:
        try:
            store.make_room_for_a_cause()
            worker.run()
        except Exception as error:
            store.note_cause(worker.explain(error))
            raise
        finally:
            lock.release()

    return work


def _question(record: Record, alive: bool) -> tuple[str, Record] | None:
    for name, task in record["tasks"].items():
        if task["status"] == "running" and not task["answer"]:
            doubt = None if alive else doubt_of(task)
            if question := doubt or task["question"]:
                return name, question
    return None


def _require_answer(question: Record, inputs: Mapping[str, str], approve: bool, done: bool, retry: bool) -> None:
    status, in_doubt = question["status"], question["key"] == "doubt"
    if approve != (status == "needs_approval"):
        problem = "it is not asking for approval" if approve else "continue with --approve, or cancel"
    elif done + retry != in_doubt:
        problem = "give one of --done and --retry" if in_doubt else "no action is in doubt"
    elif status == "needs_input" and question["key"].removeprefix("input ") not in inputs:
        problem = "that input is still missing"
    else:
        return
    raise InputError(f"{problem}: {question['message']}")


def _require_given(flow: Flow, inputs: Mapping[str, str], secrets: Secrets | None) -> None:
    if unknown := inputs.keys() - flow.inputs.keys():
        raise InputError(f"the flow has no input {min(unknown)}; it has {', '.join(flow.inputs) or 'none'}")
    if blank := [name for name in naming_inputs(flow) & inputs.keys() if not inputs[name].strip()]:
        raise InputError(f"the input {min(blank)} is empty, so it names no control or record")
    for step in (step for task in flow.tasks for step in walk(task.steps) if secrets is not None):
        if missing := set(PLACEHOLDER.findall(" ".join(step.texts()))) - set(secrets.values if secrets else ()):
            raise InputError(f"line {step.line} types a secret that is not given: add --secret {min(missing)}")
