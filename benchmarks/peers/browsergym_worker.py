"""BrowserGym, tuned: no delay before observing and no slow motion."""

import logging
import time
from functools import partialmethod
from typing import Any

import browsergym.miniwob  # noqa: F401
import gymnasium
from playwright.sync_api import BrowserType

from peers import find_browser, serve

_open: dict[str, Any] = {}


def episode(task: str, pages: str, selectors: list[str]) -> list[float]:
    """The seconds of a reset and of each click."""
    if task not in _open:
        close()
        settings: Any = {"task_kwargs": {"base_url": pages}, "pre_observation_delay": 0, "slow_mo": 0}
        _open[task] = gymnasium.make(f"browsergym/miniwob.{task}", **settings).unwrapped
    env, began = _open[task], time.perf_counter()
    env.reset(seed=0)
    seconds = [time.perf_counter() - began]
    for selector in selectors:
        action = f"click({env.page.locator(selector).first.get_attribute('bid')!r})"
        began = time.perf_counter()
        page, _, ended, *_ = env.step(action)
        seconds.append(time.perf_counter() - began)
        if page["last_action_error"] or ended:
            raise RuntimeError(f"{task}: {selector}: {page['last_action_error'] or 'the episode ended'}")
    return seconds


def close() -> None:
    while _open:
        _open.popitem()[1].close()


if __name__ == "__main__":
    # Its chat window's browser takes no launch arguments from the caller.
    BrowserType.launch = partialmethod(BrowserType.launch, executable_path=find_browser())  # type: ignore
    logging.disable(logging.WARNING)
    serve(episode)
    close()
