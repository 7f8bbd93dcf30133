"""A control's name in parsed HTML, after the W3C's Accessible Name Computation. js/names.js is the browser's."""

from collections import defaultdict

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from parser_agent.envs.page import markup, snapshot
from parser_agent.envs.page.controls import FORM_FIELDS, attr, input_type, is_hidden, squeeze

BLOCKS = frozenset(
    """address article aside blockquote body br caption center dd details dialog div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol p pre section summary table tbody tfoot thead tr
    ul""".split()  # noqa: SIM905
)
_UNSPOKEN = frozenset((*FORM_FIELDS, *markup.SKIPPED_TAGS))


class Names:
    """Accessible names, with the document's ids and labels looked up once."""

    def __init__(self, soup: BeautifulSoup) -> None:
        self.by_id = {attr(tag, "id"): tag for tag in reversed(soup.find_all(id=True))}
        self._labels: defaultdict[int, list[Tag]] = defaultdict(list)
        for label in soup.find_all("label"):
            field = self.by_id.get(attr(label, "for")) if label.has_attr("for") else label.find(FORM_FIELDS)
            if field is not None:
                self._labels[id(field)].append(label)

    def declared(self, tag: Tag) -> str:
        return self._referred(tag) or squeeze(attr(tag, "aria-label"))

    def of(self, tag: Tag, shown: str, by_content: bool) -> str:
        """Where the W3C's name is empty, the text that the control shows or a tooltip is still better than none."""
        spoken = squeeze(self._content(tag, False, False, 0)) if by_content and tag.name not in FORM_FIELDS else ""
        return self.declared(tag) or self._native(tag) or spoken or shown or _tooltip(tag)

    def _referred(self, tag: Tag) -> str:
        sources = [self.by_id[key] for key in attr(tag, "aria-labelledby").split() if key in self.by_id]
        names = (
            attr(one, "aria-label") or self._native(one) if one.name in FORM_FIELDS else self._label(one)
            for one in sources
        )
        return squeeze(" ".join(names))

    def _native(self, tag: Tag) -> str:
        kind = input_type(tag)
        caption = attr(tag, "alt") or attr(tag, "value") if kind in ("submit", "button", "reset", "image") else ""
        labels = squeeze(" ".join(map(self._label, self._labels.get(id(tag), ()))))
        return labels or squeeze(caption) or {"submit": "Submit", "reset": "Reset"}.get(kind, "")

    def _label(self, label: Tag) -> str:
        return self._text(label, referred=True, hidden_too=_is_unspoken(label), depth=0)

    def _text(self, tag: Tag, referred: bool, hidden_too: bool, depth: int) -> str:
        own = ("" if referred else self._referred(tag)) or squeeze(attr(tag, "aria-label"))
        own = own or (attr(tag, "alt") if tag.name == "img" else "")
        if tag.name == "svg" and (title := tag.find("title", recursive=False)):
            own = own or title.get_text()
        content = own or self._content(tag, referred, hidden_too, depth)
        return content if content.strip() else attr(tag, "title") or content

    def _content(self, tag: Tag, referred: bool, hidden_too: bool, depth: int) -> str:
        text = ""
        for child in tag.contents if depth < snapshot.MAX_DEPTH else ():
            if type(child) is NavigableString:
                text += child
            elif isinstance(child, Tag) and child.name not in _UNSPOKEN and (hidden_too or not _is_unspoken(child)):
                gap = " " if child.name in BLOCKS else ""
                text += gap + self._text(child, referred, hidden_too, depth + 1) + gap
        return text


def _is_unspoken(tag: Tag) -> bool:
    return attr(tag, "aria-hidden") == "true" or is_hidden(tag)


def _tooltip(tag: Tag) -> str:
    for inner in (tag, *(() if tag.name in FORM_FIELDS else tag.find_all(True, limit=3))):
        if inner.name == "title":
            return squeeze(inner.get_text())
        for name in ("alt", "aria-label", *markup.TOOLTIP_ATTRIBUTES):
            if text := squeeze(attr(inner, name)):
                return text
    return ""
