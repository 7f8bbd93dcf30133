"""Which files of a folder make up a site.

A page on disk is opened through a web server on loopback. It serves the task file's folder, or the page's own if the
page lies elsewhere. It gives out no task file, login state, database, hidden file, listing, or file such as `.py` or
`.key`.

- A page may keep its server's ending, such as `.php` or `.aspx`, or have none. It is shown as HTML, and no server code
  runs. Such a file that the page links to is shown as HTML if it begins like HTML.
- An `.mhtml` or `.mht` file, in which a browser saves a whole page, opens with the styles, pictures and frames in it.
- A folder stands for its `index.html`.
"""

import mimetypes
import re
from pathlib import Path
from urllib.parse import quote, unquote

from parser_agent.core.task import Task
from parser_agent.envs import web_archive
from parser_agent.support.files import decode

_PRIVATE_ENDINGS = re.compile(
    r"\.(?:ya?ml|db|sqlite3?|sql|env|pem|key|py|sh|jsonl|toml)(?:-wal|-shm|-journal)?$", re.IGNORECASE
)
_MARKUP = re.compile(r"\s*<(?:!doctype|!--|html|head|body|title|meta|script|div|h1|p\b)", re.IGNORECASE)
_SHOWN_AS_THEY_ARE = re.compile(r"text/plain|image/|video/|audio/|application/(?:json|pdf|xml)|text/xml")
_PRIVATE_KEYS = (('"cookies"', '"origins"'), ('"tasks"', '"goal"'))


class SiteFolder:
    """The folder of a task's page. It gives out no task file, login state, database, hidden file or listing."""

    def __init__(self, task: Task, page: Path) -> None:
        # A page below a task file may use that folder's other files. A page elsewhere exposes only its own folder.
        folder = task.folder.resolve()
        self._root = folder if task.from_file and page.is_relative_to(folder) else page.parent
        self._page = page
        self.start_path = "/" + quote(page.relative_to(self._root).as_posix())
        named = (task.storage_state, task.fork_storage_state, *(task.rollback.databases if task.rollback else ()))
        if page.suffix.lower() in web_archive.ENDINGS:
            web_archive.parts_of(page.read_bytes(), self.start_path)
        self._private = {task.path(name) for name in named if name}

    def read(self, url_path: str) -> tuple[str, bytes] | None:
        """A file's type and content. A saved page keeps its server's ending, such as .php, or has none."""
        archive, _, part = url_path.rpartition("/")
        if archive.lower().endswith(web_archive.ENDINGS) and part.isdecimal() and (found := self._file(archive)):
            return next(iter(web_archive.parts_of(found[1], archive)[int(part) :]), None)
        if (found := self._file(url_path)) is None:
            return None
        path, data = found
        if path.suffix.lower() in web_archive.ENDINGS:
            return web_archive.parts_of(data, url_path)[0]
        kind = mimetypes.guess_type(path)[0] or "application/octet-stream"
        is_a_page = path == self._page or (_MARKUP.match(decode(data[:256], "replace")) and "script" not in kind)
        return "text/html" if is_a_page and not _SHOWN_AS_THEY_ARE.match(kind) and "xhtml" not in kind else kind, data

    def _file(self, url_path: str) -> tuple[Path, bytes] | None:
        try:
            path = (self._root / unquote(url_path).lstrip("/")).resolve()
            path = (path / "index.html").resolve() if path.is_dir() else path
            if not path.is_relative_to(self._root) or path in self._private or _PRIVATE_ENDINGS.search(path.name):
                return None
            if any(part.startswith(".") for part in path.relative_to(self._root).parts) or not path.is_file():
                return None
            data = path.read_bytes()
        except (OSError, ValueError):
            return None
        return None if _is_private(data) else (path, data)


def _is_private(data: bytes) -> bool:
    if data.startswith(b"SQLite format 3\0"):
        return True
    opening = decode(data[:256], "replace").lstrip()
    if not opening.startswith("{"):
        return opening.startswith("tasks:")
    text = decode(data, "replace")
    return any(all(key in text for key in keys) for keys in _PRIVATE_KEYS)
