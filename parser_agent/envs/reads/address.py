"""An address, taken apart into the record that it names and what it asks for."""

import re
from functools import cached_property
from urllib.parse import parse_qsl, unquote, urlsplit

from parser_agent.envs.reads.sense import Sense, listed, sense_of, words_of
from parser_agent.support.private import is_a_token_s_name, looks_like_a_token

_FILE = re.compile(
    r"\.(?:m?js|css|map|wasm|woff2?|ttf|otf|png|jpe?g|gif|webp|avif|svg|ico|mp[34]|webm|ogg"
    r"|pdf|zip|gz|txt|md|docx?|xlsx?|ics|gpx)$",
    re.IGNORECASE,
)
_ENDING = re.compile(r"\.[a-z]{2,6}$")
_ID_NAME = re.compile(r"(?:^|[_\W])(?i:id|ids|pk|uuid|guid|key|no|nr|num|slug)$|[a-z]I[dD]$|^\w{1,8}id$")
_FLAGS = ("0", "1")
Parameter = tuple[str, str]


class Address:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.path = unquote(parts.path).partition(";")[0]
        self.parameters: list[Parameter] = []
        for name, value in parse_qsl(parts.query, keep_blank_values=True):
            if name.lower() in listed("routing_parameters") and re.fullmatch(r"[A-Za-z_/-]{3,}", value):
                self.path += f"/{value}"
            else:
                self.parameters.append((name, value))
        self.segments = [segment for segment in self.path.split("/") if segment]

    @property
    def is_a_file(self) -> bool:
        return bool(_FILE.search(self.path))

    @property
    def is_saved_html(self) -> bool:
        return self.path.endswith((".html", ".htm")) and not self.parameters

    @property
    def ends_in_a_flag(self) -> bool:
        """As /posts/7/1 does."""
        return len(self.segments) > 1 and is_an_id(self.segments[-2]) and self.segments[-1] in _FLAGS

    @cached_property
    def parts(self) -> tuple[Parameter, ...]:
        """Each segment under its position, and each parameter that has no token."""
        numbered = [(str(at), segment) for at, segment in enumerate(self.segments)]
        return (*numbered, *sorted(one for one in self.parameters if one[1] not in self.tokens))

    @cached_property
    def tokens(self) -> frozenset[str]:
        return frozenset(value for name, value in self.parameters if _is_a_token(name, value))

    @cached_property
    def ids(self) -> frozenset[str]:
        named = (value for name, value in self.parameters if names_a_record(name, value))
        return frozenset([*(without_ending(one) for one in self.segments if is_an_id(one)), *named])

    @property
    def action(self) -> str | None:
        """What a parameter such as `action=` asks for."""
        return next((value for name, value in self.parameters if names_the_action(name) and value), None)

    @property
    def kind(self) -> tuple[str, ...]:
        """The same for the links that a template repeats."""
        segments = ["*" if is_an_id(segment) else segment for segment in self.segments]
        return (*segments, "?", *sorted({name for name, _ in self.parameters}), self.action or "")

    def differs_only_in(self, other: "Address") -> Parameter | None:
        """Its own part, if there is just one in which the two differ."""
        if [name for name, _ in self.parts] != [name for name, _ in other.parts]:
            return None
        own = [part for part, theirs in zip(self.parts, other.parts, strict=True) if part != theirs]
        return own[0] if len(own) == 1 else None


def without_ending(segment: str) -> str:
    return _ENDING.sub("", segment)


def is_an_id(segment: str) -> bool:
    return any(map(str.isdecimal, segment)) and not re.fullmatch(r"v\d", segment)


def names_the_action(name: str) -> bool:
    return " ".join(words_of(name)) in listed("action_parameters")


def only_reads(name: str) -> bool:
    """Whether a parameter pages, sorts or searches."""
    words = words_of(name)
    return not words or (not listed("reading_parameters").isdisjoint(words) and sense_of(name) is not Sense.COMMAND)


def names_a_record(name: str, value: str) -> bool:
    if _ID_NAME.search(name):
        return bool(value)
    if not value.isdecimal() or only_reads(name):
        return False
    sense = sense_of(name)
    return sense in (Sense.NOUN, Sense.PLACE) or (sense is not Sense.COMMAND and value not in _FLAGS)


def _is_a_token(name: str, value: str) -> bool:
    if not value or (only_reads(name) and words_of(name) not in ([], ["t"], ["s"])):
        return False
    if is_a_token_s_name(name) or name.lower() == "hash":
        return True
    is_an_id_s = _ID_NAME.search(name) and name != "key"
    return looks_like_a_token(value) and not is_an_id_s
