"""Writes docs/reference/ from the code: the parser's flags, the parts' settings, the schemas and the docstrings."""

import argparse
import dataclasses
import inspect
import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

import anyio
import docstring_parser
import yaml

import parser_agent
from parser_agent import components
from parser_agent.cli import mcp
from parser_agent.cli.arguments import build_parser
from parser_agent.experiments.task_file import task_schema
from parser_agent.flows.parse import flow_schema
from parser_agent.support.settings import Settings, flatten

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "docs" / "reference"
_GROUPS = ("generator", "planner", "prior", "reward", "env", "encoder", "llm", "suite")
_GIVEN_BY_THE_CONFIG = ("llm", "word_rules", "guide", "digest")
_WORTH_REPEATING = 3
Lines = Iterator[str]


class Setting(NamedTuple):
    name: str
    default: str
    meaning: str


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    cells = [header, ["---"] * len(header), *([" ".join(c.split()).replace("|", "\\|") for c in row] for row in rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in cells) if rows else ""


def _about(thing: object) -> str:
    """Its own docstring, without the arguments."""
    text = inspect.cleandoc(vars(thing).get("__doc__") or thing.__doc__ or "")
    is_automatic = text.startswith((f"{getattr(thing, '__name__', '')}(", "Helper class that"))
    return "" if is_automatic else text.partition("\n\nArgs:")[0]


def _sections(sections: Mapping[str, str]) -> Lines:
    """Each title with the docstring of a module, or of a name in one."""
    for title, name in sections.items():
        yield from (f"## {title}", _about(resolve_name(f"parser_agent.{name}")))


def _meanings(kind: Any) -> dict[str, str]:
    """Of its attributes and arguments, with those that it inherits."""
    found: dict[str, str] = {}
    for base in reversed(kind.__mro__):
        if base.__module__.startswith("parser_agent."):
            found |= {one.arg_name: one.description for one in _parsed(base).params if one.description}
    return found


def _parsed(kind: Any) -> docstring_parser.Docstring:
    return docstring_parser.parse_from_object(kind, docstring_parser.DocstringStyle.GOOGLE)


def _defaults(kind: Any) -> dict[str, Any]:
    if dataclasses.is_dataclass(kind):
        return {
            one.name: one.default if one.default_factory is dataclasses.MISSING else one.default_factory()
            for one in dataclasses.fields(kind)
            if one.name not in _GIVEN_BY_THE_CONFIG
        }
    bases = (base for base in reversed(kind.__mro__) if "__init__" in vars(base))
    return {name: one.default for base in bases for name, one in inspect.signature(base.__init__).parameters.items()}


def holder_of(target: str) -> Any:
    """The class whose fields or arguments are a part's settings."""
    part = resolve_name(target)
    if part is components.mcts:
        return parser_agent.MCTSConfig
    return inspect.get_annotations(part).get("config", part)


def settings_of(kind: Any, configured: Mapping[str, Any]) -> Iterator[Setting]:
    defaults, meanings = _defaults(kind) | dict(configured), _meanings(kind)
    takes = inspect.signature(kind).parameters
    takes_more = any(one.kind == one.VAR_KEYWORD for one in takes.values())
    for name, default in defaults.items():
        if isinstance(default, Settings):
            yield from _nested(name, default)
        elif name not in _GIVEN_BY_THE_CONFIG and (name in takes or takes_more) and name in {*meanings, *configured}:
            yield Setting(name, _shown(default), meanings.get(name, ""))


def _nested(prefix: str, settings: Settings) -> Iterator[Setting]:
    for name, value in settings:
        if isinstance(value, Settings):
            yield from _nested(f"{prefix}.{name}", value)
        else:
            yield Setting(f"{prefix}.{name}", _shown(value), type(settings).model_fields[name].description or "")


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.3g}"
    if value is inspect.Parameter.empty:
        return "null"
    return value if isinstance(value, str) else json.dumps(value)


def options(group: str) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """The name, text and content of each file of a config group."""
    for file in sorted((ROOT / "configs" / group).glob("*.yaml")):
        yield file.stem, file.read_text(encoding="utf-8"), yaml.safe_load(file.read_bytes())


def _comment(text: str) -> str:
    return " ".join(line[2:] for line in text.splitlines() if line.startswith("# ") and "@package" not in line)


def commands() -> Lines:
    yield "# Commands"
    yield "`parser-agent` and `python -m parser_agent` are the same. `KEY=VALUE` words are [settings](settings.md)."
    yield from _commands(build_parser())
    yield from _sections({"Exit codes": "main:main", "Sweeps": "cli.jobs:launch"})
    yield from _sections({"A bench": "experiments.bench:bench", "A report": "experiments.report.writing"})
    yield from _sections({"A replay": "experiments.replay", "An exported test": "traces.playwright_test"})
    yield from _sections({"Training in rounds": "agents.effects.training.rounds"})
    yield from _sections({"Demonstrations": "agents.effects.training.demonstrations"})
    yield from _sections({"Training the learned baseline": "baselines.learned.training.train"})
    yield from _sections({"Memory": "agents.memory.agent", "Your own Chrome": "envs.browser.attached"})


def _commands(parser: argparse.ArgumentParser) -> Lines:
    below = [action for action in parser._actions if isinstance(action, argparse._SubParsersAction)]
    for action in below:
        for command in action.choices.values():
            yield from _commands(command)
    if not below and parser.description and parser.description != argparse.SUPPRESS:
        flags = [action for action in parser._actions if action.dest not in ("help", "debug")]
        yield from (f"## {parser.prog.removeprefix('parser-agent ')}", parser.description)
        yield _table(("Argument", "Meaning"), [(f"`{_usage(flag)}`", flag.help or "") for flag in flags])


def _usage(flag: argparse.Action) -> str:
    if flag.choices:
        value = "|".join(flag.choices)
    elif isinstance(flag.metavar, tuple):
        value = " ".join(flag.metavar)
    else:
        value = flag.metavar or flag.dest.upper()
    return " ".join([*flag.option_strings[-1:], "" if flag.nargs == 0 else value]).strip()


def settings() -> Lines:
    yield "# Settings"
    yield "Give them as `KEY=VALUE` after a command's flags. `--cfg` prints the config that results."
    config = (ROOT / "configs" / "config.yaml").read_text(encoding="utf-8")
    own = config[config.index("seed:") : config.index("\nhydra:")]
    yield f"```yaml\n{own}```"
    yield "## agent"
    rows = []
    for name, text, content in options("agent"):
        parts = [f"{key[1:]}={value}" for one in content["defaults"][:4] for key, value in one.items()]
        del content["defaults"]
        changes = [f"{key}={_shown(value)}" for key, value in flatten(content).items()]
        rows.append((f"`{name}`", _comment(text), f"`{' '.join([*parts, *changes])}`"))
    yield _table(("`agent=`", "Is", "Its parts"), rows)
    yield "## experiment"
    yield _table(("`experiment=`", "Is"), [(f"`{name}`", _comment(text)) for name, text, _ in options("experiment")])
    for group in _GROUPS:
        yield f"## {group}"
        yield from _group(group)
    yield from _sections({"word_rules": "baselines.word_rules.rules", "Prompts": "models.prompts"})
    yield "## logger"
    yield "\n".join(f"`logger={name}`\n\n```yaml\n{text}```\n" for name, text, _ in options("logger")).strip()


def _group(group: str) -> Lines:
    """What an earlier option of the group has said is not said again."""
    listed: dict[Setting, str] = {}
    described: dict[str, str] = {}
    for name, text, content in sorted(options(group), key=lambda one: ("defaults" in one[2], one[0] != "mcts")):
        yield f"### {group}={name}"
        target, base = content.pop("_target_", None), content.pop("defaults", None)
        yield _comment(text)
        if target in described:
            yield f"See `{described[target]}`."
        elif target:
            described[target] = name
            yield _about(_described(target))
        if base:
            changes = " ".join(f"{key}={_shown(value)}" for key, value in content.items())
            yield f"As `{base[0]}`, with `{changes}`." if changes else f"As `{base[0]}`."
        if target:
            found = list(settings_of(holder_of(target), {} if base else content))
            shared = Counter(listed[one] for one in found if one in listed)
            sources = [source for source, count in shared.items() if count > _WORTH_REPEATING]
            if sources:
                yield f"It also has settings of {' and '.join(f'`{source}`' for source in sources)}."
            new = [one for one in found if listed.get(one) not in sources and len(one.default) < 200]
            listed = dict.fromkeys(new, name) | listed
            yield _table((f"`{group}.`", "Default", "Meaning"), [(f"`{n}`", f"`{d}`", m) for n, d, m in new])


def _described(target: str) -> object:
    return components.MCTSPlanner if resolve_name(target) is components.mcts else resolve_name(target)


def _keys(schema: Mapping[str, Any]) -> str:
    rows = [(f"`{key}`", one.get("description", "")) for key, one in schema.get("properties", {}).items()]
    return _table(("Key", "Meaning"), [row for row in rows if row[1]])


def _definitions(schema: Mapping[str, Any]) -> Lines:
    yield _keys(schema)
    for name, one in schema["$defs"].items():
        if _keys(one):
            yield from (f"### {one.get('title', name)}", one.get("description", ""), _keys(one))


def tasks() -> Lines:
    yield "# Task files"
    yield "YAML or JSON. `parser-agent schema tasks` prints this as a JSON Schema, which a file may name in `$schema`."
    yield "## Keys"
    yield from _definitions(task_schema())
    yield from _sections({"How the YAML is read": "support.yaml_nodes", "Saved pages": "envs.folder"})
    yield from _sections({"Rollback": "envs.rollback", "Which GETs look like reads": "envs.reads.rule"})
    yield from _sections({"Which writes are the same": "envs.write_digest"})
    yield from _sections({"Which differences count": "dom_encoder.difference", "Settling": "envs.browser.tab"})


def flows() -> Lines:
    yield "# Flow files"
    yield "`parser-agent schema flow` prints this as a JSON Schema. The YAML is read as [a task file's](tasks.md) is."
    yield "## Keys and steps"
    yield from _definitions(flow_schema())
    yield from _sections({"Exact steps": "flows.exact", "Tables": "flows.extracting"})
    yield from _sections({"Numbers and dates": "flows.quantities", "Terminal and files": "flows.workspace"})
    yield from _sections({"A flow from a trace": "flows.from_trace", "Repair": "flows.repair"})
    yield from _sections({"A table of rows": "flows.row_file", "Running its rows": "flows.rows"})
    yield from _sections({"Help from a language model": "flows.model_helper"})


def formats() -> Lines:
    yield "# Stored files and limits"
    yield from _sections({"Results": "core.result:EpisodeResult", "Traces": "traces.recorder"})
    yield from _sections({"Plans": "runner.plan_file", "Surveys": "runner.survey_file", "A flow": "flows.store"})
    yield from _sections({"Recordings": "envs.recorded.store"})
    yield from _sections({"Training data": "traces.datasets", "Limits": "support.limits"})


def tools() -> Lines:
    yield from ("# MCP tools", _about(mcp))
    nothing: Any = None  # the tools are only listed
    for tool in anyio.run(mcp.server_for(nothing, nothing, [], forks_write=False).list_tools):
        yield from (f"## {tool.name}({', '.join(tool.input_schema['properties'])})", tool.description or "")


def python() -> Lines:
    yield "# Python"
    yield "The names in `parser_agent`. `parser_agent.components` has [the built-in parts](settings.md)."
    public = {name: getattr(parser_agent, name) for name in dir(parser_agent)}
    told_elsewhere = ("bench", "EpisodeResult", "MCTSConfig", "PlaywrightEnv", "MockBrowserEnv", "PAGES")
    for name, thing in (public | {"gym.GymEnv": resolve_name("parser_agent.gym:GymEnv")}).items():
        if name not in told_elsewhere:
            yield from (f"## {name}{'' if inspect.isclass(thing) else _arguments(thing)}", _about(thing))
            if inspect.isclass(thing):
                yield from (_constructor(thing), _members(thing))


def _constructor(kind: type) -> str:
    """Nothing for a class that takes no arguments of its own."""
    is_own = any(name in vars(kind) for name in ("__init__", "__new__", "__signature__"))
    if not is_own or _arguments(kind) == "()":
        return ""
    return f"`{kind.__name__}{_arguments(kind)}`"


def _arguments(function: Any) -> str:
    return f"({', '.join(name for name in inspect.signature(function).parameters if name != 'self')})"


def _members(kind: Any) -> str:
    rows = {one.arg_name: one.description or "" for one in _parsed(kind).params if not one.arg_name.startswith("_")}
    for name, member in vars(kind).items():
        if isinstance(member, property) and not name.startswith("_"):
            rows[name] = member.__doc__ or ""
        elif inspect.isfunction(function := getattr(member, "__func__", member)) and not name.startswith("_"):
            rows[name + _arguments(function)] = function.__doc__ or ""
    return _table(("Member", "Meaning"), [(f"`{name}`", meaning) for name, meaning in rows.items() if meaning])


def pages() -> dict[str, str]:
    """Each file's name and text."""
    notice = "<!-- scripts/reference.py writes this from the code. -->"
    writers = (commands, settings, tasks, flows, formats, tools, python)
    texts = {f"{write.__name__}.md": "\n\n".join(filter(None, (notice, *write()))) for write in writers}
    return {name: re.sub(r" +\n", "\n", text) + "\n" for name, text in texts.items()}


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in pages().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
