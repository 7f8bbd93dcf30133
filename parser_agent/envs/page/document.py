"""Parses saved HTML, whatever its charset."""

import warnings

from bs4 import BeautifulSoup, UnusualUsageWarning
from w3lib.encoding import html_to_unicode

_HEAD_TAGS = ("base", "link", "meta", "noscript", "script", "style", "template", "title")


def decode(data: bytes) -> str:
    """As a browser does: by its byte order mark, its declared charset, UTF-8 if that fits, or a guess."""
    return html_to_unicode(None, data)[1]


def parse(html: str | bytes) -> BeautifulSoup:
    text = decode(html) if isinstance(html, bytes) else html
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UnusualUsageWarning)
        soup = BeautifulSoup(
            text.encode("utf-8", "replace"), "lxml", from_encoding="utf-8", multi_valued_attributes=None
        )
    _start_body_as_browsers_do(soup)
    return soup


def _start_body_as_browsers_do(soup: BeautifulSoup) -> None:
    """Where `<body>` is left out, lxml keeps the tags that HTML 4 lacks, and buttons, in the head."""
    if soup.head is None:
        return
    strays = [tag for tag in soup.head.find_all(True, recursive=False) if tag.name not in _HEAD_TAGS]
    if not strays:
        return
    if (body := soup.body) is None:
        soup.head.insert_after(body := soup.new_tag("body"))
    for at, node in enumerate([strays[0], *strays[0].next_siblings]):
        body.insert(at, node)
