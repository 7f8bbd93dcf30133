"""The packages that only some features need, and that an extra installs."""

from importlib.util import find_spec

from parser_agent.support.errors import InputError


class MissingExtra(InputError, ImportError):
    """A feature needs a package that is not installed."""


def require_extra(extra: str, feature: str, *modules: str) -> None:
    for module in modules:
        if find_spec(module) is None:
            raise MissingExtra(f"{feature} needs {module}: install parser-agent with the `{extra}` extra")
