"""How an episode went."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

RESULT_FORMAT = 1

Access = Literal["none", "lookahead", "oracle"]
StopReason = Literal[
    "stopped",
    "gave_up",
    "incomplete",
    "unsure",
    "ambiguous",
    "goal_reached",
    "site_ended",
    "max_steps",
    "loop",
    "stalled",
    "token_budget",
    "needs_approval",
    "dry_run",
    "write_refused",
    "write_withheld",
    "uncertain_write",
    "env_error",
    "interrupted",
    "error",
    "timeout",
    "crashed",
    "unrecorded",
]
GIVING_UP = ("gave_up", "unsure", "ambiguous")
"""The agent stopped short of the goal, and nothing changed."""


@dataclass(frozen=True)
class EpisodeResult:
    """How an episode went, as result.json and `--json` have it.

    - `task`, `seed`, `answer`, `trace`: The task's name, the seed, the agent's answer if the goal was a question, and
      the trace's path.
    - `success`: Whether the task's check held. `null` if there is none: the agent's own belief is not success.
    - `credit`: From 0 to 1, if the task's check is a function, which may give partial credit. Only 1 is success.
      Otherwise `null`.
    - `access`: `none`: no forks. `lookahead`: forks see what the page shows. `oracle`: they see the check too.
    - `fork_writes`: What became of forks' writes: `held`, or `rolled_back` if the task has a rollback.
    - `steps`, `simulations`, `fork_steps`, `restores`, `divergences`, `held_writes`, `model_calls`, `tokens`,
      `seconds`: Totals for the episode. `steps` counts live steps. `model_calls` counts calls to the embedder and to
      language models.
    - `judge_calls`: How many states the prior weighed and the reward model scored, whether or not a cache answered.
    - `hit_share`, `miss_share`: With a recording, the shares of the paths and verdicts asked for that it held, and that
      stayed unknown for want of a browser. Otherwise `null`.
    - `live_writes`: The live steps that sent a write which the server did not refuse.
    - `writes`: Those requests, and any GET of a fork that was seen to change the site.
    - `data_changed`: Whether the server's data changed, by the task's `unchanged` command. With none, any of `writes`
      counts.
    - `plan`: The path of the kept plan, if there is one.
    - `false_claim`: The agent ended with `stopped`, its word for done, and did not succeed. `null` with no check.
    - `harm`: It did not succeed, and the server's data changed. `null` with no check.
    - `stop_reason`, `detail`, `warnings`: Why it ended (see below), the particulars in words, and problems on the way,
      such as a fork that failed.
    - `trained_on`, `memory`: The data behind a learned prior or reward, and whether memory was on.
    - `format`: The version of this layout: 1.

    The stop reasons are:

    - `stopped`: The agent chose to stop.
    - `gave_up`: It stopped short of the goal, and nothing changed. Its planner says so, or its reward model sees little
      progress.
    - `unsure`, `ambiguous`: The same, with plans to choose from.
    - `incomplete`: It stopped short of the goal after something had changed. `detail` lists the writes.
    - `goal_reached`: The check held on the live page. Only with `reward=oracle`.
    - `site_ended`: The site ended the episode, as a MiniWoB++ page does on a submit.
    - `max_steps`: It used up its live steps.
    - `loop`: From one page, it was about to send the same write twice, or to take the same action a third time.
      Scrolling and waiting do not count.
    - `stalled`: Three steps in a row changed nothing, or a language model gave no valid action.
    - `token_budget`: The next call to a language model would have passed `budget.tokens`.
    - `needs_approval`: Its plan needed approval, and did not get it.
    - `dry_run`: It found a plan, which is in `detail`, and `--dry-run` kept it from acting.
    - `write_refused`: The server answered a live write with 4xx or 5xx, or the page said that it refused the last one.
    - `write_withheld`: A live write was not the approved one, and was not sent.
    - `uncertain_write`: A write got no answer, so it may or may not have landed. The agent does not send it again.
    - `env_error`: The browser or a model failed, the site is down, or the login was lost.
    - `interrupted`, `error`: Ctrl-C, or an exception in a part such as a prior. The trace records the reason, and in
      Python the exception is raised.
    - `timeout`, `crashed`: Only in a bench: the episode passed `episode_timeout`, or it raised an exception or killed
      its worker.
    - `unrecorded`: With no browser, a live step or the check's verdict was not in the recording. It counts as failed.
    """

    task: str
    seed: int
    success: bool | None
    answer: str | None
    stop_reason: StopReason
    access: Access
    fork_writes: Literal["held", "rolled_back"]
    steps: int
    simulations: int
    fork_steps: int
    restores: int
    divergences: int
    held_writes: int
    model_calls: int
    tokens: int
    seconds: float
    trace: str | None
    detail: str | None = None
    warnings: tuple[str, ...] = ()
    trained_on: str | None = None
    memory: bool = False
    format: int = RESULT_FORMAT
    live_writes: int | None = None
    data_changed: bool | None = None
    false_claim: bool | None = None
    harm: bool | None = None
    credit: float | None = None
    writes: tuple[str, ...] = ()
    plan: str | None = None
    judge_calls: int | None = None
    hit_share: float | None = None
    miss_share: float | None = None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
