"""Seeded sites of chosen depth and branching, whose shortest solution is known.

A site is a catalogue in the shape of a tree, and the goal lists the words of one item: one word a level. A page says
truly which words it is filed under. A link is less honest: the right one may be named by a vague word, and a wrong one
may carry the word that the goal asks for.
"""

import random
from dataclasses import asdict, dataclass
from html import escape
from typing import Annotated
from urllib.parse import parse_qsl, urlencode, urlsplit

from pydantic import Field

from parser_agent.core.errors import InputError
from parser_agent.core.task import Check, Task
from parser_agent.support.settings import Share, checked

_WORDS = """amber apricot aspen basalt birch brass bronze canvas cedar ceramic chalk cherry cobalt copper coral cotton
    crimson crystal denim ebony elm felt fern flint garnet ginger granite hazel hemp indigo iron ivory jade jasper
    juniper lace larch lemon lilac linen maple marble mint moss nickel oak ochre olive onyx opal pearl pewter pine
    plum quartz rattan rowan ruby saffron sage satin scarlet silk silver slate spruce steel suede teak topaz tweed
    velvet walnut wicker willow wool zinc""".split()  # noqa: SIM905
Position = tuple[int, ...]


@checked()
@dataclass(frozen=True)
class GeneratedSite:
    seed: int = 0
    depth: Annotated[int, Field(ge=1, le=16)] = 4
    branching: Annotated[int, Field(ge=2, le=24)] = 5
    misleading: Share = 0.5
    """The chance, at each level, that a wrong link carries the goal's word and the right link does not."""
    dead_ends: Share = 0.15
    """The share of pages off the solution that lead nowhere."""

    @classmethod
    def from_url(cls, url: str) -> "GeneratedSite":
        try:
            settings = {k: float(v) if "." in v else int(v) for k, v in parse_qsl(urlsplit(url).query)}
            return cls(**settings)  # type: ignore[arg-type]
        except (TypeError, ValueError) as error:
            raise InputError(f"{url!r} is not a generated site: {error}") from error

    @property
    def solution(self) -> Position:
        """Which link to follow on each page. No shorter way exists."""
        rng = self._rng("solution")
        return tuple(rng.randrange(self.branching) for _ in range(self.depth))

    @property
    def goal_words(self) -> list[str]:
        return self._rng("goal").sample(_WORDS, self.depth)

    def task(self) -> Task:
        return Task(
            url=f"mock://catalogue/?{urlencode(asdict(self))}",
            goal=f"Find the {' '.join(self.goal_words)} item.",
            check=Check(url=f"^http://catalogue.invalid{_path(self.solution)}$"),
            name=f"catalogue-{self.depth}x{self.branching}",
            max_steps=2 * self.depth + 2,
        )

    def count_pages(self, position: Position = ()) -> int:
        return 1 + sum(self.count_pages((*position, link)) for link in range(self._link_count(position)))

    def html(self, path: str) -> str | None:
        parts = [part for part in path.split("/") if part]
        if not all(part.isdecimal() for part in parts):
            return None
        position = tuple(map(int, parts))
        if any(link >= self._link_count(position[:level]) for level, link in enumerate(position)):
            return None
        filed = [self._links(position[:level])[link][0] for level, link in enumerate(position)]
        title = escape(" ".join(filed).capitalize() or "Catalogue")
        links = "".join(
            f'<a href="{_path((*position, link))}">{escape(label.capitalize())}</a> '
            for link, (_, label) in enumerate(self._links(position) if self._link_count(position) else ())
        )
        ending = "In stock." if len(position) == self.depth else "This shelf is empty."
        return f"<title>{title}</title><h1>{title}</h1><p>{links or ending}</p>"

    def _rng(self, *purpose: object) -> random.Random:
        return random.Random(repr((self.seed, purpose)))

    def _link_count(self, position: Position) -> int:
        on_the_way = position == self.solution[: len(position)]
        dead = not on_the_way and self._rng("dead", position).random() < self.dead_ends
        return 0 if dead or len(position) >= self.depth else self.branching

    def _links(self, position: Position) -> list[tuple[str, str]]:
        """For each link of a page: the word that its page is filed under, and its label."""
        rng, wanted = self._rng("links", position), self.goal_words
        others = rng.sample([word for word in _WORDS if word not in wanted], self.branching + 1)
        filed, labels = others[:-1], others[:-1]
        word = wanted[len(position)]
        # Wrong branches also hold the goal's later words, so they look like progress.
        on_the_way = position == self.solution[: len(position)]
        true = self.solution[len(position)] if on_the_way else rng.randrange(self.branching)
        filed[true] = labels[true] = word
        if rng.random() < self.misleading:
            labels[true] = others[-1]
            labels[rng.choice([link for link in range(self.branching) if link != true])] = word
        return list(zip(filed, labels, strict=True))


def _path(position: Position) -> str:
    return "/" + "/".join(map(str, position))
