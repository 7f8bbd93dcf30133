"""`parser-agent login`."""

import sys
from argparse import Namespace
from pathlib import Path

from parser_agent.cli import config as configs
from parser_agent.cli.reporting import say
from parser_agent.core.errors import InputError
from parser_agent.core.task import Task
from parser_agent.envs.browser.login import save_login
from parser_agent.support.files import require_replaceable


def main(flags: Namespace) -> int:
    if Task(flags.url, "Log in.").local_page() is not None:
        raise InputError("login needs an http(s) address")
    if Path(flags.out).is_dir():
        raise InputError(f"--out names a file, and {flags.out} is a folder")
    require_replaceable(Path(flags.out), lambda content: b'"cookies"' in content and b'"origins"' in content)
    flags.overrides = ["env.headless=false", *flags.overrides]
    env = configs.compose(flags, "browser")["env"]
    stored = save_login(flags.url, Path(flags.out), _wait_for_person, env["executable"], env["headless"])
    say(f"Saved {len(stored.cookies)} cookies and {len(stored.origins)} sites' storage in {flags.out}. Keep it secret.")
    return 0


def _wait_for_person() -> None:
    say("Log in in the browser window, leave it open, and press Enter here.")
    if not sys.stdin.readline():
        raise InputError("login waits for Enter, and standard input is closed: run it in a terminal")
