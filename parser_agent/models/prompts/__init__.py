"""Prompts are Jinja templates. The built-in ones are the files beside this one.

A `template` setting names a Jinja file of your own in place of one of these. The filter `quoted` writes a value as a
JSON string, which keeps a page's text on one line. Beyond the common values:

- `act.j2`, for `prior=proposals` and `prior.template`: `guide` (the list of actions), `lessons`, and `notes` on parts
  that were read.
- `verdict.j2`, for `reward=verdict` and `reward.template`: The debate's `arguments`.
- `choose.j2`, for `prior=llm` and `prior.template`: `options`, the actions to choose from.
- `propose.j2`, for `prior=llm` and `prior.propose_template`: `field`, the one to fill.
- `judge.j2`, for `reward=llm` and `reward.template`: `held`, `answer`.

The first two are given `goal`, `line` (the steps and effects), `heading` (address, title and tabs), `page`, `part`,
`parts`, `held` (whether a write was held) and the agent's `answer`. The other three are given `goal`, the page's
`title`, `text` and form `fields`, and the `history` of actions.
"""

import json
from importlib import resources
from pathlib import Path
from typing import Any

from parser_agent.core.errors import InputError
from parser_agent.support.files import read_text


class Prompt:
    """`replacement` is a user's file, in place of the built-in template `name`."""

    def __init__(self, name: str, replacement: str | Path | None = None) -> None:
        from jinja2 import StrictUndefined, TemplateSyntaxError
        from jinja2.sandbox import SandboxedEnvironment

        self._path = Path(replacement or str(resources.files(__name__) / f"{name}.j2")).expanduser()
        jinja = SandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        # On one line and in quotes, a page's words cannot pass for the prompt's own.
        jinja.filters["quoted"] = lambda value: json.dumps(value, ensure_ascii=False)
        try:
            self._template = jinja.from_string(read_text(self._path, "template"))
        except TemplateSyntaxError as error:
            raise InputError(f"{self._path}, line {error.lineno}: {error.message}") from error

    def render(self, **values: Any) -> str:
        from jinja2 import TemplateError

        try:
            return self._template.render(values)
        except TemplateError as error:
            raise InputError(f"{self._path}: {error}; this template is given {', '.join(values)}") from error
