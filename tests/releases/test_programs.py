"""A program written against release 1 keeps working."""

import inspect
import json
from functools import reduce
from importlib import import_module

import pytest

from parser_agent import Encoder, State
from parser_agent.cli import config as configs
from parser_agent.cli.arguments import parse
from parser_agent.support.settings import flatten
from tests.releases.archive import RELEASE

# CHANGELOG.md has the upgrade step for this name.
SURFACE = json.loads((RELEASE / "surface.json").read_text().replace('"verdict"', '"check_passed"'))


def found(key):
    module, path = key.split(":")
    assert path.partition(".")[0] in import_module(module).__all__
    return reduce(getattr, path.split("."), import_module(module))


def test_every_call_that_worked_still_binds():
    for key, parameters in SURFACE["signatures"].items():
        now = inspect.signature(found(key))
        named = [(name, kind, required) for name, kind, required in parameters if not kind.startswith("VAR")]
        in_order = [name for name, kind, _ in named if kind.startswith("POSITIONAL")]
        assert list(now.parameters)[: len(in_order)] == in_order, key
        now.bind(*[None] * len(in_order), **{name: None for name, *_ in named if name not in in_order})
        if not any(kind == "POSITIONAL_ONLY" for _, kind, _ in named):
            now.bind(**{name: None for name, _, required in named if required})


def test_no_attribute_is_gone_and_no_method_has_become_abstract():
    for key, names in SURFACE["attributes"].items():
        assert set(names) <= set(dir(found(key))), key
    for key, names in SURFACE["abstract"].items():
        assert found(key).__abstractmethods__ <= set(names), key


def test_every_flag_is_still_taken(capsys):
    for command, flags in SURFACE["flags"].items():
        with pytest.raises(SystemExit):
            parse([*command.split(), "--help"])
        assert set(flags) <= set(capsys.readouterr().out.replace(",", " ").split()), command


@pytest.mark.parametrize("choice", SURFACE["config"])
def test_every_config_key_is_still_there(choice):
    config = configs.compose(parse(["run", *choice.split()]), "mock")
    assert set(SURFACE["config"][choice]) <= flatten(config).keys()


def test_a_state_can_still_be_made_from_an_array_of_features():
    state = Encoder().encode_html("<button>Go</button>")
    doubled = State(state.observation, "", state.fingerprint, state.features * 2, state.embed)
    assert doubled.features.max() == 2
