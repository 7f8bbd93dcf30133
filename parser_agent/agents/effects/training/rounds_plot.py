"""Success and false claims by round, as SVG."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

_SIDES = {"held_out": ("held-out tasks", "-"), "trained_on": ("training tasks", "--")}
_RATES = {"success": ("success", "C0"), "false_claim": ("false claims", "C3")}


def rounds_plot(rounds: Sequence[Mapping[str, Any]]) -> bytes:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 3.5), layout="constrained")
    panel, numbers = figure.subplots(), [entry["round"] for entry in rounds]
    for side in filter(rounds[0].__contains__, _SIDES):
        tasks, dashes = _SIDES[side]
        for key, (name, colour) in _RATES.items():
            label = f"{name}, {rounds[0][side]['episodes']} {tasks}"
            rates = [100 * entry[side][key] for entry in rounds]
            panel.plot(numbers, rates, dashes, color=colour, marker="o", label=label, clip_on=False)
    panel.set(xlabel="round", ylabel=f"% of episodes (access: {rounds[0]['access']})", xticks=numbers, ylim=(0, 100))
    panel.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right upper", frameon=False)
    figure.savefig(file := io.BytesIO(), format="svg", bbox_inches="tight")
    return file.getvalue()
