"""The shipped recording, packed to a fraction of its size, and unpacked into the user's cache at its first use."""

import contextlib
import lzma
import sqlite3
from functools import cache
from pathlib import Path

import zstandard
from filelock import FileLock

from parser_agent.envs.recorded.store import FILE, key_of
from parser_agent.runner.recording import SAME_OUTPUTS, Recording, own_code
from parser_agent.support.files import cache_folder, digest_of, write_whole, writing

SHIPPED = Path(__file__).with_name("data")
ARCHIVE = f"{FILE}.xz"
_NO_COMPRESSION = -100_000


@cache
def unpacked() -> Path:
    folder = cache_folder() / "recorded" / key_of(digest_of(SHIPPED / ARCHIVE)).hex()
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "unpacking"):
            unpack(SHIPPED, folder)
    return folder


def unpack(packed: Path, folder: Path) -> None:
    """A recording that `folder` has already is kept."""
    write_whole(folder / SAME_OUTPUTS, (packed / SAME_OUTPUTS).read_bytes())
    if not (folder / FILE).exists():
        write_whole(folder / FILE, lzma.decompress((packed / ARCHIVE).read_bytes()))


def pack(folder: Path, packed: Path) -> None:
    """Its facts are expanded first. They are much alike, so they pack better together than each alone."""

    def expanded(fact: bytes) -> bytes:
        return zstandard.compress(zstandard.decompress(fact), _NO_COMPRESSION)

    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        with contextlib.closing(sqlite3.connect(f"{(folder / FILE).resolve().as_uri()}?mode=rw", uri=True)) as source:
            source.backup(copy)
        copy.create_function("expanded", 1, expanded)
        copy.execute("UPDATE facts SET data = expanded(data)")
        copy.execute("VACUUM")
        write_whole(packed / ARCHIVE, lzma.compress(copy.serialize()), private=False)
    alike = dict.fromkeys([Recording(folder).code, own_code()])
    write_whole(packed / SAME_OUTPUTS, "".join(f"{code}\n" for code in alike), private=False)
