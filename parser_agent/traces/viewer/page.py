"""Packs a trace and the viewer's script into one file that needs no network."""

import base64
import hashlib
import json
from importlib import resources
from itertools import groupby
from typing import Any

from parser_agent.core.effect import Effect
from parser_agent.core.observation import Observation
from parser_agent.traces.explanation import why
from parser_agent.traces.reader import Trace
from parser_agent.traces.records import Node, Step
from parser_agent.traces.viewer.overview import overview_of
from parser_agent.traces.wording import access_in_words, ending_in_words, search_end_in_words

_OPENING = '<!doctype html><html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="'
_MOST_OF_A_KIND = 14
_MARKS = ("fingerprint", "won", "lost", "divergence")
_OF_A_CALL = ("model", "prompt", "text", "error", "chances", "tokens", "cost", "cached", "is_cut", "has_image")


def viewer_html(trace: Trace) -> str:
    def source(name: str) -> str:
        return (resources.files(__package__) / name).read_text(encoding="utf-8")

    script = "\n".join(source(f"{name}.js") for name in ("model", "overview", "details", "tree", "app"))
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    # Nothing but this script may run, and nothing may be fetched, whatever a page's text holds.
    policy = f"default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    data = json.dumps(_Packer(trace).data, separators=(",", ":")).replace("<", "\\u003c")
    return (
        f'{_OPENING}{policy}">'
        f"<style>{source('viewer.css')}</style>{source('viewer.html')}"
        f'<script type="application/json" id="data">{data}</script><script>{script}</script></html>\n'
    )


def is_a_viewer(content: bytes) -> bool:
    return content.startswith(_OPENING.encode()) and b"<title>Trace</title>" in content


def _shown(effect: Effect | None) -> list[tuple[str, str]]:
    shown = []
    for kind, group in groupby(effect.lines() if effect else (), key=lambda line: line[0]):
        lines = list(group)
        shown += lines[:_MOST_OF_A_KIND]
        if len(lines) > _MOST_OF_A_KIND:
            shown.append((kind, f"and {len(lines) - _MOST_OF_A_KIND} more"))
    return shown


class _Packer:
    def __init__(self, trace: Trace) -> None:
        self._pages: dict[int, tuple[int, Observation]] = {}
        self._nodes: dict[int, Any] = {}
        result, header = trace.result, trace.header
        steps = [self._step(step) for step in trace.steps]
        last = trace.steps[-1].after if trace.steps else None
        self.data = {
            "goal": trace.goal,
            "about": header and {"task": header["task"]["name"], "seed": header["seed"], "access": header["access"]},
            "access": header and access_in_words(header["access"]),
            "ending": result and ending_in_words(result),
            "parts": trace.agent,
            "overview": overview_of(trace),
            "result": result and result.to_json() | {"trace": None},
            "steps": steps,
            "last": last and {"page": self._page(last), "shot": trace.last_screenshot},
            "goalPage": trace.steps[-1].root.fingerprint
            if trace.steps and last is None and not (result and result.answer)
            else None,
            "nodes": self._nodes,
            "pages": [page.to_json() for _, page in self._pages.values()],
        }

    def _page(self, page: Observation) -> int:
        return self._pages.setdefault(id(page), (len(self._pages), page))[0]

    def _step(self, step: Step) -> dict[str, Any]:
        for node in step.nodes():
            if node.id not in self._nodes:
                self._nodes[node.id] = self._node(node)
        chosen = step.root.children.get(step.action) if step.action else None
        decided = step.considered[0][0] if step.considered else step.plan
        is_whole = bool(step.considered) or len(step.plan) > 1 or step.followed or step.reason
        return {
            "root": step.root.id,
            "action": step.title,
            "target": step.action and step.page.find(step.action.target),
            "chosen": chosen and chosen.id,
            "decided": [node.id for node in step.root.along(decided)] if is_whole else None,
            "gaveUp": bool(step.reason),
            "macros": [[one.start.id, one.end.id, one.chance, one.counted_as.id, one.value] for one in step.macros],
            "value": step.value,
            "why": why(step),
            "discount": step.discount,
            "notes": [[note["text"], note["data"]] for note in step.notes],
            "calls": [{key: call.get(key) for key in _OF_A_CALL} for call in step.model_calls],
            "over": step.search_over and search_end_in_words(step.search_over),
            "error": step.after and step.after.error,
            "wrote": bool(step.after and step.after.wrote),
            "after": step.after and self._page(step.after),
            "effect": _shown(step.effect),
            "seconds": step.seconds,
            "simulations": [[[n.id for n in step.root.follow(one.choices)], one.value] for one in step.simulations],
            "statistics": {node.id: found for node, found in step.statistics().items()},
        }

    def _node(self, node: Node) -> dict[str, Any]:
        parent, action = node.parent, node.action
        order = {candidate.action: at for at, candidate in enumerate(node.candidates)}
        children = sorted(node.children.items(), key=lambda item: order.get(item[0], len(order)))
        return {
            "parent": parent and parent.id,
            "action": action and str(action),
            "target": parent and action and parent.page.find(action.target),
            "page": self._page(node.page),
            "shot": node.screenshot,
            "effect": _shown(node.effect),
            "children": [child.id for _, child in children],
            "candidates": [
                [str(one), prior, node.page.find(one.target), node.children[one].id if one in node.children else None]
                for one, prior, _ in node.candidates
            ],
            "value": None if node.scored_in is None else node.value,
            **{key: getattr(node, key) for key in ("parts", "step", "after_simulations", "after_macros", *_MARKS)},
        }
