"""Variables, written ${name} or ${task.name.0.field}."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from parser_agent.core.action import as_plain_text
from parser_agent.flows.model import StepFailed

VARIABLE = re.compile(r"\$\{([A-Za-z_][\w.\- ]*)\}")


def fill(template: str, values: Mapping[str, Any], spell: Callable[[str, int], str] = lambda text, _: text) -> str:
    """In one pass, so a value is never read as a template. `spell` is given each value, and where it stands."""
    return VARIABLE.sub(lambda found: spell(as_text(look_up(found[1], values)), found.start()), template)


def named_by(template: str, values: Mapping[str, Any]) -> list[str]:
    """The values in a text that says which control or record is meant. A blank one would fit any."""
    found = {path: as_text(look_up(path, values)) for path in VARIABLE.findall(template)}
    if blank := next((path for path, text in found.items() if not text.strip()), None):
        raise StepFailed(f"${{{blank}}} is empty, so it names no control or record")
    return list(found.values())


def look_up(path: str, values: Mapping[str, Any]) -> Any:
    value: Any = values
    for part in path.split("."):
        if isinstance(value, list) and part.isdecimal() and int(part) < len(value):
            value = value[int(part)]
        elif isinstance(value, Mapping) and part in value:
            value = value[part]
        else:
            raise StepFailed(f"the variable {path} has no value")
    return value


def as_text(value: Any) -> str:
    """Records become a Markdown table."""
    if isinstance(value, Mapping):
        return "\n".join(f"{key}: {as_text(inner)}" for key, inner in value.items())
    if isinstance(value, list):
        columns = list(value[0]) if value else []
        rows = [columns, ["---"] * len(columns), *([record[column] for column in columns] for record in value)]
        return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |" for row in rows if row)
    return str(value)


def harmless(text: str, _: int = 0) -> str:
    """A page that shows {{NAME}} must not get that secret typed for it."""
    return as_plain_text(text)
