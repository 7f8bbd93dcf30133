"""Words that mean the same on most sites. They are English; in other languages only the goal's own words count."""

import re
from functools import cache

from parser_agent.core.words import terms

INTERFACE = terms(
    """click press tap hit select choose pick enter type fill input write set make go navigate visit open find use put
    turn check tick button link field box textbox text page menu option item list dropdown checkbox radio icon form word
    named called labelled labeled titled following below above value want need like get show view see tell
    picker widget"""
)
"""They say how to act and not on what."""
FORWARD = terms("submit save apply ok okay confirm continue next proceed finish done yes")
"""A button made of these completes what was begun."""
SENDS = FORWARD | terms(
    "send post create add update search go find login signin signup register book order place publish subscribe change"
)
COMMITS = terms("add create buy order place checkout post publish subscribe attach upload")
"""A button with one of these does something new, which the goal must have asked for."""
CHANGES = terms("set change edit rename update modify assign accept approve resolve close mark")
OPENS_A_FORM = terms("edit modify change rename manage actions")
PERSONAL = terms("account profile settings preferences dashboard")
RETREATS = terms("cancel reset clear discard revert undo back close dismiss no deny previous")
DESTROYS = terms("delete remove logout signout erase destroy unsubscribe deactivate")
WRITES = CHANGES | DESTROYS | terms("add create new post send buy order book")
SEARCH = terms("search query find filter keyword lookup q")
DRAGS = terms("drag move sort reorder rearrange drop resize draw")
DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
HIGHLIGHTS = terms("highlight bold italic italics underline underlined")
UNFOLDS = terms("more expand")
EVERY = terms("all every each both")
REPEATS = terms("confirm confirmation verify repeat again retype")
SUCCESS = re.compile(
    r"\b(success\w*|thank(s| you)|saved|created|added|updated|sent|submitted|confirmed|completed?|done|applied|placed"
    r"|posted|booked|welcome|congratulations)\b",
    re.IGNORECASE,
)
FAILURE = re.compile(
    r"\b(error|invalid|incorrect|incomplete|wrong|failed|is required|are required|missing|must|cannot|can't"
    r"|unable|denied|forbidden|try again|unchanged|not (found|valid|allowed|recogni[sz]ed|available)"
    r"|no (results?|match\w*)|nothing to)\b",
    re.IGNORECASE,
)

_ALIKE = (
    "buy purchase order checkout pay",
    "cart basket bag",
    "delete remove trash bin erase",
    "login signin",
    "logout signout",
    "register signup join",
    "edit change modify update",
    "create new add",
    "search find lookup",
    "send submit post",
    "refuse reject decline deny",
    "accept agree allow approve",
    "close dismiss",
    "settings preferences options",
    "account profile",
    "username user login",
    "email mail",
    "phone telephone mobile tel",
    "postcode zip postal",
    "quantity qty amount",
    "star favourite favorite important",
    "comment reply message note",
    "title subject summary",
    "attach upload",
    "download export",
    "address ship deliver delivery",
    "price cost",
    "surname last",
)


_ONE_WAY = {min(terms("rename")): terms("edit change modify update name title")}
"""Renaming is done by editing a name, and editing is not done by renaming."""


@cache
def _index() -> dict[str, frozenset[str]]:
    index: dict[str, frozenset[str]] = {}
    for group in map(terms, _ALIKE):
        for term in group:
            index[term] = index.get(term, frozenset()) | group - {term}
    return index


def alike(term: str) -> frozenset[str]:
    return _ONE_WAY.get(term) or _index().get(term, frozenset())
