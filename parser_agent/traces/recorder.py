"""TraceRecorder: writes an episode as it goes. This is format 1.

One JSON object a line, in UTF-8, with its kind in `event`. All but observations have `t`, the seconds since the start.
Readers skip kinds that they do not know, and refuse a newer `format`. Events refer to nodes and observations by number.

- `start`: `format`, `task`, `seed`, `access`, `budget`, `parts` (the planner, prior and so on, with their settings;
  under `commit`, the survey and commit rule round a planner), `trained_on`, `memory`, `config`, `versions`,
  `planner_settings` (as a replay builds them), `search` (the version of the searches), `contents` (digests of the files
  and your own code behind the parts, and how a model is asked), `written_in` (the trace's first folder); `flow` if it
  is a flow's trace.
- `observation`: `id`, and the fields of `Observation`. Each is stored once.
- `root`: A search begins: `node`, `observation`, `fingerprint`, `value`, `forks`, `predicted` (the live page went as a
  fork foresaw, so the earlier search below it is kept).
- `candidates`: `node`, and rows of kind, target, value, drop target and prior. Targets are positions in the node's
  elements. A node has another of these each time that its prior is asked again.
- `ways`: `node`, and rows of a list of actions and its prior: its macro-actions. They come again after a survey.
- `kept_map`: An earlier run's map is used. Unless it `is_fresh`, a survey may still follow.
- `transition`: An action was tried: `parent`, `action`, `node`, `observation`, `fingerprint`, `value`, `parts`,
  `terminal` (the search cannot go on from here), `won` (the oracle's check held, or the reward model proved the path),
  `unconfirmed` (the path went past a held write), `fork_steps` so far. With `scored` false, only the survey has seen
  it, and its value is 0.
- `score`: Such a node is scored after all: `node`, `value`, `parts`, `won`.
- `focus`: A search for one clause of the goal begins at `node`, which is worth `value` there: `focus` (its number),
  `goal`. Its `score`, `candidates` and `ways` events have that `focus` too, and its simulations have no `choices`.
- `verdict`: With the oracle or `verdicts=true`: whether the task's check `passed` in the fork at `node`. Without the
  oracle, one that runs a command or a function is asked only after a write. A failure after a held write is left out.
- `lost`: An action's outcome is unknown, because a fork failed or diverged: `parent`, `action`, `reason`.
- `divergence`: `node`, and the first `difference` between the page expected there and the fork's.
- `simulation`: `choices` (from the root down, the position of each action among its node's candidates), `value`.
- `macro`: A macro-action was tried: from `start` to `node`, with its `chance`. Its path counts as the one to the node
  `counted_as`, which leaves out needless steps and is worth `value`.
- `site_map`: The map that the search goes by: `screens`, as rows of a title, the path there, and its controls' labels.
- `note`: The planner's own `text` and `data`.
- `search_over`: `reason`: a spent budget, or forks that fail.
- `decision`: `node`, `action`, `value`, `score_sum` (of its new scores), `fork_steps`, `seconds`, `plan` (all the
  actions that it means to take), `followed` (an earlier decision had settled it), `note` (why it gives up),
  `considered` (rows of a path and its value: the best, then its rivals), `confidence` (the value needed), and `tree`.
  That has a row for each node: its parent's row, its position among the parent's candidates, visits, mean value, best
  value, and whether it is solved (needs no more visits).
- `screenshot`: `node` (null for the last page), `size`, `jpeg` in base 64, and `boxes`: rows of element, left, top,
  width, height.
- `step`: A live step: `number`, `action`, `observation`, `error`, and `locators`, by which an exported test finds its
  targets: `css`, `frames`, `has_role`, `by_role` (whether Playwright finds it by its role and name), `named_by` (where
  the name comes from), `through_label` (it is operated by its label), `row`.
- `model_call`: A call to a language model, by any part: `model`, `prompt`, `has_image`, `labels` (the allowed answers),
  `max_tokens`, `sample` (0 for the likeliest answer, else a seed), `seconds`; then `text`, `chances` (of each label),
  `logprob` (the mean over the reply's tokens), `tokens`, `written` (those of them that the model wrote), `is_cut` (the
  reply was cut short), `cost` (null with no prices set) and `cached`, or `error`.
- `recollection`: A similar episode from memory: its `entry`, its `goal`, and the `swaps` of old values for new.
- `recalled`: Only in the first release's traces. If `taken`, memory made the decision, and a replay does not search it.
- `flow_step`: A flow's step begins: its `text`, its `line` in the file, and its `key` in `state.json`. The live steps
  that follow belong to it. A flow's trace cannot be replayed.
- `end`: The `result`, and `seconds` by kind of work.

Only its owner can read a trace. It never holds cookies, request headers, credentials or storage, and secrets and other
private values are masked. It does hold the goal, what was typed, page addresses, whatever the pages showed, and the
masked fields of each write.
"""

import hashlib
import json
import platform
import time
from collections.abc import Callable, Mapping
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any, BinaryIO

import orjson

from parser_agent.core.errors import InputError
from parser_agent.core.observation import Observation, Screenshot
from parser_agent.support.files import as_owner_s_alone, writing
from parser_agent.support.private import Masker

TRACE_FORMAT = 1
Listener = Callable[[str, Mapping[str, Any]], None]
_PACKAGES = ("parser-agent", "playwright", "numpy", "torch", "sentence-transformers", "hydra-core", "lxml")


class TraceRecorder:
    """With no `path` it writes nothing. `listener` hears every event, and `config` goes into the first.

    `screenshots` is `none`, `live` for each live step, or `all` for every fork step too.
    The file is its owner's alone, and passwords, card numbers and tokens are masked in it.
    """

    keeps_plans = True
    """Whether a plan that waits for a yes is kept beside the trace."""

    def __init__(
        self,
        path: str | Path | None = None,
        config: Mapping[str, Any] | None = None,
        listener: Listener | None = None,
        screenshots: str = "live",
    ) -> None:
        if screenshots not in ("none", "live", "all"):
            raise InputError(f"screenshots must be none, live or all, not {screenshots!r}")
        self.path, self.screenshots = Path(path) if path else None, screenshots
        self._config, self._listener = config, listener
        self._file: BinaryIO | None = None
        self._pages: dict[bytes, int] = {}
        self._began = 0.0
        self.masker = Masker()
        self._goal = ""
        self._shows_private = False

    @property
    def is_on(self) -> bool:
        return self.path is not None or self._listener is not None

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._began

    def begin(self, **fields: Any) -> Path | None:
        """Starts an episode, and returns its file. A file that exists is never overwritten: the name gets a number."""
        self.close()
        self._pages, self._began = {}, time.monotonic()
        self.masker, self._goal, self._shows_private = Masker(), fields.get("task", {}).get("goal", ""), False
        path = self._open(self.path) if self.path else None
        versions = {"python": platform.python_version(), **{name: _version(name) for name in _PACKAGES}} if path else {}
        place = {"written_in": str(path.resolve().parent)} if path else {}
        self.event("start", format=TRACE_FORMAT, config=self._config, versions=versions, **fields, **place)
        return path

    def _open(self, wanted: Path) -> Path:
        path, copy = wanted, 1
        while path.is_file() and path.stat().st_size:
            copy += 1
            path = wanted.with_stem(f"{wanted.stem}-{copy}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = open(path, "wb", opener=as_owner_s_alone)  # noqa: SIM115
        except OSError as error:
            raise InputError(f"cannot write the trace {path}: {error.strerror}") from error
        return path

    def event(self, kind: str, /, **fields: Any) -> None:
        if self._file:
            # Candidates and transitions reach the file with the end of their simulation.
            line = _dump({"event": kind, "t": round(self.elapsed, 4), **fields})
            line = line if kind == "screenshot" else self._masked(line)
            self._write(line, flushes=kind not in ("candidates", "transition"))
        if self._listener:
            self._listener(kind, fields)

    def page(self, observation: Observation) -> int:
        """The number of an observation, which is written the first time it is seen."""
        self._goal = self._goal or observation.goal
        self.masker.learn(observation.private_values(), self._goal)
        if self._file is None:
            return 0
        text = _dump(observation.to_json())
        key = hashlib.blake2b(text, digest_size=16).digest()
        if key not in self._pages:
            self._pages[key] = len(self._pages)
            if (hidden := self._masked(text)) != text:
                shown = "\n".join((observation.text, *(element.value for element in observation.elements)))
                text, self._shows_private = hidden, self._shows_private or self.masker.mask(shown) != shown
            self._write(b'{"event":"observation","id":%d,%b' % (self._pages[key], text[1:]))
        return self._pages[key]

    def screenshot(self, node: int | None, picture: Screenshot | None) -> None:
        """`node` is None for the last page of an episode."""
        if picture and not self._shows_private:
            boxes = [[index, *box] for index, box in picture.boxes.items()]
            self.event("screenshot", node=node, size=picture.size, boxes=boxes, jpeg=picture.jpeg)

    def _masked(self, line: bytes) -> bytes:
        return _dump(self.masker.mask(json.loads(line))) if self.masker.may_change(line.decode()) else line

    def _write(self, line: bytes, flushes: bool = False) -> None:
        assert self._file is not None
        with writing(Path(self._file.name)):
            self._file.write(line + b"\n")
            if flushes:
                self._file.flush()

    def close(self) -> None:
        file, self._file = self._file, None
        if file:
            with writing(Path(file.name)):
                file.close()


def _dump(data: Mapping[str, Any]) -> bytes:
    try:
        text = orjson.dumps(data, default=_plain)
    except TypeError:
        # Half a surrogate pair, which a page's script can make, or a key or number that orjson does not take.
        return json.dumps(data, separators=(",", ":"), default=_plain).encode()
    # Some readers of lines also split at these.
    for mark in () if text.isascii() else "\u2028\u2029\x85":
        text = text.replace(mark.encode(), b"\\u%04x" % ord(mark))
    return text


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return list(value)
    return value.tolist() if hasattr(value, "tolist") else str(value)


@cache
def _version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None
