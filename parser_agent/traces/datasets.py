"""Training data for a language model, from chosen actions and their siblings' values.

Both formats are JSONL with chat messages, for fine-tuning a language model. Each line also has `task`, `seed`, `step`,
`access` and `success` to filter by.

- `sft`: One live step. In `messages`, the user gives the goal, history, page and possible actions, and the assistant
  answers with the chosen action.
- `preferences`: `prompt`, the `chosen` action, a `rejected` one that scored lower from the same page, `chosen_value`
  and `rejected_value`. A live step gives up to three lines.

They are TRL's conversational formats, for SFTTrainer and DPOTrainer. Failed episodes are exported too, so filter by
`success` first, and then drop the other columns.
"""

from collections.abc import Iterator
from typing import Any

from parser_agent.core.action import Action
from parser_agent.traces.reader import Trace
from parser_agent.traces.records import Step

_MOST_TEXT = 4000
_MOST_ACTIONS = 50
_MOST_REJECTED = 3
_LEAST_MARGIN = 0.01


def sft(trace: Trace) -> Iterator[dict[str, Any]]:
    for step in trace.steps:
        if step.action:
            yield {"messages": [_prompt(trace, step), _reply(step.action)], **_origin(trace, step), "value": step.value}


def preferences(trace: Trace) -> Iterator[dict[str, Any]]:
    """The chosen action against the best siblings that the search found to be worse."""
    for step in trace.steps:
        if not (options := step.options()) or options[0].action != step.action or (best := options[0].value) is None:
            continue
        worse = [option for option in options[1:] if option.value is not None and option.value < best - _LEAST_MARGIN]
        for option in worse[:_MOST_REJECTED]:
            yield {
                "prompt": [_prompt(trace, step)],
                "chosen": [_reply(options[0].action)],
                "rejected": [_reply(option.action)],
                **_origin(trace, step),
                "chosen_value": best,
                "rejected_value": option.value,
            }


def _prompt(trace: Trace, step: Step) -> dict[str, str]:
    listed = {option.action for option in step.options()[:_MOST_ACTIONS]}
    # Sorted by their words, because the order of their priors would give the answer away.
    lines = [
        f"Goal: {trace.goal}",
        "Done so far:",
        *(f"- {earlier.action}" for earlier in trace.steps[: step.number - 1]),
        f"Page: {step.page.title} ({step.page.url})",
        step.page.text[:_MOST_TEXT],
        "Answer with one of these actions:",
        *sorted(f"- {action}" for action in listed),
    ]
    return {"role": "user", "content": "\n".join(lines)}


def _reply(action: Action) -> dict[str, str]:
    return {"role": "assistant", "content": str(action)}


def _origin(trace: Trace, step: Step) -> dict[str, Any]:
    header, result = trace.header, trace.result
    origin = {"task": header["task"]["name"], "seed": header["seed"], "step": step.number, "access": header["access"]}
    return origin | {"success": result and result.success}
