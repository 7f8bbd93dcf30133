"""Reads files however an editor saved them or a kill cut them, and writes them whole."""

import contextlib
import hashlib
import io
import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs
from filelock import FileLock, Timeout

from parser_agent.support.errors import DiskError, InputError
from parser_agent.support.limits import in_mebibytes


def decode(data: bytes, errors: str = "strict") -> str:
    """UTF-8, 16 or 32, told apart as the JSON parser does, whose rule is YAML's too."""
    return data.decode(json.detect_encoding(data), errors)


def read_bytes(path: Path, what: str, most_bytes: int | None = None) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes and most_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot read the {what} {path}: {error.strerror}") from error
    if most_bytes and len(data) > most_bytes:
        raise InputError(f"the {what} {path} is over the limit of {in_mebibytes(most_bytes)}: split it")
    return data


def read_text(path: Path, what: str, most_bytes: int | None = None) -> str:
    data = read_bytes(path, what, most_bytes)
    try:
        return io.StringIO(decode(data), newline=None).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: the {what} is not {error.encoding.upper()} text; save it as UTF-8"
        ) from error


def digest_of(path: object) -> str | None:
    """Of a file, or of the JSON files in a folder. None for what names neither."""
    if not isinstance(path, str | Path) or not (name := os.path.expanduser(path)) or not os.path.exists(name):
        return None
    digest = hashlib.sha256()
    for file in sorted(Path(name).glob("*.json")) if os.path.isdir(name) else [Path(name)]:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def moved_along(folder: Path, was: Path, now: Path, names: Sequence[str]) -> Path:
    """Where `folder` is, now that a folder near it has gone from `was` to `now`. `names` are files that it held."""
    along = Path(os.path.normpath(now / os.path.relpath(folder, was)))
    there, here = (sum(os.path.exists(one / name) for name in names) for one in (along, folder))
    is_inside = folder.is_relative_to(was)
    return along if along.is_dir() and (there >= max(here, 1) or is_inside or not folder.is_dir()) else folder


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """The system's error for a full disk names no file."""
    try:
        yield
    except OSError as error:
        raise DiskError(error.errno, error.strerror or str(error), str(path)) from error


def as_owner_s_alone(path: str, flags: int) -> int:
    """An opener for `open`."""
    return os.open(path, flags, 0o600)


def write_whole(path: Path, content: str | bytes, private: bool = True) -> None:
    """A kill or a full disk leaves the old file or the new one, never a part. Only its owner can read a private one."""
    draft = path.with_name(f".{path.name}.new")
    with writing(path):
        try:
            draft.unlink(missing_ok=True)
            with open(draft, "wb", opener=as_owner_s_alone if private else None) as file:
                file.write(content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        except OSError:
            draft.unlink(missing_ok=True)
            raise


def require_free(folder: Path, names: Sequence[str]) -> None:
    """For a folder that is not yet one of ours."""
    if taken := next((name for name in names if os.path.lexists(folder / name)), None):
        raise InputError(f"{folder / taken} would be replaced, and is not from this command: use another --out")


def require_replaceable(path: Path, is_ours: Callable[[bytes], bool]) -> None:
    """`is_ours` tells by a file's content that this program wrote it, and that nobody has edited it."""
    if path.is_symlink() or (path.is_file() and path.stat().st_size and not is_ours(path.read_bytes())):
        raise InputError(f"{path} exists, and may hold your own work: delete it first, or use another --out")


def inside(folder: Path, path: Path) -> Path:
    """`path`, unless a link or `..` leads it out of `folder`. A folder of results may come from anyone."""
    if not path.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"{path} leads out of {folder}, so it is not opened")
    return path


def as_inert_cell(text: str) -> str:
    """For CSV: a spreadsheet would run text that begins like a formula."""
    is_formula = len(text) > 1 and text[0] in "=+-@\t\r" and not text[1:].replace(".", "", 1).isdecimal()
    return f"'{text}" if is_formula else text


def json_lines(data: bytes, needs: Sequence[str], fault: str) -> Iterator[dict[str, Any]]:
    """Records that have the keys in `needs`. A last line that a kill cut short is left out.

    `fault` is the error for any other line, with `LINE` standing for its number.
    """
    lines = data.split(b"\n")
    for number, line in enumerate(lines, 1):
        try:
            record = json.loads(line)
        except ValueError:
            record = None
        if isinstance(record, dict) and all(key in record for key in needs):
            yield record
        elif line.strip() and number < len(lines):
            raise InputError(str(number).join(fault.rsplit("LINE", 1)))


def locked(out: Path) -> contextlib.AbstractContextManager[object]:
    try:
        out.mkdir(parents=True, exist_ok=True)
        return FileLock(out / ".lock").acquire(timeout=0)
    except Timeout as error:
        raise InputError(f"another run is under way in {out}") from error
    except OSError as error:
        raise InputError(f"cannot use the folder {out}: {error.strerror}") from error


def state_folder() -> Path:
    """For kept logins and the shell's sessions. It may not exist yet."""
    return Path(os.environ.get("PARSER_AGENT_STATE") or platformdirs.user_state_path("parser-agent"))


def cache_folder() -> Path:
    """For what can be made again. It may not exist yet."""
    return Path(os.environ.get("PARSER_AGENT_CACHE") or platformdirs.user_cache_path("parser-agent"))
