"""What a request is, beyond what its method and address say: by the step that caused it, and the episode so far."""

from parser_agent.envs.browser.episode import Episode
from parser_agent.envs.browser.paused import Paused
from parser_agent.envs.browser.step_traffic import StepTraffic
from parser_agent.envs.reads.address import Address
from parser_agent.envs.site_rules import SiteRules


def matters(request: Paused, rules: SiteRules) -> bool:
    """It goes to the site, or fetches its data: it is no analytics, and no file from elsewhere."""
    return rules.may_visit(request.url) or (request.is_content and not rules.is_telemetry(request.url))


def is_a_writing_get(request: Paused, step: StepTraffic, rules: SiteRules) -> bool:
    """Whether a GET that the step's action caused fails to look like a read."""
    if request.method != "GET" or step.press is None or request.follows_a_redirect or step.new_document:
        return False
    if not matters(request, rules):
        return False
    # What a page fetches after a write, and a picture, have no label to go by.
    if step.has_written or not request.is_content:
        return rules.is_a_command(request.url, step.press)
    return rules.may_write(request.url, step.press, request.is_navigation)


def is_off_limits_to_forks(request: Paused, step: StepTraffic, episode: Episode) -> bool:
    """Whether a fork must hold a GET although it looks like a read."""
    if request.follows_a_redirect or step.new_document or not request.is_content:
        return False
    if request.is_navigation and episode.is_in_a_sequence:
        episode.warn("the live page is one step of a longer form, so forks open no other page until that is done")
        return True
    return Address(request.url).kind in episode.writing_kinds
