"""Puts a repair to the user, and keeps a copy of the flow that has it."""

from collections.abc import Mapping, Sequence

from parser_agent.flows.model import Step, StepFailed
from parser_agent.flows.repair import Repair, provable
from parser_agent.flows.steps import StepRunner, Values
from parser_agent.flows.writing import as_yaml, with_steps_replaced
from parser_agent.support.files import read_text, write_whole

REPAIRED = "repaired.yaml"
_FORK_STEPS = 400


def proposal_for(
    runner: StepRunner, steps: Sequence[Step], values: Values, failure: StepFailed
) -> tuple[dict[int, str], str]:
    """`steps` begin with the one that failed. Gives the YAML for each that changes, and words for a person."""
    if not (to_prove := provable(steps)) or not runner.surface.forks():
        raise failure
    reserved = runner.state.reserve("fork_steps", _FORK_STEPS) or 0
    repair = Repair(runner.surface, runner.surface.page, runner.encoder, values, reserved)
    try:
        found = repair.search(to_prove)
    finally:
        runner.state.account("fork_steps", reserved, repair.ledger.fork_steps)
    if found is None:
        raise StepFailed(f"{failure}; and no fork found other steps that pass `{to_prove[-1]}`")
    replacements = {at: as_yaml(written) for at, written in found[0].items()}
    changes = [f"Line {to_prove[at].line}, `{to_prove[at]}`, becomes:\n{text}" for at, text in replacements.items()]
    sent = [f"It would send {write}." for write in found[1].observation.writes]
    proof = " ".join([f"In a fork this passes `{to_prove[-1]}`.", *sent])
    return replacements, "".join(
        ["The page has changed. Continue to accept this repair, or cancel.\n", *changes, proof]
    )


def keep_repaired(runner: StepRunner, by_line: Mapping[int, str]) -> None:
    store = runner.state.store
    if (source := with_steps_replaced(read_text(store.source, "flow"), by_line)) is not None:
        write_whole(store.folder / REPAIRED, source)
        runner.state.warn(f"steps were repaired: to keep that, copy {REPAIRED} from the flow's folder over the flow")
