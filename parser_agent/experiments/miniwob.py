"""MiniWoB++ tasks, on the pages of the `miniwob` package, under BrowserGym's protocol."""

from importlib.util import find_spec
from pathlib import Path

import numpy as np

from parser_agent.core.errors import InputError
from parser_agent.core.task import Check, PageScripts, Task

# The score display and the start cover would tell the agent how it did, so neither is drawn.
_SETUP = """(() => {
  for (const id of ['reward-display', 'click-canvas', 'sync-task-cover']) document.getElementById(id)?.remove();
  for (const name of ['updateDisplay', 'countdownTimer', 'clearTimer', 'canvasClear', 'startEpisode']) {
    core[name] = () => {};
  }
  document.body.removeEventListener('click', core.canvasDrawClick);
  core.EPISODE_MAX_TIME = 1000000;
  Math.seedrandom(%d);
  core.startEpisodeReal();
  const goal = core.getUtterance();
  return goal.utterance || goal;
})()"""


def page_seed(seed: int) -> int:
    return int(np.random.RandomState(seed).randint(0, 1_000_000))


def miniwob_task(name: str, seed: int) -> Task:
    """Success means full reward."""
    # Importing the package would register its Gymnasium environments and load Selenium.
    package = find_spec("miniwob")
    if package is None or package.origin is None:
        raise InputError("MiniWoB++ is not installed: install parser-agent with the `miniwob` extra")
    folder = Path(package.origin).parent / "html"
    if not (folder / "miniwob" / f"{name}.html").is_file():
        raise InputError(f"MiniWoB++ has no task {name!r}")
    return Task(
        url=f"miniwob/{name}.html",
        goal="",
        check=Check(js="WOB_DONE_GLOBAL && WOB_RAW_REWARD_GLOBAL >= 1"),
        name=name,
        max_steps=10,
        folder=folder,
        from_file=True,
        scripts=PageScripts(setup=_SETUP % page_seed(seed), ended="WOB_DONE_GLOBAL"),
    )
