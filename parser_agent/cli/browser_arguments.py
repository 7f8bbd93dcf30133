"""The commands under `parser-agent browser`. Each is a tool of the MCP server, and its flags are that tool's."""

import argparse
import json
from collections.abc import Callable
from typing import Any

OF_THE_SITE = (
    *("tasks", "task", "out", "yes", "cdp_url", "storage_state", "allow_origin", "secret", "uploads", "isolated"),
    *("config_dir", "config_name", "overrides"),
)
"""The flags of `open` that hold for the whole session."""
Command = Callable[..., argparse.ArgumentParser]


def add_browser_commands(command: Command) -> argparse.ArgumentParser:
    """Returns that of `open`, which takes the flags of `mcp` too."""
    opening = command("open", "Open a site in a session, whose browser then stays in the background for an hour.")
    opening.add_argument("url", metavar="URL", nargs="?")
    opening.add_argument("--fresh", action="store_true", help="forget the login that the session has kept")
    observe = command("observe", "Show the page, with an id for each control.", False)
    read = _add_read(command)
    screenshot = command("screenshot", "Save a picture of the page, with the controls marked.", False)
    screenshot.add_argument("file", metavar="FILE", help="a .jpg")
    find = command("find", "Find controls anywhere on the site, with the steps to each.", False)
    find.add_argument("words", metavar="WORDS")
    attempt = command("try", "Take steps in a fork, and show what they would send.", False)
    attempt.add_argument("steps", metavar="STEPS", type=_data, help="a JSON list of steps")
    attempt.add_argument("--after", metavar="TRIAL", type=int, help="go on from where that trial ended")
    attempt.add_argument("--each", metavar="RECORDS", type=_data, help="a JSON list: the steps are tried for each")
    commit = command("commit", "Take a trial's steps on the live page. This writes.", False)
    commit.add_argument("trial", metavar="TRIAL", type=int)
    commit.add_argument("--first", metavar="N", type=int, help="only so many of its steps, or of its records")
    keep = command("keep", "Keep committed trials as a flow.", False)
    keep.add_argument("name", metavar="NAME")
    keep.add_argument("trials", metavar="TRIAL", type=int, nargs="+")
    keep.add_argument(
        "--input", metavar="NAME=VALUE", action="append", default=[], help="a value of the steps that becomes an input"
    )
    solve = command("solve", "Hand a simple goal to the default agent.", False)
    solve.add_argument("goal", metavar="GOAL")
    close = command("close", "End the session's browser. Its login is kept.", False)
    command("skill", "Print the skill file that teaches these commands to a coding agent.", False)
    for showing in (observe, read, screenshot):
        showing.add_argument("--trial", metavar="N", type=int, help="the page where it ended, and not the live one")
    for parted in (observe, read):
        parted.add_argument("--part", metavar="N", type=int, default=1, help="which part of a long text")
    for acting in (attempt, commit):
        acting.add_argument("--read", metavar="WHAT", type=_data, help="a JSON object with the arguments of `read`")
        acting.add_argument("--show-page", action="store_true", default=None, help="all of the last page")
        acting.add_argument("--no-show-page", action="store_false", dest="show_page", help="none of it")
    for writing in (commit, solve):
        writing.add_argument("--yes", action="store_true", help="the user has approved it")
    for tool in (opening, observe, read, screenshot, find, attempt, commit, keep, solve, close):
        tool.add_argument("-s", "--session", metavar="NAME", help="default: one for the current folder")
    return opening


def _add_read(command: Command) -> argparse.ArgumentParser:
    read = command("read", "Read a section, the lines with some words, or a table through all its pages.", False)
    read.add_argument("--section", metavar="HEADING", help="or a control's id, for its whole value")
    read.add_argument("--matching", metavar="WORDS", help="a | parts alternatives")
    read.add_argument("--table", metavar="NAME", nargs="?", const="", help="words of it, or its number")
    read.add_argument("--where", metavar="CONDITION", action="append", default=[], help="such as 'State = open'")
    read.add_argument("--columns", metavar="COLUMN", nargs="+", default=[], help="the ones to show")
    read.add_argument("--sort", metavar="COLUMN", help="--sort=-COLUMN puts the greatest first")
    read.add_argument("--limit", metavar="N", type=int, help="the most rows")
    read.add_argument("--count", metavar="COLUMN", nargs="?", const=True, default=False, help="only count the rows")
    read.add_argument("--pages", metavar="N", type=int, help="read only so many")
    read.add_argument("--locale", metavar="TAG", help="how numbers and dates are written, such as en-GB")
    return read


def _data(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"it is no JSON ({error})") from error
