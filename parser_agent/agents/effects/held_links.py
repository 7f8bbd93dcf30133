"""Links that a fork holds, since they may write, and that read as if they only opened a form."""

from urllib.parse import parse_qs, urlsplit

from parser_agent.core.state import State
from parser_agent.models import wording
from parser_agent.support.private import is_a_token_s_name


def only_opens_a_form(state: State) -> bool:
    """Of the last step. A token in the address is a sure sign of a write, whatever the link says."""
    link, page = state.acted_on, state.observation
    if link is None or "href" not in link.attrs or not page.awaits_reply:
        return False
    if [(request.method, request.navigation) for request in page.held] != [("GET", True)]:
        return False
    address = urlsplit(page.held[0].url)._replace(scheme="", netloc="", fragment="")
    has_a_token = any(map(is_a_token_s_name, parse_qs(address.query)))
    return not has_a_token and wording.opens_a_form(link.label, address.geturl()) >= wording.SURELY
