"""Records what the default agent decides on saved pages, or shows what it now decides otherwise.

A change that only moves or renames code must leave every figure here as it is. `--record` opens Chromium for the
pages that are not saved yet, and keeps the new decisions.
"""

import argparse
import contextlib
import hashlib
import json
import lzma
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from altered_site import serving
from visited import ActionPath, VisitedPages, Walker

from parser_agent import AgentRunner, Encoder, Observation, PlaywrightEnv, Task, TraceRecorder, load_tasks, read_trace
from parser_agent.core.errors import EnvError

ROOT = Path(__file__).parents[1]
DECISIONS = ROOT / "tests" / "pages" / "saved" / "decisions.json"
PAGES = DECISIONS.with_name("pages.json.xz")
_SAVED_ORIGIN = "http://127.0.0.1"


class SavedSite:
    """A site's pages by the path of actions to them. `fetch` is asked for a page that is not saved."""

    def __init__(self, pages: dict[str, Any], fetch: Callable[[ActionPath], Any] | None = None) -> None:
        self._pages, self._fetch = pages, fetch
        self.used: dict[str, Any] = {}

    def page_after(self, path: ActionPath) -> Observation:
        key = json.dumps([action.to_json() for action in path])
        if key not in self._pages:
            if self._fetch is None:
                raise EnvError("this path is not saved")
            self._pages[key] = self._fetch(path)
        self.used[key] = self._pages[key]
        return Observation.from_json(self._pages[key])


def saved_pages() -> dict[str, dict[str, Any]]:
    return dict(json.loads(lzma.decompress(PAGES.read_bytes())))


def decide(page_after: Callable[[ActionPath], Observation], goal: str, encoder: Encoder) -> dict[str, Any]:
    """The live steps and the ending, and under `search` what tells one search from another."""
    env = VisitedPages(lambda path: (page_after(path), None))
    with tempfile.TemporaryDirectory() as folder:
        recorder = TraceRecorder(Path(folder, "trace.jsonl"), screenshots="none")
        runner = AgentRunner(env, encoder=encoder, recorder=recorder, approve=True, keep_surveys=False)
        result = runner.run(Task(f"{_SAVED_ORIGIN}/", goal))
        trace = read_trace(folder)
    tried = [event["action"] for event in trace.of("transition")]
    return {
        "steps": [str(action) for action in env.live.path],
        "stop_reason": result.stop_reason,
        "answer": result.answer,
        "search": {
            "value": round(trace.of("decision")[0]["value"], 3),
            "simulations": result.simulations,
            "fork_steps": result.fork_steps,
            "order": hashlib.sha256(json.dumps(tried).encode()).hexdigest()[:12],
        },
    }


@contextlib.contextmanager
def _served(site: str) -> Iterator[Task]:
    from tests.support import Site, serve_allotment

    if site == "allotment":
        with Site() as server:
            serve_allotment(server)
            yield Task(server.url, "Look.")
    elif site == "stock book":
        with serving() as book:
            yield Task(book.url, "Look.")
    else:
        (task,) = (one for one in load_tasks(ROOT / "tests" / "pages" / "hard" / "tasks.yaml") if one.name == site)
        yield replace(task, check=None)


@contextlib.contextmanager
def _fetching(browser: PlaywrightEnv, site: str) -> Iterator[Callable[[ActionPath], Any]]:
    with _served(site) as task:
        origin = "/".join(browser.reset(task).url.split("/")[:3])
        walker = Walker(browser.forks()[0])
        # Each server has another port.
        yield lambda path: json.loads(json.dumps(walker.page_after(path).to_json()).replace(origin, _SAVED_ORIGIN))
        browser.finish()


def record(cases: list[dict[str, Any]], encoder: Encoder) -> None:
    pages = saved_pages() if PAGES.exists() else {}
    used: dict[str, dict[str, Any]] = {}
    with PlaywrightEnv() as browser:
        for case in cases:
            with _fetching(browser, case["site"]) as fetch:
                site = SavedSite(pages.setdefault(case["site"], {}), fetch)
                case |= decide(site.page_after, case["goal"], encoder)
            used.setdefault(case["site"], {}).update(site.used)
    PAGES.write_bytes(lzma.compress(json.dumps(used).encode()))
    DECISIONS.write_text("[\n" + ",\n".join(json.dumps(case) for case in cases) + "\n]\n")


def compare(cases: list[dict[str, Any]], encoder: Encoder) -> int:
    pages, changed = saved_pages(), 0
    for case in cases:
        now = decide(SavedSite(pages[case["site"]]).page_after, case["goal"], encoder)
        differences = [f"  {key}: {case[key]} is now {value}" for key, value in now.items() if value != case[key]]
        if differences:
            changed += 1
            print(case["goal"], *differences, sep="\n")
    print(f"{len(cases) - changed} of {len(cases)} cases are the same")
    return changed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", action="store_true")
    sys.path.append(str(ROOT))
    saved = json.loads(DECISIONS.read_bytes())
    if parser.parse_args().record:
        record(saved, Encoder())
    elif compare(saved, Encoder()):
        sys.exit(1)
