"""Each round's loss by epoch, as SVG."""

import io
from collections.abc import Mapping, Sequence


def loss_plot(rounds: Mapping[int, Mapping[str, Sequence[float]]]) -> bytes:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6, 3.5), layout="constrained")
    panel = figure.subplots()
    for at, (number, losses) in enumerate(rounds.items()):
        for (name, values), dashes in zip(losses.items(), ("-", "--"), strict=True):
            if values:
                label = f"round {number}, {name} episodes"
                panel.plot(range(1, len(values) + 1), values, dashes, color=f"C{at}", label=label)
    panel.set(xlabel="epoch", ylabel="loss on an episode, mean", ylim=(0, None))
    panel.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside right upper", frameon=False)
    figure.savefig(file := io.BytesIO(), format="svg", bbox_inches="tight")
    return file.getvalue()
