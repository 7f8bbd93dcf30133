"""The fixed limits, each with what happens past it. Those that several modules need are defined here.

"Refused" means an error that names the limit, and exit code 2.

- A goal: 10,000 characters. Refused.
- Quoted values and secrets in a goal: 200. Refused.
- A task file or a flow file: 5 MiB. Refused. Split it.
- Values in such a file, with YAML's aliases written out: 500,000. Refused.
- Lists and mappings inside each other there: 100 levels. Refused.
- A task's command, as for a check or a rollback: 120 s. It is stopped, with an error.
- A page's elements: 500,000. The rest is left out, with a warning. A flow's `extract` fails.
- A page's nesting: 250 levels. What lies deeper is left out, with a warning. A flow's `extract` fails.
- An element's name: 160 characters. It is cut.
- A response for a page or for data: 256 MiB. `env_error`. A film or an event stream has no limit.
- A download: 4 GiB. It is cancelled and deleted, and the episode ends with `env_error`.
- Alerts in a row: 20. `env_error`.
- The pause that a server asks for with `Retry-After`: 120 s. An error says how long the server wants.
- Scrolling with `until:TEXT`: 60 scrolls, or half of `env.timeout`. The action ends where it is.
- Moving a custom slider: 300 of its steps. The action fails.
- What is recorded of a write: 200 fields, 40 changes, 500 characters a value, about 16,000 in all. The record is cut.
  The request is unchanged.
- Forks that crash or hang in one search: 3. That search ends.
- A desktop application's objects: 3,000. The rest is left out, with a warning.
- Steps written in a flow, over all its tasks: 1,000. Refused.
- `if` and `repeat_until` inside each other: 20 levels. Refused.
- A flow's tasks that run at once: 8. The others wait.
- Fork steps for one `do`: 600 on a site, else 120. The search ends.
- Fork steps for one repair: 400. The step fails.
- Pages of one `extract`: 1,000. The step fails.
- A `shell` step's output, or a file for `read_file`: 1 MiB. The step fails.
- Rows for `flow run --each`: 100,000. Refused.

If a trace, a result or a flow's state cannot be written, the error names the file and the system's reason, as in
`cannot write /data/run/trace.jsonl: No space left on device`. A flow's state and a bench's results are replaced whole,
so a full disk leaves the earlier file and never half of one.

- `run`: It ends with exit code 3. The trace may be cut short.
- `bench`: It stops with exit code 3, and does not count the episode as a failure. Make room, and resume it with the
  same `--out`.
- A flow: It stops as it would after a crash, and `flow status` gives the cause. Make room, and use `flow continue`.
- A flow's `write_file`: The step fails, and the file may be incomplete.
- A download: The part is deleted, and the episode ends with `env_error`.
"""

from parser_agent.support.errors import InputError

GOAL_CHARACTERS = 10_000
GOAL_QUOTES = 200
FILE_BYTES = 5 << 20
YAML_NODES = 500_000
YAML_DEPTH = 100
FLOW_STEPS = 1000
ROWS = 100_000
TABLE_PAGES = 1000
RESPONSE_BYTES = 256 << 20
DOWNLOAD_BYTES = 4 << 30
PAID_TOKENS = 1_000_000
"""For an episode with a model behind an endpoint, unless `budget.tokens` says otherwise."""


def require_within(what: str, size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise InputError(f"{what} has {size:,} {unit}, and the limit is {limit:,}")


def response_too_large(url: str) -> str:
    return f"the response from {url} is over the limit of {in_mebibytes(RESPONSE_BYTES)}"


def in_mebibytes(size: int) -> str:
    return f"{size >> 20:,} MiB"
