"""TraceRecorder: writes an episode as it goes, one JSON event a line. docs/traces.md gives the format."""

import hashlib
import json
import platform
import time
from collections.abc import Callable, Mapping
from importlib import metadata
from pathlib import Path
from typing import Any, TextIO

from parser_agent.core.errors import InputError
from parser_agent.core.observation import Observation

TRACE_FORMAT = 1
Listener = Callable[[str, Mapping[str, Any]], None]
_PACKAGES = ("parser-agent", "playwright", "numpy", "torch", "sentence-transformers", "hydra-core", "lxml")


class TraceRecorder:
    """With no `path` it writes nothing. `listener` hears every event, and `config` goes into the first."""

    def __init__(
        self, path: str | Path | None = None, config: Mapping[str, Any] | None = None, listener: Listener | None = None
    ) -> None:
        self.path = Path(path) if path else None
        self._config, self._listener = config, listener
        self._file: TextIO | None = None
        self._pages: dict[str, int] = {}
        self._began = 0.0

    @property
    def is_on(self) -> bool:
        return self.path is not None or self._listener is not None

    def begin(self, **fields: Any) -> Path | None:
        """Starts an episode, and returns its file. A file that exists is never overwritten: the name gets a number."""
        self.close()
        self._pages, self._began = {}, time.monotonic()
        path = self._open(self.path) if self.path else None
        versions = {"python": platform.python_version(), **{name: _version(name) for name in _PACKAGES}} if path else {}
        self.event("start", format=TRACE_FORMAT, config=self._config, versions=versions, **fields)
        return path

    def _open(self, wanted: Path) -> Path:
        path, copy = wanted, 1
        while path.is_file() and path.stat().st_size:
            copy += 1
            path = wanted.with_stem(f"{wanted.stem}-{copy}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = path.open("w", encoding="utf-8", errors="backslashreplace", newline="\n")
        except OSError as error:
            raise InputError(f"cannot write the trace {path}: {error.strerror}") from error
        return path

    def event(self, kind: str, /, **fields: Any) -> None:
        if self._file:
            self._write(_dump({"event": kind, "t": round(time.monotonic() - self._began, 4), **fields}))
        if self._listener:
            self._listener(kind, fields)

    def page(self, observation: Observation) -> int:
        """The number of an observation, which is written the first time it is seen."""
        if self._file is None:
            return 0
        content = {name: getattr(observation, name) for name in observation.__dataclass_fields__}
        content["elements"] = [element.to_json() for element in observation.elements]
        content["requests"] = [request._asdict() for request in observation.requests]
        text = _dump(content)
        key = hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()
        if key not in self._pages:
            self._pages[key] = len(self._pages)
            self._write(f'{{"event":"observation","id":{self._pages[key]},{text[1:]}')
        return self._pages[key]

    def _write(self, line: str) -> None:
        assert self._file is not None
        self._file.write(line + "\n")
        self._file.flush()

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None


def _dump(data: Mapping[str, Any]) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=str)
    # Some readers of lines also split at these.
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\x85", "\\u0085")


def _version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None
