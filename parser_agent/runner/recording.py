"""Recording: a folder that keeps what each path of actions showed, and what the models made of it."""

import inspect
import re
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from parser_agent.core.action import Action, Target
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.observation import Element
from parser_agent.core.scoring import Outputs, Score
from parser_agent.core.search import Candidate
from parser_agent.core.site_map import SiteMap
from parser_agent.core.state import State
from parser_agent.dom_encoder.difference import SamePathDifference
from parser_agent.dom_encoder.encoder import Encoder
from parser_agent.envs.recorded.env import RecordedEnv
from parser_agent.envs.recorded.store import FILE, Key, Store, key_of
from parser_agent.runner.description import contents, describe
from parser_agent.support.files import digest_of
from parser_agent.support.private import masked

T = TypeVar("T")
SAME_OUTPUTS = "same-outputs.txt"
"""In a recording's folder: digests of this package's code that are known to give the same outputs, the oldest first."""
_BEHIND_OUTPUTS = ("agents/effects", "action_space", "dom_encoder", "models", "core", "support")
_ADDRESS = re.compile(r" at 0x[0-9a-f]+")


class Recording:
    """Keeps what each path of actions showed, so that a later episode starts a browser only for a new path.

    Args:
        folder: It is made if need be. Any number of runs and workers may share it.
        offline: No browser is started and nothing is added. An unknown path is a miss. Only for a bench.
    """

    def __init__(self, folder: str | Path, offline: bool = False) -> None:
        self.folder, self.offline = Path(folder).expanduser().resolve(), offline

    def __reduce__(self) -> tuple[Any, ...]:
        return Recording, (self.folder, self.offline)

    @cached_property
    def store(self) -> Store:
        self.require_usable()
        return _store_at(self.folder, self.offline, (self.folder / FILE).stat().st_ino)

    def require_usable(self) -> None:
        Store(self.folder, read_only=self.offline).close()

    def around(self, env: Environment, acts_for_real: bool = True, is_reset: bool = False) -> RecordedEnv:
        """`env` for one episode. The arguments are RecordedEnv's."""
        if self.offline and acts_for_real:
            raise InputError("offline=true goes with `bench` and `train`: `run` takes its live steps on the real site")
        settings = [type(env).__name__, env.manner()]
        return RecordedEnv(env, self.store, SamePathDifference, settings, acts_for_real, is_reset)

    @cached_property
    def code(self) -> str:
        """The digest under which it keeps the outputs of this package's code."""
        file = self.folder / SAME_OUTPUTS
        alike = file.read_text(encoding="utf-8").split() if file.is_file() else []
        return alike[0] if own_code() in alike else own_code()

    def outputs_of(self, part: object, encoder: Encoder) -> Outputs:
        return _KeptOutputs(self, part, encoder)

    def recall(self, question: object, compute: Callable[[], Any]) -> Any:
        """A model's output, which is JSON-like. One that holds a private value is not kept."""
        if kept := self.store.fact(key := key_of("output", question)):
            return kept[0]
        output = compute()
        if not self.offline and masked(text := repr(output)) == text:
            self.store.add_fact(key, output)
        return output


@lru_cache(maxsize=1)
def _store_at(folder: Path, read_only: bool, inode: int) -> Store:
    """Shared, since each of a bench's episodes gets a new runner, and the same pages."""
    return Store(folder, read_only)


class _KeptOutputs(Outputs):
    """They are found by the part's settings, files and code, by the package's code behind it, and by the inputs."""

    def __init__(self, recording: Recording, part: object, encoder: Encoder) -> None:
        self._recording, self._part, self._encoder = recording, part, encoder
        self._last_map: tuple[SiteMap, Key] | None = None

    @cached_property
    def _author(self) -> Key:
        parts = {"part": self._part, "encoder": self._encoder}
        files = [getattr(inspect.getmodule(type(one)), "__file__", None) for one in parts.values()]
        sources = [digest_of(file) for file in files if file and Path(file) not in _own_files()]
        described = describe(self._part) | _undeclared_settings(self._part)
        return key_of(described, contents(parts), sources, self._encoder.model, self._recording.code)

    def of(self, state: State, compute: Callable[..., T], *inputs: object) -> T:
        question = self._author, compute.__name__, state.derive(_path_key), list(map(self._key_of, inputs))
        return cast(T, _from_json(self._recording.recall(question, lambda: _to_json(compute(state, *inputs)))))

    def _key_of(self, given: object) -> Key:
        if not isinstance(given, SiteMap):
            return key_of(_to_json(given))
        if self._last_map is None or self._last_map[0] is not given:
            self._last_map = given, key_of(_to_json(given.screens))
        return self._last_map[1]


def _undeclared_settings(part: object) -> dict[str, str]:
    """Any attribute of a user's part may decide its outputs. Of an object with no `repr`, only the class is known."""
    if type(part).__module__.startswith("parser_agent."):
        return {}
    attributes = getattr(part, "__dict__", {})
    return {f".{name}": _ADDRESS.sub("", repr(value)) for name, value in attributes.items()}


def _path_key(state: State) -> Key:
    before = state.previous.derive(_path_key) if state.previous else state.goal
    return key_of(before, _to_json(state.action), state.observation.to_json(), state.check_passed)


@cache
def own_code() -> str:
    """A digest of what reads and judges a page, with the shipped weights."""
    return key_of([digest_of(file) for file in _own_files()]).hex()


@cache
def _own_files() -> list[Path]:
    found = (file for folder in _BEHIND_OUTPUTS for file in (Path(__file__).parents[1] / folder).rglob("*"))
    return sorted(file for file in found if file.suffix in (".py", ".safetensors") and file.parent.name != "training")


def _to_json(value: Any) -> Any:
    """A mapping has one key, which says what it stands for."""
    if isinstance(value, Action):
        return {"action": [value.kind, value.target, value.value, value.to]}
    if isinstance(value, Candidate):
        return {"candidate": list(map(_to_json, value))}
    if isinstance(value, Score):
        return {"score": [value.value, dict(value.parts), list(value.unmet)]}
    if isinstance(value, Element):
        return {"element": value.to_json()}
    if isinstance(value, list | tuple):
        return list(map(_to_json, value))
    return value


def _from_json(data: Any) -> Any:
    if isinstance(data, list):
        return tuple(map(_from_json, data))
    if not isinstance(data, dict):
        return data
    if "action" in data:
        kind, target, value, to = data["action"]
        return Action(kind, target and Target(*target), value, to and Target(*to))
    if "candidate" in data:
        return Candidate(*map(_from_json, data["candidate"]))
    value, parts, unmet = data["score"]
    return Score(value, parts, tuple(unmet))
