"""The generated reference is current, and the manual's links lead somewhere."""

import re

import pytest

from scripts import reference
from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
BUILT_IN = [
    (f"{group}={name}", content)
    for group in ("generator", "planner", "prior", "reward", "env", "encoder", "llm", "suite")
    for name, _, content in reference.options(group)
    if "_target_" in content and "defaults" not in content
]


def test_it_is_current():
    on_disk = {file.name: file.read_text(encoding="utf-8") for file in reference.FOLDER.iterdir()}
    assert on_disk == reference.pages(), "run: python scripts/reference.py"


@pytest.mark.parametrize(("name", "content"), BUILT_IN, ids=[name for name, _ in BUILT_IN])
def test_a_config_has_its_part_s_own_defaults_and_each_has_a_meaning(name, content):
    kind, listed = reference.holder_of(content["_target_"]), content.keys() - {"_target_"}
    own = {one.name: one for one in reference.settings_of(kind, {})}
    configured = {one.name: one for one in reference.settings_of(kind, {key: content[key] for key in listed})}
    assert [one.name for one in configured.values() if not one.meaning] == []
    plain = [key for key in listed if key in own and content[key] is not None and "$" not in str(content[key])]
    differing = [key for key in plain if own[key].default != configured[key].default]
    assert differing == (["tasks"] if name.startswith("suite=miniwob_") else [])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8")):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []
