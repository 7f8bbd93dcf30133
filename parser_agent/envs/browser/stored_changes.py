"""What a step changed in the browser's own storage, as writes."""

from collections.abc import Iterator
from typing import NamedTuple

from parser_agent.core.observation import Write
from parser_agent.envs.browser.episode import Episode
from parser_agent.envs.json_leaves import json_in
from parser_agent.envs.write_baseline import Baseline
from parser_agent.envs.write_body import changes_between
from parser_agent.support.volatile import mask

_MOST_FIRST_CHANGES = 5
"""A page's first save may hold all the data that its script began with. Then no change can be told."""


class Place(NamedTuple):
    area: str
    """`localStorage` or `IndexedDB`."""
    name: str
    """The item's key, or the object store."""
    key: str = ""
    """The record's, in an object store."""


class StoredChanges:
    def __init__(self) -> None:
        self._values: dict[Place, tuple[str | None, str | None]] = {}

    def note(self, place: Place, before: str | None, after: str | None) -> None:
        """None stands for no value."""
        first, _ = self._values.get(place, (before, None))
        self._values[place] = first, after

    def earlier_values(self) -> list[str]:
        return [before for before, _ in self._values.values() if before]

    def as_writes(self, episode: Episode) -> Iterator[Write]:
        """A new time or token alone is no change."""
        for (area, name), (before, after) in self._documents().items():
            found, cut = changes_between(Baseline(before, after), episode.secrets, episode.masker)
            changes = tuple(one for one in found or () if one.kind != "set" or _is_data(one.before, one.after))
            if len(changes) > _MOST_FIRST_CHANGES and not before[name]:
                yield Write(area, name, cut=True, status=200)
            elif changes:
                yield Write(area, name, cut=cut, status=200, changes=changes)

    def _documents(self) -> dict[tuple[str, str], tuple[dict[str, object], dict[str, object]]]:
        """Each item or store before and after. A store is a list of the records that the step touched."""
        found: dict[tuple[str, str], tuple[dict[str, object], dict[str, object]]] = {}
        for (area, name, key), texts in self._values.items():
            before, after = map(_value_of, texts)
            if area == "localStorage":
                empty = type(before or after)() if isinstance(before or after, dict | list) else None
                found[area, name] = {name: before or empty}, {name: after or empty}
                continue
            for side, record in zip(
                found.setdefault((area, name), ({name: []}, {name: []})), (before, after), strict=True
            ):
                if record is not None and isinstance(records := side[name], list):
                    records.append(
                        {"key": key, **record}
                        if isinstance(record, dict)
                        else {"key": key, "name": key, "value": record}
                    )
        return found


def _value_of(text: str | None) -> object:
    data = json_in(text or "")
    return text if data is None else data


def _is_data(before: str, after: str) -> bool:
    return mask(before) != mask(after) and (not after or mask(after).strip("~Z") != "")
