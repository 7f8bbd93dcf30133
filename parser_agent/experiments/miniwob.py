"""MiniWoB++ and FlightWoB tasks, on the pages of the `miniwob` package."""

from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError
from parser_agent.core.task import Check, PageScripts, Task
from parser_agent.experiments.suites import Suite
from parser_agent.support.settings import chosen

_REAL_TIME = ("button-delay", "chase-circle", "hover-shape", "moving-items", "simon-says")
"""The five pages that the protocol leaves out."""
# The score display and the start cover would tell the agent how it did, so neither is drawn.
_SETUP = """(() => {
  for (const id of ['reward-display', 'click-canvas', 'sync-task-cover']) document.getElementById(id)?.remove();
  for (const name of ['updateDisplay', 'countdownTimer', 'clearTimer', 'canvasClear', 'startEpisode']) {
    core[name] = () => {};
  }
  document.body.removeEventListener('click', core.canvasDrawClick);
  core.EPISODE_MAX_TIME = 1000000;
%s  Math.seedrandom(%d);
  core.startEpisodeReal();
  const goal = core.getUtterance();
  return goal.utterance || goal;
})()"""

_FLIGHT_SITES, _FLIGHT_STEPS = ("AA", "Alaska", "Alaska-auto"), 20
# After a wrong form, the panel beside the site prints the right values.
_FLIGHT_SETUP = "document.getElementById('query-wrap').style.display = 'none'; core.setDataMode('test');\n"


def page_seed(seed: int) -> int:
    return int(np.random.RandomState(seed).randint(0, 1_000_000))


class MiniWoBSuite(Suite):
    """`success` means full reward. `lenient` is BrowserGym's count: any reward above 0."""

    def __init__(self, tasks: Sequence[str] | None = None) -> None:
        pages = sorted(page.stem for page in (_pages() / "miniwob").glob("*.html"))
        self._names = chosen([name for name in pages if name not in _REAL_TIME], tasks)

    def names(self) -> Sequence[str]:
        return self._names

    def task(self, name: str, seed: int) -> Task:
        return miniwob_task(name, seed)

    def measure(self, env: Environment) -> dict[str, Any]:
        from parser_agent.envs.browser.env import PlaywrightEnv

        assert isinstance(env, PlaywrightEnv)
        reward = env.evaluate("WOB_DONE_GLOBAL ? WOB_RAW_REWARD_GLOBAL : 0")
        return {"reward": reward, "lenient": isinstance(reward, int | float) and reward > 0}


class FlightWoBSuite(MiniWoBSuite):
    """Copies of two airlines' booking forms. The reward is the share of the form's fields that are right."""

    def __init__(self, tasks: Sequence[str] | None = None) -> None:
        self._names = chosen(_FLIGHT_SITES, tasks)

    def task(self, name: str, seed: int) -> Task:
        scripts = _scripts(seed, _FLIGHT_SETUP)
        url = f"flight/{name}/wrapper.html"
        return replace(miniwob_task(name, seed), url=url, max_steps=_FLIGHT_STEPS, scripts=scripts)


def _scripts(seed: int, preparation: str = "") -> PageScripts:
    return PageScripts(setup=_SETUP % (preparation, page_seed(seed)), ended="WOB_DONE_GLOBAL")


def _pages() -> Path:
    # Importing the package would register its Gymnasium environments and load Selenium.
    package = find_spec("miniwob")
    if package is None or package.origin is None:
        raise InputError("MiniWoB++ is not installed: install parser-agent with the `miniwob` extra")
    return Path(package.origin).parent / "html"


def miniwob_task(name: str, seed: int) -> Task:
    return Task(
        url=f"miniwob/{name}.html",
        goal="",
        check=Check(js="WOB_DONE_GLOBAL && WOB_RAW_REWARD_GLOBAL >= 1"),
        name=name,
        max_steps=10,
        folder=_pages(),
        from_file=True,
        scripts=_scripts(seed),
    )
