"""`parser-agent report`."""

from argparse import Namespace
from pathlib import Path

from parser_agent.cli.reporting import say
from parser_agent.experiments.report import find_runs, write_report


def main(flags: Namespace) -> int:
    runs = find_runs([Path(folder) for folder in flags.folders])
    out = Path(flags.out)
    out = out if out.suffix in (".html", ".md") else out / "report.html"
    print(write_report(runs, out), end="")
    say(f"Wrote {out.with_suffix('.html')} and {out.with_suffix('.md')}")
    return 0
