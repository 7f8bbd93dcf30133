"""Demonstrations: steps that somebody has taken on a site, with goals that they meet and goals that they just miss.

They need no check, since the steps are taken for right. A file of them is YAML:

    application: my-shop
    demonstrations:
      - name: archive-campaign
        steps:
          - {action: click, target: Campaigns}
          - {action: click, target: Archive, row: Spring Launch}
        goals: [Archive the Spring Launch campaign., "We're finished with spring launch, so put it away"]
        near_goals: [Delete the Spring Launch campaign.]

- `steps` are written as a task's `solution` is, and are the direct way from the start page. They are taken in a fork.
- Each of the `goals` asks for all that the steps do, and for nothing else. It holds each text that they type.
- On a page that saves nowhere, the last step of a `change` must get an answer, such as a line of text.
- `near_goals` differ in one thing, such as the action, the record or a value, so that the steps do not meet them.
- `kind` is `change` by default, `visit` if the steps only show something, and `question` if they lead to the page with
  the `answer`. With `compares` or `every`, the goals pick records by comparing them, or mean every match. A transcript
  cannot show that such a path is right, so it teaches only which steps to try.
"""

from collections import Counter
from pathlib import Path
from typing import Annotated, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from parser_agent.action_space.steps import Step, faults_in
from parser_agent.core.errors import InputError
from parser_agent.support.files import read_text

Goal = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Demonstration(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    kind: Literal["change", "visit", "question", "compares", "every"] = "change"
    steps: tuple[Step, ...] = Field(min_length=1)
    goals: tuple[Goal, ...] = Field(min_length=1)
    near_goals: tuple[Goal, ...] = ()
    answer: str | None = None


class Demonstrations(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    application: str
    demonstrations: tuple[Demonstration, ...] = Field(min_length=1)


def load_demonstrations(file: Path) -> Demonstrations:
    try:
        # Every value is text: `on`, `no` and `007` are typed as they stand.
        found = Demonstrations.model_validate(yaml.load(read_text(file, "demonstrations"), yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise InputError(f"{file} is not YAML: {' '.join(str(error).split())}") from error
    except ValidationError as error:
        raise InputError(f"{file} does not hold demonstrations: {faults_in(error)}") from error
    name, count = Counter(one.name for one in found.demonstrations).most_common(1)[0]
    if count > 1:
        raise InputError(f"{file} has {count} demonstrations named {name!r}")
    return found
