"""The files that a task lets a page have."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from parser_agent.core.errors import InputError
from parser_agent.core.task import Task

_MOST_LISTED = 50


class Uploads:
    """A file goes by its name in the task. One in a listed folder goes by its path there, and may be made later."""

    def __init__(self, task: Task) -> None:
        paths = {name: task.path(name) for name in task.files}
        self._folders = [path for path in paths.values() if path.is_dir()]
        self._files = {name: path for name, path in paths.items() if path not in self._folders}

    def require_all(self) -> None:
        if missing := next((path for path in self._files.values() if not path.is_file()), None):
            raise InputError(f"the task lists the file {missing}, which does not exist")

    def find(self, name: str) -> Path | None:
        """No hidden file of a folder is given out, and none that a link or `..` leads to outside it."""
        if name in self._files:
            return self._files[name]
        for folder in self._folders:
            path = Path(os.path.realpath(folder / name.replace("\0", "")))
            if path.is_relative_to(folder) and os.path.isfile(path) and not _is_hidden(path.relative_to(folder)):
                return path
        return None

    def listed(self) -> dict[str, Path]:
        """Of the folders, only the first files that lie directly in them."""
        return self._files | dict(islice(self._in_the_folders(), _MOST_LISTED))

    def _in_the_folders(self) -> Iterator[tuple[str, Path]]:
        for folder in self._folders:
            for name in sorted(entry.name for entry in folder.glob("*")):
                if path := self.find(name):
                    yield name, path


def _is_hidden(path: Path) -> bool:
    return any(part.startswith(".") for part in path.parts)
