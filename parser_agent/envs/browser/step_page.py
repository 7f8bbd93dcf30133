"""Adds to a page that was read all that happened during its step."""

from collections.abc import Sequence
from dataclasses import replace

from parser_agent.core.observation import Observation
from parser_agent.envs.browser.profile import Profile


def page_after_the_step(
    profile: Profile, page: Observation, notices: Sequence[str], error: str | None, before: Observation | None
) -> Observation:
    step, episode = profile.gate.step, profile.episode
    if tabs := profile.tabs:
        profile.tab.title = page.title
    page = replace(
        page,
        status=max(page.status, step.outage or 0),
        notices=tuple(dict.fromkeys(notices)),
        requests=tuple(dict.fromkeys(step.requests)),
        writes=step.writes,
        went_on=False,
        called_server=step.called_server,
        # A page that has asked its server keeps only a copy in the browser.
        stored=() if step.called_server or step.writes else tuple(step.stored.as_writes(episode)),
        uses_storage=profile.uses_storage,
        error=error or step.refusal,
        files=tuple(episode.files.listed()),
        tabs=len(tabs),
        tab_titles=tuple(f"{tab.title} ({tab.page.url})" for tab in tabs) if len(tabs) > 1 else (),
        tab=tabs.index(profile.tab) if tabs else 0,
    )
    page = episode.secrets.hide_page(page)
    if not before or not page.held or step.cut_short:
        return page
    needs_no_reply = len(page.writes) >= len(page.held) and all(write.is_idle for write in page.writes)
    if needs_no_reply or _shown(page) != _shown(before):
        return replace(page, went_on=True)
    return page


def _shown(page: Observation) -> object:
    """Without what a page changes only to say that it is waiting."""
    controls = [(e.role, e.name, e.value, e.states - {"focused", "disabled", "covered"}, e.hint) for e in page.elements]
    return page.url, page.text, controls
