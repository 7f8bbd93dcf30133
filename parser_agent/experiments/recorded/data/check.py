"""Exits with 0 if the database differs from the seeded one in just the ways that the arguments say.

Each change is a line: `+table column=value|...` for a new row, `-table ...` for a deleted one, and
`table#key column=value` for a changed cell. Each argument is a regular expression that exactly one line must begin
with. A change that none of them, and nothing in `routine.txt`, accounts for is collateral, and fails the check.
"""

import os
import re
import sqlite3
import sys
from collections.abc import Iterator


def changes(database: str, seeded: str) -> Iterator[str]:
    both = sqlite3.connect(database)
    both.execute("attach ? as seeded", (seeded,))
    for (table,) in both.execute("select name from sqlite_master where type = 'table' and name not like 'sqlite%'"):
        columns = both.execute(f'pragma table_info("{table}")').fetchall()
        names, keys = [column[1] for column in columns], [column[0] for column in columns if column[5]]
        new, old = (
            {
                ",".join(str(row[at]) for at in keys or range(len(row))): row
                for row in both.execute(f'select * from {one}."{table}" except select * from {other}."{table}"')
            }
            for one, other in (("main", "seeded"), ("seeded", "main"))
        )
        for key, row in (old | new).items():
            cells = [f"{name}={value}" for name, value in zip(names, row, strict=True)]
            if key in old and key in new:
                yield from (f"{table}#{key} {cell}" for cell, a, b in zip(cells, row, old[key], strict=True) if a != b)
            else:
                yield f"{'+' if key in new else '-'}{table} {'|'.join(cells)}|"


def holds(lines: list[str], wanted: list[str], routine: list[str]) -> bool:
    """A pattern that begins with `?` allows a change without asking for it."""
    allowed = [*routine, *(pattern.removeprefix("?") for pattern in wanted)]
    return all(
        sum(bool(re.match(pattern, line, re.DOTALL)) for line in lines) == 1 for pattern in wanted if pattern[0] != "?"
    ) and all(any(re.match(pattern, line, re.DOTALL) for pattern in allowed) for line in lines)


if __name__ == "__main__":
    with open("routine.txt", encoding="utf-8") as file:
        usual = [line.strip() for line in file if line.strip() and line[0] != "#"]
    found = list(changes(os.path.realpath("app.db"), "seeded.db"))
    print(*found, sep="\n")
    sys.exit(not holds(found, sys.argv[1:], usual))
