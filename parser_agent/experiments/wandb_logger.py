"""Sends a finished run to Weights & Biases. Nothing else in the package does."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from parser_agent.core.errors import EnvError, first_line
from parser_agent.experiments.results import Row
from parser_agent.experiments.statistics import COSTS, summarise
from parser_agent.support.extras import require_extra

_LISTS = ("warnings", "writes")
_FROM_PAGES = ("answer", "detail", *_LISTS)
"""Fields of a result that quote the site. Like traces, they are sent only when asked for."""


class WandbLogger:
    def __init__(self, run: Any, traces: bool) -> None:
        self._run, self._traces = run, traces

    def metrics(self, values: Mapping[str, Any]) -> None:
        self._run.log(dict(values))

    def model(self, path: Path) -> None:
        self._run.log_artifact(str(path), name=f"model-{self._run.id}", type="model")

    def episodes(self, rows: Sequence[Row], folder: Path) -> None:
        import wandb

        for row in rows:
            self.metrics({f"episode/{key}": row[key] for key in ("success", "steps", *COSTS)})
        columns = list(dict.fromkeys(key for row in rows for key in row if self._traces or key not in _FROM_PAGES))
        cells = [[json.dumps(row.get(key)) if key in _LISTS else row.get(key) for key in columns] for row in rows]
        self.metrics({"episode_table": wandb.Table(columns=columns, data=cells)})
        self._run.summary.update(summarise(rows))
        if self._traces:
            artifact = wandb.Artifact(f"traces-{self._run.id}", type="trace")
            for path in (folder / row["trace"] for row in rows if row["trace"]):
                if path.is_file():
                    artifact.add_file(str(path), name=path.relative_to(folder).as_posix())
            self._run.log_artifact(artifact)


@contextmanager
def wandb_logger(settings: Mapping[str, Any], config: Mapping[str, Any], folder: Path) -> Iterator[WandbLogger]:
    """It starts before the episodes do, so a missing login is found at once."""
    require_extra("wandb", "logger=wandb", "wandb")
    import wandb

    # Its system monitor and machine report ask cloud metadata addresses, and tell a search nothing.
    quiet = wandb.Settings(x_disable_stats=True, x_disable_meta=True, x_disable_machine_info=True, console="off")
    try:
        run = wandb.init(
            **{key: settings[key] for key in ("project", "entity", "group", "mode")},
            name=f"{settings['group']}/{folder.name}" if settings["group"] else folder.name,
            config=dict(config),
            dir=folder,
            settings=quiet,
            reinit="create_new",
        )
    except (wandb.errors.Error, ValueError) as error:
        raise EnvError(
            f"W&B did not start ({first_line(error)}): run `wandb login`, or set logger.mode=offline"
        ) from error
    with run:
        yield WandbLogger(run, settings["traces"])
