"""The commands and their flags. Free text goes in flags, because Hydra's grammar would mangle it."""

import argparse
import re
from collections.abc import Callable, Sequence
from functools import partial
from importlib import metadata
from itertools import zip_longest
from typing import Any, NoReturn

from parser_agent.cli.browser_arguments import add_browser_commands
from parser_agent.core.errors import InputError

_OVERRIDES = """overrides (Hydra):
  agent=effects|assisted|word_rules|heuristic|learned|multiple_choice|react|koh|lats|rmcts|finalists
  planner=effects|mcts|uct|puct|gumbel|best_first|best_of_n|greedy|random
  prior=effects|uniform|heuristic|semantic|learned|llm
  reward=effects|heuristic|learned|llm|oracle  checkpoint=FILE  memory.path=FILE
  experiment=NAME  llm=local|openai|anthropic|gemini
  generator=heuristic|page  word_rules.weights.prior.gain=N
  env=mock|browser|desktop  logger=wandb
  for bench: suite=mock|recorded|miniwob|flightwob|infinity|webarena  suite.tasks=[A,B]  seeds=[0,1]
             workers=N  executor=ray  episode_timeout=N
             recording=FOLDER  offline=true  traces=false
  for train: train.rounds=N  train.episodes=N  train.epochs=N  train.fork_steps=N
  seed=N  max_steps=N  budget.simulations=N  budget.fork_steps=N  budget.seconds=N  budget.tokens=N
  env.headless=false  env.forks=N  env.clock=real  ...  (`run --cfg` prints them all)"""
_FREE_TEXT = ("--goal", "--expect-text", "--expect-url", "--type", "--request", "--input", "--sort")
_SHOWN = {
    "--cfg": ("job", "hydra", "all"),
    "--info": ("all", "config", "defaults", "defaults-tree", "plugins", "searchpath"),
}
_SHORT = {"-c": "--cfg", "-i": "--info"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see `{self.prog} --help`")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="parser-agent", description="A web agent that looks before it acts.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=metadata.version("parser-agent"))
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, summary: str, overrides: bool = True, under: Any = commands) -> argparse.ArgumentParser:
        made: argparse.ArgumentParser = under.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=_OVERRIDES if overrides else None,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        made.set_defaults(takes_overrides=overrides, has_server=False)
        made.add_argument("--debug", action="store_true", help="show tracebacks")
        if overrides:
            made.add_argument("-cd", "--config-dir", metavar="DIR", help="a folder with your own configs and groups")
            made.add_argument(
                "-cn", "--config-name", metavar="NAME", default="config", help="a config there to start from"
            )
        return made

    run = command("run", "Run one episode. With no task: on a generated site in the mock.")
    run.add_argument("--url", help="an http(s) address or an HTML file")
    run.add_argument("--goal", metavar="TEXT", help="what to do there, in plain words")
    run.add_argument("--expect-text", metavar="TEXT", help="success means that the page shows this")
    run.add_argument("--expect-url", metavar="REGEX", help="success means that the address matches this")
    run.add_argument("--tasks", metavar="FILE", help="a task file")
    run.add_argument("--task", metavar="NAME", help="which of its tasks, or of those of suite=NAME")
    run.add_argument("--out", metavar="DIR", help="the run's folder (default: a new one in outputs/)")

    run.add_argument("--dry-run", action="store_true", help="print and keep the plan, and take no live step")

    apply = command("apply", "Carry out a plan that a run has kept, with no search. Only its own writes are sent.")
    apply.add_argument("folder", metavar="FOLDER", help="the run's folder, or a plan file")
    apply.add_argument("--plan", metavar="N", type=int, help="which of several plans")
    apply.add_argument("--tasks", metavar="FILE", help="the task file, for its headers, credentials and check")
    apply.add_argument("--storage-state", metavar="FILE", help="a newer login than the run had")
    apply.add_argument("--out", metavar="DIR", help="for its trace and result (default: applied/ beside the plan)")
    apply.add_argument("--yes", action="store_true", help="also approve what the page sends on a write's answer")
    apply.add_argument("--json", action="store_true", help="print JSON")

    survey = command("survey", "Map a site in forks: its screens, their controls, and the path to each.")
    survey.add_argument("url", metavar="URL", nargs="?")
    survey.add_argument("--tasks", metavar="FILE", help="in place of a URL: a task file, for its login and guards")
    survey.add_argument("--task", metavar="NAME", help="which of its tasks")
    survey.add_argument("--steps", metavar="N", type=int, default=300, help="the most fork steps (default: 300)")
    survey.add_argument("--out", metavar="FILE", help="keep the map there, for planner.surveys")

    mcp = command("mcp", "Serve forks as tools for another agent, over the Model Context Protocol on stdio.")
    mcp.add_argument("--url", help="the site; the client can then open no other")
    mcp.add_argument("--session", metavar="NAME", help="whose logins are kept (default: one for the current folder)")
    browser = commands.add_parser("browser", help="The same tools from the shell, on a browser that stays open.")
    opening = add_browser_commands(
        partial(command, under=browser.add_subparsers(dest="action", metavar="TOOL", required=True))
    )
    for server in (mcp, opening):
        server.add_argument("--tasks", metavar="FILE", help="in place of a URL: a task file, for its login and guards")
        server.add_argument("--task", metavar="NAME", help="which of its tasks")
        server.add_argument("--out", metavar="DIR", help="for traces, flows and downloads (default: new, in outputs/)")
        server.add_argument("--yes", action="store_true", help="approve what looks irreversible, and plans of `solve`")
        server.add_argument(
            "--uploads", metavar="DIR", action="append", default=[], help="a folder whose files may be uploaded"
        )
        server.add_argument("--isolated", action="store_true", help="use no kept login, and keep none after the end")
    for attaching in (run, apply, mcp, opening):
        attaching.add_argument(
            "--cdp-url", metavar="URL", help="a running Chrome's debugging address, as the live page"
        )

    bench = command("bench", "Run a suite over seeds. Run it again with the same --out to resume.")
    train = command("train", "Learn a prior and a value from search. Run it again with the same --out to resume.")
    train.add_argument("--traces", metavar="DIR", action="append", default=[], help="recorded episodes to learn from")
    train.add_argument("--judge", action="store_true", help="train the judge of the effects agent instead")
    train.add_argument("--reviewer", action="store_true", help="train the default agent's reviewer instead")
    train.add_argument("--rounds", metavar="N", type=int, help="for either: rounds of search on tasks with checks")
    train.add_argument("--url", help="for the judge: a site to explore in forks, and to learn from")
    train.add_argument("--task", metavar="NAME", help="for the judge: the task of --tasks whose site is explored")
    train.add_argument("--lines", metavar="FILE", action="append", default=[], help="for the judge: explored paths")
    train.add_argument(
        "--demonstrations", metavar="FILE", action="append", default=[], help="for either: steps with their goals"
    )
    train.add_argument("--from-base", action="store_true", help="for either: start from the base model")
    for many in (bench, train):
        many.add_argument("--tasks", metavar="FILE", help="a task file, as the suite")
        many.add_argument("--out", metavar="DIR", help="its folder (default: a new one in outputs/)")
        many.add_argument("--json", action="store_true", help="print the summary as JSON")

    memory = commands.add_parser("memory", help="List or forget the solutions in memory.path=FILE.")
    keeping = memory.add_subparsers(dest="action", metavar="ACTION", required=True)
    command("list", "Show each entry with its steps.", under=keeping).add_argument("--json", action="store_true")
    forget = command("forget", "Remove entries.", under=keeping)
    forget.add_argument("ids", metavar="ID", nargs="*", type=int, help="as `memory list` shows it")
    forget.add_argument("--all", action="store_true", help="every entry")

    for job in (run, bench, train):
        job.add_argument("--yes", action="store_true", help="approve the agent's plans unseen")
        job.add_argument("-m", "--multirun", action="store_true", help="sweep: a job for each combination of KEY=A,B")
        job.add_argument("-c", "--cfg", choices=_SHOWN["--cfg"], help="print the config and stop; alone, it is job")
        job.add_argument("-i", "--info", choices=_SHOWN["--info"], help="print how Hydra composes it; alone, it is all")

    report = command("report", "Compare benches side by side, in HTML and Markdown.", overrides=False)
    report.add_argument("folders", metavar="DIR", nargs="+", help="a bench's folder, or a sweep's")
    report.add_argument("--out", metavar="FILE", default="report.html", help="the Markdown goes beside it")
    report.add_argument("--baseline", metavar="NAME", help="the agent to compare with (default: one with no search)")
    report.add_argument("--by", metavar="KEY", help="compare within each value of this setting, and plot against it")
    report.add_argument(
        "--name", metavar=("DIR", "NAME"), nargs=2, action="append", default=[], help="what to call the agent there"
    )

    observe = command("observe", "Show what the agent sees on a page, and what it would try first.")
    observe.add_argument("url", metavar="URL_OR_FILE")
    observe.add_argument("--goal", metavar="TEXT", default="", help="rank the actions for this goal")

    resolve = command("resolve", "Find the one element that a description means. It refuses when unsure.")
    resolve.add_argument("url", metavar="URL")
    resolve.add_argument("description", metavar="DESCRIPTION")
    resolve.add_argument("--click", action="store_true", help="click it")
    resolve.add_argument("--type", metavar="TEXT", help="type this into it")
    resolve.add_argument("--confidence", metavar="P", type=float, default=0.7, help="refuse below this (default: 0.7)")
    resolve.add_argument("--yes", action="store_true", help="approve a click that looks irreversible")

    for reader in (run, observe, resolve, survey, train, mcp, opening):
        reader.add_argument("--storage-state", metavar="FILE", help="a login saved by `login`")
        reader.add_argument(
            "--allow-origin", metavar="ORIGIN", action="append", default=[], help="another origin that it may visit"
        )
    for reader in (run, observe, resolve):
        reader.add_argument("--json", action="store_true", help="print JSON")

    run.add_argument("--fork-storage-state", metavar="FILE", help="a second login, for the forks alone")

    login = command("login", "Log in by hand, and save the cookies and storage for later runs.")
    login.add_argument("url", metavar="URL")
    login.add_argument("--out", metavar="FILE", required=True, help="where to save them; keep it secret")

    flow = commands.add_parser("flow", help="Check, run and steer a job of several steps.")
    flow_run = _add_flow_commands(
        partial(command, under=flow.add_subparsers(dest="action", metavar="ACTION", required=True))
    )
    for typist in (run, apply, flow_run, mcp, opening):
        typist.add_argument(
            "--secret", metavar="NAME", action="append", default=[], help="an environment variable, typed for {{NAME}}"
        )

    schema = command("schema", "Print the JSON Schema of task files or of flows, for an editor.", overrides=False)
    schema.add_argument("kind", choices=("tasks", "flow"))

    trace = commands.add_parser("trace", help="Explain, replay, compare or export recorded episodes.")
    actions = trace.add_subparsers(dest="action", metavar="ACTION", required=True)

    def reads_a_trace(name: str, summary: str, overrides: bool = False) -> argparse.ArgumentParser:
        made = command(name, summary, overrides, actions)
        made.add_argument("trace", metavar="TRACE", help="a trace.jsonl, or its folder")
        return made

    show = reads_a_trace("show", "Print each step with its runners-up, and where the time went.")
    show.add_argument("--top", metavar="N", type=int, default=3, help="how many runners-up")
    view = reads_a_trace("view", "Write the search trees as one HTML file.")
    view.add_argument("--out", metavar="FILE", help="default: beside the trace")
    replay = reads_a_trace("replay", "Run the planner again on the recording. Overrides ask what if.", overrides=True)
    replay.add_argument("--live", action="store_true", help="carry out the chosen actions in a browser")
    replay.add_argument(
        "--import",
        dest="modules",
        metavar="MODULE",
        action="append",
        default=[],
        help="a module of yours that it may load",
    )
    replay.add_argument("--yes", action="store_true", help="with --live: approve writes")
    reads_a_trace("diff", "Show where two runs part.").add_argument("other", metavar="OTHER")
    export = reads_a_trace("export", "Turn an episode into a flow, a Playwright test or training data.")
    export.add_argument("--format", required=True, choices=("flow", "playwright", "sft", "preferences"))
    export.add_argument("--out", metavar="FILE", help="default: standard output")
    export.add_argument("--keep-steps", action="store_true", help="do not open the site to look for needless steps")
    for opener in (replay, export):
        opener.add_argument("--tasks", metavar="FILE", help="to open the site: the task file, for its login and code")
        opener.add_argument("--storage-state", metavar="FILE", help="to open the site: a login saved by `login`")

    return parser


def parse(words: Sequence[str]) -> argparse.Namespace:
    attached = _with_default_choices(_attach_free_text(words))
    # An override must not be taken for an argument that may be left out.
    optional = attached[:1] in (["memory"], ["survey"]) or attached[:2] in (["flow", "run"], ["browser", "open"])
    aside = [word for word in attached if optional and re.match(r"[+~]*[\w./]+=", word)]
    flags, rest = build_parser().parse_known_args([word for word in attached if word not in aside])
    rest += aside
    for word in rest:
        if not flags.takes_overrides or word.startswith("-") or ("=" not in word and not word.startswith("~")):
            raise InputError(
                f"{word!r} is neither a flag nor a KEY=VALUE override; see `parser-agent {flags.command} --help`"
            )
    # Hydra's own manual adds an experiment with a plus, and ours is in the defaults already.
    flags.overrides = [word[1:] if word.startswith("+experiment=") else word for word in rest]
    if "multirun" in flags and any(word.upper() == "HYDRA.MODE=MULTIRUN" for word in rest):
        flags.multirun = True
    if getattr(flags, "info", None):
        flags.cfg = "job"  # so that nothing is run
    return flags


def _add_flow_commands(command: Callable[..., argparse.ArgumentParser]) -> argparse.ArgumentParser:
    command("check", "Validate a flow file, and run nothing.", False).add_argument("flow", metavar="FILE")
    run = command("run", "Run a flow until it ends or pauses.")
    run.add_argument("flow", metavar="FILE", nargs="?")
    run.add_argument(
        "--each", metavar="CSV", help="run it for each row, whose columns are its inputs; resumes with --out"
    )
    run.add_argument("--request", metavar="TEXT", help="in place of a file: have the language model write the flow")
    run.add_argument("--out", metavar="DIR", help="the flow's folder (default: a new one in outputs/)")
    run.add_argument("--work", metavar="DIR", help="where its files and commands are confined (default: work/ there)")
    run.add_argument("--schema", metavar="FILE", help="a JSON Schema that the result must fit")
    run.add_argument("--yes", action="store_true", help="approve all that needs it, but never a stop_before")
    run.add_argument("--dry-run", action="store_true", help="go as far as the first write, and show it unsent")
    status = command("status", "Say where a flow stands.", False)
    resume = command("continue", "Answer a paused flow's question, or take up one whose process has ended.", False)
    resume.add_argument("--approve", action="store_true", help="approve the action or plan that it asks about")
    resume.add_argument("--done", action="store_true", help="the action in doubt took effect: skip its step")
    resume.add_argument("--retry", action="store_true", help="it did not: take the step again")
    resume.add_argument("--storage-state", metavar="FILE", help="a login saved by `login`, to pass a wall")
    cancel = command("cancel", "Stop a flow, and close its browser.", False)
    work = command("work", "Be a flow's process. `run` and `continue` start this themselves.", False)
    for steering in (status, resume, cancel, work):
        steering.add_argument("folder", metavar="DIR")
    for going in (run, resume):
        going.add_argument("--input", metavar="NAME=VALUE", action="append", default=[], help="one of its inputs")
        going.add_argument("--background", action="store_true", help="return at once")
    for telling in (run, status, resume, cancel):
        telling.add_argument("--json", action="store_true", help="print the status as JSON")
    return run


def _with_default_choices(words: Sequence[str]) -> list[str]:
    """So that a flag whose value may be left out takes no override for it."""
    filled: list[str] = []
    for word, following in zip_longest(words, words[1:]):
        filled.append(word)
        if (choices := _SHOWN.get(_SHORT.get(word, word))) and following not in choices:
            filled.append(choices[0])
    return filled


def _attach_free_text(words: Sequence[str]) -> list[str]:
    """Lets a text begin with a dash."""
    attached: list[str] = []
    for word in words:
        if attached and attached[-1] in _FREE_TEXT and not word.startswith("--"):
            attached[-1] += f"={word}"
        else:
            attached.append(word)
    return attached
