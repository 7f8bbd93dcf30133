"""The terminal and the files, confined to one folder.

Commands and files are confined to the *work folder*: `--work DIR`, or else `work/` in the flow's folder. A command runs
in a bubblewrap sandbox, with the system's programs read-only, no network and none of your environment variables. Its
output and a file that is read are limited to 1 MiB. Its memory and disk use are not limited. Where bubblewrap does not
work, each command needs approval, and then runs unconfined.

A command is not passed to a shell. It is split into arguments before variables are filled in, so a value stays one
argument. For a pipe, call a shell and pass the value to it: `[sh, -c, 'grep -- "$1" notes.txt | wc -l', sh,
"${word}"]`. A variable cannot name the program, or stand in the script of a known interpreter such as `sh` or `python`.
A value that would be taken for an option, such as `-rf`, fails the step unless `--` comes before it.
"""

import contextlib
import os
import select
import shutil
import signal
import stat
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path

from parser_agent.flows.model import StepFailed
from parser_agent.support.files import decode

MOST_BYTES = 1 << 20
_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache")


def _sandbox() -> list[str]:
    """A read-only root would still give away the user's files and sockets, so only the system's programs are bound."""
    words = [
        shutil.which("bwrap") or "bwrap",
        "--unshare-all",
        "--die-with-parent",
        "--new-session",
        "--cap-drop",
        "ALL",
    ]
    for path in _SYSTEM:
        words += ["--symlink", os.readlink(path), path] if os.path.islink(path) else ["--ro-bind-try", path, path]
    return [*words, "--dev", "/dev", "--tmpfs", "/tmp"]


@cache
def can_confine() -> bool:
    try:
        return subprocess.run([*_sandbox(), "true"], capture_output=True, timeout=20, check=False).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()

    def read(self, name: str) -> str:
        with self._opened(name, os.O_RDONLY) as descriptor:
            data = os.read(descriptor, MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise StepFailed(f"{name} is larger than {MOST_BYTES:,} bytes")
        return decode(data, "replace")

    def write(self, name: str, text: str, append: bool) -> None:
        with (
            self._opened(name, os.O_WRONLY | os.O_CREAT | (os.O_APPEND if append else 0)) as descriptor,
            open(descriptor, "wb", closefd=False) as file,
        ):
            if not append:
                file.truncate()
            file.write(text.encode("utf-8", "replace"))

    @contextlib.contextmanager
    def _opened(self, name: str, flags: int) -> Iterator[int]:
        """Part by part and following no link, since a command of another task may swap one in at any moment."""
        if os.open not in os.supports_dir_fd:
            raise StepFailed("a flow's files need Linux or macOS, to be kept inside their folder: on Windows, use WSL")
        try:
            path = (self.folder / name).resolve()
            if not path.is_relative_to(self.folder) or path == self.folder:
                raise StepFailed(f"{name} is not a file inside the work folder")
            with contextlib.ExitStack() as opened:
                at = os.open(self.folder, os.O_RDONLY)
                opened.callback(os.close, at)
                *folders, last = path.relative_to(self.folder).parts
                for part in folders:
                    if flags & os.O_CREAT:
                        with contextlib.suppress(FileExistsError):
                            os.mkdir(part, dir_fd=at)
                    opened.callback(os.close, at := os.open(part, os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=at))
                opened.callback(os.close, at := os.open(last, flags | os.O_NOFOLLOW | os.O_NONBLOCK, 0o666, dir_fd=at))
                if not stat.S_ISREG((found := os.fstat(at)).st_mode) or found.st_nlink > 1:
                    raise StepFailed(f"{name} is not a plain file of the work folder's own")
                yield at
        except (OSError, ValueError, RuntimeError) as error:
            raise StepFailed(f"cannot use the file {name}: {getattr(error, 'strerror', error)}") from error

    def run(self, command: Sequence[str], seconds: float, tick: Callable[[], None]) -> str:
        """What it printed. `tick` may raise to stop it."""
        home = str(self.folder)
        confined = [*_sandbox(), "--bind", home, home, "--chdir", home, "--"] if can_confine() else []
        variables = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": home, "LANG": "C.UTF-8"}
        try:
            process = subprocess.Popen(
                [*confined, *command],
                cwd=home,
                env=variables,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
            )
        except (OSError, ValueError) as error:
            raise StepFailed(f"cannot run {command[0]}: {error}") from error
        with process:
            try:
                printed, complained = _drain(process, seconds, tick)
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
        if process.returncode:
            raise StepFailed(
                f"{command[0]} exited with {process.returncode}: {(complained or printed).strip()}".rstrip(": ")
            )
        return printed.rstrip("\n")


def _drain(process: "subprocess.Popen[bytes]", seconds: float, tick: Callable[[], None]) -> list[str]:
    give_up = time.monotonic() + seconds
    taken = {pipe.fileno(): b"" for pipe in (process.stdout, process.stderr) if pipe}
    waiting = list(taken)
    while waiting or process.poll() is None:
        tick()
        if time.monotonic() > give_up:
            raise StepFailed(f"the command did not end within {seconds:g} s")
        for pipe in select.select(waiting, [], [], 0.05)[0]:
            taken[pipe] += (data := os.read(pipe, 65536))
            if not data:
                waiting.remove(pipe)
        if sum(map(len, taken.values())) > MOST_BYTES:
            raise StepFailed(f"the command printed more than {MOST_BYTES:,} bytes")
    return [data.decode("utf-8", "replace") for data in taken.values()]
