"""A prior from a language model, which picks among the generated actions and so can never invent one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Annotated, Any

from pydantic import Field

from parser_agent.baselines.word_rules.field_values import field_values
from parser_agent.baselines.word_rules.prior import HeuristicPrior
from parser_agent.baselines.word_rules.rules import Changes, UsesWordRules
from parser_agent.core.action import PLACEHOLDER, Action
from parser_agent.core.observation import TOGGLES
from parser_agent.core.scoring import PriorPolicy
from parser_agent.core.state import State
from parser_agent.models.language import LanguageModel
from parser_agent.models.messages import CutReply
from parser_agent.models.prompts import Prompt
from parser_agent.support.settings import Share, checked
from parser_agent.support.words import printable

_MOST_TEXT = 1500
_MOST_FIELDS = 20
_MOST_PROPOSALS = 3
_LONGEST_PROPOSAL = 60
_GOOD_FIT = 0.7


def scene(state: State) -> dict[str, Any]:
    """What every template is given."""
    page = state.observation
    fields = []
    for element in page.elements:
        name = element.label or element.role
        if element.role in TOGGLES:
            fields.append(f"{name}: {'on' if 'checked' in element.states else 'off'}")
        elif element.value or "editable" in element.states:
            fields.append(f"{name}: {element.value[:100]}")
    return {
        "goal": state.goal,
        "title": page.title,
        "text": "\n".join((*page.notices, page.text))[:_MOST_TEXT],
        "fields": fields[:_MOST_FIELDS],
        "history": [str(action) for action in state.history if action.kind != "stop"],
    }


@checked("prior.")
@dataclass
class LLMPrior(UsesWordRules, PriorPolicy):
    """A language model picks among the word rules' best actions, so it cannot invent one."""

    llm: LanguageModel
    options: Annotated[int, Field(ge=2, le=20)] = 12
    """How many actions it is asked about."""
    weight: Share = 0.8
    """The model's share of a weight. The rest is the word rules'."""
    proposes: bool = True
    """It may write a text for an empty field that no value of the goal or the page fits."""
    template: str | None = None
    """A Jinja file in place of choose.j2."""
    propose_template: str | None = None
    """A Jinja file in place of propose.j2."""
    word_rules: Changes | None = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        self._guesses = HeuristicPrior(word_rules=self.word_rules)
        self._choose, self._propose = Prompt("choose", self.template), Prompt("propose", self.propose_template)

    def weigh(self, state: State, actions: Sequence[Action]) -> Sequence[float]:
        guesses = self._guesses.weigh(state, actions)
        if len(actions) == 1:
            return guesses
        known = {text for offers in state.derive(field_values, self._word_rules).values() for text in offers}

        def merit(at: int) -> tuple[bool, float]:
            proposed = actions[at].kind == "type" and actions[at].value not in known
            return proposed or actions[at] == Action("stop"), guesses[at]

        # In page order, because the order of the guesses would sway the answer.
        asked = sorted(sorted(range(len(actions)), key=merit, reverse=True)[: self.options])
        labels = ascii_uppercase[: len(asked)]
        options = [(label, _words(state, actions[at])) for label, at in zip(labels, asked, strict=True)]
        chances = self.llm.choose(self._choose.render(**scene(state), options=options), list(labels))
        said, total = dict(zip(asked, chances, strict=True)), sum(guesses)
        return [self.weight * said.get(at, 0) + (1 - self.weight) * guess / total for at, guess in enumerate(guesses)]

    def propose(self, state: State) -> Sequence[Action]:
        """The word rules' own, and the model's for the empty fields that no value of the goal or the page fits well."""
        open_fields = [
            at
            for at, offers in (state.derive(field_values, self._word_rules).items() if self.proposes else ())
            if not (element := state.elements[at]).value
            and not element.is_password
            and all(offer.fit < _GOOD_FIT for offer in offers.values())
        ]
        proposed = list(self._guesses.propose(state))
        for at in open_fields[:_MOST_PROPOSALS]:
            prompt = self._propose.render(**scene(state), field=state.elements[at].label or state.elements[at].role)
            try:
                said = self.llm.write(prompt, _LONGEST_PROPOSAL)
            except CutReply as cut:
                said = cut.text.strip().rpartition("\n")[0]
            text = said.strip().partition("\n")[0].strip('"` ')
            if text and text.rstrip(".").upper() != "NONE" and not PLACEHOLDER.search(text):
                proposed.append(Action("type", state.observation.targets[at], text))
        return proposed


def _words(state: State, action: Action) -> str:
    if action.kind == "stop":
        return printable(f'stop, and answer "{action.value}"' if action.value else "stop: the goal is met")[:200]
    element = state.observation.element(action.target)
    return printable(f"{action} [{element.hint}]" if element and not element.name and element.hint else str(action))[
        :200
    ]
