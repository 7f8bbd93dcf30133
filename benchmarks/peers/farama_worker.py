"""Farama's MiniWoB++ environment, with no screenshots."""

import os
import shutil
import time
from typing import Any

import gymnasium
import miniwob  # noqa: F401
import numpy as np

from peers import find_browser, serve

_CENTRE = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2];"""
_REACH = """const element = document.querySelector(arguments[0]);
if (!element) return null;
element.scrollIntoView({block: 'nearest'});
const box = element.getClientRects()[0] || element.getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2];"""
_SETTLE_SECONDS = 0.6
_open: dict[str, Any] = {}


def _env(task: str) -> Any:
    """One browser at a time, warmed by a first reset."""
    if task not in _open:
        close()
        _open[task] = gymnasium.make(f"miniwob/{task}-v1", refresh_freq=1).unwrapped
        _open[task].reset(seed=0, options={"record_screenshots": False})
    return _open[task]


def episode(task: str, page_seed: int, selectors: list[str]) -> list[float]:
    """The seconds of a reset, which reloads the page, and of each click."""
    env = _env(task)
    began = time.perf_counter()
    env.reset(seed=page_seed, options={"record_screenshots": False})
    seconds = [time.perf_counter() - began]
    for selector in selectors:
        point = np.array(env.instance.driver.execute_script(_CENTRE, selector), dtype=np.float32)
        action = env.create_action("CLICK_COORDS", coords=point)
        began = time.perf_counter()
        _, _, ended, *_ = env.step(action)
        seconds.append(time.perf_counter() - began)
        if ended:
            raise RuntimeError(f"{task}: {selector} ended the episode")
    return seconds


def replay(task: str, page_seed: int, moves: list[tuple[str, str | None]]) -> float:
    """The raw reward after a click on each selector, with a text typed over what the field held, if one is given."""
    env = _env(task)
    env.reset(seed=page_seed, options={"record_screenshots": False})
    for selector, text in moves:
        # This environment never waits for a page to settle, so its animations get their time here.
        time.sleep(_SETTLE_SECONDS)
        if (point := env.instance.driver.execute_script(_REACH, selector)) is None:
            return 0.0
        actions = [env.create_action("CLICK_COORDS", coords=np.array(point, dtype=np.float32))]
        if text is not None:
            select_all = env.action_space_config.allowed_keys.index("C-a")
            actions += [env.create_action("PRESS_KEY", key=select_all), env.create_action("TYPE_TEXT", text=text)]
        for action in actions:
            env.step(action)
    time.sleep(_SETTLE_SECONDS)
    return float(env.instance.get_metadata()["raw_reward"])


def close() -> None:
    while _open:
        _open.popitem()[1].close()


if __name__ == "__main__":
    if not (driver := shutil.which("chromedriver")):
        raise SystemExit("error: Farama's environment needs chromedriver on PATH (Debian: chromium-driver)")
    os.environ.update(MINIWOB_CHROME_BINARY=find_browser(), MINIWOB_CHROMEDRIVER=driver)
    try:
        serve(episode, replay)
    finally:
        close()
