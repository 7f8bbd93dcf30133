"""Links that a fork holds, since they may write, and that read as if they only opened a form."""

from urllib.parse import parse_qsl, urlsplit

from parser_agent.core.state import State
from parser_agent.models import wording
from parser_agent.support.private import is_a_token_s_name, looks_like_a_token


def only_opens_a_form(state: State) -> bool:
    """Of the last step. A token in the address is a sure sign of a write, whatever the link says."""
    link, page = state.acted_on, state.observation
    if link is None or "href" not in link.attrs or not page.awaits_reply:
        return False
    # Only the link has the query, so the held request must be its own, and not a script's or a redirect's.
    address = urlsplit(link.attrs["href"])._replace(scheme="", netloc="", fragment="")
    if [(one.method, one.navigation, urlsplit(one.url).path) for one in page.held] != [("GET", True, address.path)]:
        return False
    # A path to come back to, as in next=/tickets/15/, is no token.
    parameters = ((name, value.strip("/")) for name, value in parse_qsl(address.query))
    has_a_token = any(is_a_token_s_name(name) or looks_like_a_token(value) for name, value in parameters)
    return not has_a_token and wording.opens_a_form(link.label, address.geturl()) >= wording.SURELY
