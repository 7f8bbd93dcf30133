"""Puts the page scripts in js/ together."""

import json
from functools import cache
from importlib import resources

from parser_agent.core.observation import PASSWORD_MASK
from parser_agent.core.task import PageScripts
from parser_agent.envs.page import markup, snapshot

CHANNEL = "__parserAgent"
"""The isolated world, the binding, and the prefix of the events between the two worlds."""
_IN_THE_PAGE = ("clock", "watch", "stored", "sockets", "editor_text")
_READER = (
    "describe",
    "names",
    "appearance",
    "reach",
    "editors",
    "kept_rows",
    "walk",
    "glance",
    "messages",
    "locator",
    "markup",
    "reader",
)


@cache
def _source(*names: str) -> str:
    folder = resources.files(__package__) / "js"
    return "\n".join((folder / f"{name}.js").read_text(encoding="utf-8") for name in ("interests", *names))


def page_script(
    *, virtual_clock: bool, random_seed: int | None, guarded: bool, guards_sockets: bool, suite: PageScripts | None
) -> str:
    config = {"channel": CHANNEL, "virtualClock": virtual_clock, "randomSeed": random_seed, "guarded": guarded}
    config["guardsSockets"] = guards_sockets
    hooks = f"setup: () => ({suite.setup}), ended: () => ({suite.ended})" if suite else ""
    return f"(config => {{'use strict';\n{_source(*_IN_THE_PAGE)}}})({{...{json.dumps(config)}, {hooks}}});"


@cache
def reader_script() -> str:
    limits = {name: getattr(snapshot, name) for name in ("MAX_NODES", "MAX_DEPTH", "MAX_NAME", "TOO_LARGE", "TOO_DEEP")}
    config = {"channel": CHANNEL, "PASSWORD_MASK": PASSWORD_MASK, **limits, **markup.tables()}
    source = _source(*_READER)
    return f"globalThis.reader || (config => {{'use strict';\n{source}}})({json.dumps(config)});"
