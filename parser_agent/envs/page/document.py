"""Parses saved HTML, whatever its charset."""

import codecs
import warnings

import charset_normalizer
from bs4 import BeautifulSoup, UnusualUsageWarning
from bs4.dammit import EncodingDetector

# Browsers read these labels as the larger charsets that pages really use, and a late UTF-16 label as a mistake.
_MEANT = {
    "iso8859-1": "cp1252",
    "ascii": "cp1252",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "utf-16": "utf-8",
}
_HEAD_TAGS = ("base", "link", "meta", "noscript", "script", "style", "template", "title")


def charset(data: bytes) -> str:
    """By the byte order mark, else the page's own word, else UTF-8 if it fits, else a guess."""
    _, marked = EncodingDetector.strip_byte_order_mark(data)
    if marked:
        return marked
    if b"\0" in data[:2]:
        return "utf-16be" if data[0] == 0 else "utf-16le"
    declared = EncodingDetector.find_declared_encoding(data, is_html=True)
    for label in (declared, "utf-8"):
        try:
            name = codecs.lookup(label or "").name
            data.decode(name := _MEANT.get(name, name))
        except (LookupError, UnicodeDecodeError):
            continue
        return name
    guesses = charset_normalizer.from_bytes(data)
    best = guesses.best()
    # A short Western text fits many charsets equally well, and browsers fall back on this one.
    if best is None or any("cp1252" in g.could_be_from_charset and g.chaos <= best.chaos for g in guesses):
        return "cp1252"
    return best.encoding


def decode(data: bytes) -> str:
    return data.decode(charset(data), "replace").lstrip("\ufeff")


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
