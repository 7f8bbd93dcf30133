"""An episode, or the place where two part, for the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from parser_agent.support.settings import flatten
from parser_agent.support.words import printable
from parser_agent.traces.explanation import why
from parser_agent.traces.reader import Trace
from parser_agent.traces.records import Option, Step
from parser_agent.traces.wording import access_in_words, counted, ending_in_words, search_end_in_words

CUT = "This trace is cut: its episode's end is missing. Shown up to its last whole event."
_MOST_EFFECTS = 5


def _line(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def show(trace: Trace, runners_up: int) -> Iterator[RenderableType]:
    if header := trace.header:
        parts = ", ".join(trace.agent)
        access = access_in_words(header["access"])
        yield _line(f"Goal: {trace.goal}", "bold")
        yield _line(f"{header['task']['name']}, seed {header['seed']}, {access}; {parts}".rstrip("; "), "dim")
    for step in trace.steps:
        yield ""
        yield _line(f"Step {step.number}: {step.title}", "bold")
        yield _line(f"{step.page.url}; {_search_in_words(step)}", "dim")
        yield _options([step], step.options()[: runners_up + 1])
        yield from (_line(text) for text in (why(step), *(f"note: {note['text']}" for note in step.notes)) if text)
        yield from (_line(f"{kind}: {text}") for kind, text in _live_effect(step))
        yield from (_line(note, "yellow") for note in _notes(step))
    spent: Counter[str] = Counter()
    for step in trace.steps:
        spent.update(step.seconds)
    yield ""
    if result := trace.result:
        spent = Counter(trace.events[-1]["seconds"])
        spent["search"] = max(0, result.seconds - spent.total())  # type: ignore[assignment]
        verdict = {True: "Goal reached", False: "Goal not reached", None: "Not checked"}[result.success]
        yield _line(f"{verdict}: {ending_in_words(result)}, with {result.fork_steps} tried in forks", "bold")
        notes = (result.answer and f"Answer: {result.answer}", result.detail, *result.warnings)
        yield from (_line(note) for note in notes if note)
    if total := spent.total():
        yield _line("Time: " + ", ".join(f"{part} {s:.2f} s ({s / total:.0%})" for part, s in spent.items()))
    if trace.cut:
        yield _line(CUT, "bold yellow")


def _search_in_words(step: Step) -> str:
    words = f"{counted(len(step.simulations), 'path')} tried"
    if step.search_over:
        words += f", then {search_end_in_words(step.search_over)}"
    if step.remembered:
        words += "; taken from memory"
    elif step.action and step.value is None and len(step.root.candidates) > 1:
        words += "; taken without trying it first"
    return words


def _live_effect(step: Step) -> list[tuple[str, str]]:
    lines = effect.lines() if (effect := step.effect) else []
    return [line for line in lines if line[0] in ("data", "said", "changed")][:_MOST_EFFECTS]


def _notes(step: Step) -> Iterator[str]:
    found = [node for node in step.nodes() if node.step == step.number or node is step.root]
    held = Counter(str(request) for node in found for request in node.page.held if not node.lost)
    yield from (
        f"a fork kept this from reaching the site, {counted(count, 'time')}: {request}"
        for request, count in held.most_common(3)
    )
    if unconfirmed := sum(node.page.went_on for node in found if not node.lost):
        yield f"unconfirmed: {counted(unconfirmed, 'path')} went on past a write that the site never got"
    yield from (f"a fork did not match the expected page: {node.divergence}" for node in found if node.divergence)
    if step.after:
        yield from (f"{r.outcome}: {r}" for r in step.after.requests if r.outcome in ("sent", "blocked"))
        yield from (f"refused with status {write.status}: {write}" for write in step.after.writes if write.refused)
        if step.after.error:
            yield f"failed: {step.after.error}"


def _options(steps: Sequence[Step], shown: Sequence[Option]) -> Table:
    """For each step given: the prior, visits and value of each action, with `>` at its choice."""
    table = Table(box=None, padding=(0, 1), header_style="dim")
    for side in ("",) if len(steps) == 1 else ("A ", "B "):
        for name in ("", f"{side}prior", "visits", "value"):
            table.add_column(name, justify="right", no_wrap=True)
    table.add_column("action", overflow="fold")
    known = [{option.action: option for option in step.options()} for step in steps]
    for action in dict.fromkeys(option.action for option in shown):
        cells: list[str] = []
        for step, options in zip(steps, known, strict=True):
            if (option := options.get(action)) is None:
                cells += ("", "-", "-", "-")
            else:
                value = "-" if option.value is None else f"{option.value:.3f}"
                cells += (">" if action == step.action else "", f"{option.prior:.3f}", str(option.visits), value)
        table.add_row(*cells, _line(str(action)))
    return table


def parting(first: Trace, second: Trace) -> tuple[Step | None, Step | None] | None:
    """The first steps that differ in their page or their action. None stands for an episode that has ended."""
    for one, other in zip_longest(first.steps, second.steps):
        if one is None or other is None or (one.root.fingerprint, one.action) != (other.root.fingerprint, other.action):
            return one, other
    return None


def diff(first: Trace, second: Trace) -> Iterator[RenderableType]:
    sides = {"A": first, "B": second}
    one, other = (
        flatten({"goal": trace.goal, **{key: trace.header.get(key) for key in ("seed", "access", "budget", "parts")}})
        for trace in sides.values()
    )
    for key in (key for key in one if key in other and one[key] != other[key]):
        yield _line(f"{key.removeprefix('parts.').replace('.settings', '')}: A {one[key]}, B {other[key]}", "dim")
    if (parted := parting(first, second)) is None:
        yield _line(f"The runs take the same {len(first.steps)} decisions on the same pages.", "bold")
    else:
        steps = [step for step in parted if step]
        if len(steps) < 2:
            where = "where one has ended"
        elif steps[0].root.fingerprint == steps[1].root.fingerprint:
            where = "on the same page"
        else:
            where = "where the pages differ"
        yield _line(f"The runs part at step {steps[0].number}, {where}.", "bold")
        for side, step in zip(sides, parted, strict=True):
            yield _line(f"{side}: {step.action} at {step.page.url}" if step else f"{side}: no such step")
        yield _options(steps, [option for step in steps for option in step.options()[:4]])
    for side, trace in sides.items():
        result = trace.result
        yield _line(
            f"{side}: success {result.success}, {ending_in_words(result)}" if result else f"{side}: the trace is cut"
        )
