"""What a new goal has in place of an old one's values."""

import re
from difflib import SequenceMatcher
from typing import NamedTuple

from parser_agent.core.quotes import Span, is_apart, quoted_spans
from parser_agent.support.words import fold, phrase, terms

_TOKEN = re.compile(r"\w+(?:[@./:+-]\w+)*")


class Analogy(NamedTuple):
    similarity: float
    """From 0 to 1. It is 1 if the goals differ only in what the solution used."""
    swaps: dict[str, str]

    def applied(self, text: str) -> str:
        """All at once, so that two values can change places."""
        if not self.swaps:
            return text
        olds = "|".join(map(re.escape, sorted(self.swaps, key=len, reverse=True)))
        news = {old.lower(): new for old, new in self.swaps.items()} | self.swaps
        return re.sub(
            rf"(?<!\w)(?:{olds})(?!\w)", lambda m: news.get(m[0], news.get(m[0].lower(), m[0])), text, flags=re.I
        )

    def expected_in(self, text: str) -> list[str]:
        """The new values whose old ones `text` holds."""
        return [new for old, new in self.swaps.items() if phrase(old).strip() and phrase(old) in phrase(text)]


def analogy(old: str, new: str, used: str) -> Analogy:
    """`used` is the text of the old solution. A difference that it does not hold cannot be carried over."""
    (olds, old_keys), (news, new_keys) = _tokens(old), _tokens(new)
    swaps: dict[str, str] = {}
    same = unexplained = 0
    for kind, a, b, c, d in SequenceMatcher(None, old_keys, new_keys, autojunk=False).get_opcodes():
        if kind == "equal":
            same += b - a
            pairs = [(old[slice(*x)], new[slice(*y)]) for x, y in zip(olds[a:b], news[c:d], strict=True)]
        else:
            pairs = [
                (old[olds[a][0] : olds[b - 1][1]] if b > a else "", new[news[c][0] : news[d - 1][1]] if d > c else "")
            ]
        for was, now in ((was, now) for was, now in pairs if was != now):
            if was and now and (phrase(was) in phrase(used) if phrase(was).strip() else was in used):
                if swaps.setdefault(was, now) != now:
                    unexplained += 1
            elif terms(was) != terms(now):
                unexplained += 1
    shared = same / (same + len(swaps)) if same else 0.0
    similarity = 0.6**unexplained if shared >= 0.5 else 0.0
    return Analogy(similarity, swaps)


def _tokens(goal: str) -> tuple[list[Span], list[str]]:
    """Spans and what they are compared by. A quotation, a number or an address is a value, and equal to any other."""
    quoted = quoted_spans(goal)
    spans = sorted([*quoted, *(found.span() for found in _TOKEN.finditer(goal) if is_apart(found.span(), quoted))])
    texts = (goal[slice(*span)] for span in spans)
    return spans, [
        "" if span in quoted or re.search(r"[\d@]", text) else fold(text)
        for span, text in zip(spans, texts, strict=True)
    ]
