"""Which controls are alike: those that a template repeats, and the items of one list."""

from collections import Counter
from collections.abc import Sequence
from urllib.parse import parse_qsl, urlsplit

from parser_agent.core.observation import Element

_DIGITS = str.maketrans("", "", "0123456789")
_WORDS_OF_A_ROW = 4
"""A name of so many words is data, and no menu's."""
_ITEMS_OF_A_LIST = 6
_LINKS_OF_A_LIST = 16
"""So many that are built alike make a list, whatever their names."""


def kind_of(element: Element) -> tuple[str, str]:
    """The same for the controls that a template repeats, such as each row's Edit button or its link to a ticket."""
    address = urlsplit(element.attrs.get("href", ""))
    if address.scheme.startswith("http") and not element.attrs["href"].endswith("#"):
        names = sorted(name for name, _ in parse_qsl(address.query))
        return element.role, f"{address.path}?{names}#{address.fragment}".translate(_DIGITS)
    return element.role, (element.name or element.label + element.hint).translate(_DIGITS)


def build_of(element: Element) -> tuple[str, ...]:
    """The same for the items of one list, whatever they are called."""
    if "href" in element.attrs and (address := kind_of(element)[1]).startswith("/"):
        folders = urlsplit(address).path.strip("/").split("/")
        return element.role, *(folders[:-1] or folders), *element.hint.split()[:1]
    return element.role, *element.hint.split()[:2]


def items_among(elements: Sequence[Element]) -> set[int]:
    """The places of those that show data, such as rows and links to records, and are no part of a menu."""
    builds = [build_of(element) for element in elements]
    distinct = {(build, element.name) for build, element in zip(builds, elements, strict=True)}
    counts = Counter(build for build, _ in distinct)
    return {
        at
        for at, element in enumerate(elements)
        if element.role in ("generic", "link", "row", "listitem", "group")
        and "navigation" not in element.states
        and counts[builds[at]] >= _enough_for_a_list(element)
    }


def _enough_for_a_list(element: Element) -> int:
    """A menu's links are built alike too, but have short names and no numbers in their addresses."""
    path = urlsplit(element.attrs.get("href", "")).path
    if len(element.name.split()) >= _WORDS_OF_A_ROW or any(map(str.isdigit, path)):
        return 2
    return _LINKS_OF_A_LIST if element.role == "link" else _ITEMS_OF_A_LIST
