"""`parser-agent report`."""

from argparse import Namespace
from pathlib import Path

from parser_agent.cli.reporting import say
from parser_agent.core.errors import InputError
from parser_agent.experiments.report.gathering import find_suites
from parser_agent.experiments.report.writing import files_beside, write_report


def main(flags: Namespace) -> int:
    if blank := [folder for folder, name in flags.name if not name.strip()]:
        raise InputError(f"--name: the name for {blank[0]} is empty")
    suites = find_suites(
        [Path(folder) for folder in flags.folders], {Path(folder): name for folder, name in flags.name}, flags.by
    )
    out = Path(flags.out)
    out = out if out.suffix in (".html", ".md") else out / "report.html"
    print(write_report(suites, out, flags.baseline), end="")
    say(f"Wrote {out.with_suffix('.html')}, {out.with_suffix('.md')}, and figures and tables in {files_beside(out)}")
    return 0
