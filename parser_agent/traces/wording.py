"""A result's codes in plain words, for the terminal, the viewer and the tools."""

from parser_agent.core.result import EpisodeResult

ACCESS_LEVELS = {
    "none": "nothing was tried in forks",
    "lookahead": "the search saw only the page",
    "oracle": "the search saw the task's check",
}
_STOP_REASONS = {
    "gave_up": "gave up",
    "incomplete": "stopped part way",
    "unsure": "stopped in doubt",
    "ambiguous": "found the goal ambiguous",
    "goal_reached": "the check held",
    "site_ended": "the site ended the episode",
    "max_steps": "reached the step limit",
    "loop": "began to repeat itself",
    "stalled": "stopped making progress",
    "token_budget": "ran out of tokens",
    "needs_approval": "paused for approval",
    "dry_run": "ended its dry run",
    "write_refused": "the server refused a write",
    "write_withheld": "kept back a write that was not approved",
    "uncertain_write": "a write got no answer",
    "env_error": "the browser, the site or a model failed",
    "error": "ended with an error",
    "timeout": "ran out of time",
    "unrecorded": "came to a path that is not recorded",
}
_SPENT_BUDGETS = {
    "fork_steps": "it ran out of fork steps",
    "seconds": "it ran out of time",
    "tokens": "it ran out of tokens",
}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def access_in_words(level: str) -> str:
    """It names the level too, since a success rate means little without it."""
    return f"{ACCESS_LEVELS[level]} (access: {level})" if level in ACCESS_LEVELS else f"access: {level}"


def ending_in_words(result: EpisodeResult) -> str:
    """Such as "gave up after 3 steps"."""
    return f"{_STOP_REASONS.get(result.stop_reason, result.stop_reason)} after {counted(result.steps, 'step')}"


def search_end_in_words(reason: str) -> str:
    """Why a search was cut short, from the trace's `search_over` event."""
    return _SPENT_BUDGETS.get(reason, reason)
