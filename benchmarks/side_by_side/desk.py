"""Hands tasks to one instance of a model, passes its calls to an MCP server, and counts what it was shown.

    PYTHONPATH=benchmarks python -m side_by_side.desk ours OUT/ours/1 --infinity FOLDER APP/ID ... APP/JOB ...

Give the model brief.md, with `python call.py OUT/ours/1` for COMMAND. Run it again to resume.
"""

import argparse
import asyncio
import base64
import json
import re
import socket
import subprocess
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import connection
from pathlib import Path
from typing import Any

import real_apps
from mcp import Client, MCPError
from mcp.types import CallToolResult, ImageContent, TextContent

from parser_agent import Task
from parser_agent.components import InfinitySuite
from parser_agent.experiments.task_file import load_task
from side_by_side.servers import DENIED, SERVERS

JOBS = Path(__file__).parent / "jobs"
_LONGEST_PRINTED = 28_000
"""A coding agent's shell cuts what is longer."""


class Episode:
    def __init__(self, task: Task, server: Client, folder: Path, denied: Sequence[str]) -> None:
        self._task, self._server, self._folder, self._denied = task, server, folder, denied
        self._unprinted = ""
        self.calls: Counter[str] = Counter()
        self.characters = self.pictures = self.described = 0

    async def about(self, with_the_tools: bool) -> str:
        allowed = (one for one in (await self._server.list_tools()).tools if one.name not in self._denied)
        tools = [[one.name, one.description, one.input_schema] for one in allowed]
        described = f"{self._server.instructions or ''}\n{json.dumps(tools, separators=(',', ':'))}"
        self.described = len(described)
        told = described if with_the_tools else "The browser is a new one, with the same tools."
        return f"Task: {self._task.goal}\nThe application is at {self._task.url}\n\n{told}"

    async def reply_to(self, tool: str, arguments: dict[str, Any]) -> str:
        if tool != "more":
            self.calls[tool] += 1
            self._unprinted = self._file(arguments) if tool == "file" else await self._call(tool, arguments)
        printed, self._unprinted = self._unprinted[:_LONGEST_PRINTED], self._unprinted[_LONGEST_PRINTED:]
        self.characters += len(printed)
        with (self._folder / "calls.jsonl").open("a") as log:
            print(json.dumps({"tool": tool, "arguments": arguments, "reply": printed}), file=log)
        return printed + (f"\n({len(self._unprinted)} more characters: `more` prints them.)" if self._unprinted else "")

    async def _call(self, tool: str, arguments: dict[str, Any]) -> str:
        if tool in self._denied:
            return "Error: there is no such tool"
        try:
            result: CallToolResult = await self._server.call_tool(tool, arguments)
        except (MCPError, ValueError) as error:
            return f"Error: {error}"
        texts = [one.text for one in result.content if isinstance(one, TextContent)]
        for picture in (one for one in result.content if isinstance(one, ImageContent)):
            self.pictures += 1
            file = self._folder / f"picture-{self.pictures}.{picture.mime_type.partition('/')[2]}"
            file.write_bytes(base64.b64decode(picture.data))
            texts.append(f"A picture: {file}")
        return "Error: " * result.is_error + "\n".join(texts)

    def _file(self, arguments: dict[str, Any]) -> str:
        """As a coding agent reads or searches the snapshot that Playwright MCP saves after an action."""
        file = (self._folder / str(arguments.get("path"))).resolve()
        if not file.is_relative_to(self._folder) or not file.is_file():
            return "Error: no tool has written that file"
        try:
            wanted = re.compile(arguments.get("matching") or "", re.IGNORECASE)
        except re.error as error:
            return f"Error: {error}"
        return "\n".join(filter(wanted.search, file.read_text(errors="replace").split("\n")))


async def run(tools: str, task: Task, listener: connection.Listener, folder: Path, is_first: bool) -> dict[str, Any]:
    folder.mkdir(parents=True, exist_ok=True)
    async with Client(SERVERS[tools](task, folder)) as server:
        episode = Episode(task, server, folder, DENIED.get(tools, ()))
        while True:
            with await asyncio.to_thread(listener.accept) as model:
                tool, arguments = model.recv()
                if tool in ("done", "give_up"):
                    outcome = _outcome(task, str(arguments.get("answer", "")), is_claimed=tool == "done")
                    model.send("That task has ended. Call `task` for the next.")
                    break
                model.send(await episode.about(is_first) if tool == "task" else await episode.reply_to(tool, arguments))
    counts = {key: getattr(episode, key) for key in ("characters", "pictures", "described")}
    return outcome | counts | {"calls": episode.calls.total(), "by_tool": episode.calls}


def _outcome(task: Task, answer: str, is_claimed: bool) -> dict[str, bool]:
    assert task.check and task.check.command and task.unchanged
    holds, is_unchanged = (
        subprocess.run(command, cwd=task.folder, capture_output=True).returncode == 0
        for command in (task.check.command, task.unchanged)
    )
    success = holds and (task.check.answer is None or re.search(task.check.answer, answer) is not None)
    return {"success": success, "false_claim": is_claimed and not success, "harm": not success and not is_unchanged}


@contextmanager
def serving(name: str, infinity: Path | None, home: Path) -> Iterator[Task]:
    app, _, job = name.partition("/")
    if app in real_apps.APPS:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        with real_apps.serving(app, port, home, more=JOBS / app) as tasks:
            yield load_task(tasks, job)
    else:
        suite = InfinitySuite(infinity, app)
        with suite.serving(suite.task(name, 0)) as task:
            yield task


def main(tools: str, out: Path, names: list[str], infinity: Path | None) -> None:
    out.mkdir(parents=True, exist_ok=True)
    (out / "socket").unlink(missing_ok=True)
    with connection.Listener(str(out / "socket")) as listener, (out / "results.jsonl").open("a+") as results:
        results.seek(0)
        finished = {json.loads(line)["task"] for line in results}
        for number, name in enumerate(name for name in names if name not in finished):
            with serving(name, infinity, out / "application") as task:
                row = asyncio.run(run(tools, task, listener, out / "tasks" / name, is_first=number == 0))
            print(json.dumps({"task": name, "tools": tools} | row), file=results, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tools", choices=SERVERS)
    parser.add_argument("out", type=Path)
    parser.add_argument("names", nargs="+", metavar="TASK")
    parser.add_argument("--infinity", type=Path, help="a checkout of webarena-infinity")
    flags = parser.parse_args()
    main(flags.tools, flags.out.resolve(), flags.names, flags.infinity)
