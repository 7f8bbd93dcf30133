"""Why a step's action won, in a sentence that rests only on what the trace holds."""

from parser_agent.traces.records import Node, Option, Step


def why(step: Step) -> str:
    if step.action is None:
        return ""
    if step.reason:
        return f"The planner gave up: {step.reason}."
    if step.remembered:
        return "It was taken from memory, with no search."
    if step.followed or (step.plan and step.value is not None and not step.simulations and step.number > 1):
        return "It is next on the path that an earlier search settled on, and the page is as a fork saw it."
    options = step.options()
    if not options or options[0].action != step.action or (len(options) == 1 and step.value is None):
        return "It was given, and not searched for."
    chosen, *others = options
    if step.value is None:
        place = 1 + sum(one.prior > chosen.prior for one in others)
        ranked = "first" if place == 1 else f"number {place}"
        return f"It was taken without trying it first. It ranked {ranked} of {len(options)}, at {chosen.prior:.3f}."
    if len(step.plan) > 1:
        return f"It begins the path of {len(step.plan)} steps that the planner chose, worth {step.value:.3f}."
    return _against(step, chosen, [one for one in others if one.value is not None])


def _against(step: Step, chosen: Option, tried: list[Option]) -> str:
    if chosen.node and any(node.won for node in step.nodes() if _is_below(node, chosen)):
        return "A path through it was seen to reach the goal."
    best = step.value if chosen.value is None else chosen.value
    if not tried:
        return f"It was the only action tried, and the best path through it is worth {best:.3f}."
    rival, theirs = tried[0], tried[0].value or 0.0
    if (best or 0) > theirs:
        return f"The best path through it is worth {best:.3f}, against {theirs:.3f} for the runner-up, {rival.action}."
    if chosen.visits > max(one.visits for one in tried) and best != theirs:
        return f"It had the most visits, {chosen.visits}, though {rival.action} has a better path, worth {theirs:.3f}."
    if best == theirs:
        return f"It ties with {rival.action} at {theirs:.3f}, and the planner broke the tie."
    return (
        f"The planner expected {step.value:.3f} of it, and took it though {rival.action} has a path worth {theirs:.3f}."
    )


def _is_below(node: Node | None, option: Option) -> bool:
    return node is not None and (node is option.node or _is_below(node.parent, option))
