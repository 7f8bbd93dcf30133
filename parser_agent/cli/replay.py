"""`parser-agent trace replay`."""

import inspect
import sys
from argparse import Namespace
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from parser_agent import components
from parser_agent.agents.oracle import oracles_in
from parser_agent.agents.planner import EffectsPlanner
from parser_agent.cli import config as configs
from parser_agent.cli.agent import build_planner, keys_taken_by, settings_around
from parser_agent.cli.config import AROUND_A_SEARCH
from parser_agent.cli.progress import ProgressView
from parser_agent.cli.reporting import say
from parser_agent.core.environment import Environment
from parser_agent.core.errors import InputError, NeedsApproval, first_line
from parser_agent.core.scoring import PriorPolicy, RewardModel
from parser_agent.core.search import Budget, Planner
from parser_agent.experiments import rerun
from parser_agent.experiments.replay import Replayed, replay
from parser_agent.experiments.task_file import load_task
from parser_agent.models.recorded_model import RecordedModel
from parser_agent.runner.typed_settings import rebuilt, require_named
from parser_agent.support.migrations import replayable_settings
from parser_agent.support.settings import targets_in
from parser_agent.support.words import printable
from parser_agent.traces.reader import Trace

_SHARED = ("llm", "checkpoint", "judge", "reviewer", "word_rules")
_SWAPPED = {"prior": PriorPolicy, "reward": RewardModel}


def main(flags: Namespace, trace: Trace) -> int:
    if not trace.header:
        raise InputError("the trace is cut before its first event, so there is nothing to replay")
    if trace.header.get("flow"):
        raise InputError("a flow's journal can be shown and viewed, and not replayed")
    if not flags.live and "planner" not in trace.header["parts"]:
        raise InputError("no planner made this trace, so only --live can replay it")
    return _live(flags, trace) if flags.live else _offline(flags, trace)


def _offline(flags: Namespace, trace: Trace) -> int:
    given = configs.values_of(flags.overrides)
    flags.has_server = rerun.task_of(trace).has_server
    for key in given:
        if key.partition(".")[0] not in ("planner", *_SWAPPED, *_SHARED) and key not in (
            "budget.simulations",
            "budget.fork_steps",
        ):
            raise InputError(f"a replay cannot change {key}: only planner, prior, reward and budget's two counts")
    swapped: dict[str, Any] = {
        group: configs.build(_changed(flags, trace, group, given), group, kind)
        for group, kind in _SWAPPED.items()
        if _is_changed(trace, group, given)
    }
    if "reward" in swapped and swapped["reward"].oracle and trace.header["access"] != "oracle":
        raise InputError("the trace does not say where the check held, so it cannot be replayed with reward=oracle")
    for oracle in oracles_in(swapped.get("reward")):
        oracle.guide = oracle.guide or configs.build(_changed(flags, trace, "guide", given), "guide", RewardModel)
    fork_steps = Budget(given.get("budget.fork_steps")).fork_steps
    outcomes = replay(trace, _planner(flags, trace, given), fork_steps=fork_steps, **swapped)
    first = next((outcome for outcome in outcomes if outcome.difference), None)
    if first is None:
        print(f"The same: {len(outcomes)} decisions, {sum(len(o.step.simulations) for o in outcomes)} simulations.")
        return 0
    print(printable(f"Differs at step {first.step.number}: {first.difference}"))
    for outcome in outcomes[outcomes.index(first) :]:
        print("\n".join(map(printable, _what_if(outcome))))
    return 1


def _what_if(outcome: Replayed) -> list[str]:
    step, chosen = outcome.step, outcome.decision and outcome.decision.action
    choice = f"the same choice, {chosen}" if chosen == step.action else f"{chosen}, in place of {step.action}"
    lines = [f"Step {step.number}: {choice}"]
    if outcome.unrecorded:
        lines.append(
            f"  It left the recorded ground at: {outcome.unrecorded[0]} (unrecorded: {len(outcome.unrecorded)})"
        )
    return lines


def _is_changed(trace: Trace, group: str, given: Mapping[str, Any]) -> bool:
    """By an override of its own, or of a shared setting that the recorded part has."""
    sections = {key.partition(".")[0] for key in given}
    has = trace.header["parts"][group]["settings"].keys()
    sets_weights = "checkpoint" in has and not sections.isdisjoint(("checkpoint", "judge"))
    return group in sections or sets_weights or not (has & sections).isdisjoint(("reviewer", "word_rules"))


def _changed(flags: Namespace, trace: Trace, group: str, given: Mapping[str, Any]) -> configs.Config:
    """A config with the part that the overrides name, or else the recorded one with their settings."""
    config, stored = _composed(flags, group), trace.header["config"] or {}
    if group in given or f"{group}._target_" in given or group not in {*stored, *trace.header["parts"]}:
        return config
    own = stored.get(group) or _section_for(trace.header["parts"][group])
    # A trace may come from anyone. Its language model is left out too, which could send a key elsewhere.
    own = {key: value for key, value in own.items() if key != "llm"}
    for name in (str(name) for _, name in targets_in(own)):
        if name.rpartition(".")[0] != components.__name__:
            require_named(name.rpartition(".")[0], flags.modules)
    if "checkpoint" in own:
        own["checkpoint"] = given.get("judge", given.get("checkpoint", own["checkpoint"]))
    if "reviewer" in own:
        own["reviewer"] = given.get("reviewer", own["reviewer"])
    sections = {group: own, "word_rules": stored.get("word_rules") or {}}
    changes = {key: value for key, value in given.items() if key.partition(".")[0] in sections}
    return config | _merged(sections, changes)


def _section_for(part: Mapping[str, Any]) -> dict[str, Any]:
    """Of a part that was made in Python. The parts that it holds are left to their defaults."""
    plain = {key: one for key, one in part["settings"].items() if not (isinstance(one, dict) and "class" in one)}
    return {"_target_": f"{part.get('module', components.__name__)}.{part['class']}", **plain}


def _composed(flags: Namespace, group: str, *more: str) -> configs.Config:
    own = [
        word for word in flags.overrides if word.lstrip("+~").partition("=")[0].partition(".")[0] in (group, *_SHARED)
    ]
    return configs.compose(Namespace(**vars(flags) | {"overrides": [*more, *own]}), "mock")


def _planner(flags: Namespace, trace: Trace, given: dict[str, Any]) -> Planner:
    """If the trace's planner searched whole paths, so does any that takes its place."""
    parts = trace.header["parts"]
    llm = RecordedModel(trace.of("model_call"), trace.header.get("contents"))
    simulations = given.get("budget.simulations", parts["planner"]["settings"].get("simulations", 80))
    if "planner" in given or "planner._target_" in given:
        config = _composed(flags, "planner", f"budget.simulations={simulations}")
        planner, changes = build_planner(config, lambda: llm), settings_around(config)
    else:
        planner, changes = _recorded_planner(flags, trace, given, llm, simulations)
    recorded = parts.get("commit", parts["planner"])
    if recorded["class"] == "EffectsPlanner" and planner.uses_forks and not isinstance(planner, EffectsPlanner):
        around = {key: value for key, value in recorded["settings"].items() if key in AROUND_A_SEARCH}
        return EffectsPlanner(search=planner, **_merged(around, changes))
    if changes:
        raise InputError(f"planner.{min(changes)} would do nothing: this trace's agent has no survey or commit rule")
    return planner


def _merged(settings: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of `changes` may be dotted. A mapping that is no `_target_` is changed key by key."""
    merged = dict(settings)
    for dotted, value in changes.items():
        key, _, rest = dotted.partition(".")
        if rest:
            value = {rest: value}
        is_a_group = isinstance(value, Mapping) and isinstance(merged.get(key, {}), Mapping)
        merged[key] = _merged(merged.get(key, {}), value) if is_a_group else value
    return merged


def _recorded_planner(
    flags: Namespace, trace: Trace, given: dict[str, Any], llm: RecordedModel, simulations: int
) -> tuple[Planner, dict[str, Any]]:
    """With the overrides that are not its own, but of what stands around its search."""
    recorded = trace.header["parts"]["planner"]
    configured = (trace.header["config"] or {}).get("planner", {})
    settings = trace.header.get("planner_settings") or recorded["settings"]
    settings = replayable_settings(trace.header, settings or {k: v for k, v in configured.items() if k != "_target_"})
    # A trace may come from anyone, so only a planner is ever built from it, from plain values and the named modules.
    if "module" in recorded:
        require_named(recorded["module"], flags.modules)
    try:
        kind = getattr(import_module(recorded["module"]) if "module" in recorded else components, recorded["class"])
    except (ImportError, AttributeError) as error:
        raise InputError(
            f"cannot find the planner {recorded['class']} ({first_line(error)}): give planner._target_"
        ) from error
    if not (isinstance(kind, type) and issubclass(kind, Planner)):
        raise InputError(f"the trace's planner, {recorded['class']}, is no parser_agent.Planner")
    factory: Any = components.mcts if kind is components.MCTSPlanner else kind
    takes = inspect.signature(factory).parameters
    if not recorded["settings"]:
        settings = {key: value for key, value in settings.items() if key in takes}
    if "simulations" in settings:
        settings["simulations"] = simulations
    settings = {
        key: rebuilt(key, value, llm, flags.modules) for key, value in settings.items() if f"planner.{key}" not in given
    }
    if "llm" in takes:
        settings["llm"] = llm
    changes = {k.removeprefix("planner."): configs.built(v) for k, v in given.items() if k.startswith("planner.")}
    foreign = set(AROUND_A_SEARCH) - keys_taken_by(factory)
    around = {key: changes.pop(key) for key in list(changes) if key.partition(".")[0] in foreign}
    try:
        return factory(**_merged(settings, changes)), around
    except TypeError as error:
        raise InputError(f"cannot build the planner {recorded['class']}: {error}") from error


def _live(flags: Namespace, trace: Trace) -> int:
    own = load_task(flags.tasks, trace.header["task"]["name"]) if flags.tasks else None
    task = rerun.task_to_open(trace, own, flags.storage_state)
    config = configs.compose(flags, "mock" if trace.header["parts"]["env"]["class"] == "MockBrowserEnv" else "browser")
    view = ProgressView()
    at_terminal = sys.stdin and sys.stdin.isatty()
    with configs.build(config, "env", Environment) as env:
        try:
            departure = rerun.rerun(trace, env, task, flags.yes or (view.ask if at_terminal else False))
        except NeedsApproval as error:
            say(f"paused: {error}; run with --yes to allow it")
            return error.exit_code
        finally:
            view.__exit__()
    if departure is None:
        print(f"The same: every page of {len(rerun.live_steps(trace))} live steps.")
        return 0
    where = f"The page after step {departure.step}" if departure.step else "The first page"
    print(printable(f"{where} differs: {departure.difference}"))
    return 1
