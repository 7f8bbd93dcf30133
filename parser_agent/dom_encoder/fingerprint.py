"""A name for a page's state that two loads of that state share."""

import hashlib
from functools import lru_cache

from parser_agent.core.observation import Observation
from parser_agent.support.volatile import mask, mask_url

_COUNTED = ("checked", "selected", "pressed", "expanded", "disabled")
"""The other states depend on scrolling, the pointer or the focus."""


@lru_cache(maxsize=1024)
def _counted(states: frozenset[str]) -> str:
    return " ".join(state for state in _COUNTED if state in states)


def fingerprint(observation: Observation) -> str:
    """Covers the address, the text and the controls. Geometry, ids and volatile text are left out; values never are."""
    elements = [element for element in observation.elements if element.role != "document"]
    shown = mask("\n".join([observation.title, observation.text, *(element.name for element in elements)]))
    held = "\n".join([f"{element.role}\t{element.value}\t{_counted(element.states)}" for element in elements])
    content = f"{mask_url(observation.url)}\n{observation.terminated}\n{shown}\n{held}"
    return hashlib.sha256(content.encode("utf-8", "replace")).hexdigest()[:16]
