"""The sizes past which input is refused. docs/limits.md lists them."""

from parser_agent.support.errors import InputError

GOAL_CHARACTERS, GOAL_QUOTES = 10_000, 200
FILE_BYTES, YAML_NODES, YAML_DEPTH = 5 << 20, 500_000, 100
FLOW_STEPS, ROWS, TABLE_PAGES = 1000, 100_000, 1000
RESPONSE_BYTES, DOWNLOAD_BYTES = 256 << 20, 4 << 30
PAID_TOKENS = 1_000_000
"""For an episode with a model behind an endpoint, unless `budget.tokens` says otherwise."""


def require_within(what: str, size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise InputError(f"{what} has {size:,} {unit}, and the limit is {limit:,}")


def response_too_large(url: str) -> str:
    return f"the response from {url} is over the limit of {in_mebibytes(RESPONSE_BYTES)}"


def in_mebibytes(size: int) -> str:
    return f"{size >> 20:,} MiB"
