"""What a step did to the page."""

from parser_agent.core.state import State


def changed_the_page(state: State) -> bool:
    """Whether the action that led here was carried out, and did something. Use it through `state.derive`."""
    page, before, action = state.observation, state.previous, state.action
    if before is None or action is None or page.error:
        return False
    if state.fingerprint != before.fingerprint or page.wrote or page.notices:
        return True
    was, now = before.observation.element(action.target), page.element(action.target)
    restyled = was is not None and now is not None and action.kind == "click" and was.hint != now.hint
    return (
        restyled
        or action.kind in ("upload", "drag", "highlight")
        or action.point is not None
        or sum(e.operable for e in page.elements) != sum(e.operable for e in before.elements)
    )
