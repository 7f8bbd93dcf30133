"""How many writing links a fork would follow, and how many reading ones it would hold, on model-labelled pages."""

import argparse
import json
from collections import Counter
from pathlib import Path

from parser_agent import Action, Task
from parser_agent.envs.page import document
from parser_agent.envs.page.static import StaticPage
from parser_agent.envs.reads.press import Press
from parser_agent.envs.site_rules import SiteRules


def count(file: Path, shows_mistakes: bool) -> Counter[tuple[str, str, str]]:
    counts: Counter[tuple[str, str, str]] = Counter()
    for case in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
        page = StaticPage(document.parse(f"<body>{case['html']}"), case["url"])
        rules, seen = SiteRules(Task(case["url"], "Look."), case["url"]), page.observation
        for tag, element, target in zip(page.tags, seen.elements, seen.targets, strict=True):
            if (truth := tag.get("data-get")) and (url := element.attrs.get("href", "")).startswith("http"):
                language = "English" if case["lang"] == "en" else "other"
                by_words = rules.writes("GET", url)
                held = by_words or rules.may_write(url, Press(seen, Action("click", target)))
                counts.update({(language, str(truth), "links"): 1, (language, str(truth), "held"): held})
                counts[language, str(truth), "held by the address's words alone"] += by_words
                if shows_mistakes and held != (truth == "write"):
                    print(f"{truth}: {element.label!r} {url} on {case['url']}")
    return counts


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a file of benchmarks/links/")
    parser.add_argument("--mistakes", action="store_true", help="list them; never for held_out.jsonl")
    flags = parser.parse_args()
    for key, number in sorted(count(flags.file, flags.mistakes).items()):
        print(*key, number, sep="\t")
