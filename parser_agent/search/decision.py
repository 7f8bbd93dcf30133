"""The decision: which of the root's actions the live page takes."""

from typing import Any

from parser_agent.core.search import Decision, Simulator
from parser_agent.search.config import MCTSConfig
from parser_agent.search.tree import Node


def decide(root: Node, config: MCTSConfig, simulator: Simulator[Any, Any]) -> Decision[Any]:
    if _has_nothing_against_the_prior(root):
        return unsearched(root)
    if config.weigh_stopping:
        _try_stopping(root, config, simulator)

    def worth(child: Node) -> float:
        return child.best if config.backup == "max" or root.solved or child.solved else child.mean

    def merit(entry: tuple[int, Node]) -> tuple[bool, int, float, int]:
        choice, child = entry
        return config.solve and child.won, child.visits if config.choose == "visits" else 0, worth(child), -choice

    choice, child = max(root.live_children(), key=merit)
    gains_nothing = not root.solved and not is_a_gain(worth(child), root.value, config)
    if gains_nothing and config.stop_on_prior and _prior_may_stop(root):
        return Decision(root.candidates[0].action, root.children[0].value, root.rows())
    return Decision(root.candidates[choice].action, worth(child), root.rows())


def _has_nothing_against_the_prior(root: Node) -> bool:
    """Stops cost no fork step, so a spent budget can leave them as the only children. That is no reason to stop."""
    tried = dict(root.live_children())
    if not all(root.candidates[choice].ends for choice in tried):
        return False
    first = tried.get(0)
    return not any(child.value > first.value if first else child.won for child in tried.values())


def is_a_gain(found: float, in_hand: float, config: MCTSConfig) -> bool:
    """Whether a path is clearly better than standing still."""
    return found >= in_hand + config.margin * in_hand


def unsearched(root: Node) -> Decision[Any]:
    """No step could be tried, so only the prior can say."""
    kept = (one for at, one in enumerate(root.candidates) if at not in root.children or not root.children[at].lost)
    return Decision(next(kept, root.candidates[0]).action, None, root.rows())


def _try_stopping(root: Node, config: MCTSConfig, simulator: Simulator[Any, Any]) -> None:
    """It costs no fork step, so it is weighed even where the prior ranks it last."""
    for choice, candidate in enumerate(root.candidates):
        if candidate.ends and choice not in root.children:
            root.add(choice, simulator.step(root.state, candidate.action), config.solve)


def _prior_may_stop(root: Node) -> bool:
    """The prior's first choice ends the episode, and is known to lose nothing by that."""
    first = root.children.get(0)
    return first is not None and not first.lost and root.candidates[0].ends and first.value >= root.value
