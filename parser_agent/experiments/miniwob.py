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

_FLIGHT_SITES = ("AA", "Alaska", "Alaska-auto")
_FLIGHT_STEPS = 20
# After a wrong form, the panel beside the site prints the right values.
_FLIGHT_SETUP = "document.getElementById('query-wrap').style.display = 'none'; core.setDataMode('test');\n"


def page_seed(seed: int) -> int:
    return int(np.random.RandomState(seed).randint(0, 1_000_000))


class MiniWoBSuite(Suite):
    """125 MiniWoB++ tasks. It needs the `miniwob` extra.

    The setup is close to BrowserGym's: the `miniwob` package's pages without the five that run in real time, 10 live
    steps, a page timer too long to matter, no score display, and the page seed `RandomState(seed).randint(0, 1000000)`.
    It differs in these ways, so its rates cannot be set directly beside BrowserGym's:

    - Success is the page's full reward. BrowserGym's, any reward above 0, is reported too as `lenient`.
    - The goals of two tasks that BrowserGym rewrites are the page's own, and the goal's box stays on the page.
    - The viewport is 1280 by 800, where theirs is 500 by 320.
    - Every task gets the same seeds, where theirs are drawn for each.

    Args:
        tasks: Their names. Null is all.
    """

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
    """FlightWoB, from the `miniwob` extra: three copies of airlines' booking forms.

    Each seed draws a request from its test set. The goal is the page's own JSON, and an episode has 20 live steps.
    Success needs every field right. The panel that prints the right values after a wrong form is hidden.

    Args:
        tasks: Of AA, Alaska and Alaska-auto. Null is all.
    """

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
